"""Seeded random gestures. ARKADIA_MONKEY=SEEDS,STEPS runs more of them."""

import os
import random

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from arkadia.gui.canvas.view import Canvas
from arkadia.storage.store import ProjectStore
from tests.builders import tree_of
from tests.gui.driver import ALT, CTRL, PLAIN, SHIFT

SEEDS, STEPS = map(int, os.environ.get("ARKADIA_MONKEY", "2,250").split(","))
LEAVING = {"quit", "new-project", "open-project", "reload", "light-theme", "save-replay", "delete-replays"}
LEAVING |= {"play-in-browser"}


def improvise_answers(rng, dialogs):
    dialogs.choose_file = lambda *_: None
    dialogs.name_file = lambda *_: None
    dialogs.confirm = lambda title, body, answer: body.deleteLater()
    dialogs.choose_files = lambda *_: []
    dialogs.ask_text = lambda *_: rng.choice([None, "", "a", "bat", "No. 1", "2-6"])
    dialogs.choose = lambda title, question, answers: rng.choice([None, answers[-1]])


def gesture(editor, rng):
    page, kind = editor.page, rng.random()
    keys = rng.choice([PLAIN, PLAIN, PLAIN, SHIFT, ALT, CTRL])

    def spot():
        compiled = canvas.compiled
        if compiled.shapes and rng.random() < 0.6:
            bounds = rng.choice(list(compiled.shapes.values())).bounds
            return rng.choice([bounds.centre, bounds.grown(12 / canvas.viewport.zoom).corners[2], bounds.corners[0]])
        return rng.uniform(0, compiled.source.width), rng.uniform(0, compiled.source.height)

    canvas = next((each for each in reversed(page.findChildren(Canvas)) if each.isVisible() and each.compiled), None)
    if kind < 0.4 and canvas:
        places = [canvas.viewport.to_widget(spot()).toPoint() for _ in range(rng.choice([1, 1, 2, 2, 5]))]
        if canvas.rect().contains(places[0]):
            editor.drag_on(canvas, places, keys)
    elif kind < 0.72 and page.workspace not in (page.design, page.campaign):
        # These two write files, which no undo takes back.
        buttons = [each for each in page.findChildren(QPushButton) if not each.text().startswith(("Accept", "Save"))]
        widgets = (*buttons, page.playtest.timeline.bar, page.playtest.shelf.list.viewport(), page.problems.alarm)
        if usable := [each for each in widgets if each.isVisible() and each.isEnabled()]:
            widget = rng.choice(usable)
            editor.click(widget, widget.rect().bottomRight() * rng.uniform(0.1, 0.7))
    elif kind < 0.8:
        actions = editor.window.commands.actions()
        rng.choice([each for each in actions if each.isEnabled() and each.objectName() not in LEAVING]).trigger()
    elif kind < 0.88:
        editor.press(rng.choice(["Esc", "Return", "Left", "Down", "Del", "Ctrl+Z", "Ctrl+Y"]))
    else:
        sidebar, form = page.sidebar, page.design.inspector.form
        lists = (sidebar.level_tree, sidebar.item_list, sidebar.sprites, page.problems.list)
        widgets = [*(each.viewport() for each in lists), page.campaign.gallery, *form.fields.values()]
        widget = rng.choice(
            [each for each in widgets if each.isVisible() and each.isEnabled()] or [editor.window.statusBar()]
        )
        editor.click(widget, widget.visibleRegion().boundingRect().bottomRight() * rng.uniform(0.3, 0.97))
        if popup := QApplication.activePopupWidget():
            editor.click(popup)
    if popup := QApplication.activePopupWidget():
        popup.close()
    QApplication.processEvents()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_gestures_save_and_undo_to_the_original_bytes(open_editor, campaign_root, seed):
    rng, before = random.Random(seed), tree_of(campaign_root)
    editor = open_editor(campaign_root, rng.choice(["1-1", "2-6", "6-1", "special-1"]))
    improvise_answers(rng, editor.dialogs)
    for _ in range(STEPS):
        gesture(editor, rng)
    editor.wait()
    editor.document.save()
    assert editor.document.depth
    assert ProjectStore(campaign_root).saved == editor.document.project
    assert not [message for message in editor.dialogs.told if "can't be saved" in message]
    while editor.document.depth:
        editor.document.undo()
    editor.document.save()
    assert tree_of(campaign_root) == before
