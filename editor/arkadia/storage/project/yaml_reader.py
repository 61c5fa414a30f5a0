"""Strict YAML. Every scalar is read as text and only the schema gives it a type, so `no` and `010` stay as typed."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, repeat
from typing import Any

import yaml

from arkadia.errors import MERGE_CONFLICT, InputError
from arkadia.storage.project.yaml_quoting import (
    LOADER,
    is_free_text,
    quote_it,
    resolved,
    typed_at,
    unquoted_color_in,
    unquoted_in,
)
from arkadia.storage.schemas import SOURCE_VERSION, Data, FieldError, Where, load_schema, refuse_newer, validate

MAX_DEPTH = 16
MAX_VALUES = 1_000_000

_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH}"
_CONFLICT = re.compile(r"^(?:<{7}|>{7})(?: |$)|^={7}$", re.MULTILINE)
_NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?", re.ASCII)
_TYPING_MISTAKES = {
    r" *\t": "is indented with a tab; YAML needs spaces",
    r"[ -]*\w+:\xa0": "has a no-break space after its colon; YAML needs a plain one",
    "```": "has a Markdown fence (```); remove it",
}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_STANDARD_TAG = re.compile(r"tag:yaml.org,2002:(?:str|int|float|bool|null|binary|timestamp)")
_LOOKED_UP = ("contour", "art", "source", "sprite")
"""A wrong reading of these fields can't pass unnoticed, so a tag or an anchor before them does no harm."""
_PROSE = ("reason", "default", "description")
_ANY_TEXT = {"type": "string"}
_NUMBER_SIGN = re.compile(r" #\d")
_NUMBER_SIGN_ALONE = re.compile(r" +(?=#(?:\d|[a-fA-F0-9]{6,8}\b))")
_WORD_AFTER_SIGN = re.compile(r" +#\S")
_CUT_AT_SIGN = "would lose all from the #, which begins a comment in YAML (if it is one, type a space after the #)"
_CUT_AT_COMMA = "is cut off at its first comma, which ends a value inside { }"


@dataclass(slots=True)
class YamlNode:
    """A value with its place, which is counted in characters of the `source`."""

    value: "str | list[YamlNode] | dict[str, YamlNode] | None"
    source: str = field(repr=False)
    start: int
    """Where the value starts, with its tag or anchor."""
    end: int
    """Where it ends. The parser lets a value in block style run on over the blank lines after it."""
    inside: int = 0
    """Where the entries of a list or a set of fields may begin."""
    is_block: bool = False
    is_plain: bool = False
    """Whether it is a text with no quotes."""
    has_label: bool = False
    """Whether it has an anchor, or a tag that is not one of YAML's own."""
    key: "YamlNode | None" = None
    """The name of the field whose value it is."""

    @property
    def line(self) -> int:
        """The line on which it starts, or its field does, counted from 0."""
        return _line_at(self.source, (self.key or self).start)

    @property
    def is_bare(self) -> bool:
        """Whether its field is only a name, with no colon."""
        return self.key is not None and self.value is None and ":" not in self.source[self.key.end : self.end]


def _line_at(text: str, position: int) -> int:
    # The parser's own count of lines takes U+2028 and its like for line ends, which no editor does.
    return text.count("\n", 0, position)


def parse(text: str) -> YamlNode:
    if ("<<<<<<<" in text or "=======" in text or ">>>>>>>" in text) and (conflict := _CONFLICT.search(text)):
        raise _at_line(MERGE_CONFLICT, _line_at(text, conflict.start()))
    # The parser leaves a byte order mark out of its count of characters.
    text = text.lstrip("\ufeff")
    try:
        documents = _build_tree(text, yaml.parse(text, Loader=LOADER))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(text, error) from error
    except yaml.reader.ReaderError as error:
        line = _line_at(text, max(0, text.find(chr(error.character))))
        raise _at_line(f"has the control character U+{error.character:04X}", line) from error
    documents = [document for document in documents if document.value is not None]
    if len(documents) > 1:
        raise _at_line("begins a second YAML document; a file holds one", documents[1].line)
    if not documents or not isinstance(documents[0].value, dict):
        raise _at_line("must hold fields such as 'format: 1'" if documents else "is empty", 0)
    return documents[0]


