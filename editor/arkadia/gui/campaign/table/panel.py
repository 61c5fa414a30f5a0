"""The table with its filters, kept in step with the project and with what is selected elsewhere."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from arkadia.edits.campaign import taken_ids
from arkadia.edits.table.columns import LEADING, Column, columns_of
from arkadia.edits.table.rows import USUAL_SUBJECTS, Place, Row, Shared
from arkadia.errors import InputError
from arkadia.gui.campaign.table.figures import Figures
from arkadia.gui.campaign.table.grid import Grid
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.labels import describe_world
from arkadia.gui.core.widgets.fields import ChoiceField, FieldEventFilter, Option
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.core.widgets.layouts import ElidedLabel, row, stack
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.project import Project, World
from arkadia.pipeline.revising.filtering import ROW_KINDS, RowFilter, RowKind, in_order, row_kinds_of, row_text

_NO_WORLD = ""
_FIGURES_DELAY_MS, _TYPING_DELAY_MS = 50, 450
_FILTER_TIP = "Words that a row holds, and comparisons such as points>2, state=draft or problems>0"


class TablePanel(QFrame):
    def __init__(self, document: Document, figures: Figures) -> None:
        super().__init__()
        self._document, self._figures = document, figures
        self._project: Project | None = None
        self._rows: list[Row] = []
        self._texts: dict[Place, tuple[Board, str]] = {}
        self._world: str | None = None
        self._kind = ROW_KINDS[0]
        self._sorted_by: tuple[Column, bool] | None = None
        self._filter = RowFilter("", ())
        self.grid = Grid(figures)
        self.search = QLineEdit(placeholderText="Filter: words, or points>2", clearButtonEnabled=True)
        FieldEventFilter(self.search)
        self.search.setToolTip(_FILTER_TIP)
        self.worlds, self.kinds, self.count = ChoiceField(), ChoiceField(), ElidedLabel()
        for field, name, width in (
            (self.worlds, "World", 170),
            (self.kinds, "Rows", 130),
            (self.search, "Filter", 250),
        ):
            field.setAccessibleName(name)
            field.setFixedWidth(width)
        filters = row(self.worlds, self.kinds, self.search, self.count, name="header", spacing=8, margins=(10, 6, 8, 6))
        stack(self, filters, self.grid, growing=self.grid)
        self._figures_timer = QTimer(self, singleShot=True, interval=_FIGURES_DELAY_MS)
        self._figures_timer.timeout.connect(self._show_figures)
        self._rest_timer = QTimer(self, singleShot=True, interval=_TYPING_DELAY_MS)
        self._rest_timer.timeout.connect(lambda: figures.find_first(self.grid.rows))
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._refilter)
        self.worlds.entered.connect(self._choose_world)
        self.kinds.entered.connect(self._choose_kind)
        self.grid.horizontalHeader().sectionClicked.connect(self._sort)
        self.grid.selected.connect(self._tell_selection)
        figures.changed.connect(self._note_figures)
        document.changed.connect(self._follow)
        document.settling.connect(self.grid.settle)
        document.opened.connect(self.search.clear)

    @property
    def columns(self) -> list[Column]:
        """Every column, also those that the chosen kind of row has no use for."""
        stored = columns_of(self._document.project)
        return [*stored[: len(LEADING)], *self._figures.columns, *stored[len(LEADING) :]]

    def showEvent(self, event: QShowEvent) -> None:
        self._project = None
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter in the filter selects all that it has found, and Down goes to the first of it."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Down):
            return False
        self.grid.setFocus()
        self.grid.setCurrentIndex(self.grid.model().index(0, max(0, self.grid.current[1])))
        if event.key() in ENTER_KEYS:
            self.grid.selectAll()
        return True

    def _follow(self) -> None:
        if not self.isVisible():
            return
        project, focus, last = self._document.project, self._document.focus, self._project
        if project is not last:
            is_rearranged = last is None or last.campaign is not project.campaign
            if last is None or is_rearranged or last.sprites is not project.sprites:
                self._texts = {}
                self._show_kinds()
            self._project, self._rows = project, self._kind.among(project)
            # Drafts can change the worlds' numbers.
            if last is None or is_rearranged or last.draft_ids != project.draft_ids:
                self._show_worlds()
            keeps_order = not is_rearranged or (last is not None and self._is_off_boards)
            self._show(keeps_order=keeps_order, keeps=[*focus.places, *(self.grid.places if last else ())])
        here = Place(focus.board, focus.selection[0] if len(focus.selection) == 1 else None)
        if focus.world and not focus.board:
            here = Place.of(World, focus.world)
        self.grid.follow(focus.places or [here], here)
        self._show_count()

    @property
    def _is_off_boards(self) -> bool:
        """Whether the rows are worlds, families or sprites, which lie in no world."""
        return issubclass(self._kind.subject, Shared)

    def _show_kinds(self) -> None:
        kinds = row_kinds_of(self._document.project)
        self._kind = self._kind if self._kind in kinds else kinds[0]
        self.kinds.show_options([Option(kind, kind.name) for kind in kinds])
        self.kinds.show_value(self._kind)
        self.worlds.setEnabled(not self._is_off_boards)

    def _show_worlds(self) -> None:
        project = self._document.project
        worlds = [Option(world.id, describe_world(project, world)) for world in project.campaign.worlds]
        if self._world not in (_NO_WORLD, *(each.value for each in worlds)):
            self._world = None
        self.worlds.show_options([Option(None, "All worlds"), *worlds, Option(_NO_WORLD, "In no world")])
        self.worlds.show_value(self._world)

    def _choose_world(self, world: str | None) -> None:
        self._world = world
        self._refilter()
        self.grid.setFocus()

    def _choose_kind(self, kind: RowKind) -> None:
        self.grid.settle()
        self._kind, self._rows = kind, kind.among(self._document.project)
        self._show_kinds()
        self._refilter()
        if not self.grid.places:
            self.grid.scrollToTop()
        self.grid.setFocus()

    def _sort(self, position: int) -> None:
        """Each click on a heading goes on: rising, falling, and back to the campaign's order."""
        column = self.grid.columns[position]
        self._sorted_by = None if self._sorted_by == (column, True) else (column, self._sorted_by == (column, False))
        self._refilter()

    def _refilter(self) -> None:
        """Rows that the filter hides are no longer selected, so that no edit reaches a row that is out of sight."""
        if not self.isVisible():
            return
        self.grid.settle()
        self._show(keeps_order=False)
        self._rest_timer.start()
        if self._document.focus.places:
            self._tell_selection()
        self._show_count()

    def _note_figures(self) -> None:
        if self.isVisible():
            self.grid.viewport().update()
            if not self._figures_timer.isActive():
                self._figures_timer.start()

    def _show_figures(self) -> None:
        is_sorted_by_figure = self._sorted_by is not None and self._sorted_by[0] in self._figures.columns
        if self.isVisible() and self._filter.is_measured | is_sorted_by_figure and not self.grid.is_typing:
            # Rows stay where they are until their figures are back, or each edit would shuffle them twice.
            self._show(keeps_order=self._is_order_unknown(), keeps=self.grid.places)
            self._show_count()

    def _is_order_unknown(self) -> bool:
        measure = self._figures.columns.get(self._sorted_by[0]) if self._sorted_by else None
        return measure is None or any(measure(each.board).is_awaited for each in self.grid.rows)

    def _text_of(self, each: Row) -> str:
        known = self._texts.get(each.place)
        if known is None or known[0] is not each.board:
            columns = columns_of(each.project)
            if not isinstance(each.subject, USUAL_SUBJECTS):
                columns = tuple(column for column in columns if isinstance(each.subject, column.subjects))
            known = self._texts[each.place] = each.board, row_text(each, columns)
        return known[1]

    def _show(self, *, keeps_order: bool, keeps: Sequence[Place] = ()) -> None:
        """After an edit, rows keep their order, and those in `keeps` stay even if they no longer pass the filter."""
        world, kind, kept, columns = None if self._is_off_boards else self._world, self._kind, set(keeps), self.columns
        try:
            self._filter, self.grid.notice = RowFilter(self.search.text(), columns), self._why_empty()
            rows = [
                each
                for each in self._rows
                if each.place in kept
                or (
                    (world is None or world == (each.world.id if each.world else _NO_WORLD))
                    and kind.has(each)
                    and self._filter.passes(each, self._text_of)
                )
            ]
        except InputError as error:
            self.grid.notice, rows = f"{error}.", [each for each in self._rows if each.place in kept]
        columns = [column for column in columns if kind.shows(column)]
        if self._sorted_by and self._sorted_by[0] not in columns:
            self._sorted_by = None
        if self._sorted_by:
            column, is_falling = self._sorted_by
            positions = {each.place: at for at, each in enumerate(self.grid.rows)} if keeps_order else {}
            if all(each.place in positions for each in rows):
                rows.sort(key=lambda each: positions[each.place])
            else:
                rows = in_order(rows, column, is_falling=is_falling)
        self.grid.show_rows(rows, columns)
        self.grid.show_sorting(self._sorted_by)

    def _why_empty(self) -> str:
        if not self._rows and self._document.project.boards:
            return f"There are no {self._kind.name.lower()} yet."
        if not self._rows:
            return "There are no levels yet. Choose Level > Add a level, or import a picture."
        ways = [
            *["clear the filter"] * bool(self.search.text().strip()),
            *["choose All worlds"] * (self._world is not None and not self._is_off_boards),
            *[f"choose {ROW_KINDS[0].name}"] * (self._kind is not ROW_KINDS[0]),
        ]
        return f"No row fits. To see more, {' or '.join(ways)}."

    def _show_count(self) -> None:
        project, chosen = self._document.project, len(self.grid.chosen_rows)
        parts = [f"{len(self.grid.rows)} of {len(self._rows)} rows" + (f", {chosen} selected" if chosen > 1 else "")]
        if unopened := sorted(taken_ids(project) - project.boards.keys()):
            parts.append(f"Not listed, since they can't be opened: {listed(unopened, 3)}")
        self.count.setText(". ".join(parts))
        self.count.setToolTip(self.count.text())

    def _tell_selection(self) -> None:
        places, current = self.grid.places, self.grid.currentIndex().row()
        if not places:
            self._document.go_to(Focus())
            return
        here = self.grid.rows[current].place if current >= 0 else places[0]
        self._document.go_to(Focus.on(places, here if here in places else places[0]))
