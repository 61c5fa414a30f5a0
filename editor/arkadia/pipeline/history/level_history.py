"""The changes that reach one level, and taking back one of them without leaving anything dangling."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from arkadia.edits.campaign import without_spare_patches
from arkadia.edits.comparing import Action, Change, Subject, changes, former_ids, taken_back
from arkadia.edits.team_notes import with_notes_returned
from arkadia.errors import InputError
from arkadia.model.board import Board, Fixture, Level, Part
from arkadia.model.project import Project
from arkadia.pipeline.history.pictures import copy_name, missing_files, pictures_of, redrawn, with_picture_named
from arkadia.storage.project.identities import with_identities


class TakingBack(NamedTuple):
    project: Project
    along: list[Change]
    """The other changes that had to go too, since something would have been left dangling."""
    files: dict[str, bytes]
    """Old pictures that must be written first, by their names under assets/."""


def matched(old: Project, new: Project) -> Project:
    """The old version, in which each board has the identity of its version in the new."""
    had, has = ({board.identity for board in each.boards.values()} for each in (old, new))
    strangers = [board for board in old.boards.values() if board.identity not in has]
    found = with_identities(strangers, (board for board in new.boards.values() if board.identity not in had))
    return replace(old, boards={**old.boards, **{board.id: board for board in found}}) if strangers else old


def former_board(old: Project, new: Project, board_id: str) -> Board | None:
    """The old version of one of the new version's boards, whatever it was called then."""
    return old.boards.get(former_ids(matched(old, new), new).get(board_id, ""))


@dataclass(frozen=True)
class LevelHistory:
    old: Project
    new: Project
    board_id: str

    @property
    def was(self) -> Board | None:
        return former_board(self.old, self.new, self.board_id)

    def changes(self) -> list[Change]:
        """The level's own changes, and those to the sprites, pictures and theme that it shows."""
        old, new, was = matched(self.old, self.new), self.new, self.was
        pictures = []
        if was and old.root != new.root:
            board = new.boards[self.board_id]
            pictures = list(redrawn(old, was, new, board))
            # A picture that was taken back lies under a new name, which is no change.
            shown = pictures_of(new, board)
            for name in pictures_of(old, was):
                if (copy := copy_name(old, name)) in shown:
                    old = with_picture_named(name, copy, [was.id], old)
        return [*filter(self._reaches, changes(old, new)), *pictures]

    def _reaches(self, change: Change) -> bool:
        # A level that has gone may have had this one's id.
        is_departure = change.subject is Subject.LEVEL and change.action is Action.REMOVED
        return change.level == self.board_id and not is_departure

    def take_back(self, change: Change) -> TakingBack:
        """Raises InputError if the change can't go, even with others."""
        identity, was = self.new.boards[self.board_id].identity, self.was
        known = _loose_ends(self.new, identity) | _loose_ends(matched(self.old, self.new), identity)
        project, along = taken_back(self.new, change), []
        while loose := _loose_ends(project, identity) - known:
            other = self._mending(project, identity, loose, known)
            if other is None or other in along:
                raise InputError(f"This can't be taken back, since {min(loose)}.")
            project = taken_back(project, other)
            along.append(other)
        board = project.version_of(before := self.new.boards[self.board_id])
        if board is None or was is None:
            return TakingBack(project, along, {})
        project = with_notes_returned(project, before, board)
        wanted = pictures_of(project, board).keys() - pictures_of(self.new, before).keys()
        project = without_spare_patches(project) if board.patches != before.patches else project
        return TakingBack(project, along, missing_files(self.old, was, project, wanted))

    def _mending(self, project: Project, identity: object, loose: set[str], known: set[str]) -> Change | None:
        """Another change of the level whose taking back ties up a loose end, and leaves the fewest."""
        board = _board_with(project, identity)
        others = LevelHistory(self.old, project, board.id).changes() if board else []
        tried = []
        for other in (each for each in others if each.undo and _may_mend(each)):
            try:
                left = _loose_ends(taken_back(project, other), identity) - known
            except InputError:
                continue
            if not left:
                return other
            if not loose <= left:
                tried.append((len(left), other))
        return min(tried, key=lambda each: each[0])[1] if tried else None


def _may_mend(change: Change) -> bool:
    is_look = change.subject in (Subject.THEME, Subject.TRANSLATION, Subject.LEVEL, Subject.TEXT)
    return not is_look and change.action is not Action.MOVED


def _board_with(project: Project, identity: object) -> Board | None:
    return next((board for board in project.boards.values() if board.identity is identity), None)


def _loose_ends(project: Project, identity: object) -> set[str]:
    """What names something that is not there, each as a clause. Families are examined on one board only."""
    loose = {
        f"the sprite {name} would be missing in the level {board.text_key}"
        for board in project.boards.values()
        for name in board.placed_sprites - project.sprites.keys()
    }
    worlds = (world for world in project.campaign.worlds if world.boss and world.boss not in world.levels)
    loose |= {f"the boss of the world {world.id} would not be in it" for world in worlds}
    if (board := _board_with(project, identity)) is None:
        return loose
    missions, adventures = (board.missions, board.adventures) if isinstance(board, Level) else ((), ())
    families = {"", *(item.family for item in board.items)}
    named = [(each.id, family) for each in missions for family in each.families]
    named += [(each.id, each.family) for each in adventures]
    loose |= {
        f"{name} would name the family {family}, which has no items" for name, family in named if family not in families
    }
    effects = Counter(each.family for each in adventures if each.family)
    loose |= {f"the family {family} would have two adventures" for family, count in effects.items() if count > 1}
    ids = {"", *Fixture, *Part, *(each.id for things in (board.items, missions, adventures) for each in things)}
    return loose | {
        f"a warning about {each.about} would be accepted" for each in board.accepted if each.about not in ids
    }
