import csv
import io
import json
from dataclasses import replace

import font_source_sans_pro
import openpyxl
import polib
import pytest

from arkadia.edits.campaign import duplicate_board
from arkadia.model.catalog import Font, TranslationStatus
from arkadia.text import changes
from tests.builders import SAMPLES, needs_samples, replace_in, tree_of
from tests.text.projects import (
    BRIEF,
    CRATE,
    FOUR_FORMS,
    HINT,
    POLISH,
    RING,
    TITLE,
    change,
    commented,
    edited,
    flagged,
    harbour,
    in_polish,
    loaded,
    saved,
    state,
    translated,
    with_mission,
    with_plural_forms,
)

FONT = font_source_sans_pro.font_files_ttf["SourceSansProBlackIt"]


AWKWARD = [
    "\"quoted\" and 'single'",
    "back\\slash \\n",
    "<b>a & b</b> &amp;",
    "🦀 👩‍👧",
    "two\nlines\r\nand\ta tab\n",
    "  padded  ",
    "\u00a0no\u00a0break\u00a0",
    "-2 XP",
    "=1+1",
    "010",
    "'=1",
    "a;b,c",
    "\u200fسفينة (2) שלום",
    "黄色い船",
]


FORMATS = {"po": "1.2", "xlf": "1.2", "xliff": "2.0", "csv": "1.2", "xlsx": "1.2"}


each_format = pytest.mark.parametrize("ending", FORMATS)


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


@pytest.fixture
def send(arkadia, tmp_path):
    def run(ending, locale="pl"):
        path = tmp_path / f"text.{ending}"
        assert arkadia("text", "export", "--locale", locale, "--out", path, "--xliff", FORMATS[ending])[0] == 0
        return path

    return run


@pytest.fixture
def take(arkadia, tmp_path):
    """Imports a table that someone has typed."""

    def run(table, *options):
        (tmp_path / "typed.csv").write_text(table, encoding="utf-8")
        return arkadia("text", "import", tmp_path / "typed.csv", *options)

    return run


def entry(root, key, locale="pl"):
    return loaded(root).catalogs[locale].entries[key]


def work_in(root, locale):
    entries = loaded(root).catalogs[locale].entries.items()
    return {key: (each.source, each.texts, each.needs_work, each.comment) for key, each in entries if not each.is_empty}


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))


def save_table(path, rows, encoding="utf-8", delimiter=",", columns=None):
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, columns or list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def fill_in(path, key, cells):
    save_table(path, [row | cells if row["key"] == key else row for row in rows_of(path)])


@each_format
@pytest.mark.parametrize(("locale", "forms"), [("pl", 3), ("ar", 6), ("ja", 1)])
def test_awkward_text_makes_the_round_trip(arkadia, root, send, tmp_path, ending, locale, forms):
    def with_sources(project):
        return edited(project, title=" =1+1 <&> ", hint='-2 XP\n"🦀" \\', note="Revision: 2")

    keys = [key for key in loaded(root).catalogs["pl"].entries if key.startswith("token.")]
    texts = dict(zip(keys, AWKWARD, strict=False)) | {TITLE: "a", BRIEF: "b", HINT: "c", RING: "d"}
    texts |= {CRATE: tuple(AWKWARD[4:][:forms]), "family.crab": tuple(AWKWARD[-forms:])}
    change(root, lambda project: flagged(translated(with_sources(project), locale, texts), HINT, locale=locale))
    change(root, commented, TITLE, '=A1 "x"\n<y>')
    change(root, edited, brief="Go!")
    path, before = send(ending, locale), tree_of(root)
    assert arkadia("text", "import", path)[1].startswith("Imported: 0 changes")
    assert tree_of(root) == before
    twin = saved(edited(with_sources(harbour(tmp_path / "twin")), brief="Go!"))
    status, _, errors = arkadia("text", "import", path, "--project", twin)
    assert status == 0 and all(": warning: " in line for line in errors.splitlines())
    assert work_in(twin, locale) == work_in(root, locale)


def test_a_workbook_holds_several_languages_as_text_beside_the_level_s_picture(root, send):
    change(root, translated, "de", {TITLE: "=1+1", BRIEF: "-2 XP", HINT: "010"})
    sheet = openpyxl.load_workbook(send("xlsx", "pl,de")).active
    rows = {row[0].value: row for row in sheet.iter_rows()}
    assert [cell.value for cell in rows["key"][:6]] == ["key", "source", "pl", "de", "note", "example"]
    cells = [rows[key][3] for key in (TITLE, BRIEF, HINT)]
    assert [(cell.value, cell.data_type) for cell in cells] == [("=1+1", "s"), ("-2 XP", "s"), ("010", "s")]
    assert len(sheet._images) == 1


