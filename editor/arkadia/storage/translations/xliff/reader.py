"""Reads XLIFF 1.x and 2.x, as the editor writes it and as other tools return it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import PLURAL_CATEGORIES, ExchangeFile, ExchangeRecord, split_name
from arkadia.model.names import listed
from arkadia.storage.translations.po.exchange_reader import read_messages
from arkadia.storage.translations.xliff import terms
from arkadia.storage.translations.xliff.converted_po import is_converted_po, messages_in
from arkadia.storage.translations.xliff.inline import InlineReader
from arkadia.storage.translations.xliff.seams import mend_seams, seam
from arkadia.storage.translations.xliff.tree import XML_LANG, Element, parse
from arkadia.text.exchange.sending import Revision, review_mark
from arkadia.text.locales import normal_locale

_HOLDERS = ("file", "header", "body", "group", "notes")
_METADATA, _META_GROUP = (f"{terms.METADATA_NAMESPACE} {tag}" for tag in ("metadata", "metaGroup"))


def read_xliff(content: bytes) -> ExchangeFile:
    root = parse(content)
    if root.tag != "xliff":
        raise InputError(f"is XML but not XLIFF: it starts with <{root.tag:.40}>, not <xliff>", place=root.place)
    if (version := root.get("version").strip()).partition(".")[0] not in ("", "1", "2"):
        raise InputError(f"is XLIFF {version:.20}; only versions 1.x and 2.x can be read", place=root.place)
    if not root.children("file"):
        raise InputError("is XLIFF without a <file>, so it holds no text", place=root.place)
    return _read_converted_po(root) if is_converted_po(root) else _Reader().read(root)


def _read_converted_po(root: Element) -> ExchangeFile:
    inline, locale = InlineReader(), normal_locale(root.children("file")[0].get("target-language"))
    untouched: set[str] = set()

    def read_unit(unit: Element) -> tuple[str, str, TranslationStatus | None]:
        inline.start_unit(unit)
        wording = _join_trans_unit(unit, inline, locale)
        if wording.state is TranslationStatus.MISSING and wording.text == wording.source:
            untouched.add(wording.text)
        return wording.source or "", wording.text, wording.state

    read = read_messages(list(messages_in(root, inline, read_unit)), locale)
    # PO has no state for a source that a tool has copied into an untranslated entry.
    records = (
        replace(each, state=TranslationStatus.MISSING) if each.text in untouched else each for each in read.records
    )
    return replace(read, records=tuple(records))


class _Reader:
    def __init__(self) -> None:
        self._inline = InlineReader()
        self._records: list[ExchangeRecord] = []
        self._source_locale = ""
        self._locales: dict[str, str] = {}
        self._remarks: list[str] = []
        self._gap_lines: list[int] = []
        self._skipped_lines: list[int] = []

    def read(self, root: Element) -> ExchangeFile:
        self._walk(root, "", translatable=True)
        by_line = (
            (self._gap_lines, "Partly translated text keeps the source in its gaps and needs work"),
            (self._skipped_lines, "Binary units and text outside a unit were passed over"),
            (self._inline.dropped_tag_lines, "Inline tags that stand for no known text were left out"),
            (self._inline.rewrapped_lines, 'Indented lines were joined, as they lack xml:space="preserve"'),
        )
        self._remarks += [f"{remark} ({_places(lines)})." for lines, remark in by_line if lines]
        return ExchangeFile(tuple(self._records), self._source_locale, tuple(self._remarks))

    def _walk(self, holder: Element, locale: str, *, translatable: bool) -> None:
        source_locale = self._locale(holder.get("source-language") or holder.get("srcLang"))
        self._source_locale = self._source_locale or source_locale
        locale = self._locale(holder.get("target-language") or holder.get("trgLang")) or locale
        for child in holder.content:
            if isinstance(child, str):
                continue
            child_translatable = child.get("translate") != "no" if child.get("translate") else translatable
            if child.tag in ("trans-unit", "unit"):
                self._records.append(self._record(child, locale, translatable=child_translatable))
            elif child.tag in _HOLDERS:
                self._walk(child, locale, translatable=child_translatable)
            elif child.tag == "note" and (note := self._inline.text(child).strip()):
                self._remarks.append(f"The note at {child.place} belongs to no single text: {note}")
            elif child.tag in ("bin-unit", "segment", "source", "target"):
                self._skipped_lines.append(child.line)

    def _locale(self, code: str) -> str:
        if code not in self._locales:
            locale = normal_locale(code)
            if code.strip() and not locale:
                self._remarks.append(f"{code!r:.40} is no language code, so it was passed over.")
            self._locales[code] = "" if locale == terms.UNDETERMINED_LANGUAGE else locale
        return self._locales[code]

    def _record(self, unit: Element, locale: str, *, translatable: bool) -> ExchangeRecord:
        self._inline.start_unit(unit)
        facts = self._facts(unit)
        _drop_own_approval(unit, facts.get("revision", ""))
        wording = (_join_unit if unit.tag == "unit" else _join_trans_unit)(unit, self._inline, locale)
        if wording.has_gaps:
            self._gap_lines.append(unit.line)
        key, form = _key_and_form(unit, facts)
        ours, comments = self._notes(unit)
        revision = facts.get("revision", "")
        # A unit that kept its revision would have kept a comment too, so having none means that there is none.
        says_comment = facts.get("comment", "empty" if revision else "unknown") == "empty"
        return ExchangeRecord(
            key,
            locale or self._locale(wording.language),
            wording.text,
            form,
            source=None if facts.get("source") == "unknown" and not wording.source else wording.source,
            state=wording.state if translatable or wording.text else TranslationStatus.OPTIONAL,
            previous=ours.get("previous", ""),
            comment="\n".join(comments) if comments or says_comment else None,
            revision=revision,
            note=ours.get("note", ""),
            example=ours.get("example", ""),
            reviewed=wording.reviewed,
            place=unit.place,
        )

    def _facts(self, unit: Element) -> dict[str, str]:
        """The values that our writer hid from the translator in the unit's metadata, by name."""
        entries = {
            context.get("context-type").removeprefix(terms.CONTEXT_PREFIX): context
            for group in unit.children("context-group")
            for context in group.children("context")
            if context.get("context-type").startswith(terms.CONTEXT_PREFIX)
        } | {
            meta.get("type"): meta
            for metadata in unit.children(_METADATA, "metadata")
            for group in metadata.children(_META_GROUP, "metaGroup")
            if group.get("category") == terms.OWNER
            for meta in group.descendants()
        }
        return {name: terms.restore_controls(self._inline.text(entry)) for name, entry in entries.items()}

    def _notes(self, unit: Element) -> tuple[dict[str, str], list[str]]:
        """Returns our own notes, by the field of ExchangeRecord that each fills, and a list of everyone else's."""
        ours: dict[str, str] = {}
        comments = []
        for note in _notes_in(unit):
            text = terms.restore_controls(self._inline.text(note))
            author = note.get("from") or note.get("category")
            if (field := _field_of_note(author, text)) and field not in ours:
                ours[field] = text.removeprefix(terms.NOTE_LABELS[field])
            elif text:
                comments.append(text if author in ("", terms.TRANSLATOR) else f"{author}: {text}")
        return ours, comments + _inline_comments(unit)


