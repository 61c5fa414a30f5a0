"""Scripted testers of the frozen project's one level, and what they send."""

import http.client
import json
from contextlib import closing
from urllib.parse import urlsplit

from tests.builders import SMALL_CAMPAIGN

FROZEN = SMALL_CAMPAIGN.with_name("format-1-playtest")
VERSION = "5fb59f23f7c1"


def play(number=1, **fields):
    """It scores 2: the mission's 3, less the crab."""
    ink = {"shields": 0, "strokes": [[[60, 410, 0], [450, 410, 900]]]}
    who = {"play_id": f"{number:032x}", "tester": "Tester A", "attempt": 1, "device": "phone"}
    return {"format": "arkadia.replay", "version": 1, "level": "hoard", "recorded_on": VERSION} | who | ink | fields


def ask(address, method="GET", body=None, **headers):
    url = urlsplit(address)
    with closing(http.client.HTTPConnection("127.0.0.1", url.port, timeout=30)) as connection:
        connection.request(method, url.path, body, {name.replace("_", "-"): each for name, each in headers.items()})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def send(link, data, **headers):
    """The answer's status, `kept` and `retry`."""
    body = data if isinstance(data, bytes) else json.dumps(data).encode()
    status, _, answer = ask(f"{link}plays", "POST", body, **({"Content_Type": "application/json"} | headers))
    return status, json.loads(answer)["kept"], json.loads(answer)["retry"]


def stored(folder):
    return [json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))]
