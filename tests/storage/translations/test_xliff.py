import time
from dataclasses import replace
from itertools import product
from xml.etree import ElementTree

import pytest

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import ExchangeFile, ExchangeRecord
from arkadia.storage.translations.xliff import tree as xliff_xml
from arkadia.storage.translations.xliff.reader import read_xliff
from arkadia.storage.translations.xliff.writer import VERSIONS, write_xliff
from tests.builders import SAMPLES, needs_samples

both_versions = pytest.mark.parametrize("version", VERSIONS)

AWKWARD = [
    "a < b & c > d ]]> \"q\" 'r'",
    "&amp; &#10; <b>x</b> <![CDATA[y]]>",
    "  padded  ",
    " ",
    "\u00a0no\u202fbreak\u00a0",
    "\ttab\n  indented\n",
    "a\rb\r\nc\x85d\u2028e",
    "back\\slash \\n \\u0007",
    "🦇 خفاش 蝙蝠 żółć",
    "\0\x07\x07\x0b\x1b\x7f\ufffe\uffff\ufeff",
    "⟦U+0007⟧ ⟦U+27E6⟧ ⟦\x07 ⟦U+",
    "{count} {target:acc}",
    "a\n<<<<<<< ours\n=======\n>>>>>>> theirs\n<!ENTITY a 'b'>",
    "From the designer: not really",
    "ends like a form[few]",
]
BAT = ExchangeRecord(
    "family.bat", "pl", "{count} nietoperze", "few", "{count} bats",
    TranslationStatus.STALE, "{count} bat", "Sure?", "r1a2b3c4d",
    "An enemy.", "2, 3, 4",
)  # fmt: skip


def written(*records, version):
    return write_xliff(ExchangeFile(records, "en"), version)


def assert_round_trip(records, version):
    exchange_file = ExchangeFile(tuple(records), "en")
    assert read_xliff(write_xliff(exchange_file, version)) == exchange_file


def xliff_1(body):
    return (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">\n'
        f'<file source-language="en" target-language="pl"><body>\n{body}\n</body></file></xliff>'
    )


def xliff_2(body):
    return (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="pl">\n'
        f'<file id="f">\n{body}\n</file></xliff>'
    )


def unit_1(content, attributes=""):
    return xliff_1(f'<trans-unit id="a" {attributes}>{content}</trans-unit>')


def unit_2(content):
    return xliff_2(f'<unit id="a">{content}</unit>')


def only_record(document):
    (record,) = read_xliff(document.encode()).records
    return record


@both_versions
@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_text_survives_in_every_field(version, text):
    record = ExchangeRecord(text, "pt-BR", text, "", text, TranslationStatus.STALE, text, text, text, text, text)
    assert_round_trip([record, replace(record, form="few")], version)


@both_versions
def test_states_and_the_difference_between_empty_and_unsaid_survive(version):
    choices = product([None, *TranslationStatus], ["", "tekst"], [None, "", "text"], [None, "", "why"], ["", "r1"])
    records = [
        ExchangeRecord("key", "pl", text, source=source, state=state, comment=comment, revision=revision)
        for state, text, source, comment, revision in choices
        if not (state is TranslationStatus.OPTIONAL and text)
    ]
    assert_round_trip(records, version)


@both_versions
def test_unnamed_languages_and_no_records_survive(version):
    for exchange_file in (ExchangeFile((ExchangeRecord("a", "", "b"),)), ExchangeFile(())):
        assert read_xliff(write_xliff(exchange_file, version)) == exchange_file


def test_a_unit_in_1_2():
    assert """
      <trans-unit id="family.bat[few]" resname="family.bat[few]" xml:space="preserve">
        <source>{count} bats</source>
        <target state="needs-review-translation" state-qualifier="x-arkadia-stale">{count} nietoperze</target>
        <note from="arkadia-note">From the designer: An enemy.</note>
        <note from="arkadia-example">For numbers such as: 2, 3, 4</note>
        <note from="arkadia-previous">Earlier source: {count} bat</note>
        <note from="translator">Sure?</note>
        <context-group purpose="x-arkadia">
          <context context-type="x-arkadia-revision">r1a2b3c4d</context>
        </context-group>
        <context-group purpose="location">
          <context context-type="sourcefile">arkadia/family.bat[few]</context>
        </context-group>
      </trans-unit>
""" in written(BAT, version="1.2").decode()


