"""Giving a board the items that an imported file's mapping asks for."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from arkadia.edits.arrange import delete, move, set_art
from arkadia.edits.artwork import with_next_picture
from arkadia.edits.challenge import set_effect, with_adventure
from arkadia.edits.imported.history import (
    EarlierLayer,
    base_id_of,
    is_same_size,
    match_earlier_layers,
    present_id_of,
    record_of,
)
from arkadia.edits.imported.in_use import items_to_keep
from arkadia.edits.imported.remapping import as_it_lies_on, fitted_to
from arkadia.edits.items import ItemIds, ItemTemplate, add_item, set_family, set_role
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.artwork import is_placed
from arkadia.model.board import Board, ImportedLayer, Item, Level, Part, Ref, meaning_of
from arkadia.model.imported import ImportedFile, Layer, quoted
from arkadia.model.roles import Meaning, Role

_MOST_NOTES, _LONGEST_NOTE = 20, 2000
_NOTES = {
    "kept": "You had reshaped {}, so your contours are kept. Check them against the new art.",
    "renamed": "Taken for earlier layers under new names, because they lie in the same places: {}.",
    "gone": "Removed, because their layers are gone, skipped or no longer shown: {}.",
    "orphaned": "The layers of {} are gone or no longer shown. You had reshaped these items, so they stay.",
    "mixed": "The layers of {} disagree about what touching them does. A family has one effect, so all share it.",
    "emptied": "A mission names {}, of which no item is left.",
}


@dataclass(frozen=True)
class ImportResult:
    board: Board
    outcomes: Mapping[str, str]
    """A few words on what became of each layer, by the layer's id."""
    notes: list[str]
    """What else the designer should know, beyond the imported file's own notes."""


def apply_import(board: Board, imported: ImportedFile, art: str) -> ImportResult:
    """Import the file into the board. `art` names its picture under assets/; if empty, the board keeps its own."""
    fitted = fitted_to(board, imported)
    notes = list(fitted.notes[len(imported.notes) :])
    if is_placed(board):
        resized = board if imported.picture is None else with_next_picture(board, art or board.art, fitted.size)
        fitted = as_it_lies_on(resized, fitted)
    else:
        resized = replace(set_art(board, art or board.art, fitted.size), width=fitted.size[0], height=fitted.size[1])
    if imported.picture is not None:
        resized = replace(resized, not_drawn=_short_enough(imported.not_drawn))
    if not imported.layers:
        # A flat picture says nothing about figures, so the layers of an earlier import are not taken to be gone.
        return ImportResult(resized if board.imported else replace(resized, source=imported.name), {}, notes)
    merge = _Merge(board, resized, fitted)
    merged = merge.result()
    notes += [note.format(quoted(merge.noted[kind])) for kind, note in _NOTES.items() if merge.noted[kind]]
    return ImportResult(merged, merge.outcomes, notes + _notes_on_points(merged, fitted))


def _short_enough(notes: tuple[str, ...]) -> tuple[str, ...]:
    """The notes, within the limits of a board's file."""
    if len(notes) > _MOST_NOTES:
        notes = (*notes[: _MOST_NOTES - 1], f"The import named {len(notes) - _MOST_NOTES + 1} more.")
    return tuple(note if len(note) <= _LONGEST_NOTE else f"{note[: _LONGEST_NOTE - 1]}…" for note in notes)


def _notes_on_points(board: Board, imported: ImportedFile) -> list[str]:
    """Notes on the cages and areas whose names do not say what they pay."""
    items = {item.layer: item for item in board.items if item.has_badge}
    names: dict[tuple[Role, int], list[str]] = defaultdict(list)
    for layer in imported.layers:
        if (item := items.get(layer.id)) and layer.points is None:
            names[item.role, item.points].append(layer.name)
    return [
        f"No points are given for {quoted(each)}, so each pays {points}. A name such as {role.value}:5 sets them."
        for (role, points), each in names.items()
    ]


