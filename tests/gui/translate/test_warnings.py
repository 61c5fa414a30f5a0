from PySide6.QtCore import QPoint

from arkadia.gui.problems.panel import ACCEPT_COLUMN
from tests.gui.translate.translator import Translator
from tests.text.projects import HINT, in_polish, saved


def test_a_warning_is_accepted_and_brought_back_by_keyboard_mouse_and_panel(open_editor, tmp_path, qtbot):
    translator = Translator(open_editor(saved(in_polish(tmp_path / "harbour")), "dock").window, qtbot)
    translator.press("Ctrl+4")
    translator.find(HINT)
    strings, panel, findings = translator.space.strings, translator.page.problems, translator.space.editor.checks

    def reasons():
        return dict(translator.document.project.catalogs["pl"].entries[HINT].reasons)

    translator.rewrite("Zacznij  od 2 lewych.")
    assert "two spaces" in translator.checks and "has 2" in translator.checks
    translator.wait()
    translator.click(strings.filters.buttons["problems"])
    assert strings.keys == [HINT]
    for reason in ("Two are meant", "A <b>gap"):
        translator.answer(reason)
        translator.press("Ctrl+K")
    assert reasons() == {"numbers-differ": "Two are meant", "stray-space": "A <b>gap"}
    assert "A &lt;b&gt;gap" in translator.checks
    translator.wait()
    assert strings.filters.buttons["problems"].text().endswith(" 0")

    translator.press("Ctrl+Shift+K")
    assert list(reasons()) == ["stray-space"]
    translator.press("Ctrl+Z")
    assert len(reasons()) == 2
    for x in range(0, findings.width(), 20):
        if len(reasons()) == 2:
            translator.click(findings, QPoint(x, findings.height() * 3 // 4))
            qtbot.wait(1)
    assert list(reasons()) == ["numbers-differ"]

    translator.press("Ctrl+2")
    translator.answer("From the panel")
    translator.fix("stray-space", ACCEPT_COLUMN)
    assert reasons()["stray-space"] == "From the panel"
    panel.list.setFocus()
    panel.list.setCurrentItem(panel.list.topLevelItem([each.code for each in panel.shown].index("numbers-differ")))
    translator.press("Ctrl+K")
    assert list(reasons()) == ["stray-space"]
