"""Pictures of every kind, as the content of files."""

import base64
import io
import struct
import zlib
from pathlib import Path

import font_source_sans_pro
import numpy as np
from PIL import Image, ImageCms, TiffImagePlugin

FILES = Path(__file__).parent / "files"
LINEAR, LINEAR_GREY = (
    Image.open(io.BytesIO((FILES / name).read_bytes())).info["icc_profile"]
    for name in ("linear-krita.png", "grey-profile.png")
)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
BLUE, LINEAR_BLUE, GREY = (55, 128, 200), (128, 188, 229), (128, 128, 128)


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def flat(color=BLUE, kind="PNG", mode="RGB", **options):
    return saved(Image.new(mode, (8, 8), color), kind, **options)


def animated(kind):
    return flat("red", kind, save_all=True, append_images=[Image.new("RGB", (8, 8), "blue")])


def turned(kind):
    """Stored 16 wide and 8 high, with its lower half blue. Upright, that is its left half."""
    picture, exif = Image.new("RGB", (16, 8), "red"), Image.Exif()
    picture.paste("blue", (0, 4, 16, 8))
    exif[274] = 6
    return saved(picture, kind, exif=exif, **({"subsampling": "4:4:4"} if kind in ("JPEG", "AVIF") else {}))


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def with_chunks(content, *chunks):
    return content[:33] + b"".join(chunks) + content[33:]


def data_uri(content, header="image/png"):
    return f"data:{header};base64,{base64.b64encode(content).decode()}"


def tiff(values, photometric, extra=(), *, planar=False, zipped=False, order="<", more=()):
    """A TIFF of an array of rows, columns and channels, with a strip for every three rows."""
    planes = np.moveaxis(values, 2, 0)[..., None] if planar else values[None]
    if zipped:
        planes = np.diff(planes, axis=2, prepend=planes[:, :, :1] * 0)
    rows = (plane[top : top + 3] for plane in planes for top in range(0, len(plane), 3))
    strips = [each.astype(values.dtype.newbyteorder(order)).tobytes() for each in rows]
    strips = [zlib.compress(strip) if zipped else strip for strip in strips]
    header = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HI", 42, 8)
    height, width, count = values.shape
    tags = TiffImagePlugin.ImageFileDirectory_v2(header)
    tags.update({256: width, 257: height, 258: (8 * values.itemsize,) * count, 259: 8 if zipped else 1})
    tags.update({262: photometric, 277: count, 278: 3, 284: 2 if planar else 1, 317: 2 if zipped else 1})
    tags.update({273: tuple(sum(map(len, strips[:n])) for n in range(len(strips))), 279: tuple(map(len, strips))})
    tags.update(({338: extra} if extra else {}) | dict(more))
    return header + tags.tobytes(8) + b"".join(strips)


def star_font(path):
    """The packaged font, with a table of characters that has only ★, which it draws as A."""
    content = bytearray(Path(font_source_sans_pro.font_files_ttf["SourceSansPro"]).read_bytes())
    (table,) = struct.unpack_from(">I", content, content.index(b"cmap") + 8)
    struct.pack_into(">HHHHIHHIIIIII", content, table, 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, ord("★"), ord("★"), 2)
    path.write_bytes(content.replace("Source".encode("utf-16-be"), "Starry".encode("utf-16-be")))
    return path


def _gamma(value):
    return chunk(b"gAMA", struct.pack(">I", value))


def _profile(content):
    return chunk(b"iCCP", b"x\0\0" + zlib.compress(content))


def _cicp(*numbers):
    return chunk(b"cICP", bytes(numbers))


def _avif(primaries, transfer):
    start, _, rest = flat(kind="AVIF", quality=100, subsampling="4:4:4").partition(b"nclx")
    return start + b"nclx" + struct.pack(">HH", primaries, transfer) + rest[4:]


def _bmp_with_profile():
    pixels = bytes(BLUE[::-1]) * 64
    header = struct.pack("<IiiHHII", 124, 8, 8, 1, 24, 0, len(pixels)).ljust(56, b"\0") + b"DEBM"
    header = header.ljust(112, b"\0") + struct.pack("<III", 124 + len(pixels), len(LINEAR), 0)
    return b"BM" + struct.pack("<I4xI", 138 + len(pixels) + len(LINEAR), 138) + header + pixels + LINEAR


