"""The page of keys, which is made from the window's own commands."""

import re

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.help.manual import Page

KEYS = "all-keys.md"
_INTRODUCTION = (
    "# Keys\n\nEvery command that has a key, by its menu. The mouse, and the keys that work only within a tool or a "
    "list, are in [The editor](editor.md#keys) and [Translation](translation.md#keys).\n"
)


def keys_page(commands: Commands, menu_bar: QMenuBar) -> Page:
    """Commands that are hidden, as they are from a translator with locked levels, are left out."""
    left = {commands[each.name]: each.text for each in commands.declared if each.keys}
    menus = [menu for each in menu_bar.actions() if isinstance(menu := each.menu(), QMenu)]
    groups = [(menu.title().replace("&", ""), _actions_in(menu)) for menu in menus]
    parts = [_INTRODUCTION]
    for title, actions in [*groups, ("Elsewhere", list(left))]:
        if rows := [_row(each, left.pop(each)) for each in actions if each in left and each.isVisible()]:
            parts += [f"## {title}", "", "| Command | Keys |", "| --- | --- |", *rows, ""]
    return Page(KEYS, "\n".join(parts))


def _actions_in(menu: QMenu) -> list[QAction]:
    found = []
    for each in menu.actions():
        found += _actions_in(inner) if isinstance(inner := each.menu(), QMenu) else [each]
    return found


def _row(action: QAction, text: str) -> str:
    keys = (each.toString(QKeySequence.SequenceFormat.NativeText) for each in action.shortcuts())
    return f"| {_escaped(text.removesuffix('…'))} | {' or '.join(f'**{_escaped(each)}**' for each in keys)} |"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]|<>&]", r"\\\g<0>", text)
