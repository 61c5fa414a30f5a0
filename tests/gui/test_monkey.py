"""Seeded random gestures. ARKADIA_MONKEY=SEEDS,STEPS runs more of them; every fifth seed has the whole campaign."""

import os
import random

import pytest
from PIL import Image, ImageDraw
from PySide6.QtWidgets import QApplication

from arkadia.errors import InputError
from arkadia.gui.core.jobs import JobRunner
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore
from arkadia.work.progress import CancelledError
from tests.builders import SMALL_CAMPAIGN, tree_of
from tests.gui.monkey import Monkey

SEEDS, STEPS = map(int, os.environ.get("ARKADIA_MONKEY", "2,150").split(","))


@pytest.fixture
def faults(qtbot, monkeypatch):
    """Exceptions in slots and handlers; and in jobs, even if nobody asks for the result."""
    submit = JobRunner._submit

    def submit_watched(runner, number, executor, work, *callbacks):
        def watched():
            try:
                return work()
            except Exception as error:
                if not isinstance(error, InputError | CancelledError):
                    caught.append((type(error), error, None))
                raise

        submit(runner, number, executor, watched, *callbacks)

    monkeypatch.setattr(JobRunner, "_submit", submit_watched)
    with qtbot.capture_exceptions() as caught:
        yield caught


@pytest.fixture
def files(tmp_path):
    """A picture, a translation and a replay, to load."""
    picture = Image.new("RGBA", (120, 90))
    ImageDraw.Draw(picture).ellipse((20, 20, 90, 70), "teal")
    picture.save(tmp_path / "blot.png")
    polish = (SMALL_CAMPAIGN / "assets/text/pl.po").read_text(encoding="utf-8")
    (tmp_path / "pl.po").write_text(polish.replace("ó", "u"), encoding="utf-8")
    return [tmp_path / "blot.png", tmp_path / "pl.po", SMALL_CAMPAIGN / "levels/ice/2-6.replays/greedy.json"]


def raise_first(faults):
    if faults:
        raise faults[0][1]


def press_until_done(editor, keys, label):
    """Each press must take a step."""
    editor.press("Ctrl+2")
    editor.page.design.canvas.setFocus()
    while label():
        depth = editor.document.depth
        editor.press(keys)
        assert editor.document.depth != depth, f"{keys} did nothing"


# A job that ends may switch the workspace between taking aim and the click, of which QTest warns.
@pytest.mark.qt_log_ignore("Mouse event at .* occurs outside target window", extend=True)
@pytest.mark.qt_log_level_fail("WARNING")
@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_gestures_save_and_undo_to_the_original_bytes(open_editor, campaign_root, tmp_path, faults, files, seed):
    rng, root = random.Random(seed), campaign_root
    if seed % 5 == 4:
        create_project(root := tmp_path / "whole", empty=False)
    before = tree_of(root)
    editor = open_editor(root, rng.choice(sorted(ProjectStore(root).saved.boards)))
    document, monkey = editor.document, Monkey(editor, rng, files)
    # A replay's note goes straight to its file.
    editor.page.playtest.shelf.note.blockSignals(True)
    for _ in range(STEPS):
        monkey.act()
        raise_first(faults)
    editor.wait()
    editor.window.search.hide()
    editor.page.switch_to(editor.page.design)
    saves = []
    document.saved.connect(lambda: saves.append(document.depth))
    editor.press("Ctrl+S")
    assert document.depth
    assert not [message for message in editor.dialogs.told if "still open in the editor" in message]
    assert saves, f"Ctrl+S did nothing in {QApplication.focusWidget()} of {QApplication.activeWindow()}"
    assert not document.is_modified, f"saved at step {saves}; step {document.depth} is {document.undo_label}"
    reread = ProjectStore(root).saved
    for part in ("campaign", "boards", "sprites", "catalogs", "unreadable"):
        assert getattr(reread, part) == getattr(document.project, part)
    press_until_done(editor, "Ctrl+Z", lambda: document.undo_label)
    editor.press("Ctrl+S")
    editor.wait()
    raise_first(faults)
    # A picture that was loaded stays, for a redo.
    assert {name: content for name, content in tree_of(root).items() if name in before or ".png" not in name} == before
