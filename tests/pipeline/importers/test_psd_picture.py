"""PSD files whose flattened picture is missing, blank or out of date. A pixel of the canvas is ten units."""

import pytest
from PIL import Image
from psd_tools import PSDImage
from psd_tools.constants import BlendMode, Resource, Tag
from psd_tools.psd import vector
from psd_tools.psd.descriptor import Bool, Descriptor, DescriptorBlock, DescriptorBlock2, Double, Enumerated, String
from psd_tools.psd.image_resources import ImageResource
from psd_tools.psd.tagged_blocks import TaggedBlock

from arkadia.pipeline.importers import read_imported_file
from arkadia.pipeline.importers.psd import layers as psd_layers
from tests.art.picture_files import FILES
from tests.builders import SAMPLES, needs_samples
from tests.layered import block, flattened, write_psd
from tests.pipeline.importers.imported_files import covers, edges, has_note, layer, near, picture

SIZE = (100, 80)
SEA = ("sea", block(*SIZE, "blue"))
FISH = ("fish", block(20, color="red"), (10, 10))
NO_PIXELS = Image.new("RGBA", (0, 0))
RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


def saved(document, path, stored=None):
    """Import the document with this flattened picture, or with none."""
    document.image_resources.get_data(Resource.VERSION_INFO).has_composite = stored is not None
    record = document._record
    if stored is not None:
        record.image_data.set_data([band.tobytes() for band in stored.split()], record.header)
    with path.open("wb") as file:
        record.write(file)
    return read_imported_file(path)


@pytest.fixture
def read(tmp_path):
    def read(layers, stored=None, change=lambda document: None):
        document = PSDImage.open(write_psd(tmp_path / "a.psd", SIZE, layers))
        change(document)
        return saved(document, tmp_path / "a.psd", stored)

    return read


def add(layer, tag, data):
    layer.tagged_blocks[tag] = TaggedBlock(key=tag, data=data)


def paint(rgba):
    values = dict(zip((b"Rd  ", b"Grn ", b"Bl  "), map(Double, rgba), strict=False))
    return {b"Clr ": Descriptor(classID=b"RGBC", items=values)}


def make_shape(layer, *, stroke=0, is_filled=True):
    """Make the layer a red square from (40, 20) to (80, 60), as Photoshop saves it without compatibility."""
    corners = [(y / SIZE[1], x / SIZE[0]) for x, y in ((40, 20), (80, 20), (80, 60), (40, 60))]
    path = vector.ClosedPath(items=[vector.ClosedKnotLinked(each, each, each) for each in corners])
    records = vector.Path([vector.PathFillRule(), vector.InitialFillRule(), path])
    add(layer, Tag.VECTOR_MASK_SETTING1, vector.VectorMaskSetting(path=records))
    add(layer, Tag.SOLID_COLOR_SHEET_SETTING, DescriptorBlock(items=paint(RED)))
    layer._record.flags.pixel_data_irrelevant = True
    if stroke:
        style = {
            b"strokeEnabled": Bool(True),
            b"fillEnabled": Bool(is_filled),
            b"strokeStyleLineWidth": Double(stroke),
            b"strokeStyleLineAlignment": Enumerated(b"strokeStyleLineAlignment", b"strokeStyleAlignOutside"),
            b"strokeStyleContent": Descriptor(classID=b"solidColorLayer", items=paint(GREEN)),
        }
        add(layer, Tag.VECTOR_STROKE_DATA, DescriptorBlock(items=style))


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        (None, "no flattened picture"),
        (block(*SIZE, "white"), "is blank"),
        (Image.new("RGBA", SIZE), "is blank"),
        (flattened(SIZE, [SEA, ("fish", block(20), (60, 50))]), "does not show “fish”"),
    ],
)
def test_a_picture_that_lacks_the_figures_is_drawn_from_the_layers(read, stored, words):
    imported = read([SEA, FISH], stored)
    assert picture(imported).tobytes() == flattened(SIZE, [SEA, FISH]).tobytes()
    assert has_note(imported, words, "drawn from its layers")


def test_a_board_of_one_colour_is_not_blank(read):
    assert not read([SEA], SEA[1]).notes


@pytest.mark.parametrize("cause", ["opacity", "blend mode", "adjustment", "cover"])
def test_a_stored_picture_stays_where_the_file_explains_the_difference(read, cause):
    def change(document):
        if cause == "opacity":
            document[1].opacity = 100
        elif cause == "blend mode":
            document[1].blend_mode = BlendMode.DIFFERENCE
        elif cause == "adjustment":
            document[2].tagged_blocks.set_data(Tag.INVERT)

    top = ("mist", block(30, color=(0, 255, 0, 200)) if cause == "cover" else NO_PIXELS, (5, 5))
    stored = flattened(SIZE, [SEA, ("fish", block(20, color="lime"), (10, 10))])
    imported = read([SEA, FISH, top], stored, change)
    assert picture(imported).tobytes() == stored.tobytes()
    assert not imported.notes


