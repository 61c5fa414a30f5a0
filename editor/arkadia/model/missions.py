"""The types of mission, with one table of all that is merely a fact about them.

What they do is in the `match` statements that end in `assert_never`. docs/extending.md says how to add one.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from arkadia.model.glyph import circle, filled, stroked
from arkadia.model.verdict import DrawingKind


class MissionType(StrEnum):
    LINK = "link"
    MOVE = "move"
    RING = "ring"
    MARK = "mark"

    @cached_property
    def facts(self) -> "MissionFacts":
        return _TABLE[self]


@dataclass(frozen=True)
class MissionFacts:
    drawing: DrawingKind
    """The kind of drawing that it asks for. A line's first family holds start items."""
    family_fields: tuple[str, ...]
    """What files and text templates call its one or two families."""
    rule: str
    deed: str
    """What a verdict says of a drawing that fulfils it, with a gap for an item of each family."""
    glyph: str
    templates: Mapping[str, tuple[str, ...]]
    """A note for translators, then the English singular and plural, by the ending of the template's key.

    The ending tells which families have a sole member: none (no ending), all (-sole) or one of two (-FIELD-sole).
    """
    box_width: float = 3.0
    """The usual width of its box on the strip, as a multiple of the height."""


_AGREES = "The name agrees with {count}."
_SOLE = "The family has one member, so its name is singular."

_TABLE = {
    MissionType.LINK: MissionFacts(
        DrawingKind.LINE,
        ("from", "to"),
        "A line from an item of one family to an item of another.",
        "Links {} to {}",
        filled(circle(5, 18, 3.7) + circle(19, 6, 3.7)) + stroked("M5 18 19 6", 2.6),
        {
            "": (
                "A link mission between two families with several members. Both names agree with {count}.",
                "Link one {from} to one {to}",
                "Link {count} {from} to {count} {to}",
            ),
            "-to-sole": (
                "A link mission to a family's only member. {from} agrees with {count}, and {to} is singular.",
                "Link one {from} to the {to}",
                "Link {count} {from} to the {to}",
            ),
            "-from-sole": (
                "A link mission from a family's only member. {from} is singular, and {to} agrees with {count}.",
                "Link the {from} to one {to}",
                "Link the {from} to {count} {to}",
            ),
            "-sole": (
                "A link mission between two families with one member each. Both names are singular.",
                "Link the {from} to the {to}",
                "Link the {from} to the {to} {count} times",
            ),
        },
        box_width=3.8,
    ),
    MissionType.MOVE: MissionFacts(
        DrawingKind.LINE,
        ("from",),
        "A line that starts on an item, and may end anywhere.",
        "Moves from {}",
        stroked("M3.5 12H20M13.5 5l7 7-7 7", 3),
        {
            "": (
                f"A move mission: lines that may end anywhere. {_AGREES}",
                "Draw a line from one {from}",
                "Draw a line from each of {count} {from}",
            ),
            "-sole": (
                f"A move mission: lines that may end anywhere. {_SOLE}",
                "Draw a line from the {from}",
                "Draw {count} lines from the {from}",
            ),
        },
    ),
    MissionType.RING: MissionFacts(
        DrawingKind.LOOP,
        ("target",),
        "A loop round an item, without touching it.",
        "Rings {}",
        stroked(circle(12, 12, 8.6), 3),
        {
            "": (f"A ring mission: loops round items. {_AGREES}", "Ring one {target}", "Ring {count} {target}"),
            "-sole": (f"A ring mission: a loop round an item. {_SOLE}", "Ring the {target}"),
        },
    ),
    MissionType.MARK: MissionFacts(
        DrawingKind.DOT,
        ("target",),
        "A dot on an item.",
        "Marks {}",
        filled(circle(12, 12, 5.2)),
        {
            "": (f"A mark mission: dots on items. {_AGREES}", "Mark one {target}", "Mark {count} {target}"),
            "-sole": (
                f"A mark mission: dots on an item. {_SOLE}",
                "Mark the {target}",
                "Mark the {target} {count} times",
            ),
        },
    ),
}
