"""The fonts that go along with scenes, and their licences."""

import re
from pathlib import Path, PurePosixPath

from arkadia.art.assets import asset_content
from arkadia.render.fonts import FAMILY, Face, packaged_font_file
from arkadia.storage.schemas import Data

_LICENCE = re.compile("licen[cs]e|copying|copyright|^[ou]fl|[-_. ][ou]fl", re.IGNORECASE)
_LICENCE_ENDINGS = ("", ".txt", ".md", ".rtf", ".pdf")


class ShippedFonts:
    """Collects the fonts that are asked for: their content in `files`, and the manifest's `entries` for them."""

    def __init__(self, assets: Path) -> None:
        self._assets = assets
        self.files: dict[str, bytes] = {}
        self.entries: dict[str, Data] = {}
        self._unlicensed: list[str] = []

    def paths_for(self, face: Face, weight: int) -> list[str]:
        """The face's own font if it has one, and then the packaged font, which has the characters that it lacks."""
        own = [self._own(face)] if face.file else []
        return [*own, self._packaged(packaged_font_file(face, weight))]

    def remarks(self) -> list[str]:
        return [
            f"No licence goes along with assets/{file}; put it beside the font, as LICENSE.txt or OFL.txt"
            for file in self._unlicensed
        ]

    def _packaged(self, font: Path) -> str:
        if (path := f"fonts/{font.name}") not in self.entries:
            licence = "fonts/SourceSansPro-LICENSE.txt"
            self.files |= {path: font.read_bytes(), licence: font.with_name("LICENSE.txt").read_bytes()}
            self.entries[path] = {"family": FAMILY, "licences": [licence]}
        return path

    def _own(self, face: Face) -> str:
        if (path := _bundle_path(face.file)) not in self.entries:
            folder = PurePosixPath(face.file).parent
            beside = sorted(each.name for each in (self._assets / folder).iterdir() if _is_licence(each))
            licences = [str(folder / name) for name in beside]
            self.files[path] = asset_content(self._assets, face.file)
            self.files |= {_bundle_path(name): self._licence(name) for name in licences}
            self.entries[path] = {"family": face.family, "licences": [_bundle_path(name) for name in licences]}
            self._unlicensed += [] if licences else [face.file]
        return path

    def _licence(self, name: str) -> bytes:
        content = asset_content(self._assets, name)
        # A Windows checkout must give the same bundle as any other.
        return content if name.lower().endswith(".pdf") else content.replace(b"\r\n", b"\n")


def _is_licence(file: Path) -> bool:
    return bool(_LICENCE.search(file.name)) and file.suffix.lower() in _LICENCE_ENDINGS and file.is_file()


def _bundle_path(name: str) -> str:
    """A project's fonts lie apart from the packaged ones, whose names they may have."""
    return "/".join(["fonts", "assets", *(part for part in PurePosixPath(name).parts if part != "..")])
