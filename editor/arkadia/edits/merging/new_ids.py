"""When both sides have added different things under one id, ours gets another, so that both can stay."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from arkadia.edits.campaign import with_board_renamed
from arkadia.edits.items import families_in, renamed_family
from arkadia.edits.merging.boards import BoardMerger
from arkadia.edits.merging.team_notes import with_own_anchors
from arkadia.model.board import Adventure, Board, Item, Level, Mission
from arkadia.model.names import numbered
from arkadia.model.project import Project
from arkadia.model.team_notes import Anchor

LISTS = {"items": "item", "missions": "mission", "adventures": "adventure"}
"""The items come first, since a family that gets a new name tells two missions apart."""
_AUTOMATIC_FAMILY = re.compile(r"figure-\d+")


class NewId(NamedTuple):
    note: str
    apply: Callable[[Project], Project]
    """Gives the new id in any version of our side, such as an undo step."""


def new_world_ids(base: Project, ours: Project, theirs: Project, versions: Sequence[Project]) -> Iterator[NewId]:
    old, other = ({world.id: world for world in each.campaign.worlds} for each in (base, theirs))
    taken = {world.id for each in versions for world in each.campaign.worlds}
    for world in ours.campaign.worlds:
        if world.id not in old and other.get(world.id, world) != world:
            new = free_like(world.id, taken)
            yield NewId(f"Your world {world.id} is now {new}.", partial(_with_world_id, base, world.id, new))


def new_entry_ids(
    base: Project, ours: Project, theirs: Project, versions: Sequence[Project], name: str
) -> Iterator[NewId]:
    """New ids in the boards' lists of this name."""
    old, other = _by_identity(base), _by_identity(theirs)
    for identity, board in _by_identity(ours).items():
        if identity not in old or identity not in other or old[identity] in (board, other[identity]):
            continue
        was, rivals = ({each.id: each for each in getattr(one[identity], name, ())} for one in (old, other))
        added = (each for each in getattr(board, name, ()) if each.id not in was and each.id in rivals)
        different = [each for each in added if not _is_same_thing(each, rivals[each.id])]
        boards = [each for version in versions if different and (each := version.version_of(board))]
        taken = {each.id for one in boards for each in getattr(one, name, ())}
        families = {family for each in boards for family in families_in(each)}
        for entry in different:
            new = free_like(entry.id, taken)
            note = f"Your {LISTS[name]} {entry.id} in {board.id} is now {new}."
            yield NewId(note, partial(_with_entry_id, base, identity, name, entry.id, new))
            # Two figures would otherwise become one family, only because both were named by counting.
            is_counted = _AUTOMATIC_FAMILY.fullmatch(entry.id) and entry.id not in families_in(old[identity])
            if is_counted and entry.id == entry.family == rivals[entry.id].family:
                rename = partial(renamed_family, old=entry.family, new=free_like(entry.family, families))
                yield NewId("", partial(_with_changed_board, identity, rename))


def new_board_ids(
    base: Project, ours: Project, theirs: Project, versions: Sequence[Project], outcomes: Sequence[BoardMerger]
) -> Iterator[NewId]:
    """`outcomes` are the ways in which the merge may end. An id that is listed without a file is taken too."""
    taken = {name for each in versions for name in (*each.boards, *each.campaign.order)}
    taken |= {board.text_key for each in versions for board in each.boards.values()}
    claims = {(board.id.casefold(), board.text_key, board.identity) for each in outcomes for board in each.boards}
    claims |= {(name.casefold(), "", key) for each in outcomes for key, name in each.listed_without_files.items()}
    on_disk = _by_identity(theirs)
    for board in ours.boards.values():
        twin = on_disk.get(board.identity)
        if (twin and twin.id == board.id) or (board.id.casefold(), board.text_key, board.identity) not in claims:
            continue
        rivals = [(name, key) for name, key, identity in claims if identity is not board.identity]
        is_id_taken = any(name == board.id.casefold() for name, _ in rivals)
        is_key_taken = not twin and any(key == board.text_key for _, key in rivals)
        if is_id_taken or is_key_taken:
            new = free_like(board.id, taken)
            name, key = new if is_id_taken else board.id, new if is_key_taken else board.text_key
            note = f"Your level {board.id} is now {name}." if is_id_taken else ""
            yield NewId(note, partial(_with_board_id, base, board, name, key))


