"""Scoring the plays in a folder. Counting it again reads only the files that are new or changed."""

import contextlib
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from arkadia.analysis.players.tallying import outcome_of
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError
from arkadia.model.balance import Origin, Outcome
from arkadia.model.evidence import CountedPlay
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.replay import Replay
from arkadia.storage.bundle.plays_file import Skipped, each_play_once, play_digest, read_plays
from arkadia.work.progress import Progress, no_progress


class _Entry(NamedTuple):
    play_id: str
    digest: int
    level: str
    counted: CountedPlay | InputError | None
    """It is None if the play's board was not asked about."""


class _File(NamedTuple):
    stamp: Hashable
    boards: Mapping[str, Hashable]
    """The key of each board that the file's plays were scored on, by its id."""
    entries: list[_Entry]
    faults: list[InputError]


def _board_key(playable: Playable) -> Hashable:
    """An outcome names items and missions, whose ids the fingerprint leaves out."""
    missions = playable.missions if isinstance(playable, PlayLevel) else ()
    return fingerprint(playable), tuple(each.id for each in playable.items), tuple(each.id for each in missions)


def _counted(playable: Playable, play: Replay, file: Path, digest: int) -> CountedPlay | InputError:
    known = {"": Origin.UNKNOWN_VERSION, fingerprint(playable): Origin.THIS_VERSION}
    origin = Origin.GENERATED if play.is_generated else known.get(play.recorded_on, Origin.OTHER_VERSION)
    try:
        outcome = Outcome((0,)) if play.is_generated else outcome_of(playable, play)
    except InputError as fault:
        return fault.in_file(file)
    who = play.tester, play.attempt, play.device or "", play.is_collected
    return CountedPlay(file, digest, *who, play.recorded_on, origin, outcome)


class PlayFolder:
    def __init__(self, path: Path) -> None:
        """The path may also be that of one file."""
        self.path = path
        self._files: dict[Path, _File] = {}

    def count(
        self, playables: Mapping[str, Playable], skipped: Skipped, progress: Progress = no_progress
    ) -> dict[str, list[CountedPlay]]:
        """The plays of each board that has any. Plays of other boards, and match logs, are passed over."""
        keys = {name: _board_key(playable) for name, playable in playables.items()}

        def read(path: Path, skipped: Skipped) -> list[_Entry]:
            file = self._scored(path, playables, keys, progress)
            for fault in file.faults:
                skipped(fault)
            return file.entries

        plays: dict[str, list[CountedPlay]] = {}
        for _, entry in each_play_once(self.path, skipped, read, lambda entry: entry.digest):
            if entry.level in playables and isinstance(entry.counted, InputError):
                skipped(entry.counted)
            elif entry.level in playables and isinstance(entry.counted, CountedPlay):
                plays.setdefault(entry.level, []).append(entry.counted)
        return {name: plays[name] for name in playables if name in plays}

    def _scored(
        self, path: Path, playables: Mapping[str, Playable], keys: Mapping[str, Hashable], progress: Progress
    ) -> _File:
        stamp = None
        with contextlib.suppress(OSError):
            stamp = (status := path.stat()).st_mtime_ns, status.st_size, status.st_ino
        old = self._files.get(path)
        old = old if old and stamp and old.stamp == stamp else None
        if old and all(keys.get(name, key) == key for name, key in old.boards.items()):
            return old
        faults: list[InputError] = []
        entries, boards = [], {}
        for number, play in enumerate(read_plays(path, faults.append)):
            progress(0, 1)
            boards[play.level] = keys.get(play.level, old.boards.get(play.level) if old else None)
            if old and old.boards.get(play.level) == boards[play.level] and number < len(old.entries):
                entries.append(old.entries[number])
                continue
            digest, playable = play_digest(play), playables.get(play.level)
            entries.append(
                _Entry(play.play_id, digest, play.level, _counted(playable, play, path, digest) if playable else None)
            )
        self._files[path] = _File(stamp, boards, entries, faults)
        return self._files[path]


def replays_of(plays: Sequence[CountedPlay]) -> Iterator[tuple[CountedPlay, Replay]]:
    """Read the plays' ink again."""
    for file, wanted in groupby(sorted(plays, key=lambda play: play.file), lambda play: play.file):
        # What is wrong with the file's other plays was reported when they were counted.
        found = {play_digest(replay): replay for replay in read_plays(file, lambda _: None)}
        for play in wanted:
            if play.digest not in found:
                raise InputError("has changed since its plays were counted; try again", file)
            yield play, found[play.digest]
