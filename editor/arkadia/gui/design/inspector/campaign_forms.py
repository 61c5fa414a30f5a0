"""Forms for the campaign and its worlds."""

from dataclasses import replace

from arkadia.edits import campaign as edits
from arkadia.edits.table.rows import Place
from arkadia.gui.core.widgets.fields import Option
from arkadia.gui.core.widgets.form import Form, Read, Write
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.minor_edits import minor_edit_notice, plain_source
from arkadia.gui.design.inspector.property_section import add_properties
from arkadia.model.names import is_language
from arkadia.model.project import Project, World
from arkadia.text.sources import CAMPAIGN_TITLE_KEY, world_key

_LANGUAGES = ("en", "pl", "de", "fr", "es", "it", "pt", "ja", "zh")


def campaign(form: Form, binding: Binding) -> None:
    def with_fields(**fields: str) -> Project:
        return replace(binding.project, campaign=replace(binding.project.campaign, **fields))  # type: ignore[arg-type]

    def with_language(code: str) -> Project:
        return with_fields(language=code.strip()) if is_language(code.strip()) else binding.project

    def title() -> str:
        return binding.project.campaign.title

    form.title(lambda: "Campaign")
    form.line("Title", title, binding.edit_project("title", lambda text: with_fields(title=text)))
    minor_edit_notice(form, binding.document, "title", lambda: plain_source(CAMPAIGN_TITLE_KEY, title()))
    form.choice(
        "Language",
        lambda: [Option(code, code) for code in _LANGUAGES],
        lambda: binding.project.campaign.language,
        binding.edit_project("language", with_language, merge=False),
        typed="en, pt-BR",
    )
    form.note("The language that you write titles and briefs in, as a code such as en or pt-BR.")
    form.button("Add a world", lambda: binding.commands.run("add-world"), "add")
    form.button("Theme…", lambda: binding.commands.run("theme"), "picture")
    form.button("Custom properties…", lambda: binding.commands.run("properties"), "table")
    form.heading("Shared families")
    names = ", ".join(family.id for family in binding.project.campaign.families)
    form.note(f"{names}." if names else "None yet.")
    form.note("Every level is offered these. To share a family, select one of its items and give it its names.")


def world(form: Form, binding: Binding) -> None:
    def current() -> World:
        return binding.project.campaign.world(binding.document.focus.world)

    def field(name: str) -> tuple[Read, Write]:
        def change(value: object) -> Project:
            return edits.with_world(binding.project, replace(current(), **{name: value}))  # type: ignore[arg-type]

        return lambda: getattr(current(), name), binding.edit_project(name, change, merge=name == "name")

    def bosses() -> list[Option]:
        boards = binding.project.boards
        levels = [Option(name, (boards[name].title or name) if name in boards else name) for name in current().levels]
        return [Option("", "None"), *levels]

    form.title(lambda: "Training world" if current().training else f"World {binding.project.world_number(current())}")
    form.line("Name", *field("name"))
    minor_edit_notice(form, binding.document, "name", lambda: plain_source(world_key(current()), current().name))
    form.choice("Boss", bosses, *field("boss"))
    form.check("Training: takes no number", *field("training"))
    form.button("Add a level", lambda: binding.commands.run("add-level"), "add")
    form.button("Theme…", lambda: binding.commands.run("theme"), "picture")
    add_properties(form, binding, lambda: [Place.of(World, current().id)])


def missing_board(form: Form, binding: Binding) -> None:
    name = binding.document.focus.board
    error = binding.project.why_unreadable(name)
    form.title(lambda: f"{name} can't be opened")
    form.note(str(error) if error else "The campaign lists it, but no file under levels/ has that id.")
    form.note("Mend the file in a text editor, and it opens here by itself. Until then it is left as it is.")
