"""What fills the window when there is no project, or no board, to show."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QToolButton, QWidget

from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, row
from arkadia.gui.core.widgets.literal_text import caption


def _page(title: str, text: str, commands: Commands, names: str, *below: QWidget) -> QWidget:
    buttons = [QPushButton(commands[name].text()) for name in names.split()]
    buttons[0].setObjectName("primary")
    for name, button in zip(names.split(), buttons, strict=True):
        button.clicked.connect(commands[name].trigger)
    heading, note = label(title, "banner", centred=True), label(text, "note", wrap=True, centred=True)
    choices = row(STRETCH, *buttons, STRETCH, spacing=8)
    return column(STRETCH, heading, note, choices, *below, STRETCH, name="welcome", spacing=14, margins=(30, 0, 30, 40))


def welcome_page(commands: Commands, recent: dict[Path, str], open_project: Callable[[Path], None]) -> QWidget:
    """The page shown while no project is open. `recent` holds the recent projects' captions, by folder."""
    links: list[QWidget] = [label("RECENT", "heading")] if recent else []
    for root, text in recent.items():
        links.append(link := QToolButton())
        link.setObjectName("link")
        link.setText(caption(text))
        link.clicked.connect(partial(open_project, root))
    text = "A project is a folder of levels and their artwork. A new one can start with the Arkadia campaign."
    listing = row(STRETCH, column(*links, spacing=2, margins=(0, 16, 0, 0)), STRETCH)
    return _page("Arkadia", text, commands, "new-project open-project", listing)


def no_board_page(commands: Commands) -> QWidget:
    text = "Choose one on the left, add one, or drop a picture or a layered file here."
    return _page("No level open", text, commands, "add-level add-stage import")
