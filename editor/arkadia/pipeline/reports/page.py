"""What the HTML reports share: a page that a later run knows as its own, and boards as JPEG."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from arkadia.errors import InputError

PAGE = "index.html"
_HEAD_BYTES = 512


def signature(command: str) -> str:
    """It stands near the start of each file that the command writes."""
    return f'name="generator" content="arkadia {command}"'


def html_page(command: str, title: str, style: str, body: str) -> bytes:
    """The title and the body are markup."""
    return (
        f'<!doctype html>\n<html lang="en">\n<head>\n<meta {signature(command)}>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{body}\n</body>\n</html>\n"
    ).encode()


def make_writable_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError.from_os(error, folder, "made a folder") from error
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError.from_os(error, folder, "written") from error


def is_replaceable(path: Path, command: str) -> bool:
    """Whether there is nothing there, or a file that the command wrote."""
    try:
        if not path.is_file():
            return not (path.exists() or path.is_symlink())
        with path.open("rb") as file:
            return signature(command).encode() in file.read(_HEAD_BYTES)
    except OSError as error:
        raise InputError.from_os(error, path) from error


def as_jpeg(png: bytes, comment: str = "") -> bytes:
    with Image.open(io.BytesIO(png)) as image:
        image.save(jpeg := io.BytesIO(), "JPEG", quality=82, comment=comment)
    return jpeg.getvalue()
