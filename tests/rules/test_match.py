"""A match, clause by clause. With seed 1, the piles are REWARDS and PENALTIES below."""

from dataclasses import replace

import pytest

from arkadia.model.match import Banana, Draw, Flick, Handicaps, Pass, Phase, Prank, Score, Token
from arkadia.rules.match import IllegalMoveError
from arkadia.rules.match.chance import Chance
from tests.matches import FIVE, MISS, THREE, all_tokens, drawn, holding, lines, new_match, passed, played, scored

BROOM, BANANA, MOSQUITO, SHIELD, SUPER_SPEED, CYCLOPS, CRAMP, SWITCH, CLAW, VORTEX = Token

# These, the generator's numbers and the Bananas' places were worked out by a separate JavaScript program.
REWARDS = (
    "mosquito banana banana broom banana banana broom banana mosquito shield super-speed banana shield broom "
    "shield broom super-speed shield shield banana mosquito super-speed banana super-speed super-speed mosquito "
    "broom mosquito"
)
PENALTIES = (
    "switch switch cramp cramp claw cyclops claw cramp vortex cyclops vortex claw cyclops switch vortex vortex "
    "claw cramp switch cyclops vortex switch claw cramp"
)


def spaces(match):
    return [player.space for player in match.players]


def test_the_generator_is_mulberry32():
    numbers, chance = [], Chance(1)
    for _ in range(3):
        number, chance = chance.below(2**32)
        numbers.append(number)
    assert numbers == [2693262067, 11749833, 2265367787]
    assert Chance(-1).below(2**32)[0] == 3850105811


def test_the_piles_hold_the_tokens_of_the_rules():
    counts = all_tokens(new_match())
    assert [counts[token] for token in Token] == [5, 8, 5, 5, 5, 4, 5, 5, 5, 5]


def test_the_seed_shuffles_the_piles():
    match = new_match(seed=1)
    assert (" ".join(match.reward_pile), " ".join(match.penalty_pile)) == (REWARDS, PENALTIES)
    assert new_match(seed=2).reward_pile != match.reward_pile


def test_a_move_leaves_the_earlier_match_as_it_was():
    match, strokes = passed(new_match()), lines(coin=2)
    later = match.play(Draw(0, strokes))
    strokes[0][1][0] = 900
    assert match == passed(new_match())
    assert later.verdict(0).total == 2


def test_levels_go_in_order_and_each_is_turned_a_quarter_further():
    match, seen = new_match(), []
    while match.phase is not Phase.OVER:
        seen.append((match.level_number, match.level.id, match.turns))
        match = played(match)
    assert seen == [(number, f"level-{number + 1}", turns) for number, turns in enumerate([0, 1, 2, 3, 0, 1])]
    assert (match.level.id, match.current) == ("level-6", None)


def test_a_turned_level_is_scored_in_board_coordinates():
    assert spaces(played(played(new_match()), lines(coin=3))) == [3, 0, 0]


def test_the_highest_score_after_the_boss_wins():
    match = played(new_match(levels=2), lines(coin=5), lines(coin=1))
    assert match.winners == ()
    match = played(match, [], lines(coin=6))
    assert match.winners == (1,)
    assert match.story[-1] == "Ben wins on space 7."
    assert match.figures() == {
        "standings": [{"player": "Ben", "space": 7}, {"player": "Ada", "space": 5}, {"player": "Cy", "space": 0}],
        "over": True,
    }


def test_everybody_wins_if_nobody_moves():
    assert played(new_match(levels=1)).winners == (0, 1, 2)


def test_a_level_goes_through_its_steps():
    match, seen = new_match(players=2), []
    for move in [Pass(0), Pass(1), Draw(1, []), Draw(0, lines(goblin=1)), Score(0), Flick(0, "beach", MISS), Score(1)]:
        seen.append((match.phase.value, match.current))
        match = match.play(move)
    phases = ["pranks", "pranks", "drawing", "drawing", "scoring", "stage", "scoring"]
    assert seen == list(zip(phases, [0, 1, 0, 0, 0, 0, 1], strict=True))
    assert (match.phase, match.level_number, match.strokes(0)) == (Phase.PRANKS, 1, ())


