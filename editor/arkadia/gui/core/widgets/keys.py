"""Shortcuts are written as on Linux and Windows. On macOS, Qt reads Ctrl as Command, and a few must move."""

import re
import sys

from PySide6.QtCore import Qt

IS_MAC = sys.platform == "darwin"
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
"""The keys that a search line hands on to its list."""
ARROW_STEPS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_MOVED_ON_MAC = {
    # The system uses these three, to hide or minimise a window and for VoiceOver.
    "Ctrl+H": "Ctrl+Alt+F",
    "Ctrl+M": "Ctrl+Shift+M",
    "Ctrl+F5": "Shift+F5",
    # Cmd+Space opens Spotlight. Meta is the Control key.
    "Ctrl+Space": "Meta+Space",
    # A text field keeps these, for going to its start and end.
    "Ctrl+Up": "Ctrl+Alt+Up",
    "Ctrl+Down": "Ctrl+Alt+Down",
    "Ctrl+Shift+Down": "Ctrl+Alt+Shift+Down",
    # These type characters, such as @ and #.
    "Alt+1": "Ctrl+Alt+1",
    "Alt+2": "Ctrl+Alt+2",
    "Alt+3": "Ctrl+Alt+3",
}


def local_keys(shortcut: str) -> str:
    """The shortcut that this system uses in place of `shortcut`, spelt for QKeySequence."""
    return _MOVED_ON_MAC.get(shortcut, shortcut) if IS_MAC else shortcut


def with_local_keys(sentence: str) -> str:
    """The sentence with its shortcuts named as on this system's keyboard."""
    if not IS_MAC:
        return sentence
    moved = re.sub(r"\b(?:Ctrl|Alt)(?:\+\w+)+", lambda found: local_keys(found[0]), sentence)
    return re.sub(r"\bCtrl\b", "Cmd", moved).replace("Alt+", "Option+")
