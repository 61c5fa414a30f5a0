"""Themes: the colours, fonts and pictures of all that the painter draws over the artwork.

A stored theme sets only what it changes. `resolved` lays such themes over a shipped one, which gives every value.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from arkadia.model.board import Item, Placement, Stored
from arkadia.model.roles import AreaEffect, Effect, Look, Meaning, Role

UNSET = -1
NONE = "none"
"""As a picture or an edge, this takes away the one that would be inherited."""
PACKAGED_FONT, REGULAR_FONT = "packaged", "packaged-regular"
ROUND, SQUARE = "round", "square"
CLASSIC_ID, INK_SAVER_ID = "classic", "ink-saver"
THEME_FOLDER = "theme"
CAPTION_ELEMENTS = ("label", "title", "brief")


@dataclass(frozen=True)
class Style:
    """How one element is painted. A field that is empty or UNSET is inherited."""

    fill: str = ""
    rim: str = ""
    ink: str = ""
    """The colour of its text or glyph."""
    edge: str = ""
    line: int = UNSET
    """The edge's width, in percent of the usual."""
    corners: str = ""
    opacity: int = UNSET
    """How much of the artwork the fill hides, in percent."""
    picture: Annotated[str, Stored.PATH] = ""
    ends: int = UNSET
    """The percent of the picture's width, at each end, that is never stretched. At 0 the painter chooses."""
    font: Annotated[str, Stored.PATH] = ""
    padding: int = UNSET
    """Further room at each side of a caption, in board units, for a picture with wide ends."""

    @property
    def values(self) -> dict[str, Any]:
        """The fields that are set."""
        return {name: value for name, value in vars(self).items() if value not in ("", UNSET)}

    @property
    def picture_file(self) -> str:
        return "" if self.picture == NONE else self.picture

    @property
    def font_file(self) -> str:
        return "" if self.font in (PACKAGED_FONT, REGULAR_FONT) else self.font


@dataclass(frozen=True)
class Theme:
    """Every field but `base` is an element. Those of mission types, roles and colours bear their names."""

    base: str = ""
    """The shipped theme that it starts from. Without one, a world starts from the campaign's theme."""
    general: Style = Style()
    digits: Style = Style()
    veil: Style = Style()
    label: Style = Style()
    title: Style = Style()
    brief: Style = Style()
    light_ground: Style = Style()
    dark_ground: Style = Style()
    mission_plate: Style = Style()
    adventure_plate: Style = Style()
    sole_field: Style = Style()
    several_field: Style = Style()
    gain_field: Style = Style()
    trap_field: Style = Style()
    skull_field: Style = Style()
    coin: Style = Style()
    link: Style = Style()
    move: Style = Style()
    ring: Style = Style()
    mark: Style = Style()
    skull: Style = Style()
    hourglass: Style = Style()
    clock: Style = Style()
    clock_symbol: Style = Style()
    start: Style = Style()
    token: Style = Style()
    reward: Style = Style()
    penalty: Style = Style()
    goblin: Style = Style()
    key: Style = Style()
    cage: Style = Style()
    button: Style = Style()
    zone: Style = Style()
    area: Style = Style()
    deadly: Style = Style()
    orange: Style = Style()
    blue: Style = Style()
    red: Style = Style()
    green: Style = Style()
    yellow: Style = Style()
    purple: Style = Style()

    def __getitem__(self, element: str) -> Style:
        style: Style = getattr(self, element)
        return style

    def styles(self) -> Iterator[tuple[str, Style]]:
        return ((element, self[element]) for element in ELEMENTS)

    @property
    def files(self) -> list[str]:
        """Its pictures and fonts, as paths under assets/."""
        return sorted({name for _, each in self.styles() for name in (each.picture_file, each.font_file) if name})

    def with_value(self, element: str, field: str, value: str | int | None) -> "Theme":
        """The theme with one field set, or with None inherited again."""
        own: dict[str, Any] = {field: getattr(Style(), field) if value is None else value}
        changed: dict[str, Any] = {element: replace(self[element], **own)}
        return replace(self, **changed)


NO_THEME = Theme()


class Element(NamedTuple):
    name: str
    note: str
    classic: Style
    """Its style in the classic theme. It takes only the fields that are set here."""


# These stand for fields of the element `general`, so that one change reaches all that follows it.
_PAPER, _INK, _EDGE, _CORNERS, _FONT = (f"={name}" for name in ("fill", "ink", "edge", "corners", "font"))
_WHITE, _DUSK, _NIGHT = "#ffffff", "#574a72", "#3b3050"
COLOR_ELEMENTS = {
    "orange": "#ff8a1f",
    "blue": "#2f8cff",
    "red": "#e8403a",
    "green": "#35b553",
    "yellow": "#f2cd1f",
    "purple": "#9a5be0",
}


