"""The program's threads."""

from concurrent.futures import Executor, ThreadPoolExecutor

POOL: Executor = ThreadPoolExecutor(3, "arkadia")
"""Runs short work that mostly happens in libraries which release the interpreter's lock, such as decoding."""


def private_thread() -> Executor:
    """One thread, for work that waits too long to share `POOL` or must stay on one thread. It ends with its owner."""
    return ThreadPoolExecutor(1, "arkadia-private")
