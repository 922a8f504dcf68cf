"""The page keeps what the player has, whatever the browser and the network do."""

import contextlib
import json
import re
import subprocess
from pathlib import Path
from random import Random

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.scenes import routes
from game.storage.backup import read_backup
from tests.households import files_in
from tools.tour import play_at_once
from tools.web.site import WEB
from tools.web.steps import WORK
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


STORE_AS_RELEASED = """(files) => new Promise((resolve) => {
  const opening = indexedDB.open("three-sparrows /games/sparrows/", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("files", "readwrite");
    const store = transaction.objectStore("files");
    for (const [path, bytes] of files) store.put({ path, serial: 1, bytes: Uint8Array.from(bytes) });
    transaction.oncomplete = () => resolve(opening.result.close());
  };
})"""


def start_hill(tablet, host, moves=2):
    tablet.open(f"{host.address}?play=hill&number=2").take(*HILL.line[:moves])
    return tablet


def test_a_second_tab_says_that_the_game_is_open_elsewhere_and_can_take_over(host, chromium):
    context = chromium()
    first, second = start_hill(Tablet(context), host), Tablet(context)
    second.go_to(host.address + "?continue")
    second.page.get_by_text("open in another tab").wait_for()
    second.page.get_by_role("button", name="Play here").tap()
    second.await_game()
    second.take(HILL.line[2])
    first.page.bring_to_front()
    first.page.get_by_role("button", name="Play here").tap()
    first.page.get_by_text("30 tiles left").wait_for(state="attached", timeout=60_000)
    second.page.get_by_text("open in another tab").wait_for()