def _drop_own_approval(unit: Element, revision: str) -> None:
    """Many tools change only the state, so the approval that a unit went out with must not outweigh that."""
    has_state = any(target.get("state") for target in unit.children("target"))
    if has_state and unit.get("approved") == "yes" and Revision.parse(revision).review == review_mark(True):
        del unit.attributes["approved"]


def _notes_in(holder: Element) -> Iterator[Element]:
    """The schema has no notes in a segment, but the Translate Toolkit puts them there."""
    for child in holder.children("note", "notes", "segment"):
        yield from [child] if child.tag == "note" else _notes_in(child)


def _field_of_note(author: str, text: str) -> str:
    """The record's field that a note fills. If a tool has dropped the note's author, its label tells."""
    for field, label in terms.NOTE_LABELS.items():
        if author == terms.NOTE_AUTHORS[field] or (not author and text.startswith(label)):
            return field
    return ""


def _inline_comments(unit: Element) -> list[str]:
    texts = [text for holder in (unit, *unit.children("segment")) for text in holder.children("source", "target")]
    marks = [mark for text in texts for mark in text.descendants() if mark.tag in ("mrk", "sm")]
    comments = (mark.get("value") if mark.get("type") == "comment" else mark.get("comment") for mark in marks)
    return [comment for comment in dict.fromkeys(comments) if comment]


def _key_and_form(unit: Element, facts: dict[str, str]) -> tuple[str, str]:
    name = terms.restore_controls(unit.get("resname") or unit.get("name") or unit.get("id"))
    if not name:
        raise InputError(f"has a <{unit.tag}> with neither a name nor an id", place=unit.place)
    if key := facts.get("key"):
        forms = {key: ""} | {f"{key}[{form}]": form for form in PLURAL_CATEGORIES}
        if name in forms:
            return key, forms[name]
    return split_name(name)


def _places(lines: list[int]) -> str:
    numbers = [str(line) for line in sorted(set(lines))]
    return f"{'lines' if len(numbers) > 1 else 'line'} {listed(numbers)}"


@dataclass(frozen=True)
class _Wording:
    """A unit's source, target and state, put together from the segments that a tool split it into."""

    source: str | None
    text: str
    state: TranslationStatus | None
    language: str
    """The language code on the target element, if it has one."""
    has_gaps: bool
    """Some segments are translated and some are not. The source fills the gaps."""
    reviewed: bool | None = None


