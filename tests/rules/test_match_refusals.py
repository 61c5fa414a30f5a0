"""Illegal moves and setups, and what each is told."""

import math
from dataclasses import replace

import pytest

from arkadia.errors import InputError
from arkadia.model.match import Draw, Flick, MatchLog, Pass, Prank, Score, Token
from arkadia.rules.match import IllegalMoveError, replay_match, start_match
from tests.matches import BOARDS, THREE, drawn, holding, lines, new_match, passed, played

BROOM, BANANA, MOSQUITO, SHIELD, SUPER_SPEED, CYCLOPS, CRAMP, SWITCH, CLAW, VORTEX = Token

PRANKING = holding(new_match(), 0, [BROOM, BANANA, SHIELD], [CLAW])
# Ben's Banana has its centre at (291, 892) and a radius of 100.
DRAWING = passed(PRANKING.play(Prank(0, BANANA, 1))).play(Draw(2, []))
SCORING = drawn(PRANKING, lines(goblin=1))
STAGE = SCORING.play(Score(0))
# Ada's own reward symbol is about to win her a Super Speed.
WINNING = drawn(replace(new_match(), reward_pile=(SUPER_SPEED,)), lines(reward=1))
OVER = played(new_match(levels=1))
UNDER = "Ben's stroke 1 goes under a Banana."

REFUSALS = [
    (PRANKING, Pass(3), "Nobody has seat 3; the seats are 0 to 2."),
    (PRANKING, Pass(1), "Ben can't pass now: it is Ada's turn to play a prank or pass."),
    (PRANKING, Draw(0, []), "Ada can't draw now: it is Ada's turn to play a prank or pass."),
    (PRANKING.play(Pass(0)), Prank(0, BANANA, 1), "Ada can't play a prank now: it is Ben's turn to play a prank or"),
    (PRANKING, Prank(0, SHIELD, 1), "Shield is not a prank."),
    (PRANKING, Prank(0, MOSQUITO, 1), "Ada has no Mosquito to play."),
    (PRANKING, Prank(0, BANANA, 0), "Ada must play the Banana on an opponent."),
    (PRANKING, Prank(0, BANANA, -1), "Nobody has seat -1"),
    (PRANKING, Prank(0, BANANA, 1, CLAW), "Only a Broom passes a penalty on."),
    (PRANKING, Prank(0, BROOM, 1), "Ada must choose a penalty for the Broom to pass on."),
    (PRANKING, Prank(0, BROOM, 1, BANANA), "A Broom passes only penalties, and Banana is not one."),
    (PRANKING, Prank(0, BROOM, 1, CRAMP), "Ada has no Cramp to pass on."),
    (DRAWING, Prank(0, BROOM, 1, CLAW), "Ada can't play a prank now: it is Ada's turn to draw."),
    (DRAWING, Score(2), "Cy can't score now: it is Ada's turn to draw."),
    (DRAWING, Draw(2, []), "Cy has already drawn on this level."),
    (DRAWING, Draw(1, [[[291, 892]]]), UNDER),
    (DRAWING, Draw(1, [[[100, 792.6], [500, 792.6]]]), UNDER),
    (DRAWING, Draw(1, [[[100, 892], [500, 1500]]]), UNDER),
    (DRAWING, Draw(0, [[[1, 1]], [[math.nan, 5]]]), "Ada's stroke 2 has a point that is not a place on the screen."),
    (DRAWING, Draw(0, [[[5]]]), "Ada's stroke 1 has a point that is not a place on the screen."),
    (DRAWING, Draw(0, [[]] * 1001), "Ada's drawing can't be scored: the screen has 1,001 strokes; the limit is 1,000."),
    (SCORING, Score(1), "Ben can't score now: it is Ada's turn to score."),
    (SCORING, Score(0, shields=2), "Ada has only 1 Shield to spend, not 2."),
    (SCORING, Score(0, shields=-1), "Ada can't spend -1 Shield tokens."),
    (WINNING, Score(0, speeds=1), "Ada has no Super Speed to play."),
    (SCORING, Flick(0, "beach", THREE), "Ada can't play a special stage now: it is Ada's turn to score."),
    (STAGE, Score(1), "Ben can't score now: it is Ada's turn to play a special stage."),
    (STAGE, Flick(1, "beach", THREE), "Ben can't play a special stage now: it is Ada's turn to play a special stage."),
    (STAGE, Flick(0, "level-1", THREE), "level-1 is not a special stage of this match; choose beach or wall."),
    (STAGE, Flick(0, "beach", (math.inf, 0)), "Ada's token has not come to rest at any place."),
    (OVER, Pass(0), "The match is over."),
]


@pytest.mark.parametrize(("match", "move", "why"), REFUSALS, ids=[why for *_, why in REFUSALS])
def test_an_illegal_move_is_refused(match, move, why):
    with pytest.raises(IllegalMoveError) as refusal:
        match.play(move)
    assert str(refusal.value).startswith(why)


@pytest.mark.parametrize(
    "move",
    [
        Draw(1, [[[100, 792.5], [500, 792.5]]]),
        Draw(1, [[[100, 892], [191, 892]], [[391, 892], [500, 892]], []]),
        Draw(1, [[[100, 892, 29_000], [291, 892, 31_000]]]),
        Draw(0, [[[291, 892]]]),
    ],
    ids=["at the edge", "cut at the edge", "too late to leave ink", "on another screen"],
)
def test_a_banana_allows_ink(move):
    assert DRAWING.play(move).strokes(move.player) == move.strokes


def test_an_illegal_move_in_a_log_is_named_by_its_place():
    with pytest.raises(IllegalMoveError, match=r"^moves\[1\]: Cy can't pass now"):
        replay_match(MatchLog(PRANKING.setup, (Pass(0), Pass(2))), BOARDS)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"players": ("Ada",)}, "players: a match needs 2 to 5 players, not 1"),
        ({"players": tuple("ABCDEF")}, "players: a match needs 2 to 5 players, not 6"),
        ({"players": ("Ada", " ")}, "players[1]: a player needs a name"),
        ({"players": ("Ada", "Ada")}, "players[1]: two players are called Ada"),
        ({"levels": ()}, "levels: a match needs at least one level"),
        ({"levels": ("level-1", "gone")}, "levels[1]: there is no level 'gone'"),
        ({"levels": ("beach",)}, "levels[0]: 'beach' is not a level"),
        ({"stages": ("level-1",)}, "stages[0]: 'level-1' is not a stage"),
        ({"seed": 10**16}, "seed: must be between"),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused(change, why):
    with pytest.raises(InputError) as refusal:
        start_match(replace(PRANKING.setup, **change), BOARDS)
    assert str(refusal.value).startswith(why)
