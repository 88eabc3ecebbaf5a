"""Which hosts the page is tested on, and a plain web host for the static site."""

import os
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

_ASKED = os.environ.get("DAMERO_TEST_SITE", "")
HOSTS = {"": ["server"], "only": ["site"]}.get(_ASKED, ["server", "site"])
SUB_PATH = "/some%20school/games/"
needs_site = pytest.mark.skipif(not _ASKED, reason="needs DAMERO_TEST_SITE, and npm")


class _Files(SimpleHTTPRequestHandler):
    """Serves a folder under `SUB_PATH`, and knows only the media types that every host does."""

    def translate_path(self, path):
        is_inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if is_inside else "/absent")

    def guess_type(self, path):
        is_usual = path.endswith((".html", ".css", ".js", ".svg"))
        return super().guess_type(path) if is_usual else "application/octet-stream"

    def handle(self):
        with suppress(ConnectionError):  # a page was closed while it loaded
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    """Serve the folder for as long as the block lasts, and give its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
