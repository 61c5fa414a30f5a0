"""What an export target must provide, and what every export reports."""

from collections.abc import Callable, Container, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import ClassVar, NamedTuple, Protocol

from arkadia.model.problem import Problem, count_problems
from arkadia.model.project import Project
from arkadia.pipeline.targets.scope import Scope, Selection
from arkadia.work.progress import Progress


class ExportReport(NamedTuple):
    summary: str = ""
    problems: Sequence[Problem] = ()

    @property
    def errors(self) -> list[Problem]:
        """If there are any, nothing was written. A draft that was asked for is taken despite its errors."""
        return [problem for problem in self.problems if problem.is_error and not problem.in_draft]


class Prepared(NamedTuple):
    """An export that is ready to be written, once it has passed the checks."""

    write: Callable[[Progress], ExportReport]
    """If this fails or is cancelled, it must leave an earlier output as it was."""
    unchanged_boards: Container[str] = ()
    """These boards passed the checks of an earlier export, and are not checked again."""
    string_keys: Container[str] | None = None
    """Only these strings are proofread. None means all that the languages' files hold."""


class Target(Protocol):
    """One kind of output, with the options that the user chose. It is pickled for the process that exports."""

    refusal: ClassVar[str] = "Nothing was exported"

    @property
    def activity(self) -> str:
        """The words beside the progress bar."""

    def selection(self) -> Selection: ...

    def require_usable(self, out: Path, project: Project) -> None:
        """Raise InputError for an unsuitable `out`, before any long work."""

    def prepare(self, scope: Scope, out: Path) -> AbstractContextManager[Prepared]:
        """Plan the output without writing it. Workers that start here run while the project is checked."""

    def refusal_for(self, report: ExportReport) -> str:
        return f"{self.refusal}: {count_problems(report.errors)}."
