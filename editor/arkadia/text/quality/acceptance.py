"""Accepting a warning about one string, and taking that back."""

from arkadia.model.project import Project
from arkadia.text import changes
from arkadia.text.faults import Finding
from arkadia.text.grammar.agreement import MISSING_VARIANT, agreement_of
from arkadia.text.grammar.genders import owner_key
from arkadia.text.language import Language
from arkadia.text.source_string import SourceString

MISSING_CHARACTERS = "missing-characters"
_NO_REASON = "No reason is given."


def _holder(language: Language, source: SourceString) -> SourceString | None:
    """The string whose translation keeps the acceptance. For a built label, that is its template."""
    for each in (source, *([source.recipe.template] if source.recipe else ())):
        if (entry := language.catalog.entries.get(each.key)) and not entry.is_empty:
            return each
    return None


def _cases(language: Language, holder: SourceString, code: str) -> set[str]:
    """The variants that a template lacks are accepted by name, so that the next one is not hidden too."""
    missing = agreement_of(language).missing if code == MISSING_VARIANT else ()
    return {f"{code}:{each.key.partition(':')[2]}" for each in missing if owner_key(each.key) == holder.key}


def with_acceptance(language: Language, source: SourceString, finding: Finding) -> Finding:
    """Characters that the font lacks are reported once for the whole language, so no string can accept them."""
    holder = _holder(language, source)
    if holder is None or finding.is_error or finding.code == MISSING_CHARACTERS:
        return finding
    entry = language.catalog.entries[holder.key]
    is_accepted = finding.code in entry.accepted and _cases(language, holder, finding.code) <= entry.accepted
    reason = dict(entry.reasons).get(finding.code, _NO_REASON) if is_accepted else ""
    return finding._replace(can_be_accepted=True, accepted=reason)


def set_acceptance(project: Project, locale: str, key: str, code: str, reason: str) -> Project:
    """An empty reason brings the warning back."""
    language = Language(project, locale)
    holder = _holder(language, language.sources[key]) if key in language.sources else None
    if holder is None:
        return project
    for case in _cases(language, holder, code):
        project = changes.set_accepted(project, locale, holder, case, bool(reason))
    return changes.set_accepted(project, locale, holder, code, bool(reason), reason)
