"""Waiting for the editor to notice the disk."""


def until(editor, condition):
    editor.qtbot.waitUntil(lambda: bool(condition()), timeout=20_000)


def copies(tmp_path):
    return list(tmp_path.glob("settings/recovery/*.json"))
