"""arkadia text."""

import difflib
import json
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from pathlib import Path
from typing import Any

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError
from arkadia.model.catalog import CATALOG_FOLDER, TranslationStatus
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.project.locate import open_store
from arkadia.pipeline.translation import exchange as text_exchange
from arkadia.pipeline.translation import languages
from arkadia.storage.project.store import ProjectStore
from arkadia.text import changes
from arkadia.text.built_in import ENGLISH
from arkadia.text.difference import as_plain_text, why_stale, wording_difference
from arkadia.text.language import Language, locales_of, open_language, percent_done, states_of
from arkadia.text.locales import PSEUDO, is_same_language, known_locale, language_name, parse_locale, parse_locales
from arkadia.text.sources import sources_of

HELP = Help(
    "Each language is a PO file in assets/text/. Each action has its own --help.",
    {
        "add de": "Add German",
        "export --locale de --out de.xlsx": "Send its text to a translator",
        "import de.xlsx": "Take it back",
        "status": "See what is left",
    },
)

_ACTION_HELP = {
    "status": Help(
        "A string is stale if its source has changed since it was translated.",
        {
            "": "Count the strings of every language",
            "--locale pl": "List what Polish still needs",
            "--require pl,de": "In CI, fail unless both are finished",
        },
    ),
    "export": Help(
        "The file's ending picks the format.",
        {
            "--locale pl,de --out text.xlsx": "A spreadsheet with two languages",
            "--locale pl --out pl.xlf --xliff 2.0": "XLIFF, for a translation tool",
        },
    ),
    "import": Help(
        "The file's ending picks the format.",
        {
            "text.xlsx --dry-run": "See what would change",
            "text.xlsx --locale pl": "Take the Polish alone",
            "pl.xlf --overwrite": "Let the file win every conflict",
        },
    ),
    "add": Help(
        "A language needs a font of its own if the packaged one lacks its letters.",
        {"pt-BR": "Add Brazilian Portuguese", "ja --font NotoSansJP-Bold.otf": "Add Japanese, with a font"},
    ),
    "update": Help(
        "Do this before editing them in another tool.",
        {"": "Bring every file in assets/text/ up to date"},
    ),
    "minor": Help(
        "Its translations stay current instead of going stale. 'arkadia text status --locale pl' shows the keys.",
        {"level.2-6.brief": "After mending a typo in a brief"},
    ),
}
_COUNTED_STATES = (
    TranslationStatus.TRANSLATED,
    TranslationStatus.MISSING,
    TranslationStatus.STALE,
    TranslationStatus.NEEDS_WORK,
)


def _some_locales(text: str) -> str:
    """An empty list is refused, so that an unset variable in a CI script does not lift a requirement."""
    if not text.replace(",", "").strip():
        raise ArgumentTypeError("names no language; give a code such as pl")
    return text


def _add_locales(action: ArgumentParser, flag: str, meaning: str, *, required: bool = False) -> None:
    meaning += "; repeat it, or separate codes with commas"
    action.add_argument(
        flag, action="append", type=_some_locales, default=[], required=required, metavar="LOCALE", help=meaning
    )


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    actions = parser.add_subparsers(title="actions", dest="action", metavar="ACTION", required=True)

    def add_action(name: str, summary: str) -> ArgumentParser:
        options = _ACTION_HELP[name].parser_options(f"arkadia text {name}", summary)
        action = actions.add_parser(name, help=summary, **options)
        # A default would replace a --project that was given before the action.
        add_project_option(action, default=SUPPRESS)
        return action

    action = add_action("status", "Show how far each language has come.")
    meaning = "list this language's unfinished strings and problems; pseudo shows what may overflow"
    _add_locales(action, "--locale", meaning)
    _add_locales(action, "--require", "exit with 1 unless this language is finished")
    action.add_argument("--json", action="store_true", help="print a JSON list, with an entry for each language")

    action = add_action("export", "Write text for a translator.")
    _add_locales(action, "--locale", "the language; a table can hold several", required=True)
    action.add_argument("--out", required=True, type=Path, metavar="FILE", help=".po, .xlf, .xliff, .csv or .xlsx")
    action.add_argument("--xliff", choices=("1.2", "2.0"), default="1.2", help="the XLIFF version; default: 1.2")

    action = add_action("import", "Take in a translator's file, and list what it changes.")
    action.add_argument("file", type=Path, metavar="FILE", help=".po, .xlf, .xliff, .csv or .xlsx")
    action.add_argument("--locale", help="take only this language; needed if the file names none")
    action.add_argument("--dry-run", action="store_true", help="list the changes, and write nothing")
    action.add_argument("--overwrite", action="store_true", help="in a conflict, take the file's text")

    action = add_action("add", "Add a language, or give one a font.")
    action.add_argument("locale", metavar="LOCALE", help="a code such as pl or pt-BR, or the language's English name")
    action.add_argument("--font", type=Path, metavar="FILE", help="it is copied to assets/fonts/")
    action.add_argument("--family", default="", metavar="NAME", help="which font, in a file that holds several")

    add_action("update", "List every string in the project's PO files.")

    action = add_action("minor", "Mark a source edit as minor.")
    action.add_argument("keys", nargs="+", metavar="KEY", help="the key of a string whose source was edited")
    _add_locales(action, "--locale", "if languages translate different wordings, the wording that this one translates")


