"""Names for the colours that a file gives as numbers, since keys and cages, and zones and buttons, pair by name."""

import colorsys
import math
import re
from collections.abc import Sequence
from dataclasses import replace

from PIL import ImageColor

from arkadia.model.imported import Layer
from arkadia.model.names import listed

_Rgb = tuple[int, int, int]

_NUMBER = re.compile(r"#(?:([0-9a-f]{2})?([0-9a-f]{6})|([0-9a-f]{3}))")
_HUES_UP_TO = {16: "red", 44: "orange", 70: "yellow", 165: "green", 195: "cyan", 258: "blue", 292: "purple"}
_HUES_UP_TO |= {315: "magenta", 342: "pink", 360: "red"}


def is_color_number(text: str) -> bool:
    """Whether the text is `#rgb`, `#rrggbb`, or Tiled's `#aarrggbb`."""
    return _NUMBER.fullmatch(text) is not None


def with_named_colors(layers: Sequence[Layer]) -> tuple[list[Layer], list[str]]:
    """The layers with names for their colours, and notes. Different colours never get the same name."""
    shown = dict.fromkeys(layer.color for layer in layers if layer.meaning and layer.meaning.takes_color)
    spare = dict.fromkeys(layer.color for layer in layers if layer.meaning is None)
    own_names = [color for color in shown if color in ImageColor.colormap]
    values = {color: _rgb(color) for color in shown | spare if is_color_number(color)}
    wishes = {color: _name_for(rgb, own_names) for color, rgb in values.items()}
    holders: dict[str, _Rgb] = {}
    names, guesses, unnamed = {}, [], []
    for color in sorted(values, key=lambda color: (color not in shown, _distance(values[color], wishes[color]))):
        rgb, name = values[color], wishes[color]
        is_named = holders.setdefault(name, rgb) == rgb
        names[color] = name if is_named else "#{:02x}{:02x}{:02x}".format(*rgb)
        is_see_through = len(color) == len("#aarrggbb") and not color.startswith("#ff")
        if color in shown and not is_named:
            unnamed.append(f"{names[color]} (not {name})")
        elif color in shown and (_distance(rgb, name) or is_see_through):
            guesses.append(f"{color} as {name}")
    notes = [f"Colours are taken by their nearest names: {listed(guesses, most=12)}."] if guesses else []
    if unnamed:
        notes.append(
            "These colours keep their numbers, and pair only with themselves, because a closer one has the name: "
            f"{listed(list(dict.fromkeys(unnamed)), most=12)}."
        )
    return [replace(layer, color=names[layer.color]) if layer.color in names else layer for layer in layers], notes


def _rgb(color: str) -> _Rgb:
    number = _NUMBER.fullmatch(color)
    red, green, blue = ImageColor.getrgb(f"#{number[2] or number[3]}" if number else color)[:3]
    return red, green, blue


def _distance(rgb: _Rgb, name: str) -> float:
    # A colour picker's pure green is what CSS calls lime.
    return min(math.dist(rgb, _rgb(each)) for each in ((name, "lime") if name == "green" else (name,)))


def _name_for(rgb: _Rgb, own_names: list[str]) -> str:
    """The file's own word for such a colour, if it has one, or else the plain word."""
    plain = _plain_name(rgb)
    alike = [name for name in own_names if name == plain or _plain_name(_rgb(name)) == plain]
    return min(alike, key=lambda name: _distance(rgb, name), default=plain)


def _plain_name(rgb: _Rgb) -> str:
    """What a person would call the colour. That goes by hue: a dark red is still red, though brown is nearer."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in rgb))
    if value < 0.15 or saturation < 0.15:
        return "black" if value < 0.2 else "white" if value > 0.9 else "grey"
    name = next(name for degrees, name in _HUES_UP_TO.items() if hue * 360 <= degrees)
    if name == "red" and saturation < 0.45 and value > 0.8:
        return "pink"
    if name == "magenta" and value < 0.75:
        return "purple"
    return "brown" if name == "orange" and value < 0.7 else name
