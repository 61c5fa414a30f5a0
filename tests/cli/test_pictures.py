"""Pictures of each kind, from import through `check` to the export."""

import base64
import json
import zipfile

import pytest
from PIL import Image

from arkadia.storage.project.store import ProjectStore
from tests.art.picture_files import BLUE, FILES, GREY, LINEAR, LINEAR_BLUE, animated, data_uri, flat, star_font, turned
from tests.builders import replace_in, svg

LINEAR_PICTURE = flat(icc_profile=LINEAR)


@pytest.fixture
def run(arkadia, campaign_root):
    return lambda *arguments: arkadia(*arguments, "--project", campaign_root)


@pytest.fixture
def give_art(campaign_root):
    def give(name, content):
        board = ProjectStore(campaign_root).saved.boards["1-1"]
        (campaign_root / "assets" / name).write_bytes(content)
        replace_in(next(campaign_root.glob("levels/*/1-1.yaml")), f"art: {board.art}", f"art: {name}")

    return give


@pytest.fixture
def exported(run, tmp_path):
    def picture():
        assert run("export", "--out", tmp_path / "out", "--size", "200", "--locale", "en")[0] == 0
        return Image.open(tmp_path / "out/boards/en/1-1.png").convert("RGB")

    return picture


def commonest(picture):
    return pytest.approx(max(picture.getcolors(10**6))[1], abs=3)


def not_drawn(run):
    found = [each for each in json.loads(run("check", "--quick", "--json")[1]) if each["code"] == "not-drawn"]
    assert all(each["severity"] == "warning" for each in found)
    return [each["message"] for each in found]


