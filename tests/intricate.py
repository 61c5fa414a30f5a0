"""Contours and screens of any size that are hard for geometry. Each lies round (500, 450)."""

import numpy as np

from arkadia.edits.campaign import add_board
from arkadia.edits.sprites import with_sprite
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Adventure, Item, Level, Mission, Placement, Stage
from arkadia.model.missions import MissionType
from arkadia.model.project import Sprite
from arkadia.model.roles import Effect, Role
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore

CENTRE = 500 + 450j


def _xy(places):
    return np.column_stack([places.real, places.imag]).round(2)


def _round(radii, turns=1):
    return _xy(CENTRE + radii * np.exp(2j * np.pi * turns * np.arange(len(radii)) / len(radii)))


def zigzag(count):
    """Four sides of teeth 20 units deep, on a diamond, so that every edge is slanted."""
    side = count // 4
    along = np.round(np.linspace(-26_000, 26_000, side)) / 100
    depth = 20 * (np.arange(side) % 2)
    return [_xy(np.concatenate([CENTRE + (along + depth * 0.3 - 1j * (280 + depth)) * 1j**n for n in range(4)]))]


def star(count):
    """Teeth 20 units deep. From about 100,000 vertices on, rounding makes them cross."""
    return [_round(280 + 20 * (np.arange(count) % 2))]


def urchin(count):
    return [_round(100 + 200 * (np.arange(count) % 2))]


