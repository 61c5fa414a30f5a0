"""A level comes from another project whole, and replaces nothing."""

import json
import shutil
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from arkadia.art.assets import load_asset
from arkadia.edits import arrange
from arkadia.edits.campaign import with_family
from arkadia.errors import InputError
from arkadia.model.board import Part, Ref
from arkadia.model.catalog import TranslationStatus
from arkadia.model.project import Family
from arkadia.pipeline.importers.artwork import NewAssets
from arkadia.pipeline.importers.other_project.excerpt import bring_excerpt, excerpt_text, read_excerpt
from arkadia.storage.disk import files
from arkadia.storage.project.store import ProjectStore
from arkadia.text import changes
from arkadia.text.language import Language
from arkadia.text.sources import name_source
from tests.builders import REPOSITORY, copy_small_campaign, replace_in, svg, tree_of

SHIP, MONKEY = "levels/ice/2-6.yaml", "levels/jungle/1-1.yaml"


@pytest.fixture
def other(tmp_path):
    return copy_small_campaign(tmp_path / "other")


@pytest.fixture
def bring(arkadia, other):
    def run(root, file=SHIP, *options, name="new", status=0):
        before = tree_of(other)
        result = arkadia("import", other / file, "--id", name, "--project", root, *options)
        assert result[0] == status, result
        assert tree_of(other) == before
        return result[1] + result[2]

    return run


def load(root):
    return ProjectStore(root).saved


def polish(project, key):
    language = Language(project, "pl")
    return language.state(language.sources[key]), language.catalog.entries[key].texts


def differs_beyond_label(arkadia, folder, *boards):
    pictures = []
    for root, name in boards:
        assert arkadia("render", name, "--project", root, "--size", 250, "--out", folder / "board.png")[0] == 0
        with Image.open(folder / "board.png") as picture:
            pictures.append(picture.convert("RGB"))
        pictures[-1].paste(0, (0, 0, 50, 15))
    return ImageChops.difference(*pictures).getbbox()


@pytest.mark.parametrize("file", ["levels/ice/2-6.yaml", "levels/stages/special-1.yaml"])
def test_a_bundled_board_is_sound_in_an_empty_project(arkadia, empty_root, tmp_path, file):
    assert arkadia("import", REPOSITORY / file, "--id", "new", "--project", empty_root)[0] == 0
    assert arkadia("check", "--quick", "--strict", "--project", empty_root)[0] == 0
    count = len(list((REPOSITORY / file).with_suffix(".replays").glob("*.json")))
    status, out, _ = arkadia("replay", "--project", empty_root)
    assert (status, f"{count} passed" in out) == (0, True)
    assert not differs_beyond_label(arkadia, tmp_path, (REPOSITORY, (REPOSITORY / file).stem), (empty_root, "new"))


def test_importing_again_piles_up_nothing(bring, campaign_root):
    before = tree_of(campaign_root)
    assert "very level already, as 2-6" in bring(campaign_root, name="2-6")
    assert "Nothing was written" in bring(campaign_root, SHIP, "--dry-run")
    assert tree_of(campaign_root) == before
    bring(campaign_root, SHIP, "--world", "desert")
    added = tree_of(campaign_root).keys() - before.keys()
    assert {name.removeprefix("levels/desert/new.").partition("/")[0] for name in added} == {"yaml", "replays"}
    assert load(campaign_root).campaign.families == load(REPOSITORY / "tests/projects/format-1").campaign.families


def test_namesakes_that_differ_get_other_names(bring, arkadia, campaign_root, other, tmp_path):
    replace_in(other / "assets/boards/2-6.svg", "</svg>", '<circle cx="500" cy="500" r="90"/></svg>')
    replace_in(other / "assets/sprites/ice/bat-a.svg", "</svg>", "<!-- redrawn --></svg>")
    replace_in(other / "levels/campaign.yaml", "name: bat,", "name: vampire,")
    replace_in(other / "assets/text/pl.po", '"stalaktyt"', '"sopel"')
    before = tree_of(campaign_root)
    told = bring(campaign_root, name="2-6")
    for old, new in [("level 2-6", "2-6-2"), ("picture boards/2-6.svg", "boards/2-6-2.svg"), ("family bat", "bat-2")]:
        assert f"The {old} is {new} here" in told
    assert "The sprite ice/bat-a is ice/bat-a-2 here" in told and "bat-b" not in told
    after = tree_of(campaign_root)
    assert {name for name in before if after[name] != before[name]} == {"levels/campaign.yaml", "assets/text/pl.po"}
    project = load(campaign_root)
    assert [polish(project, f"family.{name}")[1][0] for name in ("stalactite", "stalactite-2")] == [
        "stalaktyt",
        "sopel",
    ]
    assert polish(project, "family.stalactite-2")[0] is TranslationStatus.TRANSLATED
    assert (project.campaign.family("bat-2").name, project.sprites["ice/bat-a-2"].usual_family) == ("vampire", "bat-2")
    assert project.boards["2-6-2"].missions[0].families == ("stalactite-2", "ship")
    assert arkadia("replay", "--project", campaign_root)[0] == 0
    prints = {json.loads(path.read_bytes())["recorded_on"] for path in campaign_root.glob("levels/*/2-6-2.replays/*")}
    assert len(prints) == 1 and "23e10e1e35e8" not in prints
    assert not differs_beyond_label(arkadia, tmp_path, (other, "2-6"), (campaign_root, "2-6-2"))
    assert "already, as 2-6-2" in bring(campaign_root, name="2-6")
    assert tree_of(campaign_root) == after


