"""A language's translations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

CATALOG_FOLDER = "assets/text"
USUAL_PLURALS = "nplurals=2; plural=(n != 1);"
MAX_TRANSLATION = 10_000
"""The greatest length of a translation, in characters."""


class TranslationStatus(StrEnum):
    MISSING = "missing"
    STALE = "stale"
    """The source string has changed since it was translated."""
    NEEDS_WORK = "needs work"
    TRANSLATED = "translated"
    OPTIONAL = "optional"
    """The string has no translation and needs none, like a sentence that is built from a template."""

    @property
    def is_unfinished(self) -> bool:
        return self in (TranslationStatus.MISSING, TranslationStatus.STALE, TranslationStatus.NEEDS_WORK)


@dataclass(frozen=True)
class Translation:
    """A copy with another source or text loses its marks. To edit and mark, edit first and mark the result."""

    source: tuple[str, ...]
    """The source text that was translated: one string, or a singular and a plural."""
    texts: tuple[str, ...]
    """The translated text: one string, or one for each plural form."""
    needs_work: bool = False
    comment: str = ""
    """The translator's comment."""
    facts: str = ""
    """The numbers and families of the built sentence that this translation replaces."""
    note: str = ""
    """The designer's note, for people who open the file in another tool."""
    changed_to: tuple[str, ...] = ()
    """The newer source text, if the file marks the translation as stale in gettext's way."""
    reviewed: bool = False
    """A reviewer has signed off exactly this source and text. It counts only while the string is translated."""
    accepted: frozenset[str] = frozenset()
    """The codes of the warnings that have been accepted for exactly this source and text."""
    reasons: frozenset[tuple[str, str]] = frozenset()
    """Each of those codes, with why its warning was accepted."""
    _marked_wording: tuple[tuple[str, ...], ...] = field(default=(), compare=False, repr=False)
    """`replace` hands this on, so a copy can tell that its source or text is not the one that was marked."""

    def __post_init__(self) -> None:
        """Drop the marks that no longer hold, so that no edit has to remember to."""
        wording = (self.source, self.texts)
        if self.is_marked:
            has_lapsed = self.is_empty or self._marked_wording not in ((), wording)
            object.__setattr__(self, "reviewed", self.reviewed and not (has_lapsed or self.needs_work))
            object.__setattr__(self, "accepted", frozenset(() if has_lapsed else self.accepted))
        if self.reasons:
            object.__setattr__(self, "reasons", frozenset(each for each in self.reasons if each[0] in self.accepted))
        object.__setattr__(self, "_marked_wording", wording)

    @property
    def is_marked(self) -> bool:
        return self.reviewed or bool(self.accepted)

    @property
    def is_empty(self) -> bool:
        return not any(self.texts)


@dataclass(frozen=True)
class Font:
    file: str = ""
    """The font's path under assets/. It is empty for the packaged font."""
    family: str = ""
    """The font family to use, if the file holds several."""


@dataclass(frozen=True)
class Catalog:
    locale: str
    plural_forms: str = USUAL_PLURALS
    """The value of gettext's Plural-Forms header."""
    font: Font = Font()
    entries: Mapping[str, Translation] = field(default_factory=dict)
    """The translations, by the keys of their source strings."""

    @property
    def file(self) -> str:
        return f"{CATALOG_FOLDER}/{self.locale}.po"

    @cached_property
    def shared_keys(self) -> tuple[str, ...]:
        """The keys that belong to no level. They are few, and are searched several times at each keystroke."""
        return tuple(key for key in self.entries if not key.startswith("level."))
