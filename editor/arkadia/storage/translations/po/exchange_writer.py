"""A PO file for a translator: today's source in every msgid, and stale text marked as gettext marks it."""

from collections.abc import Iterator
from itertools import groupby

from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.model.exchange import ExchangeFile, ExchangeRecord, location_of
from arkadia.storage.translations.po import syntax
from arkadia.storage.translations.po.catalog_file import message_for
from arkadia.storage.translations.po.syntax import Message
from arkadia.text.templates import has_stray_brace

REVISION_LABEL = "Revision: "
SOURCE_LANGUAGE_FIELD = "X-Source-Language"


def write_po(exchange_file: ExchangeFile, plural_forms: str, singulars: dict[str, str]) -> bytes:
    """The file must have one language, with its forms in order. `singulars` has the msgid of each plural, by key."""
    header = syntax.new_header(exchange_file.locales[0], plural_forms)
    header = syntax.with_fields(header, {SOURCE_LANGUAGE_FIELD: exchange_file.source_locale})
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
        texts=tuple(each.built or each.text for each in forms),
        needs_work=first.state is TranslationStatus.NEEDS_WORK,
        comment=first.comment or "",
        note="\n".join(filter(None, [first.note, *_advice(forms), REVISION_LABEL + first.revision])),
        reviewed=bool(first.reviewed),
        changed_to=source if is_stale else (),
    )
    flags = ["python-brace-format"] if _can_gettext_check(forms) else []
    # gettext has no flag for a length. This one is Weblate's, and the note has it for other tools.
    flags += [f"max-length:{first.max_length}"] if first.max_length else []
    references = list(filter(None, [first.picture, location_of(first.key)]))
    return message_for(first.key, entry, Message(flags=flags, references=references))


def _advice(forms: list[ExchangeRecord]) -> Iterator[str]:
    by_advice: dict[str, list[str]] = {}
    for record in forms:
        by_advice.setdefault(record.placeholder_advice, []).append(record.example)
    for advice, examples in by_advice.items():
        yield advice if len(by_advice) == 1 else f"For {' and for '.join(examples)}: {advice}"
    if forms[0].max_length:
        yield f"About {forms[0].max_length} characters fit."


def _can_gettext_check(forms: list[ExchangeRecord]) -> bool:
    """Whether msgfmt would accept every right translation. It refuses {target:acc}, and a number that is spelt out."""
    placeholders = [each for record in forms for each in record.placeholders]
    return (
        bool(placeholders)
        and all(each.is_required and not each.takes_forms and each.name.isascii() for each in placeholders)
        and not any(has_stray_brace(record.source or "") for record in forms)
    )
