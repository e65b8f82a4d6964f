"""--public-url behind a real nginx, with TLS and the manual's own configuration."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import PHONE
from support.fake_bots import until
from support.friends import join, make_table, play_together
from support.server import Server, free_port, is_open

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
pytestmark = pytest.mark.skipif(
    not shutil.which("nginx"), reason="needs nginx on the PATH; on Debian, run.py fetches it"
)


@pytest.fixture
def public_port():
    return free_port()


@pytest.fixture
def server(tmp_path, public_port):
    flags = ["--public-url", f"https://cards.test:{public_port}"]
    with Server(tmp_path / "data", seed=None, flags=flags) as running:
        yield running


@pytest.fixture
def nginx(tmp_path, server, public_port):
    keys = ["-keyout", "privkey.pem", "-out", "fullchain.pem", "-subj", "/CN=cards.test"]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *keys]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    for theirs, ours in [
        ("8024", str(server.port)),
        ("listen 443", f"listen 127.0.0.1:{public_port}"),
        ("/etc/ssl/cards/", ""),
        ("example.com", "test"),
    ]:
        block = block.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log access.log; {scratch} {block} }}"
    )
    with subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "errors"]) as process:
        until(lambda: process.poll() is not None or is_open(public_port))
        assert process.poll() is None
        yield f"https://cards.test:{public_port}"
        process.kill()


def test_a_host_at_the_computer_plays_a_guest_who_comes_through_the_proxy(visit, nginx, tmp_path):
    host = visit(reduced_motion="reduce")
    guest = visit(PHONE, url=nginx, ignore_https_errors=True, reduced_motion="reduce")
    link = make_table(host, "Ann")
    assert link.startswith(f"{nginx}/table/")
    join(guest, link, "Bo", 2)
    expect(host.page.locator("[data-seat='2']")).to_contain_text("Bo")
    host.press("#start")
    play_together([host, guest], "#next-deal")
    expect(guest.page.locator("#fairness")).to_have_attribute("data-verdict", "mixed")

    (cookie,), (own,) = guest.context.cookies(), host.context.cookies()
    assert (cookie["secure"], cookie["httpOnly"], own["secure"]) == (True, True, False)
    guest.page.close()
    expect(host.page.locator(".seat.north")).to_contain_text("Away")
    log = tmp_path / "access.log"
    until(lambda: "/socket" in log.read_text())
    assert cookie["value"] not in log.read_text() + link
