"""Which boards a print holds, and on which pages."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.geometry.rect import Point, Rect
from arkadia.model.board import Board, Level, Part, Stage
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.project.locate import find_world, no_such_level
from arkadia.pipeline.targets.printing.options import PAPERS, PrintOptions
from arkadia.render.printing.marks import token_extent
from arkadia.render.printing.pages import Page, PageKind, PrintedBoard
from arkadia.render.printing.paper_layout import (
    MARGIN,
    PaperLayout,
    Size,
    in_mm,
    largest_side,
    lay_out,
    printed_size,
    size_in_mm,
)
from arkadia.render.printing.proof import legend_extent
from arkadia.text.exported import ExportedText
from arkadia.text.language import Language, open_language
from arkadia.text.locales import is_same_language, language_name
from arkadia.text.sources import board_sources, label_of

_BETWEEN = "  ·  "


@dataclass(frozen=True)
class PrintPlan:
    options: PrintOptions
    language: Language
    pages: list[Page]

    @property
    def subjects(self) -> list[PrintedBoard]:
        return [page.subject for page in self.pages if page.kind is PageKind.BOARD]

    @property
    def boards(self) -> list[Board]:
        return [subject.compiled.source for subject in self.subjects]

    def contents(self) -> str:
        """As in "3 levels and 1 special stage at 180 mm, with 1 blank screen: 5 pages of A4"."""
        stages = sum(isinstance(board, Stage) for board in self.boards)
        kinds = [page.kind for page in self.pages]
        boards = _listed({"level": len(self.boards) - stages, "special stage": stages})
        extras = _listed({"proof": kinds.count(PageKind.PROOF), "blank screen": kinds.count(PageKind.SCREEN)})
        pages = f"{counted(len(kinds), 'page')} of {PAPERS[self.options.paper].name}"
        sized = f"{boards} at {in_mm(self.options.size)} mm"
        return f"{sized}, with {extras}: {pages}" if extras else f"{sized}: {pages}"

    def text(self) -> ExportedText:
        """What is painted on the boards, which is less than an export holds."""
        language, strings, fallbacks = self.language, {}, {}
        for compiled, _, _ in self.subjects:
            for source in board_sources(language.project, compiled.source):
                is_caption = source.ref and source.ref.part is Part.FIXTURE
                if source.ref and is_caption and not compiled.source.box(source.ref).painted:
                    strings[source.key], origin = language.finished(source)
                    # en-GB needs to translate only what differs.
                    is_own = origin == source.language and is_same_language(origin, language.locale)
                    if origin != language.locale and not is_own:
                        fallbacks[source.key] = origin
        return ExportedText(language.locale, strings, fallbacks)


def _listed(counts: dict[str, int]) -> str:
    return " and ".join(counted(count, noun) for noun, count in counts.items() if count)


def ids_asked(project: Project, options: PrintOptions) -> set[str]:
    """With drafts, and with levels that are listed but can't be read."""
    for name in options.boards:
        if name not in project.boards:
            raise no_such_level(project, name)
    named = {*options.boards, *(level for name in options.worlds for level in find_world(project, name).levels)}
    return named if options.boards or options.worlds else {*project.boards, *project.campaign.order}


def chosen_boards(project: Project, options: PrintOptions) -> tuple[list[Board], list[Board]]:
    """In the campaign's order, those to print, and the drafts that are left out because they were not named."""
    asked = ids_asked(project, options)
    boards = [board for board in project.boards_in_order if board.id in asked]
    skipped = [board for board in boards if board.draft and board.id not in options.boards]
    return [board for board in boards if not board.draft or board.id in options.boards], skipped


