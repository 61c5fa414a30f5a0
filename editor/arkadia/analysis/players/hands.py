"""How well each kind of player draws. Lengths are for a board of 1000 units."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from arkadia.model.balance import Skill
from arkadia.model.match import Token

# Fitted to strokes by players of Quick, Draw! (Google, CC BY 4.0), who stand for the regular player:
# ./run benchmark hands.
DRIFT = 0.0056
"""The amplitude of each wave in a stroke, as a share of its wavelength."""
SQUASH = 0.073
"""How far a loop is stretched into an ellipse."""
OVERSHOOT, OVERSHOOT_SPREAD = 0.018, 0.029
"""How far past its start a loop ends, as a share of its length; a gap is negative."""
STRAY = 0.012
"""How far to the side of its start a loop ends, as a share of its length."""


@dataclass(frozen=True)
class Hand:
    """A kind of player. Its figures are assumed, because the sampled strokes have no times, sizes or targets."""

    aim: float
    """The factor on the whole screen's offset, scale and turn, and on each drawing's slip."""
    drift: float
    """The factor on the fitted errors above."""
    tremor: float
    speed: float
    """The unhurried drawing speed, in units a second."""
    pause: float
    """Seconds of looking before each drawing."""
    greed: float
    """The share of plays that follow the solver's best play rather than its safe one."""
    lapses: float
    """How often a stroke is drawn with no regard for the ink that is there."""


OFFSET, SCALE, TURN = 16, 0.035, 0.018
"""The standard deviations of a regular player's screen: in units, as a share, and in radians."""
SLIP = 9
"""The standard deviation of each drawing's position on that screen, in units."""
PACE_SPREAD = 0.2
MOST_HASTE = 2

HANDS = {
    Skill.NOVICE: Hand(aim=1.5, drift=1.3, tremor=1.0, speed=160, pause=1.6, greed=0.3, lapses=0.15),
    Skill.REGULAR: Hand(aim=1, drift=1, tremor=0.7, speed=210, pause=1.2, greed=0.5, lapses=0.07),
    Skill.EXPERT: Hand(aim=0.6, drift=0.65, tremor=0.4, speed=260, pause=0.9, greed=0.75, lapses=0.02),
}

# The factors on aim, drift, tremor and speed.
_MEMORY = (1.6, 1.2, 1, 1)
_PENALTIES = {
    Token.CYCLOPS: (1.25, 1.1, 1, 1),
    Token.CRAMP: (1.1, 1.5, 1.3, 0.85),
    Token.SWITCH: (1.1, 1.6, 2.2, 0.7),
    Token.CLAW: (1, 1.4, 2, 0.8),
    Token.VORTEX: (1.4, 1.15, 1, 0.95),
}


def hand_of(skill: Skill, penalties: Iterable[Token] = (), *, from_memory: bool = False) -> Hand:
    hand = HANDS[skill]
    factors = [_PENALTIES[each] for each in sorted({*penalties})]
    if from_memory:
        factors.append(_MEMORY)
    for aim, drift, tremor, speed in factors:
        hand = replace(
            hand, aim=hand.aim * aim, drift=hand.drift * drift, tremor=hand.tremor * tremor, speed=hand.speed * speed
        )
    return hand
