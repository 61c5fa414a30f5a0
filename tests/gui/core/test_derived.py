"""A failure in one kind of background work is shown, and stops nothing else."""

import pytest

from arkadia.gui.core import picture_cache
from arkadia.gui.core.derived import playable_boards, problems, replays
from arkadia.gui.core.derived.solver_queue import Failure
from arkadia.gui.files import disk_sync
from tests.builders import replace_in


def stumble(*_):
    raise KeyError("oops")


@pytest.fixture
def faults(qtbot):
    with qtbot.capture_exceptions() as caught:
        yield caught


@pytest.mark.parametrize(
    ("module", "function", "name"),
    [
        (problems, "check_board", "Checking the project"),
        (replays, "_run_all", "Running the replays"),
        (playable_boards, "playable_boards", "Preparing the boards for the solver"),
    ],
)
def test_no_green_light_shows_while_work_has_failed_and_the_next_edit_tries_again(
    editor, monkeypatch, faults, module, function, name
):
    state, bar, gallery = editor.window.state, editor.page.problems.summary, editor.page.campaign.gallery
    monkeypatch.setattr(state.solver, "ask", lambda *_: None)
    editor.allow_analysis().wait()
    with monkeypatch.context() as patch:
        patch.setattr(module, function, stumble)
        editor.fill("Title", "Edited")
        editor.wait()
    assert [each.message for each in state.problems.problems if not each.accepted] == [
        f"{name} failed. Arkadia has a fault: KeyError: 'oops'"
    ]
    assert (bar.text().strip(), gallery.state_of("2-6", [])[0]) == ("1 warning", "Not checked")
    assert faults and {type(error) for _, error, _ in faults} == {KeyError}
    # The failed value has dropped its old result, and the others have theirs.
    has_result = {problems: state.problems.has_checked, replays: state.replays.results}
    has_result[playable_boards] = state.boards.by_id
    assert [each for each, result in has_result.items() if not result] == [module]

    editor.fill("Title", "Edited again")
    editor.wait()
    assert (bar.text().strip(), gallery.state_of("2-6", [])[0]) == ("No problems", "Ready")


def test_a_level_on_which_the_solver_fails_is_named_among_the_problems(editor, monkeypatch):
    monkeypatch.setattr(editor.window.state.solver, "ask", lambda *_: None)
    monkeypatch.setattr(editor.window.state.solver, "answer", lambda key: Failure("It ran out of memory."))
    assert editor.allow_analysis().problems == ["not-checked"]
    message = editor.window.state.problems.problems[0].message
    assert "1-1" in message and message.endswith("It ran out of memory.")


def test_a_picture_that_fails_to_load_holds_up_no_check_and_no_other_picture(
    open_editor, campaign_root, monkeypatch, faults
):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 4")
    load, failed = picture_cache._load, []

    def load_all_but_the_first(assets, wanted):
        if wanted in (failed or failed.append(wanted) or failed):
            stumble()
        return load(assets, wanted)

    monkeypatch.setattr(picture_cache, "_load", load_all_but_the_first)
    editor = open_editor(campaign_root, "2-6")
    assert editor.problems and editor.window.state.replays.results
    assert "KeyError: 'oops'" in str(editor.window.state.pictures.get(failed[0]))
    assert len(faults) == 1


def test_a_thumbnail_that_fails_is_tried_once_and_the_others_are_made(editor, faults):
    thumbnails, image = editor.window.state.thumbnails, editor.window.grab().toImage()

    def both():
        return thumbnails.get("bad", 1, stumble), thumbnails.get("good", 1, lambda: image)

    editor.qtbot.waitUntil(lambda: both()[1] is not None)
    editor.wait()
    assert both() == (None, image) and thumbnails.is_current and len(faults) == 1


def test_the_disk_is_still_watched_after_one_look_has_failed(open_editor, campaign_root, monkeypatch, faults):
    monkeypatch.setattr(disk_sync, "POLL_MS", 20)
    with monkeypatch.context() as patch:
        patch.setattr(disk_sync, "signature_of", stumble)
        editor = open_editor(campaign_root, "2-6")
        editor.qtbot.waitUntil(lambda: bool(faults))
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 2")
    editor.qtbot.waitUntil(lambda: editor.board.missions[0].times == 2, timeout=60_000)