class _Merge:
    """Merges an imported file's layers into a board, and records what became of each."""

    def __init__(self, before: Board, resized: Board, imported: ImportedFile) -> None:
        self.outcomes: dict[str, str] = {}
        self.noted: dict[str, list[str]] = defaultdict(list)
        self._before, self._board, self._imported = before, resized, imported
        self._items = {item.id: item for item in resized.items}
        self._records: list[ImportedLayer] = []
        self._removed: list[str] = []
        self._new_above: dict[str, list[Item]] = defaultdict(list)
        """The new items, by the id of the existing item that they lie directly above."""
        self._free_ids = ItemIds(resized)
        self._stems = Counter(_id_stem(layer) for layer in imported.layers if layer.meaning and layer.contour)
        self._earlier_layers, self._gone = match_earlier_layers(before, imported)

    def result(self) -> Board:
        beneath = ""
        for layer in self._imported.layers:
            earlier = self._earlier_layers.get(layer.id)
            if earlier and present_id_of(earlier.record.id, self._imported) != base_id_of(layer.id):
                self.noted["renamed"].append(layer.name)
            if layer.meaning and earlier and earlier.item:
                self.outcomes[layer.id] = self._update(layer, earlier, self._items[earlier.item.id])
                beneath = earlier.item.id
            elif layer.meaning and layer.contour:
                self._new_above[beneath].append(self._new_item(layer, layer.meaning, layer.contour))
                self._records.append(record_of(layer))
                self.outcomes[layer.id] = "brought back" if earlier and earlier.record.digest else "new"
            else:
                self.outcomes[layer.id] = self._skip(layer, earlier)
        kept = items_to_keep(self._before, self._imported, self._earlier_layers, self._gone)
        for earlier in self._gone:
            if earlier.record.id in kept:
                continue
            if earlier.item and earlier.is_reshaped:
                self.noted["orphaned"].append(earlier.item.id)
            elif earlier.item:
                self._removed.append(earlier.item.id)
                self.noted["gone"].append(earlier.item.id)
        board = replace(self._board, items=self._stacked(), source=self._imported.name, imported=tuple(self._records))
        if isinstance(board, Level):
            board = self._with_effects(self._with_families(board))
        board = delete(board, [Ref(Part.ITEM, name) for name in self._removed])
        return self._without_emptied_adventures(board) if isinstance(board, Level) else board

    def _stacked(self) -> tuple[Item, ...]:
        """All items from bottom to top. A new lowest layer goes under the imported items, or on top if none exist."""
        linked = {earlier.item.id for earlier in self._earlier_layers.values() if earlier.item}
        lowest = self._new_above.pop("", [])
        items: list[Item] = []
        for item in self._items.values():
            if item.id in linked:
                items += lowest
                lowest = []
            items.append(item if item.id in linked or not item.layer else replace(item, layer=""))
            items += self._new_above[item.id]
        return (*items, *lowest)

    def _new_item(self, layer: Layer, meaning: Meaning, contour: Contour) -> Item:
        is_shown = layer.painted and self._imported.picture is not None
        (item,) = add_item(Board(""), contour, ItemTemplate(meaning, layer.family, layer.color, is_shown)).items
        stem = _id_stem(layer)
        item_id = stem if self._stems[stem] == 1 and self._free_ids.claim(stem) else self._free_ids.numbered(stem)
        return replace(_with_points(item, layer), id=item_id, layer=layer.id)

    def _update(self, layer: Layer, earlier: EarlierLayer, item: Item) -> str:
        assert layer.meaning
        (updated,) = set_role(Board("", items=(item,)), [item.id], layer.meaning).items
        if updated.role is not item.role:
            is_shown = layer.painted and self._imported.picture is not None and not updated.role.has_family
            updated = replace(updated, family=layer.family if updated.role.has_family else "", painted=is_shown)
        updated = replace(_with_points(updated, layer), color=layer.color, layer=layer.id)
        is_changed = meaning_of(self._before, item) is not layer.meaning or updated != replace(item, layer=layer.id)
        is_changed |= updated.role.has_family and item.family != layer.family
        self._items[item.id], outcome = self._with_contour(updated, layer, earlier)
        self._records.append(record_of(layer) if layer.contour else replace(earlier.record, id=layer.id))
        return f"is now {layer.mapping}" if is_changed and outcome == "unchanged" else outcome

    def _with_contour(self, item: Item, layer: Layer, earlier: EarlierLayer) -> tuple[Item, str]:
        if layer.contour is None or (earlier.is_reshaped and layer.why_skipped and not earlier.was_taken_anyway):
            self.noted["orphaned"].append(item.id)
            return item, "your contour is kept"
        old, new = earlier.record.bounds, layer.contour.shape.bounds.rounded()
        if not earlier.is_reshaped:
            if earlier.gave(layer.contour):
                return replace(item, figure=layer.contour), "unchanged"
            return replace(_moved_with_layer(item, old, new), figure=layer.contour), "follows the new art"
        self.noted["kept"].append(item.id)
        if old and old != new and is_same_size(old, new) and earlier.item:
            # The contour moves from where it was before any change of the board's proportions.
            badge = earlier.item.badge if item.has_badge else item.badge
            unstretched = replace(item, figure=earlier.item.figure, badge=badge)
            return _moved_with_layer(unstretched, old, new), "your contour is kept, and moves with the art"
        return item, "your contour is kept"

    def _skip(self, layer: Layer, earlier: EarlierLayer | None) -> str:
        """Handle a layer that gives no item. It is recorded if the designer chose so, or if it was known before."""
        reason = layer.why_skipped or ("has no area" if layer.contour is None else "")
        if earlier and earlier.item:
            self._removed.append(earlier.item.id)
            if reason and not earlier.was_taken_anyway:
                self.noted["gone"].append(earlier.item.id)
                return f"removed: {reason}"
        elif earlier and earlier.record.digest:
            self._records.append(replace(record_of(layer), digest=earlier.record.digest))
            return "stays deleted"
        if earlier or not reason:
            self._records.append(record_of(layer))
        if earlier and earlier.item:
            return "removed"
        return f"skipped: {reason}" if reason else "skipped"

    def _with_families(self, level: Level) -> Level:
        """Move items to their layers' families. Missions follow a family whose members all get the same new name."""
        moves: dict[tuple[str, str], set[str]] = defaultdict(set)
        layers = {layer.id: layer for layer in self._imported.layers if layer.meaning}
        for item in level.items:
            if item.role.has_family and (layer := layers.get(item.layer)) and layer.family != item.family:
                moves[item.family, layer.family].add(item.id)
        for (_, family), ids in moves.items():
            level = set_family(level, ids, family)
        return level

    def _with_effects(self, level: Level) -> Level:
        families: dict[str, list[Layer]] = defaultdict(list)
        for layer in self._imported.layers:
            if layer.meaning and layer.meaning.has_family and layer.contour:
                families[layer.family].append(layer)
        for family, layers in families.items():
            if len({layer.meaning for layer in layers}) > 1:
                self.noted["mixed"].append(family)
            level = self._with_effect(level, family, layers)
        return level

    def _with_effect(self, level: Level, family: str, layers: list[Layer]) -> Level:
        """Set a family's effect from the layer that asks for a change. A plain layer that joins it asks for none."""
        adventure = level.adventure_of(family)
        for layer in sorted(layers, key=lambda layer: (layer.meaning is Role.ITEM, layer.points is None)):
            effect = layer.meaning.effect if layer.meaning else None
            earlier = self._earlier_layers.get(layer.id)
            if effect is None:
                item = earlier.item if earlier else None
                if adventure and item and (item.family == family or not self._before.members(family)):
                    return set_effect(level, family, None)
            elif not adventure or adventure.effect is not effect or layer.points not in (None, adventure.points):
                level = set_effect(level, family, effect)
                made = level.adventure_of(family)
                assert made
                return with_adventure(level, replace(made, points=layer.points or made.points))
        return level

    def _without_emptied_adventures(self, level: Level) -> Level:
        emptied = {item.family for item in self._before.items} - {item.family for item in level.items} - {""}
        self.noted["emptied"] = [name for mission in level.missions for name in mission.families if name in emptied]
        return replace(level, adventures=tuple(each for each in level.adventures if each.family not in emptied))


def _id_stem(layer: Layer) -> str:
    return (layer.family or "-".join(part for part in (layer.meaning, layer.color) if part))[:56]


def _with_points(item: Item, layer: Layer) -> Item:
    return replace(item, points=layer.points) if item.has_badge and layer.points is not None else item


def _moved_with_layer(item: Item, old: Rect | None, new: Rect) -> Item:
    """The item and its badge, moved as far as its layer has moved."""
    if old is None:
        return item
    dx, dy = new.centre[0] - old.centre[0], new.centre[1] - old.centre[1]
    return move(Board("", items=(item,)), [Ref(Part.ITEM, item.id)], dx, dy, {}).items[0]
