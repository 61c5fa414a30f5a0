"""Every board in one language with its text, as one page for a last proofread."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arkadia.art.svg_worker import packaged_fonts
from arkadia.checks.translations import language_problems
from arkadia.compile import Compiled, compile_board
from arkadia.errors import InputError, errors_in
from arkadia.model.board import Board
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.project.locate import find_world
from arkadia.pipeline.reports.page import as_jpeg, is_replaceable, make_writable_folder, render_page
from arkadia.pipeline.translation.proof_rows import ProofRow, ProofRows
from arkadia.render import pictures
from arkadia.render.fonts import face_of, is_right_to_left, load_fonts
from arkadia.render.image import as_png, render_image
from arkadia.storage.disk import files
from arkadia.text.language import BoardText, Language, Script, open_language
from arkadia.text.locales import language_name
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.tally import sources_in, tally_of
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress, no_progress

_COMMAND = "text proof"
_SIDE = 1100
_MOST_FONT_BYTES = 8 * 2**20
_WITHOUT_FONT = "The boards have it, but the tables show it only on a computer where it is installed."
_PARTS = {
    "campaign": "Campaign and worlds",
    "world": "Campaign and worlds",
    "family": "Families' names",
    "template": "Templates",
    "token": "Tokens",
    "player": "Web player",
    "glossary": "Glossary",
}
"""The headings of the text that is on no board, by the first word of its keys."""


class Written(NamedTuple):
    summary: str
    remarks: list[str]
    """What the sheet lacks, and what is wrong with the language as a whole. The sheet says so too."""


class _Section(NamedTuple):
    anchor: str
    heading: str
    rows: list[ProofRow]
    board: Board | None = None
    jpeg: str = ""


def write_proof_sheet(
    project: Project, locale: str, out: Path, worlds: Sequence[str] = (), progress: Progress = no_progress
) -> Written:
    """`worlds` narrows the sheet to their boards, and to the names and templates of their sentences."""
    language = open_language(project, locale)
    chosen = list(dict.fromkeys(find_world(project, name) for name in worlds))
    _refuse_other_files(out)
    load_fonts()
    ids = [world.id for world in chosen]
    boards = [each for each in project.boards_in_order if not chosen or project.campaign.world_of(each.id) in chosen]
    on_boards, elsewhere = _rows(language, sources_in(language, ids) if ids else list(language.sources.values()))
    remarks = [f"Left out, as it can't be read: {error}" for error in project.unreadable if "levels/" in error.file]
    remarks += [problem.message for problem in language_problems(language, {})]
    jobs = [(compile_board(board, project.sprites), language.board_text(board), project.assets) for board in boards]
    sections: list[_Section] = []
    with in_parallel(_picture, jobs, least=8) as painted:
        for number, (board, (jpeg, fault)) in enumerate(zip(boards, painted, strict=True), 1):
            progress(number, len(boards))
            sections.append(_Section(f"board-{number}", board.id, on_boards.get(board.id, []), board, jpeg))
            remarks += [f"{board.id} is not shown as it will ship: {fault}"] if fault else []
    sections += [_Section(f"part-{number}", *each) for number, each in enumerate(elsewhere.items())]
    rows = [row for section in sections for row in section.rows]
    family, font = _own_font(language.script)
    if family and not font:
        remarks.append(f"{family} is too large to go along, or one of a collection. {_WITHOUT_FONT}")
    values = {
        "language": language,
        "name": language_name(language.locale),
        "worlds": chosen,
        "tally": tally_of(language, ids),
        "sections": sections,
        "rows": rows,
        "remarks": remarks,
        "direction": lambda locale: "rtl" if is_right_to_left(locale) else "ltr",
        # No character of a family's name can end a style sheet's string in this spelling.
        "family": "".join(f"\\{ord(each):06x}" for each in family),
        "own_font": font,
        "packaged_font": b64encode(Path(packaged_fonts()[0]).read_bytes()).decode(),
    }
    files.write_file(out, render_page("translation/templates/proof.html.jinja", _COMMAND, values))
    return Written(f"{counted(len(boards), 'board')} in {language_name(language.locale)}", remarks)


def _refuse_other_files(out: Path) -> None:
    if out.suffix.lower() not in (".html", ".htm"):
        raise InputError("must end in .html; for a PDF, print that page from a browser", out)
    make_writable_folder(out.parent)
    if not is_replaceable(out, _COMMAND):
        raise InputError("is not a proof sheet, and will not be replaced; give another name", out)


def _rows(
    language: Language, sources: list[SourceString]
) -> tuple[dict[str, list[ProofRow]], dict[str, list[ProofRow]]]:
    """The boards' rows by board, and the others by heading. Spare strings that nobody has translated are left out."""
    on_boards: dict[str, list[ProofRow]] = {}
    elsewhere: dict[str, list[ProofRow]] = {}
    proof = ProofRows(language)
    for source in sources:
        entry = language.entry(source)
        if heading := _PARTS.get(source.key.partition(".")[0]):
            is_spare = source.when or source.kind is StringKind.TERM or not source.is_shipped
            if not is_spare or (entry and not entry.is_empty):
                elsewhere.setdefault(heading, []).append(proof.row(source))
        else:
            on_boards.setdefault(source.board, []).append(proof.row(source))
    return on_boards, elsewhere


def _picture(job: tuple[Compiled, BoardText, Path]) -> tuple[str, str]:
    """The board as a JPEG in base 64, and why it has a placeholder in it, if it has."""
    compiled, text, assets = job
    scale, faults = _SIDE / max(compiled.source.width, compiled.source.height), []

    @cache
    def source(request: pictures.PictureRequest) -> pictures.Picture | InputError:
        picture = pictures.load(assets, request, scale)
        if isinstance(picture, InputError):
            faults.append(str(picture))
        return picture

    png = as_png(render_image(compiled, text, assets, _SIDE, source=source))
    return b64encode(as_jpeg(png)).decode(), "; ".join(faults)


def _own_font(script: Script) -> tuple[str, str]:
    """The family of the language's own font, if it has one, and the font in base 64 unless it is too large to send."""
    if not (family := face_of(script).family):
        return "", ""
    with errors_in(path := script.assets / script.font.file, "read"):
        content = path.read_bytes() if path.stat().st_size <= _MOST_FONT_BYTES else b""
    # A browser would take a collection's first font, which may be another language's.
    return family, "" if content.startswith(b"ttcf") else b64encode(content).decode()
