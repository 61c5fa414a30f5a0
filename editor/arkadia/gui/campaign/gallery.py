"""Every level as a card with its picture and its state, a row for each world."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from arkadia.compile import compile_board
from arkadia.edits.campaign import can_stand_in, in_campaign_order, move_boards
from arkadia.gui.core.derived.commit_marks import CommitMark, CommitMarks
from arkadia.gui.core.derived.problems import Problems
from arkadia.gui.core.derived.thumbnails import Thumbnails
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.labels import describe_world, numbered_title
from arkadia.gui.core.widgets.icons import ERROR, NEUTRAL, OK, WARNING, icon
from arkadia.gui.core.widgets.keys import ARROW_STEPS, ENTER_KEYS
from arkadia.gui.core.widgets.layouts import paint_text
from arkadia.gui.core.widgets.skin import DARK, skin
from arkadia.model.board import Board
from arkadia.model.problem import Problem, count_problems
from arkadia.model.project import Project
from arkadia.render.image import render_image
from arkadia.text.language import source_text

_MARGIN, _GAP, _HEADING, _CAPTION = 18, 10, 34, 46
_LEAST_WIDTH, _MOST_COLUMNS = 132, 7
_THUMBNAIL_SIDE = 360
_NO_WORLD = "-"
"""The `world` of the cards whose boards are not in the campaign."""

PaintBadge = Callable[[QPainter, str, QRect], None]
"""Lets another feature paint over a board's picture. It is given the board's id and the picture's place."""


class Card(NamedTuple):
    rect: QRect
    board: str
    """The board's id. It is empty on the card that adds a level."""
    world: str
    is_boss: bool = False


class _Drop(NamedTuple):
    world: str
    position: int
    """The place among the world's levels that are not being dragged."""
    mark: QRect


def _groups(project: Project) -> list[tuple[str, str, tuple[str, ...], str]]:
    """Each row's heading, world, boards and boss."""
    campaign = project.campaign
    rows = [(describe_world(project, world), world.id, world.levels, world.boss) for world in campaign.worlds]
    rows.append(("Special stages", "", campaign.stages, ""))
    if project.unlisted:
        rows.append(("Not in the campaign", _NO_WORLD, tuple(project.unlisted), ""))
    return rows


