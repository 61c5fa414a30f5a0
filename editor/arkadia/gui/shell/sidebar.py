"""The left column: the levels, and below them the board's things or the sprites."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QMenu, QSplitter, QToolButton

from arkadia.gui.campaign.level_tree import LevelTree
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, pages, panel_tab, row
from arkadia.gui.design.item_list import ItemList
from arkadia.gui.design.sprites.palette import SpritePalette

_MARGINS = (10, 6, 6, 4)


class Sidebar(QSplitter):
    wanted = Signal()
    """The user has asked for the sprites, so nothing may cover the sidebar."""

    def __init__(self, level_tree: LevelTree, item_list: ItemList, sprites: SpritePalette, commands: Commands) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self.level_tree, self.item_list, self.sprites = level_tree, item_list, sprites
        add = icon_button("add", "Add a level, a world or a special stage")
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        add.setMenu(commands.fill(QMenu(add), "add-level add-world add-stage | import"))
        names = ("duplicate-entry", "move-up", "move-down", "delete-entry")
        buttons = [commands.button(name, side=16) for name in names]
        heading = row(label("LEVELS", "heading"), STRETCH, add, *buttons, spacing=0, margins=_MARGINS)
        self.addWidget(column(heading, self.level_tree, name="sidebar"))

        buttons = commands.buttons("add-sprites delete-sprite", side=16)
        palette = column(row(self.sprites.search, *buttons, spacing=2, margins=(8, 0, 6, 6)), self.sprites)
        self._pages, self._tabs = pages(self.item_list, palette), QButtonGroup(self)
        for number, text in enumerate(("ON THE BOARD", "SPRITES")):
            self._tabs.addButton(panel_tab(text), number)
        self._tabs.idToggled.connect(lambda: self._pages.setCurrentIndex(self._tabs.checkedId()))
        self.show_sprites(False)
        tabs = row(*self._tabs.buttons(), STRETCH, spacing=6, margins=(6, 4, 6, 6))
        self.addWidget(column(tabs, self._pages, name="sidebar"))
        self.setSizes([390, 330])
        self.sprites.wanted.connect(lambda: self.show_sprites(True))
        self.sprites.itemSelectionChanged.connect(commands.refresh)

    @property
    def shows_sprites(self) -> bool:
        return self._tabs.checkedId() == 1

    def toggle_sprites(self) -> None:
        self.show_sprites(self.isHidden() or not self.shows_sprites)
        if self.shows_sprites:
            self.sprites.search.setFocus()

    def show_sprites(self, are_shown: bool) -> None:
        self._tabs.button(int(are_shown)).setChecked(True)
        if are_shown:
            self.wanted.emit()
