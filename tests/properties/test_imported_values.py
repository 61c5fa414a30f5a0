from dataclasses import replace

import pytest

from arkadia.edits import arrange
from arkadia.edits import properties as edits
from arkadia.model.board import Part, Ref
from arkadia.model.properties import Owner, Property, PropertyType
from arkadia.model.property_holders import Holder, resolved
from arkadia.pipeline.importers.artwork import NewAssets
from arkadia.pipeline.importers.other_project.excerpt import bring_excerpt, excerpt_text, read_excerpt
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in, tree_of, write_json
from tests.properties.things import LAWN_FILE

SIZE = {"orientation": "orthogonal", "width": 10, "height": 10, "tilewidth": 20, "tileheight": 20}
TMX = """<map orientation="orthogonal" width="10" height="10" tilewidth="20" tileheight="20">
<properties><property name="music" type="file" value="audio/tune.ogg"/><property name="story">Two
lines</property></properties>
<objectgroup id="1" name="Things"><properties><property name="depth" type="int" value="2"/></properties>
<object id="1" name="coin" x="10" y="10" width="30" height="30"><properties>
<property name="code" value="010"/><property name="speed" type="float" value="1.5"/>
<property name="Solid" type="bool" value="true"/><property name="color" type="color" value="#80ff0000"/>
<property name="mood" propertytype="Mood" value="grim"/><property name="target" type="object" value="2"/>
<property name="stats" type="class" propertytype="Stats"><properties>
<property name="maxHp" type="float" value="7"/></properties></property></properties></object>
<object id="2" type="key" x="90" y="90" width="30" height="30"><properties>
<property name="color" type="color" value="#ffff0000"/><property name="depth" type="int" value="5"/>
<property name="mood" propertytype="Mood" value="calm"/><property name="a/b" value="x"/></properties></object>
<object id="3" name="spawn" x="5" y="150"><point/><properties><property name="wave" value="x"/></properties></object>
</objectgroup></map>"""


def typed(*rows):
    return [dict(zip(("name", "type", "value", "propertytype"), row, strict=False)) for row in rows]


COIN = typed(
    ("code", "string", "010"),
    ("speed", "float", 1.5),
    ("Solid", "bool", True),
    ("color", "color", "#80ff0000"),
    ("mood", "string", "grim", "Mood"),
    ("target", "object", 2),
    ("stats", "class", {"maxHp": 7}, "Stats"),
)
KEY = typed(
    ("color", "color", "#ffff0000"), ("depth", "int", 5), ("mood", "string", "calm", "Mood"), ("a/b", "string", "x")
)
OBJECTS = [
    {"id": 1, "name": "coin", "x": 10, "y": 10, "width": 30, "height": 30, "properties": COIN},
    {"id": 2, "type": "key", "x": 90, "y": 90, "width": 30, "height": 30, "properties": KEY},
    {"id": 3, "name": "spawn", "x": 5, "y": 150, "point": True, "properties": typed(("wave", "string", "x"))},
]
TMJ = SIZE | {
    "properties": typed(("music", "file", "audio/tune.ogg"), ("story", "string", "Two\nlines")),
    "layers": [{"type": "objectgroup", "id": 1, "objects": OBJECTS, "properties": typed(("depth", "int", 2))}],
}


@pytest.fixture
def maps(tmp_path):
    (tmp_path / "maps/audio").mkdir(parents=True)
    (tmp_path / "maps/audio/tune.ogg").write_bytes(b"tune")
    (tmp_path / "maps/a.tmx").write_text(TMX)
    write_json(tmp_path / "maps/a.tmj", TMJ)
    return tmp_path / "maps"


@pytest.fixture
def take(arkadia, empty_root):
    def take(file, *options):
        status, output, errors = arkadia("import", file, "--id", "a", "--project", empty_root, *options)
        assert status == 0, errors
        return ProjectStore(empty_root).saved, output

    return take


@pytest.mark.parametrize("name", ["a.tmx", "a.tmj"])
def test_every_type_of_tileds_comes_or_is_named(take, maps, name):
    project, output = take(maps / name)
    board = project.boards["a"]
    assert board.properties == {"music": "files/tune.ogg", "story": "Two\nlines"}
    coin = {"code": "010", "speed": "1.5", "Solid": "true", "color": "#ff000080", "mood": "grim", "stats.maxHp": "7"}
    assert [each.properties for each in board.items] == [coin | {"depth": "2"}, {"depth": "5", "mood": "calm"}]
    assert board.items[1].color == "red"
    assert {each.id: each.type.value for each in project.campaign.properties} == {
        **dict.fromkeys(("story", "code"), "text"),
        **dict.fromkeys(("depth", "speed", "stats.maxHp"), "number"),
        "music": "file",
        "Solid": "flag",
        "color": "color",
        "mood": "choice",
    }
    declared = project.campaign.declared
    assert (declared("mood").choices, declared("depth").whole) == (("calm", "grim"), True)
    assert (declared("music").applies_to, declared("code").applies_to) == ((Owner.LEVELS,), (Owner.ITEMS,))
    assert (project.assets / "files/tune.ogg").read_bytes() == b"tune"
    for words in ("refer to objects, and are not carried over: “target”", "“a/b”", "“wave”", "assets/files/tune.ogg"):
        assert words in output
    before = tree_of(project.root)
    take(maps / name, "--update")
    assert tree_of(project.root) == before


