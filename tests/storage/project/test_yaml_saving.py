"""Comments stay through any edit, in any layout. ARKADIA_LAYOUTS=20000 tries that many files."""

import copy
import difflib
import json
import os
import random
import re
from dataclasses import replace
from functools import partial

import pytest

from arkadia.storage.disk import files
from arkadia.storage.project import yaml_saving, yaml_writer
from arkadia.storage.project.source_files import (
    board_fields,
    campaign_fields,
    read_board,
    read_campaign,
    read_sprite,
    sprite_fields,
)
from arkadia.storage.project.yaml_patch import Patched
from arkadia.storage.project.yaml_saving import encode_yaml, lost_comments
from tests.storage.project.yaml_layouts import Scribe

TEXTS = ["Thin Ice", "no", "a, b", "a # b", "one\n# two\n", "x\u2028y", "p\x85q", "!Hola", "🐧 it's", "- [", "a: b"]
CONTOURS = ["M0 0 9 0 9 9Z", "M1 1 80 0 9 70Z", "M0,0 5,0 5,5Z"]
HEAD = "format: 1\nid: a\n"
SEAL = "{id: seal, contour: M0 0 9 0 9 9Z}"
FISH = "{id: fish, sprite: fish, at: [1, 2]}"


def some(rng, **fields):
    return {name: value for name, value in fields.items() if rng.random() < 0.6}


def several(rng, make):
    return [make(number) for number in rng.sample(range(6), rng.randint(1, 4))]


def figure(rng):
    if rng.random() < 0.5:
        return {"contour": rng.choice(CONTOURS)}
    return {"sprite": "ice/fish", "at": [rng.randint(1, 3), 2.5], **some(rng, scale=rng.choice([1, 2]), flip=False)}


def level(rng):
    text = partial(rng.choice, TEXTS)
    return {"format": 1, "id": "a"} | some(
        rng,
        title=text(),
        brief=text(),
        hint=rng.choice([None, text()]),
        accepted=several(rng, lambda n: {"warning": f"w{n % 2}", "reason": text()}),
        size=[rng.choice([800, 1000]), 1000],
        pen=rng.choice([8, 9]),
        layout={"strip": [0, 0, rng.randint(1, 2), 5], **some(rng, title=[1, 2, 3, 4])},
        painted=rng.sample(["title", "strip", "brief"], rng.randint(0, 3)),
        items=several(rng, lambda n: {"id": f"i{n}", **some(rng, family=text()), **figure(rng)}),
        missions=several(rng, lambda n: {**some(rng, id=f"m{n}"), "type": "ring", "target": text(), "points": n + 1}),
        adventures=[],
    )


def stage(rng):
    areas = several(rng, lambda n: {"id": f"i{n}", "points": rng.randint(1, 2), **figure(rng)})
    optional = some(rng, title=rng.choice(TEXTS), start=[5, rng.randint(5, 6)], areas=areas)
    return {"format": 1, "kind": "stage", "id": "a"} | optional


def sprite(rng):
    known = {"format": 1, "art": "a.png", "size": [rng.randint(8, 9), 9], "contour": rng.choice(CONTOURS)}
    return known | some(rng, family=rng.choice(TEXTS))


def campaign(rng):
    def world(n):
        levels = several(rng, lambda m: f"{n}-{m}")
        return {"id": f"w{n}", **some(rng, name=rng.choice(TEXTS), levels=levels, boss=levels[-1])}

    families = several(rng, lambda n: {"id": f"f{n}", **some(rng, name=rng.choice(TEXTS))})
    stages = several(rng, "s{}".format)
    return {"format": 1} | some(
        rng, title=rng.choice(TEXTS), worlds=several(rng, world), stages=stages, families=families
    )


KINDS = [
    (level, board_fields, read_board),
    (level, board_fields, read_board),
    (campaign, campaign_fields, read_campaign),
    (stage, board_fields, read_board),
    (sprite, sprite_fields, partial(read_sprite, "a")),
]


def as_yaml(data):
    return json.dumps({name: value for name, value in data.items() if value is not None}, ensure_ascii=True).replace(
        "\\ud83d\\udc27", "🐧"
    )


def edited(rng, data, other):
    """The data with a few fields taken from the other, and entries moved, deleted or renamed."""
    data = copy.deepcopy(data)
    for _ in range(rng.randint(1, 3)):
        name = rng.choice(sorted(data.keys() | other.keys()))
        entries, how = data.get(name), rng.randrange(5)
        if how and isinstance(entries, list) and entries and isinstance(entries[0], dict | str):
            number = rng.randrange(len(entries))
            if how == 1:
                rng.shuffle(entries)
            elif how == 2:
                del entries[number]
            elif how == 3 and isinstance(entries[number], dict) and "id" in entries[number]:
                entries[number]["id"] += f"x{number}"
            elif isinstance(entries[number], dict) and "sprite" in entries[number]:
                entries[number] = {key: entries[number][key] for key in entries[number].keys() & {"id", "points"}}
                entries[number]["contour"] = CONTOURS[0]
        elif name in other:
            data[name] = copy.deepcopy(other[name])
        else:
            data.pop(name)
    return data


def numbers_in(text):
    return sorted(re.findall(r"\bc\d+\b", text))


