"""The bundled campaign, exported and played. ARKADIA_EVERY_BOARD=1 plays all its boards, which takes a minute."""

import math
import os

import shapely

from arkadia.analysis.flick import TokenSlide
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from tests.campaign.bundled import LEVELS, PROJECT, replay

ONE_OF_EACH_KIND = {
    *(world.levels[-1] for world in PROJECT.campaign.worlds),
    *PROJECT.campaign.stages,
    next(name for name, level in LEVELS.items() if level.memory),
}
PLAYED = {
    name: PROJECT.boards[name]
    for name in sorted(PROJECT.boards if os.environ.get("ARKADIA_EVERY_BOARD") else ONE_OF_EACH_KIND)
}


def drag_to(stage, rest):
    way = (rest[0] - stage.start[0], rest[1] - stage.start[1])
    # The way grows with the square of the drag.
    share = 1 / math.sqrt(math.dist(TokenSlide(stage.start, way, 1000).rest, stage.start) / math.hypot(*way))
    return (400, 700), (400 + share * way[0], 700 + share * way[1])


def corners_of(stroke):
    """Each move of the mouse waits for a frame."""
    points = [point[:2] for point in stroke]
    return shapely.LineString(points).simplify(3).coords if points[1:] else points


def test_every_board_is_exported_and_best_plays_score_as_much_in_the_browser(new_player, tmp_path, with_workers):
    options = BundleOptions(player=True, sizes=(200,), locales=("en",))
    assert not export_project(PROJECT, BundleTarget(options), tmp_path / "bundle").errors
    player, totals = new_player(tmp_path / "bundle"), {}
    for name, board in PLAYED.items():
        best = replay(name, "best")
        player.open(f"level={name}").page.get_by_role("heading", name=board.title, level=1).wait_for()
        if best.token:
            player.find(".aiming").wait_for()
            player.draw(*drag_to(board, best.token), sheet=".board")
        else:
            player.press("Start", *["Draw now"] * board.memory)
            for stroke in best.strokes:
                player.draw(*corners_of(stroke))
            player.press("Done")
        totals[name] = player.total
    assert totals == {name: replay(name, "best").expect["total"] for name in PLAYED}
