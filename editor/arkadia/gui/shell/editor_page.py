"""The panels and workspaces of an open project."""

from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QVBoxLayout, QWidget

from arkadia.geometry.rect import Rect
from arkadia.gui.artwork.actions import ArtworkActions
from arkadia.gui.balance.campaign_view import CampaignDifficulty
from arkadia.gui.balance.heat_map import HeatMap
from arkadia.gui.balance.opening import PlayOpener
from arkadia.gui.campaign.gallery import Gallery
from arkadia.gui.campaign.level_tree import LevelTree
from arkadia.gui.campaign.table.figures import Figures
from arkadia.gui.campaign.workspace import CampaignWorkspace
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.cell_entry import CellEntry
from arkadia.gui.core.document import Focus
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.core.widgets.layouts import STRETCH, bar, column, label, pages, separator, splitter, stack
from arkadia.gui.core.workspace import Workspace
from arkadia.gui.design.item_list import ItemList
from arkadia.gui.design.sprites.actions import SpriteActions
from arkadia.gui.design.sprites.palette import SpritePalette
from arkadia.gui.design.workspace import DesignWorkspace
from arkadia.gui.history.actions import HistoryActions
from arkadia.gui.playtest.workspace import PlaytestWorkspace
from arkadia.gui.problems.panel import ProblemsPanel
from arkadia.gui.shell.blank_pages import no_board_page
from arkadia.gui.shell.editor_commands import EditorCommands
from arkadia.gui.shell.sidebar import Sidebar
from arkadia.gui.shell.state import WindowState
from arkadia.gui.shell.team_notes import TeamNotes
from arkadia.gui.translate.string_commands import string_commands
from arkadia.model.match import UnsavedMatch
from arkadia.model.problem import Problem, ThemePlace
from arkadia.model.property_holders import Holder
from arkadia.model.replay import UnsavedPlay
from arkadia.storage.bundle.bug_report_file import is_bug_report_file
from arkadia.storage.bundle.json_file import read_json
from arkadia.storage.bundle.match_file import match_from
from arkadia.storage.bundle.replay_file import replay_from

if TYPE_CHECKING:
    from arkadia.gui.match.workspace import MatchWorkspace
    from arkadia.gui.playtest.review import ReviewWorkspace
    from arkadia.gui.themes.workspace import ThemeWorkspace
    from arkadia.gui.translate.workspace import TranslateWorkspace

W = TypeVar("W", bound=Workspace)


