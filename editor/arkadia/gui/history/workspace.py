"""The workspace that shows the open level beside an earlier version, with a list of what has changed."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QPushButton, QSlider

from arkadia.edits.comparing import Action, Change, Subject
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas.versions import BoardVersion, Mark, SideBySide
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.icons import ERROR, OK, WARNING
from arkadia.gui.core.widgets.layouts import STRETCH, bar, column, label, panel_tab, row, splitter
from arkadia.gui.core.workspace import Workspace
from arkadia.gui.history.comparison import SAVED, CommitLog, Compared, Comparison
from arkadia.gui.history.lists import Row, RowList
from arkadia.gui.history.version_panel import VersionPanel
from arkadia.model.board import Ref
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.history.level_history import TakingBack
from arkadia.storage.disk.files import write_files
from arkadia.storage.project.loading import safe_path

_COLORS = {Action.ADDED: OK, Action.REMOVED: ERROR, Action.UNREADABLE: ERROR}
_ALL = "Take back all of these"
_TOGETHER = "These changes can only be taken back together, or something would be left dangling:"


def _color(change: Change) -> str:
    return _COLORS.get(change.action, WARNING)


def _note(change: Change) -> str:
    if change.undo is None:
        return "It can't be taken back here."
    return "Shared with other levels" if change.shared and change.subject is not Subject.TRANSLATION else ""


def _places(version: BoardVersion | None, refs: Iterable[Ref]) -> list[Rect]:
    return [rect for ref in refs if (rect := version.compiled.bounds(ref))] if version else []


def _name_of(compared: Compared) -> str:
    commit = compared.snapshot.commit if compared.snapshot else None
    return f"{commit.short_id} “{commit.subject}”" if commit else "The saved file"


def _why_absent(compared: Compared) -> str:
    if error := compared.history.old.why_unreadable(compared.history.board_id):
        return f"That version of the level can't be read. {error}"
    return (
        "This level has not been saved yet."
        if compared.revision == SAVED
        else "This level did not exist at that commit."
    )


class HistoryWorkspace(Workspace):
    def __init__(
        self,
        comparison: Comparison,
        log: CommitLog,
        commands: Commands,
        dialogs: Dialogs,
        tasks: Tasks,
        pictures: PictureCache,
        new_pictures: NewPictures,
    ) -> None:
        super().__init__(document := tasks.document, commands)
        self._comparison, self._log, self._dialogs = comparison, log, dialogs
        self._tasks, self._new_pictures = tasks, new_pictures
        self._now: BoardVersion | None = None
        self._listed: list[Change] = []
        self._listed_for: object = None
        self.boards, self.versions = SideBySide(document, pictures), VersionPanel(comparison, log, dialogs)
        self.list = RowList(wraps=True)
        self.side_by_side, self.as_ghost = panel_tab("SIDE BY SIDE"), panel_tab("GHOST")
        self._modes = QButtonGroup(self)
        for tab in (self.side_by_side, self.as_ghost):
            self._modes.addButton(tab)
        self.side_by_side.setChecked(True)
        self.fade = QSlider(Qt.Orientation.Horizontal)
        self.fade.setRange(0, 100)
        self.fade.setValue(50)
        self.fade.setFixedWidth(140)
        self._fading = row(label("Now", "note"), self.fade, label("Then", "note"), spacing=8, margins=(16, 0, 0, 0))
        self.take_back, back = QPushButton("Take back this change"), QPushButton("Back to Design")
        self._heading = label(name="heading")
        top = bar(self.side_by_side, self.as_ghost, self._fading, STRETCH, back, spacing=10)
        self.centre = column(top, self.boards)
        changes = column(
            row(self._heading, margins=(14, 10, 6, 6)), self.list, row(self.take_back, margins=(12, 6, 12, 10))
        )
        self.side = column(splitter(Qt.Orientation.Vertical, {self.versions: 250, changes: 380}), name="sidebar")
        self.main = self.boards.right
        back.clicked.connect(lambda: commands.run("design"))
        self.take_back.clicked.connect(lambda: commands.run("take-back"))
        self.as_ghost.toggled.connect(self._show_boards)
        self.fade.valueChanged.connect(self._show_boards)
        self.list.currentRowChanged.connect(self._jump)
        self.list.itemClicked.connect(self._jump)
        self.boards.picked.connect(self.list.setCurrentRow)
        for signal in (comparison.changed, comparison.chosen, document.changed):
            signal.connect(self._refresh)

    @property
    def canvas_in_view(self) -> Canvas:
        return self.boards.right

    def hint(self) -> str:
        return "Click a change to see it, and take it back if it is wrong. Pick another level on the left."

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self._log.is_wanted = is_active
        self._log.invalidate()
        self._comparison.show_changes(is_active)
        self._refresh()
        self.boards.right.fit()

    @property
    def chosen(self) -> Change | None:
        """The change that is chosen in the list, unless the project has been edited since it was found."""
        shown, number = self._comparison.shown, self.list.currentRow()
        is_fresh = self.is_active and shown and shown.history.new is self._document.project
        return self._listed[number] if is_fresh and 0 <= number < len(self._listed) else None

    def step(self, by: int) -> None:
        if self._listed:
            self.list.setCurrentRow((max(self.list.currentRow(), -1 if by > 0 else 0) + by) % len(self._listed))

    def _refresh(self) -> None:
        if not self.is_active:
            return
        document, shown = self._document, self._comparison.shown
        board, now = document.level, self._now
        if not (board and now and now.project is document.project and now.board is board):
            self._now = BoardVersion(document.project, board) if board else None
            if not (board and now and now.board.identity is board.identity):
                self._log.invalidate()
                self.boards.right.frame = None
        has_moved_on = self._list_changes(shown)
        self._show_boards()
        if has_moved_on:
            self._jump()
        self.status_changed.emit()

    def _notice(self) -> str:
        if self._now is None:
            return "Pick a level on the left."
        return self._comparison.failure or "Comparing…"

    def _list_changes(self, shown: Compared | None) -> bool:
        """Tells whether another change has become the chosen one."""
        found = shown.changes if shown else None
        number, subject = self.list.currentRow(), shown and (shown.revision, self._now and self._now.board.identity)
        was = self._listed[number] if 0 <= number < len(self._listed) and subject == self._listed_for else None
        self._listed, self._listed_for = found or [], subject
        # After a change is taken back, the one that takes its place in the list is chosen.
        current = (
            -1
            if was is None
            else self._listed.index(was)
            if was in self._listed
            else min(number, len(self._listed) - 1)
        )
        rows = [Row(None, change.sentence, _note(change), _color(change)) for change in self._listed]
        self.list.show_rows(rows, current, self._notice() if found is None else "Nothing has changed.")
        self._heading.setText(counted(len(rows), "change").upper() if rows else "CHANGES")
        return current >= 0 and self._listed[current] != was

    def _show_boards(self) -> None:
        shown, boards = self._comparison.shown, self.boards
        then = shown.then if shown else None
        is_ghost = self.as_ghost.isChecked()
        notice = _why_absent(shown) if shown else self._notice()
        name = _name_of(shown) if shown else ""
        if then and self._now and then.board.id != self._now.board.id:
            name = f"As {then.board.id} · {name}"
        boards.show_left(not is_ghost)
        boards.show_versions(then, self._now, notice)
        boards.right.show_ghost(then if is_ghost else None, self.fade.value() / 100)
        boards.set_captions(name, "Now" if not is_ghost else f"{name}, as a ghost over the board" if then else notice)
        self._fading.setVisible(is_ghost)
        self._mark()

    def _mark(self) -> None:
        then, chosen = self.boards.left.version, self.list.currentRow()
        left, right = [], []
        for number, change in enumerate(self._listed):
            mark = partial(Mark, key=number, color=_color(change), is_chosen=number == chosen)
            before, after = _places(then, change.old_refs), _places(self._now, change.refs)
            # Where a thing is on the other side only, its place is dashed.
            left += [mark(rect) for rect in before] or [mark(rect, is_dashed=True) for rect in after]
            right += [mark(rect) for rect in after]
            if not after or self.as_ghost.isChecked():
                right += [mark(rect, is_dashed=True) for rect in before if rect not in after]
        self.boards.mark(left, right)
        self.take_back.setEnabled(self.can_take_back)

    @property
    def can_take_back(self) -> bool:
        return self.chosen is not None and self.chosen.undo is not None

    def _jump(self) -> None:
        self._mark()
        if 0 <= (number := self.list.currentRow()) < len(self._listed):
            change = self._listed[number]
            if places := [*_places(self.boards.left.version, change.old_refs), *_places(self._now, change.refs)]:
                self.boards.jump_to(Rect.enclosing(places))
            else:
                self.boards.right.fit()
        self.status_changed.emit()

    def take_back_chosen(self) -> None:
        if (change := self.chosen) and (shown := self._comparison.shown):
            # The button is about to be disabled, which would hand the keys to the left column.
            self.list.setFocus()
            self._tasks.run(partial(shown.history.take_back, change), partial(self._apply, shown.history.new, change))

    def _apply(self, before: Project, change: Change, project: Project, result: TakingBack) -> None:
        document, say = self._document, self._tasks.say
        # A sprite that comes back for its item is no change of this level, so nobody is asked about it.
        others = [each.sentence for each in result.along if each in self._listed]
        if others and project is before:
            question = "\n".join([_TOGETHER, "", change.sentence, *others])
            if self._dialogs.choose("Take back a change", question, [_ALL]) != _ALL:
                return
        if document.project is not before:
            say("Nothing was taken back, since the project was edited meanwhile.")
            return
        paths = {safe_path(before.root, f"assets/{name}"): content for name, content in result.files.items()}
        write_files(paths)
        self._new_pictures.note(result.files)
        focus = document.focus
        board = result.project.version_of(document.level) if document.level else None
        document.edit("Take back a change", result.project, replace(focus, board=board.id if board else "", places=()))
        say(" ".join(["Took back:", change.sentence, *(each.sentence for each in result.along)]))
