"""Sets Jucker up in .venv, once, and runs it. Needs only Python 3.11 or newer.

python run.py              opens the table in the browser
python run.py play ...     runs any other jucker command
python run.py test ...     runs the tests; further arguments go to pytest
"""

import functools
import getpass
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def step(what: str, *command: str) -> None:
    print(f"{what}...", file=sys.stderr, flush=True)
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(f"{what} failed; the reason is above.")


def install(extra: str) -> None:
    """Install the project, unless that was done from these same files in this same place."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()[:16]
    stamp = VENV / f"installed-{extra or 'game'}-{digest}"
    if stamp.exists() and Path(PYTHON).exists():
        return
    step("Making a virtual environment in .venv", sys.executable, "-m", "venv", str(VENV))
    target = f".[{extra}]" if extra else "."
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    step("Installing Jucker", *pip, "--constraint", "constraints.txt", "--editable", target)
    stamp.touch()


def on_debian() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "\nID=debian" in "\n" + release.read_text(encoding="utf-8")


@functools.cache
def apt_as_root() -> tuple[str, ...]:
    apt = ("apt-get",) if getpass.getuser() == "root" else ("sudo", "apt-get")
    step("Updating the package lists", *apt, "update", "-qq")
    return apt


def install_chromium() -> None:
    if any(map(shutil.which, CHROMIUM_NAMES)):
        return
    if on_debian():
        # What it recommends is a hundred packages for a desktop, and only the fonts are of use.
        lean = ("install", "-qq", "--yes", "--no-install-recommends")
        step("Installing Chromium", *apt_as_root(), *lean, CHROMIUM_NAMES[0], "fonts-liberation")
    else:
        step(
            "Installing Chromium", PYTHON, "-m", "playwright", "install", "--with-deps", "chromium"
        )


def fetch_nginx() -> None:
    """Unpacks it into .venv, since installing it would start a web server on this machine."""
    folder = VENV / "nginx"
    os.environ["PATH"] += f"{os.pathsep}/usr/sbin{os.pathsep}{folder / 'usr/sbin'}"
    if shutil.which("nginx") or not on_debian():
        return
    apt_as_root()
    folder.mkdir(exist_ok=True)
    unpack = 'cd "$0" && apt-get download -qq nginx && dpkg --extract nginx_*.deb .'
    step("Fetching nginx", "sh", "-c", unpack, str(folder))


def main() -> int:
    arguments = sys.argv[1:]
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Jucker needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    install("test" if testing else "")
    if testing:
        install_chromium()
        fetch_nginx()
    command = [PYTHON, "-m", *(["pytest", *arguments[1:]] if testing else ["jucker", *arguments])]
    if testing:
        os.chdir(ROOT)
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot hand over to another program. Ctrl+C reaches that program by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
