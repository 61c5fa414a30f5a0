"""Adding and removing languages, fonts, further forms and glossary terms."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from arkadia.errors import InputError
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.translate.state import TranslationState
from arkadia.model.catalog import Font
from arkadia.model.project import Project
from arkadia.render.fonts import Face, lacking_characters
from arkadia.text import changes
from arkadia.text.glossary import term_source
from arkadia.text.grammar.genders import names_in, template_of
from arkadia.text.locales import PSEUDO, cldr_locale, language_name
from arkadia.text.lookup import further_form
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.templates import is_form_name

_MOST_TERM_LENGTH = 64


@dataclass
class LanguageActions:
    document: Document
    translation: TranslationState
    tasks: Tasks
    dialogs: Dialogs
    say: Say
    show_string: Callable[[str], None]
    """Brings the workspace into view, at the string with this key unless the key is empty."""

    def commands(self) -> list[Command]:
        translation = self.translation

        def is_name() -> bool:
            source = translation.source if translation.has_language else None
            return source is not None and source.kind in (StringKind.NAME, StringKind.FORM)

        def is_template() -> bool:
            source = translation.source if translation.has_language else None
            return source is not None and source.kind is StringKind.TEMPLATE and bool(names_in(source))

        def is_variant() -> bool:
            return translation.has_language and bool(translation.source and translation.source.when)

        return [
            Command("add-language", "Add a language…", self._ask, ("Ctrl+T",), "add", self.document.is_open),
            Command("language-font", "Font…", self._find_fonts, (), "text", lambda: translation.has_language),
            Command("remove-language", "Remove this language", self._remove, enabled=lambda: translation.has_language),
            Command("add-form", "Give this name a further form…", self._add_form, enabled=is_name),
            Command("add-variant", "Add a variant…", self._add_variant, (), "add", is_template),
            Command("remove-variant", "Remove this variant", self._remove_variant, (), "delete", is_variant),
            Command("add-term", "Add a glossary term…", self._add_term, enabled=lambda: translation.has_language),
        ]

    def _ask(self) -> None:
        from arkadia.gui.translate.language_forms import LanguageChoice

        choice = LanguageChoice(list(self.document.project.catalogs))
        if self.dialogs.confirm("Add a language", choice, "Add"):
            if not choice.locale_chosen:
                raise InputError("No language was chosen. Pick one, or type a code such as pl, pt-BR or zh-Hant.")
            self.open(choice.locale_chosen)

    def open(self, locale: str) -> None:
        """Show a language in the workspace. It is added if the project lacks it."""
        from arkadia.pipeline.translation.languages import add_language

        document = self.document
        focus = Focus(document.focus.board, locale=locale)
        if locale not in (PSEUDO, *document.project.catalogs):
            document.edit(f"Add {language_name(locale)}", add_language(document.project, locale), focus)
        document.go_to(focus)
        self.show_string("")

    def _remove(self) -> None:
        locale, name = self.translation.locale, language_name(self.translation.locale)
        question = f"Remove {name}? Its file, {self.translation.language.catalog.file}, is deleted when you save."
        if self.dialogs.choose("Remove a language", question, [f"Remove {name}"]):
            self.translation.go_to(self.translation.key)
            self.document.edit(f"Remove {name}", changes.without_language(self.document.project, locale))

    def _find_fonts(self) -> None:
        from arkadia.render.fonts import fonts_that_have

        language, known = self.translation.language, cldr_locale(self.translation.locale)
        sample = (known and known.display_name) or language.locale
        written = "".join(text for entry in language.catalog.entries.values() for text in entry.texts)
        # A font need only have the characters that the packaged font lacks, since that one fills in the rest.
        needed = lacking_characters(sample + written, Face()) or sample
        self.say("Looking for fonts…")

        def search() -> list[Path]:
            return fonts_that_have(needed) or fonts_that_have(sample)

        self.tasks.run(search, partial(self._choose_font, language.locale, sample))

    def _choose_font(self, locale: str, sample: str, project: Project, found: list[Path]) -> None:
        from arkadia.gui.core.widgets.font_choice import ask_for_font
        from arkadia.pipeline.translation.languages import copy_font

        def use(path: Path | None) -> None:
            if locale in self.document.project.catalogs:
                font = copy_font(project, path, locale) if path else Font()
                self.document.edit("Change font", changes.with_font(self.document.project, locale, font))

        self.say("")
        ask_for_font(self.dialogs, f"A font for {language_name(locale)}", found, sample, use)

    def _add_form(self) -> None:
        question = "What is the form called? A template asks for the form gen as {target:gen}."
        form = (self.dialogs.ask_text("A further form", question, "") or "").strip()
        if form and not is_form_name(form):
            raise InputError("A form's name is one word, of at most 32 letters, digits and hyphens.")
        if form and (source := self.translation.source):
            name = source.key.rpartition(":")[0] if source.kind is StringKind.FORM else source.key
            self._add_string("Add a form", further_form(self.translation.language.sources[name], form))

    def _add_variant(self) -> None:
        from arkadia.gui.translate.grammar_row import VariantChoice

        if source := self.translation.source:
            choice = VariantChoice(self.translation.language, template_of(source))
            if self.dialogs.confirm("Add a variant", choice, "Add"):
                if (variant := choice.variant) is None:
                    raise InputError("A variant needs a gender: one word, of at most 32 letters, digits and hyphens.")
                self.translation.add_variant(variant)
                self.show_string(variant.key)

    def _remove_variant(self) -> None:
        if source := self.translation.source:
            self.translation.remove_variant()
            self.show_string(template_of(source).key)

    def _add_term(self) -> None:
        question = "The term, as the source has it. In lower case it matches either case."
        if term := " ".join((self.dialogs.ask_text("A glossary term", question, "") or "").split()):
            self._add_string(
                "Add a term", term_source(term[:_MOST_TERM_LENGTH], self.translation.language.source_locale)
            )

    def _add_string(self, label: str, source: SourceString) -> None:
        entry = changes.entry_or_blank(self.translation.language.catalog, source)
        self.document.edit(
            label, changes.with_entries(self.document.project, self.translation.locale, {source.key: entry})
        )
        self.show_string(source.key)
