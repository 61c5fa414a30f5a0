"""No file makes the program read or write outside the project. The "outside" is a folder beside it."""

import json
import os
import shutil
import sys

import pytest

from arkadia.storage.bundle.replay_file import replays_in
from tests.builders import replace_in, svg, tree_of
from tests.layered import block, png

LEVEL = "levels/jungle/1-1.yaml"
REPLAYS = "levels/jungle/1-1.replays"
_watchers = []


def _on_event(event, arguments):
    if _watchers and event == "open" and isinstance(arguments[0], str | os.PathLike):
        _watchers[-1].append(os.path.realpath(arguments[0]))


sys.addaudithook(_on_event)


@pytest.fixture
def outside(campaign_root, monkeypatch):
    """Holds a sound file of each kind, so that only the place can be the reason for a refusal."""
    folder = campaign_root.parent / "outside"
    shutil.copytree(campaign_root / REPLAYS, folder / "replays")
    replace_in(folder / "replays/safe.json", '"total": ', '"total": 9')
    shutil.copy(campaign_root / LEVEL, folder)
    shutil.copy(campaign_root / "assets/text/pl.po", folder)
    (folder / "a.png").write_bytes(png(block(8)))
    monkeypatch.chdir(campaign_root)
    return folder


@pytest.fixture
def confined(arkadia, outside):
    """Runs a command, which must neither open nor change anything outside, and gives what it printed."""

    def run(*command):
        before = tree_of(outside)
        _watchers.append(opened := [])
        try:
            _, output, errors = arkadia(*command)
        finally:
            _watchers.pop()
        assert opened
        assert not [path for path in opened if path.startswith(str(outside.resolve()))]
        assert tree_of(outside) == before
        return output + errors

    return run


def link(path, target):
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this account can't make links")


@pytest.mark.parametrize("art", ["../../outside/a.png", "..\\..\\outside\\a.png", "{}/a.png"])
def test_a_path_in_a_level(campaign_root, outside, confined, art):
    replace_in(campaign_root / LEVEL, "boards/1-1.svg", art.format(outside))
    assert "lies outside the project" in confined("render", "1-1", "--size", "64", "--out", "a.png")


def test_a_path_in_a_sprite_and_a_language(campaign_root, confined):
    replace_in(campaign_root / "assets/sprites/jungle/plant-a.yaml", "plant-a.svg", "../../../../outside/a.png")
    replace_in(
        campaign_root / "assets/text/pl.po", '"Language:', '"X-Arkadia-Font: ../../outside/a.ttf\\n"\n"Language:'
    )
    output = confined("check", "--quick")
    assert "a.png: lies outside the project" in output
    assert "a.ttf: lies outside the project" in output


def test_a_link_in_an_svg(campaign_root, confined):
    (campaign_root / "assets/boards/1-1.svg").write_text(svg('<image href="../../../outside/a.png"/>'))
    assert "which is outside" in confined("render", "1-1", "--size", "64", "--out", "a.png")


@pytest.mark.parametrize("name", ["1-1.yaml", "a.svg", "a.xlf"])
def test_an_id_or_an_entity_that_names_a_file(campaign_root, outside, confined, name):
    doctype = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{(outside / "pl.po").as_uri()}">]>'
    if name == "1-1.yaml":
        replace_in(campaign_root / LEVEL, "id: 1-1", "id: ../../../outside/new")
        assert "is not allowed" in confined("text", "update")
    else:
        (campaign_root / name).write_text(doctype + svg("<text>&e;</text>"))
        assert "entit" in confined(*(("import", name, "--id", "a") if name == "a.svg" else ("text", "import", name)))


@pytest.mark.parametrize(
    ("name", "target", "command"),
    [
        (LEVEL, "1-1.yaml", "text update"),
        ("assets/text/pl.po", "pl.po", "text update"),
        ("assets/text", ".", "text add de"),
        ("assets/boards/1-1.svg", "a.png", "render 1-1 --size 64 --out a.png"),
        ("assets/boards", ".", "import new.png --id a"),
        ("levels/jungle", ".", "import new.png --id a --world jungle"),
        (REPLAYS, "replays", "replay --update"),
        (f"{REPLAYS}/safe.json", "replays/safe.json", "replay --update"),
    ],
)
def test_a_symbolic_link(campaign_root, outside, confined, name, target, command):
    (campaign_root / "new.png").write_bytes(png(block(9)))
    link(campaign_root / name, outside / target)
    output = confined(*command.split())
    assert "out of the project" in output or "outside the project" in output


def test_the_editor_lists_no_replay_from_outside(campaign_root, outside):
    link(campaign_root / REPLAYS / "safe.json", outside / "replays/safe.json")
    assert [path.name for path in replays_in(campaign_root / REPLAYS)] == ["greedy.json"]
    link(campaign_root / REPLAYS, outside / "replays")
    assert not replays_in(campaign_root / REPLAYS)


def test_a_link_to_itself_is_an_unreadable_file(campaign_root, confined):
    link(campaign_root / LEVEL, campaign_root / LEVEL)
    assert f"{LEVEL}: can't be read" in confined("text", "update")


def test_a_folder_that_the_user_names_may_be_anywhere(campaign_root, outside, arkadia):
    link(campaign_root / "plays", outside / "replays")
    assert "1 failed" in arkadia("replay", "plays", "--project", campaign_root)[1]


def test_a_bundle_that_lists_a_file_outside(campaign_root, outside, arkadia, confined):
    export = ("export", "--out", "bundle", "--world", "jungle", "--locale", "en", "--size", "16")
    assert arkadia(*export)[0] == 0
    link(campaign_root / "bundle/levels/1-1.json", outside / "replays/safe.json")
    assert "outside the bundle" in confined("replay", REPLAYS, "--against", "bundle")
    manifest = json.loads((campaign_root / "bundle/manifest.json").read_bytes())
    manifest["files"]["../../outside/a.png"] = "0" * 64
    (campaign_root / "bundle/manifest.json").write_text(json.dumps(manifest))
    confined(*export)
