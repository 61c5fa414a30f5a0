"""score.mjs beside `arkadia score --json`: the same output, messages and exit status."""

import codecs
import json

import pytest

from tests.builders import box, item, level_data, replay_data, write_json
from tests.conformance.designed.stages import stage
from tests.conformance.running import JAVASCRIPT
from tests.conformance.sheet import move
from tests.runtime.node import in_node, run

HERO, MOVE, SKULL = item("hero", box(100, 100)), move("hero", 1, 2), {"family": "a", "effect": "skull"}
LEVEL = level_data([HERO], [MOVE])
REPLAY = replay_data([[[100, 100], [300, 100, 50]]], note="żółw \U0001f422")
TEXT = json.dumps(REPLAY, indent=1, ensure_ascii=False)
TOKEN = {"format": "arkadia.replay", "version": 1, "level": "test", "token": [150, 150]}

READABLE = {
    "plain": TEXT.encode(),
    "byte order mark and CRLF": codecs.BOM_UTF8 + TEXT.replace("\n", "\r\n").encode(),
    "UTF-16 LE": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "escapes": json.dumps(REPLAY | {"note": '"\\\n\u00e9'}).encode(),
    "wrong expect": REPLAY | {"expect": {"total": 99}},
    "whole numbers with a point": REPLAY | {"version": 1.0, "shields": 2.0},
    "a field called __proto__": REPLAY | {"__proto__": {"shields": "many"}, "constructor": 1},
    "another level": REPLAY | {"level": "\U0001f422" * 200},
}
BROKEN = {
    "empty": b" \n",
    "cut short": TEXT[:70].encode(),
    "cut in a string": TEXT[:20].encode(),
    "no quotes": b"{format: 1}",
    "no colon": b'{"format" 1}',
    "no comma": b'{"a": [1\n 2]}',
    "two values": b"{} {}",
    "trailing comma": b'{"strokes": [[],\n]}',
    "comment": b'{\n// mine\n"a": 1}',
    "conflict": b'{\n<<<<<<< HEAD\n"a": 1}',
    "bad escape": b'{"note": "C:\\maps"}',
    "tab in text": b'{"note": "a\tb"}',
    "NaN": b'{"note": "NaN", "a": [NaN]}',
    "infinity": b'{"a": [-Infinity]}',
    "repeated field": b'{"a": {"b": 1, "b": 2}}',
    "deep": b"[" * 100_000,
    "Latin-2": b'{\n"note": "\xbf\xf3\xb3w"}',
    "UTF-16 with no mark": TEXT[:20].encode("utf-16-le"),
    "overflow": TEXT.replace("300", "1e999").encode(),
    "a list": [],
    "a level": LEVEL,
    "newer": REPLAY | {"version": 2, "strokes": "unheard of"},
    "version as text": REPLAY | {"version": "1"},
    "no strokes": {name: value for name, value in REPLAY.items() if name != "strokes"},
    "strokes and token": REPLAY | TOKEN,
    "token on a level": TOKEN,
    "short point": replay_data([[[1, 2]], [[1]]]),
    "long point": replay_data([[[1, 2, 3, 4]]]),
    "text for a number": replay_data([[[1, "2"]]]),
    "null for a number": replay_data([[[1, None]]]),
    "far away": replay_data([[[1, 2 * 10**15]]]),
    "half a Shield": REPLAY | {"shields": 0.5},
    "negative Shields": REPLAY | {"shields": -1},
    "no level": REPLAY | {"level": ""},
    "long level": REPLAY | {"level": "x" * 201},
    "bad expect": REPLAY | {"expect": {"void": "yes"}},
    "too many strokes": replay_data([[]] * 1001),
    "too many samples": replay_data([[[1000 * (n % 2), 0] for n in range(500)]]),
}
BROKEN_LEVELS = [
    REPLAY,
    LEVEL | {"version": 3},
    LEVEL | {"pen": 0},
    LEVEL | {"seconds": 0},
    LEVEL | {"board": {"width": 10}},
    LEVEL | {"items": [HERO, HERO]},
    LEVEL | {"items": [HERO | {"role": "constructor"}]},
    LEVEL | {"items": [HERO | {"role": "zone"}]},
    LEVEL | {"items": [HERO | {"shape": [[[[0, 0], [1, 1]]]]}]},
    LEVEL | {"missions": [MOVE | {"type": "link"}]},
    LEVEL | {"missions": [MOVE | {"times": 7}] * 2},
    LEVEL | {"missions": [MOVE | {"id": "m"}] * 2},
    LEVEL | {"missions": [MOVE | {"box": [0, 0, 0, 5]}]},
    LEVEL | {"adventures": [SKULL, SKULL]},
    LEVEL | {"adventures": [SKULL | {"points": 1}]},
    stage("sum").level | {"areas": [{"id": "a", "shape": box(9, 9)}]},
    stage("sum").level | {"areas": stage("sum").level["areas"] * 2},
]


