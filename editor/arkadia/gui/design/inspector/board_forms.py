"""Forms for a level or a stage as a whole."""

from dataclasses import replace
from functools import partial

from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.gui.core.widgets.form import Form
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.minor_edits import offer_for_board
from arkadia.model.board import Level, Scoring, Stage
from arkadia.text.sources import label_of


def board(form: Form, binding: Binding) -> None:
    field = partial(binding.attribute, read=lambda: binding.board)
    form.title(lambda: label_of(binding.project.campaign, binding.board) or "Level")
    form.segments("State", [(True, "Draft", ""), (False, "Ready", "")], *field("draft"))
    form.line("Title", *field("title"), "Shown on the board")
    offer_for_board(form, binding.document, "title")
    form.paragraph("Brief", *field("brief"), "What to do, in a sentence")
    offer_for_board(form, binding.document, "brief")
    form.paragraph("Hint", *field("hint"), "Optional; not on the board")
    offer_for_board(form, binding.document, "hint")
    form.line("Note", *field("note"), "For translators")
    form.heading("Play")
    if isinstance(binding.board, Level):
        form.number("Pen", *field("pen"), 1, 100, decimals=1)
        form.number("Seconds", *field("seconds"), 0.1, MAX_COORDINATE, decimals=1, step=5)
        form.check("Memory level: drawn unseen", *field("memory"))
    else:
        form.segments("Pays", [(Scoring.HIGHEST, "Best area", ""), (Scoring.SUM, "All areas", "")], *field("scoring"))
        form.number("Token radius", *field("token_radius"), 0.1, MAX_COORDINATE, decimals=1)
    form.heading("Artwork")
    form.button("Load artwork…", lambda: binding.commands.run("load-art"), "picture")
    form.button("Import layers or outlines…", lambda: binding.commands.run("import"), "import")
    form.note(lambda: binding.board.art or "None yet. You can also drop a file on the window.")
    form.heading("Id")
    form.note(lambda: f"{binding.board.id}  ·  {binding.board.width:g} × {binding.board.height:g} units")
    form.button("Change the id…", lambda: binding.commands.run("rename-level"))


def start(form: Form, binding: Binding) -> None:
    def stage() -> Stage:
        assert isinstance(binding.board, Stage)
        return binding.board

    form.title(lambda: "Start")
    form.note("The token is flicked from here.")
    limits = (-MAX_COORDINATE, MAX_COORDINATE, 2)
    form.number(
        "X",
        lambda: stage().start[0],
        binding.edit("start", lambda x: replace(stage(), start=(x, stage().start[1]))),
        *limits,
    )
    form.number(
        "Y",
        lambda: stage().start[1],
        binding.edit("start", lambda y: replace(stage(), start=(stage().start[0], y))),
        *limits,
    )
    form.number("Token radius", *binding.attribute("token_radius", stage), 0.1, MAX_COORDINATE, decimals=1)
    form.check("Already painted in the artwork", *binding.attribute("start_painted", stage))
