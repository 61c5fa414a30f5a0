"""Balances as a static page with plots and pictures. Only files that an earlier report signed are ever replaced."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from arkadia.analysis.curve import Curve
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError
from arkadia.geometry.polyline import as_point
from arkadia.geometry.rect import Point
from arkadia.model.balance import CAVEAT, LIKELY, RECORDED, Balance, Trial, percent_range
from arkadia.model.evidence import Difference, largest_first
from arkadia.model.playable import Playable, PlayItem, PlayStage
from arkadia.model.project import Project, World
from arkadia.pipeline.balance.pursuits import NO_INTENT, PURSUIT_MEANING, has_things_to_pursue, pursuit_rows
from arkadia.pipeline.balance.rates import Rate, rates_of
from arkadia.pipeline.reports.exported_board import as_board
from arkadia.pipeline.reports.page import PAGE, as_jpeg, is_replaceable, make_writable_folder, render_page, signature
from arkadia.pipeline.reports.svg_surface import LETTER_WIDTH, SvgSurface
from arkadia.render import pictures
from arkadia.render.heat import ISOLINE_SHARES, heat_color, with_heat
from arkadia.render.image import as_png, render_image
from arkadia.render.plots.difficulty import Band, DifficultyPlot, PlottedBoard
from arkadia.render.plots.spread import SpreadPlot
from arkadia.storage.disk import files
from arkadia.text.language import BoardText, Language
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress, no_progress

_COMMAND = "balance"
_CURVE = "curve.svg"
_PICTURE_NAME = re.compile(r"board-\d+-(best|heat)\.jpg")
_PICTURE_SIDE = 720
_LEAST_FOR_WORKERS = 8
"""Fewer boards than this are painted before a worker has started."""
_RECORDED_CAVEAT = "These figures come from recorded replays, apart from those that are headed Simulated."
_LONGEST_LABEL = 20
"""The plot makes room for this many letters of a board's id or a world's name."""
_LEAST_SLOT, _MOST_SLOT = 17, 70


@dataclass(frozen=True)
class ReportedBoard:
    """A balance with its board's names, its place in the campaign and its artwork."""

    number: int
    """Files and links go by this number, since two files may hold levels with one id."""
    balance: Balance
    why_out_of_order: str
    compiled: Compiled
    text: BoardText
    assets: Path = Path()
    world: World | None = None

    @property
    def id(self) -> str:
        return self.balance.playable.id

    @property
    def picture_names(self) -> tuple[str, str]:
        return f"board-{self.number:02}-best.jpg", f"board-{self.number:02}-heat.jpg"

    @property
    def is_boss(self) -> bool:
        return self.world is not None and self.world.boss == self.id

    @property
    def is_stage(self) -> bool:
        return isinstance(self.balance.playable, PlayStage)

    @property
    def heading(self) -> str:
        """The board is listed under this heading."""
        if self.world:
            return self.world.name or self.world.id
        return "Special stages" if self.is_stage else "Other levels"

    def rate_rows(self) -> list[tuple[Rate, ...]]:
        """Each row has the rates of one thing in every group of players."""
        return list(
            zip(*(rates_of(self.balance, tally) for tally in self.balance.side_by_side.groups.values()), strict=True)
        )

    def item_letters(self) -> dict[object, str]:
        """Letters tie the tables' items to the heat map. If they run out, harms that happen come first."""
        rates = [rate for rate in rates_of(self.balance, self.balance.overall) if isinstance(rate.about, PlayItem)]
        by_need = sorted(rates, key=lambda rate: (not (rate.is_harm and rate.share), -rate.share))
        lettered = sorted(by_need[: len(ascii_uppercase)], key=lambda rate: (rate.is_harm, rates.index(rate)))
        return {rate.about: letter for rate, letter in zip(lettered, ascii_uppercase, strict=False)}

    def letter_place(self, item: PlayItem) -> Point:
        """Return the outline's upper left, where a letter hides little, as shares of the board's width and height."""
        outline, board = np.concatenate(item.shape.rings), self.balance.playable
        return as_point((outline[outline.sum(axis=1).argmin()] / (board.width, board.height)).clip(0.03, 0.97))


def _reported_boards(balances: list[Balance], curve: Curve, project: Project | None) -> list[ReportedBoard]:
    language, boards = Language(project) if project else None, []
    for number, balance in enumerate(balances, 1):
        playable = balance.playable
        reason = curve.odd_levels.get(playable.id, "")
        if project and language and (compiled := _in_project(playable, project)):
            text, world = language.board_text(compiled.source), project.campaign.world_of(playable.id)
            boards.append(ReportedBoard(number, balance, reason, compiled, text, project.assets, world))
        else:
            boards.append(ReportedBoard(number, balance, reason, as_board(playable, ""), BoardText()))
    return boards


def _in_project(playable: Playable, project: Project) -> Compiled | None:
    """The same id is not enough: an earlier export of a level must not be shown on today's artwork."""
    if playable.id not in project.boards:
        return None
    compiled = compile_board(project.boards[playable.id], project.sprites)
    return compiled if fingerprint(compiled.playable) == fingerprint(playable) else None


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
    remarks: Sequence[str] = (),
) -> Path:
    """Return the page's path. An earlier report stays whole until every new file is ready.

    `remarks` say which recorded plays are counted, and which are set apart.
    """
    check_folder(folder)
    boards = _reported_boards(balances, curve, project)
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
        "remarks": remarks,
        "differences": largest_first(filter(None, map(Difference.of, balances))),
        "assumptions": [
            LIKELY,
            *dict.fromkeys(line for each in balances if each.people for line in each.people.caveats),
        ],
        "percent_range": percent_range,
        "heat_colors": {share: heat_color(share).getRgb() for share in ISOLINE_SHARES},
        "difficulty_plot": _difficulty_plot(sections, curve),
        "pursuit_rows": pursuit_rows,
        "pursuit_meaning": PURSUIT_MEANING,
        "has_things_to_pursue": has_things_to_pursue,
        "no_intent": NO_INTENT,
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
    def load(wanted: pictures.PictureRequest) -> pictures.Picture | InputError:
        return (pictures.load if wanted.name == source.art else pictures.load_cached)(board.assets, wanted, scale)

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
