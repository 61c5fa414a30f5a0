"""The space between the sentences that a translation tool has split a text into."""

import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from arkadia.storage.translations.xliff.tree import CDATA, Element

_WITHOUT_SPACES = ("ja", "zh", "yue")


def seam(before: str, after: str, theirs: str, sources: tuple[str, str, str], locale: str) -> str:
    """What goes between two translated segments.

    `theirs` is what the file has there, and `sources` are the source of `before`, what follows it, and that of `after`.
    """
    if theirs.strip() or not (before and after):
        return theirs
    first, between, second = sources
    space = first[len(first.rstrip()) :] + ("" if between.strip() else between) + second[: -len(second.lstrip())]
    if _is_unspaced(before) or locale.partition("-")[0] in _WITHOUT_SPACES:
        space = theirs or space
        return space if "\n" in space and "\n" not in before[-1] + after[0] else ""
    if theirs or before[-1].isspace() or after[0].isspace():
        return theirs
    return space or " " * _is_unspaced(first)


def _is_unspaced(text: str) -> bool:
    """Whether the text ends as Chinese and Japanese do. Korean and emoji are as wide, but take spaces."""
    last = text[-1:] or " "
    is_wide = unicodedata.east_asian_width(last) in "WF"
    return is_wide and unicodedata.category(last) != "So" and not unicodedata.name(last, "").startswith("HANGUL")


def mend_seams(target: Element, segmented: Element | None, source: str, locale: str) -> None:
    """Put the right space between the segment marks of a 1.x <target>. `segmented` is the unit's <seg-source>."""
    known = {
        first.get("mid"): (_plain(first), _spelt(between), _plain(second))
        for first, between, second in (_neighbours(segmented) if segmented else ())
    }
    for first, between, second in list(_neighbours(target)):
        before, theirs = _plain(first), _spelt(between)
        # Without a segmented source, or once sentences have changed places, only a sentence's end shows a seam.
        usual = " " if " " in source and before.endswith((".", "!", "?", "…", ":", ";")) else ""
        sources = known.get(first.get("mid"), ("", usual, ""))
        if (wanted := seam(before, _plain(second), theirs, sources, locale)) != theirs:
            for holder, position in between:
                holder.content[position] = ""
            first.content.append(Element(CDATA, {}, first.line, True, [wanted]))


_Spot = tuple[Element, int]


def _neighbours(root: Element) -> Iterator[tuple[Element, list[_Spot], Element]]:
    """Each two segment marks in a row, with the spots of what stands between them."""
    spots = list(_leaves(root))
    pieces = [holder.content[position] for holder, position in spots]
    marks = [(at, each) for at, each in enumerate(pieces) if not isinstance(each, str) and each.get("mtype") == "seg"]
    for (start, first), (stop, second) in pairwise(marks):
        yield first, spots[start + 1 : stop], second


def _leaves(holder: Element) -> Iterator[_Spot]:
    for position, child in enumerate(holder.content):
        if not isinstance(child, str) and child.tag == "g":
            yield from _leaves(child)
        else:
            yield holder, position


def _spelt(spots: list[_Spot]) -> str:
    return "".join(_piece(holder, holder.content[position]) for holder, position in spots)


def _plain(element: Element) -> str:
    return "".join(_piece(element, child) for child in element.content)


def _piece(holder: Element, child: Element | str) -> str:
    """Enough of the text to judge a seam by. An inline code is some character that is no space."""
    if not isinstance(child, str):
        return _plain(child) if child.tag in ("g", "mrk", CDATA) else "\ufffc"
    is_indentation = not holder.keeps_space and "\n" in child and child.isspace()
    return " " if is_indentation else child
