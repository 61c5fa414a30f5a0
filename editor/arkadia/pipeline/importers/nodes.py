"""The tree of layers that every format is read into."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

import shapely

from arkadia.errors import InputError
from arkadia.geometry.regions import Region, valid_region
from arkadia.model.imported import TWIN_MARK
from arkadia.model.properties import NO_PROPERTIES, Properties
from arkadia.pipeline.importers.naming import Naming, read_name

MAX_LAYERS = 5_000


@dataclass
class LayerNode:
    """A layer, shape or group, as any format has them. Its region is in the file's own pixels."""

    name: str
    id: str = ""
    """The file's own lasting id, if it has one."""
    region: Region | None = None
    children: "list[LayerNode] | None" = None
    """A group's layers from bottom to top, or None if the node is not a group."""
    is_hidden: bool = False
    why_skipped: str = ""
    """Why the layer gives no item, whatever its name says."""
    why_doubted: str = ""
    """Why the layer gives no item unless its own name gives a role."""
    is_whole: bool = False
    """The file's author has said what one figure is, so a layer is not split and a group is not joined."""
    is_remainder: bool = False
    """The node stands for all the shapes of its group that have no name."""
    is_painted: bool = True
    properties: Properties = NO_PROPERTIES
    naming: Naming = field(init=False)
    """What the layer's name says. A format with classes or properties may replace it."""

    def __post_init__(self) -> None:
        self.naming = Naming() if self.is_remainder else read_name(self.name)

    def leaves(self) -> "Iterator[LayerNode]":
        if self.children is None:
            yield self
        for child in self.children or ():
            yield from child.leaves()

    def covered(self) -> Region:
        """The region that the node shows, or would show if it were not hidden itself."""
        if self.children is None:
            return shapely.MultiPolygon() if self.region is None else self.region
        return valid_region(shapely.union_all([child.covered() for child in self.children if not child.is_hidden]))


def clip(nodes: Sequence[LayerNode], window: Region) -> None:
    """Cut these layers, and all under them, down to the window."""
    for leaf in (leaf for node in nodes for leaf in node.leaves()):
        if leaf.region is not None and not window.covers(leaf.region):
            leaf.region = valid_region(shapely.intersection(leaf.region, window))


def layer_id(name: str, own_id: str) -> str:
    """The id leaves out the names of the layer's groups, so that it lasts when the artist tidies up."""
    words = "-".join((own_id or name.lower()).replace(TWIN_MARK, " ").split()) or "unnamed"
    words = "".join(character for character in words if character.isprintable()) or "unnamed"
    return words if len(words) <= 100 else f"{words[:90]}-{sha256(words.encode()).hexdigest()[:8]}"


def check_count(layers: int) -> None:
    if layers > MAX_LAYERS:
        raise InputError(f"has more than the limit of {MAX_LAYERS:,} layers or shapes")
