"""Writing the team's notes, finding what they are pinned to, and keeping them on it through edits."""

import math
import secrets
from dataclasses import replace
from datetime import UTC, datetime

from arkadia.edits.items import families_in
from arkadia.errors import InputError
from arkadia.geometry.rect import Point
from arkadia.model.board import Board, Item, Placement
from arkadia.model.project import Project
from arkadia.model.team_notes import LONGEST_TEXT, Anchor, Deleted, Reply, TeamNote

_SAME_PLACE = 0.1
"""Places that are closer than this differ only by rounding."""


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def checked_text(typed: str) -> str:
    if not (text := typed.strip()):
        raise InputError("A team note needs some text.")
    if len(text) > LONGEST_TEXT:
        raise InputError(f"The text has {len(text):,} characters, but the limit is {LONGEST_TEXT:,}.")
    return text


def new_note(about: Anchor, author: str, text: str) -> TeamNote:
    date = _now()
    return TeamNote(f"{date[:10]}-{secrets.token_hex(6)}", about, author, date, checked_text(text))


def replied(note: TeamNote, author: str, text: str) -> TeamNote:
    return replace(note, replies=(*note.replies, Reply(author, _now(), checked_text(text))))


def with_note(project: Project, note: TeamNote) -> Project:
    return replace(project, team_notes={**project.team_notes, note.id: note})


def without_note(project: Project, note_id: str) -> Project:
    return replace(project, team_notes={name: each for name, each in project.team_notes.items() if name != note_id})


def on_spot(board: Board, point: Point) -> Anchor:
    return Anchor(board.text_key, at=tuple(round(each, 2) + 0.0 for each in board.moved.inverse.point(point)))


def on_item(board: Board, item: Item) -> Anchor:
    return replace(on_spot(board, _middle(item)), item=item.id)


def board_of(project: Project, about: Anchor) -> Board | None:
    if about.deleted is Deleted.LEVEL or not about.level:
        return None
    named = project.boards.get(about.level)
    if named and named.text_key == about.level:
        return named
    keyed = (board for board in project.boards.values() if board.text_key == about.level)
    # A note that was written by hand may name its level by the id.
    return next(keyed, named)


def spot_of(board: Board, about: Anchor) -> Point | None:
    return board.moved.point((about.at[0], about.at[1])) if about.at else None


def item_of(board: Board, about: Anchor) -> Item | None:
    """The note's item. Its place finds it again if a merge or a text editor has given it another id."""
    if not about.item:
        return None
    named = next((item for item in board.items if item.id == about.item), None)
    if named and _lies_at(board, named, about):
        return named
    if about.deleted:
        return None
    rivals = (item for item in board.items if named is None or _stem(item) == _stem(named))
    there = [item for item in rivals if _lies_at(board, item, about)]
    return there[0] if len(there) == 1 else named


def _stem(item: Item) -> str:
    return item.id.rstrip("0123456789").removesuffix("-")


def _middle(item: Item) -> Point:
    return item.figure.at if isinstance(item.figure, Placement) else item.figure.shape.bounds.centre


def _lies_at(board: Board, item: Item, about: Anchor) -> bool:
    spot = spot_of(board, about)
    return spot is not None and math.dist(spot, _middle(item)) < _SAME_PLACE


def with_notes_following(old: Project, new: Project) -> Project:
    """The edited project, with each note still on its thing, or marked as having lost it."""
    if old.boards is new.boards:
        return new
    untouched = (note for note in new.team_notes.values() if note == old.team_notes.get(note.id))
    moved = {
        note.id: replace(note, about=about)
        for note in untouched
        if (about := _followed(note.about, old, new)) != note.about
    }
    return replace(new, team_notes={**new.team_notes, **moved}) if moved else new


def with_notes_returned(project: Project, before: Board, after: Board) -> Project:
    """The project, with the notes of each item that has come back from an earlier version pinned to it again."""
    present = {item.id for item in before.items}
    returned = {item.id: item for item in after.items if item.id not in present}
    for note in project.team_notes.values():
        about = note.about
        if about.item in returned and board_of(project, about) is after and item_of(before, about) is None:
            project = with_note(project, replace(note, about=on_item(after, returned[about.item])))
    return project


def _followed(about: Anchor, old: Project, new: Project) -> Anchor:
    if about.string.startswith("family."):
        return _following_family(about, old, new)
    if (before := board_of(old, about)) is None or new.boards.get(before.id) is before:
        return about
    if (after := new.version_of(before)) is None:
        return replace(about, deleted=Deleted.LEVEL)
    if board_of(new, about) is not after:
        about = replace(about, level=after.text_key)
    if (item := item_of(before, about)) is None:
        # The item may have been deleted by another program, and a new one must not inherit the note.
        return replace(about, deleted=Deleted.ITEM) if about.item else about
    if (now := _version_of(item, before, after)) is None:
        return replace(on_item(before, item), deleted=Deleted.ITEM)
    return about if now.id == about.item and _lies_at(after, now, about) else on_item(after, now)


def _version_of(item: Item, before: Board, after: Board) -> Item | None:
    """The item after an edit: by its id, or else as a new id on the same figure."""
    if kept := next((each for each in after.items if each.id == item.id), None):
        return kept
    known = {each.id for each in before.items}
    return next((each for each in after.items if each.id not in known and each.figure == item.figure), None)


def _following_family(about: Anchor, old: Project, new: Project) -> Anchor:
    """A renamed family keeps the key of its name only if that is listed or translated."""
    changed = (each for each in old.boards.values() if new.boards.get(each.id) is not each)
    for before, after in ((each, new.version_of(each)) for each in changed):
        for item in before.items:
            key = f"family.{old.campaign.family_key(item.family)}" if item.family else ""
            is_meant = key and f"{about.string}.".startswith(f"{key}.")
            if is_meant and after and (now := _version_of(item, before, after)) and now.family not in ("", item.family):
                if any(item.family in families_in(board) for board in new.boards.values()):
                    return about
                new_key = f"family.{new.campaign.family_key(now.family)}"
                return replace(about, string=new_key + about.string.removeprefix(key))
    return about
