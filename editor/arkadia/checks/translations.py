"""Problems in translations: placeholders, plural forms, glossary terms, wording, and text that can't be shown."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from arkadia.model.catalog import Translation, TranslationStatus
from arkadia.model.problem import Problem, Severity, counted
from arkadia.model.theme import NO_THEME, Style
from arkadia.render.captions import Fit, fit_of
from arkadia.render.fonts import Face, face_for_caption, face_of, font_error, lacking_characters
from arkadia.text.faults import TOO_LONG, Finding, faults_in
from arkadia.text.glossary import glossary_findings
from arkadia.text.grammar.agreement import agreement_of, grammar_findings
from arkadia.text.language import Language
from arkadia.text.plurals import confused_numbers
from arkadia.text.quality.acceptance import MISSING_CHARACTERS, with_acceptance
from arkadia.text.quality.consistency import INCONSISTENT, inconsistencies, twins_of
from arkadia.text.quality.wording import WORDING_CODES, wording_findings
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.sources import CAMPAIGN_TITLE_KEY
from arkadia.work.threads import give_way, giving_way

Findings = Mapping[str, tuple[Finding, ...]]
"""The findings of each string that has any, by the string's key."""

_MOST_CHARACTERS = 8
_TOO_SMALL = "text-too-small"
QUALITY_CODES = (*WORDING_CODES, INCONSISTENT, _TOO_SMALL)
"""The warnings about text that can be shown whole, but looks wrong."""


def shown_characters(characters: str) -> str:
    shown = " ".join(each if each.isprintable() else f"U+{ord(each):04X}" for each in characters[:_MOST_CHARACTERS])
    return shown + (" and more" if len(characters) > _MOST_CHARACTERS else "")


def lacking_message(characters: str) -> str:
    shown = shown_characters(characters)
    return f"The font lacks {shown}, so the look depends on the computer. Choose a font for the language."


def _style_of(language: Language, caption: SourceString) -> Style:
    return language.project.campaign.theme_of(caption.board)[caption.fixture]


def findings_for(
    language: Language, source: SourceString, face: Face | None = None, *, accepted: bool = False
) -> tuple[Finding, ...]:
    """The findings in a string's translation, finished or not, or in its built sentence if it has no translation."""
    found = _own_findings(language, source, face or face_of(language.script))
    if rival := inconsistencies(language, twins_of(language).get(source.key, [])).get(source.key):
        found += (rival,)
    return _settled(language, source, found + grammar_findings(language, source), accepted)


def _settled(
    language: Language, source: SourceString, found: tuple[Finding, ...], accepted: bool
) -> tuple[Finding, ...]:
    marked = (with_acceptance(language, source, each) for each in found)
    return tuple(each for each in marked if accepted or not each.accepted)


def _own_findings(language: Language, source: SourceString, face: Face) -> tuple[Finding, ...]:
    """The findings that depend on no other string of the same source."""
    entry = language.entry(source)
    if entry is None or entry.is_empty:
        is_built = source.recipe and source.fixture
        text, origin = language.finished(source) if is_built else ("", source.language)
        return () if origin == source.language else tuple(_misfit(language, source, text))
    found = list(faults_in(source, entry.texts, language.catalog.plural_forms))
    if any(each.code == TOO_LONG for each in found) or source.kind is StringKind.GENDER:
        return tuple(found)
    # An error comes first, since it keeps the text from being used at all.
    is_comparable = not (language.is_pseudo or any(each.is_error for each in found))
    if is_comparable and source.kind is not StringKind.TERM:
        found += _wording(language, source, entry)
    # Every pseudo-label is shrunk, which would bury the few texts that matter.
    is_filler = language.is_pseudo and source.recipe
    found += (each for each in _misfit(language, source, entry.texts[0]) if not (is_filler and each.code == _TOO_SMALL))
    if source.fixture:
        face = face_for_caption(entry.texts[0], _style_of(language, source), language.script)
    if source.kind is not StringKind.TERM and (lacking := lacking_characters("".join(entry.texts), face)):
        found.append(Finding(MISSING_CHARACTERS, lacking_message(lacking)))
    return (*found, *glossary_findings(source, entry.texts, language.glossary))


def _wording(language: Language, source: SourceString, entry: Translation) -> tuple[Finding, ...]:
    """The game's title is a name, and so is a glossary term that is translated as itself."""
    names = language.kept_names + (source.texts if source.key == CAMPAIGN_TITLE_KEY else ())
    forms = language.catalog.plural_forms
    return wording_findings(entry.source, source.language, entry.texts, language.locale, forms, names)


