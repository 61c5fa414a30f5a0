"""Themes: how they are inherited, painted, checked, exported and printed."""

import io
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace

import font_source_sans_pro
import numpy as np
import pypdfium2
import pytest
from PIL import Image
from PySide6.QtGui import QFontMetricsF

from arkadia.checks.project import check_project
from arkadia.checks.themes import check_themes
from arkadia.checks.translations import Proofreader
from arkadia.compile import compile_board
from arkadia.edits.campaign import with_board
from arkadia.edits.merging import Merge, Side
from arkadia.edits.themes import own_theme, with_theme
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Box, Item, Part, Placement, Ref
from arkadia.model.catalog import Font
from arkadia.model.missions import MissionType
from arkadia.model.project import Sprite
from arkadia.model.roles import MEANINGS, Effect
from arkadia.model.theme import CLASSIC, ELEMENTS, NO_THEME, SHIPPED, Style, Theme, resolved
from arkadia.render.fonts import PACKAGED, face_for_caption, face_for_digits, scalable_font, theme_face
from arkadia.render.image import as_png, render_image
from arkadia.storage.project.recovery import UnsavedWork, read_recovery, write_recovery
from arkadia.storage.project.source_files import read_campaign
from arkadia.storage.project.store import ProjectStore
from arkadia.storage.schemas import load_schema
from arkadia.text.language import BoardText, Language, Script, source_text
from arkadia.text.locales import PSEUDO
from tests.benchmarks.ink import coverages
from tests.builders import SMALL_CAMPAIGN, svg

FROZEN = SMALL_CAMPAIGN.parent / "format-1-theme"
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def store(tmp_path):
    """Two worlds with one level each, and no theme."""
    store = ProjectStore(shutil.copytree(FROZEN, tmp_path / "game"))
    store.save(with_theme(with_theme(store.saved, "", NO_THEME), "reef", NO_THEME))
    (store.saved.assets / "fonts").mkdir()
    Image.new("RGB", (30, 30), BLUE).save(store.saved.assets / "theme/blue.png")
    shutil.copy(FROZEN.parent / "format-1-every-field/assets/fonts/one-rune.ttf", store.saved.assets / "fonts/rune.ttf")
    shutil.copy(font_source_sans_pro.font_files_ttf["SourceSansProBlack"], store.saved.assets / "fonts/black.ttf")
    return store


def themed(project, world="", **styles):
    return with_theme(project, world, Theme(**styles))


def painted(project, name="quay", side=500):
    board = project.boards[name]
    image = render_image(compile_board(board, project.sprites), source_text(project, board), project.assets, side)
    return np.asarray(Image.open(io.BytesIO(as_png(image))))


def count(pixels, color):
    return int((pixels == color).all(axis=-1).sum())


def codes(project):
    return [each.code for each in check_project(project) if each.code != "no-art"]


def test_the_model_the_table_and_the_schema_have_the_same_elements_and_fields():
    definitions = load_schema("source-campaign")["$defs"]
    described = definitions["theme"]["properties"]
    assert [each.name for each in fields(Theme)] == ["base", *ELEMENTS] == list(described)
    assert described["base"]["enum"] == list(SHIPPED)
    for name, element in ELEMENTS.items():
        taken = definitions[described[name]["$ref"].rpartition("/")[2]]["properties"].keys()
        assert taken == element.classic.values.keys() == resolved(Theme("ink-saver"))[name].values.keys(), name
    needed = {*MissionType, *(each for each in MEANINGS if not each.has_family), *(f"{each}_field" for each in Effect)}
    assert needed <= ELEMENTS.keys()


def test_a_world_overrides_field_by_field_unless_it_starts_afresh():
    campaign = Theme(general=Style(ink="#111111"), coin=Style("#222222", picture="a.png"))
    shown = resolved(campaign, Theme(general=Style(edge="#333333"), coin=Style(picture="none")))
    assert (shown.coin.fill, shown.coin.ink, shown.coin.edge, shown.files) == ("#222222", "#111111", "#333333", [])
    assert resolved(campaign, Theme("classic")) == CLASSIC == resolved(NO_THEME)