@pytest.mark.first_visit
def test_where_storage_is_refused_it_says_so_and_plays_on(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script(REFUSE)
    start_hill(tablet, host)
    assert "nothing will be saved" in tablet.heard and "Tiles: 32" in tablet.text


def test_where_storage_is_full_it_says_so_and_saves_again_once_there_is_room(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script(FILL)
    start_hill(tablet, host)
    tablet.until(lambda: "storage is full" in tablet.heard and "Tiles: 32" in tablet.text)
    tablet.page.evaluate("window.isFull = false")
    tablet.take(HILL.line[2])
    tablet.until(lambda: "everything is saved" in tablet.heard)
    assert "Tiles: 30" in tablet.open(host.address + "?continue").text


def test_whatever_storage_does_nothing_that_was_saved_is_lost_and_the_player_is_told():
    command = [
        WORK / "toolchain" / "bin" / "node",
        Path(__file__).with_name("visits.mjs"),
        WEB / "store.js",
        "1",
        "800",
    ]
    struck = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    for call in ("database open", "database readwrite", "journal set", "journal remove"):
        for fault in ("fails", "refuses", "is full", "hangs", "comes late", "is closed", "is wiped"):
            assert struck[f"{call} {fault}"] > 0


def wins(tablet):
    return tablet.python("sum(standing.won for standing in app.profile.records.boards.values())")


def test_a_database_that_is_late_or_silent_costs_no_win(host, chromium):
    def visit(**options):
        return Tablet(chromium(**options))

    def win(tablet):
        tablet.open(f"{host.address}?play=hill&number=2").press(*["answer-0"] * (tablet.screen == "question"))
        tablet.win_at_once(HILL.line)
        tablet.page.wait_for_timeout(500)

    win(tablet := visit())
    tablet.page.context.close()

    tablet = visit(databaseLag=6000)
    tablet.go_to(host.address)
    tablet.page.get_by_text("slow to hand over your saved games").wait_for()
    tablet.await_game()
    assert wins(tablet) == 1
    tablet.page.context.close()

    tablet = visit(databaseLag=10**9).open(f"{host.address}?play=hill&number=2")
    assert "left as they are" in tablet.text
    tablet.press("answer-0")
    tablet.win_at_once(HILL.line)
    tablet.open(f"{host.address}?play=small&number=2").press("answer-0")
    tablet.take(deal(shipped("small").board(), 2).line[0])
    tablet.page.wait_for_timeout(6000)  # Chromium puts localStorage on its disk in its own time
    tablet.page.context.close()

    tablet = visit().open(f"{host.address}?continue")
    assert (wins(tablet), "Tiles: 34" in tablet.text) == (2, True)
    tablet.page.wait_for_timeout(500)
    assert (wins(tablet.open(host.address)), tablet.python("(app.household.folder / 'aside').exists()")) == (2, False)


@pytest.mark.first_visit
def test_a_lost_connection_is_reopened_and_what_the_browser_clears_is_written_again(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.win_at_once(HILL.line)
    tablet.await_offline_copy()
    start_hill(tablet, host).page.evaluate("strict.loseDatabase()")
    tablet.take(HILL.line[2])
    tablet.until(lambda: tablet.page.evaluate("Object.keys(localStorage).length") == 2)  # the language, and Home
    origin = host.address.split("/games")[0]
    tablet.cdp.send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb,local_storage,cache_storage"}
    )
    tablet.until(lambda: tablet.page.evaluate("caches.match('index.html').then(Boolean)"))
    host.stop()
    tablet.open(host.address + "?continue")
    assert (wins(tablet), "Tiles: 30" in tablet.text) == (1, True)


def test_an_installed_ios_app_backs_up_through_the_share_sheet(host, chromium):
    tablet = start_hill(Tablet(chromium(standalone=True)), host)
    tablet.press("menu", "settings")
    tablet.page.evaluate("strict.cancelsSharing = true")
    tablet.press("back-up")
    tablet.until(lambda: "No backup was saved" in tablet.text)
    tablet.page.evaluate("strict.cancelsSharing = false, strict.permission = -1")
    tablet.press("answer-0", "back-up")
    tablet.until(lambda: "ready to be saved" in tablet.text)
    tablet.page.evaluate("strict.permission = 1000")
    tablet.press("answer-1")
    tablet.until(lambda: "the place that you chose" in tablet.text)
    (shared,), faults = tablet.page.evaluate("[strict.shared, strict.faults]")
    assert (read_backup(shared.encode()).games[0].session.index, faults) == (2, [])


@pytest.mark.parametrize(
    ("options", "words", "asked_before"),
    [
        ({"standalone": False, "agent": "iPad Safari"}, "Add to Home Screen", 1),
        ({"agent": "Mozilla/5.0 (Macintosh) Version/18.0 Safari/605.1.15", "touchPoints": 0}, "Add to Dock", 1),
        ({"agent": "Firefox/140"}, "ask whether", 0),
    ],
    ids=["a tab of Safari", "Safari on a Mac", "Firefox"],
)
def test_advice_on_keeping_comes_once_there_is_something_to_keep(host, chromium, options, words, asked_before):
    tablet = start_hill(Tablet(chromium(**options)), host, moves=0)
    tablet.press("menu", "home")
    assert (tablet.screen, tablet.page.evaluate("strict.persisted")) == ("home", 0)
    tablet.press("continue-solitaire")
    tablet.take(HILL.line[0])
    tablet.press("menu", "home")
    tablet.until(lambda: words in tablet.text)
    assert tablet.page.evaluate("strict.persisted") == asked_before
    tablet.press([key for key in tablet.items if key.startswith("answer")][-1])
    assert tablet.page.evaluate("strict.persisted") == 1
    tablet.open(host.address).page.wait_for_timeout(500)
    assert tablet.screen == "home"


def test_what_the_last_release_kept_in_the_browser_opens_whole_on_every_visit(host, chromium):
    folder = Path(__file__).parents[1] / "fixtures" / "released" / "00646a2" / "data"
    files = [[name, list(data)] for name, data in files_in(folder).items()]
    tablet = Tablet(chromium())
    tablet.go_to(host.address + "manifest.json")
    tablet.page.evaluate(STORE_AS_RELEASED, files)
    for _visit in range(3):
        summary = "str([(it.settings.name, it.records.wins, len(it.games())) for it in app.household.profiles()])"
        assert tablet.open(host.address).python(summary) == "[('Ann', 4, 2), ('Ben', 1, 2)]"
        assert tablet.python("len(app.household.pictures.sets)") == 1
        tablet.page.wait_for_timeout(300)


def test_a_restore_that_the_browser_cannot_store_changes_nothing(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script(FILL.replace("window.isFull = true", ""))
    tablet.open(host.address).press("settings")
    with tablet.page.expect_file_chooser() as chooser:
        tablet.press("restore")
    chooser.value.set_files(Path(__file__).parents[1] / "fixtures" / "released" / "00646a2" / "backup.json")
    tablet.until(lambda: tablet.screen == "restore")
    tablet.page.evaluate("window.isFull = true")
    tablet.press("restore")
    tablet.until(lambda: "Nothing was changed" in tablet.text)
    tablet.page.evaluate("window.isFull = false")
    assert (
        tablet.python("len(app.household.players())")
        == 1
        == tablet.open(host.address).python("len(app.household.players())")
    )


def test_damaged_records_get_their_message(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script("""localStorage.setItem("three-sparrows /games/sparrows/ records.json", '[1, "{"]')""")
    tablet.open(host.address)
    tablet.until(lambda: "records.json was damaged" in tablet.text, 10)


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
    other.settle()
    assert other.app.profile.load("solitaire").session.index == 6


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
