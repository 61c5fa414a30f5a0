import html
import json

import pytest

from arkadia.model.balance import percent
from tests.builders import circle, replay_data, write_json
from tests.text.projects import harbour, saved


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
    assert "holds no replay" in arkadia("balance", "--project", root, "--plays", 3, "--replays", folder)[2]
    for name, screen in (("one", [circle(135, 335, 70)]), ("dot", [[[5, 5]]])):
        write_json(folder / f"{name}.json", replay_data(screen, "dock"))
    write_json(folder / "other.json", replay_data([], "elsewhere"))
    (folder / "broken.json").write_text("{")
    status, output, errors = arkadia("balance", "--project", root, "--plays", 3, "--replays", folder, "--json")
    [entry] = json.loads(output)
    assert status == 2 and "broken.json: line 1" in errors
    assert (entry["difficulty"], entry["players"]["recorded"]["mishaps"]["void"]) == (0.9, 0.5)


def test_plays_from_another_version_are_named_and_a_rare_hit_is_not_never(arkadia, root, tmp_path):
    (folder := tmp_path / "plays").mkdir()
    ring = [circle(135, 335, 70)]
    write_json(folder / "void.json", replay_data([[[5, 5]]], "dock"))
    assert arkadia("replay", folder, "--project", root, "--update")[0] == 0
    command = ("balance", "dock", "--project", root, "--plays", 3, "--replays", folder)
    assert "Recorded" in (output := arkadia(*command)[1]) and "version" not in output
    for number in range(250):
        write_json(folder / f"{number}.json", replay_data(ring, "dock", recorded_on="earlier" if number else ""))
    write_json(folder / "generated.json", replay_data(ring, "dock", made_by="cover"))
    output = arkadia(*command, "--report", tmp_path / "report")[1]
    page = html.unescape((tmp_path / "report/index.html").read_text())
    for text in (output, page):
        assert "249 of 251 plays were recorded on another version" in text
        assert "1 of 251 plays was recorded on an unknown version" in text
        assert "Rescored" in text and "Recorded" not in text and "<1%" in text
    assert next(line for line in output.splitlines() if "is void" in line).endswith(" <1%")
    origins = json.loads(arkadia(*command, "--json")[1])[0]["players"]["recorded"]["origins"]
    assert origins == {"this_version": 1, "other_version": 249, "unknown_version": 1, "generated": 1}


def test_only_never_is_0_and_only_always_is_100_per_cent():
    assert [percent(share) for share in (0, 0.004, 0.5, 0.996, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
