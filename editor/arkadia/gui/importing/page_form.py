"""Which pages of a PDF are to be imported and where to, shown before anything is."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QKeySequence, QPainter, QPen, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from arkadia.gui.core.labels import describe_world
from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.fields import ChoiceField, LineField, Option
from arkadia.gui.core.widgets.icons import ERROR, OK, icon
from arkadia.gui.core.widgets.layouts import STRETCH, ElidedLabel, column, label, paint_text, row, stack
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.importers.pdf import Page, notes_on
from arkadia.pipeline.importers.pdf.boards import notes_on_boards
from arkadia.pipeline.importers.pdf.proofs import Proof
from arkadia.pipeline.importers.pdf.tasks import Preview

_CARD = QSize(156, 192)
_COLUMNS = 5
_Index = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class NewBoards:
    world: str | None
    """The id of their world. It is None for a new world, and empty for special stages."""


@dataclass(frozen=True)
class ArtworkOf:
    board: str


Destination = NewBoards | ArtworkOf | Proof
_NEW_WORLD, _STAGES = NewBoards(None), NewBoards("")


class _CardPainter(QStyledItemDelegate):
    def __init__(self, form: "PageForm", pages: list[Page]) -> None:
        super().__init__(form)
        self._form, self._pages = form, pages
        self._pictures = [QImage.fromData(page.picture) for page in pages]

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return _CARD

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        page, picture, colors = self._pages[index.row()], self._pictures[index.row()], skin()
        is_chosen, card = page.number in self._form.chosen, option.rect.adjusted(4, 4, -4, -4)
        has_focus = QStyle.StateFlag.State_HasFocus in option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colors.accent if is_chosen else colors.faint), 2.5 if has_focus else 1))
        painter.setBrush(QColor(colors.chosen if is_chosen else colors.field))
        painter.drawRoundedRect(QRectF(card), 6, 6)
        frame = QRect(card.x() + 8, card.y() + 8, card.width() - 16, card.width() - 16)
        if page.error:
            icon("error", ERROR).paint(painter, frame.adjusted(48, 48, -48, -48))
        else:
            shown = QRect(frame.topLeft(), picture.size().scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio))
            shown.moveCenter(frame.center())
            sharp = shown.size() * self._form.devicePixelRatio()
            painter.setOpacity(1 if is_chosen else 0.55)
            painter.drawImage(shown, picture.scaled(sharp, mode=Qt.TransformationMode.SmoothTransformation))
            painter.setOpacity(1)
        line = QRect(frame.x(), frame.bottom() + 5, frame.width(), 18)
        paint_text(painter, line, f"Page {page.number}", colors.text, 12, is_bold=True)
        if is_chosen:
            icon("ok", OK).paint(painter, line.adjusted(0, 1, 0, -1), Qt.AlignmentFlag.AlignRight)
        paint_text(painter, line.translated(0, 17), self._form.fate_of(page), colors.muted, 11)
        painter.restore()


class PageForm(QWidget):
    def __init__(
        self, project: Project, source: str, preview: Preview, here: Board | None, *, is_artwork: bool
    ) -> None:
        """`here` is the board in view. With `is_artwork`, the user has asked for a picture for it."""
        super().__init__()
        self._project, self._pages = project, preview.pages
        self.chosen: set[int] = set()
        self.destination = _likeliest(project, source, preview, here, is_artwork=is_artwork)
        self.into, self.world_name = ChoiceField(), LineField("The world's name")
        self.into.show_options(_options(project, preview.proofs, here))
        self.into.setMinimumWidth(340)
        self.into.setAccessibleName("Import as")
        self.world_name.show_value(Path(source).stem[:200])
        self.world_name.setAccessibleName("The world's name")
        self.world_name.setMinimumWidth(220)
        self._naming = row(label("named", "field-label"), self.world_name, spacing=8)
        self.cards = self._make_cards()
        self.all, self.none = (QPushButton(text, autoDefault=False) for text in ("All pages", "None"))
        self.summary, self.notes = ElidedLabel(), QPlainTextEdit(readOnly=True)
        self.notes.setFixedHeight(84)
        self._notes = column(label("NOT CARRIED OVER, OR WORTH KNOWING", "heading"), self.notes, spacing=4)
        where = row(label("Import as", "field-label"), self.into, self._naming, STRETCH, spacing=8)
        choosing = row(self.summary, self.all, self.none, spacing=8)
        stack(self, where, self.cards, choosing, self._notes, spacing=8, growing=self.cards)
        self.into.entered.connect(self._set_destination)
        self.cards.itemPressed.connect(self._toggle_current)
        space = QShortcut(QKeySequence("Space"), self.cards, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(self._toggle_current)
        self.all.clicked.connect(lambda: self._choose({page.number for page in self._pages}))
        self.none.clicked.connect(lambda: self._choose(set()))
        self._set_destination(self.destination)

    @property
    def proof(self) -> Proof:
        """The page of each board that exists and is concerned. It takes the page only if that is chosen."""
        if isinstance(self.destination, Proof):
            return self.destination
        return Proof({self.destination.board: min(self.chosen)} if isinstance(self.destination, ArtworkOf) else {})

    def fate_of(self, page: Page) -> str:
        if page.error:
            return "Can't be drawn"
        if page.number not in self.chosen:
            return "Left out"
        boards = [self._project.boards[name] for name, number in self.proof.pages.items() if number == page.number]
        if boards:
            return "Into " + listed([f"{board.id} {board.title}".strip() for board in boards])
        return "New" if isinstance(self.destination, Proof) else page.print_size

    def showEvent(self, event: QShowEvent) -> None:
        allow_answer(self, bool(self.chosen))

    def _make_cards(self) -> QListWidget:
        cards = QListWidget()
        cards.setFlow(QListWidget.Flow.LeftToRight)
        cards.setWrapping(True)
        cards.setResizeMode(QListWidget.ResizeMode.Adjust)
        cards.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        cards.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        cards.setItemDelegate(_CardPainter(self, self._pages))
        rows = 2 if len(self._pages) > _COLUMNS else 1
        cards.setMinimumSize(_COLUMNS * _CARD.width() + 20, rows * _CARD.height() + 4)
        cards.setAccessibleName("Pages")
        for page in self._pages:
            QListWidgetItem(f"Page {page.number}", cards)
        return cards

    def _set_destination(self, destination: Destination) -> None:
        self.destination = destination
        self.into.show_value(destination)
        self._naming.setVisible(destination == _NEW_WORLD)
        for button in (self.all, self.none):
            button.setEnabled(not isinstance(destination, ArtworkOf))
        usable = [page.number for page in self._pages if not page.error]
        if isinstance(destination, ArtworkOf):
            own = self._project.boards[destination.board].page
            self._choose({own if own in usable else usable[0]})
        else:
            self._choose(set(usable) - (destination.left_out if isinstance(destination, Proof) else set()))

    def _toggle_current(self) -> None:
        page = self._pages[self.cards.currentRow()]
        if not page.error:
            self._choose({page.number} if isinstance(self.destination, ArtworkOf) else self.chosen ^ {page.number})

    def _choose(self, numbers: set[int]) -> None:
        pages = [page for page in self._pages if page.number in numbers and not page.error]
        self.chosen = {page.number for page in pages}
        notes = [f"Page {page.number} {page.error.cause}." for page in self._pages if page.error]
        notes += [*notes_on_boards(self._project.boards, self.proof, pages, {}), *notes_on(pages)]
        self.notes.setPlainText("\n".join(f"• {note}" for note in notes))
        # Once shown the notes stay, so that the cards do not move under the pointer.
        self._notes.setVisible(bool(notes) or self._notes.isVisible())
        hint = (
            "Click the page to take." if isinstance(self.destination, ArtworkOf) else "Click a page to take it or not."
        )
        self.summary.setText(f"{len(pages)} of {counted(len(self._pages), 'page')}. {hint}")
        allow_answer(self, bool(pages))
        self.cards.viewport().update()


def _options(project: Project, proofs: list[Proof], here: Board | None) -> list[Option]:
    options = []
    for proof in proofs:
        ids = list(proof.pages)
        span = " to ".join(dict.fromkeys((ids[0], ids[-1])))
        options.append(Option(proof, f"The next proof of {project.boards[ids[0]].source} ({span})"))
    if here:
        options.append(Option(ArtworkOf(here.id), f"The artwork of {here.id} {here.title[:24]}".strip()))
    options.append(Option(_NEW_WORLD, "A new world"))
    for world in project.campaign.worlds:
        options.append(Option(NewBoards(world.id), f"New levels in {describe_world(project, world)}"))
    return [*options, Option(_STAGES, "New special stages")]


def _likeliest(project: Project, source: str, preview: Preview, here: Board | None, *, is_artwork: bool) -> Destination:
    if here and is_artwork:
        return ArtworkOf(here.id)
    worlds, is_single = project.campaign.worlds, len(preview.pages) == 1
    # A page that comes alone is a correction, and not a proof that has lost all its other pages.
    if is_single and here and any(here.id in proof.recognised for proof in preview.proofs):
        return ArtworkOf(here.id)
    proofs = [proof for proof in preview.proofs if not is_single or len(proof.pages) == 1]
    for proof in sorted(proofs, key=lambda proof: -len(proof.recognised)):
        if 2 * len(proof.recognised) >= len(proof.pages) or project.boards[next(iter(proof.pages))].source == source:
            return proof
    if is_single and here and not (here.items or here.art):
        return ArtworkOf(here.id)
    if worlds and (is_single or not project.boards):
        return NewBoards(((here and is_single and project.campaign.world_of(here.id)) or worlds[-1]).id)
    return _NEW_WORLD
