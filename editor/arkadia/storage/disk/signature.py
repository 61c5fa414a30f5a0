"""A quick way to tell that a project's files have changed."""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

from arkadia.work.threads import give_way

Signature = frozenset[tuple[str, int, int]]
_SECONDS_BETWEEN_LOOKS = 0.25


def signature_of(root: Path, *more_folders: str) -> Signature:
    return frozenset(entry for folder in ("levels", "assets", *more_folders) for entry in _entries(str(root / folder)))


def wait_for_change(root: Path, seen: Signature) -> Signature:
    """Wait until the files differ from `seen` and then stop changing, since one save may write several."""
    last = seen
    while (now := signature_of(root)) == seen or now != last:
        last = now
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return now


def _entries(folder: str) -> Iterator[tuple[str, int, int]]:
    give_way()
    # A file may go while we look; the next look will tell.
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _entries(entry.path)
            elif entry.is_file() or entry.is_dir():
                # Not entry.stat(), which on Windows gives what the parent folder last noted.
                status = os.stat(entry.path)  # noqa: PTH116
                yield entry.path, status.st_mtime_ns, status.st_size
