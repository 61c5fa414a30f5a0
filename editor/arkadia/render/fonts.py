"""The packaged font, a project's own, and the installed fonts that a project could copy.

Text is never set in an installed font directly, or it would fit and export differently on each machine.
"""

import contextlib
import os
import sys
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
from PySide6.QtCore import QLocale, QStandardPaths, Qt
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QRawFont

from arkadia.art.assets import file_stamp
from arkadia.art.dependencies import FileStamp
from arkadia.art.fonts import FONT_ENDINGS, MAX_FONT_BYTES, is_drawn
from arkadia.errors import InputError
from arkadia.model.catalog import Font
from arkadia.model.theme import REGULAR_FONT, Style
from arkadia.text.language import BoardText, Script

FAMILY = "Source Sans Pro"
DESIGN_SIZE = 100
"""Text is set at this many pixels, and then scaled."""
DIGITS = "0123456789"
_MOST_OFFERED_FONTS = 12


class Face(NamedTuple):
    """The font and the direction of a language's text."""

    family: str = ""
    """Empty for the packaged font, which also supplies the characters that another font lacks."""
    style: str = ""
    is_right_to_left: bool = False
    version: int = 0
    """How often its file has been replaced since it was first loaded, which keeps caches from confusing the two."""
    file: str = ""
    """Its path under assets/, if it is the project's."""


PACKAGED = Face()


@cache
def load_fonts() -> object:
    """Register the packaged font, starting Qt headless if need be. Call this on the main thread before painting."""
    if sys.platform == "win32":
        # Without a display, Qt looks for fonts in a folder that it does not ship, and warns.
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(__file__).parent))
    application = QGuiApplication.instance() or QGuiApplication(["arkadia", "-platform", "offscreen"])
    for name in ("SourceSansPro", "SourceSansProSemibold", "SourceSansProBold"):
        QFontDatabase.addApplicationFont(font_source_sans_pro.font_files_ttf[name])
    return application


def packaged_font_file(face: Face, weight: int) -> Path:
    """The packaged font that sets this face's text, or the characters that the face lacks."""
    by_weight = "Bold" if weight >= QFont.Weight.Bold else "Semibold"
    style = face.style if face.style in ("Regular", "Semibold", "Bold") else by_weight
    return Path(font_source_sans_pro.font_files_ttf["SourceSansPro" + style.removesuffix("Regular")])


def is_right_to_left(locale: str) -> bool:
    return QLocale(locale).textDirection() == Qt.LayoutDirection.RightToLeft


_loaded: dict[Path, list[int]] = {}
"""Qt's number for each version of a file. Only the last is still registered."""


@cache
def load_font_file(stamp: FileStamp) -> tuple[list[str], str]:
    """Load a font file, and return its families and its style. A file that is no font has no families."""
    load_fonts()
    path, _, size = stamp
    number = -1
    if versions := _loaded.setdefault(path, []):
        QFontDatabase.removeApplicationFont(versions[-1])
    # Given a path, Qt would keep the file open, and read it as it is being overwritten.
    with contextlib.suppress(OSError):
        number = QFontDatabase.addApplicationFontFromData(path.read_bytes()) if size <= MAX_FONT_BYTES else -1
    versions.append(number)
    families = QFontDatabase.applicationFontFamilies(number)
    return list(dict.fromkeys(families)), QRawFont(str(path), 12).styleName() if families else ""


def _project_face(script: Script) -> Face:
    font = script.font
    families, style = load_font_file(stamp := file_stamp(script.assets, font.file))
    if not families:
        cause = f"is no TrueType or OpenType font, or is over the limit of {MAX_FONT_BYTES >> 20} MiB"
        raise InputError(cause, f"assets/{font.file}")
    if font.family and font.family not in families:
        raise InputError(f"has no family {font.family}, only {', '.join(families)}", f"assets/{font.file}")
    return Face(font.family or families[0], style, version=len(_loaded[stamp[0]]) - 1, file=font.file)


def font_error(script: Script) -> InputError | None:
    """Why the language's font can't be used, if it can't."""
    try:
        if script.font.file:
            _project_face(script)
    except InputError as error:
        return error
    return None


def face_of(script: Script) -> Face:
    face = _project_face(script) if script.font.file and not font_error(script) else PACKAGED
    return face._replace(is_right_to_left=is_right_to_left(script.locale))


