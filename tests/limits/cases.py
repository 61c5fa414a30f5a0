"""What the cases of input past a limit share."""

import io
import struct
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from arkadia.pipeline.project.new_project import create_project

MIB = 2**20
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "text"}">' for n in range(10))
"""&e9; stands for four thousand million characters."""


class Case(NamedTuple):
    kind: str
    name: str
    words: str
    """What the refusal must say."""
    make: Callable[[Path], list[str]]
    """Writes its files into a project, and gives the command that is run there."""
    is_cheap: bool = True

    def prepare(self, folder):
        create_project(folder, empty=True)
        return self.make(folder)


def put(path, content):
    """`content` is text, bytes, a function that gives either, or (first bytes, size) for a file of mostly zeros."""
    content = content() if callable(content) else content
    start, size = content if isinstance(content, tuple) else (content, None)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(start.encode() if isinstance(start, str) else start)
        file.truncate(size)


def command(line, files):
    def make(folder):
        for name, content in files.items():
            put(folder / name, content)
        return line.split()

    return make


def zipped(members, method=zipfile.ZIP_DEFLATED, claimed=None):
    """A number stands for so many MiB of spaces. With `claimed`, the last member lies about its size."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method, compresslevel=1) as archive:
        for name, content in members.items():
            with archive.open(name, "w") as member:
                for piece in [b" " * MIB] * content if isinstance(content, int) else [content]:
                    member.write(piece.encode() if isinstance(piece, str) else piece)
    content = bytearray(packed.getvalue())
    if claimed is not None:
        struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, claimed)
    return bytes(content)
