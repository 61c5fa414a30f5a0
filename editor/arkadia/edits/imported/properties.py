"""Merging an imported file's custom properties with the designer's, by what the file gave the last time."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from arkadia.model.board import Board, Item, meaning_of
from arkadia.model.imported import ImportedFile, Layer, quoted
from arkadia.model.names import listed
from arkadia.model.properties import NO_PROPERTIES, Owner, Properties
from arkadia.model.property_holders import Holder


@dataclass
class MergedProperties:
    board: Board
    taken: list[tuple[Holder, Properties]] = field(default_factory=list)
    """The values that have come from the file this time."""
    changed_layers: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def merged_properties(
    before: Board, after: Board, imported: ImportedFile, as_here: Callable[[Properties], Properties]
) -> MergedProperties:
    """`after` has the file's items already. `as_here` gives values the names and paths that they have here."""
    result = MergedProperties(after)
    overruled: list[str] = []

    def merged(holder: Holder, last: Properties, own: Properties, given: Properties) -> Properties:
        changed = [name for name in sorted({*last, *given}) if given.get(name) not in (last.get(name), own.get(name))]
        taken = [name for name in changed if own.get(name) == last.get(name)]
        overruled.extend(f"{name} of {holder.id or 'the level'}" for name in changed if name not in taken)
        result.taken.append((holder, Properties({name: given[name] for name in taken if name in given})))
        for name in taken:
            own = own.with_value(name, given.get(name))
        return own

    records = {record.id: record.properties for record in before.imported}
    last_given = {item.id: records.get(item.layer, NO_PROPERTIES) for item in before.items}
    layers, given, items = {layer.id: layer for layer in imported.layers}, {}, []
    for item in after.items:
        values = item.properties
        if layer := layers.get(item.layer):
            given[layer.id] = as_here(_beyond_its_role(layer, after, item))
            holder, last = Holder(Owner.ITEMS, item.id, after.id), last_given.get(item.id, NO_PROPERTIES)
            values = merged(holder, last, values, given[layer.id])
            result.changed_layers += [layer.id] if values != item.properties else []
        items.append(replace(item, properties=values))
    of_file = as_here(imported.properties)
    result.board = replace(
        after,
        items=tuple(items),
        imported=tuple(replace(each, properties=given.get(each.id, NO_PROPERTIES)) for each in after.imported),
        properties=merged(Holder(Owner.LEVELS, after.id), before.imported_properties, after.properties, of_file),
        imported_properties=of_file,
    )
    if overruled:
        result.notes.append(f"The file changes these properties, but so had you, and yours stay: {listed(overruled)}.")
    if lost := [layer for layer in imported.layers if layer.properties and layer.id not in given]:
        names = quoted(name for layer in lost for name in layer.properties)
        owners = quoted(each.name for each in lost)
        result.notes.append(f"The custom properties {names} are not carried over from what gives no item: {owners}.")
    return result


def _beyond_its_role(layer: Layer, board: Board, item: Item) -> Properties:
    """The layer's values, but for those that have become the item's own family, colour or points."""
    meaning = meaning_of(board, item)
    is_used = {"family": meaning.has_family, "points": meaning.has_points}
    is_used |= dict.fromkeys(("color", "colour"), meaning.takes_color)
    return Properties({name: text for name, text in layer.properties.items() if not is_used.get(name.lower())})
