"""Verdicts over their boards as SVG. A board is painted once, and every picture of it refers to that."""

import base64
from collections.abc import Iterable
from pathlib import Path

from arkadia.compile import Compiled
from arkadia.geometry.polyline import Points, thin
from arkadia.geometry.rect import Point
from arkadia.model.playable import Playable, PlayLevel, PlayStage
from arkadia.model.verdict import LevelVerdict, ReasonCode, Verdict
from arkadia.pipeline.reports.markup import escaped
from arkadia.pipeline.reports.page import as_jpeg
from arkadia.render import colors
from arkadia.render.image import as_png, render_image
from arkadia.render.verdict import INK, INVALID_INK, Ink, inks_of, lit_items
from arkadia.text.language import BoardText

_SIDE = 800
_MOST_POINTS = 5_000
"""Of one picture's ink; more is thinned, so that huge screens do not make a huge page."""


class Pictures:
    def __init__(self) -> None:
        self._ids: dict[object, str] = {}
        self._definitions: list[str] = []

    @property
    def definitions(self) -> str:
        """What the pictures refer to. It goes anywhere in the same page."""
        return f'<svg class="definitions" aria-hidden="true"><defs>{"".join(self._definitions)}</defs></svg>'

    def has_board(self, playable: Playable) -> bool:
        return playable in self._ids

    def add_board(self, playable: Playable, compiled: Compiled, text: BoardText, assets: Path) -> None:
        jpeg = as_jpeg(as_png(render_image(compiled, text, assets, _SIDE)))
        source = f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
        size = f'width="{playable.width:g}" height="{playable.height:g}" preserveAspectRatio="none"'
        self._define(playable, "image", f'{size} href="{source}"')

    def picture(self, playable: Playable, verdict: Verdict, token: Point | None, label: str) -> str:
        """The board must have been added."""
        pixel = max(playable.width, playable.height) / 500
        parts = [f'<use href="#{self._ids[playable]}"/>']
        lit = lit_items(verdict)
        for item in (item for item in playable.items if item.id in lit):
            if item not in self._ids:
                self._define(item, "path", f'd="{_path(item.shape.rings, "Z")}"')
            color = lit[item.id].name()
            paint = f'fill="{color}" stroke="{color}" stroke-width="{3 * pixel:g}"'
            parts.append(f'<use class="lit" href="#{self._ids[item]}" {paint}><title>{escaped(item.id)}</title></use>')
        if isinstance(verdict, LevelVerdict) and isinstance(playable, PlayLevel):
            parts += _inks(inks_of(verdict), playable.pen, pixel)
        elif token and isinstance(playable, PlayStage):
            parts.append(_disc(token, playable.token_radius, f"{INK.name()}b8", 2 * pixel))
        box = f"0 0 {playable.width:g} {playable.height:g}"
        return f'<svg class="board" viewBox="{box}" role="img" aria-label="{escaped(label)}">{"".join(parts)}</svg>'

    def _define(self, key: object, element: str, attributes: str) -> None:
        self._ids[key] = f"shape-{len(self._ids)}"
        self._definitions.append(f'<{element} id="{self._ids[key]}" {attributes}/>')


def _path(lines: Iterable[Points], ending: str = "h0") -> str:
    """The usual ending makes a line of one point show as a dot."""
    return "".join("M" + " ".join(f"{value:g}" for value in line.round(1).flat) + ending for line in lines)


def _inks(inks: list[Ink], pen: float, pixel: float) -> list[str]:
    count = sum(len(path) for ink in inks for path in (*ink.paths, ink.cut_off) if path is not None)

    def stroke(paths: list[Points], color: str, opacity: float) -> str:
        if count > _MOST_POINTS:
            paths = [thin(path[:, 0].tolist(), path[:, 1].tolist(), pen / 2 * count / _MOST_POINTS) for path in paths]
        line = f'<path d="{_path(paths)}"'
        halo = f'{line} stroke="#fff" stroke-width="{pen + 2 * pixel:g}"/>'
        return f'<g class="ink" opacity="{opacity:g}">{halo}{line} stroke="{color}" stroke-width="{pen:g}"/></g>'

    parts = [stroke([ink.cut_off], INK.name(), 0.4) for ink in inks if ink.cut_off is not None]
    parts += [stroke(ink.paths, ink.color.name(), 1) for ink in inks if ink.paths]
    for ink in inks:
        if ink.number:
            x, y = ink.paths[0][0] - max(pen / 2 + 8 * pixel, 14 * pixel)
            parts.append(_badge((x, y), str(ink.number), colors.OUTLINE.name(), pixel))
        for code, at in ink.marks:
            if code is ReasonCode.MISSED:
                parts.append(_disc(at, 10 * pixel, "none", 2 * pixel))
                continue
            parts.append(
                _badge(at, "×", (colors.NAMED["orange"] if code is ReasonCode.CUT else INVALID_INK).name(), pixel)
            )
    return parts


def _disc(at: Point, radius: float, fill: str, rim: float) -> str:
    return f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius:g}" fill="{fill}" stroke-width="{rim:g}"/>'


def _badge(at: Point, text: str, fill: str, pixel: float) -> str:
    label = f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" font-size="{14 * pixel:g}">{text}</text>'
    return _disc(at, 11 * pixel, fill, 1.5 * pixel) + label
