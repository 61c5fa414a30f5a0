"""arkadia export."""

import sys
from argparse import Namespace

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.check import as_line, with_files
from arkadia.errors import InputError
from arkadia.model.problem import count_problems
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.pipeline.export import export_project
from arkadia.pipeline.locate import open_store


def run(arguments: Namespace) -> int:
    try:
        store = open_store(arguments.project)
    except InputError as error:
        if error.file != CAMPAIGN_FILE:
            raise
        print(error, "Nothing was exported.", sep="\n", file=sys.stderr)
        return PROBLEMS
    report = export_project(store.saved, arguments.out)
    for problem in with_files(store, report.problems):
        print(as_line(problem), file=sys.stderr)
    if report.errors:
        print(f"Nothing was exported: {count_problems(report.errors)}.", file=sys.stderr)
        return PROBLEMS
    print(report.summary(arguments.out))
    return OK
