"""arkadia mark."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import cache
from pathlib import Path

from arkadia.cli import OK, UNUSABLE
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError, errors_in
from arkadia.model.playable import Playable
from arkadia.pipeline.project.locate import open_store
from arkadia.pipeline.regression.boards import ProjectBoards
from arkadia.pipeline.regression.marking import clear_known_bug, mark_known_bug, set_pinned, stated_value
from arkadia.pipeline.reports.markup import printable
from arkadia.storage.bundle.json_file import read_json
from arkadia.storage.bundle.plays_file import is_evidence
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.disk.files import find_project

HELP = Help(
    "'arkadia replay --update' leaves both kinds alone. A known bug is expected to fail, and does not fail the run.",
    {
        "levels/ice/2-6.replays/safe.json --pin": "Keep what it expects",
        "gap.json --known-bug 'Too narrow' --should traps=0": "Say what a play should get, and why it does not",
        "gap.json --no-bug": "Make it an ordinary replay again",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument("replays", nargs="+", type=Path, metavar="REPLAY", help="a replay's JSON file")
    mark = parser.add_mutually_exclusive_group(required=True)
    mark.add_argument("--pin", action="store_true", help="keep what it expects from being updated")
    mark.add_argument("--unpin", action="store_true", help="let it be updated again")
    mark.add_argument("--known-bug", metavar="WHY", help="expect it to fail, for this reason")
    mark.add_argument("--no-bug", action="store_true", help="take the mark of a known bug off")
    should = "with --known-bug, a field of the right verdict, such as total=8; default: what it expects"
    parser.add_argument("--should", action="append", type=_statement, default=[], metavar="FIELD=VALUE", help=should)


def _statement(text: str) -> tuple[str, object]:
    name, sign, value = text.partition("=")
    if not sign:
        raise ArgumentTypeError(f"{text!r} must be a field and its value, such as total=8 or drawings[0].valid=true")
    return name.strip(), stated_value(value)


def run(arguments: Namespace) -> int:
    if arguments.should and arguments.known_bug is None:
        raise InputError("--should goes only with --known-bug")
    boards_in = cache(lambda root: ProjectBoards(open_store(root).saved))

    def playable_of(path: Path) -> Playable:
        level = read_replay(path).level
        return boards_in(arguments.project or find_project(path)).playable(level)

    def mark(path: Path) -> str:
        if is_evidence(path, read_json(path, "replay")):
            raise InputError("is a play of a playtest, which is never changed; mark a copy among its level's replays")
        if arguments.pin or arguments.unpin:
            set_pinned(path, arguments.pin)
            return "pinned" if arguments.pin else "not pinned"
        if arguments.no_bug:
            return f"no known bug; {clear_known_bug(path, playable_of(path))}"
        mark_known_bug(path, playable_of(path), arguments.known_bug, dict(arguments.should))
        return "known bug"

    status = OK
    for path in arguments.replays:
        try:
            with errors_in(path):
                print(printable(f"{path}: {mark(path)}"))
        except InputError as error:
            print(printable(f"arkadia: {error}"), file=sys.stderr)
            status = UNUSABLE
    return status
