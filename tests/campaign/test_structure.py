"""What the campaign is made of."""

from collections import Counter

import pytest

from arkadia.model.board import Placement
from arkadia.model.roles import Role
from tests.builders import REPOSITORY
from tests.campaign.bundled import LEVELS, PROJECT

WORLDS = {"training": 2, "jungle": 6, "ice": 6, "desert": 6, "temple": 6, "magma": 6, "mechanical": 6, "legend": 4}


def missions(name):
    return [(each.type.value, each.times) for each in LEVELS[name].missions]


def mechanics(level):
    found = {each.type.value for each in level.missions} | {each.effect.value for each in level.adventures}
    found |= {f"{item.color} laser" if item.role is Role.ZONE else item.role.value for item in level.items}
    return found | {name for name, has in (("memory", level.memory), ("several", level.missions[1:])) if has}


def first_with(mechanic):
    return next(name for name, level in LEVELS.items() if mechanic in mechanics(level))


def test_the_worlds_have_their_levels_and_end_with_a_boss():
    worlds = PROJECT.campaign.worlds
    assert {world.id: world.levels for world in worlds} == {
        name: tuple(f"{number}-{level + 1}" for level in range(count))
        for number, (name, count) in enumerate(WORLDS.items())
    }
    assert [world.boss for world in worlds] == ["", *(world.levels[-1] for world in worlds[1:])]
    assert [PROJECT.boards[name].scoring for name in PROJECT.campaign.stages] == ["highest", "sum"]
    assert not [name for name, board in PROJECT.boards.items() if board.draft or board.accepted]


def test_the_levels_that_the_rules_speak_of_are_as_they_say():
    assert [times for name in ("1-1", "2-1") for _, times in missions(name)] == [1, 1]
    assert {"gain", "trap"} <= mechanics(LEVELS["2-1"])
    assert [missions(name) for name in ("1-3", "1-4", "2-2")] == [[("mark", 4)], [("move", 1)], [("ring", 5)]]
    link, other = LEVELS["2-6"].missions
    assert (link.family, link.to, link.times, link.points, other.times) == ("stalactite", "ship", 3, 2, 2)
    assert 2 in dict(missions("3-4")).values()
    assert [name for name in LEVELS if name.startswith("5-") and 7 in dict(missions(name)).values()]
    for laser in ("orange laser", "blue laser"):
        assert [name for name, level in LEVELS.items() if laser in mechanics(level)] == ["6-1", "6-5", "7-2"]


def test_every_mechanic_comes_several_times_and_not_before_the_world_that_teaches_it():
    counts = Counter(mechanic for level in LEVELS.values() for mechanic in mechanics(level))
    taught_in = {"trap": 1, "penalty": 2, "key": 3, "cage": 3, "memory": 3, "skull": 4, "button": 6}
    others = ("link", "move", "ring", "mark", "several", "gain", "reward", "goblin")
    assert not [mechanic for mechanic in (*taught_in, *others) if counts[mechanic] < 3]
    assert {mechanic: int(first_with(mechanic)[0]) for mechanic in taught_in} == taught_in


@pytest.mark.parametrize("world", PROJECT.campaign.worlds[1:], ids=lambda world: world.id)
def test_a_world_has_eight_figures_of_its_own_and_a_boss(world):
    def families(is_here):
        return {item.family for name in LEVELS if (name in world.levels) == is_here for item in LEVELS[name].items}

    assert len(families(True) - families(False)) >= 9


def test_every_board_has_its_own_text_and_picture():
    boards = PROJECT.boards.values()
    for texts in ([each.title for each in boards], [each.brief for each in boards], [each.art for each in boards]):
        assert all(texts) and len(set(texts)) == len(boards)
    assert all(level.hint for level in LEVELS.values())


def test_some_boards_are_painted_and_no_artwork_is_left_over():
    figures = [[item.figure for item in level.items] for level in LEVELS.values()]
    assert sum(not any(isinstance(figure, Placement) for figure in each) for each in figures) >= 2
    items = [item for board in PROJECT.boards.values() for item in board.items]
    assert {item.figure.sprite for item in items if isinstance(item.figure, Placement)} == PROJECT.sprites.keys()
    pictures = {path.relative_to(REPOSITORY / "assets").as_posix() for path in (REPOSITORY / "assets").rglob("*.svg")}
    assert pictures == {each.art for each in (*PROJECT.boards.values(), *PROJECT.sprites.values())}
    assert {family.id for family in PROJECT.campaign.families} == {item.family for item in items} - {""}


def test_only_the_wall_is_deadly():
    assert [board.id for board in PROJECT.boards_in_order if any(item.deadly for item in board.items)] == ["special-1"]
