"""Every problem has its entry, and the search finds the right section."""

import ast
import importlib
import re

from arkadia.checks.content import _FLAWS, no_partner_code
from arkadia.gui.help.manual import PROBLEMS, Page, read_pages, search
from arkadia.model.exploit import ExploitKind
from arkadia.model.roles import Role
from tests.builders import REPOSITORY

MAKERS = {"Problem": 0, "warning": 0, "problem": 0, "Finding": 0, "_item_warning": 1}
"""What makes a problem, and which of its arguments is the code."""


def codes_in(path):
    source = path.read_text(encoding="utf-8")
    if not re.search(r"(model\.problem|text\.faults) import.*(Problem|warning|Finding)|^class Finding", source, re.M):
        return
    module = importlib.import_module(".".join(path.relative_to(REPOSITORY / "editor").with_suffix("").parts))
    for call in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)):
        if (number := MAKERS.get(getattr(call.func, "id", ""))) is not None and len(call.args) > number:
            code = call.args[number]
            value = code.value if isinstance(code, ast.Constant) else getattr(module, getattr(code, "id", ""), None)
            if type(value) is str:
                yield value


def test_every_problem_has_an_entry_that_says_when_it_arises():
    codes = {code for path in (REPOSITORY / "editor/arkadia").rglob("*.py") for code in codes_in(path)}
    assert {"no-art", "unseen-item", "edge-lane", "glossary", "low-dpi", "not-checked", "too-long"} <= codes
    codes |= {"item-hidden", "start-hidden", *ExploitKind, *(f"contour-{kind}" for kind in _FLAWS)}
    codes |= {no_partner_code(role) for role in Role if role.facts.partner}
    page = next(page for page in read_pages() if page.name == PROBLEMS)
    rows = re.findall(r"^\| (`[^|]*`) \| \w?[^| ]", page.markdown, re.M)
    assert codes - {code.strip("`") for row in rows for code in row.split(", ")} == set()


def test_the_search_ignores_markup_and_puts_headings_first():
    pages = [
        Page("a.md", "# One\n\nA **Laser** [zone](b.md) cuts.\n\n```sh\n# no heading\n```\n"),
        Page("b.md", "# Two\n\nNothing.\n\n## Laser zones\n\n| `x` | y |\n"),
    ]
    assert [(hit.heading, hit.snippet) for hit in search(pages, " laser  ZONE")] == [
        ("Laser zones", "x y"),
        ("One", "A Laser zone cuts. # no heading"),
    ]
    assert search(pages, "b.md") == search(pages, "laser nothing") == search(pages, " ") == []
