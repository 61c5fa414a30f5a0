"""arkadia text import."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.help import Help
from arkadia.model.problem import counted
from arkadia.pipeline.translation import text_import
from arkadia.storage.project.store import ProjectStore
from arkadia.text.locales import language_name, parse_locale

HELP = Help(
    "The file's ending picks the format.",
    {
        "text.xlsx --dry-run": "See what would change",
        "text.xlsx --locale pl": "Take the Polish alone",
        "pl.xlf --skip-bad": "Take the good rows, and list the bad",
        "pl.xlf --no-reviews": "Take the text, but sign nothing off",
        "pl.xlf --overwrite": "Let the file win every conflict",
    },
)


def add_arguments(action: ArgumentParser) -> None:
    action.add_argument("file", type=Path, metavar="FILE", help=".po, .xlf, .xliff, .csv or .xlsx")
    action.add_argument("--locale", help="take only this language; needed if the file names none")
    action.add_argument("--dry-run", action="store_true", help="list the changes, and write nothing")
    action.add_argument("--overwrite", action="store_true", help="in a conflict, take the file's text")
    meaning = "take the good rows of a file that has bad ones; the exit status is still 1"
    action.add_argument("--skip-bad", action="store_true", help=meaning)
    meaning = "sign nothing off; some tools mark all finished text as approved"
    action.add_argument("--no-reviews", action="store_true", help=meaning)


def run(store: ProjectStore, arguments: Namespace) -> int:
    locale = parse_locale(arguments.locale) if arguments.locale else ""
    exchange_file = text_import.read_exchange_file(arguments.file, locale)
    plan = text_import.plan_text_import(
        store.saved,
        exchange_file,
        overwrite=arguments.overwrite,
        with_reviews=not arguments.no_reviews,
        exact=bool(locale),
    )

    for remark in plan.remarks:
        print(f"{arguments.file}: {remark}", file=sys.stderr)
    is_refused = bool(plan.errors) and not (arguments.skip_bad and plan.changes)
    for kind, objections in (
        ("warning", [] if is_refused else plan.warnings),
        ("unknown key", plan.unknown),
        ("copy", plan.copies),
        ("conflict", plan.conflicts),
        ("error", plan.errors),
    ):
        for objection in objections:
            subject = f"{objection.key} ({objection.locale})" if objection.key else ""
            parts = (arguments.file, objection.place, kind, subject, objection.cause)
            print(*filter(None, parts), sep=": ", file=sys.stderr)
    if is_refused:
        advice = f" --skip-bad takes the rest: {counted(len(plan.changes), 'change')}."
        if not plan.changes:
            advice = " --skip-bad finds nothing else to take." if plan.errors[0].place else ""
        print(f"Nothing was imported: {counted(len(plan.errors), 'error')}.{advice}", file=sys.stderr)
        return PROBLEMS
    if not arguments.dry_run:
        store.save(plan.project)
    for new_locale in plan.new_locales:
        print(f"New language: {language_name(new_locale)} ({new_locale})")
    for change in plan.changes:
        before = "" if change.before in ("", change.after) else f"“{change.before}” → "
        remark = f" ({change.remark})" if change.remark else ""
        print(f"{change.locale} {change.key}: {before}“{change.after}”{remark}")
    verb = "Would import" if arguments.dry_run else "Imported"
    print(f"{verb}{' in part' if plan.errors else ''}: {plan.summary()}.")
    if plan.reviews and plan.with_reviews:
        first = "" if arguments.dry_run else "restore the project's PO file and "
        print(f"Some tools mark all finished text as approved. If nobody has reviewed it, {first}use --no-reviews.")
    if plan.conflicts:
        print("In a conflict the project's text stays; --overwrite takes the file's.", file=sys.stderr)
    return PROBLEMS if plan.errors else OK
