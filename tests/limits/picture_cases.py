"""Pictures and other programs' files past each limit."""

import base64
import json
import struct
import zlib
from functools import cache

from PIL import Image

from tests.builders import svg
from tests.layered import block, png, write_psd
from tests.limits.cases import ENTITIES, MIB, Case, command, zipped
from tests.pdfs import image, pdf, stream

_DOT = png(block(8))
_RECTS = "".join(f'<rect id="coin-{number}" width="9" height="9"/>' for number in range(5001))
_SVG_ENTITIES = f"<!DOCTYPE svg [{ENTITIES}]>" + svg("<text>&e9;</text>")
_LEVEL = "format: 1\nid: a\nart: {}\n"


def _import(name, content, **beside):
    return command(f"import {name} --id a", {name: content} | {f"{stem}.png": each for stem, each in beside.items()})


def _art(name, content):
    return command("check --quick", {"levels/a.yaml": _LEVEL.format(name), f"assets/{name}": content})


def _png_claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + _DOT[24:29]
    return _DOT[:12] + header + struct.pack(">I", zlib.crc32(header)) + _DOT[33:]


@cache
def _blank(side):
    return png(Image.new("1", (side, side)))


def _ora(stack, side=100, members=dict, **options):
    def content():
        image = f'<image w="{side}" h="{side}"><stack>{stack}</stack></image>'
        return zipped({"mimetype": "image/openraster", "stack.xml": image} | members(), **options)

    return _import("a.ora", content)


def _psd(layers, change=lambda content: content):
    def make(folder):
        path = write_psd(folder / "a.psd", (100, 100), layers())
        path.write_bytes(change(path.read_bytes()))
        return ["import", "a.psd", "--id", "a"]

    return make


def _groups(depth):
    return [("group", _groups(depth - 1))] if depth else [("a", block(8))]


def _enlarged(side):
    """The layers' records claim this size."""
    return lambda content: content.replace(struct.pack(">4i", 3, 5, 11, 13), struct.pack(">4i", 0, 0, side, side))


def _labelme(shapes, **fields):
    return _import("a.json", lambda: json.dumps({"imageWidth": 100, "imageHeight": 100, "shapes": shapes()} | fields))


def _outline(*points):
    return {"label": "a", "points": [[0, 0], [9, 0], *points]}


def _map(layers, **fields):
    tileset = {"firstgid": 1, "image": "dot.png", "tilewidth": 8, "tileheight": 8, "columns": 1, "tilecount": 1}
    common = {"type": "map", "width": 600, "height": 600, "tilewidth": 8, "tileheight": 8, "tilesets": [tileset]}
    return _import("a.tmj", lambda: json.dumps(common | {"layers": layers()} | fields), dot=_DOT)


def _tiles(side, cells):
    data = base64.b64encode(zlib.compress(b"\1\0\0\0" * cells, 1)).decode()
    sizes = {"width": side, "height": side}
    return [{"type": "tilelayer", "name": "a", "encoding": "base64", "compression": "zlib", "data": data} | sizes]


def _objects(*objects):
    return [{"type": "objectgroup", "name": "a", "objects": [{"name": "a", "x": 1, "y": 1} | each for each in objects]}]


def _map_of_pictures(folder):
    for number in range(4):
        (folder / f"{number}.png").write_bytes(_blank(9000))
    layer = {"type": "imagelayer", "name": "a", "visible": False}
    return _map(lambda: [layer | {"image": f"{number}.png"} for number in range(4)])(folder)


_PIXELS = "16,384 a side and 100 million"
_DEEP_SVG = svg("<g>" * 10_000 + "</g>" * 10_000)
_PSD_HEADER = struct.pack(">4sH6xHIIHH12x2x", b"8BPS", 1, 3, 30_000, 30_000, 8, 3)
_PDF_OF_A_VAST_PICTURE = pdf(("/I Do", "/Resources <</XObject <</I 3 0 R>> >>"), objects=[image(b"", 30_000, 30_000)])

