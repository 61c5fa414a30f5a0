"""The bytes that a save writes to a YAML file, and the comments that they would cost."""

import contextlib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar

from arkadia.errors import InputError
from arkadia.storage.disk import files
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.yaml_comments import Comment, comments_in, line_end, line_start
from arkadia.storage.project.yaml_patch import patch
from arkadia.storage.project.yaml_reader import YamlNode, parse
from arkadia.storage.schemas import Data

T = TypeVar("T")

_OUT_OF_PLACE = "# Saving could not keep the comments below in their places."
_NEXT_DATA = re.compile(r"^( *)[^\s#]|\Z", re.MULTILINE)


def encode_yaml(name: str, value: T, fields: Callable[[T], Data], read: Callable[[str], T], earlier: bytes) -> bytes:
    """The file's new content. It is read back first, so that no save can leave a file that does not open.

    If the earlier content can't be patched, the file is written afresh, with all its comments at the end.
    """
    data, comments = fields(value), []
    with contextlib.suppress(InputError):
        old_text = _text_of(earlier)
        old, comments = fields(read(old_text)), comments_in(old_text)
        for is_thorough in (False, True):
            start = _with_comments_outdented(old_text) if is_thorough else old_text
            if text := _patched(start, old, data, lambda text: fields(read(text)), is_thorough):
                return files.encode_like(text, earlier)
    text = yaml_writer.dump(data)
    if comments:
        text += "\n".join(["", _OUT_OF_PLACE, *(each.text for each in comments if each.text != _OUT_OF_PLACE), ""])
    try:
        read(text)
    except InputError as error:
        raise InputError(f"can't be saved: {error.place}: {error.cause}", name) from error
    return files.encode_like(text, earlier)


def _text_of(content: bytes) -> str:
    return files.decode(content).lstrip("\ufeff")


def _patched(text: str, old: Data, new: Data, read: Callable[[str], Data], is_thorough: bool) -> str | None:
    """The patched text, if it reads back as `new` and has its comments."""
    # A text after | or > changes with the blank lines that follow it. The second round puts that right.
    for _ in range(2):
        text, comments = patch(text, old, new, thorough=is_thorough)
        try:
            old = read(text)
        except InputError:
            break
        if Counter(comments) - Counter(comment.text for comment in comments_in(text)):
            break
        if old == new:
            return text
    return None


def _with_comments_outdented(text: str) -> str:
    """A comment that is indented further than the next line could join a text after | or > that is moved above it."""
    parts, position = [], 0
    for comment in comments_in(text):
        start, following = line_start(text, comment.start), _NEXT_DATA.search(text, comment.start)
        if following and not text[start : comment.start].strip():
            parts += [text[position:start], min(text[start : comment.start], following[1] or "", key=len)]
            position = comment.start
    return "".join(parts) + text[position:]


def lost_comments(earlier: bytes, later: bytes) -> list[str]:
    """The comments of a YAML file, as "line N: text", that its later content drops or has moved to its end.

    Comments inside an entry that is deleted do not count. Content that is not valid YAML has no comments.
    """
    if b"#" not in earlier:
        return []
    try:
        old, new = parse(_text_of(earlier)), parse(_text_of(later))
    except InputError:
        return []
    missing = Counter(each.text for each in _in_place(old)) - Counter(each.text for each in _in_place(new))
    deleted = list(_deleted_entries(old, new)) if missing else []
    excused = [each for each in _in_place(old) if each.text in missing and any(each.start in span for span in deleted)]
    missing -= Counter(each.text for each in excused)
    lost = (each for each in _in_place(old) if each.text in missing and each not in excused)
    return [f"line {old.source.count(chr(10), 0, each.start) + 1}: {each.text}" for each in lost]


def _in_place(root: YamlNode) -> list[Comment]:
    comments = comments_in(root.source)
    return comments[: next((number for number, each in enumerate(comments) if each.text == _OUT_OF_PLACE), None)]


def _deleted_entries(old: YamlNode, new: YamlNode) -> Iterator[range]:
    """Where the entries lie that the new lists may lack. An entry that does not show its id can't be followed."""
    assert isinstance(old.value, dict)
    assert isinstance(new.value, dict)
    for name, table in old.value.items():
        later = new.value[name].value if name in new.value else None
        ids = set(map(_id_of, later if isinstance(later, list) else ())) - {None}
        entries = table.value if isinstance(table.value, list) else []
        for previous, entry in zip([None, *entries], entries, strict=False):
            if isinstance(entry.value, dict) and _id_of(entry) not in ids:
                start = min(entry.start, line_end(old.source, _last_end(previous))) if previous else table.inside
                yield range(start, line_end(old.source, _last_end(entry)))


def _id_of(entry: YamlNode) -> str | None:
    return str(entry.value["id"].value) if isinstance(entry.value, dict) and "id" in entry.value else None


def _last_end(node: YamlNode) -> int:
    if node.is_block and isinstance(node.value, list | dict):
        return _last_end([*(node.value.values() if isinstance(node.value, dict) else node.value)][-1])
    return node.end - (node.source[node.end - 1] == "\n")
