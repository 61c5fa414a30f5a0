"""Drawing an SVG, and naming what is not drawn of it.

The renderer has decoders of its own, which know few formats and no profiles, and skip what they can't read. So it is
only ever given plain PNGs that our decoder has made.
"""

import contextlib
import io
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image

from arkadia.art import svg_processes
from arkadia.art.fonts import FONT_FOLDER, lacking_in
from arkadia.art.pictures import MAX_PIXELS, Loaded
from arkadia.art.pictures.decoder import decode, upright_size
from arkadia.art.pictures.formats import PNG
from arkadia.art.svg import embedding
from arkadia.art.svg.document import NAMESPACE, as_bytes, has_text, read_tree, size_of, state_size_plainly, text_of
from arkadia.art.svg.rasters import Size, pixels_needed
from arkadia.art.svg.support import unsupported_in
from arkadia.art.xml_files import tag_of
from arkadia.errors import InputError
from arkadia.model.names import listed

MAX_EMBEDDED_PIXELS = 4 * MAX_PIXELS
_LETTERED_PIXELS = 4_000_000
"""An inner SVG with text counts as this many at any size, so that the check and the export leave out the same ones."""
_SURPLUS = 1.5
"""The renderer skips pixels when it shrinks a picture, so one with more than this many times too many is reduced."""
_MOST_NOTES = 8
_MOST_CHARACTERS = 24
_UNDISPLAYED = re.compile(r"(?:^|;)\s*display\s*:\s*none")


def draw_svg(path: Path, side: int, within: Path, fonts: Sequence[Path] = ()) -> Loaded:
    root, notes = drawable_tree(path, side, within, fonts)
    return Loaded(draw_tree(root, side, path, fonts), notes)


def drawable_tree(path: Path, side: int, within: Path, fonts: Sequence[Path] = ()) -> tuple[Element, tuple[str, ...]]:
    """The file as `draw_tree` needs it, and a sentence for each thing that it will not draw."""
    root, embedder = read_tree(path), embedding.Embedder(within)
    embedder.embed(root, path)
    preparer = _Preparer(side, fonts, embedder.links)
    preparer.prepare(root)
    return root, tuple(preparer.notes())


def draw_tree(root: Element, side: int, file: str | Path = "", fonts: Sequence[Path] = ()) -> Image.Image:
    """Draw a tree from `drawable_tree`, or one made of its parts."""
    return decode(_drawn(root, side, file, fonts)).image.convert("RGBA")


def _drawn(root: Element, side: int, file: str | Path, fonts: Sequence[Path]) -> bytes:
    try:
        return svg_processes.draw(tostring(root, encoding="unicode"), side, tuple(map(str, fonts)))
    except ValueError as error:
        raise InputError(f"can't be drawn: {error}", file) from error


def _displayed(element: Element) -> Iterator[Element]:
    if element.get("display") != "none" and not _UNDISPLAYED.search(element.get("style", "")):
        yield element
        for child in element:
            yield from _displayed(child)


def _link_to(image: Image.Image, needed: Size | None) -> str:
    own = image.size
    if needed and any(side > _SURPLUS * wanted for side, wanted in zip(own, needed, strict=True)):
        width, height = (math.ceil(min(side, wanted)) for side, wanted in zip(own, needed, strict=True))
        image = image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    if image.size == own:
        return embedding.as_data(file.getvalue(), PNG.media_type)
    return embedding.as_data(_framed(file.getvalue(), own), embedding.MEDIA_TYPE)


def _framed(png: bytes, size: Size) -> bytes:
    """An SVG that shows the picture at this size, so that it is placed as the one that it stands for."""
    width, height = map(str, size)
    frame, link = Element("svg", xmlns=NAMESPACE, width=width, height=height), embedding.as_data(png, PNG.media_type)
    SubElement(frame, "image", href=link, width=width, height=height, preserveAspectRatio="none")
    return as_bytes(frame)


