"""What pdfium does not tell about a page: its unit and its boxes, and the damage that it draws round in silence."""

import io
import re
import zlib
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from pypdf import PdfReader
from pypdf.filters import ASCII85Decode, ASCIIHexDecode
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NullObject, StreamObject

from arkadia.art.pictures.decoder import is_whole_jpeg
from arkadia.errors import InputError
from arkadia.model.imported import quoted

MAX_CONTENT_BYTES = 64 * 2**20
MAX_PICTURE_PIXELS = 400_000_000

Edges = tuple[float, float, float, float]
"""A box's left, bottom, right and top, in the page's own units."""

_PIECE = 2**20
_MOST_ANCESTORS = 64
_NAME = re.compile(rb"/[^\s\0/\[\]<>(){}%]+")
_PAINTED_NAME = re.compile(rb"(/[^\s\0/\[\]<>(){}%]+)\s+(?:Do|sh)\b")
_RESOURCE_KINDS = ("/XObject", "/Pattern", "/Shading", "/ExtGState", "/Font", "/Properties")
_TEXT_FILTERS = {"/ASCII85Decode": ASCII85Decode.decode, "/ASCIIHexDecode": ASCIIHexDecode.decode}
_CHANNELS = {"/DeviceRGB": 3, "/DeviceCMYK": 4}
_UNSEEN_ANNOTATIONS = ("/Link", "/Popup")
_DAMAGED = "is damaged: part of its drawing is missing or can't be unpacked"


@dataclass
class Findings:
    unit: float = 1
    """The length of one of the page's units, in points."""
    trim: Edges | None = None
    """Where the page is cut, unless that is where a viewer cuts it anyway."""
    is_from_illustrator: bool = False
    damaged_pictures: int = 0
    drawn_fonts: set[str] = field(default_factory=set)
    """The Type 3 fonts, whose letters are drawings. pdfium does not count them as embedded."""
    notes: list[str] = field(default_factory=list)
    not_drawn: list[str] = field(default_factory=list)
    """Further notes, on what is missing from the picture."""


class Structure:
    def __init__(self, content: io.BytesIO) -> None:
        self._reader = PdfReader(content)
        if "/Collection" in self._reader.root_object:
            raise InputError("is a portfolio of other files; take the PDF of the boards out of it")

    def examine(self, number: int, page_count: int) -> Findings:
        """Raises InputError if the page's drawing is damaged or past a limit."""
        if len(self._reader.pages) != page_count:
            raise InputError(f"is damaged: the file lists {page_count} pages, but holds {len(self._reader.pages)}")
        page = self._reader.pages[number - 1]
        unit = _get(page, "/UserUnit")
        findings = Findings(float(unit) if isinstance(unit, int | float) and unit > 0 else 1)
        findings.is_from_illustrator = _get(page, "/PieceInfo", "/Illustrator") is not None
        _find_trim(page, findings)
        walk = _Walk(findings)
        walk.page(page)
        if hidden := [str(_get(each, "/Name")) for each in walk.layers if self._is_hidden(each)]:
            findings.notes.append(f"Hidden layers are left out: {quoted(sorted(hidden))}.")
        kinds = Counter(_get(each, "/Subtype") for each in _listed(_get(page, "/Annots")))
        if seen := [f"{n} {kind[1:]}" for kind, n in kinds.items() if kind and kind not in _UNSEEN_ANNOTATIONS]:
            findings.not_drawn.append(f"Comments and other annotations are left out: {', '.join(seen)}.")
        return findings

    def _is_hidden(self, layer: DictionaryObject) -> bool:
        if state := _get(layer, "/Usage", "/View", "/ViewState"):
            return bool(state == "/OFF")
        default = _get(self._reader.root_object, "/OCProperties", "/D")
        is_on, is_off = (any(each is layer for each in _listed(_get(default, key))) for key in ("/ON", "/OFF"))
        return is_off or (_get(default, "/BaseState") == "/OFF" and not is_on)


def overlap(first: Edges, second: Edges) -> Edges | None:
    left, bottom, right, top = (pick(a, b) for pick, a, b in zip((max, max, min, min), first, second, strict=True))
    return (left, bottom, right, top) if left < right and bottom < top else None


def _find_trim(page: DictionaryObject, findings: Findings) -> None:
    if (media := _edges(_inherited(page, "/MediaBox"))) is None:
        findings.notes.append("The page states no size, so it is taken for US Letter.")
    if (stated := _inherited(page, "/TrimBox")) is None:
        if _inherited(page, "/BleedBox") not in (None, _inherited(page, "/MediaBox")):
            findings.notes.append("There is a BleedBox but no TrimBox, so the bleed and any marks stay in the picture.")
        return
    trim = _edges(stated)
    findings.trim = trim and overlap(trim, media or trim)
    if trim is None or findings.trim is None:
        findings.notes.append("The TrimBox is empty or off the page, so the whole page is taken.")
    elif any(abs(a - b) > 1 for a, b in zip(trim, findings.trim, strict=True)):
        findings.notes.append("The TrimBox reaches beyond the page, so only its part on the page is taken.")


def _edges(box: object) -> Edges | None:
    """The box, which may be given by any two opposite corners. None if it has no area."""
    numbers = _listed(box)
    if len(numbers) != 4 or not all(isinstance(each, int | float) for each in numbers):
        return None
    (left, right), (bottom, top) = sorted(map(float, numbers[::2])), sorted(map(float, numbers[1::2]))
    return (left, bottom, right, top) if left < right and bottom < top else None


def _inherited(node: object, key: str) -> Any:
    for _ in range(_MOST_ANCESTORS):
        if (value := _get(node, key)) is not None:
            return value
        node = _get(node, "/Parent")
    return None


