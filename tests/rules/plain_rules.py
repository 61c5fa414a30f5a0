"""docs/rules.md word for word: every pair of samples, every assignment, no library. The engine must agree with it."""

from collections import Counter
from itertools import combinations, pairwise, product
from math import dist, inf

TIE = 1e-9
ASKS = {"link": "line", "move": "line", "ring": "loop", "mark": "dot"}


def segments(path):
    return list(pairwise(path)) or [(path[0], path[0])]


def closed(ring):
    return segments([*ring, ring[0]])


def to_segment(p, a, b):
    dx, dy = b[0] - a[0], b[1] - a[1]
    t = max(0, min(1, ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy))) if dx or dy else 0
    return dist(p, (a[0] + t * dx, a[1] + t * dy))


def between(first, second):
    def side(a, b, p):
        return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])

    least = inf
    for (a, b), (c, d) in product(first, second):
        if side(a, b, c) * side(a, b, d) < -TIE and side(c, d, a) * side(c, d, b) < -TIE:
            return 0
        least = min(least, to_segment(a, c, d), to_segment(b, c, d), to_segment(c, a, b), to_segment(d, a, b))
    return least


def inside(p, ring):
    crossed = (
        a[0] + (p[1] - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in closed(ring) if (a[1] > p[1]) != (b[1] > p[1])
    )
    return sum(p[0] < x for x in crossed) % 2 == 1


def to_item(ink, item):
    if any(sum(inside(ink[0][0], ring) for ring in part) % 2 for part in item["shape"]):
        return 0
    return between(ink, [edge for part in item["shape"] for ring in part for edge in closed(ring)])


def walk(path, r):
    """Each sample with the number of points that come before it."""
    full, samples, start = sum(dist(a, b) for a, b in pairwise(path)), [], 0
    for number, (a, b) in enumerate(pairwise(path)):
        length = dist(a, b)
        while (at := len(samples) * r) < min(start + length, full - TIE):
            t = (at - start) / length
            samples.append(((a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1])), number + 1))
        start += length
    return [*samples, (path[-1], len(path) - 1)]


