"""All of a project's problems."""

from collections.abc import Iterator

from arkadia.checks.appearance import check_appearance
from arkadia.checks.content import check_content
from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.model.board import Board, Level, Stage
from arkadia.model.problem import Problem, Severity
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.text import source_text


def check_project(project: Project, *, drafts: bool = True) -> list[Problem]:
    boards = (board for board in project.boards_in_order if drafts or not board.draft)
    return [*check_campaign(project), *(problem for board in boards for problem in check_board(project, board))]


def check_board(project: Project, board: Board) -> list[Problem]:
    compiled = compile_board(board, project.sprites)
    text = source_text(project.campaign, board)
    problems = [*check_content(compiled), *check_appearance(compiled, text, project.assets)]
    return sorted(problems, key=lambda problem: not problem.is_error)


def unreadable_file(error: InputError) -> Problem:
    return Problem("unreadable", ": ".join(part for part in (error.place, error.cause) if part), file=error.file)


def check_campaign(project: Project) -> Iterator[Problem]:
    """What belongs to no one board."""
    yield from map(unreadable_file, project.unreadable)
    campaign = project.campaign

    def problem(code: str, message: str, severity: Severity = Severity.ERROR) -> Problem:
        return Problem(code, message, severity=severity, file=CAMPAIGN_FILE)

    for name in campaign.order:
        board = project.boards.get(name)
        if board is None and not project.why_unreadable(name):
            yield problem("missing-level", f"{name} is listed, but no file under levels/ has that id.")
        elif isinstance(board, Stage) and name not in campaign.stages:
            yield problem("misplaced", f"{name} is a special stage, but is listed in a world.")
        elif isinstance(board, Level) and name in campaign.stages:
            yield problem("misplaced", f"{name} is a level, but is listed as a special stage.")
    for name in project.unlisted:
        yield problem("unlisted", f"{name} has no place in the campaign.", Severity.WARNING)
    for world in campaign.worlds:
        if world.boss and world.boss not in world.levels:
            yield problem("unknown-boss", f"The boss of {world.name}, {world.boss}, is not one of its levels.")
        elif world.boss and world.boss != world.levels[-1]:
            yield problem(
                "early-boss", f"The boss of {world.name}, {world.boss}, is not its last level.", Severity.WARNING
            )
