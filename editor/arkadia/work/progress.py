"""How long work tells how far it has come, and how it is cancelled."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""The work calls this with how many of how many steps are done. It raises `CancelledError` to stop the work."""


class CancelledError(Exception):
    """The work was stopped because its result is no longer wanted."""


def no_progress(done: int, total: int) -> None:
    pass


def part_of(progress: Progress, start: int, end: int, total: int) -> Progress:
    """Report one stage of a longer job, as that job's steps from `start` to `end` out of `total`."""
    return lambda done, steps: progress(start + (end - start) * done // max(steps, 1), total)
