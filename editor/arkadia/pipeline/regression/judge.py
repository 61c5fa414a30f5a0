"""Judging one file against its `expect`, or against its verdict on an earlier export."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from arkadia import rules
from arkadia.analysis.coverage.notes import changes_since, items_gone
from arkadia.checks.regression import Difference, check_replay, differences
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError
from arkadia.model.match import MatchLog
from arkadia.model.names import listed
from arkadia.model.replay import Replay
from arkadia.pipeline.regression.boards import BundleBoards, ProjectBoards
from arkadia.pipeline.regression.matches import board_ids, changed_since_recording, end_of_match, match_differences
from arkadia.pipeline.regression.results import ReplayResult, Standing
from arkadia.rules.match import IllegalMoveError
from arkadia.storage.bundle.bug_report_file import BugReport, bug_report_from, is_bug_report
from arkadia.storage.bundle.json_file import checked_json, parse_json
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.match_file import match_from
from arkadia.storage.bundle.plays_file import is_evidence
from arkadia.storage.bundle.replay_file import replay_from
from arkadia.storage.bundle.replay_search import FoundFile
from arkadia.storage.disk import files

# This is a list, since a file's "format" may be anything, hashable or not.
_OTHER_FORMATS = [f"arkadia.{kind}" for kind in ("level", "stage", "manifest", "text")]


@dataclass(frozen=True)
class Judge:
    boards: ProjectBoards
    bundle: BundleBoards | None = None
    update: bool = False
    is_strict: bool = False
    """Whether a known bug that no longer fails is a failure."""

    def result(self, found: FoundFile) -> ReplayResult | None:
        """Return None for one of Arkadia's other files that merely lies in a folder of replays."""
        start = time.perf_counter()
        try:
            result = self._judge_file(found)
        except InputError as error:
            result = ReplayResult(found.path, Standing.UNREADABLE, remark=str(error.in_file("")))
        return result and replace(result, seconds=time.perf_counter() - start)

    def _judge_file(self, found: FoundFile) -> ReplayResult | None:
        if found.error:
            raise found.error
        data = parse_json(files.decode(files.read_bytes(found.path)))
        if not found.is_named and isinstance(data, dict) and data.get("format") in _OTHER_FORMATS:
            return None
        if is_evidence(found.path, data):
            return ReplayResult(found.path, Standing.COLLECTED)
        if is_bug_report(data):
            return _bug_report(found.path, bug_report_from(data))
        data = checked_json(data, "replay", "match")
        path, bundle = found.path, self.bundle
        if data["format"] == "arkadia.match":
            log = match_from(data)
            return self._match_against(path, log, bundle) if bundle else self._match(path, log)
        replay = replay_from(data)
        result = self._replay_against(path, replay, bundle) if bundle else self._replay(path, replay)
        return replace(result, generated_for=replay.level) if replay.is_generated else result

    def _replay(self, path: Path, replay: Replay) -> ReplayResult:
        playable = self.boards.playable(replay.level)
        outcome = check_replay(playable, replay)
        remark = _changed_remark([replay.level] if outcome.level_changed else [], "this was recorded")
        result = ReplayResult(path, Standing(outcome.status), outcome.differences, remark)
        moved = self.boards.caught_up(replay) if outcome.differences and outcome.level_changed else None
        if moved and not check_replay(playable, moved).differences:
            return self._left_behind(result, moved)
        if outcome.differences:
            remark = f"{changes_since(playable, replay.note, outcome.verdict)} {remark}".strip()
            result = replace(result, remark=remark, gone=items_gone(playable, replay.note))
        if replay.known_bug or (replay.pinned and result.standing is not Standing.PASSED):
            return self._left_alone(result, replay)
        return self._with_update(result, outcome.verdict.figures(), fingerprint(playable))

    def _left_behind(self, result: ReplayResult, moved: Replay) -> ReplayResult:
        """Accepting the result of a play that lies on the wrong side of the board would make it worthless."""
        remark = f"It was recorded before level {moved.level} was mirrored, turned or shifted."
        if not self.update:
            return replace(result, remark=f"{remark} --update moves the play along, and keeps what it expects.")
        play = {"strokes": moved.strokes} if moved.token is None else {"token": moved.token}
        write_fields(result.path, {**play, "recorded_on": fingerprint(self.boards.playable(moved.level))})
        return ReplayResult(result.path, Standing.UPDATED, remark=f"{remark} The play has been moved along.")

    def _left_alone(self, result: ReplayResult, replay: Replay) -> ReplayResult:
        bug = f"Known bug: {replay.known_bug.strip().removesuffix('.')}."
        if result.standing is Standing.FIXED:
            remark = f"{bug} It no longer fails; 'arkadia mark --no-bug' makes it an ordinary replay."
            return replace(result, standing=Standing.FAILED if self.is_strict else Standing.FIXED, remark=remark)
        sentences = [
            bug if replay.known_bug else "It is pinned.",
            "It expects nothing." if result.standing is Standing.UNCHECKED else result.remark,
            "--update has left it alone." if self.update else "",
        ]
        return replace(result, remark=" ".join(filter(None, sentences)))

    def _match(self, path: Path, log: MatchLog) -> ReplayResult:
        boards = {name: self.boards.playable(name) for name in board_ids(log)}
        end, changed = end_of_match(log, boards), changed_since_recording(log, boards)
        found = match_differences(log.expect or {}, end, log, boards, changed)
        standing = Standing.FAILED if found else Standing.PASSED if log.expect else Standing.UNCHECKED
        result = ReplayResult(path, standing, found, _changed_remark(changed, "this was recorded"))
        if isinstance(end, IllegalMoveError):
            return replace(result, remark=f"{result.remark} There is no result to accept; play it again.".strip())
        return self._with_update(result, end.figures(), {name: fingerprint(board) for name, board in boards.items()})

    def _with_update(self, result: ReplayResult, figures: object, recorded_on: object) -> ReplayResult:
        """Write the present result into the file under `--update`. Otherwise tell an unchecked file of that option."""
        if self.update and result.standing is not Standing.PASSED:
            write_fields(result.path, {"expect": figures, "recorded_on": recorded_on})
            return replace(result, standing=Standing.UPDATED)
        if result.standing is Standing.UNCHECKED:
            return replace(result, remark="It expects nothing; --update gives it its present result.")
        return result

    def _replay_against(self, path: Path, replay: Replay, bundle: BundleBoards) -> ReplayResult:
        playable = self.boards.playable(replay.level)
        verdict = rules.score(playable, replay)
        if replay.level not in bundle.files:
            return _not_in_bundle(path, [replay.level])
        earlier = bundle.playable(replay.level)
        if fingerprint(earlier) == fingerprint(playable):
            return ReplayResult(path, Standing.PASSED)
        with _on_the_bundle():
            figures = rules.score(earlier, replay).figures()
        return _compared(path, differences(figures, verdict), [replay.level])

    def _match_against(self, path: Path, log: MatchLog, bundle: BundleBoards) -> ReplayResult:
        boards = {name: self.boards.playable(name) for name in board_ids(log)}
        end = end_of_match(log, boards)
        if absent := [name for name in boards if name not in bundle.files]:
            return _not_in_bundle(path, absent)
        earlier = {name: bundle.playable(name) for name in boards}
        changed = [name for name in boards if fingerprint(earlier[name]) != fingerprint(boards[name])]
        with _on_the_bundle():
            before = end_of_match(log, earlier)
        if not isinstance(before, IllegalMoveError):
            found = match_differences(before.figures(), end, log, boards, changed)
        elif isinstance(end, IllegalMoveError):
            found = match_differences({}, end, log, boards, changed) if end.place != before.place else ()
        else:
            found = (Difference(before.place, "illegal", "legal", f"On the export: {before.cause}"),)
        return _compared(path, found, changed)


