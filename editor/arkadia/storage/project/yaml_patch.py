"""Changing YAML in place. Whatever has not changed stays as it was typed, and so do comments, in any layout."""

import re
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from arkadia.storage.project.yaml_comments import BREAKS, comments_in, line_end, line_start
from arkadia.storage.project.yaml_reader import YamlNode, parse
from arkadia.storage.project.yaml_writer import field_lines, inline, inline_field
from arkadia.storage.schemas import Data

_FILLER = rf"(?:[\s\ufeff]|#[^{BREAKS}]*)*+"
_TO_NEXT_ENTRY = re.compile(f"{_FILLER},?{_FILLER}")
_TO_COLON = re.compile(f"(?:{_FILLER}:)?")
_BLOCK_TEXT = re.compile(rf"(?:[!&]\S*{_FILLER})*[|>][0-9]?(\+?)")
_COMMA = re.compile(f"^({_FILLER}),")
_BREAK = re.compile(f"[{BREAKS}]")
_ABSENT: Any = object()


class Patched(NamedTuple):
    text: str
    comments: list[str]
    """The comments that it should have: all but those inside deleted entries."""


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


class _Entry(NamedTuple):
    """A field from its name on, or a list's entry from its dash on."""

    node: YamlNode
    start: int
    end: int


class _Step(NamedTuple):
    """What becomes of one entry. It has no `number` if it is new, and its `new` value is absent if it goes."""

    number: int | None
    name: str | None
    old: Any
    new: Any


def patch(text: str, old: Data, new: Data, *, thorough: bool = False) -> Patched:
    """Change YAML `text` that holds `old` so that it holds `new`. The caller must read the result back.

    Defaults that are written out, or left out, stay so. That can clash with a change, as `scale: 1` does on an item
    that is no longer a sprite. A `thorough` patch gives whatever has changed exactly its new fields.
    """
    patcher = _Patcher(text.lstrip("\ufeff") + "\n" * (not text.endswith("\n")), thorough)
    result = patcher.spliced(0, len(patcher.text), [patcher.edit(patcher.root, old, new, in_block=True)])
    return Patched(result if text.endswith("\n") else result.removesuffix("\n"), patcher.comments_between(0, len(text)))


def entry_key(entry: Any) -> object:
    return (entry.get("id") or repr(entry)) if isinstance(entry, dict) else entry


