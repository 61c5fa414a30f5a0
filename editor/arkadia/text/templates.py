"""Placeholders such as {count} and {target:genitive}, and the pseudo-translation that leaves them intact."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

_PART = re.compile(r"\{\{|\}\}|\{(\w+)(?::([\w-]+))?\}|[{}]")


def is_form_name(text: str) -> bool:
    return re.fullmatch(r"[\w-]{1,32}", text) is not None


@lru_cache(maxsize=16384)
def placeholders_in(text: str) -> tuple[tuple[str, str], ...]:
    """Each with the form that it asks for, if any."""
    return tuple((found[1], found[2] or "") for found in _PART.finditer(text) if found[1])


def has_stray_brace(text: str) -> bool:
    return any(len(found[0]) == 1 for found in _PART.finditer(text))


def fill(template: str, value_of: Callable[[str, str], str]) -> str:
    """A doubled brace stands for one."""
    text = _PART.sub(lambda found: value_of(found[1], found[2] or "") if found[1] else found[0][0], template)
    # Names are kept in lower case, for the middle of a sentence.
    return text[:1].title() + text[1:] if template.startswith("{") and text[:1].islower() else text


def around_placeholders(text: str, change: Callable[[str], str]) -> str:
    parts, start = [], 0
    for found in _PART.finditer(text):
        parts += [change(text[start : found.start()]), found[0]]
        start = found.end()
    return "".join(parts) + change(text[start:])


_ACCENTED = str.maketrans("acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "áçđéğĥíĵķłñöřšţüŵýžÅÇĐÉĞĤÍĴĶŁÑÖŘŠŢÜŴÝŽ")
_FILLER = " löñğéř ţéxţ"
_GROWTH = 0.4
_LEAST_GROWTH = 4


def pseudo(text: str) -> str:
    """The brackets show where it is cut short."""
    added = max(_LEAST_GROWTH, math.ceil(len(text) * _GROWTH))
    filler = (_FILLER * added)[:added].rstrip()
    return f"[{around_placeholders(text, lambda words: words.translate(_ACCENTED))}{filler}]"
