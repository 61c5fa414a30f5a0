import json

import pytest

from arkadia.model.board import Level, Mission
from arkadia.model.missions import MissionType
from tests.builders import CASES, replay_data, write_json
from tests.gui.corridors import block, corridor, save_project


@pytest.fixture
def exported(tmp_path):
    return write_json(tmp_path / "lasers.json", json.loads((CASES / "lasers.json").read_text())["level"])


def test_the_answer_is_an_ordinary_replay(arkadia, exported, tmp_path):
    status, output, _ = arkadia("solve", exported, "--out", tmp_path / "best.json")
    assert status == 0 and "Best possible: 11" in output
    assert json.loads(arkadia("score", exported, tmp_path / "best.json", "--json")[1])["total"] == 11
    printed = json.loads(arkadia("solve", exported, "--out", tmp_path / "best.json", "--safe", "--json")[1])
    assert (printed["best"], printed["bound"], printed["verdict"]["total"]) == (11, 11, 10)


def test_the_typical_mistake_is_what_the_level_invites(arkadia, empty_root, tmp_path):
    anywhere = Mission("mission-1", MissionType.MARK, "floor")
    wide = Level("wide", items=(block("floor", 0, 0, 1000, 1000),), missions=(anywhere,))
    root = save_project(empty_root, [corridor("narrow", 60), wide])
    status, output, _ = arkadia("solve", "narrow", "--project", root, "--mistake", "--out", tmp_path / "mistake.json")
    assert status == 0 and "regular player's typical mistake: a skull is hit" in output
    assert json.loads((tmp_path / "mistake.json").read_text())["expect"]["skull"]
    assert arkadia("replay", tmp_path / "mistake.json", "--project", root)[0] == 0
    status, _, errors = arkadia("solve", "wide", "--project", root, "--mistake")
    assert status == 2 and "wide has no typical mistake" in errors


def test_solve_does_not_write_over_what_is_no_replay(arkadia, exported):
    before = exported.read_bytes()
    assert arkadia("solve", exported, "--out", exported)[0] == 2
    assert exported.read_bytes() == before


def test_a_pinned_replay_is_not_replaced(arkadia, exported, tmp_path):
    out = write_json(tmp_path / "best.json", replay_data([], pinned=True))
    before = out.read_bytes()
    status, _, errors = arkadia("solve", exported, "--out", out)
    assert (status, "is pinned" in errors, out.read_bytes()) == (2, True, before)
