"""What has changed between two versions of a project, in a designer's words.

Only what a `Project` holds is compared here. `pipeline/comparing` adds pictures and replays.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath

from arkadia.edits.campaign import delete_board, levels_with, rename_board, rename_family
from arkadia.edits.comparing.boards import board_changes, kind_of
from arkadia.edits.comparing.campaign import (
    at_former_place,
    campaign_changes,
    place_words,
    renamed_worlds,
    with_new_ids,
    with_world,
    world_name,
)
from arkadia.edits.comparing.change import Action, Change, Subject, taken_back
from arkadia.edits.comparing.looks import placements, sprite_changes, theme_changes
from arkadia.edits.comparing.properties import declaration_changes, with_properties_renamed
from arkadia.edits.comparing.translations import translation_changes
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.project import CAMPAIGN_FILE, Campaign, Project
from arkadia.work.threads import giving_way

__all__ = ["Action", "Change", "Subject", "changes", "former_ids", "taken_back"]

_CLUES: tuple[Callable[[Board], object], ...] = (
    lambda board: board.identity,
    lambda board: board.text_key,
    lambda board: board.id,
)


def former_ids(old: Project, new: Project) -> dict[str, str]:
    """The old id of each board that both versions have, by its new id."""
    found: dict[str, str] = {}
    for clue in _CLUES:
        taken = set(found.values())
        free = {clue(board): board.id for board in old.boards.values() if board.id not in taken}
        for board in new.boards.values():
            if board.id not in found and clue(board) in free:
                found[board.id] = free.pop(clue(board))
    return found


def changes(old: Project, new: Project) -> list[Change]:
    """Every change. Unreadable files come first, then each board's own changes, and then those that boards share."""
    found = [*_unreadable(old, "old"), *_unreadable(new, "new")]
    has_campaigns = all(error.file != CAMPAIGN_FILE for error in (*old.unreadable, *new.unreadable))
    former = former_ids(old, new)
    renamings: list[Change] = []
    if has_campaigns:
        old, renamings = _with_renamings(old, new)
    campaign = with_new_ids(old.campaign, {was: name for name, was in former.items()})
    for board in giving_way(new.boards_in_order):
        was = former.get(board.id)
        found += _edits(old.boards[was], board) if was else _arrival(board, old, new)
    gone = [board for board in old.boards_in_order if board.id not in former.values()]
    found += [change for board in gone for change in _departure(board, old, new, campaign)]
    found += renamings
    if has_campaigns:
        boards = {name: replace(old.boards[was], id=name) for name, was in former.items()}
        before = replace(old, campaign=campaign, boards={board.id: board for board in gone} | boards)
        came_or_went = {change.level or "" for change in found if _is_coming_or_going(change)}
        found += [*campaign_changes(before, new, came_or_went), *theme_changes(before, new)]
        found += declaration_changes(before, new)
    return [*found, *sprite_changes(old, new), *translation_changes(old, new)]


def _is_coming_or_going(change: Change) -> bool:
    return change.subject is Subject.LEVEL and change.action in (Action.ADDED, Action.REMOVED)


def _with_renamings(old: Project, new: Project) -> tuple[Project, list[Change]]:
    """The old version with its properties, worlds and families called as they are now, and those changes."""
    old, found = with_properties_renamed(old, new)
    for was, name in renamed_worlds(old.campaign, new.campaign).items():
        old, world = with_world(old, was, id=name), new.campaign.world(name)
        sentence, undo = (
            f"Changed the id of {world_name(world)} from {was} to {name}.",
            partial(with_world, world_id=name, id=was),
        )
        found += Change(Subject.WORLD, Action.RENAMED, sentence, shared=name, undo=undo).reaching(world.levels)
    # A renamed family keeps the key of its translations.
    had, has = ({each.key or each.id: each.id for each in side.campaign.families} for side in (old, new))
    for key in has | had:
        was, name = had.get(key, key), has.get(key, key)
        if was != name and was not in has.values() and not (levels_with(new, was) or levels_with(old, name)):
            with suppress(InputError):
                old, undo = rename_family(old, was, name), partial(rename_family, old=name, new=was)
                change = Change(
                    Subject.FAMILY, Action.RENAMED, f"Renamed the family {was} to {name}.", shared=name, undo=undo
                )
                found += change.reaching(level.id for level in levels_with(new, name))
    return old, found


def _on_board(board_id: str, undo: Callable[[Board], Board], project: Project) -> Project:
    return replace(project, boards={**project.boards, board_id: undo(project.boards[board_id])})


def _edits(old: Board, new: Board) -> Iterator[Change]:
    if old.id != new.id:
        sentence, undo = (
            f"Renamed the {kind_of(new)} {old.id} to {new.id}.",
            partial(rename_board, old=new.id, new=old.id),
        )
        yield Change(Subject.LEVEL, Action.RENAMED, sentence, new.id, former_id=old.id, undo=undo)
    for change, board_undo in board_changes(old, new):
        yield replace(change, level=new.id, undo=partial(_on_board, new.id, board_undo))


def _titled(board: Board) -> str:
    return f"the {kind_of(board)} {board.id}" + (f" “{board.title}”" if board.title else "")


def _arrival(board: Board, old: Project, new: Project) -> Iterator[Change]:
    if doubts := _doubts(board, old, new, "old"):
        yield from doubts
    elif not old.why_unreadable(board.id):
        sentence = f"Added {_titled(board)}, {place_words(new.campaign, board.id)}."
        yield Change(Subject.LEVEL, Action.ADDED, sentence, board.id, undo=partial(delete_board, board_id=board.id))


def _departure(board: Board, old: Project, new: Project, campaign: Campaign) -> Iterator[Change]:
    def undo(project: Project) -> Project:
        if board.id in project.boards:
            raise InputError(f"Another level has the id {board.id} now. Rename that one first.")
        return at_former_place(campaign, board.id, replace(project, boards={**project.boards, board.id: board}))

    if doubts := _doubts(board, new, old, "new"):
        yield from doubts
    elif not new.why_unreadable(board.id):
        sentence = f"Removed {_titled(board)}, which was {place_words(old.campaign, board.id)}."
        yield Change(Subject.LEVEL, Action.REMOVED, sentence, board.id, undo=undo)


def _board_id_of(error: InputError) -> str | None:
    path = PurePosixPath(error.file)
    return path.stem if path.parts[:1] == ("levels",) and error.file != CAMPAIGN_FILE else None


def _doubts(board: Board, lacking: Project, having: Project, side: str) -> list[Change]:
    """A board that one side seems to lack may lie there in an unreadable file of another name."""
    known = {None, *having.boards, *lacking.boards}
    files = [error.file for error in lacking.unreadable if _board_id_of(error) not in known]
    if not files or lacking.why_unreadable(board.id):
        return []
    sentence = f"It is in no readable file of the {side} version, but may be in {' or '.join(files)}."
    return [Change(Subject.LEVEL, Action.UNREADABLE, sentence, board.id)]


def _unreadable(project: Project, side: str) -> Iterator[Change]:
    for error in project.unreadable:
        cause = ": ".join(filter(None, (error.place, error.cause))).rstrip(".")
        sentence = f"{error.file} was not compared, since its {side} version can't be read: {cause}."
        change = Change(Subject.FILE, Action.UNREADABLE, sentence, _board_id_of(error), shared=error.file)
        sprite = {error.file.removeprefix("assets/sprites/").rpartition(".")[0]}
        placing = [board.id for board in project.boards_in_order if placements(board, sprite)]
        yield from change.reaching(placing) if placing else [change]
