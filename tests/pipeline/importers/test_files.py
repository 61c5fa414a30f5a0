import pytest

from arkadia.errors import InputError
from arkadia.model.imported import ImportedFile
from arkadia.pipeline.importers import read_imported_file
from arkadia.pipeline.importers.artwork import store_picture
from tests.builders import SAMPLES, needs_samples, tree_of
from tests.pipeline.importers.imported_files import edges, near


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.psd", b"", "is empty"),
        ("a.txt", b"hello", "is not a PSD, OpenRaster, Krita or SVG file"),
        ("a.json", b'{"name": 1}', "is neither a labelme file"),
        ("a.json", b'{"type": "tileset"}', "is a Tiled tileset; import a map"),
        ("a.json", b'{"shapes": [],\n}', "line 2, column 1: has a comma before a closing bracket"),
        ("a.png", b"\x89PNG\r\n", "is damaged or only half written"),
        ("a.xcf", b"gimp xcf v011", "is a GIMP file .* export it as PSD"),
    ],
)
def test_what_cannot_be_read_is_explained(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: {message}"):
        read_imported_file(tmp_path / name)


def test_a_stored_picture_replaces_nothing_and_is_not_repeated(tmp_path):
    def store(name, content):
        return store_picture(tmp_path / "assets", ImportedFile(name, (1, 1), content))

    names = [store("Cave.psd", b"1"), store("Cave.psd", b"2"), store("cave v3.psd", b"1"), store("a.tmx", None)]
    assert names == ["boards/cave.png", "boards/cave-2.png", "boards/cave.png", ""]
    assert tree_of(tmp_path / "assets") == {"boards/cave.png": b"1", "boards/cave-2.png": b"2"}


@needs_samples
@pytest.mark.parametrize(
    ("file", "items", "name", "pixels", "expected"),
    [
        # The edges, in the file's pixels, are the layer's stored bounds or the object's own numbers.
        ("layered/clipping-mask.psd", 3, "Shape 3", 360, (103, 74, 288, 146)),
        ("layered/group-clipping.psd", 2, "clipping", 627, (258, 99, 465, 388)),
        ("layered/hidden-groups.psd", 1, "Shape 2", 200, (40, 72, 83, 134)),
        ("layered/layer_comps.psd", 4, "Eye Left", 200, (57, 63, 78, 83)),
        ("layered/layer.ora", 3, "Background", 12, (0, 0, 10, 12)),
        ("layered/layered_image.ora", 2, "Background", 640, (0, 0, 640, 640)),
        ("layered/characters.svg", 0, None, None, None),
        ("layered/jet-pack.svg", 5, None, None, None),
        ("layered/knight.svg", 9, None, None, None),
        ("outlines/labelme/10.json", 6, None, None, None),
        ("outlines/arcade/maps/test_objects.tmx", 7, "Object 6", 2560, (950, 1392.2, 1786.5, 2070.3)),
        ("outlines/dottiled/map-with-many-layers.tmj", 4, "Poly", 160, (20.7, 114.7, 124.7, 147)),
        ("outlines/pytiled/all_objects.json", 12, "name: tile", 256, (111.9, 16.3, 143.9, 48.3)),
        ("outlines/tiled-dart/objectgroup.tmx", 3, "Circle", 3200, (344, 179, 399, 232)),
    ],
)
def test_samples(file, items, name, pixels, expected):
    imported = read_imported_file(SAMPLES / file)
    assert sum(layer.meaning is not None for layer in imported.layers) == items
    assert not any(layer.contour.shape.flaw for layer in imported.layers if layer.contour)
    assert len({layer.id for layer in imported.layers}) == len(imported.layers)
    if name:
        assert tuple(edge * pixels / 1000 for edge in edges(imported, name)) == near(*expected, within=1.2)


@needs_samples
@pytest.mark.parametrize(
    ("stem", "ending"), [("arcade/maps/test_objects", ".json"), ("dottiled/map-with-many-layers", ".tmj")]
)
def test_a_map_gives_the_same_as_xml_and_as_json(stem, ending):
    xml, json = (read_imported_file(SAMPLES / "outlines" / f"{stem}{each}") for each in (".tmx", ending))
    assert xml.picture == json.picture
    assert [(each.id, each.mapping) for each in xml.layers] == [(each.id, each.mapping) for each in json.layers]
