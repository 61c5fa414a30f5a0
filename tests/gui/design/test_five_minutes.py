"""From an artist's file to a level with no problems, counted in gestures."""

import shapely
from PIL import Image
from PySide6.QtCore import QPoint

from arkadia.art.assets import load_asset
from arkadia.art.silhouette import contour_from_alpha
from arkadia.geometry.rect import Rect
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN
from tests.gui.driver import ALT, CTRL
from tests.layered import write_psd

CAMPAIGN = ProjectStore(SMALL_CAMPAIGN).saved
FIGURES = [
    ("robot", "mechanical/robot", (140, 660)),
    ("battery", "mechanical/battery", (860, 200)),
    *(
        ("gain:fish", f"ice/frozen-fish-{n}", at)
        for n, at in zip("abc", [(130, 330), (520, 720), (860, 520)], strict=True)
    ),
    *(("trap:bat", f"ice/bat-{n}", at) for n, at in zip("aba", [(370, 200), (380, 500), (630, 350)], strict=True)),
    ("reward", "symbols/reward", (640, 160)),
    ("goblin", "symbols/goblin", (760, 720)),
]


def layers(moved=0):
    """Each figure's name, picture and corner."""
    for name, sprite_id, (x, y) in FIGURES:
        sprite = CAMPAIGN.sprites[sprite_id]
        picture = load_asset(CAMPAIGN.assets, sprite.art, round(max(sprite.width, sprite.height)))
        yield name, picture, (x - picture.width // 2 + moved, y - picture.height // 2)


def background():
    return load_asset(CAMPAIGN.assets, "boards/2-6.svg", 700).resize((1000, 1000))


def painted_board(path):
    """Saves it, and gives each figure's true region."""
    board, truths = background(), []
    for _, picture, (x, y) in layers():
        shadow = Image.new("RGBA", picture.size)
        shadow.putalpha(picture.getchannel("A").point(lambda alpha: alpha * 0.3))
        board.alpha_composite(shadow, (x + 7, y + 9))
        board.alpha_composite(picture, (x, y))
        truths.append(contour_from_alpha(picture, *picture.size).moved(x, y).shape.region)
    board.convert("RGB").save(path)
    return truths


def overlap(first, second):
    return shapely.intersection(first, second).area / shapely.union(first, second).area


def trace(editor, truth):
    box = Rect.between(truth.bounds[:2], truth.bounds[2:]).grown(22)
    editor.drag(*box.corners[::2])
    editor.wait()


def test_a_painted_board_of_ten_figures_takes_under_40_gestures(open_editor, empty_root, tmp_path):
    truths = painted_board(tmp_path / "cave.png")
    editor = open_editor(empty_root)
    editor.drop(tmp_path / "cave.png")
    for meaning, family, first, last in (
        ("item", "robot", 0, 1),
        ("", "battery", 1, 2),
        ("gain", "fish", 2, 5),
        ("trap", "bat", 5, 8),
        ("reward", "", 8, 9),
        ("goblin", "", 9, 10),
    ):
        if meaning:
            editor.brush(meaning)
        trace(editor, truths[first])
        if family:
            editor.fill("Family", family)
        for truth in truths[first + 1 : last]:
            trace(editor, truth)
    editor.button("tool-mission")
    editor.tap((200, 950))
    assert editor.problems == []
    assert editor.gestures < 40
    level = editor.board
    assert [item.family or item.role for item in level.items] == [name.split(":")[-1] for name, _, _ in FIGURES]
    assert level.missions[0].families == ("robot", "battery")
    assert [(each.family, each.effect) for each in level.adventures] == [("fish", "gain"), ("bat", "trap")]
    overlaps = sorted(overlap(item.figure.shape.region, truth) for item, truth in zip(level.items, truths, strict=True))
    assert overlaps[5] > 0.9 and overlaps[0] > 0.75, overlaps


def test_corrections_detail_wand_and_look_alikes(blank, tmp_path):
    truths = painted_board(tmp_path / "cave.png")
    blank.drop(tmp_path / "cave.png")
    blank.brush("trap")
    trace(blank, truths[5])

    def shape():
        blank.wait()
        return blank.board.items[0].figure.shape

    traced = shape()
    blank.drag((310, 200), (325, 205), keys=ALT)
    assert not shape().is_near((318, 203), 0) and traced.is_near((318, 203), 0)
    blank.press("Ctrl+Z")
    blank.drag((370, 230), (370, 275), keys=CTRL)
    assert shape().is_near((318, 203), 0) and shape().is_near((370, 270), 0)
    blank.press("Ctrl+Z")
    slider = blank.option("Detail")
    blank.drag_on(slider, [QPoint(int(slider.width() * share), slider.height() // 2) for share in (0.9, 0.3, 0.05)])
    assert len(shape().rings[0]) < len(traced.rings[0]) / 2
    blank.press("Ctrl+Z", "Shift+F")
    blank.wait()
    blank.tap(FIGURES[6][2])
    blank.press("Return")
    assert len(blank.board.members("trap")) == 2
    assert overlap(blank.board.items[1].figure.shape.region, truths[7]) > 0.8
    blank.brush("item")
    blank.press("W")
    blank.tap((140, 700))
    blank.wait()
    assert truths[0].contains(blank.board.items[2].figure.shape.region.representative_point())


def psd(path, moved=0):
    figures = [(name, picture, corner, True) for name, picture, corner in layers(moved)]
    write_psd(path, (1000, 1000), [("Background", background(), (0, 0), True), *figures])
    return path


def test_a_well_named_psd_takes_under_10_gestures_and_imports_again(open_editor, empty_root, tmp_path):
    editor, shown = open_editor(empty_root), []

    def confirm(mapping):
        editor.gestures += 1
        rows = map(mapping.table.topLevelItem, range(mapping.table.topLevelItemCount()))
        shown[:] = [[row.text(column) for column in range(3)] for row in rows]
        return True

    editor.answer(confirm)
    editor.drop(psd(tmp_path / "cave.psd"))
    editor.button("tool-mission")
    editor.tap((200, 950))
    assert editor.problems == []
    assert editor.gestures < 10
    assert (shown[2][:2], shown[-1][:2]) == (["trap:bat", "Trap: bat"], ["Background", "Nothing"])
    assert editor.board.missions[0].families == ("robot", "battery")

    editor.tap(FIGURES[0][2])
    editor.fill("Family", "hero")
    before = editor.document.compiled
    editor.answer(confirm)
    editor.drop(psd(tmp_path / "cave.psd", moved=20))
    after = editor.document.compiled
    assert after.source.missions[0].families == ("hero", "battery")
    assert {
        name: round(shape.bounds.x - before.shapes[name].bounds.x) for name, shape in after.shapes.items()
    } == dict.fromkeys(before.shapes, 20)


def test_the_mapping_can_be_changed_or_refused(blank, tmp_path):
    def recast(mapping):
        blank.click(mapping.table.viewport(), mapping.table.visualItemRect(mapping.table.topLevelItem(0)).center())
        blank.pick(mapping.meaning, "Skull")
        return True

    blank.answer(lambda mapping: False, recast)
    blank.drop(path := psd(tmp_path / "cave.psd"))
    assert not blank.board.art and not list(blank.document.project.assets.glob("boards/*"))
    blank.drop(path)
    assert blank.board.adventure_of("goblin").effect == "skull"


def test_a_correction_leaves_the_rest_of_a_hand_made_contour_alone(editor):
    before = editor.board.item("monkey").figure.shape
    editor.tap((190, 700))
    editor.press("T")
    editor.drag((262, 640), (270, 625), keys=ALT)
    editor.wait()
    after = editor.board.item("monkey").figure.shape
    assert before.is_near((266, 632), 0) and not after.is_near((266, 632), 0)
    assert shapely.symmetric_difference(before.region, after.region).buffer(-0.05).bounds[0] > 200
