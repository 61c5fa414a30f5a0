"""The program's threads."""

import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

POOL: Executor = ThreadPoolExecutor(3, "arkadia")
"""Runs short work that mostly happens in libraries which release the interpreter's lock, such as decoding."""


_LONGEST_WAIT_SECONDS = 1
_is_clear = threading.Event()
_is_clear.set()


def claim_right_of_way() -> None:
    """Have other threads stand aside while the main thread answers a key or a click.

    Only one thread runs Python at a time, so three busy ones would make the window four times slower.
    """
    _is_clear.clear()


def end_right_of_way() -> None:
    _is_clear.set()


def give_way() -> None:
    """Wait while the main thread has the right of way. Long work in Python calls this between its steps."""
    is_claimed = not _is_clear.is_set() and threading.current_thread() is not threading.main_thread()
    # The main thread may itself be waiting for this work, as it does when the window closes.
    if is_claimed and not _is_clear.wait(_LONGEST_WAIT_SECONDS):
        end_right_of_way()


def giving_way(steps: Iterable[T]) -> Iterator[T]:
    for step in steps:
        give_way()
        yield step


def private_thread() -> Executor:
    """One thread, for work that waits too long to share `POOL` or must stay on one thread. It ends with its owner."""
    return ThreadPoolExecutor(1, "arkadia-private")
