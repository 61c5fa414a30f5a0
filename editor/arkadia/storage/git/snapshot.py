"""A project as it was at a commit, in a temporary folder."""

import os
import weakref
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from arkadia.art.assets import picture_stamp
from arkadia.art.links import folded
from arkadia.errors import InputError, errors_in
from arkadia.model.project import Project
from arkadia.storage.git.repository import Repository
from arkadia.storage.project.loading import YAML_ENDINGS
from arkadia.storage.project.versions import Version, read_version
from arkadia.work.git import git

_LINK_MODE, _SUBMODULE_MODE = "120000", "160000"
_OWN_FOLDERS = ("levels", "assets")


class Snapshot:
    """The folder lasts until `close`, or until the snapshot is no longer referred to. Keep it while painting.

    The boards take the identities of their versions in `like`. A commit from before the project gives an empty one.
    With `only_yaml` it has no pictures, translations or replays, and is much quicker to make.
    """

    def __init__(
        self, repository: Repository, revision: str, like: Version | Project | None = None, *, only_yaml: bool = False
    ) -> None:
        self.commit = repository.commit(revision)
        self._repository = repository
        with errors_in("the temporary folder", "written"):
            self._folder = TemporaryDirectory(prefix="arkadia-revision-", ignore_cleanup_errors=True)
        # The folder would warn if it were left to remove itself.
        weakref.finalize(self, self._folder.cleanup)
        self._top = Path(self._folder.name).resolve() / "tree"
        self.root = self._top / repository.prefix
        try:
            self._check_out(like, only_yaml)
        except BaseException:
            self.close()
            raise

    @property
    def project(self) -> Project:
        return self.version.project

    def close(self) -> None:
        self._folder.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_out(self, like: Version | Project | None, only_yaml: bool) -> None:
        self.root.mkdir(parents=True)
        self._git("read-tree", "--no-sparse-checkout", self.commit.id)
        entries = (entry.split("\t", 1) for entry in self._git("ls-files", "--stage", "-z"))
        self._unwritten = {name: facts.split()[0] for facts, name in entries}
        if only_yaml:
            self._unwritten = {
                name: mode for name, mode in self._unwritten.items() if name.lower().endswith(YAML_ENDINGS)
            }
        self._write_wanted(self.root / folder for folder in _OWN_FOLDERS)
        self.version = read_version(self.root, like)
        # The project's folder may hold a whole game, so of its other files only those that pictures need are written.
        while not only_yaml and self._unwritten and self._write_wanted(self._picture_files()):
            pass

    def _git(self, *arguments: str, given: bytes = b"") -> list[str]:
        """Git works on an index of our own, so that its filters (line ends, LFS) give the files as a clone has them."""
        own = ("-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "-c", "core.fsmonitor=false")
        index = {"GIT_INDEX_FILE": str(self._top.with_name("index"))}
        return git(self._repository.root, *own, *arguments, given=given, settings=index).fields

    def _write_wanted(self, paths: Iterable[Path]) -> bool:
        """Write these files and folders, and what symbolic links among them lead to. Tells whether any was new."""
        inside = {folded(path.relative_to(self.root).as_posix()) for path in paths if path.is_relative_to(self.root)}
        folders = tuple(f"{name}/" for name in inside)
        names = [name for name in self._unwritten if folded(f"{name}/").startswith(folders)]
        modes = {name: self._unwritten.pop(name) for name in names}
        if submodule := next((name for name, mode in modes.items() if mode == _SUBMODULE_MODE), None):
            raise InputError("is a git submodule, whose earlier files can't be read; compare two folders", submodule)
        if names:
            listing = b"".join(os.fsencode(name) + b"\0" for name in names)
            self._git("checkout-index", f"--prefix={self._top.as_posix()}/", "-z", "--stdin", given=listing)
            self._write_wanted(Path(os.path.realpath(self.root / name)) for name in names if modes[name] == _LINK_MODE)
        return bool(names)

    def _picture_files(self) -> Iterator[Path]:
        project = self.project
        themes = (project.campaign.theme, *(world.theme for world in project.campaign.worlds))
        names = {board.art for board in project.boards.values()} | {each.art for each in project.sprites.values()}
        names |= {name for theme in themes for name in theme.files}
        names |= {catalog.font.file for catalog in project.catalogs.values()}
        for name in filter(None, names):
            yield Path(os.path.normpath(project.assets / name))
            with suppress(InputError):
                yield from (stamp[0] for stamp in picture_stamp(project.assets, name).linked)
