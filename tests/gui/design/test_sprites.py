import pytest
from PIL import Image, ImageDraw

from arkadia.storage.project.store import ProjectStore
from tests.gui.driver import ALT


def disc(path, box):
    picture = Image.new("RGBA", (100, 100))
    ImageDraw.Draw(picture).ellipse((10, 80, 90, 99), (0, 0, 0, 70))
    ImageDraw.Draw(picture).ellipse(box, "red")
    picture.save(path)
    return path


def test_a_found_sprite_is_dragged_on_with_its_contour_and_its_effect(editor):
    editor.press("K")
    editor.type("ice bat")
    assert [sprite.id for sprite in editor.page.sidebar.sprites.shown] == ["ice/bat-a", "ice/bat-b"]
    editor.carry("ice/bat-b", (800, 700))
    assert editor.document.compiled.shapes["bat-1"].is_near((800, 700), 0)
    assert editor.board.adventure_of("bat").effect == "trap"
    assert editor.page.design.tool_name == "select"


def test_stamps_work_in_an_empty_project(blank):
    blank.button("sprites")
    for number, name in enumerate(("reward", "penalty", "key", "cage", "button-blue", "goblin")):
        blank.click(blank.page.sidebar.sprites.viewport(), blank.sprite_cell(f"symbols/{name}"))
        blank.tap((150 + 140 * number, 400))
    blank.press("Ctrl+S")
    assert [(item.role, item.color) for item in blank.board.items] == [
        ("reward", ""), ("penalty", ""), ("key", ""), ("cage", ""), ("button", "blue"), ("goblin", "")
    ]  # fmt: skip
    assert blank.problems == ["no-mission", "button-without-zone", "no-art"]
    assert len(ProjectStore(blank.document.project.root).saved.sprites) == 6


def test_a_change_to_a_sprite_reaches_every_level_and_its_file(open_editor, campaign_root):
    editor = open_editor(campaign_root, "2-6")
    editor.double_tap((258, 384))
    sprite = editor.document.sprite
    editor.press("R")
    editor.drag((-2, -2), (sprite.width / 2, sprite.height + 2), keys=ALT)
    editor.button("close-sprite")
    assert editor.document.compiled.shapes["bat-1"].bounds.x > 250
    assert editor.document.compiled.shapes["bat-3"].bounds.right < 780
    editor.press("Ctrl+S")
    assert ProjectStore(campaign_root).saved.sprites["ice/bat-a"].contour.shape.bounds.x > sprite.width / 2 - 1


def test_a_picture_becomes_a_sprite_and_a_redrawn_one_is_noticed(blank, tmp_path):
    blank.button("sprites")
    blank.answer([disc(tmp_path / "Ball 2.png", (10, 10, 89, 89))])
    blank.button("add-sprites")
    blank.wait()
    blank.carry("ball-2", (500, 400))
    assert tuple(blank.document.compiled.shapes["ball-1"].bounds) == pytest.approx((460, 360, 80, 80), abs=2.5)
    disc(blank.document.project.assets / "sprites/ball-2.png", (30, 30, 69, 69))
    blank.qtbot.waitUntil(lambda: "sprite-contour" in blank.problems, timeout=20_000)
    blank.fix("sprite-contour")
    assert blank.document.compiled.shapes["ball-1"].bounds.width == pytest.approx(40, abs=1)


def test_a_sprite_in_use_is_not_deleted(editor):
    editor.button("sprites")
    editor.click(editor.page.sidebar.sprites.viewport(), editor.sprite_cell("ice/ship"))
    editor.button("delete-sprite")
    assert editor.dialogs.told == ["ice/ship can't be deleted while it is placed on 2-6."]


def test_a_sprite_lands_on_whole_units_and_the_inspector_gives_its_place_as_the_file_does(editor):
    editor.press("K")
    editor.carry("ice/bat-b", (801, 703))
    editor.drag((801, 703), (751, 662))
    x, y = editor.board.item("bat-1").figure.at
    assert (x % 1, y % 1) == (0, 0) and (x, y) == pytest.approx((751, 662), abs=3)
    assert editor.field("X").spin.value() == x
    editor.fill("Y", "640")
    assert editor.board.item("bat-1").figure.at == (x, 640)


def test_the_palette_begins_with_the_stamps_and_the_sprites_of_the_world_in_view(editor):
    editor.press("K")
    palette = editor.page.sidebar.sprites
    for level, world in (("6-1", "mechanical"), ("2-6", "ice")):
        editor.go_to(level)
        assert list(dict.fromkeys(sprite.id.partition("/")[0] for sprite in palette.shown))[:2] == ["symbols", world]


def test_a_new_mission_asks_for_every_member_of_its_family(open_editor, campaign_root):
    editor = open_editor(campaign_root, "2-6")
    editor.tap((170, 150))
    editor.press("M")
    editor.tap((650, 940))
    assert (editor.board.missions[-1].family, editor.board.missions[-1].times) == ("stalactite", 3)


def test_the_field_of_a_long_hint_grows(editor):
    before = editor.field("Hint").height()
    editor.click(editor.field("Hint"))
    editor.type(" and on" * 6)
    assert editor.field("Hint").height() > before and not editor.field("Hint").verticalScrollBar().maximum()
