import csv
import json
from dataclasses import replace

import openpyxl
import pytest
from PIL import Image

from arkadia.checks.translations import findings_for
from arkadia.compile.layout import fixture_boxes
from arkadia.edits.campaign import with_board
from arkadia.pipeline.translation.length_limits import max_length
from arkadia.pipeline.translation.text_import import read_exchange_file
from arkadia.text import changes
from arkadia.text.exchange.workload import words_in
from arkadia.text.language import Language
from tests.builders import replace_in, tree_of
from tests.text.projects import (
    BRIEF,
    CRATE,
    HINT,
    RING,
    TITLE,
    change,
    edited,
    harbour,
    loaded,
    saved,
    shown,
    state,
    translated,
)

each_format = pytest.mark.parametrize("name", ["pl.po", "pl.xlf", "pl.xliff", "pl.csv", "pl.xlsx"])


def keys_in(path):
    return {record.key for record in read_exchange_file(path).records}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["key"]: row for row in csv.DictReader(file)}


@pytest.mark.parametrize(
    ("text", "words"),
    [("Ring {count} {target:acc}", 1), ("Don't — it's 3 o'clock…", 4), ("黄色い船 Bob", 5), (" \n", 0), ("{{a}}", 1)],
)
def test_words(text, words):
    assert words_in(text) == words


def test_a_world_brings_what_its_sentences_need_and_nothing_else(root, send):
    change(root, lambda project: changes.add_language(project, "de"))
    own = {"world.ice.name", "level.floe.title", "level.floe.brief"}
    parts = {"family.seal", "family.crab", "template.label", "template.mark", "template.ring"}
    assert keys_in(send("de.xlf", "--world", "ice", locale="de")) == own | parts
    forms = {"family.seal:acc", "family.crab:acc", "family.crab:gen"}
    assert keys_in(send("pl.xlf", "--world", "Ice")) == own | parts | forms | {"level.floe.label"}
    rest, worlds = keys_in(send("a.csv", "--rest")), keys_in(send("b.csv", "--world", "sea,ice"))
    assert {"campaign.title", "token.broom.name"} <= rest and not rest & worlds
    assert rest | worlds == keys_in(send("c.csv"))


def test_states_are_chosen_and_counted_as_status_counts_them(arkadia, root, send):
    assert keys_in(send("a.po", "--only", "stale")) == {BRIEF}
    assert keys_in(send("a.po", "--only", "Needs Work,stale")) == {BRIEF, HINT}
    unreviewed = keys_in(send("a.po", "--only", "unreviewed", "--world", "sea"))
    assert {CRATE, RING, "template.ring"} <= unreviewed and not unreviewed & {TITLE, BRIEF, HINT}
    unfinished = keys_in(send("a.po", "--only", "unfinished"))
    (status,) = json.loads(arkadia("text", "status", "--json")[1])
    assert unfinished == {each["key"] for each in status["unfinished"]}
    assert send.out.startswith("Wrote 8 strings (23 words) for Polish")
    assert [" ".join(line.split()) for line in send.out.splitlines()[2:]] == [
        "Polish: strings / words missing stale needs work all",
        "Sea (sea) 1 / 3 1 / 4 1 / 4 3 / 11",
        "Ice (ice) 5 / 12 0 / 0 0 / 0 5 / 12",
        "Outside the worlds 0 / 0 0 / 0 0 / 0 0 / 0",
        "Total 6 / 15 1 / 4 1 / 4 8 / 23",
    ]