def test_names_that_differ_only_in_case_are_not_taken(bring, empty_root, other):
    for name, content in {"Boards/2-6.SVG": svg(""), "sprites/ICE/Ship.yaml": "unreadable: ["}.items():
        (empty_root / "assets" / name).parent.mkdir(parents=True, exist_ok=True)
        (empty_root / "assets" / name).write_text(content)
    (left := empty_root / "levels/world-1/new.replays").mkdir(parents=True)
    (left / "Safe.json").write_text("{}")
    told = bring(empty_root)
    assert "The replay safe.json is safe-2.json here" in told and "already has Safe.json" in told
    board = load(empty_root).boards["new"]
    assert (board.art, board.item("ship").figure.sprite) == ("Boards/2-6-2.svg", "ICE/ship-2")
    assert "The level NEW is NEW-2 here" in bring(empty_root, MONKEY, name="NEW")
    paths = [path.relative_to(empty_root).as_posix().lower() for path in empty_root.rglob("*")]
    assert len(paths) == len(set(paths))


def test_translations_keep_their_states_in_any_plural_forms(bring, empty_root, other):
    replace_in(other / SHIP, "title: The Penguin Ship", "title: The Ship")
    replace_in(other / "assets/text/pl.po", 'msgctxt "level.2-6.hint"', '#, fuzzy\nmsgctxt "level.2-6.hint"')
    assert "Polish (pl) is left out" in bring(empty_root, MONKEY, "--no-new-languages", name="monkey")
    store = ProjectStore(empty_root)
    assert not store.saved.catalogs
    four = "nplurals=4; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
    project = changes.add_language(store.saved, "pl")
    left = replace(project.catalogs["pl"].entries["level.monkey.title"], texts=("Stary tytuł",))
    catalog = replace(project.catalogs["pl"], plural_forms=four, entries={"level.new.title": left})
    store.save(changes.with_catalog(project, catalog))
    bring(empty_root)
    project = load(empty_root)
    assert project.catalogs["pl"].entries["level.new.title"].texts == ("Stary tytuł",)
    states = [polish(project, f"level.new-2.{part}")[0].value for part in ("title", "brief", "hint")]
    assert states == ["stale", "translated", "needs work"]
    forms = ("stalaktytu", "stalaktytów", "stalaktytów", "stalaktytów")
    assert polish(project, "family.stalactite:gen") == (TranslationStatus.TRANSLATED, forms)


def test_another_source_language_changes_places_with_its_translation(bring, empty_root, other):
    replace_in(empty_root / "levels/campaign.yaml", "language: en", "language: pl")
    assert "its Polish is the source here" in bring(empty_root)
    project = load(empty_root)
    board, english = project.boards["new"], Language(project, "en")
    assert (board.title, board.draft) == ("Statek pingwinów", False)
    assert project.campaign.family("stalactite").plural == "stalaktyty"
    assert english.board_text(board).title == "The Penguin Ship"
    assert "stalactite" in english.finished(english.sources["level.new.mission.mission-1"]).text
    replace_in(other / MONKEY, "title: Banana Breakfast", "title: Lunch")
    assert "has no finished Polish for the title" in bring(empty_root, MONKEY, name="monkey")
    assert load(empty_root).boards["monkey"].draft


def link_art(other, link):
    (other / "assets/boards/1-1.svg").write_text(svg(f'<image href="{link}" width="100" height="100"/>'))


def test_linked_pictures_come_along(bring, empty_root, other):
    (other / "art").mkdir()
    link_art(other, "../../art/sky.png")
    for name, color in (("a", "red"), ("b", "blue")):
        Image.new("RGB", (4, 4), color).save(other / "art/sky.png")
        assert "are embedded" in bring(empty_root, MONKEY, name=name)
    shutil.rmtree(other)
    project = load(empty_root)
    colors = [load_asset(project.assets, project.boards[name].art, 20).getpixel((9, 9))[:3] for name in "ab"]
    assert colors == [(255, 0, 0), (0, 0, 255)]


