"""An exported level or stage."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.shape import Shape
from arkadia.model.board import MAX_TIMES, Part, Ref, Scoring
from arkadia.model.playable import Playable, PlayItem, PlayLevel, PlayStage
from arkadia.model.roles import Role
from arkadia.storage.bundle.json_file import header, read_json
from arkadia.storage.challenge_fields import adventure_fields, mission_fields, read_adventures, read_missions
from arkadia.storage.schemas import Data, FieldError, refuse_repeats


def read_playable(path: Path) -> Playable:
    data = read_json(path, "level", "stage")
    try:
        return playable_from(data)
    except FieldError as error:
        raise error.in_file(path) from error


def playable_from(data: Data) -> Playable:
    """From data that has passed its schema."""
    is_stage = data["format"] == "arkadia.stage"
    list_name = "areas" if is_stage else "items"
    items = tuple(_item(entry, Role.AREA if is_stage else Role(entry["role"])) for entry in data[list_name])
    refuse_repeats([item.id for item in items], list_name)
    for number, item in enumerate(items):
        if any(map(_has_stray_hole, item.shape.parts)):
            raise FieldError("has a hole beyond its part's first ring, the outer one", (list_name, number, "shape"))
    common = (data["id"], data["board"]["width"], data["board"]["height"], items)
    if is_stage:
        return PlayStage(*common, Scoring(data["scoring"]), tuple(data["start"]), data["token_radius"])
    missions, adventures = read_missions(data["missions"]), read_adventures(data["adventures"])
    refuse_repeats([adventure.family for adventure in adventures], "adventures", "family")
    if (times := sum(mission.times for mission in missions)) > MAX_TIMES:
        raise FieldError(f"their times add up to {times}, but the limit is {MAX_TIMES}", ("missions",))
    return PlayLevel(*common, data["pen"], data["seconds"], data["memory"], missions, adventures)


def _has_stray_hole(part: tuple[Points, ...]) -> bool:
    """By bounding boxes. Geometry libraries differ on whether such a ring counts, and so verdicts would."""
    outer, *holes = part
    return any((hole < outer.min(axis=0)).any() or (hole > outer.max(axis=0)).any() for hole in holes)


def _item(entry: Data, role: Role) -> PlayItem:
    return PlayItem(
        id=entry["id"],
        role=role,
        shape=Shape(tuple(tuple(np.array(ring, dtype=np.float64) for ring in part) for part in entry["shape"])),
        family=entry["family"] if role.has_family else "",
        color=entry.get("color", "") if role.takes_color else "",
        points=int(entry.get("points", 0)) if role.has_points else 0,
        deadly=role is Role.AREA and entry.get("deadly", False),
    )


def _plain(number: float) -> float:
    """8 and 8.0 must export as the same bytes."""
    return int(number) if number == int(number) else number


def playable_fields(playable: Playable, boxes: Mapping[Ref, Rect], text_keys: Mapping[str, str]) -> Data:
    rects = {ref: [_plain(number) for number in rect] for ref, rect in boxes.items()}

    def shown(part: Part, name: str) -> Data:
        key = text_keys.get(f"{part}.{name}")
        return {"box": rects[Ref(part, name)]} | ({"text": key} if key else {})

    items = [_item_fields(item, rects.get(Ref(Part.BADGE, item.id))) for item in playable.items]
    data = header("stage" if isinstance(playable, PlayStage) else "level") | {
        "id": playable.id,
        "board": {"width": _plain(playable.width), "height": _plain(playable.height)},
    }
    if isinstance(playable, PlayStage):
        data |= {
            "scoring": playable.scoring.value,
            "start": [_plain(number) for number in playable.start],
            "token_radius": _plain(playable.token_radius),
            "areas": items,
        }
    else:
        data |= {
            "pen": _plain(playable.pen),
            "seconds": _plain(playable.seconds),
            "memory": playable.memory,
            "items": items,
            "missions": [mission_fields(each) | shown(Part.MISSION, each.id) for each in playable.missions],
            "adventures": [adventure_fields(each) | shown(Part.ADVENTURE, each.id) for each in playable.adventures],
        }
    layout = {str(ref.id): rect for ref, rect in rects.items() if ref.part is Part.FIXTURE}
    return data | {"layout": layout, "text": {part: key for part, key in text_keys.items() if "." not in part}}


def _item_fields(item: PlayItem, badge: list[float] | None) -> Data:
    fields = {
        "id": item.id,
        "role": None if item.role is Role.AREA else item.role.value,
        "family": item.family or None,
        "color": item.color or None,
        "points": item.points if item.role.has_points and not item.deadly else None,
        "deadly": item.deadly or None,
        "badge": badge,
        "shape": item.shape.as_lists(),
    }
    return {name: value for name, value in fields.items() if value is not None}