class EditorPage(QWidget):
    status_changed = Signal()

    def __init__(self, state: WindowState, commands: Commands, dialogs: Dialogs, tasks: Tasks, say: Say) -> None:
        super().__init__()
        document, pictures, problems = state.document, state.pictures, state.problems
        self._state, self._document, self._preferences = state, document, state.preferences
        self._commands, self._dialogs, self._tasks, self._say = commands, dialogs, tasks, say
        self.built_match: MatchWorkspace | None = None
        self.themes: ThemeWorkspace | None = None
        self._opener = opener = PlayOpener(state.balance, state.solver, say)
        self.heat = heat = HeatMap(
            document, state.balance, state.view, lambda: self.design.is_active, self.show_balance_by_board, opener.open
        )
        self.guest_panel: QWidget | None = None
        """A feature's panel that has taken the sidebar's place."""
        marks = state.commit_marks
        self.history = HistoryActions(
            commands, dialogs, tasks, pictures, state.new_pictures, marks, state.preferences, self._show_new
        )
        state.closed.connect(self.history.close)
        entry = CellEntry(document, dialogs, say)
        self.design: DesignWorkspace = DesignWorkspace(
            document=document,
            commands=commands,
            dialogs=dialogs,
            say=say,
            entry=entry,
            tasks=tasks,
            new_pictures=state.new_pictures,
            pictures=pictures,
            view=state.view,
            problems=problems,
            overlays=[self.history, heat],
            balance_panel=self._make_balance_panel,
        )
        self.playtest = PlaytestWorkspace(
            document=document,
            commands=commands,
            dialogs=dialogs,
            say=say,
            pictures=pictures,
            replays=state.replays,
            solver=state.solver,
            boards=state.boards,
        )
        self.difficulty = CampaignDifficulty(
            document, state.campaign_balance, state.differences, state.view, commands, dialogs
        )
        self.notes = TeamNotes(self, state, commands, dialogs, say)
        heat.pin_spots_on(self.design.canvas, lambda: self.design.tool_name == "select")
        opener.opened.connect(self.playtest.show_plays)
        gallery = Gallery(
            document, problems, marks, state.thumbnails, self.difficulty.paint_badge, self.notes.paint_badge
        )
        figures = Figures(self, problems, state.replays, state.campaign_balance)
        state.campaign_balance.changed.connect(figures.changed)
        self.campaign = CampaignWorkspace(entry, commands, gallery, figures, self.difficulty.widget, self.design.side)
        self.campaign.view_changed.connect(self.difficulty.set_shown)
        state.campaign_balance.changed.connect(gallery.update)
        self.workspace: Workspace = self.design
        self.canvas = self.design.canvas
        """The canvas in view, or the last one that was."""
        self.design.set_active(True)
        palette = SpritePalette(document, state.thumbnails)
        self.sidebar = Sidebar(
            LevelTree(document, problems, marks, commands), ItemList(document, state.view), palette, commands
        )
        self.problems = ProblemsPanel(document, problems, state.replays, commands, dialogs)
        self.problems.set_open(self._preferences.get("problems", False))
        self.sprite_actions = SpriteActions(tasks, dialogs, commands, palette, state.new_pictures, self.show_selection)
        commands.add(EditorCommands(self, state, commands, dialogs, tasks).commands())
        commands.add(self.sprite_actions.commands())
        self.artwork = ArtworkActions(document, commands, dialogs, tasks, pictures, self.canvas, self._use_artwork_tool)
        commands.add(self.artwork.commands())
        commands.add(string_commands(state.translation, lambda: self.translate))
        self._no_board = no_board_page(commands)
        self._centre, self._side = pages(self._no_board), pages()
        for workspace in (self.design, self.playtest, self.campaign):
            self._add(workspace)
        self._lay_out()
        self.sidebar.wanted.connect(partial(self.show_guest_panel, None))
        palette.taken.connect(self.design.take_sprite)
        palette.carried.connect(self.design.carry_sprite)
        palette.dropped.connect(partial(self.design.carry_sprite, is_dropped=True))
        self.sidebar.item_list.picked.connect(self._reveal_selection)
        self.playtest.attempt.changed.connect(self._keep_plays)
        document.opened.connect(self._keep_plays)
        self.problems.jumped.connect(self._show_problem)
        self.problems.play_wanted.connect(self.playtest.solver.show_exploit)
        self._document.changed.connect(self._refresh)
        self._refresh()

    def show_workspace(self, workspace: Workspace) -> None:
        """Switch to a workspace that another feature has built."""
        if self._centre.indexOf(workspace.centre) < 0:
            self._add(workspace)
        self.switch_to(workspace)

    def _add(self, workspace: W) -> W:
        self._centre.addWidget(workspace.centre)
        self._side.addWidget(workspace.side)
        workspace.status_changed.connect(self.show_panels)
        workspace.status_changed.connect(self.status_changed)
        for canvas in workspace.centre.findChildren(Canvas):
            canvas.tool_acted.connect(self.status_changed)
            canvas.view_changed.connect(self.status_changed)
        return workspace

    def _show_new(self, workspace: Workspace) -> None:
        """Switch to a workspace that its feature may only just have built."""
        self.switch_to(workspace if self.isAncestorOf(workspace.centre) else self._add(workspace))

    # These workspaces are built on first use, to keep start-up quick.
    @property
    def match(self) -> "MatchWorkspace":
        from arkadia.gui.match.workspace import MatchWorkspace

        if self.built_match is None:
            match = MatchWorkspace(self._document, self._commands, self._dialogs, self._say, self._state.pictures)
            self.built_match = self._add(match)
            match.status_changed.connect(self._keep_plays)
        return self.built_match

    @cached_property
    def review(self) -> "ReviewWorkspace":
        from arkadia.gui.playtest.review import ReviewWorkspace

        state = self._state
        marks = self.playtest.saved_replays.marks
        return self._add(
            ReviewWorkspace(state.document, self._commands, self._say, state.pictures, state.replays, marks)
        )

    @cached_property
    def translate(self) -> "TranslateWorkspace":
        from arkadia.gui.translate.workspace import TranslateWorkspace

        state = self._state
        workspace = TranslateWorkspace(
            document=state.document,
            dialogs=self._dialogs,
            commands=self._commands,
            say=self._say,
            pictures=state.pictures,
            translation=state.translation,
            problems=state.problems,
        )
        self.notes.show_pins_on(workspace.canvas, lambda: True)
        return self._add(workspace)

    def show_theme(self, place: ThemePlace | None = None) -> None:
        from arkadia.gui.themes.workspace import ThemeWorkspace

        document, pictures = self._document, self._state.pictures
        if self.themes is None:
            self.themes = self._add(ThemeWorkspace(document, self._commands, self._dialogs, self._tasks, pictures))
        self.themes.open(place or self.themes.place._replace(world=document.focus.world))
        self.switch_to(self.themes)

    def _make_balance_panel(self) -> QWidget:
        from arkadia.gui.balance.level_panel import BalancePanel
        from arkadia.gui.balance.world_aim import WorldAim

        state = self._state
        aim = WorldAim(state.document, state.campaign_balance)
        panel = BalancePanel(state.document, state.balance, aim, state.view, self._commands, self._dialogs, self._say)
        panel.picked.connect(self._reveal_selection)
        panel.opened.connect(self._opener.open)
        return panel

    def _use_artwork_tool(self) -> None:
        self.switch_to(self.design)
        self.design.use_other(self.artwork.tool, self.artwork.fill)

    def show_string(self, key: str = "") -> None:
        self._document.go_to(replace(self._document.focus, sprite=""))
        self.switch_to(self.translate)
        if key:
            self.translate.open(key)

    def lock_levels(self) -> None:
        for tab in self._tabs:
            tab.hide()
        self._brand.setText("Arkadia: translating, with the levels locked")

    def may_leave(self) -> bool:
        holders = (self.playtest.saved_replays, self.built_match, self.notes.state)
        return all(each.may_leave() for each in holders if each)

    def _keep_plays(self) -> None:
        self._state.autosave.keep_plays(
            self.playtest.attempt.unsaved, self.built_match.unsaved if self.built_match else None
        )

    def restore_plays(self, plays: list[UnsavedPlay], match: UnsavedMatch | None) -> None:
        for play in plays:
            self.playtest.attempt.restore(play)
        if match:
            self.match.restore(match)
            self.switch_to(self.match)
        elif plays:
            self._document.go_to(Focus(plays[-1].replay.level))
            self.switch_to(self.playtest)

    def open_play(self, path: Path) -> None:
        """Open a replay, a bug report or a match's log, which may lie outside the project."""
        if is_bug_report_file(path):
            from arkadia.gui.playtest.bug_reports import open_report

            open_report(path, self._document, self._state.pictures, self._dialogs, self.playtest.show_replay)
            return
        data = read_json(path, "replay", "match")
        if data["format"] == "arkadia.replay":
            self.playtest.show_replay(replay_from(data), path)
        else:
            self.match.open_log(match_from(data), path)
            self.switch_to(self.match)

    def show_balance_by_board(self) -> None:
        self.switch_to(self.design)
        self.design.tabs.show_balance(True)

    def add_left_panel(self, panel: QWidget) -> None:
        self._left_layout.addWidget(panel)

    def show_guest_panel(self, panel: QWidget | None) -> None:
        """Put the panel in the sidebar's place, or with None bring the sidebar back."""
        if self.guest_panel:
            self.guest_panel.hide()
        if panel and self._left_layout.indexOf(panel) < 0:
            self.add_left_panel(panel)
        self.guest_panel = panel
        self.notes.close_list()
        self.show_panels()

    def show_panels(self) -> None:
        # The list of team notes takes the sidebar's place, so that the board keeps its room.
        has_notes = self.notes.state.is_listed and not self.playtest.is_blind
        has_guest = self.guest_panel is not None and not (has_notes or self.playtest.is_blind)
        self.sidebar.setHidden(self.workspace.hides_sidebar or has_notes or has_guest)
        self._left.setHidden(self.workspace.hides_sidebar and not (has_notes or has_guest))
        if self.guest_panel:
            self.guest_panel.setVisible(has_guest)
        if self.notes.panel:
            self.notes.panel.setVisible(has_notes)
        self._side.setHidden(self.workspace.hides_side)
        self.problems.setHidden(self.workspace.hides_side or self.workspace is self.built_match)

    def _lay_out(self) -> None:
        commands = self._commands
        self._brand = label("Arkadia", "brand")
        self._tabs = tabs = commands.buttons("campaign design playtest translate", with_text=True, side=18)
        for tab in tabs:
            tab.setObjectName("tab")
        history = commands.buttons("search undo redo")
        files = commands.buttons("save export", with_text=True, side=18)
        top = bar(self._brand, STRETCH, *tabs, STRETCH, *history, separator(), *files, spacing=6)
        self._side.setMinimumWidth(280)
        middle = column(self._centre, self.problems)
        self._left = QWidget()
        self._left_layout = QVBoxLayout(self._left)
        self._left_layout.setContentsMargins(0, 0, 0, 0)
        self.add_left_panel(self.sidebar)
        self._body = splitter(Qt.Orientation.Horizontal, {self._left: 240, middle: 750, self._side: 290})
        self._body.setStretchFactor(1, 1)
        stack(self, top, self._body, growing=self._body)
        for name, widget in self._splitters.items():
            widget.restoreState(self._preferences.get_bytes(name))
        self.sidebar.show_sprites(self._preferences.get("sprites", False))

    @property
    def _splitters(self) -> dict[str, QSplitter]:
        return {"columns": self._body, "sidebar": self.sidebar}

    def remember_layout(self) -> None:
        for name, widget in self._splitters.items():
            self._preferences.set_bytes(name, widget.saveState())
        self._preferences.set("problems", self.problems.is_open)
        self._preferences.set("sprites", self.sidebar.shows_sprites)

    def switch_to(self, workspace: Workspace) -> None:
        if workspace is not self.workspace:
            self._document.settling.emit()
            if canvas := workspace.canvas_in_view:
                # The translator's small board keeps a view of its own.
                if canvas is workspace.main and not self._state.translation.is_open:
                    canvas.copy_viewport(self.canvas)
                self.canvas = canvas
            self.workspace.set_active(False)
            self.workspace = workspace
            workspace.set_active(True)
        self._refresh()
        workspace.main.setFocus()
        self.status_changed.emit()

    def _refresh(self) -> None:
        document = self._document
        if (self.workspace is self.playtest and not document.level) or (
            document.sprite and self.workspace is not self.design
        ):
            self.switch_to(self.design)
        is_blank = self.workspace is self.design and document.board is None
        self._centre.setCurrentWidget(self._no_board if is_blank else self.workspace.centre)
        self._side.setCurrentWidget(self.workspace.side)
        self.show_panels()

    def _reveal_selection(self) -> None:
        compiled, selection = self._document.compiled, self._document.selection
        if compiled and selection and (bounds := compiled.bounds(selection[-1])):
            self.canvas.reveal(bounds)

    def show_selection(self) -> None:
        if self.workspace is not self.design:
            self.switch_to(self.design)
        if self.design.tool_name != "select":
            self.design.use("select")
        self._reveal_selection()

    def _show_properties(self, holder: Holder) -> None:
        if self._commands.is_limited:
            return
        self.show_selection()
        self._document.go_to(Focus.at(holder, self._document.project, self._document.focus.board))
        self.design.tabs.show_balance(False)
        self.design.inspector.show_properties(holder.owner)

    def _show_problem(self, problem: Problem) -> None:
        if problem.theme:
            self.show_theme(problem.theme)
            return
        if problem.locale:
            self.show_string(problem.key)
            return
        if problem.holder:
            self._show_properties(problem.holder)
            return
        self.show_selection()
        if problem.at:
            self.canvas.reveal(Rect.around(problem.at, 0, 0))
