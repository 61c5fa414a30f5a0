"""What each item of a level means to someone who plans a screen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from arkadia.compile.analysable import stand_ins_of
from arkadia.geometry.regions import Region
from arkadia.geometry.stand_ins import StandIns
from arkadia.model.board import Mission
from arkadia.model.playable import PlayItem, PlayLevel
from arkadia.model.roles import Effect, Role
from arkadia.model.verdict import DrawingKind
from arkadia.rules.validity import allowed_drawings


class ItemValues:
    def __init__(self, level: PlayLevel, stand_ins: StandIns | None = None) -> None:
        """A level that is cut down from another takes that one's `stand_ins`."""
        self.level, self.stand_ins = level, stand_ins or stand_ins_of(level)
        self.gains: dict[PlayItem, int] = {}
        """The points that a touch of each gain pays."""
        self.traps: dict[PlayItem, int] = {}
        self.skulls: list[PlayItem] = []
        self.zones: list[PlayItem] = []
        self.buttons: list[PlayItem] = []
        self.penalties: list[PlayItem] = []
        self.goblins: list[PlayItem] = []
        self._keys: list[PlayItem] = []
        self._all_cages: list[PlayItem] = []
        self._members: dict[str, list[PlayItem]] = {}
        self._adventures = {adventure.family: adventure for adventure in level.adventures if adventure.family}
        for item in level.items:
            if not self.region(item).is_empty:
                self._classify(item)
        self.allowed = allowed_drawings(level.missions)
        self.missions = [each for each in level.missions if all(map(self.members, each.families))]
        """The missions whose families all have members."""
        self.cages = {cage: cage.points for cage in self._all_cages if self.keys_of(cage)}
        self.prizes = self.gains | (self.cages if self.allowed[DrawingKind.LINE] else {})
        """The points of the gains, and of the cages that a line could open."""
        self.mission_items = list(dict.fromkeys(item for each in self.missions for item in self.items_of(each)))
        rings = (each for each in self.missions if each.type.facts.drawing is DrawingKind.LOOP)
        self.ring_targets = list(dict.fromkeys(item for each in rings for item in self.items_of(each)))

    def region(self, item: PlayItem) -> Region:
        return self.stand_ins.region(item.shape)

    def _classify(self, item: PlayItem) -> None:
        if item.family:
            self._members.setdefault(item.family, []).append(item)
        adventure = self._adventures.get(item.family)
        meaning: Role | Effect = adventure.effect if adventure else item.role
        points = adventure.points if adventure else item.points
        match meaning:
            case Effect.GAIN:
                self.gains[item] = points
            case Effect.TRAP:
                self.traps[item] = points
            case Effect.SKULL:
                self.skulls.append(item)
            case Role.PENALTY:
                self.penalties.append(item)
            case Role.GOBLIN:
                self.goblins.append(item)
            case Role.KEY:
                self._keys.append(item)
            case Role.CAGE:
                self._all_cages.append(item)
            case Role.BUTTON:
                self.buttons.append(item)
            case Role.ZONE:
                self.zones.append(item)
            case Role.ITEM | Role.REWARD | Role.AREA:
                pass  # The solver neither seeks nor shuns these for their own sake.
            case _:
                assert_never(meaning)

    def members(self, family: str) -> list[PlayItem]:
        return self._members.get(family, [])

    def items_of(self, mission: Mission) -> Iterator[PlayItem]:
        return (item for family in mission.families for item in self.members(family))

    def keys_of(self, cage: PlayItem) -> list[PlayItem]:
        return [key for key in self._keys if key.color == cage.color]

    def without_prizes(self) -> PlayLevel:
        items = tuple(item for item in self.level.items if not item.role.has_points)
        adventures = tuple(each for each in self.level.adventures if each.effect is not Effect.GAIN)
        return replace(self.level, items=items, adventures=adventures)

    @property
    def hazards(self) -> list[PlayItem]:
        return [*self.skulls, *self.traps]

    @property
    def walls(self) -> list[PlayItem]:
        """Every item that some drawing must keep clear of."""
        return list(dict.fromkeys([*self.hazards, *self.zones, *self.ring_targets]))

    @property
    def wanted(self) -> list[PlayItem]:
        """Every item that some drawing may set out to touch."""
        others = [*self.gains, *self.cages, *self._keys, *self.buttons, *self.goblins]
        return list(dict.fromkeys([*self.mission_items, *others]))
