import json
import shutil

import font_source_sans_pro
import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QPushButton, QToolButton

from arkadia.gui.core.canvas.outlines import GUIDE
from arkadia.gui.translate.string_list import SOURCE
from arkadia.model.board import Part, Ref
from arkadia.model.catalog import TranslationStatus
from arkadia.text.built_in import RECENT_KEYS
from tests.builders import replace_in, tree_of
from tests.gui.translate.translator import Translator


@pytest.fixture
def designer(open_editor, campaign_root, qtbot):
    return Translator(open_editor(campaign_root, "2-6").window, qtbot)


@pytest.fixture
def translator(designer):
    designer.press("Ctrl+4")
    return designer


def test_a_changed_brief_goes_stale_is_mended_and_reaches_the_export(designer, tmp_path):
    designer.fill("Brief", "Sink the ship.")
    designer.button("translate")
    designer.click(designer.space.strings.filters.buttons[TranslationStatus.STALE])
    assert designer.space.strings.keys == ["level.2-6.brief"]
    assert designer.state == "Stale"
    table = designer.space.strings.table
    designer.click(table.viewport(), table.visualRect(table.model().index(0, SOURCE)).center())
    designer.rewrite("Zatop statek pingwinów.")
    assert designer.state == "Translated"
    assert "Sink" in designer.space.editor.change.text(), "the change stays in view"
    assert designer.space.strings.keys == ["level.2-6.brief"], "and so does the row"
    designer.press("Ctrl+S")
    designer.export(tmp_path / "out")
    text = json.loads((tmp_path / "out/text/pl.json").read_text(encoding="utf-8"))
    assert text["strings"]["level.2-6.brief"] == "Zatop statek pingwinów."
    assert text["fallbacks"].keys() <= RECENT_KEYS, "the project's Polish is older than these"


def test_a_minor_edit_keeps_translations_current(designer):
    notice = designer.field("Minor edit of title")
    assert notice.isHidden()
    designer.fill("Title", "The Penguin ship")
    designer.click(next(each for each in notice.findChildren(QPushButton) if each.isVisible()))
    assert notice.isHidden()
    designer.press("Ctrl+4")
    assert (designer.desk.key, designer.state) == ("level.2-6.title", "Translated")
    designer.press("Ctrl+Z")
    assert designer.state == "Stale"
    designer.press("Ctrl+Return")
    assert designer.desk.listing.rows["level.2-6.title"].state is TranslationStatus.TRANSLATED
    assert designer.desk.key == "level.2-6.brief"


def pixels_of(widget):
    image = widget.grab().toImage()
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def test_the_board_shows_the_text_as_it_is_typed_and_says_when_it_overflows(translator):
    translator.wait()
    before = pixels_of(translator.space.canvas)
    translator.rewrite("Okręt")
    assert abs(pixels_of(translator.space.canvas) - before).max() > 100
    assert not translator.checks
    translator.write(" bardzo długi" * 12)
    assert "too long" in translator.checks
    translator.wait()
    translator.click(translator.space.strings.filters.buttons["problems"])
    assert translator.space.strings.keys == ["level.2-6.title"]
    translator.click(translator.space.strings.filters.buttons["all"])
    translator.press("Ctrl+Z")
    assert abs(pixels_of(translator.space.canvas) - before).max() < 10, "more than the rounding of a part repainted"
    translator.press("Ctrl+Y", "Ctrl+Down", "Ctrl+2")
    assert translator.window.width() == 1280 and translator.page.sidebar.width() >= 240
    translator.fix("text-overflow", column=0)
    assert (translator.page.workspace, translator.desk.key) == (translator.space, "level.2-6.title")


@pytest.mark.parametrize(
    ("key", "typed", "said"),
    [
        ("template.ring-sole", "Otocz {cel}", "{cel} is no placeholder"),
        ("template.ring-sole", "Otocz to", "lacks {target}"),
        ("level.2-6.brief", "Zrzuć 船", "The font lacks 船"),
        ("level.2-6.brief", "Zrzuć i obrysuj", "“ring” as “Krąg”"),
        ("family.bat", " ", "The form for 1 is empty"),
    ],
)
def test_checks_answer_as_the_translator_types(translator, key, typed, said):
    translator.find(key)
    assert not translator.checks
    translator.rewrite(typed)
    assert said in translator.checks


def test_each_plural_form_has_a_field_and_sentences_follow(translator):
    translator.find("family.lookout:acc")
    editor = translator.space.editor
    assert [each.text() for each in editor.examples if each.isVisible()] == ["1", "2, 3, 4…", "5, 6, 7…"]
    translator.press("Return")
    translator.rewrite("czujki")
    assert "otocz 2 czujki" in translator.space.help.toPlainText()
    lookout = next(item for item in translator.board.items if item.family == "lookout")
    lit = translator.color_at(middle := translator.document.compiled.shapes[lookout.id].middle)
    translator.tap(translator.document.compiled.boxes[Ref(Part.FIXTURE, "title")].centre)
    assert translator.desk.key == "level.2-6.title"
    assert abs(lit.green() - GUIDE.green()) < abs(translator.color_at(middle).green() - GUIDE.green())


