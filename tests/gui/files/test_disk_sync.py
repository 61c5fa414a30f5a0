"""Files that change on disk while the editor is open."""

import json
from dataclasses import replace

import pytest
from PIL import Image

from arkadia.edits.campaign import add_level, rename_board
from arkadia.model.board import Level
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, tree_of
from tests.gui.files.waiting import until
from tests.text.projects import change, loaded, translated

pytestmark = pytest.mark.usefixtures("quick")


def test_a_changed_file_reloads_and_undo_leaves_it_alone(editor, campaign_root):
    editor.fill("Title", "Mine")
    replace_in(campaign_root / "levels/ice/2-6.yaml", "The Penguin Ship", "Theirs")
    until(editor, lambda: editor.document.project.boards["2-6"].title == "Theirs")
    assert editor.board.title == "Mine"
    editor.press("Ctrl+Z")
    assert not editor.document.is_modified


@pytest.mark.parametrize(("answer", "title"), [("Keep mine", "Mine"), ("Take theirs", "Theirs")])
def test_a_changed_file_with_unsaved_edits_asks(editor, campaign_root, answer, title):
    editor.fill("Title", "Mine")
    editor.answer(answer)
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    until(editor, lambda: editor.dialogs.asked)
    assert editor.dialogs.asked[0].endswith("•  1-1, title:  yours “Mine”;  theirs “Theirs”")
    editor.press("Ctrl+S")
    assert editor.board.title == ProjectStore(campaign_root).saved.boards["1-1"].title == title


def test_a_merge_conflict_is_an_error_of_the_level_until_it_is_mended(editor, campaign_root):
    path = campaign_root / "levels/jungle/1-1.yaml"
    replace_in(path, "title:", "<<<<<<< HEAD\ntitle:")
    until(editor, lambda: editor.document.project.unreadable)
    assert (editor.problems, editor.page.problems.shown[0].board) == (["unreadable"], "1-1")
    assert editor.page.problems.shown[0].message.startswith("line 3: has a merge-conflict marker")
    editor.press("Ctrl+S")
    replace_in(path, "<<<<<<< HEAD\n", "")
    until(editor, lambda: not editor.document.project.unreadable)
    assert not editor.document.is_modified


def test_artwork_reloads_by_itself_and_damage_keeps_every_contour(blank, tmp_path):
    Image.new("RGB", (200, 200), "red").save(tmp_path / "art.png")
    blank.drop(tmp_path / "art.png")
    blank.press("R")
    blank.drag((100, 100), (200, 200))
    items, art = blank.board.items, blank.document.project.assets / "boards/art.png"
    Image.new("RGB", (800, 800), "blue").save(art)
    until(blank, lambda: blank.color_at((600, 300)).name() == "#0000ff")
    art.write_bytes(art.read_bytes()[:300])
    until(blank, lambda: "bad-art" in blank.problems)
    assert blank.color_at((600, 300)).lightness() > 200
    Image.new("RGB", (333, 333), "lime").save(tmp_path / "new.png")
    blank.answer(tmp_path / "new.png")
    blank.fix("bad-art")
    assert blank.color_at((600, 300)).name() == "#00ff00"
    assert blank.board.items == items


def test_replays_outlast_a_spell_in_which_their_level_is_unreadable(editor, campaign_root):
    path, before = campaign_root / "levels/jungle/1-1.yaml", tree_of(campaign_root)
    editor.fill("Title", "Mine")
    editor.press("Ctrl+S")
    replace_in(path, "title:", "<<<<<<< HEAD\ntitle:")
    until(editor, lambda: editor.document.project.unreadable)
    replace_in(path, "<<<<<<< HEAD\n", "")
    until(editor, lambda: not editor.document.project.unreadable)
    editor.press("Ctrl+Z", "Ctrl+S")
    assert tree_of(campaign_root).keys() == before.keys()


