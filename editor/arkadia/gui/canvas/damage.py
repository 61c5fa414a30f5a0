"""Which parts of the board an edit makes look different."""

from arkadia.compile import Compiled
from arkadia.geometry.rect import Rect
from arkadia.model.board import Board, Fixture, Level, Part, Ref
from arkadia.render.figures import reach_of


def _whole_look(board: Board) -> tuple[object, ...]:
    effects = [(each.family, each.effect) for each in board.adventures] if isinstance(board, Level) else []
    return (board.id, board.art, board.width, board.height, effects, [item.id for item in board.items])


def damage_between(old: Compiled, new: Compiled) -> list[Rect] | None:
    """None if everything must be painted again."""
    before, after = old.source, new.source
    if old.sprites is not new.sprites or _whole_look(before) != _whole_look(after):
        return None
    changed = [(a, b) for a, b in zip(before.items, after.items, strict=True) if a is not b]
    rects = [rect for a, b in changed for rect in (reach_of(old, a), reach_of(new, b))]
    refs = {ref for ref in old.boxes.keys() | new.boxes.keys() if old.boxes.get(ref) != new.boxes.get(ref)}
    refs |= {Ref(Part.BADGE, item.id) for item, _ in changed} | {Ref(Part.START)}
    refs |= {Ref(Part.FIXTURE, name) for name in Fixture if before.layout[name] != after.layout[name]}
    if isinstance(before, Level) and isinstance(after, Level):
        families = {item.family for pair in changed for item in pair}
        refs |= {Ref(Part.MISSION, each.id) for each in after.missions if families.intersection(each.families)}
        refs |= {Ref(Part.ADVENTURE, each.id) for each in after.adventures if each.family in families}
        if (before.missions, before.adventures) != (after.missions, after.adventures):
            refs |= {ref for ref in new.boxes if ref.part in (Part.MISSION, Part.ADVENTURE)}
            refs.add(Ref(Part.FIXTURE, Fixture.STRIP))
    return rects + [rect for ref in refs for compiled in (old, new) if (rect := compiled.bounds(ref))]
