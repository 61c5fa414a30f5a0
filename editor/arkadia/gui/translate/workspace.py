"""The Translate workspace: strings, one of them open, and the board that shows it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu, QProgressBar, QSizePolicy, QWidget

from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.derived.problems import Problems
from arkadia.gui.core.document import Document
from arkadia.gui.core.labels import describe_language
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.layouts import STRETCH, bar, column, label, pages, separator, splitter
from arkadia.gui.core.widgets.rich_text import link, plain, rich_label, show_text
from arkadia.gui.core.workspace import Workspace
from arkadia.gui.translate.state import TranslationState
from arkadia.gui.translate.string_editor import StringEditor
from arkadia.gui.translate.string_findings import StringFindings
from arkadia.gui.translate.string_help import StringHelp
from arkadia.gui.translate.string_list import StringList
from arkadia.gui.translate.text_canvas import TextCanvas
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.problem import counted
from arkadia.render.fonts import face_of, lacking_characters
from arkadia.text.changes import source_forms
from arkadia.text.editing.listing import ListedString
from arkadia.text.editing.marking import Marked, Marking
from arkadia.text.locales import PSEUDO, cldr_locale, language_name
from arkadia.text.plurals import plural_rule

_LIST_MENU = "reviewed needs-work accept clear-translation | select-strings"


def _notice(text: str) -> QWidget:
    return column(label(text, "note", wrap=True, centred=True), name="welcome", margins=(24, 24, 24, 24))


class TranslateWorkspace(Workspace):
    hides_sidebar = hides_side = True

    def __init__(
        self,
        *,
        document: Document,
        commands: Commands,
        say: Say,
        dialogs: Dialogs,
        pictures: PictureCache,
        translation: TranslationState,
        problems: Problems,
    ) -> None:
        super().__init__(document, commands)
        self._say, self._translation, self._problems = say, translation, problems
        self.strings, self.help = StringList(document, translation, problems), StringHelp(translation)
        self.editor = StringEditor(translation, commands, StringFindings(document, dialogs, translation))
        self.canvas = TextCanvas(document, pictures, translation, self.open)
        self.languages, self.progress, self.review_progress = ChoiceField(), QProgressBar(), QProgressBar()
        self.banner = rich_label("banner-line")
        self.centre, self.side, self.main = self._lay_out(), QWidget(), self.editor.fields[0]
        self.languages.entered.connect(lambda locale: self._translation.go_to(self._translation.key, locale))
        self.strings.entered.connect(self.editor.take_keyboard)
        # Beside Reviewed and Needs work, its icon would pass for a tick.
        commands["accept"].setIconVisibleInMenu(False)
        self.strings.refiltered.connect(self._show_scope)
        self.strings.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.strings.table.customContextMenuRequested.connect(self._show_list_menu)
        self._translation.selection_changed.connect(commands.refresh)
        for field in (*self.editor.fields, self.editor.comment):
            field.installEventFilter(self)
        self.help.suggestion_taken.connect(self.take_suggestion)
        self.help.string_wanted.connect(self.open)
        self.banner.linkActivated.connect(commands.run)
        self._translation.changed.connect(self._refresh)
        self._translation.changed.connect(self._make_room_for_forms)
        problems.changed.connect(self._show_banner)

    def _lay_out(self) -> QWidget:
        self.languages.setFixedWidth(190)
        self.languages.setAccessibleName("Language")
        for progress in (self.progress, self.review_progress):
            progress.setFixedSize(170, 24)
        self.review_progress.setToolTip("A built sentence is reviewed through its template and its names")
        self.progress.setToolTip("What an export needs: not drafts, glossary terms, or names that no sentence uses")
        self._board = pages(self.canvas, _notice("This text is on no board."))
        self._open_string = pages(self.editor, _notice("No string is open."))
        self._left = left = splitter(Qt.Orientation.Vertical, {self.strings: 300, self._open_string: 280})
        self._usual_sizes: list[int] = []
        right = splitter(Qt.Orientation.Vertical, {self._board: 450, self.help: 130})
        no_language = _notice("The project has no translation yet. Add a language, or import a translator's file.")
        self._pages = pages(splitter(Qt.Orientation.Horizontal, {left: 810, right: 470}), no_language)
        language = self._commands.buttons("add-language language-font", with_text=True, side=18)
        exchange = self._commands.buttons("import-text export-text", with_text=True, side=18)
        progress_bars = self.progress, self.review_progress
        top = bar(
            self.languages, self.strings.parts, *progress_bars, separator(), *language, STRETCH, *exchange, spacing=8
        )
        page = column(top, self.banner, self._pages)
        self._pages.setSizePolicy(self.canvas.sizePolicy())
        # The page's least width is ignored. It would also hold for Design's board, which shares the stack.
        page.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        return page

    def _make_room_for_forms(self) -> None:
        """A language with as many plural forms as Arabic takes height from the list, and gives it back."""
        has_many = len(plural_rule(self._translation.language.catalog.plural_forms).numbers) > 4
        if has_many and not self._usual_sizes:
            self._usual_sizes = self._left.sizes() if self._left.isVisible() else [300, 280]
            self._left.setSizes([170, 410])
        elif self._usual_sizes and not has_many:
            self._left.setSizes(self._usual_sizes)
            self._usual_sizes = []

    def set_active(self, is_active: bool) -> None:
        super().set_active(is_active)
        self._translation.set_open(is_active)
        self._reveal_string()

    @property
    def canvas_in_view(self) -> Canvas | None:
        return self.canvas

    def hint(self) -> str:
        if self._translation.locale == PSEUDO:
            return "The pseudo-locale is 40% longer than the source. Warnings lists the text that would not fit."
        keys = (
            "Ctrl+Enter accepts and Ctrl+Shift+Enter reviews. "
            "Ctrl+Up and Ctrl+Down move; Ctrl+Shift+Down finds the next unfinished."
        )
        return f"{keys} Click the board to find a thing's text." if self._translation.locale else ""

    def open(self, key: str) -> None:
        self.strings.reveal(key)
        self.editor.take_keyboard()

    def undo(self) -> None:
        super().undo()
        self._reveal_string()

    def redo(self) -> None:
        super().redo()
        self._reveal_string()

    def _reveal_string(self) -> None:
        if self._translation.source:
            self.strings.reveal(self._translation.key)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Whoever turns to the fields works on one string, so Enter there must not accept a whole selection."""
        if event.type() == QEvent.Type.FocusIn:
            self._translation.select(())
        return False

    def _show_list_menu(self, position: QPoint) -> None:
        menu = self._commands.fill(QMenu(self.strings.table), _LIST_MENU)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(self.strings.table.viewport().mapToGlobal(position))

    def mark(self, marking: Marking) -> Marked:
        """Give the chosen strings a state, and say which could not take it."""
        marked = self._translation.mark(marking)
        if self._translation.selected:
            self.strings.report.report(marking, marked)
        elif refusal := marked.refused.get(self._translation.key):
            self._say(f"Not {marking.outcome}: {refusal.advice}")
        return marked

    def _mark_and_leave(self, marking: Marking) -> bool:
        """Returns whether to go on. A selection stays in view, and so does a text that could not take the state."""
        translation = self._translation
        if not translation.selected and (not translation.chosen or translation.entry.is_empty):
            return True
        return not self.mark(marking).refused and not translation.selected

    def delete(self) -> None:
        self.mark(Marking.CLEARED)

    def accept(self) -> None:
        if self._mark_and_leave(Marking.ACCEPTED):
            if not self.strings.step(1):
                self._say("That was the last string in the list.")
            self.editor.take_keyboard()

    def review_and_go_on(self) -> None:
        if self._mark_and_leave(Marking.REVIEWED):
            if not self._go_round_to(lambda row: row.standing.awaits_review):
                tally = self.strings.tally
                left = tally.total - tally.reviewed
                rest = f" Still not reviewed: {counted(left, 'string')}, unfinished or not listed." if left else ""
                self._say(f"Every translated string in the list is reviewed.{rest}")
            self.editor.take_keyboard()

    def next_unfinished(self) -> None:
        if not self._go_round_to(lambda row: row.state.is_unfinished):
            self._say("Nothing in the list is unfinished.")
        self.editor.take_keyboard()

    def _go_round_to(self, is_wanted: Callable[[ListedString], bool]) -> bool:
        """Go to the next wanted string, or else to the first, and return whether there is one."""
        if self.strings.step(1, is_wanted):
            return True
        rows = self._translation.listing.rows
        if first := next((key for key in self.strings.keys if is_wanted(rows[key])), ""):
            self._translation.go_to(first)
        return bool(first)

    def copy_source(self) -> None:
        """Copy the source into the translation. A built sentence is copied as it reads in this language."""
        language, source = self._translation.language, self._translation.source
        if source:
            texts = source_forms(language.catalog, source)
            self._translation.write((language.finished(source).text,) if source.recipe else texts, "Copy source")
            self.editor.take_keyboard()

    def take_suggestion(self, number: int) -> None:
        if number < len(self.help.suggestions):
            self._translation.write(self.help.suggestions[number].texts, "Take suggestion")
            self.editor.take_keyboard()

    def _refresh(self) -> None:
        translation, source = self._translation, self._translation.source
        locales = sorted(self._document.project.catalogs, key=language_name)
        self.languages.show_options([Option(code, describe_language(code)) for code in (*locales, PSEUDO)])
        self.languages.show_value(translation.locale)
        self._pages.setCurrentIndex(0 if translation.locale else 1)
        self._show_progress()
        shown = source if source and source.board else next(iter(self.help.sentences), None)
        self.canvas.light(shown)
        self._board.setCurrentIndex(0 if shown else 1)
        self._problems.also_check(PSEUDO if translation.locale == PSEUDO else "")
        self._show_banner()

    def _show_scope(self) -> None:
        self._show_progress()
        if self._open_string.currentIndex() != (is_out := self._translation.is_filtered_out):
            if is_out and self.editor.isAncestorOf(self.editor.window().focusWidget() or self.centre):
                self.strings.search.setFocus()
            self._open_string.setCurrentIndex(is_out)
            self.help.setEnabled(not is_out)
            self._commands.refresh()

    def _show_progress(self) -> None:
        tally = self.strings.tally
        for progress, count, text in (
            (self.progress, tally.translated, tally.headline),
            (self.review_progress, tally.reviewed, f"{tally.reviewed} of {tally.total} reviewed"),
        ):
            progress.setVisible(self._translation.has_language)
            progress.setValue(tally.percent(count))
            progress.setFormat(text)

    def _show_banner(self) -> None:
        """Show what is wrong with the language as a whole, or keeps another language from opening."""
        translation, problems = self._translation, self._problems.problems
        if not translation.is_open:
            return
        lines = [
            plain(f"{each.file}: {each.message}")
            for each in problems
            if each.file.startswith(CATALOG_FOLDER) and not each.key and each.locale in ("", translation.locale)
        ]
        known = cldr_locale(translation.locale) if translation.has_language else None
        if known and lacking_characters(known.display_name or "", face_of(translation.language.script)):
            lack = f"The boards' font has no letters for {language_name(translation.locale)}. "
            lines.append(plain(lack) + link("Choose a font…", "language-font"))
        show_text(self.banner, "<br>".join(lines))
