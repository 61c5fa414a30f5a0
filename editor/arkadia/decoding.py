"""The one place where a file's bytes become text."""

import codecs
import contextlib
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from arkadia.errors import InputError

_NOT_CHARACTER_SETS = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined", "utf-7")
_ASCII_HEADER = "<?xml msgid"


class Decoded(NamedTuple):
    text: str
    encoding: str
    """Python's own name for the encoding."""
    chaos: float = 0
    """How garbled charset-normalizer finds a guessed text. By default, the library would refuse 0.2 or more."""


class EncodingError(InputError):
    """The file is in none of the encodings that its format allows."""


def decode(
    content: bytes,
    guesses: Sequence[str] = ("utf-16",),
    *,
    declared: str = "",
    trust_declared: bool = False,
    oddness: Callable[[str], float] = lambda text: len(text.encode()),
) -> Decoded:
    """Read the content as UTF-8, or in the encoding that its header has `declared`, or else in one of the `guesses`.

    Editors change a file's encoding and leave its header, so valid UTF-8 overrules the header unless `trust_declared`.
    Of the guesses that fit, the one of least `oddness` wins, and then the first. An unknown name raises LookupError.
    """
    encoding = "UTF-8-sig" if content.startswith(codecs.BOM_UTF8) else "UTF-8"
    if declared and encoding == "UTF-8" and (trust_declared or not _is_utf8(content)) and _keeps_ascii(declared):
        encoding = declared
    try:
        known = Decoded(content.decode(encoding), codecs.lookup(encoding).name)
    except UnicodeDecodeError as error:
        if guessed := _guess(content, guesses, oddness):
            return guessed
        line = error.object.count(b"\n", 0, error.start) + 1
        cause = f"is not {encoding.removesuffix('-sig')} text; save the file as UTF-8"
        raise EncodingError(cause, place=f"line {line}") from error
    # UTF-16 without a byte order mark often passes for UTF-8 with zero bytes.
    return ("\0" in known.text and _guess(content, guesses, oddness)) or known


def looks_wide(content: bytes) -> bool:
    """Whether the file starts with several zero bytes, as the ASCII characters of UTF-16 and UTF-32 do."""
    return content[:64].count(0) > 2


def wide_encodings(content: bytes) -> tuple[str, ...]:
    """The guesses for a format that allows UTF-16 and UTF-32, with or without a byte order mark."""
    # Nearly any bytes are valid UTF-16, so it would fit a file in a code page too.
    unmarked = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be") if looks_wide(content) else ()
    return ("utf-16", "utf-32", *unmarked)


def _guess(content: bytes, guesses: Sequence[str], oddness: Callable[[str], float]) -> Decoded | None:
    # Files of a known encoding never get here, which spares every start this import.
    from charset_normalizer import from_bytes

    # With a threshold, the library would refuse sound files that have many signs or few words.
    matches = from_bytes(content, cp_isolation=list(guesses), threshold=math.inf, preemptive_behaviour=False)
    by_name = {codecs.lookup(name).name: match for match in matches for name in match.could_be_from_charset}
    names = (codecs.lookup(guess).name for guess in guesses)
    readings = (Decoded(str(by_name[name]), name, by_name[name].chaos) for name in names if name in by_name)
    return min(readings, key=lambda reading: oddness(reading.text), default=None)


def _is_utf8(content: bytes) -> bool:
    """Plain ASCII does not count, since it contradicts no header."""
    with contextlib.suppress(UnicodeDecodeError):
        return not content.decode().isascii()
    return False


def _keeps_ascii(encoding: str) -> bool:
    """A header that could be read as ASCII is wrong if it names an encoding that would spell it otherwise."""
    if codecs.lookup(encoding).name in _NOT_CHARACTER_SETS:
        raise LookupError(encoding)
    return _ASCII_HEADER.encode().decode(encoding, "replace") == _ASCII_HEADER
