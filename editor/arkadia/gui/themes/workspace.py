"""The Theme workspace: a board, and beside it the theme that it is painted in."""

from dataclasses import replace

from arkadia.compile import compile_board
from arkadia.edits.themes import own_theme, shown_theme, with_theme
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.fields import Option
from arkadia.gui.core.widgets.form import Form, FormHolder
from arkadia.gui.core.widgets.layouts import ElidedLabel, bar, column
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
        self.side = self.holder = FormHolder()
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

    def _example(self) -> Board | None:
        """The first board of the world in focus, or else of the campaign."""
        project, world = self._document.project, self._document.world
        return next((board for board in project.boards_in_order if not world or board.id in world.levels), None)

    def _pick_element(self, element: str) -> None:
        self.open(self.place._replace(element=element))

    def _show(self, place: ThemePlace) -> None:
        self.place, form = place, self.holder.fresh()
        self._fill(form)
        form.refresh()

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
        self.holder.form.refresh()

    def _fill(self, form: Form) -> None:
        document, (world, element) = self._document, self.place

        def scopes() -> list[Option]:
            worlds = document.project.campaign.worlds
            return [Option("", "The whole campaign"), *(Option(each.id, each.name or each.id) for each in worlds)]

        def own() -> Theme:
            return own_theme(document.project, world)

        def change(label: str, theme: Theme) -> None:
            document.edit(label, with_theme(document.project, world, theme))

        def specimen_of() -> tuple[BoardText, str]:
            script = Language(document.project).script
            return BoardText(script=script, theme=shown_theme(document.project, world)), element

        form.title(lambda: "Theme")
        form.choice("For", scopes, lambda: world, lambda chosen: self.open(ThemePlace(chosen, element)))
        bases = [
            *([("", "Campaign's", "")] if world else []),
            *((name, each.name, "") for name, each in SHIPPED.items()),
        ]
        form.segments(
            "Start from",
            bases,
            lambda: own().base or ("" if world else CLASSIC_ID),
            lambda base: change("Change the theme", replace(own(), base=base)),
        )
        form.heading("Element")
        form.choice("Element", lambda: self._elements(own()), lambda: element, self._pick_element)
        specimen = Specimen(self._pictures, specimen_of)
        form.add(specimen, specimen.update)
        form.note(ELEMENTS[element].note)
        StyleForm(document, self._dialogs, self._tasks, world, element).fill(form)
        form.button(
            "Reset every element",
            lambda: change("Reset the theme", Theme(own().base)),
            "undo",
            lambda: own() != Theme(own().base),
        )
        form.refresh_with(lambda: self._heading.setText(self._describe()))

    @staticmethod
    def _elements(own: Theme) -> list[Option]:
        return [Option(name, each.name + " (changed)" * bool(own[name].values)) for name, each in ELEMENTS.items()]

    def _describe(self) -> str:
        board = self.canvas.compiled
        shown = board and self._document.project.campaign.world_of(board.source.id)
        shown = self._document.world or shown
        name = shown and (shown.name or shown.id)
        if self.place.world:
            return f"The theme of {name}. Other worlds stay as they are."
        if shown and shown.theme.base:
            return f"The campaign's theme does not show on this board, because {name} starts from another."
        if shown and shown.theme != NO_THEME:
            return f"The campaign's theme. On this board, {name} changes some of it."
        return "The campaign's theme."
