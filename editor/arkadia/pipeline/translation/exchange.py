"""Text out to a translator's file, and back. The file's ending picks the format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from arkadia.errors import InputError, errors_in
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.exchange import TEXT_ENDINGS, ExchangeFile
from arkadia.model.project import Project
from arkadia.pipeline.translation.languages import add_language
from arkadia.storage.disk import files
from arkadia.storage.disk.files import is_within
from arkadia.storage.translations.po.exchange_file import read_po, write_po
from arkadia.storage.translations.tables.csv_file import read_csv, write_csv
from arkadia.storage.translations.xliff.reader import read_xliff
from arkadia.storage.translations.xliff.writer import write_xliff
from arkadia.text.language import Language
from arkadia.text.locales import (
    PSEUDO,
    has_needless_region,
    is_same_language,
    known_locale,
    language_name,
    with_parents,
)
from arkadia.text.receiving import ImportPlan, plan_import
from arkadia.text.sending import records_of
from arkadia.text.sources import source_locale
from arkadia.work.progress import Progress, no_progress

_TABLE_ENDINGS = (".csv", ".xlsx")
_XLIFF_ENDINGS = (".xlf", ".xliff")
_PICTURE_SIDE = 320


def _ending(path: Path, allowed: Sequence[str]) -> str:
    if path.suffix.lower() not in allowed:
        raise InputError(f"must end in one of {', '.join(TEXT_ENDINGS)}", path)
    return path.suffix.lower()


def export_text(
    project: Project, locales: Sequence[str], out: Path, xliff: str = "1.2", progress: Progress = no_progress
) -> int:
    """Write the file, and return the number of strings. A language that the project lacks goes out untranslated."""
    ending = _ending(out, TEXT_ENDINGS)
    if not locales:
        raise InputError("needs a language to hold", out)
    if len(locales) > 1 and ending not in _TABLE_ENDINGS:
        raise InputError("can hold only one language; a CSV or XLSX file can hold several", out)
    if is_within(out, project.root / CATALOG_FOLDER):
        raise InputError("is among the project's own translations; export to another folder", out)
    languages = [
        Language(project if locale in (PSEUDO, *project.catalogs) else add_language(project, locale), locale)
        for locale in locales
    ]
    records = tuple(record for language in languages for record in records_of(language))
    exchange_file = ExchangeFile(records, source_locale(project.campaign))
    try:
        if ending == ".po":
            singulars = {key: source.texts[0] for key, source in languages[0].sources.items()}
            content = write_po(exchange_file, languages[0].catalog.plural_forms, singulars)
        elif ending == ".xlsx":
            from arkadia.storage.translations.tables.xlsx_file import write_xlsx

            content = write_xlsx(exchange_file, _pictures(project, progress))
        else:
            content = write_csv(exchange_file) if ending == ".csv" else write_xliff(exchange_file, xliff)
    except InputError as error:
        raise error.in_file(out) from error
    files.write_file(out, content)
    return len({record.key for record in records})


def _pictures(project: Project, progress: Progress) -> dict[str, bytes]:
    from arkadia.compile import compile_board
    from arkadia.render.image import as_png, render_image

    pictures, language = {}, Language(project)
    for done, board in enumerate(project.boards_in_order):
        progress(done, len(project.boards))
        compiled = compile_board(board, project.sprites)
        pictures[board.id] = as_png(render_image(compiled, language.board_text(board), project.assets, _PICTURE_SIDE))
    return pictures


def read_exchange_file(path: Path, locale: str = "", unnamed: str = "") -> ExchangeFile:
    """Read the file, or only one `locale` in it. If neither that nor the file names a language, `unnamed` does."""
    ending = _ending(path, (*TEXT_ENDINGS, ".tsv", ".txt"))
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
    project: Project, exchange_file: ExchangeFile, *, overwrite: bool = False, exact: bool = False
) -> ImportPlan:
    """Unless locales are to be taken as `exact`, pl-PL goes to the project's pl."""
    homes = {locale: locale if exact else _home_of(project, locale) for locale in exchange_file.locales}
    moved = [f"Its {old} is taken as {language_name(new)} ({new})." for old, new in homes.items() if old != new]
    records = tuple(replace(record, locale=homes[record.locale]) for record in exchange_file.records)
    exchange_file = replace(exchange_file, records=records, remarks=(*exchange_file.remarks, *moved))
    return plan_import(project, exchange_file, add_language, overwrite=overwrite)


def _home_of(project: Project, locale: str) -> str:
    """Translation tools insist on a region, where a project may have none."""
    language = with_parents(locale)[-1]
    is_new = locale not in project.catalogs
    return language if is_new and language in project.catalogs and has_needless_region(locale) else locale
