"""Users' text stays text in every widget, and the window has one font."""

import json
import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QHelpEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QGroupBox,
    QLabel,
    QProgressDialog,
    QTabBar,
    QTextEdit,
    QToolTip,
    QWidget,
)

from arkadia.gui.core.widgets.dialogs import QtDialogs
from arkadia.gui.core.widgets.layouts import label
from arkadia.render.fonts import FAMILY
from tests.builders import replace_in, retitled

MARKUP = "<h1>R&D</h1>[*]"
TEXT_FIELD = re.compile(r"\b(title|brief|hint|name|plural|reason|color|family|from|to|target): (?!\[)([^,}\n]+)")
ENTRY_ID = re.compile(r"(\{id|about): ([^,}\n]+)")


def marked(found):
    return f"{found[1]}: {json.dumps(MARKUP + found[2].strip(chr(34)))}"


@pytest.fixture
def editor(open_editor, campaign_root):
    """On a project whose every text, name and id is markup, where it may be."""
    # A level's tooltip names its world only if that has no number.
    replace_in(campaign_root / "levels/campaign.yaml", "levels: [1-1]", "training: true, levels: [1-1]")
    for path in (campaign_root / "levels").rglob("*.yaml"):
        lines = [re.sub(r"^(brief|hint): .*", r"\1: x", line) for line in path.read_text("utf-8").splitlines()]
        start = lines.index("families:") if "families:" in lines else 0
        lines[start:] = [ENTRY_ID.sub(marked, line) for line in lines[start:]]
        path.write_text(TEXT_FIELD.sub(marked, "\n".join(lines)) + "\n", "utf-8")
    for path in (campaign_root / "levels").rglob("*.json"):
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"note": MARKUP}))
    replays = campaign_root / "levels/ice/2-6.replays"
    replace_in(replays / "greedy.json", '"total": ', '"total": 9')
    (replays / "greedy.json").rename(replays / ("R&D.json" if os.name == "nt" else "<h1>R&D.json"))
    polish = campaign_root / "assets/text/pl.po"
    polish.write_text(re.sub(r'(msgstr\S* ")(?=[^"])', rf"\1{MARKUP}", polish.read_text("utf-8")), "utf-8")
    editor = open_editor(campaign_root, "2-6")
    assert not editor.document.project.unreadable
    yield editor
    for tip in tip_labels():
        tip.deleteLater()


def tip_labels():
    return [widget for widget in QApplication.allWidgets() if widget.objectName() == "qtooltip_label"]


def item_tips(model, parent):
    for row in range(min(model.rowCount(parent), 40)):
        for column in range(4):
            yield model.index(row, column, parent).data(Qt.ItemDataRole.ToolTipRole)
        if model.inherits("QTreeModel"):
            yield from item_tips(model, model.index(row, 0, parent))


def texts_in(window):
    """Each text as its kind, what it holds, and whether it is shown as typed."""
    for each in [window, *window.findChildren(QWidget), *window.findChildren(QAction)]:
        tips = [each.toolTip()]
        if isinstance(each, QAbstractItemView) and each.model() and not each.inherits("QHeaderView"):
            tips += item_tips(each.model(), QModelIndex())
        # Tooltips are plain, so markup and escapes of our own would show.
        yield from (("tooltip", tip, not re.search(r"&lt;|&amp;|<(?:p|b|br|span)\b", tip)) for tip in tips if tip)
        if isinstance(each, QLabel):
            is_plain = each.textFormat() == Qt.TextFormat.PlainText and not each.buddy()
            yield "label", each.text(), ("&lt;" if is_plain else "<h1>") not in each.text().lower()
        elif isinstance(each, QTextEdit):
            yield "page", each.toPlainText(), "<h1" not in each.toHtml() and "&lt;" not in each.toPlainText()
        elif isinstance(each, QAbstractButton | QAction | QGroupBox | QTabBar):
            if isinstance(each, QTabBar):
                text = " ".join(map(each.tabText, range(each.count())))
            else:
                text = each.title() if isinstance(each, QGroupBox) else each.text()
            yield "caption", text, "r&d" not in text.lower()


