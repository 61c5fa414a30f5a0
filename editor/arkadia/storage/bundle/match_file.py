"""A match's log as JSON."""

from collections.abc import Mapping
from pathlib import Path
from typing import assert_never

from arkadia.model.match import Draw, Flick, MatchLog, Move, Pass, Prank, Score, Setup, Token
from arkadia.storage.bundle.json_file import encode_json, header
from arkadia.storage.disk.files import write_file
from arkadia.storage.schemas import Data, validate

LOG_FOLDER = "levels/matches"


def match_from(data: Data) -> MatchLog:
    """Build a match log from data that has passed its schema."""
    is_shared = data.get("shared_penalty", False)
    setup = Setup(
        players=tuple(data["players"]),
        levels=tuple(data["levels"]),
        stages=tuple(data.get("stages", ())),
        seed=int(data["seed"]),
        shared_penalty=is_shared,
        world=data.get("world", ""),
        is_shared_penalty_late=is_shared and data.get("shared_penalty_first") is not True,
    )
    return MatchLog(setup, tuple(map(_move, data["moves"])), data.get("expect"), data.get("recorded_on", {}))


def renamed_boards(data: Data, names: Mapping[str, str]) -> Data:
    """The fields of a log that name boards, with their new ids."""
    fields: Data = {key: [names.get(name, name) for name in data[key]] for key in ("levels", "stages") if key in data}
    if "recorded_on" in data and isinstance(data["recorded_on"], dict):
        fields["recorded_on"] = {names.get(name, name): version for name, version in data["recorded_on"].items()}
    if "moves" in data:
        fields["moves"] = [
            move | {"stage": names[move["stage"]]} if move.get("stage") in names else move for move in data["moves"]
        ]
    return fields


def _move(entry: Data) -> Move:
    player = int(entry["player"])
    match entry["move"]:
        case "prank":
            penalty = Token(entry["penalty"]) if "penalty" in entry else None
            return Prank(player, Token(entry["prank"]), int(entry["target"]), penalty)
        case "pass":
            return Pass(player)
        case "draw":
            return Draw(player, entry["strokes"])
        case "score":
            return Score(player, int(entry.get("shields", 0)), int(entry.get("speeds", 0)))
        case _:
            return Flick(player, entry["stage"], (entry["token"][0], entry["token"][1]))


def write_match(path: Path, log: MatchLog, new_ids: Mapping[str, str] | None = None) -> None:
    data = match_data(log)
    data |= renamed_boards(data, new_ids or {})
    validate(data, "match")
    write_file(path, encode_json(data))


def match_data(log: MatchLog) -> Data:
    setup = log.setup
    data = header("match") | ({"world": setup.world} if setup.world else {})
    data |= {
        "players": list(setup.players),
        "levels": list(setup.levels),
        "stages": list(setup.stages),
        "seed": setup.seed,
        "shared_penalty": setup.shared_penalty,
        **({"shared_penalty_first": True} if setup.shared_penalty and not setup.is_shared_penalty_late else {}),
        "moves": [_move_fields(move) for move in log.moves],
    }
    if log.recorded_on:
        data["recorded_on"] = dict(log.recorded_on)
    if log.expect is not None:
        data["expect"] = dict(log.expect)
    return data


def _move_fields(move: Move) -> Data:
    match move:
        case Prank(player, token, target, penalty):
            passed = {"penalty": penalty.value} if penalty else {}
            return {"move": "prank", "player": player, "prank": token.value, "target": target, **passed}
        case Pass(player):
            return {"move": "pass", "player": player}
        case Draw(player, strokes):
            return {"move": "draw", "player": player, "strokes": [[list(point) for point in each] for each in strokes]}
        case Score(player, shields, speeds):
            return {"move": "score", "player": player, "shields": shields, "speeds": speeds}
        case Flick(player, stage, (x, y)):
            return {"move": "flick", "player": player, "stage": stage, "token": [float(x), float(y)]}
    assert_never(move)
