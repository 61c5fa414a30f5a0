"""The picture files of two versions of a project: which were redrawn, and bringing an old one back."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path, PurePosixPath

from arkadia.art.assets import asset_content, picture_stamp
from arkadia.art.dependencies import PictureStamp
from arkadia.edits.comparing import Action, Change, Subject
from arkadia.edits.comparing.looks import may_show, placements
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.project import Project
from arkadia.model.theme import Theme


def pictures_of(project: Project, board: Board) -> dict[str, Subject]:
    """The files under assets/ that a board is painted with, and what each is to it."""
    styles = project.campaign.theme_of(board.id).styles()
    themed = ((name, element) for element, style in styles for name in (style.picture_file, style.font_file) if name)
    found = {name: Subject.THEME for name, element in themed if may_show(board, element)}
    found |= {
        project.sprites[name].art: Subject.SPRITE for name in sorted(board.placed_sprites & project.sprites.keys())
    }
    return found | ({board.art: Subject.ARTWORK} if board.art else {})


@lru_cache(maxsize=1024)
def _digest(assets: Path, name: str, stamp: PictureStamp) -> str:
    return hashlib.sha256(asset_content(assets, name)).hexdigest()[:8]


def digest_of(project: Project, name: str) -> str:
    """A digest of a picture and of those that it links to. It is empty if the file can't be read."""
    with suppress(InputError):
        return _digest(project.assets, name, picture_stamp(project.assets, name))
    return ""


def unchanged(old: Project, was: Board, new: Project) -> frozenset[str]:
    """The old board's pictures that look the same from the new version's folder. One with text may depend on a font."""
    same = (name for name in pictures_of(old, was) if "" != digest_of(old, name) == digest_of(new, name))
    return frozenset(name for name in same if not any(picture_stamp(each.assets, name).fonts for each in (old, new)))


def copy_name(old: Project, name: str) -> str:
    """The name under which an old picture comes back, when its own has gone to a newer one."""
    path = PurePosixPath(name)
    return path.with_stem(f"{path.stem}-{digest_of(old, name)}").as_posix()


def redrawn(old: Project, was: Board, new: Project, board: Board) -> Iterator[Change]:
    """A change for each file that both versions of a board show, and that has another content now."""
    had = pictures_of(old, was)
    for name, subject in pictures_of(new, board).items():
        if name not in had or (before := digest_of(old, name)) == (after := digest_of(new, name)):
            continue
        deed = "Added" if not before else "Changed" if after else "Removed"
        sprites = {each.id for each in new.sprites.values() if each.art == name}
        yield Change(
            subject,
            Action(deed.lower()),
            f"{deed} the file assets/{name}.",
            board.id,
            refs=placements(board, sprites),
            shared="" if subject is Subject.ARTWORK else name,
            undo=partial(with_picture_named, name, copy_name(old, name), [board.id]) if before else None,
        )


def with_picture_named(name: str, other: str, board_ids: Iterable[str], project: Project) -> Project:
    """Let these boards, and all sprites and themes, show another file in place of this one."""

    def themed(theme: Theme) -> Theme:
        for element, style in theme.styles():
            for field in (field for field, value in style.values.items() if value == name):
                theme = theme.with_value(element, field, other)
        return theme

    campaign = project.campaign
    boards = {each: replace(project.boards[each], art=other) for each in board_ids if project.boards[each].art == name}
    sprites = {each.id: replace(each, art=other) for each in project.sprites.values() if each.art == name}
    worlds = tuple(replace(each, theme=themed(each.theme)) for each in campaign.worlds)
    return replace(
        project,
        campaign=replace(campaign, theme=themed(campaign.theme), worlds=worlds),
        boards={**project.boards, **boards},
        sprites={**project.sprites, **sprites} if sprites else project.sprites,
    )


def missing_files(old: Project, was: Board, project: Project, wanted: Iterable[str]) -> dict[str, bytes]:
    """The old content of each wanted file that the project's folder lacks. Raises InputError if it can't be had."""
    originals = {copy_name(old, name): name for name in pictures_of(old, was)}
    lacking = {name: originals.get(name, name) for name in wanted if not (project.assets / name).exists()}
    if gone := next((name for name in lacking.values() if not digest_of(old, name)), None):
        raise InputError(f"This can't be taken back, since the file assets/{gone} is in neither version.")
    return {name: asset_content(old.assets, original) for name, original in lacking.items()}
