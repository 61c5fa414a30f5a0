"""The main window: menus, status bar, and never closing on unsaved work."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from arkadia import __version__
from arkadia.errors import InputError
from arkadia.gui.balance.play_source import PlaySource
from arkadia.gui.balance.report_actions import ReportActions
from arkadia.gui.campaign.actions import CampaignActions
from arkadia.gui.collecting.actions import CollectingActions
from arkadia.gui.conflicts.actions import ConflictActions
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.file_picker import FilePicker
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.clash_question import ask_in_history
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, QtDialogs
from arkadia.gui.core.widgets.icons import redraw_icons
from arkadia.gui.core.widgets.keys import with_local_keys
from arkadia.gui.core.widgets.layouts import ElidedLabel, label, pages, row, separator
from arkadia.gui.core.widgets.literal_text import window_title
from arkadia.gui.core.widgets.skin import DARK, LIGHT, skin, skinned
from arkadia.gui.exporting.actions import ExportActions
from arkadia.gui.files.disk_sync import DiskSync
from arkadia.gui.files.git_setup import GitSetup
from arkadia.gui.files.project_actions import ProjectActions
from arkadia.gui.files.recent_projects import RecentProjects
from arkadia.gui.files.recovery_offer import RecoveryOffer
from arkadia.gui.files.saving import Saving
from arkadia.gui.help.actions import HelpActions
from arkadia.gui.importing.actions import ImportActions
from arkadia.gui.properties.actions import PropertyActions
from arkadia.gui.shell.blank_pages import welcome_page
from arkadia.gui.shell.command_search import CommandSearch
from arkadia.gui.shell.editor_page import EditorPage
from arkadia.gui.shell.project_search import ProjectSearch
from arkadia.gui.shell.state import WindowState
from arkadia.gui.shell.team_notes import NOTE_COMMANDS
from arkadia.gui.translate.exchange_actions import ExchangeActions
from arkadia.gui.translate.language_actions import LanguageActions
from arkadia.gui.translate.proofing_actions import ProofingActions
from arkadia.model.exchange import TEXT_ENDINGS
from arkadia.storage.bundle.json_file import is_json_of

_MENUS = {
    "&File": "new-project open-project reload | save | import export print print-pieces | quit",
    "&Edit": "undo redo | cut copy paste duplicate duplicate-contour remove | select-all select-family | "
    "hide lock free-all | search search-project",
    "&Level": "add-level add-world add-stage | tidy-strip theme properties | rename-level rename-family | "
    "mark-draft mark-ready | duplicate-entry move-up move-down delete-entry",
    "B&oard": "load-art match-art | place-art crop-art size-board | fit-board strip-below | "
    "mirror-level flip-level turn-left-level turn-right-level turn-round-level",
    "&Draw": "tool-select | tool-trace tool-wand find-alike | tool-polygon tool-freehand tool-box tool-ellipse "
    "tool-brush | tool-mission tool-adventure tool-start crop",
    "Spr&ite": "sprites add-sprites slice-sheet | lift lift-bare | swap-sprite make-scenery | "
    "open-sprite sprite-picture rename-sprite sprite-uses delete-sprite",
    "&Shape": "unite subtract split fill-holes | grow shrink simplify smooth repair",
    "&Arrange": "flip-across flip-down turn-left turn-right | to-front to-back | align-left align-centre align-right | "
    "align-top align-middle align-bottom | spread-across spread-down | snap",
    "&Play": "switch | play-free play-blind play-match play-in-browser Testers | "
    "Tool Timeline turn-board clear-screen | "
    "open-replay save-replay overlay-all delete-replays review | pin-replays known-bug save-bug-report | "
    "show-coverage generate-replays cancel-generating",
    "&Balance": "solve solve-safe solve-mistake cancel-solve | balance heat | plot compare-people balance-report",
    "&Text": "add-language choose-language language-font remove-language | import-text export-text proof-sheet | "
    "accept reviewed review-and-go-on needs-work clear-translation Warnings | copy-source comment Suggestions | "
    "find-string replace-text Strings | Grammar add-term",
    "Tea&m": "compare compare-saved compare-commit ghost | previous-change next-change take-back | changes-report | "
    f"{NOTE_COMMANDS} | resolve-conflicts git-setup",
    "&View": "campaign table design playtest translate | zoom-in zoom-out actual-size fit | "
    "outlines reach problems light-window",
    "&Help": "help help-guide help-teams help-keys help-problems | about",
}
# A menu must fit on a screen that is 720 pixels high.
_SUBMENUS = {
    "Testers": "start-playtest stop-playtest new-link | collected-plays count-plays take-plays",
    "Tool": "ink-pen ink-eraser ink-edit ink-flick",
    "Timeline": "play-pause step-back step-on | previous-play next-play close-plays",
    "Suggestions": "suggestion-1 suggestion-2 suggestion-3",
    "Warnings": "accept-warning warn-again",
    "Strings": "previous-string next-string next-unfinished | next-filter select-strings",
    "Grammar": "add-form add-variant remove-variant",
}
_FOR_TRANSLATORS = (
    _MENUS["&Text"],
    _SUBMENUS["Suggestions"],
    _SUBMENUS["Warnings"],
    _SUBMENUS["Strings"],
    _SUBMENUS["Grammar"],
    NOTE_COMMANDS,
    "reload save export print print-pieces play-in-browser quit undo redo delete search translate",
    "zoom-in zoom-out actual-size fit light-window",
    _MENUS["&Help"],
)
_MESSAGE_MS = 6000
_USUAL_SIZE = QSize(1440, 900)


class MainWindow(QMainWindow):
    def __init__(self, state: WindowState, dialogs: Dialogs | None = None) -> None:
        # A widget that is made before the skin keeps the system's font, and hands it down.
        with skinned(LIGHT if state.preferences.get("theme", "") == "light" else DARK):
            super().__init__()
            self._build(state, dialogs)

    def _build(self, state: WindowState, dialogs: Dialogs | None) -> None:
        state.setParent(self)
        document, preferences, translation, say = state.document, state.preferences, state.translation, self.say
        self.state, self.document, self._preferences = state, document, preferences
        self.dialogs = dialogs = dialogs or QtDialogs(self)
        self.commands = Commands(self, self.report)
        self.tasks = tasks = Tasks(self, document, state.jobs, say, self.report)
        self.disk = DiskSync(document, state.jobs, dialogs, say)
        self.disk.files_changed.connect(state.follow_disk)
        self._saving = saving = Saving(document, self.disk, dialogs, say)
        self.disk.folder_gone.connect(lambda: self.commands.guarded(saving.offer_other_folder))
        document.choose_in_history = partial(ask_in_history, dialogs)
        self._project_actions = ProjectActions(
            document, preferences, state.pictures, dialogs, saving.save, lambda: self.editor.may_leave()
        )
        self._import_actions = ImportActions(
            document, state.pictures, tasks, dialogs, say, partial(self.commands.run, "design"), state.new_pictures
        )
        self._export_actions = ExportActions(
            document, preferences, tasks, dialogs, say, lambda: translation.shown_locale, self._show_problems
        )
        for actions in (
            self._project_actions,
            self._import_actions,
            self._export_actions,
            ReportActions(document, state.campaign_balance, preferences, tasks, dialogs, say),
            CampaignActions(document, dialogs),
            GitSetup(document, tasks, dialogs),
            PropertyActions(document, dialogs, FilePicker(dialogs, tasks, state.new_pictures)),
        ):
            self.commands.add(actions.commands())
        self.editor: EditorPage = EditorPage(state, self.commands, dialogs, tasks, say)
        self._language_actions = LanguageActions(document, translation, tasks, dialogs, say, self.editor.show_string)
        self._exchange_actions = ExchangeActions(document, translation, tasks, dialogs, say, self.editor.show_string)
        self.commands.add([*self._language_actions.commands(), *self._exchange_actions.commands()])
        proofing = ProofingActions(
            document, translation, tasks, dialogs, say, lambda: self.editor.translate.strings.keys
        )
        self.commands.add(proofing.commands())
        self.conflicts = ConflictActions(
            state.conflicted,
            self.commands,
            dialogs,
            tasks,
            state.pictures,
            self.editor.show_workspace,
            self.disk.reload,
        )
        self.commands.add(self.conflicts.commands())
        self.collecting = CollectingActions(
            document=document,
            state=state.playtest,
            boards=state.boards,
            registry=self.commands,
            tasks=tasks,
            dialogs=dialogs,
            say=say,
            export_player=self._export_actions.export_player,
            show_panel=self.editor.show_guest_panel,
            show_play=self.editor.playtest.show_collected,
            count_plays_in=partial(state.balance.count_plays_from, PlaySource.FOLDER),
            show_balance=self.editor.show_balance_by_board,
        )
        self.commands.add(self.collecting.commands())
        self.search = CommandSearch(self, self.commands, self.document)
        self.help = HelpActions(self, self.commands, lambda: self.editor.problems.code_in_focus)
        self.editor.problems.help_wanted.connect(self.help.explain)
        self.project_search = ProjectSearch(self, self.commands, document, state.replays, self.editor)
        self.commands.add([*self._make_commands(), *self.help.commands(), self.project_search.command()])
        RecoveryOffer(
            document, state.autosave, dialogs, say, self.editor.restore_plays, lambda: self.commands.is_limited
        )
        self.recent_menu = recent = RecentProjects(self, document, preferences, state.autosave, self._open)
        self._welcome = QWidget() if document.store else welcome_page(self.commands, recent.captions(), self._open)
        self._pages = pages(self._welcome, self.editor)
        self.setCentralWidget(self._pages)
        bar, fill = self.menuBar(), self.commands.fill
        submenus = {title: fill(QMenu(title, bar), names) for title, names in _SUBMENUS.items()}
        menus = [fill(bar.addMenu(title), names, submenus=submenus) for title, names in _MENUS.items()]
        menus[0].insertMenu(self.commands["reload"], recent)
        self._menus = [*submenus.values(), *menus]
        self._build_status_bar()
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(_USUAL_SIZE))
        self._is_restored = self.restoreGeometry(self._preferences.get_bytes("window"))
        self.document.changed.connect(self._refresh)
        state.replays.run_afresh()
        state.solver.allowed.connect(self.commands.refresh)
        state.autosave.failed.connect(say)
        state.solver.restarted.connect(say)
        self.editor.status_changed.connect(self._refresh)
        document.opened.connect(lambda: self._export_actions.stop_serving())
        self._refresh()
        self.editor.design.canvas.setFocus()

    def _make_commands(self) -> list[Command]:
        about = f"Arkadia {__version__}\n\nAn independent level editor with its own art, under the MIT licence."
        return [
            Command("quit", "Quit", self.close, ("Ctrl+Q",)),
            self.editor.problems.command(),
            Command("search", "Find a command…", self.search.open, ("Ctrl+Shift+P",), "search", is_listed=False),
            Command("light-window", "Light window", self._toggle_skin, checked=lambda: skin() is LIGHT),
            Command("about", "About Arkadia", lambda: self.dialogs.tell("About Arkadia", about)),
        ]

    def translate_only(self, locale: str) -> None:
        """Open a language, and leave no way to change a level."""
        self._language_actions.open(locale)
        self.commands.limit_to(" ".join(_FOR_TRANSLATORS).split())
        self.editor.lock_levels()
        self.recent_menu.menuAction().setVisible(False)
        for menu in self._menus:
            menu.menuAction().setVisible(any(each.isVisible() and not each.isSeparator() for each in menu.actions()))

    def _show_problems(self) -> None:
        self.editor.problems.set_open(True)

    def _open(self, root: Path) -> None:
        self.commands.guarded(partial(self._project_actions.open_folder, root))

    def _build_status_bar(self) -> None:
        self.hint, self._position, self._zoom = ElidedLabel(), label(), label(centred=True)
        self.hint.setContentsMargins(8, 0, 0, 0)
        self._position.setFixedWidth(84)
        self._zoom.setFixedWidth(44)
        *switches, less, more, fit = self.commands.buttons("outlines reach snap zoom-out zoom-in fit", side=16)
        self._view_controls = row(
            self._position, *switches, separator(), less, self._zoom, more, fit, margins=(0, 0, 4, 0)
        )
        status = self.statusBar()
        status.setSizeGripEnabled(False)
        status.setFixedHeight(32)
        status.setContentsMargins(8, 0, 0, 0)
        status.addWidget(self.hint, 1)
        status.addPermanentWidget(self._view_controls)
        for workspace in (self.editor.design, self.editor.playtest):
            workspace.canvas.pointed.connect(lambda x, y: self._position.setText(f"{x:.0f}, {y:.0f}"))

    def appear(self) -> None:
        """Show the window. On a small screen it is maximised, so that the status bar stays in view."""
        if not self._is_restored and self.screen().availableSize().height() < _USUAL_SIZE.height() + 40:
            self.showMaximized()
        else:
            self.show()

    def say(self, message: str) -> None:
        self.statusBar().showMessage(with_local_keys(message), _MESSAGE_MS)

    def report(self, error: InputError) -> None:
        self.dialogs.tell("Arkadia", str(error), failed=True)

    def _refresh(self) -> None:
        document, canvas = self.document, self.editor.canvas
        self._pages.setCurrentWidget(self.editor if document.store else self._welcome)
        names = (document.board.title or document.board.id if document.board else "", document.project.root.name)
        self.setWindowTitle(" · ".join([*map(window_title, filter(None, names)), "Arkadia[*]"]))
        self.setWindowModified(document.is_modified)
        hint = with_local_keys(self.editor.workspace.hint())
        if hint != self.hint.text():
            self.hint.setText(hint)
            self.statusBar().clearMessage()
        self._zoom.setText(f"{canvas.viewport.zoom:.0%}")
        self._view_controls.setVisible(
            document.board is not None and self.editor.workspace.main is canvas and not self.editor.workspace.hides_side
        )
        self.commands.refresh()

    def _toggle_skin(self) -> None:
        with skinned(DARK if skin() is LIGHT else LIGHT):
            redraw_icons(self)
        self._preferences.set("theme", "light" if skin() is LIGHT else "dark")
        for canvas in self.findChildren(Canvas):
            canvas.invalidate()
        self.editor.problems.refresh()
        self.help.restyle()
        self.editor.notes.state.look_again()
        # This has the Translate workspace, if it is open, write its text in the new colours.
        self.state.translation.set_open(self.state.translation.is_open)
        self.editor.playtest.verdict_panel.refresh()
        self.editor.playtest.solver.panel.refresh()
        self.editor.playtest.coverage.panel.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """Import dropped text, open a folder or a replay, add sprites to the palette, or else load artwork."""
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths:
            return
        event.acceptProposedAction()
        palette, sprites = self.editor.sidebar.sprites, self.editor.sprite_actions
        action: Callable[[], None]
        if self.document.store and (self.commands.is_limited or paths[0].suffix.lower() in TEXT_ENDINGS):
            action = partial(self._exchange_actions.import_file, paths[0])
        elif paths[0].is_dir():
            action = partial(self._project_actions.open_folder, paths[0])
        elif any(is_json_of(path, "plays") for path in paths):
            action = partial(self.collecting.take_files, paths)
        elif is_json_of(paths[0], *(("replay", "match") if self.document.store else ()), "bug-report"):
            action = partial(self.editor.open_play, paths[0])
        elif palette.isVisible() and palette.rect().contains(palette.mapFrom(self, event.position().toPoint())):
            action = partial(sprites.add, paths)
        else:
            action = partial(
                sprites.load_picture if self.document.sprite else self._import_actions.import_dropped, paths[0]
            )
        # A dialog opened inside the drop would hang the program that the file came from.
        QTimer.singleShot(0, self, partial(self.commands.guarded, action))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._project_actions.may_leave():
            event.ignore()
            return
        self._export_actions.stop_serving()
        self.state.close()
        self.state.autosave.close()
        self._preferences.set_bytes("window", self.saveGeometry())
        self.editor.remember_layout()
