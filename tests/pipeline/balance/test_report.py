import re
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from arkadia import rules
from arkadia.analysis.curve import curve_of
from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.balance import CAVEAT, RECORDED, Balance, Mishap, Skill, Tally, Trial
from arkadia.model.board import Item, Stage
from arkadia.model.match import Token
from arkadia.model.project import Campaign, World
from arkadia.model.replay import Replay
from arkadia.model.roles import Role
from arkadia.model.solution import Solution, Unreached
from arkadia.model.verdict import Entry, EntrySource
from arkadia.pipeline.balance import report as balance_report
from arkadia.pipeline.balance.report import write_report
from tests.pipeline.pages import MARKUP, MARKUP_AS_SHOWN, Page
from tests.text.projects import edited, harbour, items, saved

TRIAL = Trial(600, 7)


@pytest.fixture(autouse=True)
def _small_pictures(monkeypatch):
    monkeypatch.setattr(balance_report, "_PICTURE_SIDE", 200)


def tally(totals, **counts):
    return Tally(Counter(totals), **{name: Counter(each) for name, each in counts.items()})


def balance(board, mean=5, groups=None, best=10, bound=10, unreached=(), token=None):
    playable, play = compile_board(board, {}).playable, Replay(board.id, token=token)
    found, safe = (
        replace(rules.score(playable, play), entries=(Entry(EntrySource.MISSION, "", n),)) for n in (best, 4)
    )
    solution = Solution(play, found, bound, play, safe, unreached)
    return Balance(playable, solution, groups or {skill.value: tally({mean: 200}) for skill in Skill})


def report(folder, balances, project=None, trial=TRIAL, **options):
    curve = curve_of(project.campaign if project else Campaign(), {b.playable.id: b.difficulty for b in balances})
    return Page(write_report(folder, balances, curve, project, trial, **options))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def dock():
    return harbour().boards["dock"]


def voyage():
    """The second world is easier than the first."""
    means = {"a": 7, "b": 5, "c": 5, "d": 9}
    boards = {name: replace(dock(), id=name, title=f"Title {name}", identity=object()) for name in means}
    worlds = (World("sea", "Sea", ("a", "b"), "b"), World("sky", "Sky", ("c", "d")))
    project = replace(harbour(), boards=boards, campaign=replace(harbour().campaign, worlds=worlds))
    return [balance(boards[name], mean) for name, mean in means.items()], project


def test_a_level_shows_its_figures_and_rates(tmp_path):
    novice = tally(
        {-2: 50, 10: 150},
        missions={"ring": 900},
        completed={"ring": 150},
        items={"crab-1": 50, "crab-2": 1},
        mishaps={Mishap.VOID: 20},
    )
    groups = {"novice": novice, "expert": tally({10: 200}, missions={"ring": 999}, completed={"ring": 199})}
    found = balance(dock(), groups=groups, bound=12, unreached=(Unreached("gain", "pearl", "No way to the pearl."),))
    page = report(tmp_path, [found], harbour(), replace(TRIAL, penalties=(Token.CRAMP, Token.CLAW)))
    for words in (
        "dock The Yellow Boat World 1, level 1 · Sea",
        "Difficulty 0.12 Best found 10 Bound 12 Safe total 4 Plays 400",
        "Novice mean 7.5 75% of best mostly -2 to 10",
        "A total of -2: 50 plays, 25%",
        "Ring crate ×5 ring 75% 4.5 of 5 >99% 5.0 of 5",
        "A crab-1 trap 25% 0% B crab-2 trap <1% 0%",
        "The screen is void 10% 0%",
        "No way to the pearl.",
        "600 plays",
        "Seed 7. Penalties: Cramp, Claw.",
        CAVEAT,
    ):
        assert words in page.text
    assert "best possible" not in page.text.lower()
    assert "Best possible 10" in report(tmp_path, [balance(dock())]).text


