"""arkadia text status."""

import json
import sys
from argparse import Namespace
from collections import Counter
from typing import Any

from arkadia.checks.translations import Proofreader, language_problems
from arkadia.cli import OK, PROBLEMS
from arkadia.model.catalog import CATALOG_FOLDER, TranslationStatus
from arkadia.model.project import Project
from arkadia.text.built_in import ENGLISH
from arkadia.text.difference import as_plain_text, why_stale
from arkadia.text.language import Language, locales_of, open_language
from arkadia.text.locales import is_same_language, language_name, locales_called
from arkadia.text.progress import percent_done, states_of

_COUNTED = (
    TranslationStatus.TRANSLATED,
    TranslationStatus.MISSING,
    TranslationStatus.STALE,
    TranslationStatus.NEEDS_WORK,
)


def _field(state: TranslationStatus) -> str:
    return state.replace(" ", "_")


def show_status(project: Project, arguments: Namespace) -> int:
    detailed, required = locales_called(arguments.locale), locales_called(arguments.require)
    absent = [locale for locale in required if locale not in locales_of(project)]
    # Templates and tokens are in English, so any other source language has those to translate.
    usual = [each for each in locales_of(project) if each in project.catalogs or not is_same_language(each, ENGLISH)]
    locales = dict.fromkeys([*(detailed or usual), *(locale for locale in required if locale not in absent)])
    entries = [_status(open_language(project, locale)) for locale in locales]
    if arguments.json:
        print(json.dumps(entries))
    else:
        for entry in entries:
            _print(entry, is_detailed=entry["locale"] in (*detailed, *required))
        if not entries:
            print("The project has no translations yet; add a language with 'arkadia text add LOCALE'.")
    broken = [error for error in project.unreadable if error.file.startswith((f"{CATALOG_FOLDER}/", "levels/"))]
    unfinished = [each["locale"] for each in entries if each["locale"] in required and not each["complete"]]
    failures = [
        *map(str, broken),
        *(f"{locale} is required, and the project has no readable file for it." for locale in absent),
        *(f"{locale} is required, and is not finished." for locale in unfinished),
    ]
    for failure in failures:
        print(failure, file=sys.stderr)
    return PROBLEMS if failures else OK


def _status(language: Language) -> dict[str, Any]:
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
        **{_field(state): counts[state] for state in _COUNTED},
        "percent": percent_done(counts),
        "complete": counts[TranslationStatus.TRANSLATED] == len(states),
        "unfinished": [
            {"key": key, "state": _field(state), **difference(key)}
            for key, state in states.items()
            if state.is_unfinished
        ],
        "problems": [
            *({"key": "", "code": each.code, "message": each.message} for each in language_problems(language, {})),
            *(
                {"key": key, "code": each.code, "message": each.message}
                for key, found in Proofreader().check(language).items()
                for each in found
            ),
        ],
    }


def _print(entry: dict[str, Any], *, is_detailed: bool) -> None:
    left = [f"{entry[_field(state)]} {state}" for state in _COUNTED[1:] if entry[_field(state)]]
    if troubled := len({each["key"] for each in entry["problems"]}):
        left.append(f"{troubled} with problems")
    done = f"{entry['translated']} of {entry['total']} translated ({entry['percent']}%)"
    print(f"{entry['name']} ({entry['locale']}): {', '.join([done, *left])}")
    if is_detailed:
        for each in entry["unfinished"]:
            difference = f": {each['difference']}" if each.get("difference") else ""
            print(f"  {each['key']}: {each['state'].replace('_', ' ')}{difference}")
        for each in entry["problems"]:
            print(f"  {each['key'] or 'the language'}: {each['message']}")
