"""The boards that replays are scored on, by id. Each is prepared once, when it is first asked for."""

from pathlib import Path

from arkadia.compile import Compiled, compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.edits.carrying import carried, carried_play
from arkadia.errors import InputError
from arkadia.geometry.affine import Affine
from arkadia.model.board import Board
from arkadia.model.playable import Playable
from arkadia.model.project import Project
from arkadia.model.replay import Replay
from arkadia.storage.bundle.bundle_file import BundleReader
from arkadia.storage.bundle.playable_file import playable_from


class ProjectBoards:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._compiled: dict[str, Compiled] = {}
        self._poses: dict[str, dict[str, Board]] = {}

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

    def caught_up(self, replay: Replay) -> Replay | None:
        """The play as it lies on its board now, if it was recorded on just that board in another pose.

        A merge brings such a play from one branch when another has mirrored the level.
        """
        board = self.compiled(replay.level).source
        if board.id not in self._poses:
            backs = {Affine.scaling(-1, 1).about(board.rect.centre), board.moved.inverse.rounded()}
            poses = (carried(board, back) for back in backs if not back.is_identity)
            self._poses[board.id] = {
                fingerprint(compile_board(each, self.project.sprites).playable): each for each in poses
            }
        earlier = self._poses[board.id].get(replay.recorded_on)
        return carried_play(replay, earlier, board) if earlier else None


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
