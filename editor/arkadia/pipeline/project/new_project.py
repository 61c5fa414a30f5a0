"""Making a project."""

import contextlib
import shutil
from pathlib import Path

from arkadia.bundled import bundled_root
from arkadia.errors import InputError
from arkadia.model.project import CAMPAIGN_FILE, Campaign, World
from arkadia.storage.disk.files import rename
from arkadia.storage.disk.scratch import Scratch, abandoned, clear_abandoned
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.campaign_file import campaign_fields

_FOLDERS = ("assets", "levels")


def create_project(root: Path, *, empty: bool) -> None:
    """In a new folder, or in one that has no levels/ or assets/ yet."""
    if root.exists() and not root.is_dir():
        raise InputError("is a file; a project needs a folder", root)
    if _finish_killed(root):
        return
    for folder in _FOLDERS:
        if (root / folder).exists():
            raise InputError(f"already has {folder}/; choose another folder", root)
    made = []
    try:
        # Put together aside, so that a kill leaves no half of a project in the way of the next try.
        with contextlib.closing(Scratch(root, "new")) as scratch:
            _fill(scratch.path, root.resolve().name, empty=empty)
            for folder in _FOLDERS:
                rename(scratch.path / folder, root / folder)
                made.append(root / folder)
    except OSError as error:
        if made:
            shutil.rmtree(made[0], ignore_errors=True)
        raise InputError.from_os(error, root, "written") from error


def _finish_killed(root: Path) -> bool:
    """Whether an earlier try was killed between its two renames, and is now complete."""
    for left in abandoned(root, "new"):
        with contextlib.suppress(OSError):
            if (root / "assets").is_dir() and not (left / "assets").exists() and not (root / "levels").exists():
                rename(left / "levels", root / "levels")
                clear_abandoned(root, "new")
                return True
    return False


def _fill(root: Path, title: str, *, empty: bool) -> None:
    for folder in _FOLDERS:
        (root / folder).mkdir()
        if not empty:
            _copy(bundled_root() / folder, root / folder)
    if empty:
        campaign = Campaign(title=title, worlds=(World("world-1", "First world"),))
        (root / CAMPAIGN_FILE).write_bytes(yaml_writer.dump(campaign_fields(campaign)).encode())
        (root / "assets" / ".gitkeep").touch()


def _copy(source: Path, target: Path) -> None:
    """Content only: the installed files may be read-only."""
    for path in source.rglob("*"):
        if path.is_file():
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
