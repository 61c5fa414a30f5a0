"""A board's label, title and brief."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QFont, QPainter

from arkadia.compile import Compiled
from arkadia.compile.layout import fixture_boxes, layout_unit
from arkadia.geometry.rect import Rect
from arkadia.model.board import Board, Fixture, Part, Ref
from arkadia.model.theme import Style
from arkadia.render import colors
from arkadia.render.elements import ElementPainter
from arkadia.render.fonts import Face, face_for_caption
from arkadia.render.lettering import LINE_HEIGHT, Lettering, fit_text, fitted_size
from arkadia.text.language import BoardText, Script


class Caption(NamedTuple):
    lettering: Lettering
    plaque: Rect
    """It is no larger than the text needs, so that little of the art is hidden."""
    face: Face


class Fit(Enum):
    GOOD = auto()
    TOO_SMALL = auto()
    CUT_SHORT = auto()


class _Sizes(NamedTuple):
    max_size: float
    readable_size: float
    """A brief may hardly shrink, since it has two lines of lighter type by then, and is read in a hurry."""
    min_size: float


_SIZES = {
    Fixture.LABEL.value: _Sizes(20, 13.5, 12),
    Fixture.TITLE.value: _Sizes(48, 20, 16),
    Fixture.BRIEF.value: _Sizes(24, 21, 14),
}
_ABOUT_AS_LARGE = 0.93
_SIDE_PADDING = 13
_PICTURE_PADDING = 8
_TOP_PADDING = 5
PLATE_RADIUS, PLATE_EDGE = 17, 2.5


def is_caption(ref: Ref) -> bool:
    return ref.part is Part.FIXTURE and ref.id in _SIZES


def weight_of(name: str) -> int:
    return (QFont.Weight.DemiBold if name == Fixture.BRIEF else QFont.Weight.Bold).value


def _side_padding(style: Style) -> float:
    """A picture gets a little more room than a plain plate, since its border is usually wider."""
    return _SIDE_PADDING + style.padding + (_PICTURE_PADDING if style.picture_file else 0)


def _size_for_text(style: Style, box: Rect, unit: float) -> tuple[float, float]:
    return max(1, box.width - 2 * _side_padding(style) * unit), max(1, box.height - 2 * _TOP_PADDING * unit)


def _room_of(board: Board, name: str, box: Rect) -> Rect:
    """What a caption may fill. A brief's box of one line gets a second, towards the middle if that side is free."""
    unit = layout_unit(board)
    line, inside = _SIZES[name].max_size * unit * LINE_HEIGHT, box.height - 2 * _TOP_PADDING * unit
    if name != Fixture.BRIEF or not 0 < inside < 2 * line:
        return box
    added = min(line, max(inside, _SIZES[name].min_size * unit * LINE_HEIGHT))
    above, below = Rect(box.x, box.y - added, box.width, added), Rect(box.x, box.bottom, box.width, added)
    others = [rect for other, rect in fixture_boxes(board).items() if other != name]
    for strip in (above, below) if box.centre[1] > board.height / 2 else (below, above):
        if strip.y >= 0 and strip.bottom <= board.height and not any(map(strip.overlaps, others)):
            return Rect(box.x, min(box.y, strip.y), box.width, box.height + added)
    return box


def caption_rooms(compiled: Compiled) -> dict[Ref, Rect]:
    """The most that each caption can cover, whatever its text."""
    refs = (Ref(Part.FIXTURE, name) for name in _SIZES)
    return {ref: _room_of(compiled.source, ref.id, compiled.boxes[ref]) for ref in refs if ref in compiled.boxes}


class CaptionRules(NamedTuple):
    """How a caption is fitted, whatever its words."""

    room: Rect
    padding: tuple[float, float]
    plate_padding: tuple[float, float]
    size: float
    least_size: float
    weight: int


