"""What vendors send back: copies, formulas, other plural rules, split sentences, bad rows and review marks."""

import io
import zipfile
from dataclasses import replace
from functools import cache

import openpyxl
import pytest

from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import ExchangeFile
from arkadia.pipeline.translation.text_import import plan_text_import, read_exchange_file
from arkadia.storage.translations.xliff.reader import read_xliff
from arkadia.storage.translations.xliff.writer import write_xliff
from arkadia.text import changes
from arkadia.text.exchange.sending import records_of
from arkadia.text.language import Language
from tests.builders import tree_of
from tests.text import projects
from tests.text.projects import (
    BRIEF,
    CRATE,
    HINT,
    POLISH,
    RING,
    TITLE,
    edited,
    harbour,
    loaded,
    saved,
    shown,
    state,
    translated,
)

in_polish = cache(projects.in_polish)
SOURCES = {TITLE: "The Yellow Boat", BRIEF: "Circle the crates.", HINT: "Start on the left."}


def xliff_1(units, locale="pl"):
    return f'<xliff version="1.2"><file target-language="{locale}"><body>{units}</body></file></xliff>'


def xliff_2(units, locale="pl"):
    return f'<xliff version="2.0" trgLang="{locale}"><file>{units}</file></xliff>'


def unit_1(key, text, state="", source=None, more=""):
    source = source or SOURCES[key]
    return (
        f'<trans-unit id="{key}" {more}><source>{source}</source><target state="{state}">{text}</target></trans-unit>'
    )


def unit_2(key, text, state):
    segment = f'<segment state="{state}"><source>{SOURCES[key]}</source><target>{text}</target></segment>'
    return f'<unit id="{key}">{segment}</unit>'


def po(entries, locale="pl", rule=""):
    header = f'msgid ""\nmsgstr "Language: {locale}\\n{rule and f"Plural-Forms: {rule}"}"\n\n'
    return header + entries


def message(key, text, above=""):
    return f'{above}\nmsgctxt "{key}"\nmsgid "{SOURCES[key]}"\nmsgstr "{text}"\n\n'


@pytest.fixture
def plan(tmp_path):
    def run(content, project=None, **options):
        ending = "xlsx" if isinstance(content, bytes) else {"<": "xlf", "m": "po"}.get(content[0], "csv")
        (path := tmp_path / f"back.{ending}").write_bytes(content if ending == "xlsx" else content.encode())
        return plan_text_import(project or in_polish(), read_exchange_file(path), **options)

    return run


def keys(found):
    return [each.key for each in found]


@pytest.mark.parametrize(
    "content",
    [
        xliff_1(unit_1(TITLE, SOURCES[TITLE], "new")),
        xliff_1(unit_1(TITLE, f" {SOURCES[TITLE]}", "needs-translation")),
        xliff_1(unit_1(TITLE, "The Old Boat", "new", source="The Old Boat")),
        xliff_2(unit_2(TITLE, SOURCES[TITLE], "initial")),
        f"key,pl,pl state\n{TITLE},{SOURCES[TITLE]},missing",
    ],
)
def test_an_untouched_copy_changes_nothing(plan, content):
    for project in (in_polish(), harbour()):
        result = plan(content, project, overwrite=True)
        assert (result.project, keys(result.copies), result.errors) == (project, [TITLE], [])


@pytest.mark.parametrize(
    "content",
    [
        xliff_1(unit_1(TITLE, SOURCES[TITLE], "translated")),
        po(message(TITLE, SOURCES[TITLE])),
        f"key,pl\n{TITLE},The Yellow Boat",
    ],
)
def test_a_copy_that_may_be_meant_replaces_a_translation_only_when_told_to(plan, content):
    assert (plan(content).project, keys(plan(content).conflicts)) == (in_polish(), [TITLE])
    for result in (plan(content, overwrite=True), plan(content, harbour())):
        assert state(result.project, TITLE) is TranslationStatus.TRANSLATED
        assert shown(result.project, TITLE) == SOURCES[TITLE]


def test_a_file_that_is_mostly_the_source_does_not_pass_for_a_translation(plan):
    for content in (
        po("".join(message(*each) for each in SOURCES.items())),
        xliff_1("".join(unit_1(*each, "final") for each in SOURCES.items())),
        "key,pl\n" + "\n".join(map(",".join, SOURCES.items())) + "\nworld.sea.name,Morze",
    ):
        result = plan(content, harbour())
        assert keys(result.copies) == [*SOURCES] and not {*SOURCES} & {*keys(result.changes)}


