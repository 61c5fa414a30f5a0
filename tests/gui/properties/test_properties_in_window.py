"""Custom properties in the dialog, the inspector and the table."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from arkadia.edits.properties import with_declarations, with_values
from arkadia.gui.design.inspector.property_section import SECTION
from arkadia.model.properties import Owner, Properties, Property, PropertyType
from arkadia.model.property_holders import Holder, all_values
from arkadia.model.roles import Role
from arkadia.storage.project.store import ProjectStore
from tests.gui.campaign.test_table import cell, click_cell, enter, shown
from tests.gui.corridors import block, corridor, save_project
from tests.gui.driver import SHIFT

BOTH = (Owner.ITEMS, Owner.FAMILIES)
WALL, WALL_1 = Holder(Owner.FAMILIES, "wall"), Holder(Owner.ITEMS, "wall-1", "a")
DECLARED = (
    Property("sound", PropertyType.FILE, BOTH),
    Property("weight", PropertyType.NUMBER, BOTH, "2", min=-5, max=9),
    Property("secret", PropertyType.FLAG, BOTH),
    Property("mood", PropertyType.CHOICE, (Owner.LEVELS, Owner.WORLDS), choices=("calm", "<b>wild</b>")),
    Property("line", PropertyType.TEXT, BOTH),
)
UPPER_WALL, LOWER_WALL = (500, 200), (500, 700)


@pytest.fixture
def root(tmp_path):
    (tmp_path / "game/levels").mkdir(parents=True)
    (tmp_path / "game/levels/campaign.yaml").write_text("format: 1\n")
    return tmp_path / "game"


def saved(root, declared=DECLARED, values=(), level=None):
    store = ProjectStore(save_project(root, [level or corridor("a", 100), corridor("b", 100)]))
    own = {holder: Properties(texts) for holder, texts in dict(values).items()}
    store.save(with_values(with_declarations(store.saved, declared), own))
    return root


def values(editor):
    return {holder.id: dict(each) for holder, each in all_values(editor.document.project)}


def part(editor, name):
    return editor.field(SECTION).form.fields[name]


def type_in(editor, name, text):
    editor.click(part(editor, f"{name} (value)").field)
    editor.press("Ctrl+A")
    editor.type(text)
    editor.press("Return")


def test_the_dialog_declares_and_renames_in_one_step_and_says_what_it_touches(open_editor, root):
    editor = open_editor(saved(root, DECLARED[1:2], {WALL: {"weight": "7"}, WALL_1: {"weight": "3"}}), "a")
    before = editor.document.project

    def retype(form, name, text):
        form.settings.form.fields[name].selectAll()
        QTest.keyClicks(form.settings.form.fields[name], text)

    def work(form):
        retype(form, "Name", "mass")
        retype(form, "Most", "five")
        assert form.outcome.toPlainText() == "Most: “five” is not a number."
        retype(form, "Most", "5")
        renamed, misfit = form.outcome.toPlainText().splitlines()
        assert "weight becomes mass in 2 values" in renamed and "1 value will not fit" in misfit
        editor.click(form.add)
        retype(form, "Name", "Mass")
        assert form.outcome.toPlainText() == "There is already a property mass."
        retype(form, "Name", "glow")
        for _ in range(4):
            QTest.keyClick(form.settings.form.fields["Type"], Qt.Key.Key_Down)
        QTest.keyClicks(form.settings.form.fields["Default"].line, "F80")
        return True

    editor.answer(work)
    editor.menu("properties")
    declared = editor.document.project.campaign.properties
    assert declared == (replace(DECLARED[1], id="mass", max=5), Property("glow", PropertyType.COLOR, BOTH, "#ff8800"))
    assert values(editor) == {"wall": {"mass": "7"}, "wall-1": {"mass": "3"}}
    editor.press("Ctrl+Z")
    assert editor.document.project == before


def test_the_inspector_inherits_resets_mixes_and_copies_a_file_in(open_editor, root, tmp_path):
    editor = open_editor(saved(root), "a")
    editor.tap(UPPER_WALL)
    assert part(editor, "weight (origin)").text() == "Default"
    editor.click(part(editor, "Of").buttons[Owner.FAMILIES])
    (outside := tmp_path / "Big Thud.WAV").write_bytes(b"thud")
    editor.answer(outside)
    editor.click(part(editor, "sound (value)").buttons[0])
    editor.wait()
    type_in(editor, "weight", "-3")
    editor.click(part(editor, "Of").buttons[Owner.ITEMS])
    weight = part(editor, "weight (value)").field
    assert (weight.text(), weight.property("inherited")) == ("-3", True)
    assert part(editor, "weight (origin)").text() == "From family wall"
    type_in(editor, "weight", "10")
    assert "the most is 9" in editor.dialogs.told.pop() and weight.text() == "-3"
    type_in(editor, "weight", "4,5")
    depth = editor.document.depth
    type_in(editor, "line", "<i>ow</i>")
    assert editor.document.depth == depth + 1
    editor.tap(LOWER_WALL, keys=SHIFT)
    assert part(editor, "weight (value)").field.placeholderText() == "Mixed: -3 to 4.5"
    editor.click(part(editor, "secret (value)").field, QPoint(8, 8))
    editor.click(part(editor, "weight (reset)"))
    editor.press("Ctrl+S")
    assert (root / "assets/custom/big-thud.wav").read_bytes() == b"thud"
    assert values(editor) == {
        "wall": {"sound": "custom/big-thud.wav", "weight": "-3"},
        "wall-1": {"line": "<i>ow</i>", "secret": "true"},
        "wall-2": {"secret": "true"},
    }


def test_a_problem_leads_to_its_value_where_it_is_mended(open_editor, root):
    bad = {WALL: {"weight": "heavy"}, Holder(Owner.WORLDS, "w1"): {"tune": "x", "junk": "y"}}
    editor = open_editor(saved(root, values=bad), "b")
    editor.fix("property-value", column=0)
    assert editor.selected == ["wall-1", "wall-2"]
    assert part(editor, "weight (fault)").text() == "“heavy” is not a number."
    editor.wait_until(lambda: editor.page.design.inspector.verticalScrollBar().value() == editor.field(SECTION).y())
    type_in(editor, "weight", "8")
    editor.fix("property-undeclared", column=0)
    editor.click(part(editor, "junk (remove)"))
    editor.click(part(editor, "tune (declare)"))
    editor.pick(part(editor, "mood (value)").field, "<b>wild</b>")
    assert values(editor) == {"wall": {"weight": "8"}, "w1": {"tune": "x", "mood": "<b>wild</b>"}}
    assert not [code for code in editor.problems if code.startswith("property")]
    editor.go_to("a")
    assert part(editor, "mood (origin)").text() == "From world w1"


def test_a_translator_can_reach_no_property(open_editor, root):
    editor = open_editor(saved(root, values={WALL: {"weight": "heavy"}}), "a")
    editor.window.translate_only("pl")
    editor.wait()
    editor.window.commands.run("properties")
    editor.page.problems.jumped.emit(next(each for each in editor.window.state.problems.problems if each.holder))
    assert editor.page.workspace is editor.page.translate and not editor.page.design.inspector.isVisible()


def test_the_table_edits_families_and_items(open_editor, root):
    editor = open_editor(saved(root), "a")
    editor.press("Ctrl+5")
    table = editor.page.campaign.table
    assert table.kinds.findText("Sprites") < 0
    editor.pick(table.kinds, "Families")
    click_cell(editor, "family:goal", "weight")
    editor.press("Ctrl+Space")
    enter(editor, "+=1")
    QApplication.clipboard().setText("Id\tweight\tsecret\nwall\t7\tTRUE\nfamily:home\t\t\n")
    editor.press("Ctrl+V")
    assert values(editor) == {"goal": {"weight": "3"}, "wall": {"secret": "true", "weight": "7"}}
    editor.pick(table.kinds, "Items")
    editor.press("Ctrl+F")
    editor.type("weight>5")
    assert shown(editor) == ["a/wall-1", "a/wall-2", "b/wall-1", "b/wall-2"]
    click_cell(editor, "b/wall-1", "weight")
    enter(editor, "1.5")
    assert editor.document.project.boards["b"].item("wall-1").properties == {"weight": "1.5"}
    editor.press("Del")
    assert cell(editor, "b/wall-1", "weight") == "7"


def test_several_items_show_mixed_and_a_project_without_properties_shows_none(open_editor, root):
    cages = [block(f"cage-{n}", 300 * n, 100, 100, 100, role=Role.CAGE, color=f"c{n}", points=n) for n in (1, 2)]
    level = corridor("a", 100)
    editor = open_editor(saved(root, (), level=replace(level, items=(*level.items, *cages))), "a")
    editor.tap((320, 180))
    editor.tap((620, 180), keys=SHIFT)
    assert editor.field(SECTION).isHidden()
    assert editor.field("Colour").lineEdit().placeholderText() == "Mixed"
    assert editor.field("Points").line.placeholderText() == "Mixed: 1 to 2"
    editor.click(editor.field("Points").more)
    assert [item.points for item in editor.board.items[-2:]] == [2, 3]
    editor.tap(LOWER_WALL, keys=SHIFT)
    assert editor.field("Role").placeholderText() == "Mixed"
