"""arkadia check."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from functools import partial
from itertools import chain

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.problems import problem_line, with_files
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.exploit import Cover
from arkadia.model.problem import Problem, count_problems, counted
from arkadia.model.project import CAMPAIGN_FILE, Project, Sprite
from arkadia.pipeline.project.locate import open_store
from arkadia.work.pool import in_parallel

HELP = Help(
    "The exit status is 1 if any is an error; warnings alone give 0, unless --strict is given.",
    {
        "": "Check everything, drafts too",
        "--ready --json": "In CI, check what would be exported",
        "--ready --strict": "Fail on warnings too, unless they are accepted",
        "--quick": "Skip the solver",
    },
)

_MIN_PARALLEL_BOARDS = 8


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument("--json", action="store_true", help="print them as a JSON list")
    parser.add_argument("--ready", action="store_true", help="leave drafts out, as the export does")
    parser.add_argument("--accepted", action="store_true", help="also list the accepted warnings, with their reasons")
    parser.add_argument("--strict", action="store_true", help="give status 1 for warnings that are not accepted, too")
    parser.add_argument("--quick", action="store_true", help="do not ask the solver what can be reached or exploited")


def run(arguments: Namespace) -> int:
    # Measuring text loads Qt, which --help does without.
    from arkadia.checks.project import unreadable_file

    try:
        store = open_store(arguments.project)
        found = with_files(store, _find_problems(store.saved, arguments))
    except InputError as error:
        if error.file != CAMPAIGN_FILE:
            raise
        found = [unreadable_file(error)]
    problems = [problem for problem in found if arguments.accepted or not problem.accepted]
    if arguments.json:
        print(json.dumps([_json_fields(problem) for problem in problems]))
    else:
        print(*chain.from_iterable(map(_lines, problems)), _summary(found), sep="\n")
    fails = any(problem.is_error or (arguments.strict and not problem.accepted) for problem in problems)
    return PROBLEMS if fails else OK


def _find_problems(project: Project, arguments: Namespace) -> list[Problem]:
    from arkadia.checks.exploits import covers_of
    from arkadia.checks.project import check_project
    from arkadia.compile import compile_board

    boards = [board for board in project.boards_in_order if not (board.draft and arguments.ready)]
    to_solve = [
        (each, covers_of(project, compile_board(each, project.sprites))) for each in boards if not arguments.quick
    ]
    with in_parallel(partial(_ask_solver, project.sprites), to_solve, least=_MIN_PARALLEL_BOARDS) as results:
        return [*check_project(project, drafts=not arguments.ready, accepted=True), *chain.from_iterable(results)]


def _ask_solver(sprites: Mapping[str, Sprite], job: tuple[Board, tuple[Cover, ...]]) -> list[Problem]:
    from arkadia.checks.project import check_reach

    board, covers = job
    return check_reach(board, sprites, covers)


def _summary(problems: list[Problem]) -> str:
    accepted = sum(bool(problem.accepted) for problem in problems)
    return count_problems(problems) + (f" ({counted(accepted, 'warning')} accepted)" if accepted else "")


def _lines(problem: Problem) -> list[str]:
    command = f"arkadia solve {problem.board} --exploit {problem.code} --out play.json"
    return [problem_line(problem), *([f"  To get the play: {command}"] if problem.play else [])]


def _json_fields(problem: Problem) -> dict[str, object]:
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
