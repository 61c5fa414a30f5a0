"""Reading text as people save it, and writing so that a file is always whole."""

import codecs
import contextlib
import os
import secrets
import shutil
import time
from collections.abc import Mapping
from pathlib import Path

from arkadia.errors import InputError

MAX_TEXT_BYTES = 64 * 2**20
_RENAME_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise InputError.from_os(error, path) from error
    if len(content) > MAX_TEXT_BYTES:
        raise InputError(f"is larger than the limit of {MAX_TEXT_BYTES >> 20} MiB", path)
    return content


def decode(content: bytes) -> str:
    """UTF-8, or UTF-16 with its byte order mark; line ends become line feeds."""
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError("is not UTF-8 text; save the file as UTF-8", place=f"line {line}") from error
    if "\0" in text:
        raise InputError("is not UTF-8 text (it has zero bytes, as UTF-16 does); save the file as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def encode_like(text: str, earlier: bytes) -> bytes:
    """UTF-8 with the byte order mark and line ends of the file's earlier content."""
    mark = codecs.BOM_UTF8 if earlier.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in earlier else text).encode()


def rename(source: Path, target: Path) -> None:
    """Replace `target`, trying again while a virus scanner or a sync client holds it."""
    for pause in _RENAME_PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write each file beside its target, and swap them in only once all are safely on disk."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
            with staged[path].open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.is_file():
                shutil.copymode(path, staged[path])
        for path, temporary in staged.items():
            rename(temporary, path)
    except OSError as error:
        raise InputError.from_os(error, path, "written") from error
    finally:
        for temporary in staged.values():
            with contextlib.suppress(OSError):
                temporary.unlink()


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def remove_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError.from_os(error, path, "removed") from error
