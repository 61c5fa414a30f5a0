"""The three engines' commands, given the same spoiled files."""

import json
import random
import re
import subprocess
from collections import Counter

from tests.builders import box, item, level_data, replay_data
from tests.conformance.running import RUNTIME
from tests.csharp.programs import PACKAGE, csharp_engine, program
from tests.fuzzing import mutations

RECT = [1, 2, 30, 40]
SHOWN = {"layout": {"title": RECT, "clock": RECT}, "text": {"title": "a", "hint": "b"}, "properties": {"a": 1}}
SHOWN |= {"scenery": [{"id": "tree", "properties": {"a": True}}]}
LEVEL = level_data(
    [
        item("ship", box(200, 200), properties={"a": "b"}),
        item("coin", box(400, 200)),
        item("cage", box(600, 200), "cage", points=3, badge=RECT, color="red"),
        item("zone", box(800, 200), "zone", color="red"),
    ],
    [
        {"id": "a", "type": "link", "from": "ship", "to": "coin", "times": 9, "points": 2, "box": RECT, "text": "a"},
        {"id": "b", "type": "mark", "target": "coin", "times": 2, "points": 1},
    ],
    [
        {"id": "a", "family": "coin", "effect": "trap", "points": 1, "box": RECT, "text": "a"},
        {"id": "b", "family": "bat", "effect": "skull"},
    ],
    **SHOWN,
)
AREAS = [
    {"id": "top", "points": 5, "badge": RECT, "shape": box(100, 100), "properties": {}},
    {"id": "pit", "deadly": True, "shape": box(500, 500)},
]
STAGE = {"format": "arkadia.stage", "version": 1, "id": "test", "board": {"width": 1000, "height": 1000}}
STAGE |= {"scoring": "sum", "start": [500, 900], "token_radius": 40, "areas": AREAS, **SHOWN}
EXPECT = {"drawings": [{"kind": "line", "valid": True, "cut": False}], "void": None, "traps": 0, "total": -2}
STROKES = replay_data([[[200, 200, 0], [400.5, 200]]], shields=1, note="a", recorded_on="b", pinned=1, expect=EXPECT)
TOKEN = {"format": "arkadia.replay", "version": 1, "level": "test", "token": [100, 100], "expect": {"deadly": False}}

# A module is run again if its address differs.
IN_ONE_NODE = f"""
const files = process.argv.slice(1);
for (let i = 0; i < files.length; i += 2) {{
  process.argv = ["node", "score.mjs", files[i], files[i + 1]];
  process.exitCode = 0;
  await import({json.dumps((RUNTIME / "score.mjs").as_uri())} + "?" + i);
  console.log("status", process.exitCode);
}}
process.exitCode = 0;"""


MISSION, ADVENTURE = LEVEL["missions"][0], LEVEL["adventures"][0]
# Chance seldom breaks these rules, most of which no schema states.
BREACHES = [
    (LEVEL | {"items": LEVEL["items"] * 2}, STROKES),
    (LEVEL | {"missions": [MISSION | {"times": 1}] * 2}, STROKES),
    (LEVEL | {"missions": [MISSION, MISSION | {"id": "b", "times": 4}]}, STROKES),
    (LEVEL | {"missions": [MISSION | {"box": [1, 2, 0, 4]}]}, STROKES),
    (LEVEL | {"adventures": [ADVENTURE | {"box": [1, 2, 3, -4]}]}, STROKES),
    (LEVEL | {"adventures": [ADVENTURE, ADVENTURE | {"id": "b"}]}, STROKES),
    (LEVEL | {"adventures": [ADVENTURE, ADVENTURE | {"family": "bat"}]}, STROKES),
    (LEVEL | {"adventures": [ADVENTURE | {"effect": "skull"}]}, STROKES),
    (LEVEL | {"items": [item("ship", [box(200, 200)[0] + box(220, 200, 30)[0]])]}, STROKES),
    (STAGE | {"areas": AREAS * 2}, TOKEN),
    (STAGE, STROKES),
    (LEVEL, TOKEN),
    (STAGE, STROKES | TOKEN),
]


def encoded(pair):
    return [json.dumps(data).encode() for data in pair]


def spoiled(seed):
    chance = random.Random(seed)
    pair = encoded(chance.choice([(LEVEL, STROKES), (LEVEL, STROKES), (STAGE, TOKEN)]))
    which = chance.choice((0, 0, 1))
    pair[which] = chance.choice(mutations.JSON)(pair[which], chance)
    return pair


def written(folder, pairs):
    for number, pair in enumerate(pairs):
        names = [f"{number}-level.json", f"{number}-replay.json"]
        for name, content in zip(names, pair, strict=True):
            (folder / name).write_bytes(content)
        yield names


def outcome(status, printed):
    """The status with the verdict, or with the file that is refused."""
    if status == 0:
        return status, [json.loads(line) for line in printed.split("\n") if line.startswith('{"')]
    return status, re.findall(r"^arkadia: (\d+-\w+\.json): \S", printed, re.MULTILINE)


def outcomes(command, pairs):
    files = [name for pair in pairs for name in pair]
    printed = subprocess.check_output([*command, *files], stderr=subprocess.STDOUT).decode()
    return [outcome(int(status), text) for text, status in re.findall(r"(.*?)^status (\d+)$", printed, re.M | re.S)]


def test_the_engines_accept_and_refuse_the_same_files(arkadia, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pairs = list(written(tmp_path, [*map(spoiled, range(400)), *map(encoded, BREACHES)]))
    csharp = outcomes([*program(PACKAGE / "Tests~" / "Batch"), csharp_engine()[-1]], pairs)
    javascript = outcomes(["node", "--input-type=module", "-e", IN_ONE_NODE], pairs)
    results = (arkadia("score", "--json", *pair) for pair in pairs)
    python = [outcome(status, output + errors) for status, output, errors in results]
    rows = zip(pairs, csharp, javascript, python, strict=True)
    assert [row for row in rows if not row[1] == row[2] == row[3]] == []
    assert {status for status, _ in csharp[-len(BREACHES) :]} == {2}
    statuses = Counter(status for status, found in csharp if len(found) == 1)
    assert statuses[0] + statuses[2] == len(pairs)
    assert min(statuses[0], statuses[2]) > len(pairs) / 5
