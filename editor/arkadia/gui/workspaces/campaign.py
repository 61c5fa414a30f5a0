"""The Campaign workspace: every level at a glance."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from arkadia.gui.panels.gallery import Gallery
from arkadia.gui.state.document import Focus
from arkadia.gui.state.services import Services
from arkadia.gui.widgets.commands import Command, Commands
from arkadia.gui.widgets.layouts import ElidedLabel, bar, column, separator
from arkadia.gui.workspaces.workspace import Workspace
from arkadia.model.board import Stage
from arkadia.model.problem import counted

if TYPE_CHECKING:
    from arkadia.gui.panels.difficulty import DifficultyPanel


class CampaignWorkspace(Workspace):
    def __init__(self, services: Services, commands: Commands, inspector: QWidget) -> None:
        super().__init__(services, commands)
        self.gallery, self._tally, scroll = Gallery(services), ElidedLabel(), QScrollArea(widgetResizable=True)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        scroll.setWidget(self.gallery)
        adding = [commands.button(name, with_text=True, side=18) for name in ("add-world", "import")]
        changing = [
            commands.button(name, side=18) for name in ("duplicate-entry", "move-up", "move-down", "delete-entry")
        ]
        commands.add([self._plot_command()])
        self._plot_place, plot = column(), commands.button("plot", with_text=True, side=18)
        self.centre = column(
            bar(self._tally, plot, separator(), *adding, separator(), *changing), self._plot_place, scroll
        )
        self._plot_place.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.side, self.main = inspector, self.gallery
        self.gallery.opened.connect(lambda: commands.run("design"))
        self.gallery.add_wanted.connect(self._add)
        self.gallery.shown.connect(lambda rect: scroll.ensureVisible(0, rect.center().y(), 0, rect.height() // 2 + 8))
        self._document.changed.connect(self._count)
        services.view.changed.connect(self._show_plot)

    def _plot_command(self) -> Command:
        view = self._services.view
        return Command(
            "plot",
            "Difficulty",
            partial(view.toggle, "plot"),
            ("Ctrl+Shift+D",),
            "plot",
            lambda: self.is_active,
            partial(view.is_on, "plot"),
            tip="Play every board, and plot how hard each is",
        )

    @cached_property
    def difficulty(self) -> "DifficultyPanel":
        """Built when first wanted."""
        from arkadia.gui.panels.difficulty import DifficultyPanel

        panel, layout = DifficultyPanel(self._services, self._commands), self._plot_place.layout()
        assert layout is not None
        layout.addWidget(panel)
        panel.opened.connect(self._open)
        return panel

    def _show_plot(self) -> None:
        is_plotted = self._services.view.is_on("plot") and self._services.analyst.is_allowed
        if self.is_active:
            self.difficulty.setVisible(is_plotted)
        self._services.campaign_balance.watch(is_shown=self.is_active, is_played=self.is_active and is_plotted)

    def _open(self, board_id: str) -> None:
        self._document.go_to(Focus(board_id))
        self._commands.run("design")

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self._show_plot()
        if is_active:
            self._document.go_to(Focus(self._document.focus.board, self._document.focus.world))
            self.gallery.lay_out()
            # The plot takes its room only later, and may then cover the level in focus.
            QTimer.singleShot(0, self.gallery, self.gallery.lay_out)
            self._count()

    @property
    def hides_sidebar(self) -> bool:
        return True

    def hint(self) -> str:
        return "Click a level or a world to see its settings. Double-click a level, or click its point, to open it."

    def delete(self) -> None:
        self._commands.run("delete-entry")

    def _add(self, world: str) -> None:
        self._document.go_to(Focus(world=world))
        self._commands.run("add-level" if world else "add-stage")

    def _count(self) -> None:
        boards = self._document.project.boards.values()
        stages, drafts = sum(isinstance(board, Stage) for board in boards), sum(board.draft for board in boards)
        kinds = f"{counted(len(boards) - stages, 'level')} and {counted(stages, 'special stage')}"
        self._tally.setText(f"{kinds}: {len(boards) - drafts} ready, {counted(drafts, 'draft')}")
