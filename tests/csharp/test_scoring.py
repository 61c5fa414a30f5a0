"""The C# scorer beside Python's, on what the kit and its random screens lack, and its tables beside the model's."""

import json
import re
from itertools import pairwise

import pytest

from arkadia.api import Scorer
from arkadia.model.board import Scoring
from arkadia.model.missions import MissionType
from arkadia.model.roles import LEVEL_ROLES, Effect
from arkadia.model.verdict import ReasonCode
from tests.builders import REPOSITORY
from tests.conformance.agreement import compare_csharp, difference
from tests.conformance.random_screens import Table
from tests.csharp.large_screens import LARGE_SCREENS
from tests.csharp.programs import PACKAGE

VERDICT = json.loads((REPOSITORY / "schema" / "verdict.v1.schema.json").read_bytes())
SUM_SOURCES = VERDICT["properties"]["sum"]["items"]["properties"]["source"]["enum"]


class CrowdedTable(Table):
    """Two of each symbol, shapes that overlap or cross themselves, equal missions, and seconds that round badly."""

    def __init__(self, seed):
        super().__init__(seed)
        items = self.level["items"]
        items += [each | {"id": f"{each['id']}+", "shape": self.shape(8)} for each in items if each["role"] != "item"]
        self.level["seconds"] = 1.001
        for mission in self.level["missions"]:
            mission["points"] = self.rng.choice([0, 2, 2])

    def shape(self, size):
        x, y = self.spot()
        tangle = [[[[x + self.steps(-25, 25), y + self.steps(-25, 25)] for _ in range(7)]]]
        return self.rng.choice([tangle, super().shape(2 * size), super().shape(size) + super().shape(size)])

    def strokes(self):
        return [[[x, y, *map(round, time)] for x, y, *time in stroke] for stroke in super().strokes()]


def screens_of(level, replays):
    scorer = Scorer(level)
    return [(level, replay, scorer.score(replay, reasons=True)) for replay in replays]


def test_crowded_boards_get_pythons_verdicts_and_reasons():
    tables = map(CrowdedTable, range(1, 7))
    screens = [each for table in tables for each in screens_of(table.level, [table.replay() for _ in range(40)])]
    assert compare_csharp(screens) == ([], 0)


def finely_divided(ring):
    """The same ring, with so many vertices that the engine sorts them into a tree."""
    steps = [n / 300 for n in range(300)]
    return [
        [x + (to_x - x) * at, y + (to_y - y) * at]
        for (x, y), (to_x, to_y) in pairwise([*ring, ring[0]])
        for at in steps
    ]


def test_fine_contours_get_pythons_verdicts_and_reasons():
    table = Table(12)
    replays = [table.replay() for _ in range(60)]
    for each in table.level["items"]:
        each["shape"] = [list(map(finely_divided, part)) for part in each["shape"]]
    assert compare_csharp(screens_of(table.level, replays)) == ([], 0)


def test_large_screens_get_pythons_verdicts_and_reasons():
    plays = (make(0.05) for make in LARGE_SCREENS.values())
    differences, _ = compare_csharp([each for level, replay in plays for each in screens_of(level, [replay])])
    assert differences == []


@pytest.mark.parametrize(
    "change", [{"code": "pressed"}, {"at": [1, 2.02]}, {"items": ["b"]}, {"items": []}, {"more": 1}]
)
def test_the_comparison_overlooks_only_wording(change):
    reason = {"code": "cut", "text": "Cut.", "at": [1, 2], "items": ["a"]}
    assert difference([reason], [reason | {"text": "Severed.", "at": [1, 2.004]}]) is None
    assert "in C#" in difference([reason], [reason | change])


@pytest.mark.parametrize(
    ("enum", "model"),
    [
        ("Role", LEVEL_ROLES),
        ("MissionType", MissionType),
        ("AdventureEffect", Effect),
        ("StageScoring", Scoring),
        ("ReasonCode", ReasonCode),
        ("SumSource", SUM_SOURCES),
    ],
)
def test_nothing_in_the_models_tables_is_forgotten(enum, model):
    """C# 7 does not check that a switch is complete, so this does."""
    sources = {path.stem: path.read_text(encoding="utf-8") for path in (PACKAGE / "Runtime").rglob("*.cs")}
    members = re.findall(r"^ +(\w+),$", sources[enum], re.MULTILINE)
    words = [re.sub(r"\B(?=[A-Z])", "-", member).lower() for member in members]
    assert set(words) == set(map(str, model)), f"{enum}.cs must have the model's members"
    spelled = re.search(rf"i => \({enum}\)i,(.*?)\);", sources["Spelling"], re.DOTALL)[1]
    assert re.findall(r'"(.*?)"', spelled) == words, f"Spelling.cs must list {enum} in its order"
    for name, source in sources.items():
        for _, body in re.findall(r"^( +)switch \(.*?\n(.*?)^\1\}", source, re.MULTILINE | re.DOTALL):
            if cases := re.findall(rf"case {enum}\.(\w+):", body):
                assert set(cases) == set(members), f"a switch in {name}.cs needs a case for every {enum}"
