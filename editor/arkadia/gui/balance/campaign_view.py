"""What the Campaign workspace shows of balance: the plot above the gallery, and a figure on each card."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.balance.differences import Differences
from arkadia.gui.balance.play_source import PlaySource
from arkadia.gui.core.document import Document
from arkadia.gui.core.view_options import ViewOptions
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.icons import NEUTRAL, WARNING, icon
from arkadia.gui.core.widgets.layouts import column, paint_text
from arkadia.gui.core.widgets.skin import skin

if TYPE_CHECKING:
    from arkadia.gui.balance.campaign_panel import DifficultyPanel


class CampaignDifficulty(QObject):
    def __init__(
        self,
        document: Document,
        balance: CampaignBalance,
        differences: Differences,
        view: ViewOptions,
        commands: Commands,
        dialogs: Dialogs,
    ) -> None:
        super().__init__(balance)
        self._document, self._balance, self._view, self._commands = document, balance, view, commands
        self._differences, self._dialogs = differences, dialogs
        self._is_shown = self._is_in_table = False
        self.widget = column()
        self.widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        toggle, is_on = partial(view.toggle, "plot"), partial(view.is_on, "plot")
        tip = "Play every board, and plot how hard each is"
        commands.add(
            [
                Command(
                    "plot",
                    "Difficulty",
                    toggle,
                    ("Ctrl+Shift+D",),
                    "plot",
                    lambda: self._is_shown or self._is_in_table,
                    is_on,
                    tip=tip,
                ),
                Command(
                    "compare-people",
                    "Compare with people's plays…",
                    self._compare_people,
                    icon="players",
                    enabled=lambda: balance.can_play and bool(document.project.boards),
                    tip="List the levels on which a playtest differs most from the simulated players",
                ),
            ]
        )
        view.changed.connect(lambda: self.set_shown(self._is_shown, self._is_in_table))

    def _compare_people(self) -> None:
        chosen = self._differences.chosen
        start = chosen.path if chosen.source is PlaySource.FOLDER else self._document.project.root
        if folder := self._dialogs.choose_folder("Count a folder of replays", start):
            chosen.choose(PlaySource.FOLDER, folder)
            if not self._view.is_on("plot"):
                self._view.toggle("plot")
            self._commands.run("campaign")

    @cached_property
    def panel(self) -> "DifficultyPanel":
        """The plot is built when it is first wanted."""
        from arkadia.gui.balance.campaign_panel import DifficultyPanel

        panel, layout = (
            DifficultyPanel(self._document, self._balance, self._differences, self._commands),
            self.widget.layout(),
        )
        assert layout is not None
        layout.addWidget(panel)
        return panel

    def set_shown(self, is_shown: bool, is_in_table: bool) -> None:
        """Say whether the cards are in view, or the table. Either way boards are played only while the plot is on."""
        self._is_shown, self._is_in_table = is_shown, is_in_table
        is_plotted = self._view.is_on("plot") and self._balance.can_play
        if is_shown:
            self.panel.setVisible(is_plotted)
        self._balance.watch("campaign", (lambda _: is_plotted) if is_shown or is_in_table else None)
        self._differences.set_watched(is_shown and is_plotted)

    def paint_badge(self, painter: QPainter, board_id: str, picture: QRect) -> None:
        """Paint a board's difficulty in the corner of its picture."""
        if (difficulty := self._balance.difficulties.get(board_id)) is None:
            return
        is_out_of_order = board_id in self._balance.curve.odd_levels
        pill = QRect(0, 0, 54, 20)
        pill.moveBottomRight(picture.bottomRight() - QPoint(3, 3))
        painter.setPen(QPen(QColor(WARNING if is_out_of_order else skin().line), 1))
        painter.setBrush(QColor(skin().panel))
        painter.drawRoundedRect(QRectF(pill).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        glyph = icon("warning", WARNING) if is_out_of_order else icon("plot", NEUTRAL)
        glyph.paint(painter, QRect(pill.x() + 5, pill.y() + 3, 14, 14))
        color = skin().faint if board_id in self._balance.waiting else skin().text
        paint_text(painter, pill.adjusted(22, 0, 0, 0), f"{difficulty:.2f}", color, 12, is_bold=True)
