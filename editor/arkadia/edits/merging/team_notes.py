"""Merging the team's notes. Only a text that both sides have rewritten, or a deleted note with news, is a clash."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from arkadia.edits.merging.values import UNKNOWN, ValueMerger
from arkadia.model.project import Project
from arkadia.model.team_notes import Anchor, Reply, TeamNote

Notes = Mapping[str, TeamNote]


def merged_notes(values: ValueMerger, old: Notes | None, mine: Notes, other: Notes) -> Notes:
    """`old` is None if nobody knows it."""
    if other in (old, mine):
        return mine
    if mine == old:
        return other
    versions = ((name, (old or {}).get(name), mine.get(name), other.get(name)) for name in {**mine, **other})
    if old is None:
        return {name: note for name, _, *sides in versions if (note := values.value(_place(name), UNKNOWN, *sides))}
    return {name: note for name, *each in versions if (note := _merged_note(values, name, *each))}


def _place(name: str) -> tuple[str]:
    return (f"team note {name}",)


def _merged_note(
    values: ValueMerger, name: str, old: TeamNote | None, mine: TeamNote | None, other: TeamNote | None
) -> TeamNote | None:
    if mine and other and mine != other:
        written: dict[str, Any] = {
            field: values.value((*_place(name), field), *(getattr(each, field, UNKNOWN) for each in (old, mine, other)))
            for field in ("author", "date", "text")
        }
        # If both have resolved it, either name will do. A pin that both have moved finds its item again by the id.
        about = other.about if old and mine.about == old.about else mine.about
        is_theirs = mine.resolved_by == (old.resolved_by if old else "")
        replies = _merged_replies(old.replies if old else (), mine.replies, other.replies)
        return replace(
            mine, about=about, resolved_by=(other if is_theirs else mine).resolved_by, replies=replies, **written
        )
    kept = mine or other
    if old and kept and not (mine and other) and replace(kept, about=old.about, resolved_by=old.resolved_by) == old:
        return None
    merged: TeamNote | None = values.value(_place(name), old, mine, other)
    return merged


def _merged_replies(old: tuple[Reply, ...], mine: tuple[Reply, ...], other: tuple[Reply, ...]) -> tuple[Reply, ...]:
    """The replies that both had, and then each side's new ones in their own order, interleaved by date."""
    if old in (mine, other):
        return other if mine == old else mine
    shared = Counter(mine) & Counter(other)
    known = shared | Counter(old)
    added = (_without(side, known) for side in (mine, other))
    later = heapq.merge(*added, key=lambda reply: (datetime.fromisoformat(reply.date), reply.author, reply.text))
    return (*_without(mine, Counter(mine) - shared), *later)


def _without(replies: Iterable[Reply], unwanted: Counter[Reply]) -> Iterator[Reply]:
    seen: Counter[Reply] = Counter()
    for reply in replies:
        seen[reply] += 1
        if seen[reply] > unwanted[reply]:
            yield reply


def with_own_anchors(base: Project, project: Project, change: Callable[[Anchor], Anchor]) -> Project:
    """Change the anchors of the notes that our side has added, because what they name has got a new id."""
    added = (note for note in project.team_notes.values() if note.id not in base.team_notes)
    changed = {note.id: replace(note, about=about) for note in added if (about := change(note.about)) != note.about}
    return replace(project, team_notes={**project.team_notes, **changed}) if changed else project
