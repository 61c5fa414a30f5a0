"""arkadia text proof."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia.cli import OK
from arkadia.cli.shared.arguments import comma_separated
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.progress import show_progress
from arkadia.model.project import Project
from arkadia.text.locales import parse_locale

HELP = Help(
    "The page needs no other file, so it can be sent to a reviewer or printed.",
    {
        "--locale pl --out proof.html": "Every board in Polish, and the text that is on no board",
        "--locale pl --world ice --out ice.html": "One world, with the names and templates that it uses",
    },
)


def add_arguments(action: ArgumentParser) -> None:
    action.add_argument("--locale", required=True, help="the language")
    action.add_argument("--out", required=True, type=Path, metavar="FILE", help="the page; it ends in .html")
    meaning = "only this world; repeat it, or separate worlds with commas"
    action.add_argument("--world", action="extend", type=comma_separated, default=[], metavar="ID", help=meaning)


def run(project: Project, arguments: Namespace) -> int:
    # Painting loads Qt, which --help and the other actions do without.
    from arkadia.pipeline.translation.proof_sheet import write_proof_sheet

    with show_progress("Painting") as progress:
        written = write_proof_sheet(project, parse_locale(arguments.locale), arguments.out, arguments.world, progress)
    for remark in written.remarks:
        print(f"warning: {remark}", file=sys.stderr)
    print(f"Wrote {written.summary} to {arguments.out}")
    return OK
