"""Files as the first release wrote them. Neither they nor the values expected of them may change."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from arkadia.api import Bundle
from arkadia.compile import compile_board
from arkadia.edits.merging import Merge, Side
from arkadia.model.catalog import TranslationStatus
from arkadia.rules.match import replay_match
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.recovery import read_recovery
from arkadia.storage.project.source_files import board_fields, read_board
from arkadia.storage.project.store import ProjectStore
from arkadia.text.language import Language
from tests.builders import REPOSITORY, SMALL_CAMPAIGN, tree_of
from tests.matches import read_match
from tests.public.stored import as_far_as, plays_in, things_in
from tests.runtime.node import in_node

FROZEN = SMALL_CAMPAIGN.parent
EVERY_FIELD, BUNDLE = FROZEN / "format-1-every-field", FROZEN / "bundle-1"
REPLAYS = [json.loads(path.read_bytes()) for path in sorted(EVERY_FIELD.glob("levels/*/*.replays/*.json"))]
TOTALS = [("dock", 12), ("dock", 0), ("beach", 3), ("hoard", 2)]


def assert_as_stored(name, things):
    expected = json.loads((Path(__file__).parent / "expected" / f"{name}.json").read_bytes())
    found = dict(things)
    assert found.keys() == expected.keys()
    for key, value in expected.items():
        assert as_far_as(value, found[key]) == value, key


@pytest.mark.parametrize(("name", "plays"), [("format-1", 11), ("format-1-every-field", 5)])
def test_a_project_opens_whole_plays_the_same_and_saves_unchanged(arkadia, tmp_path, name, plays):
    root = shutil.copytree(FROZEN / name, tmp_path / name)
    store = ProjectStore(root)
    assert store.saved.unreadable == ()
    assert_as_stored(name, [*things_in(store.saved), *plays_in(root)])
    for board in store.saved.boards.values():
        assert read_board(yaml_writer.dump(board_fields(board))) == board
    status, output, _ = arkadia("replay", "--project", root)
    assert (status, f"{plays} passed, 0 failed, 0 unchecked" in output) == (0, True)
    store.save(store.saved)
    assert tree_of(root) == tree_of(FROZEN / name)


def test_translations_keep_their_states():
    language = Language(ProjectStore(EVERY_FIELD).saved, "pl")
    states = {
        "level.quay.title": TranslationStatus.TRANSLATED,
        "level.quay.mission.sail": TranslationStatus.TRANSLATED,
        "family.ship": TranslationStatus.TRANSLATED,
        "level.quay.brief": TranslationStatus.STALE,
        "level.shore.title": TranslationStatus.STALE,
        "level.hoard.title": TranslationStatus.NEEDS_WORK,
        "world.yard.name": TranslationStatus.MISSING,
    }
    assert {key: language.state(language.sources[key]) for key in states} == states


def test_a_recovery_copy_is_restored():
    recovered = read_recovery(FROZEN / "recovery-1.json", ProjectStore(EVERY_FIELD).saved)
    project = recovered.project
    assert (sorted(project.boards), recovered.is_base_guessed) == (["beach", "dock", "sketch", "trove"], True)
    assert (project.campaign.order, project.sprites["switch"].color) == (("trove", "sketch", "dock", "beach"), "blue")
    entries = project.catalogs["pl"].entries
    assert (entries["world.yard.name"].texts, entries["level.hoard.title"].texts) == (("Podwórko",), ("Skarb",))


def test_a_recovery_copy_with_its_base_is_restored():
    now = ProjectStore(EVERY_FIELD).saved
    work = read_recovery(FROZEN / "recovery-2.json", now)
    project = Merge(work.base, work.project, now).result(Side.OURS)
    assert (project.campaign.order, project.sprites["switch"].color) == (("trove", "sketch", "dock", "beach"), "blue")
    assert project.boards["trove"].identity is now.boards["hoard"].identity
    assert project.catalogs["pl"].entries["world.yard.name"].texts == ("Podwórko",)
    assert [(play.file, play.replay.note, play.saved.note) for play in work.plays] == [("best.json", "New", "Old")]
    assert (work.match.log.setup.players, list(work.match.project.boards)) == (("Ada", "Bo"), ["dock"])


def offered(schema, root, place=""):
    """Every field's place in a schema, and each of its choices."""
    if "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    yield from (f"{place}={choice}" for choice in schema.get("enum", ()))
    if "items" in schema:
        yield from offered(schema["items"], root, place)
    for name, inner in schema.get("properties", {}).items():
        yield f"{place}.{name}"
        yield from offered(inner, root, f"{place}.{name}")