def _resolved(value: Any) -> Any:
    value = value.get_object() if hasattr(value, "get_object") else value
    return None if isinstance(value, NullObject) else value


def _get(owner: object, *keys: str) -> Any:
    """The value at the end of these keys, or None if anything on the way is missing or no dictionary."""
    for key in keys:
        owner = _resolved(owner.get(key)) if isinstance(owner, DictionaryObject) else None
    return owner


def _listed(value: object) -> list[Any]:
    """PDF lets a single value stand for a list of one."""
    return [_resolved(each) for each in value] if isinstance(value, ArrayObject) else [] if value is None else [value]


class _Walk:
    """Visits what a page's drawing names. Pages often share one list of resources, of which each uses a few."""

    def __init__(self, findings: Findings) -> None:
        self.layers: list[DictionaryObject] = []
        self._findings, self._seen, self._content_left = findings, set[int](), MAX_CONTENT_BYTES
        self._enclosing: list[object] = []

    def page(self, page: DictionaryObject) -> None:
        streams = _listed(_get(page, "/Contents"))
        if not streams and hasattr(page.get("/Contents"), "idnum") and _get(page, "/Contents") is None:
            raise InputError(_DAMAGED)
        self._drawing(streams, _get(page, "/Resources"))

    def _drawing(self, streams: list[Any], resources: object) -> None:
        content = b"\n".join(map(self._content_of, streams))
        for name in map(_name_of, set(_PAINTED_NAME.findall(content))):
            if any(_get(resources, "/XObject", name) is form for form in self._enclosing):
                raise InputError("is damaged: part of its drawing contains itself")
            if not any(isinstance(_get(resources, kind, name), DictionaryObject) for kind in ("/XObject", "/Shading")):
                note = "A picture or a shape that the page refers to is not in the file, and so is missing."
                self._findings.not_drawn += [] if note in self._findings.not_drawn else [note]
        for name in sorted(map(_name_of, set(_NAME.findall(content)))):
            for kind in _RESOURCE_KINDS:
                self._visit(_get(resources, kind, name), resources)

    def _content_of(self, stream: object) -> bytes:
        if not isinstance(stream, StreamObject) or (size := _unpacked_size(stream, self._content_left)) is None:
            raise InputError(_DAMAGED)
        self._content_left -= size
        if self._content_left < 0:
            raise InputError(f"has more than the limit of {MAX_CONTENT_BYTES >> 20} MiB of drawing commands")
        return stream.get_data()

    def _visit(self, thing: object, resources: object) -> None:
        if not isinstance(thing, DictionaryObject) or id(thing) in self._seen:
            return
        self._seen.add(id(thing))
        kind = _get(thing, "/Subtype")
        if kind == "/Image" and isinstance(thing, StreamObject):
            self._findings.damaged_pictures += not _is_whole_picture(thing)
        elif kind == "/Form" or _get(thing, "/PatternType") == 1:
            self._enclosing.append(thing)
            self._drawing([thing], _get(thing, "/Resources") or resources)
            self._enclosing.pop()
        elif kind == "/Type3":
            self._findings.drawn_fonts.add(str(_get(thing, "/BaseFont"))[1:])
        elif _get(thing, "/Type") == "/OCG":
            self.layers.append(thing)
        for key in ("/SMask", "/Mask", "/G", "/OC", "/OCGs"):
            for each in _listed(_get(thing, key)):
                self._visit(each, resources)


def _name_of(written: bytes) -> str:
    return NameObject.read_from_stream(io.BytesIO(written + b" "), None)


def _unpacked_size(stream: StreamObject, most: float) -> int | None:
    """The stream's size once it is inflated, counted no further than `most`. None if it is damaged."""
    packed, filters = stream._data, _listed(_get(stream, "/Filter"))
    if filters and filters[0] in _TEXT_FILTERS:
        packed = _TEXT_FILTERS[filters.pop(0)](packed)
    if not packed or filters[:1] != ["/FlateDecode"]:
        return len(packed)
    # pypdf would hand back what it can rescue, as pdfium does.
    unpacker, size = zlib.decompressobj(), 0
    try:
        for start in range(0, len(packed), _PIECE):
            piece = packed[start : start + _PIECE]
            while piece and size <= most and not unpacker.eof:
                size += len(unpacker.decompress(piece, 16 * _PIECE))
                piece = unpacker.unconsumed_tail
    except zlib.error:
        return None
    # Some writers flush their last block but never close it.
    return size if unpacker.eof or size > most or packed.rstrip().endswith(b"\0\0\xff\xff") else None


def _is_whole_picture(picture: StreamObject) -> bool:
    width, height, bits = (_get(picture, key) or 1 for key in ("/Width", "/Height", "/BitsPerComponent"))
    if not all(isinstance(each, int | float) for each in (width, height, bits)):
        return False
    if width * height > MAX_PICTURE_PIXELS:
        limit = f"{MAX_PICTURE_PIXELS // 10**6} million"
        raise InputError(f"has a picture of {width:,.0f} by {height:,.0f} pixels; the limit is {limit}")
    filters = _listed(_get(picture, "/Filter"))
    if filters[-1:] == ["/DCTDecode"]:
        return is_whole_jpeg(picture.get_data())
    if [name for name in filters if name not in _TEXT_FILTERS] in ([], ["/FlateDecode"]):
        least = width * height * bits * _CHANNELS.get(str(_get(picture, "/ColorSpace")), 1) // 8
        size = _unpacked_size(picture, 32 * least + _PIECE)
        return size is not None and size >= least
    return True
