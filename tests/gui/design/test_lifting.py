"""Lifting and copying painted figures, by mouse and keys."""

import pytest
from PIL import Image, ImageDraw
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPointingDevice

from arkadia.compile.fingerprint import fingerprint
from arkadia.edits import arrange
from arkadia.geometry.contour import Contour
from arkadia.model.board import Part, Placement, Ref
from arkadia.pipeline.importers.other_project.excerpt import read_excerpt
from arkadia.storage.project.recovery import read_recovery, write_recovery
from arkadia.storage.project.store import ProjectStore
from tests.builders import tree_of
from tests.gui.driver import LEFT, PLAIN

RED, WHITE, YELLOW, GRASS = "#d02020", "#ffffff", "#f0d020", "#60b050"
LEVEL = """format: 1
id: yard
art: boards/yard.png
items:
  - {id: fish, family: fish, contour: M680 660h40v40h-40Z}
  - {id: mine, family: mine, contour: M200 200h100v100h-100Z}
  - {id: raft, family: raft, contour: M620 620h160v120h-160Z}
missions:
  - {type: mark, target: raft}
adventures:
  - {family: mine, effect: trap}
"""


def paint(path, ground=GRASS):
    picture = Image.new("RGB", (500, 500), ground)
    boxes = {(100, 100, 149, 149): RED, (115, 115, 134, 134): WHITE, (310, 310, 389, 369): "#704020"}
    for box, color in {**boxes, (340, 330, 359, 349): YELLOW}.items():
        ImageDraw.Draw(picture).rectangle(box, color)
    picture.save(path)


@pytest.fixture
def yard(open_editor, tmp_path):
    root = tmp_path / "game"
    for folder in ("levels/farm", "assets/boards"):
        (root / folder).mkdir(parents=True)
    (root / "levels/campaign.yaml").write_text("format: 1\nlanguage: en\nworlds:\n  - {id: farm, levels: [yard]}\n")
    (root / "levels/farm/yard.yaml").write_text(LEVEL)
    paint(root / "assets/boards/yard.png")
    editor = open_editor(root, "yard")
    editor.press("O")  # Contours would tint the colours that are checked.
    return editor


def colors(editor, *points):
    selection = editor.document.selection
    editor.document.select(())
    editor.canvas.grab()  # Painting asks for the pictures.
    found = [editor.color_at(point).name() for point in points]
    editor.document.select(selection)
    return found


def test_a_second_copy_of_a_painted_trap_appears_on_the_board(yard):
    assert colors(yard, (515, 250), (550, 250)) == [GRASS, GRASS]
    yard.tap((250, 250))
    yard.press("Ctrl+D")
    yard.wait()
    yard.drag((270, 270), (550, 250))
    assert yard.gestures <= 8
    assert colors(yard, (515, 250), (550, 250), (630, 250), (215, 250), (250, 250)) == [RED, WHITE, GRASS, RED, WHITE]
    assert ([type(item.figure) for item in yard.board.members("mine")], yard.problems) == ([Contour, Placement], [])
    yard.press("Ctrl+Z", "Ctrl+Z")
    assert not yard.document.is_modified

    yard.tap((250, 250))
    yard.press("Ctrl+C", "Ctrl+N", "Ctrl+V")
    yard.wait()
    assert colors(yard, (215, 250), (250, 250)) == [RED, WHITE]
    (picture,) = read_excerpt(QGuiApplication.clipboard().text()).pictures.values()
    assert picture == (yard.document.project.assets / "sprites/farm/mine.png").read_bytes()


def test_a_lifted_figure_leaves_no_trace_and_no_litter(yard):
    root = yard.document.project.root
    files, version = tree_of(root), fingerprint(yard.document.compiled.playable)
    yard.tap((250, 250))
    yard.press("J")
    yard.wait()
    assert (fingerprint(yard.document.compiled.playable), yard.problems) == (version, [])
    write_recovery(copy := root.parent / "copy.json", yard.document.unsaved_work())
    restored = read_recovery(copy, ProjectStore(root).saved).project
    assert (restored.boards["yard"], restored.sprites) == (yard.board, yard.document.project.sprites)
    yard.drag((250, 250), (550, 250))
    assert colors(yard, (515, 250), (203, 250), (250, 250)) == [RED, GRASS, GRASS]
    yard.tap((250, 250))
    assert yard.selected == []
    yard.press("T")
    yard.drag((170, 170), (330, 330))
    yard.wait()
    assert len(yard.board.items_in_play) == 3, "tracing saw the figure beneath the patch"

    yard.press("V", "Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert tree_of(root) == files
    yard.press("Ctrl+Y", "Ctrl+S")
    assert colors(yard, (215, 250)) == [RED]
    saved = ProjectStore(root).saved
    assert [(name, (saved.assets / each.art).exists()) for name, each in sorted(saved.sprites.items())] == [
        ("farm/mine", True),
        ("patches/yard-mine", True),
    ]
    assert tree_of(root)["assets/boards/yard.png"] == files["assets/boards/yard.png"]

    yard.drag((250, 250), (550, 250))
    paint(root / "assets/boards/yard.png", "#4060c0")
    yard.window.state.follow_disk(True)
    yard.fix("stale-patch", column=0)
    yard.click(yard.field("Fill it again"))
    yard.wait()
    assert (colors(yard, (250, 250)), yard.problems) == (["#4060c0"], [])
    yard.click(yard.field("Remove it"))
    assert (colors(yard, (250, 250)), list(yard.document.project.sprites)) == ([WHITE], ["farm/mine"])


def test_what_is_painted_on_a_figure_is_lifted_with_it_and_stays_on_top(yard):
    yard.tap((640, 720))
    yard.press("J")
    # This is how the board changes when an earlier copy gets its picture.
    yard.document.edit_board("Move", arrange.move(yard.board, [Ref(Part.ITEM, "mine")], 1, 0, {}))
    yard.wait()
    assert [item.id for item in yard.board.items] == ["fish-patch", "raft-patch", "raft", "fish", "mine"]
    assert colors(yard, (700, 680)) == [YELLOW]
    yard.drag((640, 720), (340, 720))
    assert colors(yard, (700, 680), (400, 680), (640, 720)) == [YELLOW, "#704020", GRASS]
    yard.press("R")
    yard.drag((500, 400), (600, 500))
    yard.press("J")
    yard.wait()
    assert yard.dialogs.told[0].startswith("Not lifted: figure-1.")

    # These tools leave a tablet's events to Qt, which sends them again as a mouse's, from the same device.
    kind, end = QPointingDevice.DeviceType.Stylus, QPointingDevice.PointerType.Eraser
    eraser = QPointingDevice("pen", 1, kind, end, QPointingDevice.Capability.Pressure, 1, 1)
    for name, point in (
        ("MouseButtonPress", (530, 430)),
        ("MouseMove", (570, 470)),
        ("MouseButtonRelease", (570, 470)),
    ):
        at = yard.canvas.viewport.to_widget(point)
        QGuiApplication.sendEvent(yard.canvas, QMouseEvent(QMouseEvent.Type[name], at, at, LEFT, LEFT, PLAIN, eraser))
    shape = yard.document.compiled.shapes["figure-1"]
    assert (shape.contains((510, 410)), shape.contains((550, 450))) == (True, False)
