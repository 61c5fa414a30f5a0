import json
import sys

import pytest
from PIL import Image

from arkadia.storage.project.store import ProjectStore
from tests.builders import CASES, SAMPLES, needs_samples, replace_in, replay_data, tree_of, write_json

PICTURES = sorted(path for path in (SAMPLES / "pictures").rglob("*") if path.is_file())


@pytest.fixture
def link(tmp_path):
    return write_json(tmp_path / "link.json", json.loads((CASES / "link.json").read_text())["level"])


def test_new_never_overwrites_a_project(arkadia, tmp_path):
    assert arkadia("new", tmp_path / "game")[0] == 0
    before = tree_of(tmp_path)
    assert arkadia("new", tmp_path / "game", "--empty")[0] == 2
    assert tree_of(tmp_path) == before


def test_the_project_is_found_upward_and_the_campaign_is_sound(arkadia, campaign_root, monkeypatch):
    monkeypatch.chdir(campaign_root / "levels" / "ice")
    assert arkadia("check", "--json") == (0, "[]\n", "")


def test_check_names_file_and_thing(arkadia, campaign_root):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 4")
    status, output, _ = arkadia("check", "--project", campaign_root, "--json")
    (problem,) = json.loads(output)
    assert status == 1
    assert (problem["code"], problem["file"], problem["id"]) == (
        "mission-impossible",
        "levels/ice/2-6.yaml",
        "mission-1",
    )


def test_import_takes_the_pictures_proportions_and_a_free_id(arkadia, empty_root, tmp_path):
    Image.new("RGB", (300, 400)).save(tmp_path / "tall.png")
    call = ("import", tmp_path / "tall.png", "--project", empty_root, "--id")
    assert arkadia(*call, "1-1")[0] == 0
    board = ProjectStore(empty_root).saved.boards["1-1"]
    assert (board.width, board.height, board.draft) == (750, 1000, True)
    assert "already has a level" in arkadia(*call, "1-1")[2]
    assert "can't be an id" in arkadia(*call, "../x")[2]


@needs_samples
def test_every_sample_picture_imports_and_renders(arkadia, empty_root, tmp_path):
    for number, path in enumerate(PICTURES):
        assert arkadia("import", path, "--id", number, "--project", empty_root)[0] == 0, path
        status, _, errors = arkadia(
            "render", number, "--project", empty_root, "--out", tmp_path / "a.png", "--size", 50
        )
        assert (status, errors) == (0, ""), path


def test_score_explains_and_needs_no_project(arkadia, link, tmp_path):
    replay = write_json(tmp_path / "play.json", replay_data([[[100, 500], [860, 500]]], "link", expect={"total": 9}))
    status, output, _ = arkadia("score", link, replay)
    assert status == 0
    assert "No link: its other end is 6.0 units from door. At (860, 500)." in output


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ('{"format": "arkadia.replay",\n "version": 1,', "line 2, column 15: is not valid JSON"),
        (json.dumps(replay_data([[[float("nan"), 0]]])), "NaN is not a number"),
        (json.dumps(replay_data([[[1]]])), "strokes[0][0]: has 1 entries, but needs at least 2"),
        (json.dumps(replay_data([], version=2)), "version 2 is newer"),
        (json.dumps(replay_data([[[1, 1]]] * 1001)), "limit is 1,000"),
        ("[" * 100_000, "nested deeper"),
        ('{"a": [1,]}', "has a comma before a closing bracket"),
    ],
    ids=range(8),
)
def test_a_bad_replay_is_named_and_the_rest_are_scored(arkadia, link, tmp_path, text, message):
    (tmp_path / "bad.json").write_text(text)
    good = write_json(tmp_path / "good.json", replay_data([[[100, 500], [900, 500]]], "link"))
    status, output, errors = arkadia("score", link, tmp_path / "bad.json", good, "--json")
    assert (status, json.loads(output)["missions"]) == (2, 4)
    assert "bad.json: " in errors
    assert message in errors


def test_an_unknown_level_gets_a_guess(arkadia, campaign_root):
    status, _, errors = arkadia("render", "2-7", "--project", campaign_root, "--out", "unwritten.png")
    assert status == 2
    assert "has no level '2-7'; did you mean 2-6" in errors


def test_an_exported_level_renders_without_a_project(arkadia, link, tmp_path):
    assert arkadia("render", link, "--out", tmp_path / "link.png")[0] == 0
    with Image.open(tmp_path / "link.png") as picture:
        assert picture.getpixel((75, 500)) != picture.getpixel((20, 500))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_other_commands_are_pointed_to(arkadia, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    status, _, errors = arkadia()
    assert status == 2
    assert "needs a display" in errors
    assert "arkadia --help" in errors
