"""Joining the comments of three YAML texts that hold the same data."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arkadia.storage.project.yaml_comments import Comment, comments_in, line_end, line_start
from arkadia.storage.project.yaml_reader import YamlNode, parse

Way = tuple[str | int, ...]
_END: Way = ()


class _Anchored(NamedTuple):
    way: Way
    """Leads to the field or the entry that the comment stands above or beside."""
    is_beside: bool
    text: str


class _Text:
    def __init__(self, text: str) -> None:
        self.text = text
        places = list(_places(parse(text), ()))
        self._starts = dict(places)
        positions = [start for _, start in places]
        self.comments: list[tuple[_Anchored, Comment]] = []
        for comment in comments_in(text):
            start = line_start(text, comment.start)
            number = bisect_left(positions, start)
            is_beside = number < len(places) and positions[number] < comment.start
            way = places[number][0] if number < len(places) else _END
            self.comments.append((_Anchored(way, is_beside, comment.text), comment))
        self.counts = Counter(each for each, _ in self.comments)

    def without(self, unwanted: Counter[_Anchored]) -> str:
        text, left = self.text, unwanted.copy()
        for anchored, comment in reversed(self.comments):
            if left[anchored] > 0:
                left[anchored] -= 1
                start, end = line_start(text, comment.start), line_end(text, comment.start)
                before = text[start : comment.start].rstrip()
                text = text[:start] + before + text[end + (not before) :]
        return text

    def with_more(self, comments: Sequence[_Anchored]) -> str:
        text, insertions = self.text, defaultdict[int, str](str)
        taken = {line_end(text, comment.start) for _, comment in self.comments}
        for way, is_beside, comment in comments:
            # A default may be written out in one text and left out of the other.
            while way and way not in self._starts:
                way = way[:-1]
            if not way:
                insertions[len(text)] += f"{comment}\n"
                continue
            start, end = line_start(text, self._starts[way]), line_end(text, self._starts[way])
            if is_beside and end not in taken:
                taken.add(end)
                insertions[end] += f"  {comment}"
            else:
                line = text[start:end]
                insertions[start] += f"{line[: len(line) - len(line.lstrip(' '))]}{comment}\n"
        for position in sorted(insertions, reverse=True):
            text = text[:position] + insertions[position] + text[position:]
        return text


def _places(node: YamlNode, way: Way) -> Iterator[tuple[Way, int]]:
    """Each field and entry with its start, in the text's order. An entry comes before its first field."""
    children = node.value.items() if isinstance(node.value, dict) else enumerate(node.value or ())
    for name, child in () if isinstance(node.value, str) else children:
        assert isinstance(child, YamlNode)
        yield (*way, name), (child.key or child).start
        yield from _places(child, (*way, name))


def with_comments_of_both(base: str, ours: str, theirs: str) -> str:
    """One side's text, with the comments that the other has added and without those that it has removed.

    The layout is theirs if only they have changed it. The caller must read the result back, since a line of a long
    text can take no comment.
    """
    old, kept, other = (_Text(each if each.endswith("\n") else f"{each}\n") for each in (base, ours, theirs))
    if kept.without(kept.counts) == old.without(old.counts) != other.without(other.counts):
        kept, other = other, kept
    result = _Text(kept.without((old.counts - other.counts) - (old.counts - kept.counts)))
    added = (other.counts - old.counts) - (kept.counts - old.counts)
    was, here, there, now = (Counter(each.text for each in one.counts.elements()) for one in (old, kept, other, result))
    # A comment that both sides have moved stays once.
    room = Counter({text: here[text] + there[text] - was[text] - now[text] for text in there})
    wanted = []
    for comment, _ in other.comments:
        if added[comment] > 0 and room[comment.text] > 0:
            added[comment] -= 1
            room[comment.text] -= 1
            wanted.append(comment)
    return result.with_more(wanted)