def test_a_table_as_polish_excel_saves_it_imports_as_a_clean_one(arkadia, root, send, tmp_path):
    clean, excel = send("csv"), tmp_path / "excel.csv"
    rows = rows_of(clean)
    save_table(excel, [{}, *rows, {}], "cp1250", ";", columns=list(reversed(rows[0])))
    excel.write_bytes("Tłumaczenie;;\r\n".encode("cp1250") + excel.read_bytes())
    twins = [saved(harbour(tmp_path / name)) for name in ("a", "b")]
    results = [
        arkadia("text", "import", path, "--project", twin) for path, twin in zip((clean, excel), twins, strict=True)
    ]
    assert results[0][:2] == results[1][:2] and "Windows-1250" in results[1][2]
    assert tree_of(twins[0]) == tree_of(twins[1])
    assert entry(twins[1], BRIEF).texts == (POLISH[BRIEF],)


@pytest.mark.parametrize("marks", ["?", "??"])
def test_what_a_code_page_turned_into_question_marks_is_not_lost(arkadia, root, tmp_path, marks):
    change(root, lambda project: translated(edited(project, title="Boat 🦀"), "pl", {TITLE: "Żółta łódź 🦀 船"}))
    table = f"key;source;pl\r\n{TITLE};Boat {marks};Żółta łódź {marks} ?\r\n"
    (tmp_path / "a.csv").write_bytes(table.encode("cp1250"))
    assert arkadia("text", "import", tmp_path / "a.csv")[1] == "Imported: 0 changes, 1 unchanged.\n"


@pytest.mark.parametrize("ending", ["po", "xlf", "csv"])
@pytest.mark.parametrize("sender_has_four", [True, False])
def test_three_and_four_polish_forms_map_to_each_other(arkadia, root, send, tmp_path, ending, sender_has_four):
    twin = harbour(tmp_path / "twin")
    if sender_has_four:
        change(root, with_plural_forms, "pl", FOUR_FORMS)
        change(root, translated, "pl", {CRATE: (*POLISH[CRATE], "skrzyni")})
    else:
        twin = with_plural_forms(twin, "pl", FOUR_FORMS)
    assert arkadia("text", "import", send(ending), "--project", saved(twin))[0] == 0
    assert entry(twin.root, CRATE).texts == POLISH[CRATE] + ("",) * (not sender_has_four)
    assert arkadia("text", "status", "--require", "pl", "--project", twin.root)[0] == 0


def test_a_dry_run_shows_the_changes_and_unknown_keys_and_empty_cells_delete_nothing(root, take):
    table, before = f"key,pl\n{TITLE},Tratwa\n{BRIEF},\n{CRATE}[few],skrzynki\nlevel.dock.hnit,Coś\n", tree_of(root)
    status, out, errors = take(table, "--dry-run")
    assert (status, tree_of(root)) == (0, before)
    assert f"pl {TITLE}: “Żółta łódź” → “Tratwa”" in out and "2 changes, 1 unchanged, 1 unknown key" in out
    assert "row 5: unknown key: level.dock.hnit" in errors and f"Did you mean {HINT}?" in errors
    assert take(table)[0] == 0
    texts = [entry(root, key).texts for key in (TITLE, BRIEF, CRATE)]
    assert texts == [("Tratwa",), (POLISH[BRIEF],), ("skrzynia", "skrzynki", "skrzyń")]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("template.label,Świat {swiat}", "{swiat} is no placeholder"),
        (f"{HINT},A\n{HINT},B", "different translations at row 3 and row 4"),
        (f"{HINT}[one],A", "takes no plural forms"),
        (f"{CRATE},skrzynka", f"{CRATE}[one], {CRATE}[few], {CRATE}[many]"),
        (f"{CRATE}[one],skrzynka\n{CRATE}[other],skrzynek", f"{CRATE}[many]"),
        (f"{CRATE}:dat[one],skrzyni", "The form for 2, 3, 4 is empty."),
        (f"{HINT},a<U+0000>", "zero byte"),
        (f"{HINT},{'a' * 10_001}", "limit of 10,000 characters"),
    ],
    ids=lambda value: value[:24],
)
def test_an_error_is_named_with_its_row_and_nothing_changes(root, take, rows, cause):
    before = tree_of(root)
    status, _, errors = take(f"key,pl,de\n{TITLE},Tratwa,Floß\n{rows}\n")
    assert status == 1 and "typed.csv: row 3: error" in errors and cause in errors
    assert tree_of(root) == before


def test_a_row_with_no_form_does_not_pass_for_the_form_for_fractions(root, take):
    change(root, with_plural_forms, "pl", FOUR_FORMS)
    assert take(f"key,pl\n{CRATE},skrzynka\n")[0] == 1


@pytest.mark.parametrize("content", [b"", b"\x00\x01\xff", b"<xliff><file>", b"PK\x03\x04 cut short"])
@each_format
def test_a_file_that_cannot_be_used_is_named(arkadia, root, tmp_path, ending, content):
    (path := tmp_path / f"pl.{ending}").write_bytes(content)
    status, out, errors = arkadia("text", "import", path)
    assert (status, out) == (2, "") and errors.startswith(f"arkadia: {path}: ")


