"""Plays in the terminal and on the server with the given `jucker`, and fetches each page file."""

import json
import re
import subprocess
import sys
import tempfile
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from websockets.sync.client import connect

WEB = Path(__file__).resolve().parents[1] / "src/jucker/web"


def play_in_the_terminal(jucker: str) -> None:
    command = [jucker, "play", "--lang", "nb", "--partner", "expert"]
    output = subprocess.check_output(command, input="1\n" * 999, encoding="utf-8")
    assert "vant spillet" in output


def sit_at_a_table(origin: str) -> None:
    cookies = CookieJar()
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(cookies))
    for path in filter(Path.is_file, WEB.rglob("*")):
        served = browser.open(f"{origin}/static/{path.relative_to(WEB).as_posix()}").read()
        assert served, path
    table = json.load(browser.open(f"{origin}/api/tables", b"{}"))["table"]
    address = f"{origin.replace('http', 'ws')}/api/tables/{table}/socket?protocol=1"
    headers = [("Cookie", f"{cookie.name}={cookie.value}") for cookie in cookies]
    with connect(address, additional_headers=headers, proxy=None) as socket:
        socket.send(json.dumps({"type": "deal", "version": 0}))
        while "view" not in (received := json.loads(socket.recv(timeout=20))):
            pass
        assert len(received["view"]["hand"]) == 5


def main(jucker: str) -> None:
    play_in_the_terminal(jucker)
    with tempfile.TemporaryDirectory() as data:
        command = [jucker, "--port", "0", "--data", data, "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                sit_at_a_table(re.findall(r"http://[\d.:]+", server.stdout.readline())[0])
            finally:
                server.terminate()


if __name__ == "__main__":
    main(sys.argv[1])
