"""Commands, declared once as data, feed menus, buttons and shortcuts."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from arkadia.errors import InputError
from arkadia.gui.core.widgets.icons import set_icon
from arkadia.gui.core.widgets.keys import local_keys
from arkadia.gui.core.widgets.literal_text import caption


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    icon: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    detail: Callable[[], str] | None = None
    """Gives words to show after the text, as the name of an edit follows Undo."""
    is_listed: bool = True
    """Whether the command search offers the command."""
    tip: str = ""
    """A further line for the tooltip, where the text does not say enough."""


class Commands(QObject):
    def __init__(self, window: QWidget, report: Callable[[InputError], None]) -> None:
        super().__init__(window)
        self._window, self._report = window, report
        self._commands: dict[str, Command] = {}
        self._actions: dict[str, QAction] = {}
        self._allowed: Collection[str] | None = None

    @property
    def is_limited(self) -> bool:
        return self._allowed is not None

    def limit_to(self, names: Collection[str]) -> None:
        """Hide and block every command but these, for as long as the window is open."""
        self._allowed = names
        for name, action in self._actions.items():
            action.setVisible(name in names)

    def __getitem__(self, name: str) -> QAction:
        """The command's action. It is made on first use, since a button may be built before its command is added."""
        if name not in self._actions:
            self._actions[name] = QAction(self._window)
            self._actions[name].setObjectName(name)
            self._actions[name].triggered.connect(lambda: self.run(name))
            self._window.addAction(self._actions[name])
        return self._actions[name]

    def add(self, commands: Iterable[Command]) -> None:
        for command in commands:
            self._commands[command.name] = command
            action = self[command.name]
            action.setText(caption(command.text))
            action.setShortcuts([QKeySequence(local_keys(keys)) for keys in command.keys])
            action.setCheckable(command.checked is not None)
            # An icon would take the place of the tick.
            action.setIconVisibleInMenu(command.checked is None)
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            title = command.text.removesuffix("…") + (f"  ({keys})" if keys else "")
            action.setToolTip(f"{title}\n{command.tip}" if command.tip else title)
            if command.icon:
                set_icon(action, command.icon)

    @property
    def declared(self) -> list[Command]:
        return list(self._commands.values())

    def actions(self) -> list[QAction]:
        listed = (self._actions[name] for name, command in self._commands.items() if command.is_listed)
        return [action for action in listed if action.isVisible()]

    def run(self, name: str) -> None:
        if self._actions[name].isVisible():
            self.guarded(self._commands[name].run)

    def guarded(self, work: Callable[[], object]) -> None:
        """Do what the user asked for, and show why if it can't be done."""
        try:
            work()
        except InputError as error:
            self._report(error)
        self.refresh()

    def refresh(self) -> None:
        for name, command in self._commands.items():
            action = self._actions[name]
            action.setEnabled(bool(command.enabled()))
            if command.checked is not None:
                action.setChecked(command.checked())
            if command.detail is not None:
                action.setText(caption(f"{command.text} {command.detail()}".strip()))

    def fill(
        self, menu: QMenu, names: str, *, only_enabled: bool = False, submenus: dict[str, QMenu] | None = None
    ) -> QMenu:
        """Add commands and submenus to a menu. `names` are separated by spaces, and | stands for a separator."""
        for name in names.split():
            if name == "|":
                menu.addSeparator()
            elif submenus and name in submenus:
                menu.addMenu(submenus[name])
            elif self[name].isEnabled() or not only_enabled:
                menu.addAction(self[name])
        return menu

    def button(self, name: str, *, with_text: bool = False, side: int = 20) -> QToolButton:
        button = QToolButton()
        button.setDefaultAction(self[name])
        button.setIconSize(QSize(side, side))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if with_text:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return button

    def buttons(self, names: str, *, with_text: bool = False, side: int = 20) -> list[QToolButton]:
        return [self.button(name, with_text=with_text, side=side) for name in names.split()]
