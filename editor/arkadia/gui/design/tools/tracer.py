"""Runs the tracing algorithms on the board's artwork, one request at a time, and keeps what they need again."""

import importlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QObject, Signal

from arkadia.edits.shapes import patched, with_contour
from arkadia.geometry.contour import Contour
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.regions import Region, contour_of
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.gui.design.tools.sketch import Mode, Sketch
from arkadia.model.board import Board
from arkadia.render.figures import art_wanted
from arkadia.render.pictures import Picture

_MOST_PIXELS_A_SIDE = 2600
_MOST_REMEMBERED = 300
_COARSEST, _FINEST = 6.0, 0.15
_BOX_MARGIN = 0.12
_UNCHANGED = 0.01


class CorrectionStroke(NamedTuple):
    """A stroke for “this too” or “not this”, in board units."""

    points: Points
    is_figure: bool
    radius: float


@dataclass(frozen=True)
class _Origin:
    """How a contour came about."""

    region: Region
    box: Rect | None = None
    """None unless it was traced from a box."""
    strokes: tuple[CorrectionStroke, ...] = ()


class _Art(NamedTuple):
    """The algorithms, taking and giving board units."""

    pixels: NDArray[np.uint8]
    scale: Points

    def to_units(self, region: Region) -> Region:
        return shapely.transform(region, lambda points: points / self.scale)

    def trace(self, box: Rect, strokes: tuple[CorrectionStroke, ...]) -> _Origin:
        from arkadia.art import tracing

        sx, sy = self.scale.tolist()
        corrections = [
            tracing.Correction(each.points * self.scale, each.is_figure, each.radius * sx) for each in strokes
        ]
        return _Origin(self.to_units(tracing.trace(self.pixels, box.scaled(sx, sy), corrections)), box, strokes)

    def correct(self, origin: _Origin, stroke: CorrectionStroke) -> _Origin:
        if origin.box:
            return self.trace(origin.box, (*origin.strokes, stroke))
        # Any other contour may be somebody's careful work, and changes only where the stroke is.
        new = self.trace(_box_round(origin.region), (stroke,)).region
        return _Origin(patched(origin.region, new, stroke.points, stroke.radius, is_added=stroke.is_figure))

    def wand(self, at: Point, tolerance: float) -> Region:
        from arkadia.art import tracing

        x, y = (self.scale * at).tolist()
        return self.to_units(tracing.wand(self.pixels, (x, y), tolerance))

    def find_alike(self, figure: Region, taken: list[Region]) -> list[Region]:
        from arkadia.art import tracing

        figure, *taken = (shapely.transform(each, lambda points: points * self.scale) for each in (figure, *taken))
        return [self.to_units(region) for region in tracing.find_alike(self.pixels, figure, taken)]


_Request = tuple[Callable[[_Art], Any], Callable[[Any], None]]


def _box_round(region: Region) -> Rect:
    box = Rect.between(region.bounds[:2], region.bounds[2:])
    return box.grown(_BOX_MARGIN * max(box.width, box.height))