def _bug_report(path: Path, report: BugReport) -> ReplayResult:
    """A report holds its own level and is never changed, so it fails only if the rules score it otherwise today."""
    if found := differences(report.verdict, rules.score(report.playable, report.replay)):
        remark = f"This bug report scored otherwise with {report.versions_text}."
        return ReplayResult(path, Standing.FAILED, found, remark, is_bug_report=True)
    return ReplayResult(path, Standing.PASSED, is_bug_report=True)


@contextmanager
def _on_the_bundle() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"can't be played on the bundle: {error}") from error


def _levels_with_verb(names: list[str], one: str, several: str) -> str:
    return f"Level {names[0]} {one}" if len(names) == 1 else f"Levels {listed(names)} {several}"


def _changed_remark(names: list[str], since: str) -> str:
    return f"{_levels_with_verb(names, 'has', 'have')} changed since {since}." if names else ""


def _not_in_bundle(path: Path, names: list[str]) -> ReplayResult:
    return ReplayResult(path, Standing.UNCHECKED, remark=f"{_levels_with_verb(names, 'is', 'are')} not in the bundle.")


def _compared(path: Path, found: tuple[Difference, ...], changed: list[str]) -> ReplayResult:
    standing = Standing.FAILED if found else Standing.PASSED
    return ReplayResult(path, standing, found, _changed_remark(changed, "the export"))
