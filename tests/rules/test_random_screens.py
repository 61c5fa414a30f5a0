"""The engine against the rules as written, on seeded screens. Whole-number coordinates make many exact ties."""

import random
from collections import Counter

import pytest

from arkadia.geometry import proximity
from arkadia.geometry import shape as shapes
from arkadia.model.roles import MEANINGS
from arkadia.model.verdict import EntrySource, ReasonCode
from arkadia.rules import score_level
from arkadia.storage.bundle.playable_file import playable_from
from tests.builders import box, circle, item, level_data
from tests.rules.plain_rules import PlainRules

SIDE = 400


def spot(rng):
    return [rng.randrange(0, SIDE + 1, 4), rng.randrange(0, SIDE + 1, 4)]


def random_level(rng):
    def shape():
        x, y = spot(rng)
        form = rng.random()
        if form < 0.15:
            return [box(x, y, 72)[0] + box(x, y, 40)[0]]
        return box(x, y, 16) + box(x + 24, y, 16) if form < 0.3 else box(x, y, rng.choice([16, 32, 48]), 32)

    items = [
        item(f"{family}-{n}", shape()) for family in "abcgts" for n in range(1 if family == "s" else rng.randint(1, 3))
    ]
    items += [item(role, shape(), role) for role in ("reward", "penalty", "goblin")]
    for n in range(2):
        color = rng.choice([{}, {"color": "red"}])
        items += [
            item(f"key{n}", box(*spot(rng), 90), "key", **color),
            item(f"cage{n}", box(*spot(rng), 90), "cage", points=3, **color),
        ]
    for color in rng.sample(["orange", "blue"], rng.choice([0, 0, 1, 2])):
        items += [
            item(f"{color}b", box(*spot(rng), 80), "button", color=color),
            item(f"{color}z", box(*spot(rng), 16, 200), "zone", color=color),
        ]
    missions = []
    for kind in rng.choices(["link", "move", "ring", "mark"], k=rng.randint(1, 4)):
        fields = {"link": ("from", "to"), "move": ("from",)}.get(kind, ("target",))
        families = {field: rng.choice("abc") for field in fields}
        missions.append({"type": kind, **families, "times": rng.randint(1, 3), "points": rng.randint(1, 5)})
    adventures = [
        {"family": "g", "effect": "gain", "points": 2},
        {"family": "t", "effect": "trap", "points": 3},
        {"family": "s", "effect": "skull"},
    ]
    return level_data(items, missions, adventures, board={"width": SIDE, "height": SIDE}, pen=rng.choice([5, 8, 8, 12]))


def random_screen(rng, level):
    def near(family):
        x, y = rng.choice([each for each in level["items"] if each.get("family") == family])["shape"][0][0][0]
        return [x + rng.choice([-4, 0, 4, 8]), y + rng.choice([0, 8])]

    strokes = []
    for mission in rng.choices(level["missions"], k=rng.randint(1, 4)):
        at = near(mission.get("from") or mission["target"])
        if mission["type"] == "mark":
            stroke = [at, [at[0] + rng.choice([0, 0, 8, 24]), at[1]]]
        elif mission["type"] == "ring" and rng.random() < 0.3:
            corners = box(at[0] + 16, at[1] + 16, rng.choice([64, 96]))[0][0]
            stroke = [*corners, [corners[0][0], corners[0][1] + rng.choice([-60, -16, 0, 8, 24])]]
        elif mission["type"] == "ring":
            stroke = circle(at[0] + 16, at[1] + 16, rng.uniform(12, 70), rng.uniform(0.8, 1.4), 14)
        else:
            detour = [spot(rng) for _ in range(rng.choice([0, 0, 1, 1, 3]))]
            stroke = [at, *detour, near(mission["to"]) if "to" in mission else spot(rng)][:: rng.choice([1, -1])]
        if rng.random() < 0.2:
            cut = rng.randrange(len(stroke))
            strokes.append(stroke[: cut + 1][:: rng.choice([1, -1])])
            stroke = [[stroke[cut][0] + rng.choice([0, 4, 8]), stroke[cut][1]], *stroke[cut + 1 :]]
        if rng.random() < 0.1:
            stroke = [[*point, 29_000 + 1000 * n] for n, point in enumerate(stroke)]
        strokes.append(stroke)
    return strokes


@pytest.mark.parametrize("seed", range(0, 400, 5))
def test_the_roads_of_heavy_shapes_and_long_strokes_give_the_same_verdicts(seed, monkeypatch):
    rng = random.Random(seed)
    level = random_level(rng)
    strokes = random_screen(rng, level)
    usual = score_level(playable_from(level), strokes)
    monkeypatch.setattr(shapes, "_HEAVY_PAIRS", 0)
    monkeypatch.setattr(proximity, "_LARGEST_MATRIX", 0)
    playable = playable_from(level)
    assert all(item.shape.is_heavy for item in playable.items)
    heavy = score_level(playable, strokes)
    assert heavy.figures() == usual.figures()
    assert [(each.touched, each.joined) for each in heavy.drawings] == [(e.touched, e.joined) for e in usual.drawings]


def test_the_engine_agrees_with_the_rules_as_written():
    seen = Counter()
    for seed in range(400):
        rng = random.Random(seed)
        level = random_level(rng)
        strokes, shields = random_screen(rng, level), rng.choice([0, 0, 1])
        verdict = score_level(playable_from(level), strokes, shields)
        assert verdict.figures() == PlainRules(level).score(strokes, shields), f"seed {seed}"
        seen.update(reason.code.value for drawing in verdict.drawings for reason in drawing.reasons)
        seen.update(entry.source.value for entry in verdict.entries)
    in_sums = (*EntrySource, *(meaning for meaning in MEANINGS if meaning.facts.verdict_field))
    assert {name for name in (*ReasonCode, *in_sums) if seen[name] < 3} == {ReasonCode.EMPTY}, "rules never reached"
