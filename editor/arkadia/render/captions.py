"""A board's label, title and brief."""

from typing import NamedTuple

from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.compile.layout import layout_unit
from arkadia.geometry.rect import Rect
from arkadia.model.board import Fixture, Part, Ref
from arkadia.model.theme import Style, Theme
from arkadia.render import colors
from arkadia.render.elements import ElementPainter
from arkadia.render.fonts import face_for_caption
from arkadia.render.lettering import Lettering, fit_text, overflows
from arkadia.text.language import BoardText, Script


class _Sizes(NamedTuple):
    max_size: float
    min_size: float


_SIZES = {
    Fixture.LABEL.value: _Sizes(20, 12),
    Fixture.TITLE.value: _Sizes(48, 16),
    Fixture.BRIEF.value: _Sizes(24, 14),
}
_SIDE_PADDING = 13
_PICTURE_PADDING = 8
_TOP_PADDING = 5


def _side_padding(style: Style) -> float:
    """A picture gets a little more room than a plain plate, since its border is usually wider."""
    return _SIDE_PADDING + style.padding + (_PICTURE_PADDING if style.picture_file else 0)


def _size_for_text(style: Style, box: Rect, unit: float) -> tuple[float, float]:
    return max(1, box.width - 2 * _side_padding(style) * unit), max(1, box.height - 2 * _TOP_PADDING * unit)


def captions_of(compiled: Compiled, text: BoardText) -> dict[Ref, Lettering]:
    """The text that the painter draws, fitted to its boxes."""
    unit, captions = layout_unit(compiled.source), {}
    for name, (largest, least) in _SIZES.items():
        ref, words, style = Ref(Part.FIXTURE, name), getattr(text, name), text.theme[name]
        if words.strip() and ref in compiled.boxes and not compiled.source.layout[name].painted:
            space, face = _size_for_text(style, compiled.boxes[ref], unit), face_for_caption(words, style, text.script)
            captions[ref] = fit_text(words, *space, largest * unit, least * unit, name != Fixture.BRIEF, face)
    return captions


def is_too_long(name: str, words: str, box: Rect, unit: float, style: Style, script: Script) -> bool:
    least, face = _SIZES[name].min_size * unit, face_for_caption(words, style, script)
    return overflows(words, *_size_for_text(style, box, unit), least, name != Fixture.BRIEF, face)


def plaque_of(name: str, lettering: Lettering, box: Rect, unit: float, theme: Theme) -> Rect:
    """The plaque under a caption. It is no larger than the text needs, so that little of the art is hidden."""
    width = min(box.width, lettering.width + 2 * (_side_padding(theme[name]) + 3) * unit)
    plaque = Rect.around(box.centre, width, min(box.height, lettering.height + 2 * (_TOP_PADDING + 1) * unit))
    return plaque._replace(x=box.x) if name == Fixture.LABEL else plaque


def draw_caption(
    painter: QPainter, elements: ElementPainter, name: str, lettering: Lettering, box: Rect, unit: float
) -> None:
    style, plaque = elements.theme[name], plaque_of(name, lettering, box, unit, elements.theme)
    elements.draw_plate(painter, style, plaque, min(plaque.height / 2, 17 * unit), 2.5 * unit)
    painter.fillPath(lettering.path.translated(*plaque.centre), colors.of(style.ink))
