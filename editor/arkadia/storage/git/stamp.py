"""A quick way to tell that a repository has changed, which starts no process."""

import os
from contextlib import suppress
from pathlib import Path

GitStamp = tuple[object, ...]


def git_stamp(root: Path) -> GitStamp | None:
    """This changes with every commit, checkout and reset. It is None for a folder that lies in no repository."""
    own = next((link for folder in (root, *root.parents) if os.path.lexists(link := folder / ".git")), None)
    if own is None:
        return None
    # A linked worktree or a submodule has a file that names its folder, and a worktree shares its branches.
    own = own.parent / (_text(own).removeprefix("gitdir: ") or own.name)
    shared, head = own / _text(own / "commondir"), _text(own / "HEAD")
    files = (own / "index", shared / "packed-refs", *(each / "reftable/tables.list" for each in (own, shared)))
    return own, head, _text(shared / head.removeprefix("ref: ")), *map(_status, files)


def _text(path: Path) -> str:
    with suppress(OSError, ValueError):
        return os.fsdecode(path.read_bytes()).strip()
    return ""


def _status(path: Path) -> tuple[int, ...]:
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size
    return ()
