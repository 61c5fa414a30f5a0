"""The strings that every project has, in English: templates, tokens and the glossary's terms."""

from dataclasses import replace

from arkadia.model.match import Token
from arkadia.model.missions import MissionType
from arkadia.text.source_string import SourceString, StringKind

ENGLISH = "en"

EARLIER_WORDINGS: dict[str, tuple[tuple[str, ...], ...]] = {
    "template.trap": (
        ("Each {family} that you touch costs {points} point", "Each {family} that you touch costs {points} points"),
    ),
}
"""What earlier releases had for each reworded string. A new wording must keep the placeholders and the plural."""
RECENT_KEYS: set[str] = {
    *("player.playtest", "player.what-is-kept", "player.who-gets-it", "player.nothing-is-sent"),
    *("player.new-name-afresh", "player.choose-name", "player.name-advice", "player.name-missing"),
    *("player.agree", "player.add-name", "player.next-tester", "player.plays-kept"),
    *("player.plays-waiting", "player.none-waiting", "player.held", "player.no-answer"),
    *("player.old-link", "player.no-room", "player.refused", "player.storage-full"),
    *("player.send-now", "player.save-plays", "player.forget-plays", "player.forget-question"),
    "player.keep-plays",
    "player.resumed",
    *("player.offline", "player.offline-advice", "player.file-missing", "player.file-damaged"),
    *("player.details", "player.no-start", "player.no-start-advice", "player.needs-script"),
    *("player.needs-server", "player.needs-server-advice"),
    *("player.other-tab", "player.play-here", "player.game-changed", "player.points-stay"),
    "player.no-record",
    *("player.resume", "player.levels-played", "player.restart", "player.restart-question"),
    *("player.restart-loses", "player.shields-held", "player.unfinished", "player.keep-run"),
    *("player.run-damaged", "player.not-lasting", "player.settings", "player.close"),
    *("player.blank-question", "player.keep-drawing", "player.hand-in"),
    *("player.new", "player.more", "player.about-reward", "player.about-penalty"),
    *("player.about-goblin", "player.about-cage", "player.about-laser", "player.about-turn"),
    *("player.practice", "player.practice-cards", "player.about-practice", "player.practice-sum"),
    *("player.start-first", "player.study-first", "player.not-the-board", "player.resting"),
    *("player.smeared-dot", "player.miss-taken", "player.miss-nested", "player.miss-grazed"),
    *("player.miss-part", "player.miss-empty-ring", "player.miss-ran-past", "player.miss-same-item"),
    *("player.miss-one-end", "player.miss-no-end", "player.miss-no-start", "player.miss-dot"),
    *("pieces.track", "pieces.lap", "pieces.rules", "pieces.match"),
    *("pieces.goal", "pieces.set-up", "pieces.level", "pieces.order"),
    *("pieces.step-pranks", "pieces.step-draw", "pieces.step-score", "pieces.step-tidy"),
    *("pieces.ink", "pieces.missions", "pieces.times", "pieces.link"),
    *("pieces.move", "pieces.ring", "pieces.mark", "pieces.touches"),
    *("pieces.gain", "pieces.trap", "pieces.skull", "pieces.cage"),
    *("pieces.laser", "pieces.reward", "pieces.penalty", "pieces.goblin"),
    *("pieces.tokens", "pieces.pranks", "pieces.pranks-when", "pieces.powers"),
    *("pieces.powers-when", "pieces.stage", "pieces.flick", "pieces.penalties"),
    *("pieces.penalties-when", "pieces.shared", "pieces.shared-rule"),
}
"""The keys of the strings that the first release lacked."""


def built_in(key: str, kind: StringKind, caption: str, texts: tuple[str, ...], note: str) -> SourceString:
    source = SourceString(key, kind, caption, texts, ENGLISH, note)
    return replace(source, earlier=EARLIER_WORDINGS.get(key, ()), is_recent=key in RECENT_KEYS)


TOKEN_RULES = {
    Token.BROOM: "Pass one of your penalties to an opponent.",
    Token.BANANA: "It lands on an opponent's screen, and no ink goes under it.",
    Token.MOSQUITO: "Balance it on your pen, and stop to put it back whenever it falls.",
    Token.SHIELD: "Cancel what one trap costs you.",
    Token.SUPER_SPEED: "Move two spaces further.",
    Token.CYCLOPS: "Keep one eye shut.",
    Token.CRAMP: "Stay seated, and keep your elbow straight.",
    Token.SWITCH: "Draw with your other hand.",
    Token.CLAW: "Hold the pen with thumb and little finger only.",
    Token.VORTEX: "Draw over the swirling backing.",
}

NAME_PLACEHOLDERS = (*dict.fromkeys(name for kind in MissionType for name in kind.facts.family_fields), "family")
"""The placeholders that stand for a family's name, and so may ask for a further form of it."""

_TEMPLATES: dict[str, tuple[str, ...]] = {
    "label": ("A level's label, in the board's corner.", "World {world}, level {level}"),
    "label-training": ("The label in a training world, whose name is {name}.", "{name}, level {level}"),
    "label-stage": ("The label of a special stage.", "Special stage"),
    **{kind + ending: template for kind in MissionType for ending, template in kind.facts.templates.items()},
    "gain": (
        "A gain: an item pays only once. The name is singular, and the plural form follows {points}.",
        "Each {family} that you touch pays {points} point",
        "Each {family} that you touch pays {points} points",
    ),
    "trap": (
        "A trap: two drawings on one item pay twice. The name is singular, and the plural form follows {points}.",
        "Each {family} costs {points} point for each drawing that touches it",
        "Each {family} costs {points} points for each drawing that touches it",
    ),
    "skull": ("A skull. The name is singular.", "Touch any {family} and you score nothing"),
}
TEMPLATES = {
    name: built_in(f"template.{name}", StringKind.TEMPLATE, f"Template: {name.replace('-', ' ')}", tuple(texts), note)
    for name, (note, *texts) in _TEMPLATES.items()
}

TOKEN_NAMES = {
    token: built_in(f"token.{token}.name", StringKind.PLAIN, "Token", (token.label,), f"Its rule: {rule}")
    for token, rule in TOKEN_RULES.items()
}
TOKEN_RULE_SOURCES = {
    token: built_in(f"token.{token}.rule", StringKind.PLAIN, "Token's rule", (rule,), f"For the {token.label}.")
    for token, rule in TOKEN_RULES.items()
}
TOKENS = [source for token in Token for source in (TOKEN_NAMES[token], TOKEN_RULE_SOURCES[token])]

TERMS = (
    *("challenge", "mission", "adventure", "link", "move", "ring", "mark", "item", "family", "trap", "skull"),
    *("reward", "penalty", "key", "cage", "button", "laser", "zone", "goblin", "experience points", "prank", "power"),
    "creature",
)
