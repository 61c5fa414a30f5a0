"""Pictures that the editor makes for an edit, which must not outlast an edit that is never saved."""

import contextlib
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QObject

from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.model.project import Project
from arkadia.model.property_holders import all_values, files_named
from arkadia.storage.disk import files
from arkadia.storage.project.store import ProjectStore


def _pictures_in(project: Project) -> set[str]:
    themes = (project.campaign.theme, *(world.theme for world in project.campaign.worlds))
    return {
        *(each.art for each in project.sprites.values()),
        *(each.art for each in project.boards.values()),
        *(name for theme in themes for name in theme.files),
        *(path for path, _ in files_named(project)),
        # A value that is undeclared for now may still mean a file.
        *(text for _, values in all_values(project) for text in values.values()),
    }


class NewPictures(QObject):
    """Such a picture is on disk from the start, since the canvas, the checks and a recovery copy all need it there.

    Saving or leaving the project removes those that no saved file names, and Redo writes them again.
    """

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._store: ProjectStore | None = document.store
        self._unsaved: dict[str, bytes] = {}
        self._removed: set[str] = set()
        document.changed.connect(self._write_wanted)
        document.saved.connect(self._remove_unwanted)
        document.opened.connect(self.close)

    def note(self, written: Mapping[str, bytes]) -> None:
        """Take charge of files that have just been written, by their names under assets/."""
        self._unsaved |= written
        self._removed -= written.keys()

    @property
    def reserved(self) -> dict[str, bytes]:
        """The pictures that are off the disk but that Redo may want, whose names must not go to others."""
        return {name: self._unsaved[name] for name in self._removed}

    def close(self) -> None:
        self._remove_unwanted()
        self._store, self._unsaved, self._removed = self._document.store, {}, set()

    def _write_wanted(self, old: Project, new: Project) -> None:
        if self._removed and old is not new and self._store is self._document.store:
            wanted = self._removed & _pictures_in(new)
            # If a file can't be written, the board's problems name it as missing.
            with contextlib.suppress(InputError):
                absent = (name for name in wanted if not (new.assets / name).exists())
                files.write_files({new.assets / name: self._unsaved[name] for name in absent})
                self._removed -= wanted

    def _remove_unwanted(self) -> None:
        if self._store is None or not self._unsaved:
            return
        saved = _pictures_in(self._store.saved)
        self._unsaved = {name: content for name, content in self._unsaved.items() if name not in saved}
        for name, content in self._unsaved.items():
            _remove_if_untouched(self._store.saved.assets / name, content)
        self._removed = set(self._unsaved)


def _remove_if_untouched(path: Path, content: bytes) -> None:
    with contextlib.suppress(OSError):
        if path.read_bytes() == content:
            path.unlink()
            if path.parent.name != "sprites":
                path.parent.rmdir()
