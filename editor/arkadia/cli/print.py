"""arkadia print."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from arkadia.cli import PROBLEMS
from arkadia.cli.shared.arguments import add_project_option, comma_separated, whole_number
from arkadia.cli.shared.exporting import export_and_report, open_for_export
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError
from arkadia.model.theme import SHIPPED
from arkadia.pipeline.project.locate import own_board_id
from arkadia.pipeline.targets.printing.options import (
    LONG_EDGE,
    MOST_BLEED,
    MOST_OFFSET,
    MOST_SCREENS,
    PAPERS,
    SHORT_EDGE,
    SMALLEST_SIZE,
    PrintOptions,
)
from arkadia.text.locales import parse_locale

HELP = Help(
    "Print it at 100%, or the boards will not have their size.",
    {
        "--out boards.pdf": "Every ready board",
        "--out ice.pdf --world ice --locale pl --paper letter": "One world in Polish, on US paper",
        "2-6 --out proof.pdf --proof": "One level, with a page of its contours",
        "--out pieces.pdf --pieces": "The tokens, the score track and the rest of the box",
        "--out boards.pdf --double-sided": "Two levels to a sheet",
    },
)


def _millimetres(least: float, most: float = math.inf) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            length = float(text.lower().removesuffix("mm"))
        except ValueError:
            length = math.nan
        if not (math.isfinite(length) and least <= length <= most):
            limits = f"from {least} to {most}" if math.isfinite(most) else f"of {least} or more"
            raise ArgumentTypeError(f"must be a length in millimetres {limits}, not {text!r}")
        return length

    return read


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    defaults, add = PrintOptions(), parser.add_argument
    add("levels", nargs="*", metavar="LEVEL", help="ids or YAML files, drafts too; default: every ready board")
    add("--out", required=True, type=Path, metavar="FILE.pdf", help="the PDF to write")
    worlds = "this world's ready levels; repeat it, or separate several with commas"
    add("--world", action="extend", type=comma_separated, default=[], metavar="ID", help=worlds)
    size = "a board's longer side; default: %(default)s"
    add("--size", type=_millimetres(SMALLEST_SIZE), default=defaults.size, metavar="MM", help=size)
    add("--paper", type=str.lower, choices=list(PAPERS), default=defaults.paper, help="its size; default: %(default)s")
    bleed = "picture beyond the cut; default: %(default)s"
    add("--bleed", type=_millimetres(0, MOST_BLEED), default=defaults.bleed, metavar="MM", help=bleed)
    add("--locale", help="the language, or pseudo; default: the source language")
    screens = "blank screens for each size of level; default: %(default)s"
    add("--screens", type=whole_number(0, MOST_SCREENS), default=defaults.screens, metavar="COUNT", help=screens)
    add(
        "--theme", type=str.lower, choices=list(SHIPPED), help="print in this shipped theme; default: the project's own"
    )
    add("--proof", action="store_true", help="follow each board with a page of its contours and their roles")
    pieces = "print the tokens, markers, score track, Vortex backing and rules card, and only the boards that are named"
    add("--pieces", action="store_true", help=pieces)
    add("--double-sided", action="store_true", help="print each second level on the back of the one before")
    turn = "the edge on which the printer turns the paper over; default: long"
    add("--turn", type=str.lower, choices=[LONG_EDGE, SHORT_EDGE], help=turn)
    offset = "move every back by these millimetres, to correct the printer; negative is left or up"
    add("--back-offset", nargs=2, type=_millimetres(-MOST_OFFSET, MOST_OFFSET), metavar=("RIGHT", "DOWN"), help=offset)


def run(arguments: Namespace) -> int:
    # Painting loads Qt, which --help does without.
    from arkadia.pipeline.targets.printing.target import PrintTarget

    if (arguments.turn or arguments.back_offset) and not (arguments.double_sided or arguments.pieces):
        raise InputError("--turn and --back-offset place the backs, so they need --double-sided or --pieces")
    right, down = arguments.back_offset or (0, 0)
    if not (store := open_for_export(PrintTarget, arguments.project, next(iter(arguments.levels), None))):
        return PROBLEMS
    options = PrintOptions(
        boards=tuple(own_board_id(store, level) for level in arguments.levels),
        worlds=tuple(arguments.world),
        size=arguments.size,
        paper=arguments.paper,
        bleed=arguments.bleed,
        locale=parse_locale(arguments.locale) if arguments.locale else "",
        screens=arguments.screens,
        proof=arguments.proof,
        theme=arguments.theme or "",
        pieces=arguments.pieces,
        double_sided=arguments.double_sided,
        turn=arguments.turn or LONG_EDGE,
        back_right=right,
        back_down=down,
    )
    return export_and_report(store, PrintTarget(options), arguments.out)
