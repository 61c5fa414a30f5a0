"""Keeping the editor and the disk in step: files changed by others, and work left by a crash."""

import contextlib
import time

from PySide6.QtCore import QObject, QTimer

from arkadia.edits.merge import merge
from arkadia.errors import InputError
from arkadia.gui.state.document import Focus
from arkadia.gui.state.services import Services
from arkadia.gui.widgets.dialogs import Dialogs
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.storage.project.recovery import read_recovery

_KEEP, _TAKE = "Keep mine", "Take theirs"
_BOTH, _ONLY_DISK = "Keep both", "Drop all my unsaved edits"
_RESTORE, _DISCARD = "Restore", "Discard them"


class Safekeeping(QObject):
    def __init__(self, services: Services, dialogs: Dialogs) -> None:
        super().__init__(services)
        self._services, self._document, self._dialogs = services, services.document, dialogs
        services.disk.changed.connect(self._take_in_changes)
        self._document.opened.connect(self._offer_soon)
        self._offer_soon()

    def _take_in_changes(self, has_pictures: bool) -> None:
        services, document, store = self._services, self._document, self._document.store
        if store is None:
            return
        services.pictures.drop_changed()
        services.replays.run_afresh()
        if has_pictures:
            services.problems.check_afresh()
            services.thumbnails.outdate()
        base = store.saved
        try:
            store.reload()
        except InputError as error:
            services.said.emit(f"Not reloaded: {error}")
            return
        if (theirs := store.saved) == base:
            return
        document.settling.emit()
        with_theirs, shared, has_clash = merge(base, document.project, theirs, prefer_ours=False)
        document.take_in(base, theirs)
        if broken := [error for error in theirs.unreadable if error not in base.unreadable]:
            # Our edits to it stay open, and saving them asks first.
            services.said.emit(f"Changed on disk, and can't be read: {broken[0]}")
        else:
            services.said.emit("Reloaded what changed on disk.")
        if shared := [name for name in shared if not theirs.why_unreadable(name)]:
            self._ask(listed(shared), with_theirs if has_clash else None)

    def _ask(self, shared: str, with_theirs: Project | None) -> None:
        """The document holds both sides' changes, and ours where they clash."""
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
            store.disputed = shared
        elif answer in (_TAKE, _ONLY_DISK):
            document.edit("Take the version on disk", with_theirs or store.saved)

    def _offer_soon(self) -> None:
        """Once the window is on screen."""
        QTimer.singleShot(0, self, self._offer_recovery)

    def _offer_recovery(self) -> None:
        document, autosave = self._document, self._services.autosave
        for path in list(autosave.orphans(document.store.root)) if document.store else ():
            assert document.store is not None
            try:
                project, changed, outdated = read_recovery(path, document.store.saved)
                when = time.strftime("%d %B at %H:%M", time.localtime(path.stat().st_mtime))
            except (InputError, OSError) as error:
                self._services.said.emit(f"A recovery copy can't be used: {error}")
                continue
            question = f"Arkadia stopped on {when} with unsaved changes to: {listed(changed) or 'this project'}."
            if outdated:
                question += f" The file of {listed(outdated)} has changed since."
            question += "\n\nRestoring opens them as edits; no file changes until you save."
            is_saved = project == document.store.saved
            answer = _DISCARD if is_saved else self._dialogs.choose("Unsaved work", question, [_RESTORE, _DISCARD])
            if answer == _RESTORE:
                first = next((name for name in changed if name in project.boards), "")
                document.edit("Restore unsaved work", project, Focus(first) if first else None)
                autosave.adopt(path)
                return
            if answer == _DISCARD:
                with contextlib.suppress(OSError):
                    path.unlink()
