"""Changes to custom properties: to one thing's values, and to the declarations."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from arkadia.edits.comparing.change import Action, Change, Subject
from arkadia.edits.comparing.sequences import displaced, former_place, in_former_order
from arkadia.edits.properties import rename_property, with_declarations
from arkadia.errors import InputError
from arkadia.model.project import Project
from arkadia.model.properties import Properties, Property, text_of
from arkadia.model.property_holders import holders_for

_NOUNS = {"applies_to": "use", "min": "least value", "max": "greatest value", "whole": "“whole numbers only”"}


def _sentence(what: str, old: str | None, new: str | None) -> str:
    """An empty text is a value here, since it overrides an inherited one."""
    if old is None:
        return f"Set {what} to “{new}”."
    return f"Cleared {what}, which was “{old}”." if new is None else f"Changed {what} from “{old}” to “{new}”."


def value_edits(owner: str, old: Properties, new: Properties) -> Iterator[tuple[str, Properties]]:
    """A sentence for each value that differs, and the new values with that one change taken back."""
    for name in sorted({*old, *new}):
        if (was := old.get(name)) != new.get(name):
            yield _sentence(f"the property {name} of {owner}", was, new.get(name)), new.with_value(name, was)


def with_properties_renamed(old: Project, new: Project) -> tuple[Project, list[Change]]:
    """The old version with its properties called as they are now, and those changes."""
    found: list[Change] = []
    for was, now in zip(old.campaign.properties, new.campaign.properties, strict=False):
        if replace(was, id=now.id) == now and not new.campaign.declared(was.id):
            try:
                old = rename_property(old, was.id, now.id)
            except InputError:
                continue
            sentence = f"Renamed the property {was.id} to {now.id}."
            undo = partial(rename_property, old=now.id, new=was.id)
            change = Change(Subject.VALUE, Action.RENAMED, sentence, shared=now.id, undo=undo)
            found += change.reaching(_boards_reached(new, now))
    return old, found


def declaration_changes(old: Project, new: Project) -> Iterator[Change]:
    had, has = ({each.id: each for each in side.campaign.properties} for side in (old, new))

    def change(declared: Property, action: Action, sentence: str, restored: Property | None) -> Iterator[Change]:
        undo = partial(_with_declaration, list(had), declared.id, restored)
        found = Change(Subject.VALUE, action, sentence, shared=declared.id, undo=undo)
        # A board whose own values have changed is listed for those. A default reaches boards that set nothing.
        defaults = {each.default if each else "" for each in (restored, has.get(declared.id))}
        return found.reaching(_boards_reached(new, declared) if len(defaults) > 1 else ())

    for name, declared in (had | has).items():
        what = f"the {declared.type.word} property {name}, for {', '.join(declared.applies_to)}"
        if name not in had:
            yield from change(declared, Action.ADDED, f"Declared {what}.", None)
        elif name not in has:
            yield from change(declared, Action.REMOVED, f"Removed {what}.", declared)
        elif had[name].type is not declared.type:
            sentence = f"Changed the property {name} from a {had[name].type.word} to a {declared.type.word}."
            yield from change(declared, Action.CHANGED, sentence, had[name])
        else:
            for field, was in vars(had[name]).items():
                if was != (value := getattr(declared, field)):
                    what = f"the {_NOUNS.get(field, field)} of the property {name}"
                    sentence = _sentence(what, _in_words(was), _in_words(value))
                    yield from change(declared, Action.CHANGED, sentence, replace(declared, **{field: was}))
    if displaced(list(had), list(has)):
        sentence, undo = f"Changed the order of the properties to {', '.join(has)}.", partial(_in_order, list(had))
        yield Change(Subject.ORDER, Action.MOVED, sentence, shared="properties", undo=undo)


def _in_words(value: str | float | tuple[str, ...] | None) -> str | None:
    return (", ".join(value) if isinstance(value, tuple) else text_of(value)) or None


def _boards_reached(project: Project, declared: Property) -> Iterator[str]:
    for board in project.boards_in_order:
        if any(holder.owner in declared.applies_to for holder in holders_for(project, board)):
            yield board.id


def _with_declaration(old_order: list[str], name: str, declared: Property | None, project: Project) -> Project:
    declarations = list(project.campaign.properties)
    names = [each.id for each in declarations]
    place = names.index(name) if name in names else former_place(name, old_order, names)
    declarations[place : place + (name in names)] = [declared] if declared else []
    return with_declarations(project, declarations)


def _in_order(old_order: list[str], project: Project) -> Project:
    by_name = {each.id: each for each in project.campaign.properties}
    return with_declarations(project, (by_name[name] for name in in_former_order(old_order, list(by_name))))
