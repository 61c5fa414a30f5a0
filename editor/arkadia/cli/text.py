"""arkadia text."""

import difflib
import sys
from argparse import Namespace

from arkadia.cli import OK, PROBLEMS
from arkadia.errors import InputError
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.problem import counted
from arkadia.pipeline.project.locate import open_store
from arkadia.pipeline.translation import exchange as text_exchange
from arkadia.pipeline.translation import languages
from arkadia.storage.project.store import ProjectStore
from arkadia.text import changes
from arkadia.text.difference import as_plain_text, wording_difference
from arkadia.text.locales import PSEUDO, known_locale, language_name, locale_called, locales_called
from arkadia.text.receiving import Objection
from arkadia.text.sources import sources_of


def run(arguments: Namespace) -> int:
    store = open_store(arguments.project)
    if arguments.action == "status":
        from arkadia.cli.text_status import show_status

        return show_status(store.saved, arguments)
    for error in store.saved.unreadable:
        # A level's strings would pass for unknown, and a language for up to date.
        if error.file.startswith("levels/"):
            print(f"warning: the text of this level is left out: {error}", file=sys.stderr)
        elif error.file.startswith(f"{CATALOG_FOLDER}/") and arguments.action in ("update", "minor"):
            print(f"warning: this language is left as it is: {error}", file=sys.stderr)
    actions = {"export": _export, "import": _import, "add": _add, "update": _update, "minor": _minor}
    return actions[arguments.action](store, arguments)


def _warn_of_unknown(store: ProjectStore, locales: list[str]) -> None:
    """jp and cz are countries' codes, and would get English plural rules without a word."""
    for locale in locales:
        if locale not in (PSEUDO, *store.saved.catalogs) and not known_locale(locale):
            advice = "so it gets English plural rules; you can give a language's English name instead"
            print(f"warning: {locale} is no known language code, {advice}", file=sys.stderr)


def _export(store: ProjectStore, arguments: Namespace) -> int:
    locales = locales_called(arguments.locale)
    _warn_of_unknown(store, locales)
    count = text_exchange.export_text(store.saved, locales, arguments.out, arguments.xliff)
    print(f"Wrote {counted(count, 'string')} for {', '.join(map(language_name, locales))} to {arguments.out}")
    return OK


def _import(store: ProjectStore, arguments: Namespace) -> int:
    locale = locale_called(arguments.locale) if arguments.locale else ""
    parcel = text_exchange.read_parcel(arguments.file, locale)
    plan = text_exchange.plan_text_import(store.saved, parcel, overwrite=arguments.overwrite, exact=bool(locale))

    def report(kind: str, found: list[Objection]) -> None:
        for each in found:
            subject = f"{each.key} ({each.locale})" if each.key else ""
            print(*filter(None, (arguments.file, each.place, kind, subject, each.cause)), sep=": ", file=sys.stderr)

    for remark in plan.remarks:
        print(f"{arguments.file}: {remark}", file=sys.stderr)
    for kind, found in (("unknown key", plan.unknown), ("conflict", plan.conflicts), ("error", plan.errors)):
        report(kind, found)
    if plan.errors:
        print(f"Nothing was imported: {counted(len(plan.errors), 'error')}.", file=sys.stderr)
        return PROBLEMS
    if not arguments.dry_run:
        store.save(plan.project)
    for new in plan.new_locales:
        print(f"New language: {language_name(new)} ({new})")
    for change in plan.changes:
        before = "" if change.before in ("", change.after) else f"“{change.before}” → "
        remark = f" ({change.remark})" if change.remark else ""
        print(f"{change.locale} {change.key}: {before}“{change.after}”{remark}")
    print(f"{'Would import' if arguments.dry_run else 'Imported'}: {plan.summary()}.")
    if plan.conflicts:
        print("In a conflict the project's text stays; --overwrite takes the file's.", file=sys.stderr)
    return OK


def _add(store: ProjectStore, arguments: Namespace) -> int:
    project, locale = store.saved, locale_called(arguments.locale)
    if arguments.family and not arguments.font:
        raise InputError("--family picks a font in the file that --font names; give that too")
    _warn_of_unknown(store, [locale])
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
    project, chosen, lines = store.saved, set(locales_called(arguments.locale)), []
    sources = sources_of(project)
    for key in arguments.keys:
        if key not in sources:
            guess = "".join(f"; did you mean {each}?" for each in difflib.get_close_matches(key, sources, 1))
            raise InputError(f"has no string {key!r}{guess}", project.root)
        stale = changes.stale_wordings(project, sources[key])
        shown = {
            old: f"{key} ({', '.join(locales)}): {as_plain_text(wording_difference(old, sources[key].texts))}"
            for old, locales in stale.items()
            if not chosen or chosen & set(locales)
        }
        if len(shown) > 1 and not chosen:
            listed = "\n".join(shown.values())
            raise InputError(f"translations of {key} date from different wordings; choose with --locale:\n{listed}")
        for old in shown:
            project = changes.mark_minor(project, sources[key], old)
        lines += [f"Kept current: {line}" for line in shown.values()] or [f"{key} has no stale translation."]
    store.save(project)
    print(*lines, sep="\n")
    return OK
