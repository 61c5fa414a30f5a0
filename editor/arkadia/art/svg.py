"""SVG artwork: read, made self-contained, and drawn."""

import base64
import io
import mimetypes
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from xml.etree import ElementTree

from PIL import Image

from arkadia.art import svg_worker
from arkadia.errors import InputError

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 200
MAX_SECONDS = 60

# The renderer holds the interpreter's lock, so a large picture is drawn by another process and the window stays alive.
_LARGEST_IN_PROCESS = 700
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"is larger than the limit of {MAX_BYTES >> 20} MiB", path)
        return path.read_bytes()
    except OSError as error:
        raise InputError.from_os(error, path) from error


def _parse(path: Path, content: bytes) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(content)
    except ElementTree.ParseError as error:
        cause = str(error).partition(": line")[0]
        raise InputError(f"is not valid SVG: {cause}", path, f"line {error.position[0]}") from error
    except (LookupError, ValueError) as error:
        raise InputError(f"is not valid SVG: {error}", path) from error
    if root.tag.rpartition("}")[2] != "svg":
        raise InputError("is XML, but not SVG", path)
    if root.tag == "svg":
        root.set("xmlns", "http://www.w3.org/2000/svg")
    generation = [root]
    for _ in range(MAX_DEPTH):
        if not (generation := [child for parent in generation for child in parent]):
            return root
    raise InputError(f"is nested deeper than the limit of {MAX_DEPTH}", path)


def _embed_links(root: ElementTree.Element, path: Path, within: Path) -> bool:
    """Replace links to other pictures with their content, and say whether there were any."""
    embedded = 0
    for element in root.iter():
        if element.tag.rpartition("}")[2] not in ("image", "feImage"):
            continue
        for name, link in list(element.attrib.items()):
            is_local = re.match(r"data:[^,#]*,", link) or (link.startswith("#") and element.tag.endswith("feImage"))
            if name.rpartition("}")[2] != "href" or is_local or not link:
                continue
            # Slow to import, and few pictures link to others.
            from urllib.request import url2pathname

            is_file = link.startswith("file:") or ":" not in link[2:]
            relative = url2pathname(urlsplit(link).path if link.startswith("file:") else link.replace("\\", "/"))
            linked = (path.parent / relative.replace("\0", "")).resolve()
            if not is_file or not linked.is_relative_to(within.resolve()):
                raise InputError(f"links to {link[:80]}, which is outside {within.name}/; embed the picture", path)
            if not linked.is_file():
                raise InputError(f"links to {link[:80]}, which is missing", path)
            content = base64.b64encode(_read(linked)).decode()
            embedded += len(content)
            if embedded > 2 * MAX_BYTES:
                raise InputError(f"links to more than the limit of {MAX_BYTES >> 20} MiB of pictures", path)
            element.set(name, f"data:{mimetypes.guess_type(linked)[0] or 'text/plain'};base64,{content}")
    return embedded > 0


def self_contained(path: Path, within: Path) -> bytes:
    """The file's content; rewritten only if it links to other pictures."""
    content = _read(path)
    root = _parse(path, content)
    return ElementTree.tostring(root, encoding="utf-8") if _embed_links(root, path, within) else content


def stated_size(path: Path) -> tuple[float, float] | None:
    """The width and height that the file gives itself, more exact than the pixels of a drawing of it."""
    root = _parse(path, _read(path))
    number = r"(\d+\.?\d*|\.\d+)"
    sides = [re.fullmatch(rf"\s*{number}([a-z]*)\s*", root.get(name, "")) for name in ("width", "height")]
    size = [float(side[1]) * _UNITS[side[2]] for side in sides if side and side[2] in _UNITS]
    if len(size) < 2 and (box := re.search(rf"[ ,]{number}[ ,]+{number}\s*$", root.get("viewBox", ""))):
        size = [float(box[1]), float(box[2])]
    return (size[0], size[1]) if len(size) == 2 and min(size) > 0 else None


def draw_svg(path: Path, side: int, within: Path) -> Image.Image:
    root = _parse(path, _read(path))
    _embed_links(root, path, within)
    source = ElementTree.tostring(root, encoding="unicode")
    try:
        png = svg_worker.draw(source, side) if side <= _LARGEST_IN_PROCESS else _draw_in_worker(source, side)
    except ValueError as error:
        raise InputError(f"can't be drawn: {error}", path) from error
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _draw_in_worker(source: str, side: int) -> bytes:
    command = [sys.executable, "-P", svg_worker.__file__, str(side)]
    try:
        done = subprocess.run(command, input=source.encode(), capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired as error:
        raise ValueError(f"it takes longer than the limit of {MAX_SECONDS} seconds") from error
    if done.returncode:
        raise ValueError(done.stderr.decode(errors="replace").strip()[-200:] or "the renderer stopped")
    return done.stdout
