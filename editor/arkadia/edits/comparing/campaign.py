"""Changes to the campaign: its words, worlds, order and families."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import fields, replace
from functools import partial
from typing import Any

from arkadia.edits.campaign import levels_with
from arkadia.edits.comparing.change import Action, Change, Subject
from arkadia.edits.comparing.properties import value_edits
from arkadia.edits.comparing.sequences import displaced, former_place, in_former_order
from arkadia.edits.comparing.wording import value_sentence
from arkadia.errors import InputError
from arkadia.model.names import listed
from arkadia.model.project import Campaign, Family, Project, World
from arkadia.work.threads import giving_way

_STAGES = ""
"""This stands for the list of special stages among the worlds' ids."""
_FAMILY_NOUNS = {"note": "note for translators", "key": "key of the translations"}


def with_campaign(project: Project, **values: Any) -> Project:
    return replace(project, campaign=replace(project.campaign, **values))


def with_world(project: Project, world_id: str, **values: Any) -> Project:
    worlds = (replace(each, **values) if each.id == world_id else each for each in project.campaign.worlds)
    return with_campaign(project, worlds=tuple(worlds))


def world_name(world: World) -> str:
    return f"the world {world.name or world.id}"


def with_new_ids(campaign: Campaign, new_ids: Mapping[str, str]) -> Campaign:
    """The campaign with its boards called as they are now."""

    def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new_ids.get(name, name) for name in names)

    worlds = (replace(each, levels=renamed(each.levels), boss=renamed((each.boss,))[0]) for each in campaign.worlds)
    return replace(campaign, worlds=tuple(worlds), stages=renamed(campaign.stages))


def renamed_worlds(old: Campaign, new: Campaign) -> dict[str, str]:
    """The new id of each world that has another id, but its name or its levels."""
    had, has = ({each.id for each in campaign.worlds} for campaign in (old, new))
    arrived, found = [each for each in new.worlds if each.id not in had], {}
    for world in (each for each in old.worlds if each.id not in has):
        twins = (each for each in arrived if (world.name, world.levels) != ("", ()) and _are_twins(world, each))
        if twin := next(twins, None):
            arrived.remove(twin)
            found[world.id] = twin.id
    return found


def _are_twins(old: World, new: World) -> bool:
    return bool(old.name and old.name == new.name) or bool(old.levels and old.levels == new.levels)


def _lists(campaign: Campaign) -> dict[str, tuple[str, ...]]:
    return {world.id: world.levels for world in campaign.worlds} | {_STAGES: campaign.stages}


def _list_of(campaign: Campaign, board_id: str) -> str | None:
    return next((name for name, ids in _lists(campaign).items() if board_id in ids), None)


def place_words(campaign: Campaign, board_id: str) -> str:
    if (name := _list_of(campaign, board_id)) is None:
        return "outside the campaign"
    where = world_name(campaign.world(name)) if name else "the special stages"
    return f"number {_lists(campaign)[name].index(board_id) + 1} of {where}"


def at_former_place(old: Campaign, board_id: str, project: Project) -> Project:
    """List the board where the old campaign did. Its world comes back too, if that has gone."""
    home = _list_of(old, board_id)
    if home and home not in _lists(project.campaign):
        project = _with_world_back(old, home, project)
    lists = {name: [each for each in ids if each != board_id] for name, ids in _lists(project.campaign).items()}
    if home is not None:
        lists[home].insert(former_place(board_id, _lists(old)[home], lists[home]), board_id)
    worlds = tuple(replace(each, levels=tuple(lists[each.id])) for each in project.campaign.worlds)
    return with_campaign(project, worlds=worlds, stages=tuple(lists[_STAGES]))


def _with_world_back(old: Campaign, world_id: str, project: Project) -> Project:
    worlds = list(project.campaign.worlds)
    place = former_place(world_id, [each.id for each in old.worlds], [each.id for each in worlds])
    worlds.insert(place, replace(old.world(world_id), levels=()))
    return with_campaign(project, worlds=tuple(worlds))


def _without_world(world_id: str, project: Project) -> Project:
    if levels := project.campaign.world(world_id).levels:
        raise InputError(f"The world still has levels: {listed(levels)}. Take back their changes first.")
    return with_campaign(project, worlds=tuple(each for each in project.campaign.worlds if each.id != world_id))


def _with_worlds_in_order(old: Campaign, project: Project) -> Project:
    order = in_former_order([each.id for each in old.worlds], [each.id for each in project.campaign.worlds])
    return with_campaign(project, worlds=tuple(map(project.campaign.world, order)))


