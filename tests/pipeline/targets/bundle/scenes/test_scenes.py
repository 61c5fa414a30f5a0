"""Scenes are redrawn from their JSON alone, and compared with the flat pictures."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from PIL import Image, ImageFont

from arkadia.edits.campaign import with_board
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import ArtPlace, Box, Item, Layout, Placement
from arkadia.model.catalog import Font
from arkadia.model.roles import Role
from arkadia.pipeline.targets.bundle.options import BundleOptions, PictureFormat, Pictures
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from arkadia.storage.project.store import ProjectStore
from arkadia.text import changes
from tests.builders import REPOSITORY, replace_in, tree_of
from tests.pipeline.targets.bundle.scenes.compositor import Compositor, worst_spot
from tests.text.projects import BRIEF, TITLE, edited, harbour, in_polish, translated

TOLERANCE = 40
HEBREW_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")


def exported(project, out, side=400, pictures=Pictures.BOTH, **options):
    report = export_project(project, BundleTarget(BundleOptions((side,), pictures=pictures, **options)), out)
    assert not report.errors
    bundle = Compositor(out)
    bundle.summary = report.summary
    return bundle


def frozen(name, tmp_path):
    return shutil.copytree(REPOSITORY / "tests" / "projects" / f"format-1-{name}", tmp_path / name)


def mismatches(bundle):
    pairs = ((board, locale) for board in bundle.manifest["boards"] for locale in bundle.manifest["languages"])
    return {pair: spot for pair in pairs if (spot := bundle.mismatch(*pair)) > TOLERANCE}


def parts(scene):
    return [(piece["part"], piece.get("item")) for piece in scene["pieces"]]


def test_every_scene_of_the_campaign_matches_and_a_missing_or_shifted_piece_would_not(tmp_path):
    bundle = exported(ProjectStore(REPOSITORY).saved, tmp_path, 300, locales=("en",))
    assert len(bundle.manifest["boards"]) == 44
    assert mismatches(bundle) == {}
    scene = bundle.scene("2-6")
    jsonschema.validate(scene, bundle.json("schema/scene.v1.schema.json"))
    level = bundle.json("levels/2-6.json")
    for name in ("item", "mission", "adventure"):
        shown = [piece[name] for piece in scene["pieces"] if name in piece]
        assert shown == [each["id"] for each in level[f"{name}s"]]
    smallest = sorted(scene["pieces"], key=lambda piece: piece["frame"][2] * abs(piece["transform"][0]))[:4]
    for piece in smallest:
        a, b, c, d, e, f = piece["transform"]
        for wrong in ([], [piece | {"transform": [a, b, c, d, e + 2 * 1000 / 300, f]}]):
            pieces = [each for old in scene["pieces"] for each in (wrong if old is piece else [old])]
            assert bundle.mismatch("2-6", scene=scene | {"pieces": pieces}) > TOLERANCE, piece
    bats = {piece["item"]: piece["frame"] for piece in scene["pieces"] if piece.get("item", "").startswith("bat")}
    assert bats["bat-1"] == bats["bat-4"] != bats["bat-2"]


@pytest.mark.parametrize("picture_format", PictureFormat)
def test_themes_with_pictured_plates_heavy_lines_a_clock_and_a_cover(tmp_path, picture_format):
    root = frozen("theme", tmp_path)
    campaign = root / "levels" / "campaign.yaml"
    campaign.write_text(campaign.read_text().replace("line: 100", "line: 400"))
    bundle = exported(ProjectStore(root).saved, tmp_path / "out", 600, picture_format=picture_format)
    assert mismatches(bundle) == {}
    scene = bundle.scene("quay")
    assert {"clock", "hourglass", "strip"} <= {part for part, _ in parts(scene)}
    assert bundle.picture(scene["texts"][1]["plate"]["picture"]).size[0] > 100
    assert picture_format.upper().encode() in (tmp_path / "out" / scene["pieces"][0]["picture"]).read_bytes()[:12]
    cover = bundle.draw(scene | {"pieces": scene["cover"]}, (600, 600))
    assert cover.getchannel("A").getextrema() == (255, 255)
    assert cover.getpixel((5, 5)) == (0x3B, 0x30, 0x50, 255) != cover.getpixel((300, 270))


def test_a_wide_veiled_board_with_turned_art_scenery_patches_and_painted_things(tmp_path):
    root = frozen("scenery", tmp_path)
    replace_in(root / "levels/campaign.yaml", "worlds:", 'theme: {veil: {fill: "#ffffff", opacity: 50}}\nworlds:')
    Image.radial_gradient("L").resize((5000, 3000)).save(root / "assets/boards/huge.png")
    project = ProjectStore(root).saved
    lawn = project.boards["lawn"]
    more = (
        Item("turned", Placement("crate", (800, 200), 1.7, 33, flip=True), family="crate"),
        Item("giant", Placement("bush", (-300, 300), 12, 10), scenery=True),
        Item("stone", Contour.from_rect(Rect(300, 330, 80, 80)), family="stone"),
        Item("star", Contour.from_rect(Rect(600, 100, 60, 60)), Role.REWARD, painted=True),
        Item("key", Contour.from_rect(Rect(600, 300, 60, 60)), Role.KEY),
        Item("cage", Contour.from_rect(Rect(700, 400, 90, 90)), Role.CAGE, points=3),
    )
    lawn = replace(
        lawn,
        height=701,
        art_place=ArtPlace(Rect(50, 0, 900, 700), 20, flip=True, crop=Rect(0.1, 0.1, 0.8, 0.8)),
        items=lawn.items + more,
        layout=Layout(title=Box(painted=True), strip=Box(painted=True)),
    )
    project = with_board(with_board(project, lawn), replace(project.boards["pond"], art="boards/huge.png"))
    bundle = exported(project, tmp_path / "out")
    assert mismatches(bundle) == {}
    scene = bundle.scene("lawn")
    assert parts(scene) == [
        *[("background", None), ("veil", None), ("scenery", None), ("item", "crate"), ("item", "turned")],
        *[("scenery", None), ("item", "key"), ("item", "cage"), ("badge", "cage"), ("mission", None)],
    ]
    assert [text["name"] for text in scene["texts"]] == ["label"]
    assert parts(bundle.scene("pond"))[-3:] == [("item", "area-1"), ("start", None), ("badge", "area-1")]
    # With an item's pieces hidden, the board looks as if it had never been there.
    bare = replace(lawn, items=tuple(item for item in lawn.items if item.id not in ("key", "cage")))
    flat = exported(with_board(project, bare), tmp_path / "out", pictures=Pictures.FLAT).flat("lawn")
    hidden = scene | {"pieces": [piece for piece in scene["pieces"] if piece.get("item") not in ("key", "cage")]}
    assert worst_spot(bundle.draw(hidden, flat.size, "en"), flat) <= TOLERANCE
    assert not [name for name in tree_of(tmp_path / "out") if name.startswith(("art/", "scenes/", "fonts/"))]


def test_a_language_adds_only_its_text_and_font(tmp_path):
    if not HEBREW_FONT.exists():
        pytest.skip("needs the DejaVu fonts")
    project = edited(in_polish(tmp_path / "harbour"), brief="Circle all of the crates, and keep off the crabs. " * 2)
    (fonts := project.assets / "fonts").mkdir(parents=True)
    shutil.copy(HEBREW_FONT, fonts / "Sans.ttf")
    exported(project, tmp_path / "two", pictures=Pictures.LAYERS)
    project = translated(
        project, "he", {TITLE: "Ark הסירה הצהובה!", BRIEF: "הקיפו את כל הארגזים, ואל תיגעו בסרטנים. " * 3}
    )
    project = changes.with_catalog(project, replace(project.catalogs["he"], font=Font("fonts/Sans.ttf")))
    assert "No licence goes along with assets/fonts/Sans.ttf" in exported(project, tmp_path / "both").summary
    (fonts / "LICENSE.txt").write_text("Free.")
    three = exported(project, tmp_path / "three", pictures=Pictures.LAYERS)
    assert "licence" not in three.summary
    before = tree_of(tmp_path / "two")
    changed = {name for name, content in tree_of(tmp_path / "three").items() if before.get(name) != content}
    own = ["fonts/assets/fonts/Sans.ttf", "fonts/assets/fonts/LICENSE.txt"]
    assert changed == {"manifest.json", "text/he.json", *own}
    assert three.manifest["fonts"][own[0]] == {"family": "DejaVu Sans", "licences": own[1:]}
    assert b"Open Font License" in before[three.manifest["fonts"]["fonts/SourceSansPro-Bold.ttf"]["licences"][0]]
    assert three.manifest["boards"]["dock"]["pictures"] == {}
    brief = three.json("text/he.json")["captions"][BRIEF]
    assert (brief["direction"], len(brief["lines"])) == ("rtl", 2)
    assert mismatches(exported(project, tmp_path / "both", 800)) == {}


@pytest.mark.parametrize("font", ["fonts/one-rune.ttf", "packaged-regular", "packaged"])
def test_the_last_font_of_a_caption_is_the_one_that_set_its_plain_letters(tmp_path, font):
    root = frozen("theme", tmp_path)
    shutil.copytree(frozen("every-field", tmp_path) / "assets/fonts", root / "assets/fonts")
    campaign = root / "levels/campaign.yaml"
    is_own = font.endswith(".ttf")
    campaign.write_text(campaign.read_text().replace("font: packaged", f"font: {'packaged' if is_own else font}"))
    project = translated(ProjectStore(root).saved, "pl", {})
    project = changes.with_catalog(project, replace(project.catalogs["pl"], font=Font(font if is_own else "")))
    bundle = exported(project, tmp_path / "out", 50, Pictures.LAYERS)
    for text in bundle.scene("quay")["texts"]:
        caption = bundle.json("text/pl.json")["captions"][text["key"]]
        [line] = caption["lines"]
        width = ImageFont.truetype(tmp_path / "out" / caption["fonts"][-1], 1000).getlength(line["text"]) / 1000
        assert len(caption["fonts"]) == 1 + is_own
        assert width * caption["size"] == pytest.approx(line["width"], rel=0.005)


def test_the_scenes_rules_give_the_size_and_plate_that_we_fit(tmp_path):
    bundle = exported(edited(harbour(tmp_path / "harbour"), brief="Circle the crates. " * 5), tmp_path / "out", 50)
    for text in bundle.scene("dock")["texts"]:
        caption = bundle.json("text/en.json")["captions"][text["key"]]
        x, y, width, height = text["room" if len(caption["lines"]) > 1 else "box"]
        lines = (
            max(line["width"] for line in caption["lines"]),
            len(caption["lines"]) * text["line_height"] * text["size"],
        )
        across, down = np.minimum(np.add(lines, np.multiply(2, text["plate"]["padding"])), (width, height))
        left = x if text["align"] == "left" else x + (width - across) / 2
        assert caption["size"] == text["size"] > text["least_size"]
        assert caption["plate"] == pytest.approx([left, y + (height - down) / 2, across, down], abs=0.01)
        assert caption["lines"][0]["y"] == pytest.approx(y + (height - lines[1]) / 2 + 0.9 * text["size"], abs=0.01)


def test_only_what_an_edit_reaches_is_made_again(arkadia, campaign_root, tmp_path):
    def export(out, *flags):
        flags = ("--size", 100, "--pictures", "layers", "--picture-format", "webp", "--world", "ice", *flags)
        status, output, errors = arkadia("export", "--project", campaign_root, "--out", tmp_path / out, *flags)
        assert status == 0, errors
        return output

    def remade(path, old, new):
        before = {file: file.stat().st_mtime_ns for file in (tmp_path / "out").rglob("*.*")}
        replace_in(campaign_root / path, old, new)
        export("out")
        files = (file for file in (tmp_path / "out").rglob("*.*") if before.get(file) != file.stat().st_mtime_ns)
        return {file.relative_to(tmp_path / "out").as_posix() for file in files} - {"manifest.json"}

    assert "Scenes have only the largest size, 100 pixels" in export("out", "--size", 50)
    export("out.zip")
    level, pieces = "levels/ice/2-6.yaml", "art/pieces/2-6-0.webp"
    assert remade(level, "title: The", "title: A") == {"levels/2-6.json", "text/en.json", "text/pl.json"}
    assert remade(level, "[956, 296]", "[954, 296]") == {"levels/2-6.json", "scenes/2-6.json", pieces}
    stain = '<rect width="60" height="60" fill="red"/></svg>'
    assert remade("assets/boards/2-6.svg", "</svg>", stain) == {"levels/2-6.json", "art/boards/2-6.webp", pieces}
    assert remade("assets/sprites/ice/ship.svg", "</svg>", stain) == {
        "levels/2-6.json",
        "art/sprites/ice-0.webp",
        pieces,
    }
    export("fresh")
    assert tree_of(tmp_path / "out") == tree_of(tmp_path / "fresh")
    export("out.zip")
    shutil.unpack_archive(tmp_path / "out.zip", tmp_path / "unpacked")
    assert tree_of(tmp_path / "unpacked") == tree_of(tmp_path / "fresh")
    assert set(json.loads((tmp_path / "out/manifest.json").read_bytes())["files"]) | {"manifest.json"} == set(
        tree_of(tmp_path / "out")
    )


def test_what_cannot_work_is_refused_with_its_cause(arkadia, tmp_path):
    root, out = frozen("scenery", tmp_path), tmp_path / "out"
    export = ("export", "--project", root, "--out", out, "--size", 50, "--pictures", "layers")
    status, _, errors = arkadia(*export, "--player")
    assert (status, "The web player needs flat pictures" in errors, out.exists()) == (2, True, False)
    assert arkadia(*export)[0] == 0
    status, _, errors = arkadia("play", out, "--no-open", "--port", 0)
    assert (status, "has only scenes" in errors) == (2, True)
    before = tree_of(out)
    for name in ("crate.svg", "bush.yaml"):
        (root / "assets/sprites" / name).unlink()
        status, output, errors = arkadia(*export)
        assert (status, name.partition(".")[0] in output + errors, tree_of(out)) == (1, True, before)
