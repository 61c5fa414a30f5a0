"""arkadia git-setup."""

from argparse import ArgumentParser, Namespace

from arkadia.cli import OK
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError
from arkadia.pipeline.merging.setup import set_up_git
from arkadia.pipeline.project.locate import NO_PROJECT, project_root
from arkadia.storage.disk.files import is_project

HELP = Help(
    "Levels, the campaign, sprites, replays, translations and notes then merge field by field. Only the clone's own "
    "settings change, so run it once in each clone, and again after moving Arkadia or the project's folder.",
    {"": "In the project's folder", "--project my-game": "From anywhere"},
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)


def run(arguments: Namespace) -> int:
    root = project_root(arguments.project)
    if root is None:
        raise InputError(NO_PROJECT)
    if not is_project(root):
        raise InputError("is not a project: it has no levels/campaign.yaml", root)
    print(f"git {'now' if set_up_git(root) else 'already'} merges the files of {root} by meaning, in this clone.")
    return OK
