"""Whatever a project stores is compared, and can be taken back."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from typing import get_args, get_type_hints

import pytest

from arkadia.edits.comparing import changes, taken_back
from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Board, ImportedLayer, Level, Stage
from arkadia.model.project import Project
from arkadia.model.properties import Owner, Properties, Property, PropertyType
from arkadia.storage.project.versions import read_version
from tests.builders import REPOSITORY

NO_CHANGE = {
    "Project": {"root", "unreadable", "team_notes", "unreadable_notes"},
    "Board": {"identity"},
    "Translation": {"comment", "note", "reasons", "changed_to", "_marked_wording"},
}
# These are the names of files, and so the keys of the project's mappings. The board's id has a test of its own.
KEYS = {("Sprite", "id"), ("Catalog", "locale"), ("Level", "id"), ("Stage", "id")}
GIVEN = {"not_drawn": ("A filter.",), "base": "ink-saver"}
PROJECT = read_version(REPOSITORY / "tests/projects/format-1-every-field").project


def stored_fields(kind):
    skipped = {name for base in kind.__mro__ for name in NO_CHANGE.get(base.__name__, ())}
    return [each.name for each in fields(kind) if each.name not in skipped and (kind.__name__, each.name) not in KEYS]


def declared(hint):
    """Every field that a type can hold, at any depth."""
    for kind in (Level, Stage) if hint is Board else [hint] if is_dataclass(hint) and hint is not Contour else ():
        for name in stored_fields(kind):
            yield kind.__name__, name
            yield from declared(get_type_hints(kind)[name])
    for argument in get_args(hint):
        yield from declared(argument)


def another(value):
    if isinstance(value, Enum):
        return next(each for each in type(value) if each is not value)
    if isinstance(value, bool):
        return not value
    if isinstance(value, frozenset):
        return value | {"x"}
    if isinstance(value, Affine):
        return value.then(Affine.shift(5, 0))
    if isinstance(value, Contour):
        return value.moved(5, 0)
    if value is None or isinstance(value, Rect):
        return Rect(0.1, 0.2, 0.3, 0.4)
    if isinstance(value, str | int | float):
        return value + ("x" if isinstance(value, str) else 7)
    if isinstance(value, Properties):
        return value.with_value("x", "1")
    if isinstance(value, Mapping):
        return dict(list(value.items())[:-1])
    if isinstance(value, tuple):
        return (*value[:-1], another(value[-1])) if value and not is_dataclass(value[-1]) else value[:-1]
    name = stored_fields(type(value))[-1]
    return replace(value, **{name: another(getattr(value, name))})


def mutations(value, rebuild):
    """For each field of each dataclass in the value: its name, and a way to make the project with another value."""
    if isinstance(value, Mapping):
        for key, each in value.items():
            yield from mutations(each, lambda new, key=key: rebuild({**value, key: new}))
    elif type(value) is tuple:
        for n, each in enumerate(value):
            yield from mutations(each, lambda new, n=n: rebuild((*value[:n], new, *value[n + 1 :])))
    elif is_dataclass(value) and not isinstance(value, Contour):
        for name in stored_fields(type(value)):
            inner, setter = getattr(value, name), lambda new, name=name: rebuild(replace(value, **{name: new}))
            if name in GIVEN:
                yield (type(value).__name__, name), lambda setter=setter, name=name: setter(GIVEN[name])
            elif inner != ():
                yield (type(value).__name__, name), lambda setter=setter, inner=inner: setter(another(inner))
            yield from mutations(inner, setter)


def with_records(project):
    """Each kind of board gets the lists that the frozen project leaves empty."""
    accepted = next(board.accepted for board in project.boards.values() if board.accepted)
    records = {"imported": (ImportedLayer("layer"),), "accepted": accepted}
    declarations = (Property("a", PropertyType.NUMBER, (Owner.ITEMS,), min=0, max=1, choices=("b",)),)
    project = replace(project, campaign=replace(project.campaign, properties=declarations))
    return replace(project, boards={name: replace(board, **records) for name, board in project.boards.items()})


FULL = with_records(PROJECT)
MUTATIONS = dict(reversed(list(mutations(FULL, lambda project: project))))


def test_every_stored_field_is_tried():
    assert set(declared(Project)) == set(MUTATIONS)


@pytest.mark.parametrize("owner", sorted({owner for owner, _ in MUTATIONS}))
def test_another_value_in_any_field_is_a_change_that_can_be_taken_back(owner):
    for field in (each for each in MUTATIONS if each[0] == owner):
        project = MUTATIONS[field]()
        assert changes(FULL, project), field
        for _ in range(30):
            if found := changes(FULL, project):
                project = taken_back(project, next(each for each in found if each.undo))
            else:
                break
        assert found == [], field
