"""arkadia score."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia.cli import OK, UNUSABLE
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.scoring import load_playable, score_file, verdict_lines
from arkadia.errors import InputError
from arkadia.storage.bundle.bug_report_file import is_bug_report_file, read_bug_report
from arkadia.storage.bundle.replay_file import explained_verdict

HELP = Help(
    "What a replay expects is ignored; 'arkadia replay' checks that.",
    {
        "2-6 attempt.json": "Give the reason for every point",
        "build/levels/2-6.json a.json b.json --json": "Score on an exported level, with no project",
        "bug.json": "Score a bug report's play on the level that it holds",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument(
        "level", metavar="LEVEL", help="a level's id, its YAML file, an exported JSON file or a bug report"
    )
    replays = parser.add_argument("replays", nargs="+", type=Path, metavar="REPLAY", help="a replay or a bug report")
    # A bug report brings its own play. With nargs="*", no replay could follow an option.
    replays.required = False
    parser.add_argument("--json", action="store_true", help="print a verdict a line")
    parser.add_argument("--reasons", action="store_true", help="with --json, add the itemised sum and the reasons")


def run(arguments: Namespace) -> int:
    if is_bug_report_file(level_file := Path(arguments.level)):
        playable, paths = read_bug_report(level_file).playable, arguments.replays or [level_file]
    elif paths := arguments.replays:
        playable = load_playable(arguments.project, arguments.level)
    else:
        raise InputError("is no bug report, so a REPLAY must follow it", arguments.level)
    status = OK
    for path in paths:
        try:
            _, verdict = score_file(playable, path)
        except InputError as error:
            print(f"arkadia: {error}", file=sys.stderr)
            status = UNUSABLE
            continue
        if arguments.json:
            print(json.dumps(explained_verdict(verdict) if arguments.reasons else verdict.figures()))
        else:
            print(f"{path} on {playable.id}", *verdict_lines(verdict), sep="\n")
    return status
