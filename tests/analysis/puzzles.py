"""Levels that each need one skill of the solver, with their known best totals."""

import math
import random

from tests.builders import box, item, level

SKULL, TRAP = {"family": "wall", "effect": "skull"}, {"family": "thorn", "effect": "trap", "points": 1}


def gain(points, family="gem"):
    return {"family": family, "effect": "gain", "points": points}


def link(start="a", end="b", times=1, points=5):
    return {"type": "link", "from": start, "to": end, "times": times, "points": points}


def task(kind, family, times=1, points=2):
    return {"type": kind, "from" if kind == "move" else "target": family, "times": times, "points": points}


def rect(x0, y0, x1, y1):
    return box((x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0)


def disc(x, y, radius):
    return [[[[x + radius * math.cos(n * math.tau / 24), y + radius * math.sin(n * math.tau / 24)] for n in range(24)]]]


def moat(x, y, inner, outer):
    return [[box(x, y, outer)[0][0], box(x, y, inner)[0][0]]]


def many(family, shapes, role="item", **fields):
    return [item(f"{family}-{number}", shape, role, **fields) for number, shape in enumerate(shapes, 1)]


ENDS = [item("a", box(80, 500)), item("b", box(920, 500))]


def maze(cells=10, gap=40, seed=1):
    chance, size = random.Random(seed), 1000 / cells
    walls = {(x, y, way) for x in range(cells) for y in range(cells) for way in (0, 1) if (x, y)[way] < cells - 1}
    seen, trail = {(0, 0)}, [(0, 0)]
    while trail:
        x, y = trail[-1]
        steps = [(x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        if steps := [each for each in steps if each not in seen and min(each) >= 0 and max(each) < cells]:
            seen.add(step := chance.choice(steps))
            walls.discard((*min(step, (x, y)), int(step[0] == x)))
            trail.append(step)
        else:
            trail.pop()
    thick = size - gap
    shapes = [
        box((x + 0.5) * size, (y + 1) * size, size + thick, thick)
        if way
        else box((x + 1) * size, (y + 0.5) * size, thick, size + thick)
        for x, y, way in sorted(walls)
    ]
    ends = [item("a", box(size / 2, size / 2, gap / 2)), item("b", box(1000 - size / 2, 1000 - size / 2, gap / 2))]
    return level([*ends, *many("wall", shapes)], [link()], [SKULL])


def corridor(width, target=60):
    walls = many("wall", [rect(300, -10, 700, 500 - width / 2), rect(300, 500 + width / 2, 700, 1010)])
    return level([ENDS[0], item("b", box(920, 500, target)), *walls], [link()], [SKULL])


def tight_maze():
    return maze(12, 12, 2)


def slit():
    return corridor(10)


def two_buttons():
    """The blue button lies behind the orange laser, whose button is behind the start."""
    items = [
        item("a", box(300, 500)),
        item("b", box(920, 500)),
        item("orange", box(60, 100), "button", color="orange"),
        item("blue", box(620, 900), "button", color="blue"),
        item("orange-zone", rect(480, 0, 520, 1000), "zone", color="orange"),
        item("blue-zone", rect(740, 0, 780, 1000), "zone", color="blue"),
    ]
    return level(items, [link()])


def three_links():
    """The old puzzle: four of the boxes stand against the walls."""
    places = {"a": (200, 500), "d": (800, 980), "b": (500, 20), "e": (500, 980), "c": (800, 500), "f": (200, 980)}
    items = [item(name, box(*at, 50)) for name, at in places.items()]
    return level(items, [link("a", "d", points=2), link("b", "e", points=2), link("c", "f", points=2)])


def crowded_rings(gap=22):
    targets = many("egg", [box(400 + n % 3 * (80 + gap), 400 + n // 3 * (80 + gap), 80) for n in range(6)])
    return level([*targets, item("wall", rect(300, 300, 700, 346))], [task("ring", "egg", 6, 1)], [SKULL])


def ring_among_skulls():
    skulls = many(
        "wall",
        [disc(500 + 92 * math.cos(n * math.tau / 7), 500 + 92 * math.sin(n * math.tau / 7), 30) for n in range(7)],
    )
    spokes = [item("wall-8", rect(590, 490, 1010, 510))]
    return level([item("egg", disc(500, 500, 50)), *skulls, *spokes], [task("ring", "egg")], [SKULL])


def ring_round_parts():
    return level(
        [item("egg", box(300, 300) + box(700, 650)), *many("gem", [box(800, 200), box(150, 800)])],
        [task("ring", "egg")],
        [gain(1)],
    )


def trap_worth_crossing():
    return level([*ENDS, item("thorn", rect(480, 0, 520, 1000))], [link()], [TRAP])


def guarded_gems():
    """One is worth its moat, and the other is not."""
    items = [item("gem", box(500, 200, 40)), item("bead", box(500, 800, 40)), item("thorn", moat(500, 200, 120, 180))]
    items.append(item("pit", moat(500, 800, 120, 180)))
    return level([*ENDS, *items], [link()], [gain(3), gain(1, "bead"), TRAP, TRAP | {"family": "pit", "points": 2}])


def dead_end(width=26):
    """The line must go up a crooked alley and come back beside itself."""
    half = width / 2
    alley = [
        [500 - half, 420],
        [500 - half, 250 - half],
        [700 - half, 250 - half],
        [700 - half, 80],
        [700 + half, 80],
        [700 + half, 250 + half],
        [500 + half, 250 + half],
        [500 + half, 420],
    ]
    wall = [[[[400, 420], *alley, [800, 420], [800, 40], [400, 40]]]]
    return level([*ENDS, item("wall", wall), item("gem", box(700, 95, 10))], [link()], [SKULL, gain(2)])


def keys_and_cages():
    items = [
        item("red-key", box(850, 120), "key", color="red"),
        item("red-cage", box(150, 880), "cage", color="red", points=3),
        item("key", box(150, 120), "key"),
        item("cage", box(850, 880), "cage", points=2),
    ]
    return level([*ENDS, *items], [link()])


def tour():
    gems = many("gem", [box(150 + 233 * (n % 4), 150 + 330 * (n // 4), 40) for n in range(12)])
    thorns = many("thorn", [disc(266 + 233 * (n % 3), 315 + 330 * (n // 3), 70) for n in range(6)])
    return level([item("a", box(500, 950)), *gems, *thorns], [task("move", "a", points=1)], [gain(1), TRAP])


def one_door():
    """Two lines share a gap that has just room for both."""
    walls = many("wall", [rect(400, -10, 600, 488), rect(400, 512, 600, 1010)])
    ends = [*many("a", [box(100, 300), box(100, 700)]), *many("b", [box(900, 300), box(900, 700)])]
    return level([*ends, *walls], [link(times=2)], [SKULL])


def all_at_once():
    items = [
        *many("a", [box(100, 200), box(100, 800)]),
        item("b", box(900, 500)),
        *many("egg", [box(400, 200), box(400, 800)]),
    ]
    items += [*many("fly", [box(600, 350, 20), box(600, 650, 20), box(500, 500, 3)]), item("ant", box(250, 500))]
    items += [*many("gem", [box(750, 80), box(750, 920)]), item("thorn", disc(700, 500, 60))]
    missions = [
        link(times=2, points=2),
        task("ring", "egg", 2),
        task("mark", "fly", 3, 1),
        task("move", "ant", points=1),
    ]
    return level(items, missions, [gain(2), TRAP])


def better_than_the_mission():
    return level(
        [*many("fly", [box(200, 200), box(800, 200)]), item("gem", box(500, 700))],
        [task("mark", "fly", 2, 1)],
        [gain(3)],
    )


def neighbours():
    return level([item("a", box(500, 500, 6)), item("b", box(512, 500, 6))], [link()])


def small_hub():
    starts = many("a", [box(500 + 400 * math.cos(n), 500 + 400 * math.sin(n), 40) for n in range(6)])
    return level([*starts, item("b", disc(500, 500, 14))], [link(times=6, points=1)])


def walled_off():
    items = [ENDS[0], *many("b", [box(900, 150), box(800, 800)]), item("wall", moat(800, 800, 140, 200))]
    items += [item("gem", box(760, 760, 10)), item("imp", box(850, 850, 10), "goblin")]
    return level(items, [link(times=2)], [SKULL, gain(1)])


KNOWN_BEST = {
    maze: 5,
    tight_maze: 5,
    slit: 5,
    two_buttons: 5,
    three_links: 6,
    crowded_rings: 6,
    ring_among_skulls: 2,
    ring_round_parts: 4,
    trap_worth_crossing: 4,
    guarded_gems: 7,
    dead_end: 7,
    keys_and_cages: 10,
    tour: 13,
    one_door: 10,
    all_at_once: 16,
    better_than_the_mission: 4,
    neighbours: 5,
    small_hub: 6,
    walled_off: 6,
}


def any_level(seed, pens=(8,)):
    """Figures at random, which may overlap or lie off the board."""
    chance = random.Random(seed)

    def shapes(count, least, most):
        for _ in range(count):
            x, y, size = chance.uniform(0, 1000), chance.uniform(0, 1000), chance.uniform(least, most)
            yield chance.choice(
                [disc(x, y, size / 2), box(x, y, size), box(x, y, size * 3, size / 3), box(x, y, size / 3, size * 3)]
            )

    missions, items = [], []
    for number in range(chance.choice([1, 1, 2, 3])):
        kind, times = chance.choice(["link", "link", "move", "ring", "mark"]), chance.randint(1, 4)
        first, second = f"a{number}", f"b{number}"
        points = chance.randint(1, 4)
        missions.append(link(first, second, times, points) if kind == "link" else task(kind, first, times, points))
        items += many(first, shapes(times, 30, 90))
        items += many(second, shapes(chance.choice([1, times]), 40, 120)) if kind == "link" else []
    for family, most in (("gem", 6), ("thorn", 9), ("wall", 5)):
        items += many(family, shapes(chance.randint(0, most), 40, 140))
    if chance.random() < 0.3:
        items += many("key", shapes(1, 40, 60), "key") + many("cage", shapes(2, 60, 90), "cage", points=3)
    if chance.random() < 0.3:
        items += many("button", shapes(1, 40, 60), "button", color="blue")
        items.append(item("zone", box(chance.uniform(200, 800), 500, 30, 1000), "zone", color="blue"))
    return level(items, missions, [gain(chance.randint(1, 3)), TRAP, SKULL], pen=chance.choice(pens))