def _is_same_thing(ours: Item | Mission | Adventure, theirs: Any) -> bool:
    """Whether both sides meant one thing, even if they gave it other values."""
    match ours:
        case Item():
            return ours.figure == theirs.figure or (bool(ours.layer) and ours.layer == theirs.layer)
        case Mission():
            return (ours.type, ours.families) == (theirs.type, theirs.families)
        case Adventure():
            return bool(ours.family == theirs.family)


def free_like(name: str, taken: set[str]) -> str:
    """Take an unused id that counts on from this one."""
    found = re.fullmatch(r"(.+)-(\d{1,4})", name)
    stem, number = (found[1], int(found[2])) if found else (name, 1)
    new = numbered(stem, {*taken, *(f"{stem}-{lower}" for lower in range(number + 1))})
    taken.add(new)
    return new


def _by_identity(project: Project) -> dict[object, Board]:
    return {board.identity: board for board in project.boards.values()}


def _with_changed_board(identity: object, change: Callable[[Any], Board], project: Project) -> Project:
    board = _by_identity(project).get(identity)
    return replace(project, boards={**project.boards, board.id: change(board)}) if board else project


def _with_world_id(base: Project, old: str, new: str, project: Project) -> Project:
    worlds = tuple(replace(world, id=new) if world.id == old else world for world in project.campaign.worlds)
    project = replace(project, campaign=replace(project.campaign, worlds=worlds))
    return _with_text_moved(base, f"world.{old}", f"world.{new}", project)


def _with_entry_id(base: Project, identity: object, name: str, old: str, new: str, project: Project) -> Project:
    def change(board: Board) -> Board:
        entries: Any = {name: tuple(replace(each, id=new) if each.id == old else each for each in getattr(board, name))}
        accepted = tuple(replace(each, about=new) if each.about == old else each for each in board.accepted)
        return replace(board, accepted=accepted, **entries)

    if isinstance(board := _by_identity(project).get(identity), Level) and name != "items":
        stem = f"level.{board.text_key}.{LISTS[name]}"
        project = _with_text_moved(base, f"{stem}.{old}", f"{stem}.{new}", project)
    elif board and name == "items":
        pinned = (board.text_key, old)
        project = with_own_anchors(
            base, project, lambda at: replace(at, item=new) if (at.level, at.item) == pinned else at
        )
    return _with_changed_board(identity, change, project)


def _with_board_id(base: Project, ours: Board, name: str, key: str, project: Project) -> Project:
    if (board := _by_identity(project).get(ours.identity)) is None:
        return project
    if board.id == ours.id:
        project = with_board_renamed(project, board.id, name)
    if key == ours.text_key:
        return project
    project = _with_changed_board(ours.identity, lambda each: replace(each, key="" if key == each.id else key), project)
    project = with_own_anchors(base, project, lambda at: replace(at, level=key) if at.level == ours.text_key else at)
    return _with_text_moved(base, f"level.{ours.text_key}", f"level.{key}", project)


def _with_text_moved(base: Project, old: str, new: str, project: Project) -> Project:
    """Move the translations that our side has written under the key `old`, or below it, to `new`."""

    def moved(about: Anchor) -> Anchor:
        is_below = f"{about.string}.".startswith(f"{old}.")
        return replace(about, string=new + about.string.removeprefix(old)) if is_below else about

    project = with_own_anchors(base, project, moved)
    catalogs = dict(project.catalogs)
    for locale, catalog in project.catalogs.items():
        saved: Mapping[str, Any] = base.catalogs[locale].entries if locale in base.catalogs else {}
        below = (key for key in catalog.entries if f"{key}.".startswith(f"{old}."))
        if keys := [key for key in below if catalog.entries[key] != saved.get(key)]:
            entries = dict(catalog.entries)
            entries |= {new + key.removeprefix(old): entries.pop(key) for key in keys}
            catalogs[locale] = replace(catalog, entries=entries | {key: saved[key] for key in keys if key in saved})
    return replace(project, catalogs=catalogs)
