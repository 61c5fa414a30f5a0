"""Random edits of both sides, through the driver. ARKADIA_MERGES=1000 tries that many seeds of each test."""

import json
import os
import random
import re
from functools import partial

import pytest

from arkadia.edits.merging import Merge, Side
from arkadia.errors import InputError
from arkadia.model.project import Project
from arkadia.pipeline.merging.commits import Commits
from arkadia.pipeline.merging.driver import merged
from arkadia.pipeline.merging.outcome import Versions
from arkadia.storage.bundle.json_file import checked_json, encode_json
from arkadia.storage.disk import files
from arkadia.storage.project.source_files import (
    board_fields,
    campaign_fields,
    read_board,
    read_campaign,
    read_sprite,
    sprite_fields,
)
from arkadia.storage.project.yaml_saving import encode_yaml
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from tests.gui.files.histories.facts import Author
from tests.storage.project import test_yaml_saving as layouts
from tests.storage.project.yaml_layouts import Scribe
from tests.storage.translations.test_po_comments import random_file, randomly_edited

SEEDS = range(int(os.environ.get("ARKADIA_MERGES", "15")))
NAMES = {layouts.campaign: "levels/campaign.yaml", layouts.sprite: "assets/sprites/a.yaml"}


@pytest.fixture(autouse=True)
def _no_commits(monkeypatch):
    monkeypatch.setattr(Commits, "found", None)


def outcome_of(root, name, contents):
    """Taking one side of every pair of markers must give that side's result."""
    outcome = merged(root, name, Versions(*contents))
    marked = outcome.with_markers(7)
    for number, whole in ((1, outcome.ours), (2, outcome.theirs)):
        pair = rb"^<{7} ours\r?\n(.*?)^={7}\r?\n(.*?)^>{7} theirs\r?\n"
        assert re.sub(pair, rb"\%d" % number, marked, flags=re.M | re.S).rstrip() == whole.rstrip()
    assert (b"<<<<<<<" in marked) == bool(outcome.clashes)
    return outcome


def with_comment(rng, text, word, read):
    lines = text.split("\n")
    number = rng.randrange(len(lines))
    lines[number] = rng.choice([f"# {word}\n{lines[number]}", f"{lines[number]}  # {word}"])
    try:
        return "\n".join(lines) if read("\n".join(lines)) == read(text) else text
    except InputError:
        return text


def files_of(project, earlier):
    """The contents and readers of the project's files. A level's file is known by its mark."""
    yaml = {"levels/campaign.yaml": (project.campaign, campaign_fields, read_campaign)}
    yaml |= {f"levels/{each.note}.yaml": (each, board_fields, read_board) for each in project.boards.values()}
    for name, sprite in project.sprites.items():
        yaml[f"assets/sprites/{name}.yaml"] = sprite, sprite_fields, partial(read_sprite, name)
    found = {name: encode_yaml(name, *each, earlier.get(name, b"")) for name, each in yaml.items()}
    return found | {each.file: catalog_content(each, earlier.get(each.file, b"")) for each in project.catalogs.values()}


def test_no_value_of_either_side_is_lost(tmp_path):
    """Every edit writes a word that is found nowhere else, so it is easy to follow."""
    clean = clashing = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        author = Author(rng)
        base = author.first_project(tmp_path)
        old, sides, intents = files_of(base, {}), [], [rng.random() for _ in range(12)]
        for _ in Side:
            project = base
            for intent in rng.sample(intents, 7):
                project = author.any_edit(project, intent)
            sides.append(files_of(project, old))
        for name in sides[0].keys() & sides[1].keys():
            contents = [old.get(name, b""), *(each[name] for each in sides)]
            if len(set(contents)) < 3:
                continue
            outcome = outcome_of(tmp_path, name, contents)
            was, ours, theirs = (set(re.findall(rb"\bv\d+\b|M\d+ 0", each)) for each in contents)
            for own, other, result in ((ours, theirs, outcome.ours), (theirs, ours, outcome.theirs)):
                found = set(re.findall(rb"\bv\d+\b|M\d+ 0", result))
                assert own - was <= found <= own | other, (seed, name)
                assert outcome.clashes or found == (ours & theirs) | ((ours | theirs) - was), (seed, name)
                if name.endswith(".po"):
                    read_catalog("pl", result)
                else:
                    reader = read_campaign if "campaign" in name else partial(read_sprite, "a")
                    (read_board if name.startswith("levels/v") else reader)(result.decode())
            clean, clashing = clean + (not outcome.clashes), clashing + bool(outcome.clashes)
    assert min(clean, clashing) > len(SEEDS) / 5


