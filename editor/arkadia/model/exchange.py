"""Text on its way to or from a translator, whatever the file's format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus

TEXT_ENDINGS = (".po", ".xlf", ".xliff", ".csv", ".xlsx")
PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
LOCATION_PREFIX = "arkadia/"
"""A string's name is also written as a location, since converters between PO and XLIFF drop keys but keep those."""
REVISION_LOCATION = "arkadia-revision/"
"""A built sentence's revision is a location too, so that it is still known as built after a conversion."""


def location_of(name: str) -> str:
    return LOCATION_PREFIX + quote(name, safe=":[]=")


def text_ending(path: Path, allowed: Sequence[str] = TEXT_ENDINGS) -> str:
    """The ending that picks the file's format."""
    if path.suffix.lower() not in allowed:
        raise InputError(f"must end in one of {', '.join(TEXT_ENDINGS)}", path)
    return path.suffix.lower()


class Placeholder(NamedTuple):
    name: str
    takes_forms: bool = False
    """A translation may ask for a further form of it, as {target:acc} does."""
    is_required: bool = True
    """A plural form that stands for one number may spell that number out instead."""


@dataclass(frozen=True)
class ExchangeRecord:
    """One string, or one plural form of it, in one language. None stands for what a file does not say."""

    key: str
    locale: str
    """The locale is empty if the file does not name its language."""
    text: str
    form: str = ""
    """One of PLURAL_CATEGORIES, or empty."""
    source: str | None = None
    state: TranslationStatus | None = None
    previous: str = ""
    """For a stale text, the source that it was written for."""
    comment: str | None = None
    """The translator's comment."""
    revision: str = ""
    """A mark of the translation as it was sent out, which tells whether either side has changed it since."""
    note: str = ""
    """The designer's note."""
    example: str = ""
    """Numbers that take this plural form, such as "2, 3, 4"."""
    board: str = field(default="", compare=False)
    """The id of the board that shows the string. Files need not keep it."""
    reviewed: bool | None = None
    """Whether a reviewer has signed off this text for this source."""
    built: str = field(default="", compare=False)
    """For a sentence that needs no translation of its own, how it reads. It is sent in place of `text`."""
    placeholders: tuple[Placeholder, ...] = field(default=(), compare=False)
    """Those that the text may use. A plural form may use one that its own source lacks."""
    max_length: int | None = field(default=None, compare=False)
    """About how many characters fit where the text is shown."""
    picture: str = field(default="", compare=False)
    """The path of the board's picture from the file's folder, with forward slashes."""
    place: str = field(default="", compare=False)
    """Where in the file the record was read, such as "row 12"."""
    fault: str = ""
    """Why the row could not be read. Its string is not imported."""

    @property
    def name(self) -> str:
        """The key, with the form in brackets."""
        return f"{self.key}[{self.form}]" if self.form else self.key

    @property
    def required_placeholders(self) -> list[Placeholder]:
        return [each for each in self.placeholders if each.is_required]

    @property
    def placeholder_advice(self) -> str:
        """What a translator must do about the placeholders, in words."""
        kept = [f"{{{each.name}}}" for each in self.required_placeholders]
        advice = [f"Keep {', '.join(kept)}."] if kept else []
        advice += [f"You may spell {{{each.name}}} out." for each in self.placeholders if not each.is_required]
        if name := next((each.name for each in self.placeholders if each.takes_forms), ""):
            advice.append(f"For another form of a name, type one like {{{name}:acc}} in its place.")
        return " ".join(advice)


def split_name(name: str) -> tuple[str, str]:
    """Split a name such as "bat[few]" into its key and its plural form."""
    key, bracket, rest = name.rpartition("[")
    form = rest.removesuffix("]").strip().lower()
    return (key.rstrip(), form) if bracket and rest.endswith("]") and form in PLURAL_CATEGORIES else (name, "")


@dataclass(frozen=True)
class ExchangeFile:
    records: tuple[ExchangeRecord, ...]
    source_locale: str = ""
    remarks: tuple[str, ...] = ()
    """What the reader passed over or had to assume, as sentences for the user."""
    is_lossy: bool = False
    """The file was saved in a code page, which turns the characters that it lacks into question marks."""

    @property
    def locales(self) -> list[str]:
        return list(dict.fromkeys(record.locale for record in self.records))
