"""What QPdfWriter can't do: exact page boxes, bookmarks, no scaling by default, and no dates or random ids.

This reads only Qt's own output, which is a row of numbered objects and one table of where they begin.
"""

import hashlib
import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from arkadia.geometry.rect import Rect
from arkadia.render.printing.paper_layout import MM_PER_INCH, Size

POINTS_PER_MM = 72 / MM_PER_INCH

_HEADER = b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"


class PageFacts(NamedTuple):
    paper: Size
    trim: Rect | None
    bleed: float
    bookmark: str


def _find(pattern: str, content: bytes | memoryview) -> bytes:
    found = re.search(pattern.encode(), content)
    assert found, f"Qt's PDF has no {pattern}"
    return found[1]


def _objects_in(pdf: memoryview) -> tuple[dict[int, bytes | memoryview], bytes]:
    """By number, each with its "obj" and "endobj"; and the trailer."""
    table_at = int(_find(r"startxref\s+(\d+)", pdf[-64:]))
    table, _, trailer = bytes(pdf[table_at:]).partition(b"trailer")
    rows = enumerate(re.findall(rb"(\d{10}) \d{5} ([nf])", table))
    starts = sorted((int(start), number) for number, (start, use) in rows if use == b"n")
    return {number: pdf[start:end] for (start, number), (end, _) in pairwise([*starts, (table_at, 0)])}, trailer


def _dictionary(number: int, entries: str) -> bytes:
    return f"{number} 0 obj\n<< {entries} >>\nendobj\n".encode()


def _text(words: str) -> str:
    return f"<FEFF{words.encode('utf-16-be', 'replace').hex()}>"


def _with_boxes(page: bytes | memoryview, facts: PageFacts) -> bytes:
    paper = Rect(0, 0, *facts.paper)
    trim = facts.trim or paper

    def box(name: str, rect: Rect) -> str:
        corners = (rect.x, paper.height - rect.bottom, rect.right, paper.height - rect.y)
        return f"/{name}Box [{' '.join(f'{each * POINTS_PER_MM:.4f}' for each in corners)}]\n"

    boxes = box("Media", paper) + box("Bleed", trim.grown(facts.bleed)) + box("Trim", trim)
    return re.sub(rb"/(Media|Trim)Box \[[^]]*\]\s*", b"", page).replace(b"<<", f"<<\n{boxes}".encode(), 1)


def _bookmarks(root: int, pages: Sequence[int], facts: Sequence[PageFacts]) -> dict[int, bytes]:
    first, last = root + 1, root + len(pages)
    objects = {root: _dictionary(root, f"/Type /Outlines /First {first} 0 R /Last {last} 0 R /Count {len(pages)}")}
    for number, (page, each) in enumerate(zip(pages, facts, strict=True), first):
        previous = f" /Prev {number - 1} 0 R" if number > first else ""
        following = f" /Next {number + 1} 0 R" if number < last else ""
        entries = f"/Title {_text(each.bookmark)} /Parent {root} 0 R /Dest [{page} 0 R /Fit]{previous}{following}"
        objects[number] = _dictionary(number, entries)
    return objects


def _joined(objects: dict[int, bytes | memoryview], catalog: int, info: int) -> bytes:
    pieces = [_HEADER, *(objects[number] for number in range(1, len(objects) + 1))]
    *starts, table_at = accumulate(map(len, pieces))
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    name, size = f"<{digest.hexdigest()[:32]}>", len(objects) + 1
    table = f"xref\n0 {size}\n0000000000 65535 f \n" + "".join(f"{start:010} 00000 n \n" for start in starts)
    trailer = f"trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R /ID [{name} {name}] >>\n"
    return b"".join([*pieces, f"{table}{trailer}startxref\n{table_at}\n%%EOF\n".encode()])


def finished(pdf: memoryview, facts: Sequence[PageFacts], title: str) -> bytes:
    objects, trailer = _objects_in(pdf)
    catalog, info = (int(_find(rf"/{name} (\d+)", trailer)) for name in ("Root", "Info"))
    tree, outline = int(_find(r"/Pages (\d+)", objects[catalog])), max(objects) + 1
    pages = [int(number) for number in re.findall(rb"(\d+) 0 R", _find(r"/Kids\s*\[([^]]*)", objects[tree]))]
    for number, each in zip(pages, facts, strict=True):
        objects[number] = _with_boxes(objects[number], each)
    # It holds nothing but dates and a random id.
    for number in map(int, re.findall(rb"/Metadata (\d+)", objects[catalog])):
        objects[number] = _dictionary(number, "")
    preferences = "/ViewerPreferences << /PrintScaling /None >>"
    objects[catalog] = _dictionary(catalog, f"/Type /Catalog /Pages {tree} 0 R /Outlines {outline} 0 R {preferences}")
    objects[info] = _dictionary(info, f"/Title {_text(title)} /Creator (Arkadia)")
    return _joined(objects | _bookmarks(outline, pages, facts), catalog, info)
