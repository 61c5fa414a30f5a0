"""Runs the tracing algorithms on the board's artwork, one request at a time, and keeps what they need again."""

import importlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image
from PySide6.QtCore import QObject, Signal

from arkadia.art.patches import patches_of, with_patches
from arkadia.art.placed import art_on_board, resolution_on
from arkadia.compile import Compiled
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
from arkadia.model.artwork import art_rect, bare_board, is_placed
from arkadia.model.board import Board
from arkadia.render.figures import art_request
from arkadia.render.pictures import Picture

_MOST_PIXELS_A_SIDE = 2600
_MOST_ORIGINS = 300
_COARSEST, _FINEST = 6.0, 0.15
_BOX_MARGIN = 0.12
_EXACT_TOLERANCE = 0.01


class CorrectionStroke(NamedTuple):
    """A stroke for “this too” or “not this”, in board units."""

    points: Points
    is_figure: bool
    radius: float


@dataclass(frozen=True)
class _Origin:
    """What a contour was made from: its unsimplified region, and the box and strokes that were traced."""

    region: Region
    box: Rect | None = None
    strokes: tuple[CorrectionStroke, ...] = ()


class _Art(NamedTuple):
    """The artwork's pixels, with the tracing algorithms wrapped to take and return board units."""

    pixels: NDArray[np.uint8]
    scale: Points

    def to_units(self, region: Region) -> Region:
        return shapely.transform(region, lambda points: points / self.scale)

    def trace(self, box: Rect, strokes: tuple[CorrectionStroke, ...]) -> _Origin:
        from arkadia.art import tracing

        sx, sy = self.scale.tolist()
        corrections = [tracing.Correction(points * self.scale, is_figure, r * sx) for points, is_figure, r in strokes]
        return _Origin(self.to_units(tracing.trace(self.pixels, box.scaled(sx, sy), corrections)), box, strokes)

    def correct(self, origin: _Origin, stroke: CorrectionStroke) -> _Origin:
        if origin.box:
            return self.trace(origin.box, (*origin.strokes, stroke))
        # A contour that was not traced may be somebody's careful work, so it changes only at the stroke.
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
"""The work for a thread, and the callback for its result."""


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
        """The detail runs from 0, the coarsest contour, to 1, the finest."""
        self.tolerance = 0.15
        self._origins: dict[Contour, _Origin] = {}
        self._queue: deque[Callable[[], _Request | None]] = deque()
        self._is_working = False
        self._last_wand: tuple[Board, Board | None, Point, Mode] | None = None
        pictures.arrived.connect(self._start_next)

    @property
    def is_working(self) -> bool:
        return self._is_working or bool(self._queue)

    def warm_up(self) -> None:
        """Load OpenCV in the background, so that the first trace does not wait for it."""
        self._jobs.start(partial(importlib.import_module, "arkadia.art.tracing"), lambda _: None)

    def trace(self, box: Rect) -> None:
        def done(origin: _Origin) -> None:
            if contour := self._make_contour(origin):
                self._sketch.finish(contour, Mode.NEW, is_traced=True)
            elif not (self._sketch.template.meaning.has_family or self._sketch.template.painted):
                # Symbols, zones and areas need no figure, since the painter can draw them.
                self._sketch.finish(Contour.from_rect(box), Mode.NEW)
                self._say("The artwork shows nothing there, so it fills your box and is drawn for you.")
            else:
                self._say("No figure stands out in that box. Try a wider one, or the polygon.")

        self._enqueue(lambda: (lambda art: art.trace(box, ()), done))

    def correct(self, stroke: CorrectionStroke, preview: Callable[[Contour | None], None] | None = None) -> None:
        """Trace the selected contour again with one more correction; with `preview`, only show the result."""

        def prepare() -> _Request | None:
            if (selected := self._selected()) is None:
                self._say("Select the contour to correct, or drag a box round a figure first.")
                return None
            name, before = selected
            tolerance = None if before.box else _EXACT_TOLERANCE

            def done(origin: _Origin) -> None:
                if preview:
                    preview(contour_of(origin.region, self._simplification))
                elif (contour := self._make_contour(origin, tolerance)) and (board := self._document.board):
                    self._document.edit_board("Correct contour", with_contour(board, name, contour))

            return lambda art: art.correct(before, stroke), done

        self._enqueue(prepare)

    def wand(self, at: Point, mode: Mode, board: Board | None = None) -> None:
        def done(region: Region) -> None:
            before = board or self._document.board
            if before and not region.is_empty and (contour := self._make_contour(_Origin(region))):
                self._sketch.finish(contour, mode, merge=("wand", at), board=before, is_traced=True)
                self._last_wand = before, self._document.board, at, mode

        self._enqueue(lambda: (lambda art: art.wand(at, self.tolerance), done))

    def set_tolerance(self, tolerance: float) -> None:
        """Set the wand's tolerance, and redo its last click if nothing has been edited since."""
        self.tolerance = tolerance
        if self._last_wand and self._last_wand[1] is self._document.board:
            before, _, at, mode = self._last_wand
            self._queue.clear()
            self.wand(at, mode, before)

    def set_detail(self, detail: float) -> None:
        """Set the detail, and simplify the selected contour anew with it."""
        self.detail = detail
        board, selected = self._document.board, self._selected()
        if board and selected and (contour := self._make_contour(selected[1])):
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
            done([contour for region in regions if (contour := self._make_contour(_Origin(region)))])

        self._enqueue(prepare)

    @property
    def _simplification(self) -> float:
        return float(_COARSEST * (_FINEST / _COARSEST) ** self.detail)

    def _make_contour(self, origin: _Origin, tolerance: float | None = None) -> Contour | None:
        if contour := contour_of(origin.region, tolerance or self._simplification):
            # Origins are kept by contour, so that undo and a later selection find the right corrections.
            self._origins[contour] = origin
            if len(self._origins) > _MOST_ORIGINS:
                del self._origins[next(iter(self._origins))]
        return contour

    def _selected(self) -> tuple[str, _Origin] | None:
        selected = self._sketch.selected
        if len(selected) != 1:
            return None
        ((name, contour),) = selected.items()
        region = contour.shape.region
        return None if region.is_empty else (name, self._origins.get(contour) or _Origin(region))

    def _enqueue(self, prepare: Callable[[], _Request | None]) -> None:
        """A request is prepared when its turn comes, so that it builds on those before it."""
        key = self._board_key()
        self._queue.append(lambda: prepare() if self._board_key() == key else None)
        self._start_next()

    def _board_key(self) -> object:
        """What was traced is dropped if its board has gone from view, or its artwork has moved meanwhile."""
        board = self._document.board
        return self._document.project.root, board and (board.id, board.art_place, board.rect)

    def _start_next(self) -> None:
        while self._queue and not self._is_working:
            compiled = self._document.compiled
            picture = self._pictures.get(art_request(compiled)) if compiled and compiled.source.art else False
            if picture is None:
                break  # This runs again when the picture arrives.
            request = self._queue.popleft()()
            if not isinstance(picture, Picture) or compiled is None:
                self._say("Tracing needs the board's artwork. Drop a picture on the window.")
            elif request:
                self._is_working = True
                work = partial(_run, picture, compiled, self._document.project.assets, request[0])
                self._jobs.start(work, partial(self._finish, self._board_key(), request[1]))
        self.changed.emit()

    def _finish(self, key: object, done: Callable[[Any], None], result: Future[Any]) -> None:
        try:
            if self._board_key() == key:
                done(result.result())
        finally:
            self._is_working = False
            self._start_next()


def _run(picture: Picture, compiled: Compiled, assets: Path, work: Callable[[_Art], Any]) -> Any:
    board = compiled.source
    pixels = _placed_pixels(picture, bare_board(board)) if is_placed(board) else picture.pixels(_MOST_PIXELS_A_SIDE)
    if patches := patches_of(board, compiled.sprites, assets):
        pixels = np.array(with_patches(Image.fromarray(pixels), board.rect, patches, assets))
    return work(_Art(pixels, np.array([pixels.shape[1] / board.width, pixels.shape[0] / board.height])))


@lru_cache(maxsize=1)
def _placed_pixels(picture: Picture, board: Board) -> NDArray[np.uint8]:
    side = max(board.width, board.height)
    whole = Image.fromarray(picture.pixels(round(_MOST_PIXELS_A_SIDE * max(1, max(art_rect(board)[2:]) / side))))
    scale = min(resolution_on(board, whole.size), _MOST_PIXELS_A_SIDE / side)
    placed = art_on_board(whole, board, (max(8, round(board.width * scale)), max(8, round(board.height * scale))))
    # The margin round an opaque picture is not left clear, or the picture itself would be traced as a figure.
    return np.array(placed.convert("RGB") if picture.is_opaque else placed)