@pytest.mark.parametrize("stored", [None, flattened(SIZE, [SEA, FISH])])
def test_a_shape_with_no_pixels_is_drawn_with_its_stroke(read, stored, monkeypatch):
    monkeypatch.setattr(psd_layers, "_TILE", 50)
    imported = read([SEA, FISH, ("crate", NO_PIXELS)], stored, lambda document: make_shape(document[2], stroke=4))
    assert [picture(imported).getpixel((x, 55)) for x in (34, 38, 49, 50, 82)] == [BLUE, GREEN, RED, RED, GREEN]
    assert edges(imported, "crate") == near(360, 160, 840, 640, within=3)


def test_a_shape_with_only_a_stroke_is_hollow(read):
    imported = read([("fence", NO_PIXELS)], change=lambda document: make_shape(document[0], stroke=4, is_filled=False))
    assert (covers(imported, "fence", 380, 400), covers(imported, "fence", 600, 400)) == (True, False)
    assert picture(imported).getpixel((60, 40))[3] == 0


def test_layers_that_cannot_be_drawn_are_named_and_the_rest_are_drawn(read):
    def change(document):
        make_shape(document[2])
        del document[2].tagged_blocks[Tag.SOLID_COLOR_SHEET_SETTING]
        lost = Descriptor(items={b"Nm  ": String("bricks"), b"Idnt": String("lost")})
        add(document[2], Tag.PATTERN_FILL_SETTING, DescriptorBlock(items={b"Ptrn": lost}))
        add(document[3], Tag.VIBRANCE, DescriptorBlock())
        shadow = Descriptor(classID=b"DrSh", items={b"enab": Bool(True), b"present": Bool(True)})
        effects = DescriptorBlock2(items={b"masterFXSwitch": Bool(True), b"DrSh": shadow})
        add(document[1], Tag.OBJECT_BASED_EFFECTS_LAYER_INFO, effects)

    imported = read([SEA, FISH, ("wall", NO_PIXELS), ("vivid", NO_PIXELS)], change=change)
    assert picture(imported).tobytes() == flattened(SIZE, [SEA, FISH]).tobytes()
    assert has_note(imported, "can't be drawn", "“wall”, “vivid”")
    assert len(imported.not_drawn) == 2 and set(imported.not_drawn) < set(imported.notes)
    assert has_note(imported, "without some of their effects", "“fish”")
    assert not has_note(imported, "effects are in the picture")
    assert not layer(imported, "wall").painted


@pytest.mark.parametrize("is_stored", [True, False])
@pytest.mark.parametrize(("mode", "ink", "expected"), [("CMYK", (0, 255, 255, 0), RED), ("L", 90, (90, 90, 90, 255))])
def test_other_colour_modes_look_the_same_stored_or_drawn(tmp_path, mode, ink, expected, is_stored):
    document, sheet = PSDImage.new(mode, SIZE), Image.new(mode, SIZE, (0, 0, 0, 0) if mode == "CMYK" else 255)
    sheet.paste(ink, (10, 10, 30, 30))
    document.append(document.create_pixel_layer(sheet))
    stored = sheet.point(lambda value: 255 - value) if mode == "CMYK" else sheet
    imported = saved(document, tmp_path / "a.psd", stored if is_stored else None)
    assert [picture(imported).getpixel((x, 20)) for x in (20, 50)] == [expected, (255, 255, 255, 255)]
    assert has_note(imported, "drawn from its layers") != is_stored


def test_effects_of_older_files_explain_a_difference_too(read):
    def change(document):
        overlay = Descriptor(classID=b"SoFi", items={b"enab": Bool(True)})
        add(document[1], Tag.OBJECT_BASED_EFFECTS_LAYER_INFO, DescriptorBlock2(items={b"SoFi": overlay}))

    stored = flattened(SIZE, [SEA, ("fish", block(20, color="lime"), (10, 10))])
    assert picture(read([SEA, FISH], stored, change)).tobytes() == stored.tobytes()
    assert has_note(read([SEA, FISH], None, change), "without some of their effects", "“fish”")


def test_a_clipped_group_is_drawn_clipped(read):
    imported = read([FISH, ("paint", [("green", block(50, color="lime"))], (0, 0), True, {"clipped": True})])
    assert (picture(imported).getpixel((20, 20)), picture(imported).getpixel((40, 40))[3]) == (GREEN, 0)


@pytest.mark.parametrize("is_stored", [True, False])
def test_the_files_profile_is_applied(tmp_path, is_stored):
    document, sheet = PSDImage.new("L", SIZE), Image.new("L", SIZE, 55)
    document.append(document.create_pixel_layer(sheet))
    with Image.open(FILES / "grey-profile.png") as linear:
        profile = linear.info["icc_profile"]
    document.image_resources[Resource.ICC_PROFILE] = ImageResource(key=Resource.ICC_PROFILE, data=profile)
    imported = saved(document, tmp_path / "a.psd", sheet if is_stored else None)
    assert picture(imported).getpixel((5, 5)) == near(128, 128, 128, 255, within=1)


@needs_samples
@pytest.mark.parametrize("name", ["clipping-mask", "group-clipping", "hidden-groups", "layer_comps"])
def test_real_files_keep_their_stored_pictures(name):
    assert not has_note(read_imported_file(SAMPLES / f"layered/{name}.psd"), "drawn from its layers")