def _review_in(state: str, approved: str = "") -> bool | None:
    """Whether a text is signed off. `approved` outweighs the state, and an earlier state does not say."""
    state, approved = state.strip().lower(), approved.strip().lower()
    if approved in ("yes", "no"):
        return approved == "yes"
    return True if state in terms.CHECKED else None


def _join_trans_unit(unit: Element, inline: InlineReader, locale: str) -> _Wording:
    """Read a <trans-unit> of XLIFF 1.x."""
    source, target = unit.only_child("source"), unit.only_child("target")
    source_text = inline.text(source) if source else None
    if target is None:
        return _Wording(source_text, "", None, "", has_gaps=False)
    marks = _segment_marks(target)
    gaps = [mark for mark in marks if not mark.content]
    is_blank = bool(marks) and len(gaps) == len(marks) and not inline.text(target).strip()
    has_gaps = bool(gaps) and not is_blank and _fill_from_source(gaps, unit)
    segmented = unit.only_child("seg-source")
    inline.learn_codes(segmented)
    if len(marks) > 1:
        mend_seams(target, segmented, source_text or "", locale or target.get(XML_LANG))
    text = "" if is_blank else inline.text(target)
    reviewed = _review_in(target.get("state"), unit.get("approved"))
    if text and unit.get("approved").strip().lower() == "yes":
        state: TranslationStatus | None = TranslationStatus.TRANSLATED
    else:
        state = terms.read_state(target.get("state"), target.get("state-qualifier"), has_text=bool(text))
    state = TranslationStatus.NEEDS_WORK if has_gaps else state
    return _Wording(source_text, text, state, target.get(XML_LANG), has_gaps, reviewed)


def _segment_marks(element: Element) -> list[Element]:
    return [mark for mark in element.descendants() if mark.get("mtype") == "seg"]


def _fill_from_source(gaps: list[Element], unit: Element) -> bool:
    segmented = unit.only_child("seg-source")
    sources = {mark.get("mid"): mark.content for mark in _segment_marks(segmented)} if segmented else {}
    for gap in gaps:
        gap.content = sources.pop(gap.get("mid"), [])
    return any(gap.content for gap in gaps)


def _join_unit(unit: Element, inline: InlineReader, locale: str) -> _Wording:
    """Read a <unit> of XLIFF 2.x."""
    parts = unit.children("segment", "ignorable")
    if not parts:
        raise InputError("has a <unit> without a <segment>", place=unit.place)
    sources = [inline.text(part.only_child("source")) for part in parts]
    pieces: list[_Piece] = []
    states, reviews = [], set()
    language = ""
    is_begun = has_gaps = has_copies = is_worked_on = False
    for position, (part, source) in enumerate(zip(parts, sources, strict=True), 1):
        target = part.only_child("target")
        text = inline.text(target)
        if part.tag == "segment":
            # A few tools put the state on the target, as in 1.2.
            state = part.get("state") or (target.get("state") if target else "")
            states.append(terms.read_state(state, part.get("subState"), has_text=bool(text)))
            reviews.add(_review_in(state))
            is_copy = text == source and states[-1] is TranslationStatus.MISSING
            has_copies |= is_copy and any(map(str.isalpha, source))
            is_worked_on |= bool(text) and not is_copy
            is_begun |= bool(text)
            has_gaps |= not text and bool(source.strip())
        is_dropped = part.tag == "ignorable" and target is not None
        pieces.append(_Piece(_order(target) or position, text if text or is_dropped else source, source, part.tag))
        language = language or (target.get(XML_LANG) if target else "")
    has_gaps = (has_gaps and is_begun) or (has_copies and is_worked_on)
    return _Wording(
        "".join(sources),
        _joined(sorted(pieces, key=lambda piece: piece.order), locale or language) if is_begun else "",
        TranslationStatus.NEEDS_WORK if has_gaps else terms.least_finished(states),
        language,
        has_gaps,
        True if reviews == {True} else None,
    )


class _Piece(NamedTuple):
    order: int
    text: str
    source: str
    tag: str


def _joined(pieces: list[_Piece], locale: str) -> str:
    parts: list[str] = []
    last: _Piece | None = None
    between: list[_Piece] = []
    for piece in pieces:
        if piece.tag == "ignorable":
            between.append(piece)
            continue
        theirs = "".join(each.text for each in between)
        if last:
            sources = (last.source, "".join(each.source for each in between), piece.source)
            theirs = seam(last.text, piece.text, theirs, sources, locale)
        parts += [theirs, piece.text]
        last, between = piece, []
    return "".join([*parts, *(each.text for each in between)])


def _order(target: Element | None) -> int:
    if target is None or not (order := target.get("order").strip()):
        return 0
    if not (order.isdecimal() and len(order) < 10 and int(order)):
        raise InputError(f"a target's order must be a whole number from 1, not {order!r:.20}", place=target.place)
    return int(order)
