"""The words with which a language counts things. Digits are understood in every language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

# From two to twelve; the forms of one number are joined by slashes. "One" is an article in most of these languages.
_NUMBERS = {
    "en": "two three four five six seven eight nine ten eleven twelve",
    "de": "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "nl": "twee drie vier vijf zes zeven acht negen tien elf twaalf",
    "fr": "deux trois quatre cinq six sept huit neuf dix onze douze",
    "es": "dos tres cuatro cinco seis siete ocho nueve diez once doce",
    "it": "due tre quattro cinque sei sette otto nove dieci undici dodici",
    "pt": "dois/duas três quatro cinco seis sete oito nove dez onze doze",
    "pl": "dwa/dwie/dwóch trzy/trzech cztery/czterech pięć/pięciu sześć/sześciu siedem/siedmiu osiem/ośmiu "
    "dziewięć/dziewięciu dziesięć/dziesięciu jedenaście/jedenastu dwanaście/dwunastu",
}
_BOTH = {
    "en": "both",
    "de": "beide beiden",
    "nl": "beide",
    "es": "ambos ambas",
    "it": "entrambi entrambe",
    "pt": "ambos ambas",
    "pl": "oba obie obu",
}
_JOINTS = {
    "en": "and or but to from with without for on in at by into onto over under round around past through then",
    "de": "und oder aber mit ohne für zu zum zur von auf in um",
    "nl": "en of maar met zonder voor naar van op in om",
    "fr": "et ou mais avec sans pour par à au aux de du des sur dans",
    "es": "y o pero con sin para por a al de del en",
    "it": "e o ma con senza per a al da di del in su",
    "pt": "e ou mas com sem para por a ao de do da em",
    "pl": "i a lub ale z ze bez za do od na w po",
}


@dataclass(frozen=True)
class CountWords:
    numbers: Mapping[str, int]
    both: frozenset[str]
    joints: frozenset[str]
    """The conjunctions and prepositions at which the thing that is counted ends."""
    is_english: bool = False
    all: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()
    fillers: frozenset[str] = frozenset()
    """These may stand between a count and its thing: "two of the crates"."""
    units: frozenset[str] = frozenset()
    repeats: Mapping[str, int] = field(default_factory=dict)
    drawings: Mapping[str, str] = field(default_factory=dict)
    """The kind of drawing that each word names."""

    def word_for(self, number: int, instead_of: str) -> str:
        """The word that can take the place of another count, or "" if that may need other grammar."""
        if not self.is_english or instead_of.casefold() in self.repeats:
            return ""
        return next((word for word, value in self.numbers.items() if value == number), "")


@cache
def count_words(locale: str) -> CountWords:
    language = locale.partition("-")[0]
    both, joints = (frozenset(table.get(language, "").split()) for table in (_BOTH, _JOINTS))
    counted = enumerate(_NUMBERS.get(language, "").split(), 2)
    numbers = {form: number for number, forms in counted for form in forms.split("/")} | dict.fromkeys(both, 2)
    if language != "en":
        return CountWords(numbers, both, joints)
    return CountWords(
        numbers | {"one": 1},
        both,
        joints,
        is_english=True,
        all=frozenset(("all", "every", "each")),
        articles=frozenset(("a", "an", "any")),
        fillers=frozenset(("of", "the", "his", "her", "its", "their", "these", "those")),
        units=frozenset(("point", "points", "xp", "second", "seconds", "times")),
        repeats={"twice": 2, "thrice": 3},
        drawings={"lines": "line", "rings": "loop", "circles": "loop", "loops": "loop", "dots": "dot"},
    )
