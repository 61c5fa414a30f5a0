"""Each balance with what its project knows of it: its names, its place in the campaign and its artwork."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from arkadia.analysis.curve import Curve
from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.model.balance import Balance
from arkadia.model.playable import Playable, PlayStage
from arkadia.model.project import Project, World
from arkadia.pipeline.reports.exported_board import as_board
from arkadia.text.language import BoardText, Language


@dataclass(frozen=True)
class ReportedBoard:
    number: int
    balance: Balance
    board: Compiled
    text: BoardText
    assets: Path
    world: World | None
    flag: str
    """Why it is out of order, if it is."""

    @property
    def id(self) -> str:
        return self.balance.playable.id

    @property
    def anchor(self) -> str:
        return f"board-{self.number}"

    @property
    def name(self) -> str:
        return f"{self.id} {self.text.title}".strip()

    @property
    def is_boss(self) -> bool:
        return self.world is not None and self.world.boss == self.id

    @property
    def is_stage(self) -> bool:
        return isinstance(self.balance.playable, PlayStage)

    @property
    def part(self) -> str:
        """The heading that it comes under."""
        if self.world:
            return self.world.name or self.world.id
        return "Special stages" if self.is_stage else "Other levels"


def entries_of(balances: Sequence[Balance], curve: Curve, project: Project | None) -> list[ReportedBoard]:
    language, entries = Language(project) if project else None, []
    for number, balance in enumerate(balances, 1):
        playable = balance.playable
        flag = curve.odd_levels.get(playable.id, "")
        if project and language and (board := _source_of(playable, project)):
            world = project.campaign.world_of(playable.id)
            entries.append(
                ReportedBoard(number, balance, board, language.board_text(board.source), project.assets, world, flag)
            )
        else:
            entries.append(ReportedBoard(number, balance, as_board(playable, ""), BoardText(), Path(), None, flag))
    return entries


def _source_of(playable: Playable, project: Project) -> Compiled | None:
    """Not by its id alone: an earlier export of a level must not be shown on today's artwork."""
    if playable.id not in project.boards:
        return None
    compiled = compile_board(project.boards[playable.id], project.sprites)
    return compiled if fingerprint(compiled.playable) == fingerprint(playable) else None
