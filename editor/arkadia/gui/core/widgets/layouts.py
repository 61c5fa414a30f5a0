"""Rows, columns, labels and lists, with the window's spacing and lettering."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QToolButton,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from arkadia.gui.core.widgets.literal_text import caption
from arkadia.gui.core.widgets.skin import skin

STRETCH = None
_Margins = tuple[int, int, int, int]
_FLUSH = (0, 0, 0, 0)


def _fill(layout: QBoxLayout, parts: tuple[QWidget | None, ...], spacing: int, margins: _Margins) -> None:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for part in parts:
        if part is STRETCH:
            layout.addStretch()
        else:
            layout.addWidget(part, int(isinstance(part, ElidedLabel) and isinstance(layout, QHBoxLayout)))


def row(*parts: QWidget | None, name: str = "", spacing: int = 4, margins: _Margins = _FLUSH) -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    _fill(QHBoxLayout(frame), parts, spacing, margins)
    return frame


def column(*parts: QWidget | None, name: str = "", spacing: int = 0, margins: _Margins = _FLUSH) -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    _fill(QVBoxLayout(frame), parts, spacing, margins)
    return frame


def stack(
    owner: QWidget, *parts: QWidget, spacing: int = 0, margins: _Margins = _FLUSH, growing: QWidget | None = None
) -> None:
    """Lay `owner` itself out as a column. The `growing` part takes the room that is left."""
    layout = QVBoxLayout(owner)
    _fill(layout, parts, spacing, margins)
    if growing is not None:
        layout.setStretchFactor(growing, 1)


def line_up(
    owner: QWidget, *parts: QWidget, spacing: int = 0, margins: _Margins = _FLUSH, growing: Sequence[QWidget] = ()
) -> None:
    """Lay `owner` itself out as a row. The `growing` parts share the room that is left."""
    layout = QHBoxLayout(owner)
    _fill(layout, parts, spacing, margins)
    for part in growing:
        layout.setStretchFactor(part, 1)


def pages(*parts: QWidget) -> QStackedWidget:
    stacked = QStackedWidget()
    for part in parts:
        stacked.addWidget(part)
    return stacked


def splitter(orientation: Qt.Orientation, sizes: dict[QWidget, int]) -> QSplitter:
    result = QSplitter(orientation, childrenCollapsible=False, handleWidth=1)
    for part in sizes:
        result.addWidget(part)
    result.setSizes(list(sizes.values()))
    return result


def bar(*parts: QWidget | None, spacing: int = 4) -> QFrame:
    frame = row(*parts, name="bar", spacing=spacing, margins=(10, 0, 8, 0))
    frame.setFixedHeight(40)
    return frame


def separator(*, upright: bool = True) -> QFrame:
    line = QFrame()
    line.setObjectName("separator")
    line.setFixedSize(QSize(1, 20) if upright else QSize(28, 1))
    return line


def label(text: str = "", name: str = "", *, wrap: bool = False, centred: bool = False) -> QLabel:
    """A label whose text is never read as markup."""
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setObjectName(name)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def panel_tab(text: str) -> QToolButton:
    tab = QToolButton()
    tab.setObjectName("panel-tab")
    tab.setText(caption(text))
    tab.setCheckable(True)
    tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return tab


class ElidedLabel(QLabel):
    """A label that takes the room that is left, and cuts its text short with an ellipsis."""

    def __init__(self, name: str = "note") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        with QPainter(self) as painter:
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, text)


def paint_text(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    color: str,
    size: int,
    where: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    *,
    is_bold: bool = False,
) -> int:
    """Paint one line of text, cut short if need be, and return its width."""
    font = painter.font()
    font.setPixelSize(size)
    font.setWeight(font.Weight.DemiBold if is_bold else font.Weight.Normal)
    painter.setFont(font)
    painter.setPen(QColor(color))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, where | Qt.AlignmentFlag.AlignVCenter, text)
    return painter.fontMetrics().horizontalAdvance(text)


def paint_notice(widget: QWidget, text: str) -> None:
    """Paint the message that an empty panel shows."""
    with QPainter(widget) as painter:
        painter.setPen(QColor(skin().muted))
        painter.drawText(widget.rect().adjusted(10, 4, -10, 0), Qt.TextFlag.TextWordWrap, text)


def halves(left: QWidget, right: QWidget) -> QFrame:
    line_up(frame := QFrame(), left, right, growing=(left, right))
    return frame


def table(columns: int) -> QTreeWidget:
    flatten(result := QTreeWidget(columnCount=columns))
    return result


@contextmanager
def measured_once(view: QTreeWidget, column: int) -> Iterator[None]:
    """Measure a column only once many rows are filled in. Qt would measure all rows for each cell that is set."""
    view.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
    try:
        yield
    finally:
        view.header().setSectionResizeMode(column, QHeaderView.ResizeMode.ResizeToContents)


def flatten(view: QTreeWidget) -> None:
    """Make a tree look like a plain list with no header, whose first column takes the spare room."""
    view.setRootIsDecorated(False)
    view.setHeaderHidden(True)
    header = view.header()
    header.setStretchLastSection(False)
    header.setMinimumSectionSize(0)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
