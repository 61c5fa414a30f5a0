"""The PDF as an export target."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from arkadia.errors import InputError
from arkadia.model.board import Stage
from arkadia.model.problem import Problem, Severity
from arkadia.model.project import Project
from arkadia.pipeline.targets.interface import ExportReport, Prepared, Target
from arkadia.pipeline.targets.printing.options import PrintOptions
from arkadia.pipeline.targets.printing.plan import PrintPlan, plan_print
from arkadia.pipeline.targets.printing.resolution import coarse_pictures
from arkadia.pipeline.targets.scope import Scope, Selection
from arkadia.render.printing.pages import Page, PageKind
from arkadia.render.printing.pdf import as_pdf
from arkadia.storage.disk.files import write_file
from arkadia.text.sources import source_locale
from arkadia.work.progress import Progress


@dataclass(frozen=True)
class PrintTarget(Target):
    """Progress counts pages."""

    options: PrintOptions
    activity = "Printing"
    refusal = "Nothing was printed"

    def selection(self) -> Selection:
        options = self.options
        return Selection(
            options.worlds, (options.locale,), options.boards, theme=options.theme, named_only=options.pieces
        )

    def require_usable(self, out: Path, project: Project) -> None:
        if out.suffix.lower() != ".pdf":
            raise InputError("must end in .pdf", out)
        try:
            folder = next(each for each in out.absolute().parents if each.exists())
            if out.is_dir():
                raise InputError("is a folder", out)
            if not (folder.is_dir() and os.access(folder, os.W_OK)):
                raise InputError(f"can't be written: {folder} is no folder that can be written to", out)
        except OSError as error:
            raise InputError.from_os(error, out, "written") from error

    def prepare(self, scope: Scope, out: Path) -> AbstractContextManager[Prepared]:
        plan = plan_print(scope, self.options)
        return nullcontext(Prepared(partial(_write, plan, out), string_keys=plan.text.strings))


def _write(plan: PrintPlan, out: Path, progress: Progress) -> ExportReport:
    project, printed_boards = plan.scope.project, (page.printed for page in plan.pages if page.kind is PageKind.BOARD)
    warnings = [*coarse_pictures(printed_boards, project.assets), *_missing_tokens(plan)]
    warnings += plan.pieces.warnings() if plan.pieces else []
    write_file(out, as_pdf(plan.placed, plan.duplex, project.assets, project.campaign.title or "Boards", progress))
    return ExportReport("\n".join([f"Wrote {out}", plan.contents(), *_remarks(plan)]), warnings)


def _missing_tokens(plan: PrintPlan) -> Iterator[Problem]:
    pages = (page for page in plan.pages if page.inset and page.kind in (PageKind.BOARD, PageKind.TOKEN))
    with_token = {page.printed.compiled.source.id for page in pages}
    for board in plan.scope.boards:
        if isinstance(board, Stage) and board.id not in with_token:
            message = "The token is larger than the paper, and is left out."
            yield Problem("token-too-large", message, board.id, severity=Severity.WARNING)


def _levels_alone(plan: PrintPlan) -> list[str]:
    pages = (front for front, back in plan.sheets if not back and isinstance(front, Page))
    boards = (page.printed.compiled.source for page in pages if page.kind is PageKind.BOARD)
    return [board.id for board in boards if not isinstance(board, Stage)]


def _remarks(plan: PrintPlan) -> Iterator[str]:
    if plan.duplex:
        yield f"Print on both sides, turning on the {plan.options.turn} edge. What is one-sided has a blank back."
    if plan.options.double_sided and (alone := _levels_alone(plan)):
        yield f"With a blank back, as no next level of their world and size is left: {', '.join(alone)}"
    yield from plan.pieces.remarks if plan.pieces else ()
    numbered = enumerate((each.page for each in plan.placed), 1)
    if screens := [number for number, page in numbered if isinstance(page, Page) and page.kind is PageKind.SCREEN]:
        pages = f"pages {screens[0]} to {screens[-1]}" if len(screens) > 1 else f"page {screens[0]}"
        yield f"Each player needs a screen, printed on transparent film: {pages}"
    elif plan.pieces and plan.options.screens:
        yield "No screens were printed, as they come with the levels"
    yield from plan.scope.remarks()
    if plan.text.locale != source_locale(plan.scope.project.campaign) or (plan.pieces and plan.text.fallbacks):
        fallbacks = plan.text.fallbacks
        yield plan.text.summary() + (f": {', '.join(fallbacks)}" if 0 < len(fallbacks) <= 6 else "")
