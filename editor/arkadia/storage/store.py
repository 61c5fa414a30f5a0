"""A project's folder: loading it, and saving what changed."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from arkadia.errors import InputError
from arkadia.model.board import Board, Stage
from arkadia.model.project import CAMPAIGN_FILE, Campaign, Project, Sprite
from arkadia.storage import files, yaml_writer
from arkadia.storage.board_file import board_fields, read_board
from arkadia.storage.campaign_file import campaign_fields, read_campaign
from arkadia.storage.schemas import Data
from arkadia.storage.sprite_file import read_sprite

YAML_ENDINGS = (".yaml", ".yml")
_REPLAYS_ENDING = ".replays"

T = TypeVar("T")


class ChangedOnDiskError(InputError):
    """Saving would overwrite what someone else has written since the project was loaded."""


def is_project(folder: Path) -> bool:
    # git keeps no empty folder, so a fresh clone of a project without art has no assets/.
    return (folder / CAMPAIGN_FILE).is_file() or ((folder / "levels").is_dir() and (folder / "assets").is_dir())


def find_project(start: Path) -> Path | None:
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if is_project(folder)), None)


class ProjectStore:
    """Remembers what each file held, to write only what changed and to notice other writers.

    Raises InputError if the folder is no project or its campaign file is unreadable. Any other unreadable file is
    listed in the project and left alone.
    """

    def __init__(self, root: Path) -> None:
        if not is_project(root):
            raise InputError("is not a project: it needs the folders levels/ and assets/", root)
        self.root = root.resolve()
        self._contents: dict[str, bytes] = {}
        self._board_files: dict[str, str] = {}
        self.saved = self._load()
        """The project as it is on disk."""

    def _inside(self, name: str) -> Path:
        path = self.root / name
        if not path.resolve().is_relative_to(self.root):
            raise InputError("is a link that leads out of the project", name)
        return path

    def _read(self, name: str, reader: Callable[[str], T]) -> T:
        try:
            content = files.read_bytes(self._inside(name))
            value = reader(files.decode(content))
        except InputError as error:
            raise error.in_file(name) from error
        self._contents[name] = content
        return value

    def _yaml_files(self, folder: str) -> Iterator[str]:
        for path in sorted((self.root / folder).rglob("*.[yY]*")):
            name = path.relative_to(self.root).as_posix()
            if path.suffix.lower() in YAML_ENDINGS and "/." not in name and name != CAMPAIGN_FILE:
                yield name

    def _load(self) -> Project:
        campaign = self._read(CAMPAIGN_FILE, read_campaign) if (self.root / CAMPAIGN_FILE).exists() else Campaign()
        boards: dict[str, Board] = {}
        sprites: dict[str, Sprite] = {}
        unreadable = []
        first_file: dict[str, str] = {}
        # The shorter name first, so that of a file and its stray copy it is the copy that is refused.
        for name in sorted(self._yaml_files("levels"), key=lambda name: len(Path(name).stem)):
            try:
                board = self._read(name, read_board)
                if first_file.setdefault(board.id.casefold(), name) != name:
                    raise InputError(f"{board.id!r} is already the id of {first_file[board.id.casefold()]}", name, "id")
                boards[board.id], self._board_files[board.id] = board, name
            except InputError as error:
                unreadable.append(error)
        for name in self._yaml_files("assets/sprites"):
            sprite_id = name.removeprefix("assets/sprites/").rpartition(".")[0]
            try:
                sprites[sprite_id] = self._read(name, partial(read_sprite, sprite_id))
            except InputError as error:
                unreadable.append(error)
        return Project(self.root, campaign, boards, sprites, tuple(unreadable))

    def file_of(self, project: Project, board_id: str) -> str:
        """The board's file under the root: where it is, or where saving will put it."""
        return self._board_files.get(board_id) or _usual_file(project, board_id)

    def replay_folder(self, project: Project, board_id: str) -> Path:
        return self._inside(_replays_beside(self.file_of(project, board_id)))

    def save(self, project: Project, *, overwrite: bool = False) -> None:
        """Raises ChangedOnDiskError, and writes nothing, unless told to `overwrite` other writers' changes."""
        writes, moves, removals = self._plan(project)
        if not overwrite:
            for name in (*writes, *moves.values(), *removals):
                self._refuse_if_changed(name, writes.get(name))
        files.write_files({self._inside(name): content for name, content in writes.items()})
        self._contents |= writes
        for board_id in project.boards:
            self._board_files[board_id] = self.file_of(project, board_id)
        try:
            for board_id, name in moves.items():
                self._move(board_id, name)
            for name in removals:
                self._inside(name).unlink(missing_ok=True)
                self._contents.pop(name, None)
        except OSError as error:
            raise InputError.from_os(error, name, "written") from error
        self._board_files = {board_id: self._board_files[board_id] for board_id in project.boards}
        self.saved = project

    def _plan(self, project: Project) -> tuple[dict[str, bytes], dict[str, str], list[str]]:
        """Contents by file, new files by board, and files to remove."""
        writes, moves = {}, {}
        for board_id, board in project.boards.items():
            name = self.file_of(project, board_id)
            if board != self.saved.boards.get(board_id) or not (self.root / name).exists():
                writes[name] = self._encode(name, board_fields(board), _board_data)
            if board_id in self._board_files and _folder(project, board) != _folder(self.saved, board):
                moves[board_id] = _usual_file(project, board_id)
        if project.campaign != self.saved.campaign:
            writes[CAMPAIGN_FILE] = self._encode(CAMPAIGN_FILE, campaign_fields(project.campaign), _campaign_data)
        return writes, moves, [name for board_id, name in self._board_files.items() if board_id not in project.boards]

    def _encode(self, name: str, data: Data, read: Callable[[str], Data]) -> bytes:
        """The file's new content. It is read back first, so that no save can leave a file that does not open."""
        earlier = self._contents.get(name, b"")
        if earlier:
            with contextlib.suppress(InputError):
                old_text = files.decode(earlier)
                if read(text := yaml_writer.patch(old_text, read(old_text), data)) == data:
                    return files.encode_like(text, earlier)
        text = yaml_writer.dump(data)
        try:
            read(text)
        except InputError as error:
            raise InputError(f"can't be saved: {error.place}: {error.cause}", name) from error
        return files.encode_like(text, earlier)

    def _refuse_if_changed(self, name: str, wanted: bytes | None) -> None:
        path = self._inside(name)
        if path.exists() and files.read_bytes(path) not in (self._contents.get(name), wanted):
            raise ChangedOnDiskError("has been changed by another program since it was loaded", name)

    def _move(self, board_id: str, name: str) -> None:
        old_name = self._board_files[board_id]
        if name == old_name:
            return
        self._inside(name).parent.mkdir(parents=True, exist_ok=True)
        files.rename(self._inside(old_name), self._inside(name))
        self._board_files[board_id], self._contents[name] = name, self._contents.pop(old_name)
        old_replays, replays = self._inside(_replays_beside(old_name)), self._inside(_replays_beside(name))
        if old_replays.is_dir() and not replays.exists():
            files.rename(old_replays, replays)


def _board_data(text: str) -> Data:
    return board_fields(read_board(text, check_contours=False))


def _campaign_data(text: str) -> Data:
    return campaign_fields(read_campaign(text))


def _folder(project: Project, board: Board) -> str:
    world = project.campaign.world_of(board.id)
    return f"levels/{world.id}" if world else "levels/stages" if isinstance(board, Stage) else "levels"


def _usual_file(project: Project, board_id: str) -> str:
    return f"{_folder(project, project.boards[board_id])}/{board_id}.yaml"


def _replays_beside(board_file: str) -> str:
    return board_file.rpartition(".")[0] + _REPLAYS_ENDING
