"""Making a project."""

import shutil
from pathlib import Path

from arkadia.bundled import bundled_root
from arkadia.errors import InputError
from arkadia.model.project import CAMPAIGN_FILE, Campaign, World
from arkadia.storage import yaml_writer
from arkadia.storage.campaign_file import campaign_fields
from arkadia.storage.files import write_files

_FOLDERS = ("assets", "levels")


def create_project(root: Path, *, empty: bool) -> None:
    """In a new folder, or in one that has no levels/ or assets/ yet."""
    if root.exists() and not root.is_dir():
        raise InputError("is a file; a project needs a folder", root)
    for folder in _FOLDERS:
        if (root / folder).exists():
            raise InputError(f"already has {folder}/; choose another folder", root)
    try:
        if empty:
            campaign = Campaign(title=root.resolve().name, worlds=(World("world-1", "First world"),))
            text = yaml_writer.dump(campaign_fields(campaign))
            write_files({root / CAMPAIGN_FILE: text.encode(), root / "assets" / ".gitkeep": b""})
        else:
            for folder in _FOLDERS:
                _copy(bundled_root() / folder, root / folder)
    except (OSError, InputError) as error:
        for folder in _FOLDERS:
            shutil.rmtree(root / folder, ignore_errors=True)
        if isinstance(error, OSError):
            raise InputError.from_os(error, root, "written") from error
        raise


def _copy(source: Path, target: Path) -> None:
    """Content only: the installed files may be read-only."""
    for path in source.rglob("*"):
        if path.is_file():
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
