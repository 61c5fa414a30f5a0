"""Planning the import of a translator's file. Nothing changes until the caller adopts the plan's project."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import NamedTuple

from arkadia.model.catalog import MAX_TRANSLATION, Translation, TranslationStatus
from arkadia.model.exchange import PLURAL_CATEGORIES, ExchangeFile, ExchangeRecord
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.text.changes import entry_or_blank, made_current, with_entries
from arkadia.text.exchange.copies import is_copy, is_phrase, is_prefilled, normalized
from arkadia.text.exchange.damage import damage_in, is_with_letters_lost
from arkadia.text.exchange.sending import (
    BUILT_NOTE,
    Revision,
    built_mark,
    built_text,
    comment_mark,
    forms_of,
    review_mark,
    revision_of,
    state_mark,
    wording_for,
)
from arkadia.text.faults import TOO_LONG_MESSAGE, faults_in
from arkadia.text.glossary import TERM_PREFIX, term_source
from arkadia.text.language import Language
from arkadia.text.locales import is_same_language
from arkadia.text.lookup import added_source, is_stale
from arkadia.text.piece_words import PIECE_WORDS
from arkadia.text.player_words import PLAYER_WORDS
from arkadia.text.plurals import category_of, plural_rule, spare_categories
from arkadia.text.source_string import SourceString, StringKind

_MOST_GUESSES = 20


class Change(NamedTuple):
    locale: str
    key: str
    before: str
    after: str
    remark: str = ""
    place: str = ""


class Rejection(NamedTuple):
    locale: str
    key: str
    place: str
    cause: str


@dataclass
class ImportPlan:
    project: Project
    """The project with the changes made. Strings with errors stay as they were."""
    changes: list[Change] = field(default_factory=list)
    conflicts: list[Rejection] = field(default_factory=list)
    """The strings whose text in the project is newer than the file's, and stays."""
    unknown: list[Rejection] = field(default_factory=list)
    errors: list[Rejection] = field(default_factory=list)
    copies: list[Rejection] = field(default_factory=list)
    """The strings whose text in the file only repeats the source, and is not taken."""
    warnings: list[Rejection] = field(default_factory=list)
    """What the checks find in the text that is taken."""
    new_locales: list[str] = field(default_factory=list)
    unchanged: int = 0
    reviews: int = 0
    """How many strings the file signs off that the project has not."""
    with_reviews: bool = True
    """Whether those are taken. Some tools mark all finished text as approved."""
    remarks: tuple[str, ...] = ()

    def summary(self) -> str:
        counts = (
            (self.conflicts, "conflict", ""),
            (self.unknown, "unknown key", ""),
            (self.copies, "copied source", " left out"),
            (self.errors, "bad string", " skipped"),
            (self.warnings, "warning", ""),
        )
        others = [counted(len(found), noun) + fate for found, noun, fate in counts if found]
        fate = " taken" if self.with_reviews else " left out"
        reviews = [counted(self.reviews, "review mark") + fate] if self.reviews else []
        return ", ".join([counted(len(self.changes), "change"), f"{self.unchanged} unchanged", *reviews, *others])


class _RefusedError(Exception):
    """A string's records can't be imported. The message says why."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause)
        self.place = place


def plan_import(
    project: Project,
    exchange_file: ExchangeFile,
    add_language: Callable[[Project, str], Project],
    *,
    overwrite: bool = False,
    with_reviews: bool = True,
) -> ImportPlan:
    """Work out what the file would change. Each record must name its locale. `overwrite` lets it win conflicts."""
    plan = ImportPlan(project, with_reviews=with_reviews, remarks=exchange_file.remarks)
    for locale in exchange_file.locales:
        is_new = locale not in plan.project.catalogs
        base = add_language(plan.project, locale) if is_new else plan.project
        reader = _Reader(plan, Language(base, locale), overwrite=overwrite, is_lossy=exchange_file.is_lossy)
        if entries := reader.read(record for record in exchange_file.records if record.locale == locale):
            if is_new:
                plan.new_locales.append(locale)
            plan.project = with_entries(base, locale, entries)
    if plan.unknown and not (plan.changes or plan.unchanged or plan.conflicts or plan.copies or plan.errors):
        plan.errors.append(Rejection("", "", "", "None of its keys belongs to this project."))
    return plan


def _filled(group: list[ExchangeRecord]) -> list[ExchangeRecord]:
    return [record for record in group if record.text.strip()]


def _sent(group: list[ExchangeRecord]) -> Revision:
    return Revision.parse(next((record.revision for record in group if record.revision), ""))


def _is_as_sent(group: list[ExchangeRecord]) -> bool:
    """Whether the text is the one that went out, in whichever order a table's rows have been sorted."""
    filled = sorted(
        _filled(group), key=lambda record: record.form in PLURAL_CATEGORIES and PLURAL_CATEGORIES.index(record.form)
    )
    return _sent(group).text == revision_of(Translation((), tuple(record.text for record in filled)))


