"""Short ways to say what a sheet holds."""

import io

import pytest
import shapely
from PIL import Image


def mappings(sheet):
    """What each layer becomes, or why it does not."""
    return {layer.name: layer.why_skipped or layer.mapping for layer in sheet.layers}


def layer(sheet, name):
    (found,) = [each for each in sheet.layers if each.name == name]
    return found


def edges(sheet, name):
    x, y, width, height = layer(sheet, name).contour.shape.bounds
    return x, y, x + width, y + height


def near(*values, within=0.6):
    return pytest.approx(values, abs=within)


def area(sheet, name):
    return shapely.area(layer(sheet, name).contour.shape.polygons).sum()


def covers(sheet, name, x, y):
    return layer(sheet, name).contour.shape.is_near((x, y), 0)


def picture(sheet):
    return Image.open(io.BytesIO(sheet.picture)).convert("RGBA")


def has_note(sheet, *words):
    return any(all(word in note for word in words) for note in sheet.notes)
