"""arkadia text export."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia.cli import OK
from arkadia.cli.shared.help import Help
from arkadia.cli.text.locale_options import add_locales, warn_of_unknown_locales
from arkadia.model.problem import counted
from arkadia.pipeline.translation import text_export
from arkadia.storage.project.store import ProjectStore
from arkadia.text.locales import language_name, parse_locales

HELP = Help(
    "The file's ending picks the format.",
    {
        "--locale pl,de --out text.xlsx": "A spreadsheet with two languages",
        "--locale pl --out pl.xlf --xliff 2.0": "XLIFF, for a translation tool",
    },
)


def add_arguments(action: ArgumentParser) -> None:
    add_locales(action, "--locale", "the language; a table can hold several", required=True)
    action.add_argument("--out", required=True, type=Path, metavar="FILE", help=".po, .xlf, .xliff, .csv or .xlsx")
    action.add_argument("--xliff", choices=("1.2", "2.0"), default="1.2", help="the XLIFF version; default: 1.2")


def run(store: ProjectStore, arguments: Namespace) -> int:
    locales = parse_locales(arguments.locale)
    warn_of_unknown_locales(store, locales)
    count = text_export.export_text(store.saved, locales, arguments.out, arguments.xliff)
    print(f"Wrote {counted(count, 'string')} for {', '.join(map(language_name, locales))} to {arguments.out}")
    return OK
