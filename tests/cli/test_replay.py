import codecs
import json
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from arkadia.model.match import Draw, Flick, MatchLog, Pass, Score, Setup
from arkadia.pipeline.regression import running
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.match_file import write_match
from arkadia.storage.bundle.replay_file import read_replay
from tests.builders import replace_in, replay_data, svg, tree_of, write_json

ICE = "levels/ice/2-6.replays"
TRAP_NAMED = "traps: expected 0, now 1. Trap: bat-4, by stroke 1 (-1)."


@pytest.fixture
def root(campaign_root, monkeypatch):
    """The campaign with the three replays of 2-6 alone, as the current folder."""
    for path in list(campaign_root.glob("levels/**/*.json")):
        if path.relative_to(campaign_root).as_posix() not in [
            f"{ICE}/{n}.json" for n in ("careless", "greedy", "safe")
        ]:
            path.unlink()
    monkeypatch.chdir(campaign_root)
    return campaign_root


@pytest.fixture
def bundle(root, arkadia, tmp_path):
    # The real artwork takes seconds to export.
    for path in root.glob("assets/boards/*.svg"):
        path.write_text(svg(""))
    assert arkadia("export", "--out", tmp_path / "bundle")[0] == 0
    return tmp_path / "bundle"


def move_trap(root):
    """On to the careless and the safe replay."""
    replace_in(root / "levels/ice/2-6.yaml", "at: [336, 226]", "at: [232, 262]")


def counts(passed=0, failed=0, unchecked=0, unreadable=0):
    return f"{passed} passed, {failed} failed, {unchecked} unchecked, {unreadable} unreadable\n"


def save_match(root):
    """Ada plays safe for 8. Ben is greedy for 14, and his goblin earns a flick that misses the board."""
    safe, greedy = (read_replay(root / ICE / f"{name}.json").strokes for name in ("safe", "greedy"))
    moves = (Pass(0), Pass(1), Draw(0, safe), Draw(1, greedy), Score(0), Score(1), Flick(1, "special-1", (-500, 0)))
    path = root / "levels/matches/evening.json"
    write_match(path, MatchLog(Setup(("Ada", "Ben"), ("2-6",), ("special-1",), 1), moves))
    return path


def test_the_campaign_passes_without_qt(campaign_root):
    code = "import sys; from arkadia.__main__ import main; sys.exit(main(['replay']) or 'PySide6' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=campaign_root, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, counts(passed=len(list(campaign_root.glob("levels/**/*.json")))))


def test_a_moved_trap_fails_until_it_is_accepted(root, arkadia):
    move_trap(root)
    assert arkadia("replay", f"{ICE}/safe.json") == (
        1,
        f"{ICE}/safe.json: failed\n  {TRAP_NAMED}\n"
        "  total: expected 8, now 7. It follows from the change in traps.\n"
        f"  Level 2-6 has changed since this was recorded.\n{counts(failed=1)}",
        "",
    )
    before = tree_of(root / ICE)
    status, output, _ = arkadia("replay", "--update")
    assert (status, output.splitlines()[-1]) == (0, "1 passed, 0 failed, 0 unchecked, 0 unreadable, 2 updated")
    after = tree_of(root / ICE)
    assert after["greedy.json"] == before["greedy.json"]
    pairs = zip(before["safe.json"].splitlines(), after["safe.json"].splitlines(), strict=True)
    assert [new.split(b'"')[1] for old, new in pairs if old != new] == [b"expect", b"recorded_on"]
    assert arkadia("replay") == (0, f"1 passed on a level that has changed since recording.\n{counts(passed=3)}", "")


def test_unusable_files_are_reported_and_the_rest_run(root, arkadia):
    (root / "levels/a.json").write_text("{")
    write_json(root / "levels/b.json", replay_data([], "gone"))
    write_json(root / "levels/c.json", replay_data([], "1-1"))
    write_json(root / "levels/d.json", replay_data([], "special-1"))
    write_json(root / "levels/e.json", {"format": []})
    write_json(root / "levels/f.json", replay_data([], "2-6", expect={}))
    write_json(root / "levels/g.json", {"format": "arkadia.level"})
    (root / "levels/jungle/1-1.yaml").write_text("[")
    status, output, errors = arkadia("replay")
    assert status == 2
    assert output.startswith("levels/f.json: unchecked\n") and output.endswith(counts(3, 0, 1, 5))
    causes = [
        "is not valid JSON",
        "'gone' is not in the project",
        "'1-1' can't be read",
        "with a token",
        "not a replay",
    ]
    for line, name, cause in zip(errors.splitlines(), "abcde", causes, strict=True):
        assert line.startswith(f"arkadia: levels/{name}.json: ") and cause in line
    assert arkadia("replay", "levels/g.json", "absent.json")[:2] == (2, counts(unreadable=2))
    move_trap(root)
    assert arkadia("replay")[0] == 1


