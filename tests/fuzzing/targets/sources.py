"""A project's YAML files, and the contours in them."""

import contextlib
import json
from dataclasses import replace
from functools import partial

from arkadia import rules
from arkadia.checks.project import check_board, check_campaign
from arkadia.compile import compile_board
from arkadia.edits.campaign import with_board
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.model.board import Stage
from arkadia.model.replay import Replay
from arkadia.pipeline.project.new_project import create_project
from arkadia.storage.bundle.json_file import encode_checked
from arkadia.storage.bundle.playable_file import playable_fields, playable_from
from arkadia.storage.project.source_files import board_yaml, read_board
from arkadia.text.exported import exported_text
from arkadia.text.language import Language
from tests.builders import circle, copy_small_campaign
from tests.fuzzing import mutations
from tests.fuzzing.projects import opened, paint, saved_and_read_again, without_refusal
from tests.fuzzing.registry import Target

_RECT = [10, 20, 300, 40]
_COMMON = {"key": "k", "note": "n", "brief": "b", "draft": True, "size": [800, 600], "layout": {"title": _RECT}}
_COMMON |= {"accepted": [{"warning": "overlap", "reason": "r"}], "imported": [{"id": "l", "bounds": _RECT}]}
_COMMON |= {"painted": True, "scale": 2, "turn": 30, "flip": True, "badge": _RECT, "points": 2}
_LEVEL = _COMMON | {"pen": 20, "seconds": 5, "memory": True, "crop": _RECT, "box": _RECT, "role": "cage", "times": 2}
_STAGE = _COMMON | {"deadly": True, "start_painted": True, "scoring": "sum"}
_CAMPAIGN = {"language": "pl", "boss": "1-1", "training": True, "key": "k", "note": "n", "plural": "p"}
_PATHS = (
    "M100 100 300 100 300 300 100 300ZM150 150 250 150 200 250Z",
    "M100,100 C150,50 250,50 300,100 S350,250 300,300 Q200,350 100,300 T80,200 z",
    "m400 400 h100 v100 l-50 40 a60 40 30 1 0 -50 -40 z m200 0 a50 50 0 0150 50 A50 50 0 1 1 600 400",
)
_SCREENS = ([[[50, 50], [500, 480], [950, 900]]], [circle(500, 500, 300)], [[[200, 200]]])


def _yaml(fields):
    return (*mutations.TEXT, *[partial(mutations.change_yaml, fields=list(fields.items()))] * 18)


def _small_project(folder, keeps_polish=False):
    """Reading a language would only make each round slower."""
    copy_small_campaign(folder)
    if not keeps_polish:
        (folder / "assets/text/pl.po").unlink()
    return folder


def _files(pattern, **options):
    return lambda folder: sorted(_small_project(folder, **options).glob(pattern))


def _try_out(project, board):
    has_errors = any(problem.is_error for problem in check_board(project, board))
    compiled = compile_board(board, project.sprites)
    paint(project, board, Language(project))
    replays = [Replay("", token=(500, 300))] if isinstance(board, Stage) else [Replay("", each) for each in _SCREENS]
    # An unfinished board may be refused; one that passes the checks must play and export.
    with contextlib.suppress(InputError) if has_errors else without_refusal():
        verdicts = [rules.score(compiled.playable, replay).figures() for replay in replays]
        exported = encode_checked(playable_fields(compiled.playable, compiled.boxes, {}), board.id)
        playable = playable_from(json.loads(exported))
        assert has_errors or [rules.score(playable, replay).figures() for replay in replays] == verdicts


def use_board(path):
    store = opened(path)
    project = store.saved
    board = next(each for name, each in project.boards.items() if store.root / store.file_of(project, name) == path)
    _try_out(project, board)
    with without_refusal():
        assert read_board(board_yaml(board)) == board
    edited = replace(board, hint="Edited", items=board.items[:0:-1])
    assert saved_and_read_again(store, with_board(project, edited)).boards[board.id] == edited


def use_sprite(path):
    store = opened(path)
    project, sprite = store.saved, store.saved.sprites["ice/ship"]
    _try_out(project, project.boards["2-6"])
    edited = replace(project, sprites={**project.sprites, sprite.id: replace(sprite, family="edited")})
    assert saved_and_read_again(store, edited).sprites == edited.sprites


def use_campaign(path):
    store = opened(path)
    project = store.saved
    list(check_campaign(project))
    for language in (Language(project), Language(project, "pl")):
        exported_text(language, set(project.boards), {world.id for world in project.campaign.worlds})
    paint(project, project.boards["1-1"], Language(project))
    edited = replace(project.campaign, title="Edited", families=project.campaign.families[:0:-1])
    assert saved_and_read_again(store, replace(project, campaign=edited)).campaign == edited


def contours(folder):
    create_project(folder, empty=True)
    for number, path in enumerate(_PATHS):
        (folder / f"{number}.path").write_text(path)
    return sorted(folder.glob("*.path"))


def use_contour(path):
    level = path.with_name("levels") / "contour.yaml"
    item = {"id": "a", "family": "a", "contour": path.read_bytes().decode(errors="replace")}
    missions = [{"type": "ring", "target": "a"}]
    level.write_text(json.dumps({"format": 1, "id": "contour", "items": [item], "missions": missions}))
    project = opened(level).saved
    board = project.boards["contour"]
    _try_out(project, board)
    rings = board.items[0].figure.rings
    assert [each.tolist() for each in Contour.from_rings(rings).rings] == [each.tolist() for each in rings]


def change_command(content, chance):
    at = chance.randrange(len(content) + 1)
    return content[:at] + chance.choice("MmZzLlHhVvCcSsQqTtAa.-e, ").encode() + content[at + chance.randrange(2) :]


_PATH_MUTATIONS = (mutations.change_bytes, mutations.cut_short, change_command, *[mutations.change_number] * 4)

TARGETS = [
    Target("level", _files("levels/*/[0-9]*.yaml"), use_board, _yaml(_LEVEL), 3),
    Target("stage", _files("levels/stages/*.yaml"), use_board, _yaml(_STAGE), 3),
    Target("sprite", _files("assets/sprites/ice/ship.yaml"), use_sprite, _yaml({"role": "key", "color": "red"}), 3),
    Target("campaign", _files("levels/campaign.yaml", keeps_polish=True), use_campaign, _yaml(_CAMPAIGN), 3),
    Target("contour", contours, use_contour, _PATH_MUTATIONS, 5),
]
