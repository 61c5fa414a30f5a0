"""The rules card. Each side has two columns, whose text is as large as lets both fit."""

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from arkadia.geometry.rect import Rect
from arkadia.model.match import PENALTIES, PRANKS, Token
from arkadia.model.missions import MissionType
from arkadia.model.roles import Effect, Role
from arkadia.render import colors
from arkadia.render.drawing import GLYPHS, draw_disc, draw_glyph, draw_text, draw_tile, round_pen
from arkadia.render.printing.box.card import BANNER_HEIGHT, CARD, NIGHT, SHRINK_STEP, Edition, Paragraph, paint_ground
from arkadia.render.tokens import paint_token_side
from arkadia.text.built_in import TOKEN_NAMES, TOKEN_RULE_SOURCES

_LARGEST = 4.1
_EDGE, _GUTTER = 8, 8
_COLUMN = Rect(_EDGE, BANNER_HEIGHT + 6, (CARD.width - _GUTTER) / 2 - _EDGE, CARD.height - BANNER_HEIGHT - 6 - _EDGE)
_SYMBOL_SIDE, _TOKEN_SIDE, _BESIDE = 8.5, 17, 3
_GAP, _MOST_GAP = 1.6, 5.5
_HEADING_GROUND = QColor("#f5e2b3")

Icon = Token | MissionType | Role | Effect | int


class _Rule(NamedTuple):
    name: str
    icon: Icon | None = None
    is_heading: bool = False


def _section(heading: str, *rules: str | _Rule) -> Iterator[_Rule]:
    yield _Rule(heading, is_heading=True)
    yield from (_Rule(each) if isinstance(each, str) else each for each in rules)


def _tokens(*tokens: Token) -> Iterator[_Rule]:
    return (_Rule(token, token) for token in tokens)


_STEPS = (_Rule(f"step-{name}", number) for number, name in enumerate(("pranks", "draw", "score", "tidy"), 1))
_TOUCHES: dict[str, Icon] = {
    "gain": Effect.GAIN,
    "trap": Effect.TRAP,
    "skull": Effect.SKULL,
    "cage": Role.CAGE,
    "laser": Role.BUTTON,
    "reward": Role.REWARD,
    "penalty": Role.PENALTY,
    "goblin": Role.GOBLIN,
}
SIDES = {
    "rules": (
        [*_section("match", "goal", "set-up"), *_section("level", "order", *_STEPS, "ink")],
        [
            *_section("missions", "times", *(_Rule(kind, kind) for kind in MissionType)),
            *_section("touches", *(_Rule(name, icon) for name, icon in _TOUCHES.items())),
        ],
    ),
    "tokens": (
        [
            *_section("pranks", "pranks-when", *_tokens(*PRANKS)),
            *_section("powers", "powers-when", *_tokens(Token.SHIELD, Token.SUPER_SPEED)),
            *_section("stage", "flick"),
        ],
        [*_section("penalties", "penalties-when", *_tokens(*PENALTIES)), *_section("shared", "shared-rule")],
    ),
}
"""The columns of the front and the back, by the name of each side's heading."""


class _Block(NamedTuple):
    rule: _Rule
    paragraphs: list[Paragraph]
    indent: float
    height: float


def _block(rule: _Rule, edition: Edition, size: float) -> _Block:
    if isinstance(token := rule.icon, Token):
        name, effect = (edition.strings[each[token].key] for each in (TOKEN_NAMES, TOKEN_RULE_SOURCES))
        texts, side = [(name, size * 1.15, True), (effect, size, False)], float(_TOKEN_SIDE)
    else:
        texts = [(edition.words(rule.name), size * 1.2 if rule.is_heading else size, rule.is_heading)]
        side = _SYMBOL_SIDE if rule.icon else 0
    indent = side + _BESIDE if side or rule.is_heading else 0
    width = _COLUMN.width - indent - _BESIDE * rule.is_heading
    paragraphs = [Paragraph.wrapped(text, width, scale, is_bold, edition.face) for text, scale, is_bold in texts]
    return _Block(rule, paragraphs, indent, max(side, sum(each.height for each in paragraphs) + 2 * rule.is_heading))


