"""Artwork with the pixels that print needs and few more, embedded once however many pages show it."""

import math
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from arkadia.art.assets import load_asset
from arkadia.art.pictures import is_vector
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.render.pictures import Picture, PictureRequest, PictureSource, is_fully_opaque
from arkadia.render.printing.paper_layout import LEAST_DPI, MM_PER_INCH
from arkadia.work import threads

_LARGEST_DRAWING = 8192
_MOST_ENLARGEMENT = 3
"""A whole board is drawn no finer than this for the sake of a tiny figure's field."""
_DETAIL_SHARE = 0.25
_SURPLUS = 1.5
"""A picture with more than this many times the pixels that it needs is scaled down."""
_SMALL_SIDE = 1000
"""A picture up to this size gets the surplus, since that costs little and sprites are often turned."""
_MOST_ALWAYS_LOSSLESS = 250_000
_BOARDS_AHEAD = 2

Pixels = tuple[float, float]
Painting = Callable[[QPainter, PictureSource], None]
"""Paints a board in millimetres."""


def canvas_of(width: int, height: int) -> QImage:
    """An image that knows that it has the resolution of print."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.setDotsPerMeterX(dots := round(LEAST_DPI / MM_PER_INCH * 1000))
    image.setDotsPerMeterY(dots)
    return image


def embed(painter: QPainter, target: QRectF, image: QImage) -> None:
    """Flat colours are smaller without loss than as JPEG; paintings and photographs are several times larger."""
    rows = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)[::8]
    is_small = image.width() * image.height() <= _MOST_ALWAYS_LOSSLESS
    is_flat = 2 * np.count_nonzero(rows[:, 1:] == rows[:, :-1]) >= rows.size
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering, is_small or bool(is_flat))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    # In a PDF, a picture takes on the opacity of the last brush.
    painter.setBrush(Qt.GlobalColor.black)
    painter.drawImage(target, image)


def _pixels_needed(painter: QPainter, target: Rect) -> Pixels:
    matrix, scale = painter.transform(), LEAST_DPI / painter.device().logicalDpiX()
    across, down = math.hypot(matrix.m11(), matrix.m12()), math.hypot(matrix.m21(), matrix.m22())
    return target.width * across * scale, target.height * down * scale


def _detail(painter: QPainter, target: Rect, below: float = _DETAIL_SHARE) -> Rect | None:
    """The part of the picture that shows, in fractions of it, if that part is small, as in a field's cut-out."""
    shown = Rect(*painter.clipBoundingRect().intersected(QRectF(*target)).getRect()).as_fractions_of(target)  # type: ignore[misc]
    return shown if shown.width * shown.height < below else None


@dataclass
class _Need:
    """The pixels that a picture needs where it is shown whole, and where it is enlarged most."""

    whole: Pixels = (1, 1)
    finest: Pixels = (1, 1)
    fitted: Pixels = (0, 0)
    """As a theme's picture, the pixels of the largest box that it is fitted into."""


def _larger(first: Pixels, second: Pixels) -> Pixels:
    return max(first[0], second[0]), max(first[1], second[1])


class _Probe(Picture):
    """Stands in for a picture, and notes how large the painter shows it."""

    def __init__(self, need: _Need) -> None:
        self.is_opaque, self._need = True, need

    def copy_for(self, painter: QPainter, box: Rect) -> QImage:
        self._need.fitted = _larger(self._need.fitted, _pixels_needed(painter, box))
        return canvas_of(1, 1)

    def draw(self, painter: QPainter, target: Rect) -> None:
        needed = _pixels_needed(painter, target)
        self._need.finest = _larger(self._need.finest, needed)
        # The share has a margin, so that rounding can't make the real run decide otherwise.
        if _detail(painter, target, _DETAIL_SHARE * 0.9) is None:
            self._need.whole = _larger(self._need.whole, needed)


def _aim(needed: Pixels) -> tuple[int, int]:
    factor = _SURPLUS if max(needed) <= _SMALL_SIDE else 1
    return math.ceil(needed[0] * factor) + 1, math.ceil(needed[1] * factor) + 1


def _reduced(image: Image.Image, needed: Pixels) -> Image.Image:
    aim = _aim(needed)
    if all(side <= wanted * _SURPLUS for side, wanted in zip(image.size, aim, strict=True)):
        return image
    return image.resize((min(aim[0], image.width), min(aim[1], image.height)), Image.Resampling.LANCZOS, reducing_gap=3)


