"""Starts Firefox or WebKit, offline and with a fresh profile, and gives a function that sends it WebDriver commands."""

import base64
import contextlib
import http.client
import io
import itertools
import json
import os
import socket
import subprocess
import time

from PIL import ImageGrab

_PATIENCE_SECONDS = 90
_FIREFOX_PREFERENCES = {
    # Marionette takes any free port, and writes its number into the profile.
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "app.update.disabledForTesting": True,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.region.network.url": "",
    **dict.fromkeys(("app.normandy.enabled", "extensions.update.enabled", "browser.search.update"), False),
    **dict.fromkeys(("extensions.systemAddon.update.enabled", "media.gmp-manager.updateEnabled"), False),
    **dict.fromkeys(("toolkit.telemetry.enabled", "toolkit.telemetry.unified"), False),
    **dict.fromkeys(("datareporting.policy.dataSubmissionEnabled", "datareporting.healthreport.uploadEnabled"), False),
    **dict.fromkeys(("network.captive-portal-service.enabled", "network.connectivity-service.enabled"), False),
    **dict.fromkeys(("browser.safebrowsing.update.enabled", "dom.push.connection.enabled"), False),
}
# Marionette's name and WebDriver's path for each command.
_COMMANDS = {
    "go": ("Navigate", "url"),
    "run": ("ExecuteScript", "execute/sync"),
    "act": ("PerformActions", "actions"),
    "resize": ("SetWindowRect", "window/rect"),
    "shoot": ("TakeScreenshot", "screenshot"),
}


def until(probe):
    """The first true value that it gives."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (value := probe()):
        assert time.monotonic() < deadline, "the browser did not get there in time"
        time.sleep(0.1)
    return value


@contextlib.contextmanager
def _running(command, home, **variables):
    folders = {f"XDG_{kind}_HOME": str(home / kind.lower()) for kind in ("CONFIG", "DATA", "CACHE")}
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **folders, **variables}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def firefox(home):
    """Debian has no geckodriver, so this speaks Firefox's own Marionette: WebDriver's commands over a socket."""
    (profile := home / "profile").mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _FIREFOX_PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
    with _running(command, home, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1", MOZ_CRASHREPORTER_DISABLE="1"):
        port = int(until(lambda: (file := profile / "MarionetteActivePort").exists() and file.read_text()))
        with socket.create_connection(("127.0.0.1", port), _PATIENCE_SECONDS) as link, link.makefile("rb") as answers:
            numbers = itertools.count()

            def receive():
                return json.loads(answers.read(int(b"".join(iter(lambda: answers.read(1) or b":", b":")))))

            def call(name, body):
                message = json.dumps([0, next(numbers), f"WebDriver:{name}", body]).encode()
                link.sendall(b"%d:%b" % (len(message), message))
                *_, error, result = receive()
                assert not error, error
                return (result or {}).get("value")

            receive()
            call("NewSession", {})
            yield lambda name, **body: call(_COMMANDS[name][0], body)


@contextlib.contextmanager
def webkit(home):
    """WebKitGTK's MiniBrowser, which has no updates or telemetry, and keeps nothing from an automated session."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    def call(method, path, body=None):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as link:
            link.request(method, path, None if body is None else json.dumps(body))
            answer = link.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def send(name, **body):
        if name != "shoot":
            return call("POST", f"{session}/{_COMMANDS[name][1]}", body)
        # The driver's own screenshot sometimes never answers, though the page is alive and painted.
        time.sleep(0.5)
        picture = ImageGrab.grab(xdisplay=display)
        picture.crop(picture.getbbox()).save(file := io.BytesIO(), "PNG")
        return base64.b64encode(file.getvalue())

    with _running(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"], home) as screen:
        display = f":{screen.stdout.readline().strip()}"
        driver = ["WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        with _running(driver, home, DISPLAY=display, WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1"):
            until(is_listening)
            session = f"/session/{call('POST', '/session', {'capabilities': {}})['sessionId']}"
            try:
                yield send
            finally:
                call("DELETE", session)