class _Patcher:
    def __init__(self, text: str, is_thorough: bool) -> None:
        self.text, self.root, self._is_thorough = text, parse(text), is_thorough
        self._comments = comments_in(text)
        self._as_json = not self.root.is_block and text[self._skip(_TO_NEXT_ENTRY, self.root.inside)] == '"'

    def spliced(self, start: int, end: int, edits: Sequence[_Edit]) -> str:
        parts = []
        for edit in edits:
            parts += [self.text[start : edit.start], edit.text]
            start = edit.end
        return "".join(parts) + self.text[start:end]

    def comments_between(self, start: int, end: int) -> list[str]:
        return [comment.text for comment in self._comments[self._comment_range(start, end)]]

    def _comment_range(self, start: int, end: int) -> slice:
        return slice(bisect_left(self._comments, (start,)), bisect_left(self._comments, (end,)))

    def _skip(self, pattern: re.Pattern[str], position: int) -> int:
        found = pattern.match(self.text, position)
        assert found
        return found.end()

    def _margin(self, position: int) -> str:
        return " " * (position - line_start(self.text, position))

    def _end(self, node: YamlNode) -> int:
        """Where the value's last character is, or the colon of a field that has no value."""
        if node.is_block:
            return self._end(_children(node)[-1])
        if node.key and node.start == node.end:
            return self._skip(_TO_COLON, node.key.end)
        if isinstance(node.value, str) and (header := _BLOCK_TEXT.match(self.text, node.start)):
            # After a +, the blank lines are part of the text.
            typed = self.text[node.start : node.end]
            return node.end - 1 if header[1] else line_end(self.text, node.start + len(typed.rstrip(f" {BREAKS}")))
        return node.end

    def _entries(self, node: YamlNode) -> list[_Entry]:
        # The parser says that a list which is not indented begins after its first dash.
        position = node.inside - (node.is_block and self.text[node.inside - 1 : node.inside] == "-")
        entries = []
        for child in _children(node):
            start, position = self._skip(_TO_NEXT_ENTRY, position), self._end(child)
            entries.append(_Entry(child, start, position))
        return entries

    def edit(self, node: YamlNode, old: Any, new: Any, *, in_block: bool) -> _Edit:
        """The edit that turns a value into the new one."""
        if not self._is_patchable(node, old, new):
            return self._replaced(node.start, self._end(node), inline(new, in_block=in_block, as_json=self._as_json))
        entries = self._entries(node)
        steps = self._field_steps(node, old, new) if isinstance(new, dict) else self._list_steps(node, old, new)
        if node.is_block:
            return self._in_block(node, entries, steps)
        if [step.number for step in steps if step.new is not _ABSENT] != list(range(len(entries))):
            return self._in_brackets(node, entries, steps)
        changed = (pair for pair in zip(entries, steps, strict=True) if pair[1].old != pair[1].new)
        edits = [_Edit(entry.start, entry.end, self._bracketed(entry, step)) for entry, step in changed]
        return _Edit(node.start, node.end, self.spliced(node.start, node.end, edits))

    def _is_patchable(self, node: YamlNode, old: Any, new: Any) -> bool:
        if not (isinstance(node.value, list | dict) and node.value and type(node.value) is type(old) is type(new)):
            return False
        # In a list, one field may stand without braces.
        return bool(new) and (node.is_block or node.inside > node.start)

    def _replaced(self, start: int, end: int, text: str) -> _Edit:
        """Put the text in place of a stretch, and after it the comments that were inside."""
        rest = self.text[end : line_end(self.text, end)]
        if comments := self.comments_between(start, end):
            new_line = f"\n{self._margin(start)}"
            return _Edit(start, end, f"{text}  {new_line.join(comments)}{new_line if rest.strip() else ''}")
        return _Edit(start, end, text + _room_before(rest))

    def _field_steps(self, node: YamlNode, old: Data, new: Data) -> list[_Step]:
        assert isinstance(node.value, dict)
        steps = {}
        for number, (name, child) in enumerate(node.value.items()):
            if name in old or name in new or self._is_thorough:
                steps[name] = _Step(number, name, old.get(name, _as_default(child)), new.get(name, _ABSENT))
            else:
                steps[name] = _Step(number, name, None, None)
            if name in old and name not in new:
                self._forget_comments_of(child, range(len(_children(child))))
        order = list(steps)
        for previous, name in zip([None, *new], new, strict=False):
            if name not in steps and (self._is_thorough or new[name] != old.get(name)):
                order.insert(order.index(previous) + 1 if previous in order else len(order) if previous else 0, name)
                steps[name] = _Step(None, name, _ABSENT, new[name])
        return [steps[name] for name in order]

    def _list_steps(self, node: YamlNode, old: list[Any], new: list[Any]) -> list[_Step]:
        children = _children(node)
        if isinstance(new[0], str):
            # A list of names may have been read in another order than it is written in.
            old = [child.value for child in children]
        numbers: Sequence[int | None] = range(len(new)) if isinstance(new[0], int | float) else _matches(old, new)
        is_moved = list(map(entry_key, old)) != list(map(entry_key, new))
        steps = []
        for number, value in zip(numbers, new, strict=True):
            earlier = _ABSENT if number is None else old[number]
            # An id that was made up from the entry's position must be written down before positions change.
            if is_moved and number is not None and isinstance(fields := children[number].value, dict):
                earlier = {key: each for key, each in earlier.items() if key != "id" or _has(fields, key)}
            steps.append(_Step(number, None, earlier, value))
        gone = sorted(set(range(len(old))).difference(numbers))
        # Beside a new entry, one that is gone may only have been renamed and changed.
        if None not in numbers:
            self._forget_comments_of(node, gone)
        # What is left of an entry stays before the one that came after it.
        after = {step.number: step for step in steps}
        left: defaultdict[int | None, list[_Step]] = defaultdict(list)
        follower = None
        for number in reversed(range(len(old))):
            if number in after:
                follower = number
            else:
                left[follower].append(_Step(number, None, old[number], _ABSENT))
        last = left.pop(None, [])
        return [each for step in steps for each in (*reversed(left.get(step.number, [])), step)] + last[::-1]

    def _forget_comments_of(self, node: YamlNode, numbers: Sequence[int]) -> None:
        """Let the comments inside these deleted entries go with them. One above an entry may be about more than it."""
        if isinstance(node.value, list) and self._comments and numbers:
            entries = self._entries(node)
            for entry in (entries[number] for number in numbers if isinstance(entries[number].node.value, dict)):
                end = line_end(self.text, entry.end) if node.is_block else entry.end
                del self._comments[self._comment_range(entry.start, end)]

    def _in_block(self, node: YamlNode, entries: list[_Entry], steps: list[_Step]) -> _Edit:
        margin, start = self._margin(entries[0].start), entries[0].start
        ends = [line_end(self.text, entry.end) for entry in entries]
        if isinstance(node.value, list):
            start = self._top_of_comments_above(line_start(self.text, start))
        lines = []
        for step in steps:
            if step.number is None:
                lines += [margin + line for line in _fresh_lines(step)]
                continue
            entry, end = entries[step.number], ends[step.number]
            top = ends[step.number - 1] + 1 if step.number else start
            above = self.text[top : line_start(self.text, entry.start)]
            if above and (step.new is not _ABSENT or "#" in above):
                lines.append(above[:-1])
            if step.new is _ABSENT:
                lines += [margin + comment for comment in self.comments_between(entry.start, end)]
            elif step.old == step.new:
                lines.append(margin + self.text[entry.start : end])
            elif step.name and _is_blank(entry.node):
                *earlier, last = self.comments_between(entry.start, end) or [""]
                first, *rest = _fresh_lines(step)
                lines += [margin + line for line in (*earlier, f"{first}  {last}".rstrip(), *rest)]
            else:
                edit = self.edit(entry.node, step.old, step.new, in_block=True)
                lines.append(margin + self.spliced(entry.start, end, [edit]))
        # The first field may share its line with a dash.
        text = "\n".join(lines)
        return _Edit(start, ends[-1], text if isinstance(node.value, list) else text.lstrip(" "))

    def _top_of_comments_above(self, position: int) -> int:
        """The comments that touch a list's first entry move with it, as those above any other entry do."""
        for comment in reversed(self._comments[self._comment_range(0, position)]):
            start = line_start(self.text, comment.start)
            if line_end(self.text, comment.start) + 1 != position or self.text[start : comment.start].strip():
                break
            position = start
        return position

    def _bracketed(self, entry: _Entry | None, step: _Step) -> str:
        if entry and step.old == step.new:
            return self.text[entry.start : entry.end]
        if entry and not _is_blank(entry.node):
            return self.spliced(entry.start, entry.end, [self.edit(entry.node, step.old, step.new, in_block=False)])
        as_json = self._as_json
        text = inline_field(step.name, step.new, as_json=as_json) if step.name else inline(step.new, as_json=as_json)
        if entry and (comments := self.comments_between(entry.start, entry.end)):
            return "".join(f"{comment}\n{self._margin(entry.start)}" for comment in comments) + text
        return text

    def _in_brackets(self, node: YamlNode, entries: list[_Entry], steps: list[_Step]) -> _Edit:
        """Lay out anew what is between brackets. An entry takes along the comments above it and at its line's end."""
        starts, ends = [node.inside, *(each.end for each in entries)], [*(each.start for each in entries), node.end - 1]
        typed = [self.text[start:end] for start, end in zip(starts, ends, strict=True)]
        gaps = [_Gap.of(text) for text in typed]
        usual = gaps[1].space if len(entries) > 1 else gaps[0].space or " "
        new_line = usual if _BREAK.match(usual) else f"\n{self._margin(entries[0].start)}"
        kept = [step for step in steps if step.new is not _ABSENT]
        parts = [gaps[0].beside]
        for step in steps:
            number, entry = step.number, None if step.number is None else entries[step.number]
            if number is not None:
                parts.append(gaps[number].above)
            if entry and number is not None and step.new is _ABSENT:
                comments = [*self.comments_between(entry.start, entry.end), gaps[number + 1].beside.strip()]
                parts += [new_line + comment for comment in comments if comment]
                continue
            space = gaps[0].space if step is kept[0] else gaps[number].space if number else usual
            comma = "," if step is not kept[-1] or _COMMA.match(typed[-1]) else ""
            parts += [_after(parts, space, new_line), _Data(self._bracketed(entry, step) + comma)]
            if number is not None:
                parts.append(_room_before(beside := gaps[number + 1].beside) + beside)
        parts.append(gaps[-1].above)
        return _Edit(node.inside, node.end - 1, "".join(parts) + _after(parts, gaps[-1].space, new_line))


