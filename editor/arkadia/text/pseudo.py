"""Text that is still readable, but as long and as accented as a translation may be."""

import math

from arkadia.text.templates import around_placeholders

_ACCENTED = str.maketrans("acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ", "áçđéğĥíĵķłñöřšţüŵýžÅÇĐÉĞĤÍĴĶŁÑÖŘŠŢÜŴÝŽ")
_FILLER = " löñğéř ţéxţ"
_GROWTH = 0.4
_LEAST_GROWTH = 4


def pseudo(text: str) -> str:
    """The brackets show where it is cut short."""
    added = max(_LEAST_GROWTH, math.ceil(len(text) * _GROWTH))
    filler = (_FILLER * added)[:added].rstrip()
    return f"[{around_placeholders(text, lambda words: words.translate(_ACCENTED))}{filler}]"
