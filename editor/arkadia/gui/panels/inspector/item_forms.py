"""The form for one or more items."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from arkadia.edits import challenge
from arkadia.edits.campaign import with_family
from arkadia.edits.items import change_items, set_family, set_role
from arkadia.gui.panels.inspector.binding import Binding
from arkadia.gui.panels.inspector.box_forms import EFFECT_OPTIONS
from arkadia.gui.panels.names import MEANING_NAMES, MEANING_RULES
from arkadia.gui.widgets.fields import Option
from arkadia.gui.widgets.form import Form, Read, Write
from arkadia.gui.widgets.icons import icon
from arkadia.model.board import COLORED_ROLES, LASER_ROLES, MAX_POINTS, Board, Effect, Item, Placement, Role, Stage
from arkadia.model.meaning import LEVEL_MEANINGS, STAGE_MEANINGS, Meaning, meaning_of
from arkadia.model.names import family_id
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.render import colors


def color_options(role: Role) -> list[Option]:
    named = [Option(name, name, icon("mark", color.name())) for name, color in colors.NAMED.items()]
    return named if role in LASER_ROLES else [Option("", "no colour"), *named]


def _shared(binding: Binding, read: Callable[[Item], Any]) -> Any:
    """The value that all the selected items have, or None."""
    values = {read(item) for item in binding.items}
    return values.pop() if len(values) == 1 else None


def _ids(binding: Binding) -> set[str]:
    return {item.id for item in binding.items}


def _each(binding: Binding, what: str, change: Callable[[Item, Any], Item], *, merge: bool = True) -> Write:
    return binding.edit(
        what, lambda value: change_items(binding.board, _ids(binding), lambda item: change(item, value)), merge=merge
    )


def _field(binding: Binding, name: str, *, merge: bool = True) -> tuple[Read, Write]:
    write = _each(binding, name, lambda item, value: replace(item, **{name: value}), merge=merge)
    return lambda: getattr(binding.items[0], name), write


def items(form: Form, binding: Binding) -> None:
    chosen = binding.items
    meanings = (
        STAGE_MEANINGS if isinstance(binding.board, Stage) else [each for each in LEVEL_MEANINGS if not each.effect]
    )
    kind: Meaning | None = _shared(binding, lambda item: Meaning.DEADLY if item.deadly else Meaning(item.role.value))
    form.title(lambda: chosen[0].id if len(chosen) == 1 else f"{len(chosen)} items")
    form.choice(
        "Role",
        lambda: [Option(each, MEANING_NAMES[each], icon(each)) for each in meanings],
        lambda: kind,
        binding.edit("role", lambda meaning: set_role(binding.board, _ids(binding), meaning), merge=False),
    )
    if kind is Meaning.ITEM:
        _family(form, binding)
    elif kind is not None:
        _symbol(form, binding, kind)
    if all(isinstance(item.figure, Placement) for item in chosen):
        _sprite(form, binding)


def _symbol(form: Form, binding: Binding, kind: Meaning) -> None:
    form.note(MEANING_RULES[kind])
    if kind.role in COLORED_ROLES:
        write = _each(binding, "colour", lambda item, name: replace(item, color=family_id(name)), merge=False)
        read = partial(_shared, binding, lambda item: item.color)
        form.choice("Colour", lambda: color_options(kind.role), read, write, typed="Pick or type a colour")
    if binding.items[0].has_badge:
        form.number("Points", *_field(binding, "points"), 0 if kind is Meaning.CAGE else -MAX_POINTS, MAX_POINTS)
    if not any(isinstance(item.figure, Placement) for item in binding.items):
        form.check("Already painted in the artwork", *_field(binding, "painted", merge=False))


def _family(form: Form, binding: Binding) -> None:
    family: str | None = _shared(binding, lambda item: item.family)

    def renamed(typed: str) -> Board:
        known = typed in {option.value for option in binding.family_options(shared=True)}
        return (
            set_family(binding.level, _ids(binding), typed if known else family_id(typed))
            if typed.strip()
            else binding.level
        )

    options = partial(binding.family_options, shared=True)
    form.choice(
        "Family", options, lambda: family, binding.edit("family", renamed, merge=False), typed="Pick or type a name"
    )
    if not family:
        form.note("Items of one family count as the same thing.")
        return
    form.heading(f"The family {family}")
    form.note(lambda: f"{counted(len(binding.level.members(family)), 'member')} here. When ink touches one:")
    form.segments(
        "Effect",
        [(None, "Nothing", "item"), *EFFECT_OPTIONS],
        lambda: meaning_of(binding.board, binding.items[0]).effect,
        binding.edit("effect", lambda effect: challenge.set_effect(binding.level, family, effect), merge=False),
    )
    if (adventure := binding.level.adventure_of(family)) and adventure.effect is not Effect.SKULL:
        points = binding.attribute(
            "points",
            lambda: binding.level.adventure(adventure.id),
            lambda changed: challenge.with_adventure(binding.level, changed),
        )
        form.number("Points", *points, 1, MAX_POINTS)
    form.note("Its names for players, shared by every level:")
    form.line("Singular", *_name(binding, family, "name"), family.replace("-", " "))
    form.line("Plural", *_name(binding, family, "plural"))
    if len(binding.items) == 1:
        form.button("Crop its picture for the strip", lambda: binding.run_command("crop"), "fit")
        form.button(
            "Show the whole figure",
            lambda: binding.document.edit_board("Reset crop", challenge.set_crop(binding.level, family)),
            enabled=lambda: any(item.crop for item in binding.level.members(family)),
        )


def _name(binding: Binding, family: str, field: str) -> tuple[Read, Write]:
    def change(text: str) -> Project:
        return with_family(binding.project, replace(binding.project.campaign.family(family), **{field: text}))

    return lambda: getattr(binding.project.campaign.family(family), field), binding.edit_project(
        f"family's {field}", change
    )


def _sprite(form: Form, binding: Binding) -> None:
    def field(name: str) -> tuple[Read, Write]:
        write = _each(binding, name, lambda item, value: replace(item, figure=replace(item.figure, **{name: value})))
        return lambda: getattr(binding.items[0].figure, name), write

    form.heading(f"Sprite {_shared(binding, lambda item: getattr(item.figure, 'sprite', '')) or ''}")
    form.number("Scale", *field("scale"), 0.01, 100, decimals=2, step=0.05)
    form.number("Turn", *field("turn"), -360, 360, decimals=1, step=5)
    form.check("Flip left to right", *field("flip"))
