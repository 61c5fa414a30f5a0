"""Text back from a translator's file. The file's ending picks the format."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from arkadia.errors import InputError, errors_in
from arkadia.model.exchange import TEXT_ENDINGS, ExchangeFile, text_ending
from arkadia.model.project import Project
from arkadia.pipeline.translation.languages import add_language
from arkadia.storage.disk import files
from arkadia.storage.translations.po.exchange_reader import read_po
from arkadia.storage.translations.tables.csv_file import read_csv
from arkadia.storage.translations.xliff.reader import read_xliff
from arkadia.text.exchange.receiving import ImportPlan, Rejection, plan_import
from arkadia.text.language import Language
from arkadia.text.locales import (
    PSEUDO,
    has_needless_region,
    is_same_language,
    known_locale,
    language_name,
    with_parents,
)

_XLIFF_ENDINGS = (".xlf", ".xliff")


def read_exchange_file(path: Path, locale: str = "", unnamed: str = "") -> ExchangeFile:
    """Read the file, or only one `locale` in it. If neither that nor the file names a language, `unnamed` does."""
    ending = text_ending(path, (*TEXT_ENDINGS, ".tsv", ".txt"))
    guess = locale or next(filter(None, map(known_locale, reversed(path.stem.split(".")))), unnamed)
    with errors_in(path):
        content = files.read_bytes(path)
        if ending == ".xlsx":
            from arkadia.storage.translations.tables.xlsx_file import read_xlsx

            exchange_file = read_xlsx(content)
        elif ending == ".po":
            exchange_file = read_po(content, guess)
        else:
            exchange_file = read_xliff(content) if ending in _XLIFF_ENDINGS else read_csv(content)
    if not exchange_file.records:
        raise InputError("holds no text", path)
    if "" in exchange_file.locales and not guess:
        raise InputError("does not name its language; give --locale, or name the file like pl.po", path)
    records = [replace(record, locale=record.locale or guess) for record in exchange_file.records]
    records = [record for record in records if record.locale != PSEUDO]
    if not records:
        raise InputError("holds the pseudo-locale, which is made up on the spot and never imported", path)
    if locale:
        chosen = [each for each in records if each.locale == locale]
        records = chosen or [replace(each, locale=locale) for each in records if is_same_language(each.locale, locale)]
        if not records:
            raise InputError(f"holds {', '.join(exchange_file.locales)}, and not {locale}", path)
    return replace(exchange_file, records=tuple(records))


def plan_text_import(
    project: Project,
    exchange_file: ExchangeFile,
    *,
    overwrite: bool = False,
    with_reviews: bool = True,
    exact: bool = False,
) -> ImportPlan:
    """Unless locales are to be taken as `exact`, pl-PL goes to the project's pl."""
    homes = {locale: locale if exact else _home_of(project, locale) for locale in exchange_file.locales}
    moved = [f"Its {old} is taken as {language_name(new)} ({new})." for old, new in homes.items() if old != new]
    records = tuple(replace(record, locale=homes[record.locale]) for record in exchange_file.records)
    exchange_file = replace(exchange_file, records=records, remarks=(*exchange_file.remarks, *moved))
    plan = plan_import(project, exchange_file, add_language, overwrite=overwrite, with_reviews=with_reviews)
    plan.warnings += _warnings(plan)
    return plan


def _warnings(plan: ImportPlan) -> Iterator[Rejection]:
    """What the checks find in the new texts, as the project will be once it has them all."""
    # Measuring text loads Qt, which --help does without.
    from arkadia.checks.translations import findings_for

    languages = {locale: Language(plan.project, locale) for locale in plan.project.catalogs}
    lacking_font: set[str] = set()
    for change in plan.changes:
        language = languages[change.locale]
        if change.after != change.before and (source := language.sources.get(change.key)):
            for finding in findings_for(language, source):
                # One choice of font mends every string, so it is asked for once.
                if finding.code == "missing-characters":
                    if change.locale in lacking_font:
                        continue
                    lacking_font.add(change.locale)
                yield Rejection(change.locale, change.key, change.place, finding.message)


def _home_of(project: Project, locale: str) -> str:
    """Translation tools insist on a region, where a project may have none."""
    language = with_parents(locale)[-1]
    is_new = locale not in project.catalogs
    return language if is_new and language in project.catalogs and has_needless_region(locale) else locale
