"""Giving a state to any number of strings in one edit, with the reason for each that can't take it."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.model.project import Project
from arkadia.text.changes import blank_entry, made_current, with_entries
from arkadia.text.faults import faults_in
from arkadia.text.language import Language
from arkadia.text.source_string import SourceString


class Marking(Enum):
    """Each has the name of its undo step, and the words for what it does to a string."""

    REVIEWED = "Review", "marked as reviewed"
    UNREVIEWED = "Remove review", "marked as unreviewed"
    NEEDS_WORK = "Needs work", "flagged as needing work"
    UNFLAGGED = "Remove flag", "unflagged"
    ACCEPTED = "Accept translation", "accepted"
    CLEARED = "Clear translation", "cleared"

    def __init__(self, label: str, outcome: str) -> None:
        self.label, self.outcome = label, outcome


class Refusal(NamedTuple):
    cause: str
    """A few words that many strings may share."""
    advice: str


class Marked(NamedTuple):
    project: Project
    changed: list[str]
    """The keys of the strings that took the state. Those that had it already are neither here nor refused."""
    refused: dict[str, Refusal]


def mark(language: Language, keys: Iterable[str], marking: Marking) -> Marked:
    entries, refused = {}, {}
    for key in keys:
        source, entry = language.sources[key], language.catalog.entries.get(key)
        if refusal := why_not(language, source, marking):
            refused[key] = refusal
        elif entry and not entry.is_empty and (marked := _marked(language, source, entry, marking)) != entry:
            entries[key] = marked
    return Marked(with_entries(language.project, language.locale, entries), list(entries), refused)


def why_not(language: Language, source: SourceString, marking: Marking) -> Refusal | None:
    entry, state = language.catalog.entries.get(source.key), language.state(source)
    if marking in (Marking.UNREVIEWED, Marking.UNFLAGGED, Marking.CLEARED):
        return None
    if entry is None or entry.is_empty:
        if source.recipe:
            return Refusal("built from a template", "A built sentence is as finished as its template and its names.")
        if state is TranslationStatus.OPTIONAL:
            return Refusal("empty and not needed", "It has no translation, and needs none.")
        return Refusal("not translated", "It has no translation.")
    if marking is Marking.NEEDS_WORK or state is TranslationStatus.TRANSLATED:
        return None
    faults = faults_in(source, entry.texts, language.catalog.plural_forms)
    if error := next((fault for fault in faults if fault.is_error), None):
        return Refusal("with an error", error.message)
    if marking is Marking.ACCEPTED:
        return None
    if state is TranslationStatus.STALE:
        return Refusal("stale", "Its source has changed. Edit it or accept it first.")
    return Refusal("needing work", "It needs work. Edit it or accept it first.")


def _marked(language: Language, source: SourceString, entry: Translation, marking: Marking) -> Translation:
    match marking:
        case Marking.REVIEWED | Marking.UNREVIEWED:
            return replace(entry, reviewed=marking is Marking.REVIEWED)
        case Marking.NEEDS_WORK | Marking.UNFLAGGED:
            return replace(entry, needs_work=marking is Marking.NEEDS_WORK)
        case Marking.ACCEPTED:
            is_finished = language.state(source) is TranslationStatus.TRANSLATED
            return entry if is_finished else made_current(replace(entry, needs_work=False), source)
        case Marking.CLEARED:
            return replace(blank_entry(language.catalog, source), comment=entry.comment)
