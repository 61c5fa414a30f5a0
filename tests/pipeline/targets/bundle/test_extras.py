"""Fingerprints, demonstrations, tokens and the release name, and how Python and JavaScript read them."""

import io
import json
from dataclasses import replace

import pytest
from PIL import Image

from arkadia.analysis.solver import solving
from arkadia.api import Bundle, InputError
from arkadia.geometry.contour import Contour
from arkadia.model.board import Item, Stage
from arkadia.model.roles import Role
from tests.builders import tree_of
from tests.runtime.node import in_node
from tests.text.projects import change, edited, in_polish, saved


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    project = in_polish(tmp_path / "harbour")
    wall = Stage("wall", items=(Item("top", Contour("M0 0 1000 0 1000 200Z"), Role.AREA, points=3),))
    campaign = replace(project.campaign, stages=("wall",))
    return saved(replace(project, boards={**project.boards, "wall": wall}, campaign=campaign))


@pytest.fixture
def export(arkadia, root, tmp_path):
    """Gives the bundle. What the command printed is in `export.printed`."""

    def run(*flags, out="out"):
        status, run.printed, errors = arkadia(
            "export", "--project", root, "--out", tmp_path / out, "--size", 32, *flags
        )
        assert status == 0, errors
        return Bundle(tmp_path / out)

    return run


@pytest.fixture
def solved(monkeypatch):
    """The ids of the boards that the solver has been given."""
    ids, solve = [], solving.solve
    monkeypatch.setattr(solving, "solve", lambda playable: ids.append(playable.id) or solve(playable))
    return ids


def test_a_fingerprint_is_what_replays_record_and_follows_the_rules_alone(export, arkadia, root, tmp_path):
    arkadia("solve", "dock", "--project", root, "--out", tmp_path / "play.json")
    recorded_on = json.loads((tmp_path / "play.json").read_bytes())["recorded_on"]
    assert export().manifest["boards"]["dock"]["fingerprint"] == recorded_on
    change(root, edited, title="Another title")
    assert export().manifest["boards"]["dock"]["fingerprint"] == recorded_on
    change(root, edited, seconds=17)
    assert export().manifest["boards"]["dock"]["fingerprint"] != recorded_on


def test_a_demonstration_gets_the_best_found_in_both_engines(export, tmp_path):
    bundle = export("--demonstrations", out="out.zip")
    boards = bundle.manifest["boards"]
    for name, entry in boards.items():
        play = bundle.demonstration(name)
        assert bundle.score(play)["total"] == entry["best_found"] > 0
        assert play["recorded_on"] == entry["fingerprint"]
    assert all(len(point) == 3 for stroke in bundle.demonstration("dock")["strokes"] for point in stroke)
    export("--demonstrations")
    script = """
        const bundle = await loadBundle(given.path);
        const total = async (id) => (await bundle.score(await bundle.demonstration(id))).total;
        return [await total("dock"), await total("wall")];
    """
    assert in_node(script, path=tmp_path / "out") == [boards["dock"]["best_found"], 3]


def test_only_a_changed_board_is_solved_again_and_the_bytes_are_the_same(export, solved, root, tmp_path):
    export("--demonstrations")
    export("--demonstrations", out="cached")
    assert solved == ["dock", "wall"]
    for file in (tmp_path / "cache/arkadia/demonstrations").iterdir():
        file.write_text('{"value": 7}')
    export("--demonstrations")
    assert len(solved) == 2
    export("--demonstrations", out="afresh")
    assert len(solved) == 4
    assert tree_of(tmp_path / "out") == tree_of(tmp_path / "cached") == tree_of(tmp_path / "afresh")
    change(root, edited, seconds=1)
    export("--demonstrations")
    assert solved[4:] == ["dock"]
    assert "faster than a player could draw: dock" in export.printed
    with pytest.raises(InputError, match="no demonstration of dock; export with --demonstrations"):
        export().demonstration("dock")
    assert not [name for name in tree_of(tmp_path / "out") if name.startswith("demonstrations")]


