"""Genders and variants on their way through exchange files, exports and other projects."""

import csv
import json

import pytest

from arkadia.pipeline.translation.languages import add_language
from arkadia.text.language import Language
from tests.builders import SMALL_CAMPAIGN
from tests.text.gendered import arabic_name, arabic_templates, german_templates, in_german, polish_templates, written
from tests.text.projects import CRATE, POLISH, RING, change, harbour, loaded, saved, shown, translated, with_mission


def texts_of(project, locale):
    language = Language(project, locale)
    done = (key for key, source in language.sources.items() if language.state(source) == "translated")
    return {key: language.catalog.entries[key].texts for key in done}


@pytest.mark.parametrize("options", ["po", "xlf", "xlf --xliff 2.0", "csv", "xlsx"])
def test_genders_and_variants_survive_a_round_trip(arkadia, tmp_path, options):
    ending, *more = options.split()
    project = translated(with_mission(in_german(tmp_path / "ours"), times=1), "pl", POLISH)
    project = written(project, "pl", polish_templates() | {f"{CRATE}.gender": "f", "family.crab.gender": "m-animate"})
    project = written(project, "ar", arabic_templates() | arabic_name("crate", "f", "سلة", "سلال"))
    ours, theirs = saved(project), saved(with_mission(harbour(tmp_path / "theirs"), times=1))
    for locale, sentence in {
        "de": "Umkreise eine Kiste",
        "pl": "Otocz jedną skrzynię",
        "ar": "ارسم حلقة حول سلة واحدة",
    }.items():
        file = tmp_path / f"{locale}.{ending}"
        assert arkadia("text", "export", "--project", ours, "--locale", locale, "--out", file, *more)[0] == 0
        assert arkadia("text", "import", "--project", theirs, file)[0] == 0
        back = loaded(theirs)
        assert (shown(back, RING, locale), texts_of(back, locale)) == (sentence, texts_of(project, locale))


def test_a_vendor_adds_a_gender_and_a_variant_as_the_notes_say(arkadia, tmp_path, monkeypatch):
    monkeypatch.chdir(saved(add_language(with_mission(harbour(tmp_path / "game"), times=1), "de")))
    arkadia("text", "export", "--locale", "de", "--out", file := tmp_path / "de.csv")
    with file.open(encoding="utf-8-sig", newline="") as lines:
        rows = {row["key"]: row for row in csv.DictReader(lines)}
    assert f"{CRATE}.gender" in "".join(rows[f"{CRATE}[one]"].values())
    assert "template.ring:f" in "".join(rows["template.ring[one]"].values())
    filled = [
        (f"{CRATE}[one]", f"{CRATE}[one]", "Kiste"),
        (f"{CRATE}[other]", f"{CRATE}[other]", "Kisten"),
        (f"{CRATE}[one]", f"{CRATE}.Gender", "F"),
        ("template.ring[one]", "template.ring:F[one]", "Umkreise eine {target}"),
        ("template.ring[other]", "template.ring:F[other]", "Umkreise {count} {target}"),
    ]
    with file.open("w", encoding="utf-8", newline="") as lines:
        writer = csv.DictWriter(lines, rows[f"{CRATE}[one]"])
        writer.writeheader()
        writer.writerows(rows[copied] | {"key": key, "de": text} for copied, key, text in filled)
    assert arkadia("text", "import", file)[0] == 0
    assert shown(loaded(tmp_path / "game"), RING, "de") == "Umkreise eine Kiste"


def test_a_changed_gender_reaches_the_next_export(arkadia, tmp_path):
    root, out = saved(with_mission(in_german(tmp_path / "game"), times=1)), tmp_path / "out"
    for gender, sentence in (("f", "Umkreise eine Kiste"), ("n", "Umkreise ein Kiste")):
        change(root, written, "de", {f"{CRATE}.gender": gender})
        assert arkadia("export", "--project", root, "--out", out)[0] == 0
        strings = json.loads((out / "text/de.json").read_bytes())["strings"]
        assert strings[RING] == sentence
        assert not [key for key in strings if key.endswith(".gender") or key.startswith("template.")]


def test_a_level_brings_its_names_genders_to_another_project(arkadia, tmp_path):
    theirs = saved(with_mission(in_german(tmp_path / "theirs"), times=1))
    ours = saved(written(harbour(tmp_path / "ours"), "de", german_templates()))
    assert arkadia("import", next(theirs.glob("levels/*/dock.yaml")), "--id", "quay", "--project", ours)[0] == 0
    assert shown(loaded(ours), "level.quay.mission.ring", "de") == "Umkreise eine Kiste"


def test_stored_genders_and_variants_open_whole():
    assert shown(loaded(SMALL_CAMPAIGN.parent / "format-1-genders"), RING, "de") == "Verbinde eine Kiste mit einem Tier"
