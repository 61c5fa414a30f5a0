"""Telling pictures apart by their first bytes, whatever their names or media types say."""

import re
from typing import NamedTuple


class Format(NamedTuple):
    name: str
    """In capitals, this is also Pillow's name for the format."""
    endings: tuple[str, ...]
    signature: bytes
    """A pattern that the file's first bytes match."""

    @property
    def media_type(self) -> str:
        return f"image/{self.name.lower()}"


PNG = Format("PNG", (".png",), rb"\x89PNG")
JPEG = Format("JPEG", (".jpg", ".jpeg"), rb"\xff\xd8")
WEBP = Format("WebP", (".webp",), rb"RIFF....WEBP")
AVIF = Format("AVIF", (".avif",), rb"....ftyp(avi[fs]|m[is]f1....(....){0,8}avi[fs])")
GIF = Format("GIF", (".gif",), rb"GIF8[79]a")
BMP = Format("BMP", (".bmp",), rb"BM.{12}[\x0c-\x7c]\0\0\0")
TIFF = Format("TIFF", (".tif", ".tiff"), rb"II[*+]\0|MM\0[*+]")
FORMATS = (PNG, JPEG, WEBP, AVIF, GIF, BMP, TIFF)

RASTER_ENDINGS = tuple(ending for each in FORMATS for ending in each.endings)
PICTURE_ENDINGS = (*RASTER_ENDINGS, ".svg")
FORMAT_NAMES = f"{', '.join(each.name for each in FORMATS[:-1])} or {FORMATS[-1].name}"

_AS_PNG = "which Arkadia does not read; export it as PNG"
_AS_LAYERS = "which Arkadia does not read; export it as PSD to keep its layers, or as PNG"
_AS_SVG = "which Arkadia does not read; export it as SVG or PDF"
_OTHER_KINDS = {
    rb"....ftyp(he[iv][cxms]|m[is]f1)": f"a HEIC picture, {_AS_PNG}",
    rb"....ftypcrx |II\*\0....CR\x02|IIR[OS]|IIU\0|FUJIFILMCCD": f"a camera's raw file, {_AS_PNG}",
    rb"....ftyp|\x1aE\xdf\xa3|RIFF....AVI ": "a video; export one frame as PNG",
    rb"\xff\x0a|\0\0\0\x0cJXL ": f"a JPEG XL picture, {_AS_PNG}",
    rb"\xffO\xffQ|\0\0\0\x0cjP  ": f"a JPEG 2000 picture, {_AS_PNG}",
    rb"II\xbc": f"a JPEG XR picture, {_AS_PNG}",
    rb"v/1\x01|#\?(RADIANCE|RGBE)": f"an OpenEXR or Radiance picture, {_AS_PNG}",
    rb"DDS |\xabKTX": f"a DDS or KTX texture, {_AS_PNG}",
    rb"qoif": f"a QOI picture, {_AS_PNG}",
    rb"P[1-7]\s+[\d#W]": f"a Netpbm picture, {_AS_PNG}",
    rb"\0\0\x01\0[^\0]\0|icns": f"an icon file, {_AS_PNG}",
    rb"\0[\0\x01][\x01-\x03\x09-\x0b].{13}[\x08\x10\x18\x20]": f"a Targa picture, {_AS_PNG}",
    rb"....\xe0\xa5": f"an Aseprite file, {_AS_PNG}",
    rb"gimp xcf": f"a GIMP file (XCF), {_AS_LAYERS}",
    rb"CSFCHUNK": f"a Clip Studio file, {_AS_LAYERS}",
    rb"\0\xffKA": f"an Affinity file, {_AS_LAYERS}",
    rb"PDN3": f"a Paint.NET file, {_AS_PNG}",
    rb"%!PS|\xc5\xd0\xd3\xc6": f"a PostScript or EPS file, {_AS_SVG}",
    rb"\xd7\xcd\xc6\x9a|\x01\0\0\0.{36} EMF": f"a Windows metafile, {_AS_SVG}",
    rb"RIFF....CDR": f"a CorelDRAW file, {_AS_SVG}",
    rb"fig-kiwi": f"a Figma file, {_AS_SVG}",
    rb"8BPS": "a Photoshop file; import it, or export it as PNG",
    rb"%PDF": "a PDF file; import it, or export it as PNG",
    rb"PK\x03\x04.{26}mimetypeapplication/x-kr": "a Krita file; import it, or export it as PNG",
    rb"PK\x03\x04.{26}mimetypeimage/openraster": "an OpenRaster file; import it, or export it as PNG",
}


def format_of(content: bytes) -> Format | None:
    return next((each for each in FORMATS if re.match(each.signature, content, re.DOTALL)), None)


def other_kind(content: bytes) -> str:
    """What a file in none of the formats is, and what to do with it, as an error's cause. It is empty if unknown."""
    return next((f"is {kind}" for start, kind in _OTHER_KINDS.items() if re.match(start, content, re.DOTALL)), "")