class PlainRules:
    def __init__(self, level):
        self.level, self.w, self.r = level, level["pen"], level["pen"] / 2
        self.starts = self.of(*(mission.get("from") for mission in level["missions"]))
        self.ends = self.starts + self.of(*(mission.get("to") for mission in level["missions"]))

    def of(self, *families):
        return [item for item in self.level["items"] if item["role"] == "item" and item["family"] in families]

    def role(self, role):
        return [item for item in self.level["items"] if item["role"] == role]

    def touches(self, ink, item):
        return to_item(ink, item) <= self.r + TIE

    def on(self, point, items):
        return [item for item in items if self.touches([(point, point)], item)]

    def paths(self, strokes):
        paths, board = [], self.level["board"]
        for stroke in strokes:
            points = [
                (min(max(p[0], 0), board["width"]), min(max(p[1], 0), board["height"]))
                for p in stroke
                if len(p) < 3 or p[2] <= self.level["seconds"] * 1000
            ]
            path = points[:1]
            for point in points[1:]:
                if dist(point, path[-1]) >= self.r - TIE:
                    path.append(point)
            if points and points[-1] != path[-1]:
                path.append(points[-1])
            for earlier in reversed(paths if path and not self.on(path[0], self.ends) else []):
                if earlier and between([(path[0], path[0])], segments(earlier)) <= self.w + TIE:
                    first, last = dist(path[0], earlier[0]), dist(path[0], earlier[-1])
                    if min(first, last) <= 3 * self.w + TIE:
                        earlier[:] = (earlier[::-1] if first < last - TIE else earlier) + path
                        path = []
                        break
            paths.append(path)
        return paths

    def read(self, path):
        if not path:
            return {"kind": "none", "valid": False, "cut": False}
        xs, ys = zip(*path, strict=True)
        if max(max(xs) - min(xs), max(ys) - min(ys)) <= 3 * self.w + TIE:
            centre = ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2)
            return {"kind": "dot", "valid": True, "cut": False, "ink": [(centre, centre)]}
        return self.read_loop(path) or self.read_line(path)

    def read_loop(self, path):
        samples = [point for point, _ in walk(path, self.r)]
        n, w, gap = len(samples) - 1, self.w, self.w
        has_ring = any(mission["type"] == "ring" for mission in self.level["missions"])
        if has_ring and not self.on(path[0], self.starts) and not self.on(path[-1], self.starts):
            gap = min(max(n * self.r / 10, w), 8 * w)
        pairs = [(i, j) for i in range(n + 1) if 4 * i <= n for j in range(n, -1, -1) if 4 * j >= 3 * n and j - i > 16]
        least = min((dist(samples[i], samples[j]) for i, j in pairs), default=inf)
        if least > gap + TIE:
            return None
        i, j = next((i, j) for i, j in pairs if dist(samples[i], samples[j]) <= least + TIE)
        outline, steps = samples[i : j + 1], j - i + 1
        overlap = any(
            min(b - a, steps - (b - a)) > 16 and dist(outline[a], outline[b]) <= w + TIE
            for a, b in combinations(range(steps), 2)
        )
        stray = any(between([(p, p)], closed(outline)) > 5 * w + TIE for p in samples[:i] + samples[j + 1 :])
        ink = [*segments(path), (samples[j], samples[i])]
        return {"kind": "loop", "valid": not overlap and not stray, "cut": False, "ink": ink, "outline": outline}

    def read_line(self, path):
        first, last = (min((to_item([(p, p)], item) for item in self.starts), default=inf) for p in (path[0], path[-1]))
        path = path[::-1] if last < first - TIE else path
        samples, pressed, cut = walk(path, self.r), set(), False
        for number, (point, _) in enumerate(samples):
            pressed |= {button["color"] for button in self.on(point, self.role("button"))}
            if any(zone["color"] not in pressed for zone in self.on(point, self.role("zone"))):
                if number == 0:
                    return {"kind": "none", "valid": False, "cut": True}
                samples, cut = samples[:number], True
                path = [*path[: samples[-1][1]], samples[-1][0]]
                break
        overlap = any(
            b - a > 16 and dist(samples[a][0], samples[b][0]) <= self.w + TIE
            for a, b in combinations(range(len(samples)), 2)
        )
        return {"kind": "line", "valid": not overlap, "cut": cut, "ink": segments(path)}

    def uses(self, drawing, mission, drawings):
        if drawing["kind"] != ASKS[mission["type"]]:
            return []
        ends = drawing["ink"][0][0], drawing["ink"][-1][1]
        items = self.of(mission.get("from") or mission["target"])
        if mission["type"] == "link":
            pairs = (product(self.on(a, items), self.on(b, self.of(mission["to"]))) for a, b in (ends, ends[::-1]))
            return [(a, b) for each in pairs for a, b in each if a is not b]
        if mission["type"] != "ring":
            return [(item,) for item in items if any(self.on(end, [item]) for end in ends)]
        outline = drawing["outline"]
        if any(
            other is not drawing and other["kind"] == "loop" and inside(other["ink"][0][0], outline)
            for other in drawings
        ):
            return []
        ringed = [item for item in items if all(inside(part[0][0], outline) for part in item["shape"])]
        return [(item,) for item in ringed if not self.touches(drawing["ink"], item)]

    def missions(self, valid, drawings):
        missions = self.level["missions"]
        choices = [
            [None, *((n, use) for n, mission in enumerate(missions) for use in self.uses(drawing, mission, drawings))]
            for drawing in valid
        ]
        best = 0
        for assignment in product(*choices):
            chosen = [choice for choice in assignment if choice]
            paid = Counter(n for n, _ in chosen)
            used = Counter((n, item["id"]) for n, use in chosen for item in use if len(self.of(item["family"])) > 1)
            if all(paid[n] <= missions[n]["times"] for n in paid) and all(count == 1 for count in used.values()):
                best = max(best, sum(missions[n]["points"] for n, _ in chosen))
        return best

    def score(self, strokes, shields):
        read = [self.read(path) for path in self.paths(strokes)]
        drawings = [drawing for drawing in read if drawing["kind"] != "none"]
        for a, b in combinations(drawings, 2):
            if between(a["ink"], b["ink"]) <= self.w + TIE:
                a["valid"] = b["valid"] = False
        asked = Counter(ASKS[mission["type"]] for mission in self.level["missions"] for _ in range(mission["times"]))
        drawn = Counter(drawing["kind"] for drawing in drawings)
        void = "wrong-kind" if drawn.keys() - asked.keys() else "too-many" if drawn - asked else None
        for drawing in drawings if void else ():
            drawing["valid"] = False
        valid = [drawing for drawing in drawings if drawing["valid"]]

        def hits(item, by=valid):
            return [drawing for drawing in by if self.touches(drawing["ink"], item)]

        def affected(effect):
            adventures = (each for each in self.level["adventures"] if each["effect"] == effect)
            return [(each.get("points"), len(hits(item))) for each in adventures for item in self.of(each["family"])]

        def opens(line, cage):
            keys = (key for key in self.role("key") if key.get("color") == cage.get("color"))
            return line["kind"] == "line" and any(self.touches(line["ink"], key) for key in keys)

        points = {
            "missions": self.missions(valid, drawings),
            "gains": sum(worth for worth, count in affected("gain") if count),
            "cages": sum(cage["points"] for cage in self.role("cage") if any(opens(line, cage) for line in hits(cage))),
        }
        traps = sum(sorted((worth * count for worth, count in affected("trap")), reverse=True)[shields:])
        skull = any(count for _, count in affected("skull"))
        return points | {
            "drawings": [{name: drawing[name] for name in ("kind", "valid", "cut")} for drawing in read],
            "void": void,
            "traps": traps,
            "skull": skull,
            "total": 0 if skull else sum(points.values()) - traps,
            "rewards": sum(bool(hits(item)) for item in self.role("reward")),
            "penalties": sum(bool(hits(item, drawings)) for item in self.role("penalty")),
            "goblins": sum(bool(hits(item)) for item in self.role("goblin")),
        }
