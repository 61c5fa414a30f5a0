"""Resolving git's conflicts in the window."""

import pytest

from arkadia.edits.campaign import delete_boards
from arkadia.edits.merging import Side
from arkadia.gui.core.widgets.icons import ERROR, OK
from arkadia.model.project import CAMPAIGN_FILE
from tests.builders import replace_in
from tests.clones import LEVEL, new_clone


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """Only the level 2-6 is left, without its artwork and replays, since every change of branch checks them all."""
    clone = new_clone(tmp_path, monkeypatch)
    clone.save(lambda project: delete_boards(project, project.boards.keys() - {"2-6"}))
    clone.git("rm", "-qr", "assets/text", "levels/ice/2-6.replays")
    clone.commit(("art: boards/2-6.svg\n", ""))
    clone.git("branch", "-f", "main")
    return clone


def opened(editor):
    editor.wait_until(lambda: editor.page.workspace is editor.window.conflicts.workspace)
    return editor.page.workspace


def pick(editor, number, side):
    rows = editor.page.workspace.list
    rows.scrollToItem(item := rows.row_of(rows.entries[number], side))
    editor.click(rows.viewport(), rows.visualItemRect(item).center())


def test_two_branches_made_in_the_window_are_merged_by_git_and_their_one_clash_by_mouse(
    clone, open_editor, arkadia, tmp_path
):
    assert arkadia("git-setup", "--project", clone.root)[0] == 0
    start, editor = clone.bats, open_editor(clone.root, "2-6")

    def shown():
        return {each.id: each.figure.at for each in editor.board.members("bat")}

    def move_and_commit(**places):
        for name, place in places.items():
            editor.drag(start[name.replace("_", "-")], place)
        editor.button("save")
        clone.commit()
        return clone.bats

    theirs = move_and_commit(bat_1=(300, 480), bat_2=(600, 330))
    clone.git("checkout", "-q", "main")
    editor.wait_until(lambda: shown() == start)
    ours = move_and_commit(bat_1=(250, 300), bat_3=(800, 300))
    assert len({each["bat-1"] for each in (start, ours, theirs)}) == 3
    assert clone.run("merge", "other").returncode == 1

    editor.wait_until(editor.window.commands["resolve-conflicts"].isEnabled)
    assert editor.problems[0] == "conflict"
    editor.click(editor.page.problems.first_fix)
    workspace = opened(editor)
    assert [each.clash.place for each in workspace.list.entries] == [("2-6", "item bat-1", "at")]
    assert [each.text() for each in workspace.boards.captions] == ["main: 2-6.yaml", "other: 2-6.yaml"]
    for canvas, bats in ((workspace.boards.left, ours), (workspace.boards.right, theirs)):
        assert [(mark.rect.contains(bats["bat-1"]), mark.color) for mark in canvas.marks] == [(True, ERROR)]
    assert not workspace.finish.isEnabled()
    pick(editor, 0, Side.THEIRS)
    editor.click(workspace.preview)
    result = theirs | {"bat-3": ours["bat-3"]}
    assert {each.id: each.figure.at for each in workspace.boards.right.version.board.members("bat")} == result
    assert [mark.color for mark in workspace.boards.right.marks] == [OK]
    editor.click(workspace.finish)
    editor.wait_until(lambda: bool(editor.dialogs.told))
    assert editor.dialogs.told[0].endswith("git commit") and editor.page.workspace is editor.page.design
    assert shown() == clone.bats == result and not editor.document.is_modified
    editor.wait_until(lambda: not editor.window.commands["resolve-conflicts"].isEnabled())
    assert {"conflict", "unreadable"}.isdisjoint(editor.problems)

    clone.git("commit", "-qm", "Merge")
    report = tmp_path / "report"
    assert arkadia("diff", "main~2", "main", "--quick", "--report", report, "--project", clone.root)[0] == 0
    (x, y), (new_x, new_y) = start["bat-1"], theirs["bat-1"]
    for text in ((report / name).read_text("utf-8") for name in ("index.html", "summary.md")):
        assert f"Moved bat-1 {round(new_x - x)} right and {round(new_y - y)} down." in text
        assert [f"Moved {name}" in text for name in start] == [True, True, True, False]
    assert len({(report / f"board-01-{each}.jpg").read_bytes() for each in ("before", "after")}) == 2


def test_a_project_opens_in_a_rebase_and_no_work_is_replaced_unasked(clone, open_editor):
    for branch, number in (("other", 1), ("main", 2)):
        clone.git("checkout", "-q", branch)
        replace_in(clone.root / CAMPAIGN_FILE, "title: Arkadia", f"title: <b>{branch}")
        clone.commit(("The Penguin Ship", branch), ("[258, 384]", f"[{number}00, 384]"))
    assert clone.run("rebase", "other").returncode == 1
    editor = open_editor(answers=[clone.root])
    editor.press("Ctrl+O")
    editor.wait_until(editor.window.commands["resolve-conflicts"].isEnabled)
    assert [editor.problems.count(code) for code in ("conflict", "unreadable")] == [2, 0]
    editor.menu("resolve-conflicts")
    workspace = opened(editor)
    # The user's own branch is on the left, although git calls it theirs.
    assert (workspace.boards.captions[0].text(), workspace.boards.left.version.board.title) == (
        "main: 2-6.yaml",
        "main",
    )
    editor.click(workspace.all_of[0])
    editor.press("Ctrl+Z")
    assert not workspace.decided
    editor.press("Right", "Down", "Left", "Down", "Left", "Del")
    assert workspace.finish.text() == "Finish 1 of 2 files"

    replace_in(clone.root / LEVEL, "[488, 338]", "[1, 1]")
    edited = (clone.root / LEVEL).read_bytes()
    editor.answer(None)
    editor.press("Ctrl+Return")
    editor.wait()
    assert LEVEL in editor.dialogs.asked[-1] and (clone.root / LEVEL).read_bytes() == edited
    editor.answer("Replace the edits")
    editor.click(workspace.finish)
    editor.wait_until(lambda: [each.file.name for each in workspace.list.entries] == [CAMPAIGN_FILE])
    assert editor.dialogs.told[0].endswith(f"Still in conflict: {CAMPAIGN_FILE}.")
    board = editor.document.project.boards["2-6"]
    assert (board.title, board.item("bat-1").figure.at) == ("other", (200, 384))

    editor.button("design")
    editor.go_to()
    editor.fill("Title", "Unsaved")
    editor.menu("resolve-conflicts")
    opened(editor)
    pick(editor, 0, Side.THEIRS)
    editor.answer("Keep mine")
    editor.click(workspace.finish)
    editor.wait_until(lambda: len(editor.dialogs.told) == 2)
    assert "git rebase --continue" in editor.dialogs.told[1] and "unsaved edits" in editor.dialogs.told[1]
    assert (editor.document.project.campaign.title, clone.project.campaign.title) == ("Unsaved", "<b>main")