def _syntax_error(text: str, error: yaml.MarkedYAMLError) -> InputError:
    line, begun = (_line_at(text, mark.index) if mark else 0 for mark in (error.problem_mark, error.context_mark))
    cause, lines = f"is not valid YAML: {error.problem}", text.split("\n")
    # The parser looks ahead, and may meet its own limit before ours.
    if "nesting depth" in cause:
        return _at_line(_TOO_DEEP, line)
    if mistake := _typing_mistake(lines[: line + 1]):
        return mistake
    for number in (begun, line, max(0, line - 1)):
        if unquoted := unquoted_in(lines[number]):
            return _at_line(unquoted, number)
    if error.context and error.context_mark:
        cause += f" ({error.context} that begins on line {begun + 1})"
    return _at_line(cause, line)


def _typing_mistake(lines: list[str]) -> InputError | None:
    """A common cause of a syntax error in the last of these lines, which YAML's own message would not name."""
    for number in range(max(0, len(lines) - 2), len(lines)):
        for pattern, cause in _TYPING_MISTAKES.items():
            if re.match(pattern, lines[number]):
                return _at_line(cause, number)
    return None


def _at_line(cause: str, line: int) -> InputError:
    return InputError(cause, place=f"line {line + 1}")


def _build_tree(text: str, events: Iterator[Any]) -> list[YamlNode]:
    documents: list[YamlNode] = []
    open_nodes = [YamlNode(documents, text, 0, 0)]
    key: YamlNode | None = None
    for count, event in enumerate(events):
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.ScalarEvent):
            node = YamlNode(event.value if event.value or event.style else None, text, start, end)
            node.is_plain = not event.style
            node.has_label = bool(event.anchor or (event.tag and not _STANDARD_TAG.fullmatch(event.tag)))
        elif isinstance(event, yaml.CollectionStartEvent):
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = YamlNode([] if is_list else {}, text, start, end, inside=end, is_block=not event.flow_style)
        elif isinstance(event, yaml.CollectionEndEvent):
            open_nodes.pop().end = end
            continue
        elif isinstance(event, yaml.AliasEvent):
            cause = f"uses the YAML alias *{event.anchor}; the limit is none, so write the value out"
            raise _at_line(f"{cause} or, if the star is part of a text, put the text in quotes", _line_at(text, start))
        else:
            continue
        if len(open_nodes) > MAX_DEPTH:
            raise _at_line(_TOO_DEEP, node.line)
        if count > MAX_VALUES:
            raise _at_line(f"has more than the limit of {MAX_VALUES:,} values", node.line)
        parent = open_nodes[-1].value
        if isinstance(parent, list):
            parent.append(node)
        elif isinstance(parent, dict) and key is not None:
            name, node.key, key = _field_name(key, open_nodes[-1]), key, None
            if name in parent:
                raise _repeated(name, node, parent)
            parent[name] = node
        elif isinstance(node.value, str):
            key = node
        else:
            raise _at_line(unquoted_in(text.split("\n")[node.line]) or "a field's name must be plain text", node.line)
        if node.value is not None and not isinstance(node.value, str):
            open_nodes.append(node)
    return documents


def _field_name(key: YamlNode, parent: YamlNode) -> str:
    """Our own fields may be typed in any letter case. The names of custom properties keep theirs."""
    name = str(key.value).strip()
    return name if parent.key and str(parent.key.value).strip().lower().endswith("properties") else name.lower()


def _repeated(name: str, node: YamlNode, fields: dict[str, YamlNode]) -> InputError:
    """The pieces of a contour that commas have cut up look like fields, and often like the same one."""
    for earlier, value in reversed(fields.items()) if node.is_bare else ():
        if value.is_plain and not value.is_bare:
            return _at_line(_quote_it(_CUT_AT_COMMA, earlier, value, in_braces=True), value.line)
    return _at_line(f"repeats the field {name!r} of line {fields[name].line + 1}", node.line)


def _quote_it(why: str, name: str, node: YamlNode, *, in_braces: bool) -> str:
    return quote_it(why, name, typed_at(node.source, node.start, in_braces=in_braces).lstrip())


