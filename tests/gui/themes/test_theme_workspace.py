"""Editing themes in the window."""

import shutil

import font_source_sans_pro
import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from arkadia.gui.themes import style_form
from arkadia.gui.themes.style_form import typed_color
from arkadia.model.theme import ELEMENTS, NO_THEME, Style, Theme
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN
from tests.gui.driver import CTRL

STRIP = (560, 950)


def field(editor, name):
    themes = editor.page.themes
    return (themes.choices.fields | themes.holder.form.fields)[name]


def type_color(editor, name, text):
    editor.click(line := field(editor, name).line)
    QTest.keyClick(line, Qt.Key.Key_A, CTRL)
    editor.type(text)
    editor.press("Return")


@pytest.fixture
def plain(open_editor, tmp_path):
    """On a board with no artwork, in the first of two worlds, with no theme."""
    root = shutil.copytree(SMALL_CAMPAIGN.parent / "format-1-theme", tmp_path / "plain")
    worlds = "[{id: harbour, name: Harbour, levels: [quay]}, {id: reef, name: Reef, levels: [lagoon]}]"
    (root / "levels/campaign.yaml").write_text(f"format: 1\nworlds: {worlds}\n")
    return open_editor(root, "quay")


def test_the_campaign_changes_theme(editor):
    assert editor.color_at(STRIP).name() == "#ecd9ad"
    editor.menu("theme")
    editor.click(field(editor, "Start from").buttons["ink-saver"])
    assert editor.color_at(STRIP).name() == "#ffffff"
    editor.press("Ctrl+S")
    assert editor.gestures == 4
    assert ProjectStore(editor.document.project.root).saved.campaign.theme == Theme("ink-saver")
    editor.press("Ctrl+2")
    assert editor.color_at(STRIP).name() == "#ffffff"
    editor.press("Ctrl+Z")
    assert (editor.color_at(STRIP).name(), editor.document.project.campaign.theme) == ("#ecd9ad", NO_THEME)


def test_a_world_changes_one_field_and_a_problem_leads_back_to_it(plain):
    editor, document = plain, plain.document
    editor.press("Ctrl+Shift+T")
    editor.tap(STRIP)
    type_color(editor, "Fill", " Gold")
    type_color(editor, "Fill", "goldish")
    assert (editor.color_at(STRIP).name(), field(editor, "Fill").line.text()) == ("#ffd700", "#ffd700")
    editor.pick(field(editor, "For"), "Reef")
    assert (editor.canvas.compiled.source.id, editor.color_at(STRIP).name()) == ("lagoon", "#ffd700")
    editor.click(field(editor, "Fill").swatch)
    editor.drag_on(field(editor, "Pick fill"), [QPoint(50, 20), QPoint(30, 40), QPoint(-5, -5)])
    assert (editor.color_at(STRIP).name(), document.depth) == ("#ffffff", 2)
    assert document.project.campaign.world("reef").theme == Theme(light_ground=Style("#ffffff"))
    editor.click(field(editor, "Reset fill"))
    assert document.project.campaign.world("reef").theme == NO_THEME
    editor.tap((500, 37))
    type_color(editor, "Ink", "fff")
    editor.press("Ctrl+2")
    editor.go_to("quay")
    editor.fix("theme-contrast", 0)
    assert (editor.page.workspace, editor.page.themes.place) == (editor.page.themes, ("reef", "title"))
    editor.click(field(editor, "Reset every element"))
    assert "theme-contrast" not in editor.problems
    for element in ELEMENTS:
        editor.page.show_theme(editor.page.themes.place._replace(element=element))
        assert not editor.page.themes.side.grab().isNull()


def test_a_studios_picture_and_font_are_copied_in_and_followed(plain, tmp_path, monkeypatch):
    editor, assets = plain, plain.document.project.assets
    Image.new("RGB", (40, 20), "#123456").save(picture := tmp_path / "Oak Plank.bmp")
    editor.press("Ctrl+Shift+T")
    editor.tap(STRIP)
    editor.answer(picture)
    editor.pick(field(editor, "Picture"), "Choose a picture…")
    assert editor.color_at(STRIP).name() == "#123456"
    stored = assets / editor.document.project.campaign.theme.light_ground.picture
    assert stored.parent.name == "theme"
    Image.new("RGB", (50, 20), "#654321").save(stored)
    editor.window.disk.reload(True)
    assert editor.color_at(STRIP).name() == "#654321"
    stored.unlink()
    editor.window.disk.reload(True)
    assert "bad-theme-picture" in editor.problems and editor.color_at(STRIP).name() == "#ecd9ad"

    black = shutil.copy(font_source_sans_pro.font_files_ttf["SourceSansProBlackIt"], tmp_path / "heavy.ttf")
    monkeypatch.setattr(style_form, "fonts_that_have", lambda *_: [black])
    editor.pick(field(editor, "Element"), "Digits")
    before = editor.canvas.grab().toImage()
    editor.answer(lambda choice: True)
    editor.pick(field(editor, "Font"), "Choose a font…")
    editor.wait()
    assert editor.document.project.campaign.theme.digits.font == "fonts/heavy.ttf"
    assert editor.canvas.grab().toImage() != before


@pytest.mark.parametrize("text", ["#FFD700", "ffd700 ", "Gold", "255, 215, 0", "rgb(255 215 0)", "255;215;0"])
def test_a_colour_is_read_as_people_type_it(text):
    assert typed_color(text) == "#ffd700"


@pytest.mark.parametrize("text", ["#ffd70", "256, 0, 0", "transparent", "#ffd70080"])
def test_what_is_no_opaque_colour_is_refused(text):
    assert typed_color(text) == ""
