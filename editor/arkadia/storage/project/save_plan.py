"""Which files a save writes, moves and deletes."""

import contextlib
import itertools
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.board import Board, Stage
from arkadia.model.catalog import Catalog
from arkadia.model.names import listed
from arkadia.model.project import CAMPAIGN_FILE, Project, Sprite
from arkadia.model.replay import WithReplays
from arkadia.model.team_notes import TeamNote
from arkadia.storage.bundle.json_patch import with_fields
from arkadia.storage.bundle.match_file import LOG_FOLDER, renamed_boards
from arkadia.storage.bundle.replay_file import REPLAYS_ENDING, with_level_id
from arkadia.storage.disk import files
from arkadia.storage.disk.files import ChangedOnDiskError
from arkadia.storage.project.carried_plays import Change, PlayCarrier
from arkadia.storage.project.loading import SPRITE_FOLDER, SourceFile, safe_path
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
from arkadia.storage.project.yaml_saving import encode_yaml
from arkadia.storage.translations.po.catalog_file import catalog_content

SET_ASIDE_ENDING = ".replaced"


class RemovedBoard(NamedTuple):
    """A deleted board's files, kept in case it comes back."""

    file: SourceFile
    replays: Mapping[str, bytes]


def board_files(known: Mapping[str, SourceFile]) -> dict[object, SourceFile]:
    return {file.value.identity: file for file in known.values() if isinstance(file.value, Board)}


def file_name(project: Project, board: Board, saved: Project, file: SourceFile | None) -> str:
    """The board's file once the project is saved. `file` is the one that it has in `saved`."""
    stays = file and file.value.id == board.id and _folder(project, board) == _folder(saved, file.value)
    return file.name if file and stays else f"{_folder(project, board)}/{board.id}.yaml"


def replays_beside(board_file: str) -> str:
    return board_file.rpartition(".")[0] + REPLAYS_ENDING


def replay_contents(root: Path, board_file: str) -> dict[str, bytes]:
    """Every file in a board's folder of replays, by its name there."""
    folder = replays_beside(board_file)
    paths = [path for path in sorted(safe_path(root, folder).rglob("*")) if path.is_file()]
    names = [path.relative_to(root).as_posix() for path in paths]
    return {name[len(folder) + 1 :]: files.read_bytes(safe_path(root, name)) for name in names}


def _folder(project: Project, board: Board) -> str:
    if world := project.campaign.world_of(board.id):
        return f"levels/{world.id}"
    return "levels/stages" if isinstance(board, Stage) else "levels"