def _refuse_oversize(boards: list[Board], options: PrintOptions) -> None:
    paper = PAPERS[options.paper]
    limits = {board.id: largest_side((board.width, board.height), paper.size, options.bleed) for board in boards}
    tightest = min(limits, key=limits.__getitem__)
    if options.size > limits[tightest] + 1e-6:
        size = f"{options.size:g} mm"
        subject = f"{tightest} at {size}" if len(set(limits.values())) > 1 else size
        largest = math.floor(limits[tightest] * 10 + 1e-6) / 10
        raise InputError(
            f"{subject} does not fit on {paper.name} with {options.bleed:g} mm of bleed and crop marks; "
            f"the largest size that does is {largest:g} mm"
        )


def _place_in(room: Rect, extent: Size) -> Point | None:
    return (room.x, room.y) if extent[0] <= room.width + 1e-6 and extent[1] <= room.height else None


def _with_inset(page: Page, kind: PageKind, extent: Size, paper: Size) -> Iterator[Page]:
    """The token or legend goes under the board, or else on a page of its own, if it fits on any."""
    inset = _place_in(page.sheet.spare, extent)
    yield page._replace(inset=inset)
    bare = PaperLayout(paper, Rect(2 * MARGIN, 2 * MARGIN, 0, 0), 0)
    if not inset and (inset := _place_in(bare.spare, extent)):
        yield page._replace(kind=kind, sheet=bare, bookmark=f"{page.subject.compiled.source.id}: {kind}", inset=inset)


def _board_pages(board: Board, language: Language, options: PrintOptions) -> Iterator[Page]:
    project, paper = language.project, PAPERS[options.paper].size
    size = printed_size(board.width, board.height, options.size)
    subject = PrintedBoard(compile_board(board, project.sprites), language.board_text(board), size[0] / board.width)
    facts = [
        f"{board.id} (draft)" if board.draft else board.id,
        label_of(project.campaign, board),
        f"{language_name(language.locale)} ({language.locale})",
        size_in_mm(size),
        f"pen {round(board.pen * subject.scale, 2):g} mm" if isinstance(board, Level) else "",
    ]
    slug, bookmark = _BETWEEN.join(filter(None, facts)), " ".join([board.id, *subject.text.title.split()])
    page = Page(PageKind.BOARD, lay_out(size, paper, options.bleed), subject, bookmark, slug)
    if isinstance(board, Stage):
        yield from _with_inset(page, PageKind.TOKEN, token_extent(2 * board.token_radius * subject.scale), paper)
    else:
        yield page
    if options.proof:
        proof = page._replace(kind=PageKind.PROOF, bookmark=f"{board.id}: proof", slug=f"{slug}{_BETWEEN}contour proof")
        yield from _with_inset(proof, PageKind.LEGEND, legend_extent(board, subject.scale), paper)


def _screen_pages(pages: list[Page], count: int) -> Iterator[Page]:
    """Each lies where its boards do, so that uncut sheets match too. Nobody draws on a stage."""
    levels = (page for page in pages if page.kind is PageKind.BOARD and isinstance(page.subject.compiled.source, Level))
    for size, page in {size_in_mm(page.sheet.trim[2:]): page for page in levels}.items():
        for number in range(1, count + 1):
            name = f"Screen {number} of {count}{_BETWEEN}{size}"
            slug = f"{name}{_BETWEEN}The arrow points to the board's top, and the solid corner is its top left."
            yield Page(PageKind.SCREEN, page.sheet, page.subject, name, slug)


def plan_print(project: Project, options: PrintOptions) -> PrintPlan:
    """Quick, since it loads no picture. Raises InputError if the options can't be met."""
    language = open_language(project, options.locale) if options.locale else Language(project)
    boards, drafts = chosen_boards(project, options)
    if not boards:
        cause = f"only drafts ({', '.join(board.id for board in drafts)}); name a draft to print it"
        raise InputError(f"there is nothing to print: {cause if drafts else 'no level was found'}")
    _refuse_oversize(boards, options)
    pages = [page for board in boards for page in _board_pages(board, language, options)]
    return PrintPlan(options, language, [*pages, *_screen_pages(pages, options.screens)])
