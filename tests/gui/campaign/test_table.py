"""The table of levels, missions and adventures, the inspector for several of them, and the search."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.edits.campaign import duplicate_board
from arkadia.model.board import Part, Ref
from arkadia.storage.project.store import ProjectStore
from tests.builders import copy_with_two_traps, tree_of
from tests.gui.corridors import corridor, save_project
from tests.gui.driver import CTRL, SHIFT


@pytest.fixture
def campaign_root(tmp_path):
    return copy_with_two_traps(tmp_path / "game")


def index_of(editor, row, heading):
    grid = editor.page.campaign.table.grid
    return grid.model().index(
        [each.id for each in grid.rows].index(row), [each.heading for each in grid.columns].index(heading)
    )


def click_cell(editor, row, heading, **options):
    grid = editor.page.campaign.table.grid
    grid.scrollTo(index := index_of(editor, row, heading))
    editor.click(grid.viewport(), grid.visualRect(index).center(), **options)


def cell(editor, row, heading):
    return index_of(editor, row, heading).data()


def shown(editor):
    return [row.id for row in editor.page.campaign.table.grid.rows]


def points(project):
    levels = (board for board in project.boards_in_order if board.id != "special-1")
    return {level.id: [each.points for each in (*level.missions, *level.adventures)] for level in levels}


def enter(editor, text):
    editor.type(text[0])
    editor.type(text[1:])
    editor.press("Return")


def test_every_trap_of_a_world_costs_one_more_in_eight_gestures(open_editor, campaign_root):
    store = ProjectStore(campaign_root)
    store.save(duplicate_board(store.saved, store.saved.boards["2-6"])[0])
    files, before = tree_of(campaign_root), points(store.saved)
    editor = open_editor(campaign_root, "1-1")
    assert editor.page.workspace is editor.page.design
    editor.press("Ctrl+5")
    table = editor.page.campaign.table
    editor.pick(table.worlds, "2. Ice")
    editor.pick(table.kinds, "Traps")
    editor.press("Ctrl+A")
    assert editor.field("Points").line.placeholderText() == "Mixed: 2 to 3"
    editor.click(editor.field("Points").more)
    assert editor.gestures <= 8
    assert editor.window.statusBar().currentMessage() == "4 traps now cost 1 more."
    assert [cell(editor, "2-6/adventure-3", each) for each in ("Points", "Problems", "Altered replays")] == [
        "costs 3",
        "…",
        "…",
    ]
    editor.wait()
    assert cell(editor, "2-6/adventure-3", "Altered replays").endswith("altered")
    assert cell(editor, "2-6/adventure-3", "Problems") != "…"
    assert cell(editor, "2-6/adventure-3", "Difficulty") == "Off"
    editor.press("Ctrl+S")
    assert points(ProjectStore(campaign_root).saved) == before | {name: [2, 1, 2, 4, 3] for name in ("2-1", "2-6")}
    editor.press("Ctrl+Z", "Ctrl+S")
    assert tree_of(campaign_root) == files


def test_typing_sets_adds_asks_about_a_sign_and_refuses_what_is_out_of_range(editor):
    editor.press("Ctrl+1")
    editor.button("table")
    editor.press("Ctrl+F")
    editor.type("trap")
    assert shown(editor) == ["1-1/adventure-2", "2-6/adventure-2", "2-6/adventure-3"]
    grid = editor.page.campaign.table.grid
    header = grid.horizontalHeader()
    editor.click(
        header.viewport(),
        QPoint(header.sectionViewportPosition(index_of(editor, shown(editor)[0], "Points").column()) + 20, 8),
    )
    assert shown(editor) == ["1-1/adventure-2", "2-6/adventure-3", "2-6/adventure-2"]
    click_cell(editor, "1-1/adventure-2", "Points")
    editor.press("Ctrl+Space")

    def costs():
        return [int(cell(editor, row, "Points").removeprefix("costs ")) for row in shown(editor)]

    enter(editor, "-=1")
    assert "1-1/adventure-2, Points: it would be 0, but the least is 1" in editor.dialogs.told.pop()
    assert not editor.document.is_modified
    enter(editor, "+=2")
    assert costs() == [3, 4, 5]
    editor.answer(None, "Subtract 1: cost 1 less", "Set the cost to 1")
    for wanted in ([3, 4, 5], [2, 3, 4], [1, 1, 1]):
        enter(editor, "-1")
        assert costs() == wanted
    editor.press("Ctrl+]")
    assert costs() == [2, 2, 2] and editor.document.depth == 4
    editor.type("9")
    editor.press("Esc")
    click_cell(editor, "2-6/adventure-3", "Points")
    editor.type("7")
    editor.press("Ctrl+S")
    assert costs() == [2, 7, 2] and not editor.document.is_modified

    click_cell(editor, "1-1/adventure-2", "Kind")
    click_cell(editor, "2-6/adventure-2", "Kind", keys=CTRL)
    enter(editor, "sk")
    assert [cell(editor, row, "Kind") for row in shown(editor)] == ["skull", "trap", "skull"]
    before = editor.document.project
    editor.press("Ctrl+]")
    assert editor.document.project is before and "column of numbers" in editor.window.statusBar().currentMessage()
    editor.press("Del")
    assert len(editor.document.project.boards) == 4
    click_cell(editor, "1-1/adventure-2", "Points")
    enter(editor, "3")
    assert editor.page.workspace is editor.page.campaign and editor.document.project is before
    assert "can't be changed" in editor.window.statusBar().currentMessage()
    click_cell(editor, "2-6/adventure-2", "Kind", keys=CTRL)
    editor.press("Ctrl+F")
    editor.type("lookout")
    assert [place.board for place in editor.document.focus.places] == ["2-6"], "a hidden row is still selected"
    click_cell(editor, "2-6/adventure-2", "Id", action=QTest.mouseDClick)
    assert (editor.page.workspace, editor.selected) == (editor.page.design, ["adventure-2"])
    assert not editor.dialogs.told and not editor.document.focus.places
    assert grid.notice == "No row fits. To see more, clear the filter."


def test_rows_and_cells_go_to_the_clipboard_and_come_back_as_one_step(editor):
    clipboard, before = QApplication.clipboard(), editor.document.project
    editor.press("Ctrl+5")
    editor.pick(editor.page.campaign.table.kinds, "Levels")
    editor.press("Ctrl+A", "Ctrl+C")
    header, *rows = clipboard.text().splitlines()
    assert header.startswith("Id\tWorld") and rows[0].startswith("'1-1\t") and ">1-1<" in clipboard.mimeData().html()
    sheet = "\r\n".join([header, *reversed(rows)]).replace("Low Battery", "=1+1").replace("\tno\t", "\tTRUE\t")
    clipboard.setText(sheet.replace("\t30\t", "\t0\t", 1))
    editor.press("Ctrl+V")
    assert "Row 3 (6-1), Seconds: it would be 0" in editor.dialogs.told.pop() and editor.document.project is before
    clipboard.setText(sheet)
    editor.press("Ctrl+V")
    assert editor.window.statusBar().currentMessage() == "Changed 4 cells in 3 levels."
    assert (cell(editor, "6-1", "Title"), cell(editor, "1-1", "Memory")) == ("=1+1", "yes")
    click_cell(editor, "6-1", "Title")
    editor.press("Ctrl+C")
    click_cell(editor, "1-1", "Title")
    click_cell(editor, "2-6", "Title", keys=SHIFT)
    editor.press("Ctrl+V")
    assert editor.field("Title").text() == "=1+1"
    editor.press("Ctrl+Z", "Ctrl+Z")
    assert editor.document.project is before and not editor.dialogs.told
    clipboard.clear()


def test_figures_are_never_stale_and_the_balance_tab_says_what_to_aim_at(open_editor, empty_root):
    worlds = [corridor("tight", 24)], [replace(corridor("bare", 400), missions=()), corridor("roomy", 400)]
    editor = open_editor(save_project(empty_root, *worlds), "roomy").allow_analysis()
    editor.press("Ctrl+Shift+B")
    editor.wait()
    known, aim = editor.window.state.campaign_balance.difficulties, editor.page.design.tabs.balance.aim.label
    assert aim.isVisible() and f"Mean of World 2: {known['roomy']:.2f}" in aim.text()
    assert f"Aim at {known['tight'] - 0.1:.2f} to 1.00" in aim.text() and "too easy" in aim.text()
    editor.press("Ctrl+5")
    editor.wait()

    def figures(row):
        return [cell(editor, row, each) for each in ("Difficulty", "Problems", "Altered replays")]

    assert figures("roomy")[::2] == [f"{known['roomy']:.2f}", "Untested"]
    assert figures("bare")[:2] == ["Not played", "1 error"]
    click_cell(editor, "roomy", "Pen")
    enter(editor, "40")
    assert figures("roomy") == ["…"] * 3 and "follows once 1 more level is played" in aim.text()
    editor.wait()
    assert "…" not in figures("roomy")


def test_the_inspector_edits_several_boxes_and_several_levels_and_shows_what_is_mixed(editor):
    editor.go_to("2-6")
    refs = [Ref(Part.MISSION, "mission-1"), Ref(Part.MISSION, "mission-2"), Ref(Part.ADVENTURE, "adventure-3")]
    for number, ref in enumerate(refs):
        editor.tap(editor.document.compiled.boxes[ref].centre, **({"keys": SHIFT} if number else {}))
    assert (editor.field("Kind").placeholderText(), editor.field("Points").line.text()) == ("Mixed", "")
    editor.fill("Times", "7")
    assert "would ask for 14 drawings" in editor.dialogs.told.pop() and not editor.document.is_modified
    editor.fill("Points", "+=2")
    editor.fill("Y", "800")
    assert points(editor.document.project)["2-6"] == [4, 3, 2, 3, 4] and editor.document.depth == 2
    assert [editor.board.box(ref).rect.y for ref in refs] == [800] * 3
    for number, name in enumerate(("title", "label")):
        editor.tap(
            editor.document.compiled.boxes[Ref(Part.FIXTURE, name)].centre, **({"keys": SHIFT} if number else {})
        )
    editor.pick(editor.field("Painted"), "yes")
    assert editor.board.layout.title.painted and editor.board.layout.label.painted

    for name in ("1-1", "special-1"):
        editor.click(editor.page.sidebar.level_tree.viewport(), editor.tree_position(name), CTRL)
    assert (editor.field("Hint").placeholderText(), editor.field("Seconds").line.text()) == ("Mixed", "30")
    editor.fill("Note", "Keep it short")
    editor.click(editor.field("Seconds").less)
    boards = editor.document.project.boards_in_order
    assert [board.note == "Keep it short" for board in boards] == [True, True, False, True]
    assert [board.seconds for board in boards[:3]] == [25, 25, 30] and editor.document.depth == 5
    assert "does not apply to 1 of the selected rows" in editor.window.statusBar().currentMessage()


def test_a_search_result_leads_to_its_place(editor):
    def search(words, *keys):
        editor.press("Ctrl+Shift+F")
        editor.type(words)
        editor.press(*keys, "Return")

    search("bat")
    assert (editor.board.id, editor.selected) == ("2-6", ["bat-1", "bat-2", "bat-3", "bat-4"])
    search("ice/bat-b")
    assert editor.selected == ["bat-2", "bat-4"]
    editor.press("Ctrl+Shift+F", "Down", "Return")
    assert editor.document.sprite.id == "ice/bat-b"
    search("aba bateria")
    assert (editor.page.workspace, editor.window.state.translation.key) == (editor.page.translate, "level.6-1.title")
    search("swing ledges")
    assert editor.page.workspace is editor.page.design and editor.field("Hint").hasFocus()
    search("zzzz")
    assert editor.window.project_search.summary.text() == "Nothing was found."