def test_turn_order_is_by_score_and_then_by_seat():
    match = new_match(players=4)
    assert match.waiting == (0, 1, 2, 3)
    match = played(match, [], lines(coin=2), [], lines(coin=5))
    assert match.waiting == passed(match).waiting == drawn(match).waiting == (3, 1, 0, 2)


def test_turn_order_holds_until_the_step_ends():
    match = drawn(played(new_match(), lines(coin=3), lines(coin=2), lines(coin=1)), [], lines(coin=8))
    match = match.play(Score(0)).play(Score(1))
    assert match.waiting == (2,)
    assert match.play(Score(2)).waiting == (1, 0, 2)


@pytest.mark.parametrize("screen", [[], lines(coin=1, spike=2), lines(coin=4, skull=1)])
def test_a_total_of_0_or_less_leaves_the_marker(screen):
    assert spaces(played(played(new_match(), lines(coin=5)), screen)) == [5, 0, 0]


def test_a_marker_goes_on_to_the_next_free_space():
    match = played(new_match(players=5), lines(coin=5), lines(coin=5), lines(coin=5))
    assert spaces(match) == [5, 6, 7, 0, 0]
    assert "Ben scores 5 and moves to 6, as 5 is taken." in match.story


def test_a_space_that_the_leader_has_left_is_free():
    match = played(new_match(players=2), lines(coin=2), lines(coin=4))
    assert spaces(played(match, lines(coin=2), lines(coin=1))) == [4, 5]


def test_a_shield_cancels_one_trap():
    match = drawn(holding(new_match(), 0, [SHIELD, SHIELD]), lines(coin=7, spike=3))
    assert [match.verdict(0, shields).total for shields in range(3)] == [1, 3, 5]
    match = match.play(Score(0, shields=1))
    assert (spaces(match), match.players[0].rewards) == ([3, 0, 0], (SHIELD,))


def test_a_shield_is_wasted_on_a_skull():
    match = drawn(holding(new_match(), 0, [SHIELD]), lines(coin=7, skull=1)).play(Score(0, shields=1))
    assert (spaces(match), match.players[0].rewards) == ([0, 0, 0], ())


def test_each_super_speed_is_a_further_move_of_two():
    match = drawn(holding(new_match(), 2, [SUPER_SPEED] * 2), lines(coin=1), lines(coin=4), lines(coin=1))
    match = match.play(Score(0)).play(Score(1)).play(Score(2, speeds=2))
    # 1 is taken, so 2; 4 is taken, so 5; then 7. One move of five would end on 5.
    assert spaces(match) == [1, 4, 7]


def test_super_speed_is_not_shortened_by_a_negative_total():
    match = drawn(holding(new_match(), 0, [SUPER_SPEED]), lines(spike=3))
    assert spaces(match.play(Score(0, speeds=1))) == [2, 0, 0]


def test_each_symbol_draws_a_token_from_the_top_even_after_a_skull():
    match = played(new_match(), lines(reward=2, penalty=1, skull=1), lines(reward=2, penalty=2))
    assert [player.rewards for player in match.players] == [(MOSQUITO, BANANA), (BANANA, BROOM), ()]
    assert [player.penalties for player in match.players] == [(SWITCH,), (SWITCH, CRAMP), ()]


def test_a_void_screen_draws_penalties_but_no_rewards():
    player = played(new_match(), [*lines(reward=1, penalty=1), [[900, 950]]]).players[0]
    assert (player.rewards, player.penalties) == ((), (SWITCH,))


def test_an_empty_pile_gives_nothing():
    match = played(replace(new_match(), reward_pile=(SHIELD,), penalty_pile=()), lines(reward=2, penalty=1))
    assert (match.players[0].rewards, match.players[0].penalties) == ((SHIELD,), ())
    assert "Ada gets no reward: the pile is empty." in match.story
    assert "Ada gets no penalty: the pile is empty." in match.story


