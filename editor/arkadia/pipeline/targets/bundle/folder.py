"""Replacing an earlier export with a new one, and nothing else."""

import os
import shutil
from pathlib import Path
from types import TracebackType
from typing import Self

from arkadia.errors import InputError
from arkadia.storage.bundle.bundle_file import MANIFEST
from arkadia.storage.bundle.json_file import read_json
from arkadia.storage.disk.files import rename
from arkadia.storage.disk.journal import Journal
from arkadia.storage.disk.lock import locked
from arkadia.storage.disk.scratch import Scratch, clear_abandoned, swap_folders


def undo_killed_export(target: Path) -> None:
    """Of a folder or a zip. It comes before the earlier export is looked at, which may show nothing to do."""
    if (journal := Journal(target)).is_pending:
        with locked(target):
            try:
                journal.recover()
            except InputError as error:
                raise error.in_file(target / error.file) from error
    for parent in (target.parent, target):
        clear_abandoned(parent, target.name)


class BundleFolder:
    """Collects files aside, and puts them in place only if the `with` block ends well.

    A folder that holds nothing but an earlier export is swapped whole. In any other the files are swapped one by one,
    the manifest last, and swapped back on a failure or, after a kill, by the next export.
    """

    def __init__(self, target: Path) -> None:
        self._target = target
        self._added: list[str] = []
        self._kept: list[str] = []

    def __enter__(self) -> Self:
        target = self._target
        if target.exists() and not target.is_dir():
            raise InputError("is a file; the export needs a folder", target)
        try:
            self._earlier = self._earlier_files()
            self._is_whole_swap = self._can_swap_whole()
            self._scratch = Scratch(target.parent if self._is_whole_swap else target, target.name)
            self._new, self._old = self._scratch.path / "new", self._scratch.path / "old"
        except OSError as error:
            raise InputError.from_os(error, target, "written") from error
        return self

    def add(self, name: str, content: bytes) -> None:
        existing = self._target / name
        if not existing.parent.resolve().is_relative_to(self._target):
            raise InputError("is a link that leads out of the export's folder", existing.parent)
        is_foreign = os.path.lexists(existing) and not self._is_earlier(name)
        if is_foreign and (existing.is_symlink() or not (existing.is_file() and existing.read_bytes() == content)):
            raise InputError(
                "is in the way, and was not written by an export; move it, or choose another folder", existing
            )
        staged = self._new / name
        staged.parent.mkdir(parents=True, exist_ok=True)
        with staged.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        self._added.append(name)

    def _is_earlier(self, name: str) -> bool:
        """Where letter case does not count, a level's new name may be its old file."""
        twins = (self._target / each for each in self._earlier if each.casefold() == name.casefold())
        path = self._target / name
        return name in self._earlier or (path.is_file() and any(map(path.samefile, twins)))

    def keep(self, name: str) -> None:
        """A file of the earlier export, with its time."""
        self._kept.append(name)
        if self._is_whole_swap:
            staged = self._new / name
            staged.parent.mkdir(parents=True, exist_ok=True)
            try:
                os.link(self._target / name, staged)
            except OSError:
                shutil.copy2(self._target / name, staged)

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        try:
            if isinstance(error, OSError):
                raise error
            # Asked again: a file may have arrived while the boards were being painted.
            if error is None and self._is_whole_swap and self._can_swap_whole():
                self._swap_whole()
            elif error is None:
                self._swap_files()
        except OSError as failure:
            raise InputError.from_os(failure, self._target, "written") from failure
        finally:
            # If even swapping back has failed, the scratch folder holds the only copy of the earlier export.
            self._scratch.close(remove=self._target.exists() or not self._old.exists())

    def _earlier_files(self) -> set[str]:
        """What the earlier export's manifest lists and is still there. Its paths are not trusted to stay inside."""
        try:
            listed = read_json(self._target / MANIFEST, "manifest")["files"]
        except InputError:
            return set()
        paths = {name: self._target / name for name in (MANIFEST, *listed) if "\0" not in name}
        return {
            name for name, path in paths.items() if path.is_file() and path.resolve() == path and not Path(name).anchor
        }

    def _can_swap_whole(self) -> bool:
        target = self._target
        if not target.exists():
            return True
        # Renaming the current folder would strand the shell that is in it.
        if os.path.ismount(target) or Path.cwd().is_relative_to(target) or not os.access(target.parent, os.W_OK):
            return False
        ours = self._earlier | {folder.as_posix() for name in self._earlier for folder in Path(name).parents}
        # What is read-only could not be cleared away afterwards.
        return os.access(target, os.W_OK) and all(
            path.relative_to(target).as_posix() in ours and os.access(path, os.W_OK) for path in target.rglob("*")
        )

    def _swap_whole(self) -> None:
        if swap_folders(self._new, self._target):
            return
        if self._target.exists():
            rename(self._target, self._old)
        try:
            rename(self._new, self._target)
        except BaseException:
            if self._old.exists():
                rename(self._old, self._target)
            raise

    def _swap_files(self) -> None:
        writes = {self._target / name: self._new / name for name in self._added}
        outdated = self._earlier.difference(self._added, self._kept)
        with locked(self._target):
            Journal(self._target).apply(writes, [self._target / name for name in outdated])