def check_a_random_file(seed):
    rng = random.Random(seed)
    make, fields, read = rng.choice(KINDS)
    data, scribe = make(rng), Scribe(rng)
    text = scribe.document(data)
    earlier = text.replace("\n", rng.choice(["\n", "\r\n"])).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))
    old = fields(read(files.decode(earlier)))
    assert old == fields(read(as_yaml(data)))
    value = read(as_yaml(edited(rng, old, fields(read(as_yaml(make(rng)))))))
    new, later = fields(value), encode_yaml("a.yaml", value, fields, read, earlier)
    written = files.decode(later)
    assert read(written) == value
    assert "Saving could not" not in written
    assert not lost_comments(earlier, later)
    assert len(set(found := numbers_in(written))) == len(found)
    for comment, owner in scribe.owners.items():
        if [bool(re.search(re.escape(comment) + "$", each, re.MULTILINE)) for each in (text, written)] == [True, False]:
            assert owner, comment
            name, entry = owner
            before = old[name][next(number for number, each in enumerate(data[name]) if each is entry)]
            key = "id" if "id" in before else None
            same = [
                [each for each in side.get(name, ()) if (each[key] == before[key] if key else each == before)]
                for side in (old, new)
            ]
            assert len(same[1]) < len(same[0]), comment
    assert new != old or written == text


def test_comments_stay_through_random_edits_of_random_layouts():
    for seed in range(int(os.environ.get("ARKADIA_LAYOUTS", "400"))):
        try:
            check_a_random_file(seed)
        except Exception as error:
            raise AssertionError(f"seed {seed}") from error


def test_a_new_number_changes_one_line_in_any_layout():
    for seed in range(100):
        rng = random.Random(seed)
        data = level(rng) | {"items": [{"id": "a", "sprite": "b", "at": [1, 12345]}, {"id": "c", **figure(rng)}]}
        text = Scribe(rng).document(data)
        wanted = text.replace("12345", "54321")
        later = encode_yaml("a.yaml", read_board(wanted), board_fields, read_board, text.encode()).decode()
        assert later == wanted, "\n".join(difflib.ndiff(wanted.split("\n"), later.split("\n")))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param(
            "title: T  # why\nitems:\n  - # the seal\n    id: seal\n    family: seal\n    contour: M0 0 9 0 9 9Z\n",
            "title: T  # why\nitems:\n  - # the seal\n    id: seal\n    family: orca\n    contour: M0 0 9 0 9 9Z\n",
            id="a comment after a dash",
        ),
        pytest.param(
            "items:\n-\n  id: a  # one\n  contour: M0 0 9 0 9 9Z\n",
            "items:\n-\n  id: b  # one\n  family: c\n  contour: M0 0 9 0 9 9Z\n",
            id="a renamed entry under a lone dash",
        ),
        pytest.param(
            f"items:\n  # Animals\n  - {SEAL}  # the seal\n  - {FISH}\n",
            f"items:\n  # Animals\n  - {FISH}\n",
            id="the first entry is deleted",
        ),
        pytest.param(f"items:  # all\n  # Animals\n  - {SEAL}\n", "# all\n# Animals\n", id="the list is emptied"),
        pytest.param(
            f"items:\n  # All\n\n  # a\n  - {SEAL}  # b\n  # c\n  - {FISH}\n",
            f"items:\n  # All\n\n  # c\n  - {FISH}\n  # a\n  - {SEAL}  # b\n",
            id="entries change places",
        ),
        pytest.param(
            f"items: [\n  {SEAL},  # a\n  {FISH}  # b\n]\n",
            f"items: [\n  {FISH},  # b\n  {SEAL}  # a\n]\n",
            id="entries in brackets change places",
        ),
        pytest.param(
            "brief: |  # why\n  # text\npen: 9\n", "brief: New  # why\npen: 9\n", id="a text of several lines"
        ),
        pytest.param("items: []  # none yet\n", f"items:  # none yet\n  - {SEAL}\n", id="a first entry"),
        pytest.param("pen: 9  # thick\ntitle: T", "# thick\ntitle: T", id="a field goes back to its default"),
        pytest.param('title: "a" #1\n', "title: b   #1\n", id="a comment that could pass for text"),
        pytest.param("title: Old\n", 'title: "!Hola amigo"\n', id="a text that needs quotes"),
    ],
)
def test_an_edit_comes_out_as_a_person_would_type_it(before, after):
    later = encode_yaml("a.yaml", read_board(HEAD + after), board_fields, read_board, (HEAD + before).encode())
    assert later.decode() == HEAD + after


def test_json_stays_json():
    earlier = json.dumps({"format": 1, "id": "a", "title": "T"}, indent=2)
    later = encode_yaml("a", read_board(f"{HEAD}items: [{FISH}]"), board_fields, read_board, earlier.encode())
    assert json.loads(later) == {"format": 1, "id": "a", "items": [{"id": "fish", "sprite": "fish", "at": [1, 2]}]}


def test_a_file_that_cannot_be_patched_keeps_its_comments_at_the_end_and_says_so(monkeypatch):
    monkeypatch.setattr(yaml_saving, "patch", lambda *_, **__: Patched("[", []))
    earlier = f"# head\n{HEAD}title: 'a # b'  # why\n".encode()
    board = replace(read_board(earlier.decode()), pen=9)
    later = encode_yaml("a.yaml", board, board_fields, read_board, earlier)
    assert later.endswith(b"\n# head\n# why\n")
    assert read_board(later.decode()) == board
    assert lost_comments(earlier, later) == ["line 1: # head", "line 4: # why"]
    assert not lost_comments(later, encode_yaml("a.yaml", replace(board, pen=7), board_fields, read_board, later))


def test_only_the_comments_of_a_deleted_entry_are_not_missed():
    earlier = f"{HEAD}items:  # all\n  - {FISH}  # fish\n  - {SEAL}  # seal\n# end\n"
    later = yaml_writer.dump(board_fields(read_board(f"{HEAD}items: [{FISH}]")))
    assert lost_comments(earlier.encode("utf-16"), later.encode()) == [
        "line 3: # all",
        "line 4: # fish",
        "line 6: # end",
    ]
