"""A plain web host on loopback: a folder under a sub-path, with no compression or headers."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/games/euchre/"


class StaticHost:
    """`sent` lists the whole files sent. A file whose name has a word of `cut` stops half-way."""

    def __init__(self, folder):
        self.folder, self.sent, self.cut, self._port, self._server = Path(folder), [], (), 0, None
        self.start()
        self.url = f"http://127.0.0.1:{self._port}{SUB_PATH}"

    def start(self):
        """Starts it, or starts it again on the same port."""
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # A browser may hang up at any time.
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def bytes_sent(self):
        return sum((self.folder / name).stat().st_size for name in self.sent)


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *args):
        self._host = host
        super().__init__(*args, directory=host.folder)

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/absent")

    def copyfile(self, source, target):
        content, name = source.read(), Path(source.name).relative_to(self._host.folder).as_posix()
        if any(word in name for word in self._host.cut):
            target.write(content[: len(content) // 2])
        else:
            target.write(content)
            self._host.sent.append(name)

    def log_message(self, *_):
        pass
