"""The roles of items and the effects of adventures, with one table of all that is merely a fact about them.

What they do is in the `match` statements that end in `assert_never`. docs/extending.md says how to add one.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Literal

from arkadia.model.glyph import circle, filled, stroked

MAX_POINTS = 1_000_000
USUAL_COLOR = "orange"
"""What an item starts with if its role needs a colour."""

VerdictField = Literal["missions", "gains", "cages", "traps", "skull", "rewards", "penalties", "goblins"]


class Tone(Enum):
    NEUTRAL = auto()
    HELPS = auto()
    HARMS = auto()
    OPENS = auto()


class Coloring(Enum):
    NONE = auto()
    OPTIONAL = auto()
    REQUIRED = auto()


class Look(Enum):
    """How the painter fills an item's contour."""

    SYMBOL = auto()
    STRIPES = auto()
    TINT = auto()
    TINT_WITH_GLYPH = auto()


class Meaning(StrEnum):
    """What an item is to a player: its role, or an effect that takes the role's place.

    The members are those of the three classes below. MEANINGS lists them all, and each has a row in the table.
    """

    @cached_property
    def facts(self) -> "MeaningFacts":
        return _TABLE[self]

    @cached_property
    def role(self) -> "Role":
        return self if isinstance(self, Role) else Role.ITEM if self.effect else Role.AREA

    @cached_property
    def effect(self) -> "Effect | None":
        return self if isinstance(self, Effect) else None

    @cached_property
    def has_family(self) -> bool:
        """Plain items have families, and are figures of the artwork. All others are drawn by the painter."""
        return self.role is Role.ITEM

    @cached_property
    def has_points(self) -> bool:
        return self.facts.least_points is not None

    @cached_property
    def takes_color(self) -> bool:
        return self.facts.coloring is not Coloring.NONE

    @cached_property
    def needs_color(self) -> bool:
        return self.facts.coloring is Coloring.REQUIRED

    @cached_property
    def is_harmful(self) -> bool:
        return self.facts.tone is Tone.HARMS

    def fitting_color(self, color: str) -> str:
        """The colour that an item of this meaning gets when `color`, which may be empty, is asked for."""
        return (color or (USUAL_COLOR if self.needs_color else "")) if self.takes_color else ""


class Role(Meaning):
    ITEM = "item"
    REWARD = "reward"
    PENALTY = "penalty"
    GOBLIN = "goblin"
    KEY = "key"
    CAGE = "cage"
    BUTTON = "button"
    ZONE = "zone"
    AREA = "area"


class Effect(Meaning):
    """What an adventure makes of a family's items."""

    GAIN = "gain"
    TRAP = "trap"
    SKULL = "skull"


class AreaEffect(Meaning):
    DEADLY = "deadly"


@dataclass(frozen=True)
class MeaningFacts:
    name: str
    rule: str
    hue: str
    """Its colour on boards and in the window, unless the item has a colour of its own."""
    glyph: str
    tone: Tone = Tone.NEUTRAL
    look: Look = Look.SYMBOL
    on_stage: bool = False
    coloring: Coloring = Coloring.NONE
    partner: Role | None = None
    """The role that it works with, among items of its own colour. A level without such an item gets a warning."""
    needs_partner: bool = False
    """The lack of a partner is an error."""
    least_points: int | None = None
    """The fewest points that it may have, or None if it has no points."""
    usual_points: int = 0
    """The points that a new item starts with."""
    counts_invalid_ink: bool = False
    verdict_field: VerdictField | None = None
    """The field of a level's verdict that counts it, or sums its points."""
    verb: str = "hit"
    """What balance says became of it in a play."""
    layer_words: tuple[str, ...] = ()
    """Further words for it in the names of imported layers."""
    layer_plural: str = ""
    """Its plural in such names, if adding an s does not make it."""
    splits_on_import: bool = True
    """An imported layer that shows several of them apart may give several items."""


_SKULL = filled(
    "M12 2C6.5 2 3 5.7 3 10.5c0 3 1.4 5 3.8 6.2V21a1 1 0 0 0 1 1h1.7v-3h1.5v3h2v-3h1.5v3h1.7"
    "a1 1 0 0 0 1-1v-4.3c2.4-1.2 3.8-3.2 3.8-6.2C21 5.7 17.5 2 12 2Z"
    f"{circle(8.2, 11, 2.4)}{circle(15.8, 11, 2.4)}M12 13.5l1.4 2.8h-2.8Z"
)

