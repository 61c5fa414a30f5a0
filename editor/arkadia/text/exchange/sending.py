"""A language's text as records for a translator, each stamped with the revision that was sent."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.model.exchange import ExchangeRecord, Placeholder
from arkadia.text.built_in import NAME_PLACEHOLDERS
from arkadia.text.faults import may_spell_out
from arkadia.text.grammar.genders import how_to_add, names_in, owner_key
from arkadia.text.language import Language
from arkadia.text.locales import is_same_language
from arkadia.text.lookup import is_reviewed
from arkadia.text.plurals import PluralRule, categories, plural_rule
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.templates import placeholders_in

BUILT_NOTE = "Built from a template and names, so it needs no work. Change it only to replace the built sentence."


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


def built_text(language: Language, source: SourceString) -> str:
    """How a sentence with no translation of its own reads. It is empty while the language lacks a part of it."""
    if source.kind is not StringKind.SENTENCE or language.state(source) is not TranslationStatus.OPTIONAL:
        return ""
    built = language.finished(source)
    return built.text if is_same_language(built.locale, language.locale) else ""


def records_of(
    language: Language, sources: Iterable[SourceString], worlds: Collection[str] = (), genders: Sequence[str] = ()
) -> Iterator[ExchangeRecord]:
    """Names and templates are shown at work in the `worlds` that are sent. `genders` are those that have strings."""
    rule, uses = plural_rule(language.catalog.plural_forms), _first_uses(language, worlds)
    for source in sources:
        entry, state, built = language.entry(source), language.state(source), built_text(language, source)
        reviewed, comment = is_reviewed(entry, state), entry.comment if entry else ""
        marks = (state_mark(state), comment_mark(comment), review_mark(reviewed), built and built_mark(built))
        use = uses.get(owner_key(source.key))
        example = f"It builds “{use.texts[0]}”." if use and use.recipe and use.recipe.template is source else ""
        advice = _how_to_fill(source, genders) if genders else how_to_add(source)
        note = BUILT_NOTE if built else " ".join(filter(None, (source.note, example, advice)))
        for number, form in enumerate(forms_of(language, source)):
            yield ExchangeRecord(
                key=source.key,
                locale=language.locale,
                text=entry.texts[number] if entry and number < len(entry.texts) else "",
                form=form,
                source=wording_for(source.texts, form),
                state=state,
                previous=wording_for(entry.source, form) if entry and state is TranslationStatus.STALE else "",
                comment=comment,
                revision=str(Revision(revision_of(entry), *marks)),
                note=note,
                example=rule.describe_form(number) if form else "",
                reviewed=reviewed,
                built=built,
                placeholders=_placeholders(source, rule, number),
                board=use.board if use and source.board else source.board,
            )


def _how_to_fill(source: SourceString, genders: Sequence[str]) -> str:
    if source.kind is StringKind.GENDER:
        return f"Choose from {', '.join(genders)}."
    if source.kind is not StringKind.TEMPLATE:
        return ""
    others = " and ".join(f"{{{name}}}" for name in names_in(source) if name not in dict(source.when))
    return others and f"Write it for {others} of the gender {genders[0]}."


def _first_uses(language: Language, worlds: Collection[str]) -> dict[str, SourceString]:
    """The first sentence that is built from each template and name, by its key."""
    uses: dict[str, SourceString] = {}
    for source in sorted(language.sources.values(), key=lambda each: (each.world not in worlds, not each.is_shipped)):
        if recipe := source.recipe:
            for part in (recipe.template, *(mention.name for mention in recipe.mentions)):
                uses.setdefault(part.key, source)
    return uses


def _placeholders(source: SourceString, rule: PluralRule, form: int) -> tuple[Placeholder, ...]:
    is_template = source.kind is StringKind.TEMPLATE
    return tuple(
        Placeholder(
            name,
            takes_forms=bool(asked) or (is_template and name in NAME_PLACEHOLDERS),
            is_required=not (is_template and source.is_plural and may_spell_out(name, rule.numbers, form)),
        )
        for name, asked in dict(placeholders_in(source.texts[-1])).items()
    )