def test_no_workspace_takes_users_text_for_markup(editor):
    seen = set()

    def look():
        editor.wait()
        seen.update(texts_in(editor.window))

    editor.document.edit(MARKUP, retitled(editor.document.project, MARKUP))
    editor.press("F8")
    for board in ("special-1", "6-1", "2-6"):
        editor.go_to(board)
        look()
    for point in ((500, 630), (258, 384), (100, 940), (750, 940)):
        editor.tap(point)
        look()
    editor.tap((500, 630))
    editor.press("Delete")
    look()
    editor.press("Ctrl+Z", "Ctrl+Shift+B")
    look()
    editor.press("Ctrl+Shift+P")
    assert all("&&" not in entry.texts[0] for entry in editor.window.search.found)
    editor.press("Escape", "Ctrl+3")
    editor.open_replay("careless")
    look()
    editor.press("F7")
    editor.click(editor.page.match.forms.form.fields["Player 1"])
    editor.type(f"{MARKUP}\t")
    editor.click(editor.page.match.forms.form.fields["Start the match"])
    look()
    editor.press("Ctrl+4")
    for _ in range(2):
        editor.menu("next-string")
        look()
    editor.press("Ctrl+1")
    look()
    assert not [(kind, text) for kind, text, is_as_typed in seen if not is_as_typed]
    assert {kind for kind, text, _ in seen if "<h1>" in text} == {"tooltip", "label", "page", "caption"}


def test_a_tooltip_and_the_title_show_markup_as_typed(editor):
    tree, position = editor.page.sidebar.level_tree.viewport(), editor.tree_position("1-1")
    QApplication.sendEvent(tree, QHelpEvent(QEvent.Type.ToolTip, position, tree.mapToGlobal(position)))
    (tip,) = tip_labels()
    assert (MARKUP in tip.text(), tip.textFormat()) == (True, Qt.TextFormat.PlainText)
    QToolTip.showText(QPoint(), "<b>x", editor.canvas)
    assert {each.textFormat() for each in tip_labels()} == {Qt.TextFormat.PlainText}
    assert editor.window.windowHandle().title().startswith(f"{MARKUP}The Penguin Ship")


def test_dialogs_show_markup_as_typed(editor):
    dialogs, seen = QtDialogs(editor.window), []

    def look_and_close():
        dialog = QApplication.activeModalWidget()
        seen.extend([*texts_in(dialog), ("title", title := dialog.windowHandle().title(), title == MARKUP)])
        dialog.reject()

    for ask in (
        lambda: dialogs.choose(MARKUP, MARKUP, [MARKUP]),
        lambda: dialogs.tell(MARKUP, MARKUP),
        lambda: dialogs.confirm(MARKUP, label(MARKUP), MARKUP),
    ):
        QTimer.singleShot(0, look_and_close)
        ask()
    progress = QProgressDialog(MARKUP, "Cancel", 0, 0, editor.window)
    progress.show()
    seen += texts_in(progress)
    assert sum(kind == "label" and text == MARKUP for kind, text, _ in seen) == 4
    assert not [(kind, text) for kind, text, is_as_typed in seen if not is_as_typed]


def test_the_first_window_of_a_process_has_one_font(campaign_root, tmp_path):
    script = """
import os, pathlib, sys
from PySide6.QtWidgets import QApplication, QWidget
from arkadia.gui.app import open_window
from arkadia.storage.project.store import ProjectStore
application = QApplication([])
window = open_window(ProjectStore(pathlib.Path(sys.argv[1])), "1-1")
print(*{widget.font().family() for widget in [window, *window.findChildren(QWidget)]}, sep="|", flush=True)
window.state.close()
os._exit(0)
"""
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    command = [sys.executable, "-c", script, campaign_root]
    assert subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout.strip() == FAMILY
