"""Projects of any size for the scale benchmark: many levels, many items, and long strokes."""

import math
import shutil
from dataclasses import replace

import numpy as np

from arkadia.edits.campaign import add_board
from arkadia.geometry.contour import Contour
from arkadia.model.board import Adventure, Item, Level, Mission
from arkadia.model.missions import MissionType
from arkadia.model.replay import Replay
from arkadia.model.roles import Effect
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.bundle.replay_file import with_level_id, write_replay
from arkadia.storage.project.store import ProjectStore
from arkadia.text.changes import with_entries
from tests.benchmarks.heavy import FAMILIES

LEVEL = "1-1"
"""Every one of these projects has it."""
PLAY = "play.json"


def _only(project, board_ids):
    worlds = tuple(
        replace(world, levels=levels, boss="")
        for world in project.campaign.worlds
        if (levels := tuple(name for name in world.levels if name in board_ids))
    )
    campaign = replace(project.campaign, worlds=worlds, stages=())
    return replace(project, campaign=campaign, boards={name: project.boards[name] for name in board_ids})


def with_levels(root, times):
    """The bundled campaign so many times over, with replays and translations; with 0, two levels of it."""
    create_project(root, empty=False)
    store = ProjectStore(root)
    first = project = store.saved
    if not times:
        store.save(_only(project, (LEVEL, "1-2")))
    for copy in range(1, times):
        names = {name: f"{name}-c{copy}" for name in first.boards}
        boards = {
            names[each.id]: replace(each, id=names[each.id], title=f"{each.title} {copy}", identity=object())
            for each in first.boards.values()
        }
        worlds = tuple(
            replace(
                each, id=f"{each.id}-c{copy}", levels=tuple(map(names.get, each.levels)), boss=names.get(each.boss, "")
            )
            for each in first.campaign.worlds
        )
        campaign = project.campaign
        stages = (*campaign.stages, *map(names.get, first.campaign.stages))
        campaign = replace(campaign, worlds=campaign.worlds + worlds, stages=stages)
        project = replace(project, campaign=campaign, boards={**project.boards, **boards})
        project = with_entries(project, "pl", dict(_translations(first.catalogs["pl"].entries, copy)))
    if times > 1:
        store.save(project)
        for name in project.boards.keys() - first.boards.keys():
            folder = store.replay_folder(project, name)
            shutil.copytree(store.replay_folder(project, name.rpartition("-")[0]), folder)
            for path in folder.glob("*.json"):
                path.write_bytes(with_level_id(path.read_bytes(), name))


def _translations(entries, copy):
    for key, entry in entries.items():
        if key.startswith(("level.", "world.")):
            kind, name, part = key.split(".", 2)
            if part == "title":
                source, texts = (tuple(f"{text} {copy}" for text in each) for each in (entry.source, entry.texts))
                yield f"{kind}.{name}-c{copy}.{part}", replace(entry, source=source, texts=texts)
            else:
                yield f"{kind}.{name}-c{copy}.{part}", entry


def _wave(points):
    """To and fro down the board in 30 seconds, with a hand's tremor."""
    along, tremor = np.linspace(0, 1, points), np.random.default_rng(1).normal(0, 0.1, (2, points))
    x, y = 500 - 470 * np.cos(along * 9 * np.pi) + tremor[0], 100 + 740 * along + tremor[1]
    return [[round(x, 1), round(y, 1), round(30_000 * t)] for x, y, t in np.column_stack([x, y, along]).tolist()]


def with_items(root, count, points=1000):
    """One level, evenly filled with contours of 40 vertices, and a play across it."""
    create_project(root, empty=True)
    across, angles = math.ceil(math.sqrt(count)), np.linspace(0, 2 * np.pi, 40, endpoint=False)
    step = np.array([940, 760]) / across
    ring = (
        min(0.3 * step[1], 20)
        * (1 + 0.2 * np.sin(5 * angles))[:, None]
        * np.column_stack([np.cos(angles), np.sin(angles)])
    )
    centres = ((30, 80) + step * (n % across + 0.5, n // across + 0.5) for n in range(count))
    level = Level(
        LEVEL,
        title="Crowded",
        items=tuple(
            Item(f"item-{n}", Contour.from_rings([ring + centre]), family=FAMILIES[n % 5])
            for n, centre in enumerate(centres)
        ),
        missions=(Mission("mission-1", MissionType.LINK, "start", "goal"),),
        adventures=(Adventure("adventure-1", "coin", Effect.GAIN), Adventure("adventure-2", "spikes", Effect.TRAP)),
    )
    store = ProjectStore(root)
    store.save(add_board(store.saved, level, store.saved.campaign.worlds[0]))
    write_replay(root / PLAY, Replay(LEVEL, [_wave(points)]))


def with_stroke(root, points):
    """Two levels of the campaign, and a play of one stroke."""
    with_levels(root, 0)
    write_replay(root / PLAY, Replay(LEVEL, [_wave(points)]))