def test_what_is_not_sent_is_named(arkadia, root, send):
    assert not send("a.po", "--only", "stale", "--world", "ice").exists() and "no file was written" in send.out
    assert not send("a.po", "--dry-run").exists() and "Total" in send.out and "Wrote" not in send.out
    change(root, lambda project: with_board(project, replace(project.boards["floe"], draft=True)))
    assert "level.floe.title" not in keys_in(send("a.po", "--only", "missing"))
    assert "drafts is left out (floe)" in send.errors
    assert "level.floe.title" in keys_in(send("a.po", "--only", "missing,optional"))
    change(root, edited, art="art/gone.png")
    assert rows_of(send("a.csv"))[TITLE]["picture link"] == "" and "dock goes without its picture" in send.errors
    status, _, errors = arkadia("text", "export", "--locale", "pl", "--world", "lava", "--out", "a.po")
    assert status == 2 and "has no world 'lava', only sea, ice" in errors
    with pytest.raises(SystemExit, match="2"):
        arkadia("text", "export", "--locale", "pl", "--only", "new", "--out", "a.po")


@each_format
def test_a_built_sentence_is_read_but_not_frozen_and_a_review_travels(arkadia, root, send, name):
    path = send(name)
    records = {record.key: record for record in read_exchange_file(path).records}
    assert records[RING].text == shown(loaded(root), RING) and "level.floe.mission.mark" not in records
    assert [key for key, record in records.items() if record.reviewed] == [TITLE]
    change(root, translated, "pl", {f"{CRATE}:acc": ("pakę", "paki", "pak")})
    change(root, lambda project: changes.set_reviewed(project, "pl", Language(project).sources[TITLE], False))
    before = tree_of(root)
    assert arkadia("text", "import", path)[0] == 0
    assert tree_of(root) == before and shown(loaded(root), RING).endswith("5 pak")


@pytest.mark.parametrize("name", ["pl.po", "pl.xlf", "pl.xliff", "pl.csv"])
def test_a_changed_built_sentence_replaces_it_and_then_goes_out_as_any_string(arkadia, root, send, name):
    replace_in(path := send(name), shown(loaded(root), RING), "Otocz cały ładunek")
    assert arkadia("text", "import", path)[0] == 0
    assert shown(loaded(root), RING) == "Otocz cały ładunek"
    change(root, edited, missions=(replace(loaded(root).boards["dock"].missions[0], times=4),))
    assert keys_in(send(name, "--only", "stale")) == {BRIEF, RING}


def test_built_sentences_stay_built_without_their_revision_and_after_replacing_all(arkadia, root, send, tmp_path):
    bare, twin = tmp_path / "bare.csv", saved(harbour(tmp_path / "twin"))
    with bare.open("w", encoding="utf-8", newline="") as file:
        rows = rows_of(stamped := send("pl.csv", "--world", "sea", "--no-pictures")).values()
        csv.writer(file).writerows([("key", "pl"), *((row["key"], row["pl"]) for row in rows)])
    assert arkadia("text", "import", bare, "--project", twin)[0] == 0
    assert state(loaded(twin), RING) == "optional" and shown(loaded(twin), RING) == "Krąg: otocz 5 skrzyń"
    bare.write_bytes(bare.read_bytes().replace(b"otocz {", b"zbierz {"))
    stamped.write_bytes(stamped.read_bytes().replace(b"otocz", b"zbierz"))
    for path, project in ((bare, twin), (stamped, root)):
        assert arkadia("text", "import", path, "--project", project)[0] == 0
        assert state(loaded(project), RING) == "optional" and shown(loaded(project), RING) == "Krąg: zbierz 5 skrzyń"


def test_a_limit_follows_the_box_and_the_script_and_agrees_with_the_check():
    def limit(project, key, locale="de"):
        language = Language(project, locale)
        return max_length(language, language.sources[key])

    def with_title_width(width):
        board = harbour().boards["dock"]
        slot = replace(board.layout["title"], rect=fixture_boxes(board)["title"]._replace(width=width))
        return edited(harbour(), layout=replace(board.layout, title=slot))

    narrow = with_title_width(200)
    assert limit(narrow, HINT) is None and 10 < limit(narrow, TITLE) < limit(with_title_width(400), TITLE)
    assert limit(narrow, TITLE, "ja") < limit(narrow, TITLE)
    for share, is_found in ((0.8, False), (1.4, True)):
        text = ("Das gelbe Boot am Hafen " * 9)[: int(limit(narrow, TITLE) * share)].strip()
        language = Language(translated(narrow, "de", {TITLE: text}), "de")
        assert (
            any(each.code.startswith("text-") for each in findings_for(language, language.sources[TITLE])) is is_found
        )
    thin = ("iii " * 99)[: limit(narrow, TITLE) + 5].strip()
    assert limit(translated(narrow, "de", {TITLE: thin}), TITLE) == len(thin)


