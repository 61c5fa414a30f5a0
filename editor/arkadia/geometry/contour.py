"""A contour as designers keep it: one SVG path string."""

import hashlib
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Point, Rect
from arkadia.geometry.shape import DECIMALS, Shape, tidy_ring

MAX_COORDINATE = 1_000_000
MAX_VERTICES = 200_000
MAX_RINGS = 2_000
_CURVE_TOLERANCE = 0.1
_MOST_STEPS_IN_A_CURVE = 256

_STRAIGHT = re.compile(r"(?:M[-\d. ]+Z)+", re.ASCII)
_COMMAND = re.compile(r"([MmZzLlHhVvCcSsQqTtAa])")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_TOKEN = re.compile(f"[A-Za-z]|{_NUMBER.pattern}", re.ASCII)
_MOST_TOKENS = 4 * MAX_VERTICES
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2}
_TRAILING_ZEROS = re.compile(r"\.?0+(?= )")


@dataclass(frozen=True)
class Contour:
    """Contours are equal when their text is, so an untouched one is saved as it was written, curves and all."""

    path: str

    def __reduce__(self) -> tuple[type["Contour"], tuple[str]]:
        """Only the text is pickled, since other threads may be adding to what is cached."""
        return Contour, (self.path,)

    @classmethod
    def from_rings(cls, rings: Iterable[Points | Sequence[Point]]) -> "Contour":
        """A contour of straight lines. Coordinates are clipped to the range that a file can hold."""
        subpaths = []
        for ring in rings:
            numbers = tidy_ring(np.asarray(ring, np.float64).clip(-MAX_COORDINATE, MAX_COORDINATE)).ravel().tolist()
            subpaths.append(_TRAILING_ZEROS.sub("", f"%.{DECIMALS}f " * len(numbers) % tuple(numbers)).rstrip())
        return cls("".join(f"M{subpath}Z" for subpath in subpaths))

    @classmethod
    def from_rect(cls, rect: Rect) -> "Contour":
        return cls.from_rings([rect.corners])

    @cached_property
    def rings(self) -> tuple[Points, ...]:
        """The subpaths, closed, with curves flattened. Raises ValueError with the cause if the text is no path."""
        # Parsing takes fifty times the memory of the text, so the tokens are counted first.
        if len(self.path) > _MOST_TOKENS and next(islice(_TOKEN.finditer(self.path), _MOST_TOKENS, None), None):
            _check_size(MAX_VERTICES + 1)
        rings = _read_straight(self.path) or _read_any(self.path)
        if len(rings) > MAX_RINGS:
            raise ValueError(f"has more than the limit of {MAX_RINGS:,} rings")
        _check_size(sum(len(ring) for ring in rings))
        if not all(np.abs(ring).max() <= MAX_COORDINATE for ring in rings):
            raise ValueError(f"has a coordinate beyond the limit of {MAX_COORDINATE:,}")
        return tuple(tidy_ring(ring) for ring in rings)

    @cached_property
    def shape(self) -> Shape:
        return Shape.from_rings(self.rings)

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.path.encode()).hexdigest()[:12]

    def moved(self, dx: float, dy: float) -> "Contour":
        shift = np.array((dx, dy))
        return Contour.from_rings(ring + shift for ring in self.rings)

    def scaled(self, sx: float, sy: float) -> "Contour":
        return Contour.from_rings(ring * (sx, sy) for ring in self.rings)

    def fitted(self, rect: Rect) -> "Contour":
        """The contour, moved and stretched so that the rectangle is its bounds."""
        old = self.shape.bounds
        scale = (rect.width / (old.width or 1), rect.height / (old.height or 1))
        return Contour.from_rings((ring - old[:2]) * scale + rect[:2] for ring in self.rings)

    def with_ring(self, number: int, ring: Points) -> "Contour":
        return Contour.from_rings(ring if n == number else other for n, other in enumerate(self.rings))


def _check_size(vertices: int) -> None:
    if vertices > MAX_VERTICES:
        raise ValueError(f"has more than the limit of {MAX_VERTICES:,} vertices")


def _read_straight(path: str) -> list[Points] | None:
    """Read the form that the editor writes, which is fast. Returns None for any other path."""
    if not _STRAIGHT.fullmatch(path):
        return None
    try:
        rings = [np.array(subpath.split(), dtype=np.float64).reshape(-1, 2) for subpath in path[1:-1].split("ZM")]
    except ValueError:
        return None
    return rings if all(len(ring) for ring in rings) else None


def _check_syntax(path: str) -> None:
    """Raise ValueError for a malformed path. svgelements would stop silently at the mistake, and lose the rest."""
    lead, *commands = _COMMAND.split(path)
    if lead.strip() or not commands or commands[0] not in "Mm":
        raise ValueError("is not an SVG path: it must begin with M")
    total = 0
    for command, arguments in zip(commands[::2], commands[1::2], strict=True):
        if stray := _NUMBER.sub("", arguments).strip(", \t\r\n"):
            raise ValueError(f"is not an SVG path: unexpected {stray[:12]!r} after {command}")
        numbers = _NUMBER.findall(arguments)
        size = _ARGUMENTS.get(command.lower())
        if size and (not numbers or len(numbers) % size):
            raise ValueError(f"is not an SVG path: {command} takes numbers in groups of {size}, but has {len(numbers)}")
        if command in "Zz" and numbers:
            raise ValueError(f"is not an SVG path: {command} takes no numbers")
        if command not in "Aa" and any(abs(float(number)) > MAX_COORDINATE for number in numbers):
            raise ValueError(f"has a coordinate beyond the limit of {MAX_COORDINATE:,}")
        total += len(numbers)
    _check_size(total // 2)


def _read_any(path: str) -> list[Points]:
    import svgelements

    _check_syntax(path)
    rings: list[list[Point]] = []
    count = 0
    try:
        closed = False
        for segment in svgelements.Path(path):
            if isinstance(segment, svgelements.Move):
                rings.append([])
            elif closed:
                rings.append([(segment.start.x, segment.start.y)])
            closed = isinstance(segment, svgelements.Close)
            steps = 1
            if isinstance(segment, svgelements.Curve):
                # A chord's distance from its curve falls with the square of the number of steps.
                coarse = np.asarray(segment.npoint(np.linspace(0, 1, 9)), dtype=np.float64)
                bulge = np.hypot(*np.diff(coarse, 2, axis=0).T).max() / 8
                steps = min(_MOST_STEPS_IN_A_CURVE, max(1, math.ceil(8 * math.sqrt(bulge / _CURVE_TOLERANCE))))
                rings[-1].extend(segment.npoint(np.linspace(0, 1, steps + 1)[1:-1]))
            rings[-1].append((segment.end.x, segment.end.y))
            count += steps
            if count > MAX_VERTICES:
                break
    except (ValueError, TypeError, AttributeError, ArithmeticError) as error:
        raise ValueError("is not an SVG path: an arc or curve is incomplete or out of range") from error
    return [np.array(ring, dtype=np.float64) for ring in rings]
