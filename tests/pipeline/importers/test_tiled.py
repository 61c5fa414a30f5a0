"""A pixel of the 10 by 5 map of 20-pixel tiles is five units."""

import base64
import gzip
import math
import struct
import zlib

import pytest
from PIL import Image

from arkadia.errors import InputError
from arkadia.pipeline.importers import read_imported_file
from tests.builders import write_json
from tests.layered import block, png
from tests.pipeline.importers.imported_files import area, edges, has_note, layer, mappings, near, picture

RED, CLEAR = (255, 0, 0, 255), (0, 0, 0, 0)
ACROSS, DOWN, DIAGONAL = 2**31, 2**30, 2**29
MAP = {"orientation": "orthogonal", "width": 10, "height": 5, "tilewidth": 20, "tileheight": 20}


@pytest.fixture
def read(tmp_path):
    """Tile 1 shows only its top left 10 by 4 pixels. Tile 2 is full, and has a collision shape."""
    tiles = Image.new("RGBA", (42, 20))
    tiles.paste(RED, (0, 0, 10, 4))
    tiles.paste("blue", (22, 0, 42, 20))
    (tmp_path / "sets").mkdir()
    tiles.save(tmp_path / "sets/tiles.png")

    def read(body, tileset="", **fields):
        (tmp_path / "sets/tiles.tsx").write_text(
            f"""<tileset name="t" tilewidth="20" tileheight="20" spacing="2" {tileset}><image source="tiles.png"/>
            <tile id="1" type="gain:gem"><objectgroup><object x="5" y="5" width="10" height="5"/></objectgroup></tile>
            </tileset>"""
        )
        header = " ".join(f'{name}="{value}"' for name, value in (MAP | fields).items())
        (tmp_path / "a.tmx").write_text(f'<map {header}><tileset firstgid="1" source="sets/tiles.tsx"/>{body}</map>')
        return read_imported_file(tmp_path / "a.tmx")

    return read


def test_shapes_turn_about_their_position_and_take_every_offset(read):
    imported = read(
        """<group offsetx="10"><objectgroup offsetx="5" offsety="2">
        <object id="1" name="box" x="25" y="8" width="20" height="10" rotation="90"/>
        <object id="2" name="egg" x="85" y="18" width="40" height="20"><ellipse/></object>
        <object id="3" name="wedge" x="5" y="58" rotation="180"><polygon points="0,0 10,0 0,20"/></object>
        <object id="4" name="rope"><polyline points="0,0 9,9 0,9"/></object>
        </objectgroup></group>
        <group visible="0"><objectgroup><object id="5" name="old" width="9" height="9"/></objectgroup></group>"""
    )
    assert (imported.size, imported.picture) == ((1000, 500), None)
    assert edges(imported, "box") == (150, 50, 200, 150)
    assert edges(imported, "egg") == (500, 100, 700, 200)
    assert area(imported, "egg") == pytest.approx(math.pi * 100 * 50, rel=0.005)
    assert edges(imported, "wedge") == (50, 200, 100, 300)
    assert (mappings(imported)["rope"], mappings(imported)["old"]) == ("a line, with no area", "hidden")
    assert layer(imported, "box").id == "object-1"


def test_layer_class_name_and_properties_give_the_meaning(read):
    size = 'width="9" height="9"'
    imported = read(
        f"""<objectgroup name="Traps"><object id="1" name="lava" {size}/></objectgroup>
        <objectgroup name="Object Layer 2"><object id="2" name="Nemo" class="fish" {size}/>
        <object id="3" name="red" type="key" {size}/>
        <object id="4" name="jail" {size}><properties><property name="role" value="cage"/>
          <property name="Points" value="4"/><property name="mood" value="grim"/></properties></object></objectgroup>"""
    )
    assert [each.mapping.split(":")[0] for each in imported.layers] == ["trap", "item", "key", "cage"]
    assert [each.family for each in imported.layers[:2]] == ["lava", "fish"]
    assert (layer(imported, "red").color, layer(imported, "jail").points) == ("red", 4)
    assert layer(imported, "jail").properties["mood"] == "grim"


