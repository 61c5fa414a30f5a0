"""Strict YAML. Every scalar is read as text and only the schema gives it a type, so `no` and `010` stay as typed."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from arkadia.errors import MERGE_CONFLICT, InputError
from arkadia.storage.schemas import SOURCE_VERSION, Data, FieldError, Where, load_schema, refuse_newer, validate

MAX_DEPTH = 16
MAX_VALUES = 1_000_000

_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH}"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: |$)|^={7}$", re.MULTILINE)
_NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?", re.ASCII)
_TYPING_MISTAKES = {
    r" *\t": "is indented with a tab; YAML needs spaces",
    r"[ -]*\w+:\xa0": "has a no-break space after its colon; YAML needs a plain one",
    "```": "has a Markdown fence (```); remove it",
}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(slots=True)
class YamlNode:
    """A value with its place. Lines count from 0."""

    value: "str | list[YamlNode] | dict[str, YamlNode] | None"
    line: int
    """The line on which the value starts. For a field's value, this is the line of its key."""
    end: tuple[int, int] = (0, 0)
    """The line and column just after its last character."""
    is_block: bool = False


def parse(text: str) -> YamlNode:
    if ("<<<<<<<" in text or "=======" in text or ">>>>>>>" in text) and (conflict := _CONFLICT.search(text)):
        line = text.count("\n", 0, conflict.start())
        raise _at_line(MERGE_CONFLICT, line)
    try:
        documents = _build_tree(yaml.parse(text, Loader=_LOADER))
    except yaml.MarkedYAMLError as error:
        cause = f"is not valid YAML: {error.problem}"
        mark = error.problem_mark
        # The parser looks ahead, and may meet its own limit before ours.
        if mark and "nesting depth" in cause:
            raise _at_line(_TOO_DEEP, mark.line) from error
        if mark and (mistake := _typing_mistake(text.split("\n")[: mark.line + 1])):
            raise mistake from error
        if error.context and error.context_mark:
            cause += f" ({error.context} that begins on line {error.context_mark.line + 1})"
        raise _at_line(cause, error.problem_mark.line if error.problem_mark else 0) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character))))
        raise _at_line(f"has the control character U+{error.character:04X}", line) from error
    documents = [document for document in documents if document.value is not None]
    if len(documents) > 1:
        raise _at_line("begins a second YAML document; a file holds one", documents[1].line)
    if not documents or not isinstance(documents[0].value, dict):
        raise _at_line("must hold fields such as 'format: 1'" if documents else "is empty", 0)
    return documents[0]


def _typing_mistake(lines: list[str]) -> InputError | None:
    """A common cause of a syntax error in the last of these lines, which YAML's own message would not name."""
    for number in range(max(0, len(lines) - 2), len(lines)):
        for pattern, cause in _TYPING_MISTAKES.items():
            if re.match(pattern, lines[number]):
                return _at_line(cause, number)
    return None


def _at_line(cause: str, line: int) -> InputError:
    return InputError(cause, place=f"line {line + 1}")


def _build_tree(events: Iterator[Any]) -> list[YamlNode]:
    documents: list[YamlNode] = []
    open_nodes = [YamlNode(documents, 0)]
    key: YamlNode | None = None
    last_end = (0, 0)
    for count, event in enumerate(events):
        line, end = event.start_mark.line, (event.end_mark.line, event.end_mark.column)
        if isinstance(event, yaml.ScalarEvent):
            last_end = end
            node = YamlNode(event.value if event.value or event.style else None, line, last_end)
        elif isinstance(event, yaml.CollectionStartEvent):
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = YamlNode([] if is_list else {}, line, is_block=not event.flow_style)
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = open_nodes.pop()
            last_end = closed.end = last_end if closed.is_block else end
            continue
        elif isinstance(event, yaml.AliasEvent):
            raise _at_line(f"uses the YAML alias *{event.anchor}; the limit is none, so write the value out", line)
        else:
            continue
        if len(open_nodes) > MAX_DEPTH:
            raise _at_line(_TOO_DEEP, line)
        if count > MAX_VALUES:
            raise _at_line(f"has more than the limit of {MAX_VALUES:,} values", line)
        parent = open_nodes[-1].value
        if isinstance(parent, list):
            parent.append(node)
        elif isinstance(parent, dict) and key is not None:
            name = str(key.value).strip().lower()
            if name in parent:
                raise _at_line(f"repeats the field {name!r} of line {parent[name].line + 1}", key.line)
            parent[name], node.line, key = node, key.line, None
        elif isinstance(node.value, str):
            key = node
        else:
            raise _at_line("a field's name must be plain text", line)
        if node.value is not None and not isinstance(node.value, str):
            open_nodes.append(node)
    return documents


def read_data(root: YamlNode, schema_name: str) -> Data:
    """The file's data, typed and validated by its schema. Call this inside `with_line_numbers`."""
    schema = load_schema(schema_name)
    data: Data = _typed(root, schema, schema["$defs"])
    refuse_newer(data.get("format"), SOURCE_VERSION, ("format",))
    validate(data, schema_name)
    return data


def _typed(node: YamlNode, schema: Data, definitions: Data) -> Any:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    value = node.value
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        filled = ((name, child) for name, child in value.items() if child.value is not None or name not in fields)
        return {name: _typed(child, fields.get(name, {}), definitions) for name, child in filled}
    if isinstance(value, list):
        return [_typed(child, schema.get("items", {}), definitions) for child in value]
    if value is None:
        return None
    kind = schema.get("type")
    if kind in ("number", "integer") and _NUMBER.fullmatch(value.strip()):
        number = float(value)
        return int(number) if number.is_integer() and abs(number) < 1e15 else number
    if kind == "boolean":
        return _BOOLEANS.get(value.strip().lower(), value)
    return value.strip().lower() if "enum" in schema else value


@contextlib.contextmanager
def with_line_numbers(root: YamlNode) -> Iterator[None]:
    """Turn a FieldError raised in the block into an InputError that names its line."""
    try:
        yield
    except FieldError as error:
        place = f"line {_line_of(root, error.where) + 1}" + (f" ({error.place})" if error.place else "")
        raise InputError(error.cause, place=place) from error


def _line_of(node: YamlNode, where: Where) -> int:
    for step in where:
        if isinstance(node.value, list):
            node = node.value[int(step)]
        elif isinstance(node.value, dict) and str(step) in node.value:
            node = node.value[str(step)]
    return node.line