def test_the_curve_places_links_and_flags_each_level(tmp_path):
    page = report(tmp_path, *voyage())
    plot = ElementTree.fromstring(re.search(r'<svg class="curve".*?</svg>', page.source, re.S)[0])
    points = plot.findall("a")
    assert [each.get("href") for each in points] == [f"#{each['id']}" for tag, each in page.tags if tag == "article"]
    columns = [float(each[0].get("x")) + float(each[0].get("width")) / 2 for each in points]

    def columns_with(glyph):
        boxes = plot.findall(f"use[@href='#{glyph}']")
        middles = [float(box.get("x")) + float(box.get("width")) / 2 for box in boxes if float(box.get("y")) < 260]
        return [any(abs(column - middle) < 1 for middle in middles) for column in columns]

    assert columns_with("crown") == [False, True, False, False]
    assert columns_with("warning") == [False, False, False, True]
    a, c, d = (float(dot.get("cy")) for dot in plot.findall("circle"))
    assert c < a < d
    sea, sky = plot.findall("path[@stroke-width='2']")
    assert (sea.get("stroke-dasharray"), bool(sky.get("stroke-dasharray"))) == (None, True)
    assert float(sky.get("d").rpartition(",")[2]) == pytest.approx(a)
    assert points[1].findtext("rect/title") == "b Title b (boss): 0.50"
    assert "Sky mean 0.30 out of order c Title c 0.50 10 10 4 50% 50% 50% 0% 600" in page.text
    alone = "".join(ElementTree.parse(tmp_path / "curve.svg").getroot().itertext())
    for words in ("Sky (0.30) is no harder than Sea (0.40)", "d (0.10) is much easier", CAVEAT):
        assert words in page.text
        assert words in " ".join(alone.split())


def test_the_page_needs_only_the_files_beside_it(tmp_path):
    page = report(tmp_path, *voyage())
    wanted = {*page.values("src"), *page.values("href")} - {f"#{name}" for name in page.values("id")}
    assert wanted == contents(tmp_path).keys() - {"index.html"}


def test_level_text_is_never_markup(tmp_path):
    first, *others = dock().items
    crab = replace(others.pop(), id=MARKUP)
    mission = replace(dock().missions[0], id=MARKUP, family=MARKUP)
    level = replace(dock(), id=MARKUP, title=MARKUP, items=(first, *others, crab), missions=(mission,))
    worlds = (World("sea", MARKUP, ("dock",)), World(MARKUP, "", (MARKUP,)))
    project = replace(harbour(), boards={"dock": dock(), MARKUP: level}, campaign=Campaign(MARKUP, worlds=worlds))
    balances = [balance(dock()), balance(level, 9, unreached=(Unreached("gain", MARKUP, MARKUP),))]
    page = report(tmp_path, balances, project)
    assert page.text.startswith(f"Balance of {MARKUP_AS_SHOWN} ")
    assert f"The best play found on {MARKUP_AS_SHOWN}" in page.values("alt")
    assert f"crab ({MARKUP_AS_SHOWN})" in page.values("title")
    alone = (tmp_path / "curve.svg").read_text(encoding="utf-8")
    for source in (page.source, alone):
        assert not any(markup in source for markup in ("<script", "<b>x", "R&D", "\x01", "&amp;lt;"))
    assert f"{MARKUP_AS_SHOWN} {MARKUP_AS_SHOWN}: 0.10" in "".join(ElementTree.fromstring(alone).itertext())


