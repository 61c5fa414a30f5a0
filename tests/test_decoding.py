"""Every format's text, in each encoding that people's tools write, comes back as it was typed or is refused."""

import random
import subprocess
import sys

import pytest

from arkadia.art.xml_files import xml_tree
from arkadia.errors import InputError
from arkadia.storage.disk import files
from arkadia.storage.translations.po.exchange_reader import read_po
from arkadia.storage.translations.tables.csv_file import read_csv
from arkadia.storage.translations.xliff.reader import read_xliff

TEXTS = ["a", "ż", "Zażółć gęślą jaźń", "蝙蝠洞穴", "خفاش", "🦇→¤¦¨¬ aЖb中c ÃƒÂ©", "coding: koi8-r"]
MARKED = ["utf-8", "utf-8-sig", "utf-16"]
UNMARKED = ["utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]
CENTRAL, BALTIC, WESTERN = ("cp1250", "iso8859-2"), ("cp1257", "iso8859-13"), ("cp1252", "iso8859-15")
SENTENCES = {
    "pl": (CENTRAL, "Pchnąć w tę łódź jeża lub ośm skrzyń fig"),
    "cs": (CENTRAL, "Příliš žluťoučký kůň úpěl ďábelské ódy"),
    "sk": (CENTRAL, "Kŕdeľ šťastných ďatľov učí pri ústí Váhu mĺkveho koňa obhrýzať kôru a žrať mäso"),
    "hu": (CENTRAL, "Árvíztűrő tükörfúrógép"),
    "ro": (CENTRAL, "Înjurând piţigăiat zoofobul comandă vexat whisky şi tequila"),
    "hr": (CENTRAL, "Gojazni đačić s biciklom drži hmelj i finu vatu u džepu nošnje"),
    "lt": (BALTIC, "Įlinkdama fechtuotojo špaga sublykčiojusi pragręžė apvalų arbūzą"),
    "lv": (BALTIC, "Glāžšķūņa rūķīši dzērumā čiepj Baha koncertflīģeļu vākus"),
    "et": (BALTIC, "Põdur Zagrebi tšellomängija följetonist Ciqo külmetas kehvas garaažis"),
    "fr": (WESTERN, "Où est le cœur déçu de Noël à 5€"),
    "de": (WESTERN, "Zwölf Boxkämpfer jagen Viktor über den großen Deich"),
    "ru": (("cp1251", "koi8-r"), "Съешь же ещё этих мягких французских булок"),
    "el": (("cp1253", "iso8859-7"), "Άλφα ξεσκεπάζω την ψυχοφθόρα βδελυγμία"),
    "ja": (("cp932", "euc-jp"), "コウモリの洞窟 いろはにほへと 表示する"),
}


def in_xml(text, encoding, declared):
    return xml_tree(f'<?xml version="1.0" encoding="{declared}"?><a>{text}</a>'.encode(encoding), "XML").text


def in_xliff(text, encoding, declared):
    unit = f'<trans-unit id="k"><source>s</source><target>{text}</target></trans-unit>'
    document = f'<?xml version="1.0" encoding="{declared}"?><xliff><file>{unit}</file></xliff>'
    return read_xliff(document.encode(encoding)).records[0].text


def in_po(text, encoding, declared):
    document = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={declared}\\n"\n\nmsgid "s"\nmsgstr "{text}"\n'
    return read_po(document.encode(encoding)).records[0].text


def table(locale, texts, encoding):
    return read_csv("".join([f"key;{locale}\r\n", *(f"k;{text}\r\n" for text in texts)]).encode(encoding))


@pytest.mark.parametrize("encoding", MARKED + UNMARKED)
def test_unicode_is_read_however_short_or_odd_its_text(encoding):
    for text in TEXTS:
        assert in_xml(text, encoding, "UTF-8") == in_xliff(text, encoding, "UTF-8") == text
        read = table("pl", [text], encoding)
        assert (read.records[0].text, read.remarks) == (text, ())
        if encoding in MARKED:
            assert files.decode(text.encode(encoding)) == in_po(text, encoding, "UTF-8") == text


@pytest.mark.parametrize("read", [in_xml, in_xliff, in_po])
@pytest.mark.parametrize(
    ("text", "encoding"), [("wąż", "windows-1250"), ("ґедзь", "koi8-u"), ("蝙蝠", "Shift_JIS"), ("蝙蝠", "ISO-2022-JP")]
)
def test_a_header_is_believed_unless_a_byte_order_mark_says_otherwise(read, text, encoding):
    assert read(text, encoding, encoding) == read(text, "utf-8-sig", encoding) == text


def test_only_a_translators_file_that_passes_for_utf8_overrules_its_header():
    assert in_xliff("wąż", "utf-8", "windows-1250") == in_po("wąż", "utf-8", "windows-1250") == "wąż"
    assert in_xml("模", "gbk", "GBK") == "模"


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2", *UNMARKED])
def test_a_projects_own_file_is_never_guessed_at(encoding):
    with pytest.raises(InputError, match="is not UTF-8 text") as refusal:
        files.decode("id: a\ntitle: Wąż\n".encode(encoding))
    assert encoding in UNMARKED or refusal.value.place == "line 2"


@pytest.mark.parametrize("locale", SENTENCES)
def test_a_table_in_its_windows_code_page_is_read_down_to_one_word(locale):
    (page, _), sentence = SENTENCES[locale]
    for word in f"{sentence} {sentence.upper()}".split():
        read = table(locale, [word], page)
        assert read.records[0].text == word
        assert word.isascii() or read.remarks[0].startswith(f"Read as Windows-{page[2:]},")


@pytest.mark.parametrize("locale", SENTENCES)
def test_a_table_in_another_systems_code_page_is_read(locale):
    (_, page), sentence = SENTENCES[locale]
    chance = random.Random(locale)
    for rows in (0, 3, 50):
        texts = [sentence, *chance.choices(sentence.split(), k=rows)]
        read = table(locale, texts, page)
        assert [record.text for record in read.records] == texts
        assert read.is_lossy and read.remarks[0].startswith("Read as ")


def test_languages_that_share_a_code_page_share_a_table():
    read = read_csv("key\xa0;pl;cs;en\nk;wąż;žížala;snake\n".encode("cp1250"))
    assert [record.text for record in read.records] == ["wąż", "žížala", "snake"]
    assert read_csv("key\xa0;ru\nk;Уж\n".encode("cp1251")).records[0].text == "Уж"


def test_utf8_is_read_without_loading_the_detector():
    code = "import sys, arkadia.decoding as d; d.decode('wąż'.encode()); exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
