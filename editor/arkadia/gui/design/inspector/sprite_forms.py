"""The form for a sprite that is open by itself."""

from dataclasses import replace
from typing import Any

from arkadia.edits.sprites import uses_of, with_sprite
from arkadia.gui.core.widgets.fields import Option
from arkadia.gui.core.widgets.form import Form, Read, Write
from arkadia.gui.core.widgets.icons import icon
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.item_forms import color_options, shape_tools
from arkadia.model.names import family_id
from arkadia.model.problem import counted
from arkadia.model.project import Project, Sprite
from arkadia.model.roles import LEVEL_ROLES, Role


def sprite(form: Form, binding: Binding) -> None:
    def current() -> Sprite:
        assert binding.document.sprite is not None
        return binding.document.sprite

    def field(name: str, read: Any) -> tuple[Read, Write]:
        def change(value: str) -> Project:
            return with_sprite(binding.project, replace(current(), **{name: read(value)}))

        return lambda: getattr(current(), name), binding.edit_project(f"sprite's {name}", change, merge=False)

    def uses() -> str:
        placed = uses_of(binding.project, current().id)
        boards = counted(len({board.id for board, _ in placed}), "board")
        return (
            f"Placed {counted(len(placed), 'time')}, on {boards}. They all follow it." if placed else "Not placed yet."
        )

    form.title(lambda: f"Sprite {current().id}")
    form.note(uses)
    form.button("Back to the level", lambda: binding.commands.run("close-sprite"), "undo", is_primary=True)
    form.heading("Picture")
    form.button("Replace the picture…", lambda: binding.commands.run("sprite-picture"), "picture")
    form.button("Outline it again", lambda: binding.commands.run("sprite-outline"), "trace")
    form.note(lambda: f"{current().art}  ·  {current().width:g} × {current().height:g} units")
    shape_tools(form, binding)
    form.heading("When it is placed")
    roles = [Option(role, role.facts.name, icon(role)) for role in LEVEL_ROLES]
    form.choice("Role", lambda: roles, *field("role", Role))
    if current().role.has_family:
        form.choice("Family", list, lambda: current().usual_family, field("family", family_id)[1], typed="A name")
    elif current().role.takes_color:
        form.choice("Colour", lambda: color_options(current().role), *field("color", family_id), typed="A colour")
