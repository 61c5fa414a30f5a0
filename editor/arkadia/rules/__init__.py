"""The rules engine, as docs/rules.md states it. It needs no Qt and no display."""

from arkadia.errors import InputError
from arkadia.model.playable import Playable, PlayLevel
from arkadia.model.replay import Replay
from arkadia.model.verdict import Verdict
from arkadia.rules.level import score_level
from arkadia.rules.stage import score_stage

__all__ = ["RULES_VERSION", "score", "score_level", "score_stage"]

RULES_VERSION = 1


def score(playable: Playable, replay: Replay) -> Verdict:
    if isinstance(playable, PlayLevel):
        if replay.token is not None:
            raise InputError(f"has a token, but {playable.id} is a level and is played with strokes")
        return score_level(playable, replay.strokes, replay.shields)
    if replay.token is None:
        raise InputError(f"has strokes, but {playable.id} is a special stage and is played with a token")
    return score_stage(playable, replay.token)
