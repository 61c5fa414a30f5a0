"""A match's log as JSON."""

from pathlib import Path
from typing import assert_never

from arkadia.model.match import Draw, Flick, MatchLog, Move, Pass, Prank, Score, Setup, Token
from arkadia.storage.files import write_file
from arkadia.storage.json_file import encode_json, header, read_json
from arkadia.storage.schemas import Data, validate


def read_match(path: Path) -> MatchLog:
    return match_from(read_json(path, "match"))


def match_from(data: Data) -> MatchLog:
    """From data that has passed its schema."""
    setup = Setup(
        players=tuple(data["players"]),
        levels=tuple(data["levels"]),
        stages=tuple(data.get("stages", ())),
        seed=int(data["seed"]),
        shared_penalty=data.get("shared_penalty", False),
        world=data.get("world", ""),
    )
    return MatchLog(setup, tuple(map(_move, data["moves"])), data.get("expect"), data.get("recorded_on", {}))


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


def write_match(path: Path, log: MatchLog) -> None:
    setup = log.setup
    data = header("match") | ({"world": setup.world} if setup.world else {})
    data |= {
        "players": list(setup.players),
        "levels": list(setup.levels),
        "stages": list(setup.stages),
        "seed": setup.seed,
        "shared_penalty": setup.shared_penalty,
        "moves": [_move_fields(move) for move in log.moves],
    }
    if log.recorded_on:
        data["recorded_on"] = dict(log.recorded_on)
    if log.expect is not None:
        data["expect"] = dict(log.expect)
    validate(data, "match")
    write_file(path, encode_json(data))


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
