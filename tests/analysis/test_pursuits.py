"""Simulated players who go for one thing."""

from dataclasses import replace
from functools import cache

from arkadia import rules
from arkadia.analysis.solver import ways
from arkadia.model.balance import RECORDED, Trial
from arkadia.model.match import Token
from arkadia.pipeline.balance.measuring import balance_board
from arkadia.pipeline.balance.pursuits import Finding, pursuits_of
from tests.analysis.puzzles import ENDS, SKULL, TRAP, gain, link, many, moat, task
from tests.builders import box, item, level

TRIAL = Trial(plays=120, effort=0.2)


@cache
def hoard():
    things = [
        item("wide", box(500, 300, 160), "reward"),
        item("speck", box(303, 707, 3), "reward"),
        item("guarded", box(700, 780, 90), "goblin"),
        item(TRAP["family"], moat(700, 780, 80, 110)),
        item("sealed", box(150, 130, 40), "goblin"),
        item(SKULL["family"], moat(150, 130, 50, 80)),
        item("gem", box(200, 920, 140)),
        item("key", box(400, 120, 130), "key"),
        item("cage", box(750, 150, 130), "cage", points=4),
        item("keyless", box(900, 900), "cage", points=4, color="red"),
    ]
    return balance_board(level([*ENDS, *things], [link()], [gain(2), TRAP | {"points": 4}, SKULL]), TRIAL)


def by_id(balance, skill=""):
    return {each.item.id: each for each in pursuits_of(balance, balance.groups.get(skill) or balance.overall)}


def test_a_way_keeps_the_mission_and_takes_its_one_thing():
    found = {name: way for name, way in hoard().solution.ways.items() if way}
    totals = {"wide": 5, "speck": 5, "guarded": 1, "gem": 7, "cage": 9}
    assert {name: way.total for name, way in found.items()} == totals
    assert all(rules.score_level(hoard().playable, way.strokes).counts(name) for name, way in found.items())


def test_the_rate_follows_size_and_skill_and_the_points_follow_the_risk():
    got = by_id(hoard())
    assert got["wide"].share > 0.9 and 0 < got["speck"].share < 0.5 and not hoard().overall.items["speck"] > 10
    assert by_id(hoard(), "novice")["speck"].share < by_id(hoard(), "expert")["speck"].share
    assert got["guarded"].points < -1 and got["gem"].points > 1 and got["cage"].points > 2
    hampered = replace(TRIAL, penalties=(Token.VORTEX, Token.CYCLOPS, Token.SWITCH))
    assert by_id(balance_board(hoard().playable, hampered, solution=hoard().solution))["cage"].share < got["cage"].share


def test_what_has_no_way_or_was_not_looked_into_has_no_rate(monkeypatch):
    assert [(name, each.share_text) for name, each in by_id(hoard()).items() if each.excuse] == [
        ("sealed", "no way found"),
        ("keyless", "no way found"),
    ]
    monkeypatch.setattr(ways, "_MOST_SOUGHT", 1)
    few = by_id(balance_board(hoard().playable, Trial(3), solution=hoard().solution))
    assert [name for name, each in few.items() if each.finding is not Finding.NOT_SOUGHT] == ["wide"]


def test_a_dot_that_goes_for_a_reward_gives_up_its_mark():
    board = level(
        [*many("a", [box(200, 200, 200), box(600, 200, 200)]), item("star", box(500, 700, 200), "reward")],
        [task("mark", "a", 2)],
    )
    star = by_id(balance_board(board, TRIAL))["star"]
    assert (star.planned, star.share > 0.9, round(star.points)) == (2, True, -2)


def test_the_other_figures_do_not_depend_on_them_and_recorded_plays_have_none():
    plain = balance_board(hoard().playable, replace(TRIAL, has_pursuits=False), solution=hoard().solution)
    for name in ("totals", "items", "missions", "mishaps", "heat"):
        assert getattr(plain.overall, name) == getattr(hoard().overall, name)
    assert not plain.overall.tries
    assert by_id(replace(hoard(), groups={RECORDED: plain.overall})) == {}