@pytest.mark.parametrize(
    ("gid", "tileset", "rotation", "expected"),
    [
        (1, "", 0, (500, 50, 600, 90)),
        (1 + ACROSS, "", 0, (600, 50, 700, 90)),
        (1 + DOWN, "", 0, (500, 210, 600, 250)),
        (1, "", 90, (660, 250, 700, 350)),
        (1, 'objectalignment="center"', 0, (400, 150, 500, 190)),
        (2, "", 0, (550, 100, 650, 150)),
    ],
)
def test_a_tile_object_is_its_collision_shape_or_its_alpha(read, gid, tileset, rotation, expected):
    place = f'x="100" y="50" width="40" height="40" rotation="{rotation}"'
    imported = read(f'<objectgroup><object id="1" name="it" gid="{gid}" {place}/></objectgroup>', tileset)
    assert edges(imported, "it") == near(*expected, within=1.5)
    assert picture(imported).getpixel(((expected[0] + expected[2]) // 10, (expected[1] + expected[3]) // 10))[3] == 255
    assert layer(imported, "it").mapping == ("gain:gem" if gid == 2 else "item:it")


def test_a_template_numbers_its_tile_by_its_own_tileset(read, tmp_path):
    (tmp_path / "sets/gem.tx").write_text(
        '<template><tileset firstgid="7" source="tiles.tsx"/>'
        '<object name="gem" gid="8" width="20" height="20"/></template>'
    )
    imported = read(
        '<objectgroup><object id="1" template="sets/gem.tx" y="20"/><object id="2" template="lost.tx"/></objectgroup>'
    )
    assert edges(imported, "gem") == (25, 25, 75, 50)
    assert mappings(imported)["Object 2"] == "its template is missing"


GIDS = [0, 1 + DIAGONAL + ACROSS, *[0] * 48]
PACKED = struct.pack("<50I", *GIDS)


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">{",".join(map(str, GIDS))}</data>',
        f'<data encoding="base64">{base64.b64encode(PACKED).decode()}</data>',
        f'<data encoding="base64" compression="zlib">{base64.b64encode(zlib.compress(PACKED)).decode()}</data>',
        f'<data encoding="base64" compression="gzip">{base64.b64encode(gzip.compress(PACKED)).decode()}</data>',
        "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in GIDS) + "</data>",
    ],
    ids=["csv", "base64", "zlib", "gzip", "xml"],
)
def test_tile_layers_are_painted_and_may_be_items(read, data):
    imported = read(f'<layer name="trap:lava" width="10" height="5">{data}</layer>')
    # Those two flips are a quarter turn clockwise.
    assert picture(imported).getbbox() == (36, 0, 40, 10)
    assert edges(imported, "trap:lava") == near(180, 0, 200, 50, within=1.5)
    assert layer(imported, "trap:lava").meaning == "trap"


def test_image_layers_are_painted_and_missing_ones_noted(read, tmp_path):
    block(30, 10).save(tmp_path / "sign.png")
    imported = read(
        """<imagelayer name="goblin" offsetx="20" offsety="40"><image source="sign.png"/></imagelayer>
        <imagelayer name="sea" repeatx="1" offsetx="7" offsety="90"><image source="sign.png"/></imagelayer>
        <imagelayer name="sky"><image source="sky.png"/></imagelayer>"""
    )
    assert mappings(imported) == {"goblin": "goblin", "sea": "a repeating background", "sky": "its picture is missing"}
    assert edges(imported, "goblin") == near(100, 200, 250, 250)
    assert [picture(imported).getpixel(at) for at in ((20, 40), (19, 40), (0, 95), (199, 95))] == [RED, CLEAR, RED, RED]
    assert has_note(imported, "sky.png", "is missing")


def test_an_isometric_rectangle_is_a_diamond(read):
    body = '<objectgroup><object id="1" name="cell" x="20" width="20" height="20"/></objectgroup>'
    imported = read(body, orientation="isometric", width=5, tilewidth=40)
    assert (imported.size, edges(imported, "cell"), area(imported, "cell")) == (
        (1000, 500),
        (500, 50, 700, 150),
        10_000,
    )


def test_an_infinite_map_is_as_large_as_its_chunks(read):
    chunk = '<data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">2,0</chunk></data>'
    box = '<object id="1" name="box" x="-20" y="-20" width="20" height="20"/>'
    imported = read(f"<layer>{chunk}</layer><objectgroup>{box}</objectgroup>", infinite=1)
    assert (picture(imported).getbbox(), edges(imported, "box")) == ((0, 0, 20, 20), (500, 0, 1000, 500))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<objectgroup><object id="4" x="nan"/></objectgroup>', "a.tmx: object 4: x must be a number"),
        ('<layer name="a" width="9000" height="9000"><data>1</data></layer>', "limit of 16,000,000 cells"),
        ('<layer name="a" width="2" height="2"><data>1</data></layer>', "layer 'a': its tile data does not fit"),
        ("<group>" * 70 + "</group>" * 70, "nested deeper than the limit of 64"),
        ("<layer>", "line 1: is not valid XML"),
    ],
)
def test_refusals_name_place_and_cause(read, body, message):
    with pytest.raises(InputError, match=message):
        read(body)


