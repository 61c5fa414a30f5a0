"""Small levels and files for tests."""

import json
import math
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from arkadia.edits.campaign import with_board
from arkadia.storage.bundle.playable_file import playable_from

REPOSITORY = Path(__file__).resolve().parents[1]
CASES = REPOSITORY / "export" / "conformance" / "cases"
SMALL_CAMPAIGN = REPOSITORY / "tests" / "projects" / "format-1"
"""Three levels and a stage, which never change. Tests use it, so that the bundled campaign is free to."""
SAMPLES = REPOSITORY.parent / "shared" / "samples"

needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="../shared/samples is absent")


def copy_small_campaign(root):
    return shutil.copytree(SMALL_CAMPAIGN, root, dirs_exist_ok=True)


def copy_with_two_traps(root):
    """The small campaign, where 2-6 has a trap of 3 points and one of 2."""
    first, second = "family: lookout, effect: trap, points: 3}", "id: adventure-3, family: bat, effect: trap, points: 2"
    replace_in(
        copy_small_campaign(root) / "levels/ice/2-6.yaml",
        "family: bat, effect: trap, points: 1",
        f"{first}\n  - {{{second}",
    )
    return root


def retitled(project, title, board="1-1"):
    return with_board(project, replace(project.boards[board], title=title))


def box(x, y, width=60, height=None):
    """The exported shape of a box with this centre."""
    dx, dy = width / 2, (height or width) / 2
    return [[[[x - dx, y - dy], [x + dx, y - dy], [x + dx, y + dy], [x - dx, y + dy]]]]


def item(name, shape, role="item", **fields):
    family = {"family": name.rsplit("-", 1)[0]} if role == "item" else {}
    return {"id": name, "role": role, **family, "shape": shape, **fields}


def level_data(items, missions, adventures=(), **fields):
    return {
        "format": "arkadia.level",
        "version": 1,
        "id": "test",
        "board": {"width": 1000, "height": 1000},
        "pen": 8,
        "seconds": 30,
        "memory": False,
        "items": list(items),
        "missions": list(missions),
        "adventures": list(adventures),
        **fields,
    }


def level(*arguments, **fields):
    return playable_from(level_data(*arguments, **fields))


def case_level(name):
    return playable_from(json.loads((CASES / f"{name}.json").read_text())["level"])


def circle(x, y, radius, turns=1.0, steps=40):
    angles = (2 * math.pi * turns * step / steps for step in range(steps + 1))
    return [[x + radius * math.cos(angle), y + radius * math.sin(angle)] for angle in angles]


def write_json(path, data):
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def replay_data(strokes, level="test", **fields):
    return {"format": "arkadia.replay", "version": 1, "level": level, "strokes": strokes, **fields}


def svg(body, width=100, height=100):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'


def replace_in(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def tree_of(folder):
    """Every file under a folder, with its content."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
