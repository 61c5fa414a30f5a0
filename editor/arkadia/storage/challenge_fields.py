"""Missions and adventures, which the source and the export spell alike."""

from collections.abc import Sequence

from arkadia.geometry.rect import Rect
from arkadia.model.board import Adventure, Box, Mission
from arkadia.model.missions import MissionType
from arkadia.model.names import numbered
from arkadia.model.roles import Effect
from arkadia.storage.schemas import Data, FieldError, Where, refuse_repeats


def read_rect(numbers: Sequence[float] | None, where: Where) -> Rect | None:
    if numbers is None:
        return None
    if min(numbers[2:]) <= 0:
        raise FieldError("must be [x, y, width, height], with a width and height above 0", where)
    return Rect(*numbers)


def _ids(entries: list[Data], list_name: str) -> list[str]:
    taken = [entry["id"] for entry in entries if "id" in entry]
    ids = []
    for entry in entries:
        ids.append(entry.get("id") or numbered(list_name.removesuffix("s"), taken))
        taken.append(ids[-1])
    refuse_repeats(ids, list_name)
    return ids


def _box(entry: Data, where: Where) -> Box:
    return Box(read_rect(entry.get("box"), (*where, "box")), entry.get("painted") is True)


def read_missions(entries: list[Data]) -> tuple[Mission, ...]:
    missions = []
    for number, (mission_id, entry) in enumerate(zip(_ids(entries, "missions"), entries, strict=True)):
        kind = MissionType(entry["type"])
        family, *others = (entry.get(field, "") for field in kind.facts.family_fields)
        to = others[0] if others else ""
        times, points = int(entry.get("times", 1)), int(entry.get("points", 1))
        missions.append(Mission(mission_id, kind, family, to, times, points, _box(entry, ("missions", number))))
    return tuple(missions)


def read_adventures(entries: list[Data]) -> tuple[Adventure, ...]:
    return tuple(
        Adventure(
            adventure_id,
            entry.get("family", ""),
            Effect(entry["effect"]),
            int(entry.get("points", 1)),
            _box(entry, ("adventures", number)),
        )
        for number, (adventure_id, entry) in enumerate(zip(_ids(entries, "adventures"), entries, strict=True))
    )


def mission_fields(mission: Mission) -> Data:
    families = {
        field: name for field, name in zip(mission.type.facts.family_fields, mission.families, strict=True) if name
    }
    return {"id": mission.id, "type": mission.type.value, **families, "times": mission.times, "points": mission.points}


def adventure_fields(adventure: Adventure) -> Data:
    family = {"family": adventure.family} if adventure.family else {}
    points = {} if adventure.effect is Effect.SKULL else {"points": adventure.points}
    return {"id": adventure.id, **family, "effect": adventure.effect.value, **points}
