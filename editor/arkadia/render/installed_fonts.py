"""Fonts on this computer that could serve a language."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QRawFont

from arkadia.render.fonts import FONT_ENDINGS, MAX_FONT_BYTES, is_drawn

_MOST_OFFERED = 12


def font_folders() -> list[Path]:
    folders = map(Path, QStandardPaths.standardLocations(QStandardPaths.StandardLocation.FontsLocation))
    return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]


def fonts_that_have(characters: str) -> list[Path]:
    """Those most like the packaged font first: upright, bold and without serifs."""
    wanted, found = [ord(character) for character in set(characters) if is_drawn(character)], []
    for path in (path for folder in font_folders() for path in sorted(folder.rglob("*"))):
        if path.suffix.lower() in FONT_ENDINGS and path.is_file() and path.stat().st_size <= MAX_FONT_BYTES:
            font = QRawFont(str(path), 12)
            if font.isValid() and all(map(font.supportsCharacter, wanted)):
                name = f"{font.familyName()} {font.styleName()}".lower()
                is_odd = any(word in name for word in ("italic", "oblique", "mono", "condensed"))
                found.append(((is_odd, "sans" not in name, "bold" not in name, len(name)), path))
    return [path for _, path in sorted(found)[:_MOST_OFFERED]]