@needs_samples
def test_another_program_s_file_is_read_and_changes_nothing(arkadia, root):
    before = tree_of(root)
    for name in ("allauth.ar.po", "resources-2.0.xlf", "validators.pl.xlf"):
        status, _, errors = arkadia("text", "import", SAMPLES / "text" / name)
        assert status == 1 and "None of its keys belongs to this project" in errors
    assert tree_of(root) == before


@pytest.mark.parametrize("ending", ["po", "xlf", "xliff", "csv"])
def test_newer_text_stays_in_a_conflict_unless_it_is_overwritten(arkadia, root, send, ending):
    path = send(ending)
    replace_in(path, POLISH[TITLE], "Ich łódź")
    replace_in(path, POLISH[HINT], "Ich rada")
    change(root, translated, "pl", {TITLE: "Nasza łódź", BRIEF: "Nasz opis"})
    status, out, errors = arkadia("text", "import", path)
    assert status == 0 and "1 change," in out and "2 conflicts" in out
    assert "both in the project and in the file" in errors and "“Nasza łódź”, and the file “Ich łódź”" in errors
    assert [entry(root, key).texts[0] for key in (TITLE, BRIEF, HINT)] == ["Nasza łódź", "Nasz opis", "Ich rada"]
    assert arkadia("text", "import", path, "--overwrite")[0] == 0
    assert entry(root, TITLE).texts == ("Ich łódź",)


@each_format
def test_an_untouched_file_undoes_no_mark_or_comment_made_since(arkadia, root, send, ending):
    change(root, lambda project: commented(flagged(translated(project, "pl", {RING: "Złap je"}), HINT), TITLE, "Stary"))
    path = send(ending)
    change(root, lambda project: commented(flagged(flagged(project, HINT, False), BRIEF), TITLE, "Nowy"))
    change(root, with_mission, points=3)
    before = tree_of(root)
    assert arkadia("text", "import", path)[1].startswith("Imported: 0 changes")
    assert tree_of(root) == before


def test_a_translator_s_marks_and_comments_come_in(arkadia, root, send):
    change(root, lambda project: flagged(edited(project, brief="Go!"), HINT))
    path = send("csv")
    change(root, commented, TITLE, "Nasz")
    fill_in(path, TITLE, {"pl state": "needs work", "pl comment": "Ich"})
    fill_in(path, f"{CRATE}[many]", {"pl comment": "Dopełniacz"})
    for key in (BRIEF, HINT):
        fill_in(path, key, {"pl state": "done"})
    assert arkadia("text", "import", path)[0] == 0
    assert [state(loaded(root), key) for key in (TITLE, BRIEF, HINT)] == [
        TranslationStatus.NEEDS_WORK,
        *[TranslationStatus.TRANSLATED] * 2,
    ]
    assert (entry(root, TITLE).comment, entry(root, CRATE).comment) == ("Nasz\nIch", "Dopełniacz")
    assert arkadia("text", "import", path)[1].startswith("Imported: 0 changes")


def test_editing_a_stale_cell_mends_it_but_text_for_an_earlier_source_comes_in_stale(arkadia, root, send):
    change(root, edited, brief="Go!")
    path = send("csv")
    change(root, edited, hint="Start on the right.")
    fill_in(path, BRIEF, {"pl": "Naprzód!"})
    fill_in(path, HINT, {"pl": "Zacznij z lewej."})
    assert "“Zacznij z lewej.” (stale: it translates an earlier source)" in arkadia("text", "import", path)[1]
    assert [state(loaded(root), key) for key in (BRIEF, HINT)] == [
        TranslationStatus.TRANSLATED,
        TranslationStatus.STALE,
    ]


@pytest.mark.parametrize(
    ("flags", "expected"), [([], TranslationStatus.TRANSLATED), (["fuzzy"], TranslationStatus.NEEDS_WORK)]
)
def test_an_edited_po_entry_is_finished_only_once_it_is_no_longer_fuzzy(arkadia, root, send, flags, expected):
    change(root, edited, brief="Go!")
    file = polib.pofile(str(path := send("po")))
    brief = next(each for each in file if each.msgctxt == BRIEF)
    brief.msgstr, brief.flags = "Naprzód!", flags
    file.save()
    assert arkadia("text", "import", path)[0] == 0
    assert (entry(root, BRIEF).texts, state(loaded(root), BRIEF)) == (("Naprzód!",), expected)


def test_a_needless_region_is_dropped_and_a_new_language_is_added(root, take):
    _, out, errors = take(f"key,pl-PL,pt-BR,fr\n{TITLE},Tratwa,Barco,\n")
    assert "taken as Polish (pl)" in errors and "New language: Portuguese (Brazil)" in out
    assert (sorted(loaded(root).catalogs), entry(root, TITLE).texts) == (["pl", "pt-BR"], ("Tratwa",))


def test_the_pseudo_locale_goes_out_but_never_comes_in(arkadia, root, send):
    status, _, errors = arkadia("text", "import", send("po", "pseudo"))
    assert status == 2 and "pseudo-locale" in errors
    assert arkadia("text", "import", send("csv", "pl,pseudo"))[1].startswith("Imported: 0 changes")
