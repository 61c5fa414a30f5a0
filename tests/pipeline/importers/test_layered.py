"""PSD and OpenRaster. A pixel of the 500 by 400 canvas is two units."""

import math
import struct
import zipfile

import pytest
from PIL import Image, ImageFilter
from psd_tools import PSDImage
from psd_tools.constants import Compression, Resource, Tag
from psd_tools.psd.descriptor import Descriptor, DescriptorBlock, Double
from psd_tools.psd.image_resources import ImageResource, PixelAspectRatio
from psd_tools.psd.layer_and_mask import MaskParameters
from psd_tools.psd.tagged_blocks import TaggedBlock

from arkadia.errors import InputError
from arkadia.pipeline.importers import openraster, read_imported_file
from tests.layered import block, disc, flattened, png, write_ora, write_psd
from tests.pipeline.importers.imported_files import area, covers, edges, has_note, layer, mappings, near, picture

SIZE = (500, 400)


@pytest.fixture(params=["psd", "ora"])
def read(request, tmp_path):
    write = write_psd if request.param == "psd" else write_ora
    return lambda *layers: read_imported_file(write(tmp_path / f"art.{request.param}", SIZE, layers))


def together(*pieces):
    return flattened(SIZE, [("", *piece) for piece in pieces])


def test_layers_become_items_where_they_lie(read):
    imported = read(
        ("Paper", block(500, 400, "white")),
        ("shadow", block(30, color="black"), (5, 5)),
        ("Fish 2", disc(100, "blue"), (50, 20)),
        ("trap:spikes", block(40, 10), (300, 200)),
        ("key:red", block(20), (10, 300), False),
        ("ship", block(60), (-20, 370)),
        ("gone", block(10), (600, 0)),
        ("nothing", Image.new("RGBA", (5, 5))),
    )
    assert imported.size == (1000, 800)
    assert mappings(imported) == {
        "Paper": "the background",
        "shadow": "a shadow",
        "Fish 2": "item:fish",
        "trap:spikes": "trap:spikes",
        "key:red": "hidden",
        "ship": "item:ship",
        "gone": "off the board",
        "nothing": "empty",
    }
    assert edges(imported, "trap:spikes") == near(600, 400, 680, 420)
    assert edges(imported, "key:red") == near(20, 600, 60, 640)
    assert edges(imported, "ship") == near(0, 740, 80, 800)
    assert area(imported, "Fish 2") == pytest.approx(math.pi * 100**2, rel=0.01)
    assert (layer(imported, "key:red").color, layer(imported, "key:red").painted) == ("red", False)
    assert picture(imported).getpixel((100, 70)) == (0, 0, 255, 255)


def test_soft_shadows_stay_out_and_see_through_figures_count(read):
    shadow = together((block(60, color=(0, 0, 0, 110)), (120, 120))).filter(ImageFilter.GaussianBlur(5))
    bubble, frame = block(60), block(60)
    bubble.paste((0, 0, 255, 60), (5, 5, 55, 55))
    frame.paste((0, 0, 0, 0), (10, 10, 50, 50))
    specks = Image.new("RGBA", (1500, 1))
    specks.putpixel((0, 0), (0, 0, 0, 255))
    specks.putpixel((1499, 0), (0, 0, 0, 255))
    imported = read(
        ("crate", together((shadow,), (block(60), (100, 100)))),
        ("zone:blue", block(20, 100, (0, 0, 255, 70)), (300, 0)),
        ("Layer 4", shadow),
        ("bubble", bubble),
        ("frame", frame),
        ("specks", specks),
    )
    assert edges(imported, "crate") == near(200, 200, 320, 320, within=1)
    assert edges(imported, "zone:blue") == near(600, 0, 640, 200)
    assert (mappings(imported)["Layer 4"], mappings(imported)["specks"]) == ("a shadow", "empty")
    assert covers(imported, "bubble", 60, 60)
    assert not covers(imported, "frame", 60, 60)


def test_a_group_is_one_figure_or_passes_its_role_on(read):
    imported = read(
        ("Penguin", [("body", block(40), (0, 40)), ("head", block(20), (10, 20)), ("its shadow", block(90))]),
        ("Traps", [("lava", block(20), (100, 0)), ("thorn 1", block(20), (120, 0))]),
        ("gain:coin:2", [("gold", block(20), (200, 0)), ("silver", block(20), (300, 0))]),
        ("keys", [("red", block(20), (400, 0))]),
        ("Fish", [("fish 1", block(20), (0, 200)), ("fish 2", block(20), (20, 200))]),
        ("old", [("goblin", block(20), (0, 300))], (0, 0), False),
    )
    assert mappings(imported) == {
        "body": "part of Penguin",
        "head": "part of Penguin",
        "its shadow": "a shadow",
        "Penguin": "item:penguin",
        "lava": "trap:lava",
        "thorn 1": "trap:thorn",
        "gold": "gain:coin:2",
        "silver": "gain:coin:2",
        "red": "key:red",
        "fish 1": "item:fish",
        "fish 2": "item:fish",
        "goblin": "hidden",
    }
    assert edges(imported, "Penguin") == near(0, 40, 80, 160)


