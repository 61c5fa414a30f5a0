"""The gallery, the level tree, and the commands on worlds and levels."""

import json
from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.model.board import Level
from arkadia.model.project import World
from arkadia.storage.project.store import ProjectStore
from arkadia.text.sources import label_of
from tests.builders import replace_in, tree_of
from tests.gui.counting_delegate import CountingDelegate


def card(editor, board, world=None):
    gallery = editor.page.campaign.gallery
    return next(each.rect for each in gallery.cards if each.board == board and world in (None, each.world))


def levels(editor):
    return {world.id: world.levels for world in editor.document.project.campaign.worlds if world.levels}


def test_the_campaign_shows_pictures_and_states_and_opens_a_level(open_editor, campaign_root):
    replace_in(campaign_root / "levels/ice/2-6.yaml", "times: 3", "times: 4")
    editor = open_editor(campaign_root)
    editor.button("campaign")
    gallery = editor.page.campaign.gallery
    editor.wait()
    problems = editor.window.state.problems.problems
    assert gallery.state_of("2-6", [each for each in problems if each.board == "2-6"])[0] == "1 error"
    lake = gallery.grab().toImage().pixelColor(card(editor, "1-1").center() - QPoint(0, 32))
    assert lake.blue() > 150 > lake.red()
    editor.click(gallery, card(editor, "", "jungle").center())
    assert editor.board.id == "1-2"
    editor.press("Left", "Return")
    assert (editor.board.id, editor.page.workspace) == ("1-1", editor.page.design)
    editor.button("campaign")
    editor.click(gallery, card(editor, "1-2").center(), action=QTest.mouseDClick)
    assert (editor.board.id, editor.page.workspace) == ("1-2", editor.page.design)


def test_a_new_id_takes_file_replays_and_campaign_along_and_undoes(editor, campaign_root):
    before = tree_of(campaign_root)
    editor.go_to("2-6")
    editor.answer("6-1", "ice-boss")
    editor.press("F2", "F2", "Ctrl+S")
    assert "already has a level" in editor.dialogs.told[0]
    assert ProjectStore(campaign_root).saved.campaign.world("ice").boss == "ice-boss"
    assert json.loads((campaign_root / "levels/ice/ice-boss.replays/safe.json").read_text())["level"] == "ice-boss"
    assert not list(campaign_root.glob("levels/ice/2-6*"))
    editor.press("Ctrl+Z", "Ctrl+S")
    assert tree_of(campaign_root) == before


def test_a_family_is_renamed_everywhere_in_one_step(editor):
    editor.go_to("2-6")
    editor.button("duplicate-entry")
    before = editor.document.project
    editor.tap((258, 384))
    editor.answer("ship", "Vampire")
    editor.menu("rename-family")
    assert "has both bat and ship" in editor.dialogs.told[0]
    editor.menu("rename-family")
    project = editor.document.project
    assert all(len(project.boards[name].members("vampire")) == 4 for name in ("2-1", "2-6"))
    assert project.boards["2-6"].adventure_of("vampire")
    assert (project.campaign.family("vampire").plural, project.sprites["ice/bat-a"].family) == ("bats", "vampire")
    editor.press("Ctrl+Z")
    assert editor.document.project is before


def test_reordering_changes_the_label_and_never_the_id(editor, campaign_root):
    editor.button("duplicate-entry")
    assert levels(editor)["jungle"] == ("1-1", "1-2")
    editor.button("move-up")
    assert label_of(editor.document.project, editor.board) == "World 1, level 1"
    editor.drag_on(
        editor.page.sidebar.level_tree.viewport(), [editor.tree_position("1-1"), editor.tree_position(world="magma")]
    )
    editor.go_to(world="magma")
    editor.button("move-up")
    editor.press("Ctrl+S")
    project = ProjectStore(campaign_root).saved
    # Of the worlds before it, only Ice has a ready level.
    assert label_of(project, project.boards["1-1"]) == "World 2, level 1"
    assert (campaign_root / "levels/magma/1-1.replays/safe.json").exists()


def test_worlds_are_added_duplicated_and_deleted_and_it_all_undoes(editor, campaign_root):
    before = tree_of(campaign_root)
    editor.menu("add-world")
    editor.fill("Name", "Clouds")
    editor.go_to(world="ice")
    editor.button("duplicate-entry")
    assert levels(editor)["world-2"] == ("3-1",)
    editor.go_to(world="jungle")
    editor.answer("Delete")
    editor.button("delete-entry")
    editor.press("Ctrl+S")
    project = ProjectStore(campaign_root).saved
    assert set(project.boards) == {"2-6", "3-1", "6-1", "special-1"}
    assert project.campaign.worlds[-1].name == "Clouds"
    editor.press(*["Ctrl+Z"] * 4, "Ctrl+S")
    assert tree_of(campaign_root) == before


def test_the_levels_row_shows_the_level_and_delete_there_means_the_level(editor):
    editor.tap((190, 700))
    editor.go_to("1-1")
    assert editor.field("Title").text() == "Banana Breakfast"
    editor.answer(None)
    editor.press("Del")
    assert editor.dialogs.asked[0].startswith("Delete Banana Breakfast?")
    assert not editor.document.is_modified


def test_a_long_level_list_measures_each_row_only_a_few_times(blank):
    tree, project = blank.page.sidebar.level_tree, blank.document.project
    tree.setItemDelegate(cells := CountingDelegate(tree))
    boards = {f"level-{n}": Level(f"level-{n}") for n in range(100)}
    campaign = replace(project.campaign, worlds=(World("long", "Long", tuple(boards)),))
    blank.document.edit("Fill", replace(project, campaign=campaign, boards=boards))
    QApplication.processEvents()
    assert 100 <= cells.count < 2000
    assert tree.columnWidth(1) > tree.fontMetrics().horizontalAdvance("id level-10")
