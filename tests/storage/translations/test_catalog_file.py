import shutil
import subprocess
from dataclasses import replace

import polib
import pytest

from arkadia.errors import InputError
from arkadia.model.catalog import Font, Translation, TranslationStatus
from arkadia.storage.translations.po import syntax
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.storage.translations.po.exchange_reader import read_po
from arkadia.text import changes
from tests.builders import SAMPLES, needs_samples
from tests.text.projects import (
    BRIEF,
    CRATE,
    HINT,
    RING,
    TITLE,
    commented,
    edited,
    flagged,
    in_polish,
    state,
    translated,
)

each_sample = pytest.mark.parametrize("path", sorted(SAMPLES.glob("text/*.po")), ids=lambda path: path.name)

FOREIGN = """\
# Copyright the translators.
msgid ""
msgstr ""
"Language: pl\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"X-Generator: Poedit 3.4\\n"

#  Spaced   oddly.
#: levels/dock.yaml:3
#, no-wrap
msgctxt "title"
msgid   "Bo"  "at"
msgstr ""
"Lo"
"dka"


msgid "No key"
msgstr "Bez klucza"

#~ msgctxt "old"
#~ msgid "Gone"
#~ msgstr "Nie ma"
"""


def retranslated(catalog, key, *texts):
    return replace(catalog, entries={**catalog.entries, key: replace(catalog.entries[key], texts=texts)})


def full_project():
    project = translated(in_polish(), "pl", {RING: "Złap je", TITLE: ' "a" \\n\t<&> 🦀\r\x07\nb\u2028 '})
    project = flagged(flagged(commented(project, HINT, "Dwa\n\n, fuzzy"), HINT), BRIEF)
    project = edited(project, brief="Go!", note="Sailors' slang.\nFacts: none")
    return changes.with_font(changes.bring_up_to_date(project, "pl"), "pl", Font("fonts/a b.ttc", "A B"))


@needs_samples
@each_sample
def test_real_files_are_read_as_polib_reads_them(path):
    def texts(entry):
        return tuple(entry.msgstr_plural.values()) or (entry.msgstr,)

    theirs = polib.pofile(str(path))
    ours = [each for each in syntax.parse(path.read_bytes()) if not each.is_header]
    assert [(each.context, each.source, each.texts, each.flags, each.is_obsolete) for each in ours] == [
        (each.msgctxt, tuple(filter(None, (each.msgid, each.msgid_plural))), texts(each), each.flags, each.obsolete)
        for each in theirs
    ]
    records = read_po(path.read_bytes()).records
    assert [(each.text, each.comment) for each in records] == [
        (text, each.tcomment) for each in theirs if not each.obsolete for text in texts(each)
    ]


@needs_samples
@each_sample
def test_real_files_keep_their_bytes_around_an_edit(path):
    content = path.read_bytes() + b'\nmsgctxt "key"\nmsgid "Boat"\nmsgstr "old text"\n'
    catalog = read_catalog(path.suffixes[0][1:], content)
    assert catalog_content(catalog, content) == content
    assert catalog_content(retranslated(catalog, "key", "new"), content) == content.replace(b'"old text"', b'"new"')


@pytest.mark.parametrize(
    ("charset", "encoding", "end"),
    [("UTF-8", "utf-8", "\n"), ("UTF-8", "utf-8-sig", "\r\n"), ("ISO-8859-2", "iso8859-2", "\n")],
)
def test_an_edit_changes_only_its_entry_in_the_file_s_own_encoding(charset, encoding, end):
    def encoded(text):
        return text.replace("UTF-8", charset).replace("\n", end).encode(encoding)

    catalog = read_catalog("pl", encoded(FOREIGN))
    assert catalog.entries == {"title": Translation(("Boat",), ("Lodka",), comment=" Spaced   oddly.")}
    assert catalog_content(catalog, encoded(FOREIGN)) == encoded(FOREIGN)
    expected = FOREIGN.replace('  "Bo"  "at"\nmsgstr ""\n"Lo"\n"dka"', '"Boat"\nmsgstr "Łódka"')
    assert catalog_content(retranslated(catalog, "title", "Łódka"), encoded(FOREIGN)) == encoded(expected)


@pytest.mark.parametrize("charset", ["ISO-8859-1", "ASCII", "CHARSET"])
def test_text_that_the_header_s_character_set_lacks_makes_the_file_utf8(charset):
    earlier = FOREIGN.replace("UTF-8", charset).encode()
    content = catalog_content(retranslated(read_catalog("pl", earlier), "title", "Łódka"), earlier).decode()
    assert "charset=UTF-8" in content and "Łódka" in content and "X-Generator: Poedit 3.4" in content


def test_a_catalog_is_read_back_whole_and_marks_stale_text_as_gettext_does():
    project = full_project()
    content = catalog_content(project.catalogs["pl"])
    assert read_catalog("pl", content) == project.catalogs["pl"]
    assert state(project, TITLE) is TranslationStatus.TRANSLATED
    brief = next(each for each in polib.pofile(content.decode()) if each.msgctxt == BRIEF)
    assert (brief.fuzzy, brief.previous_msgid, brief.msgid) == (True, "Circle the crates.", "Go!")


@pytest.mark.skipif(not shutil.which("msgmerge"), reason="gettext is not installed")
@pytest.mark.parametrize("command", ["msgcat --width=30 pl.po", "msgcat --indent pl.po", "msgmerge -q pl.po pl.po"])
def test_gettext_accepts_our_files_and_its_rewriting_changes_no_meaning(tmp_path, command):
    def run(line):
        return subprocess.run(line.split(), cwd=tmp_path, capture_output=True, check=True)

    project = full_project()
    (tmp_path / "pl.po").write_bytes(catalog_content(project.catalogs["pl"]))
    assert run("msgfmt --check -o pl.mo pl.po").stderr == b""
    catalog = read_catalog("pl", run(command).stdout)
    rewritten = changes.with_catalog(project, catalog)
    assert catalog.font == project.catalogs["pl"].font
    for key in (TITLE, HINT, RING, CRATE):
        assert (catalog.entries[key], state(rewritten, key)) == (
            project.catalogs["pl"].entries[key],
            state(project, key),
        )
    assert state(rewritten, BRIEF).is_unfinished


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"Bez klucza"', b'"Bez klucza', "line 19: has a string with no closing quote"),
        (b"Bez klucza", b'Bez "klucza"', "line 19: has text outside a string"),
        (b"Bez klucza", b"C:\\klucz", "line 19: has the unknown escape"),
        (b"Bez klucza", b"Bez k\xb3\xf3dki", "line 19: is not UTF-8 text"),
        (b'msgstr "Bez klucza"', b"", "line 18: has an entry that needs one plain msgstr"),
        (b'msgid "No key"', b'msgctxt "title"\nmsgid "Boat"', "line 18: repeats the entry of line 11"),
        (b'msgid "No key"', b"<<<<<<< HEAD", "line 18: has a merge-conflict marker"),
        (b"Language: pl", b"Plural-Forms: nplurals=2; plural=n;", "line 2: Plural-Forms has a formula that picks more"),
        (b"Language: pl", b"Plural-Forms: nplurals=2; plural=open();", "line 2: Plural-Forms has a formula that can't"),
        (b"UTF-8", b"klingon", "character set klingon, which is not known"),
        (b"UTF-8", b"undefined", "character set undefined, which is not known"),
    ],
)
def test_a_broken_file_is_refused_with_its_line_and_cause(old, new, message):
    with pytest.raises(InputError, match=message):
        read_catalog("pl", FOREIGN.encode().replace(old, new))
