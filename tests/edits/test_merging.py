"""Merging two sides' changes. The editor's random histories are in tests/gui/files/histories."""

from dataclasses import replace

import pytest

from arkadia.edits import campaign
from arkadia.edits.challenge import add_mission
from arkadia.edits.items import ItemTemplate, add_item, change_items, set_role
from arkadia.edits.merging import Clash, Merge, Side, differences
from arkadia.edits.merging.order import merged_order
from arkadia.geometry.contour import Contour
from arkadia.model.board import Level, Part, Placement, Ref
from arkadia.model.roles import Role
from tests.text.projects import edited, in_polish, shown, translated, with_mission

BASE = in_polish()


def clean(ours, theirs, base=BASE):
    merge = Merge(base, ours, theirs)
    assert not merge.clashes
    return merge.result(Side.OURS)


def with_dock(change, project=BASE):
    return campaign.with_board(project, change(project.boards["dock"]))


def with_crate(project=BASE, **fields):
    return with_dock(lambda dock: change_items(dock, ["crate-1"], lambda item: replace(item, **fields)), project)


@pytest.mark.parametrize(
    ("mine", "other", "merged"),
    [
        ("bacde", "abced", "baced"),
        ("abxcde", "abycde", "abyxcde"),
        ("xabcde", "edcba", "xedcba"),
        ("acxde", "abde", "axde"),
        ("bacde", "bacde", "bacde"),
        ("cbade", "adcbe", None),
    ],
)
def test_orders_merge_unless_their_moves_cross(mine, other, merged):
    kept, asked = (set(mine) & set(other)) | (set(mine + other) - set("abcde")), []
    order = merged_order("abcde", mine, other, kept, lambda: asked.append(1) or True)
    assert ("".join(order), bool(asked)) == (merged or mine, merged is None)


def test_different_fields_of_one_thing_merge():
    base = with_crate(figure=Placement("crate", (1, 2)))
    ours = with_mission(with_crate(base, figure=Placement("crate", (5, 5))), times=2)
    theirs = with_mission(with_crate(base, figure=Placement("crate", (1, 2), scale=2), family="box"), points=7)
    dock = clean(ours, theirs, base).boards["dock"]
    assert (dock.items[0].figure, dock.items[0].family) == (Placement("crate", (5, 5), scale=2), "box")
    assert (dock.missions[0].times, dock.missions[0].points) == (2, 7)


def test_a_new_role_clashes_with_a_field_that_it_has_no_use_for():
    merge = Merge(BASE, with_dock(lambda dock: set_role(dock, ["crate-1"], Role.REWARD)), with_crate(family="box"))
    assert merge.clashes == [Clash(("dock", "item crate-1", "role"), "“reward”", "“item”, “box”")]
    assert merge.result(Side.THEIRS).boards["dock"].items[0].family == "box"


def test_each_clash_names_its_board_and_thing_and_takes_its_own_side():
    def side(family, points, title):
        return with_dock(
            lambda dock: replace(dock, title=title), with_mission(with_crate(family=family), points=points)
        )

    merge = Merge(BASE, side("box", 7, "Ours"), side("chest", 8, "Theirs"))
    title, family, points = merge.clashes
    mission = Ref(Part.MISSION, BASE.boards["dock"].missions[0].id)
    about = [("dock", Ref(Part.FIXTURE, "title")), ("dock", Ref(Part.ITEM, "crate-1")), ("dock", mission)]
    assert [(clash.board, clash.ref) for clash in merge.clashes] == about
    assert merge.result({title: Side.OURS, family: Side.THEIRS, points: Side.OURS}) == side("chest", 7, "Ours")


def test_a_clash_can_be_told_in_full():
    def side(ending, contour):
        return with_dock(lambda dock: replace(dock, hint="Far " * 20 + ending), with_crate(figure=contour))

    drawn = Contour("M0 0 L10 0 L10 10 Z")
    hint, contour = Merge(side("", drawn), side("up", drawn.moved(30, -5)), side("down", drawn.scaled(2, 1))).clashes
    assert hint.ours == hint.theirs and [hint.in_full(each)[-4:] for each in Side] == [" up”", "own”"]
    assert [contour.in_full(each) for each in Side] == ["moved 30 right and 5 up", "redrawn"]


def test_two_new_figures_and_missions_with_one_id_both_stay_apart():
    def drawn(path):
        dock = add_item(BASE.boards["dock"], Contour(path), ItemTemplate())
        return campaign.with_board(BASE, add_mission(dock, None, ["figure-1", "figure-1"]))

    dock = clean(drawn("M0 0 9 0 9 9Z"), drawn("M0 0 7 0 7 7Z")).boards["dock"]
    assert [(item.id, item.family, item.figure.path[5]) for item in dock.items[-2:]] == [
        ("figure-1", "figure-1", "7"),
        ("figure-2", "figure-2", "9"),
    ]
    assert [(each.id, each.family) for each in dock.missions[1:]] == [
        ("mission-1", "figure-1"),
        ("mission-2", "figure-2"),
    ]


def test_a_level_that_gets_a_new_id_takes_its_translations_along():
    def with_level(title, polish):
        project = campaign.add_level(BASE, Level("", title), None)[0]
        return translated(project, "pl", {"level.1-1.title": polish})

    project = clean(with_level("Mine", "Mój"), with_level("Theirs", "Ich"))
    titles = [(board.title, shown(project, f"level.{board.text_key}.title")) for board in project.boards_in_order[1:]]
    assert titles == [("Theirs", "Ich"), ("Mine", "Mój")]


def test_a_level_that_is_added_to_a_deleted_world_is_never_dropped():
    ours = campaign.add_level(BASE, Level("", "Mine"), None)[0]
    merge = Merge(BASE, ours, campaign.delete_world(BASE, BASE.campaign.world("sea")))
    assert merge.clashes == [Clash(("the campaign", "world sea"), "changed", "deleted")]
    assert (merge.result(Side.OURS).campaign.order, merge.result(Side.THEIRS).unlisted) == (("1-1",), ["1-1"])


def test_the_differences_of_two_projects_name_each_field():
    other = translated(edited(with_crate(figure=Contour("M0 0 9 0 9 9Z")), pen=9), "pl", {"campaign.title": "Port"})
    assert [", ".join(each.place) for each in differences(BASE, other)] == [
        "dock, item crate-1, contour",
        "dock, pen",
        "pl.po, campaign.title",
    ]
