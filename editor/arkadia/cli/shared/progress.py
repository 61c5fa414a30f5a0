"""Progress of long work, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from arkadia.work.progress import Progress

_BAR_FORMAT = "{desc} [{bar:24}] {n} of {total}"
_SECONDS_BETWEEN_LINES = 2


@contextmanager
def show_progress(activity: str) -> Iterator[Progress]:
    """A terminal gets a bar that is wiped afterwards, and a log gets a whole line now and then."""
    if not sys.stderr.isatty():
        yield _log_lines(activity)
        return
    from tqdm import tqdm

    # Only the activity shows until the first report brings the total.
    with tqdm(desc=activity, bar_format="{desc}", ascii=" #", leave=False) as bar:

        def move_bar(done: int, total: int) -> None:
            if total:
                bar.n, bar.total, bar.bar_format = done, total, _BAR_FORMAT
                bar.refresh()

        yield move_bar


def _log_lines(activity: str) -> Progress:
    next_line_at = time.monotonic()

    def log(done: int, total: int) -> None:
        nonlocal next_line_at
        if total and (done == total or time.monotonic() >= next_line_at):
            next_line_at = time.monotonic() + _SECONDS_BETWEEN_LINES
            print(f"{activity}: {done} of {total}", file=sys.stderr, flush=True)

    return log
