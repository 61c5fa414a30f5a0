"""The files that git holds as conflicted, each with the clashes that the user has to decide."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from arkadia.edits.merging import Clash, Side
from arkadia.edits.merging.clashes import described
from arkadia.errors import InputError, errors_in
from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.problem import counted
from arkadia.model.project import CAMPAIGN_FILE
from arkadia.model.replay import Replay
from arkadia.model.team_notes import NOTES_FOLDER
from arkadia.pipeline.merging.driver import merged
from arkadia.pipeline.merging.outcome import Outcome, Versions
from arkadia.storage.bundle.json_file import checked_json, parse_json
from arkadia.storage.bundle.replay_file import REPLAYS_ENDING, replay_from
from arkadia.storage.disk import files
from arkadia.storage.git.operation import Operation, content_at, has_tree, operation_in
from arkadia.storage.git.repository import Repository, Stages
from arkadia.storage.git.snapshot import Snapshot
from arkadia.storage.project.loading import SPRITE_FOLDER, YAML_ENDINGS, safe_path
from arkadia.storage.project.save_plan import replays_beside
from arkadia.storage.project.source_files import read_board, read_campaign, read_sprite, read_team_note
from arkadia.storage.translations.po.catalog_file import read_catalog
from arkadia.text.locales import normal_locale
from arkadia.work.threads import giving_way

Picks = Mapping[str, Mapping[Clash, Side]]
"""The side that the user has picked for each clash, by the name of its file."""

_NO_STAGES = Stages(None, None, None)
_AS_GIT_LEFT_IT = "AUTO_MERGE"
"""The tree in which git keeps the files as it wrote them, markers and all."""


@dataclass(frozen=True, eq=False)
class Conflict:
    name: str
    stages: Stages = _NO_STAGES
    found: bytes | None = None
    """What the file held when it was read."""
    sides: Mapping[Side, bytes | None] = field(default_factory=lambda: dict.fromkeys(Side))
    """Each side's file as a checkout would write it. A stage may be only a pointer to that, as with Git LFS."""
    clashes: tuple[Clash, ...] = ()
    values: Mapping[Side, object] = field(default_factory=lambda: dict.fromkeys(Side))
    """What each side's file holds, such as a board. None if it is missing, unreadable or of another kind."""
    outcome: Outcome | None = None
    remark: str = ""
    """Why it is not merged field by field, or what else the user should know."""
    is_refused: bool = False
    """Whether it must be resolved with git itself."""
    is_edited: bool = False
    """Whether someone may have changed the file since git left it."""
    can_stay: bool = False
    """Whether those edits can stand as its resolution."""
    replays: tuple[str, ...] | None = None
    """For a level whose replays follow the pick, those of them that are conflicted."""

    @property
    def is_asset(self) -> bool:
        return self.name.startswith("assets/") and not self.name.lower().endswith((*YAML_ENDINGS, ".po"))

    @property
    def is_two_levels(self) -> bool:
        """Whether each side has made a level of its own under this name."""
        ours, theirs = self.values.values()
        return self.stages.base is None and isinstance(ours, Board) and isinstance(theirs, Board) and ours != theirs

    def is_decided(self, picks: Picks) -> bool:
        return not self.is_refused and all(clash in picks.get(self.name, {}) for clash in self.clashes)

    def content(self, picks: Mapping[Clash, Side]) -> bytes | None:
        """The resolved file, or None if it is deleted. Raises InputError if the picks give no readable file."""
        sides = {picks[clash] for clash in self.clashes} or {Side.OURS}
        if self.outcome is None:
            return self.sides[sides.pop()]
        if len(sides) > 1 and self.outcome.write:
            with errors_in(self.name):
                return self.outcome.write(picks)
        return self.outcome.ours if sides == {Side.OURS} else self.outcome.theirs

    def value(self, picks: Mapping[Clash, Side], clash: Clash | None) -> object:
        """What the resolved file holds, at least at this clash."""
        if self.outcome and self.outcome.value:
            return self.outcome.value(picks)
        return self.values[picks[clash]] if clash else value_of(self.name, self.content(picks))