def test_pictures_follow_the_board_and_replace_only_their_own_kind(root, send, tmp_path):
    def link(key=TITLE, *options):
        return rows_of(send("for Ola.csv", *options))[key]["picture link"]

    assert link() == "for-Ola-pictures/dock.png"
    picture = tmp_path / link()
    first = picture.read_bytes()
    with Image.open(picture) as image:
        assert image.convert("RGB").size == (640, 640)
    change(root, edited, title="Another Boat")
    assert tmp_path / link() == picture and picture.read_bytes() != first
    picture.write_bytes(drawn_on := first[:200] + b"ink" + first[203:])
    (tmp_path / "for-Ola-pictures-2").write_text("A file.")
    (tmp_path / "for-Ola-pictures-3").symlink_to(root)
    assert link() == "for-Ola-pictures-4/dock.png" and picture.read_bytes() == drawn_on
    assert link("family.crab[one]", "--world", "ice") == "for-Ola-pictures/floe.png"
    assert "picture link" not in rows_of(send("bare.csv", "--no-pictures"))[TITLE]
    assert not (tmp_path / "bare-pictures").exists()


def test_rows_that_one_language_lacks_stay_with_their_level(send):
    rows = rows_of(send("a.csv", "--world", "sea", "--no-pictures", locale="de,pl"))
    assert list(rows)[1:6] == [TITLE, BRIEF, HINT, "level.dock.label", RING]
    assert (rows[RING]["de state"], rows[RING]["pl state"]) == ("", "not needed")


def test_a_workbook_guards_placeholders_and_lengths(root, send):
    sheet = openpyxl.load_workbook(send("pl.xlsx")).active
    rows = {row[0].value: dict(zip((each.value for each in sheet[1]), row, strict=True)) for row in sheet.iter_rows()}

    def guard(name):
        cell = rows[name]["pl"].coordinate
        (found,) = (each for each in sheet.data_validations.dataValidation if cell in each.sqref)
        return found.errorStyle, found.formula1.replace(cell, "X")

    target = 'OR(ISNUMBER(FIND("{target}",X)),ISNUMBER(FIND("{target:",X)))'
    assert guard("template.ring[one]") == ("stop", f"AND({target})")
    assert guard("template.ring[few]") == ("stop", f'AND(ISNUMBER(FIND("{{count}}",X)),{target})')
    assert guard(TITLE) == ("warning", f"AND(LEN(X)<={rows[TITLE]['pl max length'].value})")
    assert [image.anchor._from.row + 1 for image in sheet._images] == [
        rows[key]["key"].row for key in (TITLE, "level.floe.title")
    ]
    assert rows[TITLE]["picture link"].hyperlink.target == "pl-pictures/dock.png"
    assert [rows[key]["pl state"].value for key in (TITLE, RING, BRIEF)] == ["reviewed", "not needed", "stale"]


def test_a_world_s_draft_adds_nothing_that_status_does_not_count(arkadia, root, send):
    change(root, lambda project: with_board(project, replace(project.boards["floe"], draft=True)))
    send("pl.po", "--world", "ice", "--only", "unfinished,unreviewed", "--no-pictures")
    (status,) = json.loads(arkadia("text", "status", "--world", "ice", "--locale", "pl", "--json")[1])
    assert status["total"] == 1 and send.out.startswith("Wrote 1 string (")
