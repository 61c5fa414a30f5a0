"""arkadia play --collect, and the choice of an address."""

import os
import signal
import subprocess
import sys

import cv2
import ifaddr
import numpy as np
import pytest

from arkadia.errors import InputError
from arkadia.pipeline.collecting.link import Link, network_address, new_secret, remember_link
from tests.pipeline.collecting.testers import play, send, stored


def read_qr(text):
    lines = [line for line in text.splitlines() if line and not line.strip(" ▀▄█")]
    rows = [[0 if each in dark else 255 for each in line] for line in lines for dark in ("▀█", "▄█")]
    return cv2.QRCodeDetector().detectAndDecode(np.kron(rows, np.ones((8, 8))).astype(np.uint8))[0]


@pytest.mark.skipif(os.name == "nt", reason="it sends Ctrl+C as a signal")
def test_the_command_shows_a_code_and_each_play(hoard_bundle, folder):
    command = [sys.executable, "-m", "arkadia", "play", hoard_bundle, "--collect", folder, "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*command, "--network", "--address", "127.0.0.1"], **pipes) as running:
        try:
            link = running.stdout.readline().strip()
            assert send(link, play(1, tester="\x1b[2JTester A"))[1]
            assert running.stdout.readline() == "hoard: 2 points, attempt 1, phone, by [2JTester A\n"
            assert send(link, play(2, recorded_on="0" * 12, tester=""))[1]
        finally:
            running.send_signal(signal.SIGINT)
        output, errors = running.communicate(timeout=30)
    assert output == "hoard: not scored, another version of the level, attempt 1, phone, by (no name)\n"
    assert (running.returncode, read_qr(errors), len(stored(folder))) == (0, link, 2)
    assert "2 plays arrived" in errors


def test_flags_that_need_another_are_refused(arkadia):
    assert "--network goes with --collect" in arkadia("play", "--network")[2]
    assert "--address goes with --network" in arkadia("play", "--collect", "x", "--address", "127.0.0.1")[2]


def test_the_likeliest_private_address_is_chosen_and_then_kept(monkeypatch, folder):
    """The adapters are made up, and nothing is bound."""

    def have(**addresses):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    have(lo="127.0.0.1", docker0="172.17.0.1", eth0="192.168.1.20", wlan0="10.0.0.5", six=("fe80::1", 0, 0))
    assert network_address(folder) == "192.168.1.20"
    remember_link(folder, Link(20_001, new_secret(), "10.0.0.5"))
    assert network_address(folder) == "10.0.0.5"
    have(lo="127.0.0.1")
    for wanted, cause in (("", "no local network"), ("0.0.0.0", "not one IPv4"), ("phone", "not one IPv4")):
        with pytest.raises(InputError, match=cause):
            network_address(folder, wanted)
