"""A pixel of the 200 by 100 picture is five units."""

import base64
import math

import pytest
from PIL import Image

from arkadia.art.pictures import load_content
from arkadia.errors import InputError
from arkadia.pipeline.importers import read_imported_file
from tests.builders import write_json
from tests.layered import block, png
from tests.pipeline.importers.imported_files import area, edges, has_note, layer, mappings, near


def shape(label, kind, points, **fields):
    return {"label": label, "shape_type": kind, "points": points, **fields}


def encoded(picture):
    return base64.b64encode(png(picture)).decode()


@pytest.fixture
def read(tmp_path):
    def read(*shapes, **fields):
        data = {"shapes": shapes, "imageWidth": 200, "imageHeight": 100, **fields}
        return read_imported_file(write_json(tmp_path / "labels.json", data))

    return read


def test_every_shape_type(read):
    imported = read(
        shape("trap:spikes", "polygon", [[0, 0], [20, 0], [0, 10]]),
        shape("box", "rectangle", [[50, 40], [30, 20]]),
        shape("ball", "circle", [[100, 50], [106, 58]]),
        shape("kite", "oriented_rectangle", [[10, 50], [20, 60], [10, 70], [0, 60]]),
        shape("blot", "mask", [[150, 10], [169, 19]], mask=encoded(Image.new("L", (20, 10), 1))),
        shape("bow", "polygon", [[0, 0], [10, 10], [10, 0], [0, 10]]),
        shape("pair", "rectangle", [[0, 80], [10, 90]], group_id=0),
        shape("pair", "rectangle", [[100, 80], [110, 90]], group_id=0),
        shape("dot", "point", [[5, 5]]),
        shape("rope", "linestrip", [[5, 5], [9, 9], [5, 9]]),
        shape("die", "cuboid", [[5, 5], [9, 9]]),
        imageData=encoded(block(200, 100)),
    )
    assert (imported.size, imported.picture) == ((1000, 500), png(block(200, 100)))
    assert mappings(imported)["die"] == "the shape_type 'cuboid' is unknown"
    assert layer(imported, "trap:spikes").mapping == "trap:spikes"
    assert [area(imported, name) for name in ("trap:spikes", "kite", "bow", "pair")] == [2500, 5000, 1250, 5000]
    assert edges(imported, "box") == (150, 100, 250, 200)
    assert area(imported, "ball") == pytest.approx(math.pi * 50**2, rel=0.005)
    assert edges(imported, "blot") == near(750, 50, 850, 100)
    assert (mappings(imported)["dot"], mappings(imported)["rope"]) == ("a point, with no area", "a line, with no area")
    assert has_note(imported, "crossed themselves", "bow")


@pytest.mark.parametrize("link", ["art\\a.png", "C:\\Users\\Ola\\b.png"])
def test_a_linked_picture_is_found_and_may_be_smaller(read, tmp_path, link):
    (tmp_path / "art").mkdir()
    for name in ("art/a.png", "b.png"):
        block(100, 50).save(tmp_path / name)
    imported = read(shape("box", "rectangle", [[0, 0], [20, 20]]), imagePath=link)
    assert (imported.picture, edges(imported, "box")) == ((tmp_path / "b.png").read_bytes(), (0, 0, 100, 100))


@pytest.mark.parametrize(
    ("link", "cause"),
    [("lost.png", "is missing"), ("labels.json", "does not end in"), ("../../../../a.png", "limit of 3 folders")],
)
def test_outlines_survive_without_their_picture(tmp_path, link, cause):
    folder = tmp_path / "a/b/c/d"
    folder.mkdir(parents=True)
    block(9).save(tmp_path / "a.png")
    shapes = [shape("box", "rectangle", [[0, 0], [2, 2]])]
    data = {"shapes": shapes, "imageWidth": 9, "imageHeight": 9, "imagePath": link}
    imported = read_imported_file(write_json(folder / "labels.json", data))
    assert (imported.picture, mappings(imported)) == (None, {"box": "item:box"})
    assert has_note(imported, link, cause)


def test_a_mistake_is_placed(read):
    with pytest.raises(InputError, match=r"labels.json: shapes\[0\]: a point's y must be a number, not 'x'"):
        read(shape("box", "rectangle", [[0, "x"], [2, 2]]))


@pytest.mark.parametrize("is_set", [True, False])
def test_the_pictures_flags_are_noted(read, is_set):
    assert has_note(read(flags={"checked": is_set}), "picture's flags") is is_set


def test_a_background_shape_is_a_hole_in_those_before_it(read):
    imported = read(
        shape("ring", "rectangle", [[0, 0], [30, 30]]),
        shape("_background_", "rectangle", [[10, 10], [20, 20]]),
        shape("gem", "rectangle", [[12, 12], [14, 14]]),
    )
    assert (area(imported, "ring"), area(imported, "gem")) == (150**2 - 50**2, 100)
    assert mappings(imported)["_background_"] == "the background"
    assert has_note(imported, "cut out", "ring")


@pytest.mark.parametrize(("is_embedded", "corner"), [(True, (0, 0)), (False, (199, 99))])
def test_only_a_linked_picture_is_turned_by_its_exif_data(read, tmp_path, is_embedded, corner):
    photo, exif = block(200, 100, "black"), Image.Exif()
    photo.putpixel((0, 0), (255, 0, 0, 255))
    exif[0x0112] = 3
    photo.save(tmp_path / "a.png", exif=exif)
    data = base64.b64encode((tmp_path / "a.png").read_bytes()).decode() if is_embedded else None
    imported = read(imagePath="a.png", imageData=data)
    assert load_content(imported.picture, imported.picture_ending, 0).getpixel(corner)[0] == 255
