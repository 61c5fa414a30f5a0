"""The files on which a picture's look depends: its own, those that it links to, and the fonts of its text."""

import contextlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from arkadia.art.fonts import FONT_ENDINGS, FONT_FOLDER, MAX_FONT_BYTES
from arkadia.art.pictures import is_vector, read_file
from arkadia.errors import InputError

FileStamp = tuple[Path, int, int]
"""A file's path, modification time and size, which together change whenever the file does."""

_link_stamps: dict[Path, FileStamp] = {}


class PictureStamp(NamedTuple):
    """This changes whenever the picture may look different."""

    own: FileStamp
    linked: tuple[FileStamp, ...] = ()
    fonts: tuple[FileStamp, ...] = ()

    @property
    def font_files(self) -> list[Path]:
        return [font[0] for font in self.fonts]


def stamp_with_dependencies(own: FileStamp, assets: Path) -> PictureStamp:
    if not is_vector(own[0]):
        return PictureStamp(own)
    linked: dict[Path, FileStamp] = {}
    waiting, has_text = [own], False
    while waiting:
        stamp = waiting.pop()
        links, may_have_text = _references(stamp)
        has_text |= may_have_text
        for path in _paths(links, stamp[0].parent, assets.parent):
            if path not in linked:
                linked[path] = _stamp(path)
                _link_stamps.setdefault(path, linked[path])
                waiting += [linked[path]] if path.suffix.lower() in (".svg", ".svgz") else []
    return PictureStamp(own, tuple(linked.values()), _fonts(assets) if has_text else ())


def poll_links_outside(assets: Path) -> bool:
    """Whether a linked file outside assets/ has changed since the last call."""
    root = assets.parent
    known = [path for path in list(_link_stamps) if path.is_relative_to(root) and not path.is_relative_to(assets)]
    changed = {path: now for path in known if (now := _stamp(path)) != _link_stamps[path]}
    _link_stamps.update(changed)
    return bool(changed)


def may_show_pictures(svg: bytes) -> bool:
    """Searching for "image" and "feImage" is far faster than parsing. UTF-16, with its zero bytes, is parsed."""
    return b"mage" in svg or b"\0" in svg


def _stamp(path: Path) -> FileStamp:
    """A missing file has a stamp too, which changes when the file comes."""
    with contextlib.suppress(OSError):
        status = path.stat()
        return path, status.st_mtime_ns, status.st_size
    return path, 0, -1


@lru_cache(maxsize=8192)
def _references(stamp: FileStamp) -> tuple[tuple[str, ...], bool]:
    """An SVG's links to files, and whether it may show text. A file that can't be read has neither."""
    from arkadia.art.svg import document, embedding

    with contextlib.suppress(InputError):
        content = read_file(stamp[0], document.MAX_BYTES) if stamp[0].is_file() else b""
        if (may_show_pictures(content) or b"text" in content) and (root := embedding.nested_tree(content)) is not None:
            links = [element.attrib[name] for element, name in embedding.picture_links(root)]
            # An embedded picture may be an SVG with text.
            may_have_text = document.has_text(root) or any(map(embedding.is_data, links))
            return tuple(link for link in links if not embedding.is_data(link)), may_have_text
    return (), False


def _paths(links: tuple[str, ...], folder: Path, within: Path) -> Iterator[Path]:
    from arkadia.art.svg.embedding import linked_path

    for link in links:
        with contextlib.suppress(InputError):
            yield linked_path(link, folder, within)


def _fonts(assets: Path) -> tuple[FileStamp, ...]:
    """The project's fonts, in an order that is the same on every system."""
    with contextlib.suppress(OSError, RuntimeError):
        files = sorted((assets / FONT_FOLDER).iterdir(), key=lambda path: path.name)
        paths = (path.resolve() for path in files if path.suffix.lower() in FONT_ENDINGS and path.is_file())
        stamps = (_stamp(path) for path in paths if path.is_relative_to(assets.parent))
        return tuple(stamp for stamp in stamps if stamp[2] <= MAX_FONT_BYTES)
    return ()
