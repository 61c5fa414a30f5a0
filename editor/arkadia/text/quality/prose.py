"""The part of a text that is language: what is left without placeholders, tags and addresses."""

import re
import unicodedata
from functools import lru_cache

VALUE = "\N{OBJECT REPLACEMENT CHARACTER}"
"""This stands where a placeholder or an address was."""
TAG = re.compile(r"<(/?)([A-Za-z][\w:-]*)(?:[\s=][^<>]*?)?(/?)>|\[(/?)(b|i|u|s|color|size|url)(?:=[^\[\]]*)?\]")
_VALUES = re.compile(
    r"\{\{ ?\w+ ?\}\}|\{[\w:-]*\}|%(?:\(\w+\)|\d+\$)?[\d.]*[sdif]|&#?\w+;"
    r"|https?://[!-~]*[\w/]|\b[\w.+-]{1,64}@[\w-]+\.[\w.]*\w",
    re.ASCII,
)
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
_LONGEST_QUOTE = 60


@lru_cache(maxsize=4096)
def prose_of(text: str) -> str:
    text = TAG.sub(lambda tag: "\n" if tag[2] == "br" else "", unicodedata.normalize("NFC", text))
    return _VALUES.sub(VALUE, _INVISIBLE.sub("", text))


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE].rstrip()}…"


def words_in(prose: str) -> list[str]:
    return _WORD.findall(prose)
