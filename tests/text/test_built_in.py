"""Built-in strings that a release rewords."""

from arkadia.model.catalog import Catalog, Translation, TranslationStatus
from arkadia.text import changes
from arkadia.text.built_in import EARLIER_WORDINGS, RECENT_KEYS, built_in
from arkadia.text.lookup import state_in
from arkadia.text.source_string import StringKind
from arkadia.text.sources import BUILT_IN
from arkadia.text.templates import placeholders_in
from tests.text.projects import TRAP, harbour, in_polish, loaded, saved, shown, state

OLD_TRAP = ("Each {family} that you touch costs {points} point", "Each {family} that you touch costs {points} points")


def test_a_trap_says_that_each_drawing_pays():
    assert shown(harbour(), TRAP, "en") == "Each crab costs 2 points for each drawing that touches it"
    assert shown(in_polish(), TRAP) == "Każdy rysunek, który dotknie kraba, kosztuje 2 punkty za sztukę"


def test_a_rewording_keeps_the_placeholders_and_the_plural():
    sources = {source.key: source for source in BUILT_IN}
    assert {*EARLIER_WORDINGS, *RECENT_KEYS} <= sources.keys()
    for key in EARLIER_WORDINGS:
        shapes = {(len(texts), frozenset(placeholders_in(texts[-1]))) for texts in sources[key].wordings}
        assert len(shapes) == 1, key


def test_translations_of_an_earlier_wording_stay_current():
    entries = {
        "template.trap": Translation(OLD_TRAP, ("{family}: −{points}",) * 3),
        TRAP: Translation(("Each crab that you touch costs 2 points",), ("Kraby szczypią",)),
    }
    project = changes.with_entries(in_polish(), "pl", entries)
    updated = changes.bring_up_to_date(project, "pl")
    assert {state(each, key) for each in (project, updated) for key in entries} == {TranslationStatus.TRANSLATED}
    assert "each drawing" in updated.catalogs["pl"].entries["template.trap"].source[0]


def test_a_file_sent_out_with_an_earlier_wording_comes_in_current(arkadia, tmp_path):
    root, rows = saved(harbour(tmp_path / "game")), ["key,source,de"]
    rows += [
        f"template.trap[{form}],{text},{{family}} kostet {{points}}"
        for form, text in zip(("one", "other"), OLD_TRAP, strict=True)
    ]
    rows += [f"{TRAP},Each crab that you touch costs 2 points,Krebse kosten 2 Punkte"]
    (tmp_path / "old.csv").write_text("\n".join(rows))
    assert arkadia("text", "import", tmp_path / "old.csv", "--project", root)[0] == 0
    assert {state(loaded(root), key, "de") for key in ("template.trap", TRAP)} == {TranslationStatus.TRANSLATED}


def test_a_string_that_a_release_adds_is_not_missing(monkeypatch):
    monkeypatch.setattr("arkadia.text.built_in.RECENT_KEYS", {"player.new"})
    new, old = (built_in(key, StringKind.PLAIN, "Player", ("Go",), "") for key in ("player.new", "player.old"))
    assert state_in(Catalog("pl"), new) is TranslationStatus.OPTIONAL
    assert state_in(Catalog("pl"), old) is TranslationStatus.MISSING
