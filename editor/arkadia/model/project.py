"""A project: its campaign, boards, sprites and translations."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.model.board import Board, Stored
from arkadia.model.catalog import CATALOG_FOLDER, Catalog
from arkadia.model.names import unique
from arkadia.model.properties import NO_PROPERTIES, Properties, Property
from arkadia.model.roles import Role
from arkadia.model.team_notes import TeamNote
from arkadia.model.theme import NO_THEME, Theme, resolved

CAMPAIGN_FILE = "levels/campaign.yaml"
PATCH_FOLDER = "patches"


@dataclass(frozen=True)
class World:
    id: str
    name: str = ""
    levels: Annotated[tuple[str, ...], Stored.LATE] = ()
    boss: Annotated[str, Stored.LATE] = ""
    training: bool = False
    """A training world takes no number."""
    theme: Annotated[Theme, Stored.LAST] = NO_THEME
    """What the world changes of the campaign's theme."""
    properties: Annotated[Properties, Stored.LATE] = NO_PROPERTIES


@dataclass(frozen=True)
class Family:
    id: Annotated[str, Stored.FIRST]
    name: str = ""
    plural: str = ""
    note: str = ""
    """The designer's note for translators."""
    key: Annotated[str, Stored.FIRST] = ""
    """The id under which the family's name is translated, if that is not its own id."""
    properties: Properties = NO_PROPERTIES


@dataclass(frozen=True)
class Campaign:
    title: str = ""
    language: Annotated[str, Stored.ALWAYS] = "en"
    theme: Theme = NO_THEME
    worlds: tuple[World, ...] = ()
    stages: tuple[str, ...] = ()
    families: tuple[Family, ...] = ()
    properties: tuple[Property, ...] = ()

    @property
    def order(self) -> tuple[str, ...]:
        return (*(level for world in self.worlds for level in world.levels), *self.stages)

    def world(self, world_id: str) -> World:
        return next(world for world in self.worlds if world.id == world_id)

    def world_of(self, level_id: str) -> World | None:
        return next((world for world in self.worlds if level_id in world.levels), None)

    def theme_in(self, world: World | None) -> Theme:
        """The theme that a world's boards are painted in, with every value given. Other boards have the campaign's."""
        return resolved(self.theme, world.theme) if world else resolved(self.theme)

    def theme_of(self, board_id: str) -> Theme:
        return self.theme_in(self.world_of(board_id))

    def number_of(self, world: World) -> int:
        """The world's place among all worlds; 0 for training. Labels use `Project.world_number`."""
        return 0 if world.training else [other.id for other in self.worlds if not other.training].index(world.id) + 1

    def family(self, family_id: str) -> Family:
        return next((family for family in self.families if family.id == family_id), Family(family_id))

    def declared(self, name: str) -> Property | None:
        return next((each for each in self.properties if each.id == name), None)

    def family_key(self, family_id: str) -> str:
        """The family's id in translations. A renamed family keeps its key, so a new one of that name gets another."""
        return self.family(family_id).key or unique(family_id, (each.key for each in self.families if each.key))


@dataclass(frozen=True)
class Sprite:
    id: str
    art: str
    """The picture's path under assets/."""
    width: float
    height: float
    contour: Annotated[Contour, Stored.LAST]
    role: Role = Role.ITEM
    family: str = ""
    color: str = ""
    """A new placement of the sprite starts with this role, family and colour."""
    scenery: bool = False
    """A new placement is scenery, and so has none of those."""
    properties: Properties = NO_PROPERTIES

    @property
    def name(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def is_patch(self) -> bool:
        """Whether the sprite is only the ground behind a lifted figure, and so is not offered for placing."""
        return self.scenery and self.id.startswith(f"{PATCH_FOLDER}/")

    @property
    def usual_family(self) -> str:
        return self.family or re.sub(r"(?<=.)-([a-z]|\d+)$", "", self.name)


@dataclass(frozen=True)
class Project:
    root: Path
    campaign: Campaign = Campaign()
    boards: Mapping[str, Board] = field(default_factory=dict)
    sprites: Mapping[str, Sprite] = field(default_factory=dict)
    unreadable: tuple[InputError, ...] = ()
    """Why each file that could not be loaded was left out. Such a file is never overwritten."""
    catalogs: Mapping[str, Catalog] = field(default_factory=dict)
    """Each language's catalog, by its locale."""
    team_notes: Mapping[str, TeamNote] = field(default_factory=dict)
    unreadable_notes: tuple[InputError, ...] = ()
    """These are kept apart from `unreadable`, since no note may change what a check or an export says."""

    @property
    def assets(self) -> Path:
        return self.root / "assets"

    @property
    def unlisted(self) -> list[str]:
        """Boards that the campaign does not mention."""
        return sorted(self.boards.keys() - set(self.campaign.order))

    @property
    def boards_in_order(self) -> list[Board]:
        return [self.boards[name] for name in (*self.campaign.order, *self.unlisted) if name in self.boards]

    def new_ids_since(self, earlier: "Project") -> dict[str, str]:
        """The new id of each board that has been renamed since `earlier`, by its old id."""
        old = {board.identity: board.id for board in earlier.boards.values()}
        renamed = (each for each in self.boards.values() if old.get(each.identity, each.id) != each.id)
        return {old[each.identity]: each.id for each in renamed}

    @property
    def text_keys(self) -> set[str]:
        return {board.text_key for board in self.boards.values()}

    def _counts_in_labels(self, level_id: str) -> bool:
        return level_id not in self.boards or not self.boards[level_id].draft

    def has_ready_level(self, world: World) -> bool:
        return any(map(self._counts_in_labels, world.levels))

    def world_number(self, world: World) -> int:
        """The world's number in labels. Worlds with no ready level take no number away from the others."""
        ready = [each.id for each in self.campaign.worlds if not each.training and self.has_ready_level(each)]
        return ready.index(world.id) + 1 if world.id in ready else self.campaign.number_of(world)

    def level_number(self, world: World, level_id: str) -> int:
        """The level's number in its label. A draft shows its place in the list, and shifts no ready level."""
        before = world.levels[: world.levels.index(level_id)]
        return 1 + (sum(map(self._counts_in_labels, before)) if self._counts_in_labels(level_id) else len(before))

    @property
    def draft_ids(self) -> set[str]:
        return {board.id for board in self.boards.values() if board.draft}

    def version_of(self, board: Board) -> Board | None:
        """This project's version of a board of another version of the project, whatever its id is here."""
        return next((each for each in self.boards.values() if each.identity is board.identity), None)

    def resembles(self, title: str, text_keys: Collection[str]) -> bool:
        """Whether this may be a later version of the project that had this title, and boards with these keys."""
        return title == self.campaign.title or 2 * len(self.text_keys.intersection(text_keys)) >= max(1, len(text_keys))

    def why_unreadable(self, board_id: str) -> InputError | None:
        files = (error for error in self.unreadable if error.file.startswith("levels/"))
        return next((error for error in files if Path(error.file).stem == board_id), None)

    def why_no_catalog(self, locale: str) -> InputError | None:
        """Why the language's file could not be read, if it has one."""
        files = (error for error in self.unreadable if error.file.startswith(f"{CATALOG_FOLDER}/"))
        errors = (error for error in files if Path(error.file).stem.replace("_", "-").lower() == locale.lower())
        return None if locale in self.catalogs else next(errors, None)
