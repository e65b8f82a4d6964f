"""--lan and --public-url."""

import re
import socket
import sys
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
import zxingcpp

from jucker import JuckerError
from jucker.server.addresses import Addresses, lan_addresses, read_public_url
from support.command import complaint
from support.server import Client, Server

LOCAL, LAN, PUBLIC = Addresses(), Addresses(lan=True), Addresses(public_origin="https://cards.test")


@pytest.mark.parametrize(
    ("site", "host", "origin", "accepted"),
    [
        (LOCAL, "localhost:8024", "http://localhost:8024", True),
        (LOCAL, "localhost:8024", "http://localhost:3000", False),
        (LOCAL, "localhost:8024", "null", False),
        (LOCAL, "192.168.1.5:8024", None, False),
        (LOCAL, "localhost:1@cards.test", None, False),
        (LOCAL, "", None, False),
        (LAN, "192.168.1.5:8024", "http://192.168.1.5:8024", True),
        (LAN, "Stue.local:8024", "http://stue.local:8024", True),
        (LAN, "stue:8024", None, True),
        (LAN, "192.168.1.5:8024", "http://192.168.1.6:8024", False),
        (LAN, "192.168.1.5.other.test:8024", None, False),
        (LAN, "", None, False),
        (PUBLIC, "cards.test", "https://cards.test", True),
        (PUBLIC, "127.0.0.1:8024", "https://cards.test", True),
        (PUBLIC, "127.0.0.1:8024", "http://127.0.0.1:8024", True),
        (PUBLIC, "cards.test", "http://cards.test", False),
        (PUBLIC, "cards.test", "https://other.test", False),
        (PUBLIC, "other.test", None, False),
    ],
)
def test_host_and_origin(site, host, origin, accepted):
    assert site.accepts(host, origin) == accepted


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Cards.Test:443/ ", "https://cards.test"),
        ("cards.test", "https://cards.test"),
        ("http://blåbær.test:8080", "http://xn--blbr-roah.test:8080"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_a_public_url_as_people_type_it(typed, origin):
    assert read_public_url(typed) == origin


@pytest.mark.parametrize(
    "typed", ["", "ftp://a.test", "https://a.test:x", "https://a b", "https://me@a.test", "a..test"]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(JuckerError, match="is not a web address"):
        read_public_url(typed)


def test_a_path_gets_one_line(tmp_path):
    line = complaint("--public-url", "https://cards.test/euchre", "--data", tmp_path)
    assert "a host name of its own" in line


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "down": "192.168.0.9"}
    cards |= {"eth0": "169.254.1.1", "vEthernet (WSL)": "192.168.80.1", "Wi-Fi": "10.0.0.7"}
    addresses = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in cards}
    )
    assert lan_addresses() == ["10.0.0.7", "192.168.80.1", "172.17.0.1"]
    assert LAN.origin_for_friends("127.0.0.1:81", 81) == "http://10.0.0.7:81"
    assert LAN.origin_for_friends("stue.local:81", 81) == "http://stue.local:81"


def listens_on(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return [one.laddr.ip for one in connections if one.status == psutil.CONN_LISTEN]


def scanned(output):
    lines = [line for line in output.splitlines() if re.fullmatch("[ ▄▀█]+", line)]
    rows = [[char in dark for char in line] for line in lines for dark in ("▀█", "▄█")]
    picture = np.where(rows, 0, 255).astype(np.uint8).repeat(4, 0).repeat(4, 1)
    return zxingcpp.read_barcode(picture).text


def test_by_default_only_this_machine_can_connect(server):
    assert listens_on(server) == ["127.0.0.1"]


def test_lan_listens_everywhere_and_prints_its_address_and_a_qr_code(tmp_path):
    lines = [
        "import jucker.server.addresses",
        "jucker.server.addresses.lan_addresses = lambda: ['10.0.0.7']",
    ]
    command = [sys.executable, "-c", "\n".join([*lines, "from jucker.cli import main", "main()"])]
    with Server(tmp_path, seed=1, command=command, flags=["--lan"]) as server:
        client, address = Client(server), f"http://10.0.0.7:{server.port}/"
        code = client.new_table()
        assert client.json(f"/api/tables/{code}")["link"] == f"{address}table/{code}"
        assert listens_on(server) == ["0.0.0.0"]
        server.process.kill()
        output = server.process.stdout.read()
    assert f"can join at {address}" in output
    assert "anyone who knows or guesses the seed" in output
    assert scanned(output) == address
