"""Reading and writing missions and adventures, which source files and exports store alike."""

from arkadia.model.board import Adventure, Mission
from arkadia.model.missions import MissionType
from arkadia.model.names import numbered
from arkadia.storage.schemas import Data, refuse_repeats
from arkadia.storage.stored_fields import file_data, read_fields, without_empty


def _with_ids(data: Data, list_name: str) -> list[Data]:
    """The list's entries, with an id made up for each that has none."""
    entries = data.get(list_name, ())
    taken = [entry["id"] for entry in entries if "id" in entry]
    named = []
    for entry in entries:
        taken.append(entry.get("id") or numbered(list_name.removesuffix("s"), taken))
        named.append(entry | {"id": taken[-1]})
    refuse_repeats([entry["id"] for entry in named], list_name)
    return named


def read_missions(data: Data) -> tuple[Mission, ...]:
    missions = []
    for number, entry in enumerate(_with_ids(data, "missions")):
        family, to, *_ = *(entry.get(key, "") for key in MissionType(entry["type"]).facts.family_fields), ""
        missions.append(read_fields(Mission, entry, ("missions", number), family=family, to=to))
    return tuple(missions)


def read_adventures(data: Data) -> tuple[Adventure, ...]:
    entries = enumerate(_with_ids(data, "adventures"))
    return tuple(read_fields(Adventure, entry, ("adventures", number)) for number, entry in entries)


def mission_fields(mission: Mission, **overrides: Data) -> Data:
    families = dict(zip(mission.type.facts.family_fields, mission.families, strict=True))
    return file_data(mission, family=without_empty(families), to={}, **overrides)


def adventure_fields(adventure: Adventure, **overrides: Data) -> Data:
    return file_data(adventure, points={"points": adventure.points} if adventure.effect.has_points else {}, **overrides)
