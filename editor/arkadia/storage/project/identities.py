"""Recognising a board in another version of the project. Files do not store a board's identity."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from arkadia.model.board import Board

# A renamed board keeps the key of its text. A file that was copied or edited by hand may only have its id to go by.
_CLUES: tuple[Callable[[Board], Hashable], ...] = (
    lambda board: (board.id, board.text_key),
    lambda board: board.text_key,
    lambda board: board.id,
)


def with_identities(boards: Sequence[Board], others: Iterable[Board]) -> list[Board]:
    """The boards, each with the identity of its version among `others`. Of two candidates, the later counts."""
    free = {board.identity: board for board in others}
    identities: dict[int, object] = {}
    for clue in _CLUES:
        candidates = {clue(board): identity for identity, board in free.items()}
        for number, board in enumerate(boards):
            if number not in identities and (identity := candidates.pop(clue(board), None)):
                identities[number] = free.pop(identity).identity
    return [
        board
        if (identity := identities.get(number, board.identity)) is board.identity
        else replace(board, identity=identity)
        for number, board in enumerate(boards)
    ]
