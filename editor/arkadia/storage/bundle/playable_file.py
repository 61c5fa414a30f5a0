"""An exported level or stage."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from arkadia.errors import errors_in
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.shape import Shape
from arkadia.model.board import MAX_TIMES, Part, Ref
from arkadia.model.playable import Playable, PlayItem, PlayLevel, PlayStage
from arkadia.model.roles import Role
from arkadia.storage.bundle.json_file import header, read_json
from arkadia.storage.challenge_fields import adventure_fields, mission_fields, read_adventures, read_missions
from arkadia.storage.schemas import Data, FieldError, refuse_repeats
from arkadia.storage.stored_fields import file_data, plain_number, read_fields, without_empty


def read_playable(path: Path) -> Playable:
    with errors_in(path):
        return playable_from(read_json(path, "level", "stage"))


def playable_from(data: Data) -> Playable:
    """Build a level or stage from data that has passed its schema."""
    is_stage = data["format"] == "arkadia.stage"
    list_name = "areas" if is_stage else "items"
    items = tuple(_item(entry, Role.AREA if is_stage else Role(entry["role"])) for entry in data[list_name])
    refuse_repeats([item.id for item in items], list_name)
    for number, item in enumerate(items):
        if any(map(_has_stray_hole, item.shape.parts)):
            raise FieldError("has a hole beyond its part's first ring, the outer one", (list_name, number, "shape"))
    given = {"width": data["board"]["width"], "height": data["board"]["height"], "items": items}
    if is_stage:
        return read_fields(PlayStage, data, **given)
    missions, adventures = read_missions(data), read_adventures(data)
    refuse_repeats([adventure.family for adventure in adventures], "adventures", "family")
    if (times := sum(mission.times for mission in missions)) > MAX_TIMES:
        raise FieldError(f"their times add up to {times}, but the limit is {MAX_TIMES}", ("missions",))
    return read_fields(PlayLevel, data, **given, missions=missions, adventures=adventures)


def _has_stray_hole(part: tuple[Points, ...]) -> bool:
    """Whether a hole leaves its outer ring's bounding box. Geometry libraries would score such a part differently."""
    outer, *holes = part
    return any((hole < outer.min(axis=0)).any() or (hole > outer.max(axis=0)).any() for hole in holes)


def _item(entry: Data, role: Role) -> PlayItem:
    """Read one item. Fields that its role has no use for are ignored, as every runtime ignores them."""
    return read_fields(
        PlayItem,
        entry,
        role=role,
        shape=Shape(tuple(tuple(np.array(ring, dtype=np.float64) for ring in part) for part in entry["shape"])),
        family=entry["family"] if role.has_family else "",
        color=entry.get("color", "") if role.takes_color else "",
        points=int(entry.get("points", 0)) if role.has_points else 0,
        deadly=role is Role.AREA and entry.get("deadly", False),
    )


def playable_fields(playable: Playable, boxes: Mapping[Ref, Rect], text_keys: Mapping[str, str]) -> Data:
    rects = {ref: [plain_number(number) for number in rect] for ref, rect in boxes.items()}

    def box_fields(part: Part, name: str) -> Data:
        key = text_keys.get(f"{part}.{name}")
        return {"box": rects[Ref(part, name)]} | ({"text": key} if key else {})

    is_stage = isinstance(playable, PlayStage)
    items = [_item_fields(item, rects.get(Ref(Part.BADGE, item.id))) for item in playable.items]
    overrides: dict[str, Data] = {
        "width": {"board": {"width": plain_number(playable.width), "height": plain_number(playable.height)}},
        "height": {},
        "items": {"areas" if is_stage else "items": items},
    }
    if isinstance(playable, PlayLevel):
        missions = [mission_fields(each, box=box_fields(Part.MISSION, each.id)) for each in playable.missions]
        adventures = [adventure_fields(each, box=box_fields(Part.ADVENTURE, each.id)) for each in playable.adventures]
        overrides |= {"missions": {"missions": missions}, "adventures": {"adventures": adventures}}
    data = header("stage" if is_stage else "level") | file_data(playable, **overrides)
    layout = {str(ref.id): rect for ref, rect in rects.items() if ref.part is Part.FIXTURE}
    return data | {"layout": layout, "text": {part: key for part, key in text_keys.items() if "." not in part}}


def _item_fields(item: PlayItem, badge: list[float] | None) -> Data:
    return file_data(
        item,
        role={} if item.role is Role.AREA else {"role": item.role.value},
        points={"points": item.points} if item.role.has_points and not item.deadly else {},
        shape=without_empty({"badge": badge}) | {"shape": item.shape.as_lists()},
    )
