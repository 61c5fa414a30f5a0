import hashlib
import json
import random
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.builders import SMALL_CAMPAIGN, box, item, level_data, replay_data, write_json
from tests.conformance.sheet import move, path
from tests.runtime.node import in_node

REPLAY = replay_data([path(100, 100, 300, 100)], level="constructor")
LEVEL_FILE = "levels/100% #1.json"


@pytest.fixture
def bundle(tmp_path):
    """The least that the schemas allow, under awkward names."""
    folder = tmp_path / "gra żółta"
    contents = {
        LEVEL_FILE: level_data([item("hero", box(100, 100))], [move("hero", 1, 2)], id="constructor"),
        "text/pl.json": {"format": "arkadia.text", "version": 1, "language": "pl", "strings": {"__proto__": "Gra"}},
        "boards/a.png": "a picture",
    }
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True)
        write_json(folder / name, content)
    manifest = {"format": "arkadia.manifest", "version": 1, "rules": 1, "title": "__proto__", "source_language": "en"}
    manifest |= {"languages": ["pl"], "worlds": [], "stages": []}
    manifest["boards"] = {"constructor": {"file": LEVEL_FILE, "pictures": {"pl": "boards/a.png"}}}
    manifest["files"] = {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in contents}
    write_json(folder / "manifest.json", manifest)
    return folder


@pytest.fixture
def served(bundle):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=bundle.parent)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}/gra%20%C5%BC%C3%B3%C5%82ta"
        server.shutdown()


def test_an_exported_campaign_scores_as_in_python(arkadia, campaign_root, tmp_path):
    out = tmp_path / "out"
    assert arkadia("export", "--project", campaign_root, "--out", out, "--world", "ice", "--size", 400)[0] == 0
    replays = [
        json.loads(file.read_bytes()) for file in sorted((SMALL_CAMPAIGN / "levels").glob("*/2-6.replays/*.json"))
    ]
    body = """const bundle = await loadBundle(given.out);
        const { strings, direction } = await bundle.text("pl");
        const verdicts = await Promise.all(given.replays.map(bundle.score));
        const title = strings[(await bundle.level("2-6")).text.title];
        return [verdicts, title, direction, bundle.pictureUrl("2-6"), bundle.thumbnailUrl("2-6", "pl")];"""
    verdicts, title, *rest = in_node(body, out=out, replays=replays)
    assert len(verdicts) > 1
    for verdict, replay in zip(verdicts, replays, strict=True):
        assert {name: verdict[name] for name in replay["expect"]} == replay["expect"]
    assert json.dumps(title, ensure_ascii=False) in (out / "text/pl.json").read_text(encoding="utf-8")
    files = json.loads((out / "manifest.json").read_bytes())["boards"]["2-6"]
    assert rest == ["ltr", (out / files["pictures"]["en"]).as_uri(), (out / files["thumbnails"]["pl"]).as_uri()]


def test_every_kind_of_source(bundle, served):
    body = """const read = async (name) => readFileSync(`${given.folder}/${name}`);
        const sources = [given.folder, new URL(given.file), given.web, `${given.web}/`, read];
        return Promise.all(sources.map(async (source) => {
          const bundle = await loadBundle(source);
          const { strings, direction } = await bundle.text();
          const words = [strings[bundle.manifest.title], typeof strings.toString, direction];
          return [(await bundle.score(given.replay)).total, ...words, bundle.thumbnailUrl("constructor")];
        }));"""
    found = in_node(body, folder=bundle, file=bundle.as_uri(), web=served, replay=REPLAY)
    roots = [f"{bundle.as_uri()}/"] * 2 + [f"{served}/"] * 2 + [""]
    assert found == [[2, "Gra", "undefined", "ltr", f"{root}boards/a.png"] for root in roots]


