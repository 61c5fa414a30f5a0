"""A board's label, title and brief."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPainter

from arkadia.compile import Compiled
from arkadia.compile.layout import layout_unit
from arkadia.geometry.rect import Rect
from arkadia.model.board import Fixture, Part, Ref
from arkadia.render import colors
from arkadia.render.drawing import draw_tile
from arkadia.render.fonts import Face, face_of
from arkadia.render.lettering import Lettering, fit_text, overflows
from arkadia.text.language import BoardText


class _Style(NamedTuple):
    max_size: float
    min_size: float
    background: QColor
    text_color: QColor


_STYLES = {
    Fixture.LABEL.value: _Style(20, 12, colors.DARK_GROUND, colors.PAPER),
    Fixture.TITLE.value: _Style(48, 16, colors.PAPER, colors.OUTLINE),
    Fixture.BRIEF.value: _Style(24, 14, colors.PAPER, colors.OUTLINE),
}
_SIDE_PADDING = 13
_TOP_PADDING = 5


def _size_for_text(width: float, height: float, unit: float) -> tuple[float, float]:
    return max(1, width - 2 * _SIDE_PADDING * unit), max(1, height - 2 * _TOP_PADDING * unit)


def captions_of(compiled: Compiled, text: BoardText) -> dict[Ref, Lettering]:
    """The text that the painter draws, fitted to its boxes."""
    unit, face = layout_unit(compiled.source), face_of(text.script)
    captions = {}
    for name, style in _STYLES.items():
        ref, words = Ref(Part.FIXTURE, name), getattr(text, name)
        if words.strip() and ref in compiled.boxes and not compiled.source.layout[name].painted:
            space, sizes = (
                _size_for_text(*compiled.boxes[ref][2:], unit),
                (style.max_size * unit, style.min_size * unit),
            )
            captions[ref] = fit_text(words, *space, *sizes, name != Fixture.BRIEF, face)
    return captions


def is_too_long(name: str, words: str, width: float, height: float, unit: float, face: Face) -> bool:
    return overflows(
        words, *_size_for_text(width, height, unit), _STYLES[name].min_size * unit, name != Fixture.BRIEF, face
    )


def plaque_of(name: str, lettering: Lettering, box: Rect, unit: float) -> Rect:
    """The plaque under a caption. It is no larger than the text needs, so that little of the art is hidden."""
    width = min(box.width, lettering.width + 2 * (_SIDE_PADDING + 3) * unit)
    plaque = Rect.around(box.centre, width, min(box.height, lettering.height + 2 * (_TOP_PADDING + 1) * unit))
    return plaque._replace(x=box.x) if name == Fixture.LABEL else plaque


def draw_caption(painter: QPainter, name: str, lettering: Lettering, box: Rect, unit: float) -> None:
    style, plaque = _STYLES[name], plaque_of(name, lettering, box, unit)
    draw_tile(painter, plaque, style.background, min(plaque.height / 2, 17 * unit), 2.5 * unit)
    painter.fillPath(lettering.path.translated(*plaque.centre), style.text_color)
