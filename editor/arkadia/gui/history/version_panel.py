"""The choice of what to compare with: the saved file or a commit."""

from PySide6.QtWidgets import QCheckBox, QFrame, QToolButton

from arkadia.gui.core.derived.commit_marks import CHANGED
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.layouts import STRETCH, label, row, stack
from arkadia.gui.history.comparison import LAST_COMMIT, SAVED, CommitLog, Comparison
from arkadia.gui.history.lists import Row, RowList
from arkadia.storage.git.repository import Commit

_MORE = object()


def _facts(commit: Commit) -> str:
    return f"{commit.date.astimezone():%Y-%m-%d %H:%M} · {commit.author}"


class VersionPanel(QFrame):
    def __init__(self, comparison: Comparison, log: CommitLog, dialogs: Dialogs) -> None:
        super().__init__()
        self._comparison, self._log, self._dialogs = comparison, log, dialogs
        self._listed_for: object = None
        self.list = RowList(wraps=False)
        self.only_own = QCheckBox("Only commits to this level")
        self.why_empty = label(name="note", wrap=True)
        self.why_empty.setContentsMargins(14, 4, 12, 8)
        self.other = QToolButton()
        self.other.setObjectName("link")
        self.other.setText("Other…")
        self.other.setToolTip("Compare with a branch, a tag or a commit by its name")
        heading = row(label("COMPARE WITH", "heading"), STRETCH, self.other, margins=(14, 6, 6, 2))
        self._filter = row(self.only_own, margins=(14, 6, 6, 6))
        stack(self, heading, self.list, self.why_empty, self._filter, growing=self.list)
        self.list.currentRowChanged.connect(self._pick)
        self.only_own.toggled.connect(self.refresh)
        self.other.clicked.connect(self._ask_for_name)
        for signal in (log.changed, comparison.chosen, comparison.changed):
            signal.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        log, revision, shown = self._log.log, self._comparison.revision, self._comparison.shown
        own = {commit.id for commit in log.of_level}

        def commit_row(commit: Commit) -> Row:
            # The latest commit is asked for as HEAD, so that the comparison follows the next one.
            key = LAST_COMMIT if commit.id == log.commits[0].id else commit.id
            touched = "\nIt changed this level's file." if commit.id in own else ""
            tip = f"{commit.subject}\n{_facts(commit)} · {commit.short_id}{touched}"
            return Row(key, commit.subject or commit.short_id, _facts(commit), CHANGED if touched else "", tip)

        only_own = self.only_own.isChecked()
        rows = [Row(SAVED, "The saved file"), *map(commit_row, log.of_level if only_own else log.commits)]
        if all(each.key != revision for each in rows):
            commit = shown.snapshot.commit if shown and shown.snapshot else None
            rows.insert(
                1,
                Row(revision, f"{revision[:20]}: {commit.subject}", _facts(commit))
                if commit
                else Row(revision, revision),
            )
        if log.has_more_of_level if only_own else log.has_more:
            rows.append(Row(_MORE, "Show older commits…"))
        scrolled = self.list.verticalScrollBar().value()
        self.list.show_rows(rows, [each.key for each in rows].index(revision))
        if self._listed_for == (revision, only_own):
            # Older commits appear where they were asked for, far below the chosen one.
            self.list.verticalScrollBar().setValue(scrolled)
        self._listed_for = revision, only_own
        self.why_empty.setText(log.why_empty)
        self.why_empty.setVisible(bool(log.why_empty))
        self._filter.setVisible(bool(log.commits))
        self.other.setVisible(bool(log.commits))

    def _pick(self, number: int) -> None:
        key = self.list.rows[number].key if number >= 0 else None
        if key is _MORE:
            self._log.show_more()
        elif isinstance(key, str):
            self._comparison.choose(key)

    def _ask_for_name(self) -> None:
        name = self._dialogs.ask_text("Compare with", "A branch, a tag or a commit, such as main or HEAD~3:", "")
        if name and name.strip():
            self._comparison.choose(name.strip())
