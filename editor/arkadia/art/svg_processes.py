"""The processes that draw SVG.

The renderer holds the interpreter's lock and can't be interrupted: in this process it would stall the window, and one
bad picture could hang or crash it. Starting a process costs more than drawing a sprite, so they are kept.
"""

import atexit
from collections.abc import Sequence
from functools import partial

from arkadia.art import svg_worker
from arkadia.work.pool import ProcessPool
from arkadia.work.process import OverdueError, ProcessDiedError

MAX_SECONDS = 60

_processes = ProcessPool(svg_worker.silence)
atexit.register(_processes.close)


def draw(source: str, side: int, fonts: Sequence[str] = ()) -> bytes:
    """Draw an SVG as a PNG. Raises ValueError with the cause if it can't be drawn."""
    try:
        return _processes.run(partial(svg_worker.draw, source, side, fonts), MAX_SECONDS)
    except OverdueError as error:
        raise ValueError(f"it takes longer than the limit of {MAX_SECONDS} seconds") from error
    except ProcessDiedError as error:
        raise ValueError("the renderer stopped") from error
