from PySide6.QtGui import QAction

from arkadia.gui.core.widgets import keys

# As Qt names them: its Ctrl is Command.
TAKEN_BY_MACOS = {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Alt+M", "Ctrl+Space", "Ctrl+Tab", "Ctrl+`", "Ctrl+F5", "F11"}
TAKEN_BY_MACOS |= {"Ctrl+Alt+D", "Ctrl+Shift+Q", "Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5"}
TAKEN_BY_TEXT_FIELDS = {"Ctrl+Up", "Ctrl+Down", "Ctrl+Shift+Up", "Ctrl+Shift+Down", "Alt+1", "Alt+2", "Alt+3"}


def test_on_macos_no_shortcut_clashes_and_hints_name_its_keys(open_editor, campaign_root, monkeypatch):
    monkeypatch.setattr(keys, "IS_MAC", True)
    editor = open_editor(campaign_root, "1-1")
    used = [each.toString() for action in editor.window.findChildren(QAction) for each in action.shortcuts()]
    assert {used.count(moved) for moved in keys._MOVED_ON_MAC.values()} == {1}
    assert not set(used) & (TAKEN_BY_MACOS | TAKEN_BY_TEXT_FIELDS)
    editor.press("Ctrl+4")
    assert "Cmd+Option+Up and Cmd+Option+Down move; Cmd+Option+Shift+Down finds" in editor.window.hint.text()
