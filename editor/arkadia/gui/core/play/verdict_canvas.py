"""A board with a play laid over it."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QColor, QPainter

from arkadia.analysis.near_misses import NearMiss
from arkadia.compile import Compiled
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.timing import positions_of
from arkadia.gui.core.canvas.damage import ink_damage
from arkadia.gui.core.canvas.outlines import GUIDE, HALO
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.board import Level, Stage
from arkadia.model.replay import Replay
from arkadia.model.verdict import LevelVerdict, Verdict
from arkadia.render import colors
from arkadia.render.drawing import draw_disc, path_of, screen_pen
from arkadia.render.verdict import (
    Ink,
    inks_of,
    lit_items,
    paint_ink,
    paint_measure,
    paint_token,
    series_color,
)


class VerdictCanvas(Canvas):
    def __init__(self, document: Document, pictures: PictureCache) -> None:
        self._lit: dict[str, QColor] = {}
        self._inks: list[Ink] = []
        self._token: Point | None = None
        self._misses: Sequence[NearMiss] = ()
        self._overlaid: Sequence[Replay] = ()
        self.pointed_out: tuple[Point | None, tuple[str, ...]] = (None, ())
        super().__init__(document, pictures, self._paint_overlaid)

    def show_play(
        self,
        verdict: Verdict | None,
        token: Point | None = None,
        misses: Sequence[NearMiss] = (),
        *,
        is_moving: bool = False,
    ) -> None:
        compiled, lit = self.compiled, lit_items(verdict) if verdict else {}
        changed = (name for name in lit.keys() | self._lit.keys() if lit.get(name) != self._lit.get(name))
        self.invalidate(compiled.shapes[name].bounds for name in changed if compiled and name in compiled.shapes)
        inks = inks_of(verdict, is_pen_down=is_moving) if isinstance(verdict, LevelVerdict) else []
        is_only_ink = is_moving and not self._misses and self.pointed_out == (None, ())
        board = compiled.source if compiled else None
        if isinstance(board, Level) and is_only_ink and (ends := ink_damage(self._inks, inks)) is not None:
            self.repaint_over(rect.grown(board.pen) for rect in ends)
        else:
            self.update()
        self._lit, self._inks, self._token, self._misses, self.pointed_out = lit, inks, token, misses, (None, ())

    def show_overlaid(self, replays: Sequence[Replay]) -> None:
        """Overlay several plays, each in its own colour."""
        if replays or self._overlaid:
            self._overlaid = replays
            self.invalidate()

    def point_out(self, at: Point | None, items: tuple[str, ...]) -> None:
        self.pointed_out, shapes = (at, items), self.compiled.shapes if self.compiled else {}
        if place := at or next((shapes[name].middle for name in items if name in shapes), None):
            self.reveal(Rect.around(place, 0, 0))
        self.update()

    def lights(self) -> Mapping[str, QColor]:
        return self._lit

    def _paint_overlaid(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        board = compiled.source
        for number, replay in enumerate(self._overlaid):
            if isinstance(board, Level):
                paths = (positions_of(each).clip(0, board.rect[2:]) for each in replay.strokes if len(each))
                inks = [Ink([path], series_color(number), None, None, []) for path in paths]
                paint_ink(painter, inks, board.pen / 2, clip)
            elif isinstance(board, Stage) and replay.token:
                paint_token(painter, replay.token, board.token_radius, series_color(number))

    def paint_over(self, painter: QPainter, compiled: Compiled, clip: Rect) -> None:
        board, (at, items) = compiled.source, self.pointed_out
        if isinstance(board, Level):
            paint_ink(painter, self._inks, board.pen, clip)
        elif isinstance(board, Stage) and self._token is not None:
            paint_token(painter, self._token, board.token_radius)
        for miss in self._misses:
            paint_measure(painter, *miss.ends, miss.distance)
        for pen in (screen_pen(painter, HALO, 7), screen_pen(painter, GUIDE, 4)):
            for name in items:
                if name in compiled.shapes:
                    painter.strokePath(path_of(compiled.shapes[name]), pen)
            if at:
                draw_disc(painter, at, 22 / self.viewport.zoom, colors.faded(GUIDE, 0), pen)
