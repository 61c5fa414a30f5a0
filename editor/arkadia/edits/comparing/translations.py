"""Changes to the languages' catalogs. Comments, entries with no text and gettext's marks of staleness are no change."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from arkadia.edits.campaign import levels_with
from arkadia.edits.comparing.change import Action, Change, Subject
from arkadia.edits.comparing.wording import shown, value_sentence
from arkadia.edits.items import families_in
from arkadia.model.board import Fixture, Part, Ref
from arkadia.model.catalog import Catalog, Translation
from arkadia.model.problem import counted
from arkadia.model.project import Project


def _with_catalog(locale: str, catalog: Catalog | None, project: Project) -> Project:
    catalogs = {**project.catalogs, locale: catalog}
    return replace(project, catalogs={name: each for name, each in catalogs.items() if each})


def _with_entry(locale: str, key: str, entry: Translation | None, project: Project) -> Project:
    catalog = project.catalogs[locale]
    entries = {name: each for name, each in {**catalog.entries, key: entry}.items() if each}
    return _with_catalog(locale, replace(catalog, entries=entries), project)


def _translated(catalog: Catalog) -> dict[str, Translation]:
    return {key: entry for key, entry in catalog.entries.items() if not entry.is_empty}


def translation_changes(old: Project, new: Project) -> Iterator[Change]:
    for locale in sorted({*old.catalogs, *new.catalogs}):
        before, after = old.catalogs.get(locale), new.catalogs.get(locale)
        if before and after:
            yield from _catalog_edits(before, after, old, new) if before != after else ()
        elif (catalog := before or after) and not (old.why_no_catalog(locale) or new.why_no_catalog(locale)):
            action, count = Action.ADDED if after else Action.REMOVED, len(_translated(catalog))
            sentence = f"{action.title()} the language {locale}, with {counted(count, 'translation')}."
            undo = partial(_with_catalog, locale, before)
            yield Change(Subject.TRANSLATION, action, sentence, shared=catalog.file, undo=undo)


def _catalog_edits(before: Catalog, after: Catalog, old: Project, new: Project) -> Iterator[Change]:
    locale = after.locale
    fonts = [", ".join(filter(None, (each.font.file, each.font.family))) for each in (before, after)]
    settings = (
        ("font", fonts[0], fonts[1], replace(after, font=before.font)),
        ("plural forms", before.plural_forms, after.plural_forms, replace(after, plural_forms=before.plural_forms)),
    )
    for noun, was, value, undone in settings:
        if was != value:
            sentence, undo = (
                value_sentence(f"the {noun} of {locale}", was, value),
                partial(_with_catalog, locale, undone),
            )
            change = Change(Subject.TRANSLATION, Action.CHANGED, sentence, shared=after.file, undo=undo)
            yield from change.reaching(board.id for board in new.boards_in_order)
    had, has = _translated(before), _translated(after)
    for key in has | had:
        if told := _entry_change(f"the {locale} translation of {key}", had.get(key), has.get(key)):
            undo = partial(_with_entry, locale, key, before.entries.get(key))
            change = Change(Subject.TRANSLATION, *told, shared=key, undo=undo)
            yield from (
                _on_its_board(change, key, new) or _on_its_board(change, key, old) or change.reaching(_users(key, new))
            )


def _entry_change(what: str, old: Translation | None, new: Translation | None) -> tuple[Action, str] | None:
    was, text = (" / ".join(each.texts) if each else "" for each in (old, new))
    if not new:
        return Action.REMOVED, f"Removed {what}: {shown(was)}."
    if not old:
        return Action.ADDED, f"Added {what}: {shown(text)}." + " It is reviewed." * new.reviewed
    if edit := _edit_of(what, old, new):
        review = " It is reviewed." if new.reviewed else " It is no longer reviewed." if old.reviewed else ""
        return Action.CHANGED, edit + review
    marks = [
        *(f"Accepted the warning {code} for {what}." for code in sorted(new.accepted - old.accepted)),
        *(f"No longer accepts the warning {code} for {what}." for code in sorted(old.accepted - new.accepted)),
    ]
    if old.reviewed != new.reviewed:
        marks.insert(0, f"Marked {what} as {'reviewed' if new.reviewed else 'unreviewed'}.")
    return (Action.CHANGED, " ".join(marks)) if marks else None


def _edit_of(what: str, old: Translation, new: Translation) -> str:
    if old.texts != new.texts:
        return value_sentence(what, " / ".join(old.texts), " / ".join(new.texts)) + " It needs work." * new.needs_work
    if old.needs_work != new.needs_work:
        return f"Marked {what} as {'needing work' if new.needs_work else 'finished'}."
    if (old.source, old.facts) != (new.source, new.facts):
        return f"Marked {what} as fitting the source text {shown(' / '.join(new.source))}."
    return ""


def _on_its_board(change: Change, key: str, project: Project) -> list[Change]:
    """The change as one board's own, if the key is that of a board's string."""
    owners = (board for board in project.boards.values() if key.startswith(f"level.{board.text_key}."))
    if not (board := max(owners, key=lambda board: len(board.text_key), default=None)):
        return []
    part, _, name = key.removeprefix(f"level.{board.text_key}.").partition(".")
    if part in (Part.MISSION, Part.ADVENTURE):
        return [replace(change, level=board.id, shared="", id=name, refs=(Ref(Part(part), name),))]
    return [replace(change, level=board.id, shared="", refs=(Ref(Part.FIXTURE, part),) * (part in tuple(Fixture)))]


def _users(key: str, project: Project) -> list[str]:
    """The levels that use a world's or a family's name."""
    campaign = project.campaign
    if world := next((each for each in campaign.worlds if key == f"world.{each.id}.name"), None):
        return list(world.levels)
    families = {family for board in project.boards.values() for family in families_in(board)}
    named = (each for each in sorted(families) if f"{key}.".startswith(f"family.{campaign.family_key(each)}."))
    return [level.id for family in named for level in levels_with(project, family)]
