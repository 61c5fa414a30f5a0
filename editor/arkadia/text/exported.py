"""The text that an export ships in one language, and how much of it fell back to another."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from arkadia.model.problem import counted
from arkadia.text.language import Language
from arkadia.text.locales import is_same_language
from arkadia.text.piece_words import PIECE_PREFIX
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.sources import CAMPAIGN_TITLE_KEY, sources_of, world_key


class ExportedText(NamedTuple):
    locale: str
    strings: dict[str, str]
    fallbacks: dict[str, str]
    """For each string that fell back, the locale whose text is used in its place."""

    def summary(self, progress: str = "") -> str:
        """`progress` is the language's own count, which differs since a translator writes no built sentence."""
        counts = Counter(self.fallbacks.values())
        fallen = ", ".join(f"{count} to {locale}" for locale, count in counts.most_common())
        total = counted(len(self.strings), "string")
        outcome = f"of which {len(self.fallbacks)} fell back ({fallen})" if counts else "complete"
        lead = f"{progress}; with built sentences, the bundle has " if progress else ""
        return f"{self.locale}: {lead}{total}, {outcome}"


def finished_text(language: Language, sources: Iterable[SourceString], blank_keys: Iterable[str] = ()) -> ExportedText:
    """These strings in the language. `blank_keys` come first, and are empty unless a string has that key."""
    strings, fallbacks = dict.fromkeys(blank_keys, ""), {}
    for source in sources:
        strings[source.key], origin = language.finished(source)
        # Source text is no fallback in a variant of its language: en-GB needs to translate only what differs.
        is_own = origin == source.language and is_same_language(origin, language.locale)
        if origin != language.locale and not is_own:
            fallbacks[source.key] = origin
    return ExportedText(language.locale, strings, fallbacks)


def exported_text(language: Language, boards: Collection[str], worlds: Collection[str]) -> ExportedText:
    """The strings that these boards and worlds need."""
    campaign, sources = language.project.campaign, sources_of(language.project).values()
    families = {family for source in sources if source.board in boards for family in source.families}

    def is_wanted(source: SourceString) -> bool:
        if source.kind is StringKind.NAME:
            return source.families[0] in families
        if source.board:
            return source.board in boards
        if source.world:
            return source.world in worlds
        return source.kind is not StringKind.TEMPLATE and not source.key.startswith(PIECE_PREFIX)

    # The manifest refers to these keys even if their text is empty.
    keys = [CAMPAIGN_TITLE_KEY, *(world_key(each) for each in campaign.worlds if each.id in worlds)]
    return finished_text(language, filter(is_wanted, sources), keys)
