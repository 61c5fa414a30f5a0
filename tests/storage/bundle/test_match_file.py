import json

import jsonschema
import pytest

from arkadia.errors import InputError
from arkadia.model.match import Draw, Flick, MatchLog, Pass, Prank, Score, Setup, Token
from arkadia.rules.match import replay_match, start_match
from arkadia.storage.bundle.match_file import write_match
from arkadia.storage.schemas import load_schema
from tests.builders import REPOSITORY, write_json
from tests.matches import BOARDS, LEVELS, NAMES, STAGES, THREE, lines, read_match

SETUP = Setup(NAMES[:3], LEVELS[:2], STAGES, seed=1)
EVERY_TOKEN = (
    *map(Pass, (0, 1, 2)),
    Draw(0, lines(coin=3, reward=4, penalty=3)),
    Draw(1, lines(coin=3, reward=7, penalty=3)),
    Draw(2, lines(coin=1, penalty=3, goblin=1)),
    Score(0),  # to 3, with Switch and Cramp
    Score(1),  # past Ada to 4, with Cramp, Claw and Cyclops
    Score(2),  # to 1, with Claw, Cramp and Vortex
    Flick(2, "beach", THREE),  # past Ben to 5
    Pass(2),
    Prank(1, Token.MOSQUITO, 2),
    Prank(1, Token.BROOM, 0, Token.CYCLOPS),
    Pass(1),
    Prank(0, Token.BANANA, 2),
    Pass(0),
    Draw(0, lines(coin=4)),
    Draw(1, lines(coin=4, spike=1)),
    Draw(2, lines(coin=2)),
    Score(2),  # to 7
    Score(1, shields=1, speeds=1),  # to 8, then 10
    Score(0),  # past Cy to 8
)
STANDINGS = [{"player": "Ben", "space": 10}, {"player": "Ada", "space": 8}, {"player": "Cy", "space": 7}]


def match_data(**fields):
    required = {"players": ["Ada", "Ben"], "levels": ["level-1"], "seed": 1, "moves": []}
    return {"format": "arkadia.match", "version": 1, **required, **fields}


def test_three_players_use_every_kind_of_token_and_the_log_replays_to_the_same_standings(tmp_path):
    match, used = start_match(SETUP, BOARDS), set()
    for move in EVERY_TOKEN:
        match = match.play(move)
        used.update(match.played, *(match.handicaps(seat).penalties for seat in range(3)))
    assert used == set(Token)
    write_match(tmp_path / "match.json", MatchLog(match.setup, match.moves, match.figures()))
    log = read_match(tmp_path / "match.json")
    again = replay_match(log, BOARDS)
    assert again.figures() == log.expect == {"standings": STANDINGS, "over": True}
    assert again == match


@pytest.mark.parametrize("first", [True, False, "yes", 1, None, "absent"])
def test_only_a_log_that_says_true_has_its_shared_penalty_first_and_saving_keeps_that(tmp_path, first):
    fields = {} if first == "absent" else {"shared_penalty_first": first}
    log = read_match(write_json(tmp_path / "match.json", match_data(shared_penalty=True, **fields)))
    assert (replay_match(MatchLog(log.setup, ()), BOARDS).shared_penalty is not None) == (first is True)
    write_match(tmp_path / "again.json", log)
    assert read_match(tmp_path / "again.json") == log
    assert ("shared_penalty_first" in (tmp_path / "again.json").read_text()) == (first is True)


def test_every_field_survives_a_file(tmp_path):
    setup = Setup(("Żaneta", "Ben"), LEVELS, STAGES, -7, shared_penalty=True, world="forest")
    moves = (*EVERY_TOKEN, Draw(0, [[(0.1 + 0.2, 1 / 3, 16.7)], []]))
    log, path = MatchLog(setup, moves, {"over": False}, {"level-1": "0123456789ab"}), tmp_path / "match.json"
    write_match(path, log)
    assert read_match(path) == log
    jsonschema.validate(json.loads(path.read_bytes()), load_schema("match"))


def test_optional_fields_may_be_absent_and_whole_numbers_may_have_a_point(tmp_path):
    log = read_match(
        write_json(tmp_path / "match.json", match_data(seed=1.0, moves=[{"move": "score", "player": 1.0}]))
    )
    assert repr(log) == repr(MatchLog(Setup(NAMES[:2], LEVELS[:1], (), 1), (Score(1),)))


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"format": "arkadia.replay"}, "is not a match"),
        ({"version": 2}, "version: version 2 is newer"),
        ({"players": ["Ada"]}, "players: has 1 entries, but needs at least 2"),
        ({"moves": [{"player": 0}]}, "moves[0]: the field 'move' is missing"),
        ({"moves": [{"move": "jump", "player": 0}]}, "moves[0].move: must be one of"),
        ({"moves": [{"move": "draw", "player": 0}]}, "moves[0]: the field 'strokes' is missing"),
        ({"moves": [{"move": "prank", "player": 0, "prank": "banana"}]}, "moves[0]: the field 'target' is missing"),
        ({"moves": [{"move": "flick", "player": 0, "stage": "beach"}]}, "moves[0]: the field 'token' is missing"),
        ({"moves": [{"move": "score", "player": 0, "speeds": -1}]}, "moves[0].speeds: is -1, but the least"),
    ],
)
def test_a_faulty_log_is_refused_with_its_file_and_place(tmp_path, fields, why):
    path = write_json(tmp_path / "match.json", match_data(**fields))
    with pytest.raises(InputError) as refusal:
        read_match(path)
    assert str(refusal.value).startswith(f"{path}: {why}")


def test_the_log_in_the_docs_replays_to_what_it_expects(tmp_path):
    page = (REPOSITORY / "docs" / "matches.md").read_text(encoding="utf-8")
    log = read_match(write_json(tmp_path / "match.json", json.loads(page.split("```json")[1].split("```")[0])))
    assert replay_match(log, BOARDS).figures() == log.expect