class Gallery(QWidget):
    opened = Signal()
    add_wanted = Signal(str)
    """Asks for a new level in the world with this id, or for a special stage if the id is empty."""
    shown = Signal(QRect)
    dragged_to = Signal(QPoint)
    menu_wanted = Signal(QPoint)

    def __init__(
        self, document: Document, problems: Problems, marks: CommitMarks, thumbnails: Thumbnails, *badges: PaintBadge
    ) -> None:
        super().__init__()
        self._document, self._problems, self._thumbnails = document, problems, thumbnails
        self._badges, self._marks = badges, marks
        self.cards: list[Card] = []
        self._headings: list[tuple[QRect, str, str]] = []
        self._pressed: tuple[Card, QPoint] | None = None
        self._is_dragging = False
        self._drop: _Drop | None = None
        self._anchor = ""
        """The board from which Shift extends the selection."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._document.changed.connect(lambda: self.lay_out() if self.isVisible() else None)
        problems.changed.connect(self.update)
        marks.changed.connect(self.update)
        thumbnails.changed.connect(self.update)

    def state_of(self, board_id: str, problems: list[Problem]) -> tuple[str, str, str]:
        """The words, glyph and colour that show a board's state on its card."""
        board = self._document.project.boards.get(board_id)
        if board is None:
            return "Can't be opened", "error", ERROR
        errors = [problem for problem in problems if problem.is_error]
        counts = count_problems(errors or problems)
        if board.draft:
            return f"Draft, {counts}" if problems else "Draft", "pen", NEUTRAL
        if errors:
            return counts, "error", ERROR
        if problems:
            return counts, "warning", WARNING
        if self._problems.has_failures:
            return "Not checked", "warning", WARNING
        return ("Ready", "ok", OK) if self._problems.has_checked else ("Checking…", "hourglass", NEUTRAL)

    def lay_out(self) -> None:
        room = self.width() - 2 * _MARGIN + _GAP
        columns = max(1, min(_MOST_COLUMNS, room // (_LEAST_WIDTH + _GAP)))
        width = room // columns - _GAP
        self.cards, self._headings, top = [], [], 6
        for heading, world, boards, boss in _groups(self._document.project):
            self._headings.append((QRect(_MARGIN, top, room, _HEADING), heading, world))
            top += _HEADING
            height = width + _CAPTION if boards else _CAPTION - 8
            # A full row gets no card for adding a level, since the level tree can add one too.
            names = [*boards, ""] if world != _NO_WORLD and (len(boards) % columns or not boards) else list(boards)
            for number, name in enumerate(names):
                row, column = divmod(number, columns)
                rect = QRect(_MARGIN + column * (width + _GAP), top + row * (height + _GAP), width, height)
                self.cards.append(Card(rect, name, world, bool(name) and name == boss))
            top = self.cards[-1].rect.bottom() + _GAP
        self.setMinimumHeight(top + _MARGIN)
        self.update()
        # Scrolling under a held button would turn a click into a drag.
        if (current := self._current()) and not self._pressed:
            self.shown.emit(current.rect)

    def _current(self) -> Card | None:
        return next((card for card in self.cards if card.board and card.board == self._document.focus.board), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        problems = defaultdict(list)
        for problem in self._problems.problems:
            if not problem.accepted:
                problems[problem.board].append(problem)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(skin().backdrop))
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            for rect, heading, world in self._headings:
                is_current = world and world == self._document.focus.world
                paint_text(painter, rect, heading, skin().accent_text if is_current else skin().text, 16, is_bold=True)
            selected = set(self._document.selected_boards)
            for card in self.cards:
                if card.rect.intersects(event.rect()):
                    painter.setOpacity(0.5 if self._is_dragging and card.board in selected else 1)
                    self._paint_card(painter, card, problems[card.board], is_selected=card.board in selected)
            if self._drop:
                painter.setOpacity(1)
                painter.fillRect(self._drop.mark, QColor(skin().accent))

    def _paint_card(self, painter: QPainter, card: Card, problems: list[Problem], *, is_selected: bool) -> None:
        rect, project = card.rect, self._document.project
        if is_selected:
            pen, ground = QPen(QColor(skin().accent), 2), skin().chosen
        elif card.board:
            pen, ground = QPen(QColor(skin().line), 1), skin().panel
        else:
            pen, ground = QPen(QColor(skin().faint), 1, Qt.PenStyle.DashLine), skin().backdrop
        painter.setPen(pen)
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        if not card.board:
            words = "+  Add a level" if card.world else "+  Add a stage"
            paint_text(painter, rect, words, skin().muted, 13, Qt.AlignmentFlag.AlignCenter)
            return
        board = self._document.project.boards.get(card.board)
        room = QRect(rect.x() + 5, rect.y() + 5, rect.width() - 10, rect.width() - 10)
        if board:
            self._paint_picture(painter, board, room)
            for paint_badge in self._badges:
                paint_badge(painter, board.id, room)
        if mark := self._marks.levels.get(card.board):
            _paint_mark(painter, mark, room)
        line = QRect(rect.x() + 7, room.bottom() + 5, rect.width() - 14, 20)
        if card.is_boss:
            icon("crown", WARNING).paint(painter, QRect(line.x(), line.y() + 3, 14, 14))
        title = numbered_title(project, project.campaign.world_of(board.id), board) if board else card.board
        paint_text(painter, line.adjusted(18 * card.is_boss, 0, 0, 0), title, skin().text, 13, is_bold=True)
        line.translate(0, 20)
        words, glyph, color = self.state_of(card.board, problems)
        icon(glyph, color).paint(painter, QRect(line.x(), line.y() + 3, 14, 14))
        used = 24 + paint_text(painter, line.adjusted(18, 0, 0, 0), words, skin().muted, 12)
        if line.width() - used > 36:
            paint_text(
                painter, line.adjusted(used, 0, 0, 0), f"id {card.board}", NEUTRAL, 12, Qt.AlignmentFlag.AlignRight
            )

    def _paint_picture(self, painter: QPainter, board: Board, room: QRect) -> None:
        project = self._document.project
        text = source_text(project, board)
        make = partial(render_image, compile_board(board, project.sprites), text, project.assets, _THUMBNAIL_SIDE)
        if image := self._thumbnails.get((project.root, board.id), (board, text, project.sprites), make):
            ratio = self.devicePixelRatioF()
            fitted = image.scaled(
                room.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            target = QRect(QPoint(), fitted.size() / ratio)
            target.moveCenter(room.center())
            painter.drawImage(target, fitted)
        else:
            painter.fillRect(room, QColor(skin().raised))

    def _card_at(self, event: QMouseEvent) -> Card | None:
        return next((card for card in self.cards if card.rect.contains(event.position().toPoint())), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        card, at, keys = self._card_at(event), event.position().toPoint(), event.modifiers()
        is_left, selected = event.button() == Qt.MouseButton.LeftButton, self._document.selected_boards
        if card is None:
            self._document.go_to(
                Focus(world=next((world for rect, _, world in self._headings if rect.contains(at)), ""))
            )
        elif not card.board:
            if is_left:
                self.add_wanted.emit(card.world)
        elif is_left and keys & Qt.KeyboardModifier.ShiftModifier:
            self._extend_to(card.board)
        elif is_left and keys & Qt.KeyboardModifier.ControlModifier:
            self._anchor = card.board
            self._select(set(selected) ^ {card.board}, card.board)
        else:
            # A press on one of several selected cards may begin to drag them all, so only its release selects it alone.
            self._pressed, self._anchor = (card, at) if is_left else None, card.board
            self._select(selected if card.board in selected else [card.board], card.board)

    def _select(self, ids: Collection[str], current: str) -> None:
        self._document.go_to(Focus.on_boards(in_campaign_order(self._document.project, ids), current))

    def _extend_to(self, board: str) -> None:
        ids, selected = [card.board for card in self.cards if card.board], self._document.selected_boards
        if self._anchor not in selected:
            self._anchor = self._document.focus.board if selected else board
        first, last = sorted((ids.index(self._anchor), ids.index(board)))
        self._select(ids[first : last + 1], board)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if self._pressed and (at - self._pressed[1]).manhattanLength() > QApplication.startDragDistance():
            self._is_dragging = True
        if self._is_dragging:
            self._drop = self._drop_at(at)
            self.setCursor(Qt.CursorShape.ClosedHandCursor if self._drop else Qt.CursorShape.ForbiddenCursor)
            self.dragged_to.emit(at)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, was_dragging = self._pressed, self._is_dragging
        self._end_drag()
        if was_dragging and (drop := self._drop_at(event.position().toPoint())):
            project = self._document.project
            ids = in_campaign_order(project, self._document.selected_boards)
            self._document.edit("Reorder", move_boards(project, ids, drop.world, drop.position))
        elif pressed and not was_dragging:
            self._select([pressed[0].board], pressed[0].board)
            self.lay_out()

    def _end_drag(self) -> None:
        self._pressed, self._is_dragging, self._drop = None, False, None
        self.unsetCursor()
        self.update()

    def _drop_at(self, at: QPoint) -> _Drop | None:
        """Where the selected cards would go: beside the nearest card of the world that the pointer is in."""
        project, selected = self._document.project, self._document.selected_boards
        world = next((world for rect, _, world in reversed(self._headings) if rect.top() <= at.y()), _NO_WORLD)
        if world == _NO_WORLD or not can_stand_in(project, selected, world):
            return None
        cards = [card for card in self.cards if card.world == world]
        top = max((card.rect.top() for card in cards if card.rect.top() <= at.y()), default=cards[0].rect.top())
        near = min(
            (card for card in cards if card.rect.top() == top), key=lambda card: abs(card.rect.center().x() - at.x())
        )
        is_after = bool(near.board) and at.x() > near.rect.center().x()
        before = cards[: cards.index(near) + is_after]
        x = near.rect.right() + _GAP // 2 if is_after else near.rect.left() - _GAP // 2
        return _Drop(
            world, sum(card.board not in selected for card in before), QRect(x - 2, top, 4, near.rect.height())
        )

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (card := self._card_at(event)) and card == self._current():
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current, cards = self._current(), [card for card in self.cards if card.board]
        if event.key() == Qt.Key.Key_Escape and self._pressed:
            self._end_drag()
        elif event.key() in ENTER_KEYS and current:
            self.opened.emit()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self._select([card.board for card in cards], self._document.focus.board)
        elif (step := ARROW_STEPS.get(event.key())) and cards:
            board = (_next_card(cards, current, QPoint(*step)) if current else cards[0]).board
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self._extend_to(board)
            else:
                self._select([board], board)
        else:
            event.ignore()


def _paint_mark(painter: QPainter, mark: CommitMark, picture: QRect) -> None:
    pill = QRect(picture.x() + 3, picture.bottom() - 22, 38 if mark.is_new else 60, 20)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(mark.color))
    painter.drawRoundedRect(pill, 6, 6)
    paint_text(painter, pill, mark.word, DARK.backdrop, 12, Qt.AlignmentFlag.AlignCenter, is_bold=True)


def _next_card(cards: list[Card], current: Card, step: QPoint) -> Card:
    if step.x():
        return cards[min(max(cards.index(current) + step.x(), 0), len(cards) - 1)]
    beyond = [card for card in cards if (card.rect.y() - current.rect.y()) * step.y() > 0]
    offsets = {card.board: card.rect.topLeft() - current.rect.topLeft() for card in beyond}
    return min(beyond, key=lambda card: (abs(offsets[card.board].y()), abs(offsets[card.board].x())), default=current)