def test_the_frozen_project_opens_whole_and_one_edit_changes_one_line(tmp_path):
    store = ProjectStore(shutil.copytree(FROZEN, tmp_path / "game"))
    project, file = store.saved, store.root / "levels/campaign.yaml"
    harbour, reef = map(project.campaign.theme_of, ("quay", "lagoon"))
    assert (harbour.title.picture, harbour.title.ends, harbour.title.padding) == ("theme/plate.svg", 10, 4)
    assert (reef.base, reef.title.corners, reef.files, codes(project)) == ("ink-saver", "square", [], [])
    before = file.read_text().splitlines()
    store.save(with_theme(project, "", own_theme(project, "").with_value("coin", "rim", "#123456")))
    assert [line.split(":")[0] for line in set(file.read_text().splitlines()) - set(before)] == ["  coin"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("coin: {fill: reddish}", r"line 3 \(theme.coin.fill\).*a colour in quotes"),
        ("coin:\n    fill: #ff0000", "line 4.*#"),
        ("coin:\n    fill: #fff", 'as in fill: "#fff"'),
        ("coin: {ink: #ff0000}\n  title: {ink: fff}", 'line 3.*as in ink: "#ff0000"'),
        ("coins: {}", "did you mean 'coin'"),
        ("link: {font: a.ttf}", "theme.link.font.*is not a field here"),
        ("veil: {opacity: 101}", "the limit is 100"),
    ],
)
def test_a_mistake_in_the_file_is_named(line, cause):
    with pytest.raises(InputError, match=cause):
        read_campaign(f"format: 1\ntheme:\n  {line}\n")


def test_an_unsaved_theme_survives_in_a_recovery_copy(store, tmp_path):
    project = themed(themed(store.saved, veil=Style(opacity=0)), "reef", base="ink-saver", coin=Style("#111111"))
    write_recovery(copy := tmp_path / "copy.json", UnsavedWork(store.saved, project))
    assert read_recovery(copy, store.saved).project.campaign == project.campaign


def test_two_sides_changes_to_one_element_are_merged(store):
    base = store.saved
    merge = Merge(base, themed(base, coin=Style("#111111")), themed(base, coin=Style(ink="#222222")))
    assert (merge.clashes, merge.result(Side.OURS).campaign.theme.coin) == ([], Style("#111111", ink="#222222"))


SHOWN = (
    "label title brief light_ground dark_ground mission_plate adventure_plate sole_field trap_field coin link "
    "hourglass clock clock_symbol reward button zone blue"
)


@pytest.mark.parametrize("element", SHOWN.split())
def test_a_picture_replaces_an_element_in_its_own_world_only(store, element):
    project = themed(store.saved, "reef", **{element: Style(picture="theme/blue.png")})
    assert count(painted(project, "lagoon"), BLUE) > 50
    assert count(painted(project, "quay", 200), BLUE) == 0


def test_a_picture_or_a_colour_replaces_a_stamp(campaign_root):
    project = ProjectStore(campaign_root).saved
    Image.new("RGB", (30, 30), BLUE).save(project.assets / "blue.png")
    project = with_board(project, replace(project.boards["2-6"], art=""))
    assert count(painted(themed(project, reward=Style(picture="blue.png")), "2-6"), BLUE) > 300
    assert count(painted(themed(project, reward=Style("#0000ff")), "2-6"), BLUE) > 200


