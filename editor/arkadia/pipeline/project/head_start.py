"""Decoding a board's picture on another core, while the program that will show it is still being imported."""

import contextlib
import glob
import re
from pathlib import Path

from arkadia.art.assets import preload

_ART_LINE = re.compile(rb"^art: *([^\s#]+)", re.MULTILINE)
_HEAD_BYTES = 4096


def guess_and_preload(project: Path | None, level: str) -> None:
    """Reading the project properly takes too long, and a wrong guess costs only some work."""
    with contextlib.suppress(OSError, ValueError, NotImplementedError):
        root = (project or Path.cwd()).resolve()
        for path in root.glob(f"levels/*/{glob.escape(level)}.yaml"):
            with path.open("rb") as file:
                if art := _ART_LINE.search(file.read(_HEAD_BYTES)):
                    preload(root / "assets", art[1].decode())
