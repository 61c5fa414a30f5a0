"""Playtest, a match, and the report of the replays."""

import contextlib
from dataclasses import replace

from arkadia.__main__ import main
from arkadia.model.match import Phase
from arkadia.model.replay import Device
from arkadia.pipeline.collecting.inbox import Inbox
from arkadia.pipeline.collecting.server import CollectingServer
from arkadia.storage.bundle.replay_file import read_replay, replay_data
from tests.pipeline.collecting.testers import send
from tests.player.browser import chromium
from tests.screenshots.camera import nudge


def _draw(editor, screen, replay):
    for stroke in read_replay(replay).strokes:
        editor.drag_at(screen, *(point[:2] for point in stroke))


def broken_replays(camera):
    """The steps of docs/guides/qa.md."""
    with camera.editor("2-6") as editor:
        page = editor.allow_analysis().page
        editor.press("F6")
        editor.wait()
        _draw(editor, page.playtest.player_view.screen_canvas, camera.root / "levels/ice/2-6.replays/mistake.json")
        camera.shoot(editor, "as-a-player", page.playtest.player_view)
        editor.click(page.playtest.player_view.advance_button)
        editor.press("Delete")
        editor.open_replay("mistake")
        camera.shoot(editor, "playtest")
        editor.button("design")
        nudge(editor, "bat-1", 40, -110)
        editor.wait()
        editor.click(page.problems.review_button)
        camera.shoot(editor, "review", page.review.centre, page.review.side, bottom=-50)
        editor.press("Ctrl+S")
    if "report" in camera.wanted:
        # From the project's folder, so that the page names its files by short paths.
        with contextlib.chdir(camera.root):
            main(["replay", "--report", "report"])
        with chromium() as browser:
            tab = browser.new_page(viewport={"width": 1000, "height": 790})
            tab.goto((camera.root / "report/index.html").as_uri())
            camera.shoot_page(tab, "report")


def match(camera):
    """Up to the last player's verdict on the first level."""
    with camera.editor("2-6") as editor:
        editor.press("F7")
        workspace = editor.page.match
        workspace.forms.form.fields["Seed"].spin.setValue(1)
        editor.click(workspace.forms.form.fields["Start the match"])
        for name in ("best", "mistake", "safe"):
            _draw(editor, workspace.player_view.screen_canvas, camera.root / f"levels/ice/2-1.replays/{name}.json")
            editor.click(workspace.player_view.advance_button)
        while (workspace.match.phase, workspace.match.current) != (Phase.SCORING, 2):
            if workspace.match.phase is Phase.STAGE:
                editor.drag_at(workspace.canvas, (500, 880), (500, 680))
                editor.qtbot.waitUntil(lambda: "Move" in workspace.forms.form.fields)
            editor.click(workspace.forms.form.fields["Move"])
        camera.shoot(editor, "match")


def playtest(camera):
    """The server listens on loopback, under a name that no network has."""
    with camera.editor("2-6") as editor:
        state, bundle = editor.window.state.playtest, camera.scratch / "bundle"
        main(["export", "--project", str(camera.root), "--out", str(bundle), "--world", "ice", "--size", "32"])
        state.start(lambda: CollectingServer(bundle, Inbox(state.folder), name="playtest.test"), lambda _: None)
        editor.wait()
        editor.menu("collected-plays")
        editor.wait()
        names = [(level, name) for level in ("2-4", "2-5", "2-6") for name in ("safe", "best", "mistake")]
        for number, (level, name) in enumerate(names):
            play = read_replay(camera.root / f"levels/ice/{level}.replays/{name}.json")
            who = {"play_id": f"{number:032x}", "tester": f"Script {'ABC'[number % 3]}", "device": Device.PHONE}
            send(state.server.address(), replay_data(replace(play, attempt=1, **who)), Host="playtest.test")
        editor.wait_until(lambda: len(state.plays) == len(names))
        plays = editor.window.collecting.panel.list
        editor.click(plays.viewport(), plays.visualRect(plays.model().index(0, 0)).center())
        camera.shoot(editor, "playtests")
