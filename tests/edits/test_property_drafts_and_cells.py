"""Changing declarations together, and properties as columns."""

from dataclasses import replace
from pathlib import Path

import pytest

from arkadia.edits.properties import with_values
from arkadia.edits.property_drafts import Draft, Redeclaring, retyped
from arkadia.edits.table.changes import set_text
from arkadia.edits.table.columns import columns_of, property_column
from arkadia.edits.table.rows import rows_of
from arkadia.errors import InputError
from arkadia.model.board import Board, Item
from arkadia.model.project import Campaign, Family, Project, World
from arkadia.model.properties import Owner, Properties, Property, PropertyType
from arkadia.model.property_holders import Holder, values_of
from arkadia.pipeline.revising.copying import copy_rows
from arkadia.pipeline.revising.pasting import Selection, paste
from tests.gui.corridors import corridor

WALL, HOME = Holder(Owner.FAMILIES, "wall"), Holder(Owner.ITEMS, "home", "a")
MOOD = Property("mood", PropertyType.CHOICE, tuple(Owner), "calm", choices=("calm", "010"))
POINTS = Property("points", PropertyType.NUMBER, tuple(Owner))
GLOW = Property("glow", PropertyType.COLOR, tuple(Owner))
LINE = Property("line", PropertyType.TEXT, tuple(Owner))
PROJECT = with_values(
    Project(
        Path(),
        Campaign(worlds=(World("w", levels=("a",)),), properties=(MOOD, POINTS, GLOW, LINE)),
        {"a": corridor("a", 100)},
    ),
    {
        WALL: Properties({"mood": "010", "points": "0.1234567890123456", "line": '=1+1\n\t"so"'}),
        HOME: Properties({"mood": "", "points": "many", "glow": "#ff880080"}),
    },
)


def pasted(text):
    return paste(PROJECT, text, columns_of(PROJECT), Selection([], [], [], []))


def test_names_swap_and_a_retyped_choice_takes_its_values_along():
    plan = Redeclaring(PROJECT)
    mood = replace(MOOD, id="points", choices=("calm", "wild"))
    plan.drafts = [Draft(replace(POINTS, id="mood"), POINTS), Draft(mood, MOOD), Draft(GLOW, GLOW)]
    assert values_of(plan.applied_to(PROJECT), WALL) == {"points": "wild", "mood": "0.1234567890123456"}
    said = plan.consequences()
    assert "line is removed, with its 1 value." in said and "points: “010” becomes “wild” in 1 value." in said


def test_a_new_default_counts_those_that_take_it_and_a_new_choice_offers_the_values():
    plan = Redeclaring(PROJECT)
    plan.drafts[0] = Draft(replace(MOOD, default="010"), MOOD)
    assert plan.consequences() == ["mood: the default changes for 5 things with no other value."]
    assert retyped(Draft(GLOW, GLOW), PropertyType.CHOICE, PROJECT).choices == ("#ff880080",)


@pytest.mark.parametrize("kind", [Item, Family, Board, World])
def test_rows_pasted_back_change_nothing(kind):
    changed, remarks = pasted(copy_rows(PROJECT, rows_of(PROJECT, kind), columns_of(PROJECT), ",").text)
    assert changed.project is PROJECT and not remarks


def test_a_paste_tells_a_property_from_a_field_of_its_name_and_refuses_a_bad_colour():
    project = pasted("Id\tPoints\tpoints (property)\na/mission-1\t5\t\nworld:w\t\t-2\n").changed.project
    assert project.boards["a"].missions[0].points == 5 and project.campaign.worlds[0].properties == {"points": "-2"}
    with pytest.raises(InputError, match=r"Row 2 \(a/goal\), glow: “reddish” is not a colour"):
        pasted("Id\tglow\na/goal\treddish\n")


def test_an_inherited_value_can_be_made_own_and_an_empty_one_only_hides_another():
    wall = [row for row in rows_of(PROJECT, Item) if row.id == "a/wall-1"]
    for declared, text, own in ((MOOD, "010", {"mood": "010"}), (MOOD, "", {"mood": ""}), (GLOW, "", {})):
        project = set_text(PROJECT, wall, property_column(declared), text).project
        assert project.boards["a"].item("wall-1").properties == own
