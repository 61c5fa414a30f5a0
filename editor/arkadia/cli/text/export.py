"""arkadia text export."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from arkadia.cli import OK
from arkadia.cli.shared.arguments import comma_separated
from arkadia.cli.shared.help import Help
from arkadia.cli.shared.progress import show_progress
from arkadia.cli.text.locale_options import add_locales, warn_of_unknown_locales
from arkadia.pipeline.project.locate import find_world
from arkadia.pipeline.translation import text_export
from arkadia.storage.project.store import ProjectStore
from arkadia.text.exchange.workload import REST, UNFINISHED, Job, Selection, Workload, parse_genders, summed
from arkadia.text.locales import language_name, parse_locales

HELP = Help(
    "The file's ending picks the format. Strings and words are counted for each world and state.",
    {
        "--locale pl,de --out text.xlsx": "A spreadsheet with two languages",
        "--locale pl --out pl.xlf --xliff 2.0": "XLIFF, for a translation tool",
        "--locale de --world 2 --only unfinished --out de.xlf": "What is left of one world",
        "--locale de --genders m,f,n --out de.xlf": "Ask for names' genders, and templates for each",
        "--locale de --out de.xlf --dry-run": "Count the words, for a quote",
    },
)

_STATES = {job.replace(" ", "-"): {job} for job in Job if job is not Job.REVIEWED} | {"unfinished": set(UNFINISHED)}


def _jobs(text: str) -> list[Job]:
    names = ["-".join(name.lower().replace("_", " ").split()) for name in comma_separated(text)]
    if unknown := [name for name in names if name not in _STATES]:
        raise ArgumentTypeError(f"{unknown[0]!r} is no state; choose from {', '.join(_STATES)}")
    return [job for name in names for job in _STATES[name]]


def add_arguments(action: ArgumentParser) -> None:
    add, several = action.add_argument, "repeat it, or separate several with commas"
    add_locales(action, "--locale", "the language; a table can hold several", required=True)
    add("--out", required=True, type=Path, metavar="FILE", help=".po, .xlf, .xliff, .csv or .xlsx")
    worlds = f"only this world, with the names and templates that its sentences need; {several}"
    add("--world", action="extend", type=comma_separated, default=[], metavar="ID", help=worlds)
    add("--rest", action="store_true", help="only what no world needs, such as tokens and stages; adds to --world")
    states = f"only strings in this state: {', '.join(_STATES)}; {several}"
    add("--only", action="extend", type=_jobs, default=[], metavar="STATE", help=states)
    genders = "add blank strings for each name's gender, and for templates in each gender but the first; such as m,f,n"
    add("--genders", default="", metavar="LIST", help=genders)
    add("--xliff", choices=("1.2", "2.0"), default="1.2", help="the XLIFF version; default: 1.2")
    add("--no-pictures", action="store_true", help="write no pictures of the boards beside the file")
    add("--dry-run", action="store_true", help="print the counts, and write nothing")


def run(store: ProjectStore, arguments: Namespace) -> int:
    project, locales, out = store.saved, parse_locales(arguments.locale), arguments.out
    text_export.check_destination(project, locales, out)
    warn_of_unknown_locales(store, locales)
    worlds = dict.fromkeys(find_world(project, name).id for name in arguments.world)
    parts, genders = (*worlds, *[REST] * arguments.rest), parse_genders(arguments.genders)
    selection = Selection(parts, frozenset(arguments.only or Job), genders)
    workloads = [text_export.workload_of(project, locale) for locale in locales]
    paragraphs = (write(workload, selection) for workload in workloads for write in (_table, _about_genders))
    tables = list(filter(None, paragraphs))
    if not tables:
        print("There is no such string to send, so no file was written.")
    elif not arguments.dry_run:
        with show_progress("Drawing the boards") as progress:
            sent = text_export.export_text(
                project,
                locales,
                out,
                arguments.xliff,
                progress,
                selection=selection,
                with_pictures=not arguments.no_pictures,
            )
        print(sent, end="\n\n")
        for warning in sent.warnings:
            print(f"warning: {warning}", file=sys.stderr)
    if tables:
        print(*tables, sep="\n\n")
    for workload in workloads if Job.OPTIONAL not in selection.jobs else ():
        _name_drafts(workload, selection)
    return OK


def _about_genders(workload: Workload, selection: Selection) -> str:
    name = language_name(workload.language.locale)
    if workload.lacks_genders(selection):
        return f"No name has a gender in {name} yet. If its sentences need them, ask for them as with --genders m,f,n."
    blanks = workload.described_blanks(selection)
    return blanks and f"{name} also gets blank strings for {blanks}."


def _name_drafts(workload: Workload, selection: Selection) -> None:
    language = workload.language
    optional = workload.sources(selection._replace(jobs=frozenset([Job.OPTIONAL])))
    if drafts := dict.fromkeys(each.board for each in optional if each.board in language.project.draft_ids):
        advice = "add --only optional to send it"
        print(f"{language.locale}: the text of drafts is left out ({', '.join(drafts)}); {advice}.", file=sys.stderr)


def _table(workload: Workload, selection: Selection) -> str:
    """The counts of what is sent, or nothing if nothing is."""
    amounts, locale = workload.amounts(selection.parts), workload.language.locale
    chosen = [part for part in workload.names if part in (selection.parts or amounts)]
    total = summed(amounts[part] for part in chosen)
    jobs = [job for job in Job if job in selection.jobs and total.strings[job]]
    if not jobs:
        return ""
    columns = {str(job): [job] for job in jobs} | ({"all": jobs} if len(jobs) > 1 else {})
    named = [(workload.names[part] + ("" if part == REST else f" ({part})"), amounts[part]) for part in chosen]
    rows = [[f"{language_name(locale)}: strings / words", *columns]]
    for name, amount in [*named, ("Total", total)] if len(named) > 1 else named:
        rows.append([name, *("{} / {}".format(*amount.of(each)) for each in columns.values())])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("   ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in rows)
