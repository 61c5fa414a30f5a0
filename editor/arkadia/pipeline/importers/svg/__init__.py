"""SVG pictures with named shapes and groups."""

from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from arkadia.art.svg import draw_tree, stated_size
from arkadia.art.svg.document import has_text
from arkadia.art.svg.drawing import drawable_tree
from arkadia.art.svg.support import link_of
from arkadia.art.xml_files import tag_of
from arkadia.model.board import size_for_picture
from arkadia.model.imported import ImportedFile
from arkadia.pipeline.importers.artwork import standalone_content
from arkadia.pipeline.importers.figures import imported_file_of
from arkadia.pipeline.importers.naming import read_name
from arkadia.pipeline.importers.nodes import LayerNode, check_count
from arkadia.pipeline.importers.svg.elements import drawn_children, former_ids, lasting_id, name_of
from arkadia.pipeline.importers.svg.tracer import ElementTracer

_PROBE_SIDE = 700
_TRACED_SIDE = 2000
"""The tracer draws a board of 1000 units no finer than this."""


def read_svg(path: Path) -> ImportedFile:
    within = path.resolve().parent
    root, not_drawn = drawable_tree(path, _TRACED_SIDE, within)
    drawn, own_size = draw_tree(root, _PROBE_SIDE, path), stated_size(path)
    size, content = size_for_picture(*(own_size or drawn.size)), standalone_content(path, within)
    if own_size is None:
        note = "The file states no size, so its shapes can't be placed. Give it a viewBox."
        return ImportedFile(path.name, size, content, ".svg", notes=(note, *not_drawn))
    # The tracer gives every element the namespace, which would then be declared twice.
    root.attrib.pop("xmlns", None)
    tree = _Tree(root, ElementTracer(root, own_size, size))
    imported = imported_file_of(path.name, size, tree.nodes([root], 0), is_traced=True)
    imported = replace(imported, former_ids=former_ids(root))
    notes = [] if tree.names else ["No shape or group has a name, so none became an item by itself."]
    if has_text(root):
        notes.append("Text is drawn in Source Sans Pro, unless its own font is in assets/fonts/ or it is made paths.")
    return replace(imported, picture=content, picture_ending=".svg", notes=(*imported.notes, *notes, *not_drawn))


class _Tree:
    """The named elements, each with whatever has no name inside it."""

    def __init__(self, root: Element, tracer: ElementTracer) -> None:
        self._tracer = tracer
        self.names: dict[Element, str] = {}
        self._holding_names: set[Element] = set()
        self._by_link = {f"#{element.get('id')}": element for element in root.iter()}
        self._find_names(root)
        check_count(len(self.names))

    def _find_names(self, parent: Element) -> None:
        for child in drawn_children(parent):
            self._find_names(child)
            # A clone with no name of its own is called as its original is.
            original = self._by_link.get(link_of(child), child) if tag_of(child) == "use" else child
            if (name := name_of(child) or name_of(original)) and not read_name(name).is_blank:
                self.names[child] = name
            if child in self.names or child in self._holding_names:
                self._holding_names.add(parent)

    def nodes(self, lineage: list[Element], shown: int) -> list[LayerNode]:
        """The nodes inside the last element of `lineage`, which is a path of elements from the root.

        The first `shown` elements are taken as if nothing hid them, since a hidden layer has its contour too.
        """
        named = self._named_inside(lineage, shown)
        region = self._tracer.region(lineage, shown, without=self.names)
        if region.is_empty:
            return named
        owner = self.names.get(lineage[-1], "")
        name = f"Unnamed shapes in {owner}" if owner else "Unnamed shapes"
        return [LayerNode(name, region=region, is_remainder=True), *named]

    def _named_inside(self, lineage: list[Element], shown: int) -> list[LayerNode]:
        nodes = []
        for child in drawn_children(lineage[-1]):
            if child in self.names:
                nodes.append(self._node([*lineage, child], shown))
            elif child in self._holding_names:
                nodes += self._named_inside([*lineage, child], shown)
        return nodes

    def _node(self, lineage: list[Element], shown: int) -> LayerNode:
        element = lineage[-1]
        node = LayerNode(self.names[element], lasting_id(element))
        node.why_doubted = "text" if tag_of(element) == "text" else ""
        if element in self._holding_names:
            node.is_hidden = self._tracer.is_hidden(lineage, shown)
            node.children = self.nodes(lineage, len(lineage) if node.is_hidden else shown)
        else:
            node.region = self._tracer.region(lineage, shown)
            if node.region.is_empty:
                node.region = self._tracer.region(lineage, len(lineage))
                node.is_hidden = not node.region.is_empty
        return node
