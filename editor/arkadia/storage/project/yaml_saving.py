"""The bytes that a save writes to a YAML file, and the comments that they would cost."""

import contextlib
import re
from collections.abc import Callable
from typing import TypeVar

from arkadia.errors import InputError
from arkadia.storage.disk import files
from arkadia.storage.project import yaml_writer
from arkadia.storage.schemas import Data

T = TypeVar("T")


def encode_yaml(name: str, value: T, fields: Callable[[T], Data], read: Callable[[str], T], earlier: bytes) -> bytes:
    """The file's new content. It is read back first, so that no save can leave a file that does not open."""
    data = fields(value)
    if earlier:
        with contextlib.suppress(InputError):
            old_text = files.decode(earlier)
            if fields(read(text := yaml_writer.patch(old_text, fields(read(old_text)), data))) == data:
                return files.encode_like(text, earlier)
    text = yaml_writer.dump(data)
    try:
        read(text)
    except InputError as error:
        raise InputError(f"can't be saved: {error.place}: {error.cause}", name) from error
    return files.encode_like(text, earlier)


def lost_comments(earlier: bytes, later: bytes) -> list[str]:
    """The comments of a YAML file, as "line N: text", that its later content drops. So far, only a rewrite counts."""
    if b"#" in later:
        return []
    lines = enumerate(files.decode(earlier).split("\n"), 1)
    return [f"line {number}: {found[0]}" for number, line in lines if (found := re.search(r"(?<!\S)#.*", line))]
