"""Reading text as people save it, writing so that a file is always whole, and keeping links inside their project."""

import codecs
import contextlib
import errno
import os
import secrets
import shutil
import sys
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import BinaryIO, TypeVar

from arkadia import decoding
from arkadia.errors import InputError, errors_in
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.storage.disk.lock import locked

MAX_TEXT_BYTES = 64 * 2**20
_RENAME_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5)
OWN_PREFIX = ".arkadia-"
"""The prefix of the temporary files that exist only while others are being written."""
LEADS_OUT = "is a link that leads out of the project"

T = TypeVar("T")

_swept: set[Path] = set()


class ChangedOnDiskError(InputError):
    """Saving would overwrite what someone else has written since it was loaded."""


def is_project(folder: Path) -> bool:
    # git keeps no empty folder, so a fresh clone of a project without art has no assets/.
    return (folder / CAMPAIGN_FILE).is_file() or ((folder / "levels").is_dir() and (folder / "assets").is_dir())


def find_project(start: Path) -> Path | None:
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if is_project(folder)), None)


def read_bytes(path: Path) -> bytes:
    with errors_in(path), path.open("rb") as file:
        content = file.read(MAX_TEXT_BYTES + 1)
    if len(content) > MAX_TEXT_BYTES:
        raise InputError(f"is larger than the limit of {MAX_TEXT_BYTES >> 20} MiB", path)
    return content


def decode(content: bytes) -> str:
    """The text of a YAML or JSON file, which is UTF-8, or UTF-16 with its byte order mark. Lines end in line feeds."""
    text = decoding.decode(content).text
    if "\0" in text:
        raise InputError("is not UTF-8 text (it has zero bytes, as UTF-16 does); save the file as UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def encode_like(text: str, earlier: bytes) -> bytes:
    """Encode the text as UTF-8, with the byte order mark and line ends of the file's earlier content."""
    mark = codecs.BOM_UTF8 if earlier.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in earlier else text).encode()


def rename(source: Path, target: Path) -> None:
    """Replace `target`, trying again while a virus scanner or a sync client holds it."""
    for pause in _RENAME_PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


def turn_to_write(folder: Path) -> contextlib.AbstractContextManager[None]:
    """Take the lock of the project that the folder is in, or else the folder's own lock."""
    with contextlib.suppress(OSError):
        folder = find_project(folder) or folder
    return locked(folder)


def content_if_any(path: Path) -> bytes | None:
    return read_bytes(path) if os.path.exists(path) else None  # noqa: PTH110


@contextlib.contextmanager
def still_holding(path: Path, seen: bytes | None) -> Iterator[None]:
    """Hold the lock, and raise unless the file still has the content `seen`. None stands for no file."""
    with turn_to_write(path.parent):
        if content_if_any(path) != seen:
            raise ChangedOnDiskError("has just been changed by another program; save again to choose", path)
        yield


def refuse_if_read_only(path: Path) -> None:
    """A rename would replace a read-only file, but version control uses that mark on files that are not checked out."""
    if path.is_file() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")


def write_through(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync stops at the drive's cache. Some file systems offer no more.
        with contextlib.suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def flush_folders(paths: Iterable[Path]) -> None:
    """Flush the files' folders, so that a power cut can't undo or reorder renames. Windows can't do this."""
    for folder in {path.parent for path in paths}:
        with contextlib.suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def sweep(folder: Path, *, deep: bool = False) -> None:
    """Remove the temporary files that killed writers have left. The caller must hold the folder's lock."""
    for parent, _, names in os.walk(folder):
        for name in names:
            if name.startswith(OWN_PREFIX) and name.endswith(".tmp"):
                with contextlib.suppress(OSError):
                    Path(parent, name).unlink()
        if not deep:
            break


def link_target(path: Path) -> Path:
    """The file that a write to `path` must replace. For a link that is its target, so that the link stays."""
    if not os.path.islink(path):  # noqa: PTH114 - Path.is_symlink raises in a folder that it may not look into
        return path
    target = Path(os.path.realpath(path))
    if leads_out(Path(os.path.realpath(path.parent), path.name)):
        # A link that came with a project must not steer a write out of it.
        return path
    is_no_file = os.path.lexists(target) and not os.path.isfile(target)  # noqa: PTH113
    if is_no_file or ".git" in (part.lower() for part in target.parts):
        raise InputError(f"is a link to {target}, which is not a file that may be written", path)
    return target


def through_links(contents: Mapping[Path, T]) -> dict[Path, T]:
    """The new contents by the files that they replace. A content that is a file to be moved replaces a link itself."""
    by_target: dict[Path, T] = {}
    first_name: dict[str, Path] = {}
    for path, content in contents.items():
        target = link_target(path) if isinstance(content, bytes) else path
        if (first := first_name.setdefault(os.path.realpath(target), path)) == path:
            by_target[target] = content
        elif contents[first] != content:
            raise InputError(f"is the same file as {first.name}, through a link, but the two would differ", path)
    return by_target


def refuse_if_linked_to(root: Path, going: Collection[Path]) -> None:
    """Raise InputError if removing these files would leave a link in the project with no target."""
    places = {Path(os.path.realpath(path.parent), path.name): path for path in going}
    for folder in ("levels", "assets") if places and is_project(root) else ():
        for parent, _, names in os.walk(os.path.realpath(root / folder)):
            for link in (Path(parent, name) for name in names):
                if link.is_symlink() and link not in places and (target := places.get(Path(os.path.realpath(link)))):
                    name = Path(os.path.relpath(link, root)).as_posix()
                    raise InputError(f"can't be removed or moved while the link {name} leads to it", target)


@contextlib.contextmanager
def aside(path: Path) -> Iterator[Path]:
    """Give a temporary path beside `path`. The caller writes it, and renames it to `path` within the block."""
    refuse_if_read_only(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with turn_to_write(path.parent):
        # A folder is swept only once, since a command may write thousands of files in it.
        if path.parent not in _swept:
            _swept.add(path.parent)
            sweep(path.parent)
        temporary = path.with_name(f"{OWN_PREFIX}{secrets.token_hex(4)}.tmp")
        try:
            yield temporary
        finally:
            with contextlib.suppress(OSError):
                temporary.unlink()


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write each file beside its target, and swap them in only once all are safely on disk."""
    staged: dict[Path, Path] = {}
    contents = through_links(contents)
    try:
        with contextlib.ExitStack() as stack:
            for path, content in contents.items():
                staged[path] = stack.enter_context(aside(path))
                with staged[path].open("xb") as file:
                    write_through(file, content)
                if path.is_file():
                    shutil.copymode(path, staged[path])
            for path, temporary in staged.items():
                rename(temporary, path)
    except OSError as error:
        raise InputError.from_os(error, path, "written") from error


def write_file(path: Path, content: bytes) -> None:
    write_files({path: content})


def remove_file(path: Path) -> None:
    with errors_in(path, "removed"):
        if root := find_project(path.parent):
            refuse_if_linked_to(root, [path])
        refuse_if_read_only(path)
        path.unlink(missing_ok=True)


def leads_out(path: Path) -> bool:
    """Whether the path lies in a project as it is written, but outside it once its links are followed."""
    root = next(filter(is_project, path.absolute().parents), None)
    return root is not None and not is_within(path, root.resolve())


def is_within(path: Path, real_folder: Path) -> bool:
    # Path.resolve raises for a link that leads to itself.
    return Path(os.path.realpath(path)).is_relative_to(real_folder)
