"""No edit of a catalog loses a comment that is the file's own."""

import random
import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from arkadia.model.catalog import Font, Translation
from arkadia.storage.translations.po import syntax
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.text.plurals import usual_plural_forms

HEADER = syntax.dump([syntax.new_header("pl", usual_plural_forms("pl"))]).decode()
SECTIONS = f"""\
{HEADER}
#### World 1

#tight
msgctxt "a"
msgid "Boat"
msgstr "Lodka"  # ask Ola

# World 2

msgctxt "b"
msgid "Fish"
msgstr "Ryba"
"""


def saved(content, **entries):
    catalog = read_catalog("pl", content.encode())
    entries = {key: entry for key, entry in {**catalog.entries, **entries}.items() if entry}
    return catalog_content(replace(catalog, entries=entries), content.encode()).decode()


def test_an_edited_entry_keeps_its_comments_and_the_blank_line_under_a_free_one():
    entry = Translation(("Boat",), ("Łódka",), comment="tight")
    assert saved(SECTIONS, a=entry) == SECTIONS.replace('"Lodka"  #', '"Łódka" #')


def test_a_removed_entry_takes_only_its_own_comment():
    assert saved(SECTIONS, a=None) == re.sub(r"#tight.*?(?=# ask)", "", SECTIONS, flags=re.S)


def random_file(rng):
    """A file in which every comment that must outlast all edits has a number after the word "keep"."""
    numbers = iter(range(1000))

    def maybe(*forms):
        return rng.choice(forms).format(f"keep-{next(numbers)}-") if rng.random() < 0.4 else ""

    def free():
        return maybe("# {}\n\n", "#{}\n#\n \n\n", "### {}\n\n", "#~ # {}\n\n")

    def trailing():
        return maybe(" # {}", "#{}") + "\n"

    text = free() + HEADER.rstrip() + trailing()
    for key in "abcde":
        kind = rng.choice(["plain", "plural", "obsolete"])
        text += rng.choice(["\n", "\n", ""]) + free() + free()
        if kind == "obsolete":
            text += maybe("# {}\n") + f'#~ msgctxt "{key}"\n#~ msgid "{key}"\n#~ msgstr "old"' + trailing()
            continue
        text += rng.choice(["", "# own\n", "#own\n#, fuzzy\n", "#: a.yaml\n"]) + f'msgctxt "{key}"\nmsgid "{key}"\n'
        plural = 'msgid_plural "s"\nmsgstr[0] "x"\nmsgstr[1] "y"\nmsgstr[2] "z"'
        text += (plural if kind == "plural" else 'msgstr ""\n"x"') + trailing()
    return (text + maybe("\n# {}\n", "# {}")).replace("\n", rng.choice(["\n", "\r\n"])).encode()


def randomly_edited(catalog, rng):
    entries = dict(catalog.entries)
    for key in rng.sample("abcdef", 3):
        entry = entries.pop(key, None) or Translation((key,), ("new",))
        changes = [{"texts": ("ż",) * len(entry.texts)}, {"comment": ""}, {"comment": "a\nb"}, {"needs_work": True}]
        if rng.random() < 0.6:
            entries[key] = replace(entry, **rng.choice(changes))
    return replace(catalog, entries=entries, font=Font(rng.choice(["", "fonts/a.ttf"]), ""))


def histories(count):
    for seed in range(count):
        rng = random.Random(seed)
        content = first = random_file(rng)
        catalog = read_catalog("pl", content)
        for _ in range(4):
            catalog = randomly_edited(catalog, rng)
            content = catalog_content(catalog, content)
            yield first, catalog, content


def test_no_edit_loses_or_repeats_a_comment_or_gives_it_to_another_entry():
    for first, catalog, content in histories(80):
        assert sorted(re.findall(rb"keep-\d+-", content)) == sorted(re.findall(rb"keep-\d+-", first))
        assert read_catalog("pl", content) == catalog


@pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
def test_gettext_accepts_the_edited_files():
    for _, _, content in histories(10):
        result = subprocess.run(["msgfmt", "-c", "-o", "-", "-"], input=content, capture_output=True, check=False)
        assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("entry", [None, Translation(("Boat",), ("Łódka",))])
def test_comments_that_gettext_would_refuse_or_give_to_the_next_entry_stay_too(entry):
    content = (
        f'{HEADER}\n#. keep-1\n\nmsgctxt "a" # keep-2\nmsgid "Boat"\nmsgstr "" #, fuzzy keep-3\n"x" # keep-4\n\n'
        '#~ keep-5\nmsgctxt "b"\nmsgid "Fish"\nmsgstr "Ryba"\n'
    )
    after = saved(content, a=entry and replace(entry, note="keep-1"))
    assert re.findall(r"keep-(\d)", after) == list("12345")
    assert read_catalog("pl", after.encode()).entries["b"] == Translation(("Fish",), ("Ryba",))
