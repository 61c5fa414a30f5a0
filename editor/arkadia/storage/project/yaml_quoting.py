"""Finding text that YAML takes for something else unless it is in quotes, and saying so."""

import json
import re
from collections.abc import Iterator
from functools import cache

import yaml

from arkadia.storage.schemas import Data, load_schema

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SHOWN = 60
_END_IN_BRACES = re.compile(r",\s*\w+:\s|\s*}[\s,\]}]*(?:\s#.*)?$|,?\s*$")
_FIELD = re.compile(r"(?<![^\s{,])(\w+): +(?=\S)")


def is_free_text(schema: Data) -> bool:
    return schema.get("type") == "string" and "enum" not in schema and "pattern" not in schema


def resolved(schema: Data, definitions: Data) -> Data:
    return definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


@cache
def _text_fields() -> frozenset[str]:
    def names(schema: Data, definitions: Data) -> Iterator[str]:
        for name, field in schema.get("properties", {}).items():
            if is_free_text(resolved(field, definitions)):
                yield name
            yield from names(field.get("items", {}), definitions)

    schemas = (load_schema(f"source-{kind}") for kind in ("level", "stage", "sprite", "campaign"))
    return frozenset(name for schema in schemas for name in names(schema, schema["$defs"]))


def typed_at(source: str, start: int, *, in_braces: bool) -> str:
    """The value that begins at `start`, as far as the person who typed it probably meant it to go."""
    line = source[start : start + 2000].partition("\n")[0]
    if in_braces and (end := _END_IN_BRACES.search(line)):
        line = line[: end.start()]
        # The value may be the last of a set of fields inside another.
        line = line if "{" in line else line.removesuffix("}")
    return re.sub(r"\s+# .*", "", line).rstrip()


def quote_it(why: str, name: str, typed: str) -> str:
    """The cause for an error, which shows the field as it should be written."""
    shown = json.dumps(typed if len(typed) <= _SHOWN else f"{typed[:_SHOWN]}…", ensure_ascii=False)
    return f"{why}; put the text in quotes, as in {name}: {shown}"


def unquoted_color_in(line: str, names: str = "fill|rim|ink|edge") -> str | None:
    """The cause for an error if the line gives a colour without quotes, in a theme's field or one of these `names`."""
    found = re.search(rf"\b({names}): +(#[0-9a-f]{{3,8}})\b", line[:2000], re.IGNORECASE)
    return quote_it("has a colour whose # begins a comment in YAML", found[1], found[2]) if found else None


def unquoted_in(line: str) -> str | None:
    """The cause of a syntax error in this line, if it is a text that needs quotes."""
    if color := unquoted_color_in(line, r"\w+"):
        return color
    for field in _FIELD.finditer(line[:2000]):
        before = line[: field.start()]
        in_braces = bool(before.strip(" -"))
        typed = typed_at(line, field.end(), in_braces=in_braces)
        is_in_quotes = before.count('"') % 2 or typed.count('"') == typed.startswith('"') == 1
        if field[1].lower() in _text_fields() and not is_in_quotes and not _is_text(typed, in_braces):
            return quote_it("has signs that mean something else in YAML", field[1], typed)
        if not in_braces and not typed.startswith(("{", "[")):
            break
    return None


def _is_text(typed: str, in_braces: bool) -> bool:
    try:
        events = list(yaml.parse(f"{{a: {typed}}}" if in_braces else f"a: {typed}", Loader=LOADER))
    except yaml.YAMLError:
        return False
    return all(isinstance(event, yaml.ScalarEvent) for event in events[3:-3])
