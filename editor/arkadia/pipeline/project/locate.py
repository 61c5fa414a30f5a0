"""Finding the project and the level that a user has named."""

import difflib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from arkadia.errors import MERGE_CONFLICT, InputError, errors_in
from arkadia.model.board import Board
from arkadia.model.project import CAMPAIGN_FILE, Project, World
from arkadia.storage.disk import files
from arkadia.storage.project.loading import YAML_ENDINGS, SourceFile
from arkadia.storage.project.source_files import read_board, read_campaign
from arkadia.storage.project.store import ProjectStore

NO_PROJECT = "no project in this folder or above it; give --project DIR, or make one with 'arkadia new DIR'"


def is_source_file(level: str) -> bool:
    return level.lower().endswith(YAML_ENDINGS)


def is_exported_file(level: str) -> bool:
    return level.lower().endswith(".json")


def project_root(folder: Path | None, level: str | None = None) -> Path | None:
    """Take the given folder, or else the project that holds the level's file, or else the current folder's."""
    around_file = files.find_project(Path(level).parent) if level and is_source_file(level) else None
    return folder or around_file or files.find_project(Path.cwd())


def store_for_editing(root: Path) -> ProjectStore:
    """Open a project even if git holds its campaign as conflicted, so that the editor can resolve that.

    One side's campaign then stands in, as it does in a window that was open during the merge.
    """
    try:
        return ProjectStore(root)
    except InputError as error:
        if error.file != CAMPAIGN_FILE:
            raise
        from arkadia.storage.git.repository import Repository

        with suppress(InputError):
            stages = Repository.of(root).stages(CAMPAIGN_FILE)
            if stages and (content := stages.ours or stages.theirs):
                return ProjectStore(root, [SourceFile(CAMPAIGN_FILE, content, read_campaign(files.decode(content)))])
        raise


def open_store(
    folder: Path | None, level: str | None = None, opener: Callable[[Path], ProjectStore] = ProjectStore
) -> ProjectStore:
    root = project_root(folder, level)
    if root is None:
        raise InputError(NO_PROJECT)
    return opener(root)


def _read_source_file(path: Path) -> Board:
    with errors_in(path):
        return read_board(files.decode(files.read_bytes(path)))


def find_board(store: ProjectStore, level: str) -> Board:
    """`level` is a board's id, or the path of its YAML file."""
    project = store.saved
    if level in project.boards:
        return project.boards[level]
    if is_source_file(level):
        return _read_source_file(Path(level))
    raise no_such_level(project, level)


def own_board_id(store: ProjectStore, level: str) -> str:
    """Find a board as `find_board` does, but refuse a file whose level is not one of the project's."""
    board_id = find_board(store, level).id
    if board_id not in store.saved.boards:
        raise InputError(f"is not one of the levels of {store.root}", level)
    return board_id


def no_such_level(project: Project, level: str) -> InputError:
    guesses = difflib.get_close_matches(level, project.boards, 3, 0.5)
    advice = f"; did you mean {' or '.join(guesses)}?" if guesses else ""
    return project.why_unreadable(level) or InputError(f"has no level {level!r}{advice}", project.root)


def find_world(project: Project, name: str) -> World:
    """`name` is a world's id, or else its name or its number."""
    campaign = project.campaign
    found = [world for world in campaign.worlds if world.id == name] or [
        world
        for world in campaign.worlds
        if name.casefold() in (world.id.casefold(), world.name.casefold(), str(campaign.number_of(world)))
    ]
    if not found:
        raise InputError(f"has no world {name!r}, only {', '.join(each.id for each in campaign.worlds)}", project.root)
    return found[0]


def open_for_editing(folder: Path | None, level: str | None) -> tuple[ProjectStore | None, str]:
    """Give the project, if one is found, and the id of the board that was asked for, if any."""
    if not level and not project_root(folder):
        return None, ""
    store = open_store(folder, level, store_for_editing)
    # The window opens without a level that is in conflict, and offers to resolve it.
    error = level and store.saved.why_unreadable(Path(level).stem if is_source_file(level) else level)
    if error and error.cause == MERGE_CONFLICT:
        return store, ""
    return store, own_board_id(store, level) if level else ""


def load_board(folder: Path | None, level: str) -> tuple[Project, Board]:
    """Give a board, and the project that it takes its art from. A YAML file outside any project stands alone."""
    if is_source_file(level) and project_root(folder, level) is None:
        return Project(Path(level).resolve().parent), _read_source_file(Path(level))
    store = open_store(folder, level)
    return store.saved, find_board(store, level)
