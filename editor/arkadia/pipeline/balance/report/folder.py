"""A report's files. Each is signed, and only signed ones are ever replaced or removed."""

import re
from collections.abc import Mapping
from pathlib import Path

from arkadia.errors import InputError
from arkadia.pipeline.reports.page import PAGE, is_replaceable, make_writable_folder
from arkadia.storage.disk import files

COMMAND = "balance"
CURVE = "curve.svg"
_PICTURE = re.compile(r"board-\d+-(best|heat)\.jpg")


def picture_names(number: int) -> tuple[str, str]:
    """Of the best play and of the heat map. By number, since two files may hold levels with one id."""
    return f"board-{number:02}-best.jpg", f"board-{number:02}-heat.jpg"


def check_folder(folder: Path) -> None:
    """Makes the folder. Raises InputError if a report can't go there."""
    make_writable_folder(folder)
    for path in (folder / PAGE, folder / CURVE, *_pictures_in(folder)):
        if not is_replaceable(path, COMMAND):
            raise InputError("is not part of a balance report, and will not be replaced; give another folder", path)


def replace_report(folder: Path, contents: Mapping[str, bytes]) -> None:
    check_folder(folder)
    files.write_files({folder / name: content for name, content in contents.items()})
    for path in _pictures_in(folder):
        if path.name not in contents:
            files.remove_file(path)


def _pictures_in(folder: Path) -> list[Path]:
    try:
        # Some file systems take two cases of a name for one file.
        return sorted(path for path in folder.iterdir() if _PICTURE.fullmatch(path.name.lower()))
    except OSError as error:
        raise InputError.from_os(error, folder) from error
