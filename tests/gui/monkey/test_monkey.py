"""Seeded random gestures, with the solver's process running. Every fifth seed has the whole campaign.

ARKADIA_MONKEY=SEEDS,STEPS runs more of them. With ARKADIA_MONKEY_RACES=1, time and threads run free, which can find
true races, but a seed then does not repeat.
"""

import contextlib
import json
import os
import random
import shutil
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw
from PySide6.QtWidgets import QApplication

from arkadia.edits.properties import with_declarations
from arkadia.errors import InputError
from arkadia.gui.core.jobs import JobRunner
from arkadia.model.properties import Owner, Property, PropertyType
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore
from arkadia.work.progress import CancelledError
from tests.builders import SMALL_CAMPAIGN, copy_small_campaign, tree_of
from tests.gui.monkey.clockwork import Clockwork
from tests.gui.monkey.monkey import Monkey

SEEDS, STEPS = map(int, os.environ.get("ARKADIA_MONKEY", "2,100").split(","))
HAS_RACES = bool(os.environ.get("ARKADIA_MONKEY_RACES"))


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


@pytest.fixture
def start_monkey(open_editor, monkeypatch, faults, files):
    """Gives the editor, and a function that makes one gesture in it."""
    with contextlib.ExitStack() as stack:

        def start(root, seed):
            stack.close()
            rng, tick = random.Random(seed), lambda: None
            if not HAS_RACES:
                clockwork = Clockwork(stack.enter_context(monkeypatch.context()), random.Random(seed))
                stack.callback(clockwork.close)
            QApplication.clipboard().clear()
            editor = open_editor(root, rng.choice(sorted(ProjectStore(root).saved.boards))).allow_analysis(plays=30)
            if not HAS_RACES:
                editor.wait_until, tick = clockwork.run_until, clockwork.tick
            monkey = Monkey(editor, rng, files)

            def act():
                monkey.act()
                tick()
                raise_first(faults)

            return editor, act

        yield start


def with_notes_apart(tree):
    """A replay's note goes straight to its file, where undo does not reach. Gives the files, and the notes."""
    replays = {name: json.loads(content) for name, content in tree.items() if ".replays/" in name}
    notes = {name: fields.pop("note", "") for name, fields in replays.items()}
    return tree | replays, notes


# When threads run free, a job may switch the workspace between taking aim and the click, of which QTest warns.
@pytest.mark.qt_log_ignore("Mouse event at .* occurs outside target window", extend=True)
@pytest.mark.qt_log_level_fail("WARNING")
@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_gestures_save_and_undo_to_the_original_bytes(start_monkey, campaign_root, tmp_path, faults, seed):
    root, typed_notes = campaign_root, set()
    if seed % 5 == 4:
        create_project(root := tmp_path / "whole", empty=False)
    elif seed % 5 == 3:
        store = ProjectStore(root)
        declared = [
            Property(kind.word, kind, tuple(Owner), choices=("a", "b") if kind is PropertyType.CHOICE else ())
            for kind in PropertyType
        ]
        store.save(with_declarations(store.saved, declared))
    before = tree_of(root)
    editor, act = start_monkey(root, seed)
    document = editor.document
    editor.page.playtest.saved_replays.note.entered.connect(typed_notes.add)
    for _ in range(STEPS):
        act()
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
    for part in ("campaign", "boards", "sprites", "catalogs", "unreadable", "team_notes"):
        assert getattr(reread, part) == getattr(document.project, part)
    press_until_done(editor, "Ctrl+Z", lambda: document.undo_label)
    editor.press("Ctrl+S")
    editor.wait()
    raise_first(faults)
    # A picture that was loaded stays, for a redo.
    after = {name: content for name, content in tree_of(root).items() if name in before or ".png" not in name}
    (files_before, notes_before), (files_after, notes_after) = with_notes_apart(before), with_notes_apart(after)
    assert files_after == files_before
    assert {note for name, note in notes_after.items() if note != notes_before[name]} <= typed_notes
    assert typed_notes or after == before
    assert editor.window.state.solver.worker.pid and not editor.window.state.problems.has_failures


def state_of(editor):
    document, state = editor.document, editor.window.state
    return (
        editor.gestures,
        replace(document.project, root=None, team_notes={}),
        # A note's id and date differ from run to run.
        [(each.about, each.text, each.is_open) for each in document.project.team_notes.values()],
        document.focus,
        editor.window.hint.text(),
        repr(editor.page.playtest.attempt.replay),
        state.problems.problems,
        [(each.path.name, each.status) for each in state.replays.results],
        (state.jobs.running, state.solver.is_idle),
    )


@pytest.mark.skipif(HAS_RACES, reason="threads run free")
def test_a_seed_repeats_exactly(start_monkey, campaign_root, tmp_path):
    def history():
        shutil.rmtree(campaign_root)
        for folder in ("settings", "cache"):
            shutil.rmtree(tmp_path / folder, ignore_errors=True)
        editor, act = start_monkey(copy_small_campaign(campaign_root), SEEDS)
        states = [(act(), state_of(editor)) for _ in range(STEPS // 2)]
        editor.window.state.close()
        editor.window.state.preferences.write_now()
        editor.window.hide()
        return states

    for step, (first, second) in enumerate(zip(history(), history(), strict=True)):
        assert first == second, f"the runs part at step {step}"
