"""Adding a language to a project, and giving it a font."""

from itertools import takewhile
from pathlib import Path

from arkadia.art.fonts import FONT_FOLDER, MAX_FONT_BYTES
from arkadia.bundled import bundled_root
from arkadia.errors import InputError
from arkadia.model.catalog import Catalog, Font
from arkadia.model.names import file_id, unique
from arkadia.model.project import Project
from arkadia.storage.disk import files
from arkadia.storage.disk.files import LEADS_OUT
from arkadia.storage.translations.po.catalog_file import read_catalog
from arkadia.text import changes
from arkadia.text.locales import with_parents


def add_language(project: Project, locale: str) -> Project:
    """If Arkadia's own campaign has the language, its templates, tokens and glossary come along."""
    # pl-PL takes them from pl, unless it can fall back to the project's own pl.
    codes = takewhile(lambda code: code not in project.catalogs, with_parents(locale))
    path = next(filter(Path.is_file, (bundled_root() / Catalog(code).file for code in codes)), None)
    bundled = read_catalog(locale, files.read_bytes(path)) if path else None
    return changes.add_language(project, locale, bundled)


def copy_font(project: Project, path: Path, locale: str, family: str = "") -> Font:
    """Copy the font into assets/, unless it is there. With no `family`, the one that suits the locale is taken."""
    from arkadia.render.fonts import load_font_file

    try:
        path = path.resolve(strict=True)
        families, _ = load_font_file((path, path.stat().st_mtime_ns, path.stat().st_size))
        if not families:
            raise InputError(
                f"is no TrueType or OpenType font, or is over the limit of {MAX_FONT_BYTES >> 20} MiB", path
            )
        if family and family not in families:
            raise InputError(f"has no family {family}, only {', '.join(families)}", path)
        name = (
            path.relative_to(project.assets).as_posix() if path.is_relative_to(project.assets) else _copy(project, path)
        )
    except OSError as error:
        raise InputError.from_os(error, path) from error
    return Font(name, family or (_regional(families, locale) if len(families) > 1 else ""))


def _copy(project: Project, path: Path) -> str:
    folder, content = project.assets / FONT_FOLDER, path.read_bytes()
    if not folder.resolve().is_relative_to(project.root):
        raise InputError(LEADS_OUT, f"assets/{FONT_FOLDER}")
    there = sorted(folder.glob("*.*"))
    twin = next((each for each in there if each.stat().st_size == len(content) and each.read_bytes() == content), None)
    if twin:
        return f"{FONT_FOLDER}/{twin.name}"
    name = unique(file_id(path.stem, "font"), (each.stem for each in there)) + path.suffix.lower()
    with files.still_holding(folder / name, None):
        files.write_file(folder / name, content)
    return f"{FONT_FOLDER}/{name}"


def _regional(families: list[str], locale: str) -> str:
    """Japan, Korea and China write many of the same characters differently."""
    parts = set(locale.split("-"))
    regions = (({"ja"}, "JP"), ({"ko"}, "KR"), ({"HK", "MO"}, "HK"), ({"Hant", "TW"}, "TC"), ({"zh"}, "SC"))
    endings = [ending for codes, ending in regions if codes & parts]
    fitting = (family for ending in endings for family in sorted(families, key=len) if family.endswith(f" {ending}"))
    return next(fitting, families[0])
