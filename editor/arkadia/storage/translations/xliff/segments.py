"""A unit's source, target and state, put together from the segments that a tool split it into."""

from dataclasses import dataclass

from arkadia.errors import InputError
from arkadia.model.catalog import TranslationStatus
from arkadia.storage.translations.xliff.inline import InlineReader
from arkadia.storage.translations.xliff.terms import least_finished, read_state
from arkadia.storage.translations.xliff.tree import XML_LANG, Element


@dataclass(frozen=True)
class Wording:
    source: str | None
    text: str
    state: TranslationStatus | None
    language: str
    """The language code on the target element, if it has one."""
    has_gaps: bool
    """Some segments are translated and some are not. The source fills the gaps."""


def join_trans_unit(unit: Element, inline: InlineReader) -> Wording:
    """Read a <trans-unit> of XLIFF 1.x."""
    source, target = unit.only_child("source"), unit.only_child("target")
    source_text = inline.text(source) if source else None
    if target is None:
        return Wording(source_text, "", None, "", has_gaps=False)
    marks = _segment_marks(target)
    gaps = [mark for mark in marks if not mark.content]
    is_blank = bool(marks) and len(gaps) == len(marks) and not inline.text(target).strip()
    has_gaps = bool(gaps) and not is_blank and _fill_from_source(gaps, unit)
    text = "" if is_blank else inline.text(target)
    if text and unit.get("approved").strip().lower() == "yes":
        state: TranslationStatus | None = TranslationStatus.TRANSLATED
    else:
        state = read_state(target.get("state"), target.get("state-qualifier"), has_text=bool(text))
    return Wording(
        source_text, text, TranslationStatus.NEEDS_WORK if has_gaps else state, target.get(XML_LANG), has_gaps
    )


def _segment_marks(element: Element) -> list[Element]:
    return [mark for mark in element.descendants() if mark.get("mtype") == "seg"]


def _fill_from_source(gaps: list[Element], unit: Element) -> bool:
    segmented = unit.only_child("seg-source")
    sources = {mark.get("mid"): mark.content for mark in _segment_marks(segmented)} if segmented else {}
    for gap in gaps:
        gap.content = sources.pop(gap.get("mid"), [])
    return any(gap.content for gap in gaps)


def join_unit(unit: Element, inline: InlineReader) -> Wording:
    """Read a <unit> of XLIFF 2.x."""
    parts = unit.children("segment", "ignorable")
    if not parts:
        raise InputError("has a <unit> without a <segment>", place=unit.place)
    sources = [inline.text(part.only_child("source")) for part in parts]
    ordered: list[tuple[int, str]] = []
    states = []
    language = ""
    is_begun = has_gaps = False
    for position, (part, source) in enumerate(zip(parts, sources, strict=True), 1):
        target = part.only_child("target")
        text = inline.text(target)
        if part.tag == "segment":
            # A few tools put the state on the target, as in 1.2.
            state = part.get("state") or (target.get("state") if target else "")
            states.append(read_state(state, part.get("subState"), has_text=bool(text)))
            is_begun |= bool(text)
            has_gaps |= not text and bool(source.strip())
        is_dropped = part.tag == "ignorable" and target is not None
        ordered.append((_order(target) or position, text if text or is_dropped else source))
        language = language or (target.get(XML_LANG) if target else "")
    has_gaps &= is_begun
    return Wording(
        "".join(sources),
        "".join(text for _, text in sorted(ordered, key=lambda each: each[0])) if is_begun else "",
        TranslationStatus.NEEDS_WORK if has_gaps else least_finished(states),
        language,
        has_gaps,
    )


def _order(target: Element | None) -> int:
    if target is None or not (order := target.get("order").strip()):
        return 0
    if not (order.isdecimal() and len(order) < 10 and int(order)):
        raise InputError(f"a target's order must be a whole number from 1, not {order!r:.20}", place=target.place)
    return int(order)
