"""A board as the report shows it: its balance, with its names, its place in the campaign and its artwork."""

from dataclasses import dataclass
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from arkadia.analysis.curve import Curve
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.geometry.polyline import as_point
from arkadia.geometry.rect import Point
from arkadia.model.balance import Balance
from arkadia.model.playable import Playable, PlayItem, PlayStage
from arkadia.model.project import Project, World
from arkadia.pipeline.balance.rates import Rate, rates_of
from arkadia.pipeline.reports.exported_board import as_board
from arkadia.text.language import BoardText, Language


@dataclass(frozen=True)
class ReportedBoard:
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
        return list(zip(*(rates_of(self.balance, tally) for tally in self.balance.groups.values()), strict=True))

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


def reported_boards(balances: list[Balance], curve: Curve, project: Project | None) -> list[ReportedBoard]:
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