def test_separate_figures_on_one_layer_are_split(read):
    apart = together((block(30), (10, 10)), (block(4), (60, 10)), (block(30), (200, 10)))
    eyes = together((block(60), (10, 10)), (block(60), (85, 10)))
    imported = read(("gain:coin", apart), ("zone:red", apart), ("face", eyes))
    assert list(mappings(imported)) == ["gain:coin (1 of 2)", "gain:coin (2 of 2)", "zone:red", "face"]
    assert edges(imported, "gain:coin (1 of 2)") == near(20, 20, 128, 80)
    assert has_note(imported, "Separate figures", "gain:coin")


def test_psd_masks_clipping_and_ids(tmp_path):
    layers = [
        ("rock", block(100), (100, 100), True, {"mask": (Image.new("L", (50, 200), 255), (100, 50)), "id": 7}),
        ("trap:moss", block(100, 20), (120, 90), True, {"clipped": True}),
        ("Layer 3", block(300), (0, 0), True, {"clipped": True}),
        ("cave", [("bat", block(40), (300, 0))], (0, 0), True, {"mask": (Image.new("L", (10, 10), 255), (300, 0))}),
    ]
    imported = read_imported_file(write_psd(tmp_path / "a.psd", SIZE, layers))
    assert edges(imported, "rock") == near(200, 200, 300, 400)
    assert edges(imported, "trap:moss") == near(240, 200, 300, 220)
    assert edges(imported, "bat") == near(600, 0, 620, 20)
    assert mappings(imported)["Layer 3"] == "colours rock"
    assert layer(imported, "rock").id == "psd-7"


def test_a_psd_saved_without_its_flattened_picture_gets_one(tmp_path):
    document = PSDImage.open(write_psd(tmp_path / "a.psd", (50, 40), [("fish", block(10, color="blue"), (20, 10))]))
    document.image_resources.get_data(Resource.VERSION_INFO).has_composite = False
    document.save(tmp_path / "a.psd")
    imported = read_imported_file(tmp_path / "a.psd")
    assert picture(imported).getpixel((25, 15)) == (0, 0, 255, 255)
    assert has_note(imported, "Maximize Compatibility")


def test_openraster_erasers_and_a_missing_flattened_picture(tmp_path):
    layers = [("wall", block(100, 50), (-10, 0)), ("cut", block(100), (40, 0), True, {"composite-op": "svg:dst-out"})]
    imported = read_imported_file(write_ora(tmp_path / "a.ora", SIZE, layers, merged=False))
    assert mappings(imported) == {"wall": "item:wall", "cut": "an eraser"}
    assert edges(imported, "wall") == near(0, 0, 80, 100)
    assert picture(imported).getpixel((5, 5)) == (255, 0, 0, 255)
    assert has_note(imported, "no flattened picture")


@pytest.mark.parametrize("write", [write_psd, write_ora])
def test_a_half_written_file_is_named_as_one(write, tmp_path):
    path = write(tmp_path / "art", SIZE, [("fish", disc(50))])
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(InputError, match="art: is damaged or only half written"):
        read_imported_file(path)


