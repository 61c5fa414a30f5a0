"""Text on its way to or from a translator, whatever the file's format."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus

TEXT_ENDINGS = (".po", ".xlf", ".xliff", ".csv", ".xlsx")
PLURAL_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def text_ending(path: Path, allowed: Sequence[str] = TEXT_ENDINGS) -> str:
    """The ending that picks the file's format."""
    if path.suffix.lower() not in allowed:
        raise InputError(f"must end in one of {', '.join(TEXT_ENDINGS)}", path)
    return path.suffix.lower()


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
    reviewed: bool | None = None
    """Whether a reviewer has signed off this text for this source."""
    built: str = field(default="", compare=False)
    """For a sentence that needs no translation of its own, how it reads as built from its template."""
    max_length: int | None = field(default=None, compare=False)
    """About how many characters fit where the text is shown."""
    picture: str = field(default="", compare=False)
    """The path of the board's picture from the file's folder, with forward slashes."""
    board: str = field(default="", compare=False)
    """The id of the board that shows the string. Files need not keep it."""
    place: str = field(default="", compare=False)
    """Where in the file the record was read, such as "row 12"."""
    fault: str = ""
    """Why the row could not be read. Its string is not imported."""

    @property
    def name(self) -> str:
        """The key, with the form in brackets."""
        return f"{self.key}[{self.form}]" if self.form else self.key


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
