"""Replacing an earlier bundle's folder or zip with a new one, and touching nothing else."""

import os
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from arkadia.errors import InputError
from arkadia.storage.bundle.bundle_file import MANIFEST, BundleReader
from arkadia.storage.bundle.json_file import read_json
from arkadia.storage.disk.files import refuse_if_read_only, rename
from arkadia.storage.disk.journal import Journal
from arkadia.storage.disk.lock import locked
from arkadia.storage.disk.scratch import Scratch, clear_abandoned, swap_folders

_ZIP_UNIX, _ZIP_PLAIN_FILE = 3, 0o100644 << 16


def is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip" and not out.is_dir()


def undo_killed_export(out: Path) -> None:
    """Call this before the earlier bundle is read, since a half-replaced one may seem to be up to date."""
    if (journal := Journal(out)).is_pending:
        with locked(out):
            try:
                journal.recover()
            except InputError as error:
                raise error.in_file(out / error.file) from error
    for parent in (out.parent, out):
        clear_abandoned(parent, out.name)


@contextmanager
def replacing(out: Path, earlier: BundleReader | None) -> Iterator["_NewFolder | _NewZip"]:
    """Collect files aside, and put them in place only if the `with` block ends well."""
    try:
        with closing(_NewZip(out, earlier) if is_zip(out) else _NewFolder(out)) as bundle:
            yield bundle
            bundle.commit()
    except OSError as error:
        raise InputError.from_os(error, out, "written") from error


class _NewZip:
    """The zip holds no time, and nothing of the system that wrote it."""

    def __init__(self, out: Path, earlier: BundleReader | None) -> None:
        if out.exists() and not (earlier and out.is_file()):
            raise InputError("is in the way, and was not written by an export; choose another name", out)
        if earlier and (foreign := earlier.unlisted_in_zip):
            raise InputError(f"holds {foreign[0]}, which no export wrote; choose another name", out)
        refuse_if_read_only(out)
        self._out, self._earlier, self._scratch = out, earlier, Scratch(out.parent, out.name)
        self._file = (self._scratch.path / "new").open("wb")
        self._zip = zipfile.ZipFile(self._file, "w")

    def add(self, name: str, content: bytes) -> None:
        entry = zipfile.ZipInfo(name)
        entry.create_system, entry.external_attr = _ZIP_UNIX, _ZIP_PLAIN_FILE
        is_compressed = name.endswith((".png", ".webp"))
        self._zip.writestr(entry, content, zipfile.ZIP_STORED if is_compressed else zipfile.ZIP_DEFLATED)

    def keep(self, name: str) -> None:
        assert self._earlier
        self.add(name, self._earlier.read(name))

    def commit(self) -> None:
        self._zip.close()
        self._file.flush()
        os.fsync(self._file.fileno())
        self._file.close()
        if self._earlier:
            self._earlier.close()
        rename(self._scratch.path / "new", self._out)

    def close(self) -> None:
        for stream in (self._zip, self._file):
            with suppress(OSError, ValueError):
                stream.close()
        self._scratch.close()


class _NewFolder:
    """A folder that holds nothing but an earlier export is swapped whole.

    In any other the files are swapped one by one, the manifest last. They are swapped back on a failure or, after a
    kill, by the next export.
    """

    def __init__(self, out: Path) -> None:
        if out.exists() and not out.is_dir():
            raise InputError("is a file; the export needs a folder", out)
        self._out = out
        self._added: list[str] = []
        self._kept: list[str] = []
        self._earlier = self._earlier_files()
        self._is_whole_swap = self._can_swap_whole()
        self._scratch = Scratch(out.parent if self._is_whole_swap else out, out.name)
        self._new, self._old = self._scratch.path / "new", self._scratch.path / "old"

    def add(self, name: str, content: bytes) -> None:
        existing = self._out / name
        if not existing.parent.resolve().is_relative_to(self._out):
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
        same_names = (self._out / each for each in self._earlier if each.casefold() == name.casefold())
        path = self._out / name
        return name in self._earlier or (path.is_file() and any(map(path.samefile, same_names)))

    def keep(self, name: str) -> None:
        """Take a file over from the earlier export, with its time."""
        self._kept.append(name)
        if self._is_whole_swap:
            staged = self._new / name
            staged.parent.mkdir(parents=True, exist_ok=True)
            try:
                os.link(self._out / name, staged)
            except OSError:
                shutil.copy2(self._out / name, staged)

    def commit(self) -> None:
        # The folder is looked at again, since a file may have arrived while the boards were being painted.
        if self._is_whole_swap and self._can_swap_whole():
            self._swap_whole()
        else:
            writes = {self._out / name: self._new / name for name in self._added}
            outdated = self._earlier.difference(self._added, self._kept)
            with locked(self._out):
                Journal(self._out).apply(writes, [self._out / name for name in outdated])

    def close(self) -> None:
        # If even swapping back has failed, the scratch folder holds the only copy of the earlier export.
        self._scratch.close(remove=self._out.exists() or not self._old.exists())

    def _earlier_files(self) -> set[str]:
        """The files that the earlier manifest lists and that still exist. Its paths are not trusted to stay inside."""
        try:
            listed = read_json(self._out / MANIFEST, "manifest")["files"]
        except InputError:
            return set()
        paths = {name: self._out / name for name in (MANIFEST, *listed) if "\0" not in name}
        return {
            name for name, path in paths.items() if path.is_file() and path.resolve() == path and not Path(name).anchor
        }

    def _can_swap_whole(self) -> bool:
        out = self._out
        if not out.exists():
            return True
        # Renaming the current folder would strand the shell that is in it.
        if os.path.ismount(out) or Path.cwd().is_relative_to(out) or not os.access(out.parent, os.W_OK):
            return False
        ours = self._earlier | {folder.as_posix() for name in self._earlier for folder in Path(name).parents}
        # What is read-only could not be cleared away afterwards.
        return os.access(out, os.W_OK) and all(
            path.relative_to(out).as_posix() in ours and os.access(path, os.W_OK) for path in out.rglob("*")
        )

    def _swap_whole(self) -> None:
        if swap_folders(self._new, self._out):
            return
        if self._out.exists():
            rename(self._out, self._old)
        try:
            rename(self._new, self._out)
        except BaseException:
            if self._old.exists():
                rename(self._old, self._out)
            raise
