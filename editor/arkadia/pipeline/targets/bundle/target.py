"""The bundle as an export target: which files it holds, and which of them must be written."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from arkadia.errors import InputError
from arkadia.model.board import Stage
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.project.source_keys import SourceKeys
from arkadia.pipeline.targets.bundle.board_files import Batch, BoardFiles, make_files, plan_boards
from arkadia.pipeline.targets.bundle.destination import replacing, undo_killed_export
from arkadia.pipeline.targets.bundle.extras import Extras
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.player import PAGE, player_files, player_page
from arkadia.pipeline.targets.bundle.scenes.board_scene import BoardScene
from arkadia.pipeline.targets.bundle.scenes.scene_files import SceneFiles, scene_files
from arkadia.pipeline.targets.bundle.scenes.sprites import SpriteAtlas, plan_atlases
from arkadia.pipeline.targets.caching import reusable_files
from arkadia.pipeline.targets.interface import ExportReport, Prepared, Target
from arkadia.pipeline.targets.scope import Scope, Selection
from arkadia.render.fonts import is_right_to_left
from arkadia.rules import RULES_VERSION
from arkadia.storage.bundle.bundle_file import MANIFEST, BundleReader, sha256
from arkadia.storage.bundle.json_file import encode_checked, header
from arkadia.storage.schemas import schema_path
from arkadia.text.exported import ExportedText, exported_text
from arkadia.text.sources import CAMPAIGN_TITLE_KEY, source_locale, world_key
from arkadia.text.tally import tally_of
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress

_SCHEMAS = ("level", "stage", "replay", "verdict", "match", "text", "manifest")


@dataclass(frozen=True)
class BundleTarget(Target):
    """Writes a folder, or a zip if `out` ends in .zip. Progress counts the boards that must be made anew."""

    options: BundleOptions

    @property
    def activity(self) -> str:
        return "Solving, then painting boards" if self.options.demonstrations else "Painting boards"

    def selection(self) -> Selection:
        return Selection(self.options.worlds, self.options.locales, as_campaign=True)

    def require_usable(self, out: Path, project: Project) -> None:
        self.options.require_usable()
        path = out.resolve()
        if path == project.root or any(path.is_relative_to(project.root / name) for name in ("levels", "assets")):
            raise InputError("holds the project's own files; export to another folder", out)

    @contextlib.contextmanager
    def prepare(self, scope: Scope, out: Path) -> Iterator[Prepared]:
        keys = SourceKeys(scope.project)
        boards = list(plan_boards(scope, self.options, keys))
        atlases = plan_atlases(scope.project, _scenes(boards), self.options.picture_format, keys)
        undo_killed_export(out.resolve())
        with contextlib.ExitStack() as stack:
            earlier = None
            with contextlib.suppress(InputError):
                earlier = stack.enter_context(BundleReader(out.resolve()))
            batches: list[Batch] = [*atlases, *boards]
            kept = {} if self.options.force else reusable_files(earlier, "made_from", _made_from(batches))
            jobs = [(files, wanted) for files in batches if (wanted := files.made_from.keys() - kept.keys())]
            # The other cores paint while this one checks.
            painted = stack.enter_context(in_parallel(make_files, jobs))
            unchanged = {files.board.id for files in boards if files.level_file in kept}
            yield Prepared(partial(self._write, scope, out, boards, atlases, earlier, kept, painted), unchanged)

    def _write(
        self,
        scope: Scope,
        out: Path,
        boards: list[BoardFiles],
        atlases: list[SpriteAtlas],
        earlier: BundleReader | None,
        kept: dict[str, str],
        painted: Iterator[dict[str, bytes]],
        progress: Progress,
    ) -> ExportReport:
        """`kept` has the hashes of the boards' files that stay, and `painted` gives the rest, a board at a time."""
        board_ids = {board.id for board in scope.boards}
        world_ids = {world.id for world in scope.project.campaign.worlds if board_ids.intersection(world.levels)}
        texts = [exported_text(language, board_ids, world_ids) for language in scope.languages]
        scenes = scene_files(scope, self.options, _scenes(boards), atlases)
        extras = Extras(self.options, earlier)
        extras.make(boards, kept, progress)
        shared = dict(self._shared_files(texts, scenes)) | extras.files
        shared.update(scope.properties.files())
        batches: list[Batch] = [*atlases, *boards]
        manifest = partial(_manifest, scope, boards, _made_from(batches), scenes, extras)
        rebuilt = {files.board.id for files in boards if files.made_from.keys() - kept.keys()}
        hashes = kept | reusable_files(earlier, "files", {name: sha256(content) for name, content in shared.items()})
        is_all_kept = shared.keys() | _made_from(batches).keys() <= hashes.keys()
        if not (is_all_kept and earlier and earlier.manifest_bytes == manifest(hashes)):
            with replacing(out.resolve(), earlier) as bundle:
                for name, content in chain(shared.items(), _painted_files(batches, kept, painted, progress)):
                    if name in hashes:
                        bundle.keep(name)
                    else:
                        bundle.add(name, content)
                        hashes[name] = sha256(content)
                bundle.add(MANIFEST, manifest(hashes))
        return ExportReport("\n".join([_summary(scope, out, len(rebuilt), texts), *scenes.remarks, *extras.remarks]))

    def _shared_files(self, texts: list[ExportedText], scenes: SceneFiles) -> Iterator[tuple[str, bytes]]:
        for schema in map(schema_path, _SCHEMAS):
            yield f"schema/{schema.name}", schema.read_bytes()
        for locale, strings, fallbacks in texts:
            name, direction = f"text/{locale}.json", "rtl" if is_right_to_left(locale) else "ltr"
            fields = {"language": locale, "direction": direction, "strings": strings, "fallbacks": fallbacks}
            yield name, encode_checked(header("text") | fields | scenes.text_fields.get(locale, {}), name)
        yield from scenes.files.items()
        if self.options.player:
            by_locale = {text.locale: text.strings for text in texts}
            page = player_page(by_locale, set(filter(is_right_to_left, by_locale)))
            yield from sorted((player_files() | {PAGE: page}).items())


