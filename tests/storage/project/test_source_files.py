import codecs
import json
import random
from dataclasses import replace

import pytest
import yaml

from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.model.board import Item, Level
from arkadia.storage.disk import files
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.source_files import board_fields, read_board, read_campaign
from arkadia.storage.project.yaml_patch import patch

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
    patched = patch(text, board_fields(level), board_fields(replace(level, title="New", pen=9))).text
    assert patched == text.replace("'Old'  # short\n", "New  # short\npen: 9\n")


@pytest.mark.parametrize(
    "typed",
    [
        *("!Hola amigo", "&more fish", "!Wow", "!!Hola amigo", "! Danger", "!Hola, amigo", "& more", "&more"),
        *("* star", "a: b", "Note:", "@home", "`x`", "%d", "[draft] x", "[draft]", "{x}", "{target} sleeps"),
        *("#1 fan", "Room #5", '"Hi" he said', "'Tis cold", "| x", "> go", "[draft x"),
    ],
)
@pytest.mark.parametrize(
    ("read", "text", "name"),
    [
        (read_board, HEAD + "title: TEXT\npen: 9\n", "title"),
        (read_campaign, "format: 1\nworlds:\n  - {id: a, name: TEXT, levels: [b]}\n", "name"),
    ],
)
def test_text_that_yaml_would_misread_is_shown_in_quotes(typed, read, text, name):
    quoted = json.dumps(typed)
    with pytest.raises(InputError) as error:
        read(text.replace("TEXT", typed))
    assert str(error.value).startswith("line 3")
    assert str(error.value).endswith(f"put the text in quotes, as in {name}: {quoted}")
    assert repr(typed) in repr(read(text.replace("TEXT", quoted)))
    assert round_trips(typed)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("title: *star", "put the text in quotes"),
        ("title: - x", 'title: "- x"'),
        ("items: [{id: a, contour: M0,0 9,0 5,5Z}]", 'contour: "M0,0 9,0 5,5Z"'),
        ("items: [{contour: M0,0 9,0 9,9 0,9Z, id: a}]", 'contour: "M0,0 9,0 9,9 0,9Z"'),
        ("items: [{id: a, family: &more fish, contour: M0 0 9 0 9 9Z}]", 'family: "&more fish"'),
        ("accepted: [{warning: a, reason: Fine, I think}]", 'reason: "Fine, I think"'),
        ("accepted: [{warning: a, reason: Up and, about}]", 'reason: "Up and, about"'),
        ("items:\n- id: a\n  role: key\n  color: #ff0000\n  contour: M0 0 9 0 9 9Z", 'color: "#ff0000"'),
    ],
)
def test_other_values_that_need_quotes(text, advice):
    with pytest.raises(InputError) as error:
        read_board(HEAD + text)
    assert str(error.value).endswith(advice)


@pytest.mark.parametrize(
    "text",
    [
        "title: !!str 010",
        'title: &unused "010"',
        "title: 010 # 1st draft\nhint: # to do\nbrief: #later",
        "title: 010  #2\npen: &unused 8 #2",
        "&key title: 010\nitems: &all\n- &one {id: a, role: &role reward, contour: &shape M0 0 9 0 9 9Z, painted}",
        "title: 010\nlayout: !boxes {}",
    ],
)
def test_marks_and_comments_that_cost_no_text_are_accepted(text):
    assert read_board(HEAD + text).title == "010"


def test_lines_are_counted_as_an_editor_counts_them():
    with pytest.raises(InputError, match="line 4"):
        read_board(f'{HEAD}title: "a\u2028b\x85c"\npen: 101')
