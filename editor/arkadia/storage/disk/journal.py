"""Changing several files, all or none.

The journal lists the change before it begins, and is marked when it is complete. The old files stay beside the new
ones until then, so a change that fails or is killed can be taken back, even on a full disk.
"""

import contextlib
import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from arkadia.errors import InputError
from arkadia.storage.disk import files
from arkadia.storage.disk.lock import try_lock

JOURNAL = f"{files.OWN_PREFIX}journal"
_COMPLETE = b"\ncomplete"


class _Step(NamedTuple):
    path: Path
    digest: str | None
    """The digest of the new content, or None for a file that is removed."""
    existed: bool

    def _beside(self, ending: str) -> Path:
        name = hashlib.sha256(os.fsencode(self.path.name)).hexdigest()[:16]
        return self.path.with_name(f"{files.OWN_PREFIX}{name}.{ending}")

    @property
    def new(self) -> Path:
        return self._beside("new")

    @property
    def old(self) -> Path:
        return self._beside("old")


class Journal:
    """The journal of one folder. The caller must hold that folder's lock."""

    def __init__(self, root: Path, *spare_homes: str) -> None:
        """The journal lies in the root or, if that is read-only, in one of the other folders."""
        self._root, self._places = root, [root / home / JOURNAL for home in ("", *spare_homes)]

    @property
    def is_pending(self) -> bool:
        return any(map(os.path.lexists, self._places))

    def apply(self, writes: Mapping[Path, bytes | Path], removals: Iterable[Path] = ()) -> None:
        """Write and remove these files, all or none. A new content that is a path names a file to be moved there."""
        # Below and in _run, `path` follows the work, so that an error can name its file.
        path, writes = self._root, files.through_links(writes)
        try:
            going = _really_going({_own_part(path, self._root) for path in removals}, writes)
            files.refuse_if_linked_to(self._root, going)
            steps = [_Step(path, _digest(content), os.path.lexists(path)) for path, content in writes.items()]
            steps += [_Step(path, None, True) for path in going]
            for step in steps:
                files.refuse_if_read_only(path := step.path)
        except OSError as error:
            raise InputError.from_os(error, path, "written") from error
        if len(steps) == 1 and isinstance(content := writes.get(path), bytes):
            files.write_file(path, content)
        elif steps:
            self._run(steps, writes)

    def _run(self, steps: list[_Step], writes: Mapping[Path, bytes | Path]) -> None:
        place = next((each for each in self._places if os.access(each.parent, os.W_OK)), self._places[0])
        entries = [(step.path.relative_to(self._root).as_posix(), *step[1:]) for step in steps]
        path, is_ours = steps[0].path, False
        try:
            with place.open("xb") as journal:
                is_ours = True
                _hold(journal)
                files.write_through(journal, json.dumps(entries).encode())
                files.flush_folders([place])
                for step in steps:
                    if (path := step.path) in writes:
                        _stage(step, writes[path])
                # New files come first, so another program may see a moved file twice but never misses it.
                for step in steps:
                    path = step.path
                    if step.digest:
                        files.rename(step.new, path)
                    else:
                        files.rename(path, step.old)
                files.flush_folders(step.path for step in steps)
                files.write_through(journal, _COMPLETE)
        except OSError as error:
            raise InputError.from_os(error, path if is_ours else place.parent, "written") from error
        finally:
            # What can't be settled now stays in the journal for the next time.
            with contextlib.suppress(OSError):
                if is_ours:
                    self._settle(place)

    def recover(self) -> None:
        """Take back a change that was cut short, and clear away what it left."""
        for place in filter(os.path.lexists, self._places):
            try:
                self._settle(place)
            except OSError as error:
                cause = (error.strerror or str(error)).lower()
                name = place.relative_to(self._root).as_posix()
                raise InputError(f"tells of an unfinished change that can't be taken back: {cause}", name) from error

    def _settle(self, place: Path) -> None:
        if place.is_symlink():
            raise OSError("it is a link")
        with place.open("r+b") as journal:
            _hold(journal)
            content = journal.read(files.MAX_TEXT_BYTES)
            steps = self._steps_in(content.partition(b"\n")[0])
            if not content.endswith(_COMPLETE):
                for step in reversed(steps):
                    _take_back(step)
            for step in steps:
                _clear(step, self._root)
        place.unlink(missing_ok=True)

    def _steps_in(self, line: bytes) -> list[_Step]:
        """A torn list has no steps, since none had begun. A journal may come with a clone, so it is not trusted."""
        try:
            steps = [_Step(self._root / name, digest, existed) for name, digest, existed in json.loads(line)]
            folders = [step.path.parent.resolve().relative_to(self._root) for step in steps]
        except (ValueError, TypeError, RuntimeError):
            return []
        names = {part.lower() for folder in folders for part in folder.parts} | {step.path.name for step in steps}
        return [] if names & {".git", ".."} or any("\0" in name for name in names) else steps


def _hold(journal: BinaryIO) -> None:
    """Lock the journal itself. On a network drive, only a file's lock reaches other computers."""
    try:
        is_free = try_lock(journal.fileno())
    except OSError:
        return
    if not is_free:
        raise OSError("another computer is writing there")


def _digest(content: bytes | Path) -> str | None:
    if isinstance(content, bytes):
        return hashlib.sha256(content).hexdigest()
    return _digest(content.read_bytes()) if content.is_file() else None


def _own_part(path: Path, root: Path) -> Path:
    """What goes when this file is removed. Replays in a linked folder are shared, so only the folder's link goes."""
    folders = (root / folder for folder in reversed(path.relative_to(root).parents[:-1]))
    return next((folder for folder in folders if folder.suffix == ".replays" and folder.is_symlink()), path)


def _really_going(removals: Iterable[Path], writes: Iterable[Path]) -> Sequence[Path]:
    """The removals that are not also written. Where letter case does not count, two names may be one file."""
    written = {str(path).casefold(): path for path in writes if path.exists()}
    twins = ((path, written.get(str(path).casefold())) for path in sorted(removals) if path.exists())
    return [path for path, twin in twins if not (twin and path.samefile(twin))]


def _stage(step: _Step, content: bytes | Path) -> None:
    step.path.parent.mkdir(parents=True, exist_ok=True)
    for stale in (step.old, step.new):
        stale.unlink(missing_ok=True)
    if isinstance(content, Path):
        files.rename(content, step.new)
    else:
        with step.new.open("xb") as file:
            files.write_through(file, content)
    if step.path.is_file():
        shutil.copymode(step.path, step.new)
        try:
            os.link(step.path, step.old)
        except OSError:
            shutil.copy2(step.path, step.old)


def _take_back(step: _Step) -> None:
    """Undo one step, unless somebody has changed its file since."""
    if step.new.exists() or _digest(step.path) != step.digest:
        return
    if os.path.lexists(step.old):
        files.rename(step.old, step.path)
    elif not step.existed:
        step.path.unlink(missing_ok=True)


def _clear(step: _Step, root: Path) -> None:
    for leftover in filter(os.path.lexists, (step.old, step.new)):
        leftover.unlink()
    # Folders that have become empty are removed, except the top ones, which mark a project.
    with contextlib.suppress(OSError):
        for folder in step.path.relative_to(root).parents[:-2]:
            with contextlib.suppress(FileNotFoundError):
                (root / folder).rmdir()