def zipped(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def imported_color(run, root, path):
    status, output, errors = run("import", path, "--id", "new")
    assert status == 0, errors
    assert run("render", "new", "--size", "100", "--out", root / "new.png")[0] == 0
    return commonest(Image.open(root / "new.png").convert("RGB")), output


@pytest.mark.parametrize("kind", ["avif", "gif", "webp", "tiff"])
def test_a_first_frame_is_imported_and_import_and_check_say_so(run, campaign_root, tmp_path, kind):
    (path := tmp_path / f"a.{kind}").write_bytes(animated(kind))
    color, output = imported_color(run, campaign_root, path)
    assert color == (255, 0, 0) and "only" in output and "first" in output
    (message,) = not_drawn(run)
    assert f"assets/boards/a.{kind}" in message and "first" in message


def test_a_krita_file_gives_its_flattened_picture(run, campaign_root, tmp_path):
    members = {"mimetype": "application/x-krita", "maindoc.xml": "<DOC/>"}
    status, _, errors = run("import", zipped(tmp_path / "a.krz", members), "--id", "new")
    assert status and "no flattened picture" in errors
    path = zipped(tmp_path / "a.kra", members | {"mergedimage.png": (FILES / "linear-krita.png").read_bytes()})
    color, output = imported_color(run, campaign_root, path)
    assert color == GREY and "save it as OpenRaster" in output


@pytest.mark.parametrize("ending", ["ora", "json", "tmj", "svg"])
def test_a_picture_looks_the_same_in_every_file_that_holds_it(run, campaign_root, tmp_path, ending):
    path, content = tmp_path / f"a.{ending}", flat(kind="AVIF", quality=100, icc_profile=LINEAR)
    (tmp_path / "b.avif").write_bytes(content)
    layer = {"type": "imagelayer", "name": "sky", "image": "b.avif"}
    sizes = {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8}
    texts = {
        "json": json.dumps({"shapes": [], "imageData": base64.b64encode(content).decode()}),
        "tmj": json.dumps({"type": "map", "layers": [layer], "tilesets": []} | sizes),
        "svg": svg('<image href="b.avif" width="100" height="100"/>'),
    }
    if ending == "ora":
        zipped(path, {"stack.xml": '<image w="8" h="8"><stack><layer src="b"/></stack></image>', "b": content})
    else:
        path.write_text(texts[ending])
    assert imported_color(run, campaign_root, path)[0] == LINEAR_BLUE


@pytest.mark.parametrize(("name", "note"), [("b.gif", "only its first frame"), ("b.svg", "boxes for ★")])
def test_what_is_not_drawn_of_a_tiled_picture_is_named(run, tmp_path, name, note):
    (tmp_path / name).write_bytes(animated("GIF") if name == "b.gif" else svg("<text>★</text>").encode())
    layers = [{"type": "imagelayer", "name": "sky", "image": name}]
    fields = {"type": "map", "layers": layers, "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8}
    (path := tmp_path / "a.tmj").write_text(json.dumps(fields))
    assert note in run("import", path, "--id", "new", "--dry-run")[1]


@pytest.mark.parametrize("is_embedded", [False, True])
def test_print_measures_a_picture_upright(run, give_art, tmp_path, is_embedded):
    body = f'<image href="{data_uri(turned("AVIF"), "")}" width="100" height="100"/>'
    give_art(*(("a.svg", svg(body).encode()) if is_embedded else ("a.avif", turned("AVIF"))))
    status, output, errors = run("print", "1-1", "--out", tmp_path / "a.pdf")
    assert status == 0 and "It has 8 × 16 pixels" in output + errors


def test_photoshops_pictures_are_drawn_and_traced(run, campaign_root):
    assert run("import", FILES / "photoshop-img-png.svg", "--id", "new")[0] == 0
    fish = ProjectStore(campaign_root).saved.boards["new"].item("fish")
    assert fish.figure.shape.bounds.centre == pytest.approx((200, 200), abs=10)


def test_missing_characters_are_named_on_import_and_by_check(run):
    assert "ス, タ, ー, ト, 出, 发, ★, ♥" in run("import", FILES / "cjk.svg", "--id", "new")[1]
    (message,) = not_drawn(run)
    assert "ス, タ, ー, ト, 出, 发, ★, ♥" in message


def test_a_font_that_is_added_ends_the_warning_and_reaches_the_export(run, campaign_root, give_art, exported):
    give_art("a.svg", svg('<text y="70" font-size="70">★</text>').encode())
    assert not_drawn(run)
    before = exported()
    (campaign_root / "assets/fonts").mkdir(exist_ok=True)
    star_font(campaign_root / "assets/fonts/star.ttf")
    assert not not_drawn(run) and exported() != before


def test_a_stored_svg_with_a_broken_picture_still_exports_and_its_warning_can_be_accepted(
    run, campaign_root, give_art, exported
):
    pictures = (data_uri(LINEAR_PICTURE, "img/png"), data_uri(LINEAR_PICTURE[:50]))
    give_art("a.svg", svg("".join(f'<image href="{each}" width="100" height="100"/>' for each in pictures)).encode())
    assert commonest(exported()) == LINEAR_BLUE
    assert "picture number 2 is not drawn" in not_drawn(run)[0]
    with next(campaign_root.glob("levels/*/1-1.yaml")).open("a") as file:
        file.write("accepted:\n  - {warning: not-drawn, reason: It is a watermark.}\n")
    assert not not_drawn(run)


def test_a_sprite_that_is_not_all_drawn_is_named(run, campaign_root):
    project = ProjectStore(campaign_root).saved
    art = project.sprites[min(project.boards["2-6"].placed_sprites)].art
    replace_in(project.assets / art, "</svg>", '<image href="data:,x"/></svg>')
    assert f"assets/{art}" in not_drawn(run)[0]


def test_the_export_follows_a_picture_that_is_linked_through_another_svg(campaign_root, give_art, exported):
    link = '<image href="{}" width="100" height="100"/>'
    (campaign_root / "assets/b.svg").write_text(svg(link.format("c.bmp")))
    give_art("a.svg", svg(link.format("b.svg")).encode())
    for color in (BLUE, GREY):
        (campaign_root / "assets/c.bmp").write_bytes(flat(color, "BMP"))
        assert commonest(exported()) == color
