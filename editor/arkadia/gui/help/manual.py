"""The manual's pages, and finding words and problems in them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from arkadia.bundled import bundled_root
from arkadia.errors import errors_in

PROBLEMS = "problems.md"
GUIDES = "guides/"
_HEADING = re.compile(r"(#+) (.*)")
_SNIPPET_BEFORE, _SNIPPET_LENGTH = 14, 60


class Section(NamedTuple):
    heading: str
    text: str


@dataclass(frozen=True)
class Page:
    name: str
    """The page's path under docs/."""
    markdown: str

    @cached_property
    def sections(self) -> list[Section]:
        found: list[tuple[str, list[str]]] = []
        is_code = False
        for line in self.markdown.splitlines():
            is_code ^= line.lstrip().startswith("```")
            if not is_code and (heading := _HEADING.match(line)):
                found.append((_plain(heading[2]), []))
            elif found:
                found[-1][1].append(line)
        return [Section(heading, _plain(" ".join(lines))) for heading, lines in found]

    @property
    def title(self) -> str:
        return self.sections[0].heading if self.sections else self.name


class Hit(NamedTuple):
    page: Page
    heading: str
    snippet: str


def manual_folder() -> Path:
    return bundled_root() / "docs"


def read_pages() -> list[Page]:
    folder = manual_folder()
    with errors_in(folder):
        paths = folder.rglob("[!.]*.md")
        pages = [Page(path.relative_to(folder).as_posix(), path.read_text(encoding="utf-8")) for path in paths]
    return sorted(pages, key=lambda page: page.title.removeprefix("The ").casefold())


def anchor_of(heading: str) -> str:
    """The name by which a link leads to a heading, as on GitHub."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _plain(markdown: str) -> str:
    text = re.sub(r"!\[[^]]*\]\([^)]*\)|```\w*|\| --- ", "", markdown)
    text = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", text)
    text = re.sub(r"\\(.)|[`*]|(\|)", lambda found: found[1] or (" " if found[2] else ""), text)
    return " ".join(text.split())


def search(pages: Iterable[Page], typed: str) -> list[Hit]:
    """The sections that have all the words. Those that have them in a heading, or side by side, come first."""
    words = typed.lower().split()
    ranked = [each for page in pages for each in _hits(page, words)] if words else []
    return [hit for _, hit in sorted(ranked, key=lambda each: each[0])]


def _hits(page: Page, words: list[str]) -> Iterator[tuple[tuple[int, ...], Hit]]:
    for heading, text in page.sections:
        title, body, phrase = heading.lower(), text.lower(), " ".join(words)
        if all(word in title or word in body for word in words):
            rank = -sum(word in title for word in words), -body.count(phrase), -sum(map(body.count, words))
            at = next((body.index(each) for each in (phrase, *words) if each in body), 0)
            start = text.find(" ", at - _SNIPPET_BEFORE, at) + 1 if at > _SNIPPET_BEFORE else 0
            start = start or (at if at > _SNIPPET_BEFORE else 0)
            yield rank, Hit(page, heading, ("…" if start else "") + text[start : start + _SNIPPET_LENGTH])
