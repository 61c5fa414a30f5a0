"""What a layer's name says: `trap:spikes`, `cage:red:3`, `Fish copy 2`, `shadow`."""

import re
import unicodedata
from dataclasses import dataclass, replace

from arkadia.model.names import family_id
from arkadia.model.roles import MAX_POINTS, MEANINGS, Meaning, Role
from arkadia.pipeline.importers import vocabulary
from arkadia.pipeline.importers.colors import is_color_number


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ROLES = {word: meaning for meaning in MEANINGS for word in (meaning.value, *meaning.facts.layer_words)}
_PLURAL_ROLES = {f"{word}s": meaning for word, meaning in _ROLES.items()} | {
    meaning.facts.layer_plural: meaning for meaning in MEANINGS if meaning.facts.layer_plural
}
_COLORS = _words("red orange yellow green blue purple violet pink brown black white grey gray cyan magenta gold silver")
_COUNTER = re.compile(r"[ #.(\d)-]*")
_POINTS = re.compile(r"([-+]?\d{1,9})(?: .*)?")
_SIGNED_POINTS = re.compile(r"(.*) ([-+]\d{1,9})")


@dataclass(frozen=True)
class Naming:
    """What a layer's name says about its figure."""

    meaning: Meaning | None = None
    """The meaning is None if the name gives no role."""
    family: str = ""
    """The family is empty for a name that a program made up, such as "Layer 3"."""
    color: str = ""
    points: int | None = None
    why_skipped: str = ""
    is_plural: bool = False
    """A name such as "traps" stands for several figures, not for one figure's parts."""
    has_unknown_role: bool = False
    is_stock_shape: bool = False
    """A name such as "Star 1" may be a program's, for a part of a figure, or the artist's."""

    @property
    def is_blank(self) -> bool:
        return not (self.meaning or self.family or self.why_skipped)

    def under(self, group: "Naming") -> "Naming":
        """This naming, with whatever it leaves unsaid taken from its group's."""
        if self.meaning and self.meaning is not group.meaning:
            return self
        is_colored = group.meaning is not None and group.meaning.takes_color
        is_group_specific = group.meaning and group.family and not self.meaning
        return replace(
            self,
            meaning=group.meaning,
            family=group.family if is_group_specific else self.family or group.family,
            color=self.color or (self.family if is_colored and self.family in _COLORS else group.color),
            points=group.points if self.points is None else self.points,
            why_skipped=self.why_skipped or ("" if self.meaning else group.why_skipped),
        )


def read_name(name: str) -> Naming:
    written = " ".join(unicodedata.normalize("NFKC", name[:200]).replace("_", " ").replace("−", "-").split())
    plain = vocabulary.COPY_MARK.sub("", re.sub(r"\.(png|jpe?g|webp|psd|svg)\b", "", written.lower()))
    head, *arguments = (part.strip() for part in plain.split(":"))
    head = _without_counter(head)
    if meaning := _ROLES.get(head) or _PLURAL_ROLES.get(head):
        return _with_arguments(Naming(meaning, is_plural=head in _PLURAL_ROLES), arguments)
    words = re.findall(r"[^\W\d]+", plain)
    family = _family(_without_counter(plain))
    if why_skipped := _why_skipped(words):
        return Naming(family=family, why_skipped=why_skipped)
    if len(words) == 2:
        for role, color in (words, words[::-1]):
            if color in _COLORS and role in _ROLES and _ROLES[role].takes_color:
                return Naming(_ROLES[role], color=color)
    # Programs capitalise their names, in the scripts that have capitals.
    may_be_stock = not written[:1].islower()
    if _is_default(plain, may_be_stock):
        return Naming()
    is_stock_shape = may_be_stock and vocabulary.key_of(plain) in vocabulary.STOCK_SHAPES
    return Naming(family=family, has_unknown_role=bool(arguments), is_stock_shape=is_stock_shape)


def _is_default(plain: str, may_be_stock: bool) -> bool:
    stem = _without_counter(plain)
    # Illustrator puts its own names in angle brackets, in every language.
    if not stem or (stem.startswith("<") and stem.endswith(">")):
        return True
    key = vocabulary.key_of(stem)
    is_listed = key in vocabulary.DEFAULT_NAMES or (may_be_stock and key in vocabulary.DEFAULT_WITH_A_CAPITAL)
    return is_listed or vocabulary.DEFAULT_PATTERN.fullmatch(key) is not None


def stock_family(name: str) -> str:
    """The family of a figure with a default name. Its number stays, since "Layer 1" and "Layer 2" are unrelated."""
    return _family(name.replace("_", " "))


def _without_counter(words: str) -> str:
    counter = _COUNTER.match(words[::-1])
    return words[: len(words) - counter.end()] if counter else words


def _family(words: str) -> str:
    # Combining marks are letters in many scripts, so only ASCII punctuation goes.
    return family_id(re.sub(r"[\x00-/:-@\[-`{-\x7f]", " ", words))


def _why_skipped(words: list[str]) -> str:
    if any(map(_is_shadow, words)):
        return "a shadow"
    ends = words[:1] + words[-1:]
    if any(word in vocabulary.BACKGROUNDS or word.endswith(vocabulary.BACKGROUND_ENDINGS) for word in ends):
        return "the background"
    return "an artist's aid" if "".join(words) in vocabulary.ARTISTS_AIDS else ""


def _is_shadow(word: str) -> bool:
    return word in vocabulary.SHADOWS or word.endswith(vocabulary.SHADOW_ENDINGS)


def _with_arguments(naming: Naming, arguments: list[str]) -> Naming:
    role = (naming.meaning or Role.ITEM).role
    for argument in arguments:
        if role.takes_color and is_color_number(number := argument.partition(" ")[0]):
            naming = replace(naming, color=naming.color or number)
            argument = argument.removeprefix(number)
        word, points = argument, ""
        if found := _POINTS.fullmatch(argument):
            word, points = "", found[1]
        elif found := _SIGNED_POINTS.fullmatch(argument):
            word, points = found[1], found[2]
        if points:
            naming = replace(naming, points=max(-MAX_POINTS, min(MAX_POINTS, int(points))))
        # "trap:spikes shadow" is the shadow of the trap, but "trap:shadow" is a trap.
        owner, _, last = re.sub("[-の的]", " ", _without_counter(word)).rpartition(" ")
        if owner and _is_shadow(last):
            naming = replace(naming, why_skipped="a shadow")
        if word := _family(_without_counter(word)):
            if role.takes_color:
                naming = replace(naming, color=naming.color or word)
            elif role.has_family or role.facts.on_stage:
                naming = replace(naming, family=naming.family or word)
    return naming
