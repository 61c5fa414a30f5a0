"""What helps with a string: similar ones, glossary terms, and the sentences that it is part of."""

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from arkadia.gui.core.widgets.rich_text import link, plain, tinted
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.translate.state import TranslationState
from arkadia.text.glossary import terms_in
from arkadia.text.language import Language
from arkadia.text.listing import parts_of, sentences_with
from arkadia.text.source_string import SourceString
from arkadia.text.suggestions import Suggestion, suggestions_for

_MOST_SENTENCES = 3


class StringHelp(QTextBrowser):
    suggestion_taken = Signal(int)
    string_wanted = Signal(str)

    def __init__(self, translation: TranslationState) -> None:
        super().__init__(openLinks=False)
        self._translation = translation
        self._shown_string: tuple[str, SourceString] | None = None
        self._shown = ""
        self.suggestions: list[Suggestion] = []
        self.sentences: list[SourceString] = []
        self._parts: list[SourceString] = []
        self.document().setDocumentMargin(10)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.anchorClicked.connect(self._follow_link)
        translation.changed.connect(self.refresh)

    def _follow_link(self, url: QUrl) -> None:
        kind, _, number = url.toString().partition("/")
        if kind == "suggestion":
            self.suggestion_taken.emit(int(number))
        else:
            self.string_wanted.emit((self._parts or self.sentences)[int(number)].key)

    def refresh(self) -> None:
        translation, source = self._translation, self._translation.source
        if source is None:
            return
        if self._shown_string != (translation.locale, source):
            self._shown_string = (translation.locale, source)
            self.suggestions = suggestions_for(translation.language, source) if translation.can_write else []
            self.sentences = sentences_with(translation.language, source)[:_MOST_SENTENCES]
            self._parts = parts_of(translation.language, source)
        heading = '<p style="margin: 6px 0 1px; font-size: 11px; font-weight: 700">{}</p>'
        parts = [
            heading.format(tinted(title, skin().muted))
            + "".join(f'<p style="margin: 0 0 2px">{each}</p>' for each in lines)
            for title, lines in self._sections(source).items()
            if lines
        ]
        page = "".join(parts) or tinted("Translations of similar strings and glossary terms appear here.", skin().muted)
        if page != self._shown:
            self._shown = page
            self.setHtml(page)

    def _sections(self, source: SourceString) -> dict[str, list[str]]:
        """The lines of markup under each heading."""
        language, muted = self._translation.language, skin().muted
        terms, trying = terms_in(source, language.glossary), Language(language.project, language.locale, source)
        return {
            "SUGGESTIONS": [
                link(" · ".join(each.texts), f"suggestion/{number}")
                + tinted(f" {each.likeness}%, Alt+{number + 1}, for “{each.source}”", muted)
                for number, each in enumerate(self.suggestions)
            ],
            "GLOSSARY": [tinted(f"{term.source}: ", muted) + plain(", ".join(term.words)) for term in terms],
            "IN SENTENCES": [
                tinted(f"{each.board}: ", muted) + link(trying.finished(each).text, f"string/{number}")
                for number, each in enumerate(self.sentences)
            ],
            "BUILT FROM": [
                tinted(f"{each.caption}: ", muted)
                + link(each.texts[-1], f"string/{number}")
                + (tinted(f" {state}", skin().bad) if (state := language.state(each)).is_unfinished else "")
                for number, each in enumerate(self._parts)
            ],
        }
