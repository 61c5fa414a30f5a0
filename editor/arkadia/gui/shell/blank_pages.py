"""What fills the window when there is no project, or no board, to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from arkadia.gui.widgets.commands import Commands
from arkadia.gui.widgets.layouts import STRETCH, column, label, row


def _page(title: str, text: str, commands: Commands, *names: str) -> QWidget:
    buttons = [QPushButton(commands[name].text()) for name in names]
    buttons[0].setObjectName("primary")
    for name, button in zip(names, buttons, strict=True):
        button.clicked.connect(commands[name].trigger)
    heading, note = label(title, "banner"), label(text, "note", wrap=True)
    for each in (heading, note):
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    choices = row(STRETCH, *buttons, STRETCH, spacing=8)
    return column(STRETCH, heading, note, choices, STRETCH, name="welcome", spacing=14, margins=(30, 0, 30, 40))


def welcome_page(commands: Commands) -> QWidget:
    text = "A project is a folder of levels and their artwork. A new one can start with the Arkadia campaign."
    return _page("Arkadia", text, commands, "new-project", "open-project")


def no_board_page(commands: Commands) -> QWidget:
    return _page("No level open", "Choose one on the left, or add one.", commands, "add-level", "add-stage")