def _scenes(boards: list[BoardFiles]) -> list[BoardScene]:
    return [files.scene for files in boards if files.scene]


def _painted_files(
    batches: list[Batch], kept: dict[str, str], painted: Iterator[dict[str, bytes]], progress: Progress
) -> Iterator[tuple[str, bytes]]:
    """Kept files come in their usual place, with no content, so that a zip's bytes do not depend on its history."""
    done, total = 0, sum(isinstance(files, BoardFiles) for files in batches if files.made_from.keys() - kept.keys())
    progress(done, total)
    for files in batches:
        made = {}
        if files.made_from.keys() - kept.keys():
            made, done = next(painted), done + isinstance(files, BoardFiles)
            progress(done, total)
        yield from ((name, made.get(name, b"")) for name in files.made_from)


def _made_from(batches: list[Batch]) -> dict[str, str]:
    return dict(sorted(entry for files in batches for entry in files.made_from.items()))


def _manifest(
    scope: Scope,
    boards: list[BoardFiles],
    made_from: dict[str, str],
    scenes: SceneFiles,
    extras: Extras,
    hashes: dict[str, str],
) -> bytes:
    campaign, entries = scope.project.campaign, {files.board.id: files.manifest_entry() for files in boards}
    fields = {
        "rules": RULES_VERSION,
        "title": CAMPAIGN_TITLE_KEY,
        "source_language": source_locale(campaign),
        "languages": scope.locales,
        "worlds": [
            {
                "id": world.id,
                "number": scope.project.world_number(world),
                "name": world_key(world),
                "levels": levels,
                "boss": world.boss if world.boss in levels else None,
                **scope.properties.of_world(world),
            }
            for world in campaign.worlds
            if (levels := [level for level in world.levels if level in entries])
        ],
        "stages": [board_id for board_id in entries if board_id in campaign.stages],
        "boards": entries,
        **scope.properties.manifest_fields(),
        **scenes.manifest_fields,
        "files": dict(sorted(hashes.items())),
        "made_from": made_from,
    }
    return encode_checked(header("manifest") | extras.added_to(fields), MANIFEST)


def _summary(scope: Scope, out: Path, rebuilt: int, texts: list[ExportedText]) -> str:
    stages = sum(isinstance(board, Stage) for board in scope.boards)
    lines = [f"Exported {counted(len(scope.boards) - stages, 'level')} and {counted(stages, 'special stage')} to {out}"]
    if unchanged := len(scope.boards) - rebuilt:
        lines.append(f"Rebuilt {counted(rebuilt, 'board')}; {unchanged} had not changed")
    translations = (
        text.summary(tally_of(language).headline)
        for language, text in zip(scope.languages, texts, strict=True)
        if text.locale != source_locale(scope.project.campaign)
    )
    return "\n".join([*lines, *scope.remarks(), *scope.properties.remarks(), *translations])
