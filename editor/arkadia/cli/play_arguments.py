"""The arguments of arkadia play."""

import argparse


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("--level", metavar="ID")
