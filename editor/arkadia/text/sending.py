"""A language's text as records for a translator, each stamped with the revision that was sent."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple, Self

from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.model.exchange import ExchangeRecord
from arkadia.text.genders import how_to_add
from arkadia.text.language import Language
from arkadia.text.plurals import categories, plural_rule
from arkadia.text.source_string import SourceString, StringKind


class Revision(NamedTuple):
    """Digests of an entry as it was sent out, which tell a translator's later changes from the project's."""

    text: str = ""
    state: str = ""
    comment: str = ""
    review: str = ""
    """A `review_mark`. It is empty in files from releases that had no reviews."""
    built: str = ""
    """A `built_mark` of the built sentence, if that was sent in place of a translation."""

    def __str__(self) -> str:
        return "-".join(self).rstrip("-")

    @classmethod
    def parse(cls, written: str) -> Self:
        return cls(*written.lower().split("-")[: len(cls._fields)])


def _digest(value: object, length: int) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:length]


def revision_of(entry: Translation | None) -> str:
    """A digest of the entry's text alone."""
    return "r" + _digest([text for text in entry.texts if text] if entry else [], 8)


def state_mark(state: TranslationStatus) -> str:
    return state.value[0]


def comment_mark(comment: str) -> str:
    """A digest of a comment that ignores white space, since tools trim comments and join their lines."""
    return _digest(comment.split(), 4)


def review_mark(is_reviewed: bool) -> str:
    return "y" if is_reviewed else "n"


def built_mark(text: str) -> str:
    """A built sentence that comes back with this digest is no override, even if its template has changed since."""
    return _digest(text.split(), 8)


def forms_of(language: Language, source: SourceString) -> tuple[str, ...]:
    """The names of the string's plural forms in the language. A string without plurals has one unnamed form."""
    return categories(language.locale, language.catalog.plural_forms) if source.is_plural else ("",)


def wording_for(texts: tuple[str, ...], form: str) -> str:
    """The source text that a translator sees beside a plural form."""
    return texts[0 if form in ("", "one") else -1]


def records_of(language: Language) -> Iterator[ExchangeRecord]:
    rule = plural_rule(language.catalog.plural_forms)
    for key, source in language.sources.items():
        entry, state = language.entry(source), language.state(source)
        note = f"{source.note} {how_to_add(source)}".strip()
        if source.kind is StringKind.SENTENCE and state is TranslationStatus.OPTIONAL:
            built = language.finished(source)
            if built.locale != source.language:
                note += f" It now reads: {built.text}"
        comment = entry.comment if entry else ""
        revision = Revision(revision_of(entry), state_mark(state), comment_mark(comment))
        for number, form in enumerate(forms_of(language, source)):
            yield ExchangeRecord(
                key=key,
                locale=language.locale,
                text=entry.texts[number] if entry and number < len(entry.texts) else "",
                form=form,
                source=wording_for(source.texts, form),
                state=state,
                previous=wording_for(entry.source, form) if entry and state is TranslationStatus.STALE else "",
                comment=comment,
                revision=str(revision),
                note=note,
                example=rule.describe_form(number) if form else "",
                board=source.board,
            )
