"""Offers the work that a crash has left unsaved, and merges it with what the files hold now."""

import contextlib
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from arkadia.edits.merging import Merge, Side, differences
from arkadia.errors import InputError
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.clash_question import ask_about
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.files.autosave import Autosave
from arkadia.model.match import UnsavedMatch
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.model.replay import UnsavedPlay
from arkadia.storage.bundle.replay_file import write_replay
from arkadia.storage.project.recovery import UnsavedWork, origin_of, read_recovery

_TITLE = "Unsaved work"
_RESTORE, _DISCARD = "Restore", "Discard them"


class RecoveryOffer(QObject):
    def __init__(
        self,
        document: Document,
        autosave: Autosave,
        dialogs: Dialogs,
        say: Say,
        restore_plays: Callable[[list[UnsavedPlay], UnsavedMatch | None], None],
        are_levels_locked: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(document)
        self._document, self._autosave, self._dialogs, self._say = document, autosave, dialogs, say
        self._restore_plays, self._are_levels_locked = restore_plays, are_levels_locked
        self._awaited: set[InputError] = set()
        """The faults in the project's files that keep a copy from being restored."""
        document.opened.connect(self._offer_soon)
        document.changed.connect(self._offer_if_mended)
        self._offer_soon()

    def _offer_soon(self) -> None:
        """Put the question off until the window is on screen."""
        self._awaited = set()
        QTimer.singleShot(0, self, self.offer)

    def _offer_if_mended(self) -> None:
        project = self._document.project
        if self._awaited and self._awaited.isdisjoint((*project.unreadable, *project.unreadable_notes)):
            self._offer_soon()

    def offer(self) -> None:
        document = self._document
        for path in self._autosave.orphans_of(document.project) if document.store else ():
            try:
                if self._settle(path):
                    with contextlib.suppress(OSError):
                        path.unlink()
            except (InputError, OSError) as error:
                self._dialogs.tell(_TITLE, f"A recovery copy can't be restored, and is kept.\n\n{error}", failed=True)

    def _settle(self, path: Path) -> bool:
        """Ask about one copy, and return whether it is no longer needed."""
        now = self._document.project
        work = read_recovery(path, now)
        when = time.strftime("%d %B at %H:%M", time.localtime(path.stat().st_mtime))
        if self._are_levels_locked() and not _is_only_text(work):
            self._say("Unsaved work on the levels is waiting. It is offered when they are not locked.")
            return False
        if broken := _unreadable_in(work, now):
            self._awaited.update(broken)
            message = f"Arkadia stopped on {when} with unsaved changes. They are offered once this is mended:"
            self._dialogs.tell(_TITLE, f"{message}\n\n{broken[0]}", failed=True)
            return False
        merge = self._document.restoring(work)
        names = merge.changed_by_us if merge.result(Side.OURS) != now else []
        names += [f"a play on {play.replay.level}" for play in work.plays] + (["a match"] if work.match else [])
        if not names:
            return True
        question = f"Arkadia stopped on {when} with unsaved changes to: {listed(names)}."
        if (origin := origin_of(path)) and origin.root != now.root:
            question += f" They were made in {origin.root}, which is gone. Cancel if this is another project."
        if merge.changed_by_both:
            question += f" Another program has changed {listed(merge.changed_by_both)} since; its changes stay too."
        question += "\n\nRestoring opens them as edits; no file changes until you save."
        answer = self._dialogs.choose(_TITLE, question, [_RESTORE, _DISCARD])
        if answer != _RESTORE:
            return answer is not None
        if (project := self._chosen(work, merge)) is None or self._document.project is not now:
            return False
        first = next((board.id for board in project.boards_in_order if board != now.version_of(board)), "")
        self._document.edit("Restore unsaved work", project, Focus(first) if first else None)
        self._say(" ".join(["Restored the unsaved work.", *merge.notes]))
        self._restore_plays(self._on_their_levels(work, path), work.match)
        self._autosave.write_now()
        return True

    def _chosen(self, work: UnsavedWork, merge: Merge) -> Project | None:
        winner: Side | None = Side.OURS
        if work.is_base_guessed:
            question = (
                "An earlier Arkadia made this copy, and did not note the version that you were editing. "
                "So any of these differences may be another's work, which restoring takes back."
            )
            changes = differences(merge.result(Side.OURS), merge.theirs)
            winner = ask_about(self._dialogs, _TITLE, question, changes, {_RESTORE: Side.OURS}, ("yours", "on disk"))
        elif merge.clashes:
            question = "Whose version of the following stays? All other changes stay, yours and theirs."
            winner = ask_about(self._dialogs, _TITLE, question, merge.clashes)
        return None if winner is None else merge.result(winner)

    def _on_their_levels(self, work: UnsavedWork, copy: Path) -> list[UnsavedPlay]:
        """The plays, under the ids that their levels have now. A play whose level is gone is written to a file."""
        project, plays = self._document.project, []
        by_key = {board.text_key: board for board in project.boards.values()}
        for play in work.plays:
            name = play.replay.level
            edited = work.project.boards.get(name)
            if board := project.version_of(edited) if edited else project.boards.get(name) or by_key.get(name):
                plays.append(replace(play, replay=replace(play.replay, level=board.id)))
            else:
                write_replay(path := copy.with_suffix("") / f"{name}.json", play.replay)
                self._dialogs.tell(_TITLE, f"The level {name} is gone, so the play on it is kept as {path}")
        return plays


def _is_only_text(work: UnsavedWork) -> bool:
    rest = replace(work.project, catalogs=work.base.catalogs, team_notes=work.base.team_notes)
    return not (work.plays or work.match) and rest == work.base


def _unreadable_in(work: UnsavedWork, now: Project) -> list[InputError]:
    """Why the files that the work concerns can't be read. They would otherwise be taken for deleted."""
    versions = (work.base, work.project)
    boards = {name for each in versions for name in each.boards if name not in now.boards}
    sprites = {f"assets/sprites/{name}" for each in versions for name in each.sprites if name not in now.sprites}
    errors = [
        *map(now.why_unreadable, boards),
        *(now.why_no_catalog(name) for each in versions for name in each.catalogs),
    ]
    errors += [error for error in now.unreadable if error.file.rpartition(".")[0] in sprites]
    notes = {note.file for each in versions for note in each.team_notes.values()}
    errors += [error for error in now.unreadable_notes if error.file in notes]
    return [error for error in errors if error]
