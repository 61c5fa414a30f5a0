from dataclasses import replace

import pytest

from arkadia.edits.arrange import delete
from arkadia.edits.campaign import rename_board, with_board
from arkadia.edits.comparing import changes
from arkadia.edits.team_notes import new_note, on_item, with_note, with_notes_following
from arkadia.errors import InputError
from arkadia.model.board import Acceptance, Adventure, Part, Ref
from arkadia.pipeline.history.level_history import LevelHistory
from arkadia.storage.project.store import ProjectStore
from tests.builders import SMALL_CAMPAIGN, replace_in


@pytest.fixture(scope="module")
def old():
    return ProjectStore(SMALL_CAMPAIGN).saved


def edited(project, change):
    return with_board(project, change(project.boards["2-6"]))


def take_back(old, new, words, board="2-6"):
    history = LevelHistory(old, new, board)
    (change,) = [each for each in history.changes() if words in each.sentence]
    return history.take_back(change)


def without(*ids):
    return lambda board: delete(board, [Ref(Part.ITEM, name) for name in ids])


def test_each_change_goes_back_alone_and_leaves_the_others(old):
    new = edited(
        old, lambda board: replace(without("bat-2")(board), title="Boat", pen=5, missions=board.missions[::-1])
    )
    new = rename_board(new, "2-6", "boat")
    history = LevelHistory(old, new, "boat")
    found = history.changes()
    assert (len(found), history.was.id) == (5, "2-6")
    for change in found:
        result = history.take_back(change)
        left = [each.sentence for each in changes(old, result.project)]
        assert (left, result.along) == ([each.sentence for each in found if each is not change], [])


def test_an_item_that_comes_back_elsewhere_gets_its_notes_again(old):
    board = old.boards["2-6"]
    bat = board.item("bat-2")
    moved = replace(bat, figure=replace(bat.figure, at=(300, 300)))
    noted = edited(old, lambda each: replace(each, items=tuple(moved if it is bat else it for it in each.items)))
    noted = with_note(noted, note := new_note(on_item(noted.boards["2-6"], moved), "QA", "Too low?"))
    new = with_notes_following(noted, edited(noted, without("bat-2")))
    assert new.team_notes[note.id].about.deleted
    back = with_notes_following(new, take_back(old, new, "Removed bat-2").project)
    assert back.team_notes[note.id].about == on_item(board, bat)


def test_a_new_item_takes_along_what_names_it(old):
    def add_owl(board):
        return replace(
            board,
            title="Owls",
            items=(*board.items, replace(board.item("bat-1"), id="owl", family="owl")),
            adventures=(*board.adventures, Adventure("adventure-3", "owl")),
            accepted=(*board.accepted, Acceptance("tiny-item", "owl")),
        )

    result = take_back(old, edited(old, add_owl), "Added owl")
    assert len(result.along) == 2
    assert result.project.boards["2-6"] == replace(old.boards["2-6"], title="Owls")


def test_an_adventure_comes_back_with_one_item_and_an_item_with_its_sprite(old):
    new = edited(old, without("bat-1", "bat-2", "bat-3", "bat-4"))
    new = replace(new, sprites={name: each for name, each in new.sprites.items() if "bat" not in name})
    board = (project := take_back(old, new, "Removed the trap").project).boards["2-6"]
    assert (len(board.members("bat")), board.adventure_of("bat").points) == (1, 1)
    assert {name for name in project.sprites if "bat" in name} == {board.members("bat")[0].figure.sprite}


def test_a_new_sprite_stays_while_another_level_places_it(old):
    new = replace(old, sprites={**old.sprites, "owl": replace(old.sprites["ice/bat-a"], id="owl")})
    bat = old.boards["2-6"].item("bat-1")
    owl = replace(bat, id="owl", figure=replace(bat.figure, sprite="owl"))
    for name in ("2-6", "1-1"):
        new = with_board(new, replace(new.boards[name], items=(*new.boards[name].items, owl)))
    with pytest.raises(InputError, match="the sprite owl would be missing in the level 1-1"):
        take_back(old, new, "Added the sprite")


def test_redrawn_and_deleted_pictures_come_back_as_files(old, campaign_root):
    replace_in(campaign_root / "assets/sprites/ice/bat-a.svg", "</svg>", "<g/></svg>")
    (campaign_root / "assets/boards/2-6.svg").unlink()
    new = edited(ProjectStore(campaign_root).saved, lambda board: replace(board, art="boards/1-1.svg"))
    assert take_back(old, new, "the artwork").files == {"boards/2-6.svg": (old.assets / "boards/2-6.svg").read_bytes()}
    result = take_back(old, new, "bat-a.svg")
    name = result.project.sprites["ice/bat-a"].art
    assert result.files == {name: (old.assets / "sprites/ice/bat-a.svg").read_bytes()}
    (new.assets / name).write_bytes(result.files[name])
    assert [each.subject for each in LevelHistory(old, result.project, "2-6").changes()] == ["artwork"]