@pytest.mark.parametrize("box", [Rect(0, 890, 1000, 110), Rect(100, 500, 150, 100), Rect(100, 100, 90, 800)])
def test_a_stretched_picture_keeps_the_shape_of_its_corners(store, box):
    picture = Image.new("RGB", (300, 100), GREEN)
    picture.paste(RED, (0, 0, 30, 30))
    picture.save(store.saved.assets / "ground.png")
    board = store.saved.boards["quay"]
    board = replace(board, layout=replace(board.layout, strip=Box(box)), missions=(), adventures=(), brief="", items=())
    pixels = painted(themed(with_board(store.saved, board), light_ground=Style(picture="ground.png")), side=1000)
    rows, columns = np.nonzero((pixels == RED).all(axis=-1))
    assert np.ptp(rows) == pytest.approx(np.ptp(columns), abs=1) and np.ptp(rows) > 8
    assert count(pixels, RED) + count(pixels, GREEN) == pytest.approx(box.width * box.height, rel=0.02)


def test_the_veil_spares_figures(store):
    Image.new("RGB", (10, 10), RED).save(store.saved.assets / "art.png")
    project = with_board(store.saved, replace(store.saved.boards["quay"], art="art.png"))
    pixels = painted(themed(project, veil=Style(opacity=60)), side=100)
    assert (tuple(pixels[45, 45]), tuple(pixels[45, 30])) == (RED, (255, 153, 153))


def test_the_veil_pales_scenery_like_the_artwork(store):
    sprite = Sprite("bush", "theme/blue.png", 100, 100, Contour("M0 0h100v100h-100Z"))
    bush = Item("bush", Placement("bush", (300, 450)), scenery=True)
    project = with_board(
        replace(store.saved, sprites={"bush": sprite}), replace(store.saved.boards["quay"], items=(bush,))
    )
    assert tuple(painted(themed(project, veil=Style(opacity=60)), side=100)[45, 30]) == (153, 153, 255)


def test_a_font_that_is_replaced_by_its_next_version_is_followed(store):
    def width():
        face = theme_face(Style(font="fonts/rune.ttf"), store.saved.assets)
        return QFontMetricsF(scalable_font(face)).horizontalAdvance("ᛜ")

    file = store.saved.assets / "fonts/rune.ttf"
    content = file.read_bytes().replace("One Rune".encode("utf-16-be"), "Two Rune".encode("utf-16-be"))
    file.write_bytes(content := bytearray(content.replace(b"One Rune", b"Two Rune")))
    with ThreadPoolExecutor(1) as thread:
        before = width(), thread.submit(width).result()
        em = int.from_bytes(content[content.index(b"head") + 8 :][:4], "big") + 18
        content[em : em + 2] = (2 * int.from_bytes(content[em : em + 2], "big")).to_bytes(2, "big")
        file.write_bytes(content + bytes(4))
        assert (2 * width(), 2 * thread.submit(width).result()) == pytest.approx(before, abs=0.1)


def test_a_caption_falls_back_whole(store):
    script, rune, black = Script(assets=store.saved.assets), Style(font="fonts/rune.ttf"), Style(font="fonts/black.ttf")
    runic = face_for_caption("ᛜ!", rune, script)
    assert runic.family == "One Rune" and face_for_caption("Żółw", rune, script) == PACKAGED
    own = replace(script, font=Font("fonts/rune.ttf"))
    assert face_for_caption("ᛜ", black, own) == runic != face_for_caption("Żółw", black, own)
    assert face_for_digits(BoardText(script=script, theme=resolved(Theme(digits=rune)))) == PACKAGED
    digits, captions = check_themes(themed(store.saved, general=rune))
    assert "lacks 0 1 2" in digits.message
    assert "sets 6 captions, on quay, lagoon" in captions.message


def test_overflow_follows_the_font_in_every_language(store):
    board = replace(store.saved.boards["quay"], brief="a minimum " * 30)
    project = with_board(store.saved, board)
    wide = themed(project, "harbour", brief=Style(font="fonts/black.ttf"))
    assert (codes(project), codes(wide)) == ([], ["text-overflow"])
    project, reader = with_board(project, replace(board, brief="a minimum " * 8)), Proofreader()
    padded = themed(project, "harbour", brief=Style(padding=100))
    assert ["level.quay.brief" in reader.check(Language(each, PSEUDO)) for each in (project, padded)] == [False, True]


