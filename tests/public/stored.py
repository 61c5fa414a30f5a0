"""What a project holds once it is read, as plain data that can be compared with the files in expected/."""

import hashlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from arkadia.storage.bundle.match_file import LOG_FOLDER
from arkadia.storage.bundle.replay_file import read_replay, replays_in
from tests.matches import read_match

_LONGEST = 300


def plain(value):
    if is_dataclass(value):
        named = {each.name: plain(getattr(value, each.name)) for each in fields(value) if each.compare}
        return {"is": type(value).__name__} | named
    if isinstance(value, Mapping):
        # As pairs, so that an entry too many is a difference.
        return [[key, plain(each)] for key, each in value.items()]
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value


def things_in(project):
    """A small value by each name."""
    yield "campaign", plain(project.campaign)
    for name, board in project.boards.items():
        yield f"board {name}", plain(board) | {"items": [item.id for item in board.items]}
        yield from ((f"board {name} {item.id}", plain(item)) for item in board.items)
    yield from ((f"sprite {name}", plain(sprite)) for name, sprite in project.sprites.items())
    for locale, catalog in project.catalogs.items():
        yield f"language {locale}", plain(catalog) | {"entries": len(catalog.entries)}
        yield from ((f"language {locale} {key}", plain(entry)) for key, entry in catalog.entries.items())


def plays_in(root):
    for folder in sorted(root.glob("levels/*/*.replays")):
        for path in replays_in(folder):
            replay = plain(read_replay(path))
            strokes = repr([[list(map(float, point)) for point in stroke] for stroke in replay["strokes"]])
            short = strokes if len(strokes) <= _LONGEST else hashlib.sha256(strokes.encode()).hexdigest()
            yield f"replay {folder.stem} {path.stem}", replay | {"strokes": short}
    yield from ((f"match {path.stem}", plain(read_match(path))) for path in (root / LOG_FOLDER).glob("*.json"))


def as_far_as(expected, found):
    """`found` without the fields that `expected` lacks: a later version may add some."""
    if isinstance(expected, dict) and isinstance(found, dict):
        return {name: as_far_as(expected[name], found[name]) for name in expected if name in found}
    if isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        return [as_far_as(*pair) for pair in zip(expected, found, strict=True)]
    return found