def _plate(fill: str, ink: str = "") -> Style:
    return Style(fill, ink=ink, edge=_EDGE, line=100, corners=_CORNERS, picture=NONE, ends=0)


def _caption(fill: str, ink: str) -> Style:
    return replace(_plate(fill, ink), font=_FONT, padding=0)


def _disc(fill: str, ink: str, rim: str = "") -> Style:
    return Style(fill, rim, ink, _EDGE, 100, picture=NONE)


def _glyph(name: str, note: str, ink: str = _INK) -> Element:
    return Element(name, note, Style(ink=ink, picture=NONE))


def _symbol(role: Role) -> Element:
    note = "With a fill, an ink or a picture of its own, it also replaces the stamp."
    note += " An item that has a colour is filled with that." if role.takes_color else ""
    return Element(role.facts.name, note, _disc(role.facts.hue, _WHITE))


def _tint(meaning: Meaning, note: str, ink: str = "") -> Element:
    return Element(meaning.facts.name, note, Style(meaning.facts.hue, ink=ink, line=100, opacity=34, picture=NONE))


ELEMENTS: dict[str, Element] = {
    "general": Element(
        "General",
        "The paper, ink, edges and font of every element that has none of its own.",
        Style("#fff8e6", ink="#2b2135", edge="#2b2135", corners=ROUND, font=PACKAGED_FONT),
    ),
    "digits": Element("Digits", "The font of counts, points and the clock.", Style(font=_FONT)),
    "veil": Element(
        "Veil",
        "Pales the artwork and scenery, which saves ink. Items keep their colours, so a decoy must be an item too.",
        Style(_WHITE, opacity=0),
    ),
    "label": Element("Label", "The plate that names the world and the level.", _caption(_NIGHT, _PAPER)),
    "title": Element("Title", "The title and its plate.", _caption(_PAPER, _INK)),
    "brief": Element("Brief", "The brief and its plate.", _caption(_PAPER, _INK)),
    "light_ground": Element(
        "Missions' ground",
        "The strip's light ground, and the line along its top.",
        Style("#ecd9ad", edge=_EDGE, line=100, picture=NONE, ends=0),
    ),
    "dark_ground": Element("Adventures' ground", "The strip's dark ground.", Style(_NIGHT, picture=NONE, ends=0)),
    "mission_plate": Element("Mission's plate", "A mission's box. The ink is its count's.", _plate(_PAPER, _INK)),
    "adventure_plate": Element("Adventure's plate", "An adventure's box.", _plate(_DUSK)),
    "sole_field": Element(
        "Field: one member", "A mission's family of one. Players know it as light green.", _plate("#bdea8b")
    ),
    "several_field": Element(
        "Field: several members", "A mission's family of several. Players know it as dark green.", _plate("#23793f")
    ),
    "gain_field": Element(
        "Field: gain", "Players know it as green. The ink is its points'.", _plate(Effect.GAIN.facts.hue, "#a8f0a0")
    ),
    "trap_field": Element(
        "Field: trap", "Players know it as red. The ink is its points'.", _plate(Effect.TRAP.facts.hue, "#ffb0a8")
    ),
    "skull_field": Element("Field: skull", "The field beside the skull.", _plate(Effect.SKULL.facts.hue)),
    "coin": Element("Coin", "The points of a mission, a cage or an area.", _disc("#ffcb3d", _INK, "#e09a1a")),
    "link": _glyph("Link symbol", "The symbol of a link mission."),
    "move": _glyph("Move symbol", "The symbol of a move mission."),
    "ring": _glyph("Ring symbol", "The symbol of a ring mission."),
    "mark": _glyph("Mark symbol", "The symbol of a mark mission."),
    "skull": _glyph("Skull", "The skull in an adventure's box. Its picture also marks deadly areas.", _WHITE),
    "hourglass": Element("Hourglass", "Marks a memory level.", _disc(_PAPER, _INK)),
    "clock": Element("Clock's plate", "Shows a time limit other than 30 seconds.", _plate(_PAPER, _INK)),
    "clock_symbol": _glyph("Clock's symbol", "The stopwatch on the clock's plate."),
    "start": Element("Start", "Where a special stage's token starts.", _disc(_PAPER, _DUSK)),
    "token": Element(
        "Printed token", "The token that is printed with a stage.", Style("#ffcb3d", ink=_INK, picture=NONE)
    ),
    **{
        role.value: _symbol(role) for role in (Role.REWARD, Role.PENALTY, Role.GOBLIN, Role.KEY, Role.CAGE, Role.BUTTON)
    },
    "zone": Element(
        "Laser beams",
        "A picture is repeated in place of the stripes, and turned differently for each colour.",
        Style(line=100, opacity=34, picture=NONE),
    ),
    "area": _tint(Role.AREA, "A stage's area that the artwork does not show. A picture is repeated in it."),
    "deadly": _tint(AreaEffect.DEADLY, "A deadly area that the artwork does not show. A picture is repeated.", _WHITE),
    **{
        name: Element(
            f"Colour: {name}",
            f"Keys, cages, buttons and lasers that are {name}. The picture is for these lasers' beams.",
            Style(fill, picture=NONE),
        )
        for name, fill in COLOR_ELEMENTS.items()
    },
}

