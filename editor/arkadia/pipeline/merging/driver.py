"""Merging one file as git asks: which kind it is, and what to do when it can't be merged by meaning."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from arkadia.edits.merging import Clash
from arkadia.errors import InputError
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.model.team_notes import NOTES_FOLDER
from arkadia.pipeline.merging.catalogs import merged_catalog
from arkadia.pipeline.merging.commits import Commits
from arkadia.pipeline.merging.outcome import Outcome, UnreadableSideError, Versions
from arkadia.pipeline.merging.replays import merged_replay
from arkadia.pipeline.merging.sources import merged_campaign, merged_level, merged_sprite, merged_team_note
from arkadia.storage.disk import files
from arkadia.storage.project.loading import SPRITE_FOLDER
from arkadia.text.locales import normal_locale
from arkadia.work.git import git

_CONFLICT = re.compile(rb"^(<{7,}) [^\n]*\n(.*?)^={7,}\r?\n(.*?)^>{7,} [^\n]*\n", re.MULTILINE | re.DOTALL)
_MOST_CONFLICTS = range(128)
"""git merge-file gives the number of conflicts as its status."""


class MergedFile(NamedTuple):
    content: bytes
    is_clean: bool
    remarks: list[str]
    clashes: list[Clash]


def merge_file(paths: Versions[Path], path: Path, marker_size: int) -> MergedFile:
    """Merge three versions of the file that lies at `path` in its project."""
    try:
        root = files.find_project(path.parent)
        if root is None:
            raise UnreadableSideError("it lies in no project")
        name = (path.parent.resolve() / path.name).relative_to(root).as_posix()
        outcome = merged(root, name, paths.each(files.read_bytes))
    except UnreadableSideError as error:
        base, ours, theirs = (str(each.absolute()) for each in paths)
        options = ("-p", f"--marker-size={marker_size}", "-L", "ours", "-L", "base", "-L", "theirs")
        answer = git(Path(), "merge-file", *options, ours, base, theirs, allowed=_MOST_CONFLICTS)
        return MergedFile(answer.output, answer.status == 0, [f"Merged line by line, since {error}."], [])
    return MergedFile(outcome.with_markers(marker_size), not outcome.clashes, [*outcome.remarks], [*outcome.clashes])


def merged(root: Path, name: str, contents: Versions[bytes]) -> Outcome:
    """Merge the project's file of this name. Raises UnreadableSideError."""
    if not _CONFLICT.search(contents.base):
        return _merged_or_refused(root, name, contents)
    # After criss-cross merges, git makes a base by merging the common ancestors, and leaves their clashes in it.
    # The result must not depend on which of them is believed.
    bases = (_CONFLICT.sub(side, contents.base) for side in (rb"\2", rb"\3"))
    first, second = (_merged_or_refused(root, name, contents._replace(base=each)) for each in bases)
    if first.ours == second.ours and not (first.clashes or second.clashes):
        return first
    if first.clashes or second.clashes:
        worse = max(first, second, key=lambda each: len(each.clashes))
        if first.ours == second.ours or first.theirs == second.theirs or worse.is_whole:
            return worse
    ours, theirs = sorted((first.ours, second.theirs), key=lambda each: _distance(each, contents.ours))
    return Outcome(ours, theirs, [Clash((name, "an earlier clash"), "settled one way", "settled another")])


def _distance(one: bytes, other: bytes) -> int:
    return len(set(one.splitlines()) ^ set(other.splitlines()))


def _merged_or_refused(root: Path, name: str, contents: Versions[bytes]) -> Outcome:
    try:
        return _by_kind(root, name, contents)
    except UnreadableSideError:
        raise
    except InputError as error:
        # git's own merge might join the two in silence.
        remark = f"The changes of the two sides can't stand together: {error}."
        return Outcome(contents.ours, contents.theirs, [Clash((name,), "changed", "changed")], [remark])


def _by_kind(root: Path, name: str, contents: Versions[bytes]) -> Outcome:
    path, commits = PurePosixPath(name), Commits(root, name, contents)
    if path.suffix.lower() == ".po":
        return merged_catalog(normal_locale(path.stem), contents, commits)
    if path.suffix.lower() == ".json":
        return merged_replay(path.name, contents, commits.boards_beside)
    if name == CAMPAIGN_FILE:
        return merged_campaign(contents, commits)
    if path.is_relative_to(NOTES_FOLDER):
        return merged_team_note(path.stem, contents, commits)
    if path.is_relative_to(SPRITE_FOLDER):
        return merged_sprite(path.relative_to(SPRITE_FOLDER).with_suffix("").as_posix(), contents, commits)
    return merged_level(contents, commits)
