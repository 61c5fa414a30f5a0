"""A place that two sides have changed in different ways, told in a designer's words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum

from arkadia.geometry.contour import Contour
from arkadia.model.board import Ref

_LONGEST_VALUE = 60
_ROUNDING = 0.11


class Side(Enum):
    OURS = "ours"
    THEIRS = "theirs"


@dataclass(frozen=True)
class Clash:
    place: tuple[str, ...]
    """The file and the way to the field, such as ("2-6", "item ship", "family")."""
    ours: str
    theirs: str
    _: KW_ONLY
    board: str = field(default="", compare=False)
    """The id of the board that it is about, if any."""
    ref: Ref | None = field(default=None, compare=False)
    """The thing on that board that it is about, if any. One side may have deleted it."""
    at_length: tuple[str, str] | None = field(default=None, compare=False)
    """Our value and theirs with nothing cut off, where that says more."""

    def in_full(self, side: Side) -> str:
        return (self.at_length or (self.ours, self.theirs))[side is Side.THEIRS]


Choose = Callable[[Sequence[Clash]], Side | None]
"""Shows clashes to the user, who picks a side. The answer is None if the choice is put off."""

Winner = Side | Mapping[Clash, Side]
"""The side that wins every clash, or a side for each."""


def is_won_by_us(winner: Winner, clash: Clash) -> bool:
    return (winner if isinstance(winner, Side) else winner[clash]) is Side.OURS


def described(value: object, *, in_full: bool = False) -> str:
    """A field's value in a few words. What is too big for that is only said to be there."""
    match value:
        case None | "" | ():
            return "none"
        case bool():
            return "yes" if value else "no"
        case str() if in_full:
            return f"“{value}”"
        case str():
            text = " ".join(value.split())
            return f"“{text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + '…'}”"
        case int() | float():
            return f"{value:g}"
        case Contour():
            return "redrawn"
        case tuple() | list() if all(isinstance(each, str | int | float) for each in value):
            return ", ".join(described(each, in_full=in_full) for each in value if each not in ("", False)) or "none"
    return "changed"


def shift_between(old: Contour, new: Contour) -> str:
    """How far a contour has been moved, if that is all that has happened to it."""
    if [len(ring) for ring in old.rings] != [len(ring) for ring in new.rings] or not old.rings:
        return ""
    dx, dy = new.rings[0][0] - old.rings[0][0]
    if any(
        abs(after - before - (dx, dy)).max() > _ROUNDING for before, after in zip(old.rings, new.rings, strict=True)
    ):
        return ""
    steps = ((round(dx, 2), "left", "right"), (round(dy, 2), "up", "down"))
    words = [f"{abs(step):g} {more if step > 0 else less}" for step, less, more in steps if step]
    return f"moved {' and '.join(words)}" if words else ""
