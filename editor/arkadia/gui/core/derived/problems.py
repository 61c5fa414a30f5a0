"""The project's problems, checked in the background after each edit."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from arkadia.checks.project import check_board, check_campaign, check_translated_board
from arkadia.checks.translations import Findings, Proofreader, language_problems, without_accepted
from arkadia.gui.core.derived.conflicted_files import ConflictedFiles
from arkadia.gui.core.derived.reach import ReachWarnings
from arkadia.gui.core.derived.value import DerivedValue, bears_on_checks
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.model.board import Board
from arkadia.model.problem import Problem, Severity
from arkadia.model.project import Project
from arkadia.text.language import Language
from arkadia.text.sources import catalogs_for, source_locale
from arkadia.work.threads import give_way

_Checked = dict[str, tuple[Board, list[Problem]]]
# This delay is longer than the gap between two keystrokes, since a running check would slow typing down.
_TYPING_DELAY_MS = 450


def _check_boards(project: Project, known: _Checked, check: Callable[[Board], list[Problem]]) -> _Checked:
    checked = {}
    for board in project.boards_in_order:
        give_way()
        last = known.get(board.id)
        checked[board.id] = last if last and last[0] is board else (board, check(board))
    return checked


class _LanguageResult(NamedTuple):
    inputs: list[object]
    findings: Findings
    problems: list[Problem]
    boards: _Checked
    drafts: set[str]


class _LanguageChecker:
    """Checks the languages, and keeps each result until its inputs change. Only one job at a time may use it."""

    def __init__(self) -> None:
        self._readers: defaultdict[str, Proofreader] = defaultdict(Proofreader)
        self._known: dict[str, _LanguageResult] = {}

    def check(self, project: Project, locales: list[str]) -> tuple[dict[str, Findings], list[Problem]]:
        for language in (Language(project, locale) for locale in locales):
            source_catalogs = catalogs_for(project, language.source_locale)
            inputs = [project.boards, project.campaign, *language.catalogs, *source_catalogs]
            known = self._known.get(language.locale)
            if not known or list(map(id, known.inputs)) != list(map(id, inputs)):
                findings = self._readers[language.locale].check(language, accepted=True)
                # Beside the board itself, its text depends on all the other inputs, and its label on the drafts.
                is_alike = known and list(map(id, known.inputs[1:])) == list(map(id, inputs[1:]))
                last = known.boards if known and is_alike and known.drafts == project.draft_ids else {}
                boards, problems = {}, []
                if not language.is_pseudo:
                    boards = _check_boards(project, last, partial(check_translated_board, language))
                    problems = [*language_problems(language, findings), *chain(*(own for _, own in boards.values()))]
                findings = without_accepted(findings)
                self._known[language.locale] = _LanguageResult(inputs, findings, problems, boards, project.draft_ids)
        problems = [problem for locale in locales for problem in self._known[locale].problems]
        return {locale: self._known[locale].findings for locale in locales}, problems


class _Outcome(NamedTuple):
    project: Project
    checked: _Checked
    findings: dict[str, Findings]
    of_text: list[Problem]
    of_campaign: list[Problem]


def _check(project: Project, known: _Checked, checker: _LanguageChecker, locales: list[str]) -> _Outcome:
    checked = _check_boards(project, known, partial(check_board, project))
    return _Outcome(project, checked, *checker.check(project, locales), list(check_campaign(project)))


class Problems(DerivedValue[_Outcome]):
    """Background work that has failed is listed as a warning, since what it would have found is unknown."""

    name, delay_ms = "Checking the project", 120

    def __init__(
        self,
        document: Document,
        jobs: JobRunner,
        pictures: PictureCache,
        reach: ReachWarnings,
        conflicted: ConflictedFiles,
        others: Sequence[DerivedValue[Any]],
    ) -> None:
        super().__init__(document, jobs, pictures)
        self.problems: list[Problem] = []
        self.reach, self._conflicted, self._others = reach, conflicted, (conflicted, *others)
        self._language_checker, self._extra_locale = _LanguageChecker(), ""
        self.clear()
        # This slot is connected first, so that `problems` is up to date for every other listener.
        self.changed.connect(self._gather)
        document.changed.connect(self._follow)
        pictures.dropped.connect(self.check_afresh)
        reach.changed.connect(self.changed)
        conflicted.names_changed.connect(self.changed)
        for other in self._others:
            other.changed.connect(lambda: None if self._failures() == self._listed_failures else self.changed.emit())
        self._listed_failures: list[Problem] = []

    @property
    def project(self) -> Project:
        """The project as it was when the problems were found."""
        return self._found.project

    @property
    def findings(self) -> dict[str, Findings]:
        """What is wrong with each language's strings, by locale."""
        return self._found.findings

    @property
    def has_failures(self) -> bool:
        return bool(self._listed_failures)

    def check_afresh(self) -> None:
        self._must_forget = True
        self.invalidate()

    def also_check(self, locale: str) -> None:
        """Check a language that has no file, such as the pseudo-locale."""
        if locale != self._extra_locale:
            self._extra_locale = locale
            self.invalidate()

    def plan(self) -> Callable[[], _Outcome]:
        project, known = self._document.project, self._found.checked
        if self._must_forget:
            known, self._language_checker, self._must_forget = {}, _LanguageChecker(), False
        locales = sorted(project.catalogs) + ([self._extra_locale] if self._extra_locale else [])
        return partial(_check, project, known, self._language_checker, locales)

    def take(self, result: _Outcome) -> None:
        self._found, self.has_checked = result, True

    def clear(self) -> None:
        self._found, self._must_forget = _Outcome(self._document.project, {}, {}, [], []), True
        self.has_checked = False
        """Whether a check has finished. Until then, an empty list does not mean that the project is sound."""

    def _follow(self, old: Project, new: Project) -> None:
        own_text = [catalogs_for(each, source_locale(new.campaign)) for each in (old, new)]
        if old.campaign is not new.campaign or old.sprites is not new.sprites or own_text[0] != own_text[1]:
            self.check_afresh()
        elif bears_on_checks(old, new):
            self.invalidate(_TYPING_DELAY_MS if old.boards is new.boards else None)

    def _failures(self) -> list[Problem]:
        failures = [self.failure, self.reach.failure, *(each.failure for each in self._others)]
        return [Problem("not-checked", each, severity=Severity.WARNING) for each in failures if each]

    def _gather(self) -> None:
        found, self._listed_failures = self._found, self._failures()
        of_boards = (each for board, own in found.checked.values() for each in (*self.reach.problems_of(board), *own))
        of_campaign = self._conflicted.named_among(found.of_campaign)
        self.problems = [*self._listed_failures, *of_campaign, *of_boards, *found.of_text]
