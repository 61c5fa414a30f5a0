"""Short ways to say what a sheet holds."""

import io

import pytest
import shapely
from PIL import Image


def mappings(imported):
    """What each layer becomes, or why it does not."""
    return {layer.name: layer.why_skipped or layer.mapping for layer in imported.layers}


def layer(imported, name):
    (found,) = [each for each in imported.layers if each.name == name]
    return found


def edges(imported, name):
    x, y, width, height = layer(imported, name).contour.shape.bounds
    return x, y, x + width, y + height


def near(*values, within=0.6):
    return pytest.approx(values, abs=within)


def area(imported, name):
    return shapely.area(layer(imported, name).contour.shape.polygons).sum()


def covers(imported, name, x, y):
    return layer(imported, name).contour.shape.is_near((x, y), 0)


def picture(imported):
    return Image.open(io.BytesIO(imported.picture)).convert("RGBA")


def has_note(imported, *words):
    return any(all(word in note for word in words) for note in imported.notes)
