"""A PO file for a translator: today's source in every msgid, and stale text marked as gettext marks it."""

from collections.abc import Iterator
from itertools import groupby

from arkadia.model.catalog import USUAL_PLURALS, Translation, TranslationStatus
from arkadia.model.exchange import ExchangeFile, ExchangeRecord
from arkadia.storage.translations.po import syntax
from arkadia.storage.translations.po.catalog_file import message_for, translation_in
from arkadia.storage.translations.po.syntax import Message, field_of, header_of, plural_forms_of
from arkadia.text.locales import normal_locale
from arkadia.text.plurals import categories
from arkadia.text.sending import Revision, revision_of

_REVISION = "Revision: "
_SOURCE_LANGUAGE = "X-Source-Language"
_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl"}


def write_po(exchange_file: ExchangeFile, plural_forms: str, singulars: dict[str, str]) -> bytes:
    """The file must have one language, with its forms in order. `singulars` has the msgid of each plural, by key."""
    header = syntax.new_header(exchange_file.locales[0], plural_forms)
    header = syntax.with_fields(header, {_SOURCE_LANGUAGE: exchange_file.source_locale})
    groups = (list(forms) for _, forms in groupby(exchange_file.records, lambda record: record.key))
    return syntax.dump([header, *(_message(forms, singulars) for forms in groups)])


def _message(forms: list[ExchangeRecord], singulars: dict[str, str]) -> Message:
    first = forms[0]
    plural = next((each for each in reversed(forms) if each.form != "one"), first)
    source = (singulars[first.key], plural.source or "") if first.form else (first.source or "",)
    singular = next((each for each in forms if each.form == "one"), first)
    previous = (singular.previous, plural.previous) if first.form else (first.previous,)
    is_stale = first.state is TranslationStatus.STALE
    entry = Translation(
        source=previous if is_stale else source,
        texts=tuple(each.text for each in forms),
        needs_work=first.state is TranslationStatus.NEEDS_WORK,
        comment=first.comment or "",
        note="\n".join(filter(None, [first.note, _REVISION + first.revision])),
        changed_to=source if is_stale else (),
    )
    return message_for(first.key, entry)


def read_po(content: bytes, locale: str = "") -> ExchangeFile:
    """`locale` gives the plural forms if the header names no language."""
    messages = syntax.parse(content)
    header = header_of(messages)
    named = _locale_in(field_of(header, "Language"))
    known = named or locale
    forms = categories(known or "en", plural_forms_of(header, known) if known else USUAL_PLURALS)
    live = (message for message in messages if not message.is_header and not message.is_obsolete)
    records = tuple(record for message in live for record in _records(message, named, forms))
    return ExchangeFile(records, _locale_in(field_of(header, _SOURCE_LANGUAGE)))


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


def _records(message: Message, locale: str, forms: tuple[str, ...]) -> Iterator[ExchangeRecord]:
    entry, is_plural = translation_in(message), len(message.source) > 1
    # The last revision line counts, since the designer's note comes before it.
    revisions = (line.removeprefix(_REVISION) for line in reversed(message.extracted) if line.startswith(_REVISION))
    revision = next(revisions, "").strip()
    state = _state_of(entry, revision)
    for number, text in enumerate(message.texts):
        # A form past the header's count has no name of its own; it is reported as one that the string lacks.
        name = forms[number] if number < len(forms) else f"form {number}"
        form = name if is_plural else ""
        position = 0 if form in ("", "one") else -1
        yield ExchangeRecord(
            key=message.context or "",
            locale=locale,
            text=text,
            form=form,
            source=message.source[position],
            state=state,
            previous=entry.source[position] if entry.changed_to else "",
            comment=entry.comment,
            revision=revision,
            note="\n".join(line for line in entry.note.split("\n") if not line.startswith(_REVISION)),
            place=f"line {message.line}",
        )
