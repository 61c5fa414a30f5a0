"""A project's font files, and the characters that none of them has."""

import contextlib
import itertools
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from arkadia.art.svg_worker import packaged_fonts

FONT_FOLDER = "fonts"
FONT_ENDINGS = (".ttf", ".otf", ".ttc", ".otc")
MAX_FONT_BYTES = 128 * 2**20

_NO_CHARACTER = "\U0010ffff"
_PROBE_SIZE = 109
"""This is the only size that Noto's font of emoji has."""


def lacking_in(text: str, fonts: Sequence[Path]) -> list[str]:
    """The characters that neither the packaged font nor any of these has."""
    lacking = list(dict.fromkeys(filter(is_drawn, text)))
    for font in (packaged_fonts()[0], *map(str, fonts)) if lacking else ():
        for face in _faces(font):
            box = face(_NO_CHARACTER)
            lacking = [character for character in lacking if face(character) == box]
    return lacking


def is_drawn(character: str) -> bool:
    is_selector = "VARIATION SELECTOR" in unicodedata.name(character, "")
    return not (character.isspace() or is_selector or unicodedata.category(character) == "Cf")


class _Face:
    """Gives a character's look. A font draws the same box for every character that it lacks."""

    def __init__(self, file: str, index: int) -> None:
        from PIL import ImageFont

        self._font = ImageFont.FreeTypeFont(file, _PROBE_SIZE, index, layout_engine=ImageFont.Layout.BASIC)

    def __call__(self, character: str) -> object:
        with contextlib.suppress(OSError):
            mask = self._font.getmask(character)
            return mask.size, mask.histogram()
        return None


def _faces(file: str) -> Iterator[_Face]:
    """A collection has several faces, and a file that is no font has none."""
    with contextlib.suppress(OSError):
        for index in itertools.count():
            yield _Face(file, index)
