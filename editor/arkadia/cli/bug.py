"""arkadia bug."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from arkadia import rules
from arkadia.cli import OK
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError, errors_in
from arkadia.pipeline.project.locate import open_store
from arkadia.pipeline.regression.boards import ProjectBoards
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.disk.files import find_project

HELP = Help(
    "The one file holds the play, the level as it is now, its picture and the versions. "
    "The editor opens it, and 'arkadia score' and 'arkadia replay' take it.",
    {"attempt.json --out bug.json --note 'The bat is not touched'": "Report a play"},
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument("replay", type=Path, metavar="REPLAY", help="a replay's JSON file")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the JSON file to write")
    parser.add_argument("--note", metavar="TEXT", help="what is wrong; default: the replay's note")


def run(arguments: Namespace) -> int:
    # Painting loads Qt, which is slow to import.
    from arkadia.pipeline.regression.bug_report import save_bug_report

    path, out = arguments.replay, arguments.out
    if out.suffix.lower() != ".json":
        raise InputError("must end in .json", out)
    replay = read_replay(path)
    project = open_store(arguments.project or find_project(path)).saved
    play = replay if arguments.note is None else replace(replay, note=arguments.note)
    with errors_in(path):
        compiled = ProjectBoards(project).compiled(replay.level)
        rules.score(compiled.playable, play)
    for flaw in save_bug_report(out, project, compiled, play):
        print(f"warning: {flaw}", file=sys.stderr)
    print(f"The bug report is in {out}")
    return OK