def test_a_half_copied_string_is_not_finished(plan):
    forms = unit_1(f"{CRATE}[one]", "Kiste", "translated", "crate") + unit_1(
        f"{CRATE}[other]", "crates", "new", "crates"
    )
    assert "“crates” is still a copy" in plan(xliff_1(forms, "de")).errors[0].cause
    halves = (
        '<segment state="translated"><source>Circle </source><target>Otocz </target></segment>'
        '<segment state="initial"><source>the crates.</source><target>the crates.</target></segment>'
    )
    assert state(plan(xliff_2(f'<unit id="{BRIEF}">{halves}</unit>')).project, BRIEF) is TranslationStatus.NEEDS_WORK


def workbook_with(cell):
    book, plain, patched = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in (["key", "pl"], [TITLE, 7], [HINT, "Dobra rada."]):
        book.active.append(row)
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(patched, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b'<c r="B2" t="n"><v>7</v></c>', cell.encode()))
    return patched.getvalue()


@pytest.mark.parametrize(
    ("cell", "text", "cause"),
    [
        ('<c t="str"><f>GOOGLETRANSLATE(A2)</f><v>Łajba</v></c>', "Łajba", ""),
        ('<c t="str"><f t="shared" si="0"/><v>Łajba</v></c>', "Łajba", ""),
        ('<c t="str"><f t="array" ref="B2">UPPER(C2:C3)</f><v>ŁAJBA</v></c>', "ŁAJBA", ""),
        ('<c t="inlineStr"><is><t>=1+1</t></is></c>', "=1+1", ""),
        ("<c><f>1+1</f><v>2</v></c>", "=1+1", ""),
        ('<c t="str"><f>IF(A2,"","")</f><v></v></c>', POLISH[TITLE], ""),
        ("<c><f>UPPER(A2)</f><v/></c>", POLISH[TITLE], "no stored result"),
        ("<c><f>UPPER(A2)</f><v>0</v></c>", POLISH[TITLE], "no stored result"),
        ('<c t="e"><f>UPPER(A2)</f><v>#REF!</v></c>', POLISH[TITLE], "#REF!"),
        ('<c t="str"><f>GOOGLETRANSLATE(A2)</f><v>#VALUE!</v></c>', POLISH[TITLE], "#VALUE!"),
    ],
)
def test_a_formula_gives_its_stored_result_and_spoils_no_other_row(plan, cell, text, cause):
    result = plan(workbook_with(cell))
    assert (shown(result.project, TITLE), shown(result.project, HINT)) == (text, "Dobra rada.")
    assert [cause in error.cause for error in result.errors] == [True] * bool(cause)


@pytest.mark.parametrize(
    ("locale", "rule", "taken"),
    [
        ("cs", "(n == 1 && n % 1 == 0) ? 0 : (n >= 2 && n <= 4 && n % 1 == 0) ? 1: (n % 1 != 0 ) ? 2 : 3", "abd"),
        ("sk", "(n % 1 == 0 && n == 1 ? 0 : n % 1 == 0 && n >= 2 && n <= 4 ? 1 : n % 1 != 0 ? 2: 3)", "abd"),
        ("lt", "n%10==1 && (n%100>19 || n%100<11) ? 0 : n%10>=2 && (n%100>19 || n%100<11) ? 1 : n%1 ? 2: 3", "abd"),
        ("ru", "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : n>=0 ? 2 : 3", "abc"),
    ],
)
def test_a_form_for_fractions_is_passed_over(plan, locale, rule, taken):
    forms = "".join(f'msgstr[{number}] "{text}"\n' for number, text in enumerate("abcd"))
    result = plan(
        po(f'msgctxt "{CRATE}"\nmsgid "crate"\nmsgid_plural "crates"\n{forms}', locale, f"nplurals=4; plural={rule};")
    )
    assert result.project.catalogs[locale].entries[CRATE].texts == tuple(taken)


