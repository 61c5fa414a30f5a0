"""Difficulty across the worlds: a point for each board, and a line for each world's mean."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arkadia.geometry.rect import Point, Rect
from arkadia.render.plots import Color, Surface

LEFT, RIGHT, TOP, BOTTOM = 48, 18, 20, 38
"""The margins round the plot's area, which hold the scale and the bands' names."""


class PlottedBoard(NamedTuple):
    id: str
    difficulty: float | None
    """A board that has none lies on the axis."""
    is_boss: bool
    is_out_of_order: bool
    is_draft: bool = False
    is_outdated: bool = False
    is_left_out: bool = False
    is_highlighted: bool = False


class Band(NamedTuple):
    """Boards that stand side by side under one name: a world, or the special stages."""

    name: str
    boards: Sequence[PlottedBoard]
    world: str = ""
    mean: float | None = None
    is_out_of_order: bool = False
    least_slots: int = 3
    """A band with few boards still needs room for its name."""

    @property
    def slots(self) -> int:
        """Each board takes one slot of the plot's width, and the band's margins share another."""
        return max(len(self.boards), self.least_slots) + 1


class DifficultyPlot(NamedTuple):
    bands: Sequence[Band]
    width: float
    height: float
    gridlines: Sequence[float]
    """The difficulties on the scale. The last is the top of the plot."""
    label_room: float = 0
    """The height that is left free beneath the axis, for the boards' ids."""

    @property
    def area(self) -> Rect:
        return Rect(LEFT, TOP, self.width - LEFT - RIGHT, self.height - TOP - BOTTOM - self.label_room)

    @property
    def slot_width(self) -> float:
        return self.area.width / max(1, sum(band.slots for band in self.bands))

    def placed_bands(self) -> Iterator[tuple[Band, Rect]]:
        area, slot_width = self.area, self.slot_width
        left = area.x
        for band in self.bands:
            yield band, (rect := Rect(left, area.y, slot_width * band.slots, area.height))
            left = rect.right

    def placed_boards(self) -> list[tuple[PlottedBoard, Point]]:
        return [placed for band, rect in self.placed_bands() for placed in self._place_boards(band, rect)]

    def draw(self, surface: Surface) -> None:
        area, bands = self.area, list(self.placed_bands())
        for _, rect in bands[::2]:
            surface.fill(Rect(rect.x, 4, rect.width, self.height - 6), "field")
        for difficulty in self.gridlines:
            y = round(self._y_of(difficulty))
            surface.fill(Rect(area.x, y, area.width, 1), "line")
            surface.text(Rect(0, y - 8, LEFT - 7, 16), f"{difficulty:g}", "muted", 11, "right")
        for band, rect in bands:
            placed = self._place_boards(band, rect)
            self._draw_name_and_mean(surface, band, rect)
            if band.world:
                surface.polyline([point for board, point in placed if board.difficulty is not None], "faint")
            for board, point in placed:
                _draw_board(surface, board, point)

    def _y_of(self, difficulty: float) -> float:
        return self.area.bottom - self.area.height * difficulty / self.gridlines[-1]

    def _place_boards(self, band: Band, rect: Rect) -> list[tuple[PlottedBoard, Point]]:
        step = self.slot_width
        first = rect.centre[0] - step * (len(band.boards) - 1) / 2
        return [(board, (first + step * n, self._y_of(board.difficulty or 0))) for n, board in enumerate(band.boards)]

    def _draw_name_and_mean(self, surface: Surface, band: Band, rect: Rect) -> None:
        caption = Rect(rect.x + 2, rect.bottom + self.label_room + 6, rect.width - 4, 15)
        surface.text(caption, band.name, "text", 12, "centre", is_bold=True)
        if band.mean is None:
            return
        caption, y = caption._replace(y=caption.y + 14), self._y_of(band.mean)
        text_width = surface.text(caption, f"{band.mean:.2f}", "muted", 11, "centre")
        if band.is_out_of_order:
            surface.glyph("warning", Rect(caption.centre[0] - text_width / 2 - 16, caption.y + 1, 13, 13), "warning")
        color: Color = "warning" if band.is_out_of_order else "mean"
        surface.line((rect.x + 5, y), (rect.right - 5, y), color, 2, is_dashed=band.is_out_of_order)


def _draw_board(surface: Surface, board: PlottedBoard, point: Point) -> None:
    if board.is_highlighted:
        surface.dot(point, 9.5, "accent", "chosen")
    if board.difficulty is None:
        surface.glyph("close" if board.is_left_out else "missing", Rect.around(point, 10, 10), "faint")
        return
    color: Color = "faint" if board.is_outdated else "warning" if board.is_out_of_order else "point"
    if board.is_boss and not board.is_draft:
        surface.glyph("crown", Rect.around(point, 16, 16), color)
    else:
        surface.dot(point, 3.5, color, "panel" if board.is_draft else color)
    if board.is_out_of_order:
        surface.glyph("warning", Rect.around((point[0], point[1] - 12 - board.is_boss), 12, 12), "warning")