class SavePlan:
    def __init__(
        self,
        project: Project,
        saved: Project,
        known: Mapping[str, SourceFile],
        as_read: Mapping[str, SourceFile],
        removed: Mapping[object, RemovedBoard],
        carrier: PlayCarrier,
    ) -> None:
        """`known` are the files of `saved`. `as_read` has each file as it was last parsed."""
        self._root, self._saved, self._known, self._as_read = saved.root, saved, known, as_read
        self._carrier = carrier
        self.kept: dict[str, SourceFile] = {}
        """Every YAML and PO file that the project will have after the save."""
        self.writes: dict[str, bytes] = {}
        self.removed = dict(removed)
        """The deleted boards, by their identities, after the save."""
        self.rewritten: list[tuple[SourceFile, bytes]] = []
        """Each YAML file that the save changes, with its new content."""
        self._vacated: dict[str, bytes] = {}
        """The present content of each file that the save moves, deletes or rewrites without having loaded it."""
        self._plan_boards(project)
        self._plan_logs(project)
        self._plan_sprites(project)
        if CAMPAIGN_FILE in known or project.campaign != saved.campaign:
            encode = partial(encode_yaml, CAMPAIGN_FILE, project.campaign, campaign_fields, read_campaign)
            self._plan_file(CAMPAIGN_FILE, project.campaign, known.get(CAMPAIGN_FILE), encode)
        self._plan_catalogs(project)
        self._plan_team_notes(project)

    @property
    def deleted(self) -> set[str]:
        return self._vacated.keys() - self.writes.keys() - self.kept.keys()

    def _plan_boards(self, project: Project) -> None:
        unclaimed = board_files(self._known)
        for board in project.boards.values():
            file = unclaimed.pop(board.identity, None)
            name = file_name(project, board, self._saved, file)
            is_moving = file and (file.name != name or file.value.moved != board.moved)
            replays: Mapping[str, bytes] = self._vacate(file) if file and is_moving else {}
            made_on = file.value if file else board
            if (removed := self.removed.pop(board.identity, None)) and file is None:
                (file, replays), made_on = removed, removed.file.value
            elif file is None and isinstance(board.identity, WithReplays):
                replays, made_on = board.identity.replays, replace(board.identity.made_on, identity=board.identity)
            encode = partial(encode_yaml, name, board, board_fields, partial(read_board, check_contours=False))
            self._plan_file(name, board, file, encode)
            for replay, content in replays.items():
                carried = self._carrier.replay(content, Change(made_on, board), self._saved.sprites)
                self.writes[f"{replays_beside(name)}/{replay}"] = with_level_id(carried, board.id)
        self.removed |= {identity: RemovedBoard(file, self._vacate(file)) for identity, file in unclaimed.items()}

    def _plan_logs(self, project: Project) -> None:
        new_ids, old = project.new_ids_since(self._saved), board_files(self._known)
        changes = [Change(old[each.identity].value, each) for each in project.boards.values() if each.identity in old]
        is_moved = any(before.moved != after.moved for before, after in changes)
        for path in sorted((self._root / LOG_FOLDER).glob("*.json")) if new_ids or is_moved else ():
            name = f"{LOG_FOLDER}/{path.name}"
            # A log that can't be read is left alone, and `arkadia replay` reports it.
            with contextlib.suppress(InputError):
                content = files.read_bytes(safe_path(self._root, name))
                carried = self._carrier.log(name, content, {each.old.id: each for each in changes}, self._saved.sprites)
                if (renamed := with_fields(carried, partial(renamed_boards, names=new_ids))) != content:
                    self.writes[name], self._vacated[name] = renamed, content

    def _plan_sprites(self, project: Project) -> None:
        unclaimed = {file.value.id: file for file in self._known.values() if isinstance(file.value, Sprite)}
        # A renamed sprite is known by its picture, and its new file keeps the old one's comments.
        gone = {file.value.art: file for name, file in unclaimed.items() if name not in project.sprites}
        for sprite in project.sprites.values():
            earlier = unclaimed.pop(sprite.id, None)
            name = earlier.name if earlier else f"{SPRITE_FOLDER}/{sprite.id}.yaml"
            earlier = earlier or gone.get(sprite.art)
            encode = partial(encode_yaml, name, sprite, sprite_fields, partial(read_sprite, sprite.id))
            self._plan_file(name, sprite, earlier, encode)
        self._vacated |= {file.name: file.content for file in unclaimed.values()}

    def _plan_catalogs(self, project: Project) -> None:
        unclaimed = {file.value.locale: file for file in self._known.values() if isinstance(file.value, Catalog)}
        for catalog in project.catalogs.values():
            earlier = unclaimed.pop(catalog.locale, None)
            # An unreadable file may spell the language another way, and must not get a second one beside it.
            unreadable = self._saved.why_no_catalog(catalog.locale)
            name = earlier.name if earlier else unreadable.file if unreadable else catalog.file
            self._plan_file(name, catalog, earlier, partial(catalog_content, catalog))
        self._vacated |= {file.name: file.content for file in unclaimed.values()}

    def _plan_team_notes(self, project: Project) -> None:
        unclaimed = {file.name: file for file in self._known.values() if isinstance(file.value, TeamNote)}
        for note in project.team_notes.values():
            encode = partial(encode_yaml, note.file, note, team_note_fields, partial(read_team_note, note.id))
            self._plan_file(note.file, note, unclaimed.pop(note.file, None), encode)
        self._vacated |= {file.name: file.content for file in unclaimed.values()}

    def _vacate(self, file: SourceFile) -> dict[str, bytes]:
        """Plan to remove a board's file and its replays. Returns the replays' contents by name."""
        replays = replay_contents(self._root, file.name)
        self._vacated[file.name] = file.content
        self._vacated |= {f"{replays_beside(file.name)}/{name}": content for name, content in replays.items()}
        return replays

    def _plan_file(
        self, name: str, value: object, earlier: SourceFile | None, encode: Callable[[bytes], bytes]
    ) -> None:
        first = self._as_read.get(name)
        if earlier and earlier.value == value:
            content = earlier.content
        elif first and first.value == value:
            # Undoing every edit gives back the same bytes.
            content = first.content
        else:
            # A sprite or a language that comes back keeps the comments that its file had.
            template = earlier or (None if isinstance(value, Board) else first)
            content = encode(template.content if template else b"")
            if template and not isinstance(value, Catalog):
                self.rewritten.append((template, content))
        self.kept[name] = SourceFile(name, content, value)
        if name not in self._known or self._known[name].content != content:
            self.writes[name] = content

    def _in_the_way(self) -> dict[str, bytes | None]:
        """The files that the save touches and that another program has changed, with their content or None."""
        found: dict[str, bytes | None] = {}
        # On a file system that ignores letter case, a new name may belong to a file that is being moved.
        vacated = {name.casefold(): content for name, content in self._vacated.items()}
        moved = {file.name for identity, file in board_files(self._known).items() if identity not in self.removed}
        for name in {**self.writes, **self._vacated}:
            known = self._known[name].content if name in self._known else None
            if (content := files.content_if_any(safe_path(self._root, name))) is None:
                # A file that both sides deleted is no conflict, but writing or moving it would bring it back.
                if known is not None and (name in self.writes or name in moved):
                    found[name] = None
            elif content not in (known, self.writes.get(name), self._vacated.get(name), vacated.get(name.casefold())):
                found[name] = content
        return found

    def refuse_if_changed(self) -> None:
        if not (found := self._in_the_way()):
            return
        for error in (*self._saved.unreadable, *self._saved.unreadable_notes):
            if found.get(error.file) is not None and len(found) == 1:
                raise ChangedOnDiskError(error.cause, error.file, error.place)
        words = sorted({"removed" if content is None else "changed" for content in found.values()})
        verb, subject = ("has", "it was") if len(found) == 1 else ("have", "they were")
        cause = f"{verb} been {' or '.join(words)} by another program since {subject} loaded"
        raise ChangedOnDiskError(cause, listed(list(found)))

    def set_changed_aside(self) -> None:
        """Plan to keep each file that is in the way under another name."""
        for name, content in self._in_the_way().items():
            if content is not None:
                names = (f"{name}{SET_ASIDE_ENDING}{f'-{n}' if n > 1 else ''}" for n in itertools.count(1))
                self.writes[next(each for each in names if not (self._root / each).exists())] = content
