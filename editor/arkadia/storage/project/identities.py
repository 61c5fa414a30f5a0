"""Recognising a board in another version of the project. Files do not store a board's identity."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace

from arkadia.model.board import Board

# A renamed board keeps the key of its text. A file that was copied or edited by hand may only have its id to go by,
# and one that was renamed by hand only its title and picture.
_CLUES: tuple[Callable[[Board], Hashable], ...] = (
    lambda board: (board.id, board.text_key),
    lambda board: board.text_key,
    lambda board: board.id,
    lambda board: (board.title, board.art) if board.title else object(),
)


def with_identities(boards: Sequence[Board], others: Iterable[Board]) -> list[Board]:
    """The boards, each with the identity of its version among `others`. Of two candidates, the later counts."""
    free = {board.identity: board for board in others}
    identities: dict[int, object] = {}
    for clue in _CLUES:
        candidates = defaultdict(list)
        for other in reversed(free.values()):
            candidates[clue(other)].append(other)
        for number, board in enumerate(boards):
            related = (each for each in candidates[clue(board)] if each.identity in free and _may_be_one(each, board))
            if number not in identities and (twin := next(related, None)):
                identities[number] = free.pop(twin.identity).identity
    return [
        board
        if (identity := identities.get(number, board.identity)) is board.identity
        else replace(board, identity=identity)
        for number, board in enumerate(boards)
    ]


def _may_be_one(old: Board, new: Board) -> bool:
    """A new level may take the id of a deleted one. Two are told apart if each has content, and they share none."""
    if old is new:
        return True
    marks = [{*filter(None, (each.title, each.brief, each.hint, each.note, each.art))} for each in (old, new)]
    figures = [{item.figure for item in each.items} for each in (old, new)]
    has_little = any(len(texts) + len(shapes) < 2 for texts, shapes in zip(marks, figures, strict=True))
    return has_little or bool(marks[0] & marks[1] or figures[0] & figures[1])
