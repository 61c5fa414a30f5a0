"""From balances to a folder."""

from pathlib import Path

from arkadia.analysis.curve import Curve
from arkadia.model.balance import Balance, Trial
from arkadia.model.project import Project
from arkadia.pipeline.balance.report.curve_plot import curve_file
from arkadia.pipeline.balance.report.entries import entries_of
from arkadia.pipeline.balance.report.folder import CURVE, check_folder, replace_report
from arkadia.pipeline.balance.report.page import page_of
from arkadia.pipeline.balance.report.painting import paint_pictures
from arkadia.pipeline.balance.report.wording import caveat_of
from arkadia.pipeline.reports.page import PAGE
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress, no_progress

_LEAST_FOR_WORKERS = 8
"""Fewer boards are painted before a worker has started."""


def write_report(
    folder: Path,
    balances: list[Balance],
    curve: Curve,
    project: Project | None,
    trial: Trial,
    progress: Progress = no_progress,
) -> Path:
    """Gives the page. An earlier report stays whole until every new file is ready."""
    check_folder(folder)
    entries = entries_of(balances, curve, project)
    contents: dict[str, bytes] = {}
    with in_parallel(paint_pictures, entries, _LEAST_FOR_WORKERS) as painted:
        for done, pictures in enumerate(painted, 1):
            contents |= pictures
            progress(done, len(entries))
    contents[CURVE] = curve_file(entries, curve, caveat_of(balances))
    contents[PAGE] = page_of(entries, curve, project.campaign.title if project else "", trial)
    replace_report(folder, contents)
    return folder / PAGE
