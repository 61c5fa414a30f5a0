"""Readers of the values that several commands' arguments take."""

import argparse

from arkadia.pipeline.export_options import LARGEST_SIDE, SMALLEST_SIDE


def picture_side(text: str) -> int:
    if not text.strip().isdecimal() or not SMALLEST_SIDE <= int(text) <= LARGEST_SIDE:
        raise argparse.ArgumentTypeError(f"must be a whole number from {SMALLEST_SIDE} to {LARGEST_SIDE}, not {text!r}")
    return int(text)


def names(text: str) -> list[str]:
    """An unset variable in a script must not pass for "all"."""
    if not (listed := [name.strip() for name in text.split(",") if name.strip()]):
        raise argparse.ArgumentTypeError("is empty")
    return listed