_ADOBE_RGB = chunk(b"cHRM", struct.pack(">8I", 31270, 32900, 64000, 33000, 21000, 71000, 15000, 6000))
_DARK = flat(55, mode="L")

COLORS = {
    "plain": (flat(), BLUE),
    "GIF": (flat(kind="GIF"), BLUE),
    "BMP": (flat(kind="BMP"), BLUE),
    "AVIF": (_avif(1, 13), BLUE),
    "CMYK": (flat((200, 100, 30, 40), "JPEG", "CMYK"), (46, 130, 189)),
    "a linear profile called sRGB": ((FILES / "linear-krita.png").read_bytes(), GREY),
    "grey with a profile": ((FILES / "grey-profile.png").read_bytes(), GREY),
    "a palette with a profile": ((FILES / "palette-profile.png").read_bytes(), GREY),
    "grey and alpha with a profile": (flat((55, 255), mode="LA", icc_profile=LINEAR_GREY), GREY),
    "16-bit grey with a profile": (flat(55 * 257, mode="I;16", icc_profile=LINEAR_GREY), GREY),
    "a colour key with a profile": (flat(transparency=(1, 2, 3), icc_profile=LINEAR), LINEAR_BLUE),
    "grey JPEG with a profile": (flat(55, "JPEG", "L", icc_profile=LINEAR_GREY), GREY),
    "WebP with a profile": (flat(kind="WEBP", lossless=True, icc_profile=LINEAR), LINEAR_BLUE),
    "AVIF with a profile": (flat(kind="AVIF", quality=100, icc_profile=LINEAR), LINEAR_BLUE),
    "BMP with a profile": (_bmp_with_profile(), LINEAR_BLUE),
    "grey with an RGB profile": (with_chunks(_DARK, _profile(LINEAR)), GREY),
    "RGB with a grey profile": (with_chunks(flat(), _profile(LINEAR_GREY)), BLUE),
    "CMYK with an RGB profile": (flat((200, 100, 30, 40), "JPEG", "CMYK", icc_profile=LINEAR), (46, 130, 189)),
    "gamma 1": (with_chunks(flat(), _gamma(100_000)), LINEAR_BLUE),
    "grey with gamma 1": (with_chunks(_DARK, _gamma(100_000)), GREY),
    "gamma 1.8": (with_chunks(flat(), _gamma(55_556)), (71, 146, 210)),
    "gamma 2.2": (with_chunks(flat(), _gamma(45_455)), BLUE),
    "gamma 0": (with_chunks(flat(), _gamma(0)), BLUE),
    "gamma and primaries": (with_chunks(flat(), _gamma(45_455), _ADOBE_RGB), (0, 129, 204)),
    "primaries alone": (with_chunks(flat(), _ADOBE_RGB), BLUE),
    "impossible primaries": (with_chunks(flat(), _gamma(100_000), chunk(b"cHRM", bytes(32))), BLUE),
    "sRGB over gamma": (with_chunks(flat(), _gamma(100_000), chunk(b"sRGB", b"\0")), BLUE),
    "a profile over sRGB": (with_chunks(flat(), _profile(LINEAR), chunk(b"sRGB", b"\0")), LINEAR_BLUE),
    "gamma over a broken profile": (with_chunks(flat(), _profile(b"x" * 200), _gamma(100_000)), LINEAR_BLUE),
    "cICP over a profile": (with_chunks(flat(), _cicp(1, 13, 0, 1), _profile(LINEAR)), BLUE),
    "cICP of Display P3": (with_chunks(flat(), _cicp(12, 13, 0, 1)), (0, 130, 206)),
    "cICP of BT.2020": (with_chunks(flat(), _cicp(9, 1, 0, 1)), (0, 126, 204)),
    "cICP in a narrow range": (with_chunks(flat(), _cicp(1, 8, 0, 0)), BLUE),
    "AVIF in Display P3": (_avif(12, 13), (0, 130, 205)),
    "AVIF with a video's transfer": (_avif(1, 1), BLUE),
    "vast XMP": ((FILES / "big-xmp.png").read_bytes(), (0, 128, 0)),
    "a comment with a wrong checksum": (with_chunks(flat(), chunk(b"tEXt", b"a\0b")[:-1] + b"x"), BLUE),
}
"""Each file's content, and the colour that Chromium shows for it."""
