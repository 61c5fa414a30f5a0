"""Each problem is found, its fix removes it, and a level without it stays quiet."""

from dataclasses import replace

import pytest

from arkadia.checks.fixes import fix_for
from arkadia.checks.project import check_board, check_project
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Adventure, Box, Item, Level, Mission
from arkadia.model.missions import MissionType
from arkadia.model.project import Campaign, Project, World
from arkadia.model.roles import Effect, Role
from tests.checks.artwork import paint_figures


def thing(name, x, y, side=60, role=Role.ITEM, **fields):
    family = name.rsplit("-", 1)[0] if role is Role.ITEM else ""
    return Item(name, Contour.from_rect(Rect.around((x, y), side, side)), role, family, **fields)


LINK = Mission("link", MissionType.LINK, "hero", "door")
RING = Mission("ring", MissionType.RING, "fish")
SPIKES, BONES, COINS = (
    Adventure("a", "spikes"),
    Adventure("b", "bones", Effect.SKULL),
    Adventure("c", "coin", Effect.GAIN),
)
AT_THE_EDGE = thing("spikes-1", 30, 700)


@pytest.fixture
def project(tmp_path):
    (tmp_path / "assets").mkdir()

    def make(*items, missions=(LINK,), adventures=()):
        everything = (thing("hero", 200, 500), thing("door", 800, 500), *items)
        art = paint_figures(tmp_path / "assets", everything)
        level = Level("a", art=art, items=everything, missions=missions, adventures=adventures)
        return Project(tmp_path, Campaign(worlds=(World("w", levels=("a",)),)), {"a": level})

    return make


def found(project):
    return [(problem.code, problem.about) for problem in check_project(project)]


FAULTS = {
    "contour-crossing": ("x", [Item("x", Contour("M300 200 400 300 400 200 300 300Z"), family="x")], {}),
    "contour-overlap": (
        "x",
        [Item("x", Contour("M300 200 400 200 400 300ZM350 190 450 190 450 280Z"), family="x")],
        {},
    ),
    "contour-no-area": ("x", [Item("x", Contour("M300 200 400 200Z"), family="x")], {}),
    "item-without-family": ("x", [replace(thing("x", 500, 300), family="")], {}),
    "empty-family": ("link", [], {"missions": (replace(LINK, to="dooor"),)}),
    "no-family": ("a", [], {"adventures": (Adventure("a"),)}),
    "mission-impossible": ("link", [thing("hero-2", 200, 300)], {"missions": (replace(LINK, times=3),)}),
    "too-many-times": ("more", [], {"missions": (replace(LINK, times=8), replace(LINK, id="more", times=8))}),
    "zone-without-button": ("z", [thing("z", 500, 500, role=Role.ZONE, color="blue")], {}),
    "cage-without-key": ("c", [thing("c", 500, 300, role=Role.CAGE, color="red")], {}),
    "key-without-cage": ("k", [thing("k", 500, 300, role=Role.KEY)], {}),
    "item-under-strip": ("bush", [thing("bush", 500, 890)], {}),
    "item-off-board": ("r", [thing("r", -200, 300, role=Role.REWARD)], {}),
    "edge-lane": (
        "z",
        [thing("z", 45, 300, role=Role.ZONE, color="a"), thing("b", 500, 300, role=Role.BUTTON, color="a")],
        {},
    ),
    "boxes-overlap": (
        "two",
        [],
        {
            "missions": (
                replace(LINK, box=Box(Rect(9, 900, 300, 80))),
                replace(LINK, id="two", box=Box(Rect(99, 900, 300, 80))),
            )
        },
    ),
    "box-too-small": ("link", [], {"missions": (replace(LINK, box=Box(Rect(9, 900, 150, 40))),)}),
    "mission-on-dark": (
        "link",
        [thing("spikes", 500, 600)],
        {
            "missions": (replace(LINK, box=Box(Rect(500, 900, 300, 80))),),
            "adventures": (Adventure("ouch", "spikes", Effect.TRAP, box=Box(Rect(9, 900, 150, 80))),),
        },
    ),
    "box-off-strip": ("link", [], {"missions": (replace(LINK, box=Box(Rect(300, 300, 300, 80))),)}),
}
WITHOUT_A_FIX = {
    "small-target": ("door-2", [thing("door-2", 500, 300, side=15)], {}),
    "short-link": ("hero", [thing("door-2", 290, 500)], {}),
    "frame-wins": ("ring", [thing("fish", 500, 300)], {"missions": (RING,)}),
    "no-ring-room": (
        "fish",
        [thing("fish", 500, 300), thing("spikes-2", 575, 300), AT_THE_EDGE],
        {"missions": (RING,), "adventures": (SPIKES,)},
    ),
    "same-figure": ("coin-2", [thing("coin-1", 500, 300), thing("coin-2", 502, 301)], {"adventures": (COINS,)}),
    "gain-in-skull": ("coin", [thing("bones", 500, 300, 200), thing("coin", 500, 300)], {"adventures": (BONES, COINS)}),
    "edge-lane": ("spikes-1", [thing("spikes-1", 500, 45)], {"adventures": (SPIKES,)}),
}


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_is_found_and_its_fix_leaves_a_sound_level(project, code):
    about, items, fields = FAULTS[code]
    faulty = project(*items, **fields)
    assert found(faulty) == [(code, about)]
    assert found(fix_for(faulty, check_project(faulty)[0]).apply()) == []


@pytest.mark.parametrize("code", WITHOUT_A_FIX)
def test_a_warning_that_takes_a_designer(project, code):
    about, items, fields = WITHOUT_A_FIX[code]
    faulty = project(*items, **fields)
    (problem,) = check_project(faulty)
    assert (problem.code, problem.about, problem.is_error, fix_for(faulty, problem)) == (code, about, False, None)


@pytest.mark.parametrize(
    ("items", "fields"),
    [
        ([thing("door-2", 500, 300, side=21), thing("door-3", 294, 500)], {}),
        (
            [thing("fish", 500, 300), thing("spikes-2", 582, 300), AT_THE_EDGE],
            {"missions": (RING,), "adventures": (SPIKES,)},
        ),
        ([thing("spikes-1", 500, 33), thing("spikes-2", 56, 300)], {"adventures": (SPIKES,)}),
        (
            [thing("spikes-1", 500, 45)],
            {"missions": (Mission("m", MissionType.MARK, "door"),), "adventures": (SPIKES,)},
        ),
        ([thing("coin-1", 500, 300), thing("coin-2", 520, 300)], {"adventures": (COINS,)}),
        ([thing("bones", 500, 300, 200), thing("coin", 610, 300)], {"adventures": (BONES, COINS)}),
    ],
)
def test_just_short_of_a_warning(project, items, fields):
    assert found(project(*items, **fields)) == []


def test_a_target_that_no_ink_can_reach_makes_its_mission_impossible(project):
    faulty = project(thing("fish", -100, 300), missions=(Mission("m", MissionType.MARK, "fish"),))
    assert check_board(faulty, faulty.boards["a"])[0].message == (
        "The mark mission is set to 1×, but with none of fish on the board it can't be done at all."
    )


def test_the_campaigns_own_faults_have_fixes(project):
    sound = project()
    for worlds in ((World("w"),), (World("w", levels=("a", "gone")),)):
        faulty = replace(sound, campaign=Campaign(worlds=worlds))
        (problem,) = check_project(faulty)
        assert fix_for(faulty, problem).apply() == sound