def run(arguments: Namespace) -> int:
    store = open_store(arguments.project)
    if arguments.action == "status":
        return _status(store.saved, arguments)
    for error in store.saved.unreadable:
        # Without a warning, an unreadable level's strings would seem unknown, and an unreadable language up to date.
        if error.file.startswith("levels/"):
            print(f"warning: the text of this level is left out: {error}", file=sys.stderr)
        elif error.file.startswith(f"{CATALOG_FOLDER}/") and arguments.action in ("update", "minor"):
            print(f"warning: this language is left as it is: {error}", file=sys.stderr)
    actions = {"export": _export, "import": _import, "add": _add, "update": _update, "minor": _minor}
    return actions[arguments.action](store, arguments)


def _status(project: Project, arguments: Namespace) -> int:
    detailed, required = parse_locales(arguments.locale), parse_locales(arguments.require)
    absent = [locale for locale in required if locale not in locales_of(project)]
    # Templates and tokens are in English, so any other source language has them to translate.
    translatable = [
        each for each in locales_of(project) if each in project.catalogs or not is_same_language(each, ENGLISH)
    ]
    locales = dict.fromkeys([*(detailed or translatable), *(locale for locale in required if locale not in absent)])
    summaries = [_language_summary(open_language(project, locale)) for locale in locales]
    if arguments.json:
        print(json.dumps(summaries))
    else:
        for summary in summaries:
            _print_summary(summary, is_detailed=summary["locale"] in (*detailed, *required))
        if not summaries:
            print("The project has no translations yet; add a language with 'arkadia text add LOCALE'.")
    broken = [error for error in project.unreadable if error.file.startswith((f"{CATALOG_FOLDER}/", "levels/"))]
    unfinished = [each["locale"] for each in summaries if each["locale"] in required and not each["complete"]]
    failures = [
        *map(str, broken),
        *(f"{locale} is required, and the project has no readable file for it." for locale in absent),
        *(f"{locale} is required, and is not finished." for locale in unfinished),
    ]
    for failure in failures:
        print(failure, file=sys.stderr)
    return PROBLEMS if failures else OK


def _language_summary(language: Language) -> dict[str, Any]:
    # Measuring text loads Qt, which --help and the other actions do without.
    from arkadia.checks.translations import Proofreader, language_problems

    states = states_of(language)
    counts = Counter(states.values())

    def difference(key: str) -> dict[str, str]:
        entry = language.catalog.entries.get(key)
        if entry is None or states[key] is not TranslationStatus.STALE:
            return {}
        return {"difference": as_plain_text(why_stale(language.sources[key], entry))}

    return {
        "locale": language.locale,
        "name": language_name(language.locale),
        "total": len(states),
        **{_json_name(state): counts[state] for state in _COUNTED_STATES},
        "percent": percent_done(counts),
        "complete": counts[TranslationStatus.TRANSLATED] == len(states),
        "unfinished": [
            {"key": key, "state": _json_name(state), **difference(key)}
            for key, state in states.items()
            if state.is_unfinished
        ],
        "problems": [
            *(
                {"key": "", "code": problem.code, "message": problem.message}
                for problem in language_problems(language, {})
            ),
            *(
                {"key": key, "code": problem.code, "message": problem.message}
                for key, found in Proofreader().check(language).items()
                for problem in found
            ),
        ],
    }


def _print_summary(summary: dict[str, Any], *, is_detailed: bool) -> None:
    remaining = [f"{summary[_json_name(state)]} {state}" for state in _COUNTED_STATES[1:] if summary[_json_name(state)]]
    if problem_count := len({problem["key"] for problem in summary["problems"]}):
        remaining.append(f"{problem_count} with problems")
    done = f"{summary['translated']} of {summary['total']} translated ({summary['percent']}%)"
    print(f"{summary['name']} ({summary['locale']}): {', '.join([done, *remaining])}")
    if is_detailed:
        for string in summary["unfinished"]:
            difference = f": {string['difference']}" if string.get("difference") else ""
            print(f"  {string['key']}: {string['state'].replace('_', ' ')}{difference}")
        for problem in summary["problems"]:
            print(f"  {problem['key'] or 'the language'}: {problem['message']}")