def test_a_unit_in_2_0():
    record = ExchangeRecord(
        "family.bat", "pl", "", "few", "bats\x07", TranslationStatus.MISSING, comment="", revision="r1"
    )
    assert """
    <unit id="family.bat.few" name="family.bat[few]" xml:space="preserve">
      <mda:metadata>
        <mda:metaGroup category="arkadia">
          <mda:meta type="revision">r1</mda:meta>
        </mda:metaGroup>
      </mda:metadata>
      <segment state="initial">
        <source>bats<cp hex="0007"/></source>
        <target></target>
      </segment>
    </unit>
""" in written(record, version="2.0").decode()


def test_ids_in_2_0_are_unique_tokens_and_valid_names_keep_theirs():
    keys = ["a b", "a_b", "a/b", "a_b-2", "level.2-6.brief", "żółć", "🦇", "żółć"]
    root = ElementTree.fromstring(written(*(ExchangeRecord(key, "pl", "") for key in keys), version="2.0"))
    ids = [unit.get("id") for unit in root.findall(".//{*}unit")]
    assert ids == ["a_b-3", "a_b", "a_b-4", "a_b-2", "level.2-6.brief", "żółć", "_", "żółć-2"]


def test_the_writer_takes_one_language_and_a_known_version():
    with pytest.raises(ValueError, match="one language"):
        written(BAT, replace(BAT, locale="de"), version="1.2")
    with pytest.raises(ValueError, match="XLIFF 3"):
        written(BAT, version="3")


@both_versions
def test_our_notes_are_known_after_a_tool_drops_their_authors(version):
    content = written(BAT, version=version).replace(b" from=", b" x=").replace(b"note category=", b"note x=")
    assert read_xliff(content).records == (BAT,)


@pytest.mark.parametrize(
    ("unit", "target", "state"),
    [
        ("", "", None),
        ("", 'state="x-custom"', None),
        ('approved="no"', "", None),
        ("", 'state="new"', TranslationStatus.MISSING),
        ("", 'state="needs-translation"', TranslationStatus.MISSING),
        ("", 'state="needs-adaptation"', TranslationStatus.NEEDS_WORK),
        ("", 'state="needs-l10n"', TranslationStatus.NEEDS_WORK),
        ("", 'state="needs-review-l10n"', TranslationStatus.NEEDS_WORK),
        ("", 'state="needs-review-adaptation"', TranslationStatus.NEEDS_WORK),
        ("", 'state="new" state-qualifier="mt-suggestion"', TranslationStatus.NEEDS_WORK),
        ("", 'state-qualifier="fuzzy-match"', TranslationStatus.NEEDS_WORK),
        ("", 'state="translated" state-qualifier="rejected-grammar"', TranslationStatus.NEEDS_WORK),
        ("", 'state="translated" state-qualifier="fuzzy-match"', TranslationStatus.TRANSLATED),
        ("", 'state="translated" state-qualifier="x-arkadia-stale"', TranslationStatus.TRANSLATED),
        ("", 'state="translated" state-qualifier="x-arkadia-optional"', TranslationStatus.TRANSLATED),
        ("", 'state="signed-off"', TranslationStatus.TRANSLATED),
        ("", 'state="final"', TranslationStatus.TRANSLATED),
        ('approved="yes"', 'state="needs-review-translation"', TranslationStatus.TRANSLATED),
    ],
)
def test_states_of_1_2(unit, target, state):
    record = only_record(unit_1(f"<source>s</source><target {target}>t</target>", unit))
    assert (record.text, record.state) == ("t", state)


@pytest.mark.parametrize(
    ("segment", "state"),
    [
        ("", None),
        ('state="initial"', TranslationStatus.MISSING),
        ('state="initial" subState="poedit:fuzzy"', TranslationStatus.NEEDS_WORK),
        ('state="translated" subState="tool:needs-review"', TranslationStatus.NEEDS_WORK),
        ('state="translated" subState="arkadia:needs-work"', TranslationStatus.TRANSLATED),
        ('state="reviewed"', TranslationStatus.TRANSLATED),
        ('state="final" subState="arkadia:stale"', TranslationStatus.TRANSLATED),
    ],
)
def test_states_of_2_0(segment, state):
    record = only_record(unit_2(f"<segment {segment}><source>s</source><target>t</target></segment>"))
    assert (record.text, record.state) == ("t", state)


