"""The project's sprites and the stamps, to be dragged on to the board."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetrics,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from arkadia.gui.core.derived.thumbnails import Thumbnails
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.icons import ERROR, icon
from arkadia.gui.core.widgets.layouts import paint_notice
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.project import Project, Sprite
from arkadia.pipeline.importers.sprite_library import assets_of, bundled_stamps
from arkadia.render import pictures

_CELL = QSize(72, 88)
_PICTURE_SIDE = 48
_TIP = "Drag it on to the board. Double-click to edit it; right-click for more."


def _thumbnail(assets: Path, art: str) -> QImage:
    picture = pictures.load(assets, pictures.PictureRequest(art, _PICTURE_SIDE), 2)
    return picture.at_most(4 * _PICTURE_SIDE) if isinstance(picture, pictures.Picture) else QImage()


def name_lines(name: str, metrics: QFontMetrics, width: int) -> list[str]:
    """The name on one line or two. It is broken after a hyphen if it can be, and cut short only if two are too few."""
    if metrics.horizontalAdvance(name) <= width:
        return [name]
    fitting = [end for end in range(1, len(name)) if metrics.horizontalAdvance(name[:end]) <= width] or [1]
    whole = [end for end in fitting if metrics.horizontalAdvance(name[end:]) <= width]
    after_hyphens = [end for end in whole if name[end - 1] in "-_ "]
    end = min(after_hyphens, key=lambda end: abs(2 * end - len(name)), default=fitting[-1])
    return [name[:end], metrics.elidedText(name[end:], Qt.TextElideMode.ElideLeft, width)]


class _CellPainter(QStyledItemDelegate):
    def __init__(self, palette: "SpritePalette", document: Document, thumbnails: Thumbnails) -> None:
        super().__init__(palette)
        self._palette, self._document, self._thumbnails = palette, document, thumbnails

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return _CELL

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        sprite, cell, flags = self._palette.shown[index.row()], option.rect.adjusted(2, 2, -2, -2), QStyle.StateFlag
        painter.save()
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        is_selected = flags.State_Selected in option.state
        painter.setPen(QColor(skin().accent if is_selected else skin().line))
        is_hovered = flags.State_MouseOver in option.state
        painter.setBrush(QColor(skin().chosen if is_selected else skin().hover if is_hovered else skin().raised))
        painter.drawRoundedRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        assets = assets_of(self._document.project, sprite)
        image = self._thumbnails.get((assets, sprite.art), None, partial(_thumbnail, assets, sprite.art))
        picture_area = QRect(cell.center().x() - _PICTURE_SIDE // 2, cell.y() + 4, _PICTURE_SIDE, _PICTURE_SIDE)
        if image is not None and image.isNull():
            icon("error", ERROR).paint(painter, picture_area.adjusted(12, 12, -12, -12))
        elif image is not None:
            target = QRect(QPoint(), image.size().scaled(picture_area.size(), Qt.AspectRatioMode.KeepAspectRatio))
            target.moveCenter(picture_area.center())
            painter.drawImage(target, image)
        font = painter.font()
        font.setPixelSize(11)
        painter.setFont(font)
        painter.setPen(QColor(skin().text if is_selected else skin().muted))
        lines = name_lines(sprite.name, painter.fontMetrics(), cell.width() - 4)
        top = picture_area.bottom() + (9 if len(lines) == 1 else 3)
        for number, line in enumerate(lines):
            painter.drawText(QRect(cell.x(), top + 13 * number, cell.width(), 15), Qt.AlignmentFlag.AlignCenter, line)
        painter.restore()


class SpritePalette(QListWidget):
    wanted = Signal()
    taken = Signal(object)
    """The user has pressed on this sprite."""
    carried = Signal(QPoint)
    dropped = Signal(QPoint)
    """`carried` and `dropped` give the pointer's position on the screen."""
    opened = Signal(object)
    menu_wanted = Signal(object, QPoint)
    """Carries the sprite under the pointer, if any, and the pointer's position on the screen."""

    def __init__(self, document: Document, thumbnails: Thumbnails, tip: str = _TIP) -> None:
        super().__init__()
        self._document, self.thumbnails, self._tip = document, thumbnails, tip
        self.search = QLineEdit(placeholderText="Search sprites", clearButtonEnabled=True)
        self.shown: list[Sprite] = []
        self._is_carrying, self._world = False, ""
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setViewportMargins(6, 0, 0, 0)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_CellPainter(self, document, thumbnails))
        self.search.textChanged.connect(self._refresh)
        self.itemDoubleClicked.connect(lambda item: self.opened.emit(self.shown[self.row(item)]))
        self._document.changed.connect(self._document_changed)
        thumbnails.changed.connect(self.viewport().update)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self.shown or self._world != self._world_in_view:
            self._refresh()

    @property
    def _world_in_view(self) -> str:
        world = self._document.project.campaign.world_of(self._document.focus.board)
        return world.id if world else "stages"

    def _document_changed(self, old: Project, new: Project) -> None:
        # An open sprite belongs to no world, and must not move the rows under the pointer.
        has_moved = self.isVisible() and self._document.level and self._world != self._world_in_view
        if old.sprites is not new.sprites or has_moved:
            self._refresh()

    @property
    def chosen(self) -> Sprite | None:
        return next((self.shown[index.row()] for index in self.selectedIndexes()), None)

    def choose(self, sprite_id: str) -> None:
        self.search.clear()
        self.setCurrentRow(next((row for row, sprite in enumerate(self.shown) if sprite.id == sprite_id), -1))

    def reveal(self, sprite_id: str) -> None:
        """Choose a sprite that has just been added, and ask for the palette to be shown."""
        self.wanted.emit()
        self.choose(sprite_id)

    def _refresh(self) -> None:
        words, chosen = self.search.text().casefold().split(), self.chosen
        sprites = [
            each for each in {**bundled_stamps(), **self._document.project.sprites}.values() if not each.is_patch
        ]
        texts = {
            each.id: f"{each.id} {'scenery' if each.scenery else f'{each.family} {each.role}'}".casefold()
            for each in sprites
        }
        found = [sprite for sprite in sprites if all(word in texts[sprite.id] for word in words)]
        self.clear()
        self._world = self._world_in_view if self._document.level else self._world
        listed_first = ("symbols/", f"{self._world}/")
        self.shown = sorted(
            found, key=lambda each: (not each.id.startswith(listed_first), each.role.has_family, each.id)
        )
        for sprite in self.shown:
            item = QListWidgetItem(sprite.name, self)
            item.setToolTip(f"{sprite.id}\n{self._tip}".strip())
            item.setSelected(chosen is not None and chosen.id == sprite.id)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        is_on_sprite = self.indexAt(event.position().toPoint()).isValid() and self.chosen is not None
        self._is_carrying = is_on_sprite and event.button() == Qt.MouseButton.LeftButton
        if self._is_carrying:
            self.taken.emit(self.chosen)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_on_sprite = event.reason() != QContextMenuEvent.Reason.Mouse or self.indexAt(event.pos()).isValid()
        self.menu_wanted.emit(self.chosen if is_on_sprite else None, event.globalPos())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_carrying:
            self.carried.emit(event.globalPosition().toPoint())
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._is_carrying:
            self._is_carrying = False
            self.dropped.emit(event.globalPosition().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.shown:
            paint_notice(self.viewport(), "No sprite has such a name. Drop pictures here to add some.")
