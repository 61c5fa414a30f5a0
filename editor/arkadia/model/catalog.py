"""A language's translations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

CATALOG_FOLDER = "assets/text"
USUAL_PLURALS = "nplurals=2; plural=(n != 1);"
MAX_TRANSLATION = 10_000
"""In characters."""


class TranslationStatus(StrEnum):
    MISSING = "missing"
    STALE = "stale"
    """Its source has changed since it was translated."""
    NEEDS_WORK = "needs work"
    TRANSLATED = "translated"
    OPTIONAL = "optional"
    """It has no translation and needs none, like a sentence that is built from a template."""

    @property
    def is_unfinished(self) -> bool:
        return self in (TranslationStatus.MISSING, TranslationStatus.STALE, TranslationStatus.NEEDS_WORK)


@dataclass(frozen=True)
class Translation:
    source: tuple[str, ...]
    """The text that it was written for: one, or a singular and a plural."""
    texts: tuple[str, ...]
    """One, or one for each plural form."""
    needs_work: bool = False
    comment: str = ""
    """The translator's."""
    facts: str = ""
    """The numbers and families of the built sentence that it replaces."""
    note: str = ""
    """The designer's, for those who open the file in another tool."""
    changed_to: tuple[str, ...] = ()
    """The newer source, where the file marks it as stale in gettext's way."""

    @property
    def is_empty(self) -> bool:
        return not any(self.texts)


@dataclass(frozen=True)
class Font:
    file: str = ""
    """Its path under assets/; empty for the packaged font."""
    family: str = ""
    """Which one, in a file that holds several."""


@dataclass(frozen=True)
class Catalog:
    locale: str
    plural_forms: str = USUAL_PLURALS
    """As gettext's header has it."""
    font: Font = Font()
    entries: Mapping[str, Translation] = field(default_factory=dict)
    """By key."""

    @property
    def file(self) -> str:
        return f"{CATALOG_FOLDER}/{self.locale}.po"
