"""What each item of a level means to someone who plans a screen."""

from collections.abc import Iterator
from dataclasses import replace

from arkadia.model.board import Effect, Mission, MissionType, Role
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.verdict import DrawingKind
from arkadia.rules.validity import allowed_drawings


class ItemValues:
    def __init__(self, level: PlayLevel) -> None:
        self.level = level
        adventures = {adventure.family: adventure for adventure in level.adventures if adventure.family}

        def with_effect(effect: Effect) -> dict[PlayItem, int]:
            named = ((item, adventures.get(item.family)) for item in self.with_role(Role.ITEM))
            return {item: each.points for item, each in named if each and each.effect is effect}

        self.gains, self.traps = with_effect(Effect.GAIN), with_effect(Effect.TRAP)
        self.skulls = list(with_effect(Effect.SKULL))
        self.zones, self.buttons = self.with_role(Role.ZONE), self.with_role(Role.BUTTON)
        self.allowed = allowed_drawings(level.missions)
        self.missions = [each for each in level.missions if all(map(self.members, each.families))]
        """Those that have their items."""
        self.cages = {cage: cage.points for cage in self.with_role(Role.CAGE) if self.keys_of(cage)}
        self.prizes = self.gains | (self.cages if self.allowed[DrawingKind.LINE] else {})
        self.mission_items = list(dict.fromkeys(item for each in self.missions for item in self.items_of(each)))
        rings = (each for each in self.missions if each.type is MissionType.RING)
        self.ring_targets = list(dict.fromkeys(item for each in rings for item in self.items_of(each)))

    def with_role(self, role: Role) -> list[PlayItem]:
        return [item for item in self.level.items if item.role is role and not item.shape.region.is_empty]

    def members(self, family: str) -> list[PlayItem]:
        return [item for item in self.with_role(Role.ITEM) if family and item.family == family]

    def items_of(self, mission: Mission) -> Iterator[PlayItem]:
        return (item for family in mission.families for item in self.members(family))

    def keys_of(self, cage: PlayItem) -> list[PlayItem]:
        return [key for key in self.with_role(Role.KEY) if key.color == cage.color]

    def without_prizes(self) -> PlayLevel:
        items = tuple(item for item in self.level.items if item.role is not Role.CAGE)
        adventures = tuple(each for each in self.level.adventures if each.effect is not Effect.GAIN)
        return replace(self.level, items=items, adventures=adventures)

    @property
    def hazards(self) -> list[PlayItem]:
        return [*self.skulls, *self.traps]

    @property
    def wanted(self) -> list[PlayItem]:
        """All that some drawing may set out to touch."""
        keys, goblins = self.with_role(Role.KEY), self.with_role(Role.GOBLIN)
        return list(dict.fromkeys([*self.mission_items, *self.gains, *self.cages, *keys, *self.buttons, *goblins]))
