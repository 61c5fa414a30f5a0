"""Folders in which a result is put together, beside its place."""

import contextlib
import ctypes
import glob
import os
import secrets
import shutil
import sys
from pathlib import Path
from typing import BinaryIO

_IN_USE = "in-use"


class Scratch:
    """Making one clears away those of the same name that a killed process has left."""

    def __init__(self, parent: Path, name: str) -> None:
        for left in parent.glob(f".{glob.escape(name)}.export-{'[0-9a-f]' * 8}"):
            if _is_abandoned(left):
                shutil.rmtree(left, ignore_errors=True)
        self.path = parent / f".{name}.export-{secrets.token_hex(4)}"
        self.path.mkdir(parents=True)
        try:
            self._mark = (self.path / _IN_USE).open("wb")
        except OSError:
            self.path.rmdir()
            raise
        with contextlib.suppress(OSError):
            _lock(self._mark)

    def close(self, *, remove: bool = True) -> None:
        self._mark.close()
        if remove:
            shutil.rmtree(self.path, ignore_errors=True)
        else:
            (self.path / _IN_USE).unlink(missing_ok=True)


def _lock(file: BinaryIO) -> None:
    """Raises OSError if another holds it. The system lets go of it when its process ends."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _is_abandoned(scratch: Path) -> bool:
    try:
        with (scratch / _IN_USE).open("r+b") as mark:
            _lock(mark)
    except OSError:
        return False
    return True


def exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step. False if the system can't."""
    if sys.platform == "win32":
        return False
    system, names = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    swap, from_current_folder = 2, -100
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(from_current_folder, names[0], from_current_folder, names[1], swap) == 0)
    return hasattr(system, "renamex_np") and bool(system.renamex_np(*names, swap) == 0)
