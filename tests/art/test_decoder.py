import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from arkadia.art.pictures.decoder import decode, upright_size
from arkadia.errors import InputError
from tests.art.picture_files import (
    BLUE,
    COLORS,
    FILES,
    SRGB,
    animated,
    chunk,
    flat,
    saved,
    tiff,
    turned,
    with_chunks,
)

NOISE = np.random.default_rng(1).integers(0, 256, (7, 5, 5), np.uint8)


@pytest.mark.parametrize("name", COLORS)
def test_colours_are_those_of_a_browser(name):
    content, color = COLORS[name]
    decoded = decode(content)
    assert decoded.image.getpixel((2, 2))[:3] == pytest.approx(color, abs=1)
    assert not decoded.remarks and not decoded.image.info


def test_srgb_stays_exactly_as_it_is_however_the_file_says_so():
    picture = Image.fromarray(NOISE[..., :4])
    primaries = struct.pack(">8I", 31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000)
    by_numbers = with_chunks(saved(picture), chunk(b"gAMA", struct.pack(">I", 45455)), chunk(b"cHRM", primaries))
    for content in (saved(picture, icc_profile=SRGB), by_numbers):
        assert decode(content).image.tobytes() == picture.tobytes()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF", "TIFF"])
def test_a_picture_is_turned_upright_once(kind):
    image = decode(turned(kind)).image
    assert image.size == upright_size(turned(kind)) == (8, 16)
    assert image.getpixel((0, 8))[2] > 200 > 60 > image.getpixel((7, 8))[2]


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "AVIF", "PNG", "TIFF"])
def test_the_first_frame_is_taken_and_that_is_said(kind):
    image, _, _, (remark,) = decode(animated(kind))
    assert image.getpixel((2, 2))[:3] == pytest.approx((255, 0, 0), abs=3)
    assert ("several pages" if kind == "TIFF" else "animated") in remark


def test_a_preview_is_no_page_and_no_frame():
    previews = {"save_all": True, "append_images": [Image.new("RGB", (2, 2))]}
    assert not decode(flat(kind="TIFF", tiffinfo={254: 1}, **previews)).remarks
    assert not decode(flat(kind="MPO", **previews)).remarks


def test_hdr_is_named():
    assert "HDR" in decode(with_chunks(flat(), chunk(b"cICP", bytes([9, 16, 0, 1])))).remarks[0]


@pytest.mark.parametrize("keyword", [b"XML:com.adobe.xmp", b"Comment"])
def test_metadata_of_any_size_is_passed_over(keyword):
    text = chunk(b"zTXt", keyword + b"\0\0" + zlib.compress(b" " * 20_000_000, 1))
    assert decode(with_chunks(flat(), text * 9)).image.getpixel((0, 0)) == BLUE


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("bits", [8, 16])
@pytest.mark.parametrize("layout", [{}, {"planar": True}, {"zipped": True}, {"planar": True, "zipped": True}], ids=str)
def test_cmyk_with_alpha_is_read_in_every_layout(layout, bits, order):
    values = NOISE if bits == 8 else NOISE.astype(np.uint16) * 256 + 7
    expected = Image.frombytes("CMYK", (5, 7), NOISE[..., :4].tobytes()).convert("RGB")
    image = decode(tiff(values, 5, (2,), order=order, **layout)).image
    assert (np.array(image) == np.dstack([expected, NOISE[..., 4]])).all()


def test_other_layouts_of_tiff():
    assert decode((FILES / "cmyk-alpha.tif").read_bytes()).image.getpixel((1, 1)) == (255, 0, 0, 255)
    premultiplied = tiff(np.full((2, 3, 5), (0, 128, 128, 0, 128), np.uint8), 5, (1,), more={274: 6})
    assert decode(premultiplied).image.getpixel((1, 2)) == (255, 0, 0, 128)
    assert upright_size(premultiplied) == (2, 3)
    deep_grey = tiff(np.full((2, 2, 2), (0x8000, 0x4000), np.uint16), 1, (2,))
    assert decode(deep_grey).image.getpixel((0, 0)) == (128, 128, 128, 64)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "is a HEIC picture, .* export it as PNG"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic", "is a HEIC picture"),
        (b"\xff\x0a\xfa\x7f", "is a JPEG XL picture"),
        (b"gimp xcf v011\0", "is a GIMP file .* export it as PSD"),
        (b"%!PS-Adobe-3.0 EPSF", "EPS file"),
        (flat(kind="JPEG2000"), "is a JPEG 2000 picture"),
        (flat(kind="TGA"), "is a Targa picture"),
        (flat(kind="JPEG").replace(b"\xff\xc0\0\x11\x08", b"\xff\xc1\0\x11\x0c"), "JPEG with 12 bits"),
        (tiff(np.zeros((2, 2, 3), np.float32), 2, more={339: (3, 3, 3)}), "TIFF with floating-point"),
        (tiff(NOISE, 5, (2,))[:-60], "is damaged"),
        (flat(mode="P").replace(b"PLTE", b"plte"), "is damaged"),
        (b"BMW is a car", "is not a PNG, JPEG, WebP, AVIF, GIF, BMP or TIFF picture"),
        *((flat(kind=kind)[:36], "is damaged") for kind in ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_gives_the_true_reason(content, cause):
    with pytest.raises(InputError, match=cause):
        decode(content)
