"""The one-click remedy for a problem, where there is an obvious one."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import shapely

from arkadia.art.assets import load_for_tracing
from arkadia.checks.content import most_times, no_partner_code, similar_family
from arkadia.checks.counts import WRONG_COUNT, with_right_count
from arkadia.checks.exploits import mend_exploit
from arkadia.checks.hidden import ITEM_HIDDEN, START_HIDDEN
from arkadia.checks.playability import thin_lane
from arkadia.checks.sight_fixes import show_unseen, uncover
from arkadia.checks.unseen import UNSEEN_ITEM
from arkadia.compile import Compiled, compile_board
from arkadia.edits import arrange, campaign, challenge, items, shapes, sprites
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import as_region, contour_of
from arkadia.model.board import MAX_TIMES, ON_THE_STRIP, STRIP_REF, Board, Item, Level, Part, Placement, Ref, Stage
from arkadia.model.names import numbered
from arkadia.model.problem import Problem
from arkadia.model.project import Project
from arkadia.model.roles import USUAL_COLOR, Look, Role

_SYMBOL_SIDE = 64


class Fix(NamedTuple):
    label: str
    apply: Callable[[], Project]
    command: str = ""
    """If `apply` is slow: the command that does the same to the selected item, without holding up the window."""


def fix_for(project: Project, problem: Problem, compiled: Compiled | None = None) -> Fix | None:
    """The fix for a problem that was found in this very project. Pass its board as `compiled` if that is at hand."""
    if problem.code == "unlisted" and (board := project.boards.get(problem.about)):
        world = None if isinstance(board, Stage) else next(reversed(project.campaign.worlds), None)
        if world or isinstance(board, Stage):
            return Fix("Add it to the campaign", lambda: campaign.add_board(project, board, world))
    if problem.code == "missing-level":
        return Fix("Remove it from the campaign", lambda: campaign.delete_board(project, problem.about))
    if problem.code == "early-boss" and (world := project.campaign.world_of(problem.about)):
        return Fix("Move it last", lambda: campaign.move_board(project, problem.about, world.id, len(world.levels)))
    if problem.board not in project.boards or problem.ref is None:
        return None
    compiled = compiled or compile_board(project.boards[problem.board], project.sprites)
    if mending := mend_exploit(compiled, problem):
        return Fix(mending.label, partial(campaign.with_board, project, mending.board))
    fixer = _Fixer(project, compiled, problem.ref)
    make_fix = _FIXES.get(problem.code)
    return make_fix(fixer) if make_fix else None


def _is_symbol(role: Role) -> bool:
    return not role.has_family and role.facts.look is Look.SYMBOL


class _Fixer:
    def __init__(self, project: Project, compiled: Compiled, ref: Ref) -> None:
        self._project, self._compiled, self._board, self._ref = project, compiled, compiled.source, ref

    @property
    def _item(self) -> Item:
        return self._board.item(self._ref.id)

    @property
    def _level(self) -> Level:
        assert isinstance(self._board, Level)
        return self._board

    @property
    def _bounds(self) -> Rect:
        bounds = self._compiled.bounds(self._ref)
        assert bounds is not None
        return bounds

    @property
    def _open_area(self) -> Rect:
        """The board above its strip."""
        rect, strip = self._board.rect, self._compiled.boxes.get(STRIP_REF)
        return rect._replace(height=strip.y) if strip and rect.height / 2 < strip.y < rect.height else rect

    def _fix(self, label: str, change: Callable[[], Board]) -> Fix:
        return Fix(label, lambda: campaign.with_board(self._project, change()))

    def _move(self, label: str, dx: float, dy: float) -> Fix:
        return self._fix(label, lambda: arrange.move(self._board, [self._ref], dx, dy, self._compiled.boxes))

    def delete(self) -> Fix:
        return self._fix("Delete it", lambda: arrange.delete(self._board, [self._ref]))

    def repair(self) -> Fix:
        if isinstance(placement := self._item.figure, Placement):
            sprite = self._project.sprites[placement.sprite]

            def mended() -> Project:
                contour = contour_of(sprite.contour.shape.region) or sprite.contour
                return sprites.with_sprite(self._project, replace(sprite, contour=contour))

            return Fix("Repair the sprite", mended)
        if self._compiled.shapes[self._ref.id].painted.region.area < 1:
            return self.delete()
        fix = self._fix("Repair it", lambda: shapes.reshape(self._board, [self._ref.id], shapes.repaired))
        return fix._replace(command="repair") if shapes.is_slow_to_edit([placement]) else fix

    def retrace_sprite(self) -> Fix:
        placement = self._item.figure
        assert isinstance(placement, Placement)

        def retraced() -> Project:
            from arkadia.art.silhouette import contour_from_alpha

            sprite = self._project.sprites[placement.sprite]
            picture = load_for_tracing(self._project.assets, sprite.art)
            contour = contour_from_alpha(picture, sprite.width, sprite.height)
            return sprites.with_sprite(self._project, replace(sprite, contour=contour))

        return Fix("Outline it again", retraced)

    def give_family(self) -> Fix:
        family = numbered("figure", items.families_in(self._board))
        return self._fix("Give it one", lambda: items.set_family(self._level, [self._ref.id], family))

    def give_color(self) -> Fix:
        label, colored = f"Make it {USUAL_COLOR}", partial(replace, color=USUAL_COLOR)
        return self._fix(label, lambda: items.change_items(self._board, [self._ref.id], colored))

    def add_partner(self) -> Fix:
        partner = self._item.role.facts.partner
        assert partner is not None
        template = items.ItemTemplate(partner, color=self._item.color)
        return self._fix(f"Add a {partner}", lambda: items.add_item(self._board, self._free_spot(), template))

    def _free_spot(self) -> Contour:
        """A disc on free ground, as near the board's middle as possible."""
        area, side = self._open_area, _SYMBOL_SIDE
        steps = [step / 10 for step in range(2, 9)]
        spots = [(area.width * x, area.height * y) for x in steps for y in steps]
        spots.sort(key=lambda spot: math.dist(spot, area.centre))
        shown = self._compiled.shapes.values()
        spot = next((spot for spot in spots if not any(shape.is_near(spot, side) for shape in shown)), spots[0])
        return Contour.from_rings([shapely.get_coordinates(shapely.Point(spot).buffer(side / 2, quad_segs=6))])

    def mend_family(self) -> Fix | None:
        level, is_mission = self._level, self._ref.part is Part.MISSION
        names = level.mission(self._ref.id).families if is_mission else (level.adventure(self._ref.id).family,)
        lacking = next(name for name in names if not level.members(name))
        if lacking and (meant := similar_family(level, lacking)):
            return self._fix(f"Use {meant}", lambda: items.renamed_family(level, lacking, meant))
        return None if is_mission else self.delete()

    def lower_times(self) -> Fix | None:
        level = self._level
        mission = level.mission(self._ref.id)
        spare = MAX_TIMES - sum(each.times for each in level.missions if each is not mission)
        times = min(most_times(self._compiled, mission), spare)
        if times < 1:
            return None
        return self._fix(f"Make it {times}×", lambda: challenge.with_mission(level, replace(mission, times=times)))

    def bring_into_view(self) -> Fix:
        is_item = self._ref.part is Part.ITEM
        area, bounds = self._open_area if is_item else self._board.rect, self._bounds
        # A contour that outlines the artwork must stay on its figure.
        is_fixed = is_item and isinstance(self._item.figure, Contour) and area.overlaps(bounds)
        if is_fixed and (self._item.painted or not _is_symbol(self._item.role)):
            visible = as_region(area)
            return self._fix("Trim it", lambda: shapes.reshape(self._board, [self._ref.id], visible.intersection))
        dx = max(area.x - bounds.x, min(0, area.right - bounds.right))
        return self._move("Move it into view", dx, max(area.y - bounds.y, min(0, area.bottom - bounds.bottom)))

    def close_lane(self) -> Fix | None:
        lane = thin_lane(self._level, self._bounds)
        is_movable = isinstance(self._item.figure, Placement) or not (self._item.painted or self._item.family)
        return self._move("Move it to the edge", *lane[1]) if lane and is_movable else None

    def mend_count(self) -> Fix | None:
        mended = with_right_count(self._project.campaign, self._level, self._ref.id)
        return self._fix(f"Write “{mended[0]}”", lambda: mended[1]) if mended else None

    def show_unseen(self) -> Fix | None:
        change = show_unseen(self._project, self._compiled, self._ref)
        return self._fix(*change) if change else None

    def uncover(self) -> Fix | None:
        change = uncover(self._project, self._compiled, self._ref)
        return self._fix(*change) if change else None

    def tidy_strip(self) -> Fix | None:
        if self._ref.part not in ON_THE_STRIP or self._board.box(self._ref).painted:
            return None
        return self._fix("Tidy the strip", lambda: challenge.tidy_strip(self._level))


