"""Offers the unsaved work that a crash has left behind."""

import contextlib
import time

from PySide6.QtCore import QObject, QTimer

from arkadia.errors import InputError
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.files.autosave import Autosave
from arkadia.model.names import listed
from arkadia.storage.project.recovery import read_recovery

_RESTORE, _DISCARD = "Restore", "Discard them"


class RecoveryOffer(QObject):
    def __init__(self, document: Document, autosave: Autosave, dialogs: Dialogs, say: Say) -> None:
        super().__init__(document)
        self._document, self._autosave, self._dialogs, self._say = document, autosave, dialogs, say
        document.opened.connect(self._offer_soon)
        self._offer_soon()

    def _offer_soon(self) -> None:
        """The question waits until the window is on screen."""
        QTimer.singleShot(0, self, self._offer_recovery)

    def _offer_recovery(self) -> None:
        document, autosave = self._document, self._autosave
        for path in list(autosave.orphans(document.store.root)) if document.store else ():
            assert document.store is not None
            try:
                project, changed, outdated = read_recovery(path, document.store.saved)
                when = time.strftime("%d %B at %H:%M", time.localtime(path.stat().st_mtime))
            except (InputError, OSError) as error:
                self._say(f"A recovery copy can't be used: {error}")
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
