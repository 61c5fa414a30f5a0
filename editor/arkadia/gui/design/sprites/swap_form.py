"""The question of which sprite to put in the place of another, where, and what to keep."""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import replace
from enum import Enum
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from arkadia.checks.content import check_content
from arkadia.compile import compile_board
from arkadia.edits.arrange import ids_of
from arkadia.edits.swapping import Keeping, Swapped, swap_sprites
from arkadia.gui.core.derived.thumbnails import Thumbnails
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.form import Form, FormHolder
from arkadia.gui.core.widgets.layouts import column, line_up
from arkadia.gui.design.sprites.palette import SpritePalette
from arkadia.model.board import Board, Part, Placement
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.model.project import Project, Sprite

_MOST_NOTES = 6


class Scope(Enum):
    SELECTION = "Selected"
    LEVEL = "Level"
    WORLD = "World"
    PROJECT = "Project"


def _placements(board: Board, sprites: Collection[str]) -> list[str]:
    placed = (item for item in board.items if isinstance(item.figure, Placement) and item.figure.sprite in sprites)
    return [item.id for item in placed if not item.patch]


def items_by_scope(document: Document, sprites: Collection[str]) -> dict[Scope, dict[str, list[str]]]:
    """The ids of the sprites' placements by their boards, for each scope that has any."""
    project, level, world = document.project, document.level, document.world
    everywhere = {board.id: ids for board in project.boards_in_order if (ids := _placements(board, sprites))}
    here = {level.id: everywhere[level.id]} if level and level.id in everywhere else {}
    selected = set(ids_of(document.selection, Part.ITEM))
    found = {
        Scope.SELECTION: {name: kept for name, ids in here.items() if (kept := [i for i in ids if i in selected])},
        Scope.LEVEL: here,
        Scope.WORLD: {name: ids for name, ids in everywhere.items() if world and name in world.levels},
        Scope.PROJECT: everywhere,
    }
    return {scope: items for scope, items in found.items() if items}


def summary_of(swapped: Swapped) -> str:
    return f"{counted(sum(swapped.counts.values()), 'sprite')} in {listed(list(swapped.counts), 12)}"


def notes_on(before: Project, swapped: Swapped) -> list[str]:
    """What the swap does to missions and adventures, and the errors that it brings. Each names its boards."""
    boards_by_note = defaultdict(list)
    for name in swapped.counts:
        old, new = before.boards[name], swapped.project.boards[name]
        if _meanings(old) != _meanings(new):
            for message in sorted(_errors(swapped.project, new) - _errors(before, old)):
                boards_by_note[f"New error: {message}"].append(name)
    for name, note in swapped.notes:
        boards_by_note[note].append(name)
    return [f"{listed(names)}: {note}" for note, names in boards_by_note.items()]


def _meanings(board: Board) -> list[object]:
    return [(item.role, item.family, item.color, item.scenery) for item in board.items]


def _errors(project: Project, board: Board) -> set[str]:
    return {each.message for each in check_content(compile_board(board, project.sprites)) if each.is_error}


class SwapForm(QWidget):
    def __init__(self, document: Document, thumbnails: Thumbnails, old: list[str]) -> None:
        super().__init__()
        self._project, self._scopes = document.project, items_by_scope(document, old)
        self.scope, self.keeping = next(iter(self._scopes)), Keeping()
        self._old, self._outcome = old, ""
        self.sprites = SpritePalette(document, thumbnails, tip="")
        self.sprites.setMinimumSize(392, 380)
        holder = FormHolder()
        holder.setFixedWidth(310)
        self.form = holder.form
        self._fill(self.form)
        choice = column(self.sprites.search, self.sprites, spacing=8)
        line_up(self, choice, holder, growing=[choice])
        self.sprites.search.textChanged.connect(self._choose_first)
        self.sprites.itemSelectionChanged.connect(self._refresh)
        self.sprites.search.setFocus()

    @property
    def items(self) -> dict[str, list[str]]:
        return self._scopes[self.scope]

    @property
    def sprite(self) -> Sprite | None:
        return self.sprites.chosen

    def _fill(self, form: Form) -> None:
        def kept(name: str) -> tuple[Callable[[], object], Callable[[bool], None]]:
            return lambda: getattr(self.keeping, name), partial(self._keep, name)

        form.title(lambda: f"Swap {listed(self._old, 2)}")
        form.segments("Where", [(each, each.value, "") for each in self._scopes], lambda: self.scope, self._set_scope)
        form.heading("Keep")
        form.segments("Place", [(False, "Middle", ""), (True, "Foot", "")], *kept("foot"))
        for name in ("size", "role", "family"):
            form.check(name.title(), *kept(name))
        form.heading("What changes")
        form.note(lambda: self._outcome)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _set_scope(self, scope: Scope) -> None:
        self.scope = scope
        self._refresh()

    def _keep(self, name: str, value: bool) -> None:
        self.keeping = replace(self.keeping, **{name: value})
        self._refresh()

    def _choose_first(self) -> None:
        others = (row for row, sprite in enumerate(self.sprites.shown) if sprite.id not in self._old)
        if self.sprite is None and self.sprites.search.text():
            self.sprites.setCurrentRow(next(others, -1))
        self._refresh()

    def _refresh(self) -> None:
        swapped = self.sprite and swap_sprites(self._project, self.items, self.sprite, self.keeping)
        if not swapped:
            self._outcome = "Choose the new sprite on the left."
        elif not swapped.counts:
            self._outcome = "Nothing: they have this sprite already."
        else:
            notes = notes_on(self._project, swapped)
            more = [f"There are {len(notes) - _MOST_NOTES} more."] if len(notes) > _MOST_NOTES else []
            self._outcome = "\n\n".join([f"{summary_of(swapped)}.", *notes[:_MOST_NOTES], *more])
        self.form.refresh()
        allow_answer(self, bool(swapped and swapped.counts))
