"""The words on the printed score track and rules card, in English. No bundle holds them."""

from arkadia.text.built_in import built_in
from arkadia.text.source_string import StringKind

PIECE_PREFIX = "pieces."

_HEADING = "A heading on the rules card."
_RULE = "On the rules card."
_STEP = "A numbered step on the rules card."
_SYMBOL = "On the rules card, beside its symbol."
_WORDS = {
    "track": ("Score track", "The heading of the score track."),
    "lap": (
        "After space 100, go on from space 1 with your marker turned over. Markers on different laps may share a "
        "space.",
        "On the score track. The back of a marker says +100.",
    ),
    "rules": ("How to play", _HEADING),
    "match": ("The match", _HEADING),
    "goal": (
        "Two to five players play one world's levels in order. After the last, the marker furthest along the "
        "track wins.",
        _RULE,
    ),
    "set-up": (
        "Shuffle each pile face down. Take a screen, a pen and a character, and put its marker on space 0.",
        _RULE,
    ),
    "level": ("Each level", _HEADING),
    "order": ("In each step the leader goes first. Players on space 0 go in seating order.", _RULE),
    "step-pranks": ("Play any of your pranks on opponents.", _STEP),
    "step-draw": (
        "Look at the board and draw on your screens, all at once. You have 30 seconds, or what the board's clock "
        "shows. If it has an hourglass, study it and then hide it.",
        _STEP,
    ),
    "step-score": (
        "Lay your screen on the board and add up your points. Advance that far, never backwards. If the space is "
        "taken, go on to the next free one.",
        _STEP,
    ),
    "step-tidy": (
        "Put played rewards and served penalties under their piles. Turn the next board a quarter further clockwise.",
        _STEP,
    ),
    "ink": (
        "Drawings that touch each other or cross themselves do not count. Nothing counts if you draw more than the "
        "missions ask for, or another kind of drawing.",
        _RULE,
    ),
    "missions": ("Missions", _HEADING),
    "times": ("Each box shows how often it pays, and how much.", _RULE),
    "link": ("Link: draw a line between the two items.", _SYMBOL),
    "move": ("Move: draw a line that starts on the item.", _SYMBOL),
    "ring": ("Ring: draw a closed loop round the item, without touching it.", _SYMBOL),
    "mark": ("Mark: put a dot on the item.", _SYMBOL),
    "touches": ("What your ink touches", _HEADING),
    "gain": ("An item on a green field pays once.", _SYMBOL),
    "trap": ("A trap, on a red field, costs points for each drawing that touches it.", _SYMBOL),
    "skull": ("A skull makes your total 0.", _SYMBOL),
    "cage": ("A cage pays if one line touches both it and its key.", _SYMBOL),
    "laser": ("A laser cuts your line, unless the line touched its button first.", _SYMBOL),
    "reward": ("Take a reward token.", _SYMBOL),
    "penalty": ("Take a penalty token, even if the drawing does not count.", _SYMBOL),
    "goblin": ("For each goblin, play a special stage.", _SYMBOL),
    "tokens": ("The tokens", _HEADING),
    "pranks": ("Pranks", _HEADING),
    "pranks-when": ("Keep rewards until a later level. Play pranks on an opponent before the drawing starts.", _RULE),
    "powers": ("Powers", _HEADING),
    "powers-when": ("Spend them when you score.", _RULE),
    "stage": ("Playing a special stage", _HEADING),
    "flick": (
        "Choose a stage, and flick your character from its start. Advance by what it touches where it stops: the "
        "best area or all of them, as the stage says. Off the board or on anything deadly, it scores nothing.",
        _RULE,
    ),
    "penalties": ("Penalties", _HEADING),
    "penalties-when": (
        "A penalty holds for the next level only. All of yours add up, but a second of one kind goes under the pile.",
        _RULE,
    ),
    "shared": ("Variant: a shared penalty", _HEADING),
    "shared-rule": (
        "Before each level's pranks, turn up the top penalty. It holds for everybody, and no Broom passes it on. "
        "If you have the same one, put yours under the pile.",
        _RULE,
    ),
}
PIECE_WORDS = [
    built_in(PIECE_PREFIX + name, StringKind.PLAIN, "Printed pieces", (text,), note)
    for name, (text, note) in _WORDS.items()
]
