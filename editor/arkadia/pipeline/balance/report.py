"""Balances as a static page with plots and pictures. Only files that an earlier report signed are ever replaced."""

import math
import re
from functools import cache, partial
from itertools import groupby
from pathlib import Path

from arkadia.analysis.curve import Curve
from arkadia.errors import InputError
from arkadia.model.balance import CAVEAT, RECORDED, Balance, Trial
from arkadia.model.project import Project
from arkadia.pipeline.balance.reported_board import ReportedBoard, reported_boards
from arkadia.pipeline.reports.page import PAGE, as_jpeg, is_replaceable, make_writable_folder, render_page, signature
from arkadia.pipeline.reports.svg_surface import LETTER_WIDTH, SvgSurface
from arkadia.render import pictures
from arkadia.render.heat import CONTOUR_SHARES, heat_color, with_heat
from arkadia.render.image import as_png, render_image
from arkadia.render.plots.difficulty import Band, DifficultyPlot, PlottedBoard
from arkadia.render.plots.spread import SpreadPlot
from arkadia.storage.disk import files
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress, no_progress

_COMMAND = "balance"
_CURVE = "curve.svg"
_PICTURE_NAME = re.compile(r"board-\d+-(best|heat)\.jpg")
_PICTURE_SIDE = 720
_LEAST_FOR_WORKERS = 8
"""Fewer boards than this are painted before a worker has started."""
_RECORDED_CAVEAT = "These figures come from recorded replays, not from simulated players."
_LONGEST_LABEL = 20
"""The plot makes room for this many letters of a board's id or a world's name."""
_LEAST_SLOT, _MOST_SLOT = 17, 70


def check_folder(folder: Path) -> None:
    """Make the folder. Raise InputError if a report can't go there."""
    make_writable_folder(folder)
    for path in (folder / PAGE, folder / _CURVE, *_pictures_in(folder)):
        if not is_replaceable(path, _COMMAND):
            raise InputError("is not part of a balance report, and will not be replaced; give another folder", path)


def write_report(
    folder: Path,
    balances: list[Balance],
    curve: Curve,
    project: Project | None,
    trial: Trial,
    progress: Progress = no_progress,
) -> Path:
    """Return the page's path. An earlier report stays whole until every new file is ready."""
    check_folder(folder)
    boards = reported_boards(balances, curve, project)
    contents: dict[str, bytes] = {}
    with in_parallel(_paint_pictures, boards, _LEAST_FOR_WORKERS) as painted:
        for done, jpegs in enumerate(painted, 1):
            contents |= jpegs
            progress(done, len(boards))
    sections = [list(run) for _, run in groupby(boards, lambda board: (board.world, board.heading))]
    is_recorded = any(RECORDED in balance.groups for balance in balances)
    values = {
        "campaign_title": project.campaign.title if project else "",
        "boards": boards,
        "sections": sections,
        "curve": curve,
        "trial": trial,
        "is_recorded": is_recorded,
        "caveat": _RECORDED_CAVEAT if is_recorded else CAVEAT,
        "heat_colors": {share: heat_color(share).getRgb() for share in CONTOUR_SHARES},
        "difficulty_plot": _difficulty_plot(sections, curve),
        "SpreadPlot": SpreadPlot,
        "SvgSurface": SvgSurface,
    }
    contents[_CURVE] = render_page("balance/templates/curve.svg.jinja", _COMMAND, values)
    contents[PAGE] = render_page("balance/templates/report.html.jinja", _COMMAND, values)
    check_folder(folder)
    files.write_files({folder / name: content for name, content in contents.items()})
    for path in _pictures_in(folder):
        if path.name not in contents:
            files.remove_file(path)
    return folder / PAGE


def _pictures_in(folder: Path) -> list[Path]:
    try:
        # Some file systems take two cases of a name for one file.
        return sorted(path for path in folder.iterdir() if _PICTURE_NAME.fullmatch(path.name.lower()))
    except OSError as error:
        raise InputError.from_os(error, folder) from error


def _paint_pictures(board: ReportedBoard) -> dict[str, bytes]:
    """Return the best play and the heat map, by file name."""
    source, solution = board.compiled.source, board.balance.solution
    scale = _PICTURE_SIDE / max(source.width, source.height)

    @cache
    def load(wanted: pictures.Wanted) -> pictures.Picture | InputError:
        return (pictures.load if wanted.name == source.art else pictures.load_again)(board.assets, wanted, scale)

    render = partial(render_image, board.compiled, board.text, board.assets, _PICTURE_SIDE, source=load)
    images = render(solution.verdict, solution.best.token), with_heat(render(), board.balance.overall, source.rect)
    jpegs = (as_jpeg(as_png(image), signature(_COMMAND)) for image in images)
    return dict(zip(board.picture_names, jpegs, strict=True))


def _difficulty_plot(sections: list[list[ReportedBoard]], curve: Curve) -> DifficultyPlot:
    """The plot fills the page's width if it has boards enough, and is wider if they would be cramped."""
    bands = [_band(section, curve, is_alone=len(sections) == 1) for section in sections]
    boards = [board for section in sections for board in section]
    slots = sum(band.slots for band in bands)
    width = max(480, min(1080, 66 + slots * _MOST_SLOT), 66 + slots * _LEAST_SLOT)
    tenths = min(10, max(3, math.ceil(max((each.balance.difficulty for each in boards), default=1) * 10 + 0.3)))
    id_room = round(max((_room_for(board.id) for board in boards), default=0))
    return DifficultyPlot(bands, width, 300 + id_room, [tenth / 10 for tenth in range(tenths + 1)], id_room)


def _band(section: list[ReportedBoard], curve: Curve, *, is_alone: bool) -> Band:
    first = section[0]
    name = "" if is_alone and not (first.world or first.is_stage) else first.heading
    boards = [
        PlottedBoard(each.id, each.balance.difficulty, each.is_boss, bool(each.why_out_of_order)) for each in section
    ]
    world = first.world.id if first.world and first.world.id in curve.worlds else ""
    least_slots = max(2, int(_room_for(name) / _LEAST_SLOT))
    return Band(name, boards, world, curve.worlds.get(world), world in curve.odd_worlds, least_slots)


def _room_for(label: str) -> float:
    return min(len(label), _LONGEST_LABEL) * LETTER_WIDTH * 12 + 6
