"""Every board can be won, offers a choice, and is as hard as its place asks."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

from arkadia import rules
from arkadia.analysis.players.simulation import batches_of, simulate
from arkadia.analysis.solver.solving import find_unreached
from arkadia.geometry.contour import Contour
from arkadia.model.balance import Skill, Trial
from arkadia.model.roles import Role
from arkadia.model.solution import Solution
from arkadia.model.verdict import EntrySource
from tests.builders import REPOSITORY
from tests.campaign.bundled import LEVELS, PROJECT, STORE, compiled, every_board, replay
from tests.gui.corridors import save_project

TRAINING = PROJECT.campaign.worlds[0].levels
TRIAL = Trial(Trial().plays // 2)


def verdict(name, play):
    return rules.score(compiled(name).playable, replay(name, play))


def regular_share(name):
    """As `arkadia balance` gives it, but from the solver's stored plays and with half as many tries."""
    playable, best = compiled(name).playable, verdict(name, "best")
    solution = Solution(replay(name, "best"), best, best.total, replay(name, "safe"), verdict(name, "safe"))
    batches = [batch for batch in batches_of(TRIAL) if batch.skill is Skill.REGULAR]
    plays = (play for _, plays in simulate(playable, solution, TRIAL, batches) for play in plays)
    return fmean(max(rules.score(playable, play).total, 0) for play in plays) / best.total


def test_check_finds_nothing(arkadia, with_workers):
    assert arkadia("check", "--project", REPOSITORY, "--accepted", "--json")[:2] == (0, "[]\n")


def test_the_replays_give_what_they_expect(arkadia, with_workers):
    status, output, _ = arkadia("replay", "--project", REPOSITORY)
    count = len([*REPOSITORY.glob("levels/*/*.replays/*.json")])
    assert (status, output.strip()) == (0, f"{count} passed, 0 failed, 0 unchecked, 0 unreadable")


def test_the_replays_cover_every_board(arkadia, with_workers):
    """After an edit that was meant, `arkadia cover LEVEL --write` mends this."""
    status, output, _ = arkadia("cover", "--project", REPOSITORY)
    assert (status, output.splitlines()[-1]) == (0, "44 boards covered, 0 not, 0 skipped"), output


def test_a_gutted_level_fails_with_its_lost_items_named(arkadia, empty_root):
    lost = ["bat-2", "bat-3", "bat-4", "goblin-1", "penguin-sail-2", "reward-1"]
    level, shapes = LEVELS["2-6"], compiled("2-6").shapes
    items = [
        replace(each, figure=Contour.from_rings(shapes[each.id].rings)) for each in level.items if each.id not in lost
    ]
    traps = (replace(each, points=9) if each.family == "bat" else each for each in level.adventures)
    save_project(empty_root, [replace(level, items=tuple(items), adventures=tuple(traps), art="")])
    status, output, _ = arkadia("replay", "--project", empty_root, STORE.replay_folder(PROJECT, "2-6"))
    assert status == 1 and f"Gone from the level: {', '.join(lost)}." in output


@every_board
def test_the_best_play_completes_every_mission_and_the_others_score_less(name):
    best, safe, mistake = (verdict(name, play) for play in ("best", "safe", "mistake"))
    paid = Counter(entry.mission for entry in best.entries if entry.source is EntrySource.MISSION)
    assert paid == {mission.id: mission.times for mission in getattr(LEVELS.get(name), "missions", ())}
    assert mistake.total < best.total
    assert 0 < safe.total < best.total + (name in TRAINING)


def test_a_regular_player_gets_less_in_each_world_but_never_too_little():
    shares = {name: regular_share(name) for name in PROJECT.boards}
    assert min(shares[name] for name in TRAINING) > 0.85
    assert {name: share for name, share in shares.items() if name not in TRAINING and not 0.3 <= share <= 0.75} == {}
    means = [fmean(shares[name] for name in world.levels) for world in PROJECT.campaign.worlds]
    assert means == sorted(means, reverse=True)


def test_every_reward_can_be_reached():
    """The solver looks for a way to each goblin, and so it is told that they are goblins."""
    for name in (name for name, level in LEVELS.items() if any(item.role is Role.REWARD for item in level.items)):
        level = compiled(name).playable
        items = tuple(replace(item, role=Role.GOBLIN) if item.role is Role.REWARD else item for item in level.items)
        assert find_unreached(replace(level, items=items)) == (), name
