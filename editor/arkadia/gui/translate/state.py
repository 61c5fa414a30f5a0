"""The language and the string that the translator is at, and the edits to that string."""

from PySide6.QtCore import QObject, Signal

from arkadia.checks.translations import findings_for
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.preferences import Preferences
from arkadia.model.catalog import Translation
from arkadia.model.project import Project
from arkadia.text import changes
from arkadia.text.editing.listing import Listing
from arkadia.text.editing.marking import Marked, Marking, mark
from arkadia.text.faults import Finding
from arkadia.text.grammar.examples import best_sentences
from arkadia.text.grammar.genders import template_of
from arkadia.text.language import Language
from arkadia.text.locales import PSEUDO
from arkadia.text.source_string import SourceString


class TranslationState(QObject):
    """The language and the string are part of the document's focus, so that Undo returns to them."""

    changed = Signal()
    selection_changed = Signal()

    def __init__(self, document: Document, preferences: Preferences) -> None:
        super().__init__(document)
        self._document, self._preferences = document, preferences
        self.is_open = False
        self.locale, self.key = preferences.get("locale", ""), ""
        self.selected: tuple[str, ...] = ()
        """The keys of the selected strings. It is empty unless the selection is other than the open string alone."""
        self.is_filtered_out = False
        """The list is empty, so the string that was last open is out of sight and takes no edit."""
        self._listing: Listing | None = None
        self._checked: tuple[tuple[Language, str], tuple[Finding, ...]] | None = None
        document.changed.connect(self._follow)

    @property
    def listing(self) -> Listing:
        last, project = self._listing, self._document.project
        if last is None or last.language.project is not project or last.language.locale != (self.locale or PSEUDO):
            self._listing = last = Listing(Language(project, self.locale or PSEUDO), last)
        return last

    @property
    def language(self) -> Language:
        return self.listing.language

    @property
    def source(self) -> SourceString | None:
        return self.language.sources.get(self.key) if self.is_open and self.locale else None

    @property
    def findings(self) -> tuple[Finding, ...]:
        """The open string's findings, accepted or not. They do not wait for the check of the whole language."""
        if (source := self.source) is None:
            return ()
        if self._checked is None or self._checked[0] != (self.language, source.key):
            self._checked = (self.language, source.key), findings_for(self.language, source, accepted=True)
        return self._checked[1]

    @property
    def shown_locale(self) -> str:
        """The locale in view. It is empty outside the Translate workspace."""
        return self.locale if self.is_open else ""

    @property
    def has_language(self) -> bool:
        """Whether a language is in view that can be edited, which the pseudo-locale can't."""
        return self.is_open and self.locale in self._document.project.catalogs

    @property
    def can_write(self) -> bool:
        return self.has_language and self.source is not None

    @property
    def entry(self) -> Translation:
        source = self.source
        assert source is not None
        return self.language.entry(source) or changes.blank_entry(self.language.catalog, source)

    @property
    def chosen(self) -> tuple[str, ...]:
        """The keys of the strings that a change of state applies to."""
        return (self.selected or (self.key,)) if self.can_write and not self.is_filtered_out else ()

    def select(self, keys: tuple[str, ...]) -> None:
        if (selected := () if keys == (self.key,) else keys) != self.selected:
            self.selected = selected
            self.selection_changed.emit()

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        self._follow()

    def focus_on(self, key: str, locale: str = "") -> Focus:
        """The focus for a string, on a board that shows the string if there is one."""
        source = self.language.sources.get(key)
        board = self._document.focus.board
        if source and source.board:
            board = source.board
        elif source and (sentences := best_sentences(self.language, source, 1)):
            board = sentences[0].board
        return Focus(board, locale=locale or self.locale, text=key)

    def go_to(self, key: str, locale: str = "") -> None:
        self._document.go_to(self.focus_on(key, locale))

    def _follow(self) -> None:
        if not self.is_open:
            return
        focus, catalogs = self._document.focus, self._document.project.catalogs
        locale = focus.locale or self.locale
        if locale not in (PSEUDO, *catalogs):
            locale = min(catalogs, default="")
        if locale != self.locale and locale:
            self._preferences.set("locale", locale)
        is_elsewhere = (self.locale, self.key) != (locale, focus.text or self.key)
        self.locale, self.key = locale, focus.text or self.key
        source, sources = self.source, self.language.sources
        if locale and (source is None or (not focus.text and source.board != focus.board)):
            self.key = next((key for key, each in sources.items() if each.board == focus.board), next(iter(sources)))
        self.selected = () if is_elsewhere else tuple(key for key in self.selected if key in sources)
        self.changed.emit()

    def _edit(self, label: str, project: Project, merge: object = None) -> None:
        focus = self._document.focus
        here = focus if (focus.locale, focus.text) == (self.locale, self.key) else self.focus_on(self.key)
        # Undo returns to where the edit was made.
        self._document.go_to(here)
        self._document.edit(label, project, merge=None if merge is None else (self.locale, self.key, merge))

    def write(self, texts: tuple[str, ...], label: str = "Translation", merge: object = None) -> None:
        if self.can_write and (source := self.source):
            self.select(())
            self._edit(label, changes.translate(self._document.project, self.locale, source, texts), merge)

    def write_other(self, source: SourceString, texts: tuple[str, ...], label: str) -> None:
        """Write a string that is edited beside the open one, as a name's gender is."""
        if self.can_write:
            self._edit(label, changes.translate(self._document.project, self.locale, source, texts))

    def add_variant(self, variant: SourceString) -> None:
        if self.can_write:
            self._edit("Add a variant", changes.add_variant(self._document.project, self.locale, variant))

    def remove_variant(self) -> None:
        if self.can_write and (source := self.source) and source.when:
            self.go_to(source.key)
            project = changes.without_entry(self._document.project, self.locale, source.key)
            self._document.edit("Remove a variant", project, self.focus_on(template_of(source).key))

    def write_form(self, form: int, text: str) -> None:
        if source := self.source:
            count = changes.form_count(self.language.catalog, source)
            texts = (*self.entry.texts, *[""] * count)[:count]
            self.write((*texts[:form], text, *texts[form + 1 :]), merge=form)

    def write_comment(self, comment: str) -> None:
        if self.can_write and (source := self.source):
            self._edit("Comment", changes.annotate(self._document.project, self.locale, source, comment=comment), "#")

    def mark(self, marking: Marking) -> Marked:
        """Give the chosen strings a state, in one undo step."""
        marked = mark(self.language, self.chosen, marking)
        if marked.changed:
            self._edit(marking.label, marked.project)
        return marked
