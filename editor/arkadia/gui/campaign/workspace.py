"""The Campaign workspace: every level at a glance, as cards or as a table."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from arkadia.edits.table.property_cells import holder_at
from arkadia.gui.campaign.gallery import Gallery
from arkadia.gui.campaign.level_menu import show_level_menu
from arkadia.gui.campaign.table.actions import CELL_MENU, TableActions
from arkadia.gui.campaign.table.figures import Figures
from arkadia.gui.core.cell_entry import HOW_TO_TYPE, CellEntry
from arkadia.gui.core.document import Focus
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.layouts import ElidedLabel, bar, column, pages, separator
from arkadia.gui.core.workspace import Workspace
from arkadia.model.board import Stage
from arkadia.model.problem import counted

if TYPE_CHECKING:
    from arkadia.gui.campaign.table.panel import TablePanel


class CampaignWorkspace(Workspace):
    view_changed = Signal(bool, bool)
    """Says whether the cards are in view, and whether the table is."""

    hides_sidebar = True

    def __init__(
        self,
        entry: CellEntry,
        commands: Commands,
        gallery: Gallery,
        figures: Figures,
        above: QWidget,
        side: QWidget,
    ) -> None:
        super().__init__(entry.document, commands)
        self._entry, self._figures, self._wants_table = entry, figures, False
        self._table_actions = TableActions(entry, lambda: self.table, lambda: self.shows_table)
        self.gallery, self._counts, scroll = gallery, ElidedLabel(), QScrollArea(widgetResizable=True)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        scroll.setWidget(self.gallery)
        commands.add([*self._make_commands(), *self._table_actions.commands()])
        views = commands.buttons("cards table", with_text=True, side=18)
        adding = commands.buttons("add-world import", with_text=True, side=18)
        changing = commands.buttons("duplicate-entry move-up move-down delete-entry", side=18)
        plot = commands.button("plot", with_text=True, side=18)
        self._pages = pages(column(above, scroll))
        top = bar(*views, separator(), self._counts, plot, separator(), *adding, separator(), *changing)
        self.centre = column(top, self._pages)
        self.side, self.main = side, self.gallery
        self.gallery.opened.connect(lambda: commands.run("design"))
        self.gallery.add_wanted.connect(self._add)
        self.gallery.menu_wanted.connect(lambda at: self._show_menu(at, "open-level add-level"))
        self.gallery.shown.connect(lambda rect: scroll.ensureVisible(0, rect.center().y(), 0, rect.height() // 2 + 8))
        self.gallery.dragged_to.connect(lambda at: scroll.ensureVisible(0, at.y(), 0, 30))
        self._document.changed.connect(self._show_counts)

    @property
    def shows_table(self) -> bool:
        return self.is_active and self._wants_table

    @cached_property
    def table(self) -> "TablePanel":
        """The table is built when it is first wanted."""
        from arkadia.gui.campaign.table.panel import TablePanel

        table = TablePanel(self._document, self._figures)
        self._pages.addWidget(table)
        table.grid.entered.connect(lambda *entry: self._commands.guarded(partial(self._entry.enter, *entry)))
        table.grid.refused.connect(
            lambda: self._entry.say("These cells can't be changed. Enter on an id opens its row.")
        )
        table.grid.opened.connect(self._open_row)
        table.grid.menu_wanted.connect(lambda at: self._show_menu(at, f"{CELL_MENU} | open-level"))
        table.grid.moved.connect(self._commands.refresh)
        return table

    def _open_row(self) -> None:
        document, row = self._document, self.table.grid.current_row
        if row and row.place.shared and (holder := holder_at(row.place)):
            if (focus := Focus.at(holder, document.project)).places:
                self._entry.say(f"No level has the {holder}.")
                return
            document.go_to(focus)
        self._commands.run("design")

    def _make_commands(self) -> list[Command]:
        def view(name: str, keys: tuple[str, ...], glyph: str, tip: str, *, is_table: bool) -> Command:
            def is_shown() -> bool:
                return self.is_active and self._wants_table == is_table

            show = partial(self._show_view, is_table=is_table)
            return Command(name, name.title(), show, keys, glyph, self._document.is_open, is_shown, tip=tip)

        def can_open() -> bool:
            return self.is_active and self._document.level is not None

        return [
            view("cards", (), "grid", "Every level with its picture", is_table=False),
            view("table", ("Ctrl+5",), "table", "Every level, mission and adventure as a row", is_table=True),
            Command("open-level", "Open in Design", partial(self._commands.run, "design"), enabled=can_open),
        ]

    def _show_view(self, *, is_table: bool) -> None:
        self._document.settling.emit()
        self._wants_table = is_table
        self.main = self.table.grid if is_table else self.gallery
        self._pages.setCurrentIndex(int(is_table))
        if self.is_active:
            self.set_active(True)
        self._commands.run("campaign")

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self.view_changed.emit(is_active and not self._wants_table, self.shows_table)
        focus = self._document.focus
        # Only the table can show boxes of several levels as selected, and no edit may reach what is out of sight.
        places = focus.places if all(place.is_board for place in focus.places) else ()
        if is_active:
            self._document.go_to(Focus(focus.board, focus.world, places=places))
            self.gallery.lay_out()
            # The plot takes its room only later, and may then cover the level in focus.
            QTimer.singleShot(0, self.gallery, self.gallery.lay_out)
            self._show_counts()
        elif focus.places and not places:
            self._document.select(focus.selection)

    def hint(self) -> str:
        if self._wants_table:
            return f"Type to change a column in every selected row: {HOW_TO_TYPE}. Right-click to copy or paste."
        return (
            "Double-click a level to open it, or drag it to another place. Ctrl+click and Shift+click select several."
        )

    def delete(self) -> None:
        if self._wants_table:
            self._table_actions.clear()
        else:
            self._commands.run("delete-entry")

    def _show_menu(self, at: QPoint, first: str) -> None:
        show_level_menu(self.main, at, self._document, self._commands, first)

    def _add(self, world: str) -> None:
        self._document.go_to(Focus(world=world))
        self._commands.run("add-level" if world else "add-stage")

    def _show_counts(self) -> None:
        if not self.is_active:
            return
        boards = self._document.project.boards.values()
        stages, drafts = sum(isinstance(board, Stage) for board in boards), sum(board.draft for board in boards)
        kinds = f"{counted(len(boards) - stages, 'level')} and {counted(stages, 'special stage')}"
        self._counts.setText(f"{kinds}: {len(boards) - drafts} ready, {counted(drafts, 'draft')}")
