import json
import zipfile
from urllib.request import ProxyHandler, build_opener

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest

from tests.text.projects import change, edited, in_polish, saved


@pytest.fixture
def designer(open_editor, tmp_path):
    return open_editor(saved(in_polish(tmp_path / "harbour")), "dock")


def test_the_form_sets_the_options_and_remembers_them(designer, tmp_path):
    def tick(form, row):
        designer.click(
            form.languages.viewport(), QPoint(10, form.languages.visualItemRect(form.languages.item(row)).center().y())
        )

    def choose(form):
        tick(form, 0)
        assert not form.languages.all.isChecked()
        designer.click(form.languages.all)
        assert form.options.locales == ()
        designer.click(form.languages.all)
        assert form.outcome.text() == "Tick at least one language."
        tick(form, 1)
        for box in (form.zip, form.demonstrations, form.token_pictures):
            designer.click(box, QPoint(8, box.height() // 2))
        QTest.keyClicks(form.release_name, "Spring <1>")
        assert form.outcome.text().startswith("1 board in 1 language")

    designer.export(tmp_path / "out", choose)
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        manifest = json.loads(archive.read("manifest.json"))
    assert manifest["boards"]["dock"]["sizes"] == {"200": {"pl": "boards/pl/dock.png"}}
    assert manifest["release_name"] == "Spring <1>"
    assert {"demonstrations/dock.json", "tokens/broom.png"} <= manifest["files"].keys()
    designer.answer(lambda form: form.options.demonstrations and form.options.release_name == "Spring <1>")
    designer.press("Ctrl+E")
    designer.wait()
    assert "out.zip\nRebuilt 0 boards" in designer.dialogs.told[-1]


def test_errors_are_listed_and_nothing_is_written(open_editor, tmp_path):
    change(root := saved(in_polish(tmp_path / "harbour")), edited, art="gone.png")
    designer = open_editor(root, "dock")
    designer.export(tmp_path / "out")
    assert "Nothing was exported: 1 error.\n\ndock: The artwork can't be used" in designer.dialogs.told[-1]
    assert not (tmp_path / "out").exists()


def test_unsaved_edits_can_be_played_in_a_browser(designer, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()) or True)
    designer.fill("Title", "Unsaved")
    designer.press("Ctrl+F5")
    designer.wait()
    address, _, place = opened[0].partition("#")
    assert place == "level=dock"
    fetch = build_opener(ProxyHandler({})).open
    with fetch(f"{address}text/en.json") as text, fetch(address) as page:
        assert b"Unsaved" in text.read() and b"<script" in page.read()
    designer.answer("Discard changes")
    designer.window.close()
    with pytest.raises(OSError):
        fetch(address)


def test_scenes_in_webp_are_chosen_and_remembered_but_do_not_go_with_the_player(designer, tmp_path):
    def choose(form):
        designer.pick(form.pictures, "Layers: scenes, in wordless pieces")
        designer.pick(form.picture_format, "WebP: much smaller")
        assert form.token_pictures.isChecked() and not form.token_pictures.isEnabled()
        assert not form.options.token_pictures
        designer.click(form.player, QPoint(8, form.player.height() // 2))
        assert form.outcome.text().startswith("The web player needs flat pictures")
        designer.click(form.player, QPoint(8, form.player.height() // 2))
        assert form.outcome.text().startswith("1 board in 2 languages")

    designer.export(tmp_path / "out", choose)
    designer.export(tmp_path / "again")
    for out in (tmp_path / "out", tmp_path / "again"):
        board = json.loads((out / "manifest.json").read_bytes())["boards"]["dock"]
        assert board["pictures"] == {}
        assert json.loads((out / board["scene"]).read_bytes())["pieces"][0]["picture"] == "art/boards/dock.webp"
