"""One board with its folder of replays: what they cover, and what should be written."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from pathlib import Path

from arkadia import rules
from arkadia.analysis.coverage.changes import Aspect, Change, Kind, Play, by_subject, changes_of, is_scenery
from arkadia.analysis.coverage.findings import MADE_BY, Coverage, Finding, Rewrite
from arkadia.analysis.coverage.generating import Generator
from arkadia.analysis.coverage.notes import changes_since, meets_less, title_in
from arkadia.analysis.coverage.solver_plays import BEST, SAFE, SolverPlays
from arkadia.analysis.coverage.wording import findings_of, scenery_finding
from arkadia.checks.regression import differences, mismatches
from arkadia.compile.analysable import require_analysable
from arkadia.errors import InputError
from arkadia.model.names import file_id
from arkadia.model.playable import Playable
from arkadia.model.replay import Replay
from arkadia.storage.bundle.json_file import checked_json, encode_json, parse_json
from arkadia.storage.bundle.replay_file import replay_data, replay_from, replays_in
from arkadia.storage.disk import files
from arkadia.work.progress import Progress

MOST_ITEMS = 300
"""Every change is scored on a copy of the board, so the work grows with the square of this."""
_LONGEST_NAME = 96
_REPLAY = "replay"


@dataclass(frozen=True, eq=False)
class _File:
    name: str
    content: bytes | None = None
    replay: Replay | None = None
    play: Play | None = None
    fault: str = ""
    """Why the file covers nothing."""

    @property
    def is_protected(self) -> bool:
        return self.replay is None or self.replay.pinned or bool(self.replay.known_bug)

    @property
    def is_generated(self) -> bool:
        return self.replay is not None and self.replay.is_generated

    def finding(self, text: str, *, is_spoilt: bool = False) -> Finding:
        return Finding(_REPLAY, self.name, f"{self.name} {text}", is_spoilt=is_spoilt)


def _read(board: Playable, path: Path) -> _File:
    file = _File(path.name)
    try:
        file = replace(file, content=(content := files.read_bytes(path)))
        file = replace(file, replay=(replay := replay_from(checked_json(parse_json(files.decode(content)), "replay"))))
        if replay.level != board.id:
            return replace(file, fault=f"is a replay of {replay.level}")
        file = replace(file, play=(play := Play(replay, rules.score(board, replay))))
    except InputError as error:
        return replace(file, fault=f"can't be used: {error.in_file('')}")
    if replay.known_bug:
        return replace(file, fault="is a known bug")
    if not replay.expect:
        return replace(file, fault="expects nothing")
    found = differences(replay.expect, play.verdict)
    return replace(file, fault=f"fails ({', '.join(each.field for each in found)})") if found else file


def _is_noticed(change: Change, plays: list[Play]) -> bool:
    # The replays that name the subject are the likeliest, and the search ends at the first that notices.
    for play in sorted(plays, key=lambda play: change.subject.id not in play.replay.note):
        figures = change.figures_after(play)
        if figures is not play.figures and any(mismatches(play.replay.expect, figures)):
            return True
    return False


class Survey:
    def __init__(self, board: Playable, folder: Path, progress: Progress) -> None:
        """Raise InputError if the board is too heavy."""
        require_analysable(board)
        if (count := sum(not is_scenery(board, item) for item in board.items)) > MOST_ITEMS:
            raise InputError(f"{board.id} has {count:,} items that count, and the limit for coverage is {MOST_ITEMS}")
        self._board, self._folder, self._progress = board, folder, progress
        self._files = [_read(board, path) for path in replays_in(folder)]
        self._solver = SolverPlays(board, progress)

    def coverage(self) -> Coverage:
        board, changes = self._board, changes_of(self._board)
        plays = [file.play for file in self._files if file.play and not file.fault]
        missed = []
        for number, change in enumerate(changes):
            self._progress(number, len(changes))
            if not _is_noticed(change, plays):
                missed.append(change)
        noticeable = Generator(board, self._progress).noticeable(missed) if missed else set()
        gaps, beyond = ([each for each in missed if (each in noticeable) is flag] for flag in (True, False))
        # An item still counts as covered if all that escapes is a move that no play notices, as along a wall.
        lacking = {each.subject for each in missed if each in noticeable or each.aspect is not Aspect.PLACE}
        covered = by_subject(changes).keys() - lacking
        scenery = [scenery_finding(item) for item in board.items if is_scenery(board, item)]
        return Coverage(
            board.id,
            len(covered),
            findings_of(board, gaps, "no replay"),
            tuple(self._outdated()),
            (*findings_of(board, beyond, "no play that was tried"), *scenery),
            tuple(self._ignored()),
            frozenset(each.id for each in covered if each.kind is Kind.ITEM),
        )

    @cached_property
    def _spoilt(self) -> dict[_File, str]:
        """The `best` and `safe` replays that no longer are, each with the reason."""
        named = ((file, file.name.removesuffix(".json")) for file in self._files)
        found = {
            file: self._solver.shortfall(name, file.play.verdict)
            for file, name in named
            if name in (BEST, SAFE) and file.play
        }
        return {file: reason for file, reason in found.items() if reason}

    def _refreshed(self, file: _File) -> Replay | None:
        """The solver's play for a spoilt file, unless the file is pinned or a person has made it their own."""
        fresh = self._solver.fresh(file.name.removesuffix(".json"))
        return fresh if file.replay and not file.is_protected and file.replay.note == fresh.note else None

    def _outdated(self) -> Iterator[Finding]:
        yield from (file.finding(why, is_spoilt=True) for file, why in self._spoilt.items() if self._refreshed(file))
        for file in (each for each in self._files if each.is_generated):
            # One that has been accepted after an edit passes, but may no longer do what its name says.
            play = file.play
            if file.fault or (play and meets_less(self._board, play.replay.note, play.verdict)):
                since = changes_since(self._board, play.replay.note, play.verdict) if play else ""
                yield file.finding(f"{file.fault or 'no longer does what its note says'}. {since}".strip())

    def _ignored(self) -> Iterator[Finding]:
        for file, why in self._spoilt.items():
            if not self._refreshed(file):
                whose = "pinned or a known bug" if file.is_protected else "not the solver's own"
                yield file.finding(f"{why}; it is {whose}, and stays", is_spoilt=True)
        people = (file for file in self._files if file.fault and not file.is_generated)
        yield from (file.finding(f"{file.fault}, and so covers nothing") for file in people)

    def rewrite(self) -> Rewrite:
        """Plan the generated replays afresh. They depend on the board alone, not on what people have recorded."""
        own = {file.name: file.content for file in self._files if file.is_generated}
        taken: set[str] = set()
        with contextlib.suppress(FileNotFoundError):
            taken = {name.casefold() for name in os.listdir(self._folder) if name not in own}  # noqa: PTH208
        kept = [file.replay for file in self._files if file.replay and not file.is_generated and not file.fault]
        wanted = {}
        for title, replay in Generator(self._board, self._progress).replays(changes_of(self._board)):
            if not any(_is_same_check(replay, other) for other in kept):
                taken.add(name := _free_name(title, taken))
                wanted[name] = replay
        former = self._former_names(wanted)
        wanted = {former.get(name, name): replay for name, replay in wanted.items()}
        for file in self._spoilt:
            if fresh := self._refreshed(file):
                wanted[file.name], own[file.name] = fresh, file.content
        contents = {name: encode_json(replay_data(replay)) for name, replay in wanted.items()}
        # Git may have changed the line ends.
        writes = {name: new for name, new in contents.items() if (own.get(name) or b"").replace(b"\r\n", b"\n") != new}
        removals = tuple(name for name in own if name not in wanted)
        return Rewrite(writes, removals, {name: own.get(name) for name in (*writes, *removals)}, (*self._outdated(),))

    def _former_names(self, wanted: dict[str, Replay]) -> dict[str, str]:
        """For each new name, that of a replay which would go, and did the same with some of the same items.

        Moving one item regroups others. If two branches renamed one file for that, git would stop at a conflict, which
        no merge driver is asked about.
        """
        ids = {item.id for item in self._board.items}
        going = {each.name: each.replay for each in self._files if each.replay and each.is_generated}
        pairs = []
        for new, old in product(wanted.keys() - going.keys(), going.keys() - wanted.keys()):
            now, before = (_words(title_in(each.note)) for each in (wanted[new], going[old]))
            named = sum(f"-{file_id(each, 'item')}-" in f"{old.removesuffix('.json')}-" for each in now & ids)
            # The id of an item that is gone counts as a word of the deed, so no name outlives its items.
            if named and now - ids == before - ids:
                pairs.append((now != before, -named, new, old))
        found: dict[str, str] = {}
        for *_, new, old in sorted(pairs):
            if new not in found and old not in found.values():
                found[new] = old
        return found


def _words(title: str) -> set[str]:
    return {word.removesuffix(",") for word in title.split()} - {"and"}


def _is_same_check(first: Replay, second: Replay) -> bool:
    """Whether two replays play and expect the same, as a generated one does that has been pinned."""
    return all(getattr(first, name) == getattr(second, name) for name in ("strokes", "token", "shields", "expect"))


def _free_name(title: str, taken: set[str]) -> str:
    words = (file_id(word, "item") for word in title.split() if word != "and")
    stem = "-".join([MADE_BY, *words])[:_LONGEST_NAME].rstrip("-")
    names = (f"{stem}{'-again' * min(count, 1)}{f'-{count}' * (count > 1)}.json" for count in range(len(taken) + 1))
    return next(name for name in names if name not in taken)


def coverage_of(board: Playable, folder: Path, progress: Progress) -> Coverage:
    return Survey(board, folder, progress).coverage()


def rewrite_of(board: Playable, folder: Path, progress: Progress) -> Rewrite:
    return Survey(board, folder, progress).rewrite()