def _to_qt(image: Image.Image) -> QImage:
    if image.mode == "RGB":
        return QImage(image.tobytes("raw", "BGRX"), *image.size, QImage.Format.Format_RGB32).copy()
    # Viewers scale colour and mask apart, so the black of clear pixels would give light figures a dark fringe.
    coarse = image.resize((image.width // 8 + 1, image.height // 8 + 1), Image.Resampling.BILINEAR)
    spread, alpha = coarse.resize(image.size, Image.Resampling.NEAREST), image.getchannel("A")
    spread.paste(image, mask=alpha.point([0] + [255] * 255))
    spread.putalpha(alpha)
    return QImage(spread.tobytes("raw", "BGRA"), *image.size, QImage.Format.Format_ARGB32).copy()


class _PrintPicture(Picture):
    def __init__(self, image: Image.Image, need: _Need) -> None:
        self.is_opaque = is_fully_opaque(image)
        self._finest = _reduced(image.convert("RGB") if self.is_opaque and image.mode != "RGB" else image, need.finest)
        self._whole = _to_qt(_reduced(self._finest, need.whole))
        self._fitted = QImage()
        if any(need.fitted):
            shrunk = min(1, max(need.fitted) / max(image.size))
            self._fitted = _to_qt(_reduced(image, (image.width * shrunk, image.height * shrunk)))

    def copy_for(self, painter: QPainter, box: Rect) -> QImage:
        return self._fitted

    def draw(self, painter: QPainter, target: Rect) -> None:
        detail = _detail(painter, target)
        if detail is None:
            embed(painter, QRectF(*target), self._whole)
        elif detail.width and detail.height:
            width, height = self._finest.size
            shown = detail.scaled(width, height).grown(2)
            corner = max(0, int(shown.x)), max(0, int(shown.y))
            opposite = min(width, int(shown.right)), min(height, int(shown.bottom))
            piece = Rect.between(corner, opposite).scaled(target.width / width, target.height / height)
            image = _reduced(self._finest.crop((*corner, *opposite)), _pixels_needed(painter, piece))
            embed(painter, QRectF(*piece.moved(target.x, target.y)), _to_qt(image))


def _load(assets: Path, name: str, need: _Need) -> Picture | InputError:
    largest = min(math.ceil(max(*need.whole, _SMALL_SIDE) * _MOST_ENLARGEMENT), _LARGEST_DRAWING)
    side = min(max(_aim(_larger(need.finest, need.fitted))) + 2, largest)
    try:
        image = load_asset(assets, name, side)
        # A drawing that is stretched to other proportions is short of pixels one way.
        lack = max(need.finest[0] / image.width, need.finest[1] / image.height)
        if is_vector(Path(name)) and lack > 1 and side < largest:
            image = load_asset(assets, name, min(math.ceil(side * lack * 1.01), _LARGEST_DRAWING))
    except InputError as error:
        return error
    return _PrintPicture(image, need)


def _measure_needs(painting: Painting, needs: dict[str, _Need]) -> list[str]:
    """Paint without output, add to `needs`, and return the names of the pictures that the painting used."""
    probes: dict[str, Picture] = {}

    def probe(request: PictureRequest) -> Picture:
        return probes.setdefault(request.name, _Probe(needs.setdefault(request.name, _Need())))

    canvas = canvas_of(1, 1)  # a painter does not keep its image alive
    with QPainter(canvas) as painter:
        painter.scale(LEAST_DPI / MM_PER_INCH, LEAST_DPI / MM_PER_INCH)
        painting(painter, probe)
    return list(probes)


def theme_boxes(painting: Painting) -> dict[str, Pixels]:
    """The largest box, in millimetres, that each of a theme's pictures is fitted into."""
    needs: dict[str, _Need] = {}
    _measure_needs(painting, needs)
    mm = MM_PER_INCH / LEAST_DPI
    return {name: (need.fitted[0] * mm, need.fitted[1] * mm) for name, need in needs.items() if any(need.fitted)}


def pictures_for(assets: Path, paintings: Sequence[Painting]) -> Generator[dict[str, Picture | InputError], None, None]:
    """For each painting in turn, its pictures by name: loaded a little ahead, and let go after their last use."""
    needs: dict[str, _Need] = {}
    used = [_measure_needs(painting, needs) for painting in paintings]
    last_use = {name: number for number, names in enumerate(used) for name in names}
    loading: dict[str, Future[Picture | InputError]] = {}
    try:
        for number, names in enumerate(used):
            for name in (name for soon in used[number : number + 1 + _BOARDS_AHEAD] for name in soon):
                if name not in loading:
                    loading[name] = threads.POOL.submit(_load, assets, name, needs[name])
            yield {name: (loading.pop(name) if last_use[name] == number else loading[name]).result() for name in names}
    finally:
        for unused in loading.values():
            unused.cancel()
