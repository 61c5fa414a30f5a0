"""A printer's PDF in the window."""

import pytest
from PIL import Image, ImageDraw
from PySide6.QtWidgets import QProgressDialog, QPushButton

from arkadia.model.board import Stage
from tests.builders import tree_of
from tests.pdfs import BLUE, board, endless, pdf, stream

A, B, C, D = map(board, range(4))


@pytest.fixture
def write(tmp_path):
    def write(*pages, name="Sea.pdf"):
        (tmp_path / name).write_bytes(pdf(*pages))
        return tmp_path / name

    return write


def click_page(editor, form, number):
    editor.click(form.cards.viewport(), form.cards.visualItemRect(form.cards.item(number - 1)).center())


def pages_of(editor):
    return [(each.id, each.page) for each in editor.document.project.boards_in_order]


def test_another_programs_pdf_becomes_a_world_of_traced_playable_levels(editor, tmp_path):
    sheets = [Image.new("CMYK", (500, 500), (70, 10, 0, 0)) for _ in range(3)]
    for sheet, y in zip(sheets[1:], (150, 250), strict=True):
        ImageDraw.Draw(sheet).ellipse((70, y - 30, 130, y + 30), (0, 255, 255, 0))
        ImageDraw.Draw(sheet).rectangle((370, y - 30, 430, y + 30), (255, 0, 255, 60))
    sheets[0].save(tmp_path / "Lagoon.pdf", save_all=True, append_images=sheets[1:], quality=95)
    before = editor.document.project

    def leave_out_the_cover(form):
        assert form.into.currentText() == "A new world"
        click_page(editor, form, 1)
        return True

    editor.answer(tmp_path / "Lagoon.pdf", leave_out_the_cover)
    editor.menu("import")
    editor.wait()
    world = editor.document.project.campaign.worlds[-1]
    assert (world.name, len(world.levels), editor.board.id) == ("Lagoon", 2, world.levels[0])
    editor.menu("undo")
    assert editor.document.project == before
    editor.menu("redo")

    for level, y in zip(world.levels, (300, 500), strict=True):
        editor.go_to(level)
        editor.button("design")
        editor.button("tool-trace")
        for x in (200, 800):
            editor.drag((x - 90, y - 90), (x + 90, y + 90))
            editor.wait()
        bounds = [edge for item in editor.board.items for edge in item.figure.shape.bounds]
        assert bounds == pytest.approx([140, y - 60, 122, 122, 740, y - 60, 122, 122], abs=5)
        editor.button("tool-mission")
        editor.drag((15, 905), (250, 985))
        editor.button("playtest")
        editor.drag((200, y), (500, y + 40), (800, y))
        assert editor.page.playtest.attempt.verdict.figures()["missions"] > 0
    editor.wait()
    assert not [each for each in editor.window.state.problems.problems if each.is_error]


def test_a_dropped_proof_updates_its_levels(open_editor, empty_root, write):
    editor = open_editor(empty_root)
    editor.answer(write(A, B, C), lambda form: True)
    editor.menu("import")
    editor.wait()
    editor.go_to("1-2")
    editor.button("tool-box")
    editor.drag((145, 50), (245, 175))
    items = editor.board.items

    def look(form):
        assert form.into.currentText() == "The next proof of Sea.pdf (1-1 to 1-3)"
        assert "1-2 (2 to 3)" in form.notes.toPlainText()
        assert "Page 4 is damaged" in form.notes.toPlainText()
        click_page(editor, form, 4)
        return True

    editor.answer(look)
    editor.drop(
        write(D, A, f"{B} {BLUE} 300 40 9 9 re f", stream("?", "/Filter /FlateDecode"), name="v2.pdf"), (500, 99)
    )
    assert pages_of(editor) == [("1-4", 1), ("1-1", 2), ("1-2", 3), ("1-3", 4)]
    assert editor.document.project.boards["1-3"].art == "boards/sea-p3.png"
    assert (editor.board.id, editor.board.items, editor.color_at((761, 139)).name()) == ("1-2", items, "#0000ff")
    editor.press("Ctrl+Z")
    assert pages_of(editor) == [("1-1", 1), ("1-2", 2), ("1-3", 3)]
    editor.answer(lambda form: form.into.currentText() == "The artwork of 1-2")
    editor.drop(write(f"{B} {BLUE} 300 40 9 9 re f", name="correction.pdf"), (500, 99))
    assert (editor.board.art, editor.board.source, editor.board.page) == ("boards/v2-p3.png", "Sea.pdf", 2)


def test_a_page_is_loaded_as_artwork_or_as_a_stage(blank, write):
    blank.drop(write(A, name="one.ai"))
    assert (blank.board.art, blank.board.height) == ("boards/one-p1.png", 250)

    def choose(form):
        form.cards.setFocus()
        click_page(blank, form, 2)
        blank.press("Right", "Space")
        return True

    blank.answer(write(A, B, C), choose)
    blank.menu("load-art")
    blank.wait()
    assert pages_of(blank) == [("1-1", 3)]

    def as_a_stage(form):
        blank.pick(form.into, "New special stages")
        blank.click(form.none)
        click_page(blank, form, 2)
        return True

    blank.answer(as_a_stage)
    blank.drop(write(A, B, C), (500, 99))
    assert (pages_of(blank), type(blank.board)) == ([("1-1", 3), ("special-1", 2)], Stage)


def test_a_refused_or_cancelled_pdf_changes_nothing(editor, campaign_root, tmp_path):
    before = tree_of(campaign_root)
    (path := tmp_path / "a.pdf").write_bytes(pdf(A)[:-40])
    editor.drop(path)
    assert "a.pdf: is damaged or only half written" in editor.dialogs.told.pop()
    path.write_bytes(endless())
    editor.answer(path)
    editor.menu("import")
    editor.click(editor.window.findChild(QProgressDialog).findChild(QPushButton))
    editor.wait()
    assert (editor.dialogs.told, editor.document.is_modified, tree_of(campaign_root)) == ([], False, before)
