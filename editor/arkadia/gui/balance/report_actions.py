"""The campaign's balance, as a page to share."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from arkadia.errors import InputError
from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.balance.plays import report_balance
from arkadia.gui.core.document import Document
from arkadia.gui.core.preferences import Preferences, project_key
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.model.names import listed

_TITLE = "Balance report"


@dataclass
class ReportActions:
    document: Document
    balance: CampaignBalance
    preferences: Preferences
    tasks: Tasks
    dialogs: Dialogs
    say: Say

    def commands(self) -> list[Command]:
        def is_offered() -> bool:
            return self.balance.can_play and bool(self.document.project.boards)

        return [
            Command("balance-report", "Write a balance report…", self._write, ("Ctrl+Shift+R",), "export", is_offered)
        ]

    def _write(self) -> None:
        self.document.settling.emit()
        project = self.document.project
        ready = [each for each in self.balance.boards_now() if not each.board.draft]
        boards = {each.playable: self.balance.plays_on(each) for each in ready if not each.why_unplayable}
        if not boards:
            raise InputError("There is nothing to report: no board is both ready and free of errors.")
        setting = f"{project_key(project.root)}/report"
        suggested = Path(self.preferences.get(setting, str(Path.home() / f"{project.root.name}-balance")))
        if folder := self.dialogs.name_folder(_TITLE, "The folder for the page and its pictures:", suggested):
            self.preferences.set(setting, str(folder))
            self.tasks.run_with_progress(
                _TITLE,
                "Playing the boards and writing the page…",
                partial(report_balance, folder, project, self.balance.trial, boards),
                partial(self._open_page, [each.board.id for each in ready if each.why_unplayable]),
            )

    def _open_page(self, unfinished: list[str], page: Path) -> None:
        left_out = f"\n\nLeft out, as unfinished: {listed(unfinished)}." if unfinished else ""
        is_opened = QDesktopServices.openUrl(QUrl.fromLocalFile(str(page)))
        if is_opened and not left_out:
            self.say(f"Wrote {page}")
        else:
            self.dialogs.tell(_TITLE, f"Wrote {page}{left_out}")
