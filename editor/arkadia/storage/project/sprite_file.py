"""A sprite's YAML file, which lies beside its picture."""

import posixpath

from arkadia.geometry.contour import Contour
from arkadia.model.project import Sprite
from arkadia.storage.project.board_file import check_contour
from arkadia.storage.project.yaml_reader import locating, parse, read_data
from arkadia.storage.schemas import SOURCE_VERSION, Data
from arkadia.storage.stored_fields import file_data, read_fields


def read_sprite(sprite_id: str, text: str) -> Sprite:
    root = parse(text)
    with locating(root):
        data = read_data(root, "source-sprite")
        contour = Contour(data["contour"])
        check_contour(contour, ("contour",))
    art = posixpath.normpath(posixpath.join("sprites", posixpath.dirname(sprite_id), data["art"].replace("\\", "/")))
    width, height = data["size"]
    return read_fields(Sprite, data, id=sprite_id, art=art, width=width, height=height, contour=contour)


def sprite_fields(sprite: Sprite) -> Data:
    art = posixpath.relpath(f"/{sprite.art}", posixpath.dirname(f"/sprites/{sprite.id}"))
    size, contour = {"size": [sprite.width, sprite.height]}, {"contour": sprite.contour.path}
    spelt = file_data(sprite, id={}, art={"art": art}, width=size, height={}, contour=contour)
    return {"format": SOURCE_VERSION} | spelt