def read_data(root: YamlNode, schema_name: str) -> Data:
    """The file's data, typed and validated by its schema. Call this inside `with_line_numbers`."""
    schema = load_schema(schema_name)
    data: Data = _typed(root, schema, schema["$defs"])
    refuse_newer(data.get("format"), SOURCE_VERSION, ("format",))
    _refuse_misread(root, schema, schema["$defs"], ())
    validate(data, schema_name)
    return data


def _typed(node: YamlNode, schema: Data, definitions: Data) -> Any:
    schema, value = resolved(schema, definitions), node.value
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        is_misspelt = schema.get("additionalProperties", False) is False
        filled = (
            (name, child)
            for name, child in value.items()
            if child.value is not None or (name not in fields and (is_misspelt or child.is_bare))
        )
        return {name: _typed(child, fields.get(name, {}), definitions) for name, child in filled}
    if isinstance(value, list):
        schemas = chain(schema.get("prefixItems", ()), repeat(schema.get("items", {})))
        return [_typed(child, each, definitions) for child, each in zip(value, schemas, strict=False)]
    if value is None:
        return None
    kind = schema.get("type")
    if kind in ("number", "integer") and _NUMBER.fullmatch(value.strip()):
        number = float(value)
        return int(number) if number.is_integer() and abs(number) < 1e15 else number
    if kind == "boolean":
        return _BOOLEANS.get(value.strip().lower(), value)
    return value.strip().lower() if "enum" in schema else value


def _refuse_misread(node: YamlNode, schema: Data, definitions: Data, where: Where) -> None:
    """Raise a FieldError for a text of which YAML has taken a part for something else."""
    if isinstance(node.value, list) and "properties" in schema.get("items", ()):
        for number, entry in enumerate(node.value):
            _refuse_misread(entry, schema["items"], definitions, (*where, number))
    elif isinstance(node.value, dict):
        fields, names = schema.get("properties", {}), list(node.value)
        has_any_names = isinstance(schema.get("additionalProperties"), dict)
        for name, following in zip(names, [*names[1:], None], strict=False):
            child, declared = node.value[name], fields.get(name, _ANY_TEXT if has_any_names else {})
            if not is_free_text(resolved(declared, definitions)):
                if child.value is None and (color := unquoted_color_in(_field_as_typed(name, child))):
                    raise FieldError(color, (*where, name))
                _refuse_misread(child, resolved(declared, definitions), definitions, (*where, name))
                continue
            is_value = has_any_names or name == "default"
            if is_value and child.value is None and _WORD_AFTER_SIGN.match(child.source, child.end):
                raise FieldError(_quote_it(_CUT_AT_SIGN, name, child, in_braces=not node.is_block), (*where, name))
            is_prose = declared.get("$ref", "").endswith("/prose") or name in _PROSE or has_any_names
            is_cut = following is not None and node.value[following].is_bare and (is_prose or following not in fields)
            if why := _why_misread(child, name, is_prose=is_prose, is_cut=is_cut):
                raise FieldError(_quote_it(why, name, child, in_braces=not node.is_block), (*where, name))


def _field_as_typed(name: str, node: YamlNode) -> str:
    return f"{name}:{node.source[node.end : node.end + 40].partition(chr(10))[0]}"


def _why_misread(node: YamlNode, name: str, *, is_prose: bool, is_cut: bool) -> str:
    if isinstance(node.value, list | dict):
        is_typed_as_text = not node.is_block and name != "contour"
        return "must be text, but YAML reads brackets as a list or a set of fields" if is_typed_as_text else ""
    if not node.is_plain:
        return ""
    if node.has_label and name not in _LOOKED_UP:
        return f"would lose its first word, which YAML takes for a mark because of the {node.source[node.start]}"
    if is_cut and node.value:
        return _CUT_AT_COMMA
    # "Room #5" and "#ff0000" are surely text. Any other # may well begin a comment.
    sign = _NUMBER_SIGN_ALONE if node.value is None else _NUMBER_SIGN
    if (is_prose or node.value is None) and sign.match(node.source, node.end):
        return _CUT_AT_SIGN
    return ""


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
