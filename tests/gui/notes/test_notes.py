import shutil

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from arkadia.model.board import Part, Ref
from arkadia.model.team_notes import Anchor
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN, tree_of
from tests.gui.driver import RIGHT

GULL = "2026-03-14-1b2c3d4e5f60"


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(SMALL_CAMPAIGN.parent / "format-1-team-notes", tmp_path / "project")


def writing(text):
    def fill(body):
        body.findChild(QPlainTextEdit).setPlainText(text)
        return True

    return fill


def rows(editor):
    notes = editor.page.notes.panel.list
    return [notes.item(number).text() for number in range(notes.count())]


def click_note(editor, start):
    notes = editor.page.notes.panel.list
    notes.scrollToItem(item := notes.item(next(n for n, text in enumerate(rows(editor)) if text.startswith(start))))
    editor.click(notes.viewport(), notes.visualItemRect(item).center())


def test_notes_are_pinned_answered_resolved_and_undone_without_any_check(open_editor, root):
    editor = open_editor(root)
    notes, state, before = editor.page.notes, editor.window.state, tree_of(root)
    editor.wait()
    assert notes.panel is None
    assert editor.color_at((700 + 8 / editor.canvas.viewport.zoom / 2, 200 - 3)).name() == "#ff8ad8"

    started = []
    for work in (state.problems, state.boards):
        work.outdated.connect(lambda: started.append(True))
    editor.answer("Tester", writing("<i>A spot</i>"))
    editor.press("Shift+F3", "Esc")
    editor.tap((60, 410))
    assert editor.window.document.selection == (Ref(Part.ITEM, "gull-1"),)
    editor.tap((800, 600))
    editor.press("Shift+F3")
    editor.tap((500, 600))
    editor.qtbot.waitUntil(lambda: notes.state.chosen is not None)
    assert notes.state.chosen.about.at == pytest.approx((500, 600), abs=2)
    editor.click(notes.panel.reply)
    editor.type("a & <b>")
    editor.press("Return")
    assert "<i>A spot</i>\n\nTester" in notes.panel.messages.toPlainText()
    editor.click(notes.panel.resolve)
    assert (notes.state.chosen.resolved_by, notes.state.chosen.replies[0].text) == ("Tester", "a & <b>")
    assert started == []
    editor.pick(notes.panel.states, "Resolved")
    assert rows(editor) == ["<i>A spot</i>", "Is it a noun or a verb?"]
    editor.click(notes.panel.resolve)
    assert notes.state.chosen.is_open

    editor.answer(writing("An item"))
    editor.tap((150, 410), button=RIGHT)
    editor.context("Add a team note on this item")
    assert (notes.state.chosen.about.item, rows(editor)[0]) == ("reward-1", "An item")
    editor.drag((140, 420), (340, 620))
    pins = {note.text: box for note, box in notes.pins[editor.canvas].shown()}
    assert editor.canvas.viewport.to_board(pins["An item"].bottomLeft()) == pytest.approx((350, 610), abs=12)
    editor.click(editor.canvas, pins["This corner is empty."].center().toPoint())
    assert notes.panel.place.text() == "On trove · spot 700, 200"

    editor.press("Ctrl+S")
    assert len(ProjectStore(root).saved.team_notes) == 7
    editor.canvas.setFocus()
    editor.press(*["Ctrl+Z"] * 6, "Ctrl+S")
    assert tree_of(root) == before
    editor.press("K")
    assert editor.page.sidebar.sprites.isVisible() and not notes.panel.isVisible()


def test_a_click_leads_to_the_place_or_says_what_is_gone(open_editor, root):
    editor = open_editor(root)
    page = editor.page
    editor.press("F3")
    panel = page.notes.panel
    click_note(editor, "The line")
    assert (page.workspace, page.playtest.timeline.moment) == (page.playtest, 1500)
    editor.answer("Tester", writing("Same moment"))
    editor.press("Shift+F3")
    assert page.notes.state.chosen.about == Anchor("hoard", at=(352.5, 410), replay="sweep.json", moment=1.5)
    click_note(editor, "Is <b>")
    assert (page.workspace, editor.window.document.selection) == (page.design, (Ref(Part.ITEM, "gull-1"),))
    editor.press("Delete")
    assert (len(editor.board.items), GULL in editor.window.document.project.team_notes) == (2, False)
    click_note(editor, "The crab")
    assert panel.loss.text() == "Its item crab-1 is gone."
    (root / "levels/yard/trove.replays/sweep.json").unlink()
    (root / "notes/stray.yaml").write_text("format: 1\n")
    editor.window.disk.reload(False)
    click_note(editor, "The line")
    assert (panel.loss.text(), "notes/stray.yaml" in panel.unreadable.text()) == (
        "Its replay sweep.json is gone.",
        True,
    )
    editor.pick(panel.levels, "trove Hoard")
    editor.press("Ctrl+Shift+F")
    editor.type("noun")
    editor.press("Return")
    assert (page.workspace, panel.loss.text()) == (page.translate, "Its language pl is gone.")


def test_a_translator_with_locked_levels_notes_a_string_and_sees_what_others_write(open_editor, campaign_root):
    editor = open_editor(campaign_root, "1-1")
    editor.window.translate_only("pl")
    page, translation = editor.page, editor.window.state.translation
    key = translation.key
    editor.answer("Translator", writing("Too long"))
    editor.menu("add-note")
    editor.press("Ctrl+Down", "Ctrl+S")
    assert translation.key != key
    click_note(editor, "Too long")
    assert (translation.key, page.notes.state.chosen.about.locale) == (key, "pl")

    other = 'format: 1\nabout: {level: 2-6, at: [50, 50]}\nauthor: QA\ndate: "2026-01-01T00:00:00Z"\ntext: Look\n'
    (campaign_root / "notes/other.yaml").write_text(other)
    editor.qtbot.waitUntil(lambda: "Look" in rows(editor))
    click_note(editor, "Look")
    assert page.workspace is page.translate
    assert [note.text for note, _ in page.notes.pins[page.translate.canvas].shown()] == ["Look"]
    editor.click(page.notes.panel.reply)
    editor.type("Half a thought")
    editor.answer(None)
    assert not page.may_leave()
    editor.press("Ctrl+Return")
    assert page.may_leave()
