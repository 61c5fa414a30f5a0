import csv
import io
import re
import zipfile
from dataclasses import replace
from datetime import date

import openpyxl
import pytest

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import ExchangeFile, ExchangeRecord
from arkadia.storage.translations.tables import xlsx_file
from arkadia.storage.translations.tables.csv_file import read_csv, write_csv
from arkadia.storage.translations.tables.xlsx_file import read_xlsx, write_xlsx
from tests.layered import block, png

GUARDED = [
    *("-2 XP", "=1+1", "+48", "@x", "'=x", "''=x", "010", "1.10", "TRUE", "prawda", "1-2", "3/4", "1e5", " 12 "),
    *("50%", "$5", "(3)", "12:30", "May 5", "5 maja", "1,5", "5 zł", "#N/A", "-"),
]
PLAIN = [
    *("'quoted", "'", "no", " lead", "trail ", " ", "a\xa0b\xa0", "a\tb", "\ta", "a\nb\n", "a\\nb\\", '"q" "', "a,b;c"),
    *("<&>", "🦇", "خفاش", "蝙蝠", "2 XP", "Level 3", "Key", "May", "sep=;", "a\u2028b\x85"),
]
ESCAPED = [
    "a\rb",
    "a\r\nb",
    "\x00\x01\x0b\x1b\uffff",
    "_x000D_",
    "_x005F_x000D_",
    "x005F_",
    "_x000D\r",
    "_x0041_x0042_",
    "<U+000D>",
]
CLEAN = 'key,source,pl\r\nbat,Bat,"Zażółć, gęślą; jaźń"\r\nxp,-2 XP,=1+1\r\n'
CLEAN_TEXTS = [("bat", "pl", "Bat", "Zażółć, gęślą; jaźń"), ("xp", "pl", "-2 XP", "=1+1")]
SEMICOLONS = 'key;source;pl\r\nbat;Bat;"Zażółć, gęślą; jaźń"\r\nxp;-2 XP;=1+1\r\n'
PLURALS = ExchangeFile(
    (
        ExchangeRecord(
            "bat",
            "pl",
            "nietoperze",
            "few",
            "bats",
            TranslationStatus.STALE,
            "mice",
            "hm",
            "r1",
            "Flies",
            "2, 3, 4",
            "cave",
        ),
        ExchangeRecord("bat", "pl", "nietoperz", "one", "bat", TranslationStatus.TRANSLATED, example="1", board="cave"),
        ExchangeRecord("title", "pl", "", source="Wood", state=TranslationStatus.MISSING, board="wood"),
        ExchangeRecord(
            "bat", "ar", "خفافيش", "few", "bats", TranslationStatus.NEEDS_WORK, example="3, 4, 5", board="cave"
        ),
        ExchangeRecord("bat", "ar", "", "zero", "bats", TranslationStatus.OPTIONAL, example="0", board="cave"),
    )
)


def awkward_file():
    return ExchangeFile(
        tuple(
            ExchangeRecord(f"k{at}", "pl", text, "", text, TranslationStatus.STALE, text, text, "r1a2b3c4d")
            for at, text in enumerate(GUARDED + PLAIN + ESCAPED)
        )
    )


def texts(exchange_file):
    return [(record.name, record.locale, record.source, record.text) for record in exchange_file.records]