def test_each_file_runs_once_however_it_is_reached(root, arkadia, monkeypatch, tmp_path):
    (root / ICE / "loop").symlink_to(root / "levels")
    assert arkadia("replay", "levels", ICE, f"{ICE}/safe.json", root / ICE)[:2] == (0, counts(passed=3))
    monkeypatch.chdir(tmp_path)
    assert arkadia("replay", root / ICE / "safe.json")[:2] == (0, counts(passed=1))


def test_no_replays_is_an_error_only_where_some_were_asked_for(empty_root, arkadia):
    assert arkadia("replay", "--project", empty_root)[:2] == (0, counts())
    status, _, errors = arkadia("replay", empty_root / "levels")
    assert status == 2 and "no replays in" in errors


def test_junit_holds_every_standing_whatever_the_characters(root, arkadia):
    move_trap(root)
    write_json(root / "levels/<a & 'b'>\x1b\udcff.json", replay_data([], "2-6"))
    write_json(root / "levels/z.json", replay_data([], "2-6", expect={'\x00]]><"\uffff': 1}))
    (root / "levels/broken.json").write_text("")
    assert arkadia("replay", "--junit", "out/junit.xml")[0] == 1
    assert list(tree_of(root / "out")) == ["junit.xml"]
    (suite,) = ElementTree.parse(root / "out/junit.xml").getroot()
    assert [suite.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["6", "3", "1", "1"]
    assert [(case.get("name"), case[0].tag) for case in suite] == [
        ("levels/<a & 'b'>\\x1b\\udcff.json", "skipped"),
        ("levels/broken.json", "error"),
        (f"{ICE}/careless.json", "failure"),
        (f"{ICE}/greedy.json", "system-out"),
        (f"{ICE}/safe.json", "failure"),
        ("levels/z.json", "failure"),
    ]
    assert suite[4][0].get("message") == TRAP_NAMED


@pytest.mark.parametrize("target", ["levels", "levels/campaign.yaml/junit.xml"])
def test_a_junit_file_that_cannot_be_written_stops_the_run_before_it_updates(root, arkadia, target):
    move_trap(root)
    before = tree_of(root)
    assert arkadia("replay", "--update", "--junit", target)[:2] == (2, "")
    assert tree_of(root) == before


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ',\r\n\t"expect": {"traps": 0, "total": 2}'),
        (',"expect":{ }', ',"expect":{"traps": 0, "total": 2}'),
        (',"expect":{"total":1}', ',"expect":{"total":2, "traps": 0}'),
        (',"expect":{"x":[1], "total" : 1,"traps":0}', ',"expect":{"total" : 2,"traps":0}'),
        (',"expect": {\r\n\t\t"total": 2\r\n\t}', ',"expect": {\r\n\t\t"total": 2,\r\n\t\t"traps": 0\r\n\t}'),
    ],
)
def test_an_update_keeps_the_rest_of_the_text(tmp_path, before, after):
    start = (
        '{"format":"arkadia.replay","version":1,"level":"a","note":"ż \\"expect\\": {},",\r\n\t"strokes":[[[1.50,2]]]'
    )
    path = tmp_path / "replay.json"
    path.write_bytes(codecs.BOM_UTF8 + f"{start}{before}\r\n}}\r\n".encode())
    write_fields(path, {"expect": {"traps": 0, "total": 2}})
    assert path.read_bytes() == codecs.BOM_UTF8 + f"{start}{after}\r\n}}\r\n".encode()


