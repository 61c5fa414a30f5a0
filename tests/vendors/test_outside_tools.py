"""Exported files go through the programs that translators really use, and come back."""

import io
import os
import shutil
import subprocess
from pathlib import Path

import polib
import pytest
from lxml import etree
from translate.convert import po2xliff, xliff2po
from translate.filters import pofilter
from translate.storage import xliff, xliff2
from translate.tools import pocount

from arkadia.text import changes
from arkadia.text.language import Language
from tests.builders import replace_in, tree_of
from tests.text.projects import BRIEF, CRATE, RING, TITLE, change, harbour, loaded, saved, shown, translated

SCHEMAS = Path("/usr/share/php/Symfony/Component/Translation/Resources/schemas")
FLOE = "level.floe.title"
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C.UTF-8"}, timeout=120)


def work_in(root, locale="pl"):
    entries = loaded(root).catalogs[locale].entries.items()
    return {key: (each.texts, each.needs_work, each.reviewed) for key, each in entries if not each.is_empty}


@pytest.fixture
def assert_returns(arkadia, root):
    """Imports a file, which must change exactly these texts, and no state or review."""

    def check(path, changed):
        expected = work_in(root) | {key: (texts, False, False) for key, texts in changed.items()}
        status, _, errors = arkadia("text", "import", path, "--locale", "pl")
        assert status == 0 and "unknown" not in errors and "Ignored" not in errors, errors
        assert work_in(root) == expected

    return check


@needs_gettext
def test_gettext_counts_the_same_work_and_keeps_everything(arkadia, root, send, tmp_path, assert_returns):
    path, merged = send("pl.po", "--world", "sea,ice"), tmp_path / "merged.po"
    checked = run("msgfmt", "-c", "--statistics", "-o", tmp_path / "pl.mo", path)
    assert checked.returncode == 0 and "2 fuzzy translations, 6 untranslated messages" in checked.stderr
    replace_in(path, 'msgid "The Floe"\nmsgstr ""', 'msgid "The Floe"\nmsgstr "Kra"')
    assert run("msgcat", "--width=30", "--sort-output", "-o", merged, path).returncode == 0
    assert run("msgmerge", "-N", "--previous", "-o", merged, merged, send("newer.po")).returncode == 0
    assert_returns(merged, {FLOE: ("Kra",)})
    twin = saved(harbour(tmp_path / "twin"))
    assert arkadia("text", "import", merged, "--project", twin)[0] == 0
    assert work_in(twin)[TITLE] == (("Żółta łódź",), False, True) and RING not in work_in(twin)


@needs_gettext
@pytest.mark.parametrize("locale", ["de", "pl", "ar", "ja"])
def test_msgfmt_checks_every_template_in_which_it_accepts_right_translations(send, locale):
    path = send("a.po", "--no-pictures", locale=locale)
    file = polib.pofile(str(path))

    def refused():
        file.save()
        return run("msgfmt", "--check-format", "-o", os.devnull, path).stderr.count("a.po:")

    templates = [entry for entry in file if "{" in entry.msgid]
    flagged = [entry.msgctxt for entry in templates if "python-brace-format" in entry.flags]
    assert flagged == ["template.label", "template.label-training"]
    for entry in templates:
        text = entry.msgid_plural or entry.msgid
        for name in ("from", "to", "target", "family"):
            text = text.replace(f"{{{name}}}", f"{{{name}:acc}}")
        entry.msgstr, entry.msgstr_plural = text, dict.fromkeys(entry.msgstr_plural, text)
    assert not refused()
    templates[0].msgstr = "Welt {Welt}, Level {level}"
    assert refused()
    templates[0].msgstr = templates[0].msgid
    for entry in templates[len(flagged) :]:
        entry.flags.append("python-brace-format")
    assert refused() >= len(templates) - len(flagged)


@pytest.mark.skipif(not SCHEMAS.is_dir(), reason="php-symfony-translation, with the OASIS schemas, is not installed")
@pytest.mark.parametrize(("name", "schema"), [("a b.xlf", "1.2-strict"), ("żółć.xliff", "2.0")])
def test_xliff_is_valid(root, send, name, schema):
    change(root, translated, "pl", {"template.label": "{level}\a {world} <{level}> {{x}} {nope}"})
    definition = etree.parse(SCHEMAS / f"xliff-core-{schema}.xsd")
    for imported in definition.iterfind("{*}import"):
        imported.set("schemaLocation", str(SCHEMAS / "xml.xsd"))
    etree.XMLSchema(definition).assertValid(etree.parse(send(name)))


