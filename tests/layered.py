"""Real PSD and OpenRaster files, written from a list of layers.

A layer is `(name, RGBA picture, (left, top), visible)`, and the list runs from bottom to top. A group has a list of
layers in place of the picture. A fifth entry may hold options: `opacity` (0 to 1); for PSD `id`, `clipped` and `mask`
(a grey picture and its offset); for OpenRaster any attribute, such as `composite-op`.
"""

import io
import zipfile
from xml.etree import ElementTree

from PIL import Image, ImageDraw


def block(width, height=None, color="red"):
    return Image.new("RGBA", (width, height or width), color)


def disc(diameter, color="red"):
    picture = Image.new("RGBA", (diameter * 4, diameter * 4))
    ImageDraw.Draw(picture).ellipse((0, 0, diameter * 4 - 1, diameter * 4 - 1), color)
    return picture.reduce(4)


def png(picture):
    with io.BytesIO() as file:
        picture.save(file, "PNG", compress_level=1)
        return file.getvalue()


def _complete(layers):
    for name, content, *rest in layers:
        yield (name, content, *rest, *((0, 0), True, {})[len(rest) :])


def flattened(size, layers):
    picture = Image.new("RGBA", size)
    for _, content, offset, visible, _ in _complete(layers):
        if visible and isinstance(content, list):
            picture.alpha_composite(flattened(size, content))
        elif visible:
            picture.alpha_composite(content, offset)
    return picture


def write_psd(path, size, layers):
    from psd_tools import PSDImage
    from psd_tools.constants import Clipping, Tag

    document = PSDImage.new("RGBA", size)

    def add(parent, entries):
        for name, content, (left, top), visible, options in _complete(entries):
            if isinstance(content, list):
                layer = document.create_group()
                add(layer, content)
            else:
                layer = document.create_pixel_layer(content, top=top, left=left)
            layer.name, layer.visible = name, visible
            layer.opacity = round(255 * options.get("opacity", 1))
            layer._record.clipping = Clipping(options.get("clipped", False))
            if "id" in options:
                layer.tagged_blocks.set_data(Tag.LAYER_ID, options["id"])
            if "mask" in options:
                # A new group shares its channels with its end marker, which must not get the mask too.
                layer._channels = type(layer._channels)(list(layer._channels))
                mask, (left, top) = options["mask"]
                layer.create_mask(mask, top=top, left=left)
            parent.append(layer)

    add(document, layers)
    # The library's own save composites every layer, which takes seconds.
    record = document._record
    record.image_data.set_data([band.tobytes() for band in flattened(size, layers).split()], record.header)
    with path.open("wb") as file:
        record.write(file)
    return path


def write_ora(path, size, layers, merged=True):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "image/openraster")

        def add(stack, entries):
            for name, content, (left, top), visible, options in reversed(list(_complete(entries))):
                fields = {"name": name, "visibility": "visible" if visible else "hidden"}
                fields |= {key: str(value) for key, value in options.items()}
                if isinstance(content, list):
                    add(ElementTree.SubElement(stack, "stack", fields), content)
                else:
                    source = f"data/{len(archive.namelist())}.png"
                    archive.writestr(source, png(content))
                    ElementTree.SubElement(stack, "layer", fields, src=source, x=str(left), y=str(top))

        image = ElementTree.Element("image", version="0.0.5", w=str(size[0]), h=str(size[1]))
        add(ElementTree.SubElement(image, "stack"), layers)
        archive.writestr("stack.xml", ElementTree.tostring(image))
        if merged:
            archive.writestr("mergedimage.png", png(flattened(size, layers)))
    return path
