import pytest

from arkadia.compile import compile_board
from arkadia.edits import arrange
from arkadia.edits.campaign import with_board
from arkadia.model.board import Part, Ref
from arkadia.storage.project.store import ProjectStore


@pytest.mark.parametrize("name", ["1-1", "6-1", "special-1"])
def test_nothing_moves_further_than_its_file_can_hold(campaign_root, name):
    store = ProjectStore(campaign_root)
    board = store.saved.boards[name]
    boxes = compile_board(board, store.saved.sprites).boxes
    everything = [*(Ref(Part.ITEM, item.id) for item in board.items), *boxes, Ref(Part.START)]
    moved = arrange.move(board, everything, 999_900, -2_000_000, boxes)
    store.save(with_board(store.saved, moved))
    assert ProjectStore(campaign_root).saved.boards[name] == moved != board