@pytest.mark.parametrize(
    ("spoil", "file", "cause"),
    [
        (lambda other: link_art(other, "../../../outside.png"), MONKEY, "which is outside other/"),
        (
            lambda other: replace_in(other / MONKEY, "boards/1-1.svg", "../../outside.png"),
            MONKEY,
            "outside the project",
        ),
        (lambda other: (other / "assets/sprites/ice/ship.svg").unlink(), SHIP, "ship.svg: is missing"),
        (lambda other: (other / "assets/sprites/ice/ship.yaml").unlink(), SHIP, "uses the sprite ice/ship"),
        (lambda other: replace_in(other / SHIP, "times: 3", "times: ["), SHIP, "2-6.yaml: line"),
        (lambda other: None, "levels/campaign.yaml", "is not the file of a level"),
        (lambda other: None, "levels/none.yaml", "no such file"),
        (lambda other: shutil.copy(other / SHIP, other.parent), "../2-6.yaml", "is not in a project"),
    ],
)
def test_what_cannot_come_whole_is_refused(bring, empty_root, other, spoil, file, cause):
    Image.new("RGB", (4, 4)).save(other.parent / "outside.png")
    spoil(other)
    before = tree_of(empty_root)
    assert cause in bring(empty_root, file, status=2)
    assert tree_of(empty_root) == before


def test_a_full_disk_leaves_nothing(bring, empty_root, monkeypatch):
    before, writes, write = tree_of(empty_root), iter(range(12)), files.write_through

    def fill_up(file, content):
        if next(writes, None) is None:
            raise OSError(28, "No space left on device")
        write(file, content)

    monkeypatch.setattr(files, "write_through", fill_up)
    assert "no space left" in bring(empty_root, status=2)
    assert tree_of(empty_root) == before


def test_scenery_and_the_place_of_the_artwork_come_along(arkadia, empty_root, tmp_path):
    for kind in ("scenery", "art-place"):
        root = REPOSITORY / "tests/projects" / f"format-1-{kind}"
        store = ProjectStore(root)
        board = max(store.saved.boards.values(), key=lambda each: len(each.patches))
        assert (
            arkadia("import", root / store.file_of(store.saved, board.id), "--id", kind, "--project", empty_root)[0]
            == 0
        )
        assert not differs_beyond_label(arkadia, tmp_path, (root, board.id), (empty_root, kind))


def test_pasted_items_bring_their_families_names_and_overwrite_none(other, empty_root):
    source, new = load(other), NewAssets(empty_root / "assets")
    excerpt = read_excerpt(excerpt_text(source, arrange.excerpt(source.boards["2-6"], [Ref(Part.ITEM, "ship")]))[0])
    assert "no Polish" in bring_excerpt(load(empty_root), excerpt, new)[2].notes[0]
    target = with_family(changes.add_language(load(empty_root), "pl"), Family("ship", "boat", "boats"))
    pasted, board, _ = bring_excerpt(target, excerpt, new)
    assert [(each.id, each.name) for each in pasted.campaign.families] == [("ship", "boat"), ("ship-2", "penguin ship")]
    assert board.items[0].family == pasted.sprites["ice/ship"].family == "ship-2"
    theirs, ours = name_source(source.campaign, "ship"), name_source(pasted.campaign, "ship-2")
    assert pasted.catalogs["pl"].entries[ours.key].texts == source.catalogs["pl"].entries[theirs.key].texts
    assert bring_excerpt(pasted, excerpt, new)[:2] == (pasted, board)


def test_a_languages_font_comes_with_it(other, empty_root, bring, arkadia):
    font = REPOSITORY / "tests/projects/format-1-every-field/assets/fonts/one-rune.ttf"
    assert arkadia("text", "add", "pl", "--font", font, "--project", other)[0] == 0
    assert "Mind its licence" in bring(empty_root)
    assert (empty_root / "assets" / load(empty_root).catalogs["pl"].font.file).read_bytes() == font.read_bytes()


def test_a_copied_sprite_is_the_same_one_at_home_and_stays_inside_elsewhere(other, empty_root):
    project = load(other)
    text, errors = excerpt_text(project, arrange.excerpt(project.boards["2-6"], [Ref(Part.ITEM, "ship")]))
    assert not errors
    edited = replace(project, sprites={"ice/ship": replace(project.sprites["ice/ship"], width=9)})
    assert bring_excerpt(edited, read_excerpt(text), NewAssets(project.assets))[0] == edited
    strayed = read_excerpt(
        text.replace('ice/ship"', '../../ship"')
        .replace("ice/ship,", "../../ship,")
        .replace("sprites/ice/ship.svg", "../ship.svg")
    )
    pasted, board, _ = bring_excerpt(load(empty_root), strayed, new := NewAssets(empty_root / "assets"))
    assert (board.placed_sprites, [*pasted.sprites], [*new.files]) == ({"ship"}, ["ship"], ["boards/ship.svg"])
    with pytest.raises(InputError, match="cut short"):
        read_excerpt(text[:-50])
    plain = read_excerpt(text.partition("# arkadia")[0])
    assert "ice/ship" in bring_excerpt(load(empty_root), plain, new)[2].notes[0]
