"""Forms for missions, adventures and the board's other boxes."""

from dataclasses import replace
from functools import partial

from arkadia.edits import arrange, challenge
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.geometry.rect import Rect
from arkadia.gui.core.labels import describe
from arkadia.gui.core.widgets.form import Form, Read, Write
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.minor_edits import offer_for_board
from arkadia.model.board import MAX_TIMES, Board, Box, Fixture, Part, Ref
from arkadia.model.missions import MissionType
from arkadia.model.roles import MAX_POINTS, Effect

ALIGNING = "align-left align-centre align-right align-top align-middle align-bottom spread-across spread-down"
EFFECT_OPTIONS = [(effect, effect.value.title(), effect.value) for effect in Effect]


def mission(form: Form, binding: Binding) -> None:
    field = partial(
        binding.attribute,
        read=lambda: binding.level.mission(binding.ref.id),
        store=lambda changed: challenge.with_mission(binding.level, changed),
    )
    kind = binding.level.mission(binding.ref.id).type
    form.title(lambda: "Mission")
    form.segments("Type", [(each, each.value.title(), each.value) for each in MissionType], *field("type"))
    form.note(kind.facts.rule)
    for caption, name in zip(kind.facts.family_fields, ("family", "to"), strict=False):
        form.choice(caption.title(), binding.family_options, *field(name))
    form.number("Times", *field("times"), 1, MAX_TIMES)
    form.number("Points", *field("points"), 0, MAX_POINTS)
    _box(form, binding)


def adventure(form: Form, binding: Binding) -> None:
    field = partial(
        binding.attribute,
        read=lambda: binding.level.adventure(binding.ref.id),
        store=lambda changed: challenge.with_adventure(binding.level, changed),
    )
    effect = binding.level.adventure(binding.ref.id).effect
    form.title(lambda: "Adventure")
    form.segments("Effect", EFFECT_OPTIONS, *field("effect"))
    form.note(effect.facts.rule)
    form.choice("Family", binding.family_options, *field("family"))
    if effect.has_points:
        form.number("Points", *field("points"), 1, MAX_POINTS)
    _box(form, binding)


def plain(form: Form, binding: Binding) -> None:
    ref = binding.ref
    form.title(lambda: describe(binding.board, ref)[0])
    if ref.part is Part.BADGE:
        form.note("The points themselves are set on the item.")
    elif ref.id in (Fixture.TITLE, Fixture.BRIEF):
        form.paragraph("Text", *binding.attribute(ref.id, lambda: binding.board))
        offer_for_board(form, binding.document, ref.id)
    elif ref.id == Fixture.LABEL:
        form.note("The label follows the level's place in the campaign.")
    _box(form, binding)


def several(form: Form, binding: Binding) -> None:
    form.title(lambda: f"{len(binding.document.selection)} things")
    form.note("Drag to move them together, or select one to edit it.")
    form.tools(binding.buttons(ALIGNING))


def _box(form: Form, binding: Binding) -> None:
    ref = binding.ref

    def shown() -> dict[Ref, Rect]:
        assert binding.document.compiled is not None
        return dict(binding.document.compiled.boxes)

    def side(name: str) -> tuple[Read, Write]:
        def change(value: float) -> Board:
            return arrange.place(binding.board, {ref: shown()[ref]._replace(**{name: value})}, shown())

        return lambda: getattr(shown()[ref], name), binding.edit(f"box's {name}", change)

    def store(box: Box) -> Board:
        return arrange.with_box(binding.board, ref, box)

    form.heading("Box")
    for name, least in (("x", -MAX_COORDINATE), ("y", -MAX_COORDINATE), ("width", 1), ("height", 1)):
        form.number(name.title(), *side(name), least, MAX_COORDINATE, decimals=2)
    form.check("Already painted in the artwork", *binding.attribute("painted", lambda: binding.board.box(ref), store))
    form.button(
        "Put in its usual place",
        lambda: binding.document.edit_board("Reset box", store(replace(binding.board.box(ref), rect=None))),
        enabled=lambda: binding.board.box(ref).rect,
    )
