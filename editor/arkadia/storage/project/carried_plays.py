"""Saved replays and match logs follow a board that has been mirrored, turned or shifted."""

import contextlib
import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from arkadia.edits.carrying import carried, carried_strokes, carried_token, move_between
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.project import Sprite
from arkadia.storage.bundle.json_file import checked_json, parse_json
from arkadia.storage.bundle.json_patch import with_fields
from arkadia.storage.bundle.replay_file import with_level_id
from arkadia.storage.disk.files import decode
from arkadia.storage.schemas import Data
from arkadia.work.cache import content_key


class Change(NamedTuple):
    old: Board
    """The version of the board that the plays on disk were made on."""
    new: Board


class _Original(NamedTuple):
    content: bytes
    boards: Mapping[object, Board]


class PlayCarrier:
    """Remembers what each file was first carried from, so that undoing gives back the same bytes."""

    def __init__(self) -> None:
        self._originals: dict[object, _Original] = {}
        self._versions: dict[tuple[Board, Board], tuple[str, str]] = {}

    def replay(self, content: bytes, change: Change, sprites: Mapping[str, Sprite]) -> bytes:
        """A file of the board's folder of replays. One that is no replay comes back as it is."""
        return self._carry(change.new.identity, content, {change.old.id: change}, sprites)

    def log(self, name: str, content: bytes, changes: Mapping[str, Change], sprites: Mapping[str, Sprite]) -> bytes:
        """`changes` are by the ids that the log has for the boards."""
        return self._carry(name, content, changes, sprites, is_log=True)

    def _carry(
        self,
        owner: object,
        content: bytes,
        changes: Mapping[str, Change],
        sprites: Mapping[str, Sprite],
        *,
        is_log: bool = False,
    ) -> bytes:
        if all(old.moved == new.moved for old, new in changes.values()):
            return content
        of_file, of_play = _keys(owner, content, [old for old, _ in changes.values()])
        source, boards = self._originals.get(of_file) or self._originals.get(of_play) or _Original(content, {})
        boards = {old.identity: boards.get(old.identity, old) for old, _ in changes.values()}
        moves = {name: Change(boards[old.identity], new) for name, (old, new) in changes.items()}
        moves = {name: change for name, change in moves.items() if change.old.moved != change.new.moved}

        def fields(data: Data) -> Data:
            if not moves or (data["format"] == "arkadia.match") != is_log:
                return {}
            return self._log_fields(data, moves, sprites) if is_log else self._fields(data, moves[min(moves)], sprites)

        # A file that can't be read is left alone, and `arkadia replay` reports it.
        with contextlib.suppress(InputError):
            if of_file not in self._originals and of_play in self._originals:
                # The file's note, marks or result have changed since it was carried, and they stay.
                play = _play_in(source)
                source = with_fields(content, lambda _: play)
            content = with_fields(source, fields)
            keys = _keys(owner, content, [new for _, new in changes.values()])
            self._originals |= dict.fromkeys(keys, _Original(source, boards))
        return content

    def _fields(self, data: Data, change: Change, sprites: Mapping[str, Sprite]) -> Data:
        version = {"recorded_on": self._version(data["recorded_on"], change, sprites)} if "recorded_on" in data else {}
        return _carried_play(data, change) | version

    def _log_fields(self, data: Data, changes: Mapping[str, Change], sprites: Mapping[str, Sprite]) -> Data:
        moves, levels, level, is_scored = [], iter(data["levels"]), "", True
        for move in data["moves"]:
            # The first drawing after any scoring begins the next level.
            if move["move"] == "draw" and is_scored:
                level = next(levels, "")
            is_scored = move["move"] == "score" or (is_scored and move["move"] != "draw")
            change = changes.get(move.get("stage", level))
            moves.append(move | _carried_play(move, change) if change else move)
        if not isinstance(versions := data.get("recorded_on"), dict):
            return {"moves": moves}
        moved = {name: self._version(versions[name], changes[name], sprites) for name in changes if name in versions}
        return {"moves": moves, "recorded_on": versions | moved}

    def _version(self, recorded_on: str, change: Change, sprites: Mapping[str, Sprite]) -> str:
        """A play that was made on the old board counts as made on it in its new pose, unless it is scaled."""
        from arkadia.compile import compile_board
        from arkadia.compile.fingerprint import fingerprint

        if change not in self._versions:
            (old, new), move = change, move_between(*change)
            posed = replace(carried(old, move), width=new.width, height=new.height) if move.scale == 1 else old
            before, after = (fingerprint(compile_board(each, sprites).playable) for each in (old, posed))
            self._versions = {change: (before, after)}
        before, after = self._versions[change]
        return after if recorded_on == before else recorded_on


def _carried_play(data: Data, change: Change) -> Data:
    if "token" in data:
        return {"token": list(carried_token((data["token"][0], data["token"][1]), *change))}
    return {"strokes": carried_strokes(data["strokes"], *change)} if "strokes" in data else {}


def _play_in(content: bytes) -> Data:
    """The fields that carrying changes. A file that can't be read has none."""
    with contextlib.suppress(InputError):
        data = checked_json(parse_json(decode(content)), "replay", "match")
        return {name: data[name] for name in ("strokes", "token", "moves", "recorded_on") if name in data}
    return {}


def _keys(owner: object, content: bytes, boards: Iterable[Board]) -> tuple[object, object]:
    """One key for this very file, and one for any file with the same play."""
    poses = frozenset((board.identity, board.moved) for board in boards)
    digests = hashlib.sha256(with_level_id(content, "")).hexdigest(), content_key(_play_in(content))
    return (owner, digests[0], poses), (owner, digests[1], poses)
