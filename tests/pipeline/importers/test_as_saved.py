"""Files as text editors and other systems leave them."""

import io
import json
import re
import zipfile

import pytest

from arkadia.art.pictures import load_content
from arkadia.errors import InputError
from arkadia.pipeline.importers import read_imported_file
from tests.layered import block, png
from tests.pipeline.importers.imported_files import edges, mappings, near

XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
SIZE = {"width": 10, "height": 5, "tilewidth": 10, "tileheight": 10}
LAYERS = [
    {"type": "imagelayer", "image": "art/a.png"},
    {"type": "objectgroup", "objects": [{"name": "żółw", "x": 10, "y": 10, "width": 20, "height": 20}]},
]
SHAPES = [{"label": "żółw", "shape_type": "rectangle", "points": [[10, 10], [30, 30]]}]
FILES = {
    "a.tmx": XML
    + """<map orientation="orthogonal" width="10" height="5" tilewidth="10" tileheight="10">
    <imagelayer><image source="art/a.png"/></imagelayer>
    <objectgroup><object name="żółw" x="10" y="10" width="20" height="20"/></objectgroup></map>""",
    "a.tmj": json.dumps({"type": "map", **SIZE, "layers": LAYERS}, ensure_ascii=False, indent=1),
    "a.json": json.dumps({"imagePath": "art/a.png", "shapes": SHAPES}, ensure_ascii=False, indent=1),
    "a.svg": XML
    + """<svg xmlns="http://www.w3.org/2000/svg" width="100" height="50">
    <image href="art/a.png" width="100" height="50"/><rect id="żółw" x="10" y="10" width="20" height="20"/></svg>""",
    "a.ora": XML
    + """<image w="100" h="50"><stack><layer name="żółw" src="data/b.png" x="10" y="10"/>
    <layer name="bg" src="art/a.png"/><layer name="old" src="data/b.png" visibility="hidden"/></stack></image>""",
}
WAYS = {
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "blank lines first": lambda text: f"\n \n{text}\n".encode("utf-8-sig"),
    "a link from Windows": lambda text: text.replace("art/a.png", "Art\\\\A.PNG").encode(),
    "spaces": lambda text: re.sub(r'"(\d+|żółw|art/a.png)"', r'" \1 "', text).encode(),
    "quoted numbers": lambda text: re.sub(r" (\d+)(?=,?\n)", r' "\1"', text).encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        members = {"art/a.png": png(block(100, 50, "blue")), "data/b.png": png(block(20))}
        (tmp_path / "art").mkdir()
        (tmp_path / "art/a.png").write_bytes(members["art/a.png"])
        if name == "a.ora":
            with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
                for member, data in (members | {"Stack.XML": content}).items():
                    archive.writestr(member, data)
            content = packed.getvalue()
        (tmp_path / name.upper()).write_bytes(content)
        return read_imported_file(tmp_path / name.upper())

    return read


def assert_is_right(imported):
    assert [mapping for mapping in mappings(imported).values() if ":" in mapping] == ["item:żółw"]
    assert edges(imported, "żółw") == near(100, 100, 300, 300, within=3)
    assert load_content(imported.picture, imported.picture_ending, 100).getpixel((70, 25))[:3] == (0, 0, 255)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", FILES)
def test_it_is_read_the_same(read, name, way):
    assert_is_right(read(name, WAYS[way](FILES[name])))


@pytest.mark.parametrize("name", ["a.tmx", "a.tmj", "a.json", "a.ora"])
def test_letter_case_counts_in_no_name_or_keyword(read, name):
    assert_is_right(
        read(
            name, (XML * ("<" in FILES[name]) + FILES[name].removeprefix(XML).upper().replace("ŻÓŁW", "żółw")).encode()
        )
    )


@pytest.mark.parametrize("name", FILES)
def test_a_code_page_is_named_as_the_cause(read, name):
    with pytest.raises(InputError, match=rf"{name.upper()}: line \d+: is not UTF-8 text"):
        read(name, FILES[name].encode("cp1250"))


@pytest.mark.parametrize("name", ["a.tmx", "a.svg"])
def test_a_declared_code_page_is_read(read, name):
    assert_is_right(read(name, FILES[name].replace("UTF-8", "windows-1250").encode("cp1250")))


@pytest.mark.parametrize("name", ["a.tmx", "a.svg"])
def test_a_merge_conflict_is_named_with_its_line(read, name):
    with pytest.raises(InputError, match="line 3: has a merge-conflict marker"):
        read(name, FILES[name].replace("    <image", "<<<<<<< HEAD\n<image").encode())
