"""Notices when another program changes the project's files, and takes those changes in."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from arkadia.edits.merging import Merge, Side
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.widgets.clash_question import ask_about
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.model.names import listed
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.model.property_holders import files_named
from arkadia.model.team_notes import NOTES_FOLDER
from arkadia.storage.disk.lock import BusyError, without_waiting
from arkadia.storage.disk.signature import Signature, signature_of
from arkadia.storage.project.loading import YAML_ENDINGS
from arkadia.storage.project.store import FolderGoneError

_TITLE = "Changed on disk"
_BOTH, _ONLY_DISK = "Keep both", "Drop all my unsaved edits"
POLL_MS = 600
_NO_PICTURES = (*YAML_ENDINGS, ".json", ".po")


def _is_good_moment() -> bool:
    return not (QApplication.mouseButtons() or QApplication.activeModalWidget())


class DiskSync(QObject):
    """The disk is polled, because file events get lost when a file is replaced by a rename, and on network drives."""

    files_changed = Signal(bool)
    """Carries whether a picture is among the changed files."""
    folder_gone = Signal()

    def __init__(self, document: Document, jobs: JobRunner, dialogs: Dialogs, say: Say) -> None:
        super().__init__(document)
        self._document, self._jobs, self._dialogs, self._say = document, jobs, dialogs, say
        self._seen: Signature | None = None
        self._merged: Signature | None = None
        self._put_off: Project | None = None
        self._timer = QTimer(self, singleShot=True, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def _poll(self) -> None:
        if self._document.store and _is_good_moment():
            self._jobs.start(partial(signature_of, self._document.store.root, NOTES_FOLDER), self._compare)
        else:
            self._timer.start()

    def _compare(self, polled: Future[Signature]) -> None:
        try:
            signature, seen, before = polled.result(), self._seen, self._merged
            self._seen = signature
            if before is None:
                # The levels may have changed since they were read, so the first look always counts as a change.
                self._merged = signature | {(CAMPAIGN_FILE, 0, 0)}
            # A file is read only once it has come to rest, and never while it is being written.
            elif signature == seen and signature != before and _is_good_moment():
                self._merged = signature
                has_pictures = self._has_pictures(signature ^ before)
                try:
                    self.reload(has_pictures, asks_again=False, only_notes=self._are_notes(signature ^ before))
                except BusyError:
                    # Nobody asked for this reload, so it does not wait for the lock; the next look tries again.
                    self._merged = before
            elif self._document.is_behind and _is_good_moment():
                self._take_in_if_settled()
        finally:
            self._timer.start()

    def _has_pictures(self, changed: Signature) -> bool:
        """A file that a custom property names counts as one, whatever its ending."""
        project = self._document.project
        named = {project.assets / path for path, _ in files_named(project)}
        return any(not name.lower().endswith(_NO_PICTURES) or Path(name) in named for name, _, _ in changed)

    def _are_notes(self, changed: Signature) -> bool:
        return all(Path(name).parent == self._document.project.root / NOTES_FOLDER for name, _, _ in changed)

    def reload(self, has_pictures: bool, *, asks_again: bool = True, only_notes: bool = False) -> None:
        """Read the project again, and merge in what has changed. Raises BusyError if another Arkadia is saving.

        Without `asks_again`, a question that was put off is repeated only if there is something new to merge.
        """
        if (store := self._document.store) is None:
            return
        try:
            with without_waiting():
                store.reload()
            if not only_notes:
                self.files_changed.emit(has_pictures)
            if asks_again or not self._document.is_behind or store.saved != self._put_off:
                self.take_in()
        except BusyError:
            raise
        except FolderGoneError:
            # The artwork has gone too, and no level may go on looking sound.
            self.files_changed.emit(True)
            self.folder_gone.emit()
        except InputError as error:
            self._say(f"Not reloaded: {error}")

    def take_in(self) -> bool:
        """Merge what the store has last read into the document. Returns False if the user puts that off."""
        document = self._document
        if document.is_behind:
            document.settling.emit()
        while merge := document.incoming():
            asked_about = document.project
            if (answer := self._ask(merge)) is None:
                self._put_off = merge.theirs
                self._say("The changes on disk are not taken in yet. Saving asks again.")
                return False
            # A background task may have made an edit while the question was on screen.
            if document.project is asked_about:
                self._apply(merge, answer)
        return True

    def _take_in_if_settled(self) -> None:
        """The user has put a question off, and may have undone the edits that it was about."""
        if (merge := self._document.incoming()) and not merge.clashes and not merge.changed_by_both:
            self._apply(merge, Side.OURS)

    def _ask(self, merge: Merge) -> Side | None:
        shared = listed(merge.changed_by_both or [each.place[0] for each in merge.clashes])
        question = f"Another program has changed {shared}, which you have edited too."
        if merge.clashes:
            question += " Whose version of the following stays? All other changes stay, yours and theirs."
            return ask_about(self._dialogs, _TITLE, question, merge.clashes)
        if not shared:
            return Side.OURS
        question = " ".join([f"{question}\n\nThe changes do not clash, so both can stay.", *merge.notes])
        answer = self._dialogs.choose(_TITLE, question, [_BOTH, _ONLY_DISK])
        return None if answer is None else Side.OURS if answer == _BOTH else Side.THEIRS

    def _apply(self, merge: Merge, winner: Side) -> None:
        document = self._document
        document.take_in(merge)
        if winner is Side.THEIRS:
            document.edit("Take the version on disk", merge.result(winner) if merge.clashes else merge.theirs)
        known, errors = ((*each.unreadable, *each.unreadable_notes) for each in (merge.base, merge.theirs))
        if broken := [error for error in errors if error not in known]:
            self._say(f"Changed on disk, and can't be read: {broken[0]}")
        else:
            self._say(" ".join(["Reloaded what changed on disk.", *merge.notes]))
