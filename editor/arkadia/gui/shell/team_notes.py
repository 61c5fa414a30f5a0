"""Joins the team's notes to the workspaces: what a new note is pinned to, and where a click on one leads."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu

from arkadia.edits.team_notes import on_item, on_spot
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas.tool import Pointer
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Focus
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.notes.pins import Pins, paint_count
from arkadia.gui.notes.places import NotePlace
from arkadia.gui.notes.state import NotesState
from arkadia.gui.shell.state import WindowState
from arkadia.model.board import Part
from arkadia.model.team_notes import Anchor, TeamNote

if TYPE_CHECKING:
    from arkadia.gui.notes.panel import NotesPanel
    from arkadia.gui.shell.editor_page import EditorPage

NOTE_COMMANDS = (
    "team-notes add-note add-spot-note | resolve-note edit-note move-note delete-note | note-pins note-author"
)


class TeamNotes(QObject):
    def __init__(self, page: "EditorPage", window: WindowState, commands: Commands, dialogs: Dialogs, say: Say) -> None:
        super().__init__(page)
        self._page, self._commands, self._say = page, commands, say
        self._document, self._translation = window.document, window.translation
        self.state = NotesState(window.document, window.preferences, dialogs)
        self.panel: NotesPanel | None = None
        """The panel is built when it is first shown."""
        self.pins: dict[Canvas, Pins] = {}
        window.replays.changed.connect(self.state.look_again)
        self.show_pins_on(page.design.canvas, lambda: page.design.tool_name == "select")
        self.show_pins_on(page.playtest.canvas, lambda: self.state.is_listed)
        page.design.menu_opening.connect(self._extend_menu)
        page.playtest.canvas.menu_wanted.connect(self._show_playtest_menu)
        commands.add(self._make_commands())

    def _make_commands(self) -> list[Command]:
        state, is_open = self.state, self._document.is_open

        def on_chosen(name: str, text: str, work: Callable[[TeamNote], None], can: Callable[[], bool]) -> Command:
            def run() -> None:
                if note := state.chosen:
                    work(note)

            return Command(name, text, run, enabled=lambda: state.is_listed and state.chosen and can())

        def pick_spot() -> None:
            self._pick(self._add, "Click the spot for the note. Esc cancels.")

        return [
            Command("team-notes", "Team notes", self._toggle, ("F3",), "team-note", is_open, lambda: state.is_listed),
            Command(
                "add-note",
                "Add a team note…",
                partial(self._anchor_in_view, self._add),
                ("Shift+F3",),
                "add",
                self._can_anchor,
                tip="On the selected item, the string, the replay's moment, or else a spot that you click.",
            ),
            Command("add-spot-note", "Add a team note on a spot…", pick_spot, enabled=self._pins_in_view),
            Command("note-pins", "Pins of team notes", state.toggle_pins, checked=lambda: state.shows_pins),
            Command("note-author", "Your name on team notes…", state.ask_author),
            on_chosen("resolve-note", "Resolve or reopen the team note", state.toggle_resolved, is_open),
            on_chosen("edit-note", "Edit the team note…", state.reword, is_open),
            on_chosen("move-note", "Pin the team note elsewhere", self._move, self._can_anchor),
            on_chosen("delete-note", "Delete the team note", state.delete, is_open),
        ]

    def show_pins_on(self, canvas: Canvas, takes_clicks: Callable[[], bool]) -> None:
        self.pins[canvas] = pins = Pins(canvas, self._document, self.state, takes_clicks)
        pins.clicked.connect(lambda name: self.reveal(self._document.project.team_notes[name]))
        pins.picking_ended.connect(lambda: self._say(""))

    def paint_badge(self, painter: QPainter, board_id: str, picture: QRect) -> None:
        paint_count(painter, sum(note.is_open for note in self.state.on_board(board_id)), picture)

    def _toggle(self) -> None:
        self._set_listed(not self.state.is_listed)

    def close_list(self) -> None:
        if self.state.is_listed:
            self._set_listed(False)

    def _set_listed(self, is_listed: bool) -> "NotesPanel":
        from arkadia.gui.notes.panel import NotesPanel

        if self.panel is None:
            self.panel = NotesPanel(self._document, self.state, self._commands)
            self.panel.jump_wanted.connect(self._jump_from_list)
            self._page.add_left_panel(self.panel)
        self.state.is_listed = is_listed
        self.state.look_again()
        self._page.show_panels()
        return self.panel

    def reveal(self, note: TeamNote) -> None:
        self._set_listed(True).reveal(note)
        self._commands.refresh()

    def _pins_in_view(self) -> Pins | None:
        """The pins of the canvas on which a spot can be clicked now."""
        canvas, is_blind = self._page.workspace.canvas_in_view, self._page.playtest.is_blind
        return self.pins.get(canvas) if canvas and self._document.level and not is_blind else None

    def _can_anchor(self) -> bool:
        return bool(self._translation.source or self._pins_in_view())

    def _anchor_in_view(self, use: Callable[[Anchor], None]) -> None:
        """Give `use` what the user is looking at. If that is only the board, the next click says where."""
        if about := self._string_in_view() or self._moment_in_view() or self._selected_item():
            use(about)
            return
        is_unsaved = self._page.playtest.is_active and not self._page.playtest.attempt.is_blank
        advice = " To pin it to a moment of this play, first save that as a replay." if is_unsaved else ""
        self._pick(use, f"Click the spot for the note. Esc cancels.{advice}")

    def _string_in_view(self) -> Anchor | None:
        if (source := self._translation.source) is None:
            return None
        board = self._document.project.boards.get(source.board) if source.key.startswith("level.") else None
        return Anchor(board.text_key if board else "", string=source.key, locale=self._translation.locale)

    def _moment_in_view(self) -> Anchor | None:
        playtest, board = self._page.playtest, self._document.level
        if not (board and playtest.is_active and (file := playtest.saved_replays.open_file)):
            return None
        playtest.timeline.pause()
        about = on_spot(board, at) if (at := playtest.pen_place) else Anchor(board.text_key)
        return replace(about, replay=file.name, moment=round(playtest.timeline.moment / 1000, 6))

    def _selected_item(self) -> Anchor | None:
        board, items = self._document.level, [ref.id for ref in self._document.selection if ref.part is Part.ITEM]
        return (
            on_item(board, board.item(items[0])) if board and len(items) == 1 and self._page.design.is_active else None
        )

    def _pick(self, use: Callable[[Anchor], None], hint: str) -> None:
        def picked(pointer: Pointer) -> None:
            if board := self._document.level:
                self._commands.guarded(partial(use, on_spot(board, pointer.at)))

        if pins := self._pins_in_view():
            pins.pick(picked)
            self._say(hint)

    def _add(self, about: Anchor) -> None:
        if note := self.state.add(about):
            self.reveal(note)

    def _move(self, note: TeamNote) -> None:
        use = partial(self.state.repin, note)
        # A jump has selected the note's own item, which is not where it is to go.
        if self._selected_item() and self._document.selection == (self.state.place(note).ref,):
            self._document.select(())
        self._anchor_in_view(use)

    def _extend_menu(self, menu: QMenu, pointer: Pointer) -> None:
        if (board := self._document.level) is None:
            return
        menu.addSeparator()
        offers = {"item": self._selected_item(), "moment": self._moment_in_view(), "spot": on_spot(board, pointer.at)}
        for word, about in offers.items():
            if about:
                add = partial(self._commands.guarded, partial(self._add, about))
                menu.addAction(f"Add a team note on this {word}…", add)

    def _show_playtest_menu(self, pointer: Pointer, position: QPoint) -> None:
        self._extend_menu(menu := QMenu(self._page.playtest.canvas), pointer)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(position)

    def _jump_from_list(self, note: TeamNote) -> None:
        self.jump_to(note)
        if self.panel:
            self.panel.list.setFocus()

    def jump_to(self, note: TeamNote) -> None:
        """Show the note, and as much of its place as is left."""
        self.reveal(note)
        place = self.state.place(note)
        if place.string:
            self._document.go_to(Focus(place.board.id if place.board else "", locale=place.locale, text=place.string))
            self._page.show_string(place.string)
        elif place.board:
            self._show_on_board(place.board.id, place, note.about)
        if place.loss:
            self._say(place.loss)

    def _show_on_board(self, board_id: str, place: NotePlace, about: Anchor) -> None:
        page = self._page
        if self._commands.is_limited:
            # With the levels locked, the translator's own board shows the pin.
            self._document.go_to(Focus(board_id))
            return
        self._document.go_to(Focus(board_id, selection=(place.ref,) if place.ref else ()))
        if place.replay:
            page.playtest.show_moment(place.replay, 1000 * about.moment)
        elif place.ref or not page.playtest.is_active:
            page.show_selection()
        if place.spot and not place.ref:
            page.canvas.reveal(Rect.around(place.spot, 0, 0))
