"""arkadia solve."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia import rules
from arkadia.analysis.players.simulation import typical_mistake
from arkadia.analysis.recording import recorded
from arkadia.analysis.solver.solving import solve
from arkadia.cli import OK
from arkadia.cli.shared.arguments import add_effort_option, add_project_option
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.progress import show_progress
from arkadia.cli.shared.scoring import load_playable, verdict_lines
from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.model.exploit import ExploitKind
from arkadia.model.replay import Replay
from arkadia.pipeline.balance.json_output import solution_fields
from arkadia.pipeline.project.locate import is_exported_file, load_board
from arkadia.storage.bundle.json_file import is_json_of
from arkadia.storage.bundle.replay_file import read_replay, write_replay

HELP = Help(
    "The same level and effort give the same play.",
    {
        "2-6 --out best.json": "Keep the best play found as a replay",
        "2-6 --safe": "See what the missions alone pay",
        "2-6 --exploit way-through-strip --out play.json": "Keep the play that a warning of check is about",
        "2-6 --effort 10 --json": "Search ten times as long",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument("level", metavar="LEVEL", help="a level's id, its YAML file or an exported JSON file")
    parser.add_argument("--out", type=Path, metavar="REPLAY", help="write the play as a replay")
    play = parser.add_mutually_exclusive_group()
    play.add_argument("--safe", action="store_true", help="take the safe play: the missions alone")
    play.add_argument("--mistake", action="store_true", help="take a simulated player's typical mistake")
    parser.add_argument(
        "--exploit",
        choices=[kind.value for kind in ExploitKind],
        metavar="CODE",
        help=f"take the play that shows the level's first warning with this code: {', '.join(ExploitKind)}",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_effort_option(parser)


def _exploit(arguments: Namespace) -> Replay:
    # Measuring captions loads Qt, which solving does without.
    from arkadia.checks.exploits import covers_of
    from arkadia.checks.project import check_reach

    if arguments.safe or arguments.mistake:
        raise InputError("--exploit chooses the play, and so goes with neither --safe nor --mistake")
    if is_exported_file(arguments.level):
        raise InputError("is an exported level, and --exploit needs its source; give its id", Path(arguments.level))
    project, board = load_board(arguments.project, arguments.level)
    problems = check_reach(board, project.sprites, covers_of(project, compile_board(board, project.sprites)))
    plays = (each.play for each in problems if each.code == arguments.exploit)
    if (play := next(plays, None)) is None:
        raise InputError(f"{board.id} has no warning {arguments.exploit}; 'arkadia check' lists those that it has")
    return play


def _refuse_if_worth_keeping(out: Path) -> None:
    if not is_json_of(out, "replay") or is_json_of(out, "bug-report"):
        raise InputError("is no replay, and would be lost; choose another file", out)
    try:
        old = read_replay(out)
    except InputError:
        return
    if old.pinned or old.known_bug:
        raise InputError("is pinned or a known bug; choose another file, or lift that with 'arkadia mark'", out)


def run(arguments: Namespace) -> int:
    playable, out = load_playable(arguments.project, arguments.level), arguments.out
    if out and out.is_file() and out.stat().st_size:
        _refuse_if_worth_keeping(out)
    exploit = _exploit(arguments) if arguments.exploit else None
    with show_progress("Solving") as progress:
        solution = solve(playable, arguments.effort, progress)
    play, verdict = (solution.safe, solution.safe_verdict) if arguments.safe else (solution.best, solution.verdict)
    if arguments.mistake:
        if (mistake := typical_mistake(playable, solution)) is None:
            raise InputError(f"{playable.id} has no typical mistake: no simulated player loses a point by one")
        play, verdict = mistake, rules.score(playable, mistake)
    if exploit:
        play, verdict = recorded(playable, exploit, exploit.note)
    if out:
        write_replay(out, play)
    if arguments.json:
        print(json.dumps({"id": playable.id, **solution_fields(solution), "verdict": verdict.figures()}))
        return OK
    place = ["  The token rests at ({:g}, {:g}).".format(*play.token)] if play.token else []
    unreached = (finding.text for finding in solution.unreached)
    note = [f"  {play.note}"] if arguments.mistake or exploit else []
    print(f"{playable.id}: {solution.summary}", *note, *place, *verdict_lines(verdict), *unreached, sep="\n")
    return OK
