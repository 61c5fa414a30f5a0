"""The file that a link means, though it was written on a system that ignores letter case."""

import contextlib
import os
import unicodedata
from pathlib import Path


def folded(name: str) -> str:
    """A form of the name that is equal for all the names that Windows or macOS take for one file."""
    return unicodedata.normalize("NFC", name).casefold()


def as_on_disk(folder: Path, link: str) -> Path:
    """Where a link leads, resolved. A name that no file has is taken for the one that differs only in letter case."""
    path = folder
    for name in Path(link.replace("\0", "").encode(errors="replace").decode()).parts:
        alike = []
        if not os.path.lexists(path / name):
            with contextlib.suppress(OSError):
                alike = [each for each in path.iterdir() if folded(each.name) == folded(name)]
        path = alike[0] if len(alike) == 1 else path / name
    return Path(os.path.realpath(path))


def is_file(path: Path) -> bool:
    """Like Path.is_file, but a name that is too long gives False in place of an error."""
    try:
        return path.is_file()
    except OSError:
        return False