def cells(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def refusal(read, content):
    with pytest.raises(InputError) as caught:
        read(content)
    return str(caught.value)


def workbook(number_format=None, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if number_format:
            sheet["B2"].number_format = number_format
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_awkward_text_comes_back_unchanged():
    exchange_file = awkward_file()
    assert read_csv(write_csv(exchange_file)) == exchange_file
    assert read_xlsx(write_xlsx(exchange_file, {})) == exchange_file


def test_csv_guards_only_what_a_spreadsheet_would_change():
    written = [row[2] for row in cells(write_csv(awkward_file()))[1:]]
    assert written[: -len(ESCAPED)] == [f"'{text}" for text in GUARDED] + PLAIN


def test_rows_are_the_union_of_the_languages_forms():
    content = write_csv(PLURALS)
    assert content.startswith(b"\xef\xbb\xbfkey,")
    assert content.decode("utf-8-sig").split("\r\n") == [
        "key,source,pl,ar,note,example,pl state,pl comment,pl previous source,ar state,ar comment,"
        "pl revision,ar revision",
        "bat[zero],bats,,,,ar: 0,,,,,,,",
        "bat[one],bat,nietoperz,,,pl: 1,translated,,,,,,",
        'bat[few],bats,nietoperze,خفافيش,Flies,"pl: 2, 3, 4; ar: 3, 4, 5",stale,hm,mice,needs work,,r1,',
        "title,Wood,,,,,missing,,,,,,",
        "",
    ]
    records = read_csv(content).records
    assert len(records) == 8
    assert records[4] == replace(PLURALS.records[0], note="", example="")
    assert records[4].place == "row 4"
    assert read_xlsx(write_xlsx(PLURALS, {})).records == records


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.replace("\r\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        SEMICOLONS.encode("cp1250"),
        SEMICOLONS.encode("iso8859-2"),
        f"sep=;\r\n{SEMICOLONS}".encode(),
        f"Arkadia, key texts, Polish;;\r\n;;\r\n\r\n{SEMICOLONS};;\r\n".encode(),
        "PL\t Key \tSource (en)\nZażółć, gęślą; jaźń\t bat\xa0\tBat\n=1+1\txp\t-2 XP\n".encode(),
        CLEAN.replace(",pl", ",Polish (pl)").encode(),
        CLEAN.replace("xp,", "key,source,pl\r\nxp,").encode(),
        CLEAN.replace("xp,-2 XP,=1+1", "source,key,pl,note\r\n-2 XP,xp,=1+1,x").encode(),
        CLEAN.replace(",pl", ",pl,pl state,pl comment").encode(),
        'key, source, pl\nbat, Bat, "Zażółć, gęślą; jaźń"\nxp, -2 XP, =1+1\n'.encode(),
    ],
)
def test_untidy_csv_reads_the_same(content):
    assert texts(read_csv(content)) == CLEAN_TEXTS


def test_line_ends_changed_by_an_editor_do_not_change_the_text():
    assert read_csv(b'key,pl\r\na,"x\r\ny"\r\n').records[0].text == "x\ny"


def test_absent_columns_say_nothing():
    assert read_csv(b"key,pt_br\nbat[Few],x\n") == ExchangeFile((ExchangeRecord("bat", "pt-BR", "x", "few"),))


def test_other_columns_are_not_languages():
    exchange_file = read_csv(b"No,id,key,src,Notes (pl),pl,\n1.,A-7,a,x,y,z,w\n")
    assert texts(exchange_file) == [("a", "pl", None, "z")]
    assert exchange_file.remarks == ("Ignored the columns 'No', 'id', 'src', 'Notes (pl)', G (no heading).",)
    assert read_csv(b"key,id,no\na,Kelelawar,Flaggermus\n").locales == ["id", "no"]
    assert read_csv(b"key,id,tlh,id state,tlh state\na,10,x,,\n").locales == ["id", "tlh"]


def test_states_have_synonyms():
    exchange_file = read_csv(b"key,pl,PL State\na,x,Fuzzy\nb,x,needs-review\nc,x, OK\nd,x,\ne,x,banana\n")
    assert [record.state for record in exchange_file.records] == [TranslationStatus.NEEDS_WORK] * 2 + [
        TranslationStatus.TRANSLATED,
        None,
        None,
    ]
    assert exchange_file.remarks == ("Ignored the unknown state 'banana': row 6.",)


@pytest.mark.parametrize(
    ("locale", "text", "encoding", "page"),
    [
        ("pl", "„Śpiący” wąż", "cp1250", "Windows-1250"),
        ("pl", "Śpiący wąż", "iso8859-2", "ISO-8859-2"),
        ("cs", "Příliš žluťoučký kůň", "cp1250", "Windows-1250"),
        ("sr-Latn", "Šišmiš", "cp1250", "Windows-1250"),
        ("ru", "Летучая мышь", "cp1251", "Windows-1251"),
        ("ru", "Летучая мышь", "koi8-r", "KOI8-R"),
        ("el", "Νυχτερίδα", "cp1253", "Windows-1253"),
        ("tr", "Işığı aç", "cp1254", "Windows-1254"),  # noqa: RUF001
        ("he", "עטלף", "cp1255", "Windows-1255"),
        ("ar", "خفاش", "cp1256", "Windows-1256"),
        ("lt", "Šikšnosparnių", "cp1257", "Windows-1257"),
        ("vi", "Con dơi đêm", "cp1258", "Windows-1258"),
        ("th", "ค้างคาว", "cp874", "Windows-874"),
        ("ja", "コウモリの表。", "cp932", "Windows-932"),
        ("zh", "蝙蝠洞穴", "cp936", "Windows-936"),
        ("zh-TW", "蝙蝠洞穴", "cp950", "Windows-950"),
        ("ko", "박쥐 동굴", "cp949", "Windows-949"),
        ("fr", "Œuf à l’été", "cp1252", "Windows-1252"),
    ],
)
def test_the_language_gives_the_code_page(locale, text, encoding, page):
    exchange_file = read_csv(f"key;{locale}\r\na;{text}\r\n".encode(encoding))
    assert exchange_file.records[0].text == text
    assert exchange_file.remarks[0].startswith(f"Read as {page},")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"name;pl\na;b\n", "row 1: has no column headed 'key' .found 'name', 'pl'."),
        (b"key,source,words\na,b,c\n", "row 1: has no language column .found 'key', 'source', 'words'."),
        (b"key,pl,PL\n", "row 1: columns B and C are both headed 'pl'"),
        (b'key,pl\na,"x\nb,y\n', "line 2: has a quote that is not closed"),
        (b'key,pl\na,"x\nb,"y"\n', "line 2: has a quote that is not closed"),
        (b"key,pl\n<<<<<<< HEAD\na,x\n=======\na,y\n>>>>>>> b\n", "line 2: has merge-conflict markers"),
        ("key,pl,ru\na,wąż,???\n".encode("cp1250"), "is not UTF-8.*different code pages; save as CSV UTF-8"),
        ("key,pl\na,gęś jaźń\n".encode("cp852"), "is not UTF-8, and does not read as Polish.*save as CSV UTF-8"),
        (b"key,hi\na,\xe9\n", "is not UTF-8, and no code page is known for Hindi"),
        ("key,pl\na,żółć\n".encode() + b"b,\xb9\n", "line 3: is UTF-8 with damaged"),
        (b"PK\x03\x04", "is a workbook"),
        (b"key,pl" + b",x" * 500, "line 1: has more than the limit of 500 columns"),
    ],
)
def test_bad_csv_names_its_cause(content, message):
    assert re.match(message, refusal(read_csv, content))


