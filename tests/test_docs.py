"""The manual's links and pictures."""

import re

import pytest

from tests.builders import REPOSITORY

PAGES = [
    REPOSITORY / "README.md",
    REPOSITORY / "export/example/README.md",
    *sorted((REPOSITORY / "docs").rglob("*.md")),
]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links_of(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in links_of(page):
        assert target.exists()
        assert not anchor or anchor in anchors_of(target)


def test_every_picture_is_shown():
    shown = {target for page in PAGES for target, _ in links_of(page)}
    assert set((REPOSITORY / "docs" / "pictures").glob("[!.]*")) <= shown
