"""The forms beside a match: setting it up, who holds what, and the move in hand."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from secrets import randbelow
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from arkadia.gui.core.widgets.fields import Option
from arkadia.gui.core.widgets.form import Form, Read, Write
from arkadia.gui.core.widgets.icons import ERROR, WARNING, icon, icon_button
from arkadia.gui.core.widgets.layouts import STRETCH, ElidedLabel, label, row
from arkadia.model.board import Level, Stage
from arkadia.model.match import PENALTIES, Handicaps, Move, Pass, Phase, Prank, Score, Setup, Token
from arkadia.model.problem import counted
from arkadia.model.project import Project, World
from arkadia.render.verdict import series_color
from arkadia.rules.match import MAX_PLAYERS, MIN_PLAYERS, Match
from arkadia.text.built_in import TOKEN_RULES


@dataclass
class MatchChoices:
    """What the user has entered in the forms, and not yet played."""

    world: str = ""
    count: int = 3
    names: list[str] = field(default_factory=lambda: ["Ada", "Ben", "Cleo", "Dan", "Eva"])
    shared_penalty: bool = False
    seed: int = field(default_factory=lambda: randbelow(10_000))
    prank: int = 0
    shields: int = 0
    speeds: int = 0
    stage: str = ""

    def bind(self, name: str, changed: Callable[[], None] = lambda: None) -> tuple[Read, Write]:
        def write(value: Any) -> None:
            setattr(self, name, value)
            changed()

        return lambda: getattr(self, name), write


def _levels(project: Project, world: World) -> tuple[str, ...]:
    return tuple(name for name in world.levels if isinstance(project.boards.get(name), Level))


def playable_worlds(project: Project) -> list[World]:
    return [world for world in project.campaign.worlds if _levels(project, world)]


def setup_of(project: Project, choices: MatchChoices) -> Setup:
    names = tuple(name.strip() or f"Player {seat}" for seat, name in enumerate(choices.names[: choices.count], 1))
    stages = tuple(name for name in project.campaign.stages if isinstance(project.boards.get(name), Stage))
    levels = _levels(project, project.campaign.world(choices.world))
    return Setup(names, levels, stages, choices.seed, choices.shared_penalty, choices.world)


def setup_form(
    form: Form, project: Project, choices: MatchChoices, rebuild: Callable[[], None], start: Callable[[], None]
) -> None:
    form.title(lambda: "A new match")
    worlds = [
        Option(each.id, f"{each.name}, {counted(len(_levels(project, each)), 'level')}")
        for each in playable_worlds(project)
    ]
    if not worlds:
        form.note("A match plays a world's levels in order, and no world has any yet.")
        return
    form.note("Everybody takes turns at this computer.")
    form.choice("World", lambda: worlds, *choices.bind("world", rebuild))
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    form.segments("Players", [(count, str(count), "") for count in counts], *choices.bind("count", rebuild))
    for seat in range(choices.count):
        form.line(
            f"Player {seat + 1}", partial(choices.names.__getitem__, seat), partial(choices.names.__setitem__, seat)
        )
    form.check("A shared penalty on every level", *choices.bind("shared_penalty"))
    form.number("Seed", *choices.bind("seed"), 0, 10**9)
    form.button("Start the match", start, is_primary=True)


def _times(token: Token, count: int) -> str:
    return f"{token.label} ×{count}" if count > 1 else token.label


def _handicap_lines(handicaps: Handicaps) -> list[str]:
    tokens = (*handicaps.penalties, *[Token.MOSQUITO] * handicaps.mosquitoes)
    lines = [f"{_times(token, count)}: {TOKEN_RULES[token]}" for token, count in Counter(tokens).items()]
    if handicaps.bananas:
        lines.append("Banana: no ink goes under it.")
    return lines


def players_form(form: Form, match: Match) -> None:
    """List the players with their tokens, the leader first."""
    form.heading(f"Level {match.level_number + 1} of {len(match.setup.levels)}")
    for seat, player in sorted(enumerate(match.players), key=lambda each: -each[1].space):
        marker, name = label("●"), ElidedLabel("" if seat == match.current or seat in match.winners else "note")
        marker.setStyleSheet(f"color: {series_color(seat).name()}")
        name.setText(player.name)
        form.add(row(marker, name, label(str(player.space)), spacing=6))
        for token, count in Counter((*player.rewards, *player.penalties)).items():
            form.add(row(_chip(token, count), STRETCH, margins=(12, 0, 0, 0)))
    if match.shared_penalty:
        form.heading("Everybody has")
        form.add(row(_chip(match.shared_penalty, 1), STRETCH))


def _chip(token: Token, count: int) -> QToolButton:
    chip = icon_button(token.value, f"{'Penalty' if token in PENALTIES else 'Reward'}: {TOKEN_RULES[token]}")
    chip.setIcon(icon(token.value, ERROR if token in PENALTIES else WARNING))
    chip.setText(_times(token, count))
    chip.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return chip


def _prank_text(match: Match, prank: Prank) -> str:
    what = f"Broom: {prank.penalty.label} to" if prank.penalty else f"{prank.token.label} on"
    return f"{what} {match.players[prank.target].name}"


def move_form(
    form: Form,
    match: Match,
    project: Project,
    choices: MatchChoices,
    changed: Callable[[], None],
    play: Callable[[Move], None],
) -> None:
    seat = match.current
    if seat is None:
        winners = " and ".join(match.players[each].name for each in match.winners)
        form.title(lambda: f"{winners} {'wins' if len(match.winners) == 1 else 'share the win'}!")
        form.note("Save the log to keep this match as a test.")
        return
    action = {Phase.PRANKS: "may play pranks", Phase.DRAWING: "draws", Phase.SCORING: "scores"}.get(
        match.phase, "flicks"
    )
    form.title(lambda: f"{match.players[seat].name} {action}")
    if match.phase is Phase.PRANKS:
        pranks = match.pranks(seat)
        options = [Option(number, _prank_text(match, each)) for number, each in enumerate(pranks)]
        form.choice("Prank", lambda: options, *choices.bind("prank"))
        form.button("Play it", lambda: play(pranks[choices.prank]))
        form.button("No more pranks", lambda: play(Pass(seat)), is_primary=True)
        if match.shared_penalty:
            form.note(f"The shared penalty is {match.shared_penalty.label}. No Broom moves it.")
        elif match.setup.is_shared_penalty_late:
            form.note("This match was begun in an earlier version, so its shared penalty comes after the pranks.")
    elif match.phase is Phase.DRAWING:
        if lines := _handicap_lines(match.handicaps(seat)):
            form.heading("You must obey")
        for line in lines:
            form.add(label(line, wrap=True))
    elif match.phase is Phase.SCORING:
        for token, name in ((Token.SHIELD, "shields"), (Token.SUPER_SPEED, "speeds")):
            if count := match.usable(seat).count(token):
                form.number(token.label, *choices.bind(name, changed), 0, count)
        form.button("Move", lambda: play(Score(seat, choices.shields, choices.speeds)), is_primary=True)
    else:
        stages = [Option(name, project.boards[name].title or name) for name in match.setup.stages]
        form.choice("Stage", lambda: stages, *choices.bind("stage", changed))
        form.note(f"{counted(match.goblins_left, 'goblin')} to play. Drag on the board and let go.")
