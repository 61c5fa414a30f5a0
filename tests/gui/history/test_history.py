import subprocess
import threading
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDesktopServices, QImage, QPainter

from arkadia.edits.campaign import rename_board, with_board
from arkadia.gui.core.canvas.versions import BoardVersion
from arkadia.gui.core.document import Focus
from arkadia.model.board import Level
from arkadia.storage.git.stamp import git_stamp
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, retitled, svg
from tests.gui.driver import MIDDLE


@pytest.fixture
def git(campaign_root, tmp_path_factory, monkeypatch):
    """The project lies in a subfolder of the repository, and is committed."""
    config = tmp_path_factory.mktemp("git") / "config"
    config.write_text("[user]\nname = Ola\nemail = ola@example.org\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")

    def run(*words, folder=campaign_root):
        subprocess.check_output(["git", *words], cwd=folder)

    run("init", "-qb", "main", "..")
    run("add", ".")
    run("commit", "-qm", "Start <b>here</b>")
    return run


@pytest.fixture
def git_threads(monkeypatch):
    """The thread of each run of git by the editor."""
    found, run = [], subprocess.run

    def noting(command, **options):
        if command[:2] == ["git", "-C"]:
            found.append(threading.current_thread())
        return run(command, **options)

    monkeypatch.setattr(subprocess, "run", noting)
    return found


def sentences(editor):
    editor.wait_until(lambda: editor.page.history.comparison.is_current)
    editor.wait()
    return [row.text for row in editor.page.history.workspace.list.rows]


def click_row(editor, rows, number):
    editor.click(rows.viewport(), rows.visualItemRect(rows.item(number)).center())


def wait_for_marks(editor, **expected):
    tree = editor.page.sidebar.level_tree

    def are_shown():
        marks = {row.focus.board: mark.word for row in tree.rows if (mark := tree.mark_of(row)) and row.focus.board}
        assert marks == {name: word for word, names in expected.items() for name in names.split()}

    editor.window.state.commit_marks.look()
    editor.qtbot.waitUntil(are_shown, timeout=30_000)


def test_without_a_repository_the_saved_file_is_compared_and_a_change_taken_back(editor, git_threads):
    saved = editor.board
    editor.document.edit_board("Edit", replace(saved, title="Lunch", items=saved.items[:2] + saved.items[3:]))
    editor.press("Ctrl+Shift+H")
    history = editor.page.history.workspace
    assert [each.split()[0] for each in sentences(editor)] == ["Changed", "Removed"]
    assert "not in a git repository" in history.versions.why_empty.text()
    left, right = history.boards.left, history.boards.right
    fitted = left.viewport
    editor.click(left, left.viewport.to_widget(saved.items[2].figure.shape.bounds.centre).toPoint())
    assert (history.list.currentRow(), left.viewport.zoom > fitted.zoom) == (1, True)
    jumped = left.viewport
    editor.drag_on(left, [QPoint(100, 100), QPoint(140, 110)], button=MIDDLE)
    assert right.viewport == left.viewport == jumped.panned(40, 10)
    editor.click(history.take_back)
    editor.wait()
    assert (len(sentences(editor)), editor.board) == (1, replace(saved, title="Lunch"))
    editor.press("Ctrl+Z")
    assert len(sentences(editor)) == 2
    wait_for_marks(editor)
    assert not git_threads


def test_a_moved_level_is_compared_with_a_commit_and_its_old_artwork(git, git_threads, open_editor, campaign_root):
    art, corner = campaign_root / "assets/boards/1-1.svg", (500, 200)
    art.write_text(svg('<rect width="100" height="100" fill="red"/>'))
    git("commit", "-qam", "Paint it red")
    art.write_text(svg('<rect width="100" height="100" fill="blue"/>'))
    editor = open_editor(campaign_root, "1-1")
    project = rename_board(editor.document.project, "1-1", "breakfast")
    editor.document.edit("Edit", with_board(project, Level("fresh")), Focus("breakfast"))
    editor.press("Ctrl+S")
    wait_for_marks(editor, Changed="breakfast", New="fresh")
    editor.menu("compare-commit")
    history = editor.page.history.workspace
    assert sentences(editor) == ["Renamed the level 1-1 to breakfast.", "Changed the file assets/boards/1-1.svg."]
    rows = history.versions.list.rows
    assert [(row.text, row.note[-3:], bool(row.color)) for row in rows[1:]] == [
        ("Paint it red", "Ola", False),
        ("Start <b>here</b>", "Ola", True),
    ]

    def red_and_blue(canvas):
        canvas.grab()
        editor.wait()
        color = canvas.grab().toImage().pixelColor(canvas.viewport.to_widget(corner).toPoint())
        return round(color.redF(), 1), round(color.blueF(), 1)

    assert [red_and_blue(history.boards.left), red_and_blue(history.boards.right)] == [(1, 0), (0, 1)]
    editor.click(history.as_ghost)
    assert red_and_blue(history.boards.right) == (0.5, 0.5)
    editor.menu("ghost")
    editor.press("Ctrl+2")
    assert red_and_blue(editor.canvas) == (0.4, 0.6)
    editor.menu("ghost")
    editor.press("Ctrl+Shift+H")
    sentences(editor)
    click_row(editor, history.list, 1)
    editor.click(history.take_back)
    editor.wait()
    assert (len(sentences(editor)), red_and_blue(history.boards.right), "blue" in art.read_text()) == (1, (1, 0), True)
    editor.press("Ctrl+Z")
    editor.document.go_to(Focus("fresh"))
    click_row(editor, history.versions.list, 2)
    sentences(editor)
    assert (history.boards.left.notice, history.boards.left.version) == (
        "This level did not exist at that commit.",
        None,
    )
    assert git_threads
    assert threading.main_thread() not in git_threads


