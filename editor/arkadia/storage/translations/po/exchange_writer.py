"""A PO file for a translator: today's source in every msgid, and stale text marked as gettext marks it."""

from itertools import groupby

from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.model.exchange import ExchangeFile, ExchangeRecord
from arkadia.storage.translations.po import syntax
from arkadia.storage.translations.po.catalog_file import message_for
from arkadia.storage.translations.po.syntax import Message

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
        texts=tuple(each.text for each in forms),
        needs_work=first.state is TranslationStatus.NEEDS_WORK,
        comment=first.comment or "",
        note="\n".join(filter(None, [first.note, REVISION_LABEL + first.revision])),
        changed_to=source if is_stale else (),
    )
    return message_for(first.key, entry)
