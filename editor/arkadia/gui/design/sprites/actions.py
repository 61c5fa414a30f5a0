"""Adding, opening, changing, swapping and deleting the project's sprites."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QHeaderView, QMenu, QTreeWidgetItem

from arkadia.art.assets import load_for_tracing
from arkadia.art.pictures import PICTURE_ENDINGS, load_picture
from arkadia.edits.arrange import ids_of
from arkadia.edits.items import make_scenery
from arkadia.edits.sprites import rename_sprite, sprite_id_from, taken_ids, uses_of, with_sprite, without_sprite
from arkadia.errors import InputError
from arkadia.gui.core.document import Focus
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.view_options import kind_of
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.icons import icon
from arkadia.gui.core.widgets.layouts import column, label, table
from arkadia.gui.design.sprites.palette import SpritePalette
from arkadia.model.board import Item, Part, Placement, Ref
from arkadia.model.names import file_id, listed
from arkadia.model.problem import counted
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.importers.sprite_library import (
    NewSprites,
    add_pieces,
    adopt_stamp,
    bundled_stamps,
    sprite_from_picture,
    with_picture,
)

if TYPE_CHECKING:
    from PIL import Image

_SHEET_SIDE = 2048
"""A sheet in SVG is drawn with so many pixels on its longer side."""


def _unread_levels(project: Project) -> str:
    """A warning that some levels could not be searched, or an empty string."""
    files = [error.file for error in project.unreadable if error.file.startswith("levels/")]
    return f"Not searched, because they can't be read: {listed(files)}." if files else ""


class SpriteActions:
    def __init__(
        self,
        tasks: Tasks,
        dialogs: Dialogs,
        commands: Commands,
        palette: SpritePalette,
        new_pictures: NewPictures,
        show_selection: Callable[[], None],
    ) -> None:
        self._document, self._tasks, self._dialogs, self._say = tasks.document, tasks, dialogs, tasks.say
        self._commands, self._palette = commands, palette
        self._new_pictures, self._show_selection = new_pictures, show_selection
        self._folder = Path.home()
        self._on_one_sprite: dict[str, tuple[str, str, Callable[[Sprite], None]]] = {
            "open-sprite": ("Edit the sprite's contour and size", "pen", self._open),
            "sprite-picture": ("Replace the sprite's picture…", "picture", self._replace_picture),
            "rename-sprite": ("Rename the sprite…", "text", self._rename),
            "sprite-uses": ("Show where the sprite is used…", "search", self._show_uses),
        }
        palette.opened.connect(self._open)
        palette.menu_wanted.connect(self._show_menu)

    def commands(self) -> list[Command]:
        document = self._document

        def on_current(action: Callable[[Sprite], None]) -> None:
            if sprite := self._current():
                action(sprite)

        def can_act(name: str) -> object:
            return self._current() and (name != "open-sprite" or document.level)

        def is_in_project() -> bool:
            return self._palette.chosen is not None and self._palette.chosen.id in document.project.sprites

        rows: list[tuple[str, str, str, Callable[[], object], Callable[[], object]]] = [
            ("add-sprites", "Add sprites from pictures…", "add", self._choose_files, document.is_open),
            ("slice-sheet", "Slice a sheet into sprites…", "grid", self._choose_sheet, document.is_open),
            ("swap-sprite", "Swap the sprite for another…", "swap", self._swap_current, self._current_ids),
            ("make-scenery", "Make it scenery", "scenery", self._make_scenery, self._can_become_scenery),
            ("close-sprite", "Back to the level", "undo", self._close, lambda: document.sprite),
            ("sprite-outline", "Outline the sprite again", "trace", self._outline, lambda: document.sprite),
            ("delete-sprite", "Delete the sprite", "delete", lambda: self._delete(self._palette.chosen), is_in_project),
            *(
                (name, text, glyph, partial(on_current, action), partial(can_act, name))
                for name, (text, glyph, action) in self._on_one_sprite.items()
            ),
        ]
        return [Command(name, text, run, icon=glyph, enabled=enabled) for name, text, glyph, run, enabled in rows]

    def _show_menu(self, sprite: Sprite | None, position: QPoint) -> None:
        """The palette's menu acts on the sprite under the pointer, whatever is selected on the board."""
        menu = QMenu(self._palette)
        if sprite and sprite.id in self._document.project.sprites:
            own: list[tuple[str, str, Callable[[Sprite], None]]] = [
                ("Swap the sprite for another…", "swap", lambda each: self._swap([each.id])),
                *self._on_one_sprite.values(),
                ("Delete the sprite", "delete", self._delete),
            ]
            for text, glyph, action in own:
                menu.addAction(icon(glyph), text, partial(self._commands.guarded, partial(action, sprite)))
        self._commands.fill(menu, "| add-sprites slice-sheet")
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(position)

    def _selected(self) -> list[Item]:
        level = self._document.level
        return [level.item(name) for name in ids_of(self._document.selection, Part.ITEM)] if level else []

    def _current_ids(self) -> list[str]:
        """The sprites that commands act on: those of the selected items, or else the open one."""
        if sprite := self._document.sprite:
            return [sprite.id]
        figures = (item.figure for item in self._selected() if not item.patch)
        return list(dict.fromkeys(each.sprite for each in figures if isinstance(each, Placement)))

    def _current(self) -> Sprite | None:
        names = self._current_ids()
        return self._document.project.sprites.get(names[0]) if len(names) == 1 else None

    def _can_become_scenery(self) -> bool:
        return any(isinstance(item.figure, Placement) and not item.scenery for item in self._selected())

    def _make_scenery(self) -> None:
        ids = [item.id for item in self._selected()]
        self._document.change_board("Make scenery", lambda board: make_scenery(board, ids))

    def _open(self, sprite: Sprite) -> None:
        document = self._document
        document.edit("Add stamp", with_sprite(document.project, adopt_stamp(document.project, sprite.id)))
        document.go_to(replace(document.focus, sprite=sprite.id))
        self._show_selection()

    def _close(self) -> None:
        self._document.go_to(replace(self._document.focus, sprite="", selection=()))

    def _choose_files(self) -> None:
        self.add(self._dialogs.choose_files("Add sprites", self._folder, "Pictures", PICTURE_ENDINGS))

    def add(self, paths: list[Path]) -> None:
        project, taken = self._document.project, [*taken_ids(self._document.project), *bundled_stamps()]

        def read() -> tuple[list[Sprite], list[str]]:
            sprites: list[Sprite] = []
            errors = []
            for path in paths:
                try:
                    sprites.append(sprite_from_picture(project.assets, path, [*taken, *(each.id for each in sprites)]))
                except InputError as error:
                    errors.append(str(error))
            return sprites, errors

        def add_to_project(now: Project, result: tuple[list[Sprite], list[str]]) -> None:
            sprites, errors = result
            if sprites:
                added = {sprite.id: sprite for sprite in sprites}
                self._document.edit("Add sprites", replace(now, sprites={**now.sprites, **added}))
                self._palette.reveal(sprites[-1].id)
            if errors:
                self._dialogs.tell("Not added", "\n".join(errors[:10]), failed=True)

        if paths:
            self._folder = paths[0].parent
            self._tasks.run(read, add_to_project)

    def _choose_sheet(self) -> None:
        from arkadia.art.sheets import ground_color

        def read(path: Path) -> "tuple[Image.Image, tuple[int, ...] | None]":
            sheet = load_picture(path, _SHEET_SIDE, path.resolve().parent)
            return sheet, ground_color(sheet)

        if path := self._dialogs.choose_file("The sheet to slice", self._folder, "Pictures", PICTURE_ENDINGS):
            self._folder, name = path.parent, file_id(path.stem, "sprite")
            self._tasks.run(partial(read, path), lambda _, result: self._slice(name, *result))

    def _slice(self, name: str, sheet: "Image.Image", ground: tuple[int, ...] | None) -> None:
        from arkadia.gui.design.sprites.sheet_form import SheetForm

        form = SheetForm(self._tasks, sheet, ground, name)
        if not self._dialogs.confirm("Slice a sheet", form, "Add the sprites"):
            return
        pieces, stem, is_scenery = form.pieces, sprite_id_from(form.name), form.is_scenery
        new, is_one_family = NewSprites(self._document.project, self._new_pictures.reserved), form.is_one_family

        def write() -> dict[str, bytes]:
            add_pieces(new, pieces, stem, is_scenery=is_scenery, is_one_family=is_one_family)
            return new.write()

        def add_to_project(now: Project, written: dict[str, bytes]) -> None:
            self._new_pictures.note(written)
            self._document.edit("Slice a sheet", replace(now, sprites={**new.sprites, **now.sprites}))
            self._palette.reveal(next(iter(new.sprites)))
            self._say(f"Added {counted(len(new.sprites), 'sprite')} to the palette: {listed(list(new.sprites), 3)}.")

        self._tasks.run(write, add_to_project)

    def _swap_current(self) -> None:
        self._swap(self._current_ids())

    def _swap(self, old: list[str]) -> None:
        from arkadia.edits.swapping import swap_sprites
        from arkadia.gui.design.sprites.swap_form import Scope, SwapForm, items_by_scope, notes_on, summary_of

        document = self._document
        if not items_by_scope(document, old):
            raise InputError(f"{listed(old)} is not placed anywhere, so there is nothing to swap.")
        form = SwapForm(document, self._palette.thumbnails, old)
        if not self._dialogs.confirm("Swap a sprite", form, "Swap") or form.sprite is None:
            return
        # The project may have changed on disk while the question was on screen.
        project, items = document.project, items_by_scope(document, old).get(form.scope, {})
        swapped = swap_sprites(project, items, adopt_stamp(project, form.sprite.id), form.keeping)
        document.edit("Swap sprite", swapped.project)
        outcome = f"Swapped {summary_of(swapped)}." if swapped.counts else "Nothing was swapped."
        self._say(outcome)
        unread = _unread_levels(project) if form.scope in (Scope.WORLD, Scope.PROJECT) else ""
        if notes := list(filter(None, [*notes_on(project, swapped), unread])):
            self._dialogs.tell("Swap a sprite", "\n".join([outcome, "", *notes]))

    def _rename(self, sprite: Sprite) -> None:
        question = f"A new name for {sprite.id}. Every level follows. A slash puts it in a folder."
        if (typed := self._dialogs.ask_text("Rename the sprite", question, sprite.id)) is None:
            return
        document, name = self._document, sprite_id_from(typed)
        if name == sprite.id or sprite.id not in document.project.sprites:
            return
        focus = replace(document.focus, sprite=name) if document.focus.sprite == sprite.id else None
        document.edit("Rename sprite", rename_sprite(document.project, sprite.id, name), focus)
        self._palette.choose(name)
        boards = list(dict.fromkeys(board.id for board, _ in uses_of(document.project, name)))
        self._say(f"{sprite.id} is now {name}{f', also in {listed(boards)}' if boards else ''}.")
        if unread := _unread_levels(document.project):
            self._dialogs.tell("Rename the sprite", f"{unread} They may still use the name {sprite.id}.", failed=True)

    def _show_uses(self, sprite: Sprite) -> None:
        project, rows = self._document.project, table(4)
        uses = uses_of(project, sprite.id)

        def go_to_chosen() -> None:
            for board, item in (uses[rows.indexOfTopLevelItem(row)] for row in rows.selectedItems()):
                self._document.go_to(Focus(board.id, selection=(Ref(Part.ITEM, item.id),)))
                self._show_selection()

        for board, item in uses:
            row = QTreeWidgetItem(rows, [board.id, board.title, item.id, item.family])
            row.setIcon(2, icon(kind_of(board, item)))
        rows.setHeaderLabels(["Level", "Title", "Item", "Family"])
        rows.setHeaderHidden(False)
        rows.setMinimumSize(500, 260)
        rows.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        rows.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        rows.itemSelectionChanged.connect(go_to_chosen)
        rows.itemDoubleClicked.connect(lambda: rows.window().close())
        boards = counted(len({board.id for board, _ in uses}), "board")
        found = f"is placed {counted(len(uses), 'time')}, on {boards}. Click a row to go there."
        text = f"{sprite.id} {found if uses else 'is not placed anywhere.'} {_unread_levels(project)}"
        self._dialogs.show("Where the sprite is used", column(label(text.strip(), wrap=True), rows, spacing=10))

    def _replace_picture(self, sprite: Sprite) -> None:
        if path := self._dialogs.choose_file("The sprite's new picture", self._folder, "Pictures", PICTURE_ENDINGS):
            self.load_picture(path, sprite)

    def load_picture(self, path: Path, sprite: Sprite | None = None) -> None:
        sprite, assets, self._folder = sprite or self._current(), self._document.project.assets, path.parent
        if sprite is not None:
            self._tasks.run(
                lambda: sprite_from_picture(assets, path, ()),
                lambda now, new: self._document.edit("Replace picture", with_sprite(now, with_picture(sprite, new))),
            )

    def _outline(self) -> None:
        from arkadia.art.silhouette import contour_from_alpha

        project, sprite = self._document.project, self._document.sprite
        if sprite is not None:
            contour = contour_from_alpha(load_for_tracing(project.assets, sprite.art), sprite.width, sprite.height)
            self._document.edit("Outline sprite", with_sprite(project, replace(sprite, contour=contour)))

    def _delete(self, sprite: Sprite | None) -> None:
        project = self._document.project
        if sprite is not None:
            if boards := list(dict.fromkeys(board.id for board, _ in uses_of(project, sprite.id))):
                raise InputError(f"{sprite.id} can't be deleted while it is placed on {listed(boards)}.")
            self._document.edit("Delete sprite", without_sprite(project, sprite.id))
