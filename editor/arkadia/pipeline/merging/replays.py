"""Merging a replay's file. Its result never clashes, since `arkadia replay` tells whether it still holds."""

from collections.abc import Callable
from functools import partial

from arkadia.edits.carrying import carried_play
from arkadia.edits.merging import Clash, Side
from arkadia.edits.merging.clashes import is_won_by_us
from arkadia.edits.merging.values import ValueMerger
from arkadia.model.board import Board
from arkadia.model.solution import BEST_NOTE, SAFE_NOTE
from arkadia.pipeline.merging.outcome import Outcome, Versions
from arkadia.storage.bundle.json_file import checked_json, parse_json
from arkadia.storage.bundle.json_patch import with_fields
from arkadia.storage.bundle.replay_file import replay_from
from arkadia.storage.disk import files
from arkadia.storage.schemas import Data

_RESULT = ("expect", "recorded_on")
_PLAY = ("strokes", "token")


def merged_replay(name: str, contents: Versions[bytes], boards: Callable[[], Versions[Board] | None]) -> Outcome:
    """`boards` gives the level that each version was made on, if that can be found out."""
    data = contents.each(lambda each: _read(each) if each or each is not contents.base else {})
    is_posed_alike = _play(data.ours) == _play(data.theirs)
    if not is_posed_alike and (found := boards()):
        poses = [each.moved for each in found]
        if len(set(poses)) == 3:
            # The level clashes as a whole, and each play fits only its own side's.
            clash = Clash((name,), "made for our pose of the level", "made for theirs")
            return Outcome(contents.ours, contents.theirs, [clash])
        ahead = found.theirs if poses[0] == poses[1] else found.ours
        data = Versions(*(_carried(each, board, ahead) for each, board in zip(data, found, strict=True)))
        is_posed_alike = True
    remarks = []
    if side := _instead_of_generated(data, is_posed_alike=is_posed_alike):
        results = dict.fromkeys(Side, (data.of(side) | {"level": _level(data)}, list[Clash]()))
        remarks = ["Both sides rewrote this generated replay; 'arkadia cover --write' renews it if need be."]
    else:
        results = {each: _merged(name, data, each) for each in Side}
        if len({repr(each.get("expect")) for each in data}) == 3 and not results[Side.OURS][1]:
            remarks = ["Both sides changed its result; 'arkadia replay' says whether it needs updating."]

    def write(winner: Side) -> bytes:
        fields = results[winner][0]
        return with_fields(contents.ours, lambda _: fields, data.ours.keys() - fields.keys())

    return Outcome.of(write, results[Side.OURS][1], remarks)


def _read(content: bytes) -> Data:
    return checked_json(parse_json(files.decode(content)), "replay")


def _play(data: Data) -> list[object]:
    return [data.get(name) for name in _PLAY]


def _carried(data: Data, old: Board, new: Board) -> Data:
    if not data or old.moved == new.moved:
        return data
    play = carried_play(replay_from(data), old, new)
    return data | ({"token": list(play.token)} if play.token else {"strokes": play.strokes})


def _level(data: Versions[Data]) -> str:
    return str((data.theirs if data.ours["level"] == data.base.get("level") else data.ours)["level"])


def _instead_of_generated(data: Versions[Data], *, is_posed_alike: bool) -> Side | None:
    """The side to take whole, if the other's changes are only those of `arkadia cover`, which can make them again."""
    generated = [side for side in Side if replay_from(data.of(side)).is_generated]
    if _play(data.ours) == _play(data.theirs):
        is_note_rewritten = len({each.get("note") for each in data}) == 3
        return Side.OURS if len(generated) == 2 and is_note_rewritten else None
    if len(generated) == 2 or _is_solved_anew(data):
        return Side.THEIRS if _play(data.ours) == _play(data.base) else Side.OURS
    was_generated = not data.base or replay_from(data.base).is_generated
    if generated and was_generated and is_posed_alike:
        return Side.THEIRS if generated == [Side.OURS] else Side.OURS
    return None


def _is_solved_anew(data: Versions[Data]) -> bool:
    """Whether the solver has refreshed its own play on both sides, each time for a changed level."""
    plays = (replay_from(data.of(side)) for side in Side)
    is_solvers = all(each.note in (BEST_NOTE, SAFE_NOTE) and not (each.pinned or each.known_bug) for each in plays)
    is_redrawn = _play(data.base) not in (_play(data.ours), _play(data.theirs))
    return is_solvers and is_redrawn and len({each.get("recorded_on") for each in data}) == 3


def _merged(name: str, data: Versions[Data], winner: Side) -> tuple[Data, list[Clash]]:
    values = ValueMerger(partial(is_won_by_us, winner))
    base, ours, theirs = ({key: value for key, value in each.items() if key not in _RESULT} for each in data)
    is_generated = [replay_from(each).is_generated for each in (ours, theirs)]
    if _play(ours) != _play(theirs) and (not base or any(is_generated)):
        # A pin or a note that was made for one play says nothing about the other.
        verb = "changed" if base else "added"
        values.settle((name,), verb, verb)
        return data.of(winner), values.clashes
    merged = values.mapping(lambda key: (name, key), base, ours, theirs)
    # A result belongs to a play, so the side whose play stays has the last word on it.
    is_theirs = all(merged.get(key) == theirs.get(key) for key in (*_PLAY, "shields"))
    is_ours = all(merged.get(key) == ours.get(key) for key in (*_PLAY, "shields"))
    is_held = [each.get("pinned") is True or bool(each.get("known_bug")) for each in (ours, theirs)]
    prefers_ours = not is_theirs or (is_ours and is_held[0] >= is_held[1])
    results = ({key: each[key] for key in _RESULT if key in each} for each in data)
    nothing: Data = {"expect": {}}
    was, mine, other = (nothing | each for each in results)
    result = ValueMerger(lambda _: prefers_ours).mapping(lambda key: (key,), was, mine, other)
    merged |= {key: value for key, value in result.items() if value or key in data.ours}
    return merged, values.clashes
