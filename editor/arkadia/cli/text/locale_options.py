"""The languages that an action of `arkadia text` is given."""

import sys
from argparse import ArgumentParser, ArgumentTypeError

from arkadia.storage.project.store import ProjectStore
from arkadia.text.locales import PSEUDO, known_locale


def _some_locales(text: str) -> str:
    """An empty list is refused, so that an unset variable in a CI script does not lift a requirement."""
    if not text.replace(",", "").strip():
        raise ArgumentTypeError("names no language; give a code such as pl")
    return text


def add_locales(action: ArgumentParser, flag: str, meaning: str, *, required: bool = False) -> None:
    meaning += "; repeat it, or separate codes with commas"
    action.add_argument(
        flag, action="append", type=_some_locales, default=[], required=required, metavar="LOCALE", help=meaning
    )


def warn_of_unknown_locales(store: ProjectStore, locales: list[str]) -> None:
    """A country's code, such as jp or cz, would otherwise get English plural rules with no remark."""
    for locale in locales:
        if locale not in (PSEUDO, *store.saved.catalogs) and not known_locale(locale):
            advice = "so it gets English plural rules; you can give a language's English name instead"
            print(f"warning: {locale} is no known language code, {advice}", file=sys.stderr)