def test_tokens_count_from_the_next_level():
    match = drawn(new_match(), lines(reward=1, penalty=1)).play(Score(0))
    assert (match.players[0].rewards, match.players[0].penalties) == ((MOSQUITO,), (SWITCH,))
    assert (match.usable(0), match.handicaps(0)) == ((), Handicaps())
    match = scored(match)
    assert (match.usable(0), match.handicaps(0)) == ((MOSQUITO,), Handicaps((SWITCH,)))


def test_rewards_are_kept_but_a_penalty_lasts_one_level():
    match = played(played(new_match(), lines(reward=1, penalty=1)))
    assert (match.usable(0), match.players[0].penalties, match.penalty_pile[-1]) == ((MOSQUITO,), (), SWITCH)


def test_a_second_penalty_of_a_kind_goes_under_and_is_not_drawn_again():
    match = played(new_match(), lines(penalty=2))
    assert match.players[0].penalties == (SWITCH,)
    assert (match.penalty_pile[0], match.penalty_pile[-1]) == (CRAMP, SWITCH)


def test_a_penalty_in_force_can_be_drawn_again_for_the_next_level():
    match = drawn(holding(new_match(), 0, penalties=[SWITCH]), lines(penalty=1)).play(Score(0))
    assert (match.players[0].penalties, match.handicaps(0).penalties) == ((SWITCH, SWITCH), (SWITCH,))
    assert scored(match).handicaps(0).penalties == (SWITCH,)


def test_used_tokens_go_under_their_piles_only_when_the_level_ends():
    match = holding(holding(new_match(), 0, [SUPER_SPEED, SHIELD, MOSQUITO], [CLAW]), 1, penalties=[VORTEX])
    rewards, penalties = match.reward_pile, match.penalty_pile
    match = drawn(match.play(Prank(0, MOSQUITO, 1))).play(Score(0, 1, 1)).play(Score(1))
    assert (match.reward_pile, match.penalty_pile) == (rewards, penalties)
    match = match.play(Score(2))
    assert match.reward_pile == (*rewards, MOSQUITO, SHIELD, SUPER_SPEED)
    assert match.penalty_pile == (*penalties, CLAW, VORTEX)
    assert match.handicaps(1) == Handicaps()


def test_each_goblin_gives_a_stage_of_the_players_choice():
    match = drawn(new_match(), lines(coin=4), lines(coin=1, goblin=2)).play(Score(0)).play(Score(1))
    assert (match.phase, match.current, match.goblins_left) == (Phase.STAGE, 1, 2)
    match = match.play(Flick(1, "beach", THREE))
    assert (spaces(match), match.goblins_left) == ([4, 5, 0], 1)
    match = match.play(Flick(1, "wall", FIVE))
    assert (spaces(match), match.phase, match.current, match.goblins_left) == ([4, 15, 0], Phase.SCORING, 2, 0)


def test_a_goblin_after_a_skull_pays_and_can_win_the_match():
    match = played(new_match(players=2, levels=1), lines(coin=4), lines(skull=1, goblin=1))
    assert match.play(Flick(1, "beach", FIVE)).winners == (1,)


def test_a_goblin_gives_nothing_without_a_stage():
    match = drawn(new_match(stages=()), lines(goblin=1)).play(Score(0))
    assert (match.phase, match.current) == (Phase.SCORING, 1)
    assert match.story[-1] == "Ada touched a goblin, but this match has no special stage to play."


def test_pranks_and_penalties_add_up():
    match = holding(holding(new_match(), 0, [BANANA, BANANA, MOSQUITO, MOSQUITO]), 1, penalties=[CLAW, VORTEX])
    for token in match.usable(0):
        match = match.play(Prank(0, token, 1))
    assert match.handicaps(1) == Handicaps((CLAW, VORTEX), 2, (Banana((291, 892), 100), Banana((675, 422), 100)))
    assert match.handicaps(0) == match.handicaps(2) == Handicaps()