class Conflicts(NamedTuple):
    repository: Repository
    operation: Operation
    files: list[Conflict]
    snapshots: dict[Side, Snapshot]
    """Each side's whole project, if a picture is among the files."""


def read_conflicts(root: Path, earlier: Conflicts | None = None) -> Conflicts:
    """What has not changed since an `earlier` reading is not merged again."""
    repository = Repository.of(root)
    operation, names = operation_in(repository), repository.conflicted_files()
    known = {file.name: file for file in earlier.files} if earlier and earlier.operation == operation else {}
    has_left_tree = has_tree(repository, _AS_GIT_LEFT_IT)
    found = {}
    for name in giving_way(names):
        try:
            file = _compared(repository, name, known.get(name))
            found[name] = _as_found(repository, file, has_left_tree=has_left_tree)
        except InputError as error:
            found[name] = Conflict(name, remark=f"This must be resolved with git itself: {error}.", is_refused=True)
    for name in names if operation.their_commit else ():
        if name in found and _is_level_at_stake(level := found[name]):
            replays = [found.pop(each) for each in names if each.startswith(f"{replays_beside(name)}/")]
            is_edited = level.is_edited or any(each.is_edited for each in replays)
            found[name] = replace(level, replays=tuple(each.name for each in replays), is_edited=is_edited)
    has_assets = any(each.is_asset for each in found.values())
    snapshots = _snapshots(repository, operation, earlier.snapshots if earlier else {}) if has_assets else {}
    # Levels come first, since they are what most people look for.
    ordered = sorted(found.values(), key=lambda each: not any(isinstance(v, Board) for v in each.values.values()))
    return Conflicts(repository, operation, ordered, snapshots)


def value_of(name: str, content: bytes | None) -> object:
    """What a project's file holds. None for a missing file, or one of another kind. Raises InputError."""
    path = PurePosixPath(name)
    ending, folder = path.suffix.lower(), path.parent.as_posix()
    if content is None:
        return None
    if ending == ".po" and folder == CATALOG_FOLDER:
        return read_catalog(normal_locale(path.stem), content)
    if ending == ".json" and folder.endswith(REPLAYS_ENDING):
        return replay_from(checked_json(parse_json(files.decode(content)), "replay"))
    if ending not in YAML_ENDINGS:
        return None
    if name == CAMPAIGN_FILE:
        return read_campaign(files.decode(content))
    if folder == NOTES_FOLDER:
        return read_team_note(path.stem, files.decode(content))
    if path.is_relative_to(SPRITE_FOLDER):
        return read_sprite(path.relative_to(SPRITE_FOLDER).with_suffix("").as_posix(), files.decode(content))
    return read_board(files.decode(content)) if path.is_relative_to("levels") else None


def _is_level_at_stake(file: Conflict) -> bool:
    """Whether the pick decides that a level stays, goes or gets another id."""
    is_level = any(isinstance(each, Board) for each in file.values.values())
    return file.is_two_levels or (is_level and file.stages.base is not None and None in file.stages)


def _snapshots(repository: Repository, operation: Operation, earlier: dict[Side, Snapshot]) -> dict[Side, Snapshot]:
    snapshots: dict[Side, Snapshot] = {}
    for side in Side:
        commit, like = repository.find(operation.commit_of(ours=side is Side.OURS)), snapshots.get(Side.OURS)
        if side in earlier and earlier[side].commit.id == commit:
            snapshots[side] = earlier[side]
        elif commit:
            # Without its snapshot, a side is told in words.
            with suppress(InputError):
                snapshots[side] = Snapshot(repository, commit, like.version if like else None)
    return snapshots


def _compared(repository: Repository, name: str, known: Conflict | None) -> Conflict:
    if (repository.root / name).is_symlink() or (repository.root / name).is_dir():
        raise InputError("it is a link, a folder or a submodule")
    stages = repository.stages(name) or _NO_STAGES
    if known and known.stages == stages:
        return known
    sides = {Side.OURS: content_at(repository, ":2", name), Side.THEIRS: content_at(repository, ":3", name)}
    if [each is None for each in sides.values()] != [each is None for each in stages[1:]]:
        raise InputError("git can't check out one of its versions")
    return _with_clashes(repository.root, Conflict(name, stages, sides=sides))