@pytest.mark.parametrize(("name", "store"), [("pl.xlf", xliff.xlifffile), ("pl.xliff", xliff2.Xliff2File)])
def test_the_toolkit_edits_xliff(root, send, assert_returns, name, store):
    path = send(name, "--world", "sea,ice")
    tree = etree.parse(path)
    (ring,) = tree.xpath("//*[@resname=$name or @name=$name]", name="template.ring[few]")
    source, target = (
        {code.text or code.get("equiv"): code.get("id") for code in ring.iterfind(f".//{{*}}{side}/{{*}}ph")}
        for side in ("source", "target")
    )
    assert (source, target) == ({"{count}": "1", "{target}": "2"}, {"{count}": "1", "{target:acc}": "3"})
    (title,) = tree.xpath("//*[@id=$key]", key=TITLE)
    assert int(*title.xpath("@maxwidth | @*[local-name()='sizeRestriction']")) > 20
    assert [(path.parent / link).is_file() for link in sorted(set(tree.xpath("//@href")))] == [True, True]

    file = store.parsefile(str(path))
    units = {unit.getid().rpartition("\x04")[2].replace("[few]", ".few"): unit for unit in file.units}
    assert not units[RING].istranslatable() and units[RING].target == shown(loaded(root), RING)
    assert [key for key, unit in units.items() if unit.isapproved()] == [TITLE]
    # A translator keeps one code, and types over the other.
    count, name = units["template.ring.few"].xmlelement.iterfind("{*}target/{*}ph")
    count.tail = " {target:gen}"
    name.getparent().remove(name)
    units[FLOE].target = "Kra"
    if store is xliff.xlifffile:
        # The toolkit approves whatever is typed.
        del units[FLOE].xmlelement.attrib["approved"]
    file.savefile(str(path))
    one, _, many = work_in(root)["template.ring"][0]
    assert_returns(path, {FLOE: ("Kra",), "template.ring": (one, "Krąg: otocz {count} {target:gen}", many)})


@pytest.mark.parametrize("name", ["de.po", "de.xlf"])
def test_pocount_finds_no_work_in_built_sentences(root, send, name):
    def finished(project):
        language = Language(project := changes.add_language(project, "de"), "de")
        for source in language.sources.values():
            if not source.recipe and source.key != FLOE:
                project = changes.translate(project, "de", source, tuple(f"Ä {text}" for text in source.texts))
                project = changes.set_reviewed(project, "de", source, True)
        return project

    change(root, finished)
    path = send(name, locale="de")
    counts = pocount.calcstats(str(path))
    assert RING in path.read_text(encoding="utf-8")
    assert (counts["untranslated"], counts["untranslatedsourcewords"], counts["fuzzy"]) == (1, 2, 0)


def test_a_po_file_goes_through_the_toolkit_s_xliff_and_its_checks(root, send, tmp_path, assert_returns):
    path, as_xliff = send("pl.po", "--world", "sea,ice"), io.BytesIO()
    replace_in(path, 'msgid "The Floe"\nmsgstr ""', 'msgid "The Floe"\nmsgstr "Kra"')
    po2xliff.convertpo(io.BytesIO(path.read_bytes()), as_xliff, None)
    with (back := tmp_path / "back.po").open("wb") as file:
        xliff2po.convertxliff(io.BytesIO(as_xliff.getvalue()), file, None)
    assert_returns(back, {FLOE: ("Kra",)})

    replace_in(path, "Świat {world}", "Świat {świat}")
    parser = pofilter.cmdlineparser()
    options, _ = parser.parse_args(["--test", "pythonbraceformat", str(path)])
    checker = pofilter.pocheckfilter(options, None, parser.build_checkerconfig(options))
    failed = checker.filterfile(pofilter.factory.getobject(str(path)))
    assert "template.label" in [unit.getcontext() for unit in failed.units]


def test_xliff_goes_through_the_toolkit_s_po(root, send, tmp_path, assert_returns):
    path = send("pl.xlf", "--world", "ice", "--only", "missing")
    with (as_po := tmp_path / "converted.po").open("wb") as file:
        xliff2po.convertxliff(io.BytesIO(path.read_bytes()), file, None)
    replace_in(as_po, 'msgid "The Floe"\nmsgstr ""', 'msgid "The Floe"\nmsgstr "Kra"')
    file = polib.pofile(str(as_po))
    forms = dict(zip(("one", "few", "many"), ("fokę", "foki", "fok"), strict=True))
    for entry in file:
        if "family.seal:acc" in (location := ":".join(entry.occurrences[0])):
            entry.msgstr = forms[location.partition("[")[2].partition("]")[0]]
    file.save()
    assert_returns(as_po, {FLOE: ("Kra",), "family.seal:acc": tuple(forms.values())})


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_saves_both_tables_again_and_loses_nothing(arkadia, root, send, tmp_path):
    change(root, translated, "pl", {BRIEF: "=1+1", FLOE: "-2 XP\n„🦀”", CRATE: ("010", "1,5", "TRUE")})
    workbook, table = send("a.xlsx", "--world", "sea,ice"), send("b.csv", "--world", "sea,ice")
    office = ("soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless")
    saving = ("--outdir", tmp_path / "saved")
    as_csv = "csv:Text - txt - csv (StarCalc):59,34,76"
    run(*office, "--convert-to", "xlsx", *saving, workbook)
    run(*office, "--infilter=CSV:44,34,76", "--convert-to", as_csv, *saving, table)
    before = tree_of(root)
    for name in ("a.xlsx", "b.csv"):
        path, twin = tmp_path / "saved" / name, shutil.copytree(root, tmp_path / f"twin-{name}")
        assert arkadia("text", "import", path)[::2] == (0, "") and tree_of(root) == before
        (twin / "assets/text/pl.po").unlink()
        assert arkadia("text", "import", path, "--project", twin)[0] == 0
        assert work_in(twin) == {key: work for key, work in work_in(root).items() if key != "campaign.title"}


