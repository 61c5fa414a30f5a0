"""Sentences that agree with their names' genders. All the languages are model-translated."""

from dataclasses import replace

import pytest

from arkadia.checks.translations import Proofreader
from arkadia.edits.campaign import rename_family, with_family
from arkadia.model.board import Adventure, Mission
from arkadia.model.catalog import TranslationStatus
from arkadia.model.missions import MissionType
from arkadia.model.project import Family
from arkadia.model.roles import Effect
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.text import changes
from arkadia.text.grammar.agreement import agreement_of
from arkadia.text.grammar.examples import best_sentences
from arkadia.text.grammar.genders import variant_named
from arkadia.text.language import Language
from arkadia.text.locales import PSEUDO
from arkadia.text.quality.acceptance import set_acceptance
from arkadia.text.source_string import StringKind
from tests.text.gendered import (
    arabic_name,
    arabic_templates,
    campaign,
    german_name,
    german_templates,
    in_german,
    polish_templates,
    written,
)
from tests.text.projects import (
    CRATE,
    RING,
    TRAP,
    edited,
    flagged,
    harbour,
    in_polish,
    items,
    reviewed,
    shown,
    state,
    with_mission,
)

GRAMMAR_CODES = {"no-gender", "unknown-gender", "missing-variant", "unused-variant"}


def warnings(project, locale="de"):
    found = Proofreader().check(Language(project, locale))
    return {(key, each.code): each.message for key in found for each in found[key] if each.code in GRAMMAR_CODES}


def without(project, *keys):
    for key in keys:
        project = changes.without_entry(project, "de", key)
    return project


@pytest.mark.parametrize(
    ("key", "german", "polish", "arabic"),
    [
        (
            "2-2.adventure.adventure-1",
            "Jede Perle, die du berührst, bringt 1 Punkt",
            "Dotknięcie perły daje 1 punkt za sztukę",
            "كل لؤلؤة تلمسها تمنحك نقطة واحدة",
        ),
        (
            "1-1.adventure.adventure-2",
            "Jedes Krokodil kostet 1 Punkt pro berührender Zeichnung",
            "Każdy rysunek, który dotknie krokodyla, kosztuje 1 punkt za sztukę",
            "كل تمساح يكلفك نقطة واحدة عن كل رسم يلمسه",
        ),
        (
            "4-2.adventure.adventure-3",
            "Berührst du einen Minotaurus, bekommst du keine Punkte",
            "Dotknięcie Minotaura oznacza zero punktów",
            "إن لمست أي مينوتور فلن تنال شيئًا",
        ),
        (
            "0-1.mission.mission-1",
            "Verbinde den Knappen mit dem König",
            "Połączenie: poprowadź linię od giermka do króla",
            "ارسم خطًا من المرافق إلى الملك",
        ),
        (
            "2-3.mission.mission-1",
            "Zieh je eine Linie von 2 Skifahrern",
            "Podróż: poprowadź 2 linie od różnych narciarzy",
            "ارسم خطين من متزلجين",
        ),
        ("0-2.mission.mission-1", "Umkreise 3 Gänse", "Krąg: otocz 3 gęsi", "ارسم حلقة حول 3 إوزات"),
        ("3-3.mission.mission-1", "Markiere 3 Oasen", "Obiekt: zaznacz 3 oazy", "ضع علامة على 3 واحات"),
    ],
)
def test_the_campaigns_sentences(key, german, polish, arabic):
    assert [shown(campaign(), f"level.{key}", locale) for locale in ("de", "pl", "ar")] == [german, polish, arabic]


@pytest.mark.parametrize("locale", ["de", "pl", "ar"])
def test_every_sentence_of_the_campaign_is_built_and_agrees(locale):
    language = Language(campaign(), locale)
    sentences = [each for each in language.sources.values() if each.recipe and not each.fixture]
    assert len(sentences) > 100
    assert {(language.finished(each).locale, language.state(each)) for each in sentences} == {(locale, "optional")}
    assert agreement_of(language).findings == {}


