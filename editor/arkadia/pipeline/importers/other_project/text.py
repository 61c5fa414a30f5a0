"""Giving another project's families and translations their places in this one."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace

from arkadia.edits.campaign import with_family
from arkadia.edits.items import families_in, renamed_family
from arkadia.model.board import Board, Level
from arkadia.model.catalog import Catalog, Translation, TranslationStatus
from arkadia.model.names import listed, unique
from arkadia.model.project import Project
from arkadia.pipeline.importers.other_project.art import Report, namesakes
from arkadia.text import changes
from arkadia.text.locales import is_same_language
from arkadia.text.lookup import find_translation, is_stale, state_in
from arkadia.text.plurals import plural_rule, usual_plural_forms
from arkadia.text.source_string import SourceString, StringKind
from arkadia.text.sources import board_key, board_sources, catalogs_for, name_source, names_of, source_locale

Entries = dict[str, dict[str, Translation]]
"""Translations by locale, and then by key."""


class IncomingText:
    """If the other project is written in another language, its translation into ours becomes the source."""

    def __init__(self, other: Project, board: Board, target: Project) -> None:
        self._other, self._board = other, board
        self.their_language, self.our_language = source_locale(other.campaign), source_locale(target.campaign)
        self.is_foreign = not is_same_language(self.their_language, self.our_language)
        self.untranslated: dict[str, str] = {}
        """The strings that stay in the other project's language, by their keys there."""
        self.catalogs = dict(other.catalogs)
        if self.is_foreign and self.their_language not in self.catalogs:
            self.catalogs[self.their_language] = Catalog(self.their_language, usual_plural_forms(self.their_language))
        self._sources = {each.key.removeprefix(board_key(board, "")): each for each in board_sources(other, board)}
        self._names = {family: name_source(other.campaign, family) for family in families_in(board)}

    @property
    def locales(self) -> list[str]:
        """The languages in which the level has any text to bring."""
        sources = [*(each for part, each in self._sources.items() if part != "label"), *self._names.values()]
        having = (code for code, each in self.catalogs.items() if any(self._entries(each, one) for one in sources))
        return sorted(having)

    def locales_lacking_in(self, target: Project) -> list[str]:
        lacking = (locale for locale in self.locales if locale not in target.catalogs)
        # The project's own language needs no file, if the translation into it has just become the source.
        return [each for each in lacking if not (self.is_foreign and is_same_language(each, self.our_language))]

    @property
    def own_labels(self) -> list[str]:
        """The languages with a label of their own for the level, which would be wrong in its new place."""
        label = self._sources.get("label")
        return sorted(code for code, each in self.catalogs.items() if label and self._entries(each, label))

    def _in_our_language(self, source: SourceString) -> tuple[str, ...]:
        if not self.is_foreign:
            return source.texts
        catalogs = catalogs_for(self._other, self.our_language)
        found = [find_translation(catalogs, source, number) for number in (1, 2)[: len(source.texts)]]
        if not all(found):
            what = f"name “{source.texts[0]}”" if source.families else source.caption.lower()
            self.untranslated[source.key] = f"the {what}"
        return tuple(each.text for each in found if each) if all(found) else source.texts

    def worded(self, board: Board) -> Board:
        """The board with its title, brief and hint in this project's language."""
        title, brief, hint = (
            self._in_our_language(self._sources[part])[0] if part in self._sources else getattr(board, part)
            for part in ("title", "brief", "hint")
        )
        return replace(board, title=title, brief=brief, hint=hint)

    def _entries(self, catalog: Catalog, source: SourceString) -> dict[str, Translation]:
        """The string's entries that hold any work, by what follows its key: nothing, a further form or a gender."""
        keys = changes.keys_with_forms(catalog, source)
        found = {
            key[len(source.key) :]: each for key in keys if not (each := catalog.entries[key]).is_empty or each.comment
        }
        is_original = (
            self.is_foreign and catalog.locale == self.their_language and source.kind is not StringKind.SENTENCE
        )
        if is_original and state_in(catalog, source) is TranslationStatus.OPTIONAL:
            comment = found[""].comment if "" in found else ""
            found[""] = Translation(source.texts, changes.source_forms(catalog, source), comment=comment)
        return found

    def _moved(self, target: Project, old: SourceString, new: SourceString) -> Entries:
        """The translations of `old` as those of `new`, each in the state that it had."""
        moved: Entries = {}
        for locale in sorted(self.catalogs.keys() & target.catalogs.keys()):
            theirs, ours = self.catalogs[locale], target.catalogs[locale]
            for ending, entry in self._entries(theirs, old).items():
                before, after = (changes.source_under(each.key + ending, each) for each in (old, new))
                if not is_stale(before, entry):
                    entry = changes.made_current(entry, after)
                elif entry.changed_to:
                    entry = replace(entry, changed_to=after.texts)
                texts = _in_forms_of(ours, theirs, entry.texts) if before.is_plural else entry.texts
                moved.setdefault(locale, {})[new.key + ending] = replace(entry, texts=texts)
        return moved

    def with_families(self, target: Project, report: Report) -> tuple[Project, dict[str, str]]:
        """The project with the level's families and their translations, and the id that each has there."""
        known = {each.id for each in target.campaign.families}
        known.update(family for board in target.boards.values() for family in families_in(board))
        ids: dict[str, str] = {}
        for family, old in self._names.items():
            names, theirs = self._in_our_language(old), self._other.campaign.family(family)
            claimed = {*ids.values(), *self._names} - {family}
            own = [family] if unique(family, known | claimed) == family else []
            for name in itertools.chain(own, namesakes(family, known - claimed), _free_ids(family, known | claimed)):
                entries = self._moved(target, old, replace(name_source(target.campaign, name), texts=names))
                if (name not in known or names_of(target.campaign, name) == names) and not differ(target, entries):
                    break
            ids[family] = name
            report.count("family", is_new=name not in known)
            if name not in known:
                target = with_family(target, replace(theirs, id=name, key=""))
                if names_of(target.campaign, name) != names:
                    target = with_family(target, replace(theirs, id=name, name=names[0], plural=names[1], key=""))
            elif theirs.note not in ("", target.campaign.family(name).note):
                report.notes.append(
                    f"The family {name} keeps this project's note for translators, not “{theirs.note}”."
                )
            ours = target.campaign.family(name).properties
            if unlike := [each for each, text in theirs.properties.items() if ours.get(each) != text]:
                report.notes.append(f"The family {name} keeps this project's values of {listed(unlike)}.")
            if name != family:
                report.renamed("family", family, name, "this project's has another name, spelling or translation")
            target = with_missing(target, self._moved(target, old, name_source(target.campaign, name)), report)
        return target, ids

    def entries_for(self, target: Project, board: Board) -> Entries:
        """The level's translations, for the board as it stands in the target."""
        entries: Entries = {}
        for new in board_sources(target, board):
            part = new.key.removeprefix(board_key(board, ""))
            if part != "label" and part in self._sources:
                for locale, moved in self._moved(target, self._sources[part], new).items():
                    entries.setdefault(locale, {}).update(moved)
        return entries


