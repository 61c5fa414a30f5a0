import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from arkadia.art import svg_processes
from arkadia.art.pictures import load_picture
from arkadia.errors import InputError
from tests.builders import SAMPLES, needs_samples, svg


def load(path):
    return load_picture(path, 100, path.parent)


@needs_samples
@pytest.mark.parametrize("orientation", range(2, 9))
def test_exif_rotation_is_applied(orientation):
    upright, turned = (np.array(load(SAMPLES / f"pictures/exif/Landscape_{n}.jpg"), float) for n in (1, orientation))
    assert np.abs(upright - turned).mean() < 20 < np.abs(upright - turned[:, ::-1]).mean()


def test_cmyk_deep_grey_and_palette_transparency(tmp_path):
    Image.new("CMYK", (8, 8), (0, 255, 255, 0)).save(tmp_path / "cmyk.jpg")
    Image.fromarray(np.full((8, 8), 0x8000, np.uint16)).save(tmp_path / "deep.png")
    Image.new("P", (8, 8), 0).save(tmp_path / "palette.png", transparency=0)
    assert load(tmp_path / "cmyk.jpg").getpixel((4, 4)) == pytest.approx((255, 0, 0), abs=3)
    assert load(tmp_path / "deep.png").getpixel((4, 4)) == (128, 128, 128)
    assert load(tmp_path / "palette.png").getpixel((4, 4))[3] == 0


def test_a_png_of_many_chunks_decodes_exactly_and_half_of_it_is_refused(tmp_path):
    pixels = np.random.default_rng(1).integers(0, 256, (300, 300, 3), np.uint8)
    Image.fromarray(pixels).save(path := tmp_path / "noise.png")
    assert path.read_bytes().count(b"IDAT") > 2
    assert (np.array(load(path)) == pixels).all()
    path.write_bytes(path.read_bytes()[:200_000])
    with pytest.raises(InputError, match="damaged or only half written"):
        load(path)


def test_too_many_pixels_are_refused_before_decoding(tmp_path):
    header = b"IHDR" + struct.pack(">IIBBBBB", 60_000, 60_000, 8, 2, 0, 0, 0)
    content = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT\0\0\0\0"
    (tmp_path / "vast.png").write_bytes(content)
    with pytest.raises(InputError, match="60,000 by 60,000 pixels; the limit is"):
        load(tmp_path / "vast.png")


def test_an_svg_reads_only_pictures_beside_it(tmp_path):
    (tmp_path / "art").mkdir()
    for folder in (tmp_path, tmp_path / "art"):
        Image.new("RGB", (4, 4), "blue").save(folder / "blue.png")
    path = tmp_path / "art" / "board.svg"
    path.write_text(svg('<image href="blue.png" width="100" height="100"/>'))
    assert load(path).getpixel((50, 50)) == (0, 0, 255, 255)
    path.write_text(svg('<image href="../blue.png" width="100" height="100"/>'))
    with pytest.raises(InputError, match="outside art/"):
        load(path)


def test_a_drawing_that_takes_too_long_or_whose_process_dies_spoils_no_other(monkeypatch):
    start, end = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">', "</svg>"
    blur = '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>'
    plain = svg_processes.draw(start + end, 8)
    with monkeypatch.context() as patch, pytest.raises(ValueError, match="longer than the limit"):
        patch.setattr(svg_processes, "MAX_SECONDS", 0.05)
        svg_processes.draw(start + blur + '<circle r="9" filter="url(#f)"/>' * 5000 + end, 2000)
    assert svg_processes.draw(start + end, 8) == plain
    for worker in svg_processes._processes._idle:
        if worker._running:
            worker._running[0].kill()
            worker._running[0].wait()
    assert svg_processes.draw(start + end, 8) == plain