def test_an_update_gives_a_whole_verdict_to_unchecked_and_wrong_ones(root, arkadia):
    paths = [
        write_json(root / f"levels/{number}.json", replay_data([[[5, 500]]], "2-6", mine=7, **fields))
        for number, fields in enumerate([{}, {"expect": {"drawings": [{"kind": "line"}, {}], "totl": 0}}])
    ]
    assert arkadia("replay", "--update")[0] == 0
    verdict = json.loads(arkadia("score", "2-6", paths[0], "--json")[1])
    assert [(data["expect"], data["mine"]) for data in (json.loads(p.read_text()) for p in paths)] == [(verdict, 7)] * 2


def test_against_a_bundle_ignores_expect_and_shows_before_and_after(root, arkadia, bundle):
    match = save_match(root)
    write_json(root / "levels/wrong.json", replay_data([], "2-6", expect={"total": 99}))
    assert arkadia("replay", "--against", bundle)[:2] == (0, counts(passed=5))
    move_trap(root)
    shutil.copy(root / "levels/ice/2-6.yaml", root / "levels/new.yaml")
    replace_in(root / "levels/new.yaml", "id: 2-6", "id: new")
    write_json(root / "levels/new.json", replay_data([], "new"))
    status, output, _ = arkadia("replay", "--against", bundle, "--report", "out")
    assert status == 1 and output.endswith(counts(2, 3, 1))
    assert TRAP_NAMED in output and "levels/new.json: unchecked\n  Level new is not in the bundle." in output
    page = (root / "out/index.html").read_text()
    assert page.count("data:image/jpeg") == 2 and page.count("<figure>") == 6
    assert "Before: a total of 8 on 2-6 for Ada" in page and "Now: a total of 7 on 2-6<" in page
    (bundle / "levels/2-6.json").write_text("")
    status, _, errors = arkadia("replay", match, "--against", bundle)
    assert status == 2 and "can't be read in the bundle" in errors


def test_against_needs_a_bundle_and_refuses_update(root, arkadia):
    status, _, errors = arkadia("replay", "--against", root)
    assert status == 2 and "is not a bundle" in errors
    with pytest.raises(SystemExit, match="2"):
        arkadia("replay", "--against", root, "--update")


def test_a_match_log_is_checked_like_a_replay(root, arkadia):
    path = save_match(root)
    assert arkadia("replay", path)[1].endswith(counts(unchecked=1))
    assert arkadia("replay", "--update")[0] == 0
    standings = [{"player": "Ben", "space": 14}, {"player": "Ada", "space": 8}]
    assert json.loads(path.read_text())["expect"] == {"standings": standings, "over": True}
    assert arkadia("replay", path)[:2] == (0, counts(passed=1))
    move_trap(root)
    status, output, _ = arkadia("replay", path)
    assert status == 1 and "standings[1].space: expected 8, now 7. Ada scores 7 on 2-6. " in output
    assert "Trap: bat-4" in output and "Level 2-6 has changed" in output


def test_a_move_that_has_become_illegal_fails_and_cannot_be_accepted(root, arkadia):
    path = save_match(root)
    before = path.read_bytes()
    replace_in(root / "levels/ice/2-6.yaml", "at: [956, 296]", "at: [500, 60]")
    status, output, _ = arkadia("replay", path, "--update", "--report", "out")
    assert status == 1 and 'moves[6]: expected "legal", now "illegal". The match is over.' in output
    assert path.read_bytes() == before and "for Ben" in (root / "out/index.html").read_text()


def test_workers_give_the_same_output_in_the_same_order(root, arkadia, monkeypatch):
    move_trap(root)
    for number in range(20):
        write_json(
            root / f"levels/{number}.json", replay_data([], "2-6" if number % 5 else "x", expect={"total": number})
        )
    alone = arkadia("replay")
    assert alone[1].endswith(counts(1, 18, 0, 4))
    monkeypatch.setattr(running, "_LEAST_FOR_WORKERS", 5)
    monkeypatch.setattr(running, "_BATCH_SIZE", 2)
    monkeypatch.setenv("ARKADIA_CORES", "2")
    assert arkadia("replay") == alone


def test_junit_never_replaces_a_replay(arkadia, campaign_root):
    path = campaign_root / "levels/ice/2-6.replays/safe.json"
    before = path.read_bytes()
    assert arkadia("replay", "--project", campaign_root, "--junit", path)[0] == 2
    assert path.read_bytes() == before


def test_against_takes_a_zip(root, arkadia, bundle):
    packed = shutil.make_archive(root / "release", "zip", bundle)
    assert arkadia("replay", "--against", packed)[:2] == (0, counts(passed=3))
