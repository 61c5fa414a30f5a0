"""One source that is translated in two ways."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from arkadia.model.catalog import Translation
from arkadia.text.faults import Finding
from arkadia.text.language import Language
from arkadia.text.lookup import is_stale
from arkadia.text.quality.prose import shortened
from arkadia.text.source_string import SourceString, StringKind

INCONSISTENT = "inconsistent"
# Templates that read alike in English exist so that other languages can tell them apart.
_COMPARED = (StringKind.PLAIN, StringKind.NAME, StringKind.FORM, StringKind.SENTENCE)

Twins = Mapping[str, list[SourceString]]
_last: dict[str, tuple[Mapping[str, SourceString], Twins]] = {}


def twins_of(language: Language) -> Twins:
    """For the key of each string whose source is not unique, all the strings with that source."""
    sources, last = language.sources, _last.get(language.locale)
    if not last or last[0] is not sources:
        groups: defaultdict[object, list[SourceString]] = defaultdict(list)
        for source in sources.values():
            if source.kind in _COMPARED:
                groups[source.texts, source.caption if source.kind is StringKind.FORM else ""].append(source)
        twins = {each.key: group for group in groups.values() if len(group) > 1 for each in group}
        last = _last[language.locale] = sources, twins
    return last[1]


def _wording(entry: Translation) -> str:
    return " · ".join(" ".join(text.split()) for text in entry.texts if text)


def inconsistencies(language: Language, twins: list[SourceString]) -> dict[str, Finding]:
    """The commonest translation is taken as right. One that is accepted or unfinished is held against no other."""
    entries = language.catalog.entries
    written = [(each, entry) for each in twins if (entry := entries.get(each.key)) and not entry.is_empty]
    if len({entry.texts for _, entry in written}) < 2:
        return {}
    current = {each.key: entry for each, entry in written if not is_stale(each, entry)}
    settled = {
        key: _wording(entry)
        for key, entry in current.items()
        if not (entry.needs_work or INCONSISTENT in entry.accepted)
    }
    counts, example = Counter(settled.values()), {text: key for key, text in reversed(settled.items())}
    found, commonest = {}, counts.most_common(2)
    for key, entry in current.items():
        own = _wording(entry)
        if rival := next((text for text, count in commonest if text != own and count >= counts[own]), ""):
            found[key] = Finding(INCONSISTENT, f"The same source is “{shortened(rival)}” in {example[rival]}.")
    return found