def comb(count):
    """Long slanted teeth."""
    steps, width = np.arange(count - 2), max(42_000, count // 2)
    xs = (steps // 2 * width // (count // 2) - width // 2) / 100
    saw = xs + (steps % 2) * (150 + 400j)
    return [_xy(CENTRE - 75 - 200j + np.append(saw, [xs[-1] - 20j, xs[0] - 20j]))]


def spiral(count):
    turns = np.sqrt(count) / 2
    out = np.linspace(40, 290, count // 2)
    return [np.concatenate([_round(out + 125 / turns, turns), _round(out, turns)[::-1]])]


def disc(count):
    return [_round(np.full(count, 300.0))]


def noise(count):
    return [np.random.default_rng(1).uniform((200, 150), (800, 750), (count, 2)).round(2)]


def shaky(count):
    """A circle whose vertices stray, so that its edges cross their neighbours."""
    return [(disc(count)[0] + np.random.default_rng(1).normal(0, 3, (count, 2))).round(2)]


def nested(count):
    rings = min(2000, count // 20)
    return [_round(np.full(count // rings, radius)) for radius in np.linspace(300, 20, rings)]


def parts(count):
    rings = min(2000, count // 20)
    across = int(np.ceil(np.sqrt(rings)))
    step, jag = 560 / across, 0.25 + 0.15 * (np.arange(count // rings) % 2)
    return [_round(step * jag) - 280 + step * np.array([n % across + 0.5, n // across + 0.5]) for n in range(rings)]


def holes(count):
    return [np.array([[200.0, 150], [800, 150], [800, 750], [200, 750]]), *parts(count)[1:]]


def knotted(count):
    """A zigzag that crosses itself at one tooth."""
    (ring,) = zigzag(count)
    ring[[10, 14]] = ring[[14, 10]]
    return [ring]


CONTOURS = {
    each.__name__: each
    for each in (zigzag, star, urchin, comb, spiral, disc, noise, shaky, nested, parts, holes, knotted)
}


def heap(count, vertices=1500):
    """Contours on top of each other, each a quarter of the board and jagged, but just short of heavy."""
    shifts = np.random.default_rng(1).uniform(-50, 50, (count, 2)).round(2)
    return [Contour.from_rings([_round(250 - 6 * (np.arange(vertices) % 2)) + shift]) for shift in shifts]


def saws(count, vertices=1500):
    """Long jagged walls, one under the other."""
    along, teeth = np.linspace(180, 820, vertices // 2), 1.2 * (np.arange(vertices // 2) % 2)
    ring = np.concatenate([along + 1j * teeth, (along + 1j * (teeth + 0.5))[::-1]])
    return [Contour.from_rings([_xy(ring + 1j * y)]) for y in np.linspace(140, 760, count)]


def specks(count):
    """Small contours in rows, with room for ink between them."""
    across = int(np.ceil(np.sqrt(count)))
    step = 640 / across
    places = (step * np.array([n % across + 0.5, n // across + 0.5]) - 320 for n in range(count))
    return [Contour.from_rings([_round(np.full(12, step / 5)) + place]) for place in places]


def _walk(samples, radius, centre, step):
    """A circle, drawn over and over with points so far apart."""
    turn = 2 * np.arcsin(step / 2 / radius)
    return _xy(centre + radius * np.exp(1j * turn * np.arange(int(samples * 4 / step)))).tolist()


def _jitter(samples):
    points = np.random.default_rng(1).uniform(20, 60, (samples // 4, 2)).round(2)
    return points[np.cumsum(np.hypot(*np.diff(points, axis=0, prepend=points[:1]).T)) < 4 * samples].tolist()


SCREENS = {
    "coil": lambda samples: [_walk(samples, 430, CENTRE, 4.1)],
    "tight coil": lambda samples: [_walk(samples, 14, CENTRE, 4.1)],
    "to and fro": lambda samples: [[[40 + 32 * (n % 2), 40] for n in range(samples // 8)]],
    "long sweeps": lambda samples: [[[100 + 800 * (n % 2), 100 + n % 7 / 100] for n in range(samples // 200)]],
    "scribble": lambda samples: [_jitter(samples)],
    "two coils": lambda samples: [_walk(samples // 2, 14, CENTRE, 4.1) + _walk(samples // 2 - 20, 60, CENTRE, 4.1)],
    "dots by a coil": lambda samples: [
        _walk(samples - 1000, 430, CENTRE, 4.1),
        *([point] for point in _round(np.full(samples // 100, 436.0)).tolist()),
    ],
    "dashes": lambda samples: [
        [[30 * (n % 33), 30 * (n // 33)], [30 * (n % 33) + 280, 30 * (n // 33) + 270]] for n in range(samples // 100)
    ],
    "joined": lambda samples: [[[40, 40], [240, 40 + n % 5], [40, 42]] for n in range(samples // 102)],
}
"""Screens of about so many samples, for a pen of 8."""

ROLES = ("trap", "skull", "gain", "link", "move", "ring", "mark", "zone", "cage", "twice", "stage")
LEVEL = "jagged"


def _box(name, x, y, **fields):
    return Item(name, Contour.from_rect(Rect.around((x, y), 50, 50)), **fields)


def board_with(figures, role):
    """A board that can be won, on which these figures have the role. `twice` is a gain on top of a skull."""
    if role == "stage":
        areas = tuple(Item(f"big-{n}", each, Role.AREA, points=3) for n, each in enumerate(figures))
        return Stage(LEVEL, items=(*areas, _box("pit", 500, 150, role=Role.AREA, deadly=True)))
    fields = {"zone": {"role": Role.ZONE, "color": "orange"}, "cage": {"role": Role.CAGE, "points": 2}}
    items = [Item(f"big-{n}", each, **fields.get(role, {"family": "big"})) for n, each in enumerate(figures)]
    items += [_box("start", 100, 100, family="start"), _box("goal", 900, 800, family="goal")]
    mission, adventures = Mission("mission-1", MissionType.LINK, "start", "goal"), []
    match role:
        case "trap" | "skull" | "gain":
            adventures = [Adventure("adventure-1", "big", Effect(role))]
        case "link":
            mission = Mission("mission-1", MissionType.LINK, "start", "big")
        case "move" | "ring" | "mark":
            mission = Mission("mission-1", MissionType(role), "big")
        case "zone":
            items.append(_box("button", 900, 100, role=Role.BUTTON, color="orange"))
        case "cage":
            items.append(_box("key", 900, 100, role=Role.KEY))
        case "twice":
            items.append(Item("copy", figures[0].moved(0.5, 0.25), family="copy"))
            adventures = [Adventure("adventure-1", "big", Effect.SKULL), Adventure("adventure-2", "copy", Effect.GAIN)]
    return Level(LEVEL, items=tuple(items), missions=(mission,), adventures=tuple(adventures))


def make_project(root, rings, role="trap", copies=0):
    """A project of one board. With `copies`, the rings are a sprite that is placed so often."""
    create_project(root, empty=True)
    store, contour = ProjectStore(root), Contour.from_rings(rings)
    project, figures = store.saved, [contour]
    if copies:
        (root / "assets/saw.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 900"><circle cx="500" cy="450" r="300"/></svg>'
        )
        project = with_sprite(project, Sprite("saw", "saw.svg", 1000, 900, contour))
        figures = [Placement("saw", (400 + n * 7 % 200, 400 + n * 13 % 100)) for n in range(copies)]
    _save_board(store, project, figures, role)


def make_crowded_project(root, figures, role="trap"):
    create_project(root, empty=True)
    store = ProjectStore(root)
    _save_board(store, store.saved, figures, role)


def _save_board(store, project, figures, role):
    world = None if role == "stage" else project.campaign.worlds[0]
    store.save(add_board(project, board_with(figures, role), world))
