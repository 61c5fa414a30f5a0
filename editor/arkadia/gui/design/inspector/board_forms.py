"""Forms for a level or a stage as a whole, and for its missions, adventures and other boxes."""

from dataclasses import replace
from functools import partial

from arkadia.edits import arrange, challenge
from arkadia.edits.table.rows import Place
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.gui.core.labels import describe
from arkadia.gui.core.widgets.form import Form, Read, Write
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.minor_edits import minor_edit_notice, plain_source
from arkadia.gui.design.inspector.property_section import add_properties
from arkadia.model.board import (
    MAX_TIMES,
    USUAL_SECONDS,
    Adventure,
    Board,
    Box,
    Fixture,
    Level,
    Mission,
    Part,
    Scoring,
    Stage,
)
from arkadia.model.missions import MissionType
from arkadia.model.roles import MAX_POINTS, Effect
from arkadia.text.source_string import SourceString
from arkadia.text.sources import board_key, label_of

ALIGN_COMMANDS = "align-left align-centre align-right align-top align-middle align-bottom spread-across spread-down"
EFFECT_OPTIONS = [(effect, effect.value.title(), effect.value) for effect in Effect]


def board(form: Form, binding: Binding) -> None:
    field = partial(binding.attribute, read=lambda: binding.board)
    form.title(lambda: label_of(binding.project, binding.board) or "Level")
    form.segments("State", [(True, "Draft", ""), (False, "Ready", "")], *field("draft"))
    form.line("Title", *field("title"), "Shown on the board")
    _minor_edit(form, binding, "title")
    form.paragraph("Brief", *field("brief"), "What to do, in a sentence")
    _minor_edit(form, binding, "brief")
    form.paragraph("Hint", *field("hint"), "Optional; not on the board")
    _minor_edit(form, binding, "hint")
    form.line("Note", *field("note"), "For translators")
    form.heading("Play")
    if isinstance(binding.board, Level):
        form.number("Pen", *field("pen"), 1, 100, decimals=1)
        form.number("Seconds", *field("seconds"), 0.1, MAX_COORDINATE, decimals=1, step=5)
        form.check("Memory level: drawn unseen", *field("memory"))
    else:
        form.segments("Pays", [(Scoring.HIGHEST, "Best area", ""), (Scoring.SUM, "All areas", "")], *field("scoring"))
        form.number("Token radius", *field("token_radius"), 0.1, MAX_COORDINATE, decimals=1)
    add_properties(form, binding, lambda: [Place(binding.board.id)])
    form.heading("Artwork")
    form.button("Load artwork…", lambda: binding.commands.run("load-art"), "picture")
    form.button("Move, scale or crop it", lambda: binding.commands.run("place-art"), "fit", lambda: binding.board.art)
    form.button("Import layers or outlines…", lambda: binding.commands.run("import"), "import")
    form.note(lambda: binding.board.art or "None yet. You can also drop a file on the window.")
    form.heading("Id")
    form.note(lambda: f"{binding.board.id}  ·  {binding.board.width:g} × {binding.board.height:g} units")
    form.button("Change the id…", lambda: binding.commands.run("rename-level"))


def _minor_edit(form: Form, binding: Binding, field: str) -> None:
    def source() -> SourceString:
        return plain_source(board_key(binding.board, field), getattr(binding.board, field))

    minor_edit_notice(form, binding.document, field, source)


def start(form: Form, binding: Binding) -> None:
    def stage() -> Stage:
        assert isinstance(binding.board, Stage)
        return binding.board

    form.title(lambda: "Start")
    form.note("The token is flicked from here.")
    move_x = binding.edit("start", lambda x: replace(stage(), start=(x, stage().start[1])))
    move_y = binding.edit("start", lambda y: replace(stage(), start=(stage().start[0], y)))
    form.number("X", lambda: stage().start[0], move_x, -MAX_COORDINATE, MAX_COORDINATE, decimals=2)
    form.number("Y", lambda: stage().start[1], move_y, -MAX_COORDINATE, MAX_COORDINATE, decimals=2)
    form.number("Token radius", *binding.attribute("token_radius", stage), 0.1, MAX_COORDINATE, decimals=1)
    form.check("Already painted in the artwork", *binding.attribute("start_painted", stage))


def mission(form: Form, binding: Binding) -> None:
    def current() -> Mission:
        return binding.level.mission(binding.ref.id)

    field = partial(binding.attribute, read=current, store=lambda new: challenge.with_mission(binding.level, new))
    kind = current().type
    form.title(lambda: "Mission")
    form.segments("Type", [(each, each.value.title(), each.value) for each in MissionType], *field("type"))
    form.note(kind.facts.rule)
    for caption, name in zip(kind.facts.family_fields, ("family", "to"), strict=False):
        form.choice(caption.title(), binding.family_options, *field(name))
    form.number("Times", *field("times"), 1, MAX_TIMES)
    form.number("Points", *field("points"), 0, MAX_POINTS)
    _box_fields(form, binding)


def adventure(form: Form, binding: Binding) -> None:
    def current() -> Adventure:
        return binding.level.adventure(binding.ref.id)

    field = partial(binding.attribute, read=current, store=lambda new: challenge.with_adventure(binding.level, new))
    effect = current().effect
    form.title(lambda: "Adventure")
    form.segments("Effect", EFFECT_OPTIONS, *field("effect"))
    form.note(effect.facts.rule)
    form.choice("Family", binding.family_options, *field("family"))
    if effect.has_points:
        form.number("Points", *field("points"), 1, MAX_POINTS)
    _box_fields(form, binding)


def fixture_or_badge(form: Form, binding: Binding) -> None:
    ref = binding.ref
    form.title(lambda: describe(binding.board, ref)[0])
    if ref.part is Part.BADGE:
        form.note("The points themselves are set on the item.")
    elif ref.id in (Fixture.TITLE, Fixture.BRIEF):
        form.paragraph("Text", *binding.attribute(ref.id, lambda: binding.board))
        _minor_edit(form, binding, ref.id)
    elif ref.id == Fixture.LABEL:
        form.note("The label follows the level's place in the campaign. Drafts shift no ready level.")
    elif ref.id == Fixture.CLOCK:
        form.note(f"The clock shows a time limit that is not the usual {USUAL_SECONDS} seconds.")
    _box_fields(form, binding)


def mixed_selection(form: Form, binding: Binding) -> None:
    form.title(lambda: f"{len(binding.document.selection)} things")
    form.note("Drag to move them together, or select one to edit it.")
    form.tools(binding.buttons(ALIGN_COMMANDS))


def _box_fields(form: Form, binding: Binding) -> None:
    ref = binding.ref

    def rect_field(name: str) -> tuple[Read, Write]:
        def change(value: float) -> Board:
            boxes = binding.compiled.boxes
            return arrange.place(binding.board, {ref: boxes[ref]._replace(**{name: value})}, boxes)

        return lambda: getattr(binding.compiled.boxes[ref], name), binding.edit(f"box's {name}", change)

    def store(box: Box) -> Board:
        return arrange.with_box(binding.board, ref, box)

    form.heading("Box")
    for name, least in (("x", -MAX_COORDINATE), ("y", -MAX_COORDINATE), ("width", 1), ("height", 1)):
        form.number(name.title(), *rect_field(name), least, MAX_COORDINATE, decimals=2)
    form.check("Already painted in the artwork", *binding.attribute("painted", lambda: binding.board.box(ref), store))
    form.button(
        "Put in its usual place",
        lambda: binding.document.edit_board("Reset box", store(replace(binding.board.box(ref), rect=None))),
        enabled=lambda: binding.board.box(ref).rect,
    )
