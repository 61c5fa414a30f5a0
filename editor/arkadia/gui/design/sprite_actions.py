"""Adding, opening, changing and deleting the project's sprites."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from arkadia.art.assets import load_for_tracing
from arkadia.art.pictures import PICTURE_ENDINGS
from arkadia.edits.sprites import uses_of, with_sprite, without_sprite
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.design.sprite_palette import SpritePalette
from arkadia.model.board import Part, Placement
from arkadia.model.names import listed
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.importers.sprite_library import adopt_stamp, bundled_stamps, sprite_from_picture, with_picture


class SpriteActions:
    def __init__(
        self,
        document: Document,
        tasks: Tasks,
        dialogs: Dialogs,
        palette: SpritePalette,
        show_design: Callable[[], None],
    ) -> None:
        self._document, self._tasks, self._dialogs = document, tasks, dialogs
        self._palette, self._show_design = palette, show_design
        self._folder = Path.home()
        palette.opened.connect(self._open)

    def commands(self) -> list[Command]:
        document = self._document

        def is_in_project() -> bool:
            return self._palette.chosen is not None and self._palette.chosen.id in document.project.sprites

        rows: list[tuple[str, str, str, Callable[[], object], Callable[[], object]]] = [
            ("add-sprites", "Add sprites from pictures…", "add", self._choose_files, lambda: document.store),
            ("open-sprite", "Change its sprite", "pen", self._open_current, lambda: document.level and self._current()),
            ("close-sprite", "Back to the level", "undo", self._close, lambda: document.sprite),
            ("sprite-picture", "Replace the sprite's picture…", "picture", self._replace_picture, self._current),
            ("sprite-outline", "Outline the sprite again", "trace", self._outline, lambda: document.sprite),
            ("delete-sprite", "Delete the sprite", "delete", self._delete, is_in_project),
        ]
        return [Command(name, text, run, icon=icon, enabled=enabled) for name, text, icon, run, enabled in rows]

    def _current(self) -> Sprite | None:
        """The sprite that commands act on: the one selected item's, or else the open one."""
        document, selection = self._document, self._document.selection
        if document.level and len(selection) == 1 and selection[0].part is Part.ITEM:
            figure = document.level.item(selection[0].id).figure
            return document.project.sprites.get(figure.sprite) if isinstance(figure, Placement) else None
        return document.sprite

    def _open(self, sprite: Sprite | None) -> None:
        document = self._document
        if sprite is not None:
            document.edit("Add stamp", with_sprite(document.project, adopt_stamp(document.project, sprite.id)))
            document.go_to(replace(document.focus, sprite=sprite.id))
            self._show_design()

    def _open_current(self) -> None:
        self._open(self._current())

    def _close(self) -> None:
        self._document.go_to(replace(self._document.focus, sprite="", selection=()))

    def _choose_files(self) -> None:
        self.add(self._dialogs.choose_files("Add sprites", self._folder, "Pictures", PICTURE_ENDINGS))

    def add(self, paths: list[Path]) -> None:
        project, taken = self._document.project, self._taken_ids()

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
                self._palette.choose(sprites[-1].id)
            if errors:
                self._dialogs.tell("Not added", "\n".join(errors[:10]), failed=True)

        if paths:
            self._folder = paths[0].parent
            self._tasks.run(read, add_to_project)

    def _taken_ids(self) -> list[str]:
        project = self._document.project
        return [*project.sprites, *bundled_stamps(), *(Path(error.file).stem for error in project.unreadable)]

    def _replace_picture(self) -> None:
        if path := self._dialogs.choose_file("The sprite's new picture", self._folder, "Pictures", PICTURE_ENDINGS):
            self.load_picture(path)

    def load_picture(self, path: Path) -> None:
        sprite, assets, self._folder = self._current(), self._document.project.assets, path.parent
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

    def _delete(self) -> None:
        project, sprite = self._document.project, self._palette.chosen
        if sprite is not None:
            if boards := list(dict.fromkeys(board.id for board, _ in uses_of(project, sprite.id))):
                raise InputError(f"{sprite.id} can't be deleted while it is placed on {listed(boards)}.")
            self._document.edit("Delete sprite", without_sprite(project, sprite.id))
