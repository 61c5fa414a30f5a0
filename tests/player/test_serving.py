"""arkadia play and its server, with no browser."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from arkadia.pipeline.targets.bundle import serving
from arkadia.pipeline.targets.bundle.player import play_folder, player_files
from arkadia.pipeline.targets.bundle.serving import PlayerServer
from arkadia.storage.bundle.bundle_file import sha256
from tests.builders import replace_in, tree_of, write_json


def get(port, path, method="GET", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, headers={name.replace("_", "-"): each for name, each in headers.items()})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def list_in_manifest(bundle, name, content):
    manifest = json.loads((bundle / "manifest.json").read_text())
    write_json(bundle / "manifest.json", manifest | {"files": manifest["files"] | {name: sha256(content)}})


@pytest.fixture
def server(bundle):
    with PlayerServer(bundle, port=0) as started:
        yield started


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    for name in ("XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "cache"))


def test_an_export_holds_the_player(shared_bundle):
    exported = tree_of(shared_bundle)
    assert b"Brak po" in exported["index.html"]
    assert (player_files() | {"index.html": exported["index.html"]}).items() <= exported.items()


def test_files_have_their_types(server, bundle):
    picture = server.first_manifest["boards"]["walk"]["pictures"]["en"]
    types = {"index.html": "text/html", "runtime/index.mjs": "text/javascript", "manifest.json": "application/json"}
    for name, kind in (types | {"player/styles/base.css": "text/css", picture: "image/png"}).items():
        status, headers, body = get(server.port, f"/{name}?any")
        assert (status, headers.get_content_type(), body) == (200, kind, (bundle / name).read_bytes())
    assert get(server.port, "/")[2] == (bundle / "index.html").read_bytes()
    assert get(server.port, "/", "HEAD")[0] == 200


def test_only_listed_files_inside_the_bundle_are_served(server, bundle):
    for folder in (bundle, bundle.parent):
        (folder / "notes.txt").write_bytes(b"private")
    (bundle / "link.txt").symlink_to(bundle.parent / "notes.txt")
    for name in ("../notes.txt", "link.txt"):
        list_in_manifest(bundle, name, b"private")
    for path in ("/notes.txt", "/../notes.txt", "/%2e%2e/notes.txt", "/link.txt", "/levels/", "/%00"):
        status, _, body = get(server.port, path)
        assert status == 404 and b"private" not in body and os.fsencode(bundle.parent) not in body


def test_only_this_computers_names_are_answered(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"
    assert get(server.port, "/", Host=f"localhost:{server.port}")[0] == 200
    for host in (f"game.invalid:{server.port}", f"localhost.invalid:{server.port}", ""):
        assert get(server.port, "/manifest.json", Host=host)[0] == 403


def test_a_new_export_is_served_at_once(server, bundle, project, arkadia):
    _, headers, _ = get(server.port, "/levels/walk.json")
    assert headers["Cache-Control"] == "no-cache"
    assert get(server.port, "/levels/walk.json", If_None_Match=headers["ETag"])[::2] == (304, b"")
    replace_in(project / "levels/meadow/walk.yaml", "id: walk", "id: walk\nseconds: 45")
    assert arkadia("export", "--project", project, "--out", bundle, "--size", 400, "--locale", "en")[0] == 0
    status, _, body = get(server.port, "/levels/walk.json", If_None_Match=headers["ETag"])
    assert (status, json.loads(body)["seconds"]) == (200, 45)
    assert get(server.port, "/text/pl.json")[0] == 404
    assert not (bundle / "index.html").exists() and get(server.port, "/")[2] == player_files()["index.html"]


def test_a_zip_is_served(bundle, tmp_path):
    with PlayerServer(tmp_path / shutil.make_archive(tmp_path / "game", "zip", bundle), port=0) as server:
        assert get(server.port, "/levels/walk.json")[2] == (bundle / "levels/walk.json").read_bytes()


def test_the_usual_port_is_taken_when_it_is_free(bundle, monkeypatch):
    with PlayerServer(bundle, port=0) as first:
        monkeypatch.setattr(serving, "USUAL_PORT", first.port)
        with PlayerServer(bundle) as second:
            assert second.port != first.port
    with PlayerServer(bundle) as third:
        assert third.port == first.port


def test_what_cannot_be_served_is_explained(arkadia, bundle, project, tmp_path):
    def refusal(*arguments, port=0):
        status, out, errors = arkadia("play", "--no-open", "--port", port, *arguments)
        assert (status, out) == (2, "")
        return errors

    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is in use" in refusal(bundle, port=port)
    assert "has no level 'wlak'; try walk," in refusal(bundle, "--level", "wlak")
    assert "has no language 'de'; try en, ar, pl" in refusal(bundle, "--locale", "German")
    assert "has no manifest.json" in refusal(project)
    assert str(tmp_path / "nowhere") in refusal(tmp_path / "nowhere")
    assert "did you mean walk" in refusal("--project", project, "--level", "wlak")
    replace_in(project / "levels/meadow/walk.yaml", "id: walk", "id: walk\ndraft: true")
    assert "walk is a draft" in refusal("--project", project, "--level", "walk")
    (bundle / "manifest.json").write_text("{")
    assert "manifest.json: line 1" in refusal(bundle)


def test_a_project_with_errors_is_not_served(arkadia, project):
    (project / "assets/boards/walk.svg").unlink()
    status, out, errors = arkadia("play", "--project", project, "--port", 0, "--no-open")
    assert (status, out) == (1, "") and "Nothing was exported" in errors


def test_each_project_has_its_own_folder_in_the_cache(tmp_path):
    first, second = (play_folder(tmp_path / parent / "game") for parent in "ab")
    assert first != second and first.is_relative_to(tmp_path / "cache")
    assert play_folder(tmp_path / "b/../a/game") == first


@pytest.mark.skipif(os.name == "nt", reason="needs a shell script and SIGINT")
def test_play_exports_the_project_opens_the_browser_and_ends_on_ctrl_c(project, tmp_path):
    before = tree_of(project)
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    command = [sys.executable, "-m", "arkadia", "play", "--port", "0", "--level", "walk", "--locale", "pl"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=project, env=os.environ | {"BROWSER": str(browser)}, **pipes) as process:
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:") and address.endswith("/#level=walk&lang=pl")
            assert process.stdout.readline() == f"opened {address}\n"
            assert get(urlsplit(address).port, "/")[2] == (play_folder(project) / "index.html").read_bytes()
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0 and "Traceback" not in process.stderr.read()
        finally:
            process.kill()
    assert tree_of(project) == before
