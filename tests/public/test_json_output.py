"""Scripts read what --json prints, so it keeps the released fields, values and exit statuses.

A later version may add fields, reword sentences, and change how simulated players slip. The output of `check` is in
test_problem_codes.py.
"""

import json
from pathlib import Path

import pytest
import shapely
from PIL import Image, ImageDraw

EVERY_FIELD = "format-1-every-field"
RECORDED = json.loads((Path(__file__).parent / "expected" / "recorded-balance.json").read_bytes())
SKILLS = ("novice", "regular", "expert")
DOCK = {"id": "dock", "best": 14, "bound": 14, "best_possible": True, "safe": 7, "unreached": []}
BEACH = {"id": "beach", "best": 5, "bound": 5, "best_possible": True, "safe": 5, "unreached": []}
UNREACHED = [
    {"kind": kind, "id": name, "skulls": ["net-1"]}
    for kind, name in (("mission", "sail"), ("gain", "coin-1"), ("cage", "cage-1"), ("goblin", "goblin-1"))
]


def assert_holds(found, expected, place="output"):
    """An object may have more fields than are expected, at any depth."""
    if isinstance(expected, dict):
        assert found.keys() >= expected.keys(), place
        for name, each in expected.items():
            assert_holds(found[name], each, f"{place}.{name}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), place
        for number, each in enumerate(expected):
            assert_holds(found[number], each, f"{place}[{number}]")
    else:
        assert found == expected, place


@pytest.mark.parametrize(
    ("options", "verdict"),
    [((), {"gains": 2, "cages": 5, "total": 14}), (("--safe",), {"gains": 0, "cages": 0, "total": 7})],
)
def test_solve_on_a_level(printed, frozen, options, verdict):
    (solution,) = printed("solve", "dock", "--project", frozen(EVERY_FIELD), *options)
    clean = {"drawings": [{"valid": True, "cut": False}] * 4, "void": None, "missions": 7, "traps": 0, "skull": False}
    assert_holds(solution, DOCK | {"verdict": clean | verdict})
    assert sorted(each["kind"] for each in solution["verdict"]["drawings"]) == ["dot", "line", "line", "loop"]


@pytest.mark.parametrize("options", [(), ("--safe",), ("--effort", 2)])
def test_solve_on_a_stage(printed, frozen, options):
    (solution,) = printed("solve", "beach", "--project", frozen(EVERY_FIELD), *options)
    assert_holds(solution, BEACH | {"verdict": {"off_board": False, "deadly": False, "total": 5}})


@pytest.mark.parametrize("expected", [DOCK, BEACH], ids=lambda each: each["id"])
def test_solve_gives_the_verdict_of_the_mistake_that_it_writes(arkadia, printed, frozen, tmp_path, expected):
    level, play = frozen("bundle-1") / f"levels/{expected['id']}.json", tmp_path / "play.json"
    (solution,) = printed("solve", level, "--mistake", "--out", play)
    assert_holds(solution, expected | {"verdict": json.loads(arkadia("score", level, play, "--json")[1])})
    assert solution["verdict"]["total"] < expected["best"]


def test_solve_and_balance_list_what_is_unreached(printed, frozen):
    root = frozen("warnings-1")
    (solution,) = printed("solve", "walls", "--project", root)
    ((balance,),) = printed("balance", "walls", "--project", root, "--plays", 3)
    for found in (solution, balance):
        assert_holds(found, {"id": "walls", "best": 2, "safe": 2, "unreached": UNREACHED})


def test_cover_before_and_after_writing(printed, frozen):
    root = frozen(EVERY_FIELD)
    ((before,),) = printed("cover", "beach", "--project", root, status=1)
    ((after,),) = printed("cover", "beach", "--project", root, "--write")
    assert_holds(before, {"id": "beach", "complete": False, "skipped": None, "written": []})
    assert_holds(after, {"id": "beach", "complete": True, "gaps": [], "outdated": [], "removed": []})
    assert before["gaps"] and after["written"]


def test_balance_of_recorded_plays(printed, frozen):
    root = frozen(EVERY_FIELD)
    (balances,) = printed("balance", "--project", root, "--plays", 3, "--replays", root / "levels")
    assert_holds(balances, RECORDED)
    assert [list(each["players"]) for each in balances] == [["recorded"]] * 3


def test_balance_with_an_unreadable_play_still_prints_the_rest(printed, frozen):
    root = frozen(EVERY_FIELD)
    (root / "levels/stages/beach.replays/torn.json").write_text("{", encoding="utf-8")
    (balances,) = printed("balance", "beach", "--project", root, "--plays", 3, "--replays", root / "levels", status=2)
    assert_holds(balances, RECORDED[2:])


@pytest.mark.parametrize("options", [(), ("--seed", 7, "--penalty", "cramp", "--penalty", "vortex")])
def test_balance_of_simulated_players(printed, frozen, options):
    (balances,) = printed("balance", "--project", frozen(EVERY_FIELD), "--plays", 30, *options)
    assert_holds(balances, [{name: each[name] for name in DOCK} for each in RECORDED])
    for balance, recorded in zip(balances, RECORDED, strict=True):
        groups = [balance["players"][skill] for skill in SKILLS]
        assert balance["difficulty"] == pytest.approx(1 - sum(group["share"] for group in groups) / 3, abs=2e-4)
        for group in groups:
            assert group["plays"] == sum(group["totals"].values()) == 10
            points = sum(max(int(total), 0) * count for total, count in group["totals"].items())
            assert (group["mean"], group["share"]) == pytest.approx((points / 10, points / 10 / balance["best"]), 1e-2)
            for name in ("missions", "items", "mishaps"):
                assert group[name].keys() >= recorded["players"]["recorded"][name].keys()


def test_balance_says_which_level_is_out_of_order(printed, frozen):
    root = frozen(EVERY_FIELD)
    (root / "levels/harbour/dock.replays/skull.json").unlink()
    ((hoard, dock, beach),) = printed("balance", "--project", root, "--plays", 3, "--replays", root / "levels")
    assert (hoard["difficulty"], dock["difficulty"]) == (0.3333, 0.1429)
    assert ("Harbour" in hoard["out_of_order"], "Yard" in dock["out_of_order"]) == (True, True)
    assert beach["out_of_order"] is None


@pytest.fixture
def picture(tmp_path):
    """The picture shows a frame on the left and a block on the right, over a clear ground."""
    image = Image.new("RGBA", (300, 100))
    ImageDraw.Draw(image).rectangle((20, 20, 79, 79), outline="red", width=15)
    ImageDraw.Draw(image).rectangle((220, 30, 259, 69), fill="blue")
    image.save(tmp_path / "figures.png")
    return tmp_path / "figures.png"


def bounds_of(line):
    return [[[round(side) for side in shapely.Polygon(ring).bounds] for ring in part] for part in line["shape"]]


@pytest.mark.parametrize("options", [(), ("--detail", 1), ("--include", "240,50", "--exclude", "12,12")])
def test_trace_prints_a_line_for_each_box_in_order(printed, picture, options):
    block, frame = printed("trace", picture, "--box", "210,20,270,80", "--box", "10,10,90,90", *options)
    assert bounds_of(block) == [[[220, 30, 260, 70]]]
    assert bounds_of(frame) == [[[20, 20, 80, 80], [35, 35, 65, 65]]]
    assert all(ring[0] != ring[-1] for ring in frame["shape"][0])


def test_trace_gives_an_empty_shape_for_an_empty_box(printed, frozen):
    sketch = frozen(EVERY_FIELD) / "assets/boards/sketch.svg"
    nothing, crab = printed("trace", sketch, "--box", "60,10,100,50", "--box", "10,20,50,60", status=1)
    assert (nothing["shape"], bounds_of(crab)) == ([], [[[20, 30, 40, 50]]])


@pytest.mark.parametrize(
    ("options", "status"), [((), 0), (("--locale", "pl"), 0), (("--require", "pl"), 1), (("--require", "de"), 1)]
)
def test_text_status_of_an_unfinished_language(printed, frozen, options, status):
    ((polish,),) = printed("text status", "--project", frozen(EVERY_FIELD), *options, status=status)
    counts = {"translated": 4, "stale": 3, "needs_work": 1}
    assert_holds(polish, {"locale": "pl", "name": "Polish", **counts, "complete": False, "problems": []})
    # The total grows whenever the player gains a string.
    assert polish["total"] == polish["missing"] + 8 == len(polish["unfinished"]) + 4 >= 126
    assert polish["percent"] == 400 // polish["total"]
    unfinished = {
        "world.yard.name": {"state": "missing"},
        "level.hoard.title": {"state": "needs_work"},
        "level.quay.brief": {"state": "stale", "difference": "Sail [-away-]{+home+}."},
    }
    assert_holds({each["key"]: each for each in polish["unfinished"]}, unfinished)


def test_text_status_of_a_finished_language(printed, frozen):
    ((pseudo,),) = printed("text status", "--project", frozen(EVERY_FIELD), "--locale", "pseudo")
    nothing_left = {"missing": 0, "stale": 0, "needs_work": 0, "percent": 100, "complete": True, "unfinished": []}
    problems = [{"key": "level.quay.hint", "code": "missing-characters"}]
    assert_holds(pseudo, {"locale": "qps-ploc", "translated": pseudo["total"], **nothing_left, "problems": problems})


def test_text_status_without_translations(printed, frozen):
    assert printed("text status", "--project", frozen("warnings-1")) == [[]]


@pytest.mark.parametrize(
    "command",
    [
        ("check", "--project", "nowhere"),
        ("text", "status", "--project", "nowhere"),
        ("solve", "nothing"),
        ("balance", "nothing"),
        ("trace", "nothing.png", "--box", "0,0,10,10"),
    ],
    ids=lambda command: command[0],
)
def test_an_unusable_input_prints_no_json(arkadia, frozen, monkeypatch, command):
    monkeypatch.chdir(frozen("warnings-1"))
    status, output, errors = arkadia(*command, "--json")
    assert (status, output) == (2, "")
    assert "nothing" in errors or "nowhere" in errors
