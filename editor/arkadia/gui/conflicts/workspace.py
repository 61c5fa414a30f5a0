"""Both sides of a conflict on the board, with the list in which the user picks between them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QSizePolicy, QToolButton

from arkadia.edits.merging import Side
from arkadia.errors import InputError
from arkadia.gui.conflicts.clash_list import ClashList, Entry, field_name, sides_of
from arkadia.gui.conflicts.scenes import Scene, scene_of, scene_of_picture, with_values
from arkadia.gui.core.canvas.versions import Mark, SideBySide
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.icons import ERROR, NEUTRAL, OK
from arkadia.gui.core.widgets.layouts import ElidedLabel, bar, column, label
from arkadia.gui.core.widgets.literal_text import caption
from arkadia.gui.core.workspace import Workspace
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.merging.conflicts import Conflict, Conflicts, Picks, value_of

_LONGEST_NAME = 24


class Decisions(NamedTuple):
    picks: Picks
    kept: frozenset[str] = frozenset()
    """The files that stay as they were edited by hand."""


class ConflictWorkspace(Workspace):
    """Nothing is written before Finish. Until then, Undo takes back picks."""

    hides_sidebar = True

    def __init__(
        self, document: Document, commands: Commands, pictures: PictureCache, finish: Callable[[], None]
    ) -> None:
        super().__init__(document, commands)
        self.conflicts: Conflicts | None = None
        self.decisions = Decisions({})
        self._done: list[Decisions] = []
        self._undone: list[Decisions] = []
        self._sides: dict[Side, str] = {}
        self._projects: dict[Side, Project] = {}
        self.boards, self.list = SideBySide(document, pictures), ClashList()
        self._title, self.progress = ElidedLabel("form-title"), label(name="note", wrap=True)
        self.preview = QToolButton()
        self.preview.setText("Preview the result")
        self.preview.setObjectName("segment")
        self.preview.setStyleSheet("padding: 4px 10px")
        self.preview.setCheckable(True)
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.all_of = QPushButton(), QPushButton()
        self.finish, back = QPushButton(), QPushButton("Back to Design")
        self.finish.setObjectName("primary")
        self.finish.setToolTip("Writes the files that are decided, and marks them resolved for git. It never commits.")
        for number, button in enumerate(self.all_of):
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self._pick_all, number))
        self.centre = column(bar(self._title, self.preview, back, spacing=8), self.boards)
        heading = column(label("CLASHES", "heading"), margins=(14, 12, 6, 2))
        footer = column(self.progress, *self.all_of, self.finish, name="footer", spacing=6, margins=(12, 8, 12, 12))
        self.side = column(heading, self.list, footer, name="sidebar")
        self.main = self.list
        for keys, button_to_click in (("Space", self.preview), ("Ctrl+Return", self.finish)):
            shortcut = QShortcut(QKeySequence(keys), self.list, context=Qt.ShortcutContext.WidgetShortcut)
            shortcut.activated.connect(button_to_click.click)
        back.clicked.connect(lambda: commands.run("design"))
        self.finish.clicked.connect(lambda: commands.guarded(finish))
        self.preview.toggled.connect(self._refresh)
        self.list.entered.connect(self._refresh)
        self.list.picked.connect(self._pick)
        self.list.keep_toggled.connect(self._toggle_keep)
        self.boards.picked.connect(self._enter_by_mark)

    def hint(self) -> str:
        return "Click the side that is to stay, or press Left or Right. Down goes on, and Space previews the result."

    def show_conflicts(self, conflicts: Conflicts) -> None:
        """Picks are kept for the files whose versions are the same as before."""
        before = {file.name: file.stages for file in self.conflicts.files} if self.conflicts else {}
        same = [file for file in conflicts.files if before.get(file.name) == file.stages]
        picks, kept = self.decisions
        self.decisions = Decisions(
            {file.name: picks[file.name] for file in same if file.name in picks},
            kept.intersection(file.name for file in same if file.can_stay),
        )
        self.conflicts, self._sides, self._done, self._undone = conflicts, sides_of(conflicts.operation), [], []
        project = self._document.project
        self._projects = {side: with_values(project, [file.values[side] for file in conflicts.files]) for side in Side}
        own, other = self._sides.values()
        titles = {"merge": f"Merging {other} into {own}", "rebase": f"Rebasing {own} onto {other}"}
        self._title.setText(titles.get(conflicts.operation.command, f"Conflicts between {own} and {other}"))
        for button, name in zip(self.all_of, (own, other), strict=True):
            button.setText(caption(f"All of {name if len(name) <= _LONGEST_NAME else '…' + name[-_LONGEST_NAME:]}"))
            button.setToolTip(f"Picks {name} in every clash. What does not clash stays, from both sides.")
        self.list.fill(conflicts.files, self._sides)
        self.list.enter(next((each for each in self.list.entries if each.clash), self.list.entries[0]))

    def shows(self, conflicts: Conflicts) -> bool:
        shown, given = (
            each and (each.operation, [(file.name, file.stages, file.found, file.is_edited) for file in each.files])
            for each in (self.conflicts, conflicts)
        )
        return shown == given

    def forget(self) -> None:
        self.conflicts = None

    @property
    def decided(self) -> list[Conflict]:
        picks, kept = self.decisions
        files = self.conflicts.files if self.conflicts else []
        return [file for file in files if file.name in kept or file.is_decided(picks)]

    def _pick(self, entry: Entry, side: Side | None) -> None:
        (picks, kept), name = self.decisions, entry.file.name
        own = {clash: each for clash, each in picks.get(name, {}).items() if clash != entry.clash}
        if entry.clash and side:
            own[entry.clash] = side
        self._decide(Decisions({**picks, name: own}, kept - {name}))

    def _pick_all(self, number: int) -> None:
        side, files = list(self._sides)[number], (entry.file for entry in self.list.entries)
        self._decide(self.decisions._replace(picks={file.name: dict.fromkeys(file.clashes, side) for file in files}))
        self.list.setFocus()

    def _toggle_keep(self, file: Conflict) -> None:
        self._decide(self.decisions._replace(kept=self.decisions.kept ^ {file.name}))

    def _decide(self, decisions: Decisions) -> None:
        if decisions != self.decisions:
            self._done.append(self.decisions)
            self.decisions, self._undone = decisions, []
            self._refresh()

    @property
    def undo_label(self) -> str:
        return "Pick" if self._done else ""

    @property
    def redo_label(self) -> str:
        return "Pick" if self._undone else ""

    def undo(self) -> None:
        self._step(self._done, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._done)

    def _step(self, source: list[Decisions], target: list[Decisions]) -> None:
        if source:
            target.append(self.decisions)
            self.decisions = source.pop()
            self._refresh()

    def delete(self) -> None:
        if self.list.current:
            self._pick(self.list.current, None)

    def _enter_by_mark(self, entry: Entry) -> None:
        self.list.enter(entry)
        self.list.setFocus()

    def _is_open(self, entry: Entry) -> bool:
        (picks, kept), name = self.decisions, entry.file.name
        return entry.clash is not None and name not in kept and entry.clash not in picks.get(name, {})

    def _refresh(self) -> None:
        if not (self.conflicts and (entry := self.list.current)):
            return
        self.list.show_picks(*self.decisions)
        files, decided, left = len(self.conflicts.files), len(self.decided), sum(map(self._is_open, self.list.entries))
        self.progress.setText(f"{left} still to pick." if left else "Nothing is left to pick.")
        self.finish.setText("Finish" if decided in (0, files) else f"Finish {decided} of {counted(files, 'file')}")
        self.finish.setEnabled(bool(decided))
        self.boards.show_left(not self.preview.isChecked())
        if self.preview.isChecked():
            self._show_result(entry)
        else:
            self._show_sides(entry)
        self.status_changed.emit()

    def _scene(self, entry: Entry, side: Side) -> Scene | None:
        assert self.conflicts is not None
        if entry.file.is_asset:
            snapshot = self.conflicts.snapshots.get(side)
            return scene_of_picture(snapshot.project, entry.file.name) if snapshot and entry.file.sides[side] else None
        return scene_of(self._projects[side], entry.file.values[side], entry.clash)

    def _show_sides(self, entry: Entry) -> None:
        scenes = [self._scene(entry, side) for side in self._sides]
        self.boards.show_versions(scenes[0], scenes[1])
        captions = []
        for (side, name), canvas, scene in zip(
            self._sides.items(), (self.boards.left, self.boards.right), scenes, strict=True
        ):
            canvas.show_version(scene, _in_words(entry, side))
            canvas.mark(self._marks(entry, scene, side))
            captions.append(f"{name}: {entry.file.name.rpartition('/')[2]}")
        self.boards.set_captions(*captions)

    def _show_result(self, entry: Entry) -> None:
        (picks, kept), file, (own, name) = self.decisions, entry.file, next(iter(self._sides.items()))
        winner = {clash: picks.get(file.name, {}).get(clash, own) for clash in file.clashes}
        side = winner[entry.clash] if entry.clash else own
        notice = _in_words(entry, side)
        try:
            if file.name in kept:
                scene, notice = (
                    scene_of(self._projects[own], value_of(file.name, file.found), entry.clash),
                    "As it was edited.",
                )
            elif file.outcome is None:
                scene = self._scene(entry, side)
            else:
                scene = scene_of(self._projects[own], file.value(winner, entry.clash), entry.clash)
        except InputError as error:
            scene, notice = None, f"These picks do not go together. {error}"
        left = sum(self._is_open(each) for each in self.list.entries if each.file is file)
        remark = f". What is still to pick ({left}) is shown as in {name}." if left else ""
        self.boards.set_captions("", f"The result: {file.name.rpartition('/')[2]}{remark}")
        self.boards.show_versions(None, scene, notice)
        self.boards.mark((), self._marks(entry, scene, None))

    def _marks(self, current: Entry, scene: Scene | None, side: Side | None) -> list[Mark]:
        """A thing is red while it has a clash to pick, green where it stays, and dashed where the other side's does."""
        if scene is None:
            return []
        picks = self.decisions.picks.get(current.file.name, {})
        entries = [each for each in self.list.entries if each.file is current.file]
        marks = {}
        # A thing with several clashes has one mark: that of the current one, or else of one that is still to pick.
        for entry in sorted(entries, key=lambda each: (each == current, self._is_open(each))):
            ref = scene.ref if entry == current else entry.clash and entry.clash.ref
            if entry.clash and ref and (rect := scene.compiled.bounds(ref)):
                is_lost = side is not None and picks.get(entry.clash, side) is not side
                color = ERROR if self._is_open(entry) else NEUTRAL if is_lost else OK
                marks[ref] = Mark(rect, entry, color, is_chosen=entry == current, is_dashed=is_lost)
        return list(marks.values())


def _in_words(entry: Entry, side: Side) -> str:
    """What stands in for the board when none shows the clash."""
    if entry.clash is None:
        return entry.file.remark or "Nothing clashes in this file."
    return "\n\n".join(filter(None, (field_name(entry.clash), entry.clash.in_full(side))))
