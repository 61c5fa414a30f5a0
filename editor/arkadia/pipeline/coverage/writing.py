"""Writing planned replays, all or none."""

import os
from collections.abc import Mapping
from pathlib import Path

from arkadia.analysis.coverage.findings import Rewrite
from arkadia.errors import InputError
from arkadia.storage.disk import files
from arkadia.storage.disk.journal import Journal
from arkadia.storage.disk.lock import locked


def write_replays(root: Path, rewrites: Mapping[Path, Rewrite]) -> list[Path]:
    """Carry out the rewrite of each folder under `root`, and return the files written or removed."""
    writes = {folder / name: content for folder, each in rewrites.items() for name, content in each.writes.items()}
    removals = [folder / name for folder, each in rewrites.items() for name in each.removals]
    with locked(root):
        for folder, rewrite in rewrites.items():
            # The journal would take a linked folder's removals for the removal of the link.
            if rewrite.seen and (folder.is_symlink() or not files.is_within(folder, root)):
                raise InputError("is a link, and replays are generated only in a level's own folder", folder)
            for name, content in rewrite.seen.items():
                if os.path.islink(folder / name):  # noqa: PTH114
                    raise InputError("is a link, and what it leads to may be another level's", folder / name)
                if files.content_if_any(folder / name) != content:
                    raise files.ChangedOnDiskError("has just been changed by another program; try again", folder / name)
        journal = Journal(root, "levels")
        journal.recover()
        journal.apply(writes, removals)
    return [*writes, *removals]
