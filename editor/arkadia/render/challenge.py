"""The challenge strip, with its mission and adventure boxes."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from arkadia.compile import Compiled
from arkadia.geometry.rect import Rect
from arkadia.model.board import Adventure, Mission, Part, Placement
from arkadia.render import colors
from arkadia.render.drawing import draw_coin, draw_disc, draw_glyph, draw_text, draw_tile, round_pen
from arkadia.render.figures import FigurePainter

_GAP = 0.1
_GAIN_TEXT, _LOSS_TEXT = ("+", QColor("#a8f0a0")), ("−", QColor("#ffb0a8"))


def _dark_ground_start(compiled: Compiled, strip: Rect) -> float:
    """Where the strip turns from light to dark: just before the adventures, or at its end if there are none."""
    adventures = [box.x for ref, box in compiled.boxes.items() if ref.part is Part.ADVENTURE and box.overlaps(strip)]
    if not adventures:
        return strip.right
    ends = (box.right for ref, box in compiled.boxes.items() if ref.part is Part.MISSION and box.overlaps(strip))
    before = max((end for end in ends if end <= min(adventures)), default=strip.x)
    return max(min(adventures) - strip.height * 0.12, (before + min(adventures)) / 2)


def _cells(box: Rect, widths: list[float]) -> list[Rect]:
    """A centred row of cells, whose widths are multiples of their height, as large as fits."""
    total = sum(widths) + _GAP * (len(widths) - 1)
    height = min(box.height * 0.82, box.width / (total + 0.26))
    left, cells = box.centre[0] - total * height / 2, []
    for width in widths:
        cells.append(Rect(left, box.centre[1] - height / 2, width * height, height))
        left += (width + _GAP) * height
    return cells


class ChallengePainter:
    def __init__(self, compiled: Compiled, figures: FigurePainter) -> None:
        self._compiled, self._figures = compiled, figures

    def draw_strip(self, painter: QPainter, strip: Rect) -> None:
        split = _dark_ground_start(self._compiled, strip)
        painter.fillRect(QRectF(*strip), colors.LIGHT_GROUND)
        painter.fillRect(QRectF(split, strip.y, strip.right - split, strip.height), colors.DARK_GROUND)
        edge = strip.height / 28
        pen = round_pen(colors.OUTLINE, edge)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        painter.drawLine(QLineF(strip.x, strip.y + edge / 2, strip.right, strip.y + edge / 2))

    def draw_mission(self, painter: QPainter, mission: Mission, box: Rect) -> None:
        _draw_frame(painter, box, colors.PAPER)
        count, symbol, coin, *fields = _cells(box, [0.66, 0.56, 0.7, *(1.0 for _ in mission.families)])
        draw_text(painter, f"{mission.times}×", count, colors.OUTLINE)
        draw_glyph(painter, mission.type.facts.glyph, symbol, colors.OUTLINE)
        draw_coin(painter, coin, mission.points)
        for family, cell in zip(mission.families, fields, strict=True):
            has_several = len(self._compiled.source.members(family)) > 1
            color = colors.SEVERAL_MEMBERS_FIELD if has_several else colors.SOLE_MEMBER_FIELD
            self._draw_field(painter, family, cell, color)

    def draw_adventure(self, painter: QPainter, adventure: Adventure, box: Rect) -> None:
        _draw_frame(painter, box, colors.DARK_TILE)
        field, effect = _cells(box, [1, 0.66])
        self._draw_field(painter, adventure.family, field, colors.BY_MEANING[adventure.effect], halo=True)
        if adventure.effect.has_points:
            sign, color = _LOSS_TEXT if adventure.effect.is_harmful else _GAIN_TEXT
            draw_text(painter, f"{sign}{adventure.points}", effect, color)
        else:
            draw_glyph(painter, adventure.effect.facts.glyph, effect, colors.WHITE)

    def _draw_field(self, painter: QPainter, family: str, cell: Rect, color: QColor, *, halo: bool = False) -> None:
        """Draw a field, which is a coloured tile that shows one member of the family."""
        draw_tile(painter, cell, color, cell.height * 0.18, cell.height * 0.04)
        if halo:
            # Without the halo, a red trap would be lost on its red field.
            draw_disc(painter, cell.centre, cell.height * 0.37, colors.faded(colors.PAPER, 0.5))
        member = self._compiled.source.pictured_member(family)
        if member is None:
            draw_text(painter, "?", cell.grown(-cell.height * 0.15), colors.OUTLINE)
            return
        shown = self._compiled.shapes[member.id].bounds
        if member.crop:
            shown = member.crop.scaled(shown.width, shown.height).moved(shown.x, shown.y)
        # A cut-out may be a plain box, which must not hide the field's colour.
        share = 0.8 if isinstance(member.figure, Placement) and not member.crop else 0.72
        scale = cell.height * share / max(shown.width, shown.height, 0.01)
        painter.save()
        painter.setClipRect(QRectF(*cell.grown(-cell.height * 0.07)), Qt.ClipOperation.IntersectClip)
        painter.translate(*cell.centre)
        painter.scale(scale, scale)
        painter.translate(-shown.centre[0], -shown.centre[1])
        if member.crop:
            painter.setClipRect(QRectF(*shown), Qt.ClipOperation.IntersectClip)
        self._figures.draw_cut_out(painter, member, shown)
        painter.restore()


def _draw_frame(painter: QPainter, box: Rect, fill: QColor) -> None:
    side = min(box.width, box.height)
    draw_tile(painter, box, fill, side * 0.18, side * 0.03)