def _as_found(repository: Repository, file: Conflict, *, has_left_tree: bool) -> Conflict:
    """Without the tree that git has left, any file that is not one side's counts as edited."""
    found = content_on_disk(repository.root, file.name)
    as_left = [content_at(repository, _AS_GIT_LEFT_IT, file.name)] if has_left_tree else file.sides.values()
    is_edited = found not in as_left
    return replace(file, found=found, is_edited=is_edited, can_stay=is_edited and _is_resolved(file.name, found))


def content_on_disk(root: Path, name: str) -> bytes | None:
    """A file of any size, or None if it is not there."""
    with errors_in(name):
        path = safe_path(root, name)
        return path.read_bytes() if path.exists() else None


def _is_resolved(name: str, content: bytes | None) -> bool:
    try:
        value_of(name, content)
    except InputError:
        return False
    return not any(line.startswith((b"<<<<<<<", b">>>>>>>")) for line in (content or b"").splitlines())


def _with_clashes(root: Path, file: Conflict) -> Conflict:
    base, ours, theirs = file.stages
    if ours is None and theirs is None:
        return replace(file, remark="Both sides have moved or deleted this file, so it goes.")
    try:
        file = replace(file, values={side: value_of(file.name, file.sides[side]) for side in Side})
        if ours is None or theirs is None:
            return _whole(file, "One side has deleted or moved this file." if base else "Only one side has this file.")
        if file.values[Side.OURS] is None:
            return _whole(file, "This kind of file can't be merged here. Pick a side, or merge it in another program.")
        if file.is_two_levels:
            return _whole(file, "Both sides have made a level with this id. Both stay: pick the one that keeps the id.")
        outcome = merged(root, file.name, Versions(base or b"", ours, theirs))
    except InputError as error:
        return _whole(file, f"Only a whole side can be picked, since a version can't be read: {error}.")
    file = replace(file, outcome=outcome, remark=" ".join(outcome.remarks))
    if outcome.clashes and isinstance(file.values[Side.OURS], Replay):
        return _whole(_unblended(file, outcome), "Two plays are never blended.")
    if outcome.clashes and outcome.write is None:
        return _whole(file, file.remark)
    return replace(file, clashes=tuple(dict.fromkeys(outcome.clashes)))


def _unblended(file: Conflict, outcome: Outcome) -> Conflict:
    """Each side's own replay, unless the merge has given it another play, as when that follows a mirrored level."""
    sides = dict(file.sides)
    for side, content in ((Side.OURS, outcome.ours), (Side.THEIRS, outcome.theirs)):
        own, new = file.values[side], value_of(file.name, content)
        if isinstance(own, Replay) and isinstance(new, Replay) and (own.strokes, own.token) != (new.strokes, new.token):
            sides[side] = content
    return replace(file, sides=sides, values={side: value_of(file.name, sides[side]) for side in Side}, outcome=None)


def _whole(file: Conflict, remark: str) -> Conflict:
    board = next((each.id for each in file.values.values() if isinstance(each, Board)), "")
    clash = Clash((file.name,), _in_words(file, Side.OURS), _in_words(file, Side.THEIRS), board=board)
    return replace(file, clashes=(clash,), remark=remark)


def _in_words(file: Conflict, side: Side) -> str:
    """What a side has made of a whole file."""
    content, value, is_new = file.sides[side], file.values[side], file.stages.base is None
    if content is None:
        return "not there" if is_new else "deleted"
    verb = "keeps the id" if file.is_two_levels else "added" if is_new else "changed"
    match value:
        case Replay():
            facts = ["a flick" if value.token else counted(len(value.strokes), "stroke")]
            facts += [f"total {value.expect['total']}"] if value.expect and "total" in value.expect else []
            facts += [described(value.note, in_full=True)] if value.note else []
            facts += ["pinned"] if value.pinned else []
            facts += [f"known bug {described(value.known_bug)}"] if value.known_bug else []
            return ", ".join(facts)
        case Board():
            return f"{verb}, {described(value.title or value.id)} with {counted(len(value.items), 'item')}"
        case None:
            return f"{verb}, {len(content):,} bytes"
    return verb
