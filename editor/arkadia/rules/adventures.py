"""Steps 7 to 9: gains, cages, traps, skulls and symbols."""

from collections import defaultdict
from functools import partial
from typing import assert_never

from arkadia.model.names import listed
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import LASER_ROLES, Effect, Role
from arkadia.model.verdict import DrawingKind, Entry, EntrySource, ReasonCode
from arkadia.rules.scored_stroke import ScoredStroke

_listed = partial(listed, most=12)


def score_touches(level: PlayLevel, drawings: list[ScoredStroke], shields: int, mission_points: int) -> list[Entry]:
    """The entries of the itemised sum that follow the missions' entries."""
    adventures = {adventure.family: adventure for adventure in level.adventures if adventure.family}
    touches: dict[PlayItem, list[ScoredStroke]] = defaultdict(list)
    for drawing in drawings:
        valid = drawing.valid
        notable = [item for item in drawing.touched if item.role is not Role.ITEM or item.family in adventures]
        _note_touches(drawing, [item for item in notable if item.role not in LASER_ROLES], valid)
        for item in notable:
            if valid or item.role.facts.counts_invalid_ink:
                touches[item].append(drawing)

    entries: list[Entry] = []
    traps, skulls, symbols = [], [], []
    for item, by in touches.items():
        meaning: Role | Effect = adventures[item.family].effect if item.role is Role.ITEM else item.role
        match meaning:
            case Effect.GAIN:
                entries.append(Entry(meaning, f"Gain: {item.name}", adventures[item.family].points, (item.id,)))
            case Effect.TRAP:
                loss = adventures[item.family].points * len(by)
                traps.append(Entry(meaning, f"Trap: {item.name}, by {_strokes(by)}", -loss, (item.id,)))
            case Effect.SKULL:
                skulls.append(item.id)
            case Role.REWARD | Role.PENALTY | Role.GOBLIN:
                symbols.append(Entry(meaning, f"{meaning.title()}: {item.id}", 0, (item.id,)))
            case Role.CAGE:
                entries += _open_cage(item, by)
            case Role.ITEM | Role.KEY | Role.BUTTON | Role.ZONE | Role.AREA:
                pass  # Touching one of these adds no line of its own to the sum.
            case _:
                assert_never(meaning)
    entries += traps
    for trap in sorted(traps, key=lambda entry: entry.points)[:shields]:
        entries.append(Entry(EntrySource.SHIELD, f"Shield against {trap.items[0]}", -trap.points, trap.items))
    if skulls:
        so_far = mission_points + sum(entry.points for entry in entries)
        entries.append(Entry(Effect.SKULL, f"Skull: {_listed(skulls)} makes the total 0", -so_far, tuple(skulls)))
    return entries + symbols


def _strokes(drawings: list[ScoredStroke]) -> str:
    noun = "strokes" if len(drawings) > 1 else "stroke"
    return f"{noun} {_listed([str(drawing.number) for drawing in drawings])}"


def _note_touches(drawing: ScoredStroke, items: list[PlayItem], valid: bool) -> None:
    if items:
        caveat = "" if valid else "; invalid ink counts only for penalties"
        drawing.note(ReasonCode.TOUCHED, f"Touches {_listed([item.name for item in items])}{caveat}.", None, *items)


def _open_cage(cage: PlayItem, touching: list[ScoredStroke]) -> list[Entry]:
    for line in touching:
        for key in line.touched if line.kind is DrawingKind.LINE else ():
            if key.role is Role.KEY and key.color == cage.color:
                return [Entry(Role.CAGE, f"Cage: {cage.id}, opened by {key.id}", cage.points, (cage.id, key.id))]
    needed = f"a key of its colour ({cage.color})" if cage.color else "a key with no colour"
    for drawing in touching:
        drawing.note(ReasonCode.LOCKED, f"{cage.id} stays shut: one line must touch both it and {needed}.", None, cage)
    return []
