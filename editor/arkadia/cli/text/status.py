"""arkadia text status."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import Any

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.help import Help
from arkadia.cli.text.locale_options import add_locales
from arkadia.model.catalog import CATALOG_FOLDER, TranslationStatus
from arkadia.model.project import Project
from arkadia.text.built_in import ENGLISH
from arkadia.text.difference import as_plain_text, why_stale
from arkadia.text.language import Language, locales_of, open_language, percent_done, states_of
from arkadia.text.locales import is_same_language, language_name, parse_locales

HELP = Help(
    "A string is stale if its source has changed since it was translated.",
    {
        "": "Count the strings of every language",
        "--locale pl": "List what Polish still needs",
        "--require pl,de": "In CI, fail unless both are finished",
    },
)

_COUNTED_STATES = (
    TranslationStatus.TRANSLATED,
    TranslationStatus.MISSING,
    TranslationStatus.STALE,
    TranslationStatus.NEEDS_WORK,
)


def add_arguments(action: ArgumentParser) -> None:
    meaning = "list this language's unfinished strings and problems; pseudo shows what may overflow"
    add_locales(action, "--locale", meaning)
    add_locales(action, "--require", "exit with 1 unless this language is finished")
    action.add_argument("--json", action="store_true", help="print a JSON list, with an entry for each language")


def run(project: Project, arguments: Namespace) -> int:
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
