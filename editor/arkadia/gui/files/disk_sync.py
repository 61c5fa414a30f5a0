"""Notices when another program changes the project's files, and takes those changes in."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from arkadia.edits.merge import merge
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.model.names import listed
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.storage.disk.lock import BusyError, without_waiting
from arkadia.storage.disk.signature import Signature, signature_of
from arkadia.storage.project.store import YAML_ENDINGS

_KEEP, _TAKE = "Keep mine", "Take theirs"
_BOTH, _ONLY_DISK = "Keep both", "Drop all my unsaved edits"
POLL_MS = 600
_NO_PICTURES = (*YAML_ENDINGS, ".json", ".replays", ".po")


def _is_good_moment() -> bool:
    return not (QApplication.mouseButtons() or QApplication.activeModalWidget())


class DiskSync(QObject):
    """The disk is polled, because file events get lost when a file is replaced by a rename, and on network drives."""

    files_changed = Signal(bool)
    """Carries whether a picture is among the changed files."""

    def __init__(self, document: Document, jobs: JobRunner, dialogs: Dialogs, say: Say) -> None:
        super().__init__(document)
        self._document, self._jobs, self._dialogs, self._say = document, jobs, dialogs, say
        self._seen: Signature | None = None
        self._merged: Signature | None = None
        self._timer = QTimer(self, singleShot=True, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def _poll(self) -> None:
        if self._document.store and _is_good_moment():
            self._jobs.start(partial(signature_of, self._document.store.root), self._compare)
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
                try:
                    self.reload(any(not name.lower().endswith(_NO_PICTURES) for name, _, _ in signature ^ before))
                except BusyError:
                    # Nobody asked for this reload, so it does not wait for the lock; the next look tries again.
                    self._merged = before
        finally:
            self._timer.start()

    def reload(self, has_pictures: bool) -> None:
        """Read the project again, and merge in what has changed. Raises BusyError if another Arkadia is saving."""
        document, store = self._document, self._document.store
        if store is None:
            return
        base = store.saved
        try:
            with without_waiting():
                store.reload()
        except BusyError:
            raise
        except InputError as error:
            self._say(f"Not reloaded: {error}")
        self.files_changed.emit(has_pictures)
        if (theirs := store.saved) == base:
            return
        document.settling.emit()
        with_theirs, shared, has_conflict = merge(base, document.project, theirs, prefer_ours=False)
        document.merge_disk_changes(base, theirs)
        if broken := [error for error in theirs.unreadable if error not in base.unreadable]:
            # Our edits to the broken file stay open, and saving them asks first.
            self._say(f"Changed on disk, and can't be read: {broken[0]}")
        else:
            self._say("Reloaded what changed on disk.")
        if shared := [name for name in shared if not theirs.why_unreadable(name)]:
            self._ask(listed(shared), with_theirs if has_conflict else None)

    def _ask(self, shared: str, with_theirs: Project | None) -> None:
        """Ask whose changes stay. So far the document holds both sides' changes, and ours where they clash."""
        document, store = self._document, self._document.store
        assert store is not None
        question = f"Another program has changed {shared}, which you have edited too.\n\n"
        if with_theirs:
            question += "Where you both changed the same thing, whose version stays? Undo brings yours back."
        else:
            question += "The changes do not clash, so both can stay."
        answer = self._dialogs.choose(
            "Changed on disk", question, [_KEEP, _TAKE] if with_theirs else [_BOTH, _ONLY_DISK]
        )
        if answer is None:
            store.unresolved_conflict = shared
        elif answer in (_TAKE, _ONLY_DISK):
            document.edit("Take the version on disk", with_theirs or store.saved)