class _Preparer:
    def __init__(self, side: int, fonts: Sequence[Path], links: Mapping[Element, str]) -> None:
        self._side, self._fonts, self._links = side, fonts, links
        self._pixels = 0
        self._needed: dict[str, Size] = {}
        self._converted: dict[tuple[str, bool], tuple[str, Sequence[str]]] = {}
        self._about_pictures: list[str] = []
        self._unsupported: list[str] = []
        self._text: list[str] = []

    def notes(self) -> Iterator[str]:
        yield from self._about_pictures[:_MOST_NOTES]
        if (more := len(self._about_pictures) - _MOST_NOTES) > 0:
            yield f"Its other pictures have {more} more such faults."
        if lacking := lacking_in("".join(self._text), self._fonts):
            shown = listed([each if each.isprintable() else f"U+{ord(each):04X}" for each in lacking], _MOST_CHARACTERS)
            yield f"Text shows boxes for {shown}, unless a font in assets/{FONT_FOLDER}/ has them."
        if features := ", ".join(dict.fromkeys(self._unsupported)):
            yield f"Not supported, so picture and contours may differ from a browser's: {features}."

    def prepare(self, root: Element, outer: tuple[str, ...] = ()) -> None:
        """`outer` names the pictures that the tree lies in, from the innermost out."""
        state_size_plainly(root)
        self._unsupported += unsupported_in(root)
        if has_text(root):
            self._text += (text_of(each) for each in _displayed(root) if tag_of(each) == "text")
        if not outer and any(embedding.picture_links(root)):
            # A picture's measures are of no use if they are absurd, and it is then left as it is.
            with contextlib.suppress(ArithmeticError):
                self._needed = pixels_needed(root, self._side)
        links: dict[Element, str] = {}
        for element, attribute in embedding.picture_links(root):
            link = element.attrib.pop(attribute)
            # A plain href overrules the older xlink:href.
            if attribute == "href" or element not in links:
                links[element] = link
        for number, (element, link) in enumerate(links.items(), 1):
            own_name = self._links.get(element) or ("" if embedding.is_data(link) else link) or element.get("id")
            name = f"picture “{own_name[:80]}”" if own_name else f"picture number {number}"
            if (key := (link, bool(outer))) not in self._converted:
                self._converted[key] = self._convert(link, (name, *outer), None if outer else self._needed.get(link))
            data, remarks = self._converted[key]
            self._about_pictures += (f"Its {' in '.join((name, *outer))} {remark}." for remark in remarks)
            if data:
                element.set("href", data)

    def _convert(self, link: str, names: tuple[str, ...], needed: Size | None) -> tuple[str, Sequence[str]]:
        """The link that the renderer can draw, if there is one, and the remarks about it."""
        try:
            if self._pixels > MAX_EMBEDDED_PIXELS:
                raise InputError(f"is past the limit of {MAX_EMBEDDED_PIXELS // 10**6} million pixels in one SVG")
            content = embedding.data_of(link)
            if (root := embedding.nested_tree(content)) is not None:
                return embedding.as_data(self._nested(root, names), embedding.MEDIA_TYPE), ()
            decoded = decode(content)
        except InputError as error:
            return "", [f"is not drawn, since it {error.cause}"]
        self._pixels += decoded.image.width * decoded.image.height
        return _link_to(decoded.image, needed), decoded.remarks

    def _nested(self, root: Element, names: tuple[str, ...]) -> bytes:
        if len(names) > embedding.MAX_NESTING:
            raise InputError(f"lies deeper than the limit of {embedding.MAX_NESTING} SVGs")
        self.prepare(root, names)
        if not has_text(root):
            return as_bytes(root)
        # The renderer has no fonts for an inner SVG, so that is drawn by itself first.
        self._pixels += _LETTERED_PIXELS
        drawn = _drawn(root, self._side, "", self._fonts)
        return _framed(drawn, size_of(root) or upright_size(drawn))
