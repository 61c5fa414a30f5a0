"""arkadia solve."""

import json
from argparse import Namespace

from arkadia import rules
from arkadia.analysis.players.mistake import typical_mistake
from arkadia.analysis.solver.solving import solve
from arkadia.cli import OK
from arkadia.cli.progress import terminal_progress
from arkadia.cli.scoring import explained, named_playable
from arkadia.errors import InputError
from arkadia.pipeline.balance.json_output import solution_fields
from arkadia.storage.bundle.json_file import is_json_of
from arkadia.storage.bundle.replay_file import write_replay


def run(arguments: Namespace) -> int:
    playable, out = named_playable(arguments.project, arguments.level), arguments.out
    if out and out.is_file() and out.stat().st_size and not is_json_of(out, "replay"):
        raise InputError("is no replay, and would be lost; choose another file", out)
    with terminal_progress("Solving") as progress:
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
    unreached = (each.text for each in solution.unreached)
    note = [f"  {play.note}"] if arguments.mistake else []
    print(f"{playable.id}: {solution.summary}", *note, *place, *explained(verdict), *unreached, sep="\n")
    return OK
