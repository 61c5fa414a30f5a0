"""YAML for code review: a field or a list entry a line."""

import re
from functools import lru_cache
from typing import Any

import yaml

from arkadia.storage.schemas import Data
from arkadia.storage.stored_fields import Unquoted

_PLAIN = re.compile(r"\w[\w ./'!()+-]*(?<! )")
_PLAIN_IN_BLOCK = re.compile(r"\w[\w ./'!()+,?;-]*(?<! )")
_NEEDS_ESCAPE = re.compile('["\\\\\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]')
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_RESOLVER: Any = yaml.resolver.Resolver()


def inline(value: object, *, in_block: bool = False, as_json: bool = False) -> str:
    """The value on one line. Outside brackets, which is `in_block`, fewer texts need quotes."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return str(int(value)) if value == int(value) else repr(float(value))
    if isinstance(value, Unquoted):
        return value
    if isinstance(value, dict):
        return "{" + ", ".join(inline_field(name, field, as_json=as_json) for name, field in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(each, as_json=as_json) for each in value) + "]"
    text, plain = str(value), _PLAIN_IN_BLOCK if in_block else _PLAIN
    # Text is quoted wherever another YAML reader would take it for a number or a boolean.
    if (
        not as_json
        and plain.fullmatch(text)
        and _RESOLVER.resolve(yaml.ScalarNode, text, (True, False)).endswith(":str")
    ):
        return text
    return '"' + _NEEDS_ESCAPE.sub(lambda found: _ESCAPES.get(found[0], f"\\u{ord(found[0]):04x}"), text) + '"'


@lru_cache(maxsize=1024)
def _key(name: str, as_json: bool = False) -> str:
    """A custom property's name may need quotes."""
    return inline(name, as_json=as_json)


def inline_field(name: str, value: object, *, as_json: bool = False) -> str:
    return f"{_key(name, as_json)}: {inline(value, as_json=as_json)}"


def _is_table(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def field_lines(name: str, value: Any) -> list[str]:
    if _is_table(value):
        return [f"{name}:", *(f"  - {inline(entry)}" for entry in value)]
    if isinstance(value, dict):
        return [f"{name}:", *(f"  {inline_field(key, field)}" for key, field in value.items())]
    return [f"{_key(name)}: {inline(value, in_block=True)}"]


def dump(data: Data) -> str:
    return "".join(f"{line}\n" for name, value in data.items() for line in field_lines(name, value))