@pytest.mark.parametrize(
    ("styles", "found"),
    [
        ({"base": "ink-saver"}, []),
        ({"coin": Style(picture="theme/gone.png")}, ["bad-theme-picture"]),
        ({"coin": Style(picture="fonts/rune.ttf")}, ["bad-theme-picture"]),
        ({"general": Style(font="theme/blue.png")}, ["bad-theme-font"]),
        ({"title": Style(ink="#eeeecc")}, ["theme-contrast"]),
        ({"coin": Style(picture="theme/blue.png")}, ["theme-contrast"]),
        ({"mission_plate": Style(picture="theme/blue.png")}, ["theme-contrast"] * 5),
        ({"adventure_plate": Style("#ffffff")}, ["theme-contrast"] * 3),
        ({"title": Style(picture="clear.svg")}, []),
        ({"label": Style(picture="clear.svg")}, ["theme-contrast"] * 2),
        ({"several_field": Style("#ffd0ff")}, ["theme-alike"]),
        ({"ring": Style(picture="clear.svg"), "mark": Style(picture="clear.svg")}, ["theme-alike"]),
        ({"reward": Style(picture="theme/blue.png")}, []),
        ({"reward": Style(picture="theme/plate.svg")}, ["theme-contour"] * 2),
    ],
)
def test_problems(store, styles, found):
    (store.saved.assets / "clear.svg").write_text(svg(""))
    assert codes(themed(store.saved, **styles)) == found


def test_export_follows_a_worlds_theme_and_its_files(store, arkadia, tmp_path):
    def export(*options):
        status, output, errors = arkadia("export", "--project", store.root, "--out", out, "--size", 100, *options)
        return status, output + errors

    out, picture = tmp_path / "out", store.saved.assets / "theme/blue.png"
    export()
    store.save(themed(store.saved, "reef", light_ground=Style(picture="theme/blue.png")))
    assert "Rebuilt 1 board" in export()[1]
    Image.new("RGB", (30, 30), RED).save(picture)
    assert "Rebuilt 1 board" in export()[1]
    assert count(np.asarray(Image.open(out / "boards/en/lagoon.png")), RED) > 100
    picture.unlink()
    status, said = export()
    assert status == 1 and "In Reef" in said and "assets/theme/blue.png: is missing" in said
    assert export("--world", "harbour")[0] == 0
    assert "blue.png: is missing" in arkadia("render", "lagoon", "--project", store.root, "--out", out / "a.png")[2]


def test_print_shows_a_themes_pictures_and_warns_of_coarse_ones(store, arkadia, tmp_path):
    store.save(themed(store.saved, light_ground=Style(picture="theme/blue.png")))
    status, *said = arkadia("print", "quay", "--project", store.root, "--out", tmp_path / "a.pdf", "--screens", 0)
    assert status == 0 and "assets/theme/blue.png: warning: On quay, it prints at 38 dpi" in "".join(said)
    with pypdfium2.PdfDocument(tmp_path / "a.pdf") as document:
        assert count(np.asarray(document[0].render().to_pil().convert("RGB")), BLUE) > 8000


def test_the_ink_saver_saves_ink(store, tmp_path):
    classic, saving = (coverages(store.saved, name, ["quay"], tmp_path)[0] for name in SHIPPED)
    assert saving < classic / 2


def test_a_coin_is_painted_in_its_colour(store):
    project = themed(store.saved, coin=Style("0f0"))
    x, y, width, height = map(round, compile_board(project.boards["quay"], {}).boxes[Ref(Part.MISSION, "sail")])
    pixels = painted(project, side=1000)
    assert count(pixels[y : y + height, x : x + width], GREEN) == count(pixels, GREEN) > 500
