"""Locks that the system lets go of when their process ends, and that put no file in a project."""

import contextlib
import hashlib
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from functools import partial
from pathlib import Path

from arkadia.errors import InputError

PATIENCE_SECONDS = 15.0
_PAUSE_SECONDS = 0.002
_CAN_LOCK_FOLDERS = sys.platform != "win32"

_held: set[tuple[int, Path]] = set()
"""The locks that each thread holds, so that a thread may ask again for one that it has."""


class BusyError(InputError):
    """Another program held the lock for as long as this one was willing to wait."""


def keep_trying(try_again: Callable[[], bool], seconds: float | None = None) -> bool:
    deadline = time.monotonic() + (PATIENCE_SECONDS if seconds is None else seconds)
    while not (is_ours := try_again()) and time.monotonic() < deadline:
        time.sleep(_PAUSE_SECONDS)
    return is_ours


Waiter = Callable[[Callable[[], bool]], bool]
"""A waiter is given a way to try for a lock again, and tells whether it got the lock before it gave up."""
waiter: ContextVar[Waiter] = ContextVar("waiter", default=keep_trying)
"""How this thread waits. The window's thread must not simply sleep."""


@contextlib.contextmanager
def without_waiting() -> Iterator[None]:
    """Inside this block, a lock that is taken raises BusyError at once."""
    usual = waiter.set(lambda _: False)
    try:
        yield
    finally:
        waiter.reset(usual)


def try_lock(descriptor: int, *, shared: bool = False) -> bool:
    """Lock a file, or return False if another holds the lock. Raises OSError if the file system has no locks."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextlib.contextmanager
def locked(folder: Path, *, shared: bool = False) -> Iterator[None]:
    """Wait for the folder's lock, and hold it. Readers may share the lock, and must let go of it before they write."""
    key = threading.get_ident(), folder.resolve()
    if key in _held:
        yield
        return
    with contextlib.ExitStack() as stack:
        for opener in (_open_folder, _open_stand_in) if _CAN_LOCK_FOLDERS else (_open_stand_in,):
            # Where nothing can be locked, working unguarded is better than not saving at all.
            with contextlib.suppress(OSError):
                stack.callback(os.close, descriptor := opener(key[1]))
                _wait_for(descriptor, folder, shared)
                break
        _held.add(key)
        stack.callback(_held.discard, key)
        yield


def _open_folder(folder: Path) -> int:
    return os.open(folder, os.O_RDONLY)


def _open_stand_in(folder: Path) -> int:
    import tempfile

    name = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:16]
    flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0)
    return os.open(Path(tempfile.gettempdir()) / f"arkadia-{name}.lock", flags, 0o600)


def _wait_for(descriptor: int, folder: Path, shared: bool) -> None:
    try_again = partial(try_lock, descriptor, shared=shared)
    if not try_again() and not waiter.get()(try_again):
        raise BusyError("is busy: another Arkadia is reading or saving it; try again", folder)
