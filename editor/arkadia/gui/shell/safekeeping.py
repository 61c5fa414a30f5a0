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
from arkadia.storage.recovery import read_recovery

_KEEP, _TAKE = "Keep mine", "Take theirs"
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
        with_theirs, conflicts = merge(base, document.project, theirs, prefer_ours=False)
        document.take_in(base, theirs)
        question = (
            f"Another program has changed {listed(conflicts)}, which you have edited too.\n\n"
            "If you keep yours, saving replaces theirs. If you take theirs, Undo brings yours back."
        )
        if conflicts and self._dialogs.choose("Changed on disk", question, [_KEEP, _TAKE]) == _TAKE:
            document.edit("Take the version on disk", with_theirs)
        elif not conflicts:
            services.said.emit("Reloaded what changed on disk.")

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
            question = f"Arkadia was stopped with unsaved changes to {listed(changed) or 'this project'}, from {when}."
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
