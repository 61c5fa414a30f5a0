"""A match log played again, and why its result is what it is."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import NamedTuple

from arkadia import rules
from arkadia.checks.regression import Absent, Difference, Mismatch, explained_total, mismatches
from arkadia.compile.fingerprint import fingerprint
from arkadia.model.match import Flick, MatchLog, Score
from arkadia.model.playable import Playable
from arkadia.model.replay import Replay
from arkadia.rules.match import IllegalMoveError, Match, replay_match, start_match


class Turn(NamedTuple):
    """One screen or flick that was scored."""

    player: str
    replay: Replay


def board_ids(log: MatchLog) -> list[str]:
    return list(dict.fromkeys(log.setup.levels + log.setup.stages))


def changed_since_recording(log: MatchLog, boards: Mapping[str, Playable]) -> list[str]:
    return [name for name, board in boards.items() if log.recorded_on.get(name, "") not in ("", fingerprint(board))]


def end_of_match(log: MatchLog, boards: Mapping[str, Playable]) -> Match | IllegalMoveError:
    """Play the match again. Raise InputError if the match can't even start."""
    try:
        return replay_match(log, boards)
    except IllegalMoveError as error:
        return error


def scored_turns(log: MatchLog, boards: Mapping[str, Playable]) -> list[Turn]:
    """Return the turns up to the first illegal move."""
    match, turns = start_match(log.setup, boards), []
    with suppress(IllegalMoveError):
        for move in log.moves:
            before, match = match, match.play(move)
            if isinstance(move, Score):
                replay = Replay(before.level.id, before.strokes(move.player), shields=move.shields)
                turns.append(Turn(match.name(move.player), replay))
            elif isinstance(move, Flick):
                turns.append(Turn(match.name(move.player), Replay(move.stage, token=move.token)))
    return turns


def match_differences(
    expect: Mapping[str, object],
    end: Match | IllegalMoveError,
    log: MatchLog,
    boards: Mapping[str, Playable],
    changed: Collection[str],
) -> tuple[Difference, ...]:
    """Scores on the `changed` boards are given in full, since the cause is most likely among them."""
    if isinstance(end, IllegalMoveError):
        return (Difference(end.place, "legal", "illegal", end.cause),)
    differing = list(mismatches(expect, end.figures()))
    turns = scored_turns(log, boards) if differing else []

    def describe_scores(player: str) -> str:
        verdicts = [(replay.level, rules.score(boards[replay.level], replay)) for who, replay in turns if who == player]
        totals = ", ".join(f"{verdict.total} on {board}" for board, verdict in verdicts) or "nothing yet"
        details = [f"On {board}: {explained_total(verdict)}" for board, verdict in verdicts if board in changed]
        return " ".join([f"{player} scores {totals}.", *details])

    def reason(mismatch: Mismatch) -> str:
        if mismatch.actual is Absent.ABSENT:
            return "A match's result has no such field."
        standings = end.standings()
        match mismatch.where:
            case ("standings", int(place), "space"):
                return describe_scores(standings[place]["player"])
            case ("standings", *_):
                return "The order is " + ", ".join(f"{each['player']} on {each['space']}" for each in standings) + "."
        if end.current is None:
            return "The last level has been played."
        return f"The log ends on {end.level.id}, with {end.name(end.current)} to move."

    return tuple(each.because(reason(each)) for each in differing)
