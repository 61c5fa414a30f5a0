"""Which board shows a clash in a file that is no level."""

from dataclasses import replace

from PySide6.QtGui import QImage, QPainter

from arkadia.edits.merging import Clash
from arkadia.gui.conflicts.scenes import scene_of, scene_of_picture, with_values
from arkadia.model.board import Part, Ref
from arkadia.model.replay import Replay
from arkadia.model.team_notes import Anchor, TeamNote
from arkadia.model.theme import Style, Theme
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN


class NoPictures:
    def get(self, wanted, assets):
        return None


def painted(scene):
    image = QImage(100, 100, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.scale(0.1, 0.1)
        scene.paint(painter, NoPictures(), scene.board.rect)
    return image


def test_strings_plays_notes_sprites_themes_and_pictures_are_shown_on_their_boards():
    saved = ProjectStore(SMALL_CAMPAIGN).saved
    # The level is itself in conflict, so only its side has it.
    project = with_values(replace(saved, boards={"1-1": saved.boards["1-1"]}), [saved.boards["2-6"], None])

    def scene(value, *place):
        return scene_of(project, value, Clash(("file", *place), "", ""))

    title = scene(project.catalogs["pl"], "level.2-6.title")
    assert (title.text.title, title.ref) == ("Statek pingwinów", Ref(Part.FIXTURE, "title"))
    plays = [scene(Replay("2-6", [[(100, y, 0), (900, y, 500)]])) for y in (300, 300, 600)]
    assert painted(plays[0]) == painted(plays[1]) != painted(plays[2])
    assert scene(TeamNote("n", Anchor("2-6", "bat-1"), "", "", ""), "text").ref == Ref(Part.ITEM, "bat-1")
    sprite = scene(project.sprites["ice/bat-a"], "contour")
    assert sprite.compiled.bounds(sprite.ref).width > 100
    themed = scene(replace(project.campaign, theme=Theme(coin=Style("#111111"))), "world ice", "theme", "coin")
    assert (themed.board.id, themed.text.theme.coin == title.text.theme.coin) == ("2-6", False)
    assert scene(project.campaign, "title") is scene_of_picture(project, "assets/unused.png") is None
    assert scene_of_picture(project, "assets/boards/2-6.svg").board.id == "2-6"