@pytest.mark.parametrize(
    ("kind", "crates", "crabs", "times", "german", "arabic"),
    [
        ("link", 5, 2, 1, "Verbinde eine Kiste mit einem Krebs", "ارسم خطًا من سلة واحدة إلى سرطان واحد"),
        ("link", 5, 2, 2, "Verbinde 2 Kisten mit 2 Krebsen", "ارسم خطين من سلتين إلى سرطانين"),
        ("link", 5, 1, 1, "Verbinde eine Kiste mit dem Krebs", "ارسم خطًا من سلة واحدة إلى السرطان"),
        ("link", 1, 2, 1, "Verbinde die Kiste mit einem Krebs", "ارسم خطًا من السلة إلى سرطان واحد"),
        ("link", 1, 1, 3, "Verbinde die Kiste 3-mal mit dem Krebs", "ارسم خطًا من السلة إلى السرطان 3 مرات"),
        ("move", 5, 2, 1, "Zieh eine Linie von einer Kiste", "ارسم خطًا من سلة واحدة"),
        ("move", 1, 2, 2, "Zieh 2 Linien von der Kiste", "ارسم خطًا من السلة مرتين"),
        ("ring", 5, 2, 1, "Umkreise eine Kiste", "ارسم حلقة حول سلة واحدة"),
        ("ring", 1, 2, 1, "Umkreise die Kiste", "ارسم حلقة حول السلة"),
        ("mark", 5, 2, 11, "Markiere 11 Kisten", "ضع علامة على 11 سلة"),
        ("mark", 1, 2, 2, "Markiere die Kiste 2-mal", "ضع علامة على السلة مرتين"),
    ],
)
def test_every_template_of_a_mission(kind, crates, crabs, times, german, arabic):
    names = arabic_name("crate", "f", "سلة", "سلال") | arabic_name("crab", "m", "سرطان", "سرطانات")
    mission = Mission("ring", MissionType(kind), "crate", to="crab" * (kind == "link"), times=times)
    project = edited(in_german(), items=items("crate", crates) + items("crab", crabs, 600), missions=(mission,))
    project = written(project, "ar", arabic_templates() | names)
    assert (shown(project, RING, "de"), shown(project, RING, "ar")) == (german, arabic)


def test_a_narrow_gender_uses_its_own_variant_or_else_the_wider_ones():
    genders = {
        f"{CRATE}.gender": "f",
        "family.crab.gender": "M, animate",
        "family.crab:acc": ("kraba", "kraby", "krabów"),
    }
    project = with_mission(written(in_polish(), "pl", polish_templates() | genders), times=1)
    assert shown(project, RING) == "Otocz jedną skrzynię"
    assert shown(with_mission(project, family="crab"), RING) == "Otocz jednego kraba"
    paying = edited(project, adventures=(Adventure("trap", "crab", Effect.GAIN, 5),))
    assert shown(paying, TRAP) == "Każdy dotknięty krab daje 5 punktów"


@pytest.mark.parametrize(
    ("locale", "name", "gender", "plain", "variant", "sentence"),
    [
        ("fr", "étoile", "f-vowel", "Entoure le {target}", "Entoure l’{target}", "Entoure l’étoile"),
        ("sw", "kikapu", "7", "Zungushia {target} huyo", "Zungushia {target} hicho", "Zungushia kikapu hicho"),
    ],
)
def test_a_language_chooses_its_own_classes(locale, name, gender, plain, variant, sentence):
    project = with_mission(edited(harbour(), items=items("crate", 1)), times=1)
    texts = {CRATE: (name,) * (3 if locale == "fr" else 2), f"{CRATE}.gender": gender, "template.ring-sole": plain}
    assert shown(written(project, locale, texts | {f"template.ring-sole:{gender}": variant}), RING, locale) == sentence