def _shown(texts: tuple[str, ...]) -> str:
    return " | ".join(texts) if any(texts) else ""


class _Reader:
    """Adds one language's records to the plan."""

    def __init__(self, plan: ImportPlan, language: Language, *, overwrite: bool, is_lossy: bool) -> None:
        self._plan, self._language, self._catalog = plan, language, language.catalog
        self._overwrite, self._is_lossy = overwrite, is_lossy
        self._is_new = language.locale not in plan.project.catalogs
        self._by_folded_key = {key.casefold(): source for key, source in language.sources.items()}
        self._by_wording: dict[str, list[SourceString]] = defaultdict(list)
        for source in language.sources.values():
            is_added = source.when or source.kind in (StringKind.FORM, StringKind.GENDER, StringKind.TERM)
            for text in () if is_added else {text for wording in source.wordings for text in wording}:
                self._by_wording[text].append(source)

    def read(self, records: Iterable[ExchangeRecord]) -> dict[str, Translation]:
        groups: dict[str, tuple[SourceString, list[ExchangeRecord]]] = {}
        unknown: dict[str, ExchangeRecord] = {}
        reported = {error.place for error in self._plan.errors}
        for record in records:
            for source in (sources := self._sources_for(record)):
                groups.setdefault(source.key, (source, []))[1].append(record)
            if not sources and record.fault:
                if record.place not in reported:
                    self._plan.errors.append(Rejection(record.locale, record.key, record.place, record.fault))
            elif not sources:
                unknown.setdefault(record.key or record.source or "", record)
        # A file whose only matches are keyless words such as Start or Menu belongs to some other program.
        common = (*PLAYER_WORDS, *PIECE_WORDS)
        if unknown and all(source in common and not group[0].key for source, group in groups.values()):
            groups.clear()
        # A table's row gives a record for each language, but an unknown key is reported only once.
        for each in self._plan.unknown:
            unknown.pop(each.key, None)
        is_worth_a_guess = len(unknown) <= _MOST_GUESSES
        for key, record in unknown.items():
            guess = get_close_matches(key, self._language.sources, 1, 0.85) if is_worth_a_guess else []
            cause = "The project has no such string." + "".join(f" Did you mean {each}?" for each in guess)
            self._plan.unknown.append(Rejection(record.locale, key, record.place, cause))
        entries: dict[str, Translation] = {}
        is_filled_in = is_prefilled(
            (each, _filled(group)) for each, group in groups.values() if self._is_news(each, group)
        )
        after: Language | None = None
        # Sentences come last, since the file may change what they are built from.
        for key, (source, group) in sorted(groups.items(), key=lambda each: each[1][0].recipe is not None):
            if source.recipe:
                locale = self._catalog.locale
                after = after or Language(with_entries(self._language.project, locale, entries), locale)
            try:
                rows = self._less_built(source, group, after) if after else group
                if entry := self._entry(source, rows, is_filled_in):
                    entries[key] = entry
            except _RefusedError as error:
                self._plan.errors.append(
                    Rejection(self._catalog.locale, key, error.place or group[0].place, str(error))
                )
        return entries

    def _less_built(self, source: SourceString, group: list[ExchangeRecord], after: Language) -> list[ExchangeRecord]:
        """A sentence that reads as it is built, before the import or `after` it, is not frozen as an override."""
        built = {built_mark(built_text(language, source)) for language in (self._language, after)}
        return [replace(record, text="") if built_mark(record.text) in built else record for record in group]

    def _is_news(self, source: SourceString, group: list[ExchangeRecord]) -> bool:
        """Whether the file has a text for the string that is not the project's, and was not sent out with it."""
        texts = tuple(record.text for record in _filled(group))
        if not texts or is_same_language(self._catalog.locale, source.language):
            return False
        return not _is_as_sent(group) and not {*texts} <= {*entry_or_blank(self._catalog, source).texts}

    def _sources_for(self, record: ExchangeRecord) -> list[SourceString]:
        key, sources = unicodedata.normalize("NFC", record.key), self._language.sources
        if found := sources.get(record.key) or self._by_folded_key.get(key.casefold()):
            return [found]
        if added := added_source(sources, key):
            return [sources.get(added.key, added)]
        if key.startswith(TERM_PREFIX) and key != TERM_PREFIX:
            return [term_source(key.removeprefix(TERM_PREFIX), self._language.source_locale)]
        # Some tools drop a PO entry's context, which is its key, so the source text is matched instead.
        alike = self._by_wording.get(record.source or "", []) if not key else []
        return [source for source in alike if source.is_plural == bool(record.form)]

    def _is_same(self, theirs: str, ours: str) -> bool:
        """Whether two texts are equal, allowing that a code page turns what it lacks into question marks."""
        return theirs == ours or (self._is_lossy and is_with_letters_lost(theirs, ours))

    def _refuse_damage(self, source: SourceString, group: list[ExchangeRecord], ours: tuple[str, ...]) -> None:
        is_as_sent = _is_as_sent(group)
        for record in _filled(group):
            if "\0" in record.text:
                raise _RefusedError("It has a zero byte, which no PO file can hold.", record.place)
            if len(record.text) > MAX_TRANSLATION:
                raise _RefusedError(TOO_LONG_MESSAGE, record.place)
            if is_as_sent or any(self._is_same(record.text, own) for own in ours):
                continue
            if any(is_with_letters_lost(record.text, own) for own in ours):
                raise _RefusedError("It is the project's text, with question marks for some letters.", record.place)
            if cause := damage_in(record.text, wording_for(source.texts, record.form), self._catalog.locale):
                raise _RefusedError(cause, record.place)

    def _texts(self, source: SourceString, group: list[ExchangeRecord], ours: tuple[str, ...]) -> tuple[str, ...]:
        """The file's text for each plural form. Where its cell is empty, the project's text stays."""
        by_form: dict[str, ExchangeRecord] = {}
        for record in _filled(group):
            if (first := by_form.setdefault(record.form, record)).text != record.text:
                raise _RefusedError(f"It has different translations at {first.place} and {record.place}.")
        forms = forms_of(self._language, source)
        if len(forms) == 1 and "" in by_form:
            by_form[forms[0]] = by_form.pop("")
        if by_form and not source.is_plural and "" not in by_form:
            raise _RefusedError("It takes no plural forms.")
        named = {record.form for record in group}
        # A form for fractions or millions is ignored beside a full set of forms. Otherwise it is a mistake.
        spare = spare_categories(self._catalog.locale) if named >= {*forms} else ()
        cldr_forms = self._cldr_forms() if source.is_plural else forms
        if source.is_plural and by_form.keys() - {*forms, *spare, *filter(None, cldr_forms)}:
            names = ", ".join(f"{source.key}[{form}]" for form in forms)
            raise _RefusedError(f"Its plural forms in this language are {names}.")
        texts = []
        for number, (form, cldr_form) in enumerate(zip(forms, cldr_forms, strict=True)):
            found = by_form.get(form) or (None if form in named else by_form.get(cldr_form))
            own = ours[number] if number < len(ours) else ""
            texts.append(own if found is None or self._is_same(found.text, own) else found.text)
        return tuple(texts)

    def _cldr_forms(self) -> list[str]:
        numbers = plural_rule(self._catalog.plural_forms).numbers
        return [category_of(self._catalog.locale, each[0]) if each else "" for each in numbers]

    def _written_for(self, source: SourceString, wordings: Mapping[str, str | None]) -> tuple[str, ...]:
        """The source text that the file translates. Spaces that a spreadsheet has trimmed make no difference."""
        texts = list(source.texts)
        for form, theirs in wordings.items():
            current = (normalized(wording_for(each, form)) for each in source.wordings)
            if theirs and not any(self._is_same(normalized(theirs), each) for each in current):
                texts[0 if form in ("", "one") else -1] = theirs
        return tuple(texts)

    def _without_copies(
        self, source: SourceString, group: list[ExchangeRecord], is_filled_in: bool
    ) -> list[ExchangeRecord] | None:
        """The records, less a built sentence that is still as it was sent. None if they only copy the source."""
        ours, sent, filled = entry_or_blank(self._catalog, source), _sent(group), _filled(group)
        if sent.built and all(built_mark(record.text) == sent.built for record in filled):
            return [replace(record, text="") for record in group]
        copies = [record for record in filled if is_copy(record, source)]
        if not copies or not self._is_news(source, group):
            return group
        is_untouched = any(record.state is TranslationStatus.MISSING for record in copies)
        replaces = not ours.is_empty and any(record.text not in ours.texts for record in copies)
        if len(copies) < len(filled):
            # The singular may well be the same word in both languages.
            is_worked_on = any(record.state is not TranslationStatus.MISSING for record in filled)
            is_doubted = is_untouched or is_filled_in or (replaces and not self._overwrite)
            left = [
                each for each in copies if each.form != "one" or is_phrase(each.text) or (is_untouched and is_worked_on)
            ]
            if is_doubted and left:
                raise _RefusedError(f"Its form “{left[0].text}” is still a copy of the source.", left[0].place)
            return group
        if source.kind is StringKind.GENDER:
            cause = "It repeats the source, where a gender such as m or f belongs."
        elif is_untouched:
            cause = "It repeats the source, and is marked as untranslated."
        elif is_filled_in:
            cause = "It repeats the source, as much of the file does."
        elif replaces and not self._overwrite:
            cause = f"It repeats the source, where the project has “{_shown(ours.texts)}”."
            self._plan.conflicts.append(Rejection(self._catalog.locale, source.key, copies[0].place, cause))
            return None
        else:
            return group
        self._plan.copies.append(Rejection(self._catalog.locale, source.key, copies[0].place, cause))
        return None

    def _entry(self, source: SourceString, records: list[ExchangeRecord], is_filled_in: bool) -> Translation | None:
        """The string's new translation, or None if it stays as it is."""
        plan, locale, ours = self._plan, self._catalog.locale, entry_or_blank(self._catalog, source)
        if faulty := next((record for record in records if record.fault), None):
            raise _RefusedError(faulty.fault, faulty.place)
        group = self._without_copies(source, records, is_filled_in)
        sent = _sent(records)
        entry = replace(ours, comment=self._comment(records, ours, sent))
        if group is None and entry == ours:
            return None
        # A translator's question beside an untranslated string still comes in.
        group = group or []
        self._refuse_damage(source, group, ours.texts)
        texts, filled = self._texts(source, group, ours.texts), _filled(group)
        is_needless = ours.is_empty and texts == source.texts and is_same_language(locale, source.language)
        if filled and not is_needless:
            entry = replace(entry, texts=texts)
            states = {record.state for record in filled}
            is_edited = sent.text != revision_of(entry) if sent.text else texts != ours.texts
            written_for = self._written_for(source, {record.form: record.source for record in filled})
            if TranslationStatus.STALE in states and not is_edited:
                written_for = self._written_for(source, {each.form: each.previous for each in filled})
            if texts != ours.texts:
                cause = self._conflict(source, ours, sent.text, written_for, is_edited)
                if cause := cause or self._doubt_about_built(source, filled[0]):
                    own = _shown(ours.texts) or built_text(self._language, source)
                    cause += f" The project has “{own}”, and the file “{_shown(texts)}”."
                    plan.conflicts.append(Rejection(locale, source.key, filled[0].place, cause))
                    return None
                needs_work = TranslationStatus.NEEDS_WORK in states or (
                    TranslationStatus.STALE in states and written_for == source.texts and not is_edited
                )
                kept = [text for text in texts if text and not any(self._is_same(each.text, text) for each in filled)]
                if kept and is_stale(source, ours):
                    raise _RefusedError(f"It lacks a plural form, and the project's “{kept[0]}” is stale.")
                entry = replace(made_current(entry, source), source=written_for, needs_work=needs_work)
                errors = [each for each in faults_in(source, texts, self._catalog.plural_forms) if each.is_error]
                if errors and not needs_work:
                    raise _RefusedError(" ".join(error.message for error in errors))
            elif written_for == source.texts:
                entry = self._with_state(source, entry, states, sent)
            is_reviewed = self._is_reviewed(source, entry, filled, written_for)
            if is_reviewed and not entry.reviewed:
                plan.reviews += 1
                is_reviewed = plan.with_reviews
            entry = replace(entry, reviewed=is_reviewed)
        if entry == ours:
            plan.unchanged += 1
            return None
        remark = _remark(source, ours, entry)
        plan.changes.append(
            Change(locale, source.key, _shown(ours.texts), _shown(entry.texts), remark, records[0].place)
        )
        return entry

    def _is_reviewed(
        self, source: SourceString, entry: Translation, filled: list[ExchangeRecord], written_for: tuple[str, ...]
    ) -> bool:
        """Whether the string is reviewed once it has the file's text. `entry` has lost the mark of any other text."""
        ours, sent = entry_or_blank(self._catalog, source), _sent(filled)
        went_out_marked = sent.review == review_mark(True)
        if written_for != source.texts or entry.needs_work or is_stale(source, entry):
            return entry.reviewed
        if not all(record.reviewed for record in filled):
            is_denied = any(record.reviewed is False for record in filled) and not sent.review
            is_withdrawn = went_out_marked and any(record.state and not record.reviewed for record in filled)
            return entry.reviewed and not (is_denied or is_withdrawn)
        seen = {record.text for record in filled}
        if any(text and text not in seen for text in entry.texts):
            return entry.reviewed
        if is_stale(source, ours) and not ours.is_empty and not any(record.source for record in filled):
            # The file does not show which source its reviewer saw.
            return False
        if went_out_marked:
            # The mark is the project's own. It is no news unless this project lacks the text that it was given to.
            return entry.reviewed or (_is_as_sent(filled) and (ours.is_empty or self._is_new or self._overwrite))
        # Without a revision, the mark on a text that replaces a reviewed one may be the old one's.
        return entry.reviewed or bool(sent.text) or not ours.reviewed

    def _comment(self, group: list[ExchangeRecord], ours: Translation, sent: Revision) -> str:
        """The merged comment. A table has one for each plural form. If both sides have new ones, all are kept."""
        comments = [record.comment for record in group if record.comment and record.comment.strip()]
        new = [each for each in comments if not self._is_same(normalized(each), normalized(ours.comment))]
        is_blank = self._is_new or (ours.is_empty and not ours.comment)
        if self._overwrite or is_blank or sent.comment in ("", comment_mark(ours.comment)):
            return "\n".join(dict.fromkeys(new)) or ours.comment
        new = [each for each in new if comment_mark(each) != sent.comment and each not in ours.comment]
        return "\n".join(filter(None, dict.fromkeys([ours.comment, *new])))

    def _with_state(
        self, source: SourceString, entry: Translation, states: set[TranslationStatus | None], sent: Revision
    ) -> Translation:
        """Apply the file's state. One that is still as it was sent does not undo what the project has done since."""
        our_state = self._language.state(source)
        is_as_sent = not self._overwrite and all(state and state_mark(state) == sent.state for state in states)
        if states == {TranslationStatus.TRANSLATED} and our_state is not TranslationStatus.TRANSLATED:
            if not is_as_sent or entry.source not in source.wordings:
                return replace(made_current(entry, source), needs_work=False)
        elif TranslationStatus.NEEDS_WORK in states and our_state is TranslationStatus.TRANSLATED and not is_as_sent:
            return replace(entry, needs_work=True)
        return entry

    def _doubt_about_built(self, source: SourceString, record: ExchangeRecord) -> str:
        """Without a revision, a translator's edit can't be told from a sentence that an earlier template built."""
        if self._overwrite or record.revision or not built_text(self._language, source):
            return ""
        if record.state is TranslationStatus.OPTIONAL or BUILT_NOTE in normalized(record.note):
            return (
                "It went out as a built sentence, and has lost its revision, so an earlier template may have built it."
            )
        return ""

    def _conflict(
        self, source: SourceString, ours: Translation, sent: str, written_for: tuple[str, ...], is_edited: bool
    ) -> str:
        if self._overwrite or self._is_new or ours.is_empty:
            return ""
        if sent and sent != revision_of(ours):
            where = "both in the project and in the file" if is_edited else "in the project"
            return f"It has been changed {where} since the file was sent out."
        if written_for != source.texts and ours.source in source.wordings:
            return "The file translates an earlier source, and the project today's."
        return ""


def _remark(source: SourceString, before: Translation, after: Translation) -> str:
    if not after.is_empty and after.source not in source.wordings and after.texts != before.texts:
        return "stale: it translates an earlier source"
    if after.needs_work and (after.texts != before.texts or not before.needs_work):
        return "needs work"
    if after.reviewed and (not before.reviewed or after.texts != before.texts):
        return "reviewed"
    if before.reviewed and not after.reviewed:
        return "no longer reviewed"
    if after.texts != before.texts:
        return "replaces the built sentence" if source.recipe and before.is_empty else ""
    return f"comment: {after.comment}" if replace(after, comment=before.comment) == before else "accepted as it is"
