"""arkadia balance --replays on the plays of a playtest."""

import json

import pytest
from scipy import stats

from arkadia.compile import compile_board
from arkadia.pipeline.balance import recorded
from tests.builders import replay_data, write_json
from tests.gui.corridors import corridor, save_project
from tests.scripted_playtest import CLEAR, INTO_WALL, scripted_plays

GATE, MARKUP = corridor("gate", 300), "<script>C"


@pytest.fixture
def folder(tmp_path):
    add = scripted_plays(tmp_path / "plays", GATE)
    add("Tester A", INTO_WALL, CLEAR, CLEAR)
    add("tester a", CLEAR, recorded_on="earlier")
    add("Tester B", INTO_WALL)
    add(MARKUP, INTO_WALL)
    return tmp_path / "plays"


@pytest.fixture
def balance(arkadia, folder, empty_root):
    root = save_project(empty_root, [GATE])
    return lambda *more: arkadia("balance", "--project", root, "--replays", folder, "--plays", 60, *more)


def test_first_attempts_stand_beside_the_simulation_and_older_plays_apart(balance, folder, tmp_path):
    write_json(folder / "mailed.json", replay_data(CLEAR, "gate"))
    status, output, errors = balance("--attempt", " First", "--json", "--report", tmp_path / "report")
    [entry] = json.loads(output)
    wilson = pytest.approx(list(stats.binomtest(3, 3).proportion_ci(method="wilson")), abs=1e-4)
    assert status == 0 and (entry["difficulty"], entry["set_apart"]) == (1, {"earlier": 1})
    assert entry["testers"] == {MARKUP: 1, "Tester A": 1, "Tester B": 1}
    assert entry["likely"]["items"]["wall-1"] == wilson and entry["likely"]["difficulty"] == wilson
    assert entry["simulated"]["plays"] == 60 and 0 < entry["sure_difference"] < 1 - entry["simulated"]["difficulty"]
    page = (tmp_path / "report/index.html").read_text(encoding="utf-8")
    for text in (errors, page):
        assert "Counted: first attempts." in text and "gate: 1 play of an older version is set apart" in text
        assert "1 play without an attempt number is left out" in text
    assert "Harder for people" in page and "&lt;script&gt;C" in page and "<script>" not in page


def test_a_tester_counts_once_and_mixed_versions_are_named(balance):
    output = balance("--tester", "TESTER  A", "--level-version", "all")[1]
    assert "1 of 4 plays was recorded on another version" in output and "Rescored" in output
    assert "Too few testers     4 plays by 1 tester" in output and "Ranges count testers" in output
    [entry] = json.loads(balance("--level-version", "earlier", "--json")[1])
    assert entry["players"]["recorded"]["origins"]["other_version"] == entry["players"]["recorded"]["plays"] == 1
    [entry] = json.loads(balance("--attempt", "later", "--json")[1])
    assert (entry["testers"], entry["likely"]["independent_plays"]) == ({"Tester A": 2}, 1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--tester", "Z"), "by 'Z'; the testers are <script>C, Tester A, Tester B"),
        (("--attempt", "4"), "no play of these levels that fits: attempt 4"),
        (("--level-version", "older", "--tester", "Tester B"), "See it with --level-version all"),
    ],
)
def test_a_filter_that_leaves_nothing_says_why(balance, options, cause):
    status, output, errors = balance(*options)
    assert (status, output) == (2, "") and cause in errors


def test_a_folder_is_counted_again_from_its_new_files_and_afresh_for_a_changed_level(folder, monkeypatch):
    plays, read, faults = recorded.PlayFolder(folder), [], []
    real = recorded.read_plays
    monkeypatch.setattr(recorded, "read_plays", lambda path, skipped: read.append(path) or real(path, skipped))

    def totals(level):
        read.clear()
        found = plays.count({"gate": compile_board(level, {}).playable}, faults.append)["gate"]
        return len(found), sum(play.outcome.totals[0] > 0 for play in found), len(read)

    assert totals(GATE) == (6, 3, 6)
    sent = [json.loads(path.read_bytes()) for path in folder.iterdir()]
    write_json(folder / "saved.json", {"format": "arkadia.plays", "version": 1, "plays": sent})
    scripted_plays(folder, GATE)("Tester D", CLEAR)
    assert totals(GATE) == (7, 4, 2)
    assert totals(corridor("gate", 40)) == (7, 0, 8) and not faults
