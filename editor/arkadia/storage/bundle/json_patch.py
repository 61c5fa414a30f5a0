"""Setting fields of a replay or a match log. All other text stays as it is, so that versions compare well."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from arkadia.errors import errors_in
from arkadia.storage.bundle.json_file import checked_json, escape_surrogates, parse_json
from arkadia.storage.disk.files import decode, encode_like, read_bytes, turn_to_write, write_file
from arkadia.storage.schemas import Data

_BETWEEN_VALUES = re.compile(r"[\s,:]*")


def write_fields(path: Path, fields: Mapping[str, object], without: Collection[str] = ()) -> None:
    # The path is resolved so that a link is written through, and not replaced by a copy.
    target = path.resolve()
    with turn_to_write(target.parent):
        with errors_in(path):
            content = with_fields(read_bytes(path), lambda old: fields, without)
        write_file(target, content)


def with_fields(content: bytes, fields: Callable[[Data], Mapping[str, object]], without: Collection[str] = ()) -> bytes:
    """The file's content with some fields set or removed. `fields` is given the old data and returns those to set."""
    text = decode(content)
    old = checked_json(parse_json(text), "replay", "match")
    kept = {name: value for name, value in old.items() if name not in without}
    new = checked_json(kept | json.loads(json.dumps(fields(old))), "replay", "match")
    start, end = text.index("{"), text.rindex("}") + 1
    if new == old:
        return content
    return encode_like(text[:start] + escape_surrogates(_patched(text[start:end], old, new)) + text[end:], content)


class _Member(NamedTuple):
    """An entry of an object or a list, as it is written."""

    gap: str
    """The white space before it."""
    label: str
    """The member's name and colon, which only an object's members have."""
    value: str


def _members(text: str) -> tuple[list[_Member], str]:
    """The entries of a valid object or list, and the text that closes it."""

    def next_value(position: int) -> int:
        found = _BETWEEN_VALUES.match(text, position)
        return found.end() if found else position

    members, decoder, end = [], json.JSONDecoder(), 1
    while (start := next_value(end)) < len(text) - 1:
        gap = text[end:start].rpartition(",")[2]
        value_start = next_value(decoder.raw_decode(text, start)[1]) if text[0] == "{" else start
        end = decoder.raw_decode(text, value_start)[1]
        members.append(_Member(gap, text[start:value_start], text[value_start:end]))
    return members, text[end:]


def _patched(text: str, old: Any, new: Any) -> str:
    """Change JSON `text` that holds `old` so that it holds `new`. Added entries are laid out like the last one."""
    if json.dumps(old, sort_keys=True) == json.dumps(new, sort_keys=True):
        return text
    if not (old and new and type(old) is type(new) and isinstance(old, dict | list)):
        return json.dumps(new, ensure_ascii=False)
    members, closing = _members(text)
    before, after = (each if isinstance(each, dict) else dict(enumerate(each)) for each in (old, new))
    kept = [
        member._replace(value=_patched(member.value, before[key], after[key]))
        for key, member in zip(before, members, strict=True)
        if key in after
    ]
    gap = members[-1].gap or (" " if len(members) == 1 else "")
    for key in (key for key in after if key not in before):
        label = f"{json.dumps(key, ensure_ascii=False)}: " if isinstance(new, dict) else ""
        kept.append(_Member(gap, label, json.dumps(after[key], ensure_ascii=False)))
    kept[0] = kept[0]._replace(gap=members[0].gap)
    return text[0] + ",".join("".join(member) for member in kept) + closing
