"""The plainest of static hosts, on this machine."""

import functools
import http.server
import threading
from pathlib import Path


class _Handler(http.server.SimpleHTTPRequestHandler):
    def send_header(self, keyword: str, value: str) -> None:
        # Its times are whole seconds, so it would call a file unchanged that a test has changed.
        if keyword != "Last-Modified":
            super().send_header(keyword, value)

    def log_message(self, *ignored: object) -> None:
        pass


class Host:
    def __init__(self, folder: Path) -> None:
        handler = functools.partial(_Handler, directory=str(folder))
        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=[0.01]).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()
