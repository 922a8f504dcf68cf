"""Safari's engine through WebKitGTK's WebDriver, and Firefox through Marionette. They have a mouse, but no touch."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytest


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("needs Firefox")
    port = free_port()
    (tmp_path / "user.js").write_text(
        f'user_pref("marionette.port", {port});\nuser_pref("network.dns.disabled", true);'
    )
    command = [program, "--headless", "--marionette", "--profile", tmp_path]
    browser = subprocess.Popen(command, env={**os.environ, "HOME": str(tmp_path)}, start_new_session=True)
    names = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}

    def connect():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=120).makefile("rwb")

    def receive():
        return json.loads(wire.read(int(b"".join(iter(lambda: wire.read(1), b":")))))

    def ask(name, **body):
        message = json.dumps([0, 1, f"WebDriver:{names.get(name, name)}", body]).encode()
        wire.write(b"%d:%s" % (len(message), message))
        wire.flush()
        _, _, error, answer = receive()
        assert not error, error
        return answer.get("value")

    try:
        wire = until(connect)
        receive()
        ask("NewSession")
        yield ask
    finally:
        os.killpg(browser.pid, signal.SIGKILL)
        browser.wait()


@pytest.fixture
def webkit(tmp_path):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (browser and shutil.which("WebKitWebDriver")):
        pytest.skip("needs Debian's webkit2gtk-driver")
    port = free_port()
    environment = {**os.environ, "HOME": str(tmp_path), "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANG": "en_GB.UTF-8"}
    command = ["xvfb-run", "-a", "-s", "-noreset -screen 0 1024x768x24", "WebKitWebDriver", f"--port={port}"]
    driver = subprocess.Popen(command, env=environment, start_new_session=True)

    def ask(path, **body):
        request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
        try:
            return json.load(build_opener(ProxyHandler({})).open(request, timeout=120))["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None  # the cause is in the body alone

    def session():
        options = {"webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]}}
        try:
            return ask("", capabilities={"alwaysMatch": options})["sessionId"]
        except URLError:
            return None

    try:
        name = until(session, 30)
        yield lambda path, **body: ask(f"/{name}/{path}", **body)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()
