"""SVG artwork: read, made self-contained, and drawn."""

from arkadia.art.svg.document import MAX_DEPTH, stated_size
from arkadia.art.svg.drawing import draw_svg, draw_tree
from arkadia.art.svg.embedding import self_contained

__all__ = ["MAX_DEPTH", "draw_svg", "draw_tree", "self_contained", "stated_size"]