@pytest.mark.parametrize(
    ("locale", "first", "second", "joined"),
    [
        ("pl", "Idź.", "Stój!", "Idź. Stój!"),
        ("pl", "Idź. ", "Stój!", "Idź. Stój!"),
        ("ko", "가라.", "서라!", "가라. 서라!"),
        ("ja-JP", "行け。", "止まれ", "行け。止まれ"),
        ("zh-Hant", "走!", "停", "走!停"),
    ],
)
def test_segments_are_joined_as_the_language_joins_sentences(locale, first, second, joined):
    def marks(one, between, two):
        return f'<mrk mtype="seg" mid="1">{one}</mrk>{between}<mrk mtype="seg" mid="2">{two}</mrk>'

    def segments(one, between):
        end = f"<segment><source>Stop!</source><target>{second}</target></segment>"
        return f'<unit id="a"><segment><source>{one}</source><target>{first}</target></segment>{between}{end}</unit>'

    target = f"<target>{marks(first, '', second)}</target>"
    splits = (f"<seg-source>{marks(*each, 'Stop!')}</seg-source>" for each in (("Go.", " "), ("Go. ", "")))
    documents = [
        *(
            xliff_1(f'<trans-unit id="a"><source>Go. Stop!</source>{each}{target}</trans-unit>', locale)
            for each in (*splits, "")
        ),
        xliff_2(segments("Go. ", ""), locale),
        xliff_2(segments("Go.", "<ignorable><source> </source><target/></ignorable>"), locale),
    ]
    assert [read_xliff(each.encode()).records[0].text for each in documents] == [joined] * 5


@pytest.mark.parametrize(
    "code",
    [
        '<ph id="{0}">{1}</ph>',
        '<ph id="{0}"/>',
        '<x id="{0}"/>',
        '<x id="9{0}" equiv-text="{1}"/>',
        '<ph id="{0}">{{}}</ph>',
        '<mrk mtype="protected">{1}</mrk>',
        '<ph id="{0}">&lt;mq:rxt displaytext="{1}" val="{1}" /&gt;</ph>',
    ],
)
def test_protected_placeholders_come_back_in_the_translator_s_order(plan, code):
    source = 'World <ph id="1">{world}</ph>, level <ph id="2">{level}</ph>'
    text = f"Poziom {code.format(2, '{level}')}, świat {code.format(1, '{world}')}"
    (change,) = plan(xliff_1(unit_1("template.label", text, "translated", source))).changes
    assert change.after == "Poziom {level}, świat {world}"


def test_genders_and_variants_come_in_by_their_keys(plan):
    rows = {
        f"{CRATE}[one]": "Kiste",
        f"{CRATE}[other]": "Kisten",
        f"{CRATE}.gender": "f",
        "family.crab.gender": "crab",
        "template.ring:f[one]": "Umkreise eine {target}",
        "template.ring:f[other]": "Umkreise die {count} {target}",
    }
    result = plan("key,de\n" + "\n".join(map(",".join, rows.items())))
    assert (shown(result.project, RING, "de"), keys(result.copies)) == ("Umkreise die 5 Kisten", ["family.crab.gender"])


def test_skip_bad_takes_the_good_rows_and_names_each_bad_one(arkadia, tmp_path):
    root = saved(in_polish(tmp_path / "game"))
    rows = [
        f"{TITLE},{'Bardzo długa łódź ' * 20}",
        f"{BRIEF},#ARG!",
        f"{HINT},Idź, stój",
        ",Bez klucza",
        f"{CRATE}[one],paka",
    ]
    (table := tmp_path / "back.csv").write_text("\n".join(["key,pl", *rows, f"{CRATE}[few],p?ki\n"]), encoding="utf-8")
    before = tree_of(root)
    status, _, errors = arkadia("text", "import", table, "--project", root)
    assert (status, tree_of(root)) == (1, before) and "4 errors. --skip-bad takes the rest: 1 change." in errors
    status, out, errors = arkadia("text", "import", table, "--project", root, "--skip-bad")
    assert status == 1 and "Imported in part: 1 change, 0 unchanged, 4 bad strings skipped" in out
    causes = {2: "warning", 3: "error value", 4: "has 3 cells", 5: "has no key", 7: "question marks"}
    assert all(
        any(f"row {row}: " in line and cause in line for line in errors.splitlines()) for row, cause in causes.items()
    )
    entries = loaded(root).catalogs["pl"].entries
    assert entries[TITLE].texts[0].startswith("Bardzo")
    assert [entries[key].texts for key in (BRIEF, HINT, CRATE)] == [(POLISH[BRIEF],), (POLISH[HINT],), POLISH[CRATE]]


