"""Scoring a special stage."""

import math

from arkadia.geometry.polyline import EPSILON
from arkadia.geometry.rect import Point
from arkadia.model.board import Scoring
from arkadia.model.playable import PlayStage
from arkadia.model.roles import Effect, Role
from arkadia.model.verdict import Entry, StageVerdict


def score_stage(stage: PlayStage, token: Point) -> StageVerdict:
    """The verdict on a token that has come to rest."""
    x, y = token
    reach = stage.token_radius + EPSILON
    if math.hypot(max(-x, 0, x - stage.width), max(-y, 0, y - stage.height)) > reach:
        return StageVerdict(off_board=True, deadly=False, entries=(Entry(Role.AREA, "The token is off the board"),))
    touched = [area for area in stage.items if area.shape.is_near(token, reach)]
    if deadly := [area.id for area in touched if area.deadly]:
        entry = Entry(Effect.SKULL, f"Deadly: {', '.join(deadly)} makes the total 0", 0, tuple(deadly))
        return StageVerdict(off_board=False, deadly=True, entries=(entry,))
    best = max(touched, key=lambda area: area.points, default=None)
    entries = tuple(
        Entry(Role.AREA, f"Area: {area.id}", area.points, (area.id,))
        if stage.scoring is Scoring.SUM or area is best
        else Entry(Role.AREA, f"Area: {area.id} is touched too, but only the best pays", 0, (area.id,))
        for area in touched
    )
    return StageVerdict(
        off_board=False, deadly=False, entries=entries or (Entry(Role.AREA, "The token touches no area"),)
    )
