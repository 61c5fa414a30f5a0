"""arkadia check."""

import json
from argparse import Namespace
from functools import partial

from arkadia.checks.project import check_project, unreadable_file
from arkadia.checks.reach import check_reach
from arkadia.cli import OK, PROBLEMS
from arkadia.cli.problems import as_line, with_files
from arkadia.errors import InputError
from arkadia.model.problem import Problem, count_problems
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.pipeline.project.locate import open_store
from arkadia.work.pool import in_parallel

_WORKERS_FROM = 8


def run(arguments: Namespace) -> int:
    try:
        store = open_store(arguments.project)
        problems = with_files(store, _problems(store.saved, arguments))
    except InputError as error:
        if error.file != CAMPAIGN_FILE:
            raise
        problems = [unreadable_file(error)]
    if arguments.json:
        print(json.dumps([_fields(problem) for problem in problems]))
    else:
        print(*map(as_line, problems), count_problems(problems), sep="\n")
    return PROBLEMS if any(problem.is_error for problem in problems) else OK


def _problems(project: Project, arguments: Namespace) -> list[Problem]:
    boards = [board for board in project.boards_in_order if not (board.draft and arguments.ready)]
    to_solve = [] if arguments.quick else boards
    with in_parallel(partial(check_reach, sprites=project.sprites), to_solve, least=_WORKERS_FROM) as results:
        problems = check_project(project, drafts=not arguments.ready, accepted=arguments.accepted)
        return problems + [each for found in results for each in found if arguments.accepted or not each.accepted]


def _fields(problem: Problem) -> dict[str, object]:
    return {
        "severity": problem.severity.value,
        "code": problem.code,
        "message": problem.message,
        "file": problem.file,
        "level": problem.board or problem.level or None,
        "draft": problem.in_draft,
        "accepted": problem.accepted or None,
        "part": problem.ref.part.value if problem.ref else None,
        "id": problem.ref.id if problem.ref and problem.ref.id else None,
        "at": problem.at,
        "locale": problem.locale or None,
        "key": problem.key or None,
    }
