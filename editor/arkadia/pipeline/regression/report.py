"""Results as one HTML page that needs no other file. Each board is painted once, for all the pictures of it."""

from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from arkadia import rules
from arkadia.checks.regression import shown
from arkadia.compile import Compiled
from arkadia.errors import InputError
from arkadia.model.match import MatchLog
from arkadia.model.playable import Playable, PlayItem
from arkadia.pipeline.regression.boards import BundleBoards, ProjectBoards
from arkadia.pipeline.regression.bug_report import reported_board
from arkadia.pipeline.regression.matches import Turn, board_ids, changed_since_recording, scored_turns
from arkadia.pipeline.regression.results import ReplayResult, RunTotals, Standing
from arkadia.pipeline.reports.exported_board import as_board, bundled_picture
from arkadia.pipeline.reports.page import PAGE, as_jpeg, is_replaceable, make_writable_folder, render_page
from arkadia.render.pictures import PictureSource
from arkadia.render.verdict import lit_items
from arkadia.render.verdict_svg import board_and_mask, light_svg, play_svg, scale_of
from arkadia.storage.bundle.bug_report_file import BugReport, read_bug_report
from arkadia.storage.bundle.json_file import read_json
from arkadia.storage.bundle.match_file import match_from
from arkadia.storage.bundle.replay_file import replay_from
from arkadia.storage.disk import files
from arkadia.text.language import BoardText, source_text

MOST_SHOWN = 200
"""The page shows this many files of each standing, so a longer run needs no more memory."""
_MOST_TURNS = 6
_COMMAND = "replay"
_SECTIONS = (
    Standing.FAILED,
    Standing.UNREADABLE,
    Standing.FIXED,
    Standing.KNOWN_BUG,
    Standing.UPDATED,
    Standing.UNCHECKED,
    Standing.PASSED,
)


class _BoardPicture(NamedTuple):
    number: int
    width: float
    height: float
    jpeg: str
    mask: str


class _Figure(NamedTuple):
    when: str
    player: str
    playable: Playable
    total: int
    board: _BoardPicture
    lights: dict[str, int]
    """Each lit item's id leads to the number of its light among the page's definitions."""
    play: str


class Report:
    def __init__(self, folder: Path, boards: ProjectBoards, bundle: BundleBoards | None) -> None:
        """Raise InputError at once, and not after the run, if the page can't go there."""
        self.path = folder / PAGE
        make_writable_folder(folder)
        if not is_replaceable(self.path, _COMMAND):
            raise InputError("is not a report of replays, and will not be replaced; give another folder", self.path)
        self._boards, self._bundle = boards, bundle
        self._kept: dict[Standing, list[ReplayResult]] = {standing: [] for standing in _SECTIONS}
        self._pictures: dict[Playable, _BoardPicture] = {}
        self._lights: dict[tuple[PlayItem, str], tuple[int, str]] = {}

    def add(self, result: ReplayResult) -> None:
        is_shown = result.standing is not Standing.PASSED or result.is_bug_report
        if is_shown and len(kept := self._kept[result.standing]) < MOST_SHOWN:
            kept.append(result)

    def finish(self, totals: RunTotals) -> None:
        values = {
            "project": self._boards.project,
            "bundle": self._bundle,
            "totals": totals,
            "kept": self._kept,
            "shown": shown,
            "illustrate": self._illustrate,
            "boards": self._pictures,
            "lights": self._lights,
        }
        files.write_file(self.path, render_page("regression/templates/report.html.jinja", _COMMAND, values))

    def _illustrate(self, result: ReplayResult) -> tuple[str, list[_Figure]]:
        """Return the replay's note and figures. It is read and scored again, so that a run need keep no strokes."""
        try:
            if result.is_bug_report:
                return self._illustrate_bug(read_bug_report(result.path))
            data = read_json(result.path, "replay", "match")
            is_match = data["format"] == "arkadia.match"
            turns = self._telling_turns(match_from(data)) if is_match else [Turn("", replay_from(data))]
            versions = (self._bundle, None) if self._bundle else (None,)
            figures = [self._figure(turn, bundle) for turn in turns for bundle in versions]
        except InputError as error:
            return f"There is no picture: {error}", []
        return "" if is_match else data.get("note", ""), figures

    def _illustrate_bug(self, report: BugReport) -> tuple[str, list[_Figure]]:
        compiled, source = reported_board(report)
        self._pictures[report.playable] = self._picture(compiled, BoardText(), Path(), source)
        note = " ".join(filter(None, (report.replay.note, f"Saved with {report.versions_text}.")))
        return note, [self._figure_on(report.playable, Turn("", report.replay), "As reported")]

    def _telling_turns(self, log: MatchLog) -> list[Turn]:
        """Return a few turns: those that are most likely to have altered the match, or else the first."""
        boards = {board_id: self._boards.playable(board_id) for board_id in board_ids(log)}
        turns, changed, bundle = scored_turns(log, boards), changed_since_recording(log, boards), self._bundle

        def is_suspect(turn: Turn) -> bool:
            replay = turn.replay
            if bundle is None:
                return replay.level in changed
            before, now = (rules.score(each, replay) for each in (bundle.playable(replay.level), boards[replay.level]))
            return before.figures() != now.figures()

        return (list(filter(is_suspect, turns)) or turns)[:_MOST_TURNS]

    def _figure(self, turn: Turn, bundle: BundleBoards | None) -> _Figure:
        """Show the turn on the bundle's board, or without a bundle on the project's."""
        playable = (bundle or self._boards).playable(turn.replay.level)
        if playable not in self._pictures:
            self._pictures[playable] = self._paint(playable, turn.replay.level, bundle)
        return self._figure_on(playable, turn, "Before" if bundle else "Now")

    def _figure_on(self, playable: Playable, turn: Turn, when: str) -> _Figure:
        verdict = rules.score(playable, turn.replay)
        colors, lights = lit_items(verdict), {}
        for item in (item for item in playable.items if item.id in colors):
            if (key := (item, colors[item.id].name())) not in self._lights:
                self._lights[key] = len(self._lights), light_svg(playable, item.shape, colors[item.id])
            lights[item.id] = self._lights[key][0]
        play = play_svg(playable, verdict, turn.replay.token)
        return _Figure(when, turn.player, playable, verdict.total, self._pictures[playable], lights, play)

    def _paint(self, playable: Playable, board_id: str, bundle: BundleBoards | None) -> _BoardPicture:
        if bundle:
            assets, picture = bundled_picture(bundle.files[board_id], board_id) or (bundle.folder, "")
            return self._picture(as_board(playable, picture), BoardText(), assets)
        compiled, project = self._boards.compiled(board_id), self._boards.project
        return self._picture(compiled, source_text(project, compiled.source), project.assets)

    def _picture(
        self, compiled: Compiled, text: BoardText, assets: Path, source: PictureSource | None = None
    ) -> _BoardPicture:
        playable, (png, mask) = compiled.playable, board_and_mask(compiled, text, assets, source)
        width, height = (round(side * scale_of(playable), 2) for side in (playable.width, playable.height))
        jpeg = b64encode(as_jpeg(png)).decode()
        return _BoardPicture(len(self._pictures), width, height, jpeg, b64encode(mask).decode())