def _fits(column: list[_Block]) -> bool:
    is_narrow = all(each.width + block.indent <= _COLUMN.width for block in column for each in block.paragraphs)
    return is_narrow and sum(block.height for block in column) + _GAP * _gaps(column) <= _COLUMN.height


def _gaps(column: list[_Block]) -> int:
    """A heading has two gaps above it."""
    return sum(1 + block.rule.is_heading for block in column[1:])


def _set(side: str, edition: Edition) -> tuple[float, list[list[_Block]]]:
    size = _LARGEST
    while not all(map(_fits, columns := [[_block(rule, edition, size) for rule in each] for each in SIDES[side]])):
        size *= SHRINK_STEP
    return size, columns


def text_size(side: str, edition: Edition) -> float:
    return _set(side, edition)[0]


def _paint_icon(painter: QPainter, icon: Icon, box: Rect, is_pale: bool) -> None:
    inner, radius = box.grown(-box.width * 0.17), box.width / 2 - 0.2
    match icon:
        case Token():
            paint_token_side(painter, icon, box, is_pale=is_pale)
        case MissionType():
            draw_tile(painter, box, colors.WHITE, 1.6, 0.35)
            draw_glyph(painter, GLYPHS[icon], inner, colors.OUTLINE)
        case Role() | Effect():
            hue = colors.BY_MEANING[icon]
            edge = round_pen(hue if is_pale else colors.OUTLINE, 0.35)
            draw_disc(painter, box.centre, radius, colors.WHITE if is_pale else hue, edge)
            draw_glyph(painter, GLYPHS[icon], inner, hue.darker(130) if is_pale else colors.WHITE)
        case int():
            draw_disc(painter, box.centre, radius, colors.WHITE if is_pale else colors.COIN, round_pen(NIGHT, 0.35))
            draw_text(painter, str(icon), inner, colors.OUTLINE)
        case _:
            assert_never(icon)


def _paint_block(painter: QPainter, block: _Block, box: Rect, edition: Edition) -> None:
    if block.rule.is_heading:
        painter.setPen(round_pen(NIGHT, 0.25) if edition.is_pale else Qt.PenStyle.NoPen)
        painter.setBrush(colors.WHITE if edition.is_pale else _HEADING_GROUND)
        painter.drawRoundedRect(QRectF(*edition.in_reading_order(box)), 2, 2)
    if block.rule.icon:
        side = block.indent - _BESIDE
        top = box.y if isinstance(block.rule.icon, int) else box.centre[1] - side / 2
        _paint_icon(painter, block.rule.icon, edition.in_reading_order(Rect(box.x, top, side, side)), edition.is_pale)
    top = box.centre[1] - sum(each.height for each in block.paragraphs) / 2
    for paragraph in block.paragraphs:
        place = Rect(box.x + block.indent, top, box.width - block.indent, paragraph.height)
        paragraph.paint(painter, edition.in_reading_order(place), colors.OUTLINE)
        top = place.bottom


def paint_rules(side: str, edition: Edition, bleed: float, painter: QPainter) -> None:
    paint_ground(painter, edition, edition.words(side), colors.PAPER, bleed)
    for number, column in enumerate(_set(side, edition)[1]):
        gap = min(_MOST_GAP, (_COLUMN.height - sum(block.height for block in column)) / _gaps(column))
        left, top = _COLUMN.x + number * (_COLUMN.width + _GUTTER), _COLUMN.y - 2 * gap
        for block in column:
            top += gap * (1 + block.rule.is_heading)
            _paint_block(painter, block, Rect(left, top, _COLUMN.width, block.height), edition)
            top += block.height
