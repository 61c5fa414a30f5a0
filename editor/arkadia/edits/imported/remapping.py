"""Bringing an imported file's mapping into line with the board that it is for."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from arkadia.edits.arrange import has_proportions_of
from arkadia.edits.carrying import carried_contour
from arkadia.edits.imported.history import EarlierLayer, match_earlier_layers
from arkadia.edits.imported.in_use import items_to_keep, layers_over
from arkadia.geometry.affine import Affine
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import WHOLE_PICTURE, fits_its_place, is_placed, picture_to_board
from arkadia.model.board import Board, Item, Level, Stage, meaning_of
from arkadia.model.imported import ImportedFile, Layer, quoted
from arkadia.model.roles import DANGERS, STAGE_MEANINGS, AreaEffect, Effect, Meaning, Role

_ON_A_LEVEL: dict[Meaning, Meaning] = {Role.AREA: Role.ITEM, AreaEffect.DEADLY: Effect.SKULL}
_STRETCHED = "The file has no picture and other proportions, so its outlines are stretched over the board."
_NOTES = {
    "overruled": "The board's roles, families and points stay, though the names of {} say otherwise.",
    "kept": "The layers of {} would now give no items. They are still drawn and the board uses them, so they stay.",
    "doubles": "Skipped, because items that stay already cover their parts: {}.",
}


class _Mapping(NamedTuple):
    meaning: Meaning | None
    family: str
    color: str
    points: int | None


def fitted_to(board: Board, imported: ImportedFile) -> ImportedFile:
    """The imported file in the board's units, with only the meanings and fields that such a board can have."""
    layers = [_fitted_layer(board, layer) for layer in imported.layers]
    pairs = zip(imported.layers, layers, strict=True)
    changed = [layer.name for layer, fitted in pairs if layer.meaning not in (fitted.meaning, Role.ITEM)]
    notes = imported.notes
    if changed and isinstance(board, Stage):
        notes += (f"A special stage has only areas, so {quoted(changed)} became areas, or deadly if harmful.",)
    elif changed:
        notes += (f"Only a special stage has areas, so {quoted(changed)} became items, or skulls if deadly.",)
    if is_placed(board):
        if imported.picture is None and not fits_its_place(board, imported.size) and _STRETCHED not in notes:
            notes += (_STRETCHED,)
        return replace(imported, layers=tuple(layers), notes=notes)
    size = _size_after(board, imported)
    if size != imported.size:
        sx, sy = size[0] / imported.size[0], size[1] / imported.size[1]
        layers = [replace(layer, contour=layer.contour and layer.contour.scaled(sx, sy)) for layer in layers]
        if not has_proportions_of(board, imported.size):
            notes += (_STRETCHED,)
    return replace(imported, size=size, layers=tuple(layers), notes=notes)


def as_it_lies_on(board: Board, fitted: ImportedFile) -> ImportedFile:
    """The fitted file with its contours moved to where the board has placed its picture."""
    if not is_placed(board):
        return fitted
    move = Affine.between(Rect(0, 0, *fitted.size), WHOLE_PICTURE).then(picture_to_board(board)).rounded()
    layers = (replace(each, contour=each.contour and carried_contour(each.contour, move)) for each in fitted.layers)
    return replace(fitted, layers=tuple(layers))


def _size_after(board: Board, imported: ImportedFile) -> tuple[float, float]:
    """The board's size after the import. A board in use keeps its own, unless new artwork has other proportions."""
    keeps_art = bool(board.art) and imported.picture is None
    if keeps_art or (board.items and has_proportions_of(board, imported.size)):
        return board.width, board.height
    return imported.size


def _fitted_layer(board: Board, layer: Layer) -> Layer:
    meaning = layer.meaning
    if meaning is None:
        return layer
    if not isinstance(board, Stage):
        meaning = _ON_A_LEVEL.get(meaning, meaning)
    elif meaning not in STAGE_MEANINGS:
        meaning = AreaEffect.DEADLY if meaning in DANGERS else Role.AREA
    least = meaning.facts.least_points
    points = None if least is None else layer.points
    if points is not None and least is not None and least >= 0:
        points = max(abs(points), least)
    # An area has no family, but takes its id from one.
    family = layer.family if meaning.has_family or meaning.facts.on_stage else ""
    if meaning.has_family:
        family = family or ("figure" if meaning is Role.ITEM else meaning.value)
    return _with_mapping(layer, _Mapping(meaning, family, meaning.fitting_color(layer.color), points))


