"""The level's replays: opening, overlaying, keeping and deleting them."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from arkadia.checks.regression import with_expectation
from arkadia.edits.merging import Side
from arkadia.edits.merging.plays import merged_play
from arkadia.errors import InputError
from arkadia.gui.core.derived.replays import ReplayRun, ReplayRuns
from arkadia.gui.core.document import Document
from arkadia.gui.core.play.controls import ask_file, free_name
from arkadia.gui.core.widgets.clash_question import ask_about
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.core.widgets.fields import LineField
from arkadia.gui.core.widgets.layouts import STRETCH, ElidedLabel, column, label, row
from arkadia.gui.playtest.attempt import Attempt
from arkadia.gui.playtest.replay_list import ReplayList
from arkadia.gui.playtest.replay_marks import ReplayMarks
from arkadia.model.names import listed
from arkadia.model.replay import Replay
from arkadia.pipeline.regression.marking import set_note
from arkadia.storage.bundle.replay_file import read_replay, write_replay
from arkadia.storage.disk.files import remove_file, still_holding, turn_to_write

_MOST_OVERLAID = 200


def _held_in(path: Path) -> Replay | None:
    try:
        return read_replay(path)
    except InputError:
        return None


def _group_of(run: ReplayRun) -> str:
    return "Generated" if run.is_generated else ""


class SavedReplays(QObject):
    overlay_changed = Signal()

    def __init__(
        self, document: Document, replays: ReplayRuns, commands: Commands, dialogs: Dialogs, say: Say, attempt: Attempt
    ) -> None:
        super().__init__(attempt)
        self._document, self._replays, self._attempt = document, replays, attempt
        self._commands, self._dialogs, self._say = commands, dialogs, say
        self.overlaid: list[Replay] = []
        self.list = ReplayList("None yet. Play, then save it; or drop a replay on the window.", _group_of)
        self.marks = ReplayMarks(document, replays, commands, dialogs, say)
        commands.add(self._make_commands())
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list.addActions(
            [commands[name] for name in ("pin-replays", "known-bug", "save-bug-report", "delete-replays")]
        )
        self.note = LineField("A note on this play")
        self._state = ElidedLabel()
        buttons = commands.buttons(
            "pin-replays known-bug save-bug-report overlay-all open-replay delete-replays", side=16
        )
        heading = row(label("REPLAYS", "heading"), STRETCH, *buttons, spacing=0, margins=(14, 6, 6, 4))
        self.widget = column(
            heading, self.list, column(self._state, self.note, spacing=3, margins=(8, 2, 8, 8)), name="sidebar"
        )
        self.list.chosen_changed.connect(lambda: commands.guarded(self._open_chosen))
        self.note.entered.connect(lambda text: commands.guarded(partial(self._set_note, text)))
        attempt.changed.connect(self._follow_attempt)
        replays.changed.connect(self.refresh)

    def _make_commands(self) -> list[Command]:
        def markable() -> list[ReplayRun]:
            return [run for run in self.list.chosen if run.status] if self.list.isVisible() else []

        def mark(
            name: str, text: str, icon: str, field: str, toggle: Callable[[list[ReplayRun]], None], tip: str
        ) -> Command:
            def is_marked() -> bool:
                return bool(runs := markable()) and all(getattr(run, field) for run in runs)

            return Command(name, text, lambda: toggle(markable()), (), icon, markable, is_marked, tip=tip)

        pin_tip, bug_tip = "Accept and --update leave it alone.", "It is expected to fail, and reported when it stops."
        return [
            mark("pin-replays", "Pin the replay", "pin", "is_pinned", self.marks.toggle_pin, pin_tip),
            mark("known-bug", "Mark as a known bug…", "bug", "known_bug", self.marks.toggle_known_bug, bug_tip),
        ]

    def refresh(self) -> None:
        own = (each for each in self._replays.results if each.board == self._document.focus.board)
        self.list.show_results(sorted(own, key=lambda run: run.is_generated))
        if self._is_saved and not self._attempt.is_previewing and (file := self._attempt.file):
            # The open replay's file may have been accepted in Review, or changed by another program.
            with contextlib.suppress(InputError):
                if (replay := self._document.read_replay(file)) != self._attempt.finished:
                    self._attempt.amend(replay, file, is_edited=False)
        if len(self.list.chosen) < 2:
            self._overlay([])
            self._follow_attempt()
        self._commands.refresh()

    @property
    def _is_saved(self) -> bool:
        """Whether the play is one of the level's saved replays, unchanged."""
        return not self._attempt.is_edited and any(each.path == self._attempt.file for each in self.list.results)

    @property
    def open_file(self) -> Path | None:
        """The level's saved replay that is shown alone and unchanged, if one is."""
        document, file = self._document, self._attempt.file
        folder = document.store and document.store.replay_folders(document.project).get(document.focus.board)
        is_own = file and file.parent == folder and file.exists()
        return file if is_own and not (self._attempt.is_edited or self.overlaid) else None

    def _set_note(self, text: str) -> None:
        """Set the play's note. A saved replay's note goes straight to its file."""
        attempt, is_saved = self._attempt, self._is_saved
        before, file, is_written = attempt.finished, attempt.file, False
        try:
            if is_saved and file:
                with turn_to_write(file.parent):
                    if read_replay(file).note not in (before.note, text):
                        raise InputError("has been given another note by another program; yours is not saved yet", file)
                    set_note(file, text)
                    self._document.note_own_replay(file)
                is_written = True
                self._replays.run_afresh()
        finally:
            attempt.amend(replace(before, note=text), file, is_edited=not is_written)

    def may_leave(self) -> bool:
        levels = self._attempt.unsaved_levels
        question = f"The play on {listed(levels)} has a note or changes, and is not saved as a replay."
        return not levels or self._dialogs.choose("Unsaved play", question, ["Discard it"]) is not None

    def _overlay(self, replays: list[Replay]) -> None:
        if replays or self.overlaid:
            self.overlaid = replays
            self.overlay_changed.emit()

    def end_overlay(self) -> None:
        self._overlay([])
        self._follow_attempt()

    def _follow_attempt(self) -> None:
        attempt = self._attempt
        if attempt.is_previewing:
            self._overlay([])
        elif not self.overlaid and attempt.moment is None:
            self.list.choose([attempt.file] if attempt.file and not attempt.is_edited else [])
        is_unsaved = not attempt.is_blank and not self._is_saved and not self.overlaid
        warning = f"{attempt.file.stem}, not saved" if attempt.file else "Not saved with the level"
        self._state.setText(warning if is_unsaved else "")
        self.note.setEnabled(not attempt.is_blank and not self.overlaid)
        self.note.show_value(attempt.finished.note)

    def _open_chosen(self) -> None:
        chosen = self.list.chosen
        if len(chosen) > 1:
            self._overlay([self._document.read_replay(each.path) for each in chosen[:_MOST_OVERLAID] if each.status])
        elif chosen:
            self._overlay([])
            if chosen[0].status is None:
                self._say(chosen[0].note)
            else:
                self._attempt.take(self._document.read_replay(chosen[0].path), chosen[0].path)

    def save(self) -> None:
        document, attempt, title = self._document, self._attempt, "Save as a replay"
        assert document.store is not None
        if not document.store.is_in_place(document.project, document.focus.board):
            question = "A replay is kept beside its level's file, so the project must be saved first."
            if self._dialogs.choose(title, question, ["Save the project"]):
                self._commands.run("save")
            if not document.store.is_in_place(document.project, document.focus.board):
                return
        folder = document.store.replay_folder(document.project, document.focus.board)
        suggestion = attempt.file.stem if attempt.file else free_name(folder, "play")
        # The level's folder of replays may have moved since the play was opened from it.
        is_own = attempt.file and attempt.saved_play and (attempt.file.parent == folder or not attempt.file.exists())
        own = attempt.file.name if attempt.file and is_own else ""
        if not (chosen := ask_file(self._dialogs, title, folder, suggestion, own)):
            return
        path, seen = chosen
        document.store.refuse_if_gone(document.project, document.focus.board)
        held = _held_in(path)
        if held and held.pinned:
            raise InputError("is pinned, and is left alone; unpin it, or save under another name", path.name)
        play = self._with_their_changes(path) if path.name == own else attempt.finished
        if document.compiled and play:
            unmarked = replace(play.without_tester(), made_by="", pinned=False, known_bug="")
            replay = with_expectation(document.compiled.playable, unmarked)
            # A known bug goes on expecting what it should get, and not what it gets.
            if (bug := held if path.name == own else play) and bug.known_bug and bug.expect:
                replay = replace(replay, known_bug=bug.known_bug, expect=bug.expect)
            with still_holding(path, seen):
                document.store.refuse_if_gone(document.project, document.focus.board)
                write_replay(path, replay)
                document.note_own_replay(path)
            attempt.amend(replay, path, is_edited=False)
            self._replays.run_afresh()
            self._say(f"Saved {path.relative_to(document.project.root).as_posix()}")

    def _with_their_changes(self, path: Path) -> Replay | None:
        """The play with what others have changed in its file since it was opened, or None if the user cancels."""
        ours, base, title = self._attempt.finished, self._attempt.saved_play, "Save as a replay"
        assert base is not None
        try:
            theirs = read_replay(path)
        except InputError as error:
            why = f"has changed, and can't be read: {error.cause}" if path.exists() else "has been deleted"
            question = f"Since you opened it, {path.name} {why}."
            return ours if self._dialogs.choose(title, question, ["Save mine anyway"], is_risky=True) else None
        play, clashes = merged_play(path.name, base, ours, theirs, Side.OURS)
        if not clashes:
            return play
        question = f"{path.name} has changed since you opened it. Whose version of the following stays?"
        winner = ask_about(self._dialogs, title, question, clashes)
        return None if winner is None else merged_play(path.name, base, ours, theirs, winner)[0]

    def delete_chosen(self) -> None:
        paths = [result.path for result in self.list.chosen]
        question = f"Delete {listed([path.name for path in paths])} from the disk? This can't be undone."
        if paths and self._dialogs.choose("Delete replays", question, ["Delete"]):
            try:
                for path in paths:
                    remove_file(path)
            finally:
                self._replays.run_afresh()
