"""What a game needs to set a board's label, title and brief: their style, and their lines in each language."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from arkadia.compile import Compiled
from arkadia.compile.layout import layout_unit
from arkadia.errors import InputError
from arkadia.model.board import BOARD_SIDE, Fixture, Ref
from arkadia.model.theme import NONE, SQUARE, Style
from arkadia.pipeline.targets.bundle.options import PictureFormat
from arkadia.pipeline.targets.bundle.scenes.atlas import PAGE_SIDE, with_color_spread
from arkadia.render import colors, pictures
from arkadia.render.captions import PLATE_EDGE, PLATE_RADIUS, Caption, caption_rules
from arkadia.render.elements import picture_request
from arkadia.render.image import encoded
from arkadia.render.lettering import LINE_HEIGHT
from arkadia.render.pieces import as_rgba
from arkadia.render.theme_pictures import kept_ends
from arkadia.storage.bundle.bundle_file import sha256
from arkadia.storage.schemas import Data


def _lengths(numbers: Iterable[float]) -> list[float]:
    return [round(float(number), 3) + 0.0 for number in numbers]


class TextStyles:
    """Describes texts apart from their words, and collects the pictures of their plates in `files`."""

    def __init__(self, assets: Path, side: int, picture_format: PictureFormat) -> None:
        self.files: dict[str, bytes] = {}
        self._assets, self._side, self._picture_format = assets, side, picture_format
        self._plates: dict[tuple[str, int], Data] = {}

    def fields(self, compiled: Compiled, ref: Ref, style: Style) -> Data:
        rules, unit = caption_rules(compiled, ref, style), layout_unit(compiled.source)
        size, least_size = _lengths((rules.size, rules.least_size))
        look = self._pictured_plate(style) if style.picture_file else _plain_plate(style, unit)
        return {
            "box": _lengths(compiled.boxes[ref]),
            "room": _lengths(rules.room),
            "padding": _lengths(rules.padding),
            "size": size,
            "least_size": least_size,
            "line_height": LINE_HEIGHT,
            "weight": rules.weight,
            "color": colors.of(style.ink).name(),
            "align": "left" if ref.id == Fixture.LABEL else "center",
            "plate": {"padding": _lengths(rules.plate_padding)} | look,
        }

    def _pictured_plate(self, style: Style) -> Data:
        if (key := (style.picture, style.ends)) not in self._plates:
            picture = pictures.load(self._assets, picture_request(style), self._side / BOARD_SIDE)
            if isinstance(picture, InputError):
                raise picture
            image = Image.fromarray(with_color_spread(np.asarray(as_rgba(picture.at_most(PAGE_SIDE)))))
            content = encoded(image, self._picture_format, lossless=True)
            file = f"art/plates/{sha256(content)[:12]}.{self._picture_format}"
            self.files[file] = content
            self._plates[key] = {"picture": file, "ends": list(kept_ends(*image.size, style.ends))}
        return self._plates[key]


def _plain_plate(style: Style, unit: float) -> Data:
    radius, edge_width = _lengths((PLATE_RADIUS * unit, PLATE_EDGE * unit * style.line / 100))
    edge = {"edge_width": 0} if style.edge == NONE else {"edge": colors.of(style.edge).name(), "edge_width": edge_width}
    return {"fill": colors.of(style.fill).name(), **edge, "radius": 0 if style.corners == SQUARE else radius}


def caption_fields(caption: Caption, fonts: list[str]) -> Data:
    lettering, (x, y) = caption.lettering, caption.plaque.centre
    lines = [
        {"text": line.words} | dict(zip(("x", "y", "width"), _lengths((x, y + line.baseline, line.width)), strict=True))
        for line in lettering.lines
    ]
    return {
        "fonts": fonts,
        "size": round(lettering.size, 3),
        "direction": "rtl" if lettering.is_right_to_left else "ltr",
        "lines": lines,
        "plate": _lengths(caption.plaque),
    }
