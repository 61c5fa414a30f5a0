"""The options and the types of value that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from arkadia.pipeline.targets.bundle.options import LARGEST_SIDE, SMALLEST_SIDE


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or len(text) > 30 or not least <= int(text) <= most:
            raise ArgumentTypeError(f"must be a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return read


picture_side = whole_number(SMALLEST_SIDE, LARGEST_SIDE)


def comma_separated(text: str) -> list[str]:
    """An empty list is refused, so that an unset variable in a script does not mean "all"."""
    if not (names := [name.strip() for name in text.split(",") if name.strip()]):
        raise ArgumentTypeError("is empty")
    return names


def add_project_option(parser: ArgumentParser, default: str | None = None) -> None:
    meaning = "the project's folder; default: this folder or one above it"
    parser.add_argument("--project", type=Path, metavar="DIR", default=default, help=meaning)


def add_effort_option(parser: ArgumentParser) -> None:
    meaning = "let the solver search this many times as long; default: 1"
    parser.add_argument("--effort", type=whole_number(1, 1000), default=1, metavar="N", help=meaning)
