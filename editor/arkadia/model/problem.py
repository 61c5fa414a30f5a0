"""Something wrong with a project."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from arkadia.geometry.rect import Point
from arkadia.model.board import Ref
from arkadia.model.property_holders import Holder
from arkadia.model.replay import Replay

NOT_ANALYSED = "not-analysed"


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class ThemePlace(NamedTuple):
    world: str
    """Empty for the campaign's theme."""
    element: str


@dataclass(frozen=True)
class Problem:
    code: str
    message: str
    board: str = ""
    ref: Ref | None = None
    at: Point | None = None
    severity: Severity = Severity.ERROR
    file: str = ""
    """The file at fault, if the problem is not a board's. Only the store knows a board's file."""
    in_draft: bool = False
    accepted: str = ""
    """The designer's reason for living with this warning."""
    level: str = ""
    """For a problem of the campaign, the level that it concerns."""
    locale: str = ""
    key: str = ""
    """For a problem of a translation, its language and its string."""
    play: Replay | None = None
    """A play that shows what is wrong. Its strokes are tuples, since problems are hashed."""
    theme: ThemePlace | None = None
    is_about_wording: bool = False
    """Whether it is a warning that the string's translation can accept."""
    holder: Holder | None = None
    """For a problem of a custom property's value, the thing that has the value."""

    @property
    def about(self) -> str:
        return self.ref.id if self.ref else self.level

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR

    @property
    def can_be_accepted(self) -> bool:
        """A board that was not analysed must never come to be shown as ready."""
        return (bool(self.board) or self.is_about_wording) and not self.is_error and self.code != NOT_ANALYSED


def warning(code: str, message: str, board: str, ref: Ref | None = None, at: Point | None = None) -> Problem:
    return Problem(code, message, board, ref, at, Severity.WARNING)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def count_problems(problems: Collection[Problem]) -> str:
    problems = [problem for problem in problems if not problem.accepted]
    errors = sum(problem.is_error for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return ", ".join(counted(count, noun) for count, noun in counts if count) or "No problems"
