"""Artwork for made-up levels, in which their contours have figures."""

from itertools import cycle

from PIL import Image, ImageDraw

from arkadia.geometry.contour import Contour


def paint_figures(assets, items, size=(1000, 1000)):
    """Writes a picture with a figure for each contour among the items, and gives its name."""
    picture = Image.new("RGB", size, "skyblue")
    draw = ImageDraw.Draw(picture)
    for item, color in zip(items, cycle(["red", "gold", "green", "purple", "white"])):
        for ring in item.figure.rings if isinstance(item.figure, Contour) else ():
            draw.polygon(ring.ravel().tolist(), color)
    name = f"art-{len(list(assets.glob('art-*')))}.png"
    picture.save(assets / name, compress_level=1)
    return name
