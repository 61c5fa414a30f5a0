"""Folders in which a result is put together, beside its place."""

import contextlib
import ctypes
import glob
import os
import secrets
import shutil
import sys
from pathlib import Path

from arkadia.storage.disk.lock import locked, try_lock

_IN_USE = "in-use"


class Scratch:
    """A new scratch folder. Making it clears away those of the same name that a killed process has left."""

    def __init__(self, parent: Path, name: str) -> None:
        parent.mkdir(parents=True, exist_ok=True)
        # The lock protects the new folder, which looks abandoned until it is marked as in use.
        with locked(parent):
            clear_abandoned(parent, name)
            self.path = parent / f".{name}.export-{secrets.token_hex(4)}"
            self.path.mkdir()
            try:
                self._mark = (self.path / _IN_USE).open("wb")
            except OSError:
                self.path.rmdir()
                raise
            with contextlib.suppress(OSError):
                try_lock(self._mark.fileno())

    def close(self, *, remove: bool = True) -> None:
        self._mark.close()
        if remove:
            _remove(self.path)
        else:
            (self.path / _IN_USE).unlink(missing_ok=True)


def abandoned(parent: Path, name: str) -> list[Path]:
    with contextlib.suppress(OSError):
        return list(filter(_is_abandoned, parent.glob(f".{glob.escape(name)}.export-{'[0-9a-f]' * 8}")))
    return []


def clear_abandoned(parent: Path, name: str) -> None:
    # The folders are listed twice, so that the lock is taken only if there is one to remove.
    if abandoned(parent, name):
        with locked(parent):
            for left in abandoned(parent, name):
                _remove(left)


def _is_abandoned(scratch: Path) -> bool:
    with contextlib.suppress(OSError):
        if not scratch.is_symlink() and any(scratch.iterdir()):
            with (scratch / _IN_USE).open("r+b") as mark:
                return try_lock(mark.fileno())
        return not scratch.is_symlink()
    return False


def _remove(scratch: Path) -> None:
    """The mark is removed last. A kill may come now too, and a folder with files but no mark is never cleared."""
    with contextlib.suppress(OSError):
        for path in sorted(scratch.iterdir(), key=lambda path: path.name == _IN_USE):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        scratch.rmdir()


def swap_folders(first: Path, second: Path) -> bool:
    """Exchange the two folders in one atomic step. Returns False if the system can't."""
    if sys.platform == "win32":
        return False
    system, names = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    swap, from_current_folder = 2, -100
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(from_current_folder, names[0], from_current_folder, names[1], swap) == 0)
    return hasattr(system, "renamex_np") and bool(system.renamex_np(*names, swap) == 0)