def test_a_language_without_genders_has_no_strings_or_warnings_for_them():
    for locale in ("pl", PSEUDO):
        language = Language(in_polish(), locale)
        assert not [each for each in language.sources.values() if each.when or each.kind is StringKind.GENDER]
    assert warnings(in_polish(), "pl") == {}
    assert shown(in_german(), TRAP, PSEUDO) == shown(harbour(), TRAP, PSEUDO)


def test_what_would_make_a_sentence_disagree_is_named():
    neuter = {"family.crab.gender": "n"}
    project = with_mission(
        written(harbour(), "de", german_templates() | german_name("crate", "f", "Kiste", "Kisten")), times=1
    )
    project = written(project, "de", german_name("crab", "m", "Tier", "Tiere") | neuter)
    assert warnings(project) == {}

    nameless = without(project, f"{CRATE}.gender")
    assert (CRATE, "no-gender") in warnings(nameless)
    assert state(nameless, f"{CRATE}.gender", "de") is TranslationStatus.MISSING
    assert "stale or needs work" in warnings(flagged(project, f"{CRATE}.gender", locale="de"))[CRATE, "no-gender"]

    mistyped = warnings(written(project, "de", {f"{CRATE}.gender": "fem"}))
    assert "“fem”" in mistyped[f"{CRATE}.gender", "unknown-gender"]

    # Without any variant, the trap is known to need one by its “Jeder”, which the gain's variants change.
    for gone in (["template.trap:n"], ["template.trap:n", "template.trap:f"]):
        assert warnings(without(project, *gone)) == {
            ("template.trap", "missing-variant"): "The variant template.trap:n is missing, "
            "so dock has the text for another gender."
        }
    assert (
        "unfinished" in warnings(flagged(project, "template.trap:n", locale="de"))["template.trap", "missing-variant"]
    )

    link = without(with_mission(project, type=MissionType.LINK, to="crab"), "template.link:from=f+to=n")
    assert "template.link:from=f+to=n is missing" in warnings(link)["template.link", "missing-variant"]

    spare = written(project, "de", {"template.skull:x": "Nicht {family}"})
    assert list(warnings(spare)) == [("template.skull", "unused-variant")]
    misspelt = changes.with_entries(
        project, "de", {"template.skull:F": spare.catalogs["de"].entries["template.skull:x"]}
    )
    assert "Write it as template.skull:f." in warnings(misspelt)["template.skull", "unused-variant"]


def test_a_variant_asks_for_a_further_form_only_of_its_own_names():
    texts = {"template.ring:f": ["{count} {target:akk}"] * 2, "template.trap:f": ["{points} {family:akk}"] * 2}
    sources = Language(written(in_german(), "de", texts), "de").sources
    assert [key for key in sources if key.endswith(":akk")] == [f"{CRATE}:akk"]


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Template.Ring: F", "template.ring:f"),
        ("template.ring:target=m animate", "template.ring:m-animate"),
        ("template.link:to=n, from=f", "template.link:from=f+to=n"),
        *((each, None) for each in ("template.link:f", "template.ring:to=f", "template.ring:", "template.label:f")),
    ],
)
def test_variant_keys_as_people_type_them(typed, key):
    assert getattr(variant_named(typed), "key", None) == key


def test_a_region_inherits_genders_and_variants_only_with_the_words_that_they_are_for():
    project = written(with_mission(in_german(), times=1), "de-AT", {})
    assert shown(project, RING, "de-AT") == "Umkreise eine Kiste"
    own_name = written(project, "de-AT", german_name("crate", "", "Kistl", "Kistln"))
    assert (CRATE, "no-gender") in warnings(own_name, "de-AT")
    assert shown(written(own_name, "de-AT", {f"{CRATE}.gender": "n"}), RING, "de-AT") == "Umkreise ein Kistl"
    own_template = written(project, "de-AT", {"template.ring": ("Kreis {count} {target} ein",) * 2})
    assert shown(own_template, RING, "de-AT") == "Kreis 1 Kiste ein"


