"""The pictures that an SVG holds as data, or links to."""

import base64
import contextlib
import os
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from arkadia.art.links import as_on_disk
from arkadia.art.pictures import read_file
from arkadia.art.pictures.formats import format_of
from arkadia.art.svg.document import MAX_BYTES, as_bytes, parse
from arkadia.art.xml_files import PARSER_ERRORS, as_utf8, tag_of
from arkadia.errors import InputError, errors_in

MEDIA_TYPE = "image/svg+xml"
MAX_NESTING = 8
"""An SVG inside so many others is not drawn."""

_DATA = re.compile(r"data:([^,#]*),", re.IGNORECASE)
_GZIP = b"\x1f\x8b"


def picture_links(root: Element) -> Iterator[tuple[Element, str]]:
    """Each element that shows a picture, with each of its attributes that links to one."""
    for element in root.iter():
        if tag_of(element) in ("image", "feImage"):
            for name, link in list(element.attrib.items()):
                is_to_element = link.startswith("#") and tag_of(element) == "feImage"
                if name.rpartition("}")[2] == "href" and link and not is_to_element:
                    yield element, name


def is_data(link: str) -> bool:
    return bool(_DATA.match(link))


def data_of(link: str) -> bytes:
    """The content of a data URI, read as leniently as browsers do. Its media type is too often wrong to be used."""
    if not (header := _DATA.match(link)):
        raise InputError("is a link to a file that can't be reached from there; embed it")
    data = link[header.end() :].partition("#")[0]
    content = unquote_to_bytes(data) if "%" in data else data.encode()
    if not re.search(r";\s*base64\s*$", header[1], re.IGNORECASE):
        return content
    try:
        return base64.b64decode(content + b"==")
    except ValueError as error:
        raise InputError("is not valid base64") from error


def as_data(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def nested_tree(content: bytes) -> Element | None:
    """The tree of a picture inside an SVG, if that picture is SVG too."""
    if content.startswith(_GZIP):
        try:
            content = zlib.decompressobj(zlib.MAX_WBITS + 16).decompress(content, MAX_BYTES + 1)
        except zlib.error as error:
            raise InputError("is damaged or only half written") from error
        if len(content) > MAX_BYTES:
            raise InputError(f"unpacks to more than the limit of {MAX_BYTES >> 20} MiB")
    return parse(content) if content[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<") else None


def linked_path(link: str, folder: Path, within: Path) -> Path:
    """Where a link leads, whether or not a file is there. Raises InputError unless that is `within` the folder."""
    # This module is slow to import, and few pictures link to others.
    from urllib.request import url2pathname

    is_path = link.startswith("file:") or ":" not in link[2:]
    relative = re.sub(r"^file:(//[^/]*)?", "", link).replace("\\", "/")
    linked = as_on_disk(folder, url2pathname(relative) if is_path else "")
    if not is_path or not linked.is_relative_to(within.resolve()):
        raise InputError(f"links to {link[:80]}, which is outside {within.name}/; embed the picture")
    return linked


class Embedder:
    """Replaces links to other files with their content."""

    def __init__(self, within: Path) -> None:
        self._within, self._bytes_read = within, 0
        self.links: dict[Element, str] = {}
        """What each element linked to."""

    def embed(self, root: Element, path: Path, outer: tuple[Path, ...] = ()) -> bool:
        """Say whether anything was embedded. A bad link is an error, but in a linked SVG it is only left as it is."""
        known = len(self.links)
        for element, name in picture_links(root):
            if not is_data(link := element.attrib[name]):
                with contextlib.suppress(InputError) if outer else errors_in(path):
                    element.set(name, self._data(link, path, outer))
                    self.links[element] = link
        return len(self.links) > known

    def _data(self, link: str, path: Path, outer: tuple[Path, ...]) -> str:
        linked = linked_path(link, path.parent, self._within)
        if not os.path.isfile(linked):  # noqa: PTH113 (Path.is_file raises if a name is too long)
            raise InputError(f"links to {link[:80]}, which is missing")
        # Even a tiny file counts for something, or files that link to each other could be read millions of times.
        self._bytes_read += max(linked.stat().st_size, 4096)
        if self._bytes_read > 1.5 * MAX_BYTES or linked.stat().st_size > MAX_BYTES:
            raise InputError(f"links to more than the limit of {MAX_BYTES >> 20} MiB of pictures")
        content = read_file(linked, MAX_BYTES)
        if kind := format_of(content):
            return as_data(content, kind.media_type)
        # What is wrong with the content is found, and named, when it is drawn.
        with contextlib.suppress(InputError):
            if (root := nested_tree(content)) is not None:
                may_link = linked not in (*outer, path) and len(outer) < MAX_NESTING
                is_changed = may_link and self.embed(root, linked, (*outer, path))
                return as_data(as_bytes(root) if is_changed else content, MEDIA_TYPE)
        return as_data(content, "application/octet-stream")


def self_contained(path: Path, within: Path) -> bytes:
    """The file's content, which is rewritten only if it links to other pictures or strict parsers would refuse it."""
    content = read_file(path, MAX_BYTES)
    with errors_in(path):
        root = parse(content)
    if Embedder(within).embed(root, path):
        return as_bytes(root)
    try:
        ElementTree.fromstring(content)
    except PARSER_ERRORS:
        return as_utf8(content)
    return content
