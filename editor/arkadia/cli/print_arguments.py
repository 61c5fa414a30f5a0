"""The arguments of arkadia print."""

import argparse
import math
from collections.abc import Callable
from pathlib import Path

from arkadia.cli.values import names, whole_number
from arkadia.pipeline.targets.printing.options import MOST_BLEED, MOST_SCREENS, PAPERS, SMALLEST_SIZE, PrintOptions


def _millimetres(least: float, most: float = math.inf) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            length = float(text.lower().removesuffix("mm"))
        except ValueError:
            length = math.nan
        if not (math.isfinite(length) and least <= length <= most):
            limits = f"from {least} to {most}" if math.isfinite(most) else f"of {least} or more"
            raise argparse.ArgumentTypeError(f"must be a length in millimetres {limits}, not {text!r}")
        return length

    return read


def add_arguments(command: argparse.ArgumentParser) -> None:
    usual, add = PrintOptions(), command.add_argument
    add("levels", nargs="*", metavar="LEVEL", help="ids or YAML files, drafts too; default: every ready board")
    add("--out", required=True, type=Path, metavar="FILE.pdf", help="the PDF to write")
    worlds = "this world's ready levels; repeat it, or separate several with commas"
    add("--world", action="extend", type=names, default=[], metavar="ID", help=worlds)
    size = "a board's longer side; default: %(default)s"
    add("--size", type=_millimetres(SMALLEST_SIZE), default=usual.size, metavar="MM", help=size)
    add("--paper", type=str.lower, choices=list(PAPERS), default=usual.paper, help="its size; default: %(default)s")
    bleed = "picture beyond the cut; default: %(default)s"
    add("--bleed", type=_millimetres(0, MOST_BLEED), default=usual.bleed, metavar="MM", help=bleed)
    add("--locale", help="the language, or pseudo; default: the source language")
    screens = "blank screens for each size of level; default: %(default)s"
    add("--screens", type=whole_number(0, MOST_SCREENS), default=usual.screens, metavar="COUNT", help=screens)
    add("--proof", action="store_true", help="follow each board with a page of its contours and their roles")
