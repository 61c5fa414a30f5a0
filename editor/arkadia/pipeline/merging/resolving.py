"""Writing the user's picks, and marking their files as resolved for git."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple

from arkadia.edits import campaign as campaign_edits
from arkadia.edits.merging import Side
from arkadia.edits.merging.new_ids import free_like
from arkadia.errors import InputError, errors_in
from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.names import listed
from arkadia.model.project import CAMPAIGN_FILE, Campaign, Project
from arkadia.pipeline.merging.conflicts import Conflict, Conflicts, Picks, content_on_disk, value_of
from arkadia.storage.bundle.replay_file import with_level_id
from arkadia.storage.disk.files import ChangedOnDiskError
from arkadia.storage.disk.journal import Journal
from arkadia.storage.disk.lock import locked
from arkadia.storage.git.operation import conflicted_anywhere, content_at, files_at, mark_resolved
from arkadia.storage.project.loading import safe_path
from arkadia.storage.project.save_plan import replays_beside
from arkadia.storage.project.source_files import board_fields, campaign_fields, read_board, read_campaign
from arkadia.storage.project.yaml_saving import encode_yaml

_Contents = dict[str, bytes | None]
"""Files by their names. None stands for one that is not there."""


class Resolved(NamedTuple):
    lines: list[str]
    """What has been done, and what to do next."""
    is_complete: bool
    """Whether the project has no conflict left."""


def resolve(
    project: Project, conflicts: Conflicts, files: Sequence[Conflict], picks: Picks, kept: Collection[str] = ()
) -> Resolved:
    """Write and stage these files, all or none. Those that are `kept` are staged as they are. Nothing is committed.

    A level that needs a new id takes none that the open `project` has.
    """
    repository = conflicts.repository
    with locked(repository.root):
        plan = _Plan(conflicts, {*campaign_edits.taken_ids(project), *project.text_keys})
        for file in files:
            if plan.on_disk(file.name) != file.found:
                raise ChangedOnDiskError("has just been changed by another program, so nothing was written", file.name)
            plan.contents[file.name] = file.found if file.name in kept else file.content(picks.get(file.name, {}))
        for file in (each for each in files if each.name not in kept and each.clashes):
            plan.follow(file, picks[file.name][file.clashes[0]])
        plan.carry_out()
    lines = [f"Resolved, and marked so for git: {listed([file.name for file in files])}.", *plan.remarks]
    own, everywhere = repository.conflicted_files(), conflicted_anywhere(repository)
    if everywhere:
        where = "" if own else ", outside this project"
        return Resolved([*lines, f"Still in conflict{where}: {listed(own or everywhere)}."], not own)
    command = conflicts.operation.command
    step = "git commit" if command in ("", "merge") else f"git {command} --continue"
    ending = f"Nothing is committed. Look at the problems and the replays, and then run: {step}"
    return Resolved([*lines, ending], True)


class _Plan:
    def __init__(self, conflicts: Conflicts, taken_ids: set[str]) -> None:
        self._taken_ids = taken_ids
        self._conflicts, self._repository, self._root = conflicts, conflicts.repository, conflicts.repository.root
        self.contents: _Contents = {}
        self.remarks: list[str] = []

    def on_disk(self, name: str) -> bytes | None:
        return content_on_disk(self._root, name)

    def carry_out(self) -> None:
        before = {name: self.on_disk(name) for name in self.contents}
        changed = [name for name in before if before[name] != self.contents[name]]
        self._write(self.contents, changed)
        try:
            mark_resolved(self._repository, list(self.contents))
        except InputError:
            self._write(before, changed)
            raise

    def _write(self, contents: Mapping[str, bytes | None], names: list[str]) -> None:
        paths = {safe_path(self._root, name): contents[name] for name in names}
        writes = {path: content for path, content in paths.items() if content is not None}
        Journal(self._root, "levels", CATALOG_FOLDER).apply(writes, paths.keys() - writes.keys())

    def follow(self, file: Conflict, side: Side) -> None:
        """Git has merged a level's replays and its place as if it were deleted, or as if two levels were one."""
        other = Side.THEIRS if side is Side.OURS else Side.OURS
        won, lost = file.values[side], file.values[other]
        if file.replays is not None:
            ours, theirs = self._replays(file, side), self._replays(file, other)
            self.contents |= dict.fromkeys(file.replays)
            self.contents |= {name: None for name, each in theirs.items() if self.on_disk(name) == each}
            self.contents |= {n: each for n, each in ours.items() if n in self.contents or self.on_disk(n) is None}
        if file.is_two_levels and isinstance(lost, Board):
            self._keep_under_new_id(file, lost, other)
        elif file.replays is not None and isinstance(won, Board):
            self._list_again(won.id, side)
        elif file.replays is not None and isinstance(lost, Board) and file.sides[side] is None:
            self._set_campaign(campaign_edits.delete_board(self._campaign(lost.id), lost.id))

    def _commit(self, side: Side) -> str:
        return self._conflicts.operation.commit_of(ours=side is Side.OURS)

    def _replays(self, file: Conflict, side: Side) -> _Contents:
        if file.sides[side] is None or file.replays is None:
            return {}
        names = files_at(self._repository, self._commit(side), replays_beside(file.name))
        return {name: content_at(self._repository, self._commit(side), name) for name in names}

    def _keep_under_new_id(self, file: Conflict, board: Board, side: Side) -> None:
        project = self._campaign(board.id)
        self._taken_ids.update(project.campaign.order)
        new_id = free_like(board.id, self._taken_ids)
        name = PurePosixPath(file.name).with_stem(new_id).as_posix()
        renamed = replace(board, id=new_id)
        self.contents[name] = encode_yaml(name, renamed, board_fields, read_board, file.sides[side] or b"")
        for replay, content in self._replays(file, side).items():
            moved = replays_beside(name) + replay.removeprefix(replays_beside(file.name))
            self.contents[moved] = content and with_level_id(content, new_id)
        if board.id in project.campaign.order:
            world = project.campaign.world_of(board.id)
            position = (world.levels if world else project.campaign.stages).index(board.id) + 1
            self._set_campaign(campaign_edits.move_board(project, new_id, world.id if world else "", position))
        self.remarks.append(
            f"“{board.title or board.id}” is now the level {new_id}. Any translations and notes that it had are still "
            f"under {board.id}, so look at both levels' text."
        )

    def _list_again(self, board_id: str, side: Side) -> None:
        project = self._campaign(board_id)
        earlier = value_of(CAMPAIGN_FILE, content_at(self._repository, self._commit(side), CAMPAIGN_FILE))
        if board_id in project.campaign.order or not isinstance(earlier, Campaign) or board_id not in earlier.order:
            return
        was = earlier.world_of(board_id)
        world = next((each for each in project.campaign.worlds if was and each.id == was.id), None)
        if was and not world:
            self.remarks.append(f"{board_id} has no place in the campaign, since its world {was.id} is gone.")
            return
        before, now = (was.levels, world.levels) if was and world else (earlier.stages, project.campaign.stages)
        position = max((now.index(each) + 1 for each in before[: before.index(board_id)] if each in now), default=0)
        if was and world and was.boss == board_id and not world.boss:
            project = campaign_edits.with_world(project, replace(world, boss=board_id))
        self._set_campaign(campaign_edits.move_board(project, board_id, world.id if world else "", position))
        self.remarks.append(f"{board_id} is back in its place in the campaign, with its replays.")

    def _campaign_content(self) -> bytes | None:
        return self.contents[CAMPAIGN_FILE] if CAMPAIGN_FILE in self.contents else self.on_disk(CAMPAIGN_FILE)

    def _campaign(self, board_id: str) -> Project:
        if CAMPAIGN_FILE not in self.contents and any(each.name == CAMPAIGN_FILE for each in self._conflicts.files):
            raise InputError(f"has the place of {board_id}, so pick its sides too before you finish", CAMPAIGN_FILE)
        with errors_in(CAMPAIGN_FILE):
            campaign = value_of(CAMPAIGN_FILE, self._campaign_content())
        return Project(self._root, campaign if isinstance(campaign, Campaign) else Campaign())

    def _set_campaign(self, project: Project) -> None:
        if (earlier := self._campaign_content()) and value_of(CAMPAIGN_FILE, earlier) != project.campaign:
            content = encode_yaml(CAMPAIGN_FILE, project.campaign, campaign_fields, read_campaign, earlier)
            self.contents[CAMPAIGN_FILE] = content
