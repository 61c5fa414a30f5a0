"""All of a project's problems."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from arkadia.checks.appearance import check_appearance
from arkadia.checks.content import check_content
from arkadia.checks.counts import check_counts
from arkadia.checks.hidden import check_hidden, hidden_in_translation
from arkadia.checks.playability import check_playability
from arkadia.checks.properties import check_board_properties, check_shared_properties
from arkadia.checks.themes import check_themes
from arkadia.checks.translations import Proofreader, language_problems
from arkadia.checks.unseen import check_unseen, strays_of
from arkadia.compile import Compiled, compile_board
from arkadia.errors import InputError
from arkadia.model.board import Board, Level, Part, Ref, Stage
from arkadia.model.exploit import Cover
from arkadia.model.playable import PlayLevel
from arkadia.model.problem import Problem, Severity, warning
from arkadia.model.project import CAMPAIGN_FILE, Project, Sprite
from arkadia.text.language import Language, source_text


def check_project(project: Project, *, drafts: bool = True, accepted: bool = False) -> list[Problem]:
    boards = (board for board in project.boards_in_order if drafts or not board.draft)
    problems = [*check_campaign(project), *(problem for board in boards for problem in check_board(project, board))]
    for locale in sorted(project.catalogs):
        problems += [problem for problem in check_language(Language(project, locale)) if drafts or not problem.in_draft]
    return [problem for problem in problems if accepted or not problem.accepted]


def check_board(project: Project, board: Board) -> list[Problem]:
    """A board's problems, with errors first and accepted warnings last."""
    compiled = compile_board(board, project.sprites)
    text = source_text(project, board)
    play = (*check_content(compiled), *check_playability(compiled.without_scenery))
    found = (*play, *check_appearance(compiled, text, project.assets))
    counts = check_counts(project.campaign, board) if isinstance(board, Level) else ()
    strays = strays_of(compiled, project.assets)
    sight = (*check_unseen(compiled, strays), *check_hidden(compiled, text, strays, project.assets))
    return annotate_problems(board, (*found, *counts, *sight, *check_board_properties(project, board)))


def annotate_problems(board: Board, found: Iterable[Problem]) -> list[Problem]:
    """The problems sorted, without repeats, and marked as being in a draft or accepted."""
    reasons = {(each.warning, each.about): each.reason for each in board.accepted}
    problems = (
        replace(
            each,
            in_draft=board.draft,
            accepted=reasons.get((each.code, each.about), "") if each.can_be_accepted else "",
        )
        for each in dict.fromkeys(found)
    )
    return sorted(problems, key=lambda problem: (not problem.is_error, bool(problem.accepted)))


def check_language(language: Language) -> Iterator[Problem]:
    yield from language_problems(language, Proofreader().check(language, accepted=True))
    yield from check_translated_boards(language)


def check_translated_boards(language: Language) -> Iterator[Problem]:
    """The problems that boards have only when they are painted in this language."""
    for board in language.project.boards_in_order:
        yield from check_translated_board(language, board)


def check_translated_board(language: Language, board: Board) -> list[Problem]:
    found = hidden_in_translation(compile_board(board, language.project.sprites), language)
    return annotate_problems(board, (replace(each, level=board.id) for each in found))


def unreadable_file(error: InputError) -> Problem:
    return Problem("unreadable", ": ".join(part for part in (error.place, error.cause) if part), file=error.file)


def check_campaign(project: Project) -> Iterator[Problem]:
    """The problems that belong to no single board."""
    # The editor goes on showing the last readable version of a board, which must not pass for sound.
    shown = {project.why_unreadable(name): name for name in project.boards}
    yield from (replace(unreadable_file(error), board=shown.get(error, "")) for error in project.unreadable)
    yield from check_themes(project)
    yield from check_shared_properties(project)
    campaign = project.campaign

    def problem(code: str, message: str, severity: Severity = Severity.ERROR, level: str = "") -> Problem:
        return Problem(code, message, severity=severity, file=CAMPAIGN_FILE, level=level)

    for name in campaign.order:
        board = project.boards.get(name)
        if board is None and not project.why_unreadable(name):
            yield problem("missing-level", f"{name} is listed, but no file under levels/ has that id.", level=name)
        elif isinstance(board, Stage) and name not in campaign.stages:
            yield problem("misplaced", f"{name} is a special stage, but is listed in a world.")
        elif isinstance(board, Level) and name in campaign.stages:
            yield problem("misplaced", f"{name} is a level, but is listed as a special stage.")
    first_with_key: dict[str, str] = {}
    for board in project.boards_in_order:
        if (first := first_with_key.setdefault(board.text_key, board.id)) != board.id:
            message = f"{first} and {board.id} share the text key {board.text_key}; change the key field of one."
            yield problem("shared-key", message, level=board.id)
    for name in project.unlisted:
        yield problem("unlisted", f"{name} has no place in the campaign.", Severity.WARNING, name)
    for world in campaign.worlds:
        boss = f"The boss of {world.name or world.id}, {world.boss},"
        if world.boss and world.boss not in world.levels:
            yield problem("unknown-boss", f"{boss} is not one of its levels.")
        elif world.boss and world.boss != world.levels[-1]:
            yield problem("early-boss", f"{boss} is not its last level.", Severity.WARNING, world.boss)


def check_reach(board: Board, sprites: Mapping[str, Sprite], covers: Sequence[Cover] = ()) -> list[Problem]:
    """The solver's warnings, which are too slow for `check_board`. A level with errors in its content gets none."""
    compiled = compile_board(board, sprites)
    is_unfinished = compiled.excess or any(each.is_error for each in check_content(compiled))
    return [] if is_unfinished else reach_warnings(compiled, covers)


def reach_warnings(
    compiled: Compiled, covers: Sequence[Cover], tick: Callable[[], None] = lambda: None
) -> list[Problem]:
    """The solver's warnings for a board that is known to have no errors in its content."""
    from arkadia.analysis.exploits.finding import find_exploits
    from arkadia.analysis.solver.item_values import ItemValues
    from arkadia.analysis.solver.routing import Router
    from arkadia.analysis.solver.solving import find_unreached

    board, level = compiled.source, compiled.playable
    if not isinstance(level, PlayLevel):
        return []
    found, router = [], Router(ItemValues(level))
    for each in find_unreached(level, router):
        ref = Ref(Part.MISSION if each.kind == "mission" else Part.ITEM, each.id)
        found.append(warning("no-way", each.text, board.id, ref))
        for skull in each.skulls if each.kind == "mission" else ():
            barred = next(mission for mission in level.missions if mission.id == each.id)
            what = f"the {barred.type} mission ({' to '.join(barred.families)})"
            message = f"No way was found round the skull {skull}, which bars {what}."
            found.append(warning("skull-in-the-way", message, board.id, Ref(Part.ITEM, skull)))
    for kind, ref, text, play, at in find_exploits(router, covers, tick):
        found.append(replace(warning(kind.value, text, board.id, ref, at), play=play))
    return annotate_problems(board, found)