def marked(project, key=TITLE, reviewed=True):
    return changes.set_reviewed(project, "pl", Language(project, "pl").sources[key], reviewed)


def is_reviewed(project, key=TITLE):
    return project.catalogs["pl"].entries[key].reviewed and state(project, key) is TranslationStatus.TRANSLATED


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        *((xliff_1(unit_1(TITLE, "Łajba", each)), True) for each in ("final", "signed-off")),
        *((xliff_2(unit_2(TITLE, "Łajba", each)), True) for each in ("final", "reviewed")),
        (xliff_1(unit_1(TITLE, "Łajba", more='approved="yes"')), True),
        (po(message(TITLE, "Łajba", "# Reviewed")), True),
        (f"key,pl,pl state\n{TITLE},Łajba,Approved", True),
        (xliff_1(unit_1(TITLE, "Łajba", "final", more='approved="no"')), False),
        (xliff_1(unit_1(TITLE, "Łajba", "final", source="The Old Boat")), False),
        (xliff_2(unit_2(TITLE, "Łajba", "translated")), False),
        (po(message(TITLE, "Łajba", "# reviewed\n#, fuzzy")), False),
        (f"key,pl,pl state\n{TITLE},Łajba,done", False),
    ],
)
def test_a_reviewer_s_mark_comes_in(plan, content, expected):
    assert is_reviewed(plan(content, harbour()).project) is expected


def test_a_mark_without_a_revision_is_not_trusted_where_it_may_be_an_old_one(plan):
    assert not is_reviewed(plan(f"key,pl,pl state\n{TITLE},Łajba,reviewed", marked(in_polish())).project)
    stale = edited(in_polish(), title="The Raft")
    assert not is_reviewed(plan(f"key,pl,pl state\n{TITLE},{POLISH[TITLE]},reviewed", stale).project)
    assert not is_reviewed(plan(f"key,pl,pl state\n{CRATE}[one],skrzynia,reviewed").project, CRATE)


def test_a_file_that_says_nothing_of_review_leaves_marks_alone(plan):
    project, text = marked(in_polish()), POLISH[TITLE]
    for content in (f"key,pl\n{TITLE},{text}", po(message(TITLE, text)), xliff_1(unit_1(TITLE, text, "translated"))):
        assert plan(content, project).project == project
    assert not is_reviewed(plan(xliff_1(unit_1(TITLE, text, more='approved="no"')), project).project)


def test_a_mark_holds_only_for_the_text_and_source_that_it_was_given_to():
    def back(sent, project, overwrite=False, **fields):
        language = Language(sent, "pl")
        (record,) = records_of(language, [language.sources[TITLE]])
        return plan_text_import(project, ExchangeFile((replace(record, **fields),)), overwrite=overwrite).project

    plain, signed = in_polish(), marked(in_polish())
    assert is_reviewed(back(plain, plain, reviewed=True))
    assert is_reviewed(back(plain, plain, reviewed=True, text="Łajba"))
    assert is_reviewed(back(plain, signed)), "the project's own review is newer than the file"
    assert is_reviewed(back(signed, harbour()))
    assert not is_reviewed(back(signed, signed, text="Łajba"))
    assert not is_reviewed(back(signed, signed, text="Łajba", overwrite=True))
    assert not is_reviewed(back(signed, signed, reviewed=None)), "the reviewer has taken it back"
    assert not is_reviewed(back(signed, plain)), "the project has taken it back"
    for sent in (plain, signed):
        assert not is_reviewed(back(sent, translated(sent, "pl", {TITLE: "Tratwa"}), reviewed=True))
        assert not is_reviewed(back(sent, edited(sent, title="The Raft"), reviewed=True))
        accepted = translated(edited(sent, title="The Raft"), "pl", {TITLE: POLISH[TITLE]})
        assert not is_reviewed(back(sent, accepted, reviewed=True))


def test_a_reviewer_who_rejects_by_the_state_alone_outweighs_the_approval_that_went_out(plan):
    project = marked(in_polish())
    language = Language(project, "pl")
    sent = write_xliff(ExchangeFile(tuple(records_of(language, [language.sources[TITLE]]))), "1.2").decode()
    assert plan(sent, project).project == project
    rejected = plan(sent.replace('state="signed-off"', 'state="needs-review-translation"'), project).project
    assert state(rejected, TITLE) is TranslationStatus.NEEDS_WORK