def _json_name(state: TranslationStatus) -> str:
    return state.replace(" ", "_")


def _warn_of_unknown_locales(store: ProjectStore, locales: list[str]) -> None:
    """A country's code, such as jp or cz, would otherwise get English plural rules with no remark."""
    for locale in locales:
        if locale not in (PSEUDO, *store.saved.catalogs) and not known_locale(locale):
            advice = "so it gets English plural rules; you can give a language's English name instead"
            print(f"warning: {locale} is no known language code, {advice}", file=sys.stderr)


def _export(store: ProjectStore, arguments: Namespace) -> int:
    locales = parse_locales(arguments.locale)
    _warn_of_unknown_locales(store, locales)
    count = text_exchange.export_text(store.saved, locales, arguments.out, arguments.xliff)
    print(f"Wrote {counted(count, 'string')} for {', '.join(map(language_name, locales))} to {arguments.out}")
    return OK


def _import(store: ProjectStore, arguments: Namespace) -> int:
    locale = parse_locale(arguments.locale) if arguments.locale else ""
    exchange_file = text_exchange.read_exchange_file(arguments.file, locale)
    plan = text_exchange.plan_text_import(store.saved, exchange_file, overwrite=arguments.overwrite, exact=bool(locale))

    for remark in plan.remarks:
        print(f"{arguments.file}: {remark}", file=sys.stderr)
    for kind, objections in (("unknown key", plan.unknown), ("conflict", plan.conflicts), ("error", plan.errors)):
        for objection in objections:
            subject = f"{objection.key} ({objection.locale})" if objection.key else ""
            parts = (arguments.file, objection.place, kind, subject, objection.cause)
            print(*filter(None, parts), sep=": ", file=sys.stderr)
    if plan.errors:
        print(f"Nothing was imported: {counted(len(plan.errors), 'error')}.", file=sys.stderr)
        return PROBLEMS
    if not arguments.dry_run:
        store.save(plan.project)
    for new_locale in plan.new_locales:
        print(f"New language: {language_name(new_locale)} ({new_locale})")
    for change in plan.changes:
        before = "" if change.before in ("", change.after) else f"“{change.before}” → "
        remark = f" ({change.remark})" if change.remark else ""
        print(f"{change.locale} {change.key}: {before}“{change.after}”{remark}")
    print(f"{'Would import' if arguments.dry_run else 'Imported'}: {plan.summary()}.")
    if plan.conflicts:
        print("In a conflict the project's text stays; --overwrite takes the file's.", file=sys.stderr)
    return OK


def _add(store: ProjectStore, arguments: Namespace) -> int:
    project, locale = store.saved, parse_locale(arguments.locale)
    if arguments.family and not arguments.font:
        raise InputError("--family picks a font in the file that --font names; give that too")
    _warn_of_unknown_locales(store, [locale])
    if not (arguments.font and locale in project.catalogs):
        project = languages.add_language(project, locale)
    if arguments.font:
        font = languages.copy_font(project, arguments.font, locale, arguments.family)
        project = changes.with_font(project, locale, font)
    store.save(project)
    print(f"{language_name(locale)}: {project.catalogs[locale].file}")
    return OK


def _update(store: ProjectStore, arguments: Namespace) -> int:
    before = project = store.saved
    for locale in project.catalogs:
        project = changes.bring_up_to_date(project, locale)
    store.save(project)
    for locale, catalog in project.catalogs.items():
        print(f"{catalog.file}: {'up to date already' if catalog == before.catalogs[locale] else 'updated'}")
    return OK


def _minor(store: ProjectStore, arguments: Namespace) -> int:
    project, chosen, lines = store.saved, set(parse_locales(arguments.locale)), []
    sources = sources_of(project)
    for key in arguments.keys:
        if key not in sources:
            guess = "".join(f"; did you mean {each}?" for each in difflib.get_close_matches(key, sources, 1))
            raise InputError(f"has no string {key!r}{guess}", project.root)
        stale = changes.stale_wordings(project, sources[key])
        differences = {
            wording: f"{key} ({', '.join(locales)}): {as_plain_text(wording_difference(wording, sources[key].texts))}"
            for wording, locales in stale.items()
            if not chosen or chosen & set(locales)
        }
        if len(differences) > 1 and not chosen:
            listed = "\n".join(differences.values())
            raise InputError(f"translations of {key} date from different wordings; choose with --locale:\n{listed}")
        for wording in differences:
            project = changes.mark_minor(project, sources[key], wording)
        lines += [f"Kept current: {line}" for line in differences.values()] or [f"{key} has no stale translation."]
    store.save(project)
    print(*lines, sep="\n")
    return OK
