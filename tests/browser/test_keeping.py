"""The page keeps what the player has, whatever the browser and the network do."""

import contextlib
import json
import re
from random import Random

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.scenes import routes
from tools.tour import play_at_once
from tools.web.site import write_site
from tools.web.tablet import Tablet

HILL = deal(shipped("hill").board(), 2)
REFUSE = """
for (const name of ["localStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
"""
FILL = """
window.isFull = true;
for (const [owner, name] of [[Storage.prototype, "setItem"], [IDBObjectStore.prototype, "put"]]) {
  const real = owner[name];
  owner[name] = function (...given) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    return real.apply(this, given);
  };
}
"""


def start_hill(tablet, host, moves=2):
    tablet.open(f"{host.address}?play=hill&number=2").take(*HILL.line[:moves])
    return tablet


def test_a_second_tab_says_that_the_game_is_open_elsewhere_and_can_take_over(host, chromium):
    context = chromium()
    first, second = start_hill(Tablet(context), host), Tablet(context)
    second.page.goto(host.address + "?continue")
    second.page.get_by_text("open in another tab").wait_for()
    second.page.get_by_role("button", name="Play here").tap()
    second.await_game()
    second.take(HILL.line[2])
    first.page.bring_to_front()
    first.page.get_by_role("button", name="Play here").tap()
    first.page.get_by_text("30 tiles left").wait_for(state="attached", timeout=60_000)
    second.page.get_by_text("open in another tab").wait_for()


def test_where_storage_is_refused_it_says_so_and_plays_on(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script(REFUSE)
    start_hill(tablet, host)
    assert "nothing will be saved" in tablet.text and "Tiles: 32" in tablet.text


def test_where_storage_is_full_it_says_so_and_saves_again_once_there_is_room(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script(FILL)
    start_hill(tablet, host)
    tablet.until(lambda: "storage is full" in tablet.text and "Tiles: 32" in tablet.text)
    tablet.page.evaluate("window.isFull = false")
    tablet.take(HILL.line[2])
    assert "Tiles: 30" in tablet.open(host.address + "?continue").text


@pytest.mark.parametrize(
    "spoil", [lambda data: data[: len(data) // 2], lambda data: data[:-99] + bytes(99)], ids=["cut", "damaged"]
)
def test_a_broken_download_gets_a_message_and_retry(host, chromium, spoil):
    tablet, host.spoil = Tablet(chromium()), lambda path, data: spoil(data) if path.endswith("screen.pack") else data
    tablet.page.goto(host.address)
    tablet.page.get_by_text("could not be loaded").wait_for(timeout=60_000)
    host.spoil = None
    tablet.page.get_by_role("button", name="Retry").tap()
    tablet.await_game()
    assert tablet.screen == "home"


def test_damaged_records_get_their_message(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script("""localStorage.setItem("three-sparrows /games/sparrows/ records.json", '[1, "{"]')""")
    tablet.open(host.address)
    tablet.until(lambda: "records.json was damaged" in tablet.text, 10)


def test_a_browser_that_is_too_old_is_told_so(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script("delete window.DecompressionStream")
    tablet.page.goto(host.address)
    assert "too old" in tablet.page.inner_text("#message")


def test_an_update_waits_for_the_next_start_and_keeps_the_saves(host, chromium):
    tablet = start_hill(Tablet(chromium()), host)
    tablet.await_offline_copy()
    (old,) = host.site.glob("release-*")
    release = {path.name: path.read_bytes() for path in old.iterdir()}
    release["start.js"] += b"\n// newer"
    write_site(
        host.site, release, {name.removesuffix(".pack"): len(data) for name, data in release.items() if ".pack" in name}
    )
    registration = "navigator.serviceWorker.getRegistration()"
    tablet.page.evaluate(f"{registration}.then((it) => it.update())")
    tablet.until(lambda: tablet.page.evaluate(f"{registration}.then((it) => Boolean(it.waiting))"))
    tablet.take(HILL.line[2])
    assert (tablet.page.evaluate("release.folder"), "Tiles: 30" in tablet.text) == (old.name, True)
    host.stop()
    tablet.open(host.address + "?continue")
    assert tablet.page.evaluate("release.folder") == next(host.site.glob("release-*")).name != old.name
    assert ("Tiles: 30" in tablet.text, len(tablet.page.evaluate("caches.keys()"))) == (True, 1)


def test_a_backup_goes_from_the_desktop_to_the_browser_and_back(host, chromium, table, drive, no_desktop, tmp_path):
    desktop = table()
    play_at_once(desktop, HILL.line[:5])
    routes.open_settings(desktop.app)
    desktop.press("back-up")
    desktop.settle()

    tablet = Tablet(chromium()).open(host.address)
    tablet.press("settings")
    with tablet.page.expect_file_chooser() as chooser:
        tablet.press("restore")
    chooser.value.set_files(next(no_desktop.iterdir()))
    tablet.until(lambda: tablet.screen == "restore")
    tablet.page.wait_for_timeout(400)
    tablet.press("restore")
    tablet.until(lambda: tablet.screen == "home")
    tablet.press("continue-solitaire")
    tablet.take(HILL.line[5])
    tablet.press("menu", "settings")
    with tablet.page.expect_download() as download:
        tablet.press("back-up")
    download.value.save_as(tmp_path / download.value.suggested_filename)

    other = drive(folder=tmp_path / "other")
    other.drop(tmp_path / download.value.suggested_filename)
    other.press("restore")
    assert other.app.profile.load_puzzle("solitaire").session.index == 6


PLAY_ON = """
from pyodide.ffi import create_proxy
import js
from game.play.commands import Pick
def move():
    play = app.scene.play
    for tile in LINE[play.session.index] if play.session.index < len(LINE) - 1 else ():
        play.apply(Pick(tile))
    js.console.log(f"moved {play.session.index}")
js.setInterval(create_proxy(move), 25)
"""


def test_killing_the_tab_at_any_instant_loses_at_most_the_last_move(host, chromium, request):
    context, random, line = chromium((360, 480)), Random(1), deal(shipped("shell").board(), 1).line
    reported = [0]
    for kill in range(request.config.getoption("--kills")):
        tablet = Tablet(context).open(host.address + ("?continue" if kill else "?play=shell&number=1"))
        saved = 72 - int(re.search(r"Tiles: (\d+)", tablet.text)[1]) // 2
        assert saved >= reported[-1] - 1, kill
        if saved > 50:
            tablet.python("from game.play.commands import Restart; app.scene.play.apply(Restart())")
        reported = [0 if saved > 50 else saved]
        tablet.page.on("console", lambda line, to=reported: to.extend(map(int, re.findall(r"^moved (\d+)", line.text))))
        tablet.python(f"LINE = {json.dumps(line)}\n{PLAY_ON}")
        tablet.page.wait_for_timeout(random.uniform(30, 300))
        with tablet.page.expect_event("crash"), contextlib.suppress(Exception):
            tablet.page.goto("chrome://kill", timeout=3000)
        tablet.page.close()
