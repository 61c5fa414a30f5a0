"""Carrying things from one board to another."""

from collections.abc import Collection
from dataclasses import replace

from arkadia.edits import arrange, challenge
from arkadia.edits.items import ItemIds, set_role
from arkadia.model.board import Board, Box, Level, Part, Ref, Stage, meaning_of
from arkadia.model.names import numbered
from arkadia.model.roles import DANGERS, AreaEffect, Role

COPY_OFFSET = 20


def excerpt(board: Board, refs: Collection[Ref]) -> Board:
    """A board with only these things, and the adventures of their families."""
    chosen = set(refs)
    items = tuple(replace(item, layer="") for item in board.items if Ref(Part.ITEM, item.id) in chosen)
    if not isinstance(board, Level):
        return Stage("excerpt", items=items)
    families = {item.family for item in items if item.family}
    return Level(
        "excerpt",
        items=items,
        missions=tuple(each for each in board.missions if Ref(Part.MISSION, each.id) in chosen),
        adventures=tuple(
            each for each in board.adventures if each.family in families or Ref(Part.ADVENTURE, each.id) in chosen
        ),
    )


def paste(board: Board, pasted: Board) -> tuple[Board, list[Ref]]:
    """The board with the excerpt's things in the same places, or beside their twins; and those things."""
    figures = {item.figure for item in board.items}
    while any(item.figure in figures for item in pasted.items):
        refs = [Ref(Part.ITEM, item.id) for item in pasted.items]
        pasted = arrange.move(pasted, refs, COPY_OFFSET, COPY_OFFSET, {})
    ids, families, twins = ItemIds(board), {item.family for item in board.items}, []
    for item in pasted.items:
        crop = None if item.family and item.family in families else item.crop
        twins.append(replace(item, id=ids.keep_or_renumber(item.id), crop=crop))
        families.add(item.family)
    board, added = replace(board, items=(*board.items, *twins)), [Ref(Part.ITEM, item.id) for item in twins]
    if isinstance(board, Stage) != isinstance(pasted, Stage):
        for item in twins:
            is_deadly = meaning_of(pasted, item) in DANGERS
            on_stage = AreaEffect.DEADLY if is_deadly else Role.AREA
            board = set_role(board, [item.id], on_stage if isinstance(board, Stage) else Role.ITEM)
    if isinstance(board, Level) and isinstance(pasted, Level):
        for mission in pasted.missions:
            added.append(Ref(Part.MISSION, numbered("mission", (each.id for each in board.missions))))
            board = replace(board, missions=(*board.missions, replace(mission, id=added[-1].id, box=Box())))
        for adventure in pasted.adventures:
            if adventure.family and not board.adventure_of(adventure.family):
                board = challenge.set_effect(board, adventure.family, adventure.effect, adventure.points)
    return board, added
