"""The challenge strip, with its mission and adventure boxes."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from arkadia.compile import Compiled
from arkadia.geometry.rect import Point, Rect
from arkadia.model.board import Adventure, Level, Mission, Part, Placement, Ref
from arkadia.model.theme import Style
from arkadia.render import colors
from arkadia.render.drawing import draw_disc
from arkadia.render.figures import FigurePainter

_GAP = 0.1
_SHARE_FOR_A_PERCENT = 0.0004
_ADVENTURE_CELLS = [1, 0.66]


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


def _mission_cells(mission: Mission, box: Rect) -> list[Rect]:
    """The cells of the count, the symbol, the coin and each field."""
    return _cells(box, [0.66, 0.56, 0.7, *(1.0 for _ in mission.families)])


def _field_element(compiled: Compiled, family: str) -> str:
    return "several_field" if len(compiled.source.members(family)) > 1 else "sole_field"


def strip_element_at(compiled: Compiled, level: Level, ref: Ref, at: Point) -> str:
    """The theme's element at a place in a mission's box, an adventure's, or the strip's."""
    box = compiled.boxes[ref]
    if ref.part is Part.MISSION:
        mission, plate = level.mission(ref.id), "mission_plate"
        elements = [
            "digits",
            mission.type.value,
            "coin",
            *(_field_element(compiled, each) for each in mission.families),
        ]
        cells = _mission_cells(mission, box)
    elif ref.part is Part.ADVENTURE:
        effect, plate = level.adventure(ref.id).effect, "adventure_plate"
        elements = [f"{effect}_field", f"{effect}_field" if effect.has_points else "skull"]
        cells = _cells(box, _ADVENTURE_CELLS)
    else:
        return "light_ground" if at[0] < _dark_ground_start(compiled, box) else "dark_ground"
    return next((element for element, cell in zip(elements, cells, strict=True) if cell.contains(at)), plate)


class ChallengePainter:
    def __init__(self, compiled: Compiled, figures: FigurePainter) -> None:
        self._compiled, self._figures = compiled, figures
        self._elements, self._theme = figures.elements, figures.elements.theme

    def draw_strip(self, painter: QPainter, strip: Rect) -> None:
        self._elements.draw_strip(painter, strip, _dark_ground_start(self._compiled, strip))

    def draw_mission(self, painter: QPainter, mission: Mission, box: Rect) -> None:
        elements, theme = self._elements, self._theme
        elements.draw_frame(painter, theme.mission_plate, box)
        count, symbol, coin, *fields = _mission_cells(mission, box)
        elements.draw_digits(painter, f"{mission.times}×", count, theme.mission_plate.ink)
        elements.draw_sign(painter, theme[mission.type], mission.type.facts.glyph, symbol)
        elements.draw_coin(painter, coin, mission.points)
        for family, cell in zip(mission.families, fields, strict=True):
            self._draw_field(painter, family, cell, theme[_field_element(self._compiled, family)])

    def draw_adventure(self, painter: QPainter, adventure: Adventure, box: Rect) -> None:
        elements, style = self._elements, self._theme[f"{adventure.effect}_field"]
        elements.draw_frame(painter, self._theme.adventure_plate, box)
        field, effect = _cells(box, _ADVENTURE_CELLS)
        self._draw_field(painter, adventure.family, field, style, halo=True)
        if adventure.effect.has_points:
            sign = "−" if adventure.effect.is_harmful else "+"
            elements.draw_digits(painter, f"{sign}{adventure.points}", effect, style.ink)
        else:
            elements.draw_sign(painter, self._theme.skull, adventure.effect.facts.glyph, effect)

    def _draw_field(self, painter: QPainter, family: str, cell: Rect, style: Style, *, halo: bool = False) -> None:
        """Draw a field, which is a coloured tile that shows one member of the family."""
        self._elements.draw_field(painter, style, cell)
        if halo and not style.picture_file:
            # Without the halo, a red trap would be lost on its red field.
            draw_disc(painter, cell.centre, cell.height * 0.37, colors.faded(colors.of(self._theme.general.fill), 0.5))
        member = self._compiled.source.pictured_member(family)
        if member is None:
            self._elements.draw_digits(painter, "?", cell.grown(-cell.height * 0.15), self._theme.general.ink)
            return
        shown = self._compiled.shapes[member.id].bounds
        if member.crop:
            shown = member.crop.scaled(shown.width, shown.height).moved(shown.x, shown.y)
        # A cut-out may be a plain box, which must not hide the field's colour.
        share = 0.8 if isinstance(member.figure, Placement) and not member.crop else 0.72
        # A heavy frame must stay in view, since it may be all that tells two fields apart.
        share -= 0 if style.picture_file else max(0, style.line - 100) * _SHARE_FOR_A_PERCENT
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
