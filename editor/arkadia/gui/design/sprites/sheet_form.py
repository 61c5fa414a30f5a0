"""The question of how to slice a sheet, with a preview of its pieces."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PIL import Image
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QShowEvent, QTransform
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from arkadia.art.sheets import (
    MOST_PIECES,
    USUAL_TOLERANCE,
    ByGaps,
    ByGrid,
    Piece,
    Pixels,
    Slices,
    slice_sheet,
    without_ground,
)
from arkadia.edits.sprites import sprite_id_from
from arkadia.errors import InputError
from arkadia.geometry.rect import Rect
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.form import FormHolder, Read, Write
from arkadia.gui.core.widgets.layouts import line_up
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.problem import counted
from arkadia.render.pictures import Picture

_CHECKER = 12
_LEAST_NUMBERED_SIDE = 22


class _Preview(QWidget):
    clicked = Signal(int)

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__()
        self._sheet = QRectF(0, 0, *size)
        self.picture: Picture | None = None
        self.boxes: list[QRectF] = []
        self.left_out: set[int] = set()
        self.setMinimumSize(520, 440)

    @property
    def to_widget(self) -> QTransform:
        sheet = self._sheet
        zoom = min((self.width() - 8) / sheet.width(), (self.height() - 8) / sheet.height())
        left, top = (self.width() - zoom * sheet.width()) / 2, (self.height() - zoom * sheet.height()) / 2
        return QTransform(zoom, 0, 0, zoom, left, top)

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet = self.to_widget.mapRect(self._sheet)
        with QPainter(self) as painter:
            painter.save()
            painter.setClipRect(sheet)
            painter.fillRect(sheet, QColor("#9a9a9a"))
            for y in range(0, self.height(), _CHECKER):
                for x in range(y % (2 * _CHECKER), self.width(), 2 * _CHECKER):
                    painter.fillRect(x, y, _CHECKER, _CHECKER, QColor("#aeaeae"))
            painter.restore()
            if self.picture:
                self.picture.draw(painter, Rect(sheet.x(), sheet.y(), sheet.width(), sheet.height()))
            number = 0
            for index, box in enumerate(map(self.to_widget.mapRect, self.boxes)):
                if index in self.left_out:
                    painter.fillRect(box, QColor(40, 40, 40, 190))
                    continue
                number += 1
                painter.setPen(QPen(QColor(skin().accent), 2))
                painter.drawRect(box)
                if min(box.width(), box.height()) >= _LEAST_NUMBERED_SIDE:
                    tag = QRectF(box.x(), box.y(), painter.fontMetrics().horizontalAdvance(str(number)) + 6, 15)
                    painter.fillRect(tag, QColor(0, 0, 0, 170))
                    painter.setPen(Qt.GlobalColor.white)
                    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, str(number))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.to_widget.inverted()[0].map(event.position())
        hits = [(box.width() * box.height(), index) for index, box in enumerate(self.boxes) if box.contains(at)]
        if hits:
            self.clicked.emit(min(hits)[1])


def _sliced(
    sheet: Image.Image, clear: Callable[[Image.Image], Pixels] | None, how: ByGaps | ByGrid
) -> tuple[Picture, Slices]:
    pixels = clear(sheet) if clear else np.asarray(sheet.convert("RGBA"))
    return Picture(Image.fromarray(pixels)), slice_sheet(pixels, how)


class SheetForm(QWidget):
    def __init__(self, tasks: Tasks, sheet: Image.Image, ground: tuple[int, ...] | None, name: str) -> None:
        """`ground` is the sheet's plain colour, if it has one."""
        super().__init__()
        self._tasks, self._sheet, self._ground = tasks, sheet, ground
        self.name, self.is_scenery, self.is_one_family = name, False, False
        self._clears_ground, self._clears_enclosed, self._tolerance = True, False, USUAL_TOLERANCE
        self._ways: dict[type, Any] = {ByGaps: ByGaps(), ByGrid: ByGrid()}
        self._way: type = ByGaps
        self._slices: Slices | None = None
        self._is_working = self._is_outdated = False
        self.preview, self.holder = _Preview(sheet.size), FormHolder()
        self.holder.setFixedWidth(290)
        line_up(self, self.preview, self.holder, growing=[self.preview])
        self.preview.clicked.connect(self._toggle)
        self._build()
        self._slice()

    @property
    def pieces(self) -> list[Piece]:
        found = self._slices.pieces if self._slices else []
        return [piece for index, piece in enumerate(found) if index not in self.preview.left_out]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _build(self) -> None:
        def setting(name: str, then: Callable[[], None]) -> tuple[Read, Write]:
            def write(value: object) -> None:
                setattr(self, name, value)
                then()

            return lambda: getattr(self, name), write

        def measure(text: str, name: str, low: int, high: int) -> None:
            form.number(text, lambda: getattr(self._ways[self._way], name), partial(self._measure, name), low, high)

        form = self.holder.fresh()
        form.segments("Cut", [(ByGaps, "At gaps", ""), (ByGrid, "By a grid", "")], *setting("_way", self._switch))
        if self._way is ByGaps:
            measure("Join", "gap", 0, 200)
            form.note("Parts with at most so many pixels between them make one sprite.")
        else:
            for name, low in (("columns", 1), ("rows", 1), ("margin", 0), ("spacing", 0)):
                measure(name.title(), name, low, 1000)
        if self._ground:
            form.check("Make the ground's colour clear", *setting("_clears_ground", self._slice))
            form.check("Also where a figure encloses it", *setting("_clears_enclosed", self._slice))
            form.number("Tolerance", *setting("_tolerance", self._slice), 0, 120, step=4)
        form.heading("The new sprites")
        form.line("Name", *setting("name", self._refresh))
        form.check("They are all one family", *setting("is_one_family", self._refresh))
        form.check("They are scenery", *setting("is_scenery", self._refresh))
        form.note(self._outcome)

    def _switch(self) -> None:
        self._build()
        self._slice()

    def _measure(self, name: str, value: int) -> None:
        self._ways[self._way] = replace(self._ways[self._way], **{name: value})
        self._slice()

    def _slice(self) -> None:
        """Only one slicing runs at a time, and the last settings are taken up when it ends."""
        self._slices, self._is_outdated = None, self._is_working
        if not self._is_working:
            self._is_working, ground = True, self._ground if self._clears_ground else None
            clear = partial(
                without_ground, color=ground or (), enclosed_too=self._clears_enclosed, tolerance=self._tolerance
            )
            work = partial(_sliced, self._sheet, clear if ground else None, self._ways[self._way])
            self._tasks.run(work, lambda _, result: self._take(*result) if isValid(self) else None)
        self._refresh()

    def _take(self, picture: Picture, slices: Slices) -> None:
        self._is_working = False
        if self._is_outdated:
            self._slice()
            return
        self._slices, self.preview.picture, self.preview.left_out = slices, picture, set()
        self.preview.boxes = [QRectF(piece.x, piece.y, *piece.size) for piece in slices.pieces]
        self._refresh()

    def _toggle(self, index: int) -> None:
        self.preview.left_out ^= {index}
        self._refresh()

    def _why_not(self) -> str:
        if self._slices is None:
            return "Slicing…"
        if self._slices.excess:
            return f"That makes {self._slices.excess:,} pieces; the limit is {MOST_PIECES:,}."
        try:
            sprite_id_from(self.name)
        except InputError as error:
            return str(error)
        return "" if self.pieces else "There is nothing to add."

    def _outcome(self) -> str:
        if self._slices is None or self._why_not():
            return self._why_not()
        lines = [f"{counted(len(self.pieces), 'sprite')}, numbered in reading order. Click one to leave it out."]
        if self._way is ByGaps and self.pieces[0].size == self._sheet.size:
            lines.append("No gaps were found. Try a grid.")
        if self._slices.specks:
            lines.append(f"Left out as too small: {counted(self._slices.specks, 'speck')}.")
        return "\n\n".join(lines)

    def _refresh(self) -> None:
        self.holder.form.refresh()
        self.preview.update()
        allow_answer(self, not self._why_not())
