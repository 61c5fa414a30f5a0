"""Edits to the campaign: its worlds, the boards in them, and the families that they share."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from arkadia.edits.items import families_in, renamed_family
from arkadia.errors import InputError
from arkadia.model.board import Board, Level, Stage
from arkadia.model.names import FILE_ID_RULE, is_new_file_id, numbered, unique
from arkadia.model.project import Campaign, Family, Project, World
from arkadia.model.properties import Properties


def taken_ids(project: Project) -> set[str]:
    """The ids of all boards, including those whose files are missing or unreadable."""
    unreadable = (PurePosixPath(error.file).stem for error in project.unreadable if error.file.startswith("levels/"))
    return {*project.boards, *project.campaign.order, *unreadable}


def new_board_id(project: Project, world: World | None) -> str:
    """A free id for a level of this world, or for a special stage if `world` is None."""
    return numbered(str(project.campaign.number_of(world)) if world else "special", taken_ids(project))


def with_board(project: Project, board: Board) -> Project:
    if board.id not in project.boards:
        # A renamed level may still use the new board's id as its translation key.
        key = unique(board.id, (each.text_key for each in project.boards.values()))
        board = replace(board, key="" if key == board.id else key)
    changed, earlier = replace(project, boards={**project.boards, board.id: board}), project.boards.get(board.id)
    return without_spare_patches(changed) if earlier and earlier.patches != board.patches else changed


def without_spare_patches(project: Project) -> Project:
    """Drop the sprites of patches that no board has. The palette does not show them, so nobody else could."""
    spare = {name for name, sprite in project.sprites.items() if sprite.is_patch}
    if not spare or any(error.file.startswith("levels/") for error in project.unreadable):
        return project
    spare -= {name for board in project.boards.values() for name in board.placed_sprites}
    kept = {name: sprite for name, sprite in project.sprites.items() if name not in spare}
    return replace(project, sprites=kept) if spare else project


def _with_worlds(project: Project, worlds: list[World]) -> Project:
    return replace(project, campaign=replace(project.campaign, worlds=tuple(worlds)))


def with_world(project: Project, world: World) -> Project:
    return _with_worlds(project, [world if each.id == world.id else each for each in project.campaign.worlds])


def with_family(project: Project, family: Family) -> Project:
    """Add or replace a family in the campaign's list. A family with nothing but its id is dropped from the list."""
    families = {each.id: each for each in project.campaign.families} | {family.id: family}
    kept = tuple(each for each in families.values() if each.id != family.id or each != Family(each.id))
    return replace(project, campaign=replace(project.campaign, families=kept))


def add_world(project: Project, name: str, position: int | None = None) -> tuple[Project, World]:
    worlds = list(project.campaign.worlds)
    world = World(numbered("world", (each.id for each in worlds)), name)
    worlds.insert(len(worlds) if position is None else position, world)
    return _with_worlds(project, worlds), world


def duplicate_world(project: Project, world: World) -> tuple[Project, World]:
    project, copy = add_world(project, f"{world.name} (copy)", project.campaign.worlds.index(world) + 1)
    copy = replace(copy, training=world.training, properties=world.properties)
    project = with_world(project, copy)
    for level in [project.boards[name] for name in world.levels if name in project.boards]:
        added = replace(level, id=new_board_id(project, copy), draft=True, identity=object())
        copy = replace(copy, levels=(*copy.levels, added.id), boss=added.id if level.id == world.boss else copy.boss)
        project = with_board(project, added)
    return with_world(project, copy), copy


def move_world(project: Project, world: World, position: int) -> Project:
    """Move a world to `position` among the other worlds."""
    worlds = [each for each in project.campaign.worlds if each.id != world.id]
    worlds.insert(max(0, position), world)
    return _with_worlds(project, worlds)


def shift_world(project: Project, world: World, step: int) -> Project | None:
    """Move a world one place up or down. Returns None if it is at that end already."""
    position = project.campaign.worlds.index(world) + step
    return move_world(project, world, position) if 0 <= position < len(project.campaign.worlds) else None


