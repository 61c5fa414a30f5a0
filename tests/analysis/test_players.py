from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from arkadia.analysis.curve import curve_of
from arkadia.analysis.players.blind import BlindPlan
from arkadia.analysis.players.hands import HANDS
from arkadia.analysis.players.tallying import tally_of
from arkadia.analysis.solver.solving import solve
from arkadia.model.balance import Mishap, Skill, Trial
from arkadia.model.match import PENALTIES
from arkadia.model.project import Campaign, World
from arkadia.model.replay import Replay
from arkadia.pipeline.balance.measuring import balance_board, balance_boards
from tests.analysis.puzzles import ENDS, SKULL, TRAP, corridor, gain, link, many, rect, task
from tests.benchmarks import hands as samples
from tests.builders import box, case_level, item, level, needs_samples

TRIAL = Trial(plays=300)
REGULAR = HANDS[Skill.REGULAR]


@cache
def usual():
    return balance_board(corridor(120, 100), TRIAL)


def test_narrowing_a_corridor_or_shrinking_a_target_raises_the_difficulty():
    for boards in (
        [corridor(width, 150) for width in (200, 80, 50, 20)],
        [corridor(300, side) for side in (150, 70, 20)],
    ):
        assert np.diff([balance_board(each, TRIAL).difficulty for each in boards]).min() > 0.04


def test_skill_pays():
    novice, regular, expert = map(usual().share, Skill)
    assert 0 < novice < regular < expert <= 1


@pytest.mark.parametrize("penalty", PENALTIES)
def test_each_penalty_adds_error(penalty):
    hampered = balance_board(usual().playable, replace(TRIAL, penalties=(penalty,)), solution=usual().solution)
    assert hampered.difficulty > usual().difficulty


def test_memory_and_a_short_clock_add_error():
    def harder(**fields):
        return balance_board(replace(usual().playable, **fields), TRIAL, solution=usual().solution)

    assert harder(memory=True).difficulty > usual().difficulty + 0.1
    hurried, impossible = harder(seconds=4), harder(seconds=1.5)
    assert usual().difficulty + 0.03 < hurried.difficulty < impossible.difficulty
    assert impossible.overall.mishaps[Mishap.LATE] > 250 and not usual().overall.mishaps[Mishap.LATE]


def test_experts_are_greedier():
    balance = balance_board(level([*ENDS, item("gem", box(500, 100, 150))], [link()], [gain(3)]), TRIAL)
    rates = [tally.rate(tally.items["gem"]) for tally in balance.groups.values()]
    assert rates == pytest.approx([0.3, 0.5, 0.75], abs=0.08)


def test_players_steer_clear_of_their_own_ink():
    board = level([*many("a", [box(80, 470), box(80, 530)])], [task("move", "a", 2)])
    plan = BlindPlan(board, [[[x, y] for x in range(80, 900, 8)] for y in (488, 512)])

    def overlaps(lapses):
        screens = plan.draw(replace(REGULAR, lapses=lapses), 200, np.random.default_rng(0))
        return tally_of(board, (Replay("", each) for each in screens)).mishaps[Mishap.INVALID]

    assert overlaps(0) < 10 and overlaps(1) > 60


def test_the_heat_is_where_plays_go_wrong():
    walls = many("wall", [rect(700, -10, 740, 475), rect(700, 525, 740, 1010)])
    overall = balance_board(
        level([item("a", box(100, 500, 190)), item("b", box(900, 500, 190)), *walls], [link()], [SKULL]), TRIAL
    ).overall
    at_the_gap = sum(count for (column, row), count in overall.heat.items() if 34 <= column <= 37 and 19 <= row <= 30)
    assert at_the_gap > 0.85 * overall.heat.total() > 50


def test_a_tally_counts_what_the_verdicts_say():
    board = level([*ENDS, item("thorn", box(500, 500))], [link()], [TRAP])
    screens = ([[[80, 500], [920, 500]]], [[[80, 500], [500, 300], [920, 500]]], [[[80, 500], [200, 500]]], [[[5, 5]]])
    tally = tally_of(board, (Replay("", each) for each in screens))
    assert (tally.totals, tally.completed, tally.items) == ({4: 1, 5: 1, 0: 2}, {"mission-1": 2}, {"thorn": 1})
    assert tally.mishaps == {Mishap.TRAP: 1, Mishap.MISSED: 1, Mishap.VOID: 1}
    assert (tally.mean, tally.percentile(90), tally.heat[10, 25]) == (2.25, 5, 1)


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setenv("ARKADIA_CORES", "3")
    boards = [usual().playable, case_level("wall")]
    assert [each.groups for each in balance_boards(boards, TRIAL)] == [
        usual().groups,
        balance_board(boards[1], TRIAL).groups,
    ]
    assert balance_board(boards[0], replace(TRIAL, seed=1), solution=usual().solution).groups != usual().groups
    assert usual().overall.plays == 300


def test_a_level_that_cannot_be_won_is_as_hard_as_can_be():
    board = corridor(4)
    assert balance_board(board, Trial(9), solution=solve(board, 0.05)).difficulty == 1


@needs_samples
def test_the_regular_players_strokes_are_as_unsteady_as_real_ones():
    assert samples.simulated() == pytest.approx(samples.real(), rel=0.15)


def test_levels_and_worlds_out_of_order_are_flagged():
    worlds = (World(name, levels=(f"{name}1", f"{name}2", f"{name}3"), boss=f"{name}3") for name in "abcd")
    figures = [0.1, 0.6, 0.3, 0.1, 0.45, 0.6, 0.5, 0.6, 0.7, 0.55, 0.55, 0.6]
    curve = curve_of(
        Campaign(worlds=tuple(worlds)), dict(zip((f"{a}{b}" for a in "abcd" for b in "123"), figures, strict=True))
    )
    assert list(curve.odd_worlds) == ["d"]
    assert {name: why.split(") ")[1][:12] for name, why in curve.odd_levels.items()} == {
        "a2": "is much hard",
        "a3": "is easier th",
        "b1": "is much easi",
    }
