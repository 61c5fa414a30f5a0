from PySide6.QtCore import Qt

from arkadia.pipeline.translation.text_import import read_exchange_file
from tests.gui.translate.translator import Translator


def test_one_world_s_missing_strings_are_counted_and_sent(open_editor, campaign_root, qtbot, tmp_path):
    def choose(body):
        def press(widget, *keys):
            widget.setFocus()
            for key in keys:
                designer.qtbot.keyClick(widget, key)

        down, space = Qt.Key.Key_Down, Qt.Key.Key_Space
        press(body.formats, down, down, down)
        press(body.jobs, down)
        assert body.summary.text() == "There is none to send."
        press(body.jobs, Qt.Key.Key_End)
        press(body.parts, Qt.Key.Key_Home, space)
        assert body.summary.text() == "Tick a world."
        designer.qtbot.keyClicks(body.parts, "I")
        press(body.parts, space)
        press(body.pictures, space)
        assert body.selection.parts == ("ice",) and body.total.checkState(0) == Qt.CheckState.PartiallyChecked
        counts.extend(map(int, body.total.text(4).split(" / ")))
        assert body.summary.text() == "To send: {} strings ({} words).".format(*counts)
        designer.qtbot.keyClicks(body.genders, "m")
        assert "give two or more" in body.summary.text()
        designer.qtbot.keyClicks(body.genders, ", f")
        assert body.selection.genders == ("m", "f") and " variants (" in body.summary.text()
        press(body.genders, *[Qt.Key.Key_Backspace] * 4)
        return True

    designer, counts = Translator(open_editor(campaign_root, "2-6").window, qtbot), []
    designer.answer(choose, out := tmp_path / "pl.xlf")
    designer.menu("export-text")
    designer.wait()
    records = read_exchange_file(out).records
    assert len({each.key for each in records if "Built from a template and" not in each.note}) == counts[0]
    assert "level.2-6.title" in {each.key for each in records} and not any("6-1" in each.key for each in records)
    assert not (tmp_path / "pl-pictures").exists()
