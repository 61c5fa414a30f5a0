"""The campaign that ships with the program."""

from functools import cache

import pytest

from arkadia.compile import compile_board
from arkadia.model.board import Level
from arkadia.storage.bundle.replay_file import read_replay
from arkadia.storage.project.store import ProjectStore
from tests.builders import REPOSITORY

STORE = ProjectStore(REPOSITORY)
PROJECT = STORE.saved
LEVELS = {board.id: board for board in PROJECT.boards_in_order if isinstance(board, Level)}

every_board = pytest.mark.parametrize("name", [board.id for board in PROJECT.boards_in_order])


@cache
def compiled(name):
    return compile_board(PROJECT.boards[name], PROJECT.sprites)


def replay(name, play):
    return read_replay(STORE.replay_folder(PROJECT, name) / f"{play}.json")
