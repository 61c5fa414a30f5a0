"""Merging the YAML file of a level, a sprite, a team note or the campaign."""

import contextlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Generic, Self

from arkadia.edits.merging import Clash, Merge, Side, Winner
from arkadia.edits.merging.renamed import disputes, renamings, settled, with_ids
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.names import listed
from arkadia.model.project import Campaign, Project
from arkadia.pipeline.merging.commits import Commits
from arkadia.pipeline.merging.namesakes import who_yields
from arkadia.pipeline.merging.outcome import Outcome, T, Versions
from arkadia.storage.disk import files
from arkadia.storage.project.identities import with_identities
from arkadia.storage.project.source_files import (
    board_fields,
    campaign_fields,
    read_board,
    read_campaign,
    read_sprite,
    read_team_note,
    sprite_fields,
    team_note_fields,
)
from arkadia.storage.project.yaml_comment_merging import with_comments_of_both
from arkadia.storage.project.yaml_comments import comments_in
from arkadia.storage.project.yaml_saving import encode_yaml
from arkadia.storage.schemas import Data

_HOMELESS = "# Merging could not keep the comments below in their places."


@dataclass(frozen=True)
class YamlFile(Generic[T]):
    """Three versions of a file, and how its kind is read and written."""

    contents: Versions[bytes]
    read: Callable[[str], T]
    fields: Callable[[T], Data]

    def values(self) -> Versions[T | None]:
        """A file that both sides have added has no base."""
        base = self.contents.base
        return self.contents.each(lambda each: None if each is base and not each else self.read(_text(each)))

    def changed_to(self, values: Versions[T | None]) -> Self:
        """The file with these versions written over its own, where they are given."""
        pairs = zip(self.contents, values, strict=True)
        written = (old if new is None else encode_yaml("", new, self.fields, self.read, old) for old, new in pairs)
        return replace(self, contents=Versions(*written))

    def outcome(
        self,
        projects: Versions[Project],
        value_in: Callable[[Project], T],
        commits: Commits,
        more_clashes: Sequence[Clash] = (),
        settle: Callable[[T, Winner], T] = lambda value, _: value,
    ) -> Outcome:
        """`settle` decides `more_clashes` in the merged value."""
        merge, file, remarks = Merge(*projects), self, []
        if merge.has_new_ids:
            side, renaming, stranded = who_yields(projects, commits.references)
            renamed = projects._replace(**{side.value: renaming.with_new_ids(projects.of(side))})
            # The new ids are written first, so that comments go with their things and not with the namesakes.
            file = self.changed_to(
                Versions[T | None](None, None, None)._replace(**{side.value: value_in(renamed.of(side))})
            )
            merge, whose = Merge(*renamed), "Our" if side is Side.OURS else "Their"
            remarks = [f"Both sides took one id. {whose}{note.removeprefix('Your')}" for note in renaming.notes]
            if stranded := [name for name in stranded if not commits.is_merged_too(name)]:
                remarks.append(f"The old id is still used in {listed(stranded)}; point that to the new one.")

        def value(winner: Winner) -> T:
            return settle(value_in(merge.result(winner)), winner)

        def write(winner: Winner) -> bytes:
            return file.holding(value(winner))

        return Outcome.of(write, [*merge.clashes, *more_clashes], remarks)._replace(write=write, value=value)

    def holding(self, value: T) -> bytes:
        """A file with this value, and the comments of both sides."""
        base, text, theirs = map(_text, self.changed_to(Versions(value, value, value)).contents)
        with contextlib.suppress(InputError):
            joined = with_comments_of_both(base, text, theirs)
            if self.fields(self.read(joined)) == self.fields(self.read(text)):
                text = joined
        # One side may have commented on what the other has deleted.
        was, mine, other = (_comments(_text(each)) for each in self.contents)
        lost = ((mine - was) | (other - was)) - _comments(text)
        if lost:
            heading = [] if _HOMELESS in text or _HOMELESS in lost else [_HOMELESS]
            text = text.removesuffix("\n") + "\n" + "".join(f"{line}\n" for line in (*heading, *lost.elements()))
        self.read(text)
        return files.encode_like(text, self.contents.ours)

    def unrelated(self, name: str, ours: str, theirs: str, remark: str) -> Outcome:
        """Two different things in one file, which must not be blended."""
        return Outcome(
            self.contents.ours, self.contents.theirs, [Clash((name,), ours, theirs)], [remark], is_whole=True
        )


