"""An exported PO file that a converter such as po2xliff has made into XLIFF. It is read as the PO file that it holds.

There, approved="yes" only means that an entry is not fuzzy, so it is no review.
"""

from collections.abc import Callable, Iterator

from arkadia.model.catalog import TranslationStatus
from arkadia.storage.translations.po.exchange_writer import REVISION_LABEL
from arkadia.storage.translations.po.syntax import Message
from arkadia.storage.translations.xliff import terms
from arkadia.storage.translations.xliff.inline import InlineReader
from arkadia.storage.translations.xliff.tree import Element

_HEADER, _PLURALS = "x-gettext-domain-header", "x-gettext-plurals"
_EXTRACTED = "x-po-autocomment"

ReadUnit = Callable[[Element], tuple[str, str, TranslationStatus | None]]
"""Gives a unit's source, target and state."""


def is_converted_po(root: Element) -> bool:
    contexts = (each for each in root.descendants() if each.get("context-type") == _EXTRACTED)
    return any(REVISION_LABEL in text for each in contexts for text in each.content if isinstance(text, str))


def messages_in(holder: Element, inline: InlineReader, read_unit: ReadUnit) -> Iterator[Message]:
    for child in holder.children("file", "body", "group", "trans-unit"):
        if child.get("restype") == _HEADER:
            source, target, _ = read_unit(child)
            yield Message(source=("",), texts=(target or source,))
        elif child.tag == "trans-unit":
            yield _message(child, [child], inline, read_unit)
        elif child.get("restype") == _PLURALS and (units := child.children("trans-unit")):
            yield _message(child, units, inline, read_unit)
        else:
            yield from messages_in(child, inline, read_unit)


def _message(entry: Element, units: list[Element], inline: InlineReader, read_unit: ReadUnit) -> Message:
    def lines(attribute: str, *values: str, tag: str) -> list[str]:
        found = (each for each in entry.descendants() if each.tag == tag and each.get(attribute) in values)
        return [line for text in dict.fromkeys(map(inline.text, found)) for line in text.split("\n")]

    sources, texts, states = zip(*map(read_unit, units), strict=True)
    authors = {each.get("from") for each in entry.descendants() if each.tag == "note"} - {"developer"}
    targets = (target for unit in units for target in unit.children("target"))
    is_signed = [each.get("state") in terms.CHECKED for each in targets if each.content]
    is_unapproved = any(each.get("approved") == "no" for each in (entry, *units))
    flags = ["reviewed"] if is_signed and all(is_signed) else []
    # Many tools advance the state and leave the approval as it was.
    if TranslationStatus.NEEDS_WORK in states or (is_unapproved and TranslationStatus.TRANSLATED not in states):
        flags = ["fuzzy"]
    return Message(
        source=sources[:1] if entry.tag == "trans-unit" else (sources[0], sources[-1]),
        texts=texts,
        comments=lines("from", *authors, tag="note") or lines("context-type", "x-po-trancomment", tag="context"),
        extracted=lines("context-type", _EXTRACTED, tag="context"),
        references=lines("context-type", "sourcefile", tag="context"),
        flags=flags,
        line=entry.line,
    )
