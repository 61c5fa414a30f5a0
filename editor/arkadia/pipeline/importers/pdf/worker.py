"""What a `PdfFile` has its processes do. The libraries are imported here on use, so that only those load them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from arkadia.errors import InputError
from arkadia.pipeline.importers.pdf import Page

if TYPE_CHECKING:
    from arkadia.pipeline.importers.pdf.drawing import Renderer

MAX_MEMORY = 3 * 2**30
NEEDS_MEMORY = f"needs more than the limit of {MAX_MEMORY >> 30} GiB of memory"
_PREVIEW_SIDE = 480


def prepare() -> None:
    """Keep the libraries' complaints out of the user's terminal, and a page from using up the machine's memory."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft < MAX_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, hard))


def count_pages(path: Path) -> int:
    with _refusing(path, ""):
        return _renderer(path).page_count


def draw_page(path: Path, number: int, side: int | None = None) -> Page:
    with _refusing(path, f"page {number}"):
        return _renderer(path).draw(number, side)


def preview_page(path: Path, number: int) -> Page:
    try:
        return draw_page(path, number, _PREVIEW_SIDE)
    except InputError as error:
        return Page(number, error=error)


@cache
def _renderer(path: Path) -> "Renderer":
    from arkadia.pipeline.importers.pdf.drawing import Renderer

    return Renderer(path)


@contextmanager
def _refusing(path: Path, place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, path, place) from error
    except MemoryError as error:
        raise InputError(NEEDS_MEMORY, path, place) from error
    except ImportError:
        raise
    except Exception as error:
        # Both libraries meet damage with errors of every kind.
        raise InputError(f"is damaged ({str(error)[:200] or type(error).__name__})", path, place) from error
