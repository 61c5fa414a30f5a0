"""Playtest's board, with the overlay that shows what replays cover."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from arkadia.analysis.coverage.findings import Coverage
from arkadia.compile import Compiled
from arkadia.geometry.rect import Rect
from arkadia.gui.core.canvas.outlines import HALO
from arkadia.gui.core.play.verdict_canvas import VerdictCanvas
from arkadia.render import colors
from arkadia.render.drawing import path_of, screen_pen

GAP, COVERED, OUT_OF_REACH = colors.MISSING, colors.NAMED["green"], colors.WHITE


class CoverageCanvas(VerdictCanvas):
    coverage: Coverage | None = None

    def show_coverage(self, coverage: Coverage | None) -> None:
        if coverage != self.coverage:
            self.coverage = coverage
            self.update()

    def paint_over(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        if self.coverage and self.coverage.level == compiled.source.id:
            gaps = {each.id for each in self.coverage.gaps if each.kind == "item"}
            for item in compiled.without_scenery.items_near(clip):
                outline, is_gap = path_of(compiled.shapes[item.id]), item.id in gaps
                is_covered = item.id in self.coverage.covered_items
                # Fill, width and dashes differ too, so that the three are told apart without their colours.
                pen = screen_pen(painter, GAP if is_gap else COVERED if is_covered else OUT_OF_REACH, 2 + is_gap)
                if is_gap:
                    painter.fillPath(outline, colors.faded(GAP, 0.5))
                elif not is_covered:
                    pen.setStyle(Qt.PenStyle.DotLine)
                painter.strokePath(outline, screen_pen(painter, HALO, 4 + is_gap))
                painter.strokePath(outline, pen)
        super().paint_over(painter, compiled, clip)
