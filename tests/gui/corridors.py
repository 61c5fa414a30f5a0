"""Small projects whose levels are as hard as a gap is narrow."""

from dataclasses import replace

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Adventure, Item, Level, Mission, Stage
from arkadia.model.missions import MissionType
from arkadia.model.project import World
from arkadia.model.roles import Effect, Role
from arkadia.storage.project.store import ProjectStore


def block(name, *rect, **fields):
    return Item(name, Contour.from_rect(Rect(*rect)), **(fields or {"family": name.split("-")[0]}))


def corridor(name, gap, **fields):
    """A link through a gap that begins at y = 400. Both walls run off the board, and may be dragged."""
    items = (
        block("home", 60, 340, 160, 160),
        block("goal", 780, 340, 160, 160),
        block("wall-1", 440, -400, 120, 800),
        block("wall-2", 440, 400 + gap, 120, 1000),
    )
    missions = (Mission("mission-1", MissionType.LINK, "home", "goal", points=3),)
    adventures = (Adventure("adventure-1", "wall", Effect.SKULL),)
    return Level(name, name.title(), items=items, missions=missions, adventures=adventures, **fields)


def stage(name):
    areas = (block("near", 100, 500, 800, 200, role=Role.AREA, points=1),)
    return Stage(name, items=(*areas, block("far", 450, 100, 60, 60, role=Role.AREA, points=5)))


def save_project(root, *worlds, stages=()):
    """Each world is a list of levels, the last of several its boss."""
    store = ProjectStore(root)
    listed = tuple(
        World(f"w{n}", f"World {n}", tuple(each.id for each in levels), levels[-1].id if levels[1:] else "")
        for n, levels in enumerate(worlds, 1)
    )
    campaign = replace(store.saved.campaign, worlds=listed, stages=tuple(each.id for each in stages))
    boards = {board.id: board for boards in (*worlds, stages) for board in boards}
    store.save(replace(store.saved, campaign=campaign, boards=boards))
    return root
