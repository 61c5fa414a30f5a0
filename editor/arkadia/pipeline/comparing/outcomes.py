"""The consequences of changes, as data and in words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from textwrap import shorten
from typing import TYPE_CHECKING, NamedTuple

from arkadia.model.catalog import TranslationStatus
from arkadia.model.names import listed
from arkadia.model.playable import Playable
from arkadia.model.problem import Problem, counted

if TYPE_CHECKING:
    from arkadia.checks.regression import Difference

LEFT_OUT = (
    "The consequences were left out: best score, difficulty, problems, verdicts and translations were not examined."
)
_MOST_VERDICTS = 5
_LONGEST_REASON = 110


class Measure(NamedTuple):
    best: int
    difficulty: float


Measurer = Callable[[Sequence[Playable]], list[Measure]]


class AlteredVerdict(NamedTuple):
    replay: str
    before: int
    after: int
    differences: "tuple[Difference, ...]"
    fails: bool
    """Whether the replay's file expects something else than it gets now."""

    @property
    def sentence(self) -> str:
        first = self.differences[0]
        reason = shorten(first.reason, _LONGEST_REASON, placeholder=" …")
        total = f"{self.before} → {self.after}" if self.before != self.after else f"still {self.after}"
        other = f", but {first.field} differs" if self.before == self.after else ""
        return f"{self.replay}: total {total}{other}. {reason}".strip()


class UnfinishedText(NamedTuple):
    locale: str
    key: str
    state: TranslationStatus


class Line(NamedTuple):
    text: str
    tone: str = "plain"
    """Plain, good or bad."""
    details: tuple[str, ...] = ()


@dataclass
class Consequences:
    plays_otherwise: bool = False
    """If nothing that bears on play has changed, the level is neither solved nor replayed."""
    before: Measure | None = None
    after: Measure | None = None
    new_problems: list[Problem] = field(default_factory=list)
    solved_problems: list[Problem] = field(default_factory=list)
    verdicts: list[AlteredVerdict] = field(default_factory=list)
    replays_scored: int = 0
    translations: list[UnfinishedText] = field(default_factory=list)
    """The strings whose translations have become stale or missing."""
    gaps: list[str] = field(default_factory=list)
    """What could not be worked out, a sentence each."""

    def lines(self, most_verdicts: int | None = _MOST_VERDICTS) -> Iterator[Line]:
        if self.after:
            best = _course(self.before and str(self.before.best), str(self.after.best))
            difficulty = _course(self.before and f"{self.before.difficulty:.2f}", f"{self.after.difficulty:.2f}")
            yield Line(f"Best score found: {best}. Difficulty: {difficulty}.")
        yield from (Line(f"New {_problem_words(each)}", "bad") for each in self.new_problems)
        yield from (Line(f"Solved {_problem_words(each)}", "good") for each in self.solved_problems)
        yield from self._verdict_lines(most_verdicts)
        for (state, locale), group in groupby(sorted(self.translations, key=_kind), _kind):
            keys = [each.key for each in group]
            yield Line(f"Now {state} in {locale}: {listed(keys)}.", "bad")
        yield from (Line(gap, "bad") for gap in self.gaps)

    def _verdict_lines(self, most: int | None) -> Iterator[Line]:
        replays = counted(self.replays_scored, "replay")
        if self.verdicts:
            failing = sum(each.fails for each in self.verdicts)
            ending = f"; 'arkadia replay' fails on {failing}" if failing else "; none fails 'arkadia replay'"
            details = [each.sentence for each in self.verdicts[:most]]
            if more := len(self.verdicts) - len(details):
                details.append(f"and {more} more")
            text = f"Altered verdicts: {len(self.verdicts)} of {replays}{ending}."
            yield Line(text, "bad" if failing else "plain", tuple(details))
        elif self.replays_scored:
            yield Line(f"Altered verdicts: none of {replays}.")


def _kind(text: UnfinishedText) -> tuple[str, str]:
    return text.state, text.locale


def _course(before: str | None, after: str) -> str:
    return after if before is None else f"still {after}" if before == after else f"{before} → {after}"


def _problem_words(problem: Problem) -> str:
    about = " ".join(filter(None, (problem.locale, problem.key)))
    return f"{problem.severity} ({problem.code}{f', {about}' if about else ''}): {problem.message}"


AllConsequences = dict[str | None, Consequences]
"""Each level's consequences by its id, and under None those for the project as a whole."""