def test_a_broken_template_is_not_accepted(translator):
    translator.find("template.ring-sole")
    translator.rewrite("Otocz")
    translator.press("Ctrl+Return")
    assert (translator.desk.key, translator.state) == ("template.ring-sole", "Needs work")
    assert "Not accepted" in translator.window.statusBar().currentMessage()


def test_a_built_sentence_can_be_replaced_until_its_numbers_change(translator):
    mission = translator.board.missions[0]
    translator.find(key := f"level.2-6.mission.{mission.id}")
    assert translator.state == "Built"
    translator.press("Ctrl+B")
    translator.write("!")
    assert translator.texts() == ("Połączenie: poprowadź linie od 3 stalaktytów do statku pingwinów!",)
    translator.press("Ctrl+2")
    translator.document.select([Ref(Part.MISSION, mission.id)])
    translator.fill("Times", "2")
    translator.press("Ctrl+4")
    assert (translator.desk.key, translator.state) == (key, "Stale")


def test_a_new_language_is_worked_through_from_the_keyboard_and_undone(translator, campaign_root):
    before = tree_of(campaign_root)
    translator.add_language("germ")
    assert (translator.desk.locale, translator.state) == ("de", "Missing")
    translator.find("token.shield.name")
    translator.write("Schild")
    translator.press("Ctrl+U", "Ctrl+M")
    translator.type("or Schutz?")
    translator.press("Ctrl+F", "Esc", "Ctrl+G", "Ctrl+G", "Ctrl+G")
    assert translator.space.strings.keys == ["token.shield.name"]
    translator.press(*["Ctrl+G"] * 5, "Ctrl+Shift+Down")
    assert translator.desk.key == "token.shield.rule"
    translator.press("Ctrl+S")
    assert "# or Schutz?\n" in (written := (campaign_root / "assets/text/de.po").read_text(encoding="utf-8"))
    assert '#, fuzzy\nmsgctxt "token.shield.name"\nmsgid "Shield"\nmsgstr "Schild"' in written
    translator.press("Ctrl+Z")
    assert (translator.desk.key, translator.space.editor.comment.text()) == ("token.shield.name", "")
    translator.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+S")
    assert translator.desk.locale == "pl"
    assert tree_of(campaign_root) == before


def test_a_similar_string_is_suggested(designer):
    designer.fill("Title", "Low Batteries")
    designer.press("Ctrl+4")
    assert "Słaba bateria" in designer.space.help.toPlainText()
    designer.press("Alt+1")
    assert (designer.texts(), designer.state) == (("Słaba bateria",), "Translated")


def test_search_ignores_case_and_accents_and_a_world_has_its_names(translator):
    translator.press("Ctrl+F")
    translator.type("SLABA bat")
    assert translator.space.strings.keys == ["level.6-1.title"]
    translator.press("Esc")
    translator.pick(translator.space.strings.parts, "Ice")
    keys = translator.space.strings.keys
    assert {"world.ice.name", "level.2-6.hint", "family.ship:gen", "template.ring"} <= set(keys)
    assert not {"level.1-1.title", "family.monkey", "template.label-stage"} & set(keys)


def test_the_pseudo_locale_lists_what_would_overflow_and_is_read_only(designer):
    designer.fill("Title", " ".join(["penguin"] * 13))
    assert "text-overflow" not in designer.problems
    designer.press("Ctrl+4")
    designer.pick(designer.space.languages, "Pseudo-locale (qps-ploc)")
    designer.wait()
    designer.click(designer.space.strings.filters.buttons["problems"])
    assert "level.2-6.title" in designer.space.strings.keys
    project = designer.document.project
    designer.click(designer.space.editor.fields[0])
    designer.type("x")
    assert designer.document.project is project


def test_right_to_left_text_starts_at_the_right_and_a_font_is_asked_for(translator, campaign_root):
    field = translator.space.editor.fields[0]
    translator.add_language("ar")
    assert "no letters for Arabic" in translator.space.banner.text()
    translator.write("سفينة")
    assert field.cursorRect().x() > field.width() / 2

    def another_file(body):
        body.list.setCurrentRow(0)
        return True

    translator.answer(another_file, font := campaign_root / "Own Font.ttf")
    shutil.copy(font_source_sans_pro.font_files_ttf["SourceSansProBold"], font)
    translator.button("language-font")
    translator.wait()
    assert translator.document.project.catalogs["ar"].font.file == "fonts/own-font.ttf"


def test_a_form_and_a_term_are_added_from_the_menu(translator):
    translator.find("family.bat")
    translator.answer("inst")
    translator.menu("add-form")
    translator.write("nietoperzem")
    assert translator.texts("family.bat:inst")[0] == "nietoperzem"
    translator.answer("ship")
    translator.menu("add-term")
    translator.write("okręt")
    translator.find("level.2-6.title")
    assert "“ship” as “okręt”" in translator.checks