def _mapping_of_layer(layer: Layer) -> _Mapping:
    return _Mapping(layer.meaning, layer.family, layer.color, layer.points)


def _with_mapping(layer: Layer, mapping: _Mapping) -> Layer:
    return layer if mapping == _mapping_of_layer(layer) else replace(layer, **mapping._asdict())


def _mapping_of_item(board: Board, item: Item) -> _Mapping:
    meaning = meaning_of(board, item)
    adventure = board.adventure_of(item.family) if isinstance(board, Level) else None
    points = adventure.points if adventure else item.points
    return _Mapping(meaning, item.family, item.color, points if meaning.has_points else None)


def _contradicts(layer: Layer, mapping: _Mapping) -> bool:
    named = _mapping_of_layer(layer)
    if layer.meaning in STAGE_MEANINGS:
        named = named._replace(family="")
    return layer.meaning is not None and any(
        in_name not in (None, "", on_board) for in_name, on_board in zip(named, mapping, strict=True)
    )


def as_mapped_before(board: Board, imported: ImportedFile) -> ImportedFile:
    """Map each known layer as its item is now, and each new layer as the others of its family are mapped."""
    imported = fitted_to(board, imported)
    on_board = as_it_lies_on(board, imported)
    earlier_layers, gone = match_earlier_layers(board, on_board)
    kept = items_to_keep(board, on_board, earlier_layers, gone)
    chosen: dict[str, _Mapping] = {}
    by_family: dict[tuple[Meaning | None, str], set[_Mapping]] = defaultdict(set)
    by_color: dict[str, set[str]] = defaultdict(set)
    named_colors = _names_for_color_numbers(board, imported, earlier_layers)
    overruled = []
    for layer in imported.layers:
        if (earlier := earlier_layers.get(layer.id)) is None:
            continue
        is_withdrawn = layer.why_skipped and not (earlier.was_taken_anyway or earlier.is_reshaped)
        if earlier.item is None or (is_withdrawn and earlier.record.id not in kept):
            chosen[layer.id] = _mapping_of_layer(layer)._replace(meaning=None)
            continue
        chosen[layer.id] = _mapping_of_item(board, earlier.item)
        if color := named_colors.get(earlier.item.color):
            chosen[layer.id] = chosen[layer.id]._replace(color=color)
        if layer.color and chosen[layer.id].color:
            by_color[layer.color].add(chosen[layer.id].color)
        if _contradicts(layer, chosen[layer.id]):
            overruled.append(layer.name)
        if layer.meaning and layer.meaning.has_family:
            by_family[layer.meaning, layer.family].add(chosen[layer.id])
    new_layers = [layer for layer in on_board.layers if layer.id not in chosen]
    for layer in new_layers:
        if len(mappings := by_family[layer.meaning, layer.family]) == 1:
            chosen[layer.id] = next(iter(mappings))
        elif len(colors := by_color[layer.color]) == 1:
            chosen[layer.id] = _mapping_of_layer(layer)._replace(color=next(iter(colors)))
    doubles = layers_over([layer for layer in new_layers if layer.meaning], kept.values())
    chosen |= {layer.id: _mapping_of_layer(layer)._replace(meaning=None) for layer in doubles}
    layers = tuple(_with_mapping(layer, chosen[layer.id]) if layer.id in chosen else layer for layer in imported.layers)
    noted = {
        "overruled": overruled,
        "kept": [earlier.item.id for earlier in kept.values() if earlier.item],
        "doubles": [layer.name for layer in doubles],
    }
    notes = [_NOTES[kind].format(quoted(names)) for kind, names in noted.items() if names]
    return replace(imported, layers=layers, notes=(*imported.notes, *notes))


def _names_for_color_numbers(
    board: Board, imported: ImportedFile, earlier_layers: Mapping[str, EarlierLayer]
) -> dict[str, str]:
    """The name for each colour that the board has as a number, if all its items would take it, so that pairs last."""
    colors = {
        earlier.item.id: layer.color
        for layer in imported.layers
        if (earlier := earlier_layers.get(layer.id)) and earlier.item
    }
    names: dict[str, set[str]] = defaultdict(set)
    for item in board.items:
        if item.color.startswith("#"):
            names[item.color].add(colors.get(item.id, item.color))
    return {number: each.pop() for number, each in names.items() if len(each) == 1}
