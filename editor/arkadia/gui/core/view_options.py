"""How the designer looks at a board: overlays, snapping, and what is hidden or locked."""

from collections.abc import Iterable
from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from arkadia.gui.core.document import Document
from arkadia.gui.core.preferences import Preferences, project_key
from arkadia.model.board import Board, Item, Part, Ref, meaning_of
from arkadia.model.roles import MEANINGS, Meaning

_DEFAULTS = {"outlines": True, "reach": False, "snap": False, "heat": False, "plot": True}


class Restriction(StrEnum):
    HIDDEN = "hidden"
    LOCKED = "locked"


class OutOfPlay(StrEnum):
    SCENERY = "scenery"
    PATCH = "patch"


Kind = Meaning | OutOfPlay
KINDS: tuple[Kind, ...] = (*MEANINGS, *OutOfPlay)
Restricted = str | Kind
"""An item's id, or all the items of one kind."""


def kind_of(board: Board, item: Item) -> Kind:
    return OutOfPlay.PATCH if item.patch else OutOfPlay.SCENERY if item.scenery else meaning_of(board, item)


def _key(target: Restricted) -> str:
    return f"{'role' if isinstance(target, Kind) else 'item'}:{target}"


class ViewOptions(QObject):
    changed = Signal()

    def __init__(self, document: Document, preferences: Preferences) -> None:
        super().__init__(document)
        self._document, self._preferences = document, preferences
        self._switches = {name: preferences.get(name, default) for name, default in _DEFAULTS.items()}
        self._restricted: dict[str, set[str]] = {}
        document.changed.connect(self._forget_absent)

    def is_on(self, name: str) -> bool:
        return self._switches[name]

    def toggle(self, name: str) -> None:
        self._switches[name] = not self._switches[name]
        self._preferences.set(name, self._switches[name])
        self.changed.emit()

    def _setting(self, restriction: Restriction) -> str:
        focus = self._document.focus
        place = f"sprites/{focus.sprite}" if focus.sprite else f"boards/{focus.board}"
        return f"{project_key(self._document.project.root)}/{restriction}/{place}"

    def _keys(self, restriction: Restriction) -> set[str]:
        name = self._setting(restriction)
        if name not in self._restricted:
            stored: list[object] = self._preferences.get(name, [])
            self._restricted[name] = set(map(str, stored))
        return self._restricted[name]

    def _store(self, restriction: Restriction, keys: set[str]) -> None:
        self._restricted[self._setting(restriction)] = keys
        self._preferences.set(self._setting(restriction), sorted(keys))
        self.changed.emit()

    def has(self, restriction: Restriction, target: Restricted) -> bool:
        return _key(target) in self._keys(restriction)

    def set_restricted(self, restriction: Restriction, targets: Iterable[Restricted], is_set: bool) -> None:
        keys = {_key(target) for target in targets}
        self._store(restriction, self._keys(restriction) | keys if is_set else self._keys(restriction) - keys)
        self._document.select(self.unrestricted(self._document.selection))

    def clear(self) -> None:
        for restriction in Restriction:
            self._store(restriction, set())

    @property
    def restricts_anything(self) -> bool:
        return any(map(self._keys, Restriction))

    def items(self, *restrictions: Restriction) -> frozenset[str]:
        """The ids of the items that have any of these restrictions, by themselves or through their kind."""
        board, keys = self._document.board, {key for restriction in restrictions for key in self._keys(restriction)}
        if board is None or not keys:
            return frozenset()
        return frozenset(item.id for item in board.items if {_key(item.id), _key(kind_of(board, item))} & keys)

    def unrestricted(self, refs: Iterable[Ref]) -> tuple[Ref, ...]:
        """The refs that are neither hidden nor locked, and so can be selected and changed. A patch is always locked."""
        board = self._document.board
        restricted = self.items(*Restriction).union(patch.id for patch in (board.patches if board else ()))
        return tuple(ref for ref in refs if ref.part not in (Part.ITEM, Part.BADGE) or ref.id not in restricted)

    def _forget_absent(self) -> None:
        """Forget the restrictions of deleted items, since a new item may get the same id and must not be hidden."""
        if self.restricts_anything and (board := self._document.board):
            present = {_key(target) for target in (*KINDS, *(item.id for item in board.items))}
            for restriction in Restriction:
                if not self._keys(restriction) <= present:
                    self._store(restriction, self._keys(restriction) & present)
