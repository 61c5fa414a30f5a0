"""Small boards for matches, and a seeded random player."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from arkadia.model.match import Draw, Flick, MatchLog, Pass, Phase, Score, Setup, Token
from arkadia.rules.match import start_match
from arkadia.rules.match.bananas import goes_under
from arkadia.storage.bundle.json_file import read_json
from arkadia.storage.bundle.match_file import match_from
from arkadia.storage.bundle.playable_file import playable_from
from tests.builders import box, item, level_data

NAMES = ("Ada", "Ben", "Cy", "Di", "Eve")

# A level has a row of eight of each thing, and a line along it collects them: coins pay 1, and spikes cost 2.
ROWS = ("coin", "spike", "skull", "reward", "penalty", "goblin")
COLUMNS = 8

# Where a flicked token scores 3, 5 and nothing on "beach". On "wall" the points are doubled.
THREE, FIVE, MISS = (200, 200), (600, 200), (500, 800)


def _spot(row, column):
    return [100 + 110 * column, 100 + 140 * ROWS.index(row)]


def _level(name):
    items = [
        item(f"{row}-{column}", box(*_spot(row, column), 40), "item" if row in ROWS[:3] else row)
        for row in ROWS
        for column in range(COLUMNS)
    ]
    items.append(item("hero-1", box(500, 950, 40)))
    missions = [{"id": "walk", "type": "move", "from": "hero", "times": len(ROWS), "points": 1}]
    adventures = [
        {"id": "coins", "family": "coin", "effect": "gain", "points": 1},
        {"id": "spikes", "family": "spike", "effect": "trap", "points": 2},
        {"id": "skulls", "family": "skull", "effect": "skull"},
    ]
    return level_data(items, missions, adventures, id=name)


def _stage(name, factor):
    return {
        "format": "arkadia.stage",
        "version": 1,
        "id": name,
        "board": {"width": 1000, "height": 1000},
        "scoring": "sum",
        "start": [500, 900],
        "token_radius": 20,
        "areas": [
            {"id": "near", "points": 3 * factor, "shape": box(*THREE, 200)},
            {"id": "far", "points": 5 * factor, "shape": box(*FIVE, 200)},
        ],
    }


LEVELS = tuple(f"level-{number}" for number in range(1, 7))
STAGES = ("beach", "wall")
BOARD_DATA = [*map(_level, LEVELS), _stage("beach", 1), _stage("wall", 2)]
BOARDS = {data["id"]: playable_from(data) for data in BOARD_DATA}


def lines(**counts):
    """Strokes that touch so many things of each row, as in `lines(coin=3, reward=1)`."""
    return [[_spot(row, -0.5), _spot(row, count - 1)] for row, count in counts.items() if count]


def new_match(players=3, levels=6, seed=1, stages=STAGES, shared_penalty=False, is_late=False):
    setup = Setup(NAMES[:players], LEVELS[:levels], stages, seed, shared_penalty, is_shared_penalty_late=is_late)
    return start_match(setup, BOARDS)


def holding(match, seat, rewards=(), penalties=()):
    """The match as if this player had drawn these tokens at an earlier level."""
    reward_pile, penalty_pile = list(match.reward_pile), list(match.penalty_pile)
    for token in rewards:
        reward_pile.remove(token)
    for token in penalties:
        penalty_pile.remove(token)
    player = replace(match.players[seat], rewards=tuple(rewards), penalties=tuple(penalties))
    return replace(match.with_player(seat, player), reward_pile=tuple(reward_pile), penalty_pile=tuple(penalty_pile))


def passed(match):
    while match.phase is Phase.PRANKS:
        match = match.play(Pass(match.current))
    return match


def drawn(match, *screens):
    """The match ready for scoring. Screens are by seat, and the missing ones are blank."""
    match = passed(match)
    for seat in range(len(match.players)):
        match = match.play(Draw(seat, screens[seat] if seat < len(screens) else []))
    return match


def scored(match):
    """Those who have yet to score do so without powers, up to the first special stage."""
    while match.phase is Phase.SCORING:
        match = match.play(Score(match.current))
    return match


def played(match, *screens):
    return scored(drawn(match, *screens))


def random_move(match, rng, greed=3):
    """A legal move. On BOARDS a drawing touches up to `greed` reward symbols and as many penalty symbols."""
    seat = match.current
    if match.phase is Phase.PRANKS:
        pranks = match.pranks(seat)
        return rng.choice(pranks) if pranks and rng.random() < 0.7 else Pass(seat)
    if match.phase is Phase.DRAWING:
        seat = rng.choice(match.waiting)
        counts = {row: rng.randint(0, greed) for row in ("reward", "penalty")}
        counts |= {"coin": rng.randint(0, 6), "spike": rng.randint(0, 2)}
        counts |= {"skull": int(rng.random() < 0.1), "goblin": rng.choice((0, 0, 0, 1, 2))}
        bananas = match.handicaps(seat).bananas
        return Draw(seat, [line for line in lines(**counts) if not goes_under(line, bananas, match.level)])
    if match.phase is Phase.SCORING:
        usable = match.usable(seat)
        return Score(seat, rng.randint(0, usable.count(Token.SHIELD)), rng.randint(0, usable.count(Token.SUPER_SPEED)))
    return Flick(seat, rng.choice(match.setup.stages), rng.choice((THREE, FIVE, MISS)))


def all_tokens(match):
    """Those in the piles, in hands and in play."""
    held = (token for player in match.players for token in player.rewards + player.penalties)
    shared = (match.shared_penalty,) if match.shared_penalty else ()
    return Counter((*match.reward_pile, *match.penalty_pile, *held, *match.played, *shared))


def read_match(path: Path) -> MatchLog:
    return match_from(read_json(path, "match"))
