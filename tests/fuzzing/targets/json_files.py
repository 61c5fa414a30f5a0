"""The JSON formats, in both engines."""

import json
from random import Random

from arkadia.api import Bundle, Scorer
from arkadia.compile import compile_board
from arkadia.errors import InputError
from arkadia.model.match import MatchLog
from arkadia.pipeline.regression.matches import board_ids, end_of_match, match_differences
from arkadia.pipeline.reports.exported_board import as_board, bundled_picture
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.driver import export_project
from arkadia.render.image import render_image
from arkadia.storage.bundle.bundle_file import sha256
from arkadia.storage.bundle.json_file import encode_json
from arkadia.storage.bundle.json_patch import write_fields
from arkadia.storage.bundle.match_file import write_match
from arkadia.storage.bundle.playable_file import playable_fields, read_playable
from arkadia.storage.bundle.replay_file import read_replay, write_replay
from arkadia.storage.project.store import ProjectStore
from arkadia.text.language import BoardText
from tests import matches
from tests.builders import SMALL_CAMPAIGN, copy_small_campaign
from tests.fuzzing import mutations
from tests.fuzzing.javascript import in_javascript
from tests.fuzzing.projects import PICTURE_SIDE, without_refusal
from tests.fuzzing.registry import Target
from tests.matches import read_match

_SMALL = BundleOptions(sizes=(16,), worlds=("jungle",), locales=("en",))


def _greedy(level_id):
    return next(SMALL_CAMPAIGN.glob(f"levels/*/{level_id}.replays/greedy.json"))


def _score_in_both(level, replay):
    theirs = in_javascript(level=level, replay=replay)
    try:
        verdict = Scorer(level).score(replay, reasons=True)
    except InputError as error:
        assert "refusal" in theirs, f"only Python refuses: {error}"
        raise
    assert "verdict" in theirs, f"only JavaScript refuses: {theirs}"
    assert theirs["verdict"] == {name: value for name, value in verdict.items() if name not in ("sum", "reasons")}


def exported_boards(folder):
    project = ProjectStore(SMALL_CAMPAIGN).saved
    for board in project.boards.values():
        compiled = compile_board(board, project.sprites)
        (folder / f"{board.id}.json").write_bytes(encode_json(playable_fields(compiled.playable, compiled.boxes, {})))
    return sorted(folder.iterdir())


def use_exported_board(path):
    _score_in_both(path, _greedy(path.stem))
    render_image(as_board(read_playable(path), ""), BoardText(), path.parent, PICTURE_SIDE)


def replays(folder):
    copies = {level.with_suffix(".replay"): _greedy(level.stem) for level in exported_boards(folder)}
    for copy, original in copies.items():
        copy.write_bytes(original.read_bytes())
    return list(copies)


def _save_both_ways(path, read, write):
    first = read(path)
    with without_refusal():
        write_fields(path, {"remark": "Edited"})
        assert read(path) == first
        write(path, first)
        assert read(path) == first


def use_replay(path):
    _score_in_both(path.with_suffix(".json"), path)
    _save_both_ways(path, read_replay, write_replay)


def match_logs(folder):
    chance, match, moves = Random(1), matches.new_match(levels=2), []
    while match.current is not None:
        moves.append(matches.random_move(match, chance))
        match = match.play(moves[-1])
    write_match(folder / "match.json", MatchLog(match.setup, tuple(moves), match.figures(), {"level-1": "0"}))
    return [folder / "match.json"]


def use_match_log(path):
    log = read_match(path)
    try:
        boards = {name: matches.BOARDS[name] for name in board_ids(log) if name in matches.BOARDS}
        match_differences(log.expect or {}, end_of_match(log, boards), log, boards, ["level-1"])
    except InputError as error:
        raise error.in_file(path) from error
    _save_both_ways(path, read_match, write_match)


def _export(folder, name):
    assert not export_project(
        ProjectStore(copy_small_campaign(folder)).saved, BundleTarget(_SMALL), folder / name
    ).errors
    return folder / name


def bundle_files(folder):
    bundle = _export(folder, "bundle")
    (folder / "manifest.json").write_bytes((bundle / "manifest.json").read_bytes())
    return [bundle / "manifest.json", bundle / "text/en.json"]


def _use_bundle(path):
    bundle = Bundle(path)
    for locale in bundle.manifest["languages"]:
        bundle.text(locale)
    return bundle.score(_greedy("1-1"))


def use_bundle_file(path):
    bundle = next(folder for folder in path.parents if folder.name == "bundle")
    if path.name != "manifest.json":
        # With the right hash, or the spoilt file would never be parsed.
        manifest = json.loads((bundle.parent / "manifest.json").read_bytes())
        manifest["files"]["text/en.json"] = sha256(path.read_bytes())
        (bundle / "manifest.json").write_text(json.dumps(manifest))
    try:
        theirs = in_javascript(bundle=bundle, replay=_greedy("1-1"))
        bundled_picture(bundle / "levels/1-1.json", "1-1")
        verdict = _use_bundle(bundle)
        assert theirs.get("verdict", verdict) == verdict
    finally:
        (bundle / "manifest.json").write_bytes((bundle.parent / "manifest.json").read_bytes())


_ZIP_MUTATIONS = (*mutations.BINARY, mutations.change_zip_directory, mutations.inside_zip(*mutations.JSON))

TARGETS = [
    Target("exported-level", exported_boards, use_exported_board, mutations.JSON, 8),
    Target("replay", replays, use_replay, mutations.JSON, 8),
    Target("match", match_logs, use_match_log, mutations.JSON, 8),
    Target("bundle", bundle_files, use_bundle_file, mutations.JSON, 8),
    Target("bundle-zip", lambda folder: [_export(folder, "bundle.zip")], _use_bundle, _ZIP_MUTATIONS, 8),
]
