"""The rarer parts of gettext's syntax."""

from dataclasses import replace

import pytest

from arkadia.errors import InputError
from arkadia.model.catalog import Translation
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.storage.translations.po.exchange_reader import read_po
from arkadia.text.plurals import plural_rule

ENTRY = 'msgctxt "k"\nmsgid "a"\nmsgstr "{}"\n'


def po(body, charset="UTF-8", language="pl"):
    return f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n"Content-Type: text/plain; charset={charset}\\n"\n\n{body}'


def entry_in(text, encoding="utf-8"):
    catalog = read_catalog("pl", text.encode(encoding))
    assert catalog_content(catalog, text.encode(encoding)) == text.encode(encoding)
    return catalog.entries["k"]


@pytest.mark.parametrize("flags", ["#, fuzzy c-format", "#,fuzzy", "#! fuzzy", "#= fuzzy", "#, range: 1..2, fuzzy"])
def test_every_spelling_of_fuzzy_counts(flags):
    assert entry_in(po(f"{flags}\n{ENTRY.format('b')}")) == Translation(("a",), ("b",), needs_work=True)


@pytest.mark.parametrize(
    ("charset", "written", "meant"),
    [
        ("ISO-8859-2", r"\277", "ż"),
        ("UTF-8", '\\305"\n"\\274', "ż"),
        ("UTF-8", r"\xc5\xbc", "ż"),
        ("UTF-8", r"\x041z", "Az"),
    ],
)
def test_an_escape_is_a_byte_in_the_files_character_set(charset, written, meant):
    assert entry_in(po(ENTRY.format(written), charset)).texts == (meant,)


@pytest.mark.parametrize(
    "text",
    [
        "# a long licence\n" * 2000 + po(ENTRY.format("ż"), "ISO-8859-2"),
        po(ENTRY.format("ż"), '"\n"ISO-8859-2'),
        po(ENTRY.format("ż"), "ISO-8859-2").replace("\n", "\r"),
        po("\f\n" + ENTRY.format("ż"), "ISO-8859-2"),
    ],
    ids=["late", "wrapped", "carriage returns", "form feed"],
)
def test_the_character_set_is_found_wherever_it_stands(text):
    assert entry_in(text, "iso-8859-2").texts == ("ż",)


def test_utf8_under_an_outdated_header_may_hold_a_replacement_character():
    assert entry_in(po(ENTRY.format("ż\ufffd"), "ISO-8859-2")).texts == ("ż\ufffd",)


@pytest.mark.parametrize("charset", ["UTF-16LE", "UTF-32", "cp037"])
def test_a_character_set_that_the_header_itself_is_not_in_is_passed_over(charset):
    assert entry_in(po(ENTRY.format("b"), charset)).texts == ("b",)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (po(ENTRY.format("b"), "idna"), "character set idna"),
        (po(ENTRY.format("b") + '#~ "old"\n'), "line 9: has #~ before only some lines"),
        (po(ENTRY.format("b").replace("msgstr", "#~ msgstr")), "line 8: has #~ before only some lines"),
        (po('#| msgid "old"\n"er"\n' + ENTRY.format("b")), "line 7: continues a string"),
    ],
)
def test_what_would_be_misread_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        read_catalog("pl", text.encode())


def test_an_added_entry_does_not_take_the_comments_at_the_end():
    content = po(ENTRY.format("b") + "\n# The end\n#, fuzzy\n").encode()
    catalog = read_catalog("pl", content)
    catalog = replace(catalog, entries={**catalog.entries, "new": Translation(("c",), ("d",))})
    saved = catalog_content(catalog, content)
    assert read_catalog("pl", saved) == catalog
    assert saved.endswith(b"# The end\n#, fuzzy\n")


@pytest.mark.parametrize(
    ("language", "locale"),
    [("sr_RS@latin", "sr-Latn-RS"), ("pl_PL.UTF-8", "pl-PL"), ("ca@valencia", "ca-valencia"), ("de_AT@euro", "de-AT")],
)
def test_gettexts_language_codes(language, locale):
    assert read_po(po(ENTRY.format("b"), language=language).encode()).locales == [locale]


@pytest.mark.parametrize("header", ["plural=n>1; nplurals=2;", "nplurals=2; plural=n>1;;", "nplurals=2; plural=n>1; x"])
def test_the_parts_of_a_plural_rule_are_found_among_others(header):
    assert [plural_rule(header).form_for(number) for number in (0, 1, 2)] == [0, 0, 1]
