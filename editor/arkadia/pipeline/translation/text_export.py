"""Text out to a translator's file. The file's ending picks the format."""

from collections.abc import Sequence
from pathlib import Path

from arkadia.errors import InputError
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.exchange import ExchangeFile, text_ending
from arkadia.model.project import Project
from arkadia.pipeline.translation.languages import add_language
from arkadia.storage.disk import files
from arkadia.storage.disk.files import is_within
from arkadia.storage.translations.po.exchange_writer import write_po
from arkadia.storage.translations.tables.csv_file import write_csv
from arkadia.storage.translations.xliff.writer import write_xliff
from arkadia.text.language import Language
from arkadia.text.locales import (
    PSEUDO,
)
from arkadia.text.sending import records_of
from arkadia.text.sources import source_locale
from arkadia.work.progress import Progress, no_progress

_TABLE_ENDINGS = (".csv", ".xlsx")
_PICTURE_SIDE = 320


def export_text(
    project: Project, locales: Sequence[str], out: Path, xliff: str = "1.2", progress: Progress = no_progress
) -> int:
    """Write the file, and return the number of strings. A language that the project lacks goes out untranslated."""
    ending = text_ending(out)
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