def test_groups_files_and_languages():
    exchange_file = read_xliff(b"""

<?xml version="1.0"?>
<x:xliff xmlns:x="urn:oasis:names:tc:xliff:document:1.1" version="1.1">
<x:file source-language="EN_us" target-language="pt_br"><x:header><x:note>Hello</x:note></x:header><x:body>
<x:group translate="no"><x:group><x:trans-unit id="1" resname="a[one]"><x:source>s</x:source></x:trans-unit>
</x:group></x:group><x:bin-unit id="picture"/></x:body></x:file>
<x:file target-language="Deutsch"><x:body>
<x:trans-unit id="b"><x:source>s</x:source><x:target xml:lang="de">t</x:target></x:trans-unit>
</x:body></x:file></x:xliff>""")
    assert exchange_file == ExchangeFile(
        (
            ExchangeRecord("a", "pt-BR", "", "one", "s", TranslationStatus.OPTIONAL),
            ExchangeRecord("b", "de", "t", source="s"),
        ),
        "en-US",
        (
            "The note at line 5 belongs to no single text: Hello",
            "'Deutsch' is no language code, so it was passed over.",
            "Binary units and text outside a unit were passed over (line 7).",
        ),
    )
    assert [record.place for record in exchange_file.records] == ["line 6", "line 9"]


def test_2_1_without_a_namespace():
    document = '<xliff version="2.1" trgLang="ja"><file><unit id="a"><segment><source>s</source></segment></unit>'
    assert only_record(document + "</file></xliff>") == ExchangeRecord("a", "ja", "", source="s")


def test_suggestions_are_not_the_target():
    suggestion = "<source>other</source><target>wrong</target>"
    old = unit_1(f"<source>s</source><alt-trans>{suggestion}<note>n</note></alt-trans><o:target xmlns:o='o'/>")
    new = unit_2(
        f'<m:matches xmlns:m="urn:oasis:names:tc:xliff:matches:2.0"><m:match>{suggestion}</m:match></m:matches>'
        "<segment><source>s</source></segment>"
    )
    assert only_record(old) == only_record(new) == ExchangeRecord("a", "pl", "", source="s")


def test_segments_are_joined_in_the_order_of_their_targets():
    record = only_record(
        unit_2("""
        <segment state="final"><source>One.</source><target order="3">Raz.</target></segment>
        <ignorable><source> </source></ignorable>
        <segment state="initial" subState="a:fuzzy"><source>Two.</source><target order="1">Dwa.</target></segment>
        <ignorable><source> </source><target/></ignorable>""")
    )
    assert (record.source, record.text, record.state) == ("One. Two. ", "Dwa. Raz.", TranslationStatus.NEEDS_WORK)


@pytest.mark.parametrize(
    ("first", "second", "text", "state"),
    [
        ("Raz.", "Dwa.", "Raz. Dwa.", None),
        ("Raz.", "", "Raz. Two.", TranslationStatus.NEEDS_WORK),
        ("", "", "", None),
    ],
)
def test_whole_and_partial_translations_of_segments(first, second, text, state):
    marked = '<mrk mtype="seg" mid="1">{}</mrk> <mrk mtype="seg" mid="2">{}</mrk>'.format
    old = unit_1(
        f"<source>One. Two.</source><seg-source>{marked('One.', 'Two.')}</seg-source>"
        f"<target>{marked(first, second)}</target>"
    )
    new = unit_2(
        f"<segment><source>One.</source><target>{first}</target></segment><ignorable><source> </source></ignorable>"
        f"<segment><source>Two.</source><target>{second}</target></segment>"
    )
    assert only_record(old) == only_record(new) == ExchangeRecord("a", "pl", text, source="One. Two.", state=state)


def test_inline_elements_of_1_2():
    document = unit_1(
        '<source><x id="1" equiv-text="{count}"/></source><target><g id="g">a</g><x id="1"/><x id="2" ctype="lb"/>'
        '<bpt id="3">&lt;b></bpt><mrk mtype="term" comment="Hm">b</mrk><ept id="3">&lt;/b></ept>'
        '<ph id="4">{target:<sub>acc</sub>}</ph><mrk mtype="x-sdl-deleted">old</mrk><x id="5"/><![CDATA[<&]]></target>'
    )
    exchange_file = read_xliff(document.encode())
    assert exchange_file.records == (
        ExchangeRecord("a", "pl", "a{count}\n<b>b</b>{target:acc}<&", source="{count}", comment="Hm"),
    )
    assert exchange_file.remarks == ("Inline tags that stand for no known text were left out (line 3).",)


