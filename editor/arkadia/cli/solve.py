"""arkadia solve."""

import json
from argparse import Namespace

from arkadia.analysis.solver.solving import solve
from arkadia.cli import OK
from arkadia.cli.progress import terminal_progress
from arkadia.cli.score import explained, named_playable
from arkadia.errors import InputError
from arkadia.storage.balance_file import solution_fields
from arkadia.storage.json_file import is_json_of
from arkadia.storage.replay_file import write_replay


def run(arguments: Namespace) -> int:
    playable, out = named_playable(arguments.project, arguments.level), arguments.out
    if out and out.is_file() and out.stat().st_size and not is_json_of(out, "replay"):
        raise InputError("is no replay, and would be lost; choose another file", out)
    with terminal_progress("Solving") as progress:
        solution = solve(playable, arguments.effort, progress)
    play, verdict = (solution.safe, solution.safe_verdict) if arguments.safe else (solution.best, solution.verdict)
    if out:
        write_replay(out, play)
    if arguments.json:
        print(json.dumps({"id": playable.id, **solution_fields(solution), "verdict": verdict.figures()}))
        return OK
    place = ["  The token rests at ({:g}, {:g}).".format(*play.token)] if play.token else []
    unreached = (each.text for each in solution.unreached)
    print(f"{playable.id}: {solution.summary}", *place, *explained(verdict), *unreached, sep="\n")
    return OK
