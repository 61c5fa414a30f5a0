import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from arkadia.gui.translate.string_list import SOURCE
from tests.builders import replace_in
from tests.gui.translate.translator import Translator

TITLE, BRIEF, HINT, LABEL = (f"level.2-6.{part}" for part in ("title", "brief", "hint", "label"))
SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def reviewer(open_editor, campaign_root, qtbot):
    reviewer = Translator(open_editor(campaign_root, "2-6").window, qtbot)
    reviewer.press("Ctrl+4")
    return reviewer


def reviewed(reviewer):
    return [key for key, row in reviewer.desk.listing.rows.items() if row.standing.is_reviewed]


def click_string(reviewer, key, **options):
    table = reviewer.space.strings.table
    index = table.model().index(reviewer.space.strings.keys.index(key), SOURCE)
    table.scrollTo(index)
    reviewer.click(table.viewport(), table.visualRect(index).center(), **options)


def test_strings_are_reviewed_by_keyboard_until_an_edit_here_or_on_disk(reviewer, campaign_root):
    reviewer.press("Ctrl+Shift+Return", "Ctrl+U", "Ctrl+Shift+Return")
    assert (reviewed(reviewer), reviewer.desk.key) == ([TITLE], BRIEF), "a string that needs work holds the key up"
    reviewer.press("Ctrl+U", "Ctrl+Shift+Return", "Ctrl+Shift+Return")
    assert reviewed(reviewer) == [TITLE, BRIEF, HINT]
    assert reviewer.desk.listing.rows[reviewer.desk.key].standing.awaits_review, "built sentences are passed over"
    assert reviewer.space.review_progress.text().startswith("3 of ")
    reviewer.click(reviewer.space.strings.filters.buttons["reviewed"])
    assert (reviewer.space.strings.keys, reviewer.state) == ([TITLE, BRIEF, HINT], "Reviewed")
    reviewer.button("reviewed")
    assert reviewer.state == "Translated"
    reviewer.press("Ctrl+R")
    click_string(reviewer, BRIEF)
    reviewer.write("!")
    assert reviewed(reviewer) == [TITLE, HINT]
    reviewer.press("Ctrl+Z")
    assert reviewed(reviewer) == [TITLE, BRIEF, HINT]
    reviewer.answer("Keep both")
    replace_in(campaign_root / "assets/text/pl.po", f'"{reviewer.texts(TITLE)[0]}"', '"Okręt"')
    reviewer.qtbot.waitUntil(lambda: reviewer.texts(TITLE) == ("Okręt",), timeout=20_000)
    assert reviewed(reviewer) == [BRIEF, HINT]
    reviewer.press(*["Ctrl+Z"] * 9)
    assert (reviewed(reviewer), reviewer.texts(TITLE)) == ([], ("Okręt",))


def test_a_selection_takes_each_state_in_one_step_and_names_what_could_not(reviewer):
    report, before = reviewer.space.strings.report.line, reviewer.document.project
    click_string(reviewer, TITLE)
    click_string(reviewer, LABEL, keys=SHIFT)
    click_string(reviewer, BRIEF, keys=CTRL)
    assert reviewer.desk.chosen == (TITLE, HINT, LABEL)
    reviewer.press("Ctrl+R")
    assert reviewed(reviewer) == [TITLE, HINT]
    assert all(each in report.text() for each in ("2 of 3 strings", "1 built from a template", LABEL))
    for keys, state in (
        ("Ctrl+R", "translated"),
        ("Ctrl+U", "needs work"),
        ("Ctrl+Return", "translated"),
        ("Del", "missing"),
    ):
        reviewer.press(keys)
        names = [reviewer.desk.listing.rows[key].standing.name for key in (TITLE, HINT, BRIEF)]
        assert names == [state, state, "translated"], keys
    reviewer.press(*["Ctrl+Z"] * 5)
    assert (reviewer.document.project, reviewer.document.undo_label) == (before, "")

    reviewer.press("Ctrl+F")
    reviewer.type("token.shield")
    reviewer.press("Ctrl+Shift+A", "Ctrl+R")
    assert reviewed(reviewer) == ["token.shield.name", "token.shield.rule"]
    reviewer.click(reviewer.space.editor.fields[0].viewport())
    assert reviewer.desk.chosen == ("token.shield.name",), "the fields are about one string"


def test_nothing_reaches_the_last_string_while_the_list_is_empty(reviewer):
    before, search = reviewer.document.project, reviewer.space.strings.search
    reviewer.press("Ctrl+F")
    reviewer.type("zzzz")
    reviewer.press("Return", "Ctrl+Return", "Ctrl+B", "Ctrl+R", "Ctrl+Shift+Down", "Ctrl+M")
    reviewer.type("abc")
    assert (search.text(), reviewer.space.editor.isVisible()) == ("zzzzabc", False)
    reviewer.press("Esc", "Return", "Ctrl+G")
    assert (reviewer.space.strings.keys, QApplication.focusWidget()) == ([], search), "nothing is missing"
    reviewer.type("x")
    assert reviewer.document.project is before


def test_a_new_language_has_one_count_everywhere(reviewer, campaign_root, arkadia, tmp_path):
    reviewer.add_language("germ")
    reviewer.press("Ctrl+S")
    strings = reviewer.space.strings
    for world, options in (("Ice", ("--world", "ice")), ("Everything", ())):
        (german,) = json.loads(
            arkadia("text", "status", "--project", campaign_root, "--locale", "de", "--json", *options)[1]
        )
        total = german["total"]
        reviewer.pick(strings.parts, world)
        reviewer.click(missing := strings.filters.buttons["missing"])
        assert (reviewer.space.progress.text(), missing.text()) == (f"0 of {total} translated", f"Missing {total}")
        assert strings.keys == [each["key"] for each in german["unfinished"]]
    out = arkadia("export", "--project", campaign_root, "--out", tmp_path / "out", "--locale", "de", "--size", 32)[1]
    assert f"de: 0 of {total} translated" in out
