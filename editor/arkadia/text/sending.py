"""A language's text as records for a translator."""

from collections.abc import Iterator

from arkadia.model.catalog import TranslationStatus
from arkadia.model.exchange import ExchangeRecord
from arkadia.text.language import Language
from arkadia.text.plurals import categories, plural_rule
from arkadia.text.revision import revision_for
from arkadia.text.source import SourceString, StringKind


def forms_of(language: Language, source: SourceString) -> tuple[str, ...]:
    return categories(language.locale, language.catalog.plural_forms) if source.is_plural else ("",)


def wording_for(texts: tuple[str, ...], form: str) -> str:
    """The source that a translator sees beside a form."""
    return texts[0 if form in ("", "one") else -1]


def records_of(language: Language) -> Iterator[ExchangeRecord]:
    rule = plural_rule(language.catalog.plural_forms)
    for key, source in language.sources.items():
        entry, state = language.entry(source), language.state(source)
        note = source.note
        if source.kind is StringKind.SENTENCE and state is TranslationStatus.OPTIONAL:
            built = language.finished(source)
            if built.locale != source.language:
                note += f" It now reads: {built.text}"
        for number, form in enumerate(forms_of(language, source)):
            yield ExchangeRecord(
                key=key,
                locale=language.locale,
                text=entry.texts[number] if entry and number < len(entry.texts) else "",
                form=form,
                source=wording_for(source.texts, form),
                state=state,
                previous=wording_for(entry.source, form) if entry and state is TranslationStatus.STALE else "",
                comment=entry.comment if entry else "",
                revision=str(revision_for(entry, state)),
                note=note,
                example=rule.described(number) if form else "",
                board=source.board,
            )
