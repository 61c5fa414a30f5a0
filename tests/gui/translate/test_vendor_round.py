"""One world's way from the designer to a vendor, back, and through review to a green light in CI."""

import re
from copy import copy
from dataclasses import replace
from xml.etree import ElementTree

from arkadia.model.board import Level
from arkadia.model.project import World
from arkadia.text import changes
from arkadia.text.language import Language
from tests.gui.translate.translator import Translator
from tests.text.projects import BRIEF, HINT, TITLE, in_polish, loaded, saved, translated

SEA, LABEL_TEMPLATE = "world.sea.name", "template.label"


def with_unfinished_sea(root):
    """Five strings of the sea are missing, and all that is translated is reviewed. The cave is not begun."""
    project = translated(in_polish(root), "pl", dict.fromkeys((SEA, TITLE, BRIEF, HINT, LABEL_TEMPLATE), ""))
    campaign = replace(project.campaign, worlds=(*project.campaign.worlds, World("cave", "Cave", ("pit",))))
    project = replace(project, campaign=campaign, boards={**project.boards, "pit": Level("pit", "The Pit")})
    for source in Language(project, "pl").sources.values():
        project = changes.set_reviewed(project, "pl", source, True)
    return saved(project)


def answer_as_a_vendor(path):
    """Returns the keys that were sent."""
    document = ElementTree.parse(path)
    units = {unit.get("resname"): unit for unit in document.iterfind(".//{*}trans-unit")}
    targets = {key: unit.find("{*}target") for key, unit in units.items()}
    for key, text in {SEA: "Morze", TITLE: "Żółta łódź", HINT: "Zacznij z lewej.", LABEL_TEMPLATE: "Świat "}.items():
        targets[key].text = text
        targets[key].set("state", "translated")
    world, level = map(copy, units[LABEL_TEMPLATE].find("{*}source"))
    world.tail = ", poziom "
    targets[LABEL_TEMPLATE].extend([world, level])
    targets[BRIEF].text = units[BRIEF].findtext("{*}source")
    targets[TITLE].text = targets[TITLE].text.encode().decode("cp1250", "replace")
    document.write(path, "utf-8")
    return set(units)


def test_a_world_goes_to_a_vendor_and_the_gate_fails_until_its_last_string_is_reviewed(
    arkadia, open_editor, qtbot, tmp_path
):
    root, parcel = with_unfinished_sea(tmp_path / "game"), tmp_path / "sea.xlf"

    def text(*arguments):
        return arkadia("text", *arguments, "--project", root)

    def gate():
        status, out, _ = text("status", "--require-reviewed", "pl", "--world", "sea")
        return status, set(re.findall(r"^  (\S+): (?:missing|unreviewed)", out, re.M))

    assert text("export", "--locale", "pl", "--world", "sea", "--only", "unfinished", "--out", parcel)[0] == 0
    left = answer_as_a_vendor(parcel)
    assert left == {SEA, TITLE, BRIEF, HINT, LABEL_TEMPLATE}

    status, out, errors = text("import", parcel, "--skip-bad")
    assert status == 1 and "3 changes, 0 unchanged, 1 copied source left out, 1 bad string skipped" in out
    assert f"copy: {BRIEF}" in errors and f"error: {TITLE}" in errors
    assert loaded(root).catalogs["pl"].entries[LABEL_TEMPLATE].texts == ("Świat {world}, poziom {level}",)

    reviewer = Translator(open_editor(root).window, qtbot)
    reviewer.press("Ctrl+4")
    reviewer.wait()
    for key, mended in ((TITLE, "Żółta łódź"), (BRIEF, "Otocz skrzynie.")):
        reviewer.find(key)
        reviewer.write(mended)
    reviewer.press("Ctrl+F", "Backspace")
    reviewer.press("Ctrl+S")
    assert text("status", "--require", "pl", "--world", "sea")[0] == 0
    while left:
        assert gate() == (1, left)
        left.remove(reviewer.desk.key)
        reviewer.press("Ctrl+Shift+Return", "Ctrl+S")
    assert gate() == (0, set())
    assert text("status", "--require-reviewed", "pl")[0] == 1, "the cave is still to do"
