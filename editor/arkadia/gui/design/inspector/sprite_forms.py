"""The forms for a sprite that is open by itself, and for patches."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from arkadia.edits.sprites import resize_sprite, uses_of, with_sprite
from arkadia.edits.table.rows import Place
from arkadia.gui.core.view_options import OutOfPlay
from arkadia.gui.core.widgets.form import Form, Read, Write
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.item_forms import color_options, role_options, shape_fields
from arkadia.gui.design.inspector.property_section import add_properties
from arkadia.model.names import family_id
from arkadia.model.problem import counted
from arkadia.model.project import Project, Sprite
from arkadia.model.roles import LEVEL_ROLES, Role

_LONGEST_SIDE = 10_000


def _open_sprite(binding: Binding) -> Sprite:
    assert binding.document.sprite is not None
    return binding.document.sprite


@dataclass
class _Sizing:
    binding: Binding
    with_placed: bool = False
    _start: Project | None = None
    _result: Project | None = None

    def resized(self, side: str, length: float) -> Project:
        """Each step in a row starts from the first size, so that roundings do not add up."""
        if self._start is None or self.binding.project is not self._result:
            self._start = self.binding.project
        sprite = self._start.sprites[_open_sprite(self.binding).id]
        factor = length / getattr(sprite, side)
        self._result = resize_sprite(self._start, sprite.id, factor, with_placed=self.with_placed)
        return self._result

    def set_with_placed(self, with_placed: bool) -> None:
        self.with_placed, self._start = with_placed, None

    def field(self, side: str) -> tuple[Read, Write]:
        write = self.binding.edit_project("sprite's size", partial(self.resized, side))
        return lambda: getattr(_open_sprite(self.binding), side), write

    def note(self) -> str:
        if self.with_placed:
            return "Placed ones grow or shrink with it, which can change verdicts."
        return "Placed ones keep their size: their scales change to make up for it."


def sprite(form: Form, binding: Binding) -> None:
    current, sizing = partial(_open_sprite, binding), _Sizing(binding)

    def field(name: str, parse: Callable[[str], Any]) -> tuple[Read, Write]:
        def change(value: str) -> Project:
            return with_sprite(binding.project, replace(current(), **{name: parse(value)}))

        return lambda: getattr(current(), name), binding.edit_project(f"sprite's {name}", change, merge=False)

    def with_role(role: Role | OutOfPlay) -> Project:
        changed = (
            replace(current(), scenery=True)
            if isinstance(role, OutOfPlay)
            else replace(current(), role=role, scenery=False)
        )
        return with_sprite(binding.project, changed)

    def uses() -> str:
        placed = uses_of(binding.project, current().id)
        times, boards = counted(len(placed), "time"), counted(len({board.id for board, _ in placed}), "board")
        return f"Placed {times}, on {boards}. They all follow it." if placed else "Not placed yet."

    form.title(lambda: f"Sprite {current().id}")
    form.note(uses)
    form.button("Back to the level", lambda: binding.commands.run("close-sprite"), "undo", is_primary=True)
    form.tools(binding.buttons("sprite-uses rename-sprite swap-sprite"))
    form.heading("When it is placed")
    form.choice(
        "Role",
        partial(role_options, LEVEL_ROLES, with_scenery=True),
        lambda: OutOfPlay.SCENERY if current().scenery else current().role,
        binding.edit_project("sprite's role", with_role, merge=False),
    )
    if current().role.has_family and not current().scenery:
        form.choice("Family", list, lambda: current().usual_family, field("family", family_id)[1], typed="A name")
    elif current().role.takes_color and not current().scenery:
        form.choice("Colour", lambda: color_options(current().role), *field("color", family_id), typed="A colour")
    for side in ("width", "height"):
        form.number(side.title(), *sizing.field(side), 1, max(_LONGEST_SIDE, getattr(current(), side)), 2, 5)
    form.check("Resize the placed ones too", lambda: sizing.with_placed, sizing.set_with_placed)
    form.note(sizing.note)
    add_properties(form, binding, lambda: [Place.of(Sprite, current().id)])
    form.heading("Picture")
    form.button("Replace the picture…", lambda: binding.commands.run("sprite-picture"), "picture")
    form.button("Outline it again", lambda: binding.commands.run("sprite-outline"), "trace")
    form.note(lambda: current().art)
    shape_fields(form, binding)


def patches(form: Form, binding: Binding) -> None:
    def button(text: str, command: str, glyph: str) -> None:
        form.button(text, binding.commands[command].trigger, glyph)

    names = [item.id for item in binding.items if item.patch]
    form.title(lambda: names[0] if len(names) == 1 else f"{len(names)} patches")
    form.note("A patch is the ground behind a lifted figure. It hides the painted figure, and moves with the artwork.")
    button("Remove it", "patch-remove", "delete")
    if binding.board.art:
        form.heading("If the artwork has changed")
        form.note(
            "Fill it again if the figure is still painted there. Remove it if the artist has taken the figure out."
        )
        button("Fill it again", "patch-again", "patch")
        button("Keep it as it is", "patch-keep", "ok")