def _misfit(language: Language, source: SourceString, text: str) -> Iterator[Finding]:
    if source.fixture and not (board := language.project.boards[source.board]).layout[source.fixture].painted:
        fit = fit_of(board, source.fixture, text, source.texts[0], _style_of(language, source), language.script)
        if fit is Fit.CUT_SHORT:
            yield Finding("text-overflow", "It is too long for its box on the board, and is cut short.")
        elif fit is Fit.TOO_SMALL:
            yield Finding(_TOO_SMALL, "It is so long that the board has to shrink it, and it may be hard to read.")


class Proofreader:
    """Checks one language repeatedly, and re-examines only the strings that have changed."""

    def __init__(self) -> None:
        self._context: object = None
        self._known: dict[str, tuple[SourceString, Translation | None, tuple[Finding, ...]]] = {}

    def check(self, language: Language, *, accepted: bool = False) -> Findings:
        face = face_of(language.script)
        campaign = language.project.campaign
        themes = campaign.theme, [(world.theme, world.levels) for world in campaign.worlds if world.theme != NO_THEME]
        context = (face, themes, language.glossary, language.catalog.plural_forms)
        known = self._known if context == self._context else {}
        checked, rivals, twins = {}, {}, twins_of(language)
        for key, source in language.sources.items():
            give_way()
            entry, last = language.catalog.entries.get(key), known.get(key)
            is_label = source.recipe and source.fixture
            is_same = last and last[1] is entry and (last[0] is source or (not source.ref and last[0] == source))
            reusable = last if is_same and not is_label else None
            checked[key] = reusable or (source, entry, _own_findings(language, source, face))
            if key in twins and twins[key][0] is source:
                rivals.update(inconsistencies(language, twins[key]))
        self._context, self._known = context, checked
        found = ((each, (*own, rivals[key]) if key in rivals else own) for key, (each, _, own) in checked.items())
        grammar = agreement_of(language).findings
        found = ((each, own + grammar.get(each.key, ())) for each, own in found)
        settled = ((source.key, _settled(language, source, own, accepted)) for source, own in giving_way(found) if own)
        return {key: own for key, own in settled if own}


def without_accepted(findings: Findings) -> Findings:
    left = ((key, tuple(each for each in found if not each.accepted)) for key, found in findings.items())
    return {key: found for key, found in left if found}


def language_problems(language: Language, findings: Findings) -> Iterator[Problem]:
    """The problems that affect an export. Missing text and glossary terms are left to the translator."""
    catalog = language.catalog

    def problem(code: str, message: str, severity: Severity = Severity.WARNING) -> Problem:
        return Problem(code, message, severity=severity, file=catalog.file, locale=catalog.locale)

    def string_problem(source: SourceString, finding: Finding, remark: str) -> Problem:
        found = problem(finding.code, f"{source.key}: {finding.message}{remark}")
        is_draft = bool(source.board) and language.project.boards[source.board].draft
        found = replace(found, accepted=finding.accepted, is_about_wording=finding.can_be_accepted)
        return replace(found, in_draft=is_draft, level=source.board, key=source.key)

    if catalog.font.file and (fault := font_error(language.script)):
        yield problem("bad-font", f"The font can't be used. {fault}", Severity.ERROR)
    if pair := confused_numbers(catalog.locale, catalog.plural_forms):
        message = "Plural-Forms gives {} and {} one form, but the language has two.".format(*pair)
        yield problem("plural-rule", message)
    used = [language.sources[key] for key in giving_way(findings) if _is_in_use(language, language.sources[key])]
    lacking = [source for source in used if any(each.code == MISSING_CHARACTERS for each in findings[source.key])]
    # One choice of font mends them all, so only one is reported. A shipped one is preferred, as exports skip drafts.
    example = min(lacking, key=lambda source: not source.is_shipped, default=None)
    for source in giving_way(used):
        for finding in findings[source.key]:
            if finding.code == MISSING_CHARACTERS and source is example:
                others = f" That goes for {counted(len(lacking), 'string')} in all." if len(lacking) > 1 else ""
                yield string_problem(source, finding, others)
            elif finding.code not in ("glossary", MISSING_CHARACTERS):
                yield string_problem(source, finding, " It is left out." if finding.is_error else "")


def _is_in_use(language: Language, source: SourceString) -> bool:
    """Whether the text is meant to be used. The translator already knows of text that is stale or needs work."""
    entry = language.entry(source)
    return not (entry and (entry.needs_work or language.state(source) is TranslationStatus.STALE))
