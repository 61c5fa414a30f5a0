"""The web player's files, as they lie in a bundle."""

from pathlib import Path

from arkadia.bundled import bundled_root
from arkadia.errors import InputError

PAGE = "index.html"
_PLAYER_ENDINGS = (".mjs", ".css", ".svg")


def _read(file: Path) -> bytes:
    try:
        # A Windows checkout must give the same bundle as any other.
        return file.read_bytes().replace(b"\r\n", b"\n")
    except OSError as error:
        raise InputError.from_os(error, file) from error


def player_files() -> dict[str, bytes]:
    """By path in the bundle. The player and the runtime stay side by side, so that their imports hold."""
    root = bundled_root() / "export"
    player = [file for file in (root / "player").rglob("*") if file.suffix in _PLAYER_ENDINGS]
    runtime = [*(root / "runtime").glob("index.mjs"), *(root / "runtime" / "src").rglob("*.mjs")]
    files = {file.relative_to(root).as_posix(): _read(file) for file in (*player, *runtime)}
    return {PAGE: _read(root / "player" / PAGE)} | dict(sorted(files.items()))
