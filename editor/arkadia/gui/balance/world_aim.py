"""In the Balance tab: the mean of the level's world, and the range in which the level is not out of order."""

from statistics import fmean

from PySide6.QtCore import QEvent
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame

from arkadia.analysis.curve import aim_between
from arkadia.gui.balance.campaign_balance import CampaignBalance
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.layouts import stack
from arkadia.gui.core.widgets.rich_text import plain, rich_label, show_text, tinted
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.board import Board
from arkadia.model.problem import counted
from arkadia.model.project import World


class WorldAim(QFrame):
    """While it is in view, the levels of its world and of the two next to that are played."""

    def __init__(self, document: Document, balance: CampaignBalance) -> None:
        super().__init__()
        self._document, self._balance = document, balance
        self._needed: set[str] | None = None
        self.label = rich_label()
        stack(self, self.label, margins=(0, 0, 0, 4))
        balance.changed.connect(self._refresh)
        document.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._needed = None
        self._balance.watch("aim", None)

    def _counted(self, world: World | None) -> list[Board]:
        """The levels that make a world's mean. Drafts and levels that can't be played do not count."""
        boards = self._document.project.boards
        levels = (boards[name] for name in (world.levels if world else ()) if name in boards)
        return [level for level in levels if not level.draft and not self._balance.why_left_out(level)]

    def _neighbours(self, world: World) -> tuple[World | None, World | None]:
        worlds = self._document.project.campaign.worlds
        at = worlds.index(world)
        return next(filter(self._counted, reversed(worlds[:at])), None), next(
            filter(self._counted, worlds[at + 1 :]), None
        )

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        level, world = self._document.level, self._document.world
        if level is None or world is None:
            show_text(self.label, "")
            return
        before, after = self._neighbours(world)
        groups = [self._counted(each) for each in (before, world, after)]
        if (needed := {each.id for group in groups for each in group}) != self._needed:
            self._needed = needed
            self._balance.watch("aim", needed.__contains__)
            return
        figures = [[self._balance.current(each) for each in group] for group in groups]
        lower, own, upper = (
            fmean(each or 0 for each in group) if group and None not in group else None for group in figures
        )
        lines = [] if own is None else [plain(f"Mean of {world.name or world.id}: {own:.2f}")]
        if missing := sum(group.count(None) for group in figures):
            waiting = f"The range to aim at follows once {counted(missing, 'more level')}"
            lines.append(tinted(f"{waiting} {'is' if missing == 1 else 'are'} played.", skin().muted))
            show_text(self.label, "<br>".join(lines))
            return
        aim = aim_between(lower, own, upper, is_boss=level.id == world.boss)
        if aim.low > aim.high:
            lines.append(tinted("No difficulty fits here, since the worlds are out of order.", skin().bad))
        else:
            now = self._balance.current(level)
            verdict = "" if now is None or aim.low <= now <= aim.high else "too easy" if now < aim.low else "too hard"
            lines.append(
                plain(f"Aim at {aim.low:.2f} to {aim.high:.2f}") + (verdict and f": {tinted(verdict, skin().bad)}")
            )
        sides = (("Before", before, lower), ("After", after, upper))
        if beside := [f"{side}: {each.name or each.id} {mean:.2f}" for side, each, mean in sides if each]:
            lines.append(tinted(". ".join(beside), skin().muted))
        show_text(self.label, "<br>".join(lines))
