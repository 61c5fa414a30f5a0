"""Finding the file that a link means, even if the link was written on a system that ignores letter case."""

import contextlib
import os
import unicodedata
from pathlib import Path


def folded(name: str) -> str:
    """A form of the name that is equal for all the names that Windows or macOS take for one file."""
    return unicodedata.normalize("NFC", name).casefold()


def as_on_disk(folder: Path, link: str) -> Path:
    """The real path that a link leads to. If no file has a name, the one that differs only in letter case is taken."""
    path = folder
    for name in Path(link.replace("\0", "").encode(errors="replace").decode()).parts:
        matches = []
        if not os.path.lexists(path / name):
            with contextlib.suppress(OSError):
                matches = [each for each in path.iterdir() if folded(each.name) == folded(name)]
        path = matches[0] if len(matches) == 1 else path / name
    return Path(os.path.realpath(path))
