"""A bug report scores the same wherever it is."""

import json
import shutil

import pytest

from tests.builders import SMALL_CAMPAIGN, replace_in, write_json

DOCK = "levels/harbour/dock.replays/all.json"


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(SMALL_CAMPAIGN.with_name("format-1-every-field"), tmp_path / "project")


@pytest.mark.parametrize("replay", [DOCK, "levels/stages/beach.replays/both.json"])
def test_a_report_needs_no_project(root, arkadia, tmp_path, replay):
    expect = json.loads((root / replay).read_bytes())["expect"]
    assert arkadia("bug", root / replay, "--out", "bug.json", "--note", "Look <here>")[0] == 0
    shutil.rmtree(root)
    assert tmp_path.name not in (tmp_path / "bug.json").read_text()
    assert json.loads(arkadia("score", "bug.json", "--json")[1]) == expect
    assert arkadia("replay", "bug.json", "--report", "out")[:2] == (
        0,
        "1 passed, 0 failed, 0 unchecked, 0 unreadable\n",
    )
    page = (tmp_path / "out/index.html").read_text()
    assert "Look &lt;here&gt;" in page and f"As reported: a total of {expect['total']}" in page


def test_a_report_keeps_its_own_level_and_is_never_updated(root, arkadia, tmp_path):
    arkadia("bug", root / DOCK, "--out", path := root / "levels/bug.json")
    (root / "levels/harbour/dock.yaml").unlink()
    assert arkadia("replay", path)[0] == 0
    data = json.loads(path.read_bytes())
    before = write_json(path, data | {"verdict": {"total": 99}}).read_bytes()
    status, output, _ = arkadia("replay", path, "--update")
    assert (status, path.read_bytes()) == (1, before) and "scored otherwise with Arkadia" in output
    for field, value in (("level", {}), ("replay", {"format": "arkadia.replay"}), ("picture", "ż"), ("versions", 1)):
        write_json(path, data | {field: value})
        for command in ("score", "replay"):
            status, _, errors = arkadia(command, path)
            assert status == 2 and f"bug.json: {field}" in errors


def test_an_unfinished_level_is_reported_and_missing_artwork_is_named(root, arkadia):
    level = root / "levels/yard/hoard.yaml"
    replace_in(
        level, "missions:\n", "  - {id: new, contour: M9 9h40v40Z}\nmissions:\n  - {id: m, type: ring, points: 1}\n"
    )
    replace_in(level, "dock.svg", "gone.svg")
    replay = root / "levels/yard/hoard.replays/symbols.json"
    status, _, errors = arkadia("bug", replay, "--out", "bug.json")
    assert status == 0 and "lacks boards/gone.svg" in errors
    assert arkadia("score", "bug.json", "--json")[1] == arkadia("score", level, "bug.json", "--json")[1] != ""


def test_only_a_report_is_replaced_and_only_a_report_stands_alone(root, arkadia):
    assert "would be lost" in arkadia("bug", root / DOCK, "--out", root / DOCK)[2]
    assert "a REPLAY must follow" in arkadia("score", "dock", "--project", root)[2]
    assert "no project" in arkadia("replay", shutil.copy(root / DOCK, "."))[2]
