"""Reads a PO file that comes back from a translator."""

import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from arkadia.model.catalog import USUAL_PLURALS, Translation, TranslationStatus
from arkadia.model.exchange import LOCATION_PREFIX, REVISION_LOCATION, ExchangeFile, ExchangeRecord, split_name
from arkadia.storage.translations.po import syntax
from arkadia.storage.translations.po.catalog_file import translation_in
from arkadia.storage.translations.po.exchange_writer import REVISION_LABEL, SOURCE_LANGUAGE_FIELD
from arkadia.storage.translations.po.syntax import Message, field_of, header_of, plural_forms_of
from arkadia.text.exchange.sending import Revision, revision_of
from arkadia.text.locales import normal_locale
from arkadia.text.plurals import categories

_SIGNED_OFF = re.compile(r"\s*(?:reviewed|approved|signed[ -]off)\.?\s*", re.I)
_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl"}


def read_po(content: bytes, locale: str = "") -> ExchangeFile:
    """`locale` gives the plural forms if the header names no language."""
    return read_messages(syntax.parse(content), locale)


def read_messages(messages: list[Message], locale: str) -> ExchangeFile:
    header = header_of(messages)
    named = _locale_in(field_of(header, "Language"))
    known = named or locale
    forms = categories(known or "en", plural_forms_of(header, known) if known else USUAL_PLURALS)
    live = (_with_key(message) for message in messages if not message.is_header and not message.is_obsolete)
    records = tuple(record for message in live for record in _records(message, named, forms))
    return ExchangeFile(records, _locale_in(field_of(header, SOURCE_LANGUAGE_FIELD)))


def _locale_in(field: str) -> str:
    """gettext writes sr-Latn-RS as sr_RS@latin, and people add the encoding, as in pl_PL.UTF-8."""
    code, _, variant = field.lower().partition("@")
    language, *rest = code.partition(".")[0].split("_")
    parts = [language, _SCRIPTS.get(variant), *rest, variant if variant == "valencia" else None]
    return normal_locale("-".join(filter(None, parts)))


def _state_of(entry: Translation, revision: str) -> TranslationStatus:
    if entry.is_empty:
        return TranslationStatus.MISSING
    if not entry.changed_to:
        return TranslationStatus.NEEDS_WORK if entry.needs_work else TranslationStatus.TRANSLATED
    # Fuzzy text other than what was sent is msgmerge's guess, or an edit that its writer has not signed off.
    is_as_sent = Revision.parse(revision).text in ("", revision_of(entry))
    return TranslationStatus.STALE if is_as_sent else TranslationStatus.NEEDS_WORK


def _located(message: Message, prefix: str) -> str:
    """The rest of the first location that starts with the prefix."""
    locations = (each for line in message.references for each in line.split())
    return next((each.removeprefix(prefix) for each in locations if each.startswith(prefix)), "")


def _with_key(message: Message) -> Message:
    """The Translate Toolkit's converters drop an entry's context, or make one of its locations."""
    location = _located(message, LOCATION_PREFIX)
    if location and (not message.context or LOCATION_PREFIX in message.context):
        return replace(message, context=unquote(location))
    return message


def _records(message: Message, locale: str, forms: tuple[str, ...]) -> Iterator[ExchangeRecord]:
    entry, is_plural = translation_in(message), len(message.source) > 1
    # The last revision line counts, since the designer's note comes before it.
    revisions = (
        line.removeprefix(REVISION_LABEL) for line in reversed(message.extracted) if line.startswith(REVISION_LABEL)
    )
    revision = next(revisions, "").strip() or _located(message, REVISION_LOCATION)
    state = _state_of(entry, revision)
    # A reviewer can't work out the digest of our own mark, so a word will do, as a comment or as a flag.
    comments = [line for line in entry.comment.split("\n") if not _SIGNED_OFF.fullmatch(line)]
    is_signed = any(map(_SIGNED_OFF.fullmatch, (*message.comments, *message.flags)))
    for number, text in enumerate(message.texts):
        # A form past the header's count has no name of its own; it is reported as one that the string lacks.
        name = forms[number] if number < len(forms) else f"form {number}"
        key, form = (message.context or "", name) if is_plural else split_name(message.context or "")
        position = 0 if form in ("", "one") else -1
        yield ExchangeRecord(
            key=key,
            locale=locale,
            text=text,
            form=form,
            source=message.source[position],
            state=state,
            previous=entry.source[position] if entry.changed_to else "",
            comment="\n".join(comments),
            reviewed=True if entry.reviewed or is_signed else None,
            revision=revision,
            note="\n".join(line for line in entry.note.split("\n") if not line.startswith(REVISION_LABEL)),
            place=f"line {message.line}",
        )
