"""The commands that switch between workspaces, or act on whichever one is in view."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from arkadia.gui.core.canvas.view import ZOOM_STEP
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.workspace import Workspace
from arkadia.gui.shell.state import WindowState

if TYPE_CHECKING:
    from arkadia.gui.shell.editor_page import EditorPage


class EditorCommands:
    def __init__(
        self, page: "EditorPage", state: WindowState, commands: Commands, dialogs: Dialogs, tasks: Tasks
    ) -> None:
        self._page, self._state, self._document = page, state, state.document
        self._commands, self._dialogs, self._tasks = commands, dialogs, tasks

    def commands(self) -> list[Command]:
        page, document, is_open = self._page, self._document, self._document.is_open

        def has_canvas() -> bool:
            return document.board is not None and page.workspace.canvas_in_view is not None

        def is_translating() -> bool:
            return self._state.translation.is_open

        def is_busy() -> bool:
            return page.canvas.tool.is_busy

        def zoom_by(factor: float) -> None:
            page.canvas.zoom_to(page.canvas.viewport.zoom * factor)

        def tab(name: str, keys: str, icon: str, workspace: Workspace) -> Command:
            switch = partial(page.switch_to, workspace)
            return Command(name, name.title(), switch, (keys,), icon, is_open, lambda: page.workspace is workspace)

        return [
            tab("campaign", "Ctrl+1", "grid", page.campaign),
            tab("design", "Ctrl+2", "pen", page.design),
            Command(
                "playtest",
                "Playtest",
                self._enter_playtest,
                ("Ctrl+3",),
                "play",
                lambda: document.level or page.workspace is page.built_match,
                self._is_playtesting,
            ),
            Command("translate", "Translate", page.show_string, ("Ctrl+4",), "translate", is_open, is_translating),
            Command("theme", "Theme…", page.show_theme, ("Ctrl+Shift+T",), "picture", is_open),
            *page.playtest.solver.commands(self._can_solve),
            *page.playtest.coverage.commands(self._can_solve),
            *page.playtest.mode_commands(partial(page.switch_to, page.playtest)),
            Command(
                "play-match",
                "Match",
                lambda: page.switch_to(page.match),
                ("F7",),
                "players",
                lambda: document.store and not document.sprite,
                lambda: page.workspace is page.built_match,
            ),
            Command(
                "balance", "Balance panel", self._toggle_balance, ("Ctrl+Shift+B",), "", is_open, self._shows_balance
            ),
            Command(
                "save-bug-report",
                "Save a bug report…",
                self._save_bug_report,
                ("Ctrl+Alt+R",),
                "export",
                self._can_report,
                tip="One file with the play, the level as it is now, its picture and the versions.",
            ),
            Command("open-replay", "Open a replay…", self._choose_play, icon="folder", enabled=is_open),
            Command(
                "review",
                "Review the replays that differ",
                lambda: page.switch_to(page.review),
                enabled=lambda: self._state.replays.to_review and not document.sprite,
            ),
            Command(
                "switch", "Switch between Design and Playtest", self._switch, ("F5",), enabled=lambda: document.level
            ),
            Command(
                "sprites",
                "Sprites and stamps",
                page.sidebar.toggle_sprites,
                ("K",),
                "stamp",
                lambda: document.store and page.workspace is page.design,
            ),
            Command(
                "undo",
                "Undo",
                lambda: self._unless_busy(page.workspace.undo),
                ("Ctrl+Z",),
                "undo",
                lambda: is_busy() or page.workspace.undo_label,
                detail=lambda: "" if is_busy() else page.workspace.undo_label.lower(),
            ),
            Command(
                "redo",
                "Redo",
                lambda: page.workspace.redo(),
                ("Ctrl+Shift+Z", "Ctrl+Y"),
                "redo",
                lambda: page.workspace.redo_label and not is_busy(),
                detail=lambda: page.workspace.redo_label.lower(),
            ),
            Command("delete", "Delete", self._delete, ("Del", "Backspace"), "delete", is_open, is_listed=False),
            Command("zoom-in", "Zoom in", lambda: zoom_by(ZOOM_STEP), ("Ctrl++", "Ctrl+="), "zoom-in", has_canvas),
            Command("zoom-out", "Zoom out", lambda: zoom_by(1 / ZOOM_STEP), ("Ctrl+-",), "zoom-out", has_canvas),
            Command("actual-size", "Zoom to 100%", lambda: page.canvas.zoom_to(1), ("Ctrl+0",), enabled=has_canvas),
            Command("fit", "Fit the board", lambda: page.canvas.fit(), ("Ctrl+/",), "fit", has_canvas),
        ]

    def _unless_busy(self, action: Callable[[], None]) -> None:
        """Run Undo or Delete, except in the middle of a gesture, where both take back the gesture's last step."""
        if self._page.canvas.tool.is_busy:
            self._page.canvas.tool.step_back()
        else:
            action()
        self._page.canvas.acted()

    def _delete(self) -> None:
        if self._page.sidebar.level_tree.hasFocus():
            self._commands["delete-entry"].trigger()
        else:
            self._unless_busy(self._page.workspace.delete)

    def _switch(self) -> None:
        self._page.switch_to(
            self._page.playtest if self._page.workspace is not self._page.playtest else self._page.design
        )

    def _enter_playtest(self) -> None:
        if not self._is_playtesting():
            self._page.switch_to(self._page.playtest)

    def _is_playtesting(self) -> bool:
        return self._page.workspace.is_play

    def _can_solve(self) -> bool:
        """Whether Solve is offered. It is not during a timed turn, whose ink would be lost."""
        return (
            self._page.workspace in (self._page.campaign, self._page.design, self._page.playtest)
            and not self._page.playtest.is_blind
        )

    def _shows_balance(self) -> bool:
        return self._page.workspace.side is self._page.design.tabs and self._page.design.tabs.shows_balance

    def _toggle_balance(self) -> None:
        is_wanted = not self._shows_balance()
        if self._page.workspace.side is not self._page.design.tabs:
            self._page.switch_to(self._page.design)
        self._page.design.tabs.show_balance(is_wanted)

    def _can_report(self) -> bool:
        playtest = self._page.playtest
        is_shown = playtest.is_active and not playtest.is_blind and not playtest.saved_replays.overlaid
        return is_shown and not playtest.attempt.is_blank and playtest.attempt.verdict is not None

    def _save_bug_report(self) -> None:
        from arkadia.gui.playtest.bug_reports import save_play_as_report

        save_play_as_report(self._document, self._dialogs, self._tasks, self._page.playtest.attempt.finished)

    def _choose_play(self) -> None:
        start = self._document.project.root / "levels"
        if path := self._dialogs.choose_file(
            "Open a replay, a bug report or a match's log", start, "Replays", (".json",)
        ):
            self._page.open_play(path)
