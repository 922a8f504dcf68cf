"""These tests need the page built, Chromium and Playwright; `.ci/run` has all three. They run only with --browser."""

import json
import shutil
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser.engines import firefox, webkit  # noqa: F401 (fixtures)
from tools.web.serving import QuietHandler, server_for
from tools.web.steps import SITE

FOLDER = "/games/sparrows"
# The same engine, without seconds spent at every launch on a browser's own pages.
CHROMIUM = shutil.which("chromium-headless-shell") or "chromium"
STRICT = Path(__file__).with_name("strict.js").read_text()


class Host:
    """Serves a copy of the site from a subfolder, with the `habits` of real hosts. `spoil` may change what is sent."""

    def __init__(self, folder):
        self.site, self.spoil, self.habits = shutil.copytree(SITE, folder / FOLDER[1:]), None, ()
        host = self

        class Handler(QuietHandler):
            def do_GET(self):
                path, mark, query = self.path.partition("?")
                if target := host.redirect(path):
                    return self.reply(308, b"", Location=target + mark + query)
                file = host.site / path.removeprefix(FOLDER).lstrip("/")
                if file.is_dir() or ("answers anything" in host.habits and not file.exists()):
                    file = host.site / "index.html"
                if not file.exists():
                    return self.reply(404, b"")
                data = file.read_bytes()
                if "rewrites" in host.habits and file.suffix in (".html", ".js"):
                    data += b"\n<!-- served by us -->" if file.suffix == ".html" else b"\n// minified"
                headers = {"Content-Type": self.guess_type(file)} | (
                    {"Vary": "User-Agent"} if "rewrites" in host.habits else {}
                )
                return self.reply(200, host.spoil(path, data) if host.spoil else data, **headers)

            def reply(self, status, data, **headers):
                self.send_response(status)
                for name, value in (headers | {"Content-Length": len(data)}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

        self._server = server_for(folder, handler=Handler)
        self._server.handle_error = lambda *_: None  # a killed tab drops its connections
        self.address = f"http://127.0.0.1:{self._server.server_port}{FOLDER}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def redirect(self, path):
        if "drops the slash" in self.habits and path in (f"{FOLDER}/", f"{FOLDER}/index.html"):
            return FOLDER
        return f"{FOLDER}/" if "hides index.html" in self.habits and path.endswith("index.html") else None

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def visited(playwright, tmp_path_factory):
    """A host, and a profile that has its page for offline play but no player's data. A first visit is most of a short
    test's time, so only tests marked `first_visit` make one."""
    from tools.web.tablet import Tablet, open_chromium

    folder = tmp_path_factory.mktemp("visited")
    host = Host(folder / "www")
    with open_chromium(playwright, folder / "profile", (412, 915), program=CHROMIUM) as context:
        tablet = Tablet(context).open(host.address)
        tablet.until(lambda: "Ready to play offline" in tablet.heard)
    for store in ("IndexedDB", "Local Storage"):
        shutil.rmtree(folder / "profile" / "Default" / store)
    yield host, folder / "profile"
    host.stop()


@pytest.fixture
def host(request, tmp_path):
    if request.node.get_closest_marker("first_visit"):
        host = Host(tmp_path / "www")
        request.addfinalizer(host.stop)
    else:
        host, profile = request.getfixturevalue("visited")
        shutil.copytree(profile, tmp_path / "profile")
    return host


@pytest.fixture
def chromium(playwright, tmp_path):
    """Starts the browser, as strict as a tablet; again with the same profile, once the last one is closed."""
    from tools.web.tablet import open_chromium

    with ExitStack() as started:

        def start(size=(412, 915), scale=1, **options):
            context = started.enter_context(open_chromium(playwright, tmp_path / "profile", size, scale, CHROMIUM))
            context.add_init_script(f"window.strictOptions = {json.dumps(options)};\n{STRICT}")
            return context

        yield start
