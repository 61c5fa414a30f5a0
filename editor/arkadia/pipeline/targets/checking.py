"""The problems that bear on an export. A fault in a level or a language that it leaves out stops nothing."""

from collections.abc import Container, Iterator
from pathlib import PurePosixPath

from arkadia.checks.project import check_board, check_campaign, check_language
from arkadia.checks.translations import Proofreader, language_problems
from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.problem import Problem
from arkadia.pipeline.targets.scope import Scope
from arkadia.text.language import locales_of
from arkadia.text.locales import with_parents


def campaign_problems(scope: Scope) -> list[Problem]:
    return [problem for problem in check_campaign(scope.project) if _bears_on(scope, problem)]


def board_problems(scope: Scope, board: Board) -> list[Problem]:
    return [problem for problem in check_board(scope.project, board) if not problem.accepted]


def text_problems(scope: Scope, string_keys: Container[str] | None) -> Iterator[Problem]:
    for language in scope.languages:
        if string_keys is not None:
            findings = {key: found for key, found in Proofreader().check(language).items() if key in string_keys}
            yield from (each for each in language_problems(language, findings) if each.key or each.is_error)
        elif language.locale in scope.project.catalogs:
            found = (each for each in check_language(language) if not (each.in_draft or each.accepted))
            yield from (each for each in found if scope.covers(each.level))


def _bears_on(scope: Scope, problem: Problem) -> bool:
    project, selection, file = scope.project, scope.selection, PurePosixPath(problem.file)
    if problem.theme:
        world = problem.theme.world
        return not world or any(board.id in project.campaign.world(world).levels for board in scope.boards)
    if file.is_relative_to(CATALOG_FOLDER):
        needed = {
            name.lower() for locale in scope.locales for name in with_parents(locale or project.campaign.language)
        }
        takes_all = selection.as_campaign and scope.locales == locales_of(project)
        return takes_all or file.stem.replace("_", "-").lower() in needed
    # A level's file that can't be read is known only by its name.
    may_be_level = file.is_relative_to("levels") if selection.as_campaign else problem.code == "unreadable"
    return scope.covers(problem.level or (file.stem if may_be_level else ""))
