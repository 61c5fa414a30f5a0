"""A project's folder: loading it, and saving what changed."""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from arkadia.errors import InputError, errors_in
from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.storage.bundle.replay_file import with_level_id
from arkadia.storage.disk import files
from arkadia.storage.disk.files import ChangedOnDiskError, is_project
from arkadia.storage.disk.journal import Journal
from arkadia.storage.disk.lock import locked
from arkadia.storage.project.carried_plays import PlayCarrier
from arkadia.storage.project.loading import Loading, SourceFile, safe_path, yaml_files
from arkadia.storage.project.save_plan import (
    RemovedBoard,
    SavePlan,
    board_files,
    file_name,
    replay_contents,
    replays_beside,
)
from arkadia.storage.project.versions import Version
from arkadia.storage.project.yaml_saving import lost_comments

_NO_PROJECT = "is not a project: it needs the folders levels/ and assets/"


class FolderGoneError(InputError):
    """The project's folder has been moved, renamed or deleted since it was opened."""


def replay_digest(content: bytes) -> str:
    """A digest of a replay's file, which renaming its level does not change."""
    return hashlib.sha256(with_level_id(content, "")).hexdigest()


class ProjectStore:
    """Remembers what each file held, to write only what changed and to notice other writers.

    Raises InputError if the folder is no project or its campaign file is unreadable. Any other unreadable file is
    listed in the project and left alone. A file that becomes unreadable later keeps its last readable version.
    """

    def __init__(self, root: Path, last_readable: Iterable[SourceFile] = ()) -> None:
        if not is_project(root):
            raise InputError(_NO_PROJECT, root)
        self.root = root.resolve()
        self._is_swept = False
        self._files = {file.name: file for file in last_readable}
        self._as_read: dict[str, SourceFile] = {}
        """Each file as it was last parsed."""
        self._removed: dict[object, RemovedBoard] = {}
        """The boards that have gone from the disk, whoever deleted them."""
        self._carrier = PlayCarrier()
        self.saved = Project(self.root)
        """The project as it was on disk when last read or written."""
        self.reload()

    @property
    def version(self) -> Version:
        """The saved project with its files. Later readings and savings leave it as it is."""
        return Version(self.saved, self._files)

    @property
    def _journal(self) -> Journal:
        return Journal(self.root, "levels", CATALOG_FOLDER)

    def refuse_if_folder_gone(self) -> None:
        """Raise FolderGoneError if nothing of the project is left. Writing would then only make a stub of it."""
        if (self.root / CAMPAIGN_FILE).is_file():
            return
        if not is_project(self.root) or (self._files and not any(yaml_files(self.root, "levels"))):
            raise FolderGoneError("has been moved, renamed or deleted", self.root)

    def reload(self) -> None:
        """Bring `saved` up to date with the disk. What has not changed there stays the same object."""
        with locked(self.root, shared=True):
            if not self._journal.is_pending:
                self._load([])
                return
        with locked(self.root):
            unreadable = []
            try:
                self._journal.recover()
            except InputError as error:
                unreadable.append(error)
            self._load(unreadable)

    def _load(self, unreadable: list[InputError]) -> None:
        self.refuse_if_folder_gone()
        before = board_files(self._files)
        earlier: list[Board] = [
            file.value for file in (*(each.file for each in self._removed.values()), *before.values())
        ]
        loading = Loading(self.root, self._files, earlier)
        # The folder may have gone while it was being read.
        self.refuse_if_folder_gone()
        loading.unreadable[:0] = unreadable
        self._files, self.saved = loading.files, loading.project(self.saved)
        self._as_read |= {file.name: file for file in loading.parsed}
        gone = self._removed | {identity: RemovedBoard(file, {}) for identity, file in before.items()}
        present = board_files(self._files)
        self._removed = {identity: each for identity, each in gone.items() if identity not in present}

    def move_to(self, root: Path) -> None:
        """Go on in the folder that the project has been moved to. Raises InputError if another project is there."""
        if not is_project(root):
            raise InputError(_NO_PROJECT, root)
        found = Loading(root.resolve(), self._files, []).project(self.saved)
        if not found.resembles(self.saved.campaign.title, self.saved.text_keys):
            raise InputError("holds another project", root)
        self.root = found.root
        self.reload()

    def rebuild_in(self, root: Path) -> None:
        """Write the files that were last read into another folder, and go on there.

        Pictures, fonts and replays are not held in memory, so only those that are left in the old folder come along.
        """
        root = root.resolve()
        if root != self.root and (taken := [name for name in ("levels", "assets") if (root / name).exists()]):
            raise InputError(f"already has {taken[0]}/; choose another folder", root)
        with errors_in(root, "written"):
            for name in ("levels", "assets"):
                if root != self.root and (self.root / name).is_dir():
                    shutil.copytree(self.root / name, root / name, symlinks=True)
                (root / name).mkdir(parents=True, exist_ok=True)
        with locked(root):
            missing = (file for file in self._files.values() if not (root / file.name).exists())
            Journal(root).apply({safe_path(root, file.name): file.content for file in missing})
        self.root = root
        self.reload()

    def file_of(self, project: Project, board_id: str) -> str:
        """The board's file under the root, once the project is saved."""
        board = project.boards[board_id]
        return file_name(project, board, self.saved, board_files(self._files).get(board.identity))

    def is_in_place(self, project: Project, board_id: str) -> bool:
        """Whether the board has a file that saving would not move, and replays that it would not change."""
        board = project.boards[board_id]
        file = board_files(self._files).get(board.identity)
        return file is not None and file.name == self.file_of(project, board_id) and not self.is_moved(board)

    def is_moved(self, board: Board) -> bool:
        """Whether the board has been mirrored, turned or shifted, and its replays on disk have yet to follow."""
        return (self.saved.version_of(board) or board).moved != board.moved

    def replay_folder(self, project: Project, board_id: str) -> Path:
        return safe_path(self.root, replays_beside(self.file_of(project, board_id)))

    def refuse_if_gone(self, project: Project, board_id: str) -> None:
        """Raise InputError if the board's file is gone. Call this before writing replays beside it."""
        self.refuse_if_folder_gone()
        if not (self.root / (name := self.file_of(project, board_id))).exists():
            raise ChangedOnDiskError("has been renamed or removed by another program", name)

    def replay_folders(self, project: Project) -> dict[str, Path]:
        """Where the replays of each saved board are now, before any move that saving would make."""
        saved = board_files(self._files)
        kept = ((board.id, saved[board.identity]) for board in project.boards.values() if board.identity in saved)
        return {board_id: self.root / replays_beside(file.name) for board_id, file in kept}

    def replay_digests(self, identity: object) -> dict[str, str]:
        """A digest of each replay that a saved board has on disk now."""
        file = board_files(self._files).get(identity)
        contents = replay_contents(self.root, file.name) if file else {}
        return {name: replay_digest(content) for name, content in contents.items()}

    def save(
        self,
        project: Project,
        *,
        set_aside: bool = False,
        assets: Mapping[str, bytes] | None = None,
        before_losing_comments: Callable[[list[str]], None] | None = None,
    ) -> None:
        """Save all changes or none.

        Raises ChangedOnDiskError if that would replace what another program has written since the last reading. With
        `set_aside`, such a file is kept under another name instead. `assets` are new files, such as imported pictures,
        by their names under assets/. `before_losing_comments` is told of them, and may raise to stop the save.
        """
        with locked(self.root):
            try:
                self._clean_up()
                plan = SavePlan(project, self.saved, self._files, self._as_read, self._removed, self._carrier)
                plan.writes |= {f"assets/{name}": content for name, content in (assets or {}).items()}
                if set_aside:
                    plan.set_changed_aside()
                else:
                    plan.refuse_if_changed()
            except OSError as error:
                raise InputError.from_os(error, error.filename or self.root) from error
            lost = [f"{old.name}: {each}" for old, new in plan.rewritten for each in lost_comments(old.content, new)]
            if lost and before_losing_comments:
                before_losing_comments(lost)
            writes = {safe_path(self.root, name): content for name, content in plan.writes.items()}
            self._journal.apply(writes, [safe_path(self.root, name) for name in plan.deleted])
        self._files, self.saved, self._removed = plan.kept, project, plan.removed

    def _clean_up(self) -> None:
        self.refuse_if_folder_gone()
        self._journal.recover()
        if not self._is_swept:
            for folder in ("levels", "assets"):
                files.sweep(self.root / folder, deep=True)
            self._is_swept = True