def campaign_changes(old: Project, new: Project, came_or_went: Collection[str]) -> Iterator[Change]:
    """All but those of themes. The boards that `came_or_went` have changes of their own, which tell their places."""
    before, after = old.campaign, new.campaign
    for name, what, levels in (("title", "title", ()), ("language", "source language", new.boards)):
        if (was := getattr(before, name)) != (value := getattr(after, name)):
            sentence, undo = value_sentence(f"the campaign's {what}", was, value), partial(with_campaign, **{name: was})
            yield from Change(Subject.TEXT, Action.CHANGED, sentence, shared=name, undo=undo).reaching(levels)
    yield from _world_changes(before, after)
    moves = list(_moves(before, after, came_or_went))
    yield from moves
    told = {*came_or_went, *(change.level for change in moves)}
    if shifted := [
        name for name in giving_way(after.order) if name not in told and _numbers(old, name) != _numbers(new, name)
    ]:
        sentence = "Changed the number on the label, since other levels or worlds were added, removed or moved."
        yield from Change(Subject.ORDER, Action.CHANGED, sentence, shared="labels").reaching(shifted)
    yield from _family_changes(before, new)


def _numbers(project: Project, board_id: str) -> tuple[int, int] | None:
    world = project.campaign.world_of(board_id)
    return (project.world_number(world), project.level_number(world, board_id)) if world else None


def _moves(old: Campaign, new: Campaign, came_or_went: Collection[str]) -> Iterator[Change]:
    before = _lists(old)
    moved = {each for name, ids in _lists(new).items() for each in displaced(before.get(name, ()), ids)}
    for name in giving_way(dict.fromkeys((*new.order, *old.order))):
        if name not in came_or_went and (name in moved or _list_of(old, name) != _list_of(new, name)):
            sentence = f"Moved it: it was {place_words(old, name)}, and is {place_words(new, name)}."
            yield Change(Subject.ORDER, Action.MOVED, sentence, name, undo=partial(at_former_place, old, name))


def _world_changes(old: Campaign, new: Campaign) -> Iterator[Change]:
    had, has = ({each.id: each for each in campaign.worlds} for campaign in (old, new))

    def change(world: World, action: Action, sentence: str, undo: Callable[[Project], Project]) -> Change:
        return Change(Subject.WORLD, action, sentence, shared=world.id, undo=undo)

    for world in new.worlds:
        if world.id not in had:
            yield change(world, Action.ADDED, f"Added {world_name(world)}.", partial(_without_world, world.id))
            continue
        for sentence, restored in value_edits(world_name(world), had[world.id].properties, world.properties):
            undo = partial(with_world, world_id=world.id, properties=restored)
            yield from change(world, Action.CHANGED, sentence, undo).reaching(world.levels)
        for name in (each.name for each in fields(World) if each.name not in ("levels", "theme", "properties")):
            if (was := getattr(had[world.id], name)) != (value := getattr(world, name)):
                sentence = value_sentence(f"the {name} of the world {world.id}", was, value)
                if name == "training":
                    sentence = f"Made {world_name(world)} a {'training' if value else 'numbered'} world."
                levels = filter(None, (was, value)) if name == "boss" else world.levels
                undo = partial(with_world, world_id=world.id, **{name: was})
                yield from change(world, Action.CHANGED, sentence, undo).reaching(levels)
    for world in (each for each in old.worlds if each.id not in has):
        yield change(world, Action.REMOVED, f"Removed {world_name(world)}.", partial(_with_world_back, old, world.id))
    if moved := [has[name] for name in displaced(list(had), list(has))]:
        sentence = f"Changed the order of the worlds to {', '.join(each.name or each.id for each in new.worlds)}."
        reordering = Change(
            Subject.ORDER, Action.MOVED, sentence, shared="worlds", undo=partial(_with_worlds_in_order, old)
        )
        yield from reordering.reaching(name for world in moved for name in world.levels)


def _with_family(family: Family, project: Project) -> Project:
    families = {each.id: each for each in project.campaign.families} | {family.id: family}
    kept = (each for each in families.values() if each is not family or family != Family(family.id))
    return with_campaign(project, families=tuple(kept))


def _family_changes(old: Campaign, new: Project) -> Iterator[Change]:
    for family_id in dict.fromkeys(each.id for each in (*new.campaign.families, *old.families)):
        before, after = old.family(family_id), new.campaign.family(family_id)
        owner = f"the family {family_id}"
        edits = [
            (value_sentence(f"the {_FAMILY_NOUNS.get(name, name)} of {owner}", was, getattr(after, name)), {name: was})
            for name, was in vars(before).items()
            if name != "properties" and was != getattr(after, name)
        ]
        edits += [(each, {"properties": was}) for each, was in value_edits(owner, before.properties, after.properties)]
        for sentence, restored in edits:
            undo = partial(_with_family, replace(after, **restored))
            change = Change(Subject.FAMILY, Action.CHANGED, sentence, shared=family_id, undo=undo)
            yield from change.reaching(level.id for level in levels_with(new, family_id))
