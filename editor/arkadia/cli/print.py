"""arkadia print."""

import sys
from argparse import Namespace

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.problems import warn_of
from arkadia.cli.progress import terminal_progress
from arkadia.errors import InputError
from arkadia.model.problem import count_problems
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.pipeline.project.locate import open_store, own_board_id
from arkadia.pipeline.targets.printing.job import print_project
from arkadia.pipeline.targets.printing.options import PrintOptions
from arkadia.text.locales import locale_called


def run(arguments: Namespace) -> int:
    try:
        store = open_store(arguments.project, next(iter(arguments.levels), None))
    except InputError as error:
        if error.file != CAMPAIGN_FILE:
            raise
        print(error, "Nothing was printed.", sep="\n", file=sys.stderr)
        return PROBLEMS
    options = PrintOptions(
        boards=tuple(own_board_id(store, level) for level in arguments.levels),
        worlds=tuple(arguments.world),
        size=arguments.size,
        paper=arguments.paper,
        bleed=arguments.bleed,
        locale=locale_called(arguments.locale) if arguments.locale else "",
        screens=arguments.screens,
        proof=arguments.proof,
    )
    with terminal_progress("Printing") as progress:
        report = print_project(store.saved, options, arguments.out, progress)
    warn_of(store, report.problems)
    if report.errors:
        print(f"Nothing was printed: {count_problems(report.errors)}.", file=sys.stderr)
        return PROBLEMS
    print(report.summary(arguments.out))
    return OK
