"""The web player's files, as they lie in a bundle, and where a project is exported to be played."""

import hashlib
import html
import json
import os
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from arkadia.bundled import bundled_root
from arkadia.errors import InputError
from arkadia.storage.bundle.bundle_file import BundleReader
from arkadia.storage.bundle.json_file import encode_json
from arkadia.text.built_in import ENGLISH
from arkadia.text.player_words import FIRST_WORDS, PLAYER_WORDS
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


def player_page(texts: Mapping[str, Mapping[str, str]], right_to_left: Collection[str] = ()) -> bytes:
    """The page, with the words for what can go wrong before any text is loaded. `texts` has each locale's strings."""
    words = {
        locale: {key: strings.get(key) or english for key, english in FIRST_WORDS.items()}
        for locale, strings in (texts or {ENGLISH: {}}).items()
    }
    first_words = [
        {"language": locale, "direction": "rtl" if locale in right_to_left else "ltr", "strings": strings}
        for locale, strings in words.items()
    ]
    # Without a script no language can be chosen, so each is shown.
    headings = dict.fromkeys(strings["player.needs-script"] for strings in words.values())
    notice = "".join(f'<h1 dir="auto">{html.escape(text)}</h1>' for text in headings)
    data = json.dumps(first_words).replace("<", "\\u003c")
    page = _read(bundled_root() / "export" / "player" / PAGE).decode()
    page = page.replace("[]</script>", f"{data}</script>").replace("<!-- needs-script -->", notice)
    return page.encode(errors="replace")


def page_for(bundle: BundleReader) -> bytes:
    """The page for a bundle that was exported without one. The page itself tells of a text that can't be read."""
    texts: dict[str, Mapping[str, str]] = {}
    right_to_left = set()
    for locale in bundle.manifest["languages"]:
        with suppress(InputError):
            text = bundle.read_json(f"text/{locale}.json", "text")
            texts[locale] = text["strings"]
            if text.get("direction") == "rtl":
                right_to_left.add(locale)
    return player_page(texts, right_to_left)


def player_files() -> dict[str, bytes]:
    """The content of each file, by its path in the bundle. The player imports the runtime from beside it."""
    root = bundled_root() / "export"
    player = [file for file in (root / "player").rglob("*") if file.suffix in _PLAYER_ENDINGS]
    runtime = [*(root / "runtime").glob("index.mjs"), *(root / "runtime" / "src").rglob("*.mjs")]
    files = {file.relative_to(root).as_posix(): _read(file) for file in (*player, *runtime)}
    files[_FALLBACK_WORDS] = encode_json({source.key: source.texts[0] for source in PLAYER_WORDS})
    return {PAGE: player_page({})} | dict(sorted(files.items()))


def play_folder(project_root: Path) -> Path:
    """Where the project is exported to be played. It lies in the user's cache, and may be deleted at any time."""
    root = project_root.resolve()
    name = f"{root.name[:40]}-{hashlib.sha256(os.fsencode(root)).hexdigest()[:12]}"
    return cache_folder("play") / name
