import difflib
from dataclasses import replace

import pytest

from arkadia.edits import properties as edits
from arkadia.errors import InputError
from arkadia.model.properties import Owner, Property, PropertyType
from arkadia.model.property_holders import values_of
from arkadia.storage.project.recovery import UnsavedWork, read_recovery, write_recovery
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, tree_of
from tests.properties.things import BUSH, CAMPAIGN, FAMILY, LAWN, LAWN_FILE, ONE, SPRITE, THREE, TWO, YARD

AWKWARD = [
    "no",
    "010",
    "1.10",
    "1",
    "true",
    "True",
    "~",
    "null",
    "",
    " a ",
    "#1",
    "a, b",
    "x: {y}",
    "a\\b\n“ż” 🙂",
    "1e3",
]


def test_hand_typed_values_are_read_as_typed(project):
    assert values_of(project, ONE) == {"hitPoints": "3", "tag": "no"}
    assert [values_of(project, each)["tag"] for each in (THREE, LAWN)] == ["010", "1.10"]
    assert project.campaign.declared("weather").choices == ("sun", "rain", "no")
    assert project.campaign.declared("sky").type is PropertyType.COLOR


def test_any_text_comes_back_from_every_kind_of_file(store):
    project = edits.declare(store.saved, Property("No 1.b", PropertyType.TEXT, tuple(Owner)))
    holders = [ONE, BUSH, LAWN, YARD, FAMILY, SPRITE]
    for text in AWKWARD:
        project = edits.redeclare(project, "No 1.b", replace(project.campaign.declared("No 1.b"), default=text))
        store.save(project := edits.set_value(project, holders, "No 1.b", text))
        read = ProjectStore(store.root).saved
        assert [values_of(read, each)["No 1.b"] for each in holders] == [text] * len(holders)
        assert read.campaign == project.campaign
    assert "tag: 1.10  # The version of the script." in (store.root / LAWN_FILE).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("holder", "name", "text", "line"),
    [
        (ONE, "hitPoints", "04", "properties: {hitPoints: 4, tag: no}"),
        (ONE, "tag", None, "properties: {hitPoints: 3}"),
        (BUSH, "tag", "010", 'properties: {tag: "010"}'),
        (LAWN, "sky", "F00", '  sky: "#ff0000"'),
        (SPRITE, "sways", "Yes", "  sways: true"),
        (YARD, "sky", None, "properties: {music: sounds/yard tune.wav}"),
        (FAMILY, "weight", "1.50", "weight: 1.5}"),
    ],
)
def test_one_edit_changes_one_line(store, holder, name, text, line):
    def lines():
        paths = sorted(store.root.rglob("*.yaml"))
        return [each for path in paths for each in path.read_text(encoding="utf-8").splitlines()]

    before = lines()
    store.save(edits.set_value(store.saved, [holder], name, text))
    difference = list(difflib.ndiff(before, lines()))
    (added,) = (each for each in difference if each.startswith("+"))
    assert line in added
    assert sum(each.startswith("-") for each in difference) <= 1


def test_saving_and_recovery_lose_nothing(store, tmp_path):
    before = tree_of(store.root)
    store.save(store.saved)
    assert tree_of(store.root) == before
    edited = edits.set_value(edits.rename_property(store.saved, "weight", "mass"), [TWO], "tag", "1.10")
    write_recovery(tmp_path / "copy.json", UnsavedWork(store.saved, edited))
    found = read_recovery(tmp_path / "copy.json", store.saved).project
    assert (found.campaign, found.boards["lawn"]) == (edited.campaign, edited.boards["lawn"])
    assert found.sprites["crate"].properties == {"mass": "20"}


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (LAWN_FILE, "weather: Rain", "sky: #ff0000", 'in quotes, as in sky: "#ff0000"'),
        (LAWN_FILE, "weather: Rain", "sky: #fa0", 'in quotes, as in sky: "#fa0"'),
        (LAWN_FILE, '"#FF880080"', "#FF880080", 'in quotes, as in glow: "#FF880080"'),
        (LAWN_FILE, "tag: no", "tag: yes, please", 'in quotes, as in tag: "yes, please"'),
        (LAWN_FILE, "tag: 1.10", "tag: Room #5", "would lose all from the #"),
        (LAWN_FILE, "tag: no", "tag: [a, b]", "properties.tag): must be text"),
        (CAMPAIGN, "default: sun", "default: #102030", "in quotes"),
        (CAMPAIGN, "at a touch", "at a touch, once", "cut off at its first comma"),
        (CAMPAIGN, "id: glow", "id: constructor", "properties[7].id): a property's name"),
        (CAMPAIGN, "id: glow", "id: sky", "'sky' is used twice"),
        (CAMPAIGN, "type: flag", "type: bool", 'must be one of "text"'),
    ],
)
def test_what_yaml_would_misread_is_refused_with_its_line(root, file, old, new, words):
    replace_in(root / file, old, new)
    try:
        (error,) = ProjectStore(root).saved.unreadable
    except InputError as raised:
        error = raised
    assert str(error).startswith(f"{file}: line ")
    assert words in str(error)


def test_a_blank_value_is_not_set(root):
    replace_in(root / LAWN_FILE, "weather: Rain", "weather:")
    store = ProjectStore(root)
    assert values_of(store.saved, LAWN) == {"tag": "1.10"}
    store.save(edits.set_value(store.saved, [LAWN], "weather", "no"))
    assert values_of(ProjectStore(root).saved, LAWN) == {"tag": "1.10", "weather": "no"}
