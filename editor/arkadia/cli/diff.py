"""arkadia diff."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.arguments import add_project_option, whole_number
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.progress import show_progress
from arkadia.model.balance import Trial
from arkadia.model.playable import Playable
from arkadia.pipeline.comparing.comparison import Comparison
from arkadia.pipeline.comparing.outcomes import LEFT_OUT, AllConsequences, Measure
from arkadia.pipeline.comparing.sides import open_sides
from arkadia.pipeline.comparing.summary import Summary
from arkadia.pipeline.reports.markup import printable

HELP = Help(
    "A name that is both a project's folder and a revision means the folder; write NAME~0 for the revision. "
    "The exit status is 0 with or without changes, and 1 if a file could not be read and so was not compared.",
    {
        "": "What changed since the last commit",
        "main...HEAD --report changes": "What this branch changes, with pictures",
        "v1.0 v1.1 --no-consequences": "Between two tags, quickly",
        "old-game new-game": "Between two folders, without git",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    add = parser.add_argument
    add("old", nargs="?", metavar="OLD", help="a git revision, a range of two, or a project's folder; default: HEAD")
    add("new", nargs="?", metavar="NEW", help="a git revision or a project's folder; default: the files on disk")
    add("--json", action="store_true", help="print a JSON list of the changes")
    add("--report", type=Path, metavar="DIR", help="write a page with marked pictures, and a summary in Markdown")
    left_out = "leave out best score, difficulty, problems, verdicts and translations"
    add("--no-consequences", "--quick", action="store_true", help=left_out)
    plays = "of each version of a level, for its difficulty; default: %(default)s"
    add("--plays", type=whole_number(3, 1_000_000), default=1000, metavar="N", help=plays)


def run(arguments: Namespace) -> int:
    with open_sides(arguments.old, arguments.new, arguments.project, _remark) as (old, new):
        if arguments.report:
            # Painting needs Qt, which is slow to import.
            from arkadia.pipeline.comparing import report

            report.check_folder(arguments.report)
        comparison = Comparison(old.version, new.version)
        has_consequences = comparison.changes and not arguments.no_consequences
        consequences = _consequences(comparison, Trial(arguments.plays)) if has_consequences else None
        summary = Summary(old.name, new.name, comparison, consequences)
        if arguments.json:
            print(json.dumps(summary.as_json()))
            for shared in comparison.unreadable:
                _remark(shared.change.sentence)
            if arguments.no_consequences:
                _remark(LEFT_OUT)
        else:
            print(summary.as_text())
        if arguments.report:
            with show_progress("Painting boards") as progress:
                page = report.write_report(arguments.report, summary, progress)
            print(f"The report is in {page}, and its summary in {page.with_name(report.MARKDOWN)}", file=sys.stderr)
        return PROBLEMS if comparison.unreadable else OK


def _remark(text: str) -> None:
    print(f"arkadia: {printable(text)}", file=sys.stderr)


def _consequences(comparison: Comparison, trial: Trial) -> AllConsequences:
    # The checks load Qt, and the players SciPy.
    from arkadia.pipeline.balance.measuring import balance_boards
    from arkadia.pipeline.comparing.consequences import consequences_of

    def measure(playables: Sequence[Playable]) -> list[Measure]:
        with show_progress("Playing levels") as progress:
            balances = balance_boards(playables, replace(trial, has_pursuits=False), progress)
        return [Measure(each.best, each.difficulty) for each in balances]

    with show_progress("Checking levels") as progress:
        return consequences_of(comparison, measure, progress)
