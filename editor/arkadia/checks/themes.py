"""Problems in themes: files that can't be used, and what players could not read or tell apart."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray

from arkadia.art.assets import asset_state, load_asset, not_drawn
from arkadia.art.dependencies import PictureStamp
from arkadia.checks.translations import shown_characters
from arkadia.compile import Compiled
from arkadia.errors import InputError
from arkadia.model.board import Part, Placement, Ref
from arkadia.model.missions import MissionType
from arkadia.model.names import listed
from arkadia.model.problem import Problem, Severity, ThemePlace, counted, warning
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.model.roles import LEVEL_ROLES, Look
from arkadia.model.theme import CAPTION_ELEMENTS, CLASSIC, ELEMENTS, NO_THEME, Theme, is_stamp
from arkadia.render.fonts import DIGITS, face_for_caption, lacking_letters, theme_face, theme_font_error
from arkadia.render.legibility import Legibility
from arkadia.render.theme_pictures import fitted
from arkadia.text.language import BoardText, Language, Script, locales_of
from arkadia.text.locales import language_name

_LEAST_CONTRAST = 3
"""WCAG's least ratio for large text."""
_LEAST_FOR_SYMBOLS = 1.5
"""A symbol is also known by its colour and its contour."""
_LEAST_GREY_DIFFERENCE = 0.08
_LEAST_AGREEMENT = 0.5
_SYMBOLS = tuple(role for role in LEVEL_ROLES if role in ELEMENTS and role.facts.look is Look.SYMBOL)


def check_themes(project: Project) -> Iterator[Problem]:
    """A world's theme gets only the problems that the campaign's does not have."""
    campaign = project.campaign
    shared = list(check_theme(campaign.theme_in(None), project.assets))
    yield from shared
    for world in (world for world in campaign.worlds if world.theme != NO_THEME):
        for problem in check_theme(campaign.theme_in(world), project.assets):
            if problem not in shared and problem.theme:
                message = f"In {world.name or world.id}: {problem.message}"
                yield replace(problem, message=message, theme=problem.theme._replace(world=world.id))
    yield from _fallbacks(project)


def check_theme(theme: Theme, assets: Path) -> Iterator[Problem]:
    if theme != CLASSIC:
        yield from _check_files(theme, assets)
        legibility = Legibility(BoardText(script=Script(assets=assets), theme=theme), assets)
        yield from _check_contrast(theme, legibility)
        yield from _check_differences(theme, legibility)


def _problem(code: str, element: str, message: str, severity: Severity = Severity.WARNING) -> Problem:
    return Problem(code, message, severity=severity, file=CAMPAIGN_FILE, theme=ThemePlace("", element))


def _check_files(theme: Theme, assets: Path) -> Iterator[Problem]:
    # Many elements follow the general font, and one problem names it for them all.
    fonts = {style.font_file: element for element, style in reversed(list(theme.styles())) if style.font_file}
    for element, style in theme.styles():
        name = ELEMENTS[element].name
        if fonts.get(style.font_file) == element and (error := theme_font_error(style, assets)):
            yield _problem(
                "bad-theme-font", element, f"The theme's font for “{name}” can't be used. {error}", Severity.ERROR
            )
        if not style.picture_file:
            continue
        if isinstance(state := asset_state(assets, style.picture), InputError):
            message = f"The theme's picture for “{name}” can't be used. {state}"
            yield _problem("bad-theme-picture", element, message, Severity.ERROR)
        elif notes := not_drawn(state):
            yield _problem("not-drawn", element, f"Not all of assets/{style.picture} is drawn. {' '.join(notes)}")
    if lacking := lacking_letters(DIGITS, theme_face(theme.digits, assets)):
        message = f"assets/{theme.digits.font} lacks {shown_characters(lacking)}, so the packaged font sets the digits."
        yield _problem("theme-font-fallback", "digits", message)


def _too_faint(contrast: float, least: float) -> str:
    return f"its contrast is {np.floor(contrast * 10) / 10:g} to 1, and should be at least {least:g}."


def _check_contrast(theme: Theme, legibility: Legibility) -> Iterator[Problem]:
    for element, style in theme.styles():
        # A picture replaces a glyph, but digits and captions are still written on a plate's or a coin's.
        has_ink = (
            style.ink and element != "general" and (not style.picture_file or style.ends >= 0 or element == "coin")
        )
        least = _LEAST_FOR_SYMBOLS if element in _SYMBOLS else _LEAST_CONTRAST
        if has_ink and (contrast := legibility.contrast(element)) and contrast < least:
            message = (
                f"The ink of “{ELEMENTS[element].name}” is hard to read on its ground: {_too_faint(contrast, least)}"
            )
            yield _problem("theme-contrast", element, message)


