"""A sprite's YAML file, which lies beside its picture."""

import posixpath

from arkadia.geometry.contour import Contour
from arkadia.model.project import Sprite
from arkadia.model.roles import Role
from arkadia.storage.project.board_file import changed_fields, check_contour
from arkadia.storage.project.yaml_reader import locating, parse, read_data
from arkadia.storage.schemas import SOURCE_VERSION, Data


def read_sprite(sprite_id: str, text: str) -> Sprite:
    root = parse(text)
    with locating(root):
        data = read_data(root, "source-sprite")
        contour = Contour(data["contour"])
        check_contour(contour, ("contour",))
    art = posixpath.normpath(posixpath.join("sprites", posixpath.dirname(sprite_id), data["art"].replace("\\", "/")))
    width, height = data["size"]
    role = Role(data.get("role", Role.ITEM))
    return Sprite(sprite_id, art, width, height, contour, role, data.get("family", ""), data.get("color", ""))


def sprite_fields(sprite: Sprite) -> Data:
    art = posixpath.relpath(f"/{sprite.art}", posixpath.dirname(f"/sprites/{sprite.id}"))
    size = [sprite.width, sprite.height]
    usual = {name: str(value) for name, value in changed_fields(sprite, "role", "family", "color").items()}
    return {"format": SOURCE_VERSION, "art": art, "size": size, **usual, "contour": sprite.contour.path}
