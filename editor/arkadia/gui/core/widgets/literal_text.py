"""Showing a text as it is, where Qt would give some of its signs a meaning.

Tooltips, message boxes and progress dialogs need nothing: the skin makes them all plain text, so they take no markup.
"""


def caption(text: str) -> str:
    """The text for a button, tab, menu or action, where & marks a key and a tab sets off the shortcut."""
    return text.replace("&", "&&").replace("\t", " ")


def text_of_caption(shown: str) -> str:
    return shown.replace("&&", "&")


def window_title(text: str) -> str:
    """The text for a window's title, where [*] stands for the mark of unsaved changes."""
    return text.replace("[*]", "[*][*]")
