"""The pages of a print."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.geometry.rect import Point, Rect
from arkadia.model.board import Board, Level, Part, Stage
from arkadia.model.problem import counted
from arkadia.model.project import Campaign
from arkadia.pipeline.targets.printing.options import PAPERS, SHORT_EDGE, PrintOptions
from arkadia.pipeline.targets.printing.pieces import SEPARATOR, Pieces, measured_boards, piece_sources, plan_pieces
from arkadia.pipeline.targets.scope import Scope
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
from arkadia.render.printing.sheets import Duplex, PlacedPage, Sheet, one_sided
from arkadia.text.exported import ExportedText, finished_text
from arkadia.text.language import Language
from arkadia.text.locales import language_name
from arkadia.text.sources import board_sources, label_of


@dataclass(frozen=True)
class PrintPlan:
    scope: Scope
    options: PrintOptions
    pages: list[Page]
    """The pages that are about boards."""
    pieces: Pieces | None

    @property
    def duplex(self) -> Duplex | None:
        options = self.options
        return Duplex(options.turn == SHORT_EDGE, options.back_right, options.back_down) if options.has_backs else None

    @cached_property
    def sheets(self) -> list[Sheet]:
        """With backs, the sheets are grouped by the paper that they need: boards, pieces, proofs, and then film."""
        if not self.options.has_backs:
            return [Sheet(page) for page in self.pages]

        def of_kinds(*kinds: PageKind) -> list[Page]:
            return [page for page in self.pages if page.kind in kinds]

        boards = of_kinds(PageKind.BOARD, PageKind.TOKEN)
        return [
            *(_paired(boards, self.scope.project.campaign) if self.options.double_sided else map(Sheet, boards)),
            *(self.pieces.sheets if self.pieces else ()),
            *map(Sheet, of_kinds(PageKind.PROOF, PageKind.LEGEND) + of_kinds(PageKind.SCREEN)),
        ]

    @cached_property
    def placed(self) -> list[PlacedPage]:
        """The pages of the PDF."""
        if duplex := self.duplex:
            return [side for sheet in self.sheets for side in duplex.sides_of(sheet)]
        return [one_sided(sheet.front) for sheet in self.sheets]

    def contents(self) -> str:
        """Describe the PDF, as in "3 levels and 1 special stage at 180 mm, with 1 blank screen: 5 pages of A4"."""
        stages = sum(isinstance(board, Stage) for board in self.scope.boards)
        kinds = [page.kind for page in self.pages]
        boards = _counts_in_words({"level": len(self.scope.boards) - stages, "special stage": stages})
        extras = _counts_in_words({"proof": kinds.count(PageKind.PROOF), "blank screen": kinds.count(PageKind.SCREEN)})
        pages = f"{counted(len(self.placed), 'page')} of {PAPERS[self.options.paper].name}"
        pages += f", on both sides of {counted(len(self.sheets), 'sheet')}" if self.duplex else ""
        sized = f"{boards or 'The pieces for boards'} at {in_mm(self.options.size)} mm"
        sized += " and the pieces" if boards and self.pieces else ""
        return f"{sized}, with {extras}: {pages}" if extras else f"{sized}: {pages}"

    @cached_property
    def text(self) -> ExportedText:
        """The strings that are painted on the boards and the pieces."""
        language = self.scope.languages[0]
        sources = (
            source
            for board in self.scope.boards
            for source in board_sources(language.project, board)
            if source.ref and source.ref.part is Part.FIXTURE and not board.box(source.ref).painted
        )
        return finished_text(language, [*sources, *(piece_sources(language) if self.pieces else ())])


def _counts_in_words(counts: dict[str, int]) -> str:
    return " and ".join(counted(count, noun) for noun, count in counts.items() if count)


def _refuse_oversize(boards: list[Board], options: PrintOptions) -> None:
    paper = PAPERS[options.paper]
    limits = {board.id: largest_side((board.width, board.height), paper.size, options.bleed) for board in boards}
    tightest = min(limits, key=limits.__getitem__)
    if options.size > limits[tightest] + 1e-6:
        size = f"{options.size:g} mm"
        culprit = f"{tightest} at {size}" if len(set(limits.values())) > 1 else size
        largest = math.floor(limits[tightest] * 10 + 1e-6) / 10
        raise InputError(
            f"{culprit} does not fit on {paper.name} with {options.bleed:g} mm of bleed and crop marks; "
            f"the largest size that does is {largest:g} mm"
        )


def _place_in(room: Rect, extent: Size) -> Point | None:
    return (room.x, room.y) if extent[0] <= room.width + 1e-6 and extent[1] <= room.height else None


def _with_inset(page: Page, kind: PageKind, extent: Size, paper: Size) -> Iterator[Page]:
    """The token or legend goes under the board, or else on a page of its own, if it fits on any."""
    inset = _place_in(page.layout.spare, extent)
    yield page._replace(inset=inset)
    bare = PaperLayout(paper, Rect(2 * MARGIN, 2 * MARGIN, 0, 0), 0)
    if not inset and (inset := _place_in(bare.spare, extent)):
        yield page._replace(kind=kind, layout=bare, bookmark=f"{page.printed.compiled.source.id}: {kind}", inset=inset)


def _board_pages(board: Board, language: Language, options: PrintOptions) -> Iterator[Page]:
    project, paper = language.project, PAPERS[options.paper].size
    size = printed_size(board.width, board.height, options.size)
    printed = PrintedBoard(compile_board(board, project.sprites), language.board_text(board), size[0] / board.width)
    facts = [
        f"{board.id} (draft)" if board.draft else board.id,
        label_of(project, board),
        f"{language_name(language.locale)} ({language.locale})",
        size_in_mm(size),
        f"pen {round(board.pen * printed.scale, 2):g} mm" if isinstance(board, Level) else "",
    ]
    slug, bookmark = SEPARATOR.join(filter(None, facts)), " ".join([board.id, *printed.text.title.split()])
    page = Page(PageKind.BOARD, lay_out(size, paper, options.bleed), printed, bookmark, slug)
    if isinstance(board, Stage):
        yield from _with_inset(page, PageKind.TOKEN, token_extent(2 * board.token_radius * printed.scale), paper)
    else:
        yield page
    if options.proof:
        proof = page._replace(
            kind=PageKind.PROOF, bookmark=f"{board.id}: proof", slug=f"{slug}{SEPARATOR}contour proof"
        )
        yield from _with_inset(proof, PageKind.LEGEND, legend_extent(board, printed.scale), paper)


def _screen_pages(pages: list[Page], count: int) -> Iterator[Page]:
    """A screen lies on its page where its boards do, so that uncut sheets match too. Nobody draws on a stage."""
    levels = (page for page in pages if page.kind is PageKind.BOARD and isinstance(page.printed.compiled.source, Level))
    for size, page in {size_in_mm(page.layout.trim[2:]): page for page in levels}.items():
        for number in range(1, count + 1):
            name = f"Screen {number} of {count}{SEPARATOR}{size}"
            slug = f"{name}{SEPARATOR}The arrow points to the board's top, and the solid corner is its top left."
            yield Page(PageKind.SCREEN, page.layout, page.printed, name, slug)


def _paired(pages: list[Page], campaign: Campaign) -> Iterator[Sheet]:
    """Give each level the next as its back, so that a world is played by turning over and then taking the next sheet.

    Worlds are played apart, and one cut must fit both sides. A special stage lies beside the level in play.
    """

    def run_of(page: Page) -> object:
        board = page.printed.compiled.source
        if isinstance(board, Stage):
            return board.id, page.kind
        return campaign.world_of(board.id), page.layout.trim.rounded()

    for _, run in groupby(pages, run_of):
        alike = list(run)
        yield from (Sheet(*alike[start : start + 2]) for start in range(0, len(alike), 2))


def plan_print(scope: Scope, options: PrintOptions) -> PrintPlan:
    """Planning is quick, since it loads no picture. Raises InputError if the options can't be met."""
    language, boards, drafts = scope.languages[0], scope.boards, scope.skipped_drafts
    if not boards and (options.worlds or not options.pieces):
        cause = f"only drafts ({', '.join(board.id for board in drafts)}); name a draft to print it"
        raise InputError(f"there is nothing to print: {cause if drafts else 'no level was found'}")
    _refuse_oversize([*boards, *(measured_boards(scope).levels if options.pieces else ())], options)
    pages = [page for board in boards for page in _board_pages(board, language, options)]
    pieces = plan_pieces(scope, options) if options.pieces else None
    return PrintPlan(scope, options, [*pages, *_screen_pages(pages, options.screens)], pieces)
