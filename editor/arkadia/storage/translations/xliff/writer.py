"""Writes one language's records as XLIFF 1.2 or 2.0."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from urllib.parse import quote
from xml.parsers import expat

from arkadia.model.exchange import REVISION_LOCATION, ExchangeFile, ExchangeRecord, location_of, split_name
from arkadia.storage.translations.xliff import terms
from arkadia.storage.translations.xliff.terms import ATTRIBUTES_1, ATTRIBUTES_2
from arkadia.text.templates import with_placeholders_as

VERSIONS = ("1.2", "2.0")

_RESOURCE_NAMESPACE = "urn:oasis:names:tc:xliff:resourcedata:2.0"
_SIZE_NAMESPACE = "urn:oasis:names:tc:xliff:sizerestriction:2.0"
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
    if pictures := dict.fromkeys(record.picture for record in records if record.picture):
        yield "    <header>"
        yield from (f'      <reference><external-file href="{quote(each)}"/></reference>' for each in pictures)
        yield "    </header>"
    yield "    <body>"
    names = [record.name for record in records]
    for record, unit_id in zip(records, _unique_ids(names, names), strict=True):
        codes, state = _Codes(record), terms.REVIEWED_1 if record.reviewed else ATTRIBUTES_1[record.state]
        limit = f' maxwidth="{record.max_length}" size-unit="char"' if record.max_length else ""
        marks = (' approved="yes"' if record.reviewed else "") + _lock(record) + limit
        yield f'      <trans-unit id={_quoted(unit_id)} resname={_quoted(record.name)}{marks} xml:space="preserve">'
        yield f"        <source>{codes.in_version_1(record.source or '')}</source>"
        yield f"        <target{state}>{codes.in_version_1(record.built or record.text)}</target>"
        for author, text in _notes(record):
            yield f'        <note from="{author}">{_plain(text)}</note>'
        if facts := _facts(record):
            yield f'        <context-group purpose="x-{terms.OWNER}">'
            for name, value in facts.items():
                yield f'          <context context-type="{terms.CONTEXT_PREFIX}{name}">{_plain(value)}</context>'
            yield "        </context-group>"
        locations = [location_of(terms.spell_controls(record.name))] if record.revision else []
        for location in locations + [REVISION_LOCATION + record.revision] * bool(locations and record.built):
            yield '        <context-group purpose="location">'
            yield f'          <context context-type="sourcefile">{location}</context>'
            yield "        </context-group>"
        if record.picture:
            yield '        <context-group purpose="information">'
            yield f'          <context context-type="x-picture">{quote(record.picture)}</context>'
            yield "        </context-group>"
        yield "      </trans-unit>"
    yield from ("    </body>", "  </file>", "</xliff>")


def _document_2(records: tuple[ExchangeRecord, ...], source: str, target: str) -> Iterator[str]:
    namespaces = f'xmlns="urn:oasis:names:tc:xliff:document:2.0" xmlns:mda="{terms.METADATA_NAMESPACE}"'
    namespaces += f' xmlns:res="{_RESOURCE_NAMESPACE}" xmlns:slr="{_SIZE_NAMESPACE}"'
    yield f'<xliff {namespaces} version="2.0" srcLang={source} trgLang={target}>'
    yield f'  <file id="f1" original="{terms.OWNER}">'
    if any(record.max_length for record in records):
        yield '    <slr:profiles generalProfile="xliff:codepoints"/>'
    if not records:
        # The schema allows no empty file.
        yield '    <group id="empty"/>'
    names = [record.name for record in records]
    for record, unit_id in zip(records, _unique_ids(names, [_as_token(name) for name in names]), strict=True):
        codes, state = _Codes(record), terms.REVIEWED_2 if record.reviewed else ATTRIBUTES_2[record.state]
        wording = [codes.in_version_2(text) for text in (record.source or "", record.built or record.text)]
        marks = _lock(record) + (f' slr:sizeRestriction="{record.max_length}"' if record.max_length else "")
        yield f'    <unit id="{unit_id}" name={_quoted(record.name)}{marks} xml:space="preserve">'
        if facts := _facts(record):
            yield "      <mda:metadata>"
            yield f'        <mda:metaGroup category="{terms.OWNER}">'
            for name, value in facts.items():
                yield f'          <mda:meta type="{name}">{_plain(value)}</mda:meta>'
            yield from ("        </mda:metaGroup>", "      </mda:metadata>")
        if record.picture:
            yield "      <res:resourceData>"
            yield '        <res:resourceItem mimeType="image/png" context="yes">'
            yield f'          <res:source href="{quote(record.picture)}"/>'
            yield from ("        </res:resourceItem>", "      </res:resourceData>")
        if notes := _notes(record):
            yield "      <notes>"
            for category, text in notes:
                yield f'        <note category="{category}">{_plain(text)}</note>'
            yield "      </notes>"
        if codes.data:
            yield "      <originalData>"
            yield from (f'        <data id="{data_id}">{text}</data>' for text, data_id in codes.data.items())
            yield "      </originalData>"
        yield f"      <segment{state}>"
        yield f"        <source>{wording[0]}</source>"
        yield f"        <target>{wording[1]}</target>"
        yield from ("      </segment>", "    </unit>")
    yield from ("  </file>", "</xliff>")


def _lock(record: ExchangeRecord) -> str:
    """Tools count whatever is not locked as work. Whoever unlocks a built sentence can still replace it."""
    return ' translate="no"' if record.built else ""


def _notes(record: ExchangeRecord) -> list[tuple[str, str]]:
    """The author and the text of each note on the record."""
    ours = {"note": record.note, "example": record.example, "previous": record.previous}
    ours |= {"placeholders": record.placeholder_advice, "limit": str(record.max_length or "")}
    ours["picture"] = record.picture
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


class _Codes:
    """Writes one unit's source and target, with inline codes for placeholders and for what XML can't hold.

    Tools pair a target's codes with the source's by id, and may restore their content from the source's. So
    {target:acc} never shares an id with {target}.
    """

    def __init__(self, record: ExchangeRecord) -> None:
        self._names = {each.name for each in record.placeholders}
        self._ids: dict[tuple[str, int], int] = {}
        self.data: dict[str, str] = {}
        """The id of each placeholder's entry in the original data of 2.0."""

    def in_version_1(self, text: str) -> str:
        seen: Counter[str] = Counter()

        def character(control: re.Match[str]) -> str:
            digits = f"{ord(control[0]):04X}"
            seen[digits] += 1
            return f'<x id="u{digits}-{seen[digits]}" ctype="{terms.CHARACTER_TYPE_PREFIX}{digits}"/>'

        coded = self._coded(text, lambda code, number: f'<ph id="{number}" equiv-text="{code}">{code}</ph>')
        return _NOT_IN_XML.sub(character, coded)

    def in_version_2(self, text: str) -> str:
        def element(code: str, number: int) -> str:
            data_id = self.data.setdefault(code, f"d{len(self.data) + 1}")
            return f'<ph id="{number}" dataRef="{data_id}" disp="{code}" equiv="{code}"/>'

        return _NOT_IN_XML.sub(lambda control: f'<cp hex="{ord(control[0]):04X}"/>', self._coded(text, element))

    def _coded(self, text: str, element: Callable[[str, int], str]) -> str:
        seen: Counter[str] = Counter()

        def coded(name: str, code: str) -> str:
            if name not in self._names:
                return code
            seen[code] += 1
            return element(code, self._ids.setdefault((code, seen[code]), len(self._ids) + 1))

        return with_placeholders_as(_SPECIAL_IN_TEXT.sub(_reference, text), coded)
