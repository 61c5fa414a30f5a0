"""What follows from the changes, for the levels that they reach."""

from collections import Counter
from collections.abc import Iterator, Sequence

from arkadia import rules
from arkadia.checks.exploits import covers_of
from arkadia.checks.project import check_board, check_campaign, check_reach, check_translated_board
from arkadia.checks.regression import Status, check_replay, differences
from arkadia.checks.translations import Proofreader, language_problems
from arkadia.compile import Compiled
from arkadia.compile.fingerprint import fingerprint
from arkadia.edits.carrying import carried_play
from arkadia.edits.comparing import Action, Subject
from arkadia.errors import InputError
from arkadia.model.board import Level, Stage
from arkadia.model.catalog import TranslationStatus
from arkadia.model.playable import Playable
from arkadia.model.problem import Problem
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.pipeline.comparing.comparison import Comparison
from arkadia.pipeline.comparing.outcomes import AllConsequences, AlteredVerdict, Consequences, Measurer, UnfinishedText
from arkadia.text.language import Language
from arkadia.work.progress import Progress, no_progress


def consequences_of(comparison: Comparison, measure: Measurer, progress: Progress = no_progress) -> AllConsequences:
    """`measure` solves and plays the boards, which is another feature's work."""
    found: AllConsequences = {level: Consequences() for level in (None, *comparison.by_level)}
    if not comparison.changes:
        return found
    levels = []
    for level, changes in comparison.by_level.items():
        if any(each.action is Action.UNREADABLE and not each.shared.endswith(".json") for each in changes):
            found[level].gaps.append("A file that it needs can't be read, so its consequences are unknown.")
        elif comparison.boards[level][1] and any(each.subject is not Subject.REPLAY for each in changes):
            levels.append(level)
    replayed = [
        level for level in levels if _play_of(comparison.boards[level][0]) != _play_of(comparison.boards[level][1])
    ]
    _add_measures(comparison, replayed, measure, found)
    for done, level in enumerate(levels):
        progress(done, len(levels))
        before, after = _problems_of_board(comparison, level, is_played_otherwise=level in replayed)
        found[level].new_problems += _beyond(after, before)
        found[level].solved_problems += _beyond(before, after)
        if level in replayed and level in comparison.former_ids:
            _add_verdicts(comparison, level, found[level])
    if any(each.change.shared == CAMPAIGN_FILE for each in comparison.unreadable):
        found[None].gaps.append("The campaign can't be read, so its problems and the translations were not examined.")
    else:
        _add_project_wide(comparison, found)
    return found


def _play_of(compiled: Compiled | None) -> object:
    """All that the solver, the simulated players and the rules depend on."""
    if compiled is None:
        return None
    board = compiled.source
    beyond_verdicts = board.start if isinstance(board, Stage) else isinstance(board, Level) and board.memory
    return fingerprint(compiled.playable), beyond_verdicts


def _add_measures(comparison: Comparison, levels: list[str], measure: Measurer, found: AllConsequences) -> None:
    playables: dict[tuple[str, int], Playable] = {}
    for level in levels:
        found[level].plays_otherwise = True
        for side, compiled in enumerate(comparison.boards[level]):
            if compiled and compiled.excess:
                found[level].gaps.append(f"The {('old', 'new')[side]} version was not played: {compiled.excess}")
            elif compiled:
                playables[level, side] = compiled.playable
    measures = dict(zip(playables, measure(list(playables.values())), strict=True))
    for level in levels:
        found[level].before, found[level].after = measures.get((level, 0)), measures.get((level, 1))


def _problems_of_board(comparison: Comparison, level: str, *, is_played_otherwise: bool) -> list[list[Problem]]:
    """The board's problems on each side. The solver is asked only if its answer may differ."""
    sides = list(zip((comparison.old.project, comparison.new.project), comparison.boards[level], strict=True))
    asked = [(covers_of(project, each), each.source.accepted) if each else None for project, each in sides]
    needs_solver = is_played_otherwise or asked[0] != asked[1]

    def problems(project: Project, compiled: Compiled) -> Iterator[Problem]:
        yield from check_board(project, compiled.source)
        yield from check_reach(compiled.source, project.sprites, covers_of(project, compiled)) if needs_solver else ()
        for locale in _locales(comparison, project):
            yield from check_translated_board(Language(project, locale), compiled.source)

    return [list(problems(project, compiled)) if compiled else [] for project, compiled in sides]


def _locales(comparison: Comparison, project: Project) -> list[str]:
    sides = (comparison.old.project, comparison.new.project)
    return [locale for locale in sorted(project.catalogs) if not any(each.why_no_catalog(locale) for each in sides)]


def _beyond(problems: Sequence[Problem], others: Sequence[Problem]) -> list[Problem]:
    """The problems that the other version lacks. One whose message only has other figures or names is the same."""

    def kind(problem: Problem) -> object:
        return problem.code, problem.severity, problem.ref, problem.locale, problem.key, problem.theme

    ours, theirs = (
        [each for each in side if not each.accepted and each.code != "unreadable"] for side in (problems, others)
    )
    spare, messages = Counter(map(kind, theirs)), {each.message for each in theirs}
    found = []
    for problem in sorted(ours, key=lambda each: each.message not in messages):
        spare[kind(problem)] -= 1
        if spare[kind(problem)] < 0:
            found.append(problem)
    return found


def _add_verdicts(comparison: Comparison, level: str, found: Consequences) -> None:
    """Each play is scored on both boards, so a verdict counts as altered whether or not its file was updated."""
    (old, new), (before, after) = comparison.replays(level), comparison.boards[level]
    assert before and after
    for name in sorted({*old.paths, *new.paths}):
        home = new if name in new.paths else old
        try:
            play = home.read(name)
            was = rules.score(before.playable, carried_play(play, home.board, old.board))
            outcome = check_replay(after.playable, carried_play(play, home.board, new.board))
        except InputError as error:
            found.gaps.append(f"The replay {name} was not scored: {error.cause.rstrip('.')}.")
            continue
        found.replays_scored += 1
        if altered := differences(was.figures(), outcome.verdict):
            fails = home is new and outcome.status is Status.FAILED
            found.verdicts.append(AlteredVerdict(name, was.total, outcome.verdict.total, altered, fails))


def _add_project_wide(comparison: Comparison, found: AllConsequences) -> None:
    """What concerns a level that is reached is listed with that level."""
    old, new = comparison.old.project, comparison.new.project
    before, after = (list(_problems_of_project(comparison, project)) for project in (old, new))
    for problem in _beyond(after, before):
        found.get(problem.level, found[None]).new_problems.append(problem)
    for problem in _beyond(before, after):
        found.get(problem.level, found[None]).solved_problems.append(problem)
    for locale in (each for each in _locales(comparison, new) if each in old.catalogs):
        earlier, language = Language(old, locale), Language(new, locale)
        states = {key: earlier.state(source) for key, source in earlier.sources.items()}
        for key, source in language.sources.items():
            state = language.state(source)
            if state in (TranslationStatus.STALE, TranslationStatus.MISSING) and state != states.get(key):
                found.get(source.board, found[None]).translations.append(UnfinishedText(locale, key, state))


def _problems_of_project(comparison: Comparison, project: Project) -> Iterator[Problem]:
    yield from check_campaign(project)
    for language in (Language(project, locale) for locale in _locales(comparison, project)):
        yield from language_problems(language, Proofreader().check(language))
