"""Writes one language's records as XLIFF 1.2 or 2.0."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from xml.parsers import expat

from arkadia.model.exchange import ExchangeFile, ExchangeRecord, split_name
from arkadia.storage.translations.xliff import terms
from arkadia.storage.translations.xliff.terms import ATTRIBUTES_1, ATTRIBUTES_2

VERSIONS = ("1.2", "2.0")

_NOT_IN_XML = re.compile(f"[{terms.NOT_IN_XML}]")
_NOT_PLAIN_IN_TOKEN = re.compile(r"[^A-Za-z0-9._:-]")
# A parser turns a literal CR into a line feed, and tabs and line feeds in an attribute into spaces.
_SPECIAL_IN_TEXT = re.compile("[&<>\r\x7f-\x9f\u2028]")
_SPECIAL_IN_ATTRIBUTE = re.compile('[&<>\r\x7f-\x9f\u2028"\t\n]')
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}


def write_xliff(exchange_file: ExchangeFile, version: str) -> bytes:
    if version not in VERSIONS:
        raise ValueError(f"XLIFF {version} can't be written")
    if len(locales := exchange_file.locales) > 1:
        raise ValueError("an XLIFF file takes one language")
    source = _quoted(exchange_file.source_locale or terms.UNDETERMINED_LANGUAGE)
    target = _quoted("".join(locales) or terms.UNDETERMINED_LANGUAGE)
    lines = (_document_1 if version == "1.2" else _document_2)(exchange_file.records, source, target)
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', *lines, ""]).encode()


def _document_1(records: tuple[ExchangeRecord, ...], source: str, target: str) -> Iterator[str]:
    yield '<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2" version="1.2">'
    yield f'  <file original="{terms.OWNER}" datatype="plaintext" source-language={source} target-language={target}>'
    yield "    <body>"
    names = [record.name for record in records]
    for record, unit_id in zip(records, _unique_ids(names, names), strict=True):
        yield f'      <trans-unit id={_quoted(unit_id)} resname={_quoted(record.name)} xml:space="preserve">'
        yield f"        <source>{_inline_1(record.source or '')}</source>"
        yield f"        <target{ATTRIBUTES_1[record.state]}>{_inline_1(record.text)}</target>"
        for author, text in _notes(record):
            yield f'        <note from="{author}">{_plain(text)}</note>'
        if facts := _facts(record):
            yield f'        <context-group purpose="x-{terms.OWNER}">'
            for name, value in facts.items():
                yield f'          <context context-type="{terms.CONTEXT_PREFIX}{name}">{_plain(value)}</context>'
            yield "        </context-group>"
        yield "      </trans-unit>"
    yield from ("    </body>", "  </file>", "</xliff>")


def _document_2(records: tuple[ExchangeRecord, ...], source: str, target: str) -> Iterator[str]:
    namespaces = f'xmlns="urn:oasis:names:tc:xliff:document:2.0" xmlns:mda="{terms.METADATA_NAMESPACE}"'
    yield f'<xliff {namespaces} version="2.0" srcLang={source} trgLang={target}>'
    yield f'  <file id="f1" original="{terms.OWNER}">'
    if not records:
        # The schema allows no empty file.
        yield '    <group id="empty"/>'
    names = [record.name for record in records]
    for record, unit_id in zip(records, _unique_ids(names, [_as_token(name) for name in names]), strict=True):
        yield f'    <unit id="{unit_id}" name={_quoted(record.name)} xml:space="preserve">'
        if facts := _facts(record):
            yield "      <mda:metadata>"
            yield f'        <mda:metaGroup category="{terms.OWNER}">'
            for name, value in facts.items():
                yield f'          <mda:meta type="{name}">{_plain(value)}</mda:meta>'
            yield from ("        </mda:metaGroup>", "      </mda:metadata>")
        if notes := _notes(record):
            yield "      <notes>"
            for category, text in notes:
                yield f'        <note category="{category}">{_plain(text)}</note>'
            yield "      </notes>"
        yield f"      <segment{ATTRIBUTES_2[record.state]}>"
        yield f"        <source>{_inline_2(record.source or '')}</source>"
        yield f"        <target>{_inline_2(record.text)}</target>"
        yield from ("      </segment>", "    </unit>")
    yield from ("  </file>", "</xliff>")


def _notes(record: ExchangeRecord) -> list[tuple[str, str]]:
    """The author and the text of each note on the record."""
    ours = {"note": record.note, "example": record.example, "previous": record.previous}
    notes = [(terms.NOTE_AUTHORS[field], terms.NOTE_LABELS[field] + text) for field, text in ours.items() if text]
    return [*notes, (terms.TRANSLATOR, record.comment)] if record.comment else notes


def _facts(record: ExchangeRecord) -> dict[str, str]:
    """What is of no use to a translator: the revision, and whatever the reader would otherwise assume wrongly."""
    facts = {"revision": record.revision} if record.revision else {}
    if record.comment is None and record.revision:
        facts["comment"] = "unknown"
    if record.comment == "" and not record.revision:
        facts["comment"] = "empty"
    if record.source is None:
        facts["source"] = "unknown"
    if split_name(record.name) != (record.key, record.form):
        facts["key"] = record.key
    return facts


def _unique_ids(names: list[str], wishes: list[str]) -> Iterator[str]:
    """A name that is a valid id keeps it, even if an earlier name was made into the same one."""
    unclaimed = {name for name, wish in zip(names, wishes, strict=True) if name == wish}
    taken = set(unclaimed)
    tries: Counter[str] = Counter()
    for name, wish in zip(names, wishes, strict=True):
        unit_id = wish
        if name in unclaimed:
            unclaimed.remove(name)
        else:
            while unit_id in taken:
                tries[wish] += 1
                unit_id = f"{wish}-{tries[wish] + 1}"
            taken.add(unit_id)
        yield unit_id


def _as_token(name: str) -> str:
    bare = name.removesuffix("]").replace("[", ".")
    return _NOT_PLAIN_IN_TOKEN.sub(lambda found: found[0] if _is_name_character(found[0]) else "_", bare) or "_"


@cache
def _is_name_character(character: str) -> bool:
    """Schemas go by the long table of letters in XML 1.0's early editions, which expat has too."""
    try:
        expat.ParserCreate().Parse(f"<a{character}a/>", True)
    except (expat.ExpatError, UnicodeError):
        return False
    return True


def _reference(special: re.Match[str]) -> str:
    return _ENTITIES.get(special[0]) or f"&#{ord(special[0])};"


def _quoted(value: str) -> str:
    return f'"{_SPECIAL_IN_ATTRIBUTE.sub(_reference, terms.spell_controls(value))}"'


def _plain(text: str) -> str:
    return _SPECIAL_IN_TEXT.sub(_reference, terms.spell_controls(text))


def _inline_1(text: str) -> str:
    # Tools pair a target's codes with the source's by id, so each character is counted by itself.
    seen: dict[str, int] = {}

    def placeholder(control: re.Match[str]) -> str:
        digits = f"{ord(control[0]):04X}"
        seen[digits] = seen.get(digits, 0) + 1
        return f'<x id="u{digits}-{seen[digits]}" ctype="{terms.CHARACTER_TYPE_PREFIX}{digits}"/>'

    return _NOT_IN_XML.sub(placeholder, _SPECIAL_IN_TEXT.sub(_reference, text))


def _inline_2(text: str) -> str:
    return _NOT_IN_XML.sub(lambda control: f'<cp hex="{ord(control[0]):04X}"/>', _SPECIAL_IN_TEXT.sub(_reference, text))
