import json
from dataclasses import replace

import pytest

from arkadia.geometry.contour import Contour
from arkadia.model.board import Acceptance, Adventure, Effect, Item, Level, Mission, MissionType
from arkadia.pipeline.balance import measuring as balancing
from arkadia.work import pool as workers
from tests.builders import CASES, circle, replay_data, write_json
from tests.gui.corridors import block, corridor, save_project
from tests.text.projects import edited, harbour, saved


@pytest.fixture(autouse=True)
def _one_core(monkeypatch):
    for module in (balancing, workers):
        monkeypatch.setattr(module, "cores", lambda: 1)


@pytest.fixture
def root(tmp_path):
    return saved(harbour(tmp_path / "harbour"))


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


def test_balance_lists_each_level(arkadia, root):
    [entry] = json.loads(arkadia("balance", "--project", root, "--json", "--plays", 30)[1])
    assert (entry["id"], entry["best"], entry["bound"]) == ("dock", 5, 5) and 0 < entry["difficulty"] < 1
    assert {name: each["plays"] for name, each in entry["players"].items()} == {
        "novice": 10,
        "regular": 10,
        "expert": 10,
    }
    output = arkadia("balance", "dock", "--project", root, "--plays", 3, "--penalty", "Cramp")[1]
    assert "crab-1 (trap)" in output and "not measurements of people" in output
    assert "did you mean dock?" in arkadia("balance", "dok", "--project", root)[2]


def test_recorded_replays_take_the_players_place(arkadia, root, tmp_path):
    (folder := tmp_path / "plays").mkdir()
    assert "holds no replay" in arkadia("balance", "--project", root, "--replays", folder)[2]
    for name, screen in (("one", [circle(135, 335, 70)]), ("dot", [[[5, 5]]])):
        write_json(folder / f"{name}.json", replay_data(screen, "dock"))
    write_json(folder / "other.json", replay_data([], "elsewhere"))
    (folder / "broken.json").write_text("{")
    status, output, errors = arkadia("balance", "--project", root, "--replays", folder, "--json")
    [entry] = json.loads(output)
    assert status == 2 and "broken.json: line 1" in errors
    assert (entry["difficulty"], entry["players"]["recorded"]["mishaps"]["void"]) == (0.9, 0.5)


def test_check_warns_of_what_cannot_be_reached(arkadia, tmp_path):
    project = harbour(tmp_path / "harbour")
    dock, spike = project.boards["dock"], Item("spike", Contour("M125 -10 145 -10 145 310 125 310Z"), family="spike")
    project = edited(project, items=(*dock.items, spike), adventures=(Adventure("skull", "spike", Effect.SKULL),))

    def codes(project, *options):
        problems = json.loads(arkadia("check", "--project", saved(project), "--json", *options)[1])
        return [(each["code"], each["id"]) for each in problems if "way" in each["code"]]

    assert codes(project) == [("no-way", "ring"), ("skull-in-the-way", "spike")]
    assert codes(project, "--quick") == []
    meant = edited(replace(project, root=tmp_path / "meant"), accepted=(Acceptance("no-way", "ring", "Meant"),))
    assert codes(meant) == [("skull-in-the-way", "spike")]
