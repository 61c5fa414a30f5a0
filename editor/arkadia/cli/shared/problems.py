"""Problems as lines of text."""

import sys
from dataclasses import replace

from arkadia.model.problem import Problem
from arkadia.storage.project.store import ProjectStore


def with_files(store: ProjectStore, problems: list[Problem]) -> list[Problem]:
    """Give each problem that names no file the file of its board."""
    return [replace(problem, file=problem.file or store.file_of(store.saved, problem.board)) for problem in problems]


def problem_line(problem: Problem) -> str:
    entry = f" ({problem.ref.id})" if problem.ref and problem.ref.id not in problem.message else ""
    severity = f"{problem.severity} in a draft" if problem.in_draft else problem.severity
    place = " At ({:g}, {:g}).".format(*problem.at) if problem.at else ""
    acceptance = f" Accepted: {problem.accepted}" if problem.accepted else ""
    return f"{problem.file}{entry}: {severity}: {problem.message}{place}{acceptance}"


def print_problems(store: ProjectStore, problems: list[Problem]) -> None:
    for problem in with_files(store, problems):
        print(problem_line(problem), file=sys.stderr)
