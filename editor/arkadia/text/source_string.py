"""One string that can be translated."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from arkadia.model.board import Part, Ref

Selectors = tuple[tuple[str, str], ...]
"""Placeholders, each with the gender that its name must have."""


class StringKind(Enum):
    PLAIN = auto()
    NAME = auto()
    """A family's name, in each plural form."""
    FORM = auto()
    """A further form of a name, such as its genitive."""
    GENDER = auto()
    """A name's gender or class. It is a label, and no word to count, translate or proofread."""
    TEMPLATE = auto()
    """A template, or a variant of one for some genders."""
    SENTENCE = auto()
    """A sentence that is built from a template. A translation of it replaces the built text."""
    TERM = auto()
    """A term of the translators' glossary."""


class Mention(NamedTuple):
    """A name that fills a placeholder of a template."""

    placeholder: str
    name: "SourceString"
    number: int
    """The count whose plural form the name takes."""


class Recipe(NamedTuple):
    """A template with the numbers and names that make a sentence of it."""

    template: "SourceString"
    number: int = 1
    """The count that picks the template's plural form."""
    numbers: tuple[tuple[str, int], ...] = ()
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class SourceString:
    key: str
    kind: StringKind
    caption: str
    """What the string is for, such as "Brief"."""
    texts: tuple[str, ...]
    """The source text: one string, or a singular and a plural."""
    language: str
    note: str = ""
    board: str = ""
    world: str = ""
    ref: Ref | None = None
    """The box that shows the string."""
    families: tuple[str, ...] = ()
    """The families that the string mentions."""
    is_shipped: bool = True
    """Whether an export needs the string. It needs neither a draft's text nor the name of an unused family."""
    recipe: Recipe | None = None
    facts: str = ""
    """A summary of a sentence's numbers and families. Its translation goes stale when this changes."""
    when: Selectors = ()
    """For a template's variant, the genders that it is for."""
    earlier: tuple[tuple[str, ...], ...] = ()
    """The wordings that earlier releases had in place of `texts`. Their translations stay current."""
    is_recent: bool = False
    """A built-in string that the first release lacked. No project is unfinished for want of its translation."""

    @property
    def wordings(self) -> tuple[tuple[str, ...], ...]:
        """Every source text whose translation is current."""
        return self.texts, *self.earlier

    @property
    def is_plural(self) -> bool:
        return len(self.texts) > 1

    @property
    def fixture(self) -> str:
        """The name of the fixture that shows the string on the board, or empty if there is none."""
        return self.ref.id if self.ref and self.ref.part is Part.FIXTURE else ""

    def text_for(self, number: int) -> str:
        return self.texts[0 if number == 1 else -1]
