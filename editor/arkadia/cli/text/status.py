"""arkadia text status."""

import json
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from arkadia.cli import OK, PROBLEMS
from arkadia.cli.shared.arguments import comma_separated
from arkadia.cli.shared.help import Help
from arkadia.cli.text.locale_options import add_locales
from arkadia.model.catalog import CATALOG_FOLDER, TranslationStatus
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.project.locate import find_world
from arkadia.text.built_in import ENGLISH
from arkadia.text.editing.difference import as_plain_text, why_stale
from arkadia.text.language import Language, locales_of, open_language
from arkadia.text.locales import is_same_language, language_name, parse_locales
from arkadia.text.tally import Tally, sources_in, standings_of, unreviewed_fallbacks, untranslated_additions

HELP = Help(
    "A string is stale if its source has changed since it was translated.",
    {
        "": "Count the strings of every language",
        "--locale pl": "List what Polish still needs",
        "--require pl,de": "In CI, fail unless both are finished",
        "--require-reviewed pl --world 2": "Fail until all the Polish of world 2 is reviewed",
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
    add_locales(action, "--require-reviewed", "exit with 1 unless this language is finished and reviewed")
    meaning = "only this world, with the templates and names that it uses; repeat it, or separate worlds with commas"
    action.add_argument("--world", action="extend", type=comma_separated, default=[], metavar="ID", help=meaning)
    action.add_argument("--json", action="store_true", help="print a JSON list, with an entry for each language")


def run(project: Project, arguments: Namespace) -> int:
    detailed, signed_off = parse_locales(arguments.locale), parse_locales(arguments.require_reviewed)
    required = list(dict.fromkeys([*parse_locales(arguments.require), *signed_off]))
    worlds = list(dict.fromkeys(find_world(project, name).id for name in arguments.world))
    absent = [locale for locale in required if locale not in locales_of(project)]
    # Templates and tokens are in English, so any other source language has them to translate.
    translatable = [
        each for each in locales_of(project) if each in project.catalogs or not is_same_language(each, ENGLISH)
    ]
    locales = dict.fromkeys([*(detailed or translatable), *(locale for locale in required if locale not in absent)])
    summaries = [_language_summary(open_language(project, locale), worlds) for locale in locales]
    if arguments.json:
        print(json.dumps(summaries))
    else:
        for summary in summaries:
            _print_summary(summary)
            if summary["locale"] in (*detailed, *required):
                _print_details(summary, with_review=summary["locale"] in signed_off)
        if not summaries:
            print("The project has no translations yet; add a language with 'arkadia text add LOCALE'.")
    broken = [error for error in project.unreadable if error.file.startswith((f"{CATALOG_FOLDER}/", "levels/"))]
    unfinished = [each["locale"] for each in summaries if each["locale"] in required and not each["complete"]]
    unreviewed = [each for each in summaries if each["locale"] in signed_off and not each["review_complete"]]
    failures = [
        *map(str, broken),
        *(f"{locale} is required, and the project has no readable file for it." for locale in absent),
        *(f"{locale} is required, and is not finished." for locale in unfinished if locale not in signed_off),
        *map(_why_not_signed_off, unreviewed),
    ]
    for failure in failures:
        print(failure, file=sys.stderr)
    return PROBLEMS if failures else OK


def _why_not_signed_off(summary: dict[str, Any]) -> str:
    left = {
        "unfinished": len(summary["unfinished"]) + len(summary["new"]),
        "unreviewed": len(summary["unreviewed"]) + len(summary["unreviewed_fallbacks"]),
    }
    parts = " and ".join(counted(count, f"{word} string") for word, count in left.items() if count)
    return f"{summary['locale']} is required to be reviewed, and has {parts}."


def _language_summary(language: Language, worlds: list[str]) -> dict[str, Any]:
    # Measuring text loads Qt, which --help and the other actions do without.
    from arkadia.checks.translations import QUALITY_CODES, Proofreader, language_problems

    standings = standings_of(language, worlds)
    states, tally = {key: each.state for key, each in standings.items()}, Tally(standings.values())
    new, borrowed = untranslated_additions(language, worlds), unreviewed_fallbacks(language, worlds)
    in_scope = {source.key for source in sources_in(language, worlds)} if worlds else language.sources
    findings = [
        {"key": key, "code": finding.code, "message": finding.message}
        for key, found in Proofreader().check(language).items()
        if key in in_scope
        for finding in found
    ]

    def difference(key: str) -> dict[str, str]:
        entry = language.catalog.entries.get(key)
        if entry is None or states[key] is not TranslationStatus.STALE:
            return {}
        return {"difference": as_plain_text(why_stale(language.sources[key], entry))}

    return {
        "locale": language.locale,
        "name": language_name(language.locale),
        "worlds": worlds,
        "total": tally.total,
        **{_json_name(state): tally.states[state] for state in _COUNTED_STATES},
        "percent": tally.percent(tally.translated),
        "complete": tally.translated == tally.total,
        "reviewed": tally.reviewed,
        "review_complete": tally.reviewed == tally.total and not new and not borrowed,
        "unreviewed": [key for key, standing in standings.items() if standing.awaits_review],
        "unreviewed_fallbacks": borrowed,
        "identical": [key for key, standing in standings.items() if standing.is_identical],
        "new": new,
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
            *(each for each in findings if each["code"] not in QUALITY_CODES),
        ],
        # These are kept apart, since scripts may take an empty list of problems as their gate.
        "warnings": [each for each in findings if each["code"] in QUALITY_CODES],
    }


def _print_summary(summary: dict[str, Any]) -> None:
    further = {
        "identical to the source": len(summary["identical"]),
        **{state.value: summary[_json_name(state)] for state in _COUNTED_STATES[1:]},
        "new in this release and untranslated": len(summary["new"]),
        "with problems": len({problem["key"] for problem in summary["problems"]}),
        "with warnings": len({warning["key"] for warning in summary["warnings"]}),
    }
    parts = [
        f"{summary['translated']} of {summary['total']} translated ({summary['percent']}%)",
        *(f"{count} {words}" for words, count in further.items() if count),
        f"{summary['reviewed']} reviewed",
    ]
    scope = f", only {', '.join(summary['worlds'])}" if summary["worlds"] else ""
    print(f"{summary['name']} ({summary['locale']}){scope}: {', '.join(parts)}")


def _print_details(summary: dict[str, Any], *, with_review: bool) -> None:
    for string in summary["unfinished"]:
        difference = f": {string['difference']}" if string.get("difference") else ""
        print(f"  {string['key']}: {string['state'].replace('_', ' ')}{difference}")
    for key in summary["new"]:
        print(f"  {key}: new in this release, and untranslated")
    if with_review:
        identical = set(summary["identical"])
        for key in summary["unreviewed"]:
            print(f"  {key}: unreviewed" + ", and identical to the source" * (key in identical))
        for key, locale in summary["unreviewed_fallbacks"].items():
            print(f"  {key}: falls back to {locale}, where it is unreviewed")
    for problem in (*summary["problems"], *summary["warnings"]):
        print(f"  {problem['key'] or 'the language'}: {problem['message']}")


def _json_name(state: TranslationStatus) -> str:
    return state.replace(" ", "_")
