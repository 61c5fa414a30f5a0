"""The tokens' rules, as players read them."""

from arkadia.model.match import Token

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
