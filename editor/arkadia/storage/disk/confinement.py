"""Keeping a project's links from leading the program out of it."""

import os
from pathlib import Path

from arkadia.storage.disk.files import is_project

LEADS_OUT = "is a link that leads out of the project"


def leads_out(path: Path) -> bool:
    """Whether the path lies in a project as it is written, but outside it once its links are followed."""
    root = next(filter(is_project, path.absolute().parents), None)
    return root is not None and not is_within(path, root.resolve())


def is_within(path: Path, real_folder: Path) -> bool:
    # Path.resolve raises for a link that leads to itself.
    return Path(os.path.realpath(path)).is_relative_to(real_folder)