def test_a_board_that_the_solver_refuses_is_named(export, monkeypatch):
    def refuse(playable):
        raise InputError(f"{playable.id} is not analysed")

    monkeypatch.setattr(solving, "solve", refuse)
    assert "best_found" not in export("--demonstrations").manifest["boards"]["dock"]
    assert "No demonstration or best score: dock is not analysed" in export.printed


def test_the_piles_are_those_of_the_rules_with_their_words_and_pictures(export, tmp_path):
    assert not [name for name in export().manifest["files"] if name.startswith("tokens")]
    bundle = export("--token-pictures")
    piles = bundle.manifest["piles"]
    assert {name: {token["id"]: token["count"] for token in pile["tokens"]} for name, pile in piles.items()} == {
        "reward": {"broom": 5, "banana": 8, "mosquito": 5, "shield": 5, "super-speed": 5},
        "penalty": {"cyclops": 4, "cramp": 5, "switch": 5, "claw": 5, "vortex": 5},
    }
    tokens, words = [token for pile in piles.values() for token in pile["tokens"]], bundle.text("en")
    assert [words[tokens[4][field]] for field in ("name", "rule")] == ["Super Speed", "Move two spaces further."]
    paths = [*(token["picture"] for token in tokens), *(pile["back"] for pile in piles.values())]
    pictures = {bundle.file_bytes(path) for path in paths}
    assert len(pictures) == 12
    for content in pictures:
        with Image.open(io.BytesIO(content)) as picture:
            assert (picture.size, picture.getpixel((9, 9))[3], picture.getpixel((256, 9))[3]) == ((512, 512), 0, 255)
    assert export("--token-pictures").manifest == bundle.manifest
    script = """
        const bundle = await loadBundle(given.path), name = given.name;
        const bytes = await bundle.fileBytes(name);
        return [bytes.length, bundle.fileUrl(name), await refusal(() => bundle.fileBytes("x"))];
    """
    file = tmp_path / "out" / paths[0]
    refusal = 'manifest.json: "x" is not a file of the bundle'
    assert in_node(script, path=tmp_path / "out", name=paths[0]) == [file.stat().st_size, file.as_uri(), refusal]


def test_a_release_name_is_any_text_and_a_later_export_is_not_mixed_in(export, root, tmp_path):
    name = ' "Wiosna" <b>1.2</b> \\ 春\n'
    first = export("--release", name)
    assert first.manifest["release_name"] == name
    assert "release_name" not in export().manifest
    assert "Rebuilt 0 boards" in export.printed
    change(root, edited, seconds=17)
    export()
    with pytest.raises(InputError, match="has changed since the export"):
        first.file_bytes("levels/dock.json")


def test_a_bundle_of_scenes_is_read_and_says_why_it_has_no_flat_picture(export, tmp_path):
    flat, bundle = export(out="flat"), export("--pictures", "layers", "--picture-format", "webp")
    scene, no_scene = bundle.scene("dock"), "the bundle has no scene of dock; export with --pictures layers"
    assert bundle.manifest["boards"]["dock"]["pictures"] == {}
    for path in (scene["pieces"][0]["picture"], bundle.manifest["piles"]["reward"]["back"]):
        assert bundle.file_bytes(path)[8:12] == b"WEBP"
    assert bundle.captions("pl").keys() >= {text["key"] for text in scene["texts"]} != set()
    assert flat.captions("pl") == {}
    with pytest.raises(InputError, match=no_scene):
        flat.scene("dock")
    script = """
        const bundle = await loadBundle(given.layers), flat = await loadBundle(given.flat);
        const asks = [() => bundle.pictureUrl("dock"), () => bundle.thumbnailUrl("dock"), () => flat.scene("dock")];
        return [await bundle.scene("dock"), (await bundle.text("pl")).captions, await Promise.all(asks.map(refusal))];
    """
    no_picture = "the bundle has no picture of dock in en; draw its scene, or export with --pictures both"
    found = in_node(script, layers=tmp_path / "out", flat=tmp_path / "flat")
    assert found == [scene, bundle.captions("pl"), [no_picture, no_picture, no_scene]]