def theme_font_error(style: Style, assets: Path) -> InputError | None:
    return font_error(Script(font=Font(style.font_file), assets=assets))


def theme_face(style: Style, assets: Path) -> Face:
    """The face that a theme asks for. It is the packaged one if the font can't be used, which the checks report."""
    if style.font == REGULAR_FONT:
        return Face(FAMILY, "Regular")
    return face_of(Script(font=Font(style.font_file), assets=assets)) if style.font_file else PACKAGED


def face_for_caption(words: str, style: Style, script: Script) -> Face:
    """The theme's face, or the language's for the whole caption, since two fonts in one word look like a misprint."""
    own, themed = face_of(script), theme_face(style, script.assets)
    if not themed.family:
        return own
    if own.family:
        # Japanese and Chinese share characters but not their shapes, so the language's font has the last word.
        is_own = not style.font_file or bool(lacking_characters(words, PACKAGED) or lacking_letters(words, themed))
    else:
        is_own = bool(lacking_letters(words, themed))
    is_own = is_own and len(lacking_characters(words, own)) <= len(lacking_characters(words, themed))
    return own if is_own else themed._replace(is_right_to_left=own.is_right_to_left)


def face_for_digits(text: BoardText) -> Face:
    face = theme_face(text.theme.digits, text.script.assets)
    return PACKAGED if face.family and lacking_letters(DIGITS, face) else face


def font_for(face: Face, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    load_fonts()
    font = QFont([face.family, FAMILY] if face.family else [FAMILY])
    if face.version:
        # Each of Qt's threads keeps the fonts that it has used. An axis that no font has makes this one new to them.
        font.setVariableAxis(QFont.Tag("VERS"), face.version)
    font.setWeight(weight)
    if face.family:
        # Without a style name, Qt would take another weight of the family wherever one is installed.
        font.setStyleName(face.style)
    return font


def scalable_font(face: Face, weight: QFont.Weight = QFont.Weight.Normal) -> QFont:
    """The font at the design size and unhinted, so that its widths hold at any scale."""
    font = font_for(face, weight)
    font.setPixelSize(DESIGN_SIZE)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


_lacking: dict[Face, dict[str, bool]] = {}


def lacking_characters(text: str, face: Face) -> str:
    """The characters that neither the face nor the packaged font has."""
    return _absent(_absent(text, PACKAGED), face)


def lacking_letters(text: str, face: Face) -> str:
    """The letters and digits that the face itself lacks. Punctuation can come from the packaged font unnoticed."""
    return "".join(each for each in _absent(text, face) if unicodedata.category(each)[0] in "LMN")


def _absent(text: str, face: Face) -> str:
    known = _lacking.setdefault(face, {})
    if unknown := [character for character in set(text) if character not in known]:
        # A raw font belongs to the thread that made it, so only its answers are kept.
        font = QRawFont.fromFont(font_for(face))
        for character in unknown:
            known[character] = is_drawn(character) and not font.supportsCharacter(ord(character))
    return "".join(character for character in dict.fromkeys(text) if known[character])


def font_folders() -> list[Path]:
    folders = map(Path, QStandardPaths.standardLocations(QStandardPaths.StandardLocation.FontsLocation))
    return [folder for folder in dict.fromkeys(folders) if folder.is_dir()]


def fonts_that_have(characters: str, most: int = _MOST_OFFERED_FONTS) -> list[Path]:
    """The installed fonts that have all the characters. Upright, bold and sans-serif fonts come first."""
    wanted, found = [ord(character) for character in set(characters) if is_drawn(character)], []
    for path in (path for folder in font_folders() for path in sorted(folder.rglob("*"))):
        if path.suffix.lower() in FONT_ENDINGS and path.is_file() and path.stat().st_size <= MAX_FONT_BYTES:
            font = QRawFont(str(path), 12)
            if font.isValid() and all(map(font.supportsCharacter, wanted)):
                name = f"{font.familyName()} {font.styleName()}".lower()
                is_odd = any(word in name for word in ("italic", "oblique", "mono", "condensed"))
                found.append(((is_odd, "sans" not in name, "bold" not in name, len(name)), path))
    return [path for _, path in sorted(found)[:most]]
