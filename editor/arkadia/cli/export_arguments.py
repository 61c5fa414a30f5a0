"""The arguments of arkadia export."""

import argparse
from pathlib import Path

from arkadia.cli.values import names, picture_side
from arkadia.pipeline.targets.bundle.options import USUAL_SIDE


def _sides(text: str) -> list[int]:
    return [picture_side(name) for name in names(text)]


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("--out", required=True, type=Path, metavar="DIR", help="a folder, or a file ending in .zip")
    command.add_argument("--zip", action="store_true", help="write DIR.zip instead of the folder")
    for flag, kind, name, meaning in (
        ("--size", _sides, "PIXELS", f"the pictures' longer side; default: {USUAL_SIDE}"),
        ("--world", names, "ID", "only this world, and the special stages"),
        ("--locale", names, "LOCALE", "only this language"),
    ):
        meaning += "; repeat it, or separate several with commas"
        command.add_argument(flag, action="extend", type=kind, default=[], metavar=name, help=meaning)
    command.add_argument("--player", action="store_true", help="add the web player, as index.html")
    command.add_argument("--watch", action="store_true", help="export again after every change, until Ctrl+C")
    command.add_argument("--force", action="store_true", help="rebuild also what has not changed")
