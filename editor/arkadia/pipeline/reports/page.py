"""What the HTML reports share: their templates, files that a later run knows as its own, and boards as JPEG."""

import io
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from arkadia.art.pictures.decoder import decode
from arkadia.errors import InputError, errors_in
from arkadia.model.balance import percent
from arkadia.pipeline.reports.markup import printable

if TYPE_CHECKING:
    from jinja2 import Environment

PAGE = "index.html"
_HEAD_BYTES = 512


def signature(command: str) -> str:
    """The signature stands near the start of each file that the command writes."""
    return f'name="generator" content="arkadia {command}"'


def render_page(template: str, command: str, values: Mapping[str, object]) -> bytes:
    """Fill a template, named by its path under `pipeline`. Values are escaped, and control characters spelt out."""
    return printable(_environment().get_template(template).render(values, signature=signature(command))).encode()


@cache
def _environment() -> "Environment":
    # The processes that paint a report's pictures import this module too, and do without Jinja.
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("arkadia.pipeline", "."),
        autoescape=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.do"],
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(formatted=format, percent=percent, counted=_counted)
    return environment


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def make_writable_folder(folder: Path) -> None:
    with errors_in(folder, "made a folder"):
        folder.mkdir(parents=True, exist_ok=True)
    with errors_in(folder, "written"):
        tempfile.TemporaryFile(dir=folder).close()


def is_replaceable(path: Path, command: str) -> bool:
    """A path may be replaced if nothing is there, or a file that the command wrote."""
    try:
        if not path.is_file():
            return not (path.exists() or path.is_symlink())
        with path.open("rb") as file:
            return signature(command).encode() in file.read(_HEAD_BYTES)
    except OSError as error:
        raise InputError.from_os(error, path) from error


def as_jpeg(png: bytes, comment: str = "") -> bytes:
    decode(png).image.save(jpeg := io.BytesIO(), "JPEG", quality=82, comment=comment)
    return jpeg.getvalue()
