"""Reading a folder as one version of a project, to be compared with another."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.project import CAMPAIGN_FILE, Campaign, Project
from arkadia.storage.disk.files import read_bytes
from arkadia.storage.disk.lock import locked
from arkadia.storage.project.loading import Loading, SourceFile

# No YAML file has this content, so a campaign file is always read. An unreadable one is listed like any other file.
_NO_CAMPAIGN = SourceFile(CAMPAIGN_FILE, b"\xff", Campaign())


class Version(NamedTuple):
    project: Project
    files: Mapping[str, SourceFile]

    @property
    def board_files(self) -> dict[str, str]:
        """The name of each board's file, by the board's id."""
        return {file.value.id: name for name, file in self.files.items() if isinstance(file.value, Board)}


def read_version(root: Path, like: Version | Project | None = None) -> Version:
    """Read a folder without writing to it. Its boards take the identities of their versions in `like`.

    A file with the same bytes as in a `Version` is not parsed again.
    """
    root = root.resolve()
    other = like.project if isinstance(like, Version) else like or Project(root)
    with locked(root, shared=True):
        known = {CAMPAIGN_FILE: _NO_CAMPAIGN} if (root / CAMPAIGN_FILE).exists() else {}
        known |= _unchanged(root, like.files.values() if isinstance(like, Version) else ())
        loading = Loading(root, known, list(other.boards.values()))
    return Version(loading.project(other), loading.files)


def _unchanged(root: Path, files: Iterable[SourceFile]) -> dict[str, SourceFile]:
    same = {}
    for file in files:
        with suppress(InputError):
            if (root / file.name).is_file() and read_bytes(root / file.name) == file.content:
                same[file.name] = file
    return same