def test_recorded_plays_are_not_called_simulated(tmp_path):
    page = report(tmp_path, [balance(dock(), groups={RECORDED: tally({3: 2, 14: 1})})])
    assert "3 plays of 1 board" in page.text
    assert "recorded replays" in page.text
    assert "Seed" not in page.text
    assert "mostly 3" not in page.text
    assert CAVEAT not in page.text + (tmp_path / "curve.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(("totals", "best"), [((0,), 0), ((-900, -1, 0, 333, 5000, 5001), 5000), ((-3,), -1)])
def test_every_total_has_a_bar_within_the_plot(tmp_path, totals, best):
    page = report(tmp_path, [balance(dock(), groups={RECORDED: tally(dict.fromkeys(totals, 1))}, best=best)])
    plot = ElementTree.fromstring(re.search(r'<svg class="spread".*?</svg>', page.source, re.S)[0])
    bars = [(float(each.get("x")), float(each.get("width"))) for each in plot.findall("rect[@class='accent']")]
    assert bars and all(0 <= x < x + width <= float(plot.get("viewBox").split()[2]) for x, width in bars)
    assert sum(map(int, re.findall(r"A total of [-\d to]+: (\d+) play", page.text))) == len(totals)


def test_a_stage_shows_its_token_and_its_heat(tmp_path):
    areas = (
        Item("pool", Contour.from_rect(Rect(100, 200, 200, 200)), Role.AREA, points=3),
        Item("pit", Contour.from_rect(Rect(600, 200, 200, 200)), Role.AREA, deadly=True),
    )
    groups = {"novice": tally({0: 5, 3: 5}, items={"pool": 5, "pit": 4}, heat={(35, 30): 5})}
    page = report(tmp_path, [balance(Stage("lake", items=areas), groups=groups, token=(400, 600))])
    assert "Landed on Novice A pool area, +3 50% Hit Novice B pit deadly 40%" in page.text
    best, heat = (Image.open(tmp_path / name).convert("L") for name in page.values("src"))
    token, mishap = (84, 120), (142, 122)
    assert best.getpixel(token) < 128 < heat.getpixel(token)
    assert heat.getpixel(mishap) < 128 < best.getpixel(mishap)


def test_another_version_of_a_level_does_not_borrow_its_title(tmp_path):
    earlier = replace(dock(), items=dock().items[1:])
    page = report(tmp_path, [balance(earlier), balance(dock())], harbour())
    assert re.findall(r"<h3>.*?<bdi>(.*?)</bdi>", page.source) == ["", "The Yellow Boat"]
    assert len(set(page.values("src"))) == 4


def test_among_many_items_the_trap_that_is_hit_has_a_letter(tmp_path):
    level = replace(dock(), items=items("crab", 40))
    page = report(tmp_path, [balance(level, groups={RECORDED: tally({0: 1}, items={"crab-40": 1})})])
    assert "Hit: 40 rows" in page.text
    assert "Z crab-40 trap 100%" in page.text


def test_workers_write_the_same_bytes(tmp_path, monkeypatch):
    monkeypatch.undo()
    balances, project = voyage()
    report(tmp_path / "here", balances[:2], project)
    monkeypatch.setattr(balance_report, "_LEAST_FOR_WORKERS", 2)
    monkeypatch.setenv("ARKADIA_CORES", "2")
    steps = []
    report(tmp_path / "there", balances[:2], project, progress=lambda *step: steps.append(step))
    assert contents(tmp_path / "here") == contents(tmp_path / "there")
    assert steps == [(1, 2), (2, 2)]


def test_writing_again_removes_only_the_earlier_report(tmp_path):
    report(tmp_path / "old", *voyage())
    own = {"notes.txt": b"mine", "keep.jpg": (tmp_path / "old/board-04-heat.jpg").read_bytes()}
    for name, content in own.items():
        (tmp_path / "old" / name).write_bytes(content)
    for folder in ("old", "new"):
        report(tmp_path / folder, [balance(dock())])
    assert contents(tmp_path / "old") == contents(tmp_path / "new") | own


def test_a_report_of_the_first_release_is_replaced(tmp_path):
    for name in ("index.html", "curve.svg", "board-09-heat.jpg"):
        (tmp_path / name).write_text('<!-- name="generator" content="arkadia balance" -->')
    report(tmp_path, [balance(dock())])
    assert contents(tmp_path).keys() == {"index.html", "curve.svg", "board-01-best.jpg", "board-01-heat.jpg"}


def test_a_cancelled_report_leaves_the_earlier_one(tmp_path):
    def cancel(done, total):
        if done == total:
            raise KeyboardInterrupt

    report(tmp_path, [balance(dock())])
    before = contents(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        report(tmp_path, *voyage(), progress=cancel)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["index.html", "curve.svg", "board-01-best.jpg", "board-09-heat.jpg"])
def test_a_file_that_no_report_wrote_is_left_alone(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(InputError, match="will not be replaced"):
        report(tmp_path, [balance(dock())])
    assert contents(tmp_path) == {name: b"mine"}


def test_a_report_of_nothing_says_so(tmp_path):
    assert "There is no ready level." in report(tmp_path, []).text


def test_the_command_writes_the_report_with_a_source_files_title(tmp_path, arkadia):
    mission = replace(dock().missions[0], times=1)
    root = saved(edited(harbour(tmp_path / "game"), items=items("crate", 1), missions=(mission,), adventures=()))
    source = next(root.rglob("dock.yaml"))
    status, output, errors = arkadia("balance", source, "--plays", 6, "--json", "--report", tmp_path / "out")
    assert (status, output[:2]) == (0, "[{")
    assert errors.endswith(f"The report is in {tmp_path / 'out/index.html'}\n")
    assert "dock The Yellow Boat" in Page(tmp_path / "out/index.html").text


def test_the_command_refuses_a_folder_before_it_plays(tmp_path, arkadia):
    root = saved(harbour(tmp_path / "game"))
    (tmp_path / "file").write_text("mine")
    status, output, errors = arkadia("balance", "--project", root, "--report", tmp_path / "file")
    assert (status, output) == (2, "")
    assert "can't be made a folder" in errors
    assert "Playing" not in errors