def test_undo_takes_back_only_our_own_edit_of_a_level(editor, campaign_root):
    monkey = editor.board.item("monkey")
    editor.drag((190, 700), (250, 700))
    editor.press("Ctrl+S")
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    until(editor, lambda: editor.board.title == "Theirs")
    editor.press("Ctrl+Z")
    assert (editor.board.title, editor.board.item("monkey")) == ("Theirs", monkey)


def test_changes_that_do_not_clash_are_both_kept(editor, campaign_root):
    editor.answer("intro", "Keep both")
    editor.press("F2", "Ctrl+N")
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    replace_in(campaign_root / "levels/campaign.yaml", "name: Ice", "name: Snow")
    until(editor, lambda: editor.document.project.campaign.world("ice").name == "Snow")
    editor.press("Ctrl+S")
    saved = ProjectStore(campaign_root).saved
    assert (saved.boards["intro"].title, saved.unlisted, len(saved.boards)) == ("Theirs", [], 5)


def test_putting_the_choice_off_makes_saving_ask(editor, campaign_root):
    editor.fill("Title", "Mine")
    editor.answer(None, None)
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Banana Breakfast", "Theirs")
    until(editor, lambda: editor.dialogs.asked)
    with editor.qtbot.waitSignal(editor.window.disk.files_changed, timeout=20_000):
        (campaign_root / "assets/notes.txt").write_text("This has nothing to do with the question.")
    assert len(editor.dialogs.asked) == 1
    editor.press("Ctrl+S")
    assert ProjectStore(campaign_root).saved.boards["1-1"].title == "Theirs"


def break_then_mend(editor, path, damage, *change):
    good = path.read_bytes()
    path.write_bytes(good + damage)
    until(editor, lambda: editor.document.project.unreadable)
    path.write_bytes(good.replace(*change))
    until(editor, lambda: not editor.document.project.unreadable)


@pytest.mark.parametrize("damage", [b"pen: 9,5\n", b"<<<<<<< HEAD\n"])
def test_undo_after_an_unreadable_spell_leaves_their_changes(editor, campaign_root, damage):
    editor.fill("Title", "Mine")
    editor.press("Ctrl+S")
    break_then_mend(editor, campaign_root / "levels/jungle/1-1.yaml", damage, b"items:", b"pen: 9.5\nitems:")
    editor.press("Ctrl+Z", "Ctrl+S")
    level = loaded(campaign_root).boards["1-1"]
    assert (level.title, level.pen) == ("Banana Breakfast", 9.5)


def test_keeping_mine_after_an_unreadable_spell_keeps_the_rest_of_theirs(editor, campaign_root):
    editor.fill("Title", "Mine")
    editor.answer("Keep mine")
    path = campaign_root / "levels/jungle/1-1.yaml"
    break_then_mend(editor, path, b"<<<<<<< HEAD\n", b"Banana Breakfast", b"Theirs\npen: 9.5")
    assert (editor.board.title, editor.board.pen) == ("Mine", 9.5)
    editor.press("Ctrl+Z")
    assert (editor.board.title, editor.document.is_modified) == ("Theirs", False)


def test_an_unreadable_spell_of_a_language_loses_neither_sides_translations(editor, campaign_root):
    title, brief = "level.1-1.title", "level.1-1.brief"
    editor.document.edit("Translate", translated(editor.document.project, "de", {title: "Eins", brief: "Alt"}))
    editor.press("Ctrl+S")
    editor.document.edit("Translate", translated(editor.document.project, "de", {title: "Meins"}))
    editor.answer("Keep both")
    break_then_mend(editor, campaign_root / "assets/text/de.po", b"<<<<<<< HEAD\n", b'"Alt"', b'"Ihres"')
    editor.press("Ctrl+Z", "Ctrl+S")
    entries = loaded(campaign_root).catalogs["de"].entries
    assert (entries[title].texts, entries[brief].texts) == (("Eins",), ("Ihres",))


