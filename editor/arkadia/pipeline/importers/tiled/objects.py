"""A Tiled object's outline, and what its name, class and properties say."""

from dataclasses import replace

import shapely

from arkadia.errors import InputError
from arkadia.geometry.contour import MAX_VERTICES
from arkadia.model.names import family_id
from arkadia.model.roles import MAX_POINTS
from arkadia.pipeline.importers.documents import Fields, entries, flag, number, text
from arkadia.pipeline.importers.naming import Naming, read_name
from arkadia.pipeline.importers.tiled.placing import placed, shift, stretch


def why_no_area(fields: Fields) -> str:
    if "polyline" in fields:
        return "a line, with no area"
    if fields.get("text"):
        return "text"
    if "polygon" in fields:
        return "too few points" if len(entries(fields, "polygon")) < 3 else ""
    has_size = number(fields, "width", 0) and number(fields, "height", 0)
    return "" if has_size and not flag(fields, "point") else "a point, with no area"


def outline_of(fields: Fields) -> shapely.Geometry:
    """The object's outline relative to its own position, before it is turned."""
    if "polygon" in fields:
        corners = entries(fields, "polygon")
        if len(corners) > MAX_VERTICES:
            raise InputError(f"has more than the limit of {MAX_VERTICES:,} vertices")
        return shapely.Polygon([(number(corner, "x"), number(corner, "y")) for corner in corners])
    width, height = number(fields, "width"), number(fields, "height")
    if flag(fields, "ellipse"):
        circle = shapely.Point(0, 0).buffer(1, quad_segs=32)
        return placed(circle, stretch(width / 2, height / 2) @ shift(1, 1))
    if flag(fields, "capsule"):
        radius = min(width, height) / 2
        return shapely.LineString([(radius, radius), (width - radius, height - radius)]).buffer(radius, quad_segs=32)
    return shapely.box(0, 0, width, height)


def properties_of(fields: Fields) -> Fields:
    # Before Tiled 1.2, JSON files held the properties as a table.
    if isinstance(table := fields.get("properties"), dict):
        return {name.lower(): value for name, value in table.items()}
    return {text(each, "name").lower(): each.get("value") for each in entries(fields, "properties")}


def naming_of(fields: Fields, tile: Fields | None = None) -> Naming:
    """Properties come first, then the class, then the name. A tile object has its tile's where it has none."""
    tile = tile or {}
    class_name = text(fields, "class") or text(fields, "type") or text(tile, "class") or text(tile, "type")
    # Tiled does not call anything "Frame" or "Triangle", so these are a person's words whatever their case.
    kind, name = read_name(class_name.lower()), read_name(text(fields, "name").lower())
    naming = name.under(kind)
    if kind.family and not name.meaning:
        naming = replace(naming, family=kind.family, has_unknown_role=kind.has_unknown_role)
    if not naming.family and tile:
        naming = replace(naming, family=read_name(text(tile, "name")).family)
    properties = properties_of(tile) | properties_of(fields)
    meaning = read_name(text(properties, "effect")).meaning or read_name(text(properties, "role")).meaning
    naming = replace(
        naming, meaning=meaning or naming.meaning, family=family_id(text(properties, "family")) or naming.family
    )
    if color := text(properties, "color") or text(properties, "colour"):
        naming = replace(naming, color=family_id(color))
    if text(properties, "points"):
        naming = replace(naming, points=max(-MAX_POINTS, min(MAX_POINTS, round(number(properties, "points")))))
    return naming