class _Data(str):
    """A part of a text that does not end in a comment."""

    __slots__ = ()


class _Gap(NamedTuple):
    """What lies between two entries in brackets, but for the comma."""

    beside: str
    """The comment on the earlier one's line."""
    above: str
    """Whole lines, each with the line break before it."""
    space: str
    """The space just before the later one."""

    @classmethod
    def of(cls, text: str) -> "_Gap":
        text = _COMMA.sub(r"\1", text)
        body = text.rstrip(" \t")
        end = len(body) - bool(body)
        first = min(line_end(text, 0), end)
        return cls(text[:first].rstrip(), text[first:end], text[end:])


def _after(parts: list[str], space: str, new_line: str) -> str:
    """The space to put after these parts. It must break the line if they end in a comment."""
    last = next((part for part in reversed(parts) if part), _Data())
    return space if isinstance(last, _Data) or _BREAK.match(space) else new_line


def _room_before(rest: str) -> str:
    """The spaces that keep a comment from being read as a part of the text before it."""
    return "  " if re.match(r"#| #\d", rest) else ""


def _children(node: YamlNode) -> list[YamlNode]:
    value = node.value
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []


def _as_default(node: YamlNode) -> object:
    """What stands for the old value of a field that is written out with its default. It equals no new value."""
    return [None] * len(node.value) if isinstance(node.value, list) else {} if isinstance(node.value, dict) else None


def _has(fields: dict[str, YamlNode], name: str) -> bool:
    return name in fields and fields[name].value is not None


def _is_blank(node: YamlNode) -> bool:
    return node.value in (None, [], {})


def _fresh_lines(step: _Step) -> list[str]:
    return field_lines(step.name, step.new) if step.name else [f"- {inline(step.new)}"]


def _matches(old: list[Any], new: list[Any]) -> list[int | None]:
    """For each new entry, the number of the old one that it was: by its id or, if it is renamed, by its place."""
    by_key: defaultdict[object, deque[int]] = defaultdict(deque)
    for number, entry in enumerate(old):
        by_key[entry_key(entry)].append(number)
    numbers = [found.popleft() if (found := by_key[entry_key(entry)]) else None for entry in new]
    free, place = set(range(len(old))).difference(numbers), 0
    for position, entry in enumerate(new):
        if numbers[position] is None and place in free and _is_alike(old[place], entry):
            free.remove(place)
            numbers[position] = place
        place = place if (matched := numbers[position]) is None else matched + 1
    return numbers


def _is_alike(old: Any, new: Any) -> bool:
    return not isinstance(new, dict) or 2 * sum(old.get(name) == value for name, value in new.items()) >= len(new) - 1
