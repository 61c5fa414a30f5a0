"""Changes to the bytes of pictures and fonts, and the levels that are drawn from each."""

import filecmp
import os
import posixpath
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arkadia.art.assets import picture_stamp
from arkadia.edits.comparing import Action, Change, Subject
from arkadia.edits.comparing.looks import may_show, placements
from arkadia.errors import InputError, errors_in
from arkadia.model.board import Ref
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.project import Project
from arkadia.model.property_holders import files_named, holders_for
from arkadia.storage.project.loading import SPRITE_FOLDER, YAML_ENDINGS, safe_path


class _Use(NamedTuple):
    subject: Subject
    what: str
    """What the file is to its user, such as "the artwork"."""
    level: str | None = None
    refs: tuple[Ref, ...] = ()


def _direct_uses(project: Project) -> Iterator[tuple[str, _Use]]:
    """Each use of a file, with the file's path under assets/."""
    for board in project.boards_in_order:
        yield board.art, _Use(Subject.ARTWORK, "the artwork", board.id)
        for name in sorted(board.placed_sprites & project.sprites.keys()):
            yield (
                project.sprites[name].art,
                _Use(Subject.SPRITE, "the sprite's picture", board.id, placements(board, {name})),
            )
        for element, style in project.campaign.theme_of(board.id).styles():
            if (style.picture_file or style.font_file) and may_show(board, element):
                yield style.picture_file, _Use(Subject.THEME, "the theme's picture", board.id)
                yield style.font_file, _Use(Subject.THEME, "the theme's font", board.id)
        for catalog in project.catalogs.values():
            yield catalog.font.file, _Use(Subject.TRANSLATION, f"the {catalog.locale} font", board.id)
    yield from ((sprite.art, _Use(Subject.SPRITE, "the sprite's picture")) for sprite in project.sprites.values())
    yield from _uses_in_properties(project)


def _uses_in_properties(project: Project) -> Iterator[tuple[str, _Use]]:
    named = list(files_named(project))
    reach = {board.id: set(holders_for(project, board)) for board in project.boards_in_order if named}
    for path, holder in named:
        levels: list[str | None] = [name for name, holders in reach.items() if holder in holders]
        yield from ((path, _Use(Subject.FILE, "a custom property's file", level)) for level in levels or [None])


def _drawn_from(project: Project, name: str) -> list[str]:
    """The files that a picture links to, and the fonts of its text. A missing picture has none."""
    with suppress(InputError):
        stamp = picture_stamp(project.assets, name)
        return [each[0].relative_to(project.root).as_posix() for each in (*stamp.linked, *stamp.fonts)]
    return []


def _uses(project: Project) -> dict[str, list[_Use]]:
    """The uses of each file, by its path from the project's folder."""
    direct: defaultdict[str, list[_Use]] = defaultdict(list)
    for name, use in _direct_uses(project):
        direct[name].append(use)
    direct.pop("", None)
    found: defaultdict[str, list[_Use]] = defaultdict(list)
    for name, uses in direct.items():
        found[file := posixpath.normpath(f"assets/{name}")] += uses
        for linked in _drawn_from(project, name):
            found[linked] += [use._replace(what=f"a file that {file} is drawn from,") for use in uses]
    return found


def _listed(root: Path, unlisted: list[OSError]) -> Iterator[str]:
    """The files under assets/ that are no part of a `Project`."""
    for folder, folders, names in os.walk(root / "assets", onerror=unlisted.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in (Path(folder, name).relative_to(root).as_posix() for name in names if not name.startswith(".")):
            is_sprite = name.startswith(f"{SPRITE_FOLDER}/") and name.lower().endswith(YAML_ENDINGS)
            if not (is_sprite or (name.startswith(f"{CATALOG_FOLDER}/") and name.lower().endswith(".po"))):
                yield name


def _action(old: Path, new: Path, name: str) -> Action | None:
    with errors_in(name):
        before, after = safe_path(old, name), safe_path(new, name)
        if before.is_file() and after.is_file():
            return None if _have_same_bytes(before, after) else Action.CHANGED
        return Action.REMOVED if before.is_file() else Action.ADDED if after.is_file() else None


def _have_same_bytes(first: Path, second: Path) -> bool:
    # filecmp would trust its last answer for as long as the sizes and times stay.
    filecmp.clear_cache()
    return filecmp.cmp(first, second, shallow=False)


def asset_changes(old: Project, new: Project) -> Iterator[Change]:
    # Most comparisons find no changed picture, and then never need the old uses.
    had, has = cache(lambda: _uses(old)), _uses(new)
    unlisted: list[OSError] = []
    names = {*_listed(old.root, unlisted), *_listed(new.root, unlisted), *has}
    for name in sorted(names):
        try:
            action = _action(old.root, new.root, name)
        except InputError as error:
            yield from _unreadable(error).reaching(use.level for use in has.get(name, ()) if use.level)
            continue
        # Outside assets/, a revision has only the files that its pictures link to.
        is_newly_linked = not name.startswith("assets/") and name not in had()
        if action and not (is_newly_linked and action is Action.ADDED):
            yield from _reaching(action, name, has.get(name, []), had().get(name, []))
    for fault in (each for each in unlisted if not isinstance(each, FileNotFoundError)):
        yield _unreadable(InputError.from_os(fault, fault.filename))


def _unreadable(error: InputError) -> Change:
    sentence = f"{error.file} was not compared, since it {error.cause}."
    return Change(Subject.FILE, Action.UNREADABLE, sentence, shared=error.file)


def _reaching(action: Action, name: str, uses: list[_Use], former_uses: list[_Use]) -> list[Change]:
    first = next(iter(uses + former_uses), _Use(Subject.FILE, "the unused file"))
    still_used = ", which is still in use" if action is Action.REMOVED and uses else ""
    change = Change(first.subject, action, f"{action.title()} {first.what} {name}{still_used}.", shared=name)
    refs: defaultdict[str, tuple[Ref, ...]] = defaultdict(tuple)
    for use in uses:
        if use.level:
            refs[use.level] += use.refs
    return [replace(change, level=level, refs=tuple(dict.fromkeys(each))) for level, each in refs.items()] or [change]