@pytest.fixture
def both(arkadia):
    def agreed(*files):
        ours, theirs = run(*JAVASCRIPT, *files), arkadia("score", "--json", *files)
        assert ours[2].splitlines() == theirs[2].splitlines()
        assert ours == theirs
        return ours

    return agreed


def write_all(folder, contents):
    files = [folder / f"{name}.json" for name in contents]
    for file, content in zip(files, contents.values(), strict=True):
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return files


def test_files_as_people_save_them(both, tmp_path):
    status, output, errors = both(*write_all(tmp_path, {"level": LEVEL} | READABLE))
    assert (status, [json.loads(line)["total"] for line in output.splitlines()]) == (0, [2] * len(READABLE))
    assert errors.startswith("warning: ")


def test_each_broken_replay_is_named_and_the_rest_are_scored(both, tmp_path):
    level, *broken, good = write_all(tmp_path, {"level": LEVEL} | BROKEN | {"good": REPLAY})
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(64 * 2**20 + 1)
    broken += [tmp_path / "huge.json", tmp_path / "missing.json", tmp_path]
    status, output, errors = both(level, *broken, good)
    assert (status, json.loads(output)["total"]) == (2, 2)
    assert [line.split(": ")[1] for line in errors.splitlines()] == list(map(str, broken))


def test_a_stage(both, tmp_path):
    files = write_all(tmp_path, {"stage": stage("sum").level | {"id": "test"}, "token": TOKEN, "strokes": REPLAY})
    assert both(*files)[:2] == (2, '{"off_board": false, "deadly": false, "total": 2}\n')


def test_a_broken_level_stops_everything(both, tmp_path):
    assert both(*write_all(tmp_path, {"level": LEVEL | {"version": 2}, "replay": REPLAY}))[:2] == (2, "")


def test_broken_levels_get_the_same_messages(arkadia, tmp_path):
    replay, level = write_json(tmp_path / "replay.json", REPLAY), tmp_path / "level.json"
    theirs = [arkadia("score", write_json(level, each), replay)[2] for each in BROKEN_LEVELS]
    body = "return Promise.all(given.levels.map((level) => refusal(() => score(level, given.replay))));"
    ours = in_node(body, levels=BROKEN_LEVELS, replay=REPLAY)
    assert [f"arkadia: {level}{message.removeprefix('level')}\n" for message in ours] == theirs


@pytest.mark.parametrize(
    ("words", "status", "start"),
    [
        (["level.json"], 2, "arkadia: a level and at least one replay are needed\nusage:"),
        (["--fast", "level.json", "-a.json"], 2, "arkadia: --fast is not an option\nusage:"),
        (["--help"], 0, "usage:"),
        (["--json", "level.json", "--", "-a.json"], 0, '{"drawings": '),
    ],
)
def test_the_call(tmp_path, words, status, start):
    write_all(tmp_path, {"level": LEVEL, "-a": REPLAY})
    found, output, errors = run(*JAVASCRIPT, *words, cwd=tmp_path)
    assert found == status
    assert (errors if status else output).startswith(start)
