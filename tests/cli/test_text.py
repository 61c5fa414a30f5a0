"""arkadia text status, add, update and minor."""

import json
from dataclasses import replace

import font_source_sans_pro
import polib
import pytest

from arkadia.edits.campaign import duplicate_board
from arkadia.model.catalog import Font, TranslationStatus
from arkadia.text import changes
from tests.builders import replace_in, tree_of
from tests.text.projects import (
    BRIEF,
    HINT,
    RING,
    TITLE,
    change,
    edited,
    flagged,
    harbour,
    in_polish,
    loaded,
    saved,
    state,
    translated,
)

FONT = font_source_sans_pro.font_files_ttf["SourceSansProBlackIt"]


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.chdir(saved(in_polish(tmp_path / "gra żółta")))
    return tmp_path / "gra żółta"


def test_status_counts_and_lists_what_is_unfinished(arkadia, root):
    assert arkadia("text", "status", "--require", "pl")[::2] == (0, "")
    change(root, lambda project: translated(flagged(edited(project, brief="Circle it."), HINT), "pl", {TITLE: ""}))
    assert "1 missing, 1 stale, 1 needs work" in arkadia("text", "status")[1]
    status, out, errors = arkadia("text", "status", "--json", "--require", "Polish")
    (entry,) = json.loads(out)
    assert (status, errors) == (1, "pl is required, and is not finished.\n")
    assert (entry["locale"], entry["complete"], entry["total"] - entry["translated"]) == ("pl", False, 3)
    assert entry["unfinished"] == [
        {"key": TITLE, "state": "missing"},
        {"key": BRIEF, "state": "stale", "difference": "Circle [-the crates-]{+it+}."},
        {"key": HINT, "state": "needs_work"},
    ]


def test_require_ignores_drafts_and_other_languages_but_not_an_absent_one(arkadia, root):
    change(root, lambda project: translated(duplicate_board(project, project.boards["dock"])[0], "de", {}))
    assert arkadia("text", "status", "--require", "pl")[0] == 0
    status, _, errors = arkadia("text", "status", "--require", "pl,fr")
    assert status == 1 and errors.startswith("fr is required")


@pytest.mark.parametrize("arguments", [("status", "--require", ""), ("export", "--out", "a.po", "--locale", ",")])
def test_an_empty_list_of_languages_is_refused(arkadia, root, capsys, arguments):
    with pytest.raises(SystemExit, match="2"):
        arkadia("text", *arguments)
    assert "names no language" in capsys.readouterr().err


def test_status_lists_a_missing_font_and_a_source_language_that_needs_templates(arkadia, root):
    change(root, changes.with_font, "pl", Font("fonts/lost.ttf"))
    assert "assets/fonts/lost.ttf: is missing" in arkadia("text", "status", "--locale", "pl")[1]
    change(root, lambda project: replace(project, campaign=replace(project.campaign, language="de")))
    assert arkadia("text", "status")[1].startswith("German (de): 0 of ")


def test_adding_a_language_takes_one_step_and_warns_of_a_code_that_is_none(arkadia, root):
    assert arkadia("text", "add", "pt_br") == (0, "Portuguese (Brazil): assets/text/pt-BR.po\n", "")
    assert TITLE in [entry.msgctxt for entry in polib.pofile(str(root / "assets/text/pt-BR.po"))]
    assert "jp is no known language code" in arkadia("text", "add", "jp")[2]


def test_a_font_is_copied_once_and_the_board_is_set_in_it(arkadia, root, tmp_path):
    def picture(locale):
        assert arkadia("render", "dock", "--locale", locale, "--size", 300, "--out", tmp_path / "a.png")[0] == 0
        return (tmp_path / "a.png").read_bytes()

    english, plain = picture("en"), picture("pl")
    assert [arkadia("text", "add", locale, "--font", FONT)[0] for locale in ("pl", "de")] == [0, 0]
    (copy,) = tree_of(root / "assets/fonts")
    assert {catalog.font.file for catalog in loaded(root).catalogs.values()} == {f"fonts/{copy}"}
    assert len({english, plain, picture("pl")}) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("add", "pl"), "already has Polish"),
        (("add", "polski"), "is no language"),
        (("add", "pseudo"), "needs no file"),
        (("add", "de", "--font", "none.ttf"), "none.ttf: can't be read"),
        (("add", "de", "--font", "levels/campaign.yaml"), "is no TrueType"),
        (("add", "de", "--font", FONT, "--family", "Comic"), "has no family Comic"),
        (("add", "de", "--family", "Comic"), "--font"),
        (("status", "--locale", "de"), "arkadia text add de"),
        (("minor", "level.dock.breif"), f"did you mean {BRIEF}?"),
        (("export", "--locale", "pl", "--out", "a.doc"), "must end in one of"),
        (("export", "--locale", "pl,de", "--out", "a.po"), "only one language"),
        (("export", "--locale", "pl", "--out", "assets/text/pl.po"), "project's own translations"),
        (("import", "none.csv"), "none.csv: can't be read"),
    ],
)
def test_a_call_that_cannot_be_used_says_why_and_changes_nothing(arkadia, root, arguments, cause):
    before = tree_of(root)
    status, _, errors = arkadia("text", *arguments)
    assert status == 2 and cause in errors
    assert tree_of(root) == before


