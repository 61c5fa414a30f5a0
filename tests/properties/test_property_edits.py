from dataclasses import replace

import pytest

from arkadia.compile import compile_board
from arkadia.edits import arrange, campaign, items, shapes
from arkadia.edits import properties as edits
from arkadia.edits.comparing import changes, taken_back
from arkadia.edits.lifting import with_figures_placed
from arkadia.edits.merging import Merge, Side
from arkadia.edits.sprites import rename_sprite
from arkadia.edits.swapping import Keeping, swap_sprites
from arkadia.errors import InputError
from arkadia.model.board import Part, Placement, Ref
from arkadia.model.project import Family
from arkadia.model.properties import Owner, Properties, Property, PropertyType
from arkadia.model.property_holders import resolved, values_of
from arkadia.model.roles import Role
from arkadia.pipeline.artwork.turning import Pose, turned
from tests.clones import Clone, isolate_git
from tests.properties.things import FAMILY, LAWN, ONE, POND, SPRITE, THREE, TWO, YARD


def changed(project, name, **fields):
    return edits.redeclare(project, name, replace(project.campaign.declared(name), **fields))


def test_the_nearest_value_wins(project):
    assert [resolved(project, each)["weight"] for each in (TWO, ONE, THREE)] == [(0.5, TWO), (20, SPRITE), (10, FAMILY)]
    assert [resolved(project, each)["sky"] for each in (LAWN, POND)] == [("#88ccff", YARD), ("#102030", POND)]
    assert (resolved(project, TWO)["sound"], resolved(project, POND)["weather"]) == ((None, TWO), ("sun", None))
    assert "sways" not in resolved(project, THREE)


@pytest.mark.parametrize(
    ("holder", "name", "text", "words"),
    [
        (ONE, "weight", "100", "more than the most allowed, 99.5"),
        (ONE, "weight", "1,5", "with a point"),
        (ONE, "weight", "nan", "not a number"),
        (ONE, "hitPoints", "1.5", "not a whole number"),
        (ONE, "hitPoints", "1e999", "not a whole number"),
        (ONE, "sound", "a/../../b.wav", "not inside"),
        (ONE, "sound", "C:\\b.wav", "not inside"),
        (ONE, "glow", "red", "not a colour"),
        (ONE, "weather", "sun", "not declared for items"),
        (LAWN, "weather", "hail", "sun, rain, no"),
        (LAWN, "mood", "grim", "no property mood"),
    ],
)
def test_a_value_that_does_not_fit_is_refused(project, holder, name, text, words):
    with pytest.raises(InputError, match=words):
        edits.set_value(project, [holder], name, text)


@pytest.mark.parametrize(
    ("fields", "words"),
    [({"id": "TAG"}, "already"), ({"id": "2x"}, "name"), ({"min": 100}, "least"), ({"default": "-1"}, "default")],
)
def test_a_declaration_must_be_sound(project, fields, words):
    with pytest.raises(InputError, match=words):
        changed(project, "weight", **fields)


def test_values_follow_their_declaration(project):
    weights = {FAMILY: "10", SPRITE: "20", TWO: "0.5"}
    renamed = edits.rename_property(project, "weight", "mass")
    assert (edits.holders_of(renamed, "mass"), edits.holders_of(renamed, "weight")) == (weights, {})
    flag = edits.retype(project, "weight", PropertyType.FLAG)
    assert edits.misfits(flag, flag.campaign.declared("weight")).keys() == edits.holders_of(flag, "weight").keys()
    choice = edits.retype(flag, "weight", PropertyType.CHOICE)
    assert (choice.campaign.declared("weight").choices, edits.holders_of(choice, "weight")) == (
        ("10", "20", "0.5"),
        weights,
    )
    wet = edits.rename_choice(edits.rename_choice(project, "weather", "rain", "wet"), "weather", "sun", "dry")
    assert [resolved(wet, each)["weather"].value for each in (LAWN, POND)] == ["wet", "dry"]
    bare = edits.remove_property(edits.remove_property(project, "weight"), "sound")
    assert (edits.holders_of(bare, "weight"), bare.campaign.declared("weight"), bare.campaign.families) == (
        {},
        None,
        (),
    )


