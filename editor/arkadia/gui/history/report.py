"""Writing the report of `arkadia diff` from the window."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit

from arkadia.gui.core.preferences import Preferences, project_key
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.layouts import label, stack
from arkadia.gui.history.report_work import Written, write_changes

_TITLE, _SAVE = "Report of changes", "Save and go on"


class ReportForm(QFrame):
    def __init__(self, since: str) -> None:
        super().__init__()
        self.since = QLineEdit(since)
        self.since.setPlaceholderText("HEAD")
        self.consequences = QCheckBox("With the consequences: best score, difficulty, problems and verdicts")
        self.consequences.setChecked(True)
        kinds = "A branch, a tag, a commit, or the folder of another copy of the project. HEAD is the last commit."
        parts = label("Report what has changed since:"), self.since, label(kinds, "note", wrap=True), self.consequences
        stack(self, *parts, spacing=10)


def write_report(tasks: Tasks, dialogs: Dialogs, commands: Commands, preferences: Preferences, since: str) -> None:
    document = tasks.document
    document.settling.emit()
    if document.is_modified:
        if dialogs.choose(_TITLE, "The report is of the saved files, and some edits are not saved yet.", [_SAVE]):
            commands.run("save")
        if document.is_modified:
            return
    root, form = document.project.root, ReportForm(since)
    if not dialogs.confirm(_TITLE, form, "Next"):
        return
    since, has_consequences = form.since.text().strip() or "HEAD", form.consequences.isChecked()
    setting = f"{project_key(root)}/changes"
    suggested = Path(preferences.get(setting, str(Path.home() / f"{root.name}-changes")))
    if folder := dialogs.name_folder(_TITLE, "The folder for the page, its pictures and its summary:", suggested):
        preferences.set(setting, str(folder))
        work = partial(write_changes, root, since, folder, has_consequences)
        tasks.run_with_progress(_TITLE, "Comparing and painting the boards…", work, partial(_open_page, tasks, dialogs))


def _open_page(tasks: Tasks, dialogs: Dialogs, written: Written) -> None:
    if QDesktopServices.openUrl(QUrl.fromLocalFile(str(written.page))) and not written.remarks:
        tasks.say(f"Wrote {written.page}")
    else:
        dialogs.tell(_TITLE, "\n\n".join([f"Wrote {written.page}", *written.remarks]))
