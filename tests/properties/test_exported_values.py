import json
import random
import shutil

import jsonschema

from arkadia.api import Bundle
from arkadia.compile import compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.edits import properties as edits
from arkadia.model.properties import Owner, Properties, Property, PropertyType
from arkadia.model.property_holders import holders_for
from arkadia.pipeline.targets.properties import SCHEMA_FILE, ExportedProperties
from arkadia.rules import score
from arkadia.storage.bundle.playable_file import playable_fields, playable_from
from arkadia.storage.bundle.replay_file import explained_verdict, read_replay
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY, SMALL_CAMPAIGN, replace_in, tree_of
from tests.properties.things import CAMPAIGN, LAWN_FILE, SPRITE
from tests.runtime.node import run

_AJV = """
    const Ajv = require("ajv/dist/2020");
    const [schema, ...files] = JSON.parse(require("fs").readFileSync(0, "utf8"));
    const validate = new Ajv({ strict: true }).compile(schema);
    console.log(JSON.stringify(files.map((each) => validate(each))));
"""


def export(arkadia, root):
    status, output, errors = arkadia("export", "--project", root, "--out", root.parent / "out", "--size", 32)
    assert status == 0, errors
    return Bundle(root.parent / "out"), output


def test_a_game_gets_resolved_values_their_files_and_their_schema(arkadia, root):
    bundle, output = export(arkadia, root)
    lawn, pond, manifest = bundle.level("lawn"), bundle.level("pond"), bundle.manifest
    thud, tune = "files/sounds/thud.wav", "files/sounds/yard tune.wav"
    assert [each["properties"] for each in lawn["items"]] == [
        {"sound": thud, "weight": 20, "hitPoints": 3, "tag": "no", "sways": False},
        {"weight": 0.5, "sways": False, "glow": "#ff880080"},
        {"sound": thud, "weight": 10, "tag": "010"},
    ]
    assert lawn["properties"] == {"tag": "1.10", "weather": "rain", "sky": "#88ccff", "music": tune}
    assert lawn["scenery"] == [{"id": "bush-1", "properties": {"sound": "files/sounds/pop.wav", "sways": True}}]
    assert (pond["properties"], pond["areas"][0]["properties"]) == (
        {"weather": "sun", "sky": "#102030"},
        {"sound": thud},
    )
    assert manifest["worlds"][0]["properties"] == {"sky": "#88ccff", "music": tune}
    assert manifest["properties"]["families"] == {"crate": {"sound": thud, "weight": 10}}
    assert tree_of(root.parent / "out/files/sounds") == tree_of(root / "assets/sounds")
    assert "Left out" not in output
    schema = json.loads(bundle.file_bytes(manifest["properties"]["schema"]))
    wrong = [
        *(
            lawn | {"items": [{"properties": each}]}
            for each in ({"weight": 100}, {"hitPoints": 0.5}, {"weather": "sun"})
        ),
        pond | {"properties": {"weather": "hail"}},
        manifest | {"worlds": [{"properties": {"sky": "red"}}]},
    ]
    files = json.dumps([schema, lawn, pond, manifest, *wrong])
    _, verdicts, errors = run("node", "-e", _AJV, input=files, cwd=REPOSITORY / "export")
    assert (errors, json.loads(verdicts)) == ("", [True] * 3 + [False] * 5)


def test_only_what_a_change_reaches_is_written_again(arkadia, store):
    before = export(arkadia, store.root)[0].manifest
    store.save(edits.set_value(store.saved, [SPRITE], "weight", "21"))
    (store.root / "assets/sounds/pop.wav").write_bytes(b"louder")
    bundle, _ = export(arkadia, store.root)
    differing = [
        {name for name, key in bundle.manifest[each].items() if before[each][name] != key}
        for each in ("made_from", "files")
    ]
    assert differing == [{"levels/lawn.json"}, {"levels/lawn.json", "files/sounds/pop.wav"}]
    assert bundle.level("lawn")["items"][0]["properties"]["weight"] == 21
    project = store.saved
    for each in project.campaign.properties:
        project = edits.remove_property(project, each.id)
    store.save(project)
    bundle, _ = export(arkadia, store.root)
    assert "properties" not in json.dumps([bundle.manifest, bundle.level("lawn"), bundle.level("pond")])
    assert not list(store.root.parent.glob("out/files/*/*"))


