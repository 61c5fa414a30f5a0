"""Problems in how a board looks."""

from collections.abc import Iterator
from pathlib import Path

from arkadia.art.assets import fault_in
from arkadia.compile import Compiled
from arkadia.model.board import Part, Placement, Ref
from arkadia.model.problem import Problem, Severity
from arkadia.render.captions import captions_of
from arkadia.text import BoardText


def check_appearance(compiled: Compiled, text: BoardText, assets: Path) -> Iterator[Problem]:
    board = compiled.source
    if not board.art:
        yield Problem("no-art", "The board has no artwork.", board.id, severity=Severity.WARNING)
    elif fault := fault_in(assets, board.art):
        yield Problem("bad-art", f"The artwork can't be used. {fault}", board.id)
    users = {item.figure.sprite: item.id for item in reversed(board.items) if isinstance(item.figure, Placement)}
    for sprite, item in users.items():
        if sprite in compiled.sprites and (fault := fault_in(assets, compiled.sprites[sprite].art)):
            yield Problem("bad-art", f"The sprite of {item} can't be used. {fault}", board.id, Ref(Part.ITEM, item))
    for ref, rect in compiled.boxes.items():
        if not board.rect.grown(0.5).holds(rect):
            message = f"The box of {'the ' * (ref.part is Part.FIXTURE)}{ref.id} reaches off the board."
            yield Problem("box-off-board", message, board.id, ref, severity=Severity.WARNING)
    for ref, caption in captions_of(compiled, text).items():
        if caption.overflows:
            message = f"The {ref.id} is too long for its box, and is cut short."
            yield Problem("text-overflow", message, board.id, ref, severity=Severity.WARNING)
