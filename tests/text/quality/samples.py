"""Real translations, as the checks take them."""

from typing import NamedTuple
from xml.etree import ElementTree

import polib

from arkadia.model.catalog import USUAL_PLURALS
from arkadia.text.quality.wording import wording_findings
from tests.builders import SAMPLES


class Pair(NamedTuple):
    file: str
    source: tuple[str, ...]
    language: str
    texts: tuple[str, ...]
    locale: str
    plural_forms: str = USUAL_PLURALS

    @property
    def findings(self):
        return wording_findings(*self[1:])


def _po_pairs(path):
    catalog = polib.pofile(str(path))
    for entry in catalog.translated_entries():
        source = (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)
        texts = tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
        yield Pair(path.name, source, "en", texts, path.suffixes[0][1:], catalog.metadata["Plural-Forms"])


def _xliff_pairs(path):
    root = ElementTree.parse(path).getroot()
    said = root.attrib | root[0].attrib
    language, locale = said.get("srcLang") or said["source-language"], said.get("trgLang") or said["target-language"]
    for source, target in zip(root.findall(".//{*}source"), root.findall(".//{*}target"), strict=True):
        yield Pair(path.name, (source.text,), language, (target.text,), locale)


def sample_pairs():
    paths = sorted((SAMPLES / "text").iterdir())
    return [pair for path in paths for pair in (_po_pairs if path.suffix == ".po" else _xliff_pairs)(path)]
