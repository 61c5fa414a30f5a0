"""The boards' pictures that go to a translator, in a folder beside the file."""

import hashlib
import itertools
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.project import Project, Sprite
from arkadia.storage.disk import files
from arkadia.text.language import BoardText, Language
from arkadia.work.cache import Cache, cache_folder
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress

_SIDE, _SMALL_SIDE = 640, 320
_MOST_CACHED = 300
_END_BYTES = 12
"""The length of the chunk that ends every PNG file."""


class BoardPicture(NamedTuple):
    """PNG files of a board with its source text."""

    large: bytes
    """It is signed as ours."""
    small: bytes


def painted(project: Project, boards: Iterable[str], progress: Progress) -> dict[str, BoardPicture | InputError]:
    """Each board's picture, or why it has none. Pictures are cached, as they are the same for every language."""
    from arkadia.pipeline.project.source_keys import SourceKeys

    language, source_keys = Language(project), SourceKeys(project)
    cache = Cache[list[str]](_MOST_CACHED, cache_folder("translators-pictures"))
    found: dict[str, BoardPicture | InputError] = {}
    keys, jobs = [], []
    for board in (project.boards[each] for each in boards):
        text = language.board_text(board)
        if kept := cache.get(key := (source_keys.without_words(board), source_keys.words(text))):
            found[board.id] = BoardPicture(*map(b64decode, kept))
        else:
            keys.append(key)
            jobs.append((board, text))
    with in_parallel(partial(_paint, project.sprites, project.assets), jobs, least=8) as results:
        for done, (key, (board, _), picture) in enumerate(zip(keys, jobs, results, strict=True), 1):
            progress(done, len(jobs))
            found[board.id] = picture
            if isinstance(picture, BoardPicture):
                cache.put(key, [b64encode(png).decode() for png in picture])
    return found


def _paint(sprites: Mapping[str, Sprite], assets: Path, job: tuple[Board, BoardText]) -> BoardPicture | InputError:
    from arkadia.compile import compile_board
    from arkadia.render.image import render_sizes

    board, text = job
    try:
        large, small = render_sizes(compile_board(board, sprites), assets, _SIDE, [(text, (_SIDE, _SMALL_SIDE))])
    except InputError as error:
        return error
    return BoardPicture(_signed(large), small)


def links_beside(out: Path, boards: Iterable[str]) -> dict[str, str]:
    """Each board's picture as a path from the file's folder. They go where they replace nobody's work."""
    # Some formats can't hold a link with a space in it.
    stem = "-".join([*re.findall(r"[\w.+]+", out.stem[:60]), "pictures"]).lstrip(".-")
    names = {board: f"{board}.png" for board in boards}
    folders = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    folder = next(each for each in folders if _is_free(out.parent / each, names.values()))
    return {board: f"{folder}/{name}" for board, name in names.items()}


def _is_free(folder: Path, names: Iterable[str]) -> bool:
    try:
        if folder.is_symlink() or folder.is_file():
            return False
        return all(_is_absent_or_ours(folder / name) for name in names)
    except OSError as error:
        raise InputError.from_os(error, folder, "written") from error


def _is_absent_or_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return not (path.is_symlink() or path.exists())
    try:
        content = files.read_bytes(path)
    except InputError:
        return False
    return content == _signed(content[: -_END_BYTES - len(_signature(b""))] + content[-_END_BYTES:])


def _signed(png: bytes) -> bytes:
    return png[:-_END_BYTES] + _signature(png) + png[-_END_BYTES:]


def _signature(png: bytes) -> bytes:
    """A text chunk with a digest of the rest. A picture that someone has drawn on no longer matches, and is theirs."""
    text = b"Arkadia\0" + hashlib.sha256(png).hexdigest().encode()
    return len(text).to_bytes(4) + b"tEXt" + text + zlib.crc32(b"tEXt" + text).to_bytes(4)
