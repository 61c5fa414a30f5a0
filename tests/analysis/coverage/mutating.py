"""Mutants of a board, made without the generator's own changes: moves go in random directions."""

import math
from dataclasses import replace

import numpy as np

from arkadia.checks.regression import Status, check_replay
from arkadia.errors import InputError
from arkadia.model.playable import PlayLevel
from arkadia.model.roles import Effect, Role

DELETED, MOVED, VALUE = "deleted", "moved", "value"


def is_neutral(board, item):
    if item.role is not Role.ITEM:
        return False
    named = {name for each in board.missions for name in each.families} | {each.family for each in board.adventures}
    return item.family not in named


def mutants(board, random, moves=4):
    """Yield each mutant's kind, the thing that was changed, and the board. Neutral scenery is left out."""

    def having(field, old, *new):
        things = [each for thing in getattr(board, field) for each in (new if thing is old else [thing])]
        return replace(board, **{field: tuple(things)})

    def values(field, thing, name, least):
        for value in (getattr(thing, name) + 1, getattr(thing, name) - 1):
            if value >= least:
                yield VALUE, thing, having(field, thing, replace(thing, **{name: value}))

    for item in (each for each in board.items if not is_neutral(board, each)):
        yield DELETED, item, having("items", item)
        for angle in (random.uniform(0, math.tau) for _ in range(moves)):
            shape = item.shape.transformed(np.eye(2), (40 * math.cos(angle), 40 * math.sin(angle)))
            yield MOVED, item, having("items", item, replace(item, shape=shape))
        if item.role.has_points and not item.deadly:
            yield from values("items", item, "points", 0)
    for mission in board.missions if isinstance(board, PlayLevel) else ():
        yield from values("missions", mission, "points", 0)
        yield from values("missions", mission, "times", 1)
    for adventure in board.adventures if isinstance(board, PlayLevel) else ():
        if adventure.effect is not Effect.SKULL:
            yield from values("adventures", adventure, "points", 1)


def is_noticed(mutant, thing, replays):
    """Whether `arkadia replay` would fail, or refuse the level."""
    likeliest_first = sorted(replays, key=lambda replay: thing.id not in replay.note)
    try:
        return any(check_replay(mutant, replay).status is Status.FAILED for replay in likeliest_first)
    except InputError:
        return True
