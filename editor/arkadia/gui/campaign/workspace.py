"""The Campaign workspace: every level at a glance."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from arkadia.gui.campaign.gallery import Gallery
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.layouts import ElidedLabel, bar, column, separator
from arkadia.gui.core.workspace import Workspace
from arkadia.model.board import Stage
from arkadia.model.problem import counted


class CampaignWorkspace(Workspace):
    hides_sidebar = True

    def __init__(self, document: Document, commands: Commands, gallery: Gallery, above: QWidget, side: QWidget) -> None:
        super().__init__(document, commands)
        self.gallery, self._counts, scroll = gallery, ElidedLabel(), QScrollArea(widgetResizable=True)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        scroll.setWidget(self.gallery)
        adding = commands.buttons("add-world import", with_text=True, side=18)
        changing = commands.buttons("duplicate-entry move-up move-down delete-entry", side=18)
        plot = commands.button("plot", with_text=True, side=18)
        self.centre = column(bar(self._counts, plot, separator(), *adding, separator(), *changing), above, scroll)
        self.side, self.main = side, self.gallery
        self.gallery.opened.connect(lambda: commands.run("design"))
        self.gallery.add_wanted.connect(self._add)
        self.gallery.shown.connect(lambda rect: scroll.ensureVisible(0, rect.center().y(), 0, rect.height() // 2 + 8))
        self._document.changed.connect(self._show_counts)

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        if is_active:
            self._document.go_to(Focus(self._document.focus.board, self._document.focus.world))
            self.gallery.lay_out()
            # The plot takes its room only later, and may then cover the level in focus.
            QTimer.singleShot(0, self.gallery, self.gallery.lay_out)
            self._show_counts()

    def hint(self) -> str:
        return "Click a level or a world to see its settings. Double-click a level, or click its point, to open it."

    def delete(self) -> None:
        self._commands.run("delete-entry")

    def _add(self, world: str) -> None:
        self._document.go_to(Focus(world=world))
        self._commands.run("add-level" if world else "add-stage")

    def _show_counts(self) -> None:
        boards = self._document.project.boards.values()
        stages, drafts = sum(isinstance(board, Stage) for board in boards), sum(board.draft for board in boards)
        kinds = f"{counted(len(boards) - stages, 'level')} and {counted(stages, 'special stage')}"
        self._counts.setText(f"{kinds}: {len(boards) - drafts} ready, {counted(drafts, 'draft')}")
