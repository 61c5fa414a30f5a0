"""arkadia new."""

from argparse import Namespace

from arkadia.cli import OK
from arkadia.pipeline.project.new_project import create_project


def run(arguments: Namespace) -> int:
    create_project(arguments.folder, empty=arguments.empty)
    print(f"Made the project {arguments.folder}")
    return OK
