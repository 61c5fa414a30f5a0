"""One string that can be translated."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from arkadia.model.board import Part, Ref


class StringKind(Enum):
    PLAIN = auto()
    NAME = auto()
    """Of a family, in each plural form."""
    FORM = auto()
    """A further form of a name, such as its genitive."""
    TEMPLATE = auto()
    SENTENCE = auto()
    """Built from a template. A translation replaces it outright."""
    TERM = auto()
    """Of the glossary."""


class Mention(NamedTuple):
    placeholder: str
    name: "SourceString"
    number: int
    """The name agrees with it."""


class Recipe(NamedTuple):
    template: "SourceString"
    number: int = 1
    """Picks the template's plural form."""
    numbers: tuple[tuple[str, int], ...] = ()
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class SourceString:
    key: str
    kind: StringKind
    caption: str
    """What it is, such as "Brief"."""
    texts: tuple[str, ...]
    """One, or a singular and a plural."""
    language: str
    note: str = ""
    board: str = ""
    world: str = ""
    ref: Ref | None = None
    """The box that shows it."""
    families: tuple[str, ...] = ()
    """Those that it speaks of."""
    is_shipped: bool = True
    """Whether an export needs it. It does not need a draft's text, or the name of a family with no part to play."""
    recipe: Recipe | None = None
    facts: str = ""
    """A sentence's numbers and families."""

    @property
    def is_plural(self) -> bool:
        return len(self.texts) > 1

    @property
    def fixture(self) -> str:
        """The name of the box in which the board shows its words; empty if it does not."""
        return self.ref.id if self.ref and self.ref.part is Part.FIXTURE else ""

    def text_for(self, number: int) -> str:
        return self.texts[0 if number == 1 else -1]
