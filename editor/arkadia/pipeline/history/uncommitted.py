"""Which levels and worlds differ from the last commit."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from arkadia.art.assets import picture_stamp
from arkadia.edits.comparing import Action, Change, Subject, changes
from arkadia.errors import InputError
from arkadia.model.project import Campaign, Project
from arkadia.pipeline.history.level_history import matched
from arkadia.pipeline.history.pictures import pictures_of
from arkadia.storage.git.repository import Repository
from arkadia.storage.git.snapshot import Snapshot
from arkadia.storage.project.loading import YAML_ENDINGS
from arkadia.storage.project.versions import Version
from arkadia.work.threads import give_way

_NO_PICTURES = (*YAML_ENDINGS, ".json", ".po")


class LastCommit(NamedTuple):
    id: str
    project: Project
    redrawn: dict[str, list[str]]
    """The pictures whose files have changed since, by the id that each board showing them had."""


class Uncommitted(NamedTuple):
    """A sentence for each change, by the id of its level or world. The campaign's are under the world ""."""

    levels: dict[str, list[str]]
    worlds: dict[str, list[str]]
    added: set[str]


def read_last_commit(saved: Version, earlier: LastCommit | None) -> LastCommit | None:
    """None if git can't tell of one, or ignores the project. The `earlier` one saves reading a commit again."""
    with suppress(InputError):
        repository = Repository.of(saved.project.root)
        head, changed = repository.commit_id("HEAD"), repository.changed_files()
        if earlier and earlier.id == head:
            project = earlier.project
        else:
            with Snapshot(repository, head, saved, only_yaml=True) as snapshot:
                project = snapshot.project
        if project.boards or changed:
            files = {repository.root / name for name in changed if not name.lower().endswith(_NO_PICTURES)}
            return LastCommit(head, project, _redrawn(project, saved.project.assets, files) if files else {})
    return None


def _redrawn(old: Project, assets: Path, files: set[Path]) -> dict[str, list[str]]:
    def has_changed(name: str) -> bool:
        give_way()
        with suppress(InputError):
            stamp = picture_stamp(assets, name)
            return any(each[0] in files for each in (stamp.own, *stamp.linked))
        return assets / name in files

    shown = {board.id: pictures_of(old, board) for board in old.boards.values()}
    changed = set(filter(has_changed, {name for names in shown.values() for name in names}))
    return {board: found for board, names in shown.items() if (found := [name for name in names if name in changed])}


def uncommitted(last: LastCommit, project: Project) -> Uncommitted:
    old = matched(last.project, project)
    found = Uncommitted(defaultdict(list), defaultdict(list), set())
    for change in _changes(old, project):
        if change.subject is Subject.LEVEL and change.action is Action.REMOVED:
            world = old.campaign.world_of(change.level or "")
            is_there = world and any(each.id == world.id for each in project.campaign.worlds)
            found.worlds[world.id if world and is_there else ""].append(change.sentence)
            continue
        if change.subject is Subject.WORLD and change.action is not Action.REMOVED:
            found.worlds[change.shared].append(change.sentence)
        elif change.level is None:
            found.worlds[""].append(change.sentence)
        else:
            found.levels[change.level].append(change.sentence)
            if change.subject is Subject.LEVEL and change.action is Action.ADDED:
                found.added.add(change.level)
    new_ids = project.new_ids_since(old)
    for was, names in last.redrawn.items():
        found.levels[new_ids.get(was, was)] += [f"Changed the file assets/{name}." for name in names]
    worlds = {name: list(dict.fromkeys(sentences)) for name, sentences in found.worlds.items()}
    return Uncommitted(dict(found.levels), worlds, found.added)


def _changes(old: Project, new: Project) -> Iterator[Change]:
    """All but translations, and but the numbers that shift when another level comes or goes."""
    if old.campaign == new.campaign and old.sprites == new.sprites:
        # After most edits only a few boards differ, and the hundreds of others need no look.
        same = {name for name, board in new.boards.items() if old.boards.get(name) is board}
        old, new = (
            replace(each, campaign=Campaign(), boards={name: each.boards[name] for name in each.boards.keys() - same})
            for each in (old, new)
        )
    found = changes(replace(old, catalogs={}), replace(new, catalogs={}))
    return (change for change in found if change.shared != "labels")
