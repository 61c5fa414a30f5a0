"""The bar of ways to play, and the question of what to call a saved play."""

from pathlib import Path

from PySide6.QtWidgets import QFrame, QWidget

from arkadia.errors import InputError
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.layouts import bar, separator
from arkadia.model.names import file_id, numbered
from arkadia.storage.disk.files import content_if_any


def mode_bar(commands: Commands, *rest: QWidget | None) -> QFrame:
    """The top bar of Playtest and Match: the buttons that choose how to play, and then `rest`."""
    modes = commands.buttons("play-free play-blind play-match", with_text=True, side=16)
    return bar(*modes, separator(), *rest, spacing=6)


def ask_file(
    dialogs: Dialogs, title: str, folder: Path, suggestion: str, own: str = ""
) -> tuple[Path, bytes | None] | None:
    """Ask for the name of a JSON file in the folder, and return its path and what it holds now.

    The user must agree to replace an existing file, unless its name is `own`.
    """
    typed = dialogs.ask_text(title, "Its name:", suggestion)
    if typed is None:
        return None
    typed = typed.strip().removesuffix(".json")
    if not (name := typed if f"{typed}.json" == own else file_id(typed, "")):
        raise InputError(f"{typed!r} can't name a file: it needs a Latin letter or a digit")
    path = folder / f"{name}.json"
    seen = content_if_any(path)
    if seen is None or path.name == own or dialogs.choose(title, f"{path.name} exists already.", ["Replace it"]):
        return path, seen
    return None


def free_name(folder: Path, stem: str) -> str:
    return numbered(stem, (path.stem for path in folder.glob("*.json")))
