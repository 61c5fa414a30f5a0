"""What helps with a string: similar ones, glossary terms, and the sentences that it is part of."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtWidgets import QTextBrowser

from arkadia.gui.core.widgets.rich_text import link, plain, tinted
from arkadia.gui.core.widgets.skin import skin
from arkadia.gui.translate.grammar_row import describe_variant, has_names
from arkadia.gui.translate.state import TranslationState
from arkadia.text.direction import reads_right_to_left
from arkadia.text.editing.listing import parts_of
from arkadia.text.editing.suggestions import Suggestion, suggestions_for
from arkadia.text.glossary import terms_in
from arkadia.text.grammar.examples import Example, best_sentences, variant_examples
from arkadia.text.grammar.genders import owner_key
from arkadia.text.language import Language
from arkadia.text.source_string import SourceString

_MOST_SENTENCES = 3
_FLUSH = 'style="margin: 0"'


class _Line(NamedTuple):
    caption: str
    text: str
    target: str = ""
    remark: str = ""
    """Markup that follows the text."""

    def markup(self) -> str:
        """A table's row. The text has a cell of its own, so that it can run in its own direction."""
        text = link(self.text, self.target) if self.target else plain(self.text)
        if reads_right_to_left(self.text):
            cell = f'<p dir="rtl" {_FLUSH}>{text}</p>' + (self.remark and f'<p dir="ltr" {_FLUSH}>{self.remark}</p>')
        else:
            cell = f'<p dir="ltr" {_FLUSH}>{text} {self.remark}</p>'
        caption = f'<td style="white-space: pre; padding-right: 8px">{tinted(self.caption, skin().muted)}</td>'
        return f'<tr>{caption}<td width="100%">{cell}</td></tr>'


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
        self._examples: list[Example] = []
        self.document().setDocumentMargin(10)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.anchorClicked.connect(self._follow_link)
        translation.changed.connect(self.refresh)

    def _follow_link(self, url: QUrl) -> None:
        kind, _, number = url.toString().partition("/")
        if kind == "suggestion":
            self.suggestion_taken.emit(int(number))
        elif kind == "variant":
            example = self._examples[int(number)]
            if example.is_missing:
                self._translation.add_variant(example.template)
            # A variant that is inherited from a parent language is no string of this one.
            key = example.template.key
            self.string_wanted.emit(key if key in self._translation.language.sources else owner_key(key))
        else:
            self.string_wanted.emit((self._parts or self.sentences)[int(number)].key)

    def refresh(self) -> None:
        translation, source = self._translation, self._translation.source
        if source is None:
            return
        language = translation.language
        self._examples = list(variant_examples(language, source)) if has_names(source) else []
        if is_new := self._shown_string != (translation.locale, source):
            self._shown_string = (translation.locale, source)
            self.suggestions = suggestions_for(language, source) if translation.can_write else []
            self.sentences = best_sentences(language, source, _MOST_SENTENCES)
            self._parts = parts_of(language, source)
        heading = '<p dir="ltr" style="margin: 6px 0 1px; font-size: 11px; font-weight: 700">{}</p>'
        parts = [
            heading.format(tinted(title, skin().muted))
            + f'<table width="100%" cellspacing="0" cellpadding="1">{"".join(map(_Line.markup, lines))}</table>'
            for title, lines in self._sections(source).items()
            if lines
        ]
        page = "".join(parts) or tinted("Translations of similar strings and glossary terms appear here.", skin().muted)
        if page != self._shown:
            self._shown, scrolled = page, 0 if is_new else self.verticalScrollBar().value()
            self.setHtml(page)
            self.verticalScrollBar().setValue(scrolled)

    def _sections(self, source: SourceString) -> dict[str, list[_Line]]:
        language, muted = self._translation.language, skin().muted
        terms = terms_in(source, language.glossary)
        return {
            "VARIANTS": list(self._variant_lines(source)),
            "IN SENTENCES": [] if self._examples else list(self._sentence_lines(source)),
            "SUGGESTIONS": [
                _Line(
                    f"Alt+{number + 1}",
                    " · ".join(each.texts),
                    f"suggestion/{number}",
                    tinted(f"{each.likeness}%, for “{each.source}”", muted),
                )
                for number, each in enumerate(self.suggestions)
            ],
            "GLOSSARY": [_Line(term.source, ", ".join(term.words)) for term in terms],
            "BUILT FROM": [
                _Line(each.caption, each.texts[-1], f"string/{number}", self._state_remark(each))
                for number, each in enumerate(self._parts)
            ],
        }

    def _state_remark(self, source: SourceString) -> str:
        state = self._translation.language.state(source)
        return tinted(state, skin().bad) if state.is_unfinished else ""

    def _sentence_lines(self, source: SourceString) -> Iterator[_Line]:
        language = self._translation.language
        trying = Language(language.project, language.locale, source)
        found = [(number, each, trying.finished(each)) for number, each in enumerate(self.sentences)]
        for number, sentence, built in sorted(found, key=lambda each: each[2].locale == each[1].language):
            falls_back = built.locale == sentence.language != language.locale
            remark = tinted("falls back", skin().muted) if falls_back else ""
            yield _Line(sentence.board, built.text, f"string/{number}", remark)

    def _variant_lines(self, source: SourceString) -> Iterator[_Line]:
        """The open variant comes first, so that it stays in view while it is typed."""
        ranks = [(each.template.key != source.key, not each.is_missing) for each in self._examples]
        for number in sorted(range(len(ranks)), key=ranks.__getitem__):
            template, sentence, text, is_missing = self._examples[number]
            caption = describe_variant(template) + (f" ({sentence.board})" if sentence else "")
            state = tinted("missing: click to add", skin().bad) if is_missing else self._state_remark(template)
            text = text or "No name has this gender."
            yield _Line(caption, text, f"variant/{number}", state)