def test_importing_again_takes_the_files_changes_and_keeps_the_designers(take, maps, empty_root):
    take(maps / "a.tmx")
    store, coin = ProjectStore(empty_root), [Holder(Owner.ITEMS, "coin", "a")]
    edited = edits.set_value(edits.set_value(store.saved, coin, "speed", "9"), coin, "code", "mine")
    store.save(edits.remove_property(edited, "color"))
    for old, new in (('"1.5"', '"2.5"'), ('"grim"', '"wild"'), ('name="Solid"', 'name="soft"')):
        replace_in(maps / "a.tmx", old, new)
    (maps / "audio/tune.ogg").write_bytes(b"slower")
    project, output = take(maps / "a.tmx", "--update")
    values = {"code": "mine", "speed": "9", "soft": "true", "mood": "wild", "stats.maxHp": "7", "depth": "2"}
    assert (project.boards["a"].item("coin").properties, project.campaign.declared("color")) == (values, None)
    assert (project.assets / project.boards["a"].properties["music"]).read_bytes() == b"slower"
    for words in ("yours stay: speed of coin.", "gains the choices wild", "new properties"):
        assert words in output


def test_the_projects_own_declarations_stay(take, maps, empty_root):
    store = ProjectStore(empty_root)
    store.save(edits.declare(store.saved, Property("SPEED", PropertyType.NUMBER, (Owner.SPRITES,), max=1)))
    project, output = take(maps / "a.tmx")
    assert (project.boards["a"].item("coin").properties["SPEED"], project.campaign.declared("speed")) == ("1.5", None)
    assert "SPEED is now also for items" in output
    assert "kept, but do not fit their declarations: SPEED of coin (1.5 is more than" in output


def test_tiles_and_templates_name_files_from_their_own_folders(take, maps):
    def files(**links):
        rows = (f'<property name="{name}" type="file" value="{link}"/>' for name, link in links.items())
        return f"<properties>{''.join(rows)}</properties>"

    (maps / "tune.ogg").write_bytes(b"another")
    (maps / ".env").write_bytes(b"secret")
    tile = f'<tile id="0">{files(hit="tune.ogg", own="tune.ogg")}</tile>'
    (maps / "audio/t.tsx").write_text(f'<tileset name="t">{files(whole="x")}{tile}</tileset>')
    (maps / "audio/t.tx").write_text(f'<template><object name="bat">{files(cry="tune.ogg")}</object></template>')
    own = files(own="tune.ogg", lost="gone.wav", hidden=".env")
    bat = f'<object id="9" gid="1" template="audio/t.tx" x="50" y="190">{own}</object>'
    replace_in(maps / "a.tmx", "</objectgroup>", f'{bat}</objectgroup><tileset firstgid="1" source="audio/t.tsx"/>')
    project, output = take(maps / "a.tmx")
    values = project.boards["a"].item("bat").properties
    assert [(project.assets / values[name]).read_bytes() for name in ("hit", "cry", "own")] == [
        b"tune",
        b"tune",
        b"another",
    ]
    assert sorted(tree_of(project.assets / "files").values()) == [b"another", b"tune"]
    for words in ("“gone.wav” of a custom property is missing", "“.env” of a custom property is hidden", "“whole”"):
        assert words in output


def test_a_level_of_another_project_brings_declarations_and_files(take, root, empty_root):
    (empty_root / "assets/sounds").mkdir()
    (empty_root / "assets/sounds/thud.wav").write_bytes(b"ours")
    project, output = take(root / LAWN_FILE)
    found = {name: each.value for name, each in resolved(project, Holder(Owner.ITEMS, "crate-1", "a")).items()}
    assert found == {
        "sound": "sounds/thud-2.wav",
        "weight": 20,
        "hitPoints": 3,
        "tag": "no",
        "sways": False,
        "glow": None,
    }
    for here, there in (("thud-2", "thud"), ("pop", "pop")):
        assert (project.assets / f"sounds/{here}.wav").read_bytes() == (
            root / f"assets/sounds/{there}.wav"
        ).read_bytes()
    assert "from its world do not come: music, sky." in output
    assert "this very level already" in take(root / LAWN_FILE)[1]


def test_so_does_what_is_pasted_from_another_project(project, empty_root):
    text, _ = excerpt_text(project, arrange.excerpt(project.boards["lawn"], [Ref(Part.ITEM, "crate-1")]))
    target = ProjectStore(empty_root).saved
    target, board, report = bring_excerpt(target, read_excerpt(text), new := NewAssets(target.assets))
    found = resolved(replace(target, boards={"b": board}), Holder(Owner.ITEMS, "crate-1", "b"))
    assert [each.value for each in found.values()] == ["sounds/thud.wav", 20, 3, "no", False]
    assert new.files["sounds/thud.wav"] == (project.assets / "sounds/thud.wav").read_bytes()
    assert report.notes[0].startswith("New custom properties: sound (file), weight (number)")
    bare = edits.remove_property(project, "sways")
    assert bring_excerpt(bare, read_excerpt(text), NewAssets(project.assets))[0] == bare
