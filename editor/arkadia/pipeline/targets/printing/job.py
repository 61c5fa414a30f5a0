"""Checking the chosen boards, and writing their PDF."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from arkadia.checks.project import check_board, check_campaign
from arkadia.checks.translations import Proofreader, language_problems
from arkadia.errors import InputError
from arkadia.model.board import Board, Stage
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.problem import Problem, Severity, counted
from arkadia.model.project import Project
from arkadia.pipeline.targets.printing.options import PrintOptions
from arkadia.pipeline.targets.printing.plan import PrintPlan, chosen_boards, ids_asked, plan_print
from arkadia.pipeline.targets.printing.resolution import coarse_pictures
from arkadia.render.printing.pages import PageKind
from arkadia.render.printing.pdf import as_pdf
from arkadia.storage.disk.files import write_file
from arkadia.text.locales import with_parents
from arkadia.work.progress import Progress, no_progress


@dataclass(frozen=True)
class PrintReport:
    problems: list[Problem]
    contents: str = ""
    remarks: list[str] = field(default_factory=list)

    @property
    def errors(self) -> list[Problem]:
        """With any, nothing was written. A draft is printed in whatever state it is."""
        return [problem for problem in self.problems if problem.is_error and not problem.in_draft]

    def summary(self, out: Path) -> str:
        return "\n".join([f"Wrote {out}", self.contents, *self.remarks])


def _refuse_unwritable(out: Path) -> None:
    """Before the long work rather than after it."""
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


def _campaign_problems(project: Project, options: PrintOptions) -> Iterator[Problem]:
    """What is wrong with other levels and languages is no reason to refuse these."""
    asked, is_whole = ids_asked(project, options), not (options.boards or options.worlds)
    locales = [each.lower() for each in with_parents(options.locale or project.campaign.language)]
    for problem in check_campaign(project):
        name = Path(problem.file).stem
        if problem.file.startswith(f"{CATALOG_FOLDER}/"):
            if name.replace("_", "-").lower() in locales:
                yield problem
        elif is_whole or problem.level in asked or (problem.code == "unreadable" and name in asked):
            yield problem


def _text_problems(plan: PrintPlan) -> Iterator[Problem]:
    language, printed = plan.language, plan.text().strings
    findings = {key: found for key, found in Proofreader().check(language).items() if key in printed}
    return (problem for problem in language_problems(language, findings) if problem.key or problem.is_error)


def _missing_tokens(plan: PrintPlan) -> Iterator[Problem]:
    pages = (page for page in plan.pages if page.inset and page.kind in (PageKind.BOARD, PageKind.TOKEN))
    shown = {page.subject.compiled.source.id for page in pages}
    for board in plan.boards:
        if isinstance(board, Stage) and board.id not in shown:
            message = "The token is larger than the paper, and is left out."
            yield Problem("token-too-large", message, board.id, severity=Severity.WARNING)


def _remarks(plan: PrintPlan, drafts: list[Board]) -> Iterator[str]:
    if screens := [number for number, page in enumerate(plan.pages, 1) if page.kind is PageKind.SCREEN]:
        pages = f"pages {screens[0]} to {screens[-1]}" if len(screens) > 1 else f"page {screens[0]}"
        yield f"Each player needs a screen, printed on transparent film: {pages}"
    if drafts:
        yield f"Skipped {counted(len(drafts), 'draft')}: {', '.join(board.id for board in drafts)}"
    if plan.language.locale != plan.language.source_locale:
        text = plan.text()
        keys = f": {', '.join(text.fallbacks)}" if 0 < len(text.fallbacks) <= 6 else ""
        yield text.summary() + keys


def print_project(project: Project, options: PrintOptions, out: Path, progress: Progress = no_progress) -> PrintReport:
    """Progress counts pages. Cancelling leaves `out` as it was."""
    _refuse_unwritable(out)
    boards, drafts = chosen_boards(project, options)
    problems = list(_campaign_problems(project, options))
    if not boards and PrintReport(problems).errors:
        return PrintReport(problems)
    plan = plan_print(project, options)
    for board in boards:
        progress(0, 0)
        problems += [problem for problem in check_board(project, board) if not problem.accepted]
    report = PrintReport([*problems, *_text_problems(plan)])
    if report.errors:
        return report
    problems = [*coarse_pictures(plan.subjects, project.assets), *_missing_tokens(plan), *report.problems]
    write_file(out, as_pdf(plan.pages, project.assets, project.campaign.title or "Boards", progress))
    return replace(report, problems=problems, contents=plan.contents(), remarks=list(_remarks(plan, drafts)))
