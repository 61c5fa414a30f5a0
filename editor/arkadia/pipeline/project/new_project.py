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
from arkadia.storage.project.source_files import campaign_fields

_FOLDERS = ("assets", "levels")


def create_project(root: Path, *, empty: bool) -> None:
    """`root` is a new folder, or one that has no levels/ or assets/ yet."""
    if root.exists() and not root.is_dir():
        raise InputError("is a file; a project needs a folder", root)
    if _finish_killed_attempt(root):
        return
    for folder in _FOLDERS:
        if (root / folder).exists():
            raise InputError(f"already has {folder}/; choose another folder", root)
    made = []
    try:
        # The project is put together aside, so that a kill leaves no half of one in the way of the next try.
        with contextlib.closing(Scratch(root, "new")) as scratch:
            _fill(scratch.path, root.resolve().name, empty=empty)
            for folder in _FOLDERS:
                rename(scratch.path / folder, root / folder)
                made.append(root / folder)
    except OSError as error:
        if made:
            shutil.rmtree(made[0], ignore_errors=True)
        raise InputError.from_os(error, root, "written") from error


def _finish_killed_attempt(root: Path) -> bool:
    """Complete an earlier attempt that was killed between its two renames, and say whether there was one."""
    for scratch in abandoned(root, "new"):
        with contextlib.suppress(OSError):
            if (root / "assets").is_dir() and not (scratch / "assets").exists() and not (root / "levels").exists():
                rename(scratch / "levels", root / "levels")
                clear_abandoned(root, "new")
                return True
    return False


def _fill(root: Path, title: str, *, empty: bool) -> None:
    for folder in _FOLDERS:
        (root / folder).mkdir()
        if not empty:
            _copy_contents(bundled_root() / folder, root / folder)
    if empty:
        campaign = Campaign(title=title, worlds=(World("world-1", "First world"),))
        (root / CAMPAIGN_FILE).write_bytes(yaml_writer.dump(campaign_fields(campaign)).encode())
        (root / "assets" / ".gitkeep").touch()


def _copy_contents(source: Path, target: Path) -> None:
    """Permissions are not copied, since the installed files may be read-only."""
    for path in source.rglob("*"):
        if path.is_file():
            copy = target / path.relative_to(source)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
