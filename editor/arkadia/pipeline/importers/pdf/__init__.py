"""Printers' PDFs, with a board on each page. This module loads no library, so that anything may ask `is_pdf`."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError, errors_in
from arkadia.model.board import size_for_picture
from arkadia.model.names import listed

PDF_ENDINGS = (".pdf", ".ai")
POSTSCRIPT_SIGNATURES = (b"%!", b"\xc5\xd0\xd3\xc6")
_HEADER_WITHIN = 1024


class Page(NamedTuple):
    number: int
    """Pages are counted from 1."""
    millimetres: tuple[float, float] = (1, 1)
    """The width and height in print, once it is cut and turned."""
    picture: bytes = b""
    """The page as a PNG."""
    notes: tuple[str, ...] = ()
    """What is not drawn, or is drawn otherwise than it would be printed, a sentence each."""
    not_drawn: tuple[str, ...] = ()
    """Those of the notes that name something which a viewer shows, or should, and the picture lacks."""
    error: InputError | None = None
    """Why the page can't be drawn. Only a preview may have one."""

    @property
    def board_size(self) -> tuple[float, float]:
        return size_for_picture(*self.millimetres)

    @property
    def print_size(self) -> str:
        return "{:.0f} by {:.0f} mm".format(*self.millimetres)


def is_pdf(path: Path) -> bool:
    """Whether the file is for this importer. PostScript is, since old Illustrator files need their own refusal."""
    with errors_in(path):
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(_HEADER_WITHIN)
    has_late_header = path.suffix.lower() in PDF_ENDINGS and b"%PDF-" in start
    return has_late_header or start.startswith((b"%PDF-", *POSTSCRIPT_SIGNATURES))


def notes_on(pages: Iterable[Page]) -> list[str]:
    """Each note once, after the pages that it is about."""
    numbers: dict[str, list[str]] = defaultdict(list)
    for page in pages:
        for note in page.notes:
            numbers[note].append(str(page.number))
    return [f"{'Pages' if len(each) > 1 else 'Page'} {listed(each, most=20)}: {note}" for note, each in numbers.items()]
