"""Writes cldr.tsv from the unpacked npm packages cldr-misc-full and cldr-rbnf, whose folders are its two arguments.

Babel carries neither the letters of a language nor its number words.
"""

import json
import re
import sys
import unicodedata
from pathlib import Path
from typing import Any

from arkadia.text.locales import with_parents
from arkadia.text.quality.cldr import LARGEST_SPELLED, TABLE, is_letter, stand_in_for

_MEMBER = re.compile(r"(?<!\\)(\w)-(\w)|\\u[0-9A-Fa-f]{4}|\\U[0-9A-Fa-f]{8}|.")


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _letters(characters: dict[str, str]) -> str:
    """The main and the auxiliary exemplars. One letter stands for a script that is too large to list."""
    found: set[str] = set()
    for member in _MEMBER.finditer(characters["exemplarCharacters"] + characters.get("auxiliary", "")):
        if member[1]:
            found.update(map(chr, range(ord(member[1]), ord(member[2]) + 1)))
        else:
            found.add(member[0] if len(member[0]) == 1 else chr(int(member[0][2:], 16)))
    letters = {each for text in found for each in unicodedata.normalize("NFKC", text).lower() if is_letter(each)}
    return "".join(sorted({stand_in_for(each) or each for each in letters}))


def _number_words(rules: dict[str, list[list[str]]]) -> str:
    """The words that the rules give outright, in every gender and case. Those that are put together are left out."""
    words: list[set[str]] = [set() for _ in range(LARGEST_SPELLED + 1)]
    for name, lines in rules.items():
        for number, rule in lines if name.lstrip("%").startswith("spellout") else ():
            word = re.sub(r"\[.*\]|[\N{SOFT HYPHEN};]", "", rule).casefold()
            if number.isdigit() and int(number) <= LARGEST_SPELLED and not re.search(r"[=→←$%'/\s\d]", word):
                words[int(number)].add(word)
    return " ".join("/".join(sorted(filter(None, forms))) for forms in words).rstrip()


def table(misc: Path, rbnf: Path) -> str:
    """A row for each locale that differs from its parent."""
    rows: dict[str, tuple[str, str]] = {}
    for locale in sorted(folder.name for folder in (misc / "main").iterdir() if folder.name != "und"):
        letters = _letters(_read(misc / "main" / locale / "characters.json")["main"][locale]["characters"])
        parent = next((rows[code] for code in with_parents(locale) if code in rows), ("", ""))
        # Bokmål's rules are filed under Norwegian.
        path = rbnf / "rbnf" / f"{'no' if locale == 'nb' else locale}.json"
        rules = _read(path)["rbnf"].get("rbnf", {}).get("SpelloutRules", {}) if path.exists() else {}
        if (row := (letters, _number_words(rules) or parent[1])) != parent:
            rows[locale] = row
    version = _read(misc / "package.json")["version"]
    credit = f"# Made by make_cldr_table.py from CLDR {version}. © Unicode, Inc.; see UNICODE-LICENSE.txt."
    return "\n".join([credit, *("\t".join((locale, *row)).rstrip() for locale, row in rows.items()), ""])


if __name__ == "__main__":
    TABLE.write_text(table(Path(sys.argv[1]), Path(sys.argv[2])), encoding="utf-8", newline="\n")