def test_a_gender_follows_its_family_and_goes_stale_with_its_name():
    project, gender = with_mission(in_german(), times=1), f"{CRATE}.gender"
    assert shown(rename_family(project, "crate", "box"), RING, "de") == "Umkreise eine Kiste"
    respelt = with_family(project, Family("crate", "krate", "krates"))
    assert state(respelt, gender, "de") is TranslationStatus.STALE
    name = Language(respelt, "de").sources[CRATE]
    (earlier,) = changes.stale_wordings(respelt, name)
    assert shown(changes.mark_minor(respelt, name, earlier), RING, "de") == "Umkreise eine Kiste"


def test_a_project_written_in_german_builds_its_source_with_variants():
    project = with_family(with_mission(harbour(), times=1), Family("crate", "Kiste", "Kisten"))
    project = replace(project, campaign=replace(project.campaign, language="de"))
    forms = {"template.ring": "einen", "template.ring:f": "eine"}
    texts = {key: (f"Umkreise {one} {{target}}", "Umkreise {count} {target}") for key, one in forms.items()}
    project = written(project, "de", texts | {f"{CRATE}.gender": "f"})
    assert Language(project).sources[RING].texts == ("Umkreise eine Kiste",)
    assert list(warnings(project)) == [("family.crab", "no-gender")]


def test_translated_examples_come_first():
    adventures = tuple(Adventure(name, name, Effect.TRAP, 2) for name in ("eel", "ray", "cod", "crab"))
    language = Language(edited(in_german(), adventures=adventures), "de")
    first = best_sentences(language, language.sources["template.trap"], 3)[0]
    assert language.finished(first).text == "Jeder Krebs kostet 2 Punkte pro berührender Zeichnung"


def german_harbour():
    names = german_name("crate", "f", "Kiste", "Kisten") | german_name("crab", "n", "Tier", "Tiere")
    return written(harbour(), "de", german_templates() | names)


def test_a_review_ends_with_the_gender_or_the_variant_that_it_saw():
    def marks(catalog):
        return {key for key, entry in catalog.entries.items() if entry.reviewed}

    both = {CRATE, "template.trap"}
    project = reviewed(german_harbour(), *both, locale="de")
    content = catalog_content(project.catalogs["de"])
    assert marks(read_catalog("de", content)) == both
    for changed, left in (
        (without(project, "template.trap:n"), {CRATE}),
        (written(project, "de", {f"{CRATE}.gender": "m"}), {"template.trap"}),
        (written(project, "de", {f"{CRATE}.gender": "F", "template.trap:x": "{family} {points}"}), both),
    ):
        catalog = changed.catalogs["de"]
        assert marks(catalog) == marks(read_catalog("de", catalog_content(catalog, content))) == left

    # Another tool makes the same changes, and also removes a variant that came after the review.
    assert marks(read_catalog("de", content.replace(b'msgstr "f"', b'msgstr "m"'))) == {"template.trap"}
    later = catalog_content(catalog, content).replace(b"template.trap:x", b"gone")
    assert marks(lapsed := read_catalog("de", later)) == {CRATE}
    assert marks(read_catalog("de", catalog_content(lapsed, later).replace(b"gone", b"template.trap:x"))) == {CRATE}


def test_accepting_a_missing_variant_does_not_hide_the_next():
    warning = ("template.trap", "missing-variant")
    project = without(german_harbour(), "template.trap:n", "template.trap:f")
    assert warning in warnings(project)
    project = set_acceptance(project, "de", *warning, "It reads well")
    project = changes.with_catalog(project, read_catalog("de", catalog_content(project.catalogs["de"])))
    assert warning not in warnings(project)
    assert warning in warnings(set_acceptance(project, "de", *warning, ""))
    assert "template.trap:f" in warnings(written(project, "de", {"family.crab.gender": "f"}))[warning]