_TABLE: dict[Meaning, MeaningFacts] = {
    Role.ITEM: MeaningFacts(
        "Item", "A figure for missions, or neutral scenery.", "#2fb7e8", filled("M12 2.5 21.5 9.5 18 21H6L2.5 9.5Z")
    ),
    Effect.GAIN: MeaningFacts(
        "Gain",
        "Pays once when ink touches it.",
        "#45bf55",
        filled("M9.5 3h5v6.5H21v5h-6.5V21h-5v-6.5H3v-5h6.5Z"),
        Tone.HELPS,
        least_points=1,
        verdict_field="gains",
        verb="taken",
    ),
    Effect.TRAP: MeaningFacts(
        "Trap",
        "Costs points for each drawing that touches it.",
        "#ee4b42",
        filled("M1.5 20.5 5.2 7l3.1 9L12 2.5 15.7 16l3.1-9 3.7 13.5Z"),
        Tone.HARMS,
        least_points=1,
        verdict_field="traps",
    ),
    Effect.SKULL: MeaningFacts(
        "Skull", "Any touch makes the level's total 0.", "#a678ea", _SKULL, Tone.HARMS, verdict_field="skull"
    ),
    Role.REWARD: MeaningFacts(
        "Reward symbol",
        "Touching it wins a reward token.",
        "#f2b01e",
        filled("m12 1.8 3.1 6.7 7.3.9-5.4 5 1.4 7.3L12 18.1l-6.4 3.6L7 14.4l-5.4-5 7.3-.9Z"),
        Tone.HELPS,
        verdict_field="rewards",
        verb="won",
    ),
    Role.PENALTY: MeaningFacts(
        "Penalty symbol",
        "Touching it draws a penalty, even with invalid ink.",
        "#8a90a6",
        filled(circle(10.5, 14.5, 7.8) + circle(7.3, 12, 1.5))
        + stroked("M14.5 9.5 16.3 7.7", 4)
        + stroked("M17 7c0-2.5 1.5-3.5 3-3M21.5 1.8v.1M22.3 5.8v.1", 1.6),
        Tone.HARMS,
        counts_invalid_ink=True,
        verdict_field="penalties",
        layer_plural="penalties",
    ),
    Role.GOBLIN: MeaningFacts(
        "Goblin spot",
        "Touching it wins a special stage.",
        "#93b51f",
        filled(
            "M12 4.5C9.2 4.5 7 6 6 8.5L.5 6c.2 4.3 2 7 5 7.8C5.8 18 8.3 21 12 21s6.2-3 6.5-7.2"
            f"c3-.8 4.8-3.5 5-7.8L18 8.5c-1-2.5-3.2-4-6-4Z{circle(9.2, 11.5, 1.5)}{circle(14.8, 11.5, 1.5)}"
            "M8.5 15.3h7c-.6 1.9-1.9 2.9-3.5 2.9s-2.9-1-3.5-2.9Z"
        ),
        Tone.HELPS,
        verdict_field="goblins",
        verb="touched",
    ),
    Role.KEY: MeaningFacts(
        "Key",
        "Opens the cages of its colour for the line that touches it.",
        "#d99452",
        stroked(f"{circle(7.5, 16.5, 4.2)}M10.8 13.2 20 4M18.7 5.5l2.6 2.6M15.2 9l2.2 2.2", 2.6),
        Tone.OPENS,
        coloring=Coloring.OPTIONAL,
        partner=Role.CAGE,
    ),
    Role.CAGE: MeaningFacts(
        "Cage",
        "Pays if one line touches both it and a key of its colour.",
        "#22b5a0",
        stroked("M4.5 20.5V12a7.5 7.5 0 0 1 15 0v8.5M9.5 5.3v15M14.5 5.3v15M3 21h18M4.5 12.5h15M12 2v2", 2),
        Tone.HELPS,
        coloring=Coloring.OPTIONAL,
        partner=Role.KEY,
        needs_partner=True,
        least_points=0,
        usual_points=3,
        verdict_field="cages",
        verb="opened",
        splits_on_import=False,
    ),
    Role.BUTTON: MeaningFacts(
        "Laser button",
        "Turns off the zones of its colour for the line that touches it.",
        "#f57fb6",
        filled("M5.5 14v-1.5a6.5 6.5 0 0 1 13 0V14ZM3.5 15.5h17a1 1 0 0 1 1 1V20h-19v-3.5a1 1 0 0 1 1-1Z"),
        Tone.OPENS,
        coloring=Coloring.REQUIRED,
        partner=Role.ZONE,
    ),
    Role.ZONE: MeaningFacts(
        "Laser zone",
        "Cuts a line that has not pressed a button of its colour.",
        "#e455e0",
        filled("M14.5 1.5 4 13.8h6.3L8.8 22.5 20 9.5h-6.6Z"),
        Tone.HARMS,
        Look.STRIPES,
        coloring=Coloring.REQUIRED,
        partner=Role.BUTTON,
        needs_partner=True,
        layer_words=("laser",),
        splits_on_import=False,
    ),
    Role.AREA: MeaningFacts(
        "Area",
        "Pays if the token comes to rest touching it.",
        "#45bf55",
        filled("M6 3h14.5L17 8l3.5 5H6Z") + stroked("M5.5 3v18.5", 2.2),
        look=Look.TINT,
        on_stage=True,
        least_points=-MAX_POINTS,
        usual_points=1,
        verb="scored",
        splits_on_import=False,
    ),
    AreaEffect.DEADLY: MeaningFacts(
        "Deadly area",
        "A token that touches it scores 0.",
        "#ee4b42",
        _SKULL,
        Tone.HARMS,
        Look.TINT_WITH_GLYPH,
        on_stage=True,
        splits_on_import=False,
    ),
}

MEANINGS = tuple(_TABLE)
"""Every meaning, in the order of the role bar and of all other lists."""
MEANING_BY_WORD = {meaning.value: meaning for meaning in MEANINGS}
STAGE_MEANINGS = tuple(meaning for meaning in MEANINGS if meaning.facts.on_stage)
LEVEL_MEANINGS = tuple(meaning for meaning in MEANINGS if not meaning.facts.on_stage)
LEVEL_ROLES = tuple(role for role in Role if not role.facts.on_stage)
DANGERS = tuple(effect for effect in Effect if effect.is_harmful)
LASER_ROLES = (Role.BUTTON, Role.ZONE)
"""The roles that act while a line is drawn, rather than by being touched."""
