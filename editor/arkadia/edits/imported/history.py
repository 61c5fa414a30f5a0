"""A board's records of its last import, and matching them to the layers of the file's new version."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Board, ImportedLayer, Item
from arkadia.model.imported import TWIN_MARK, ImportedFile, Layer

_TAKEN_ANYWAY = "-taken"
"""This suffix marks the digest of a layer that was skipped by default, but that the designer chose to import."""
_LEAST_OVERLAP = 0.7
_SAME_SIZE = 1.0

_Boxes = NDArray[np.float64]


class EarlierLayer(NamedTuple):
    """A layer of the last import, and the item that it still has."""

    record: ImportedLayer
    item: Item | None

    @property
    def was_taken_anyway(self) -> bool:
        return self.record.digest.endswith(_TAKEN_ANYWAY)

    @property
    def is_reshaped(self) -> bool:
        return self.item is not None and not (isinstance(self.item.figure, Contour) and self.gave(self.item.figure))

    def gave(self, contour: Contour) -> bool:
        return self.record.digest.removesuffix(_TAKEN_ANYWAY) == contour.digest


def record_of(layer: Layer) -> ImportedLayer:
    bounds = _bounds_of(layer)
    if layer.meaning is None or layer.contour is None:
        return ImportedLayer(layer.id, "", bounds)
    return ImportedLayer(layer.id, layer.contour.digest + (_TAKEN_ANYWAY if layer.why_skipped else ""), bounds)


def is_same_size(one: Rect, other: Rect) -> bool:
    return abs(one.width - other.width) <= _SAME_SIZE and abs(one.height - other.height) <= _SAME_SIZE


def base_id_of(layer_id: str) -> str:
    return layer_id.partition(TWIN_MARK)[0]


def present_id_of(earlier_id: str, imported: ImportedFile) -> str:
    """The base id that the file now gives to the layer which had this id."""
    return imported.former_ids.get(base_id_of(earlier_id)) or base_id_of(earlier_id)


def match_earlier_layers(board: Board, imported: ImportedFile) -> tuple[dict[str, EarlierLayer], list[EarlierLayer]]:
    """The earlier version of each layer that has one, by its present id, and the earlier layers that are gone."""
    # Of several items with one layer, the later ones are the designer's copies.
    items = {item.layer: item for item in reversed(board.items) if item.layer}
    earlier_layers = {record.id: EarlierLayer(record, items.get(record.id)) for record in board.imported}
    found = {
        layer.id: earlier_layers.pop(layer.id)
        for layer in imported.layers
        if layer.id in earlier_layers and earlier_layers[layer.id].record.bounds == _bounds_of(layer)
    }
    # Layers that give items are matched first, so that a hidden layer or a shadow can't take a figure's record.
    shown = [layer for layer in imported.layers if not layer.why_skipped]
    for layers in (shown, imported.layers):
        by_base_id: dict[str, tuple[list[Layer], list[EarlierLayer]]] = defaultdict(lambda: ([], []))
        for layer in layers:
            new, _ = by_base_id[base_id_of(layer.id)]
            if layer.id not in found:
                new.append(layer)
        for name, earlier in earlier_layers.items():
            by_base_id[present_id_of(name, imported)][1].append(earlier)
        for new, old in by_base_id.values():
            for layer, earlier in _best_pairs(new, old, _nearness):
                found[layer.id] = earlier_layers.pop(earlier.record.id)
    # The layers that are still unmatched may have been renamed.
    unmatched = [layer for layer in shown if layer.id not in found]
    renamed = _best_pairs(unmatched, list(earlier_layers.values()), _overlap)
    found |= {layer.id: earlier_layers.pop(earlier.record.id) for layer, earlier in renamed}
    return found, list(earlier_layers.values())


def _bounds_of(layer: Layer) -> Rect | None:
    return layer.contour.shape.bounds.rounded() if layer.contour else None


def _boxes(rects: Iterable[Rect | None]) -> _Boxes:
    return np.array([rect or (0, 0, 0, 0) for rect in rects], dtype=np.float64)


def _nearness(box: _Boxes, others: _Boxes) -> _Boxes:
    """A score above zero for each other box. A figure is likelier to move than to change its size."""
    shift = np.hypot(*(others[:, :2] - box[:2]).T)
    growth = np.abs(others[:, 2:] - box[2:]).sum(axis=1)
    return np.asarray(1 / (1 + shift + 10 * growth))


def _overlap(box: _Boxes, others: _Boxes) -> _Boxes:
    sides = np.minimum(box[:2] + box[2:], others[:, :2] + others[:, 2:]) - np.maximum(box[:2], others[:, :2])
    shared = sides.clip(0).prod(axis=1)
    share = shared / np.maximum(box[2:].prod() + others[:, 2:].prod(axis=1) - shared, 1e-9)
    return np.where(share >= _LEAST_OVERLAP, share, 0)


def _best_pairs(
    layers: list[Layer], earlier_layers: list[EarlierLayer], likeness: Callable[[_Boxes, _Boxes], _Boxes]
) -> list[tuple[Layer, EarlierLayer]]:
    """Pair layers with earlier ones, best match first, so that a new figure can't take an old one's record."""
    if not layers or not earlier_layers:
        return []
    if len(layers) == len(earlier_layers) == 1 and likeness is _nearness:
        return [(layers[0], earlier_layers[0])]
    new = _boxes(map(_bounds_of, layers))
    old = _boxes(earlier.record.bounds for earlier in earlier_layers)
    is_free = np.ones(len(earlier_layers), dtype=bool)
    queue = [(-float(likeness(box, old).max()), number) for number, box in enumerate(new)]
    heapq.heapify(queue)
    pairs: list[tuple[Layer, EarlierLayer]] = []
    while queue and len(pairs) < len(earlier_layers):
        priority, number = heapq.heappop(queue)
        scores = likeness(new[number], old) * is_free
        best = int(scores.argmax())
        if scores[best] == 0:
            continue
        if scores[best] < -priority:
            heapq.heappush(queue, (-float(scores[best]), number))
        else:
            is_free[best] = False
            pairs.append((layers[number], earlier_layers[best]))
    return pairs