def delete_world(project: Project, world: World) -> Project:
    boards = {name: board for name, board in project.boards.items() if name not in world.levels}
    others = [each for each in project.campaign.worlds if each.id != world.id]
    return _with_worlds(replace(project, boards=boards), others)


def add_board(project: Project, board: Board, world: World | None) -> Project:
    """Add a level at the end of its world, but before the boss. With no world, add a stage after the others."""
    return move_boards(with_board(project, board), [board.id], world.id if world else "")


def add_level(project: Project, level: Board, world: World | None) -> tuple[Project, Board]:
    """Add a level under a new id. With no world given, it goes into the last one."""
    world = world or next(reversed(project.campaign.worlds), None)
    if world is None:
        project, world = add_world(project, "New world")
    level = replace(level, id=new_board_id(project, world))
    project = add_board(project, level, world)
    return project, project.boards[level.id]


def duplicate_board(project: Project, board: Board) -> tuple[Project, Board]:
    campaign = project.campaign
    world = campaign.world_of(board.id)
    in_campaign = world or isinstance(board, Stage)
    copy_id = new_board_id(project, world) if in_campaign else numbered(board.id, taken_ids(project))
    copy = replace(board, id=copy_id, title=f"{board.title} (copy)".strip(), draft=True, identity=object())
    siblings = world.levels if world else campaign.stages
    project = with_board(project, copy)
    if board.id in siblings:
        # A boss stays last, so its copy goes before it.
        position = siblings.index(board.id) + (0 if world and world.boss == board.id else 1)
        project = move_board(project, copy.id, world.id if world else "", position)
    return project, project.boards[copy.id]


def move_board(project: Project, board_id: str, world_id: str, position: int) -> Project:
    return move_boards(project, [board_id], world_id, position)


def move_boards(project: Project, ids: Sequence[str], world_id: str, position: int | None = None) -> Project:
    """Move boards to `position` among the other levels of a world, or among the stages if `world_id` is empty.

    With no position they go to the end, but before the boss, and those that are there already stay where they are.
    """
    if position is None:
        present = project.campaign.world(world_id).levels if world_id else project.campaign.stages
        ids = [name for name in ids if name not in present]
    campaign = _unlisted(project.campaign, set(ids), keep_boss_of=world_id)
    world = campaign.world(world_id) if world_id else None
    others = world.levels if world else campaign.stages
    if position is None:
        position = len(others) - bool(world and others[-1:] == (world.boss,))
    siblings = (*others[: max(0, position)], *ids, *others[max(0, position) :])
    if world:
        return with_world(replace(project, campaign=campaign), replace(world, levels=siblings))
    return replace(project, campaign=replace(campaign, stages=siblings))


def can_stand_in(project: Project, ids: Collection[str], world_id: str) -> bool:
    """Whether all these boards may be in the world, or among the stages if `world_id` is empty."""
    return bool(ids) and all(isinstance(project.boards.get(name), Level if world_id else Stage) for name in ids)


def in_campaign_order(project: Project, ids: Collection[str]) -> list[str]:
    if len(wanted := set(ids)) < 2:
        return list(wanted)
    return [name for name in (*project.campaign.order, *project.unlisted) if name in wanted]


def with_drafts(project: Project, ids: Collection[str], *, draft: bool) -> Project:
    boards = (project.boards[name] for name in ids if name in project.boards)
    changed = {board.id: replace(board, draft=draft) for board in boards if board.draft != draft}
    return replace(project, boards={**project.boards, **changed})


def shift_board(project: Project, board_id: str, step: int) -> Project | None:
    """Move a board one place up or down, crossing into the next world at an end. Returns None if it can't move."""
    campaign = project.campaign
    world = campaign.world_of(board_id)
    siblings = world.levels if world else campaign.stages
    if board_id in siblings and 0 <= (position := siblings.index(board_id) + step) < len(siblings):
        return move_board(project, board_id, world.id if world else "", position)
    if world and 0 <= (number := campaign.worlds.index(world) + step) < len(campaign.worlds):
        neighbour = campaign.worlds[number]
        return move_board(project, board_id, neighbour.id, len(neighbour.levels) if step < 0 else 0)
    return None