def test_a_file_s_review_marks_can_be_left_out(translator, tmp_path):
    (table := tmp_path / "pl.csv").write_text("key,pl,pl state\nlevel.2-6.title,Łajba,reviewed\n", encoding="utf-8")

    def without_reviews(body):
        assert "1 review mark taken" in body.summary.text() and body.reviews.text().startswith("Mark 1 string as")
        translator.click(body.reviews, QPoint(8, body.reviews.height() // 2))
        return "1 review mark left out" in body.summary.text()

    translator.answer(without_reviews)
    translator.drop(table)
    entry = translator.window.document.project.catalogs["pl"].entries["level.2-6.title"]
    assert (entry.texts, entry.reviewed) == (("Łajba",), False)


def test_text_goes_out_and_comes_back_through_a_preview(translator, tmp_path):
    def as_csv(body):
        body.formats.setFocus()
        translator.qtbot.keyClick(body.formats, Qt.Key.Key_Down)
        translator.qtbot.keyClick(body.pictures, Qt.Key.Key_Space)
        return True

    translator.answer(as_csv, table := tmp_path / "out.csv")
    translator.menu("export-text")
    translator.wait()
    replace_in(table, "Słaba bateria", "Pusta bateria")
    replace_in(table, "Statek pingwinów", "Łajba")
    translator.rewrite("Okręt")

    def take_theirs(body):
        assert body.summary.text().startswith("1 change,") and "1 conflict" in body.summary.text()
        translator.click(body.overwrite, QPoint(8, body.overwrite.height() // 2))
        return body.summary.text().startswith("2 changes,")

    translator.answer(take_theirs)
    translator.drop(table)
    assert (translator.texts("level.2-6.title"), translator.texts("level.6-1.title")) == (
        ("Łajba",),
        ("Pusta bateria",),
    )
    translator.press("Ctrl+Z")
    assert (translator.texts("level.2-6.title"), translator.texts("level.6-1.title")) == (
        ("Okręt",),
        ("Słaba bateria",),
    )


def test_a_file_with_an_error_changes_nothing(translator, tmp_path):
    (table := tmp_path / "bad.csv").write_text("key,pl\nlevel.2-6.title,Dobry\ntemplate.ring-sole,{zly}\n")
    shown = []
    translator.answer(table, lambda body: shown.append(body.rows.topLevelItem(0).text(0)))
    translator.press("Ctrl+Shift+I")
    translator.wait()
    assert "row 3" in shown[0] and "{zly}" in shown[0]
    assert not translator.document.is_modified


def test_a_translator_s_window_changes_no_level(designer, campaign_root):
    designer.window.translate_only("cs")
    boards, campaign = designer.document.project.boards, designer.document.project.campaign
    assert (designer.page.workspace, designer.desk.locale) == (designer.space, "cs")
    designer.click(designer.space.strings.table.viewport())
    designer.space.strings.table.setFocus()
    designer.press("Ctrl+2", "F5", "Ctrl+N", "Ctrl+D", "Ctrl+L", "Ctrl+I", "F2", "Alt+Down", "Ctrl+V", "Del")
    designer.drag((500, 700), (300, 300))
    designer.drop(campaign_root / "assets/boards/1-1.svg")
    assert "must end in one of" in designer.dialogs.told[-1]
    assert designer.page.workspace is designer.space
    assert (designer.document.project.boards, designer.document.project.campaign) == (boards, campaign)


def test_a_broken_file_is_named_and_the_last_language_can_go(open_editor, campaign_root, qtbot):
    (campaign_root / "assets/text/de.po").write_text('msgid "a\n')
    editor = Translator(open_editor(campaign_root).window, qtbot)
    editor.press("Ctrl+4")
    editor.wait()
    assert "de.po: line 1" in editor.space.banner.text()
    editor.answer("Remove Polish")
    editor.menu("remove-language")
    assert not editor.space.editor.isVisible()
    editor.press("Ctrl+Z")
    assert editor.space.editor.isVisible() and editor.desk.locale == "pl"


@pytest.mark.parametrize(("locale", "said"), [("not a language", "is no language"), ("de", "de.po")])
def test_edit_refuses_a_language_that_it_can_t_open(arkadia, campaign_root, locale, said):
    (campaign_root / "assets/text/de.po").write_text('msgid "a\n')
    status, _, errors = arkadia("edit", "--translate", locale, "--project", campaign_root)
    assert status == 2 and said in errors


def test_a_string_that_the_search_hid_is_scrolled_to_and_the_search_is_cleared(translator):
    strings = translator.space.strings
    translator.find("level.2-6.title")
    translator.wait()
    strings.reveal("token.shield.name")
    translator.wait()
    assert strings.table.viewport().rect().contains(strings.table.visualRect(strings.table.currentIndex()).center())
    translator.qtbot.waitUntil(lambda: not strings.search.findChild(QToolButton).isVisible(), timeout=2000)