def test_marks_follow_edits_shared_sprites_commits_and_checkouts(git, git_threads, open_editor, campaign_root):
    replace_in(campaign_root / "assets/sprites/ice/bat-a.svg", "</svg>", "<g/></svg>")
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "title:", "# A comment is no change.\ntitle:")
    editor = open_editor(campaign_root, "1-1")
    wait_for_marks(editor, Changed="2-6")
    editor.wait()
    runs, project = len(git_threads), editor.document.project
    robot = replace(project.sprites["mechanical/robot"], width=99)
    editor.document.edit("Edit", replace(retitled(project, "Lunch"), sprites={**project.sprites, robot.id: robot}))
    wait_for_marks(editor, Changed="1-1 2-6 6-1")
    assert len(git_threads) == runs
    git("commit", "-qam", "Redraw the bat")
    wait_for_marks(editor, Changed="1-1 6-1")
    editor.press("Ctrl+Z")
    git("reset", "-q", "--soft", "HEAD~1")
    wait_for_marks(editor, Changed="2-6")
    git("checkout", "-qf", "HEAD@{1}")
    wait_for_marks(editor)


def test_the_report_is_written_from_the_menu_once_the_edits_are_saved(git, editor, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not opened.append(url.toLocalFile()))
    editor.document.edit("Edit", retitled(editor.document.project, "Lunch"))
    editor.answer("Save and go on", lambda form: not form.consequences.setChecked(False), tmp_path / "report")
    editor.menu("changes-report")
    editor.wait_until(lambda: bool(opened))
    assert "to “Lunch”" in Path(opened[0]).read_text(encoding="utf-8")


def test_the_stamp_follows_a_linked_worktree(git, tmp_path):
    git("worktree", "add", "-q", linked := tmp_path / "linked")
    before = git_stamp(linked)
    git("commit", "-q", "--allow-empty", "-m", "Nothing", folder=linked)
    after = git_stamp(linked)
    git("update-ref", "refs/heads/linked", "main")
    assert before != after != git_stamp(linked)


def test_older_commits_appear_where_they_were_asked_for(git, campaign_root, editor, monkeypatch):
    monkeypatch.setattr("arkadia.gui.history.comparison._PAGE", 12)
    for number in range(14):
        (campaign_root / "assets" / "remark.txt").write_text(str(number))
        git("add", ".")
        git("commit", "-qm", f"Remark {number}")
    editor.press("Ctrl+Shift+H")
    panel = editor.page.history.workspace.versions
    rows = panel.list
    editor.wait_until(lambda: len(rows.rows) == 14)
    editor.click(panel.only_own, QPoint(8, panel.only_own.height() // 2))
    assert rows.rows[-1].text == "Start <b>here</b>"
    editor.click(panel.only_own, QPoint(8, panel.only_own.height() // 2))
    rows.scrollToBottom()
    click_row(editor, rows, 13)
    editor.wait_until(lambda: len(rows.rows) == 16)
    assert rows.viewport().rect().intersects(rows.visualItemRect(rows.item(13)))


def test_a_ghost_changes_only_what_differs(qapp, campaign_root):
    project = ProjectStore(campaign_root).saved
    board, no_pictures = project.boards["2-6"], SimpleNamespace(get=lambda *_: None)

    def colors(ghost):
        image = QImage(100, 100, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill("black")
        with QPainter(image) as painter:
            painter.scale(100 / board.rect.width, 100 / board.rect.height)
            BoardVersion(project, board).paint(painter, no_pictures, board.rect)
            if ghost:
                BoardVersion(project, ghost).paint_ghost(painter, no_pictures, 0.4)
        return bytes(image.constBits())

    def distance(ghost):
        return max(abs(one - other) for one, other in zip(colors(None), colors(ghost), strict=True))

    assert distance(board) < 8 < distance(replace(board, title="Another title altogether, and a long one"))