def _check_differences(theme: Theme, legibility: Legibility) -> Iterator[Problem]:
    """Gains and traps have their signs, and beams their lean. These have nothing else to be told apart by."""
    if legibility.difference_in_grey("sole_field", "several_field") < _LEAST_GREY_DIFFERENCE:
        message = "Without colour, the fields for one member and for several look alike. Make one of them darker."
        yield _problem("theme-alike", "several_field", message)
    for first, second in (
        *combinations(MissionType, 2),
        *combinations(_SYMBOLS, 2),
        *combinations(("orange", "blue"), 2),
    ):
        if theme[first].picture_file and theme[first].picture == theme[second].picture:
            message = f"“{ELEMENTS[first].name}” and “{ELEMENTS[second].name}” have the same picture."
            yield _problem("theme-alike", second, message)


def _fallbacks(project: Project) -> Iterator[Problem]:
    """The captions that the theme's font can't set. A language that has been given a font is meant to use it."""
    campaign = project.campaign
    themes = (campaign.theme_in(world) for world in (None, *campaign.worlds))
    if not any(theme[element].font_file for theme in themes for element in CAPTION_ELEMENTS):
        return
    for language in (Language(project, locale) for locale in locales_of(project)):
        found: dict[str, list[tuple[str, str, str]]] = {}
        for board in project.boards_in_order if not language.script.font.file else ():
            text = language.board_text(board)
            for element in (each for each in CAPTION_ELEMENTS if not board.layout[each].painted):
                words, style = getattr(text, element), text.theme[element]
                face = theme_face(style, project.assets)
                if face.family and not face_for_caption(words, style, text.script).family:
                    found.setdefault(style.font, []).append((board.id, element, lacking_letters(words, face)))
        for font, captions in found.items():
            boards, elements, letters = zip(*captions, strict=True)
            lacking = shown_characters("".join(dict.fromkeys("".join(letters))))
            message = (
                f"assets/{font} lacks {lacking}, so in {language_name(language.locale)} the packaged font sets "
                f"{counted(len(captions), 'caption')}, on {listed(list(dict.fromkeys(boards)))}."
            )
            yield _problem("theme-font-fallback", elements[0], message)


def check_theme_on_board(compiled: Compiled, text: BoardText, assets: Path) -> Iterator[Problem]:
    """The problems of a theme's pictures that depend on the board."""
    if text.theme.files:
        for ref, contrast in Legibility(text, assets).contrasts_on_art(compiled):
            if contrast < _LEAST_CONTRAST:
                message = f"The {ref.id} is hard to read on the artwork: {_too_faint(contrast, _LEAST_CONTRAST)}"
                yield warning("theme-contrast", message, compiled.source.id, ref)
        yield from _check_symbols(compiled, text.theme, assets)


@lru_cache(maxsize=64)
def _solid(assets: Path, name: str, _: PictureStamp) -> tuple[NDArray[np.bool_], tuple[int, int]]:
    """A coarse mask of the picture's opaque pixels, and the picture's size."""
    picture = load_asset(assets, name, 96).convert("RGBA")
    return np.asarray(picture.getchannel("A").resize((32, 32))) >= 128, picture.size


def _check_symbols(compiled: Compiled, theme: Theme, assets: Path) -> Iterator[Problem]:
    """The contour is what counts, so a picture in its place should show it. A coloured symbol has it filled."""
    for item in compiled.source.items_in_play:
        is_drawn = is_stamp(item) if isinstance(item.figure, Placement) else not item.painted
        if item.role not in _SYMBOLS or item.color or not is_drawn or not (name := theme[item.role].picture_file):
            continue
        if isinstance(state := asset_state(assets, name), InputError):
            continue
        (solid, size), shape = _solid(assets, name, state), compiled.shapes[item.id]
        box, (rows, columns), region = fitted(*size, shape.bounds), np.nonzero(solid), shape.painted.region
        cell = box.scaled(1 / solid.shape[1], 1 / solid.shape[0])
        inside = shapely.intersects_xy(region, box.x + (columns + 0.5) * cell.width, box.y + (rows + 0.5) * cell.height)
        shared, drawn = (count * cell.width * cell.height for count in (inside.sum(), len(rows)))
        if shared < _LEAST_AGREEMENT * (drawn + region.area - shared):
            message = f"The theme's picture, assets/{name}, does not follow the contour of {item.name}."
            yield warning("theme-contour", message, compiled.source.id, Ref(Part.ITEM, item.id))
