"""What the editor remembers between starts. None of it is part of a project."""

import hashlib
import json
import os
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QSettings

_MOST_RECENT = 8

T = TypeVar("T")


def project_key(root: Path) -> str:
    return hashlib.sha256(os.fsencode(root)).hexdigest()[:16]


class Preferences:
    def __init__(self, file: Path | None = None) -> None:
        ini = QSettings.Format.IniFormat
        self._settings = (
            QSettings(str(file), ini) if file else QSettings(ini, QSettings.Scope.UserScope, "Arkadia", "Arkadia")
        )
        self.folder = Path(self._settings.fileName()).parent

    def get(self, name: str, default: T) -> T:
        """The stored value, or `default` if the value is missing, damaged or of another type."""
        try:
            value = json.loads(str(self._settings.value(name)))
        except ValueError:
            return default
        return value if isinstance(value, type(default)) else default

    def set(self, name: str, value: object) -> None:
        self._settings.setValue(name, json.dumps(value))

    def write_now(self) -> bool:
        """Write the settings, and return whether that worked. Qt's own periodic writes fail in silence."""
        self._settings.sync()
        return self._settings.status() != QSettings.Status.AccessError

    def get_bytes(self, name: str) -> QByteArray:
        return QByteArray.fromHex(self.get(name, "").encode())

    def set_bytes(self, name: str, value: QByteArray) -> None:
        self.set(name, bytes(value.data()).hex())

    @property
    def recent_projects(self) -> list[Path]:
        names: list[object] = self.get("recent", [])
        return [Path(name) for name in names if isinstance(name, str)]

    def note_opened(self, root: Path) -> None:
        self.set("recent", [str(path) for path in dict.fromkeys([root, *self.recent_projects])][:_MOST_RECENT])

    def last_board(self, root: Path) -> str:
        return self.get(f"{project_key(root)}/board", "")

    def note_board(self, root: Path, board_id: str) -> None:
        self.set(f"{project_key(root)}/board", board_id)
