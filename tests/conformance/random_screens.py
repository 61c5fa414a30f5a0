"""Seeded boards and plays. Strokes aim at items, and most numbers are whole multiples of r, which makes exact ties."""

import math
import random
from itertools import pairwise

from tests.builders import box, item, level_data
from tests.conformance.sheet import HEADER, StageSheet

STAGE_EVERY = 8


class Table:
    """One random level or stage, and as many plays on it as are asked for."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.pen = rng.choice([8, 8, 8, 8, 10, 5, 12, 2.5])
        self.step = self.pen / 2
        self.is_whole = rng.random() < 0.7
        self.width, self.height = (self.step * rng.choice([100, 130, 160]) for _ in "xy")
        self.level = self._stage() if seed % STAGE_EVERY == STAGE_EVERY - 1 else self._level()
        self.level |= {"id": f"random-{seed}", "board": {"width": self.width, "height": self.height}}

    def steps(self, low, high):
        """A length of so many times r."""
        return self.step * self.rng.randint(low, high) if self.is_whole else self.step * self.rng.uniform(low, high)

    def spot(self):
        return [self.steps(0, round(side / self.step)) for side in (self.width, self.height)]

    def shape(self, size):
        x, y = self.spot()
        side, form = 2 * self.steps(size // 2, size), self.rng.random()
        if form < 0.12:
            shape = [box(x, y, 2 * side)[0] + box(x, y, side)[0]]
        elif form < 0.24:
            shape = box(x, y, side / 2) + box(x + side, y, side / 2)
        elif form < 0.36:
            # Sides of 3, 4 and 5 give whole distances on a slant too.
            shape = [[[[x, y], [x + 0.75 * side, y], [x, y + side]]]]
        elif form < 0.5:
            corners = [(side * self.rng.uniform(0.3, 0.8), 2 * math.pi * n / 7) for n in range(7)]
            shape = [[[[x + far * math.cos(angle), y + far * math.sin(angle)] for far, angle in corners]]]
        else:
            shape = box(x, y, side, 2 * self.steps(size // 2, size))
        return [[_rounded(ring)[:: self.rng.choice([1, -1])] for ring in part] for part in shape]

    def _stage(self):
        sheet = StageSheet("", self.rng.choice(["highest", "sum"]), 5 * self.step)
        for n in range(self.rng.randint(6, 12)):
            fields = {"deadly": True} if self.rng.random() < 0.2 else {"points": self.rng.randint(-2, 9)}
            sheet.area(f"area-{n}", self.shape(20), **fields)
        return sheet.level

    def _level(self):
        rng = self.rng
        items = [item(f"{family}-{n}", self.shape(5)) for family in "abcgt" for n in range(rng.randint(1, 4))]
        items += [item("skull", self.shape(4))]
        items += [item(role, self.shape(8), role) for role in ("reward", "penalty", "goblin")]
        for n in range(2):
            key, cage = (rng.choice([{}, {}, {}, {"color": "red"}, {"color": "blue"}]) for _ in "kc")
            items.append(item(f"key-{n}", self.shape(8), "key", **key))
            items.append(item(f"cage-{n}", self.shape(8), "cage", points=rng.randint(0, 5), **rng.choice([key, cage])))
        for color in rng.sample(["red", "blue"], rng.choice([0, 0, 1, 1, 2])):
            sides = [2 * self.steps(1, 3), 2 * self.steps(15, 40)][:: rng.choice([1, -1])]
            items.append(item(f"{color}-zone", [[_rounded(box(*self.spot(), *sides)[0][0])]], "zone", color=color))
            items.append(item(f"{color}-button", self.shape(10), "button", color=color))
        rng.shuffle(items)
        missions = []
        for kind in rng.choices(["link", "move", "ring", "mark"], [3, 2, 3, 2], k=rng.randint(1, 4)):
            fields = {"link": ("from", "to"), "move": ("from",)}.get(kind, ("target",))
            families = {field: rng.choice("aabbcg") for field in fields}
            missions.append({"type": kind, **families, "times": rng.randint(1, 3), "points": rng.randint(0, 6)})
        effects = [("g", "gain"), ("t", "trap"), ("c", rng.choice(["gain", "trap"]))][: rng.randint(2, 3)]
        adventures = [{"family": name, "effect": effect, "points": rng.randint(1, 4)} for name, effect in effects]
        adventures.append({"family": "skull", "effect": "skull"})
        return level_data(items, missions, adventures, pen=self.pen, seconds=rng.choice([30, 30, 12.5]))

    def outline_of(self, **fields):
        """The first ring of a random item with these fields."""
        everything = self.level.get("items") or self.level["areas"]
        found = [each for each in everything if fields.items() <= each.items()]
        return self.rng.choice(found or everything)["shape"][0][0]

    def near(self, reach=None, **fields):
        """A point at a vertex of such an item, or just in or out of reach of it."""
        x, y = self.rng.choice(self.outline_of(**fields))
        dx, dy = self.rng.choice([(0, 0), (0, 0), (1, 0), (0, 1), (0.6, 0.8), (0.5, 0.5), (0, 0.5), (1, 1), (1.01, 0)])
        x_side, y_side = (self.rng.choice([1, -1]) * (reach or self.step) for _ in "xy")
        return [x + dx * x_side, y + dy * y_side]

    def line(self, mission):
        rng = self.rng
        roles = rng.choice([(), (), (), ("button",), ("button", "zone"), ("key", "cage"), ("cage", "key"), ("item",)])
        end = self.near(family=mission["to"]) if "to" in mission else self.spot()
        points = [self.near(family=mission["from"]), *(self.near(role=role) for role in roles), end]
        if rng.random() < 0.3:
            corners = ([after[0], before[1]] for before, after in pairwise(points))
            points = [point for pair in zip(points, corners, strict=False) for point in pair] + [end]
        if rng.random() < 0.1:
            (x, y), width, back = end, self.steps(1, 3), self.steps(5, 10)
            points += [[x + 3 * back, y], [x + 3 * back, y + width], [x + 2 * back, y + width]]
        return points[:: rng.choice([1, -1])]

    def loop(self, mission):
        rng = self.rng
        xs, ys = zip(*self.outline_of(family=mission["target"]), strict=True)
        margin = rng.choice([self.steps(1, 4), self.steps(1, 4), self.steps(5, 14)])
        left, top, right, bottom = min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin
        if rng.random() < 0.45:
            corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
            return [*corners, [left, top + self.steps(-12, 8)]][:: rng.choice([1, -1])]
        radius, turns = math.hypot(right - left, bottom - top) / 2, rng.choice([1, rng.uniform(0.85, 1.3)])
        start, growth = rng.uniform(0, 7), rng.choice([0, rng.uniform(-0.3, 0.5)])
        arc = [(radius * (1 + growth * n / 20), start + 2 * math.pi * turns * n / 20) for n in range(21)]
        return [[(left + right) / 2 + far * math.cos(a), (top + bottom) / 2 + far * math.sin(a)] for far, a in arc]

    def dot(self, mission):
        x, y = self.near(family=mission["target"])
        half = self.step * self.rng.choice([0, 0, 0, 0.25, 1, 1, 3, 3, 3.01])
        return [[x - half, y], [x + half, y]] if half else [[x, y]]

    def shaky(self, points):
        """As a hand draws it, with many points that are closer than r."""
        shaken = points[:1]
        for (x0, y0), (x1, y1) in pairwise(points):
            count = 1 + int(math.hypot(x1 - x0, y1 - y0) / self.step / 0.8)
            for n in range(1, count + 1):
                dx, dy = (self.rng.uniform(-0.4, 0.4) * self.step for _ in "xy")
                shaken.append([x0 + (x1 - x0) * n / count + dx, y0 + (y1 - y0) * n / count + dy])
        return shaken

    def strokes(self):
        rng, strokes = self.rng, []
        asked = [mission for mission in self.level["missions"] for _ in range(mission["times"])]
        attempts = rng.sample(asked, min(len(asked), rng.choice([1, 1, 2, 2, 3, 4, 6])))
        if rng.random() < 0.06:
            attempts += [rng.choice([*asked, {"type": "mark", "target": "a"}])] * 2
        for mission in attempts:
            stroke = {"ring": self.loop, "mark": self.dot}.get(mission["type"], self.line)(mission)
            if rng.random() < 0.06:
                stroke = self.shaky(stroke)
            if rng.random() < 0.2:
                lift = rng.randrange(len(stroke))
                strokes.append(_rounded(stroke[: lift + 1][:: rng.choice([1, -1])]))
                stroke = [[stroke[lift][0] + self.steps(-2, 2), stroke[lift][1]], *stroke[lift + 1 :]]
            stroke = _rounded(stroke)
            if rng.random() < 0.1:
                last_in_time = rng.randint(-1, len(stroke))
                stroke = [[*at, self.level["seconds"] * 1000 + 10 * (n - last_in_time)] for n, at in enumerate(stroke)]
            strokes += [[], stroke] if rng.random() < 0.02 else [stroke]
        return strokes

    def token(self):
        radius = self.level["token_radius"]
        if self.rng.random() < 0.8:
            return _rounded([self.near(radius)])[0]
        beyond = radius + self.steps(-1, 1)
        x, y = self.spot()
        return _rounded([self.rng.choice([[-beyond, y], [x, self.height + beyond], [-0.6 * beyond, -0.8 * beyond]])])[0]

    def replay(self):
        if "areas" in self.level:
            play = {"token": self.token()}
        else:
            play = {"shields": self.rng.choice([0, 0, 0, 1, 2]), "strokes": self.strokes()}
        return HEADER | {"level": self.level["id"]} | play


def _rounded(points):
    """To two decimals, which also hides how one machine's sine differs from another's."""
    return [[int(near) if (near := round(number, 2)) == int(near) else near for number in point] for point in points]
