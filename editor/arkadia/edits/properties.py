"""Declaring custom properties and setting their values. Only `remove_property` and `set_value` drop a value."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from arkadia.errors import InputError
from arkadia.model.project import Family, Project
from arkadia.model.properties import MAX_TEXT, NAME_RULE, Owner, Properties, Property, PropertyType, is_property_name
from arkadia.model.property_holders import Holder, all_values, values_of


def with_values(project: Project, values: Mapping[Holder, Properties]) -> Project:
    """Replace all the values of each of these things. A family that gets some is listed in the campaign."""
    changed: defaultdict[tuple[Owner, str], dict[str, Properties]] = defaultdict(dict)
    for holder, each in values.items():
        if each != values_of(project, holder):
            changed[holder.owner, holder.board][holder.id] = each
    for (owner, board_id), new in changed.items():
        project = _with_values_of(project, owner, board_id, new)
    return project


def _with_values_of(project: Project, owner: Owner, board_id: str, new: Mapping[str, Properties]) -> Project:
    campaign = project.campaign
    if owner is Owner.ITEMS:
        board = project.boards[board_id]
        items = tuple(replace(each, properties=new[each.id]) if each.id in new else each for each in board.items)
        return replace(project, boards={**project.boards, board_id: replace(board, items=items)})
    if owner is Owner.LEVELS:
        boards = {name: replace(project.boards[name], properties=each) for name, each in new.items()}
        return replace(project, boards={**project.boards, **boards})
    if owner is Owner.SPRITES:
        sprites = {name: replace(project.sprites[name], properties=each) for name, each in new.items()}
        return replace(project, sprites={**project.sprites, **sprites})
    if owner is Owner.WORLDS:
        worlds = tuple(replace(each, properties=new[each.id]) if each.id in new else each for each in campaign.worlds)
        return replace(project, campaign=replace(campaign, worlds=worlds))
    listed = {each.id: each for each in campaign.families}
    listed |= {name: replace(campaign.family(name), properties=each) for name, each in new.items()}
    families = tuple(each for name, each in listed.items() if name not in new or each != Family(name))
    return replace(project, campaign=replace(campaign, families=families))


def set_value(project: Project, holders: Iterable[Holder], name: str, text: str | None) -> Project:
    """Give each thing the value, in its usual spelling. None takes their own value away, even an undeclared one."""
    holders = list(holders)
    if text is not None:
        declared = _declared(project, name)
        if stranger := next((each for each in holders if each.owner not in declared.applies_to), None):
            raise InputError(f"The property {name} is not declared for {stranger.owner}.")
        if len(text) > MAX_TEXT:
            raise InputError(f"{name}: the text has {len(text):,} characters, but the limit is {MAX_TEXT:,}.")
        if fault := declared.fault_in(text):
            raise InputError(f"{name}: {fault}.")
        text = declared.tidied(text)
    return with_values(project, {each: values_of(project, each).with_value(name, text) for each in holders})


def holders_of(project: Project, name: str) -> dict[Holder, str]:
    """Everything that sets this property, with its text."""
    return {holder: values[name] for holder, values in all_values(project) if name in values}


def misfits(project: Project, declared: Property, name: str = "") -> dict[Holder, str]:
    """The values that this declaration would not allow, each with the cause. `name` is its name so far."""
    causes = {
        holder: declared.fault_in(text) if holder.owner in declared.applies_to else f"it is not for {holder.owner}"
        for holder, text in holders_of(project, name or declared.id).items()
    }
    return {holder: cause for holder, cause in causes.items() if cause}


def declare(project: Project, declared: Property) -> Project:
    """Add a declaration. Undeclared values of that name become its values."""
    _require_free(project, declared.id)
    return with_declarations(project, (*project.campaign.properties, _sound(declared)))


def redeclare(project: Project, name: str, declared: Property) -> Project:
    """Change anything about a declaration. Values follow a new name, and keep their text whether or not it fits."""
    project, sound = rename_property(project, name, declared.id), _sound(declared)
    return with_declarations(project, (sound if each.id == sound.id else each for each in project.campaign.properties))


def rename_property(project: Project, old: str, new: str) -> Project:
    declared = _declared(project, old)
    if new == old:
        return project
    _require_free(project, new, but=old)
    if both := [holder for holder, values in all_values(project) if old in values and new in values]:
        raise InputError(f"The {both[0]} has values for both {old} and {new}. Remove one of them first.")
    project = _with_each(project, old, lambda values: values.with_value(old, None).with_value(new, values[old]))
    renamed = (replace(each, id=new) if each is declared else each for each in project.campaign.properties)
    return with_declarations(project, renamed)


def retype(project: Project, name: str, kind: PropertyType) -> Project:
    """A new choice offers the values in use. A default that does not fit the new type goes."""
    old = _declared(project, name)
    if kind is old.type:
        return project
    in_use = dict.fromkeys(text for text in (old.default, *holders_of(project, name).values()) if text.strip())
    new = Property(name, kind, old.applies_to, description=old.description)
    new = replace(new, choices=tuple(in_use)) if kind is PropertyType.CHOICE else new
    return redeclare(project, name, new if new.fault_in(old.default) else replace(new, default=old.default))


def rename_choice(project: Project, name: str, old: str, new: str) -> Project:
    """Values and the default follow. If `new` is a choice already, the two become one."""
    declared = _declared(project, name)

    def renamed(text: str) -> str:
        return new if not declared.fault_in(text) and declared.read(text) == old else text

    choices = tuple(dict.fromkeys(new if each == old else each for each in declared.choices))
    project = _with_each(project, name, lambda values: values.with_value(name, renamed(values[name])))
    return redeclare(project, name, replace(declared, choices=choices, default=renamed(declared.default)))


def remove_property(project: Project, name: str) -> Project:
    """Remove the declaration, if there is one, and every value."""
    project = _with_each(project, name, lambda values: values.with_value(name, None))
    return with_declarations(project, (each for each in project.campaign.properties if each.id != name))


def with_declarations(project: Project, declarations: Iterable[Property]) -> Project:
    campaign = replace(project.campaign, properties=tuple(declarations))
    return project if campaign == project.campaign else replace(project, campaign=campaign)


def _with_each(project: Project, name: str, change: Callable[[Properties], Properties]) -> Project:
    return with_values(project, {holder: change(values) for holder, values in all_values(project) if name in values})


def _declared(project: Project, name: str) -> Property:
    if declared := project.campaign.declared(name):
        return declared
    raise InputError(f"The project declares no property {name}.")


def _require_free(project: Project, name: str, but: str = "") -> None:
    if not is_property_name(name):
        raise InputError(f"{NAME_RULE[0].upper()}{NAME_RULE[1:]}.")
    for each in project.campaign.properties:
        if each.id != but and each.id.casefold() == name.casefold():
            raise InputError(f"There is already a property {each.id}.")


def _sound(declared: Property) -> Property:
    """The declaration without what its type has no use for, or InputError if it contradicts itself."""
    if declared.type is not PropertyType.NUMBER:
        declared = replace(declared, min=None, max=None, whole=False)
    choices = dict.fromkeys(declared.choices) if declared.type is PropertyType.CHOICE else ()
    owners = tuple(owner for owner in Owner if owner in declared.applies_to)
    declared = replace(declared, choices=tuple(choices), applies_to=owners)
    if fault := declared.fault:
        raise InputError(f"{declared.id}: {fault}.")
    return replace(declared, default=declared.tidied(declared.default))
