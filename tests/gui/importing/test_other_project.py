"""Levels and copied items move between projects."""

import shutil

from PySide6.QtTest import QTest

from arkadia.storage.project.recovery import read_recovery, write_recovery
from arkadia.storage.project.store import ProjectStore
from tests.builders import copy_small_campaign, replace_in, tree_of


def test_a_level_moves_to_another_project(open_editor, empty_root, campaign_root, arkadia, tmp_path):
    editor, source = open_editor(empty_root), tree_of(campaign_root)

    def name_it(form):
        assert "Polish (pl) is added" in form.outcome.toPlainText()
        editor.gestures += 3  # Choosing the file, typing the id, and Enter.
        QTest.keyClicks(form.id, "ship")
        return True

    editor.answer(campaign_root / "levels/ice/2-6.yaml", name_it)
    editor.press("Ctrl+I")
    editor.wait()
    # The replays are in no file yet, so a recovery copy must hold them.
    write_recovery(tmp_path / "copy.json", editor.document.unsaved_work())
    assert editor.gestures + 1 <= 8
    editor.press("Ctrl+Z", "Ctrl+S")
    assert not list(empty_root.glob("assets/**/*.svg"))
    editor.press("Ctrl+Y", "Ctrl+S")
    assert (editor.board.id, editor.board.title, editor.problems) == ("ship", "The Penguin Ship", [])
    assert [each.status.name for each in editor.window.state.replays.results] == ["PASSED"] * 3
    assert (tree_of(campaign_root), editor.dialogs.told) == (source, [])

    saved = tree_of(empty_root / "levels")
    editor.press("Ctrl+Z", "Ctrl+S")
    assert (list(tree_of(empty_root / "levels")), editor.document.depth) == (["campaign.yaml"], 0)
    assert not editor.document.project.catalogs and not editor.document.project.sprites
    recovered = ProjectStore(shutil.copytree(empty_root, tmp_path / "recovered"))
    recovered.save(read_recovery(tmp_path / "copy.json", recovered.saved).project)
    editor.press("Ctrl+Y", "Ctrl+S")
    assert tree_of(empty_root / "levels") == tree_of(recovered.root / "levels") == saved

    editor.answer(lambda form: not QTest.keyClicks(form.id, "ship"))
    editor.drop(campaign_root / "levels/ice/2-6.yaml")
    assert "very level already" in editor.window.statusBar().currentMessage() and not editor.document.is_modified


def test_pasted_items_bring_their_sprites_from_a_project_that_is_gone(open_editor, campaign_root, tmp_path):
    other = copy_small_campaign(tmp_path / "other")
    replace_in(other / "assets/sprites/ice/ship.svg", "</svg>", "<!-- redrawn --></svg>")
    editor = open_editor(other, "2-6")
    editor.press("Ctrl+A", "Ctrl+C")
    editor.answer(campaign_root)
    editor.press("Ctrl+O")
    editor.wait()
    shutil.rmtree(other)
    before = editor.document.project
    editor.press("Ctrl+V", "Ctrl+V")
    project = editor.document.project
    assert project.sprites.keys() - before.sprites.keys() == {"ice/ship-2"} <= editor.board.placed_sprites
    assert b"redrawn" in (project.assets / project.sprites["ice/ship-2"].art).read_bytes()
    assert ["ice/ship is ice/ship-2 here" in each for each in editor.dialogs.told] == [True]
    editor.press("Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert editor.document.project == before and not (project.assets / project.sprites["ice/ship-2"].art).exists()