def test_the_sheet_is_laid_out_for_translating():
    content = write_xlsx(PLURALS, {"cave": png(block(320, 240)), "wood": png(block(640))})
    sheet = openpyxl.load_workbook(io.BytesIO(content))["Text"]
    assert sheet.freeze_panes == "B2"
    assert [cell.value for cell in sheet[1] if sheet.column_dimensions[cell.column_letter].hidden] == [
        "pl revision",
        "ar revision",
    ]
    assert {cell.number_format for cell in sheet["C"]} == {"@"}
    assert len({cell.fill.fgColor.rgb for cell in sheet["C"][1:]}) == 4
    assert (sheet["C4"].alignment.readingOrder, sheet["D4"].alignment.readingOrder) == (0, 2)
    assert [str(each.sqref) for each in sheet.data_validations.dataValidation] == ["G2:G5", "J2:J5"]
    assert [(image.anchor._from.col, image.anchor._from.row) for image in sheet._images] == [(11, 1), (11, 4)]
    assert sum(sheet.row_dimensions[row].height for row in (2, 3, 4)) > 240 * 0.75
    assert 320 * 0.75 < sheet.row_dimensions[5].height < 340 * 0.75


def test_a_workbook_holds_no_dates():
    content = write_xlsx(PLURALS, {"cave": png(block(320, 240))})
    assert content == write_xlsx(PLURALS, {"cave": png(block(320, 240))})
    assert b"created" not in unzipped(content)["docProps/core.xml"]
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (48, None, "48"),
        (0.1 + 0.2, None, "0.3"),
        (1.1, "0.00", "1.10"),
        (10, "000", "010"),
        (0.5, "0%", "50%"),
        (True, None, "TRUE"),
        ("=1+1", None, "=1+1"),
    ],
)
def test_typed_values_are_read_with_a_remark(value, number_format, text):
    exchange_file = read_xlsx(workbook(number_format, Text=[["key", "pl"], ["a", value]]))
    assert exchange_file.records[0].text == text
    assert exchange_file.remarks[0].endswith(f"sheet Text, cell B2 as '{text}'.")


