"""Deciding on many replays at once, marking them, and reporting a bug."""

import json
import shutil

import pytest

from tests.builders import SMALL_CAMPAIGN, write_json

CRAB, FAR = (450, 410), (450, 210)


@pytest.fixture
def folder(tmp_path):
    """Ten generated replays and three others cross a crab. The known bug is that it should not be there."""
    root = shutil.copytree(SMALL_CAMPAIGN.with_name("format-1-marked-replays"), tmp_path / "project")
    folder = root / "levels/yard/hoard.replays"
    for number in range(9):
        shutil.copy(folder / "generated.json", folder / f"miss-{number}.json")
    return folder


@pytest.fixture
def hoard(open_editor, folder):
    editor = open_editor(folder.parents[2], "hoard")
    editor.wait()
    return editor


def stored(folder, name):
    return json.loads((folder / f"{name}.json").read_bytes())


def review_after(editor, *drags):
    for drag in drags:
        editor.drag(*drag)
        editor.wait()
    editor.click(editor.page.problems.review_button)
    return editor.page.review


def test_one_edit_is_one_decision_and_a_pinned_replay_is_left_alone(hoard, folder):
    review = review_after(hoard, (CRAB, FAR))
    assert hoard.page.problems.review_button.text() == "This change alters 12 replays of hoard"
    assert list(review.list.groups) == ["hoard: crab-1 moved", "hoard: no longer a bug"]
    assert review.accept_one.text() == "Accept these 11" and "pinned" in review.left_alone.text()
    hoard.click(review.accept_one)
    hoard.wait()
    assert [stored(folder, name)["expect"]["total"] for name in ("miss-3", "foreign", "pinned")] == [3, 3, 2]
    assert stored(folder, "miss-3")["made_by"] == "cover" and not review.accept_one.isEnabled()
    hoard.click(review.pin)
    hoard.wait()
    hoard.click(review.accept_all)
    hoard.wait()
    assert hoard.page.workspace is hoard.page.design and "known_bug" not in stored(folder, "known")


def test_accepting_one_goes_on_to_the_next_one(hoard, folder):
    review = review_after(hoard, (CRAB, FAR))
    review.list.scrollToItem(row := review.list.rows[folder / "miss-0.json"])
    hoard.click(review.list.viewport(), review.list.visualItemRect(row).center())
    hoard.click(review.accept_one)
    hoard.wait()
    assert [run.path.stem for run in review.list.chosen] == ["miss-1"]


def test_one_undo_mends_them_all(hoard):
    hoard.click(review_after(hoard, (CRAB, FAR), (FAR, (600, 210))).take_back)
    hoard.wait()
    assert not hoard.document.is_modified and not hoard.page.problems.review_button.isVisible()


def test_a_group_is_marked_as_a_known_bug_in_review(hoard, folder):
    review = review_after(hoard, (CRAB, FAR))
    hoard.answer(lambda form: form.why.insert("Bug 7") or True)
    hoard.click(review.known_bug)
    hoard.wait()
    assert (stored(folder, "miss-1")["known_bug"], stored(folder, "miss-1")["expect"]) == ("Bug 7", {"total": 2})
    assert hoard.page.problems.review_button.text() == "1 known bug of hoard no longer fails"


def test_generated_replays_are_folded_and_one_can_be_made_a_known_bug(hoard, folder):
    hoard.press("F5")
    hoard.wait()
    rows = hoard.page.playtest.saved_replays.list
    assert (rows.topLevelItemCount(), rows.groups["Generated"].isExpanded()) == (4, False)
    hoard.open_replay("miss-2")

    def fill(form):
        hoard.qtbot.keyClicks(form.why, "Too near")
        assert "would not fail" in form.refusal.text()
        hoard.qtbot.keyClicks(form.fields["traps"], "0")
        return not form.refusal.text()

    hoard.answer(fill)
    hoard.button("known-bug")
    hoard.wait()
    assert (rows.topLevelItemCount(), stored(folder, "miss-2")["expect"]) == (5, {"traps": 0})
    hoard.drag((100, 100), (300, 100))
    hoard.answer(...)
    hoard.press("Ctrl+R")
    saved = stored(folder, "miss-2")
    assert (saved["known_bug"], saved["expect"], len(saved["strokes"])) == ("Too near", {"traps": 0}, 2)


def test_saving_does_not_replace_a_pinned_replay_and_a_note_claims_a_generated_one(hoard, folder):
    hoard.press("F5")
    hoard.open_replay("miss-1")
    hoard.click(hoard.page.playtest.saved_replays.note)
    hoard.type("Mine")
    hoard.wait()
    assert "made_by" not in stored(folder, "miss-1")
    hoard.button("pin-replays")
    hoard.wait()
    before = stored(folder, "miss-1")
    hoard.answer(...)
    hoard.press("Ctrl+R")
    assert "is pinned" in hoard.dialogs.told[-1] and stored(folder, "miss-1") == before


def test_a_bug_report_holds_unsaved_edits_and_opens_in_any_project(hoard, open_editor, empty_root, tmp_path):
    hoard.drag(CRAB, FAR)
    hoard.press("F5")
    hoard.open_replay("pinned")
    hoard.answer(path := tmp_path / "bug.json")
    hoard.button("save-bug-report")
    hoard.wait()
    hoard.document.undo()
    seen = []

    def look(view):
        seen.append(view.about.text())
        assert view.canvas.compiled.shapes["crab-1"].is_near(FAR, 0)
        assert "total: expected 2, now 3" in view.verdict_panel.toPlainText()
        assert not view.grab().isNull()
        return True

    hoard.answer(look)
    hoard.drop(path)
    hoard.wait()
    assert hoard.page.playtest.attempt.verdict.total == 2
    other = open_editor(empty_root, "")
    other.answer(path, look)
    other.menu("open-replay")
    assert "differs: crab-1 moved" in seen[0] and "This project has no hoard" in seen[1]
    write_json(path, json.loads(path.read_bytes()) | {"picture": "AAAA"})
    other.answer(path)
    other.menu("open-replay")
    assert "bug.json: picture" in other.dialogs.told[-1]


def test_a_bug_report_opens_with_no_project(open_editor, arkadia, folder, tmp_path):
    arkadia("bug", folder / "known.json", "--out", path := tmp_path / "bug.json")
    editor, seen = open_editor(), []
    editor.answer(lambda view: seen.append(view.about.text()))
    editor.drop(path)
    editor.wait_until(lambda: bool(seen))
    assert "Known bug: The crab is in the way." in seen[0]
