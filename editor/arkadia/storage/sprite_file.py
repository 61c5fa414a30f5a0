"""A sprite's YAML file, which lies beside its picture."""

import posixpath

from arkadia.geometry.contour import Contour
from arkadia.model.project import Sprite
from arkadia.storage.board_file import check_contour
from arkadia.storage.schemas import SOURCE_VERSION, Data
from arkadia.storage.yaml_reader import locating, parse, read_data


def read_sprite(sprite_id: str, text: str) -> Sprite:
    root = parse(text)
    with locating(root):
        data = read_data(root, "source-sprite")
        contour = Contour(data["contour"])
        check_contour(contour, ("contour",))
    art = posixpath.normpath(posixpath.join("sprites", posixpath.dirname(sprite_id), data["art"].replace("\\", "/")))
    width, height = data["size"]
    return Sprite(sprite_id, art, width, height, contour)


def sprite_fields(sprite: Sprite) -> Data:
    art = posixpath.relpath(f"/{sprite.art}", posixpath.dirname(f"/sprites/{sprite.id}"))
    size = [sprite.width, sprite.height]
    return {"format": SOURCE_VERSION, "art": art, "size": size, "contour": sprite.contour.path}
