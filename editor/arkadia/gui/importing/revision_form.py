"""The preview of a board with the next version of its picture, in which the user chooses how it is to lie."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from arkadia.compile import Compiled, compile_board
from arkadia.errors import InputError
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, line_up
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.board import Board
from arkadia.model.project import Project
from arkadia.pipeline.artwork import revision
from arkadia.pipeline.artwork.revision import Finding, Way
from arkadia.render import colors
from arkadia.render.board import paint_board
from arkadia.render.drawing import path_of, screen_pen
from arkadia.text.language import source_text

_PREVIEW_SIDE = 420
_WAYS = {
    Way.KEEP_BOARD: (
        "Keep the board",
        "The picture is laid so that each figure is under its contour. Play is as before.",
    ),
    Way.FIT_BOARD: (
        "Fit the board to the picture",
        "The board grows or shrinks, and contours and replays follow. Walls may no longer reach its edge.",
    ),
    Way.CENTRE: ("Keep the board and the contours", "The picture lies unstretched in the middle, for you to place."),
    Way.REPLACE: (
        "Put it in the old one's place",
        "Nothing is matched. If its proportions differ, the contours stretch.",
    ),
}


class NextPicture(NamedTuple):
    board: str
    art: str
    size: tuple[float, float]
    finding: Finding
    is_asked: bool = False
    """The user has asked for the match, and sees the preview whatever was found."""

    def taken_by(self, project: Project, way: Way) -> Board:
        compiled = compile_board(project.boards[self.board], project.sprites)
        return revision.revised(compiled, self.art, self.size, self.finding, way)


class _Preview(QWidget):
    def __init__(self, project: Project, pictures: PictureCache) -> None:
        super().__init__()
        self._project, self._pictures = project, pictures
        self.compiled: Compiled | None = None
        self.doubtful: Sequence[str] = ()
        self.setFixedSize(_PREVIEW_SIDE, _PREVIEW_SIDE)
        pictures.arrived.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(QRectF(self.rect()), QColor(skin().backdrop))
            if self.compiled is None:
                return
            board = self.compiled.source
            scale = (_PREVIEW_SIDE - 16) / max(board.width, board.height)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((_PREVIEW_SIDE - board.width * scale) / 2, (_PREVIEW_SIDE - board.height * scale) / 2)
            painter.scale(scale, scale)
            paint_board(painter, self.compiled, source_text(self._project, board), self._pictures.get)
            for item in board.items_in_play:
                path = path_of(self.compiled.shapes[item.id])
                painter.strokePath(path, screen_pen(painter, colors.OUTLINE, 3))
                painter.strokePath(
                    path, screen_pen(painter, colors.MISSING if item.id in self.doubtful else colors.WHITE, 1.5)
                )


class RevisionForm(QWidget):
    def __init__(self, project: Project, pictures: PictureCache, nexts: Sequence[NextPicture]) -> None:
        super().__init__()
        self._project, self._nexts, self._shown = project, {each.board: each for each in nexts}, nexts[0]
        self.ways = {each.board: revision.usual_way(project.boards[each.board], each.finding) for each in nexts}
        """The way chosen for each board, by its id."""
        self.ways |= {each.board: Way.CENTRE for each in nexts if each.finding.new_in_old is None}
        self.preview, self.boards = _Preview(project, pictures), ChoiceField()
        self.boards.show_options(
            [Option(name, f"{name} ({number} of {len(nexts)})") for number, name in enumerate(self._nexts, 1)]
        )
        self.headline, self.notes = label(name="form-title", wrap=True), label(wrap=True)
        self.buttons = {way: QRadioButton(text) for way, (text, _) in _WAYS.items()}
        self._rows, group = {}, QButtonGroup(self)
        for way, button in self.buttons.items():
            group.addButton(button)
            button.clicked.connect(partial(self._choose, way))
            self._rows[way] = column(
                button, column(label(_WAYS[way][1], "note", wrap=True), margins=(24, 0, 0, 0)), spacing=2
            )
        side = column(self.boards, self.headline, self.notes, *self._rows.values(), STRETCH, spacing=12)
        side.setFixedWidth(340)
        line_up(self, self.preview, side, spacing=16)
        self.boards.setHidden(len(nexts) < 2)
        self.boards.entered.connect(self._show)
        self._show(self._shown.board)

    def _choose(self, way: Way, _: bool = False) -> None:
        self.ways[self._shown.board] = way
        self._show(self._shown.board)

    def _show(self, board_id: str) -> None:
        shown = self._shown = self._nexts[board_id]
        board, finding, way = self._project.boards[board_id], shown.finding, self.ways[board_id]
        is_sure = finding.new_in_old is not None
        self.boards.show_value(board_id)
        self.headline.setText(f"The new picture is {finding.change}" if is_sure else "No sure match was found")
        notes = revision.notes_on(board, finding) if is_sure else [revision.UNMATCHED]
        for each, line in self._rows.items():
            line.setHidden(not {Way.REPLACE: True, Way.CENTRE: not is_sure}.get(each, finding.is_shifted))
        self.buttons[way].setChecked(True)
        try:
            self.preview.compiled = compile_board(shown.taken_by(self._project, way), self._project.sprites)
        except InputError as error:
            self.preview.compiled, notes = None, [str(error)]
        self.preview.doubtful = (*finding.repainted, *revision.cut_off(board, finding))
        self.preview.update()
        self.notes.setText("\n".join(notes))
        self.notes.setHidden(not notes)
