"""Readers of the values that several commands' arguments take."""

import argparse
from collections.abc import Callable

from arkadia.pipeline.targets.bundle.options import LARGEST_SIDE, SMALLEST_SIDE


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.strip().isdecimal() or len(text) > 30 or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return read


picture_side = whole_number(SMALLEST_SIDE, LARGEST_SIDE)


def names(text: str) -> list[str]:
    """An unset variable in a script must not pass for "all"."""
    if not (listed := [name.strip() for name in text.split(",") if name.strip()]):
        raise argparse.ArgumentTypeError("is empty")
    return listed
