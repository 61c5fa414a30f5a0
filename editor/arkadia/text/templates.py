"""Placeholders such as {count} and {target:genitive}, and the pseudo-translation that leaves them intact."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

_PART = re.compile(r"\{\{|\}\}|\{(\w+)(?::([\w-]+))?\}|[{}]")
_ACCENTED = str.maketrans("acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "áçđéğĥíĵķłñöřšţüŵýžÅÇĐÉĞĤÍĴĶŁÑÖŘŠŢÜŴÝŽ")
_FILLER = " löñğéř ţéxţ"
_GROWTH = 0.4
_LEAST_GROWTH = 4


def is_form_name(text: str) -> bool:
    return re.fullmatch(r"[\w-]{1,32}", text) is not None


@lru_cache(maxsize=16384)
def placeholders_in(text: str) -> tuple[tuple[str, str], ...]:
    """The text's placeholders, each with the further form that it asks for, or an empty one."""
    return tuple((found[1], found[2] or "") for found in _PART.finditer(text) if found[1])


def has_stray_brace(text: str) -> bool:
    return any(len(found[0]) == 1 for found in _PART.finditer(text))


def fill(template: str, value_of: Callable[[str, str], str]) -> str:
    """Replace each placeholder with `value_of(name, form)`. A doubled brace stands for one."""
    text = _PART.sub(lambda found: value_of(found[1], found[2] or "") if found[1] else found[0][0], template)
    # Names are stored in lower case, so one that begins the sentence gets a capital.
    return text[:1].title() + text[1:] if template.startswith("{") and text[:1].islower() else text


def with_placeholders_as(text: str, spelling: Callable[[str, str], str]) -> str:
    """Replace each placeholder with `spelling(name, the placeholder as written)`. Other braces stay as they are."""
    return _PART.sub(lambda found: spelling(found[1], found[0]) if found[1] else found[0], text)


def pseudo(text: str) -> str:
    """The text made as long and as accented as a translation may be. Its brackets show whether it is cut short."""
    added = max(_LEAST_GROWTH, math.ceil(len(text) * _GROWTH))
    filler = (_FILLER * added)[:added].rstrip()
    accented, start = "", 0
    for found in _PART.finditer(text):
        accented += text[start : found.start()].translate(_ACCENTED) + found[0]
        start = found.end()
    return f"[{accented}{text[start:].translate(_ACCENTED)}{filler}]"
