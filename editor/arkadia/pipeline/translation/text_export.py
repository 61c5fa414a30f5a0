"""Text out to a translator's file. The file's ending picks the format."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.catalog import CATALOG_FOLDER, TranslationStatus
from arkadia.model.exchange import ExchangeFile, ExchangeRecord, text_ending
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.translation import board_pictures
from arkadia.pipeline.translation.languages import add_language
from arkadia.storage.disk import files
from arkadia.storage.translations.po.exchange_writer import write_po
from arkadia.storage.translations.tables.csv_file import write_csv
from arkadia.storage.translations.xliff.writer import write_xliff
from arkadia.text.exchange.sending import records_of
from arkadia.text.exchange.workload import EVERYTHING, Selection, Workload, summed
from arkadia.text.grammar.genders import owner_key
from arkadia.text.language import Language
from arkadia.text.locales import PSEUDO, language_name
from arkadia.text.sources import source_locale
from arkadia.work.progress import Progress, no_progress

_TABLE_ENDINGS = (".csv", ".xlsx")


class Sent(NamedTuple):
    amount: str
    """The strings and words of each language."""
    out: Path
    pictures: Sequence[Path]
    warnings: Sequence[str]

    def __str__(self) -> str:
        beside = f", and {counted(len(self.pictures), 'picture')} to {self.pictures[0].parent}" if self.pictures else ""
        return f"Wrote {self.amount} to {self.out}{beside}"


def workload_of(project: Project, locale: str) -> Workload:
    """A language that the project lacks goes out untranslated."""
    if error := project.why_no_catalog(locale):
        raise error
    is_known = locale in (PSEUDO, *project.catalogs)
    return Workload(Language(project if is_known else add_language(project, locale), locale))


def check_destination(project: Project, locales: Sequence[str], out: Path) -> None:
    ending = text_ending(out)
    if not locales:
        raise InputError("needs a language to hold", out)
    if len(locales) > 1 and ending not in _TABLE_ENDINGS:
        raise InputError("can hold only one language; a CSV or XLSX file can hold several", out)
    if files.is_within(out, project.root / CATALOG_FOLDER):
        raise InputError("is among the project's own translations; export to another folder", out)


def export_text(
    project: Project,
    locales: Sequence[str],
    out: Path,
    xliff: str = "1.2",
    progress: Progress = no_progress,
    *,
    selection: Selection = EVERYTHING,
    with_pictures: bool = True,
) -> Sent:
    """Write the file and the pictures that it links to, all or none."""
    check_destination(project, locales, out)
    workloads = [workload_of(project, locale) for locale in locales]
    records = [record for workload in workloads for record in _records(workload, selection)]
    if not records:
        raise InputError("was not written, as there is no such string to send", out)
    boards = list(dict.fromkeys(record.board for record in records if record.board)) if with_pictures else []
    painted = board_pictures.painted(project, boards, progress) if boards else {}
    pictures = {board: each for board, each in painted.items() if not isinstance(each, InputError)}
    links = board_pictures.links_beside(out, pictures) if pictures else {}
    linked = tuple(replace(record, picture=links.get(record.board, "")) for record in records)
    exchange_file = ExchangeFile(linked, source_locale(project.campaign))
    small = {board: each.small for board, each in pictures.items()}
    try:
        content = _content(text_ending(out), xliff, exchange_file, workloads[0].language, small)
    except InputError as error:
        raise error.in_file(out) from error
    beside = {out.parent / links[board]: each.large for board, each in pictures.items()}
    files.write_files({out: content} | beside)
    warnings = [f"{board} goes without its picture: {painted[board]}" for board in boards if board not in pictures]
    return Sent(", ".join(_amount(workload, selection) for workload in workloads), out, list(beside), warnings)


def _records(workload: Workload, selection: Selection) -> list[ExchangeRecord]:
    # Measuring text loads Qt, which counting does without.
    from arkadia.pipeline.translation.length_limits import max_length

    language, sources = workload.language, workload.sources(selection)
    if blanks := {source.key: source for source in workload.blanks(selection)}:
        order = {key: number for number, key in enumerate(language.sources)}
        sources = sorted([*sources, *blanks.values()], key=lambda source: order[owner_key(source.key)])
    limits = {source.key: max_length(language, source) for source in sources}
    # Tools pass over an optional string, which a gender or a variant is until it has text.
    return [
        replace(
            each, max_length=limits[each.key], state=TranslationStatus.MISSING if each.key in blanks else each.state
        )
        for each in records_of(language, sources, selection.parts, selection.genders)
    ]


def _amount(workload: Workload, selection: Selection) -> str:
    amounts = workload.amounts(selection.parts)
    total = summed(amounts[part] for part in selection.parts or amounts)
    sent = " plus ".join(filter(None, (total.described(selection.jobs), workload.described_blanks(selection))))
    return f"{sent} for {language_name(workload.language.locale)}"


def _content(
    ending: str, xliff: str, exchange_file: ExchangeFile, language: Language, pictures: Mapping[str, bytes]
) -> bytes:
    if ending == ".po":
        singulars = {key: source.texts[0] for key, source in language.sources.items()}
        singulars = {
            each.key: singulars.get(each.key) or singulars[owner_key(each.key)] for each in exchange_file.records
        }
        return write_po(exchange_file, language.catalog.plural_forms, singulars)
    if ending == ".xlsx":
        from arkadia.storage.translations.tables.xlsx_file import write_xlsx

        return write_xlsx(exchange_file, pictures)
    return write_csv(exchange_file) if ending == ".csv" else write_xliff(exchange_file, xliff)