def test_inline_elements_of_2_0():
    record = only_record(
        unit_2(
            '<originalData><data id="c">{count}</data><data id="o">[</data><data id="e">]<cp hex="1"/></data>'
            '</originalData><segment><source><ph id="1" dataRef="c" equiv="n"/></source><target><ph id="5" copyOf="1"/>'
            '<pc id="2" dataRefStart="o" dataRefEnd="e">a</pc><sc id="3" equiv="("/><sm id="s"/>b<em startRef="s"/>'
            '<ec startRef="3" equiv=")"/><mrk id="m" type="comment" value="Hm">c</mrk></target></segment>'
        )
    )
    assert (record.source, record.text, record.comment) == ("{count}", "{count}[a]\x01(b)c", "Hm")


@pytest.mark.parametrize(
    ("attribute", "target", "text"),
    [
        ("", "\n    one\n    two\n  ", "one two"),
        ("", "\n    one\n", "one"),
        ("", " one  two\nthree\n", " one  two\nthree\n"),
        ("", "\n  <![CDATA[one\n  two]]>\n  ", "one\n  two"),
        ("", "\n  <g id='1'>\n    one\n  </g>\n  two\u00a0\n  ", "one two\u00a0"),
        ('xml:space="preserve"', "\n  one\n  ", "\n  one\n  "),
    ],
)
def test_only_indentation_is_dropped_and_only_without_xml_space(attribute, target, text):
    document = unit_1(f"<source>s</source><target>{target}</target>", attribute)
    assert only_record(document).text == only_record(document.replace("\n", "\r\n")).text == text


def test_other_notes_become_the_comment():
    record = only_record(unit_1('<source>s</source><note>One</note><note/><note from="Ola">Two</note>'))
    assert (record.comment, record.note) == ("One\nOla: Two", "")
    in_segment = "<notes><note>One</note></notes><segment><source/><notes><note>Two</note></notes></segment>"
    assert only_record(unit_2(in_segment)).comment == "One\nTwo"


@pytest.mark.parametrize(
    ("declared", "actual", "text"),
    [
        ("UTF-8", "utf-8-sig", "żółć"),
        ("UTF-16", "utf-16", "żółć"),
        ("UTF-16", "utf-16-be", "żółć"),
        ("UTF-8", "utf-16", "żółć"),
        ("UTF-32", "utf-32", "żółć"),
        ("UTF-16", "utf-8", "plain"),
        ("ISO-8859-2", "iso-8859-2", "żółć"),
        ("windows-1252", "cp1252", "5 €"),
        ("windows-1252", "utf-8", "żółć"),
        ("Shift_JIS", "shift_jis", "蝙蝠"),
    ],
)
def test_encodings(declared, actual, text):
    document = f'<?xml version="1.0" encoding="{declared}"?>' + unit_1(f"<source>s</source><target>{text}</target>")
    assert read_xliff(document.encode(actual)).records[0].text == text


def test_a_document_type_is_not_opened(tmp_path):
    (definitions := tmp_path / "xliff.dtd").write_text('<!ENTITY word "opened">')
    doctype = f'<!DOCTYPE xliff SYSTEM "{definitions.as_uri()}">'
    assert only_record(doctype + unit_1("<source>s</source>")).source == "s"
    with pytest.raises(InputError, match="&word; is unknown"):
        only_record(doctype + unit_1("<source>&word;</source>"))


