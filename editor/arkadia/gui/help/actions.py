"""The commands of the Help menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow

from arkadia.gui.core.widgets.commands import Command, Commands

if TYPE_CHECKING:
    from arkadia.gui.help.window import HelpWindow

_PAGE_OF_WORKSPACE = {
    "translate": "guides/translators.md",
    "play-match": "matches.md",
    "playtest": "playtest.md",
    "compare": "history.md",
    "design": "editor.md",
    "table": "revising.md",
    "campaign": "editor.md",
}
_FIRST_GUIDE = "guides/designers.md"


class HelpActions:
    def __init__(self, parent: QMainWindow, commands: Commands, problem_in_focus: Callable[[], str]) -> None:
        self._parent, self._commands, self._problem_in_focus = parent, commands, problem_in_focus
        self.window: HelpWindow | None = None

    def commands(self) -> list[Command]:
        return [
            Command("help", "Help", self._open_for_context, ("F1",), "help"),
            Command("help-guide", "Guide: first steps", self._open_guide),
            Command("help-teams", "Guide: working as a team", partial(self._open, "guides/teams.md")),
            Command("help-keys", "List of keys", partial(self._open, "all-keys.md"), ("Ctrl+F1",)),
            Command("help-problems", "What the problems mean", partial(self.explain, "")),
        ]

    def explain(self, code: str) -> None:
        self._open("problems.md", code)

    def restyle(self) -> None:
        if self.window:
            self.window.restyle()

    def _open_guide(self) -> None:
        self._open(_PAGE_OF_WORKSPACE["translate"] if self._commands["translate"].isChecked() else _FIRST_GUIDE)

    def _open_for_context(self) -> None:
        if code := self._problem_in_focus():
            self.explain(code)
            return
        tabs = ((self._commands[name], page) for name, page in _PAGE_OF_WORKSPACE.items())
        self._open(next((page for tab, page in tabs if tab.isChecked() and tab.isEnabled()), _FIRST_GUIDE))

    def _open(self, page: str, code: str = "") -> None:
        # These modules are loaded only here, to keep start-up quick.
        from arkadia.gui.help.keys import keys_page
        from arkadia.gui.help.manual import read_pages
        from arkadia.gui.help.window import HelpWindow, Place

        if self.window is None:
            self.window = HelpWindow(self._parent, [keys_page(self._commands, self._parent.menuBar()), *read_pages()])
        self.window.open(Place(page, code=code))
