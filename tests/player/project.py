"""A small project with one of everything that the player shows."""

import json

import yaml

from arkadia.pipeline.project.new_project import create_project
from arkadia.pipeline.translation.languages import add_language
from arkadia.storage.bundle.bundle_file import sha256
from arkadia.storage.project.store import ProjectStore
from arkadia.text.changes import translate
from arkadia.text.sources import sources_of
from tests.builders import svg, write_json

WIDE = (1000, 600)
MARKUP = '<img src=x> & <b>"bold"</b>'
ARABIC_START = "\N{ARABIC LETTER ALEF}\N{ARABIC LETTER BEH}\N{ARABIC LETTER DAL}"
CHEESE_COLOUR = (255, 200, 0)

# Strokes for the level "walk".
STRAIGHT = [(100, 400), (900, 400)]
PAST_THE_APPLE = [(100, 400), (500, 200), (900, 400)]
PAST_THE_TOKENS = [(100, 400), (300, 780), (700, 780), (900, 400)]
PAST_THE_GOBLINS = [(100, 400), (200, 110), (800, 110), (900, 400)]


def _figure(name, x, y, width=80, height=80, **fields):
    left, top, right, bottom = x - width // 2, y - height // 2, x + width // 2, y + height // 2
    return {"id": name, **fields, "contour": f"M{left} {top} {right} {top} {right} {bottom} {left} {bottom}Z"}


def _item(family, x, y):
    return _figure(family, x, y, family=family)


def _mission(kind, points, families):
    return {"id": "mission", "type": kind, **families, "times": 1, "points": points}


def _adventure(family, effect, **points):
    return {"id": family, "family": family, "effect": effect, **points}


_ENDS = [_item("mouse", 100, 400), _item("cheese", 900, 400)]
_LINK = _mission("link", 3, {"from": "mouse", "to": "cheese"})
_LEVELS = {
    "walk": {
        "title": "A Walk",
        "brief": "Feed the mouse.",
        "hint": "Apples pay.",
        "items": [
            *(*_ENDS, _item("apple", 500, 200), _item("thorn", 500, 600)),
            *(_figure(role, x, 780, role=role) for role, x in (("reward", 400), ("penalty", 600))),
            *(_figure(f"goblin-{x}", x, 110, 40, 40, role="goblin") for x in (300, 700)),
        ],
        "missions": [_LINK],
        "adventures": [_adventure("apple", "gain", points=2), _adventure("thorn", "trap", points=1)],
    },
    "wide": {
        "title": MARKUP,
        "brief": MARKUP,
        "hint": MARKUP,
        "size": list(WIDE),
        "items": [_item("cheese", 800, 150), _item("thorn", 300, 300)],
        "missions": [_mission("mark", 4, {"target": "cheese"})],
        "adventures": [_adventure("thorn", "trap", points=5)],
    },
    "recall": {
        "title": "Recall",
        "memory": True,
        "seconds": 20,
        "items": [_item("cheese", 300, 300)],
        "missions": [_mission("ring", 5, {"target": "cheese"})],
    },
    "vault": {
        "title": "The Vault",
        "pen": 1,
        "items": [
            *(*_ENDS, _item("saw", 300, 700), _figure("laser", 700, 500, 30, 1000, role="zone", color="blue")),
            _figure("button", 300, 200, role="button", color="blue"),
            *(_figure("key", 450, 200, role="key"), _figure("cage", 580, 400, role="cage", points=4)),
        ],
        "missions": [_LINK],
        "adventures": [_adventure("saw", "skull")],
    },
}
_STAGES = {
    "wall": {
        "title": "The Wall",
        "scoring": "highest",
        "areas": [
            *(_figure("top", 500, 200, 400, 200, points=5), _figure("low", 500, 400, 400, 200, points=2)),
            _figure("plant", 850, 300, 200, 200, deadly=True),
        ],
    },
    "beach": {
        "title": "The Beach",
        "scoring": "sum",
        "areas": [_figure("left", 400, 300, 200, 300, points=1), _figure("right", 600, 300, 200, 300, points=3)],
    },
}
_WORLDS = [
    {"id": "meadow", "name": "Meadow", "levels": ["walk", "wide", "recall"], "boss": "recall"},
    {"id": "cave", "name": MARKUP, "levels": ["vault"]},
]


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _art(board):
    width, height = board.get("size", (1000, 1000))
    figures = "".join(
        f'<path d="{each["contour"]}" fill="rgb{CHEESE_COLOUR if each["id"] == "cheese" else (90, 90, 110)}"/>'
        for each in board.get("items") or board["areas"]
    )
    return svg(f'<rect width="{width}" height="{height}" fill="#9cd"/>{figures}', width, height)


def make_project(root):
    create_project(root, empty=True)
    campaign = {"format": 1, "title": "Mice", "language": "en", "worlds": _WORLDS, "stages": list(_STAGES)}
    _write(root / "levels/campaign.yaml", yaml.safe_dump(campaign))
    folders = {level: world["id"] for world in _WORLDS for level in world["levels"]}
    for name, board in (_LEVELS | _STAGES).items():
        stage = {"kind": "stage", "start": [500, 900], "token_radius": 40} if name in _STAGES else {}
        data = {"format": 1, "id": name, "art": f"boards/{name}.svg", **stage, **board}
        _write(root / "levels" / folders.get(name, "stages") / f"{name}.yaml", yaml.safe_dump(data))
        _write(root / "assets/boards" / f"{name}.svg", _art(board))
    store = ProjectStore(root)
    project = add_language(add_language(store.saved, "pl"), "ar")
    for locale, key, text in (("pl", "level.walk.title", "Spacer"), ("ar", "player.start", ARABIC_START)):
        project = translate(project, locale, sources_of(project)[key], (text,))
    store.save(project)
    return root


def export_again(bundle, name, change, **world):
    """As a new export would after a change to a level's file, and to the first world."""
    manifest = json.loads((bundle / "manifest.json").read_text())
    board = manifest["boards"][name]
    level = json.loads((file := bundle / board["file"]).read_text())
    change(level)
    write_json(file, level)
    digest = manifest["files"][board["file"]] = sha256(file.read_bytes())
    board["fingerprint"] = digest[:12]
    manifest["worlds"][0] |= world
    write_json(bundle / "manifest.json", manifest)