def test_what_the_bundle_lacks_is_named(bundle, served):
    (bundle / "text/pl.json").unlink()
    body = """const [bundle, web] = await Promise.all([given.folder, given.web].map(loadBundle));
        return Promise.all([
          () => bundle.level("__proto__"), () => bundle.pictureUrl("toString"), () => bundle.text("../pl"),
          () => bundle.score({ ...given.replay, level: "9-9" }), () => bundle.score({}), bundle.text, web.text,
          () => loadBundle(`${given.folder}/text`), () => loadBundle(7), () => loadBundle(async () => "{}"),
        ].map(refusal));"""
    assert in_node(body, folder=bundle, web=served, replay=REPLAY) == [
        'the bundle has no level or stage "__proto__"',
        'the bundle has no level or stage "toString"',
        'the bundle has no language "../pl"; it has pl',
        'the bundle has no level or stage "9-9"',
        'replay: is not a replay: its "format" is missing, and must be "arkadia.replay"',
        f"{bundle}/text/pl.json: can't be read: no such file or directory",
        f"{served}/text/pl.json: can't be read: the server answered 404",
        f"{bundle}/text/manifest.json: can't be read: no such file or directory",
        "a bundle's source must be a URL, a folder's path or a function",
        "manifest.json: can't be read: the source must give a Uint8Array",
    ]


def test_a_changed_file_is_refused(bundle):
    (bundle / LEVEL_FILE).write_text((bundle / LEVEL_FILE).read_text().replace('"points": 2', '"points": 9'))
    body = "return refusal(async () => (await loadBundle(given.folder)).score(given.replay));"
    assert in_node(body, folder=bundle, replay=REPLAY).startswith(f"{bundle / LEVEL_FILE}: does not match its SHA-256")


def test_files_are_checked_without_webcrypto(bundle):
    """A page served by plain HTTP has none. The sizes lie on each side of where the padding takes another block."""
    manifest = json.loads((bundle / "manifest.json").read_text())
    names = []
    for size in (0, 1, 55, 56, 63, 64, 65, 119, 120, 100_000):
        (bundle / (name := f"{size}.bin")).write_bytes(content := random.Random(size).randbytes(size))
        manifest["files"][name] = hashlib.sha256(content).hexdigest()
        names.append(name)
    write_json(bundle / "manifest.json", manifest)
    (bundle / "64.bin").write_bytes(bytes(64))
    body = """
        delete globalThis.crypto;
        const { fileBytes } = await loadBundle(given.folder);
        const answers = await Promise.all(given.names.map((name) => refusal(() => fileBytes(name))));
        return [typeof crypto, given.names.filter((_, index) => answers[index] !== "not refused")];
    """
    assert in_node(body, folder=bundle, names=names) == ["undefined", ["64.bin"]]


def test_a_link_out_of_the_bundle_is_refused(bundle, tmp_path):
    (bundle / LEVEL_FILE).symlink_to((bundle / LEVEL_FILE).rename(tmp_path / "outside.json"))
    body = "return refusal(async () => (await loadBundle(given.folder)).level('constructor'));"
    assert in_node(body, folder=bundle) == f"{bundle / LEVEL_FILE}: is a link that leaves the bundle"


def test_a_newer_or_straying_manifest_is_refused_before_anything_else_is_read(bundle):
    manifest = json.loads((bundle / "manifest.json").read_bytes())
    names = ["../a.json", "levels/../../a.json", "/a.json", "..\\a.json", "C:a.json"]
    changes = [{"version": 2}, {"rules": 2}, {"boards": {"constructor": {"file": "../a.json", "pictures": {}}}}]
    changes += [{"files": manifest["files"] | {name: "0" * 64}} for name in names]
    body = """return Promise.all(given.manifests.map((manifest) => refusal(async () => {
          const read = async (name) => name === "manifest.json" && Buffer.from(JSON.stringify(manifest));
          await (await loadBundle(read)).level("constructor");
        })));"""
    newer = "version 2 is newer than this Arkadia, which reads version 1; update it"
    assert in_node(body, manifests=[manifest | change for change in changes]) == [
        f"manifest.json: version: {newer}",
        f"manifest.json: rules: {newer}",
        'manifest.json: "../a.json" is not a file of the bundle',
        *(f"manifest.json: files: the path {json.dumps(name)} is not a plain path inside the bundle" for name in names),
    ]


def test_a_file_is_read_once_and_again_only_after_a_failure(bundle):
    body = """let reads = 0;
        const bundle = await loadBundle(async (name) => {
          if (++reads === 2) throw new Error("offline");
          return readFileSync(`${given.folder}/${name}`);
        });
        const first = await refusal(() => bundle.score(given.replay));
        await Promise.all([bundle.score(given.replay), bundle.level("constructor"), bundle.score(given.replay)]);
        return [first, reads];"""
    assert in_node(body, folder=bundle, replay=REPLAY) == [f"{LEVEL_FILE}: can't be read: offline", 3]
