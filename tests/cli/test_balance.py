import json

import pytest

from arkadia.pipeline.balance import measuring as balancing
from arkadia.work import pool as workers
from tests.builders import circle, replay_data, write_json
from tests.text.projects import harbour, saved


@pytest.fixture(autouse=True)
def _one_core(monkeypatch):
    for module in (balancing, workers):
        monkeypatch.setattr(module, "cores", lambda: 1)


@pytest.fixture
def root(tmp_path):
    return saved(harbour(tmp_path / "harbour"))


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
