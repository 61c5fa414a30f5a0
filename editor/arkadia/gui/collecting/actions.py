"""Starting and stopping a playtest, and taking testers' files. Imports are late, to keep the window's start quick."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError
from arkadia.gui.collecting.state import PlaytestState
from arkadia.gui.core.derived.playable_boards import PlayableBoards
from arkadia.gui.core.document import Document
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.model.replay import Replay

if TYPE_CHECKING:
    from arkadia.gui.collecting.panel import PlaytestPanel
    from arkadia.pipeline.collecting.inbox import Arrival, Inbox, Intake

_START = "Start a playtest"
_MOST_ERRORS_LISTED = 8


@dataclass(eq=False)
class CollectingActions:
    document: Document
    state: PlaytestState
    boards: PlayableBoards
    registry: Commands
    tasks: Tasks
    dialogs: Dialogs
    say: Say
    export_player: Callable[[Path, Callable[[], None]], None]
    show_panel: Callable[[QWidget | None], None]
    show_play: Callable[[Replay], None]
    count_plays_in: Callable[[Path], None]
    show_balance: Callable[[], None]
    panel: "PlaytestPanel | None" = None
    """The panel is built when it is first shown."""
    _last_host: str = ""

    def __post_init__(self) -> None:
        self.state.changed.connect(self.registry.refresh)
        self.state.arrived.connect(self._announce)
        self.state.troubled.connect(self._show)

    def commands(self) -> list[Command]:
        state, is_open = self.state, self.document.is_open
        return [
            Command(
                "start-playtest",
                f"{_START}…",
                self._start,
                icon="players",
                enabled=lambda: is_open() and not state.is_started,
                tip="People play in their browsers, and each attempt arrives here.",
            ),
            Command("stop-playtest", "Stop the playtest", self._stop, enabled=lambda: state.is_started),
            Command("new-link", "Make a new link…", self._make_new_link, enabled=lambda: state.server),
            Command("collected-plays", "Collected plays", self._toggle, enabled=is_open, checked=self._is_shown),
            Command("take-plays", "Take testers' files…", self._choose_files, icon="import", enabled=is_open),
            Command("count-plays", "Count the collected plays", self._count, enabled=is_open),
        ]

    def _is_shown(self) -> bool:
        return self.panel is not None and not self.panel.isHidden()

    def _toggle(self) -> None:
        if self._is_shown():
            self.show_panel(None)
        else:
            self._show()
            self.state.read_folder()

    def _show(self) -> None:
        from arkadia.gui.collecting.panel import PlaytestPanel

        if self.panel is None:
            self.panel = PlaytestPanel(self.state, self.registry, self.say, self._is_outdated)
            self.panel.opened.connect(lambda play: self.registry.guarded(partial(self._open, play)))
            self.boards.changed.connect(self.panel.list.viewport().update)
        self.show_panel(self.panel)
        self.registry.refresh()

    def _show_folder(self) -> None:
        self.count_plays_in(self.state.folder)
        self._show()
        self.state.read_folder()

    def _count(self) -> None:
        self.count_plays_in(self.state.folder)
        self.show_balance()

    def _start(self) -> None:
        from arkadia.gui.collecting.start_form import StartForm
        from arkadia.pipeline.collecting.inbox import Inbox
        from arkadia.pipeline.collecting.server import export_folder

        browse = partial(self.dialogs.choose_folder, "Keep the plays in")
        form = StartForm(self.document.project.root, self.state.folder, self._last_host, browse)
        if self.dialogs.confirm(_START, form, "Start"):
            inbox, self._last_host = Inbox(form.folder), form.host
            self.state.use_folder(form.folder)
            self.export_player(export_folder(inbox.folder), partial(self._serve, inbox, form.host, None))

    def _serve(self, inbox: "Inbox", host: str, port: int | None) -> None:
        from arkadia.pipeline.collecting.server import CollectingServer, PortTakenError, export_folder

        def finish(error: InputError | None) -> None:
            if error is None:
                drafts = any(board.draft for board in self.document.project.boards.values())
                self._show_folder()
                self.say(f"The playtest runs until you stop it or close the project.{' Drafts are left out.' * drafts}")
            elif isinstance(error, PortTakenError) and port is None:
                question = (
                    f"The playtest's {error}; perhaps it is running in another window. On another port, earlier links "
                    "stop working, and testers' unsent plays do not arrive."
                )
                if self.dialogs.choose(_START, question, ["Use another port"], is_risky=True):
                    self._serve(inbox, host, 0)
            else:
                self.dialogs.tell(_START, str(error), failed=True)

        self.state.start(partial(CollectingServer, export_folder(inbox.folder), inbox, port, host=host), finish)

    def _stop(self) -> None:
        self.state.stop()
        self.say("The playtest has stopped. Start it again, and the same link works and unsent plays arrive.")

    def _make_new_link(self) -> None:
        question = "The present link stops working. A tester's unsent plays arrive once they open the new one."
        if self.dialogs.choose("Make a new link", question, ["Make a new link"], is_risky=True):
            self.state.make_new_link()
            self._show()

    def _announce(self, play: "Arrival") -> None:
        if not self._is_shown():
            self.say(f"Playtest, {play.description(is_outdated=self._is_outdated(play))}")

    def _is_outdated(self, play: "Arrival") -> bool:
        if play.level not in self.document.project.boards:
            return True
        board = self.boards.by_id.get(play.level)
        return bool(board and not board.compiled.excess and fingerprint(board.playable) != play.version)

    def _open(self, play: "Arrival") -> None:
        from arkadia.pipeline.collecting.inbox import play_of

        if play.level not in self.document.project.boards:
            raise InputError(f"This play is of {play.level}, which the project does not have.")
        self.show_play(play_of(play).without_tester())
        compiled = self.document.compiled
        is_outdated = bool(compiled and fingerprint(compiled.playable) != play.version)
        caveat = ". It is shown and scored here on the level as it is now." if is_outdated else ""
        self.say(play.description(is_outdated=is_outdated) + caveat)

    def _choose_files(self) -> None:
        if paths := self.dialogs.choose_files("Take testers' files", Path.home(), "Plays", (".json",)):
            self.take_files(paths)

    def take_files(self, paths: list[Path]) -> None:
        if not self.document.store:
            raise InputError("holds a tester's plays; open the project that was played, and drop it again", paths[0])
        self.tasks.run(self.state.taking(paths), lambda _, intake: self._report(intake))

    def _report(self, intake: "Intake") -> None:
        self._show_folder()
        self.say(str(intake))
        if intake.refused:
            lines = [str(error) for error in intake.refused[:_MOST_ERRORS_LISTED]]
            lines += [f"and {more} more"] if (more := len(intake.refused) - len(lines)) else []
            self.dialogs.tell("Take testers' files", "\n".join([f"{intake} Not taken:", "", *lines]), failed=True)
