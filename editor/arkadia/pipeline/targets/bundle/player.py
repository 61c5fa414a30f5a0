"""The web player's files, as they lie in a bundle, and where a project is exported to be played."""

import hashlib
import os
from pathlib import Path

from arkadia.bundled import bundled_root
from arkadia.errors import InputError
from arkadia.storage.bundle.json_file import encode_json
from arkadia.text.player_words import PLAYER_WORDS
from arkadia.work.cache import cache_folder

PAGE = "index.html"
_PLAYER_ENDINGS = (".js", ".mjs", ".css", ".svg")
_FALLBACK_WORDS = "player/english.json"
"""The page's words for when a bundle's text can't be loaded, or is older than the page."""


def _read(file: Path) -> bytes:
    try:
        # A Windows checkout must give the same bundle as any other.
        return file.read_bytes().replace(b"\r\n", b"\n")
    except OSError as error:
        raise InputError.from_os(error, file) from error


def player_files() -> dict[str, bytes]:
    """The content of each file, by its path in the bundle. The player imports the runtime from beside it."""
    root = bundled_root() / "export"
    player = [file for file in (root / "player").rglob("*") if file.suffix in _PLAYER_ENDINGS]
    runtime = [*(root / "runtime").glob("index.mjs"), *(root / "runtime" / "src").rglob("*.mjs")]
    files = {file.relative_to(root).as_posix(): _read(file) for file in (*player, *runtime)}
    files[_FALLBACK_WORDS] = encode_json({source.key: source.texts[0] for source in PLAYER_WORDS})
    return {PAGE: _read(root / "player" / PAGE)} | dict(sorted(files.items()))


def play_folder(project_root: Path) -> Path:
    """Where the project is exported to be played. It lies in the user's cache, and may be deleted at any time."""
    root = project_root.resolve()
    name = f"{root.name[:40]}-{hashlib.sha256(os.fsencode(root)).hexdigest()[:12]}"
    return cache_folder("play") / name