def test_any_layout_loads_and_keeps_both_sides_comments(tmp_path):
    tried = 0
    for seed in SEEDS:
        rng = random.Random(seed)
        make, fields, read = rng.choice(layouts.KINDS)
        data, end = make(rng), rng.choice(["\n", "\r\n"])
        base = Scribe(rng).document(data)
        texts = [base]
        for side in Side:
            try:
                value = read(layouts.as_yaml(layouts.edited(rng, data, make(rng))))
            except InputError:
                value = read(base)
            text = encode_yaml("", value, fields, read, base.encode()).decode()
            for number in range(3):
                text = with_comment(rng, text, f"{side.value}-{number}", read)
            texts.append(text)
        contents = [each.replace("\n", end).encode() for each in texts]
        outcome = outcome_of(tmp_path, NAMES.get(make, "levels/a.yaml"), contents)
        if outcome.is_whole:
            continue
        tried += 1
        added = re.findall(r"(?:ours|theirs)-\d", texts[1] + texts[2])
        for result in (outcome.ours, outcome.theirs):
            read(text := files.decode(result))
            assert sorted(re.findall(r"(?:ours|theirs)-\d", text)) == sorted(added), seed
            assert result.count(b"\r\n") == (result.count(b"\n") if end == "\r\n" else 0), seed
            assert not outcome.remarks or "stand together" not in outcome.remarks[0], (seed, outcome.remarks)
    assert tried > len(SEEDS) / 2


def test_a_po_file_merges_as_in_the_editor_and_keeps_its_own_comments(tmp_path):
    for seed in SEEDS:
        rng = random.Random(seed)
        base = random_file(rng)
        catalog = read_catalog("pl", base)
        sides = [randomly_edited(catalog, rng) for _ in Side]
        contents = [base, *(catalog_content(each, base) for each in sides)]
        for number in (1, 2):
            places = [found.start() for found in re.finditer(rb"(?<=\n)\r?\n", contents[number])] or [0]
            place, end = rng.choice(places), b"\r\n" if b"\r\n" in base else b"\n"
            contents[number] = (
                contents[number][:place] + end + b"# keep-%d000-" % number + end + end + contents[number][place:]
            )
        outcome = outcome_of(tmp_path, "assets/text/pl.po", contents)
        catalogs = [read_catalog("pl", each) for each in contents]
        merge = Merge(*(Project(tmp_path, catalogs={"pl": each}) for each in catalogs))
        for side, result in zip(Side, (outcome.ours, outcome.theirs), strict=True):
            expected, found = merge.result(side).catalogs["pl"], read_catalog("pl", result)
            assert found.font == expected.font, seed
            assert {key: each.texts for key, each in found.entries.items()} == {
                key: each.texts for key, each in expected.entries.items()
            }, seed
            assert sorted(re.findall(rb"keep-\d+-", result)) == sorted(
                {*re.findall(rb"keep-\d+-", b"".join(contents))}
            ), seed


def test_a_replay_keeps_each_sides_changes_and_clashes_only_on_more_than_its_result(tmp_path):
    for seed in SEEDS:
        rng = random.Random(seed)

        def values(x):
            play = {"strokes": [[[x, x]]], "note": f"At {x}", "shields": x, "known_bug": f"Bug {x}", "own": [x]}
            return play | {"expect": {"total": x}, "recorded_on": str(x) * 12}

        base = {"format": "arkadia.replay", "version": 1, "level": "a"} | values(0)
        ours, theirs = (layouts.some(rng, **layouts.some(rng, **values(x))) for x in (1, 2))
        contents = [encode_json(base | each) for each in ({}, ours, theirs)]
        outcome = outcome_of(tmp_path, "levels/a.replays/b.json", contents)
        shared = ours.keys() & theirs.keys()
        assert {each.place[-1] for each in outcome.clashes} == shared - {"expect", "recorded_on"}, seed
        for result, expected in ((outcome.ours, theirs | ours), (outcome.theirs, ours | theirs)):
            found = checked_json(json.loads(result), "replay")
            for name in shared & {"expect", "recorded_on"}:
                assert found[name] in (ours[name], theirs[name]), seed
                found[name] = expected[name]
            assert found == base | expected, seed
