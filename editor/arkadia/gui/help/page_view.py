"""One page of the manual, set in the window's colours."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.help.manual import Page, anchor_of, manual_folder

_TEXT_PIXELS, _CODE_PIXELS = 15, 13
_HEADING_PIXELS = {1: 26, 2: 20, 3: 16}
_PICTURE_WIDTH = 660
_MOST_MARKS = 500


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _span(document: QTextDocument, start: int, length: int) -> QTextCursor:
    cursor = QTextCursor(document)
    cursor.setPosition(start)
    cursor.setPosition(start + length, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _tables(document: QTextDocument) -> list[QTextTable]:
    return [frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable)]


class PageView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)

    def show_page(self, page: Page) -> None:
        # The page is set apart from the view, which would lay it out again after every change of format.
        document, font = QTextDocument(self), QFont(self.font())
        font.setPixelSize(_TEXT_PIXELS)
        document.setUndoRedoEnabled(False)
        document.setDefaultFont(font)
        # Qt spoils the first cell of a table that follows a block of code directly.
        document.setMarkdown(page.markdown.replace("```\n\n|", "```\n\n\u200b\n\n|"))
        document.setDocumentMargin(24)
        document.setIndentWidth(26)
        for block in _blocks(document):
            self._style_block(document, block, page)
        for table in _tables(document):
            _style_table(table)
        self.setExtraSelections([])
        earlier = self.document() if self.document().parent() is self else None
        self.setDocument(document)
        if earlier:
            earlier.deleteLater()

    def _style_block(self, document: QTextDocument, block: QTextBlock, page: Page) -> None:
        cursor, look = QTextCursor(block), block.blockFormat()
        level, is_code = look.headingLevel(), look.hasProperty(QTextFormat.Property.BlockCodeLanguage)
        if is_code:
            look.setBackground(QColor(skin().hover))
            look.setNonBreakableLines(False)
        elif not cursor.currentTable():
            look.setTopMargin(22 if level > 1 else 0 if level else 8)
            look.setBottomMargin(8)
        cursor.setBlockFormat(look)
        for run in block.textFormats():
            style = QTextCharFormat(run.format)
            if style.isImageFormat():
                style = self._picture(document, style, page)
            elif level or is_code or style.fontFixedPitch():
                style.clearProperty(QTextFormat.Property.FontSizeAdjustment)
                style.clearProperty(QTextFormat.Property.FontPointSize)
                size = _HEADING_PIXELS.get(level, _TEXT_PIXELS) if level else _CODE_PIXELS
                style.setProperty(QTextFormat.Property.FontPixelSize, size)
            if is_code:
                style.setFontFamilies(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).families())
            if style.isAnchor():
                style.setForeground(QColor(skin().accent_text))
            _span(document, block.position() + run.start, run.length).setCharFormat(style)

    def _picture(self, document: QTextDocument, style: QTextCharFormat, page: Page) -> QTextCharFormat:
        """Shrink the picture beforehand, since Qt would do it coarsely while it paints."""
        picture, ratio = style.toImageFormat(), self.devicePixelRatioF()
        image = QImage(str((manual_folder() / page.name).parent / picture.name()))
        if not image.isNull():
            size = QSize(min(image.width(), _PICTURE_WIDTH), image.height())
            image = image.scaledToWidth(round(size.width() * ratio), Qt.TransformationMode.SmoothTransformation)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(picture.name()), image)
            picture.setWidth(size.width())
            picture.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
        return picture

    def _scroll_to(self, position: int, room_above: int) -> None:
        layout = self.document().documentLayout()
        # Asking for the size finishes the layout, which Qt otherwise does bit by bit.
        layout.documentSize()
        self.setTextCursor(_span(self.document(), position, 0))
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect().top() - room_above)

    def go_to_heading(self, anchor: str) -> None:
        headings = (block for block in _blocks(self.document()) if block.blockFormat().headingLevel())
        if block := next((each for each in headings if anchor_of(each.text()) == anchor), None):
            self._scroll_to(block.position(), 16)

    def go_to_entry(self, code: str) -> None:
        """Light the rows of tables whose first cell names this code, and go to the first."""
        rows = []
        for table in _tables(self.document()):
            for number in range(table.rows()):
                start = table.cellAt(number, 0).firstCursorPosition()
                if code in start.block().text().split(", "):
                    rows.append(start.position())
                    for column in range(table.columns()):
                        look = (cell := table.cellAt(number, column)).format()
                        look.setBackground(QColor(skin().chosen))
                        cell.setFormat(look)
        if rows:
            self._scroll_to(rows[0], 80)

    def mark(self, words: Sequence[str]) -> None:
        """Light these words, and go on to the next of them if none is in view."""
        marks: list[QTextEdit.ExtraSelection] = []
        for word in words:
            found = QTextCursor(self.document())
            while len(marks) < _MOST_MARKS and not (found := self.document().find(word, found)).isNull():
                marks.append(mark := QTextEdit.ExtraSelection())
                mark.cursor = found
                mark.format.setBackground(QColor(skin().accent))
                mark.format.setForeground(QColor("black"))
        self.setExtraSelections(marks)
        here = self.textCursor().position()
        below = [each.cursor for each in marks if each.cursor.selectionStart() >= here]
        first = min(below, key=QTextCursor.position, default=None)
        if first and self.cursorRect(first).bottom() > self.viewport().height() - 40:
            self._scroll_to(first.position(), 80)


def _style_table(table: QTextTable) -> None:
    look = table.format()
    look.setBorderCollapse(True)
    look.setBorder(1)
    look.setBorderStyle(look.BorderStyle.BorderStyle_Solid)
    look.setBorderBrush(QColor(skin().line))
    look.setCellPadding(6)
    look.setCellSpacing(0)
    look.setTopMargin(8)
    look.setBottomMargin(10)
    look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    # Qt would share the width out by the longest word, and so squeeze the column that has the most to say.
    lengths = [
        max(len(table.cellAt(row, column).firstCursorPosition().block().text()) for row in range(table.rows()))
        for column in range(table.columns())
    ]
    weights = [min(max(length, 12), 160) ** 0.7 for length in lengths]
    shares = [QTextLength(QTextLength.Type.PercentageLength, 100 * each / sum(weights)) for each in weights]
    look.setColumnWidthConstraints(shares)
    table.setFormat(look)
