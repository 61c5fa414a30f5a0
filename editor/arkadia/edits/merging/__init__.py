"""Joining two sides' changes to a project, field by field."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from arkadia.edits.merging.boards import CAMPAIGN, BoardMerger
from arkadia.edits.merging.clashes import Choose, Clash, Side, Winner, is_won_by_us
from arkadia.edits.merging.new_ids import LISTS, NewId, new_board_ids, new_entry_ids, new_world_ids
from arkadia.edits.merging.team_notes import merged_notes
from arkadia.edits.merging.values import UNKNOWN, ValueMerger
from arkadia.model.project import Project

__all__ = ["Choose", "Clash", "Merge", "Side", "Winner", "differences"]


class Merge:
    """Two projects that both began as `base`. Nothing of either is left out of a result, except in a clash."""

    def __init__(
        self,
        base: Project,
        ours: Project,
        theirs: Project,
        *,
        earlier: Iterable[Project] = (),
        replays: Mapping[object, str] | None = None,
        trusts_ids: bool = False,
    ) -> None:
        """`earlier` are other versions of our side, whose ids are not free either.

        `replays` says, by a board's identity, how their side has changed its replays. Deleting that board is a clash.
        With `trusts_ids`, worlds or items that have one id are taken for one thing.
        """
        self.base, self.ours, self.theirs, self._replays = base, ours, theirs, replays or {}
        self._ours_as_given = ours
        self._new_ids: list[NewId] = []
        versions = [base, ours, theirs, *earlier]
        if not trusts_ids:
            self._take(new_world_ids(base, ours, theirs, versions))
            for name in LISTS:
                self._take(new_entry_ids(base, self.ours, theirs, versions, name))
        outcomes = [self._boards(ValueMerger(_always(side))) for side in Side]
        self._take(new_board_ids(base, self.ours, theirs, versions, outcomes))

    def _take(self, new_ids: Iterable[NewId]) -> None:
        for each in list(new_ids):
            self._new_ids.append(each)
            self.ours = each.apply(self.ours)

    @property
    def notes(self) -> list[str]:
        """What has been given a new id, since their side took the same one."""
        return [each.note for each in self._new_ids if each.note]

    @property
    def has_new_ids(self) -> bool:
        return bool(self._new_ids)

    def with_new_ids(self, version: Project) -> Project:
        """Another version of our side, with the ids that the merge has given."""
        for each in self._new_ids:
            version = each.apply(version)
        return version

    @cached_property
    def _ours_winning(self) -> tuple[Project, list[Clash]]:
        values = ValueMerger(_always(Side.OURS))
        return self._merged(values), values.clashes

    @property
    def clashes(self) -> list[Clash]:
        return self._ours_winning[1]

    def result(self, winner: Winner) -> Project:
        if winner is Side.OURS or not self.clashes:
            return self._ours_winning[0]
        return self._merged(ValueMerger(partial(is_won_by_us, winner)))

    @cached_property
    def _shared_files(self) -> set[object]:
        return changed_files(self.base, self.ours).keys() & changed_files(self.base, self.theirs).keys()

    @property
    def changed_by_us(self) -> list[str]:
        return list(changed_files(self.base, self._ours_as_given).values())

    @property
    def changed_by_both(self) -> list[str]:
        """The names of the files that both sides have changed, and not in the same way."""
        return [name for key, name in changed_files(self.theirs, self.ours).items() if key in self._shared_files]

    def concerns(self, before: Project, after: Project) -> bool:
        """Whether an edit of ours has changed a file that both sides have changed, or that a clash may be about."""
        changed = changed_files(before, after) if self._shared_files or self.clashes else {}
        return bool(changed) and (bool(self.clashes) or not self._shared_files.isdisjoint(changed))

    def _boards(self, values: ValueMerger) -> BoardMerger:
        return BoardMerger(values, self.base, self.ours, self.theirs, self._replays)

    def _merged(self, values: ValueMerger) -> Project:
        return _merged(values, self._boards(values), self.base, self.ours, self.theirs)


def differences(ours: Project, theirs: Project) -> list[Clash]:
    """Every place at which two projects differ."""
    values = ValueMerger(_always(Side.OURS))
    _merged(values, BoardMerger(values, None, ours, theirs, {}), None, ours, theirs)
    return values.clashes


def _always(winner: Side) -> Callable[[Clash], bool]:
    return lambda _: winner is Side.OURS


def _merged(values: ValueMerger, boards: BoardMerger, base: Project | None, ours: Project, theirs: Project) -> Project:
    old_sprites, old_catalogs = (base.sprites, base.catalogs) if base else (UNKNOWN, UNKNOWN)
    merged: dict[str, Any] = {
        "campaign": boards.campaign(),
        "boards": {board.id: board for board in boards.boards},
        "sprites": values.mapping(lambda name: (f"sprite {name}",), old_sprites, ours.sprites, theirs.sprites),
        "catalogs": values.mapping(lambda locale: (f"{locale}.po",), old_catalogs, ours.catalogs, theirs.catalogs),
        "team_notes": merged_notes(values, base.team_notes if base else None, ours.team_notes, theirs.team_notes),
    }
    # What is unchanged stays the same object, since the window works out again whatever does not.
    for name in ("campaign", "sprites"):
        if same := [getattr(side, name) for side in (theirs, ours) if getattr(side, name) == merged[name]]:
            merged[name] = same[-1]
    for name in ("boards", "catalogs"):
        if _same_entries(getattr(ours, name), merged[name]):
            merged[name] = getattr(ours, name)
    return replace(theirs, **merged)


def _same_entries(old: Mapping[str, object], new: Mapping[str, object]) -> bool:
    return old.keys() == new.keys() and all(new[name] is each for name, each in old.items())


def changed_files(old: Project, new: Project) -> dict[object, str]:
    """The names of the files that differ, each by what stays the same when it is renamed."""
    before, after = ({board.identity: board for board in each.boards.values()} for each in (old, new))
    changed = {key: each.id for key, each in (before | after).items() if _differ(before.get(key), after.get(key))}
    names = [f"sprite {name}" for name in _differing(old.sprites, new.sprites)]
    names += [f"{locale}.po" for locale in _differing(old.catalogs, new.catalogs)]
    names += [f"team note {name}" for name in _differing(old.team_notes, new.team_notes)]
    names += [CAMPAIGN] if _differ(old.campaign, new.campaign) else []
    return changed | {name: name for name in names}


def _differ(old: object, new: object) -> bool:
    return old is not new and old != new


def _differing(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    return [] if old is new else [name for name in {**old, **new} if _differ(old.get(name), new.get(name))]
