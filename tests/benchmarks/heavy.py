"""The heavy level: a 4096 px picture under 500 contours of 200 vertices, as a project and as a Tiled map."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from arkadia.edits.campaign import add_board
from arkadia.geometry.contour import Contour
from arkadia.model.board import Adventure, Item, Level, Mission
from arkadia.model.missions import MissionType
from arkadia.model.roles import Effect
from arkadia.pipeline.importers.artwork import store_asset
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore

PIXELS = 4096
FAMILIES = ("start", "goal", "coin", "spikes", "bush")


def is_heavy_picture(red, green, blue):
    """The picture is magenta all over, as nothing in either editor's window is."""
    return (red > green + 40) & (blue > green + 40)


def _picture(rng):
    clouds = Image.fromarray(rng.integers((170, 20, 170), (250, 90, 250), (48, 48, 3), dtype=np.uint8))
    pixels = np.array(clouds.resize((PIXELS, PIXELS), Image.Resampling.BICUBIC))
    return Image.fromarray(np.minimum(pixels, 250) + rng.integers(0, 3, pixels.shape, dtype=np.uint8))


def _rings(rng):
    angles = np.linspace(0, 2 * np.pi, 200, endpoint=False)
    for number in range(500):
        radii = 15 + 3 * np.sin(rng.integers(3, 9) * angles + rng.random() * 6) + rng.normal(0, 0.15, 200)
        centre = (20 + 40 * (number % 25), 90 + 39 * (number // 25))
        yield centre + radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])


def make(root: Path, *, alone: bool = False) -> None:
    """A project with the level `heavy`, heavy.tmj beside it, and a project `crowded` of 2,000 items."""
    rng = np.random.default_rng(1)
    create_project(root, empty=alone)
    (root / "assets/boards").mkdir(exist_ok=True)
    _picture(rng).save(root / "assets/boards/heavy.png")
    rings = list(_rings(rng))
    level = Level(
        "heavy",
        title="Heavy",
        art="boards/heavy.png",
        items=tuple(
            Item(f"item-{n}", Contour.from_rings([ring]), family=FAMILIES[n % 5]) for n, ring in enumerate(rings)
        ),
        missions=(Mission("mission-1", MissionType.LINK, "start", "goal", times=3),),
        adventures=(Adventure("adventure-1", "coin", Effect.GAIN), Adventure("adventure-2", "spikes", Effect.TRAP)),
    )
    store = ProjectStore(root)
    store.save(add_board(store.saved, level, store.saved.campaign.worlds[-1]))
    tiles = (
        Contour.from_rings([(ring - ring.mean(axis=0))[::5] / 2 + (10 + 20 * (n % 50), 90 + 19.5 * (n // 50))])
        for n, ring in enumerate(rings * 4)
    )
    crowd = tuple(Item(f"item-{n}", tile, family=FAMILIES[n % 5]) for n, tile in enumerate(tiles))
    create_project(root / "crowded", empty=True)
    store = ProjectStore(root / "crowded")
    art = store_asset(store.saved.assets, "boards", "heavy", ".png", (root / "assets/boards/heavy.png").read_bytes())
    store.save(
        add_board(store.saved, replace(level, id="crowded", art=art, items=crowd), store.saved.campaign.worlds[0])
    )
    objects = [
        {
            "id": n + 1,
            "x": 0,
            "y": 0,
            "visible": True,
            "polygon": [{"x": x, "y": y} for x, y in (ring * 4.096).round(2).tolist()],
        }
        for n, ring in enumerate(rings)
    ]
    layer = {"opacity": 1, "visible": True, "x": 0, "y": 0}
    layers = [
        {"id": 1, "type": "imagelayer", "name": "art", "image": "assets/boards/heavy.png", **layer},
        {"id": 2, "type": "objectgroup", "name": "items", "objects": objects, **layer},
    ]
    grid = {"orientation": "orthogonal", "width": 16, "height": 16, "tilewidth": 256, "tileheight": 256}
    (root / "heavy.tmj").write_text(
        json.dumps({"type": "map", "version": "1.8", **grid, "tilesets": [], "layers": layers})
    )
