"""The Theme workspace: a board, and beside it the theme that it is painted in."""

from dataclasses import replace
from typing import cast

from PySide6.QtWidgets import QWidget

from arkadia.compile import compile_board
from arkadia.edits.themes import own_theme, shown_theme, with_theme
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.fields import Option, SegmentField
from arkadia.gui.core.widgets.form import Form, FormHolder
from arkadia.gui.core.widgets.layouts import ElidedLabel, bar, column, stack
from arkadia.gui.core.workspace import Workspace
from arkadia.gui.themes.canvas import Specimen, theme_canvas
from arkadia.gui.themes.style_form import StyleForm
from arkadia.model.board import Board
from arkadia.model.problem import ThemePlace
from arkadia.model.theme import CLASSIC_ID, ELEMENTS, NO_THEME, SHIPPED, Theme
from arkadia.text.language import BoardText, Language


class ThemeWorkspace(Workspace):
    def __init__(
        self, document: Document, commands: Commands, dialogs: Dialogs, tasks: Tasks, pictures: PictureCache
    ) -> None:
        super().__init__(document, commands)
        self._dialogs, self._tasks, self._pictures = dialogs, tasks, pictures
        self.place = ThemePlace("", "general")
        self.main = self.canvas = theme_canvas(document, pictures, self._pick_element)
        self._heading = ElidedLabel()
        self.centre = column(bar(self._heading), self.canvas)
        self.choices, self.holder, self.side = self._make_choices(), FormHolder(), QWidget()
        stack(self.side, self.choices, self.holder, growing=self.holder)
        document.changed.connect(self._follow)
        document.settling.connect(lambda: self.holder.form.settle())

    def open(self, place: ThemePlace) -> None:
        """Show an element of a world's theme or of the campaign's, on a board that is painted in it."""
        document = self._document
        self.holder.form.settle()
        self._show(
            place
            if any(place.world == each.id for each in document.project.campaign.worlds)
            else place._replace(world="")
        )
        world = self.place.world
        if world and not (document.world and document.world.id == world):
            document.go_to(Focus(world=world))
        elif not world and document.focus.world:
            document.go_to(Focus(board.id if (board := self._example()) else ""))
        else:
            document.go_to(replace(document.focus, sprite=""))

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self._follow()

    def hint(self) -> str:
        return self.canvas.tool.hint()

    def _example(self) -> Board | None:
        """The first board of the world in focus, or else of the campaign."""
        project, world = self._document.project, self._document.world
        return next((board for board in project.boards_in_order if not world or board.id in world.levels), None)

    def _pick_element(self, element: str) -> None:
        self.open(self.place._replace(element=element))

    def _show(self, place: ThemePlace) -> None:
        self.place, form = place, self.holder.fresh()
        self._fill(form)
        self._refresh()

    def _refresh(self) -> None:
        self.choices.refresh()
        self.holder.form.refresh()
        self._heading.setText(self._describe())

    def _follow(self) -> None:
        """A world in focus is the one that is edited. So is the world of a board in focus, unless the campaign is."""
        document = self._document
        example = self._example() if self.is_active and not document.level else None
        self.canvas.pin(compile_board(example, document.project.sprites) if example else None)
        if not self.is_active:
            return
        world = document.world.id if document.world and (self.place.world or document.focus.world) else ""
        if world != self.place.world:
            self._show(self.place._replace(world=world))
        self._refresh()

    @property
    def _own(self) -> Theme:
        return own_theme(self._document.project, self.place.world)

    def _change(self, label: str, theme: Theme) -> None:
        self._document.edit(label, with_theme(self._document.project, self.place.world, theme))

    def _make_choices(self) -> Form:
        """These fields outlast a change of world or element, so that the keyboard can step through their lists."""

        def scopes() -> list[Option]:
            worlds = self._document.project.campaign.worlds
            return [Option("", "The whole campaign"), *(Option(each.id, each.name or each.id) for each in worlds)]

        def elements() -> list[Option]:
            own = self._own
            return [Option(name, each.name + " (changed)" * bool(own[name].values)) for name, each in ELEMENTS.items()]

        form = Form()
        form.title(lambda: "Theme")
        form.choice("For", scopes, lambda: self.place.world, lambda world: self.open(self.place._replace(world=world)))
        form.segments(
            "Start from",
            [("", "Campaign's", ""), *((name, each.name, "") for name, each in SHIPPED.items())],
            lambda: self._own.base or ("" if self.place.world else CLASSIC_ID),
            lambda base: self._change("Change the theme", replace(self._own, base=base)),
        )
        bases = cast(SegmentField, form.fields["Start from"])
        form.refresh_with(lambda: bases.buttons[""].setVisible(bool(self.place.world)))
        form.choice("Element", elements, lambda: self.place.element, self._pick_element)
        if layout := form.layout():
            layout.setContentsMargins(14, 10, 14, 0)
        return form

    def _fill(self, form: Form) -> None:
        document, (world, element) = self._document, self.place

        def specimen_of() -> tuple[BoardText, str]:
            script = Language(document.project).script
            return BoardText(script=script, theme=shown_theme(document.project, world)), element

        specimen = Specimen(self._pictures, specimen_of)
        form.add(specimen, specimen.update)
        form.note(ELEMENTS[element].note)
        StyleForm(document, self._dialogs, self._tasks, world, element).fill(form)
        form.button(
            "Reset every element",
            lambda: self._change("Reset the theme", Theme(self._own.base)),
            "undo",
            lambda: self._own != Theme(self._own.base),
        )

    def _describe(self) -> str:
        document, compiled = self._document, self.canvas.compiled
        shown = document.world or (compiled and document.project.campaign.world_of(compiled.source.id))
        name = shown and (shown.name or shown.id)
        if self.place.world:
            return f"The theme of {name}. Other worlds stay as they are."
        if shown and shown.theme.base:
            return f"The campaign's theme does not show on this board, because {name} starts from another."
        if shown and shown.theme != NO_THEME:
            return f"The campaign's theme. On this board, {name} changes some of it."
        return "The campaign's theme."
