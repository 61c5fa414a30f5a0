"""The form for the selected items."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from arkadia.edits import arrange, challenge
from arkadia.edits.campaign import with_family
from arkadia.edits.items import change_items, make_scenery, named_after_families, set_family, set_role
from arkadia.edits.lifting import traced_figures
from arkadia.edits.sprites import LEAST_SCALE, MOST_SCALE, resize_sprite
from arkadia.edits.table.columns import ITEM_PAINTED, ITEM_POINTS, PLACEMENT
from arkadia.edits.transform import scaling, transform
from arkadia.geometry.contour import MAX_COORDINATE, Contour
from arkadia.geometry.rect import Rect
from arkadia.gui.core.view_options import Kind, OutOfPlay
from arkadia.gui.core.widgets.fields import MIXED, ChoiceField, Option
from arkadia.gui.core.widgets.form import Form, Read, Write
from arkadia.gui.core.widgets.icons import icon
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.board_forms import ALIGN_COMMANDS, EFFECT_OPTIONS
from arkadia.gui.design.inspector.minor_edits import minor_edit_notice
from arkadia.gui.design.inspector.property_section import add_properties
from arkadia.gui.design.inspector.several_forms import item_fields
from arkadia.model.board import Board, Item, Part, Placement, Ref, Stage, meaning_of
from arkadia.model.names import family_id
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.model.roles import LEVEL_ROLES, MAX_POINTS, STAGE_MEANINGS, AreaEffect, Meaning, Role
from arkadia.render import colors
from arkadia.text.sources import name_source, names_of


def color_options(role: Role) -> list[Option]:
    named = [Option(name, name, icon("mark", color.name())) for name, color in colors.NAMED.items()]
    return named if role.needs_color else [Option("", "no colour"), *named]


def role_options(meanings: Iterable[Meaning], *, with_scenery: bool) -> list[Option]:
    options = [Option(each, each.facts.name, icon(each)) for each in meanings]
    return [*options, Option(OutOfPlay.SCENERY, "Scenery", icon("scenery"))] if with_scenery else options


def _role_of(item: Item) -> Kind:
    return OutOfPlay.SCENERY if item.scenery else AreaEffect.DEADLY if item.deadly else item.role


def _common(binding: Binding, read: Callable[[Item], Any]) -> Any:
    """The value that all the selected items have, or None."""
    values = {read(item) for item in binding.items}
    return values.pop() if len(values) == 1 else None


def _mark_mixed(form: Form, binding: Binding, name: str, read: Callable[[Item], Any]) -> None:
    """Have the list with this label say Mixed while the selected items differ."""
    field = form.fields[name]
    assert isinstance(field, ChoiceField)
    shown = field.lineEdit() or field
    usual = shown.placeholderText()
    form.refresh_with(lambda: shown.setPlaceholderText(MIXED if _common(binding, read) is None else usual))


def _ids(binding: Binding) -> set[str]:
    return {item.id for item in binding.items}


def _edit_all(binding: Binding, what: str, change: Callable[[Item, Any], Item], *, merge: bool = True) -> Write:
    """The write function of a field that changes every selected item."""
    return binding.edit(
        what, lambda value: change_items(binding.board, _ids(binding), lambda item: change(item, value)), merge=merge
    )


def _field(binding: Binding, name: str, *, merge: bool = True) -> tuple[Read, Write]:
    write = _edit_all(binding, name, lambda item, value: replace(item, **{name: value}), merge=merge)
    return lambda: getattr(binding.items[0], name), write


def items(form: Form, binding: Binding) -> None:
    chosen = binding.items
    meanings = STAGE_MEANINGS if isinstance(binding.board, Stage) else LEVEL_ROLES
    meaning: Kind | None = _common(binding, _role_of)
    are_sprites = all(isinstance(item.figure, Placement) for item in chosen)

    def with_role(new: Kind) -> Board:
        board, ids = binding.board, _ids(binding)
        return make_scenery(board, ids) if isinstance(new, OutOfPlay) else set_role(board, ids, new)

    form.title(lambda: chosen[0].id if len(chosen) == 1 else f"{len(chosen)} items")
    form.choice(
        "Role",
        lambda: role_options(meanings, with_scenery=are_sprites),
        lambda: meaning,
        binding.edit("role", with_role, merge=False),
    )
    _mark_mixed(form, binding, "Role", _role_of)
    if meaning is Role.ITEM:
        _family_fields(form, binding)
    elif isinstance(meaning, OutOfPlay):
        form.note("Scenery is only painted. The rules do not know of it, and it has no family.")
    elif meaning is not None:
        _symbol_fields(form, binding, meaning)
    add_properties(form, binding, lambda: binding.item_places)
    if are_sprites:
        _placement_fields(form, binding)
    else:
        if _ids(binding) & traced_figures(binding.board).keys():
            form.button("Lift it off the artwork", binding.commands["lift"].trigger, "lift")
        shape_fields(form, binding)
    _place_fields(form, binding)
    if meaning is Role.ITEM and (family := _common(binding, lambda item: item.family)):
        _family_details(form, binding, family)


def shape_fields(form: Form, binding: Binding) -> None:
    form.heading("Shape")
    form.tools(binding.buttons("grow shrink simplify smooth fill-holes repair split"))
    if len(binding.items) > 1:
        form.tools(binding.buttons("unite subtract"))
    form.note(lambda: _describe_contours([item.figure for item in binding.items if isinstance(item.figure, Contour)]))


def _describe_contours(contours: list[Contour]) -> str:
    parts, rings = sum(len(each.shape.parts) for each in contours), [ring for each in contours for ring in each.rings]
    holes = len(rings) - parts
    facts = [f"{sum(map(len, rings))} vertices"]
    if parts > 1:
        facts.append(counted(parts, "part"))
    if holes > 0:
        facts.append(counted(holes, "hole"))
    return ", ".join(facts)


def _place_fields(form: Form, binding: Binding) -> None:
    def bounds() -> Rect:
        if len(binding.items) == 1 and isinstance(figure := binding.items[0].figure, Placement):
            # A sprite is placed by its middle, as in the level's file.
            return Rect(*figure.at, 0, 0)
        return Rect.enclosing(binding.compiled.shapes[name].bounds for name in _ids(binding))

    def rect_field(name: str) -> tuple[Read, Write]:
        def change(value: float) -> Board:
            old = bounds()
            new = old._replace(**{name: value})
            if name in ("x", "y"):
                return arrange.move(binding.board, binding.document.selection, new.x - old.x, new.y - old.y, {})
            sx = new.width / old.width if old.width else 1
            sy = new.height / old.height if old.height else 1
            return transform(binding.board, _ids(binding), scaling(sx, sy), (old.x, old.y))

        return lambda: round(getattr(bounds(), name), 2), binding.edit(name, change)

    form.heading("Place")
    form.tools(binding.buttons("flip-across flip-down turn-left turn-right to-front to-back"))
    if len(binding.items) > 1:
        form.tools(binding.buttons(ALIGN_COMMANDS))
    for name in ("x", "y"):
        form.number(name.title(), *rect_field(name), -MAX_COORDINATE, MAX_COORDINATE, decimals=2)
    if not any(isinstance(item.figure, Placement) for item in binding.items):
        for name in ("width", "height"):
            form.number(name.title(), *rect_field(name), 1, MAX_COORDINATE, decimals=2)


def _symbol_fields(form: Form, binding: Binding, meaning: Meaning) -> None:
    form.note(meaning.facts.rule)
    if meaning.takes_color:
        write = _edit_all(binding, "colour", lambda item, name: replace(item, color=family_id(name)), merge=False)
        read = partial(_common, binding, lambda item: item.color)
        form.choice("Colour", lambda: color_options(meaning.role), read, write, typed="Pick or type a colour")
        _mark_mixed(form, binding, "Colour", lambda item: item.color)
    least, are_drawn = meaning.facts.least_points, not any(isinstance(item.figure, Placement) for item in binding.items)
    if len(binding.items) > 1:
        item_fields(form, binding, *[ITEM_POINTS] * (least is not None), *[ITEM_PAINTED] * are_drawn)
        return
    if least is not None:
        form.number("Points", *_field(binding, "points"), least, MAX_POINTS)
    if are_drawn:
        form.check("Already painted in the artwork", *_field(binding, "painted", merge=False))


def _enter_family(binding: Binding, typed: str) -> None:
    """Move the items to the typed family. Unsaved items are also renamed after it, so that verdicts read better."""
    if not typed.strip():
        return
    document, before, ids = binding.document, binding.level, _ids(binding)
    is_known = typed in {option.value for option in binding.family_options(shared=True)}
    level = set_family(before, ids, typed if is_known else family_id(typed))
    if level == before:
        return
    boards = document.store.saved.boards.values() if document.store else ()
    saved = {item.id for board in boards if board.text_key == level.text_key for item in board.items}
    level = named_after_families(level, ids - saved)
    moved = {Ref(Part.ITEM, old.id): Ref(Part.ITEM, new.id) for old, new in zip(before.items, level.items, strict=True)}
    document.edit_board("Change family", level, [moved.get(ref, ref) for ref in document.selection])


def _family_fields(form: Form, binding: Binding) -> None:
    family: str | None = _common(binding, lambda item: item.family)
    options = partial(binding.family_options, shared=True)
    form.choice("Family", options, lambda: family, partial(_enter_family, binding), typed="Pick or type a name")
    _mark_mixed(form, binding, "Family", lambda item: item.family)
    if not family:
        form.note("Items of one family count as the same thing.")
        return
    form.note(lambda: f"{counted(len(binding.level.members(family)), 'member')} here. When ink touches one:")
    form.segments(
        "Effect",
        [(None, "Nothing", "item"), *EFFECT_OPTIONS],
        lambda: meaning_of(binding.board, binding.items[0]).effect,
        binding.edit("effect", lambda effect: challenge.set_effect(binding.level, family, effect), merge=False),
    )
    if (adventure := binding.level.adventure_of(family)) and adventure.effect.has_points:
        points = binding.attribute(
            "points",
            lambda: binding.level.adventure(adventure.id),
            lambda changed: challenge.with_adventure(binding.level, changed),
        )
        form.number("Points", *points, 1, MAX_POINTS)
    if len(binding.items) == 1 and isinstance(binding.items[0].figure, Contour) and binding.board.art:
        form.button("Find others like this", binding.commands["find-alike"].trigger, "search")


def _family_details(form: Form, binding: Binding, family: str) -> None:
    form.heading(f"The family {family}")
    form.note("What players call it, in every level:")
    form.line("Singular", *_family_text(binding, family, "name"), family.replace("-", " "))
    form.line("Plural", *_family_text(binding, family, "plural"), names_of(binding.project.campaign, family)[1])
    minor_edit_notice(form, binding.document, "name", lambda: name_source(binding.project.campaign, family))
    form.line("Note", *_family_text(binding, family, "note"), "For translators")
    form.button("Rename it in every level…", binding.commands["rename-family"].trigger)
    if len(binding.items) == 1:
        form.button("Crop its picture for the strip", lambda: binding.commands.run("crop"), "fit")
        form.button(
            "Show the whole figure",
            lambda: binding.document.edit_board("Reset crop", challenge.set_crop(binding.level, family)),
            enabled=lambda: any(item.crop for item in binding.level.members(family)),
        )


def _family_text(binding: Binding, family: str, field: str) -> tuple[Read, Write]:
    def change(text: str) -> Project:
        values: dict[str, Any] = {field: text}
        return with_family(binding.project, replace(binding.project.campaign.family(family), **values))

    write = binding.edit_project(f"family's {field}", change)
    return lambda: getattr(binding.project.campaign.family(family), field), write


def _placement_fields(form: Form, binding: Binding) -> None:
    def field(name: str) -> tuple[Read, Write]:
        write = _edit_all(binding, name, lambda item, new: replace(item, figure=replace(item.figure, **{name: new})))
        return lambda: getattr(binding.items[0].figure, name), write

    def make_default() -> None:
        figure = binding.items[0].figure
        assert isinstance(figure, Placement)
        resized = resize_sprite(binding.project, figure.sprite, figure.scale, with_placed=False)
        binding.document.edit("Change sprite's size", resized)

    name = _common(binding, lambda item: getattr(item.figure, "sprite", ""))
    form.heading(f"Sprite {name or ''}")
    if len(binding.items) > 1:
        item_fields(form, binding, *PLACEMENT)
    else:
        form.number("Scale", *field("scale"), LEAST_SCALE, MOST_SCALE, decimals=2, step=0.05)
        form.number("Turn", *field("turn"), -360, 360, decimals=1, step=5)
        form.check("Flip left to right", *field("flip"))
    form.button("Swap it for another…", binding.commands["swap-sprite"].trigger, "swap")
    if len(binding.items) == 1 and name in binding.project.sprites:
        form.button("Edit its contour and size", binding.commands["open-sprite"].trigger, "pen")
        form.button("Make this size its default", make_default, "fit", lambda: field("scale")[0]() != 1)