def caption_rules(compiled: Compiled, ref: Ref, style: Style) -> CaptionRules:
    board, box, unit = compiled.source, compiled.boxes[ref], layout_unit(compiled.source)
    padding, sizes = (_side_padding(style) * unit, _TOP_PADDING * unit), _size_range(ref.id, box, style, unit)
    return CaptionRules(_room_of(board, ref.id, box), padding, _plate_padding(style, unit), *sizes, weight_of(ref.id))


def _size_range(name: str, box: Rect, style: Style, unit: float) -> tuple[float, float]:
    """The usual size of the font, and the least."""
    least = _SIZES[name].min_size * unit
    return max(least, min(_SIZES[name].max_size * unit, _size_for_text(style, box, unit)[1] / LINE_HEIGHT)), least


def _plate_padding(style: Style, unit: float) -> tuple[float, float]:
    return (_side_padding(style) + 3) * unit, (_TOP_PADDING + 1) * unit


class _Setting(NamedTuple):
    """How a text is to be fitted."""

    width: float
    height: float
    largest: float
    least: float
    bold: bool
    face: Face


def _setting(board: Board, name: str, words: str, box: Rect, style: Style, script: Script) -> tuple[_Setting, Rect]:
    """Text that fits its box keeps to it. A longer brief wraps into its room, and only then shrinks."""
    unit = layout_unit(board)
    width, height = _size_for_text(style, box, unit)
    (usual, least), face = _size_range(name, box, style, unit), face_for_caption(words, style, script)
    setting = _Setting(width, height, usual, least, name != Fixture.BRIEF, face)
    if name != Fixture.BRIEF or fitted_size(words, *setting._replace(least=usual)):
        return setting, box
    room = _room_of(board, name, box)
    return setting._replace(height=_size_for_text(style, room, unit)[1]), room


def captions_of(compiled: Compiled, text: BoardText) -> dict[Ref, Caption]:
    """The text that the painter draws, fitted to its boxes."""
    board, captions = compiled.source, {}
    for name in _SIZES:
        ref, words, style = Ref(Part.FIXTURE, name), getattr(text, name), text.theme[name]
        if words.strip() and ref in compiled.boxes and not board.layout[name].painted:
            box = compiled.boxes[ref]
            setting, room = _setting(board, name, words, box, style, text.script)
            lettering = fit_text(words, *setting, even=room != box)
            captions[ref] = Caption(lettering, _plaque(name, lettering, room, layout_unit(board), style), setting.face)
    return captions


def fit_of(board: Board, name: str, words: str, original: str, style: Style, script: Script) -> Fit:
    """How a translation fares. In a box so small that the `original` is hard to read too, it may be about as small."""
    box = fixture_boxes(board)[name]

    def size_of(text: str) -> float:
        return fitted_size(text, *_setting(board, name, text, box, style, script)[0])

    size = size_of(words)
    if size >= _SIZES[name].readable_size * layout_unit(board):
        return Fit.GOOD
    return Fit.CUT_SHORT if not size else Fit.TOO_SMALL if size < _ABOUT_AS_LARGE * size_of(original) else Fit.GOOD


def _plaque(name: str, lettering: Lettering, box: Rect, unit: float, style: Style) -> Rect:
    beside, above = _plate_padding(style, unit)
    width = min(box.width, lettering.width + 2 * beside)
    plaque = Rect.around(box.centre, width, min(box.height, lettering.height + 2 * above))
    return plaque._replace(x=box.x) if name == Fixture.LABEL else plaque


def draw_caption(painter: QPainter, elements: ElementPainter, name: str, caption: Caption, unit: float) -> None:
    style, (lettering, plaque, _) = elements.theme[name], caption
    elements.draw_plate(painter, style, plaque, min(plaque.height / 2, PLATE_RADIUS * unit), PLATE_EDGE * unit)
    painter.fillPath(lettering.path.translated(*plaque.centre), colors.of(style.ink))
