from PySide6.QtCore import QPoint

from arkadia.text.language import Language
from tests.gui.translate.translator import Translator
from tests.text.gendered import arabic_name, arabic_templates, german_name, written
from tests.text.projects import CRATE, RING, TRAP, harbour, saved, shown

TRAP_TEXTS = ("Jeder {family} kostet {points} Punkt", "Jeder {family} kostet {points} Punkte")


def opened(open_editor, qtbot, project):
    translator = Translator(open_editor(saved(project), "dock").window, qtbot)
    translator.press("Ctrl+4")
    return translator


def test_a_gender_and_a_variant_are_added_seen_in_a_sentence_and_removed(open_editor, qtbot, tmp_path):
    texts = {
        "family.crab": ("Krabbe", "Krabben"),
        "template.trap": TRAP_TEXTS,
        **german_name("crate", "m", "Korb", "Körbe"),
    }
    translator = opened(open_editor, qtbot, written(harbour(tmp_path / "game"), "de", texts))
    row, helping = translator.space.editor.grammar, translator.space.help
    translator.find("family.crab")
    translator.click(row.gender.lineEdit(), QPoint(5, 5))
    translator.type("F")
    translator.press("Return")
    assert (translator.desk.key, translator.texts("family.crab.gender", "de")) == ("family.crab", ("f",))

    def for_feminine(body):
        body.fields["family"].lineEdit().setText("f")
        return True

    translator.find("template.trap")
    translator.answer(for_feminine)
    translator.button("add-variant")
    assert (translator.desk.key, translator.state) == ("template.trap:f", "Needs work")
    translator.press("Return")
    translator.rewrite("Jede {family} kostet {points} Punkte")
    assert "template.trap:f" not in translator.space.strings._model.findings
    translator.write(" ")
    assert "template.trap:f" in translator.space.strings._model.findings, "the list does not wait for the checks"
    translator.press("Backspace")
    assert "f (dock)\nJede Krabbe kostet 2 Punkte" in helping.toPlainText()
    assert "Any other\nJeder Korb kostet 1 Punkt" in helping.toPlainText()
    translator.button("remove-variant")
    assert translator.desk.key == "template.trap"
    assert shown(translator.document.project, TRAP, "de") == "Jeder Krabbe kostet 2 Punkte"
    translator.wait()
    assert "unknown-gender" in translator.problems
    translator.press("Ctrl+Z")
    assert translator.desk.key == "template.trap:f"
    assert shown(translator.document.project, TRAP, "de") == "Jede Krabbe kostet 2 Punkte"


def test_arabic_examples_run_from_right_to_left(open_editor, qtbot, tmp_path):
    texts = arabic_templates() | arabic_name("crate", "m", "صندوق", "صناديق")
    translator = opened(open_editor, qtbot, written(harbour(tmp_path / "game"), "ar", texts))
    translator.find(CRATE)
    language = Language(translator.document.project, "ar")
    found = translator.space.help.document().find(language.finished(language.sources[RING]).text)
    assert found.block().textDirection().name == "RightToLeft"
