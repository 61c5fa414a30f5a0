"""The words in which cases are designed. No engine is asked: each case states its verdict."""

from functools import partial

from tests.builders import item, level_data

HEADER = {"format": "arkadia.replay", "version": 1}
NO_POINTS = {"missions": 0, "gains": 0, "cages": 0, "traps": 0}
NO_SYMBOLS = {"rewards": 0, "penalties": 0, "goblins": 0}


def rect(left, top, right, bottom):
    return [[[[left, top], [right, top], [right, bottom], [left, bottom]]]]


def needle(x, y):
    """A sliver that hangs from its tip at (x, y), to find out whether ink passes r above that very point."""
    return [[[[x, y], [x + 0.5, y + 12], [x - 0.5, y + 12]]]]


def path(*numbers):
    """A stroke from x, y, x, y, ..."""
    return [list(point) for point in zip(numbers[::2], numbers[1::2], strict=True)]


def mouth(x, y, width, height, gap):
    """A box from its top left corner, drawn clockwise, whose ends are `gap` apart in the middle of its left side."""
    top_lip, bottom_lip = (round(y + (height + side * gap) / 2, 6) for side in (-1, 1))
    return path(x, top_lip, x, y, x + width, y, x + width, y + height, x, y + height, x, bottom_lip)


def frame(left, top, right, bottom):
    """A closed box."""
    return path(left, top, right, top, right, bottom, left, bottom, left, top)


def link(start, end, times, points):
    return {"type": "link", "from": start, "to": end, "times": times, "points": points}


def move(start, times, points):
    return {"type": "move", "from": start, "times": times, "points": points}


def ring(target, times, points):
    return {"type": "ring", "target": target, "times": times, "points": points}


def mark(target, times, points):
    return {"type": "mark", "target": target, "times": times, "points": points}


def _drawing(words):
    *marks, kind = words.split()
    assert set(marks) <= {"invalid", "cut"}
    return {"kind": kind, "valid": kind != "none" and "invalid" not in marks, "cut": "cut" in marks}


class Sheet:
    """A level or stage, and its cases."""

    def __init__(self, level):
        self.level, self.cases = level, []

    def add(self, rule, name, play, expect):
        replay = HEADER | {"level": self.level["id"]} | play
        outcome = {"refused": True, "replay": replay} if expect is None else {"replay": replay | {"expect": expect}}
        self.cases.append({"rule": rule, "name": name} | outcome)

    def rule(self, rule):
        """A function that adds a case of this rule."""
        return partial(self.case, rule)


class LevelSheet(Sheet):
    def __init__(self, name, *missions, **fields):
        super().__init__(level_data([], missions, id=name, **fields))

    def item(self, name, shape, role="item", **fields):
        """An item's family is its name up to the last hyphen."""
        self.level["items"].append(item(name, shape, role, **fields))

    def adventure(self, family, effect, points=None):
        self.level["adventures"].append({"family": family, "effect": effect} | ({"points": points} if points else {}))

    def probe(self, name, shape, points=1):
        """A gain of its own, which shows in the verdict whether ink was there."""
        self.item(name, shape, family=name)
        self.adventure(name, "gain", points)

    def case(self, rule, name, strokes, drawings, *, play=(), void=None, skull=False, **figures):
        """`drawings` reads like "line, invalid cut line, none". Figures that are not given are 0."""
        expect = {"drawings": [_drawing(each) for each in drawings.split(",") if each], "void": void, **NO_POINTS}
        expect |= {"skull": skull, "total": 0, **NO_SYMBOLS, **figures}
        if not skull and "total" not in figures:
            expect["total"] = expect["missions"] + expect["gains"] + expect["cages"] - expect["traps"]
        self.add(rule, name, {"strokes": strokes, **dict(play)}, expect)


class StageSheet(Sheet):
    def __init__(self, name, scoring, radius):
        header = {"format": "arkadia.stage", "version": 1, "id": name, "board": {"width": 800, "height": 600}}
        super().__init__(header | {"scoring": scoring, "start": [400, 550], "token_radius": radius, "areas": []})

    def area(self, name, shape, **fields):
        self.level["areas"].append({"id": name, **fields, "shape": shape})

    def case(self, rule, name, token, total, *, off_board=False, deadly=False):
        self.add(rule, name, {"token": token}, {"off_board": off_board, "deadly": deadly, "total": total})