def shift_boards(project: Project, ids: Collection[str], step: int) -> Project | None:
    """Move several boards one place up or down. Returns None if any of them can't move."""
    for name in in_campaign_order(project, ids)[::-step]:
        if (moved := shift_board(project, name, step)) is None:
            return None
        project = moved
    return project


def delete_board(project: Project, board_id: str) -> Project:
    return delete_boards(project, {board_id})


def delete_boards(project: Project, ids: Collection[str]) -> Project:
    boards = {name: board for name, board in project.boards.items() if name not in ids}
    return replace(project, campaign=_unlisted(project.campaign, set(ids)), boards=boards)


def _unlisted(campaign: Campaign, ids: set[str], keep_boss_of: str = "") -> Campaign:
    def without(world: World) -> World:
        if ids.isdisjoint((*world.levels, world.boss)):
            return world
        boss = "" if world.boss in ids and world.id != keep_boss_of else world.boss
        return replace(world, levels=tuple(name for name in world.levels if name not in ids), boss=boss)

    stages = tuple(name for name in campaign.stages if name not in ids)
    return replace(campaign, worlds=tuple(map(without, campaign.worlds)), stages=stages)


def rename_board(project: Project, old: str, new: str) -> Project:
    """Change a board's id. Its file and replays follow when the project is saved, and its text keeps its keys."""
    if not is_new_file_id(new):
        raise InputError(f"{new!r} can't be an id: {FILE_ID_RULE}")
    if new.casefold() in {name.casefold() for name in taken_ids(project) - {old}}:
        raise InputError(f"The project already has a level with the id {new!r}.")
    return with_board_renamed(project, old, new)


def with_board_renamed(project: Project, old: str, new: str) -> Project:
    def renamed(name: str) -> str:
        return new if name == old else name

    campaign, board = project.campaign, project.boards.get(old)
    moved = board and replace(board, id=new, key="" if board.text_key == new else board.text_key)
    boards = {renamed(name): moved if moved and name == old else each for name, each in project.boards.items()}
    worlds = (
        replace(each, levels=tuple(map(renamed, each.levels)), boss=renamed(each.boss)) for each in campaign.worlds
    )
    campaign = replace(campaign, worlds=tuple(worlds), stages=tuple(map(renamed, campaign.stages)))
    return replace(project, campaign=campaign, boards=boards)


def levels_with(project: Project, family: str) -> list[Level]:
    return [board for board in project.boards_in_order if isinstance(board, Level) and family in families_in(board)]


def rename_family(project: Project, old: str, new: str) -> Project:
    """Rename a family in every level and sprite, and in the campaign."""
    if new == old:
        return project
    levels = levels_with(project, old)
    if clash := next((level for level in levels if new in families_in(level)), None):
        raise InputError(f"{clash.id} has both {old} and {new}, which would become one family. Choose another name.")
    shared = project.campaign.families
    if any(each.id == new for each in shared):
        values = Properties({**project.campaign.family(old).properties, **project.campaign.family(new).properties})
        families = tuple(
            replace(each, properties=values) if each.id == new else each for each in shared if each.id != old
        )
    else:
        family = project.campaign.family(old)
        key = project.campaign.family_key(old)
        moved = replace(family, id=new, key="" if key == new else key)
        families = tuple(moved if each is family else each for each in shared)
        # A family with no names of its own is listed only to keep the key of its translations.
        if family not in shared and any(f"family.{key}" in each.entries for each in project.catalogs.values()):
            families += (moved,)
    sprites = {name: replace(each, family=new) for name, each in project.sprites.items() if each.usual_family == old}
    return replace(
        project,
        campaign=replace(project.campaign, families=families),
        boards={**project.boards, **{level.id: renamed_family(level, old, new) for level in levels}},
        sprites={**project.sprites, **sprites} if sprites else project.sprites,
    )
