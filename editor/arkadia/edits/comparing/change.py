"""One difference between two versions of a project."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from arkadia.errors import InputError
from arkadia.model.board import Ref
from arkadia.model.project import Project


class Subject(StrEnum):
    LEVEL = "level"
    ITEM = "item"
    SCENERY = "scenery"
    MISSION = "mission"
    ADVENTURE = "adventure"
    VALUE = "value"
    BOX = "box"
    ORDER = "order"
    TEXT = "text"
    TRANSLATION = "translation"
    ARTWORK = "artwork"
    SPRITE = "sprite"
    FAMILY = "family"
    THEME = "theme"
    WORLD = "world"
    REPLAY = "replay"
    FILE = "file"


class Action(StrEnum):
    ADDED = "added"
    REMOVED = "removed"
    RENAMED = "renamed"
    MOVED = "moved"
    RESHAPED = "reshaped"
    CHANGED = "changed"
    UNREADABLE = "unreadable"
    """A file can't be read on one side, so nobody knows what has changed in it."""


@dataclass(frozen=True)
class Change:
    subject: Subject
    action: Action
    sentence: str
    level: str | None = None
    """The board's id in the new version; for a removed board, in the old."""
    id: str | None = None
    """The id of the item, mission or adventure."""
    refs: tuple[Ref, ...] = ()
    """Where it is on the board. `Compiled.bounds` gives each one's place in a version that has it."""
    former_id: str | None = None
    """The id that a renamed thing had."""
    shared: str = ""
    """What was changed, if that is no part of one board: a sprite's id, a file, a string's key, an element...

    Such a change is listed once for each level that it reaches, and taking back one takes back all.
    """
    undo: Callable[[Project], Project] | None = field(default=None, compare=False, repr=False)

    @property
    def old_refs(self) -> tuple[Ref, ...]:
        """Where it is on the old board."""
        return tuple(Ref(ref.part, self.former_id) for ref in self.refs) if self.former_id else self.refs

    def reaching(self, levels: Iterable[str]) -> Iterator["Change"]:
        """The change once for each level; or once with no level, if it reaches none."""
        return iter([replace(self, level=level) for level in dict.fromkeys(levels)] or [self])


def taken_back(project: Project, change: Change) -> Project:
    """The new version without this one change. Compare afresh before taking back another."""
    if change.undo is None:
        raise InputError(f"This can't be taken back by itself: {change.sentence}")
    return change.undo(project)
