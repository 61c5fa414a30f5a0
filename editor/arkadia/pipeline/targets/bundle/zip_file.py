"""Replacing an earlier export's zip with a new one."""

import contextlib
import os
import zipfile
from pathlib import Path
from types import TracebackType
from typing import Self

from arkadia.errors import InputError
from arkadia.storage.bundle.bundle_file import BundleReader
from arkadia.storage.disk.files import refuse_if_read_only, rename
from arkadia.storage.disk.scratch import Scratch

_UNIX, _PLAIN_FILE = 3, 0o100644 << 16


class BundleZip:
    """Like BundleFolder. The zip holds no time and nothing of the system that wrote it."""

    def __init__(self, target: Path, earlier: BundleReader | None) -> None:
        self._target, self._earlier = target, earlier

    def __enter__(self) -> Self:
        if self._target.exists() and not (self._earlier and self._target.is_file()):
            raise InputError("is in the way, and was not written by an export; choose another name", self._target)
        if self._earlier and (others := self._earlier.unlisted_in_zip):
            raise InputError(f"holds {others[0]}, which no export wrote; choose another name", self._target)
        try:
            refuse_if_read_only(self._target)
            self._scratch = Scratch(self._target.parent, self._target.name)
            self._file = (self._scratch.path / "new").open("wb")
        except OSError as error:
            raise InputError.from_os(error, self._target, "written") from error
        self._zip = zipfile.ZipFile(self._file, "w")
        return self

    def add(self, name: str, content: bytes) -> None:
        entry = zipfile.ZipInfo(name)
        entry.create_system, entry.external_attr = _UNIX, _PLAIN_FILE
        self._zip.writestr(entry, content, zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED)

    def keep(self, name: str) -> None:
        assert self._earlier
        self.add(name, self._earlier.read(name))

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        try:
            if isinstance(error, OSError):
                raise error
            if error is None:
                self._zip.close()
                self._file.flush()
                os.fsync(self._file.fileno())
                self._file.close()
                if self._earlier:
                    self._earlier.close()
                rename(self._scratch.path / "new", self._target)
        except OSError as failure:
            raise InputError.from_os(failure, self._target, "written") from failure
        finally:
            for each in (self._zip, self._file):
                with contextlib.suppress(OSError, ValueError):
                    each.close()
            self._scratch.close()