def _text(content: bytes) -> str:
    return files.decode(content).lstrip("\ufeff")


def _comments(text: str) -> Counter[str]:
    return Counter(each.text for each in comments_in(text))


def merged_level(contents: Versions[bytes], commits: Commits) -> Outcome:
    file = YamlFile(contents, read_board, board_fields)
    base, ours, theirs = file.values()
    assert ours
    assert theirs
    if base is None and ours != theirs:
        remark = f"Both sides have made a new level {ours.id}. Each is whole between the markers; one needs another id."
        return file.unrelated(ours.id, _level_words("added", ours), _level_words("added", theirs), remark)
    base = base or ours
    ours, theirs = (with_identities([each], [base])[0] for each in (ours, theirs))
    if ours == theirs:
        return Outcome.of(lambda _: file.holding(ours), ())
    if not (base.identity is ours.identity is theirs.identity):
        words = ["changed" if each.identity is base.identity else _level_words("now", each) for each in (ours, theirs)]
        return file.unrelated(base.id, words[0], words[1], f"Another level has taken the place of {base.id}.")
    boards = Versions(base, ours, theirs)
    disputed = list(disputes(*boards))
    if any(ids := renamings(*boards)):
        # Things may swap ids. By way of ids that nothing has, each keeps its comments.
        aside = ({key: f"{new}-in-passing" for key, new in each.items()} for each in ids)
        file = file.changed_to(Versions(*map(with_ids, boards, aside)))
        boards = Versions(*map(with_ids, boards, ids))
        file = file.changed_to(Versions(*boards))
    projects = boards.each(lambda each: Project(Path(), boards={each.id: each}))
    outcome = file.outcome(
        projects,
        lambda project: next(iter(project.boards.values())),
        commits,
        [each.clash(ours.id) for each in disputed],
        lambda board, winner: settled(board, disputed, ours.id, winner),
    )
    return outcome._replace(remarks=[*outcome.remarks, *_replays_left_behind(boards, commits)])


def _replays_left_behind(boards: Versions[Board], commits: Commits) -> list[str]:
    """git gives a driver no file that only one side has, so a new replay can't follow the other side's mirroring."""
    behind = [side for side in Side if boards.of(side).moved == boards.base.moved]
    if len(behind) != 1 or not (names := commits.replays_added(behind[0])):
        return []
    moved = "The level was mirrored, turned or shifted"
    return [f"{moved}, but {listed(names)} came from the other side and did not follow; see 'arkadia replay'."]


def _level_words(verb: str, board: Board) -> str:
    return f"{verb} “{board.title}”" if board.title else f"{verb} an untitled level"


def merged_campaign(contents: Versions[bytes], commits: Commits) -> Outcome:
    file = YamlFile(contents, read_campaign, campaign_fields)
    projects = file.values().each(lambda each: Project(Path(), each or Campaign()))
    return file.outcome(projects, lambda project: project.campaign, commits)


def merged_sprite(name: str, contents: Versions[bytes], commits: Commits) -> Outcome:
    file = YamlFile(contents, partial(read_sprite, name), sprite_fields)
    projects = file.values().each(lambda each: Project(Path(), sprites={name: each} if each else {}))
    return file.outcome(projects, lambda project: project.sprites[name], commits)


def merged_team_note(name: str, contents: Versions[bytes], commits: Commits) -> Outcome:
    file = YamlFile(contents, partial(read_team_note, name), team_note_fields)
    projects = file.values().each(lambda each: Project(Path(), team_notes={name: each} if each else {}))
    return file.outcome(projects, lambda project: project.team_notes[name], commits)