def test_saving_over_an_unreadable_file_asks_and_keeps_it_aside(editor, campaign_root):
    editor.fill("Title", "Mine")
    path = campaign_root / "levels/jungle/1-1.yaml"
    path.write_bytes(broken := path.read_bytes() + b"pen: 9,5\n")
    editor.answer(None, "Save mine anyway")
    editor.press("Ctrl+S")
    assert "1-1.yaml: line " in editor.dialogs.asked[0] and path.read_bytes() == broken
    editor.press("Ctrl+S")
    assert loaded(campaign_root).boards["1-1"].title == "Mine"
    assert path.with_name("1-1.yaml.replaced").read_bytes() == broken


@pytest.mark.parametrize(
    ("answer", "title"), [("Keep theirs", "Theirs"), ("Undo that too", "Banana Breakfast"), (None, "Theirs")]
)
def test_undo_asks_before_it_takes_back_their_later_change(editor, campaign_root, answer, title):
    editor.fill("Title", "Mine")
    editor.press("Ctrl+S")
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "Mine", "Theirs")
    until(editor, lambda: editor.board.title == "Theirs")
    editor.answer(answer)
    editor.press("Ctrl+Z")
    assert "1-1, title:  undo gives “Banana Breakfast”;  theirs “Theirs”" in editor.dialogs.asked[0]
    assert (editor.board.title, editor.document.depth) == (title, int(answer is None))


def test_two_new_levels_both_stay_even_under_one_id(editor, campaign_root):
    editor.press("Ctrl+N")
    editor.fill("Title", "Mine")
    taken = editor.board.id
    editor.answer("Keep both")
    jungle = loaded(campaign_root).campaign.world("jungle")
    change(campaign_root, lambda project: add_level(project, Level("", "Theirs"), jungle)[0])
    until(editor, lambda: editor.board.id != taken)
    assert f"Your level {taken} is now {editor.board.id}." in editor.dialogs.asked[0]
    editor.press("Ctrl+S")
    saved = loaded(campaign_root)
    assert [saved.boards[name].title for name in saved.campaign.world("jungle").levels[1:]] == ["Theirs", "Mine"]
    editor.press("Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert loaded(campaign_root).campaign.world("jungle").levels == ("1-1", taken)


def test_an_edit_follows_its_level_when_another_renames_that(editor, campaign_root):
    editor.fill("Title", "Mine")
    editor.answer("Keep both")
    change(campaign_root, rename_board, "1-1", "intro")
    until(editor, lambda: editor.board and editor.board.id == "intro")
    editor.press("Ctrl+S")
    assert (loaded(campaign_root).boards["intro"].title, "1-1" in loaded(campaign_root).boards) == ("Mine", False)


def test_a_replay_that_is_edited_in_place_is_followed(editor, campaign_root):
    editor.press("F5")
    editor.open_replay("safe")
    # The first look at the disk always counts as a change.
    with editor.qtbot.waitSignal(editor.window.disk.files_changed, raising=False, timeout=500):
        pass
    path = campaign_root / "levels/jungle/1-1.replays/safe.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"note": "Theirs", "expect": {"total": 99}}))
    until(editor, lambda: editor.page.playtest.attempt.finished.note == "Theirs")
    assert [each.path for each in editor.window.state.replays.failures] == [path]


def test_a_long_list_of_clashes_is_all_there(editor, campaign_root):
    def with_layers(project, layer):
        items = [replace(each, layer=layer) for each in project.boards["2-6"].items]
        return replace(project, boards={**project.boards, "2-6": replace(project.boards["2-6"], items=tuple(items))})

    editor.document.edit("Layers", with_layers(editor.document.project, "mine"))
    editor.answer(None)
    change(campaign_root, with_layers, "theirs")
    until(editor, lambda: editor.dialogs.asked)
    items = editor.document.project.boards["2-6"].items
    assert f"Show Details lists all {len(items)}." in editor.dialogs.asked[0]
    assert all(f"item {item.id}, layer:" in editor.dialogs.asked[0] for item in items)
    editor.press("Ctrl+Z")
    until(editor, lambda: editor.document.project.boards["2-6"].items[0].layer == "theirs")
