"""YAML for code review: a field or a list entry a line, and only what changed is written again."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from arkadia.storage.project.yaml_reader import YamlNode, parse
from arkadia.storage.schemas import Data

_PLAIN = re.compile(r"\w[\w ./'!()+-]*(?<! )")
_PLAIN_IN_BLOCK = re.compile(r"\w[\w ./'!()+,?;-]*(?<! )")
_NEEDS_ESCAPE = re.compile('["\\\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_RESOLVER: Any = yaml.resolver.Resolver()


def _inline(value: object, plain: re.Pattern[str] = _PLAIN) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return str(int(value)) if value == int(value) else repr(float(value))
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {_inline(field)}" for name, field in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    text = str(value)
    # Text is quoted wherever another YAML reader would take it for a number or a boolean.
    if plain.fullmatch(text) and _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)).endswith(":str"):
        return text
    return '"' + _NEEDS_ESCAPE.sub(lambda found: _ESCAPES.get(found[0], f"\\u{ord(found[0]):04x}"), text) + '"'


def _is_table(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _field_lines(name: str, value: Any) -> list[str]:
    if _is_table(value):
        return [f"{name}:", *(f"  - {_inline(entry)}" for entry in value)]
    if isinstance(value, dict):
        return [f"{name}:", *(f"  {key}: {_inline(field)}" for key, field in value.items())]
    return [f"{name}: {_inline(value, _PLAIN_IN_BLOCK)}"]


def dump(data: Data) -> str:
    return "".join(f"{line}\n" for name, value in data.items() for line in _field_lines(name, value))


class _Section(NamedTuple):
    """The lines of one field or list entry."""

    node: YamlNode
    above: list[str]
    """The comments and blank lines before it."""
    body: list[str]
    comments: list[str]
    """The comments within it."""

    def rewritten(self, body: list[str]) -> list[str]:
        *earlier, last = self.comments or [""]
        return [*self.above, *earlier, f"{body[0]}  {last}".rstrip(), *body[1:]]


def _line_ends(node: YamlNode, ends: dict[int, int], inside_text: set[int]) -> None:
    """Collect the column where each line's data ends, and the lines that lie inside a scalar."""
    line, column = node.end
    ends[line] = max(column, ends.get(line, 0))
    if isinstance(node.value, list | dict):
        for child in node.value.values() if isinstance(node.value, dict) else node.value:
            _line_ends(child, ends, inside_text)
    else:
        inside_text.update(range(node.line, line))


def _sections(lines: list[str], nodes: Sequence[YamlNode], start: int) -> tuple[list[_Section], int]:
    sections = []
    for node in nodes:
        # A block scalar ends at the start of the line after it.
        stop = node.end[0] + (node.end[1] > 0)
        ends: dict[int, int] = {}
        inside_text: set[int] = set()
        if any("#" in line for line in lines[node.line : stop]):
            _line_ends(node, ends, inside_text)
        tails = (lines[n][ends.get(n, 0) :] for n in range(node.line, stop) if ends and n not in inside_text)
        comments = [tail[tail.index("#") :] for tail in tails if "#" in tail]
        sections.append(_Section(node, lines[start : node.line], lines[node.line : stop], comments))
        start = stop
    return sections, start


def patch(text: str, old: Data, new: Data) -> str:
    """Change YAML `text` that holds `old` so that it holds `new`. Comments and untouched values stay as typed.

    An unusual layout may come out wrong, so the caller must read the result back and fall back on `dump`.
    """
    root = parse(text)
    assert isinstance(root.value, dict)
    lines = text.removesuffix("\n").split("\n")
    sections, end = _sections(lines, list(root.value.values()), 0)
    written = dict(zip(root.value, sections, strict=True))
    order = list(written)
    for previous, name in zip(["", *new], new, strict=False):
        if name not in written and new[name] != old.get(name):
            order.insert(order.index(previous) + 1 if previous in order else len(order), name)
    result: list[str] = []
    for name in order:
        section = written.get(name)
        if section is None:
            result += _field_lines(name, new[name])
        elif old.get(name) == new.get(name):
            result += section.above + section.body
        elif name not in new:
            result += section.above
        elif _is_table(old.get(name)) and section.node.is_block:
            result += [*section.above, section.body[0], *_patch_table(lines, section.node, old[name], new[name])]
        else:
            result += section.rewritten(_field_lines(name, new[name]))
    return "".join(f"{line}\n" for line in result + lines[end:])


def _key(entry: Data) -> object:
    return entry.get("id") or tuple(entry.items())


def _patch_table(lines: list[str], table: YamlNode, old: list[Data], new: list[Data]) -> list[str]:
    assert isinstance(table.value, list)
    sections, _ = _sections(lines, table.value, table.line + 1)
    indent = re.split(r"\S", sections[0].body[0])[0]
    written = {_key(entry): (entry, section) for entry, section in zip(old, sections, strict=True)}
    result: list[str] = []
    for entry in new:
        before, section = written.get(_key(entry), (None, None))
        line = f"{indent}- {_inline(entry)}"
        if section is None:
            result.append(line)
            continue
        # An id that was made up from the entry's position must be written down before positions change.
        shows_its_id = isinstance(section.node.value, dict) and ("id" in entry) == ("id" in section.node.value)
        result += section.above + section.body if before == entry and shows_its_id else section.rewritten([line])
    return result
