"""The pieces that a glyph is made of. A glyph is SVG markup in one colour, on a grid of 24 units."""


def filled(path: str) -> str:
    # Without a width of 0, Qt draws the absent stroke in a PDF, and the glyph grows fat.
    return f'<path fill="currentColor" fill-rule="evenodd" stroke-width="0" d="{path}"/>'


def stroked(path: str, width: float = 1.8) -> str:
    style = f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path fill="none" stroke="currentColor" {style} d="{path}"/>'


def circle(x: float, y: float, radius: float) -> str:
    """A circle as a piece of a path."""
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"
