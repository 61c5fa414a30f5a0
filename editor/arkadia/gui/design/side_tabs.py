"""The right column of Design and Campaign: the inspector, or the board's balance."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QStackedWidget, QWidget

from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.keys import with_local_keys
from arkadia.gui.core.widgets.layouts import STRETCH, bar, panel_tab, stack


class SideTabs(QFrame):
    turned = Signal()

    def __init__(
        self,
        document: Document,
        commands: Commands,
        options: QWidget,
        inspector: QWidget,
        balance_panel: Callable[[], QWidget],
    ) -> None:
        super().__init__()
        self._document, self._make_balance_panel = document, balance_panel
        self._pages, self._inspector, self.buttons = QStackedWidget(), inspector, QButtonGroup(self)
        self._pages.addWidget(inspector)
        tips = {"INSPECTOR": "The settings of what is selected", "BALANCE": "How hard this board is  (Ctrl+Shift+B)"}
        for number, (text, tip) in enumerate(tips.items()):
            self.buttons.addButton(tab := panel_tab(text), number)
            tab.setToolTip(with_local_keys(tip))
        self.buttons.button(0).setChecked(True)
        self.buttons.idClicked.connect(lambda number: self.show_balance(number == 1))
        top = bar(*self.buttons.buttons(), STRETCH, commands.button("solve", with_text=True, side=16))
        stack(self, top, options, self._pages, growing=self._pages)

    @cached_property
    def balance(self) -> QWidget:
        """The panel is built when it is first wanted."""
        panel = self._make_balance_panel()
        self._pages.addWidget(panel)
        return panel

    @property
    def shows_balance(self) -> bool:
        return self._pages.currentWidget() is not self._inspector

    def show_balance(self, is_shown: bool) -> None:
        self._document.settling.emit()
        self.buttons.button(int(is_shown)).setChecked(True)
        self._pages.setCurrentWidget(self.balance if is_shown else self._inspector)
        self.turned.emit()
