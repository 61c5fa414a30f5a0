import codecs
import random
from dataclasses import replace

import pytest
import yaml

from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.model.board import Item, Level
from arkadia.storage.disk import files
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.source_files import board_fields, read_board

HEAD = "format: 1\nid: a\n"
AWKWARD = [
    "no",
    "010",
    "1.10",
    "~",
    "null",
    "a\\b",
    "\"x\" 'y'",
    "🐧 żółw",
    "a: b # c",
    " lead",
    "two\nlines",
    "- [",
    "1e3",
]


def round_trips(text):
    level = Level("010", title=text, items=(Item("no", Contour("M0 0 9 0 9 9Z"), family=text),))
    written = yaml_writer.dump(board_fields(level))
    return read_board(written) == level and yaml.safe_load(written)["title"] == text


@pytest.mark.parametrize("text", AWKWARD)
def test_text_comes_back_as_typed_also_in_other_readers(text):
    assert round_trips(text)


def test_random_text_comes_back_as_typed():
    rng = random.Random(1)
    alphabet = "ab 01:#-'\"\\{}[],\n\t\x85\u2028\xa0é😀&*!|>%@`"
    for _ in range(300):
        text = "".join(rng.choices(alphabet, k=rng.randint(1, 6)))
        assert round_trips(text), repr(text)


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + b"format: 1\r\nid: a\r\ntitle: no\r\npen: 10\r\n",
        f"{HEAD}title: no\npen: 10\n".encode("utf-16"),
        b"---\nFormat: '1'\nid: a\nTITLE:   no  \npen: \" 10\"\nhint:\n...\n",
    ],
)
def test_files_as_people_save_them(content):
    assert read_board(files.decode(content)) == Level("a", title="no", pen=10)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: is empty"),
        ("format: 2\nid: a", "line 1 (format): version 2 is newer than this Arkadia"),
        (f"{HEAD}titel: x", "line 3 (titel): is not a field here; did you mean 'title'?"),
        (f"{HEAD}pen: 8\npen: 9", "line 4: repeats the field 'pen' of line 3"),
        (f"{HEAD}pen: 101", "line 3 (pen): is 101, but the limit is 100"),
        (f"{HEAD}pen: .nan", 'line 3 (pen): must be a number, not ".nan"'),
        (f"{HEAD}<<<<<<< HEAD\npen: 8\n=======\n", "line 3: has a merge-conflict marker"),
        (f"{HEAD}title: &a x\nbrief: *a", "line 4: uses the YAML alias *a"),
        (f"{HEAD}title: {'[' * 500}", "line 3: is nested deeper than the limit of 16"),
        (f"{HEAD}items:\n\t- x", "line 4: is indented with a tab"),
        ("format:\xa01\nid: a", "line 1: has a no-break space"),
        ("format: 1\nid: ../up", "line 2 (id): "),
        (f"{HEAD}items:\n  - {{id: x, contour: M0 0 5 x}}", "line 4 (items[0].contour): is not an SVG path"),
        (
            f"{HEAD}items:\n  - {{id: x, contour: M0 0 1e9 0 5 5Z}}",
            "line 4 (items[0].contour): has a coordinate beyond",
        ),
        (HEAD + "items:\n" + "  - {id: x, contour: M0 0 9 0 9 9Z}\n" * 2, "line 5 (items[1].id): 'x' is used twice"),
        (f"{HEAD}missions:\n  - {{type: loop}}", 'line 4 (missions[0].type): must be one of "link"'),
    ],
)
def test_a_fault_names_its_place_and_cause(text, message):
    with pytest.raises(InputError) as error:
        read_board(text)
    assert str(error.value).startswith(message)


def test_an_edit_keeps_comments_and_the_spelling_of_the_rest():
    text = f"# Ours\n{HEAD}title: 'Old'  # short\nitems:\n  # the hero\n  - id: x\n    contour: m0,0 q5,9 9,0 z\n"
    level = read_board(text)
    patched = yaml_writer.patch(text, board_fields(level), board_fields(replace(level, title="New", pen=9)))
    assert patched == text.replace("'Old'  # short\n", "New  # short\npen: 9\n")