def test_a_po_file_comes_back_as_the_toolkit_s_xliff(root, send, tmp_path, assert_returns):
    file = polib.pofile(str(send("pl.po", "--world", "sea,ice")))
    entries = {entry.msgctxt: entry for entry in file}
    entries[FLOE].msgstr, entries[FLOE].tcomment = "Kra", "Or Lód?"
    entries["family.seal"].msgstr_plural = dict(enumerate(seals := ("foka", "foki", "fok")))
    with (path := tmp_path / "converted.xlf").open("wb") as converted:
        po2xliff.convertpo(io.BytesIO(str(file).encode()), converted, None)
    assert 'approved="yes"' in path.read_text(encoding="utf-8")
    assert_returns(path, {FLOE: ("Kra",), "family.seal": seals})
    comments = {key: each.comment for key, each in loaded(root).catalogs["pl"].entries.items() if each.comment}
    assert comments == {FLOE: "Or Lód?"}


def test_the_toolkit_s_approvals_are_counted_and_can_be_left_out(arkadia, root, send):
    file = xliff.xlifffile.parsefile(str(path := send("pl.xlf", "--world", "sea,ice", "--no-pictures")))
    next(unit for unit in file.units if unit.getid().endswith(FLOE)).target = "Kra"
    file.savefile(str(path))
    assert "1 review mark left out" in arkadia("text", "import", path, "--no-reviews")[1]
    assert [key for key, (*_, reviewed) in work_in(root).items() if reviewed] == [TITLE]
    assert work_in(root)[FLOE] == (("Kra",), False, False)
    out = arkadia("text", "import", path)[1]
    assert "1 review mark taken" in out and "--no-reviews" in out and work_in(root)[FLOE] == (("Kra",), False, True)


def test_a_first_vendor_gives_genders_without_adding_a_string(arkadia, root, send):
    send("de.po", "--world", "ice", "--no-pictures", locale="de")
    assert "--genders m,f,n" in send.out
    path = send("de.po", "--world", "ice", "--no-pictures", "--genders", "M, F", locale="de")
    assert "German also gets blank strings for 2 genders and 2 variants" in send.out
    file = polib.pofile(str(path))
    entries = {entry.msgctxt: entry for entry in file}
    entries["family.crab.gender"].msgstr = "f"
    for key, text in {
        "family.crab": "Krabbe",
        "template.ring": "Umkreise {count} {count} {target}",
        "template.ring:f": "Umkreise sie: {count} {target}",
    }.items():
        entries[key].msgstr_plural = {0: text, 1: text}
    file.save()
    status, _, errors = arkadia("text", "import", path)
    assert status == 0 and "warning: template.ring (de): In the form for 1: It has {count} twice" in errors
    assert (
        Language(project := loaded(root), "de")
        .finished(Language(project, "de").sources["level.floe.mission.ring"])
        .text
        == "Umkreise sie: 2 Krabbe"
    )


def test_a_sentence_of_an_earlier_template_is_not_frozen_by_a_conversion(arkadia, root, send, tmp_path):
    with (path := tmp_path / "converted.po").open("wb") as file:
        xliff2po.convertxliff(io.BytesIO(send("pl.xlf", "--world", "sea", "--no-pictures").read_bytes()), file, None)
    change(root, translated, "pl", {"template.ring": ("Otocz {count} {target}",) * 3})
    file = polib.pofile(str(path))
    file[:] = [entry for entry in file if any(each.endswith(RING) for each, _ in entry.occurrences)]
    file.save()
    assert arkadia("text", "import", path, "--locale", "pl")[:2] == (0, "Imported: 0 changes, 1 unchanged.\n")
    (table := tmp_path / "a.csv").write_text(f"key,pl,pl state\n{RING},{file[0].msgstr},not needed\n", encoding="utf-8")
    assert f"conflict: {RING}" in arkadia("text", "import", table)[2] and RING not in work_in(root)
    assert "(replaces the built sentence)" in arkadia("text", "import", table, "--overwrite")[1]
