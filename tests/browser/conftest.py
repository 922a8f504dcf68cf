"""These tests need the page built, Chromium and Playwright; `.ci/run` has all three. They run only with --browser."""

import shutil
import threading

import pytest

from tools.web.serving import QuietHandler, server_for
from tools.web.steps import SITE


class Host:
    """Serves a copy of the site from a subfolder. `spoil` may change what is sent for a path."""

    def __init__(self, folder):
        self.site, self.spoil = shutil.copytree(SITE, folder / "games" / "sparrows"), None
        host = self

        class Handler(QuietHandler):
            def copyfile(self, source, output):
                data = source.read()
                output.write(host.spoil(self.path, data) if host.spoil else data)

        self._server = server_for(folder, handler=Handler)
        self._server.handle_error = lambda *_: None  # a killed tab drops its connections
        self.address = f"http://127.0.0.1:{self._server.server_port}/games/sparrows/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path / "www")
    yield host
    host.stop()


@pytest.fixture
def chromium(tmp_path):
    """Starts the browser; again with the same profile, once the last one is closed."""
    from playwright.sync_api import sync_playwright

    from tools.web.tablet import open_chromium

    with sync_playwright() as playwright:
        yield lambda size=(412, 915), scale=1: open_chromium(playwright, tmp_path / "profile", size, scale)
