from dataclasses import replace
from random import Random

import pytest

from arkadia.compile import compile_board
from arkadia.edits.arrange import set_art
from arkadia.edits.campaign import delete_board, rename_board, rename_family, with_board
from arkadia.edits.comparing import Action, changes, taken_back
from arkadia.edits.comparing.campaign import with_campaign, with_world
from arkadia.edits.comparing.sequences import displaced
from arkadia.edits.items import change_items, restack
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.model.board import Box, Item
from arkadia.model.roles import Role
from arkadia.model.theme import Theme
from arkadia.pipeline.artwork.turning import Pose, turned
from arkadia.storage.project.versions import read_version
from tests.builders import SMALL_CAMPAIGN

SQUARE = Contour("M10 10 50 10 50 50 10 50Z")
FROZEN = read_version(SMALL_CAMPAIGN).project
SHIP = FROZEN.boards["2-6"]
OLD = with_board(FROZEN, replace(SHIP, items=(*SHIP.items, Item("rock-1", SQUARE, family="rock"))))


def with_item(project, name, **values):
    return with_board(project, change_items(project.boards["2-6"], [name], lambda item: replace(item, **values)))


def told(new, old=OLD):
    return [(each.level, each.id, each.sentence) for each in changes(old, new)]


@pytest.mark.parametrize(
    ("values", "sentence"),
    [
        ({"figure": SQUARE.moved(12, -3.5)}, "Moved rock-1 12 right and 3.5 up."),
        ({"figure": SQUARE.moved(0.01, 0)}, "Moved rock-1 0.01 right."),
        ({"figure": SQUARE.scaled(2, 1)}, "Resized rock-1 from 40 × 40 to 80 × 40."),
        ({"figure": Contour("M10 10 50 10 50 50Z")}, "Reshaped rock-1, from 4 to 3 vertices."),
        ({"role": Role.KEY, "family": ""}, "Changed rock-1 from “item of the family rock” to “key”."),
    ],
)
def test_an_edit_to_an_item_is_one_sentence(values, sentence):
    assert told(with_item(OLD, "rock-1", **values)) == [("2-6", "rock-1", sentence)]


def test_an_item_with_another_id_is_renamed():
    (change,) = changes(OLD, with_item(OLD, "rock-1", id="stone"))
    assert (change.action, change.id, change.old_refs[0].id) == (Action.RENAMED, "stone", "rock-1")


@pytest.mark.parametrize("path", ["M 10,10 H50 V50 H10 z", "M50 50 50 10 10 10 10 50Z"])
def test_an_outline_that_is_written_otherwise_is_no_change(path):
    assert told(with_item(OLD, "rock-1", figure=Contour(path))) == []


@pytest.mark.parametrize("pose", Pose)
@pytest.mark.parametrize("level", ["2-6", "special-1"])
def test_a_mirrored_or_turned_board_is_one_change(pose, level):
    new = with_board(OLD, turned(compile_board(OLD.boards[level], OLD.sprites), pose).board)
    (change,) = changes(OLD, new)
    assert change.sentence.startswith(("Mirrored the whole board", "Turned the whole board"))
    assert taken_back(new, change).boards == OLD.boards


def test_painted_coins_that_mirroring_has_drawn_again_are_a_part_of_it():
    old = with_item(OLD, "rock-1", role=Role.CAGE, family="", points=2, badge=Box(painted=True))
    new = with_board(old, turned(compile_board(old.boards["2-6"], old.sprites), Pose.MIRRORED).board)
    (change,) = changes(old, new)
    assert taken_back(new, change).boards == old.boards


def test_an_edit_after_mirroring_is_told_and_outlasts_taking_the_mirroring_back():
    mirrored = with_board(OLD, turned(compile_board(OLD.boards["2-6"], OLD.sprites), Pose.MIRRORED).board)
    new = with_item(mirrored, "rock-1", figure=mirrored.boards["2-6"].item("rock-1").figure.moved(-5, 0))
    mirroring, move = changes(OLD, new)
    assert move.sentence == "Moved rock-1 5 left."
    assert told(taken_back(new, mirroring)) == [("2-6", "rock-1", "Moved rock-1 5 right.")]


def test_artwork_of_other_proportions_stretches_the_board_in_one_change():
    new = with_board(OLD, set_art(OLD.boards["2-6"], SHIP.art, (1000, 700)))
    (change,) = changes(OLD, new)
    assert "stretched" in change.sentence
    assert taken_back(new, change).boards == OLD.boards


def test_renamings_are_one_change_each():
    assert told(rename_board(OLD, "2-6", "ship")) == [("ship", None, "Renamed the level 2-6 to ship.")]
    assert told(rename_family(OLD, "bat", "owl")) == [("2-6", None, "Renamed the family bat to owl.")]


def test_a_level_that_moves_changes_the_labels_of_those_it_passes():
    first, second, *_ = OLD.campaign.worlds
    old = with_world(with_world(OLD, first.id, levels=("1-1", "2-6")), second.id, levels=())
    found = changes(old, with_world(old, first.id, levels=("2-6", "1-1")))
    assert [(each.level, each.action) for each in found] == [("2-6", Action.MOVED), ("1-1", Action.CHANGED)]
    assert displaced("abcde", "bcdea") == ["a"]


def test_a_theme_reaches_the_levels_that_inherit_and_show_it():
    def reach(old, element):
        return [
            level for level, _, _ in told(with_campaign(old, theme=Theme().with_value(element, "fill", "#123456")), old)
        ]

    assert reach(OLD, "title") == ["1-1", "2-6", "6-1", "special-1"]
    assert reach(OLD, "cage") == ["6-1"]
    own = with_world(OLD, OLD.campaign.world_of("2-6").id, theme=Theme().with_value("title", "fill", "#ffffff"))
    assert reach(own, "title") == ["1-1", "6-1", "special-1"]


def test_a_level_is_not_called_removed_while_it_may_lie_in_an_unreadable_file():
    for file in ("levels/ice/2-6.yaml", "levels/ice/other-name.yaml"):
        boards = {name: board for name, board in OLD.boards.items() if name != "2-6"}
        broken = replace(OLD, boards=boards, unreadable=(InputError("is torn", file),))
        for found in (changes(OLD, broken), changes(broken, OLD)):
            assert {each.action for each in found} == {Action.UNREADABLE}
            assert any(each.level == "2-6" and file in each.sentence for each in found)


@pytest.mark.parametrize("seed", range(4))
def test_taking_back_one_change_leaves_the_others(seed):
    board = restack(OLD.boards["2-6"], ["bat-1"], to_front=False)
    items = (*(item for item in board.items if item.id != "bat-3"), Item("new", SQUARE.moved(1, 1), Role.KEY))
    new = with_board(OLD, replace(board, items=items, title="New", pen=9, missions=board.missions[1:]))
    new = with_item(delete_board(new, "special-1"), "rock-1", figure=SQUARE.moved(3, 3), painted=True)
    random, found = Random(seed), changes(OLD, new)
    assert len(found) == 9
    while found:
        new = taken_back(new, chosen := random.choice(found))
        found.remove(chosen)
        assert changes(OLD, new) == found
    assert (new.boards, new.campaign) == (OLD.boards, OLD.campaign)