def one_tile(gid, attributes=""):
    return f'<layer name="goblin" width="2" height="1" {attributes}><data encoding="csv">0,{gid}</data></layer>'


@pytest.mark.parametrize(
    ("fields", "size"),
    [
        ({"orientation": "staggered", "tilewidth": 33, "tileheight": 17}, (336, 48)),
        ({"orientation": "hexagonal", "staggeraxis": "x", "hexsidelength": 9}, (145, 110)),
    ],
)
def test_staggered_cells_step_by_whole_pixels(read, fields, size):
    assert picture(read(one_tile(2), **fields)).size == size


def test_a_tile_layer_has_a_place_and_is_noted_if_that_cuts_it(read):
    assert edges(read(one_tile(2, 'x="2" y="1"')), "goblin") == near(300, 100, 400, 200, within=2)
    assert has_note(read(one_tile(2, 'offsetx="200"')), "reach beyond the map", "goblin")


def with_tileset(content, body):
    return f'<tileset firstgid="9" tilewidth="20" tileheight="20" spacing="2">{content}</tileset>{body}'


def test_an_animated_tile_shows_its_first_frame(read):
    frames = '<image source="sets/tiles.png"/><tile id="0"><animation><frame tileid="1"/></animation></tile>'
    assert picture(read(with_tileset(frames, one_tile(9)))).getpixel((30, 10)) == (0, 0, 255, 255)


def test_collision_shapes_lie_on_the_tilesets_isometric_grid(read):
    content = """<grid orientation="isometric" width="20" height="10"/><image source="sets/tiles.png"/>
        <tile id="0"><objectgroup><object width="10" height="10"/></objectgroup></tile>"""
    imported = read(with_tileset(content, '<objectgroup><object name="rock" gid="9" x="20" y="40"/></objectgroup>'))
    assert (edges(imported, "rock"), area(imported, "rock")) == ((100, 150, 200, 200), 2500)


def test_a_tile_object_may_be_flipped_diagonally(read):
    body = f'<objectgroup><object name="rock" gid="{DIAGONAL + 2}" x="20" y="60" width="40" height="20"/></objectgroup>'
    assert edges(read(body), "rock") == (125, 150, 150, 250)


def test_pictures_are_placed_as_tiled_shows_them(read, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    block(40, 20).save(tmp_path / "turned.png", exif=exif)
    (tmp_path / "drawn.svg").write_text('<svg width="40" height="20"><rect width="40" height="20"/></svg>')
    embedded = f'<data encoding="base64">{base64.b64encode(png(block(40, 20))).decode()}</data>'
    for image in ('source="turned.png">', 'source="drawn.svg">', f'format="png">{embedded}'):
        assert picture(read(f"<imagelayer><image {image}</image></imagelayer>")).getbbox() == (0, 0, 40, 20)


def test_an_empty_name_or_size_leaves_the_templates_and_a_class_replaces_its(read, tmp_path):
    (tmp_path / "a.tx").write_text('<template><object name="Nemo" class="cod" width="8" height="4"/></template>')
    imported = read('<objectgroup><object template="a.tx" name="" type="eel" width="0" height="0"/></objectgroup>')
    assert (mappings(imported), edges(imported, "Nemo")) == ({"Nemo": "item:eel"}, (0, 0, 40, 20))


def test_old_json_keeps_tile_properties_in_a_table(tmp_path):
    tileset = {"firstgid": 1, "tileproperties": {"0": {"role": "goblin", "mood": "grim"}}}
    layers = [{"type": "objectgroup", "objects": [{"name": "Bob", "gid": 1, "y": 20}]}]
    imported = read_imported_file(write_json(tmp_path / "a.json", MAP | {"tilesets": [tileset], "layers": layers}))
    assert mappings(imported) == {"Bob": "goblin"}
    assert layer(imported, "Bob").properties == {"mood": "grim"}