def test_limits_are_named(tmp_path, monkeypatch):
    (tmp_path / "vast.psb").write_bytes(struct.pack(">4sH6xHIIHH", b"8BPS", 2, 3, 90_000, 90_000, 8, 3))
    with pytest.raises(InputError, match="the limit is 16,384 a side"):
        read_imported_file(tmp_path / "vast.psb")
    with zipfile.ZipFile(tmp_path / "deep.ora", "w") as archive:
        archive.writestr("stack.xml", f'<image w="9" h="9">{"<stack>" * 99}{"</stack>" * 99}</image>')
    with pytest.raises(InputError, match=r"stack\.xml: is nested deeper than the limit of 64"):
        read_imported_file(tmp_path / "deep.ora")
    monkeypatch.setattr(openraster, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(InputError, match="unpacks to more than the limit"):
        read_imported_file(tmp_path / "deep.ora")


def read_ora(folder, *layers, **options):
    return read_imported_file(write_ora(folder / "a.ora", (100, 100), layers, **options))


@pytest.mark.parametrize(
    ("group", "eraser", "right"),
    [
        ({}, {}, 400),
        ({"isolation": "auto"}, {}, 200),
        ({"isolation": "auto", "opacity": 0.9}, {}, 400),
        ({"isolation": "auto"}, {"opacity": 0.2}, 400),
    ],
)
def test_a_solid_eraser_reaches_out_of_a_pass_through_group(tmp_path, group, eraser, right):
    inside = [("rub", block(40), (20, 0), True, {"composite-op": "svg:dst-out", **eraser})]
    imported = read_ora(tmp_path, ("fish", block(40)), ("Group 1", inside, (0, 0), True, group))
    assert edges(imported, "fish") == near(0, 0, right, 400, within=3)


def test_nothing_inherits_an_erasers_alpha(tmp_path):
    eraser = ("rub", block(40), (20, 0), True, {"composite-op": "svg:dst-out"})
    imported = read_ora(
        tmp_path, ("fish", block(40)), eraser, ("key", block(80), (0, 0), True, {"composite-op": "svg:src-atop"})
    )
    assert edges(imported, "key") == near(0, 0, 200, 400, within=3)


def test_destination_atop_shows_and_masks(tmp_path):
    imported = read_ora(
        tmp_path, ("fish", block(40)), ("key", block(40), (20, 0), True, {"composite-op": "svg:dst-atop"})
    )
    assert edges(imported, "fish") == near(200, 0, 400, 400, within=3)
    assert mappings(imported)["key"] == "key"


def test_a_flattened_picture_of_another_size_is_not_used(tmp_path):
    path = write_ora(tmp_path / "a.ora", (100, 100), [("fish", block(40))], merged=False)
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("mergedimage.png", png(block(40)))
    imported = read_imported_file(path)
    assert (picture(imported).size, has_note(imported, "no flattened picture")) == ((100, 100), True)


def read_changed_psd(folder, change):
    mask = (Image.new("L", (20, 40), 255), (0, 0))
    path = write_psd(folder / "a.psd", (100, 100), [("Group 1", [("fish", block(40), (0, 0), True, {"mask": mask})])])
    document = PSDImage.open(path)
    change(document[0][0])
    with path.open("wb") as file:
        document._record.write(file)
    return read_imported_file(path)


@pytest.mark.parametrize(("density", "right"), [(255, 200), (50, 400)])
def test_a_mask_of_low_density_cuts_nothing(tmp_path, density, right):
    def thin(fish):
        fish.mask.flags.parameters_applied = True
        fish.mask.data.parameters = MaskParameters(user_mask_density=density)

    assert edges(read_changed_psd(tmp_path, thin), "fish") == near(0, 0, right, 400, within=3)


def test_a_layer_with_no_fill_gives_nothing(tmp_path):
    imported = read_changed_psd(tmp_path, lambda fish: setattr(fish, "fill_opacity", 0))
    assert mappings(imported) == {"fish": "its fill is 0%"}


def test_an_artboard_cuts_its_layers(tmp_path):
    def frame(fish):
        edges = {b"Top ": 0, b"Left": 0, b"Btom": 30, b"Rght": 90}
        rect = Descriptor(items={key: Double(value) for key, value in edges.items()})
        data = DescriptorBlock(items={b"artboardRect": rect})
        fish.parent.tagged_blocks[Tag.ARTBOARD_DATA1] = TaggedBlock(key=Tag.ARTBOARD_DATA1, data=data)

    assert edges(read_changed_psd(tmp_path, frame), "fish") == near(0, 0, 200, 300, within=3)


def test_blend_if_and_oblong_pixels_are_noted(tmp_path):
    def blend(fish):
        fish._record.blending_ranges.composite_ranges[0] = (0x4040, 0xFFFF)
        key = Resource.PIXEL_ASPECT_RATIO
        fish._psd.image_resources[key] = ImageResource(key=key, data=PixelAspectRatio(2.0))

    assert not read_changed_psd(tmp_path, lambda fish: None).notes
    imported = read_changed_psd(tmp_path, blend)
    assert has_note(imported, "Blend If", "fish")
    assert has_note(imported, "not square")


@pytest.mark.filterwarnings("ignore")
def test_a_damaged_channel_is_refused_and_not_taken_for_empty(tmp_path):
    def spoil(fish):
        for channel in fish._channels:
            channel.compression, channel.data = Compression.ZIP, b"spoilt"

    with pytest.raises(InputError, match=r"a\.psd: .*damaged"):
        read_changed_psd(tmp_path, spoil)
