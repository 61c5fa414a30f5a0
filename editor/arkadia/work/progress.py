"""How long work tells how far it has come."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Told how many of how many steps are done. It may raise to cancel."""


def no_progress(done: int, total: int) -> None:
    pass