_FIXES: dict[str, Callable[[_Fixer], Fix | None]] = {
    "contour-crossing": _Fixer.repair,
    "contour-overlap": _Fixer.repair,
    "contour-no-area": _Fixer.repair,
    "sprite-contour": _Fixer.retrace_sprite,
    "item-without-family": _Fixer.give_family,
    "no-color": _Fixer.give_color,
    **{
        no_partner_code(role): _Fixer.add_partner if role.facts.needs_partner else _Fixer.delete
        for role in Role
        if role.facts.partner
    },
    "family-in-two-adventures": _Fixer.delete,
    "empty-family": _Fixer.mend_family,
    "no-family": _Fixer.mend_family,
    "mission-impossible": _Fixer.lower_times,
    "too-many-times": _Fixer.lower_times,
    "item-off-board": _Fixer.bring_into_view,
    "item-under-strip": _Fixer.bring_into_view,
    "box-off-board": _Fixer.bring_into_view,
    "start-off-board": _Fixer.bring_into_view,
    WRONG_COUNT: _Fixer.mend_count,
    UNSEEN_ITEM: _Fixer.show_unseen,
    ITEM_HIDDEN: _Fixer.uncover,
    START_HIDDEN: _Fixer.uncover,
    "edge-lane": _Fixer.close_lane,
    "boxes-overlap": _Fixer.tidy_strip,
    "box-too-small": _Fixer.tidy_strip,
    "box-off-strip": _Fixer.tidy_strip,
    "mission-on-dark": _Fixer.tidy_strip,
}
