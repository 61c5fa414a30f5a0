"""The context menu of levels, which the cards, the level list and the table share."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from arkadia.edits.campaign import in_campaign_order, move_boards
from arkadia.gui.core.document import Document
from arkadia.gui.core.labels import describe_world
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.literal_text import caption
from arkadia.model.board import Level
from arkadia.model.project import World


def show_level_menu(widget: QWidget, at: QPoint, document: Document, commands: Commands, first: str) -> None:
    """Show the menu at a place on the screen. `first` names the commands that come before the common ones."""

    def move(world: World) -> None:
        document.edit("Move to a world", move_boards(document.project, in_campaign_order(project, levels), world.id))

    menu = commands.fill(QMenu(widget), f"{first} | mark-draft mark-ready | duplicate-entry", only_enabled=True)
    project = document.project
    levels = [name for name in document.selected_boards if isinstance(project.boards.get(name), Level)]
    if levels and project.campaign.worlds:
        worlds = menu.addMenu("Move to a world")
        for world in project.campaign.worlds:
            action = worlds.addAction(caption(describe_world(project, world)))
            action.triggered.connect(partial(commands.guarded, partial(move, world)))
            action.setEnabled(not set(levels) <= set(world.levels))
    commands.fill(menu, "move-up move-down rename-level | compare | delete-entry", only_enabled=True)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(at)
