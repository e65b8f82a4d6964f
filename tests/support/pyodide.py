"""Calls Python functions under Pyodide, in a Node.js process."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import jucker
from jucker.site.downloads import numpy_wheel, program, unpack_pyodide
from jucker.site.kernel import kernel_files


class PyodideError(Exception):
    """A function raised an exception under Pyodide. The message is its traceback."""


def install_jucker(folder):
    """Fills a folder with Jucker's sources, its WebAssembly kernel and Pyodide's NumPy."""
    package, compiled = Path(jucker.__file__).parent, shutil.ignore_patterns("__pycache__")
    copy = shutil.copytree(package, folder / "jucker", ignore=compiled)
    for name, content in kernel_files().items():
        (copy / "kernel" / "backends" / "wasm" / name).write_bytes(content)
    with zipfile.ZipFile(numpy_wheel()) as wheel:
        wheel.extractall(folder)
    return folder


class Pyodide:
    """An interpreter that imports from the folders in `sources`. It is unpacked into `home`."""

    def __init__(self, home, *sources):
        unpack_pyodide(home)
        command = [program("node"), Path(__file__).with_suffix(".mjs"), home, *sources]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def call(self, name, *arguments):
        """Calls `module:function`. The arguments and the result travel as JSON."""
        print(json.dumps([name, arguments]), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        assert line, "Node.js has stopped, for the reason on its standard error."
        reply = json.loads(line)
        if "error" in reply:
            raise PyodideError(reply["error"])
        return reply["value"]