def used(data, place=""):
    yield f"{place}={data}"
    for each in data if isinstance(data, list) else ():
        yield from used(each, place)
    for name, inner in data.items() if isinstance(data, dict) else ():
        yield f"{place}.{name}"
        yield from used(inner, f"{place}.{name}")


@pytest.mark.parametrize(
    ("kind", "files", "has_every_choice"),
    [
        ("source-campaign", "levels/campaign.yaml", True),
        ("source-level", "levels/[!s]*/*.yaml", True),
        ("source-stage", "levels/stages/*.yaml", True),
        ("source-sprite", "assets/sprites/**/*.yaml", False),
        ("source-note", "notes/*.yaml", False),
        ("replay", "levels/*/*.replays/*.json", False),
        ("match", "levels/matches/*.json", False),
    ],
)
def test_the_frozen_projects_use_every_field(kind, files, has_every_choice):
    """A new field needs a further frozen project."""
    schema = json.loads((REPOSITORY / "schema" / f"{kind}.v1.schema.json").read_bytes())
    wanted = {each for each in offered(schema, schema) if has_every_choice or "=" not in each}
    paths = FROZEN.glob(f"format-1?*/{files}")
    present = {each for path in paths for each in used(yaml.load(path.read_bytes(), yaml.BaseLoader))}
    # A world's theme and the campaign's have one definition, and a campaign can make only one of each choice.
    wanted, present = ({each.replace(".worlds.theme.", ".theme.") for each in places} for places in (wanted, present))
    assert len(wanted) > 5
    assert sorted(wanted - present) == []


def test_the_project_still_exports_what_the_bundle_holds(arkadia, tmp_path):
    root = shutil.copytree(EVERY_FIELD, tmp_path / "project")
    assert arkadia("export", "--project", root, "--out", tmp_path / "out", "--size", 32)[0] == 0
    then, now = Bundle(BUNDLE), Bundle(tmp_path / "out")
    for name in ("dock", "hoard", "beach"):
        assert as_far_as(then.level(name), now.level(name)) == then.level(name)
    manifest = {name: value for name, value in then.manifest.items() if name not in ("files", "made_from")}
    assert as_far_as(manifest, now.manifest) == manifest
    assert now.text("pl").keys() >= then.text("pl").keys()


def check_reading(manifest, dock, strings, verdicts):
    assert [(world["id"], world["levels"]) for world in manifest["worlds"]] == [
        ("yard", ["hoard"]),
        ("harbour", ["dock"]),
    ]
    assert dock == json.loads((BUNDLE / "levels/dock.json").read_bytes())
    assert (strings[dock["text"]["title"]], strings[dock["text"]["brief"]]) == ("nie ᛜ", "Sail home.")
    assert verdicts == [replay["expect"] for replay in REPLAYS]
    assert [(replay["level"], verdict["total"]) for replay, verdict in zip(REPLAYS, verdicts, strict=True)] == TOTALS


@pytest.mark.parametrize("is_zipped", [False, True])
def test_python_reads_the_bundle(tmp_path, is_zipped):
    bundle = Bundle(shutil.make_archive(tmp_path / "sent", "zip", BUNDLE) if is_zipped else BUNDLE)
    check_reading(bundle.manifest, bundle.level("dock"), bundle.text("pl"), list(map(bundle.score, REPLAYS)))


def test_javascript_reads_the_bundle():
    body = """
        const bundle = await loadBundle(given.folder);
        const verdicts = await Promise.all(given.replays.map((replay) => bundle.score(replay)));
        const { strings } = await bundle.text("pl");
        return [bundle.pictureUrl("dock", "pl"), bundle.manifest, await bundle.level("dock"), strings, verdicts];
    """
    picture, *read = in_node(body, folder=BUNDLE, replays=REPLAYS)
    assert picture == (BUNDLE / "boards/pl/dock.png").as_uri()
    check_reading(*read)


@pytest.mark.parametrize(
    ("name", "log", "is_first"),
    [("format-1-every-field", "yard", False), ("format-1-shared-penalty", "first", True)],
)
def test_a_match_turns_up_its_shared_penalty_when_it_did(arkadia, frozen, name, log, is_first):
    root = frozen(name)
    project = ProjectStore(root).saved
    boards = {each.id: compile_board(each, project.sprites).playable for each in project.boards.values()}
    story = replay_match(read_match(root / f"levels/matches/{log}.json"), boards).story
    deeds = [line for line in story if "shared penalty" in line or "Broom." in line.partition("passes")[2]]
    assert [line.startswith("The shared") for line in deeds[:3]] == [True, is_first, not is_first]
    assert arkadia("replay", "--project", root)[0] == 0
