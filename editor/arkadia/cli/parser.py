"""The command line."""

import argparse
from pathlib import Path

from arkadia import __version__
from arkadia.cli import (
    balance_arguments,
    export_arguments,
    play_arguments,
    print_arguments,
    text_arguments,
    trace_arguments,
)
from arkadia.cli.values import picture_side

_LEVEL = "a level's id or its YAML file"


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="arkadia",
        description="Level editor and content pipeline. With no command, opens the editor.",
        epilog="Exit status: 0 success, 1 the content has problems, 2 the call or an input can't be used.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"arkadia {__version__}")
    parser.set_defaults(command="edit", level=None, project=None, translate=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add(name: str, summary: str, example: str) -> argparse.ArgumentParser:
        epilog = f"Example: arkadia {name} {example}"
        command = commands.add_parser(name, help=summary, description=summary, epilog=epilog, allow_abbrev=False)
        if name not in ("new", "trace"):
            command.add_argument("--project", type=Path, metavar="DIR", help="default: this folder or one above it")
        return command

    command = add("edit", "Open the editor.", "2-6")
    command.add_argument("level", nargs="?", metavar="LEVEL", help=_LEVEL)
    command.add_argument("--translate", metavar="LOCALE", help="open at this language, with the levels locked")

    command = add("new", "Make a project, with a copy of the bundled campaign.", "my-game --empty")
    command.add_argument("folder", type=Path, metavar="DIR")
    command.add_argument("--empty", action="store_true", help="start with no levels")

    summary = "Make a draft level from a picture, a layered picture or another tool's outlines."
    command = add("import", summary, "cave.psd --id 3-1 --world desert")
    formats = "PSD, OpenRaster, SVG, labelme JSON, a Tiled map, PNG, JPEG, WebP or TIFF"
    command.add_argument("file", type=Path, metavar="FILE", help=formats)
    command.add_argument("--id", required=True, help="the level's id")
    place = command.add_mutually_exclusive_group()
    place.add_argument("--world", metavar="ID", help="default: the last world")
    place.add_argument("--stage", action="store_true", help="make a special stage, whose figures are areas")
    command.add_argument("--update", action="store_true", help="import again into the existing level, keeping changes")
    command.add_argument("--dry-run", action="store_true", help="show the mapping, and write nothing")

    summary = "Find the contour of the figure in each box of a picture."
    trace_arguments.add_arguments(add("trace", summary, "cave.png --box 120,80,340,300 --json"))

    command = add("check", "List the project's problems.", "--ready")
    command.add_argument("--json", action="store_true", help="print them as a JSON list")
    command.add_argument("--ready", action="store_true", help="leave drafts out, as the export does")
    command.add_argument("--accepted", action="store_true", help="also list the accepted warnings, with their reasons")
    command.add_argument("--quick", action="store_true", help="do not ask the solver what can be reached")

    command = add("score", "Score replays on a level, and explain why.", "2-6 attempt.json")
    command.add_argument("level", metavar="LEVEL", help=f"{_LEVEL}, or an exported JSON file")
    command.add_argument("replays", nargs="+", type=Path, metavar="REPLAY")
    command.add_argument("--json", action="store_true", help="print a verdict a line")
    command.add_argument("--reasons", action="store_true", help="with --json, add the itemised sum and the reasons")

    command = add("replay", "Run replays and match logs against what they expect.", "levels/ice --junit replays.xml")
    command.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="files and folders; default: levels/")
    command.add_argument("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    command.add_argument("--report", type=Path, metavar="DIR", help="write a page with a picture of each failure")
    mode = command.add_mutually_exclusive_group()
    mode.add_argument("--update", action="store_true", help="make failed and unchecked replays expect their verdict")
    mode.add_argument("--against", type=Path, metavar="BUNDLE", help="compare with the verdicts on an earlier export")

    balance_arguments.add_to_solve(
        add("solve", "Find a high-scoring play, and say what can't be reached.", "2-6 --out best.json")
    )

    balance_arguments.add_to_balance(add("balance", "Say how hard levels are, by simulated players.", "--report out"))

    text_arguments.add_arguments(add("text", "Translation: progress, exchange and languages.", "status"))

    summary = "Write the ready levels as a bundle for other runtimes."
    export_arguments.add_arguments(add("export", summary, "--out export/build --player"))

    play_arguments.add_arguments(add("play", "Play in a browser, served to this computer alone.", "--level 2-6"))

    print_arguments.add_arguments(add("print", "Write a PDF of the boards, for the table.", "--out boards.pdf"))

    command = add("render", "Write a level's picture, finished or not.", "2-6 --out board.png")
    command.add_argument("level", metavar="LEVEL", help=f"{_LEVEL}, or an exported JSON file")
    command.add_argument("--out", required=True, type=Path, metavar="FILE.png")
    side = picture_side
    command.add_argument("--size", type=side, default=1000, metavar="PIXELS", help="longer side; default: 1000")
    command.add_argument("--replay", type=Path, metavar="FILE", help="lay this replay and its verdict over the board")
    command.add_argument("--locale", help="the language, or pseudo; default: the source language")
    return parser
