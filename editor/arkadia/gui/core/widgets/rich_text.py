"""Markup for labels. All text passes through here, since level text is never markup itself."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from arkadia.gui.core.widgets.layouts import label
from arkadia.gui.core.widgets.skin import skin
from arkadia.text.direction import in_own_direction, reads_right_to_left
from arkadia.text.editing.difference import ADDED, REMOVED, Difference


def plain(text: str) -> str:
    return html.escape(in_own_direction(text)).replace("\n", "<br>")


def tinted(text: str, color: str, style: str = "") -> str:
    return f'<span style="color: {color}; {style}">{plain(text)}</span>'


def link(text: str, target: str) -> str:
    style = f"color: {skin().accent_text}; text-decoration: none"
    return f'<a href="{html.escape(target)}" style="{style}">{plain(text)}</a>'


def difference_markup(runs: Difference) -> str:
    looks = {
        REMOVED: (skin().bad, "text-decoration: line-through"),
        ADDED: (skin().good, "text-decoration: underline"),
    }
    parts = (tinted(text, *looks[kind]) if kind in looks else plain(text) for kind, text in runs)
    markup = "".join(parts).replace("</span><span", "</span>&thinsp;<span")
    is_right_to_left = reads_right_to_left("".join(text for _, text in runs))
    return f"\N{RIGHT-TO-LEFT ISOLATE}{markup}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left else markup


def rich_label(name: str = "") -> QLabel:
    result = label(name=name, wrap=True)
    result.setTextFormat(Qt.TextFormat.RichText)
    result.setMinimumWidth(1)
    return result


def show_text(widget: QLabel, text: str) -> None:
    """Set a label's text, and hide the label if the text is empty."""
    widget.setText(text)
    widget.setVisible(bool(text))
