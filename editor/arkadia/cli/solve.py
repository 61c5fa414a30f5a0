"""arkadia solve."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia import rules
from arkadia.analysis.players.simulation import typical_mistake
from arkadia.analysis.solver.solving import solve
from arkadia.cli import OK
from arkadia.cli.shared.arguments import add_effort_option, add_project_option
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.progress import show_progress
from arkadia.cli.shared.scoring import load_playable, verdict_lines
from arkadia.errors import InputError
from arkadia.pipeline.balance.json_output import solution_fields
from arkadia.storage.bundle.json_file import is_json_of
from arkadia.storage.bundle.replay_file import write_replay

HELP = Help(
    "The same level and effort give the same play.",
    {
        "2-6 --out best.json": "Keep the best play found as a replay",
        "2-6 --safe": "See what the missions alone pay",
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
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_effort_option(parser)


def run(arguments: Namespace) -> int:
    playable, out = load_playable(arguments.project, arguments.level), arguments.out
    if out and out.is_file() and out.stat().st_size and not is_json_of(out, "replay"):
        raise InputError("is no replay, and would be lost; choose another file", out)
    with show_progress("Solving") as progress:
        solution = solve(playable, arguments.effort, progress)
    play, verdict = (solution.safe, solution.safe_verdict) if arguments.safe else (solution.best, solution.verdict)
    if arguments.mistake:
        if (mistake := typical_mistake(playable, solution)) is None:
            raise InputError(f"{playable.id} has no typical mistake: no simulated player loses a point by one")
        play, verdict = mistake, rules.score(playable, mistake)
    if out:
        write_replay(out, play)
    if arguments.json:
        print(json.dumps({"id": playable.id, **solution_fields(solution), "verdict": verdict.figures()}))
        return OK
    place = ["  The token rests at ({:g}, {:g}).".format(*play.token)] if play.token else []
    unreached = (finding.text for finding in solution.unreached)
    note = [f"  {play.note}"] if arguments.mistake else []
    print(f"{playable.id}: {solution.summary}", *note, *place, *verdict_lines(verdict), *unreached, sep="\n")
    return OK
