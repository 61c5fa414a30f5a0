from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices

from arkadia.gui.translate.replace_form import PLACE
from tests.gui.translate.translator import Translator
from tests.text.projects import BRIEF, CRATE, HINT, in_polish, saved, translated


def test_replacing_with_a_preview_and_then_a_proof_sheet(open_editor, qtbot, tmp_path, monkeypatch):
    root = saved(translated(in_polish(tmp_path / "harbour"), "pl", {HINT: "Kraby, <b>kraby</b> i kraby"}))
    translator = Translator(open_editor(root, "dock").window, qtbot)
    translator.press("Ctrl+4")
    before = translator.document.project

    def fill(form):
        qtbot.keyClicks(form.find_text, "kraby")
        qtbot.keyClick(form.find_text, Qt.Key.Key_Return)
        assert form.focusWidget() is form.put_text
        qtbot.keyClicks(form.put_text, "raki")
        assert form.summary.text() == "5 changes, in 3 strings."
        table = form.table
        at = table.visualRect(table.model().index(0, PLACE)).center()
        qtbot.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=at)
        for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Space):
            qtbot.keyClick(table, key)
        assert form.summary.text() == "3 of 5 changes, in 2 strings."
        assert translator.document.project is before
        return True

    translator.answer(fill)
    translator.press("Ctrl+H")
    assert translator.texts(HINT) == ("Raki, <b>raki</b> i kraby",)
    assert translator.texts(BRIEF) == before.catalogs["pl"].entries[BRIEF].texts
    assert translator.texts("family.crab") == ("krab", "raki", "krabów")
    translator.press("Ctrl+Z")
    assert translator.document.project == before

    def only_listed(form):
        assert form.search[:2] == ("kraby", "raki"), "the last search is offered again"
        qtbot.keyClicks(form.find_text, "skrzynie")
        qtbot.keyClick(form.only_listed, Qt.Key.Key_Space)
        assert {each.key for each in form.chosen} == {CRATE, f"{CRATE}:acc"}
        return False

    translator.press("Ctrl+F")
    translator.type(CRATE)
    translator.answer(only_listed)
    translator.press("Ctrl+H")
    assert translator.document.project == before

    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: not opened.append(url.toLocalFile()))
    translator.answer(lambda body: True, out := tmp_path / "proof.html")
    translator.window.commands["proof-sheet"].trigger()
    translator.wait_until(lambda: bool(opened))
    assert opened == [str(out)]
    assert "Żółta łódź" in out.read_text(encoding="utf-8")
