"""Artists' and other tools' files, through to a project that is saved and opened again."""

import base64
import contextlib
import io
import shutil
import struct
import zlib
from functools import partial
from unittest import mock

import numpy as np
from PIL import Image
from psd_tools import PSDImage

from arkadia.art import svg_processes
from arkadia.art.assets import asset_error
from arkadia.cli import import_, trace
from arkadia.cli.parser import build_parser
from arkadia.edits.sprites import with_sprite
from arkadia.errors import InputError
from arkadia.pipeline.importers.artwork import add_artwork
from arkadia.pipeline.importers.sprite_library import sprite_from_picture
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.project.store import ProjectStore
from tests.art.picture_files import COLORS, tiff
from tests.builders import tree_of, write_json
from tests.fuzzing import mutations
from tests.fuzzing.registry import Target
from tests.layered import block, disc, png, write_ora, write_psd
from tests.pdfs import HELVETICA, board, image, pdf, stream

_SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="200" height="20" viewBox="0 0 100 10">
<style>.off { display: none } .on { stroke: blue; stroke-width: 0.5 }</style>
<defs><clipPath id="c"><circle cx="5" cy="5" r="4"/></clipPath>
<mask id="m"><rect width="90" height="9" fill="white"/></mask>
<filter id="b"><feGaussianBlur stdDeviation="0.2"/><feMorphology radius="0.1"/></filter>
<linearGradient id="l" x2="1"><stop offset="0" stop-color="red"/><stop offset="1"/></linearGradient>
<pattern id="p" width="2" height="2" patternUnits="userSpaceOnUse"><rect width="1.5" height="2"/></pattern></defs>
<g id="traps" transform="translate(1 0) scale(1)" mask="url(#m)">
<rect id="lava" width="9" height="9" rx="1" clip-path="url(#c)" fill="url(#l)"/>
<use data-name="cage:3" href="#lava" x="20" opacity="0.9"/></g>
<path id="fish" class="on" d="M40 1h8q2 4 0 8a9 9 0 0 1-8 0z" stroke-dasharray="2 1" filter="url(#b)"/>
<polygon class="off" points="60,1 69,1 64,9" fill="url(#p)"/>
<image x="70" width="8" height="8" href="tiles.png"/><text x="80" y="8" font-size="6">Hi</text>
</svg>"""
_TILESET = """<tileset name="t" tilewidth="8" tileheight="8" spacing="0" margin="0" objectalignment="center">
<tileoffset x="1" y="0"/><grid orientation="isometric" width="8" height="4"/>
<image source="tiles.png" trans="ff00ff" width="16" height="16"/>
<tile id="1" type="gain:gem"><objectgroup><object x="1" y="1" width="3" height="3" rotation="5"/></objectgroup>
<animation><frame tileid="2" duration="9"/></animation></tile></tileset>"""
_TEMPLATE = (
    '<template><tileset firstgid="1" source="t.tsx"/><object name="fish" gid="2" width="8" height="8"/></template>'
)
_PACKED = base64.b64encode(zlib.compress(struct.pack("<4I", 1, 0, 2**31 + 2, 3))).decode()
_TMX = f"""<map orientation="{{}}" width="4" height="2" tilewidth="8" tileheight="8" hexsidelength="4" staggeraxis="x"
infinite="{{}}" backgroundcolor="#102030"><tileset firstgid="1" source="t.tsx"/>
<layer id="1" name="trap:lava" width="4" height="2"><data encoding="csv">1,0,0,2,0,0,4,0</data></layer>
<layer name="more"><data encoding="base64" compression="zlib"><chunk x="0" y="0" width="2" height="2">{_PACKED}</chunk>
</data></layer><group offsetx="1" opacity="0.9">
<imagelayer name="sky" repeatx="1"><image source="tiles.png"/></imagelayer>
<objectgroup name="things"><object id="1" template="a.tx" x="9" y="9"/><object id="2" gid="1" x="3" y="9" rotation="9"/>
<object id="3" name="cage" x="2" y="2" width="9" height="5"><ellipse/>
<properties><property name="points" value="4"/><property name="color" value="red"/></properties></object>
<object id="4" name="zone:red" x="9" y="1"><polygon points="0,0 9,0 4,7"/></object></objectgroup></group></map>"""
_TILED_FIELDS = [("orientation", "staggered"), ("infinite", True), ("repeaty", True), ("capsule", True), ("gid", 2)]
_TILED_FIELDS += [("tileproperties", {"1": {"role": "key"}}), ("tilerendersize", "grid"), ("rotation", 30), ("x", 3)]
# A spoilt filter may keep the renderer busy until its limit.
_IMPATIENT = mock.patch.object(svg_processes, "MAX_SECONDS", 10)


def _beside_a_project(folder):
    create_project(folder / "empty", empty=True)
    disc(16).save(folder / "tiles.png")


def _written(folder, texts):
    _beside_a_project(folder)
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    return [folder / name for name in texts]


def _layered(write, name, folder):
    _beside_a_project(folder)
    options = {"id": 7, "mask": (Image.new("L", (6, 6), 255), (21, 3))} if write is write_psd else {}
    cutting = {"clipped": True} if write is write_psd else {"composite-op": "svg:dst-out"}
    group = [("trap:lava", block(8), (20, 2), True, options), ("Layer 1", block(3), (21, 3), True, cutting)]
    return [
        write(
            folder / name, (32, 16), [("fish", disc(10), (2, 2)), ("things", group), ("key", block(4), (9, 9), False)]
        )
    ]


def _change_psd_layer(content, chance):
    """Most changes of bytes are refused at once. These get as far as the tracing."""
    try:
        document = PSDImage.open(io.BytesIO(content))
        record = chance.choice(list(document.descendants()))._record
        owner = chance.choice((record, record.mask_data or record))
        setattr(
            owner, chance.choice(("top", "left", "bottom", "right")), chance.choice((0, 1, -1, 9, 40, 9000, 2**31 - 1))
        )
        record.opacity, record.clipping = chance.choice((0, 9, 255)), type(record.clipping)(chance.randrange(2))
        document._record.write(written := io.BytesIO())
    except Exception:  # an earlier mutation broke the file, in any of many ways
        return content
    return written.getvalue()


def _labelme(folder):
    _beside_a_project(folder)
    mask = base64.b64encode(png(Image.new("L", (4, 4), 1))).decode()
    shapes = [
        {"label": "trap:lava", "shape_type": "polygon", "points": [[0, 0], [8, 0], [0, 6]], "group_id": 1},
        {
            "label": "trap:lava",
            "shape_type": "circle",
            "points": [[9, 9], [9, 12]],
            "group_id": 1,
            "flags": {"a": True},
        },
        {"label": "_background_", "shape_type": "rectangle", "points": [[1, 1], [2, 2]], "description": "hole"},
        {"label": "cage:3", "shape_type": "mask", "points": [[10, 1], [13, 4]], "mask": mask},
    ]
    data = {"shapes": shapes, "imagePath": "tiles.png", "imageWidth": 16, "imageHeight": 16}
    embedded = base64.b64encode(png(block(16))).decode()
    return [write_json(folder / "a.json", data), write_json(folder / "b.json", data | {"imageData": embedded})]


def _tmx(folder):
    maps = {"a.tmx": _TMX.format("orthogonal", 0), "b.tmx": _TMX.format("isometric", 0)}
    return _written(folder, maps | {"c.tmx": _TMX.format("hexagonal", 1), "t.tsx": _TILESET, "a.tx": _TEMPLATE})


def _tiled_json(folder):
    _written(folder, {"t.tsx": _TILESET, "a.tx": _TEMPLATE})
    box = {"x": 1, "y": 1, "width": 5, "height": 4}
    tiles = [
        {"id": 0, "objectgroup": {"objects": [box]}, "animation": [{"tileid": 1}]},
        {"id": 9, "image": "tiles.png"},
    ]
    tileset = {
        "firstgid": 1,
        "tilewidth": 8,
        "tileheight": 8,
        "image": "tiles.png",
        "tileoffset": {"x": 1},
        "tiles": tiles,
    }
    objects = [
        {"id": 1, "name": "cage", "ellipse": True, "properties": [{"name": "points", "value": 4}], **box},
        {"id": 2, "type": "zone:red", "polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 4, "y": 7}]},
        {"id": 3, "gid": 1, "x": 9, "y": 9},
        {"id": 4, "template": "a.tx", "x": 20, "y": 9},
    ]
    layers = [
        {"type": "tilelayer", "name": "trap:lava", "width": 2, "height": 2, "data": [1, 0, 10, 2]},
        {"type": "imagelayer", "name": "goblin", "image": "tiles.png", "transparentcolor": "#ff00ff", "offsetx": 2},
        {"type": "group", "opacity": 1, "layers": [{"type": "objectgroup", "objects": objects}]},
    ]
    size = {"width": 4, "height": 2, "tilewidth": 8, "tileheight": 8}
    return [write_json(folder / "a.tmj", {"type": "map", **size, "tilesets": [tileset], "layers": layers})]


def _pictures(folder):
    _beside_a_project(folder)
    figure, exif = disc(12).crop((-6, -6, 18, 18)), Image.Exif()
    exif[0x0112] = 6
    kinds = {"a.png": "RGBA", "b.png": "P", "c.jpg": "RGB", "d.jpg": "CMYK", "e.webp": "RGBA", "f.tif": "RGBA"}
    kinds |= {"h.avif": "RGBA", "i.gif": "P", "j.bmp": "RGB"}
    for name, mode in kinds.items():
        figure.convert(mode).save(folder / name, exif=exif)
    figure.convert("L").convert("I;16").save(folder / "g.tif", compression="tiff_lzw")
    (folder / "k.tif").write_bytes(tiff(np.full((7, 5, 5), 200, np.uint8), 5, (1,), zipped=True))
    (folder / "l.png").write_bytes(COLORS["gamma and primaries"][0])
    return [folder / name for name in (*kinds, "g.tif", "k.tif", "l.png")]


def _pdf(folder):
    _beside_a_project(folder)
    disc(12).convert("CMYK").save(jpeg := io.BytesIO(), "JPEG")
    objects = [
        image(jpeg.getvalue(), 12, 12, "/ColorSpace /DeviceCMYK /Filter /DCTDecode /SMask 4 0 R"),
        image(bytes(range(144)), 12, 12, "/ColorSpace /DeviceGray", packed=True),
        stream("BT /F 9 Tf 9 9 Td (Hi) Tj ET", "/Subtype /Form /BBox [0 0 400 100] /OC 6 0 R"),
        "<</Type /OCG /Name (Cut)>>",
    ]
    entries = (
        f"/TrimBox [9 9 390 90] /Rotate 90 /UserUnit 1.5 /Resources <<{HELVETICA} /XObject <</I 3 0 R /X 5 0 R>> >>"
    )
    page = (f"{board(1)} /X Do 50 0 0 50 200 20 cm /I Do", f"{entries} /Annots [<</Subtype /Text /Rect [0 0 9 9]>>]")
    layers = "/OCProperties <</OCGs [6 0 R] /D <</OFF [6 0 R]>> >>"
    (folder / "a.pdf").write_bytes(pdf(page, objects=objects, catalog=layers))
    return [folder / "a.pdf"]


def _svg(folder):
    return _written(folder, {"a.svg": _SVG})


def _artwork(folder):
    pictures = _pictures(folder)
    for name in ("a.svg", "b.svg"):
        (folder / name).write_text(_SVG, encoding="utf-8")
    return [*pictures, folder / "a.svg", folder / "b.svg"]


def _run(command, *arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(io.StringIO()):
        command.run(build_parser().parse_args([str(argument) for argument in arguments]))
    output.getvalue().encode()  # it must be printable


@contextlib.contextmanager
def _new_project(folder):
    """Refusing a file must leave it as it was, and blame none of its own files."""
    root = folder / "project"
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(folder / "empty", root)
    try:
        yield root
    except InputError as error:
        assert tree_of(root) == tree_of(folder / "empty"), f"changed the project: {error}"
        assert error.file.startswith(str(folder)) and not error.file.startswith(str(root)), error
        raise


def _opened(root):
    project = ProjectStore(root).saved
    assert not project.unreadable, project.unreadable
    for owner in (*project.boards.values(), *project.sprites.values()):
        assert not owner.art or not asset_error(project.assets, owner.art), asset_error(project.assets, owner.art)
    return project


@_IMPATIENT
def _import(path):
    with _new_project(path.parent) as root:
        source = path.with_name("a.tmx") if path.suffix in (".tsx", ".tx") else path
        try:
            _run(import_, "import", source, "--id", "1-1", "--project", root)
        except InputError as error:
            # That is the net under the decoders of binary formats. In a text, the cause can be named.
            assert path.suffix in (".psd", ".ora") or "half written (" not in error.cause, error
            raise
    assert "1-1" in _opened(root).boards


@_IMPATIENT
def _add_as_artwork_and_sprite(path):
    with _new_project(path.parent) as root:
        store = ProjectStore(root)
        sprite = sprite_from_picture(store.saved.assets, path, ())
        art = add_artwork(store.saved.assets, path).name
        store.save(with_sprite(store.saved, sprite))
    assert sprite.id in _opened(root).sprites
    assert not asset_error(store.saved.assets, art)


@_IMPATIENT
def _trace(path):
    _run(trace, "trace", path, "--box", "2,2,20,20")


def _by_kind(content, chance):
    return chance.choice(mutations.XML if content.startswith(b"<") else mutations.BINARY)(content, chance)


_IN_ORA = mutations.inside_zip(_by_kind)
_TILED_JSON = (*mutations.JSON, *[partial(mutations.change_json, fields=_TILED_FIELDS)] * 12)


def _change_stack(content, chance):
    """One member in six is stack.xml, so it is given more turns."""
    for _ in range(3):
        content = mutations.inside_zip(
            lambda member, chance: _by_kind(member, chance) if member[:1] == b"<" else member
        )(content, chance)
    return content


TARGETS = [
    Target("psd", partial(_layered, write_psd, "a.psd"), _import, (*mutations.BINARY, _change_psd_layer), 12),
    Target(
        "openraster",
        partial(_layered, write_ora, "a.ora"),
        _import,
        (mutations.change_bytes, mutations.cut_short, *(_IN_ORA, _change_stack) * 3),
        12,
    ),
    Target("svg", _svg, _import, mutations.XML, 6),
    Target("labelme", _labelme, _import, mutations.JSON, 12),
    Target("tmx", _tmx, _import, mutations.XML, 12),
    Target("tiled-json", _tiled_json, _import, _TILED_JSON, 12),
    Target("pdf", _pdf, _import, (*mutations.BINARY, *(mutations.change_number, mutations.change_word) * 4), 3),
    Target("picture", _pictures, _import, mutations.BINARY, 12),
    Target("artwork", _artwork, _add_as_artwork_and_sprite, [_by_kind], 8),
    Target("trace", _artwork, _trace, [_by_kind], 4),
]
