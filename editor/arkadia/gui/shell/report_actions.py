"""The campaign's balance, as a page to share."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from arkadia.errors import InputError
from arkadia.gui.shell.progress import run_with_progress
from arkadia.gui.state.analyses import report_balance
from arkadia.gui.state.preferences import project_key
from arkadia.gui.state.services import Services
from arkadia.gui.state.survey import survey_project
from arkadia.gui.widgets.commands import Command
from arkadia.gui.widgets.dialogs import Dialogs
from arkadia.model.names import listed

_TITLE = "Balance report"


class ReportActions:
    def __init__(self, window: QWidget, services: Services, dialogs: Dialogs) -> None:
        self._window, self._services, self._document, self._dialogs = window, services, services.document, dialogs

    def commands(self) -> list[Command]:
        def is_offered() -> bool:
            return self._services.analyst.is_allowed and bool(self._document.project.boards)

        return [
            Command("balance-report", "Write a balance report…", self._write, ("Ctrl+Shift+R",), "export", is_offered)
        ]

    def _write(self) -> None:
        self._document.settling.emit()
        services, project = self._services, self._document.project
        ready = [each for each in survey_project(project, services.survey.subjects).values() if not each.board.draft]
        boards = {each.playable: services.campaign_balance.plays_on(each) for each in ready if not each.fault}
        if not boards:
            raise InputError("There is nothing to report: no board is both ready and free of errors.")
        setting = f"{project_key(project.root)}/report"
        usual = Path(services.preferences.get(setting, str(Path.home() / f"{project.root.name}-balance")))
        if folder := self._dialogs.name_folder(_TITLE, "The folder for the page and its pictures:", usual):
            services.preferences.set(setting, str(folder))
            run_with_progress(
                self._window,
                services,
                _TITLE,
                "Playing the boards and writing the page…",
                partial(report_balance, folder, project, services.balance.trial, boards),
                partial(self._offer, [each.board.id for each in ready if each.fault]),
            )

    def _offer(self, unfinished: list[str], page: Path) -> None:
        left_out = f"\n\nLeft out, as unfinished: {listed(unfinished)}." if unfinished else ""
        is_opened = QDesktopServices.openUrl(QUrl.fromLocalFile(str(page)))
        if is_opened and not left_out:
            self._services.said.emit(f"Wrote {page}")
        else:
            self._dialogs.tell(_TITLE, f"Wrote {page}{left_out}")
