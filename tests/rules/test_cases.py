import json
import subprocess
import sys

import pytest

from arkadia import rules
from arkadia.storage.bundle.playable_file import playable_from
from arkadia.storage.bundle.replay_file import explained_verdict, replay_from
from arkadia.storage.schemas import validate
from tests.builders import CASES, SAMPLES, circle, item, level, needs_samples

FILES = {path.stem: json.loads(path.read_text()) for path in sorted(CASES.glob("*.json"))}
WORKED = [
    pytest.param(file["level"], case["replay"], id=f"{name}: {case['name']}")
    for name, file in FILES.items()
    for case in file["cases"]
]


@pytest.mark.parametrize(("exported", "replay"), WORKED)
def test_worked_case(exported, replay):
    validate(exported, exported["format"].removeprefix("arkadia."))
    validate(replay, "replay")
    verdict = explained_verdict(rules.score(playable_from(exported), replay_from(replay)))
    assert {field: verdict[field] for field in replay["expect"]} == replay["expect"]
    validate(verdict, "verdict")
    assert sum(line["points"] for line in verdict["sum"]) == verdict["total"]
    assert all(verdict.get("reasons", ())), "every stroke has a reason"


@needs_samples
def test_the_copied_cases_are_the_shared_ones():
    assert {path.stem: json.loads(path.read_text()) for path in (SAMPLES.parent / "cases").glob("*.json")} == FILES


@needs_samples
def test_149_of_150_hand_drawn_circles_are_valid_loops():
    ring = level(
        [item("dot", [[circle(500, 500, 3, steps=3)[:3]]])],
        [{"type": "ring", "target": "dot", "times": 1, "points": 1}],
    )
    drawn = [json.loads(line) for line in (SAMPLES / "strokes" / "quickdraw.jsonl").read_text().splitlines()]
    strokes = [
        [[410 + x * 180 / 255, 410 + y * 180 / 255] for x, y in each["points"]]
        for each in drawn
        if each["word"] == "circle"
    ]
    assert (sum(rules.score_level(ring, [stroke]).drawings[0].valid for stroke in strokes), len(strokes)) == (149, 150)


def test_the_engine_loads_no_qt():
    code = "import sys, arkadia.api, arkadia.rules; sys.exit(any(name.startswith('PySide6') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