CASES = [
    Case("File size", "PNG of 4 GiB", "512 MiB", _art("a.png", (_DOT, 4096 * MIB))),
    Case("File size", "SVG of 4 GiB", "64 MiB", _art("a.svg", (svg(""), 4096 * MIB))),
    Case("File size", "imported PNG of 4 GiB", "512 MiB", _import("a.png", (_DOT, 4096 * MIB))),
    Case("File size", "PSD of 4 GiB", "512 MiB", _import("a.psd", (b"8BPS", 4096 * MIB))),
    Case("File size", "OpenRaster of 4 GiB", "512 MiB", _import("a.ora", (b"PK", 4096 * MIB))),
    Case("File size", "Tiled map of 4 GiB", "64 MiB", _import("a.tmx", (b"<map", 4096 * MIB))),
    Case("Pixels", "PNG's side", _PIXELS, _art("a.png", _png_claiming(16_385, 1))),
    Case("Pixels", "PNG's area", _PIXELS, _import("a.png", _png_claiming(10_001, 10_000))),
    Case("File size", "PDF of 4 GiB", "512 MiB", _import("a.pdf", (b"%PDF-1.7", 4096 * MIB))),
    Case("Values", "PDF's pages", "limit is 200", _import("a.pdf", lambda: pdf(*[""] * 5000))),
    Case("Pixels", "PDF's page", "5,080 mm", _import("a.pdf", pdf(("", "/UserUnit 75000"))), False),
    Case("Pixels", "PDF's picture", "400 million", _import("a.pdf", _PDF_OF_A_VAST_PICTURE)),
    Case("Zip expansion", "PDF", "64 MiB", _import("a.pdf", lambda: pdf(stream(b" " * 300 * MIB, packed=True))), False),
    Case("Pixels", "PSD", _PIXELS, _import("a.psd", _PSD_HEADER)),
    Case("Pixels", "PSD's layer", _PIXELS, _psd(lambda: [("a", block(8), (5, 3))], _enlarged(30_000))),
    Case("Pixels", "PSD's layers", "2,000 million", _psd(lambda: [("a", block(8), (5, 3))] * 21, _enlarged(10_000))),
    Case("Pixels", "OpenRaster", _PIXELS, _ora("", 30_000)),
    Case("Pixels", "its layer", _PIXELS, _ora('<layer src="a"/>', members=lambda: {"a": _png_claiming(30_000, 9)})),
    Case("Pixels", "labelme", _PIXELS, _labelme(list, imageData=base64.b64encode(_png_claiming(30_000, 9)).decode())),
    Case("Pixels", "Tiled's pictures", "250 million", _map_of_pictures, False),
    Case("Nesting", "SVG", "limit of 200", _art("a.svg", _DEEP_SVG)),
    Case("Nesting", "imported SVG", "nested deeper than the limit", _import("a.svg", _DEEP_SVG)),
    Case("Nesting", "OpenRaster", "limit of 64", _ora("<stack>" * 10_000 + "</stack>" * 10_000)),
    Case("Nesting", "PSD", "limit of 64", _psd(lambda: _groups(66))),
    Case("Nesting", "Tiled", "limit of 64", _import("a.tmx", f"<map>{'<group>' * 10_000}{'</group>' * 10_000}</map>")),
    Case("Aliases and entities", "SVG", "entities", _art("a.svg", _SVG_ENTITIES), False),
    Case("Aliases and entities", "Tiled", "entities", _import("a.tmx", f"<!DOCTYPE map [{ENTITIES}]><map>&e9;</map>")),
    Case("Values", "SVG elements", "2,000,000 XML", _art("a.svg", lambda: svg("<g/>" * 15_000_000)), False),
    Case(
        "Values",
        "Tiled elements",
        "2,000,000 XML",
        _import("a.tmx", lambda: f"<map>{'<g/>' * 15_000_000}</map>"),
        False,
    ),
    Case("Layers", "OpenRaster", "5,000 layers", _ora('<layer src="a"/>' * 5001)),
    Case("Layers", "SVG", "5,000 layers", _import("a.svg", svg(_RECTS)), False),
    Case("Layers", "labelme", "5,000 layers", _labelme(lambda: [_outline([0, 9])] * 5001)),
    Case("Layers", "Tiled", "5,000 layers", _map(lambda: _objects(*[{"width": 9, "height": 9}] * 5001)), False),
    Case("Vertices", "labelme", "200,000 vertices", _labelme(lambda: [_outline(*[[0, 9]] * 200_000)]), False),
    Case(
        "Vertices",
        "Tiled",
        "200,000 vertices",
        _map(lambda: _objects({"polygon": [{"x": 1, "y": 1}] * 200_001})),
        False,
    ),
    Case("Vertices", "labelme's coordinate", "10,000,000", _labelme(lambda: [_outline([0, 1e8])])),
    Case("Zip expansion", "OpenRaster", "1,024 MiB", _ora("", members=lambda: {"a": 1025}), False),
    Case(
        "Zip expansion",
        "OpenRaster that lies",
        "damaged",
        _ora("", members=lambda: {"mergedimage.png": 1100}, claimed=99),
        False,
    ),
    Case("Zip expansion", "Tiled's tile data", "does not fit", _map(lambda: _tiles(2, 50_000_000)), False),
    Case("Rows and cells", "Tiled's cells", "16,000,000 cells", _map(lambda: _tiles(4001, 1))),
    Case("Rows and cells", "Tiled's tiles", "250,000 tiles", _map(lambda: _tiles(501, 501**2))),
    Case("NaN and infinity", "labelme", "NaN is not a number", _labelme(lambda: [_outline([0, float("nan")])])),
    Case("NaN and infinity", "Tiled", "must be a number", _map(list, tilewidth="inf")),
    Case("NaN and infinity", "OpenRaster", "must be a number", _ora("", "nan")),
]
