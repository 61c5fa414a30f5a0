"""The list of commands, and the parser that is built from their modules."""

import importlib
import keyword
from argparse import ArgumentParser, Namespace
from collections.abc import Container, Sequence
from types import ModuleType

from arkadia import __version__
from arkadia.cli.shared.help import Help

COMMANDS = {
    "edit": "Open the editor.",
    "new": "Make a project, with a copy of the bundled campaign.",
    "import": "Make a draft level from a picture or another tool's file.",
    "trace": "Find the contour of the figure in each box of a picture.",
    "check": "List the project's problems.",
    "score": "Score replays on a level, and explain why.",
    "replay": "Run replays and match logs against what they expect.",
    "mark": "Pin replays, or mark them as known bugs.",
    "bug": "Save a replay with its level, as a bug report that needs no project.",
    "cover": "List what no replay exercises, and write replays that do.",
    "solve": "Find a high-scoring play, and say what can't be reached.",
    "balance": "Say how hard levels are, by simulated players.",
    "git-setup": "Make this clone's git merge the project's files by meaning.",
    "git-merge": "Merge three versions of one file, as git's merge driver.",
    "diff": "Say what changed between two revisions or folders.",
    "text": "Translation: progress, exchange and languages.",
    "export": "Write the ready levels as a bundle for other runtimes.",
    "play": "Play in a browser, served to this computer alone.",
    "print": "Write a PDF of the boards, for the table.",
    "render": "Write a level's picture, finished or not.",
}
"""The summaries are kept here, so that `arkadia --help` imports no command."""

_SUMMARY = "Level editor and content pipeline for a drawing board game."
_HELP = Help(
    "With no command, opens the editor; no other command needs a display. Each has its own --help. "
    "The exit status is 0 for success, 1 if the content has problems, and 2 if the call or an input can't be used.",
    {
        "new my-game": "Start from a copy of the bundled campaign",
        "edit --project my-game": "Open it in the editor",
        "play --project my-game": "Play it in a browser",
    },
)


def command_module(command: str) -> ModuleType:
    return importlib.import_module(
        f"arkadia.cli.{command.replace('-', '_')}{'_' if keyword.iskeyword(command) else ''}"
    )


def build_parser(commands_to_load: Container[str] = COMMANDS) -> ArgumentParser:
    """The commands that are not loaded are only listed, and their modules are not imported."""
    parser = ArgumentParser(prog="arkadia", **_HELP.parser_options("arkadia", _SUMMARY))
    parser.add_argument("--version", action="version", version=f"arkadia {__version__}")
    parser.set_defaults(command="edit", level=None, project=None, translate=None)
    commands = parser.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    for command, summary in COMMANDS.items():
        if command in commands_to_load:
            module = command_module(command)
            options = module.HELP.parser_options(f"arkadia {command}", summary)
            module.add_arguments(commands.add_parser(command, help=summary, **options))
        else:
            commands.add_parser(command, help=summary)
    return parser


def parse_arguments(words: Sequence[str]) -> Namespace:
    """Only the first command that the words name is loaded, since no option before a command takes a value."""
    named_commands = [word for word in words if word in COMMANDS]
    return build_parser(named_commands[:1]).parse_args(words)
