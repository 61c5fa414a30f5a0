"""gettext's plural forms, and the CLDR categories that they stand for."""

import gettext
import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from arkadia.model.catalog import USUAL_PLURALS
from arkadia.model.exchange import PLURAL_CATEGORIES
from arkadia.text.locales import cldr_locale

# 0 comes last, so that a form's first example is a count that a mission can have.
_NUMBERS = (*range(1, 201), 0)
_COUNT = re.compile(r"(?:^|;)\s*nplurals\s*=\s*(\d{1,3})\s*(?:;|$)", re.I)
_FORMULA = re.compile(r"(?:^|;)\s*plural\s*=([^;]+)", re.I)


class PluralRule(NamedTuple):
    choose: Callable[[int], int]
    numbers: tuple[tuple[int, ...], ...]
    """For each form, the numbers up to 200 that take it. A form for fractions or millions has none."""

    def form_for(self, number: int) -> int:
        try:
            return min(max(int(self.choose(number)), 0), len(self.numbers) - 1)
        except ArithmeticError:
            return 0

    def describe_form(self, form: int) -> str:
        """The first few numbers that take a form, or what the form is for if no small number takes it."""
        examples = ", ".join(map(str, self.numbers[form][:3]))
        return examples or ("millions" if self.form_for(1_000_000) == form else "fractions")


@cache
def plural_rule(header: str) -> PluralRule:
    """Parse a Plural-Forms header. Raises ValueError with the cause if it is invalid."""
    found, formula = _COUNT.search(header), _FORMULA.search(header)
    if not (found and formula) or not 1 <= int(found[1]) <= len(PLURAL_CATEGORIES):
        raise ValueError(f"must be like {USUAL_PLURALS!r}, with 1 to {len(PLURAL_CATEGORIES)} forms")
    try:
        choose = gettext.c2py(formula[1].strip())
        forms = [choose(number) for number in _NUMBERS]
    except (ValueError, ArithmeticError, SyntaxError) as error:
        raise ValueError(f"has a formula that can't be worked out: {error}") from error
    count = int(found[1])
    if not set(forms) <= set(range(count)):
        raise ValueError(f"has a formula that picks more than its {count} forms")
    pairs = list(zip(_NUMBERS, forms, strict=True))
    return PluralRule(choose, tuple(tuple(n for n, form in pairs if form == each) for each in range(count)))


@cache
def usual_plural_forms(locale: str) -> str:
    from babel.messages.plurals import get_plural

    known = cldr_locale(locale)
    return get_plural(known).plural_forms if known else USUAL_PLURALS


def category_of(locale: str, number: int) -> str:
    if known := cldr_locale(locale):
        return known.plural_form(number)
    return "one" if number == 1 else "other"


@cache
def categories(locale: str, header: str) -> tuple[str, ...]:
    """A different CLDR category for each form.

    Polish has three for whole numbers: one, few and many. Its fourth, other, is for fractions, and names the fourth
    form that some tools add.
    """
    numbers = plural_rule(header).numbers
    names: dict[int, str] = {}
    for form in sorted(range(len(numbers)), key=lambda form: -len(numbers[form])):
        usual = [name for name, _ in Counter(category_of(locale, number) for number in numbers[form]).most_common()]
        spare = ("one",) if 1 in numbers[form] else ("other", "many")
        names[form] = next(name for name in (*usual, *spare, *PLURAL_CATEGORIES) if name not in names.values())
    return tuple(names[form] for form in range(len(numbers)))


@cache
def spare_categories(locale: str) -> tuple[str, ...]:
    """The names that tools give a form which no count takes: "many" in Czech and Spanish, and "other" in Polish."""
    taken = {category_of(locale, number) for number in _NUMBERS}
    return tuple(name for name in ("many", "other") if name not in taken)


@cache
def confused_numbers(locale: str, header: str) -> tuple[int, int] | None:
    """Two numbers that take different forms in the language, but one form by the header."""
    if not cldr_locale(locale):
        return None
    usual = plural_rule(usual_plural_forms(locale))
    for numbers in plural_rule(header).numbers:
        counts = [number for number in numbers if number]
        for number in counts:
            # The usual gettext rule may join forms that CLDR keeps apart, as it does for Vietnamese.
            is_apart = usual.form_for(number) != usual.form_for(counts[0])
            if is_apart and category_of(locale, number) != category_of(locale, counts[0]):
                return counts[0], number
    return None
