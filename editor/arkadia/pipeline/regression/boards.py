"""The boards that replays are scored on, by id. Each is prepared once, when it is first asked for."""

from pathlib import Path

from arkadia.compile import Compiled, compile_board
from arkadia.errors import InputError
from arkadia.model.playable import Playable
from arkadia.model.project import Project
from arkadia.storage.bundle.bundle_file import BundleReader
from arkadia.storage.bundle.playable_file import playable_from


class ProjectBoards:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._compiled: dict[str, Compiled] = {}

    def compiled(self, board_id: str) -> Compiled:
        """Raise InputError if the board is missing or unreadable."""
        if board_id not in self._compiled:
            if board_id not in self.project.boards:
                error = self.project.why_unreadable(board_id)
                cause = f"can't be read: {error}" if error else "is not in the project"
                raise InputError(f"its level {board_id!r} {cause}")
            self._compiled[board_id] = compile_board(self.project.boards[board_id], self.project.sprites)
        return self._compiled[board_id]

    def playable(self, board_id: str) -> Playable:
        return self.compiled(board_id).playable


class BundleBoards:
    def __init__(self, folder: Path) -> None:
        """Raise InputError if the folder or zip is no bundle."""
        with BundleReader(folder) as reader:
            self.folder = reader.path
            self._names: dict[str, str] = {name: entry["file"] for name, entry in reader.manifest["boards"].items()}
        self.files = {board_id: self.folder / name for board_id, name in self._names.items()}
        self._board_or_fault: dict[str, Playable | str] = {}

    def playable(self, board_id: str) -> Playable:
        """Raise InputError if the board is missing or unreadable."""
        if board_id not in self.files:
            raise InputError(f"its level {board_id!r} is not in the bundle")
        if board_id not in self._board_or_fault:
            try:
                with BundleReader(self.folder) as reader:
                    data = reader.read_json_as_it_is(self._names[board_id], "level", "stage")
                self._board_or_fault[board_id] = playable_from(data)
            except InputError as error:
                self._board_or_fault[board_id] = f"its level {board_id!r} can't be read in the bundle: {error}"
        if isinstance(found := self._board_or_fault[board_id], str):
            raise InputError(found)
        return found