REFUSALS = [
    ("", "", "is empty"),
    (" \r\n", "", "is empty"),
    ("\nkey,pl", "line 2", "is not XLIFF"),
    ("<html/>", "line 1", "it starts with <html>"),
    ('<xliff version="1.2"/>', "line 1", "without a <file>"),
    ('<xliff version="3.0"/>', "line 1", "is XLIFF 3.0"),
    ("\n\n" + unit_1("<source>Tom & Jerry</source>"), "line 5", "a bare & must be written as &amp;"),
    (unit_1("<source>żółć R&D</source>"), "line 3", "a bare &"),
    (unit_1("<source>1 < 2</source>"), "line 3", "a bare <"),
    (unit_1("<source>&amp;&nbsp;</source>"), "line 3", "&nbsp; is unknown"),
    (unit_1("<source>\x07</source>"), "line 3", "control character U+0007"),
    (unit_1('<source\u00a0a="b">s</source>'), "line 3", "special space U+00A0"),
    (unit_1("<source>s\n"), "line 4", "<source> of line 3 is not closed"),
    (unit_1("<source>s</source>")[:-12], "line 4", "cut off"),
    (unit_1("<source/><target/>\n<target/>"), "line 4", "a second <target>"),
    (xliff_1("<<<<<<< HEAD\n=======\n>>>>>>> theirs"), "line 3", "merge-conflict marker"),
    ("<<<<<<< HEAD\n", "line 1", "merge-conflict marker"),
    ('<!DOCTYPE xliff [\n<!ENTITY a "b">]>' + xliff_1(""), "line 2", "declares XML entities"),
    (xliff_1("<group>" * 62), "line 3", "limit of 64"),
    (xliff_1("<trans-unit/>"), "line 3", "neither a name nor an id"),
    (unit_2(""), "line 3", "without a <segment>"),
    (unit_2('<segment><source><cp hex="D800"/></source></segment>'), "line 3", "no character's code"),
    (unit_2('<segment><source/><target order="last"/></segment>'), "line 3", "order must be a whole number"),
    (unit_1("<source>é</source>").encode("cp1252"), "line 3", "is not UTF-8 text"),
    ('<?xml version="1.0" encoding="runes"?><xliff/>', "line 1", "unknown encoding runes"),
    ('<?xml version="1.0" encoding="hex"?><xliff/>', "line 1", "unknown encoding hex"),
    (
        unit_2(
            f'<originalData><data id="d">{"a" * 100_000}</data></originalData><segment><source>'
            + '<ph id="1" dataRef="d"/>' * 200
            + "</source></segment>"
        ),
        "line 3",
        "limit of 16,000,000 characters",
    ),
]


@pytest.mark.parametrize(("document", "place", "cause"), REFUSALS, ids=[cause for *_, cause in REFUSALS])
def test_refusals(document, place, cause):
    with pytest.raises(InputError) as raised:
        read_xliff(document if isinstance(document, bytes) else document.encode())
    assert cause in raised.value.cause
    assert raised.value.place == place


def test_limits_are_exact(monkeypatch):
    document = xliff_1("<group>" * 61 + "</group>" * 61).encode()
    assert read_xliff(document) == ExchangeFile((), "en")
    monkeypatch.setattr(xliff_xml, "MAX_ELEMENTS", 63)
    with pytest.raises(InputError, match="more elements than the limit of 63"):
        read_xliff(document)


@both_versions
def test_5000_units_are_quick(version):
    records = [replace(BAT, key=f"level.{number}.brief") for number in range(5000)]
    start = time.process_time()
    assert_round_trip(records, version)
    assert time.process_time() - start < 3


@needs_samples
@pytest.mark.parametrize("path", sorted(SAMPLES.glob("text/*.xlf")), ids=lambda path: path.name)
def test_real_files_are_read_without_loss(path):
    root = ElementTree.parse(path).getroot()
    expected = [
        (
            unit.get("resname") or unit.get("name") or unit.get("id"),
            unit.findtext(".//{*}source"),
            unit.findtext(".//{*}target"),
            [": ".join(filter(None, [note.get("category"), note.text])) for note in unit.findall(".//{*}note")],
        )
        for unit in root.findall(".//{*}trans-unit") + root.findall(".//{*}unit")
    ]
    exchange_file = read_xliff(path.read_bytes())
    assert expected
    assert [
        (each.name, each.source, each.text, (each.comment or "").splitlines()) for each in exchange_file.records
    ] == expected
    assert exchange_file.locales == [root.get("trgLang") or root[0].get("target-language")]
    for version in VERSIONS:
        assert read_xliff(write_xliff(exchange_file, version)) == exchange_file


def test_a_copy_of_a_paired_code_stands_for_the_text_of_its_base():
    data = '<originalData><data id="a">[</data><data id="b">]</data></originalData>'
    source = '<source><pc id="1" dataRefStart="a" dataRefEnd="b">cats</pc></source>'
    target = '<target><pc id="1">koty</pc> i <pc id="2" copyOf="1">psy</pc></target>'
    content = f'<xliff version="2.0"><file><unit id="k">{data}<segment>{source}{target}</segment></unit></file></xliff>'
    assert read_xliff(content.encode()).records[0].text == "[koty] i [psy]"
