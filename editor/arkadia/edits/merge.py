"""Joining the editor's unsaved changes with changes made on disk, field by field."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import fields, replace
from typing import Any, NamedTuple

from arkadia.model.board import Adventure, Board, Item, Layout, Mission
from arkadia.model.catalog import Catalog, Translation
from arkadia.model.project import Campaign, Family, Project, Sprite, World

_MERGED_BY_FIELD = (Board, Layout, Item, Campaign, World, Family, Sprite, Catalog)
_MERGED_BY_ID = (Item, Mission, Adventure, World, Family)
# These fields of an item make sense only together, so they are merged as one value.
_ROLE_FIELDS = ("role", "family", "color", "points", "deadly")


class Merged(NamedTuple):
    project: Project
    changed_by_both: list[str]
    """The names of the files that both sides changed."""
    has_conflict: bool
    """Whether both sides changed the same field."""


def merge(base: Project, ours: Project, theirs: Project, *, prefer_ours: bool = True) -> Merged:
    merger, versions = _Merger(prefer_ours), (base, ours, theirs)
    campaign = merger.file("the campaign", *(each.campaign for each in versions))
    sprites = merger.files(lambda sprite: sprite.id, *(each.sprites.values() for each in versions))
    boards = merger.files(lambda board: board.identity, *(each.boards.values() for each in versions))
    same_sprites = ours.sprites if sprites == ours.sprites else sprites
    locales = {**ours.catalogs, **theirs.catalogs}
    merged = (merger.file(f"{each}.po", *(version.catalogs.get(each) for version in versions)) for each in locales)
    catalogs = {catalog.locale: catalog for catalog in merged if catalog}
    project = replace(theirs, campaign=campaign, boards=boards, sprites=same_sprites, catalogs=catalogs)
    return Merged(project, merger.changed_by_both, merger.has_conflict)


class _Merger:
    def __init__(self, prefer_ours: bool) -> None:
        self._prefer_ours = prefer_ours
        self.changed_by_both: list[str] = []
        self.has_conflict = False

    def files(self, key: Callable[[Any], Hashable], *versions: Iterable[Any]) -> dict[str, Any]:
        old, mine, other = ({key(each): each for each in version} for version in versions)
        merged: dict[str, Any] = {}
        for name in {**mine, **other}:
            present = mine.get(name) or other[name]
            if value := self.file(present.id, old.get(name), mine.get(name), other.get(name)):
                # Both sides may have added a file with this id.
                merged[value.id] = self.file(value.id, None, merged.get(value.id), value)
        return merged

    def file(self, name: str, old: Any, mine: Any, other: Any) -> Any:
        if other not in (old, mine) and mine != old:
            self.changed_by_both.append(name)
        return self._value(old, mine, other)

    def _value(self, old: Any, mine: Any, other: Any) -> Any:
        if other in (old, mine):
            return mine
        if mine == old:
            return other
        # Both sides have added the same language.
        if old is None and isinstance(mine, Catalog) and isinstance(other, Catalog):
            old = Catalog(mine.locale, mine.plural_forms)
        if isinstance(mine, Translation) and isinstance(other, Translation):
            return self._translation(old or Translation((), ()), mine, other)
        if type(old) is type(mine) is type(other):
            if isinstance(old, _MERGED_BY_FIELD):
                return self._fields(old, mine, other)
            if isinstance(old, dict):
                merged = {key: self._value(old.get(key), mine.get(key), other.get(key)) for key in {**other, **mine}}
                return {key: value for key, value in merged.items() if value is not None}
            if isinstance(old, tuple) and all(isinstance(each, _MERGED_BY_ID) for each in (*old, *mine, *other)):
                return self._entries(old, mine, other)
        self.has_conflict = True
        return mine if self._prefer_ours else other

    def _translation(self, old: Translation, mine: Translation, other: Translation) -> Translation:
        """Merge one translation. A translator's work wins over a blank entry, a new note or a stale mark."""
        versions = (old, mine, other)
        work = [[] if each.is_empty else [each.source, each.texts, each.needs_work, each.facts] for each in versions]
        chosen = mine if self._value(*work) == work[1] else other
        return replace(chosen, comment=self._value(*(each.comment for each in versions)))

    def _fields(self, *versions: Any) -> Any:
        names = [each.name for each in fields(versions[0]) if each.compare]
        together = _ROLE_FIELDS if isinstance(versions[0], Item) else ()
        groups = [together, *((name,) for name in names if name not in together)]
        merged: dict[str, Any] = {}
        for group in groups:
            values = ([getattr(version, name) for name in group] for version in versions)
            chosen = self._value(*values) if len(group) != 1 else [self._value(*(each[0] for each in values))]
            merged |= dict(zip(group, chosen, strict=True))
        return replace(versions[1], **merged)

    def _entries(self, *versions: tuple[Any, ...]) -> tuple[Any, ...]:
        old, mine, other = ({each.id: each for each in version} for version in versions)
        order = {**other, **mine} if list(mine) == list(old) else {**mine, **other}
        merged = (self._value(old.get(name), mine.get(name), other.get(name)) for name in order)
        return tuple(entry for entry in merged if entry is not None)
