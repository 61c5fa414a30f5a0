"""Items that a board depends on, whose figures are still drawn, but whose layers' names now give no item.

Importing again must not take these away: the artist may have changed nothing, and only the reading of names differs.
"""

from collections.abc import Iterable, Mapping, Sequence

from arkadia.edits.imported.history import EarlierLayer, base_id_of
from arkadia.model.board import Board, Item, Level, meaning_of
from arkadia.model.imported import ImportedFile, Layer
from arkadia.model.roles import Role

_MARGIN = 2


def items_to_keep(
    board: Board, imported: ImportedFile, matched: Mapping[str, EarlierLayer], gone: Sequence[EarlierLayer]
) -> dict[str, EarlierLayer]:
    """The earlier layers of such items, by their recorded ids."""
    drawn = [layer for layer in imported.layers if _is_drawn(layer, board)]
    skipped = [matched[layer.id] for layer in drawn if layer.why_skipped and layer.id in matched]
    unnamed = [
        earlier
        for earlier in gone
        if imported.former_ids.get(base_id_of(earlier.record.id)) == "" and layers_over(drawn, [earlier])
    ]
    return {
        earlier.record.id: earlier
        for earlier in (*skipped, *unnamed)
        if earlier.item and not earlier.was_taken_anyway and _is_in_use(board, earlier.item)
    }


def layers_over(layers: Iterable[Layer], earlier_layers: Iterable[EarlierLayer]) -> list[Layer]:
    """The layers that may have one of the earlier layers as a part."""
    parts = [earlier.record.bounds for earlier in earlier_layers if earlier.record.bounds]
    return [
        layer
        for layer in layers
        if layer.contour and any(layer.contour.shape.bounds.grown(_MARGIN).contains_rect(part) for part in parts)
    ]


def _is_drawn(layer: Layer, board: Board) -> bool:
    return layer.painted and layer.contour is not None and layer.contour.shape.bounds.overlaps(board.rect)


def _is_in_use(board: Board, item: Item) -> bool:
    """Whether the item has a part in the game, or the designer has given it a family."""
    is_named = isinstance(board, Level) and any(item.family in mission.families for mission in board.missions)
    return is_named or meaning_of(board, item) is not Role.ITEM or not item.id.startswith(item.family)
