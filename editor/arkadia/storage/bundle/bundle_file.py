"""Reading an exported bundle, from its folder or its zip."""

import hashlib
import zipfile
import zlib
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Self

from arkadia.errors import InputError, errors_in
from arkadia.storage.bundle.json_file import checked_json, parse_json
from arkadia.storage.disk import files
from arkadia.storage.disk.archives import read_member
from arkadia.storage.schemas import Data

MANIFEST = "manifest.json"
MAX_FILE_BYTES = 256 * 2**20
_CRLF_CAUSE = "its line ends became CRLF; if git did that, mark the bundle -text in .gitattributes"
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class BundleReader:
    """Reads a bundle's files and checks them against its manifest. It raises InputError for any other file."""

    def __init__(self, path: Path, manifest: Data | None = None) -> None:
        """A `manifest` that was read before is used in place of the bundle's own."""
        self.path = path.parent if path.name == MANIFEST else path
        self._zip: zipfile.ZipFile | None = None
        self._prefix = ""
        if not self.path.is_dir():
            self._open_zip()
        elif not (self.path / MANIFEST).is_file():
            raise InputError(f"is not a bundle: it has no {MANIFEST}; give the folder that an export wrote", path)
        try:
            self.manifest_bytes = self._content(MANIFEST)
            self.manifest = manifest or self._parsed(MANIFEST, self.manifest_bytes, "manifest")
        except InputError:
            self.close()
            raise

    def _open_zip(self) -> None:
        try:
            self._zip = zipfile.ZipFile(self.path)
        except OSError as error:
            raise InputError.from_os(error, self.path) from error
        except _ZIP_ERRORS as error:
            raise InputError("is not a bundle: it is neither a folder nor a whole zip file", self.path) from error
        # People zip the folder itself as often as its content.
        manifests = [name for name in self._zip.namelist() if PurePosixPath(name).name == MANIFEST]
        self._prefix = min(manifests, key=len, default="").removesuffix(MANIFEST)

    def close(self) -> None:
        if self._zip:
            self._zip.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def unlisted_in_zip(self) -> list[str]:
        names = self._zip.namelist() if self._zip else []
        return [name for name in names if name != MANIFEST and name not in self.manifest["files"] and name[-1] != "/"]

    def read(self, name: str) -> bytes:
        if name not in self.manifest["files"]:
            raise InputError(f"does not list {name}", self.path / MANIFEST)
        content = self._content(name)
        if sha256(content) != self.manifest["files"][name]:
            is_converted = sha256(content.replace(b"\r\n", b"\n")) == self.manifest["files"][name]
            how = _CRLF_CAUSE if is_converted else "its SHA-256 is not the manifest's"
            raise InputError(f"has changed since the export: {how}", self.path / name)
        return content

    def has_intact(self, name: str) -> bool:
        try:
            self.read(name)
        except InputError:
            return False
        return True

    def read_json(self, name: str, *kinds: str) -> Data:
        return self._parsed(name, self.read(name), *kinds)

    def read_json_as_it_is(self, name: str, *kinds: str) -> Data:
        """Read a file without checking its hash, since version control may have changed its line ends."""
        return self._parsed(name, self._content(name), *kinds)

    def _parsed(self, name: str, content: bytes, *kinds: str) -> Data:
        with errors_in(self.path / name):
            return checked_json(parse_json(files.decode(content)), *kinds)

    def _content(self, name: str) -> bytes:
        path = self.path / name
        try:
            if not self._zip and (
                PureWindowsPath(name).anchor or not path.resolve().is_relative_to(self.path.resolve())
            ):
                raise InputError(f"lists {name}, which lies outside the bundle", self.path / MANIFEST)
            size = self._zip.getinfo(self._prefix + name).file_size if self._zip else path.stat().st_size
            if size > MAX_FILE_BYTES:
                raise InputError(f"is larger than the limit of {MAX_FILE_BYTES >> 20} MiB", path)
            return read_member(self._zip, self._prefix + name) if self._zip else path.read_bytes()
        except InputError as error:
            raise error.in_file(error.file or path) from error
        except (KeyError, FileNotFoundError) as error:
            raise InputError("is missing", path) from error
        except OSError as error:
            raise InputError.from_os(error, path) from error
        except _ZIP_ERRORS as error:
            raise InputError("is damaged or encrypted", path) from error
