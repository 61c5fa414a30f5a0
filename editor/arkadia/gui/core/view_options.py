"""How the designer looks at a board: overlays, snapping, and what is hidden or locked."""

from collections.abc import Iterable
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from arkadia.gui.core.document import Document
from arkadia.gui.core.preferences import Preferences, project_key
from arkadia.model.board import Part, Ref, meaning_of
from arkadia.model.roles import MEANINGS, Meaning

_USUAL = {"outlines": True, "reach": False, "snap": False, "heat": False, "plot": True}


class Restriction(StrEnum):
    HIDDEN = "hidden"
    LOCKED = "locked"


Restricted = str | Meaning
"""An item's id, or all the items of one meaning."""


def _key(subject: Restricted) -> str:
    return f"{'role' if isinstance(subject, Meaning) else 'item'}:{subject}"


class ViewOptions(QObject):
    changed = Signal()

    def __init__(self, document: Document, preferences: Preferences) -> None:
        super().__init__(document)
        self._document, self._preferences = document, preferences
        self._switches = {name: preferences.get(name, usual) for name, usual in _USUAL.items()}
        self._guards: dict[str, set[str]] = {}
        document.changed.connect(self._forget_absent)

    def is_on(self, name: str) -> bool:
        return self._switches[name]

    def toggle(self, name: str) -> None:
        self._switches[name] = not self._switches[name]
        self._preferences.set(name, self._switches[name])
        self.changed.emit()

    def _setting(self, guard: Restriction) -> str:
        focus = self._document.focus
        place = f"sprites/{focus.sprite}" if focus.sprite else f"boards/{focus.board}"
        return f"{project_key(self._document.project.root)}/{guard}/{place}"

    def _keys(self, guard: Restriction) -> set[str]:
        name = self._setting(guard)
        if name not in self._guards:
            stored: list[object] = self._preferences.get(name, [])
            self._guards[name] = set(map(str, stored))
        return self._guards[name]

    def _store(self, guard: Restriction, keys: set[str]) -> None:
        self._guards[self._setting(guard)] = keys
        self._preferences.set(self._setting(guard), sorted(keys))
        self.changed.emit()

    def has(self, guard: Restriction, subject: Restricted) -> bool:
        return _key(subject) in self._keys(guard)

    def put(self, guard: Restriction, subjects: Iterable[Restricted], is_set: bool) -> None:
        keys = {_key(subject) for subject in subjects}
        self._store(guard, self._keys(guard) | keys if is_set else self._keys(guard) - keys)
        self._document.select(self.free(self._document.selection))

    def clear(self) -> None:
        for guard in Restriction:
            self._store(guard, set())

    @property
    def guards_anything(self) -> bool:
        return any(map(self._keys, Restriction))

    def items(self, *guards: Restriction) -> frozenset[str]:
        """The ids of the items under these guards, by themselves or by their role."""
        board, keys = self._document.board, {key for guard in guards for key in self._keys(guard)}
        if board is None or not keys:
            return frozenset()
        return frozenset(item.id for item in board.items if {_key(item.id), _key(meaning_of(board, item))} & keys)

    def free(self, refs: Iterable[Ref]) -> tuple[Ref, ...]:
        """Those that can be picked and changed."""
        guarded = self.items(*Restriction)
        return tuple(ref for ref in refs if ref.part not in (Part.ITEM, Part.BADGE) or ref.id not in guarded)

    def _forget_absent(self) -> None:
        """A new item may get the id of one that is gone, and must not start out hidden."""
        if self.guards_anything and (board := self._document.board):
            present = {_key(subject) for subject in (*MEANINGS, *(item.id for item in board.items))}
            for guard in Restriction:
                if not self._keys(guard) <= present:
                    self._store(guard, self._keys(guard) & present)
