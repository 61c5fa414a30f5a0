"""Results as one HTML page that needs no other file."""

from collections import defaultdict
from importlib.resources import files as package_files
from pathlib import Path

from arkadia import rules
from arkadia.checks.regression import shown
from arkadia.errors import InputError
from arkadia.model.match import MatchLog
from arkadia.model.playable import Playable
from arkadia.pipeline.regression.boards import BundleBoards, ProjectBoards
from arkadia.pipeline.regression.matches import Turn, board_ids, changed_since_recording, turns
from arkadia.pipeline.regression.pictures import Pictures
from arkadia.pipeline.regression.results import ReplayResult, RunTotals, Standing
from arkadia.pipeline.reports.exported_board import as_board, bundled_picture
from arkadia.pipeline.reports.markup import escaped
from arkadia.pipeline.reports.page import PAGE, html_page, is_replaceable, make_writable_folder
from arkadia.storage.bundle.json_file import read_json
from arkadia.storage.bundle.match_file import match_from
from arkadia.storage.bundle.replay_file import replay_from
from arkadia.storage.disk import files
from arkadia.text.language import BoardText, source_text

MOST_SHOWN = 200
"""Of each standing."""
_MOST_ROWS = 30
_MOST_TURNS = 6
_LONGEST_NOTE = 1_000
_COMMAND = "replay"


class Report:
    def __init__(self, folder: Path, boards: ProjectBoards, bundle: BundleBoards | None) -> None:
        """Raises InputError at once, and not after the run, if the page can't go there."""
        self.path = folder / PAGE
        make_writable_folder(folder)
        if not is_replaceable(self.path, _COMMAND):
            raise InputError("is not a report of replays, and will not be replaced; give another folder", self.path)
        self._boards, self._bundle, self._pictures = boards, bundle, Pictures()
        self._kept: dict[Standing, list[ReplayResult]] = defaultdict(list)

    def add(self, result: ReplayResult) -> None:
        if result.standing is not Standing.PASSED and len(kept := self._kept[result.standing]) < MOST_SHOWN:
            kept.append(result)

    def finish(self, tally: RunTotals) -> None:
        order = (Standing.FAILED, Standing.UNREADABLE, Standing.UPDATED, Standing.UNCHECKED)
        sections = "".join(self._section(each, tally.counts[each]) for each in order if tally.counts[each])
        counts = "".join(
            f'<li class="{standing if count else "zero"}"><b>{count:,}</b> {standing}</li>'
            for standing, count in tally.shown.items()
        )
        project = self._boards.project
        subject = escaped(project.campaign.title or project.root.name)
        basis = f"the verdicts on the export in {self._bundle.folder}" if self._bundle else "what they expect"
        style = package_files(__package__).joinpath("report.css").read_text(encoding="utf-8")
        body = (
            f"<h1>{subject}</h1>\n<p>Replays against {escaped(basis)}.</p>\n"
            f'<ul class="counts">{counts}</ul>\n{sections}{self._pictures.definitions}'
        )
        files.write_file(self.path, html_page(_COMMAND, f"Replays: {tally}", style, body))

    def _section(self, standing: Standing, count: int) -> str:
        kept = self._kept[standing]
        head = f'<h2 class="{standing}">{standing.title()}</h2>\n'
        if count > len(kept):
            head += f"<p>The first {len(kept):,} of {count:,}. The command's output lists them all.</p>\n"
        if standing in (Standing.FAILED, Standing.UPDATED):
            return head + "".join(map(self._card, kept))
        entries = "".join(f"<dt>{escaped(each.name)}</dt><dd>{escaped(each.remark)}</dd>\n" for each in kept)
        return f'{head}<dl class="list">\n{entries}</dl>\n'

    def _card(self, result: ReplayResult) -> str:
        try:
            note, figures = self._illustrate(result)
        except InputError as error:
            note, figures = f"There is no picture: {error}", []
        remarks = "".join(f"<p>{escaped(text)}</p>" for text in (note[:_LONGEST_NOTE], result.remark) if text)
        classes = "pictures several" if len(figures) > 1 else "pictures"
        pictures = f'<div class="{classes}">{"".join(figures)}</div>' if figures else ""
        words = f"<h3>{escaped(result.name)}</h3>{remarks}{self._table(result)}"
        return f'<article>{pictures}<div class="words">{words}</div></article>\n'

    def _table(self, result: ReplayResult) -> str:
        if not result.differences:
            return ""
        rows = "".join(
            f"<tr><td><code>{escaped(each.field)}</code></td><td><code>{escaped(shown(each.expected))}</code></td>"
            f'<td><code class="{result.standing}">{escaped(shown(each.actual))}</code></td>'
            f"<td>{escaped(each.reason)}</td></tr>"
            for each in result.differences[:_MOST_ROWS]
        )
        head = f"<tr><th>Field</th><th>{'Before' if self._bundle else 'Expected'}</th><th>Now</th><th>Why</th></tr>"
        more = len(result.differences) - _MOST_ROWS
        return f"<table>{head}{rows}</table>" + (f"<p>And {more:,} more.</p>" if more > 0 else "")

    def _illustrate(self, result: ReplayResult) -> tuple[str, list[str]]:
        """The replay's note and pictures. It is read and scored again, so that a run need keep no strokes."""
        data = read_json(result.path, "replay", "match")
        if data["format"] == "arkadia.match":
            note, played = "", self._telling_turns(match_from(data))
        else:
            note, played = data.get("note", ""), [Turn("", replay_from(data))]
        figures = []
        for turn in played:
            if self._bundle:
                figures.append(self._figure("Before", self._exported(self._bundle, turn.replay.level), turn))
            figures.append(self._figure("Now", self._present(turn.replay.level), turn))
        return note, figures

    def _telling_turns(self, log: MatchLog) -> list[Turn]:
        """A few turns, with those first that are most likely to have altered the match."""
        boards = {name: self._boards.playable(name) for name in board_ids(log)}
        played, changed, bundle = turns(log, boards), changed_since_recording(log, boards), self._bundle

        def is_suspect(turn: Turn) -> bool:
            replay = turn.replay
            if bundle is None:
                return replay.level in changed
            before, now = (rules.score(each, replay) for each in (bundle.playable(replay.level), boards[replay.level]))
            return before.figures() != now.figures()

        return (list(filter(is_suspect, played)) or played)[:_MOST_TURNS]

    def _figure(self, when: str, playable: Playable, turn: Turn) -> str:
        player, replay = turn
        verdict = rules.score(playable, replay)
        caption = f"{when}: a total of {verdict.total} on {playable.id}" + (f" for {player}" if player else "")
        picture = self._pictures.picture(playable, verdict, replay.token, caption)
        return f"<figure>{picture}<figcaption>{escaped(caption)}</figcaption></figure>"

    def _present(self, board_id: str) -> Playable:
        compiled, project = self._boards.compiled(board_id), self._boards.project
        if not self._pictures.has_board(compiled.playable):
            text = source_text(project, compiled.source)
            self._pictures.add_board(compiled.playable, compiled, text, project.assets)
        return compiled.playable

    def _exported(self, bundle: BundleBoards, board_id: str) -> Playable:
        playable = bundle.playable(board_id)
        if not self._pictures.has_board(playable):
            assets, picture = bundled_picture(bundle.files[board_id], board_id) or (bundle.folder, "")
            self._pictures.add_board(playable, as_board(playable, picture), BoardText(), assets)
        return playable