_GREY = "#4a4a4a"
_INK_SAVER = Theme(
    general=Style(_WHITE, ink="#1c1c1c", edge=_GREY, corners=SQUARE, font=REGULAR_FONT),
    digits=Style(font=PACKAGED_FONT),
    veil=Style(opacity=75),
    label=Style(_PAPER, ink=_INK, line=50),
    title=Style(line=50),
    brief=Style(line=50),
    light_ground=Style(_PAPER, line=50),
    dark_ground=Style("#dedede"),
    mission_plate=Style(line=50),
    adventure_plate=Style(_PAPER, line=50),
    # The rules' greens and red stay, as frames. A heavy frame tells several members from one, also in grey.
    sole_field=Style("#f3fbe8", edge="#9ad45c", line=100),
    several_field=Style(_WHITE, edge="#1d6b36", line=280),
    gain_field=Style(_WHITE, ink="#1d7a35", edge="#3cb04c", line=170),
    trap_field=Style(_WHITE, ink="#c22a22", edge="#e5392f", line=170),
    skull_field=Style(_WHITE, edge="#8a5bd0", line=170),
    coin=Style(_PAPER, "#ffe9a8", line=60),
    skull=Style(ink=_INK),
    hourglass=Style(line=55),
    clock=Style(line=50),
    start=Style(ink=_INK, line=55),
    token=Style(_PAPER),
    reward=Style("#fff3cf", ink=_INK, line=60),
    penalty=Style("#eceef3", ink=_INK, line=60),
    goblin=Style("#eef6d2", ink=_INK, line=60),
    # Keys and cages keep their stamps, since the bare outline of a key is hard to recognise.
    button=Style(ink=_INK, line=60),
    zone=Style(opacity=8),
    area=Style(opacity=8),
    deadly=Style(ink="#c22a22", opacity=12),
)


class Shipped(NamedTuple):
    name: str
    theme: Theme


SHIPPED = {CLASSIC_ID: Shipped("Classic", NO_THEME), INK_SAVER_ID: Shipped("Ink saver", _INK_SAVER)}


@lru_cache(maxsize=256)
def resolved(*layers: Theme) -> Theme:
    """The theme with every value given. Later layers win field by field, and one that has a base starts afresh."""
    first = max((number for number, layer in enumerate(layers) if layer.base), default=0)
    base = (layers[first].base if layers else "") or CLASSIC_ID
    values = {name: element.classic.values for name, element in ELEMENTS.items()}
    for layer in (SHIPPED[base].theme, *layers[first:]):
        for name, style in layer.styles():
            values[name] |= style.values
    general = {f"={field}": value for field, value in values["general"].items()}
    styles = {
        name: Style(**{field: general.get(each, each) for field, each in own.items()}) for name, own in values.items()
    }
    return Theme(base, **styles)


CLASSIC = resolved()


def is_stamp(item: Item) -> bool:
    """Whether the item is a symbol in Arkadia's own picture, which a theme can replace."""
    is_symbol = not item.role.has_family and item.role.facts.look is Look.SYMBOL
    return is_symbol and isinstance(item.figure, Placement) and item.figure.sprite.startswith("symbols/")


def recolors(theme: Theme, item: Item) -> bool:
    """Whether the theme gives this symbol other colours than the classic ones, which its stamp can't show."""
    elements = (item.role, item.color) if item.color in COLOR_ELEMENTS else (item.role,)
    return any((theme[each].fill, theme[each].ink) != (CLASSIC[each].fill, CLASSIC[each].ink) for each in elements)