def with_family_ids(board: Board, ids: Mapping[str, str]) -> Board:
    for old, new in ids.items():
        # No new id is another family's old one, so the order does not matter.
        board = renamed_family(board, old, new) if isinstance(board, Level) else board
    return board


def _free_ids(name: str, taken: set[str]) -> Iterator[str]:
    while True:
        yield (free := unique(name, taken))
        taken = taken | {free}


def _in_forms_of(ours: Catalog, theirs: Catalog, texts: tuple[str, ...]) -> tuple[str, ...]:
    """Two files of one language may count its plural forms differently, as Polish has three or four."""
    old, new = plural_rule(theirs.plural_forms), plural_rule(ours.plural_forms)
    if old.numbers == new.numbers or len(texts) != len(old.numbers):
        return texts
    return tuple(texts[old.form_for(numbers[0] if numbers else 1_000_000)] for numbers in new.numbers)


def _beside_ours(target: Project, entries: Entries) -> Iterator[tuple[str, str, Translation, Translation | None]]:
    """Each entry with its locale and key, and with the translation that the target has there, if any."""
    for locale, moved in entries.items():
        for key, entry in moved.items():
            ours = target.catalogs[locale].entries.get(key)
            yield locale, key, entry, None if ours is None or ours.is_empty else ours


def differ(target: Project, entries: Entries) -> bool:
    pairs = _beside_ours(target, entries)
    return any(ours and not entry.is_empty and ours.texts != entry.texts for _, _, entry, ours in pairs)


def are_there(target: Project, entries: Entries) -> bool:
    pairs = _beside_ours(target, entries)
    return all(entry.is_empty or (ours and ours.texts == entry.texts) for _, _, entry, ours in pairs)


def with_missing(target: Project, entries: Entries, report: Report) -> Project:
    """Add the entries for which the target has no translation. A comment on a blank entry stays."""
    added: Entries = {}
    for locale, key, entry, ours in _beside_ours(target, entries):
        if not entry.is_empty:
            report.count("translation", is_new=ours is None)
        if ours is None:
            earlier = target.catalogs[locale].entries.get(key, entry).comment
            comment = earlier if entry.comment in earlier else f"{earlier}\n{entry.comment}".strip()
            added.setdefault(locale, {})[key] = replace(entry, comment=comment)
    for locale, moved in added.items():
        target = changes.with_entries(target, locale, moved)
    return target
