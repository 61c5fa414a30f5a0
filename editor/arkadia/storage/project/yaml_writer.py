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
    # Quoted wherever another YAML reader would see a number or a truth value.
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


class _Passage(NamedTuple):
    """The lines of one field or list entry."""

    node: YamlNode
    above: list[str]
    """The comments and blank lines before it."""
    body: list[str]
    remarks: list[str]
    """The comments within it."""

    def rewritten(self, body: list[str]) -> list[str]:
        *earlier, last = self.remarks or [""]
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


def _passages(lines: list[str], nodes: Sequence[YamlNode], start: int) -> tuple[list[_Passage], int]:
    passages = []
    for node in nodes:
        # A block scalar ends at the start of the line after it.
        stop = node.end[0] + (node.end[1] > 0)
        ends: dict[int, int] = {}
        inside_text: set[int] = set()
        if any("#" in line for line in lines[node.line : stop]):
            _line_ends(node, ends, inside_text)
        tails = (lines[n][ends.get(n, 0) :] for n in range(node.line, stop) if ends and n not in inside_text)
        remarks = [tail[tail.index("#") :] for tail in tails if "#" in tail]
        passages.append(_Passage(node, lines[start : node.line], lines[node.line : stop], remarks))
        start = stop
    return passages, start


def patch(text: str, old: Data, new: Data) -> str:
    """`text`, which says `old`, changed to say `new`. Comments and the spelling of untouched values are kept.

    The caller reads the result back: a layout too unusual for this is written afresh.
    """
    root = parse(text)
    assert isinstance(root.value, dict)
    lines = text.removesuffix("\n").split("\n")
    passages, end = _passages(lines, list(root.value.values()), 0)
    written = dict(zip(root.value, passages, strict=True))
    order = list(written)
    for previous, name in zip(["", *new], new, strict=False):
        if name not in written and new[name] != old.get(name):
            order.insert(order.index(previous) + 1 if previous in order else len(order), name)
    result: list[str] = []
    for name in order:
        passage = written.get(name)
        if passage is None:
            result += _field_lines(name, new[name])
        elif old.get(name) == new.get(name):
            result += passage.above + passage.body
        elif name not in new:
            result += passage.above
        elif _is_table(old.get(name)) and passage.node.is_block:
            result += [*passage.above, passage.body[0], *_patch_table(lines, passage.node, old[name], new[name])]
        else:
            result += passage.rewritten(_field_lines(name, new[name]))
    return "".join(f"{line}\n" for line in result + lines[end:])


def _key(entry: Data) -> object:
    return entry.get("id") or tuple(entry.items())


def _patch_table(lines: list[str], table: YamlNode, old: list[Data], new: list[Data]) -> list[str]:
    assert isinstance(table.value, list)
    passages, _ = _passages(lines, table.value, table.line + 1)
    indent = re.split(r"\S", passages[0].body[0])[0]
    written = {_key(entry): (entry, passage) for entry, passage in zip(old, passages, strict=True)}
    result: list[str] = []
    for entry in new:
        before, passage = written.get(_key(entry), (None, None))
        if passage is None:
            result.append(f"{indent}- {_inline(entry)}")
        # An id that was made up from the entry's position must be written down before positions change.
        elif (
            before == entry and isinstance(passage.node.value, dict) and ("id" in entry) == ("id" in passage.node.value)
        ):
            result += passage.above + passage.body
        else:
            result += passage.rewritten([f"{indent}- {_inline(entry)}"])
    return result