class Tracer(QObject):
    changed = Signal()

    def __init__(self, document: Document, jobs: JobRunner, pictures: PictureCache, say: Say, sketch: Sketch) -> None:
        super().__init__(document)
        self._document, self._jobs, self._pictures = document, jobs, pictures
        self._say, self._sketch = say, sketch
        self.detail = 0.6
        """From 0 to 1."""
        self.tolerance = 0.15
        self._origins: dict[Contour, _Origin] = {}
        self._queue: deque[Callable[[], _Request | None]] = deque()
        self._is_working = False
        self._last_wand: tuple[Board, Board | None, Point, Mode] | None = None
        pictures.arrived.connect(self._work)

    @property
    def is_working(self) -> bool:
        return self._is_working or bool(self._queue)

    def warm_up(self) -> None:
        """So that the first trace does not wait for OpenCV to load."""
        self._jobs.start(partial(importlib.import_module, "arkadia.art.tracing"), lambda _: None)

    def trace(self, box: Rect) -> None:
        def done(origin: _Origin) -> None:
            if contour := self._contour(origin):
                self._sketch.finish(contour, Mode.NEW, is_traced=True)
            else:
                self._say("No figure stands out in that box. Try a wider one, or the polygon.")

        self._ask(lambda: (lambda art: art.trace(box, ()), done))

    def correct(self, stroke: CorrectionStroke, preview: Callable[[Contour | None], None] | None = None) -> None:
        """Trace the selected contour again with one more correction; with `preview`, only show the result."""

        def prepare() -> _Request | None:
            if (selected := self._selected()) is None:
                self._say("Select the contour to correct, or drag a box round a figure first.")
                return None
            name, before = selected

            def done(origin: _Origin) -> None:
                if preview:
                    preview(contour_of(origin.region, self._simplification))
                elif (contour := self._contour(origin, None if origin.box else _UNCHANGED)) and (
                    board := self._document.board
                ):
                    self._document.edit_board("Correct contour", with_contour(board, name, contour))

            return lambda art: art.correct(before, stroke), done

        self._ask(prepare)

    def wand(self, at: Point, mode: Mode, board: Board | None = None) -> None:
        def done(region: Region) -> None:
            before = board or self._document.board
            if before and not region.is_empty and (contour := self._contour(_Origin(region))):
                self._sketch.finish(contour, mode, merge=("wand", at), board=before, is_traced=True)
                self._last_wand = before, self._document.board, at, mode

        self._ask(lambda: (lambda art: art.wand(at, self.tolerance), done))

    def set_tolerance(self, tolerance: float) -> None:
        """The wand's last result follows, if nothing has been done since."""
        self.tolerance = tolerance
        if self._last_wand and self._last_wand[1] is self._document.board:
            before, _, at, mode = self._last_wand
            self._queue.clear()
            self.wand(at, mode, before)

    def set_detail(self, detail: float) -> None:
        """The selected contour follows."""
        self.detail = detail
        board, selected = self._document.board, self._selected()
        if board and selected and (contour := self._contour(selected[1])):
            self._document.edit_board("Change detail", with_contour(board, selected[0], contour), merge="detail")

    def find_alike(self, done: Callable[[list[Contour]], None]) -> None:
        def prepare() -> _Request | None:
            compiled, selected = self._document.compiled, self._selected()
            if compiled is None or selected is None:
                return None
            figure = compiled.shapes[selected[0]].region
            # A zone or an area may lie over the figures that we look for.
            taken = [shape.region for shape in compiled.shapes.values() if shape.region.area < 4 * figure.area]
            return lambda art: art.find_alike(figure, taken), found

        def found(regions: list[Region]) -> None:
            done([contour for region in regions if (contour := self._contour(_Origin(region)))])

        self._ask(prepare)

    @property
    def _simplification(self) -> float:
        return float(_COARSEST * (_FINEST / _COARSEST) ** self.detail)

    def _contour(self, origin: _Origin, tolerance: float | None = None) -> Contour | None:
        if contour := contour_of(origin.region, tolerance or self._simplification):
            # By contour, so that undo and a later selection find the right corrections.
            self._origins[contour] = origin
            if len(self._origins) > _MOST_REMEMBERED:
                del self._origins[next(iter(self._origins))]
        return contour

    def _selected(self) -> tuple[str, _Origin] | None:
        selected = self._sketch.selected
        if len(selected) != 1:
            return None
        ((name, contour),) = selected.items()
        region = contour.shape.region
        return None if region.is_empty else (name, self._origins.get(contour) or _Origin(region))

    def _ask(self, prepare: Callable[[], _Request | None]) -> None:
        """A request is prepared when its turn comes, so that it builds on those before it."""
        place = self._place()
        self._queue.append(lambda: prepare() if self._place() == place else None)
        self._work()

    def _place(self) -> object:
        return self._document.project.root, self._document.board and self._document.board.id

    def _work(self) -> None:
        while self._queue and not self._is_working:
            compiled = self._document.compiled
            picture = self._pictures.get(art_wanted(compiled)) if compiled and compiled.source.art else False
            if picture is None:
                break  # until it arrives
            request = self._queue.popleft()()
            if not isinstance(picture, Picture) or compiled is None:
                self._say("Tracing needs the board's artwork. Drop a picture on the window.")
            elif request:
                self._is_working = True
                work = partial(_run, picture, compiled.source.rect, request[0])
                self._jobs.start(work, partial(self._finish, self._place(), request[1]))
        self.changed.emit()

    def _finish(self, place: object, done: Callable[[Any], None], result: Future[Any]) -> None:
        try:
            if self._place() == place:
                done(result.result())
        finally:
            self._is_working = False
            self._work()


def _run(picture: Picture, board: Rect, work: Callable[[_Art], Any]) -> Any:
    pixels = picture.pixels(_MOST_PIXELS_A_SIDE)
    return work(_Art(pixels, np.array([pixels.shape[1] / board.width, pixels.shape[0] / board.height])))
