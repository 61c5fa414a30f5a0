"""Saving a play with all that it takes to see it again, and painting the board that such a report holds."""

import platform
from dataclasses import replace
from functools import cache
from pathlib import Path

from arkadia import __version__, rules
from arkadia.art.pictures.decoder import decode
from arkadia.compile import Compiled
from arkadia.errors import InputError
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.project import Project
from arkadia.model.replay import Replay
from arkadia.model.roles import Role
from arkadia.pipeline.reports.exported_board import as_board
from arkadia.pipeline.reports.page import as_jpeg
from arkadia.render import pictures
from arkadia.render.image import as_png, render_image
from arkadia.storage.bundle.bug_report_file import BugReport, bug_report_from, encode_bug_report, is_bug_report_file
from arkadia.storage.bundle.json_file import parse_json
from arkadia.storage.bundle.playable_file import playable_fields
from arkadia.storage.disk import files
from arkadia.text.language import source_text

_PICTURE_SIDE = 1200
_UNCHOSEN = "not chosen"


def save_bug_report(path: Path, project: Project, compiled: Compiled, replay: Replay) -> list[str]:
    """Write the report, and return what its picture lacks. Only an earlier report is replaced."""
    if files.content_if_any(path) and not is_bug_report_file(path):
        raise InputError("is no bug report, and would be lost; choose another file", path)
    verdict = rules.score(compiled.playable, replay).figures()
    picture, flaws = _paint(project, compiled)
    versions = {
        "Arkadia": __version__,
        "rules": str(rules.RULES_VERSION),
        "Python": platform.python_version(),
        "system": platform.system(),
    }
    level = playable_fields(_exportable(compiled.playable), compiled.boxes, {})
    content = encode_bug_report(replay, level, verdict, picture, versions)
    try:
        if rules.score(bug_report_from(parse_json(content.decode())).playable, replay).figures() != verdict:
            raise InputError("its unfinished parts would score otherwise in a report")
    except InputError as error:
        raise InputError(f"{replay.level} can't be reported until its errors are mended: {error}") from error
    files.write_file(path, content)
    return flaws


def _exportable(board: Playable) -> Playable:
    """The board with a name for each family and colour that is not chosen yet, and without items that have no shape."""
    items = tuple(
        replace(
            item,
            family=item.family or ("no family" if item.role.has_family else ""),
            color=item.color or ("no colour" if item.role in (Role.BUTTON, Role.ZONE) else ""),
        )
        for item in board.items
        if item.shape.parts
    )
    if not isinstance(board, PlayLevel):
        return replace(board, items=items)
    missions = tuple(replace(each, family=each.family or _UNCHOSEN, to=each.to or _UNCHOSEN) for each in board.missions)
    adventures = tuple(each for each in board.adventures if each.family)
    return replace(board, items=items, missions=missions, adventures=adventures)


def _paint(project: Project, compiled: Compiled) -> tuple[bytes, list[str]]:
    board, flaws = compiled.source, []

    @cache
    def load(wanted: pictures.PictureRequest) -> pictures.Picture | InputError:
        picture = pictures.load(project.assets, wanted, _PICTURE_SIDE / max(board.width, board.height))
        if isinstance(picture, InputError):
            flaws.append(f"The report's picture lacks {wanted.name}, which {picture.cause}.")
        return picture

    image = render_image(compiled, source_text(project, board), project.assets, _PICTURE_SIDE, source=load)
    return as_jpeg(as_png(image)), list(dict.fromkeys(flaws))


def reported_board(report: BugReport) -> tuple[Compiled, pictures.PictureSource]:
    """The report's board, and the source of its one picture. Raise InputError if that can't be decoded."""
    try:
        picture = pictures.Picture(decode(report.picture).image)
    except InputError as error:
        raise InputError(error.cause, place="picture") from error
    return as_board(report.playable, "picture.jpg"), lambda _: picture
