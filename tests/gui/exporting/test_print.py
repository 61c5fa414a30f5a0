import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton
from pytest import approx

from arkadia.gui.core.widgets.dialogs import QtDialogs
from tests.builders import replace_in
from tests.gui.driver import CTRL
from tests.pipeline.targets.printing.table import Printed, bookmarks, make_project, page_names


@pytest.fixture
def root(tmp_path):
    return make_project(tmp_path / "table")


def _enter(editor, body, name, text):
    editor.click(spin := body.form.fields[name].spin)
    QTest.keyClick(spin, Qt.Key.Key_A, CTRL)
    QTest.keyClicks(spin, text)


def _tick(editor, body, row):
    box = body.boards.visualItemRect(body.boards.item(row))
    editor.click(body.boards.viewport(), QPoint(box.left() + 12, box.center().y()))


def _noting(shown):
    def note(body):
        shown.extend([body.summary.text(), *(body.problems.item(row).text() for row in range(body.problems.count()))])

    return note


def test_the_form_prints_what_it_says_with_unsaved_edits_and_then_warns(open_editor, root, tmp_path):
    editor, out, shown = open_editor(root, "pier"), tmp_path / "boards.pdf", []
    editor.fill("Title", "Unsaved")

    def choose(body):
        assert body.outcome.text().startswith("3 levels and 1 special stage at 180 mm")
        editor.pick(body.board_sets, "Only pier")
        _tick(editor, body, 2)
        editor.click(body.form.fields["Paper"].buttons["letter"])
        _enter(editor, body, "Size, mm", "120.5")
        editor.click(body.form.fields["Screens"].more)
        editor.click(body.form.fields["A contour proof after each board"], QPoint(8, 8))
        assert body.outcome.text() == "2 levels at 120.5 mm, with 2 proofs and 2 blank screens: 6 pages of Letter."
        return True

    editor.answer(choose, out, _noting(shown))
    editor.press("Ctrl+P")
    editor.wait()
    assert bookmarks(out)[:4] == ["pier Unsaved", "pier: proof", "sketch The sketch", "sketch: proof"]
    page = Printed(out)
    left, _, right, _ = page.crop_marks()
    assert (page.size[0], right - left) == approx((215.9, 120.5), abs=0.2)
    assert "6 pages of Letter" in shown[0]
    assert shown[1].startswith("assets/boards/ground.png: On pier, sketch, it prints at 126 dpi")

    editor.answer(lambda body: shown.append(body.outcome.text()))
    editor.menu("print")
    assert "at 120.5 mm, with 4 blank screens: 8 pages of Letter" in shown[-1]


def test_the_dialog_can_be_answered_only_while_the_print_is_possible(open_editor, root):
    editor, seen = open_editor(root, "pier"), []

    def try_sizes(body):
        def look():
            (save,) = (each for each in body.window().findChildren(QPushButton) if each.text() == "Save PDF…")
            seen.append((save.isEnabled(), body.outcome.text()))

        def work():
            try:
                for size in ("200", "186"):
                    _enter(editor, body, "Size, mm", size)
                    look()
                editor.pick(body.board_sets, "None")
                look()
            finally:
                QApplication.activeModalWidget().reject()

        QTimer.singleShot(0, work)
        return QtDialogs(editor.window).confirm("Print", body, "Save PDF…")

    editor.answer(try_sizes)
    editor.press("Ctrl+P")
    assert [is_enabled for is_enabled, _ in seen] == [False, True, False]
    assert "the largest size that does is 186 mm" in seen[0][1]


def test_a_translator_prints_in_their_language_and_is_told_of_errors(open_editor, root, tmp_path):
    replace_in(root / "levels/ridge.yaml", "ground.png", "gone.png")
    editor, out, shown = open_editor(root, "dock"), tmp_path / "boards.pdf", []
    editor.window.translate_only("pl")
    editor.answer(lambda body: not shown.append(body.outcome.text()), out, _noting(shown))
    editor.menu("print")
    editor.wait()
    assert "9 of their 10 strings are not finished in Polish" in shown[0]
    assert shown[1].startswith("Nothing was printed: 1 error")
    assert shown[2].startswith("ridge: The artwork can't be used")
    assert not out.exists()


def test_the_menu_prints_the_pieces_and_remembers_the_printer(open_editor, root, tmp_path):
    editor, out, shown = open_editor(root, "pier"), tmp_path / "pieces.pdf", []

    def choose(body):
        assert body.outcome.text().startswith("The pieces for boards at 180 mm")
        _enter(editor, body, "Size, mm", "40")
        editor.pick(body.board_sets, "World: Sea")
        editor.click(body.backs.fields["Double-sided boards"], QPoint(8, 8))
        editor.click(body.backs.fields["Turn on"].buttons["short"])
        editor.click(body.backs.fields["Right, mm"].more)
        assert body.outcome.text().startswith("2 levels at 40 mm and the pieces, with 1 blank screen: 12 pages")
        return True

    editor.answer(choose, out, _noting(shown))
    editor.menu("print-pieces")
    editor.wait()
    assert page_names(out)[:3] == ["pier The pier", "dock The dock", "Tokens 1 of 1"]
    assert "turning on the short edge" in shown[0]

    editor.answer(lambda body: shown.append((body.options, body.backs.fields["Turn on"].isEnabled())))
    editor.menu("print")
    options, can_turn = shown[-1]
    assert (options.turn, options.back_right, options.pieces, can_turn) == ("short", 0.5, False, False)