def test_a_broom_passes_a_penalty_which_can_be_passed_on_again():
    match = holding(holding(new_match(), 0, [BROOM], [CLAW, CRAMP]), 1, [BROOM]).play(Prank(0, BROOM, 1, CLAW))
    assert [match.handicaps(seat).penalties for seat in range(3)] == [(CRAMP,), (CLAW,), ()]
    match = match.play(Pass(0)).play(Prank(1, BROOM, 2, CLAW))
    assert [match.handicaps(seat).penalties for seat in range(3)] == [(CRAMP,), (), (CLAW,)]


def test_a_penalty_passed_to_a_holder_of_its_kind_goes_under():
    match = holding(holding(new_match(), 0, [BROOM], [CLAW]), 1, penalties=[CLAW]).play(Prank(0, BROOM, 1, CLAW))
    assert ([player.penalties for player in match.players], match.penalty_pile[-1]) == ([(), (CLAW,), ()], CLAW)


def test_the_legal_pranks_are_listed_once_each():
    match = holding(holding(new_match(players=2), 0, [BANANA, SHIELD, BANANA, BROOM], [CLAW, CRAMP]), 1, [BROOM])
    assert match.pranks(0) == [Prank(0, BROOM, 1, CLAW), Prank(0, BROOM, 1, CRAMP), Prank(0, BANANA, 1)]
    assert match.pranks(1) == match.play(Pass(0)).pranks(1) == passed(match).pranks(0) == []


def test_the_shared_penalty_is_turned_up_before_the_pranks_for_one_level():
    match = holding(new_match(shared_penalty=True), 0, penalties=[CLAW])
    assert (match.phase, match.story[-1]) == (Phase.PRANKS, "The shared penalty is Switch.")
    assert [match.handicaps(seat).penalties for seat in range(3)] == [(CLAW, SWITCH), (SWITCH,), (SWITCH,)]
    assert passed(match).penalty_pile == match.penalty_pile
    assert played(match).penalty_pile[-2:] == (CLAW, SWITCH)
    assert played(match, lines(penalty=1)).shared_penalty is CRAMP


def test_no_broom_moves_the_shared_penalty_or_a_spare_of_its_kind():
    # Ada draws a Switch and a Cramp, and the next shared penalty is a Cramp.
    match = played(holding(new_match(2, shared_penalty=True), 0, [BROOM]), lines(penalty=2))
    assert (match.shared_penalty, match.players[0].penalties, match.penalty_pile[-1]) == (CRAMP, (SWITCH,), CRAMP)
    assert match.pranks(0) == [Prank(0, BROOM, 1, SWITCH)]
    with pytest.raises(IllegalMoveError, match="Cramp is the shared penalty, which no Broom moves"):
        match.play(Prank(0, BROOM, 1, CRAMP))


def test_an_earlier_match_turns_the_shared_penalty_up_after_the_pranks():
    match = holding(new_match(shared_penalty=True, is_late=True), 0, penalties=[CLAW])
    assert match.shared_penalty is None
    match = passed(match)
    assert [match.handicaps(seat).penalties for seat in range(3)] == [(CLAW, SWITCH), (SWITCH,), (SWITCH,)]
    match = played(match)
    assert (match.shared_penalty, match.penalty_pile[-2:]) == (None, (CLAW, SWITCH))


def test_a_holder_of_a_late_shared_penalty_puts_theirs_under():
    match = passed(holding(new_match(shared_penalty=True, is_late=True), 1, penalties=[SWITCH]))
    assert (match.players[1].penalties, match.handicaps(1).penalties) == ((), (SWITCH,))
    assert match.penalty_pile[-1] is SWITCH


def test_there_is_no_shared_penalty_outside_its_mode_or_from_an_empty_pile():
    assert passed(new_match()).shared_penalty is None
    assert passed(replace(new_match(shared_penalty=True, is_late=True), penalty_pile=())).shared_penalty is None
