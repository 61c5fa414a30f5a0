"""One file against its `expect`, or against its verdict on an earlier export."""

import time
from dataclasses import dataclass, replace
from pathlib import Path

from arkadia import rules
from arkadia.checks.regression import check_replay, differences
from arkadia.compile.fingerprint import fingerprint
from arkadia.errors import InputError
from arkadia.model.replay import Replay
from arkadia.pipeline.regression.boards import BundleBoards, ProjectBoards
from arkadia.pipeline.regression.finding import Found
from arkadia.pipeline.regression.results import Result, Standing
from arkadia.storage import files
from arkadia.storage.json_file import checked_json, parse_json
from arkadia.storage.replay_file import replay_from, write_expectation

# A list, since a file's "format" may be anything, hashable or not.
_OTHER_FORMATS = [f"arkadia.{kind}" for kind in ("level", "stage", "manifest", "text")]


@dataclass(frozen=True)
class Judge:
    boards: ProjectBoards
    bundle: BundleBoards | None = None
    update: bool = False

    def result(self, found: Found) -> Result | None:
        """None for one of Arkadia's other files that merely lies in a folder of replays."""
        start = time.perf_counter()
        try:
            result = self._file(found)
        except InputError as error:
            result = Result(found.path, Standing.UNREADABLE, remark=str(error.in_file("")))
        return result and replace(result, seconds=time.perf_counter() - start)

    def _file(self, found: Found) -> Result | None:
        if found.error:
            raise found.error
        data = parse_json(files.decode(files.read_bytes(found.path)))
        if not found.is_named and isinstance(data, dict) and data.get("format") in _OTHER_FORMATS:
            return None
        replay = replay_from(checked_json(data, "replay"))
        if self.bundle:
            return self._replay_against(found.path, replay, self.bundle)
        return self._replay(found.path, replay)

    def _replay(self, path: Path, replay: Replay) -> Result:
        playable = self.boards.playable(replay.level)
        outcome = check_replay(playable, replay)
        standing = Standing(outcome.status)
        remark = f"Level {replay.level} has changed since this was recorded." if outcome.level_changed else ""
        if self.update and standing is not Standing.PASSED:
            write_expectation(
                path, replace(replay, expect=outcome.verdict.figures(), recorded_on=fingerprint(playable))
            )
            standing = Standing.UPDATED
        elif standing is Standing.UNCHECKED:
            remark = "It expects nothing; --update gives it its present verdict."
        return Result(path, standing, replay.level, outcome.differences, remark)

    def _replay_against(self, path: Path, replay: Replay, bundle: BundleBoards) -> Result:
        playable = self.boards.playable(replay.level)
        verdict = rules.score(playable, replay)
        if replay.level not in bundle.files:
            return Result(path, Standing.UNCHECKED, replay.level, remark=f"Level {replay.level} is not in the bundle.")
        earlier = bundle.playable(replay.level)
        has_changed = fingerprint(earlier) != fingerprint(playable)
        try:
            found = differences(rules.score(earlier, replay).figures(), verdict) if has_changed else ()
        except InputError as error:
            raise InputError(f"can't be scored on the bundle's level: {error}") from error
        remark = f"Level {replay.level} has changed since the export." if has_changed else ""
        return Result(path, Standing.FAILED if found else Standing.PASSED, replay.level, found, remark)
