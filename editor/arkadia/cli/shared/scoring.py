"""Loading the level that a command names, scoring a replay on it, and putting the verdict in words."""

import sys
from pathlib import Path

from arkadia import rules
from arkadia.checks.content import check_content
from arkadia.compile import compile_board
from arkadia.errors import errors_in
from arkadia.model.board import Board
from arkadia.model.playable import Playable
from arkadia.model.project import Project
from arkadia.model.replay import Replay
from arkadia.model.verdict import LevelVerdict, Verdict
from arkadia.pipeline.project.locate import is_exported_file, load_board
from arkadia.storage.bundle.bug_report_file import is_bug_report_file, read_bug_report
from arkadia.storage.bundle.playable_file import read_playable
from arkadia.storage.bundle.replay_file import read_replay


def load_playable(project_root: Path | None, level: str) -> Playable:
    if is_exported_file(level):
        return read_playable(Path(level))
    return compile_and_warn(*load_board(project_root, level))


def compile_and_warn(project: Project, board: Board) -> Playable:
    """Compile a board for play, and print a warning for each error that leaves it unfinished."""
    compiled = compile_board(board, project.sprites)
    for problem in check_content(compiled):
        if problem.is_error:
            print(f"warning: {board.id} is unfinished: {problem.message}", file=sys.stderr)
    return compiled.playable


def score_file(playable: Playable, path: Path) -> tuple[Replay, Verdict]:
    replay = read_bug_report(path).replay if is_bug_report_file(path) else read_replay(path)
    if replay.level != playable.id:
        print(f"warning: {path} was recorded on {replay.level}, not on {playable.id}", file=sys.stderr)
    with errors_in(path):
        return replay, rules.score(playable, replay)


def verdict_lines(verdict: Verdict) -> list[str]:
    lines = []
    for number, drawing in enumerate(verdict.drawings if isinstance(verdict, LevelVerdict) else (), 1):
        lines.append(f"  Stroke {number}: {drawing.summary}")
        for reason in drawing.reasons:
            lines.append(f"    {reason.text}" + (" At ({:.0f}, {:.0f}).".format(*reason.at) if reason.at else ""))
    for entry in verdict.entries:
        points = f"{entry.points:+}" if entry.points else ""
        lines.append(f"  {points:>4}  {entry.text}")
    return [*lines, f"  {verdict.total:>4}  Total"]
