"""The bundle that other runtimes load."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from arkadia.checks.project import check_board, check_campaign, check_language
from arkadia.errors import InputError
from arkadia.model.board import Board, Stage
from arkadia.model.problem import Problem, counted
from arkadia.model.project import Project
from arkadia.pipeline.targets.bundle.board_files import BoardFiles, make_files, plan_boards
from arkadia.pipeline.targets.bundle.folder import BundleFolder, undo_killed_export
from arkadia.pipeline.targets.bundle.manifest import manifest_of
from arkadia.pipeline.targets.bundle.options import ExportOptions
from arkadia.pipeline.targets.bundle.zip_file import BundleZip
from arkadia.pipeline.targets.scope import Scope, scope_of
from arkadia.render.fonts import is_right_to_left
from arkadia.storage.bundle.bundle_file import MANIFEST, BundleReader, sha256
from arkadia.storage.bundle.json_file import encode_checked, header
from arkadia.storage.schemas import schema_path
from arkadia.text.exported import ExportedText, exported_text
from arkadia.text.sources import source_locale
from arkadia.work.pool import in_parallel
from arkadia.work.progress import Progress, no_progress

_SCHEMAS = ("level", "stage", "replay", "verdict", "match", "text", "manifest")
_USUAL = ExportOptions()


@dataclass(frozen=True)
class ExportReport:
    exported: list[Board]
    drafts: list[Board]
    problems: list[Problem]
    """Boards that have not changed are not checked again."""
    translations: tuple[ExportedText, ...] = ()
    rebuilt: tuple[str, ...] = ()
    """The ids of the boards with a file that was made anew."""

    @property
    def errors(self) -> list[Problem]:
        """With any, nothing was written."""
        return [problem for problem in self.problems if problem.is_error]

    def summary(self, out: Path) -> str:
        stages = sum(isinstance(board, Stage) for board in self.exported)
        levels = counted(len(self.exported) - stages, "level")
        lines = [f"Exported {levels} and {counted(stages, 'special stage')} to {out}"]
        if kept := len(self.exported) - len(self.rebuilt):
            lines.append(f"Rebuilt {counted(len(self.rebuilt), 'board')}; {kept} had not changed")
        if self.drafts:
            lines.append(f"Skipped {counted(len(self.drafts), 'draft')}: {', '.join(each.id for each in self.drafts)}")
        return "\n".join([*lines, *(each.summary() for each in self.translations)])


def is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip" and not out.is_dir()


def export_project(
    project: Project, out: Path, progress: Progress = no_progress, options: ExportOptions = _USUAL
) -> ExportReport:
    """To a folder, or to a zip if `out` ends so. Progress counts the boards that must be made anew."""
    target = out.resolve()
    if target == project.root or any(target.is_relative_to(project.root / name) for name in ("levels", "assets")):
        raise InputError("holds the project's own files; export to another folder", out)
    scope = scope_of(project, options.worlds, options.locales)
    boards = list(plan_boards(project, scope.boards, scope.languages, tuple(sorted({*options.sizes}, reverse=True))))
    undo_killed_export(target)
    with contextlib.ExitStack() as stack:
        earlier = None
        with contextlib.suppress(InputError):
            earlier = stack.enter_context(BundleReader(target))
        kept = {} if options.force or not earlier else _still_good(earlier, boards)
        jobs = [(files, wanted) for files in boards if (wanted := files.made_from.keys() - kept.keys())]
        # The other cores paint while this one checks.
        results = stack.enter_context(in_parallel(make_files, jobs))
        changed = [files.board for files, wanted in jobs if files.level_file in wanted]
        report = ExportReport([], scope.drafts, _problems(project, scope, changed))
        if report.errors:
            return report
        board_ids, world_ids = {board.id for board in scope.boards}, {world.id for world in scope.worlds}
        texts = [exported_text(language, board_ids, world_ids) for language in scope.languages]
        shared = dict(_shared_files(texts, options))
        hashes = kept | {name: sha256(content) for name, content in shared.items()}
        same = {name for name in shared if earlier and _holds(earlier, name, hashes[name])}

        def manifest() -> bytes:
            return encode_checked(manifest_of(project, scope, boards, hashes), MANIFEST)

        if jobs or same != shared.keys() or not earlier or manifest() != earlier.manifest_bytes:
            with BundleZip(target, earlier) if is_zip(target) else BundleFolder(target) as bundle:
                for name, content in shared.items():
                    if name in same:
                        bundle.keep(name)
                    else:
                        bundle.add(name, content)
                for name, made in _board_files(boards, kept, results, len(jobs), progress):
                    if made is None:
                        bundle.keep(name)
                    else:
                        bundle.add(name, made)
                        hashes[name] = sha256(made)
                bundle.add(MANIFEST, manifest())
    translations = tuple(text for text in texts if text.locale != source_locale(project.campaign))
    rebuilt = tuple(files.board.id for files, _ in jobs)
    return replace(report, exported=scope.boards, translations=translations, rebuilt=rebuilt)


def _holds(earlier: BundleReader, name: str, content_hash: str) -> bool:
    return earlier.manifest["files"].get(name) == content_hash and earlier.has_intact(name)


def _still_good(earlier: BundleReader, boards: list[BoardFiles]) -> dict[str, str]:
    """The hashes of the files that would come out the same."""
    made_from = earlier.manifest.get("made_from", {})
    return {
        name: earlier.manifest["files"][name]
        for files in boards
        for name, digest in files.made_from.items()
        if made_from.get(name) == digest and earlier.has_intact(name)
    }


def _problems(project: Project, scope: Scope, changed: list[Board]) -> list[Problem]:
    problems = list(check_campaign(project))
    for board in changed:
        problems += check_board(project, board)
    for language in scope.languages:
        if language.locale in project.catalogs:
            problems += check_language(language)
    return list(filter(scope.is_about, problems))


def _shared_files(texts: list[ExportedText], options: ExportOptions) -> Iterator[tuple[str, bytes]]:
    for schema in map(schema_path, _SCHEMAS):
        yield f"schema/{schema.name}", schema.read_bytes()
    for locale, strings, fallbacks in texts:
        name, direction = f"text/{locale}.json", "rtl" if is_right_to_left(locale) else "ltr"
        fields = {"language": locale, "direction": direction, "strings": strings, "fallbacks": fallbacks}
        yield name, encode_checked(header("text") | fields, name)
    if options.player:
        from arkadia.pipeline.targets.bundle.player import player_files

        yield from sorted(player_files().items())


def _board_files(
    boards: list[BoardFiles], kept: dict[str, str], results: Iterator[dict[str, bytes]], total: int, progress: Progress
) -> Iterator[tuple[str, bytes | None]]:
    """None for one that is kept. The order is the same either way, and so a zip's bytes are."""
    done = 0
    progress(done, total)
    for files in boards:
        made = {}
        if files.made_from.keys() - kept.keys():
            made, done = next(results), done + 1
            progress(done, total)
        yield from ((name, made.get(name)) for name in files.made_from)
