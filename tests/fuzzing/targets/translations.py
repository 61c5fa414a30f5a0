"""The project's PO files, their plural rules and templates, and what comes back from translators."""

from dataclasses import replace
from functools import cache

from arkadia.checks.project import check_language
from arkadia.errors import InputError
from arkadia.model.exchange import ExchangeFile
from arkadia.pipeline.translation.text_export import export_text
from arkadia.pipeline.translation.text_import import plan_text_import, read_exchange_file
from arkadia.storage.project.store import ProjectStore
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.storage.translations.tables.xlsx_file import write_xlsx
from arkadia.text.changes import bring_up_to_date
from arkadia.text.exported import exported_text
from arkadia.text.language import Language
from tests.builders import SMALL_CAMPAIGN
from tests.fuzzing import mutations
from tests.fuzzing.projects import paint, without_refusal
from tests.fuzzing.registry import Target

_PO_LINES = ("#, fuzzy", '#| msgid "Old"', '#| msgid_plural "Olds"', '#~ msgid "a"', '#~ msgstr "b"', "#. note", "#")
_PO_LINES += ('msgstr[3] "x"', 'msgid_plural "x"', '"\\x00"', '"\\377"', '"\\r"', '"{count}"', '#| "x"', "#~")
_FORMULA_PARTS = ("n", "(", ")", "?", ":", "!", "%", "/", "*", "-", "&&", "||", "==", "<", "0", "9" * 30, ";", "n/0")
_TEMPLATE_PARTS = ("{", "}", "{{", "{count}", "{target}", "{target:acc}", "{target:x}", "{count:acc}", "{from}", ":")


@cache
def _project():
    """With one text that is stale and one that needs work."""
    project = ProjectStore(SMALL_CAMPAIGN).saved
    entries = dict(project.catalogs["pl"].entries)
    entries["campaign.title"] = replace(entries["campaign.title"], source=("Old",), comment="Why?")
    entries["world.ice.name"] = replace(entries["world.ice.name"], needs_work=True)
    return replace(project, catalogs={"pl": replace(project.catalogs["pl"], entries=entries)})


def _inserting(parts):
    def insert(content, chance):
        at = chance.randrange(len(content) + 1)
        return content[:at] + chance.choice(parts).encode() + content[at + chance.choice((0, 0, 1, 3)) :]

    return insert


def add_po_line(content, chance):
    lines = content.split(b"\n")
    lines.insert(chance.randrange(len(lines) + 1), chance.choice(_PO_LINES).encode())
    return b"\n".join(lines)


def change_top(content, chance):
    """A header is a small part of its file, and matters most."""
    lines = content.splitlines(keepends=True)
    count = chance.choice((1, 12))
    return chance.choice(mutations.TEXT)(b"".join(lines[:count]), chance) + b"".join(lines[count:])


def _writing(name, *contents):
    def prepare(folder):
        for number, content in enumerate(contents):
            (folder / f"{number}.{name}").write_text(content, encoding="utf-8")
        return sorted(folder.iterdir())

    return prepare


def _survives_saving(catalog, earlier=b""):
    with without_refusal():
        again = read_catalog(catalog.locale, catalog_content(catalog, earlier))
    changed = [(entry, again.entries.get(key)) for key, entry in catalog.entries.items()]
    assert not [pair for pair in changed if pair[0] != pair[1]], next(pair for pair in changed if pair[0] != pair[1])
    assert again == catalog


def _try_out(catalog):
    project = replace(_project(), catalogs={"pl": catalog})
    language = Language(project, "pl")
    list(check_language(language))
    exported_text(language, set(project.boards), {"ice"})
    paint(project, project.boards["1-1"], language)
    return project


def _use_catalog(content, path):
    try:
        catalog = read_catalog("pl", content)
    except InputError as error:
        raise error.in_file(path) from error
    with without_refusal():
        updated = bring_up_to_date(_try_out(catalog), "pl").catalogs["pl"]
        export_text(
            replace(_project(), catalogs={"pl": catalog}), ["pl"], path.with_name("out.po"), with_pictures=False
        )
        read_exchange_file(path.with_name("out.po"))
    _survives_saving(updated, content)
    _survives_saving(catalog, content)


def catalogs(folder):
    (folder / "pl.po").write_bytes(catalog_content(_project().catalogs["pl"]))
    return [folder / "pl.po"]


def use_plural_rule(path):
    catalog = replace(_project().catalogs["pl"], plural_forms="RULE")
    _use_catalog(catalog_content(catalog).replace(b"RULE", path.read_bytes()), path)


def use_template(path):
    catalog, text = _project().catalogs["pl"], path.read_bytes().decode(errors="replace").replace("\0", "")
    templates = {key: entry for key, entry in catalog.entries.items() if key.startswith("template.")}
    typed = {key: replace(entry, texts=(text,) * len(entry.texts)) for key, entry in templates.items()}
    catalog = replace(catalog, entries={**catalog.entries, **typed})
    with without_refusal():
        _try_out(catalog)
    _survives_saving(catalog)


def _sent(*files):
    def prepare(folder):
        for name, *version in files:
            export_text(_project(), ["pl"], folder / name, *version)
        return sorted(folder / name for name, *_ in files)

    return prepare


def workbooks(folder):
    """Without pictures, which the reader never opens."""
    records = read_exchange_file(_sent(["pl.csv"])(folder)[0]).records
    (folder / "pl.xlsx").write_bytes(write_xlsx(ExchangeFile(records[::3], "en"), {}))
    return [folder / "pl.xlsx"]


def use_parcel(path):
    exchange_file = read_exchange_file(path)
    with without_refusal():
        plan = plan_text_import(_project(), exchange_file)
    for locale in {change.locale for change in plan.changes}:
        _survives_saving(plan.project.catalogs[locale])


_PO = (*mutations.TEXT, *[add_po_line] * 4, *[change_top] * 3)
_FORMULA = (mutations.change_bytes, *[mutations.change_number, _inserting(_FORMULA_PARTS)] * 3)
_TEMPLATE = (mutations.change_bytes, mutations.change_word, *[_inserting(_TEMPLATE_PARTS)] * 3)
_CSV = (*mutations.TEXT, _inserting(('"', ",", ";", "\n", "'", "[few]", "<U+D800>", "<U+000D>")), change_top)
_XLSX = (*mutations.BINARY, mutations.change_zip_directory, *[mutations.inside_zip(*mutations.XML)] * 18)
_RULES = ("nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2;", "nplurals=2; plural=(n != 1);")

TARGETS = [
    Target("catalog", catalogs, lambda path: _use_catalog(path.read_bytes(), path), _PO, 3),
    Target("plural-rule", _writing("rule", *_RULES), use_plural_rule, _FORMULA, 3),
    Target("template", _writing("text", "Otocz {count} {target:acc}", "{from} do {to}"), use_template, _TEMPLATE, 3),
    Target("po", _sent(["pl.po"]), use_parcel, _PO, 5),
    Target("csv", _sent(["pl.csv"]), use_parcel, _CSV, 5),
    Target("xlsx", workbooks, use_parcel, _XLSX, 5),
    Target("xliff", _sent(["1.xlf", "1.2"], ["2.xlf", "2.0"]), use_parcel, mutations.XML, 5),
]
