"""arkadia new."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia.cli import OK
from arkadia.cli.shared.help import Help
from arkadia.pipeline.project.new_project import create_project

HELP = Help(
    "A project is a folder with levels/ and assets/. A folder that has either already is refused.",
    {"my-game": "With the campaign, to learn from or to change", ". --empty": "In this folder, with no levels"},
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="it is made if it does not exist")
    parser.add_argument("--empty", action="store_true", help="start with no levels")


def run(arguments: Namespace) -> int:
    create_project(arguments.folder, empty=arguments.empty)
    print(f"Made the project {arguments.folder}")
    return OK
