"""The bundle that other runtimes load."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from arkadia.checks.project import check_project
from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.model.board import Board, Stage
from arkadia.model.problem import Problem, counted
from arkadia.model.project import Project, World
from arkadia.pipeline.bundle_folder import MANIFEST, BundleFolder
from arkadia.render.fonts import is_right_to_left
from arkadia.render.image import as_png, render_image
from arkadia.rules import RULES_VERSION
from arkadia.storage.json_file import encode_json, header
from arkadia.storage.playable_file import playable_fields
from arkadia.storage.schemas import Data, schema_path, validate
from arkadia.text.exported import ExportedText, exported_text
from arkadia.text.language import Language, locales_of
from arkadia.text.sources import CAMPAIGN_TITLE_KEY, text_keys, world_key

PICTURE_SIDE = 1600
_SCHEMAS = ("level", "stage", "replay", "verdict", "match", "text", "manifest")

Progress = Callable[[int, int], None]
"""Told how many of how many boards are done. It may raise to cancel."""


@dataclass(frozen=True)
class ExportReport:
    exported: list[Board]
    drafts: list[Board]
    problems: list[Problem]
    texts: tuple[ExportedText, ...] = ()

    @property
    def errors(self) -> list[Problem]:
        """With any, nothing was written."""
        return [problem for problem in self.problems if problem.is_error]

    def summary(self, out: Path) -> str:
        stages = sum(isinstance(board, Stage) for board in self.exported)
        text = (
            f"Exported {counted(len(self.exported) - stages, 'level')} and {counted(stages, 'special stage')} to {out}"
        )
        if self.drafts:
            text += f"\nSkipped {counted(len(self.drafts), 'draft')}: {', '.join(board.id for board in self.drafts)}"
        return "\n".join([text, *(each.summary() for each in self.texts[1:])])


def export_project(project: Project, out: Path, progress: Progress = lambda done, total: None) -> ExportReport:
    target = out.resolve()
    if target == project.root or any(target.is_relative_to(project.root / name) for name in ("levels", "assets")):
        raise InputError("holds the project's own files; export to another folder", out)
    ready = [board for board in project.boards_in_order if not board.draft]
    drafts = [board for board in project.boards_in_order if board.draft]
    report = ExportReport(ready, drafts, check_project(project, drafts=False))
    if report.errors:
        return replace(report, exported=[])
    languages = [Language(project, locale) for locale in locales_of(project)]
    worlds = {world.id for world in _worlds(project, ready)}
    texts = tuple(exported_text(language, {board.id for board in ready}, worlds) for language in languages)
    with BundleFolder(target) as folder:
        hashes = {}
        for name, content in _files(project, ready, texts, progress):
            folder.add(name, content)
            hashes[name] = hashlib.sha256(content).hexdigest()
        folder.add(MANIFEST, _checked(_manifest(project, ready, hashes), MANIFEST))
    return replace(report, texts=texts)


def _checked(data: Data, name: str) -> bytes:
    try:
        validate(data, data["format"].removeprefix("arkadia."))
    except InputError as error:
        raise error.in_file(name) from error
    return encode_json(data)


def _level_file(board: Board) -> str:
    return f"levels/{board.id}.json"


def _picture_file(board: Board, language: str) -> str:
    return f"boards/{language}/{board.id}.png"


def _files(
    project: Project, boards: list[Board], texts: tuple[ExportedText, ...], progress: Progress
) -> Iterator[tuple[str, bytes]]:
    for schema in map(schema_path, _SCHEMAS):
        yield f"schema/{schema.name}", schema.read_bytes()
    for locale, strings, fallbacks in texts:
        name, direction = f"text/{locale}.json", "rtl" if is_right_to_left(locale) else "ltr"
        fields = {"language": locale, "direction": direction, "strings": strings, "fallbacks": fallbacks}
        yield name, _checked(header("text") | fields, name)
    for done, board in enumerate(boards):
        progress(done, len(boards))
        compiled = compile_board(board, project.sprites)
        level = playable_fields(compiled.playable, compiled.boxes, text_keys(project, board))
        yield _level_file(board), _checked(level, _level_file(board))
        for locale in locales_of(project):
            image = render_image(compiled, Language(project, locale).board_text(board), project.assets, PICTURE_SIDE)
            yield _picture_file(board, locale), as_png(image)
    progress(len(boards), len(boards))


def _worlds(project: Project, boards: list[Board]) -> list[World]:
    """The worlds with only their exported levels; one with none is left out."""
    exported = {board.id for board in boards}
    worlds = (
        replace(world, levels=tuple(name for name in world.levels if name in exported))
        for world in project.campaign.worlds
    )
    return [world for world in worlds if world.levels]


def _manifest(project: Project, boards: list[Board], hashes: dict[str, str]) -> Data:
    campaign, locales = project.campaign, locales_of(project)
    return header("manifest") | {
        "rules": RULES_VERSION,
        "title": CAMPAIGN_TITLE_KEY,
        "source_language": locales[0],
        "languages": locales,
        "worlds": [
            {
                "id": world.id,
                "number": campaign.number_of(world),
                "name": world_key(world),
                "levels": list(world.levels),
                "boss": world.boss if world.boss in world.levels else None,
            }
            for world in _worlds(project, boards)
        ],
        "stages": [board.id for board in boards if board.id in campaign.stages],
        "boards": {
            board.id: {"file": _level_file(board), "pictures": {each: _picture_file(board, each) for each in locales}}
            for board in boards
        },
        "files": dict(sorted(hashes.items())),
    }
