"""Translations that only repeat their source. Tools fill a file in this way before anyone has worked on it."""

import re
import unicodedata
from collections.abc import Iterable

from arkadia.model.exchange import ExchangeRecord
from arkadia.text.source_string import SourceString
from arkadia.text.templates import fill

_LEAST_PHRASES = 3
_LEAST_SHARE = 0.2
_WORD = re.compile(r"[^\W\d_]+")


def normalized(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def is_copy(record: ExchangeRecord, source: SourceString) -> bool:
    """Whether the record's text is the source's, as it is now or as the file has it."""
    return normalized(record.text) in map(normalized, (*source.texts, record.source or "", record.previous))


def is_phrase(text: str) -> bool:
    """One word is often the same in two languages, and several seldom are."""
    return len(_WORD.findall(fill(text, lambda _name, _form: ""))) > 1


def is_prefilled(new_texts: Iterable[tuple[SourceString, list[ExchangeRecord]]]) -> bool:
    """Whether so many of a file's new texts are copies that they can't have been meant, whatever their states say."""
    strings = list(new_texts)
    copies = [source for source, records in strings if all(is_copy(record, source) for record in records)]
    phrases = sum(is_phrase(source.texts[-1]) for source in copies)
    return len(copies) >= _LEAST_SHARE * len(strings) and (
        phrases >= _LEAST_PHRASES or len(copies) == len(strings) >= _LEAST_PHRASES
    )
