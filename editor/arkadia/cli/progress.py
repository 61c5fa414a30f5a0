"""Progress of long work, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from arkadia.work.progress import Progress

_BAR = 24
_SECONDS_BETWEEN_LINES = 2


@contextmanager
def terminal_progress(doing: str) -> Iterator[Progress]:
    """A bar that is wiped afterwards; in a log, a line now and then."""
    is_terminal, shown, last = sys.stderr.isatty(), "", time.monotonic() - _SECONDS_BETWEEN_LINES

    def show(done: int, total: int) -> None:
        nonlocal shown, last
        if total and is_terminal:
            shown = f"{doing} [{'#' * (_BAR * done // total):{_BAR}}] {done} of {total}"
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)
        elif total and (done == total or time.monotonic() - last >= _SECONDS_BETWEEN_LINES):
            last = time.monotonic()
            print(f"{doing}: {done} of {total}", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
