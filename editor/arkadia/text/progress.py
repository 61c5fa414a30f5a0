"""How far a translation has come."""

from collections import Counter

from arkadia.model.catalog import TranslationStatus
from arkadia.text.language import Language


def states_of(language: Language) -> dict[str, TranslationStatus]:
    """By key, for the strings that an export needs and that a translator has to write."""
    states = ((source, language.state(source)) for source in language.sources.values() if source.is_shipped)
    return {source.key: state for source, state in states if state is not TranslationStatus.OPTIONAL}


def percent_done(counts: Counter[TranslationStatus]) -> int:
    """100 only when nothing is left."""
    return 100 * counts[TranslationStatus.TRANSLATED] // counts.total() if counts.total() else 100