def test_bad_values_stay_are_named_and_are_never_shipped(arkadia, root, tmp_path):
    replace_in(root / LAWN_FILE, "hitPoints: 3", "hitpoints: 3, weight: 100, sways: yes, sound: ../../secret.wav")
    replace_in(root / LAWN_FILE, 'sound: ""', "sound: link.wav")
    replace_in(root / LAWN_FILE, "weather: Rain", "music: sounds")
    replace_in(root / "assets/sprites/bush.yaml", "yes", "maybe")
    replace_in(root / CAMPAIGN, "sounds/thud.wav", "sounds/gone.wav")
    replace_in(root / CAMPAIGN, "default: sun", "default: hail")
    (tmp_path / "secret.wav").write_bytes(b"secret")
    (root / "assets/link.wav").symlink_to(tmp_path / "secret.wav")
    status, output, _ = arkadia("check", "--project", root, "--quick", "--json")
    found = [(each["file"], each["id"], each["code"], each["message"]) for each in json.loads(output)]
    expected = [
        (CAMPAIGN, None, "property-declaration", "its default “hail” is not among the choices"),
        (CAMPAIGN, None, "property-file", "family crate is left out of the export: assets/sounds/gone.wav is missing"),
        ("assets/sprites/bush.yaml", None, "property-value", "“maybe” is neither true nor false"),
        (LAWN_FILE, None, "property-file", "assets/sounds is not a file"),
        (LAWN_FILE, "crate-1", "property-undeclared", "did you mean hitPoints?"),
        (LAWN_FILE, "crate-1", "property-value", "not inside the project's assets folder"),
        (LAWN_FILE, "crate-1", "property-undeclared", "not declared for items"),
        (LAWN_FILE, "crate-1", "property-value", "100 is more than the most allowed"),
        (LAWN_FILE, "crate-2", "property-file", "lies outside the project"),
    ]
    assert (status, [each[:3] for each in found]) == (0, [each[:3] for each in expected])
    assert all(words[3] in each[3] for words, each in zip(expected, found, strict=True))
    for _ in ("fresh", "with nothing to rebuild"):
        bundle, output = export(arkadia, root)
        assert "Left out 9 property values" in output
        assert "weight of the item crate-1 in lawn" in output
    first = bundle.level("lawn")["items"][0]["properties"]
    assert first == {"sound": "files/sounds/pop.wav", "weight": 20, "tag": "no", "sways": False}
    assert b"secret" not in tree_of(tmp_path / "out").values()


def test_diff_names_the_levels_that_a_changed_file_reaches(arkadia, root, tmp_path):
    old = shutil.copytree(root, tmp_path / "old")
    (root / "assets/sounds/yard tune.wav").write_bytes(b"slower")
    output = arkadia("diff", old, root)[1]
    assert "Changed a custom property's file assets/sounds/yard tune.wav." in output
    assert ("lawn" in output, "pond" in output) == (True, False)


def with_random_properties(project, chance):
    """Even the names are those of fields that the rules read."""
    texts = ["", "0", "-3", "2.5", "1e400", "no", "a", "A ", "#f00", "12345678", "campaign", "../x", "skull"]
    names = ["points", "role", "family", "color", "shape", "pen", "deadly", "items"]
    declarations = [
        Property(
            name,
            chance.choice(list(PropertyType)),
            tuple(chance.sample(list(Owner), 3)),
            chance.choice(texts),
            *chance.choices([None, -5, 1], k=2),
            whole=chance.random() < 0.5,
            choices=tuple(chance.choices(texts[1:], k=chance.randrange(4))),
        )
        for name in names[1:]
    ]
    holders = dict.fromkeys(each for board in project.boards.values() for each in holders_for(project, board))
    values = {each: Properties({name: chance.choice(texts) for name in chance.sample(names, 3)}) for each in holders}
    return edits.with_declarations(edits.with_values(project, values), declarations)


def test_no_value_changes_a_verdict_or_breaks_the_exported_schema():
    plain, compared = ProjectStore(SMALL_CAMPAIGN).saved, 0
    replays = [read_replay(path) for path in sorted(SMALL_CAMPAIGN.glob("levels/*/*.replays/*.json"))]
    for seed in range(8):
        project = with_random_properties(plain, random.Random(seed))
        exported = ExportedProperties(project, project.boards_in_order)
        validator = jsonschema.Draft202012Validator(json.loads(dict(exported.files())[SCHEMA_FILE]))
        worlds = [exported.of_world(each) for each in project.campaign.worlds]
        validator.validate({"format": "arkadia.manifest", "worlds": worlds} | exported.manifest_fields())
        for name, board in project.boards.items():
            assert board != plain.boards[name]
            compiled, before = compile_board(board, project.sprites), compile_board(plain.boards[name], plain.sprites)
            data = exported.of_boards[name].added_to(playable_fields(compiled.playable, compiled.boxes, {}))
            validator.validate(data)
            for playable in (compiled.playable, playable_from(data)):
                assert fingerprint(playable) == fingerprint(before.playable)
                for replay in (each for each in replays if each.level == name):
                    assert explained_verdict(score(playable, replay)) == explained_verdict(
                        score(before.playable, replay)
                    )
                    compared += 1
    assert compared > 100