@pytest.mark.parametrize(
    ("value", "number_format", "cause"),
    [(date(2026, 1, 2), None, "a date"), ("#NAME?", None, "the error value #NAME?"), (0.75, "# ?/?", "the number")],
)
def test_lost_values_are_refused_only_where_they_matter(value, number_format, cause):
    content = workbook(number_format, Text=[["key", "pl"], ["a", value]])
    (record,) = read_xlsx(content).records
    assert (record.text, record.place) == ("", "sheet Text, cell B2") and f"holds {cause}" in record.fault
    assert read_xlsx(workbook(Text=[["key", "when", "pl"], ["a", value, "x"]])).records[0].text == "x"


def test_a_csv_saved_as_a_workbook_loses_its_guards():
    rows = [["key", "pl"], ["a", "'-2 XP"], ["b", "'5 maja"], ["c", "'quoted"], ["d", "a<U+000D>"]]
    assert [each.text for each in read_xlsx(workbook(Text=rows)).records] == ["-2 XP", "5 maja", "'quoted", "a\r"]


def test_every_sheet_with_a_header_is_read():
    polish, german = [["Title"], [], [None, "PL", "Key"], [None, "x", "a"]], [["key", "de"], ["a", "y"]]
    exchange_file = read_xlsx(workbook(Cover=[["Hello"]], Polish=polish, German=german))
    assert [(record.locale, record.text, record.place) for record in exchange_file.records] == [
        ("pl", "x", "sheet Polish, row 4"),
        ("de", "y", "sheet German, row 2"),
    ]
    assert exchange_file.remarks == ("Skipped sheet Cover, which has no header with 'key' and a language.",)


def test_shared_strings_and_a_far_empty_row_are_read():
    parts = unzipped(write_xlsx(ExchangeFile((ExchangeRecord("a", "pl", "HERE"),)), {}))
    sheet = parts["xl/worksheets/sheet1.xml"].replace(b't="inlineStr"><is><t>HERE</t></is>', b't="s"><v>0</v>')
    sheet = sheet.replace(b"</sheetData>", b'<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>')
    parts["xl/worksheets/sheet1.xml"] = re.sub(rb'<dimension ref="[^"]*"', b'<dimension ref="A1:XFD1048576"', sheet)
    parts["xl/sharedStrings.xml"] = (
        '<sst xmlns="x"><si><r><t>_x005F_x000D_</t></r><r><rPr/><t>_x000D_</t></r><rPh><t>guide</t></rPh></si></sst>'
    )
    if b"sharedStrings" not in (links := parts["xl/_rels/workbook.xml.rels"]):
        link = b'<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>'
        parts["xl/_rels/workbook.xml.rels"] = links.replace(b"</Relationships>", link)
    assert texts(read_xlsx(zipped(parts))) == [("a", "pl", None, "_x000D_\r")]


def test_bad_workbooks_name_their_cause():
    good = write_xlsx(PLURALS, {})
    compound = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
    for content, message in {
        CLEAN.encode(): "is text, not a workbook",
        compound: "is an old .xls",
        compound + "EncryptedPackage".encode("utf-16-le"): "is protected by a password",
        zipped({"mimetype": "x"}): "is an OpenDocument",
        good[:-100]: "is damaged",
        zipped(unzipped(good) | {"xl/worksheets/sheet1.xml": "<a"}): "is damaged",
        zipped(unzipped(good) | {"_rels/.rels": "<a/>"}): "is damaged",
        workbook(): "is empty",
        workbook(Cover=[["Hi"]], Text=[["key", "words"], ["a", "b"]]): "sheet Text, row 1: has no language column",
        workbook(Text=[["key", "pl", *"x" * 499]]): "sheet Text, row 1: has more than the limit of 500 columns",
    }.items():
        assert refusal(read_xlsx, content).startswith(message)


def test_limits_are_named(monkeypatch):
    content = write_xlsx(PLURALS, {})
    monkeypatch.setattr("arkadia.storage.translations.tables.reader.MAX_ROWS", 2)
    assert "limit of 200,000 rows" in refusal(read_csv, write_csv(PLURALS))
    assert "limit of 200,000 rows" in refusal(read_xlsx, content)
    monkeypatch.setattr(xlsx_file, "MAX_UNPACKED_BYTES", 2**20)
    assert "limit of 1 MiB" in refusal(read_xlsx, zipped(unzipped(content) | {"big": bytes(2**20)}))
    with pytest.raises(InputError, match="limit of 32,767 characters"):
        write_xlsx(ExchangeFile((ExchangeRecord("a", "pl", "x" * 40_000),)), {})
