"""The replays of a board's two versions: which files differ, and which verdicts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from arkadia.edits.carrying import carried_play
from arkadia.edits.comparing import Action, Change, Subject
from arkadia.edits.comparing.figures import ROUNDING, are_near
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.model.replay import Replay
from arkadia.storage.bundle.replay_file import read_replay, replays_in
from arkadia.storage.disk.files import read_bytes
from arkadia.storage.project.save_plan import replays_beside
from arkadia.storage.project.versions import Version

_DEEDS = {
    "added": (Action.ADDED, "Added {}"),
    "removed": (Action.REMOVED, "Removed {}"),
    "play": (Action.CHANGED, "Changed what is played in {}"),
    "expect": (Action.CHANGED, "Changed the expected verdict of {}"),
    "marks": (Action.CHANGED, "Changed the note or the marks of {}"),
}


class Replays(NamedTuple):
    """One version of a board, with its replays' files by name."""

    board: Board
    folder: str
    paths: dict[str, Path]

    @classmethod
    def of(cls, version: Version, board_id: str) -> "Replays":
        folder = replays_beside(version.board_files[board_id])
        paths = {path.stem: path for path in replays_in(version.project.root / folder)}
        return cls(version.project.boards[board_id], folder, paths)

    def read(self, name: str) -> Replay:
        try:
            return read_replay(self.paths[name])
        except InputError as error:
            raise error.in_file(f"{self.folder}/{name}.json") from error


def replay_changes(old: Replays, new: Replays) -> Iterator[Change]:
    """One change for each kind of difference, since a level has dozens of replays that change together."""
    names: defaultdict[str, list[str]] = defaultdict(list)
    for name in sorted({*old.paths, *new.paths}):
        try:
            for deed in _deeds(name, old, new):
                names[deed].append(name)
        except InputError as error:
            cause = ": ".join(filter(None, (error.place, error.cause))).rstrip(".")
            sentence = f"{error.file} was not compared, since one version can't be read: {cause}."
            yield Change(Subject.FILE, Action.UNREADABLE, sentence, new.board.id, shared=error.file)
    for deed, (action, words) in _DEEDS.items():
        if found := names[deed]:
            sentence = f"{words.format(counted(len(found), 'replay'))}: {listed(found, 4)}."
            yield Change(Subject.REPLAY, action, sentence, new.board.id)


def _deeds(name: str, old: Replays, new: Replays) -> list[str]:
    if name not in old.paths or name not in new.paths:
        (old if name in old.paths else new).read(name)
        return ["removed" if name in old.paths else "added"]
    if old.board.moved == new.board.moved and read_bytes(old.paths[name]) == read_bytes(new.paths[name]):
        return []
    before, after = carried_play(old.read(name), old.board, new.board), new.read(name)
    rest = replace(after, level=before.level, recorded_on=before.recorded_on, expect=before.expect)
    rest = replace(rest, strokes=before.strokes, token=before.token, shields=before.shields)
    differs = {
        "play": not _is_same_play(before, after),
        "expect": before.expect != after.expect,
        "marks": rest != before,
    }
    return [deed for deed, is_done in differs.items() if is_done]


def _is_same_play(old: Replay, new: Replay) -> bool:
    """A play that has followed its board through several moves was rounded at each."""
    shapes = [[list(map(len, stroke)) for stroke in play.strokes] for play in (old, new)]
    if old.shields != new.shields or shapes[0] != shapes[1] or not are_near(old.token, new.token):
        return False
    was, now = ([value for stroke in play.strokes for point in stroke for value in point] for play in (old, new))
    return bool(np.abs(np.subtract(was, now)).max(initial=0) <= ROUNDING)