def test_an_item_keeps_its_values_through_every_edit(project):
    lawn, ids, refs = project.boards["lawn"], ["crate-1"], [Ref(Part.ITEM, "crate-1")]
    swapped = swap_sprites(project, {"lawn": ids}, project.sprites["bush"], Keeping(role=False, family=False))
    boards = [
        items.set_role(lawn, ids, Role.KEY),
        items.set_role(items.make_scenery(lawn, ids), ids, Role.ITEM),
        swapped.project.boards["lawn"],
        campaign.duplicate_board(project, lawn)[1],
        *(turned(compile_board(lawn, project.sprites), pose).board for pose in Pose),
    ]
    copies = [
        arrange.duplicate(lawn, refs, 10)[0],
        arrange.paste(project.boards["pond"], arrange.excerpt(lawn, refs))[0],
    ]
    for item in [*(each.item("crate-1") for each in boards), *(each.items[-1] for each in copies)]:
        assert item.properties == {"hitPoints": "3", "tag": "no"}
    assert with_figures_placed(lawn, {"crate-3": Placement("crate", (0, 0))}, {}).item("crate-3").properties == {
        "tag": "010"
    }
    near = replace(lawn.items[-1], id="near", properties=Properties({"tag": "x", "weight": "1"}))
    united = shapes.unite(replace(lawn, items=(*lawn.items, near)), ["crate-3", "near"])
    assert united.items[-1].properties == {"tag": "010", "weight": "1"}


def test_worlds_sprites_and_families_keep_theirs(project):
    assert campaign.duplicate_world(project, project.campaign.worlds[0])[1].properties == values_of(project, YARD)
    assert rename_sprite(project, "crate", "box").sprites["box"].properties == {"weight": "20"}
    assert resolved(campaign.rename_family(project, "crate", "box"), THREE)["weight"].value == 10
    project = campaign.with_family(project, Family("box", properties=Properties({"weight": "7"})))
    (joined,) = campaign.rename_family(project, "crate", "box").campaign.families
    assert joined.properties == {"sound": "sounds/thud.wav", "weight": "7"}


def our_work(project):
    project = edits.set_value(project, [ONE, FAMILY, SPRITE], "weight", "1")
    project = edits.declare(
        edits.set_value(project, [YARD], "sky", None), Property("a", PropertyType.FLAG, (Owner.ITEMS,))
    )
    return changed(project, "weather", choices=("sun", "rain", "fog"), description="Drawn over the board")


def their_work(project):
    project = edits.set_value(project, [ONE, FAMILY, SPRITE], "sound", "b.wav")
    project = edits.declare(
        edits.set_value(project, [YARD], "music", ""), Property("b", PropertyType.TEXT, (Owner.ITEMS,))
    )
    return changed(project, "weather", choices=("sun", "rain", "no", "hail"), default="rain")


def assert_has_both(project):
    assert values_of(project, ONE) == {"hitPoints": "3", "tag": "no", "weight": "1", "sound": "b.wav"}
    assert values_of(project, FAMILY) == values_of(project, SPRITE) == {"weight": "1", "sound": "b.wav"}
    assert values_of(project, YARD) == {"music": ""}
    weather = project.campaign.declared("weather")
    assert (set(weather.choices), weather.default) == ({"sun", "rain", "fog", "hail"}, "rain")
    assert weather.description and project.campaign.declared("a") and project.campaign.declared("b")


def test_two_sides_merge_property_by_property(project):
    merge = Merge(project, our_work(project), their_work(project))
    assert merge.clashes == []
    assert_has_both(merge.result(Side.OURS))
    merge = Merge(project, our_work(project), edits.set_value(their_work(project), [ONE], "weight", "2"))
    assert [(each.place, each.ours, each.theirs) for each in merge.clashes] == [
        (("lawn", "item crate-1", "property weight"), "“1”", "“2”")
    ]
    assert [values_of(merge.result(side), ONE)["weight"] for side in Side] == ["1", "2"]


def test_git_merges_them_so_too(root, tmp_path, monkeypatch, arkadia):
    isolate_git(tmp_path, monkeypatch)
    clone = Clone(root)
    clone.git("init", "-qb", "main")
    assert arkadia("git-setup", "--project", root)[0] == 0
    clone.commit()
    for checkout, work in ((("-b", "other"), their_work), (("main",), our_work)):
        clone.git("checkout", "-q", *checkout)
        clone.save(work)
        clone.commit()
    clone.git("merge", "--no-edit", "other")
    assert_has_both(clone.project)


def test_each_change_is_told_and_can_be_taken_back(project):
    new = edits.remove_property(edits.rename_property(our_work(project), "tag", "label"), "sways")
    assert {each.sentence for each in changes(project, new)} == {
        "Renamed the property tag to label.",
        "Set the property weight of crate-1 to “1”.",
        "Changed the property weight of the family crate from “10” to “1”.",
        "Changed the property weight of the sprite crate from “20” to “1”.",
        "Cleared the property sways of the sprite bush, which was “yes”.",
        "Cleared the property sky of the world Yard, which was “#8cf”.",
        "Declared the flag property a, for items.",
        "Removed the flag property sways, for sprites.",
        "Changed the choices of the property weather from “sun, rain, no” to “sun, rain, fog”.",
        "Set the description of the property weather to “Drawn over the board”.",
    }
    for left in range(10, 0, -1):
        assert len({each.sentence for each in changes(project, new)}) == left
        new = taken_back(new, changes(project, new)[-1])
    assert new == project