def test_update_marks_stale_text_for_other_tools_and_clearing_the_mark_accepts_it(arkadia, root):
    change(root, edited, brief="Go!")
    assert arkadia("text", "update")[1] == "assets/text/pl.po: updated\n"
    assert arkadia("text", "update")[1] == "assets/text/pl.po: up to date already\n"
    assert state(loaded(root), BRIEF) is TranslationStatus.STALE
    replace_in(root / "assets/text/pl.po", "#, fuzzy\n", "")
    assert state(loaded(root), BRIEF) is TranslationStatus.TRANSLATED


def test_minor_keeps_translations_current_and_asks_which_if_they_differ_in_age(arkadia, root):
    change(root, lambda project: edited(translated(edited(project, brief="Go."), "de", {BRIEF: "Los."}), brief="Go!"))
    status, _, errors = arkadia("text", "minor", BRIEF)
    assert status == 2 and "choose with --locale" in errors
    assert arkadia("text", "minor", BRIEF, "--locale", "de")[1] == f"Kept current: {BRIEF} (de): Go[-.-]{{+!+}}\n"
    assert [state(loaded(root), BRIEF, locale) for locale in ("de", "pl")] == [
        TranslationStatus.TRANSLATED,
        TranslationStatus.STALE,
    ]
    assert arkadia("text", "minor", BRIEF, TITLE)[1].endswith(f"{TITLE} has no stale translation.\n")
    assert arkadia("text", "status", "--require", "pl")[0] == 0


def test_a_broken_file_is_named_and_left_alone_while_other_languages_work(arkadia, root, tmp_path):
    (root / "assets/text/de.po").write_bytes(broken := b'msgid "a"\nmsgstr "b\n')
    message = "assets/text/de.po: line 2: has a string with no closing quote"
    (table := tmp_path / "both.csv").write_text(f"key,de,pl\n{TITLE},Boot,Tratwa\n")
    for arguments, expected in [
        (("status",), 1),
        (("update",), 0),
        (("minor", TITLE), 0),
        (("add", "de"), 2),
        (("import", table), 2),
        (("export", "--locale", "de", "--out", tmp_path / "de.po"), 2),
    ]:
        status, _, errors = arkadia("text", *arguments)
        assert status == expected and message in errors, arguments
    assert arkadia("text", "import", table, "--locale", "pl")[0] == 0
    assert "(100%)" in arkadia("text", "status")[1]
    assert loaded(root).catalogs["pl"].entries[TITLE].texts == ("Tratwa",)
    assert (root / "assets/text/de.po").read_bytes() == broken


def test_the_export_holds_finished_sentences_and_says_how_much_fell_back(arkadia, tmp_path):
    root = saved(edited(in_polish(tmp_path / "game"), brief="Go!"))
    status, out, _ = arkadia("export", "--project", root, "--out", tmp_path / "out")
    strings = json.loads((tmp_path / "out/text/pl.json").read_bytes())["strings"]
    assert status == 0 and "of which 1 fell back (1 to en)" in out
    assert (strings[RING], strings[BRIEF]) == ("Krąg: otocz 5 skrzyń", "Go!")


def test_a_project_with_no_translations_says_how_to_add_one(arkadia, tmp_path):
    root = saved(harbour(tmp_path))
    assert "arkadia text add" in arkadia("text", "status", "--project", root)[1]
    assert arkadia("text", "status", "--json", "--project", root) == (0, "[]\n", "")
