"""The row above a name that holds its gender, and above a template its variants."""

from PySide6.QtWidgets import QFormLayout, QFrame, QWidget

from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.layouts import ElidedLabel, label, line_up
from arkadia.gui.translate.state import TranslationState
from arkadia.text.grammar.agreement import agreement_of
from arkadia.text.grammar.genders import (
    GENDER_ENDING,
    gender_source,
    names_in,
    normal_gender,
    owner_key,
    template_of,
    variant_source,
)
from arkadia.text.language import Language
from arkadia.text.quality.acceptance import with_acceptance
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.templates import is_form_name

_USUAL_GENDERS = ("m", "f", "n")


def _gender_options(language: Language) -> list[Option]:
    """The language's genders. One that has hardly begun is also offered the usual ones."""
    agreement = agreement_of(language)
    known = sorted({*agreement.genders.values(), *agreement.selected})
    usual = _USUAL_GENDERS if not known or {*known} & {*_USUAL_GENDERS} else ()
    return [*(Option(each, each) for each in dict.fromkeys([*usual, *known])), Option("", "")]


def describe_variant(source: SourceString) -> str:
    if not source.when:
        return "Any other"
    has_two = len(names_in(source)) > 1
    return ", ".join(f"{name}: {gender}" if has_two else gender for name, gender in source.when)


def has_names(source: SourceString | None) -> bool:
    return source is not None and source.kind is StringKind.TEMPLATE and bool(names_in(source))


class VariantChoice(QWidget):
    """The body of the dialog that asks which genders a new variant is for."""

    def __init__(self, language: Language, template: SourceString) -> None:
        super().__init__()
        self._template = template
        self.fields = {name: ChoiceField("Any gender") for name in names_in(template)}
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(label("The variant is used in place of the template for names of this gender.", wrap=True))
        missing = (each for each in agreement_of(language).missing if owner_key(each.key) == template.key)
        wanted = next((dict(each.when) for each in missing if each.key not in language.sources), {})
        for name, field in self.fields.items():
            field.show_options(_gender_options(language))
            field.show_value(wanted.get(name, ""))
            form.addRow(f"Gender of {{{name}}}", field)
        self.setMinimumWidth(360)

    @property
    def variant(self) -> SourceString | None:
        genders = ((name, normal_gender(field.currentText())) for name, field in self.fields.items())
        when = tuple(each for each in genders if each[1])
        is_named = when and all(is_form_name(gender) for _, gender in when)
        return variant_source(self._template, when) if is_named else None


class GrammarRow(QFrame):
    def __init__(self, translation: TranslationState, commands: Commands) -> None:
        super().__init__()
        self._translation = translation
        self._name: SourceString | None = None
        self._caption, self._remark = label(name="field-label"), ElidedLabel()
        self.gender, self.variants = ChoiceField("None"), ChoiceField()
        self.gender.setAccessibleName("Gender")
        self.gender.setToolTip("Any word of your choice. A template's variant for it is used with this name.")
        self.variants.setAccessibleName("Variant")
        for field in (self.gender, self.variants):
            field.setFixedWidth(170)
        self._buttons = commands.buttons("add-variant remove-variant", with_text=True, side=14)
        parts = (self._caption, self.gender, self.variants, *self._buttons, self._remark)
        line_up(self, *parts, spacing=8, growing=[self._remark])
        self.gender.entered.connect(self._write_gender)
        self.variants.entered.connect(translation.go_to)
        translation.changed.connect(self.refresh)

    def _write_gender(self, typed: str) -> None:
        if self._name:
            self._translation.write_other(gender_source(self._name), (normal_gender(typed),), "Gender")
            self.refresh()

    def refresh(self) -> None:
        translation, source = self._translation, self._translation.source
        is_name = source is not None and source.kind in (StringKind.NAME, StringKind.FORM)
        self.setVisible(translation.can_write and (is_name or has_names(source)))
        if source is None or self.isHidden():
            return
        language, owner = translation.language, owner_key(source.key)
        self._name = (source if source.kind is StringKind.NAME else language.sources[owner]) if is_name else None
        self._caption.setText("Gender" if is_name else "For the gender")
        self.gender.setVisible(is_name)
        self.variants.setVisible(not is_name)
        for button in self._buttons:
            button.setVisible(not is_name)
        if self._name:
            self._show_gender(language, self._name)
        else:
            own = (each for key, each in language.sources.items() if each.when and owner_key(key) == owner)
            options = [Option(each.key, describe_variant(each)) for each in own]
            self.variants.show_options([Option(template_of(source).key, "Any other" if options else "Any"), *options])
            self.variants.show_value(source.key)
            self._remark.setText("")

    def _show_gender(self, language: Language, name: SourceString) -> None:
        key, agreement = name.key + GENDER_ENDING, agreement_of(language)
        entry = language.catalog.entries.get(key)
        own = entry.texts[0] if entry and entry.texts else ""
        self.gender.show_options(_gender_options(language))
        self.gender.show_value(own)
        state = language.state(language.sources[key]) if key in language.sources else None
        found = (with_acceptance(language, gender_source(name), each) for each in agreement.findings.get(key, ()))
        remarks = [f"⚠ {each.message}" for each in found if not each.accepted]
        if own and state and state.is_unfinished:
            remarks = [f"{state.capitalize()}. Pick it again if it is right."]
        elif not own and (inherited := agreement.genders.get(name.key)):
            remarks = [f"Falls back to {inherited}."]
        self._remark.setText(" ".join(remarks))
