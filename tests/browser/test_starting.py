"""From any host, after any update and whatever fails, the page starts or says truly why not."""

import pickle
import shutil
import subprocess
import sys

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from tests.layouts.samples import mah
from tools.web.inputs import fetch_inputs
from tools.web.native import build_native
from tools.web.site import WEB, write_site
from tools.web.steps import ROOT, WORK
from tools.web.tablet import Tablet

HILL = deal(shipped("hill").board(), 2)
HABITS = [("hides index.html",), ("rewrites", "answers anything"), ("drops the slash",)]
BUILD_OLD = """
import pickle, sys
from tools.web import emscripten, native, site
from tools.web.inputs import Inputs
fields, built = pickle.load(sys.stdin.buffer)
inputs = Inputs(*(fields[name] for name in Inputs._fields))
headers = emscripten.includes(inputs.sources["python3.13"] / "Include", built.parent)
(built.parent / "pyconfig.h").write_text(native._pyconfig(inputs))
swizzle = emscripten.Part([native._SWIZZLE], [*headers, *emscripten.SIMD])
emscripten.build_module(inputs, built / "swizzle.so", [swizzle], built.parent)
site.assemble(inputs, built)
"""


def release_of(tablet):
    return tablet.page.evaluate("release.folder")


def await_update(tablet):
    registration = "navigator.serviceWorker.getRegistration()"
    tablet.page.evaluate(f"{registration}.then((it) => it.update())")
    tablet.until(lambda: tablet.page.evaluate(f"{registration}.then((it) => Boolean(it.waiting) && !it.installing)"))


@pytest.mark.parametrize("habits", HABITS, ids=" and ".join)
@pytest.mark.first_visit
def test_a_game_is_won_offline_after_one_visit_to_any_host(host, chromium, habits):
    host.habits = habits
    tablet = Tablet(chromium()).open(host.address + "index.html")
    tablet.until(lambda: "Ready to play offline" in tablet.heard)
    assert tablet.open(host.address).screen == "home"
    tablet.page.context.close()
    host.stop()
    tablet = Tablet(chromium()).open(host.address + "?play=hill&number=2")
    tablet.press("shuffle", "hint")
    tablet.until(lambda: tablet.tiles("hinted"))
    tablet.press("undo")
    tablet.win(HILL.line)
    assert tablet.errors == []


@pytest.mark.first_visit
def test_an_update_waits_for_the_next_start_and_keeps_the_saves(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.take(*HILL.line[:2])
    tablet.await_offline_copy()
    (old,) = host.site.glob("release-*")
    release = {path.name: path.read_bytes() for path in old.iterdir()}
    release["start.js"] += b"\n// newer"
    sizes = {name.removesuffix(".pack"): len(data) for name, data in release.items() if ".pack" in name}
    write_site(host.site, release, {"packs": sizes, "onDemand": tablet.page.evaluate("release.onDemand")})
    await_update(tablet)
    tablet.take(HILL.line[2])
    assert (release_of(tablet), "Tiles: 30" in tablet.text) == (old.name, True)

    host.stop()
    tablet.open(host.address + "?continue")
    assert release_of(tablet) == next(host.site.glob("release-*")).name != old.name
    assert "Tiles: 30" in tablet.text
    tablet.until(lambda: len(tablet.page.evaluate("caches.keys()")) == 1)


@pytest.mark.first_visit
def test_after_every_update_the_page_hears_at_once_that_it_is_kept_and_one_release_is_left(host, chromium):
    def publish(number):
        """A release with no game in it, which asks its worker as soon as it starts."""
        start = f"import('./offline.js').then((it) => it.keepForOffline()).then(() => cover.lift()) // {number}"
        write_site(host.site, {"offline.js": (WEB / "offline.js").read_bytes(), "start.js": start.encode()}, {})

    publish(0)
    tablet = Tablet(chromium()).open(host.address)
    tablet.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 6})  # a slow page gives a new worker time to take over
    for number in range(1, 9):
        publish(number)
        await_update(tablet)
        tablet.go_to(host.address)
        tablet.until(lambda: tablet.page.is_hidden("#cover"), 30)
        assert len(tablet.page.evaluate("caches.keys()")) == 1
    host.stop()
    assert tablet.page.evaluate("fetch('manifest.json').then((it) => it.ok)")


@pytest.fixture
def released_site(tmp_path):
    """Built by that release's own tools, from the same compiled libraries."""
    archive = subprocess.run(["git", "archive", "8587be2"], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("needs the history of the repository")
    (tree := tmp_path / "released").mkdir()
    subprocess.run(["tar", "--extract"], input=archive.stdout, cwd=tree, check=True)
    inputs = fetch_inputs()
    native = shutil.copytree(build_native(inputs), tree / WORK.relative_to(ROOT) / "native")
    subprocess.run(
        [sys.executable, "-c", BUILD_OLD], input=pickle.dumps((inputs._asdict(), native)), cwd=tree, check=True
    )
    return tree / "dist" / "web"


@pytest.mark.first_visit
def test_the_released_page_updates_to_this_one_with_all_that_it_stored(host, chromium, released_site, tmp_path):
    present = host.site.rename(tmp_path / "present")
    released_site.rename(host.site)
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.win(HILL.line)
    tablet.await_offline_copy()
    tablet.page.wait_for_timeout(1500)  # its win screen ignores a touch that comes at once
    tablet.press("home", "solitaire", "answer-0", "menu", "home", "solitaire")
    (tmp_path / "mine.mah").write_text(mah(), encoding="utf-8")
    with tablet.page.expect_file_chooser() as chooser:
        tablet.press("folder")
    chooser.value.set_files([tmp_path / "mine.mah"])
    tablet.until(lambda: tablet.screen == "new-game")
    tablet.open(f"{host.address}?play=hill&number=2").take(*HILL.line[:3])
    tablet.python("app.change_settings(theme='walnut', less_motion=True)")

    shutil.rmtree(host.site)
    present.rename(host.site)
    await_update(tablet)
    host.stop()
    # That release gives a new worker three seconds, and otherwise plays once more itself.
    new = next(host.site.glob("release-*")).name
    tablet.until(lambda: release_of(tablet.open(host.address)) == new)
    assert "Tiles: 30" in tablet.open(host.address + "?continue").text
    kept = "str((app.settings.theme, app.settings.less_motion, [it.won for it in app.profile.records.boards.values()]))"
    assert tablet.python(kept) == "('walnut', True, [1])"
    assert tablet.python("(app.shelf.folder / 'mine.mah').read_text()") == mah()


@pytest.mark.parametrize(
    "spoil", [lambda data: data[: len(data) // 2], lambda data: data[:-99] + bytes(99)], ids=["cut", "damaged"]
)
@pytest.mark.first_visit
def test_a_broken_download_gets_a_message_and_retry(host, chromium, spoil):
    tablet, host.spoil = Tablet(chromium()), lambda path, data: spoil(data) if path.endswith("screen.pack") else data
    tablet.go_to(host.address)
    tablet.page.get_by_text("could not be loaded").wait_for(timeout=60_000)
    host.spoil = None
    tablet.page.get_by_role("button", name="Retry").tap()
    tablet.await_game()
    assert tablet.screen == "home"


@pytest.mark.parametrize(
    ("options", "script", "words"),
    [
        ({}, "delete window.DecompressionStream", "too old"),
        ({"agent": "Chrome/102.0.5005"}, "", "too old"),
        ({"agent": "Gecko Firefox/113.0"}, "", "too old"),
        ({}, "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory') }", "Memory may be short"),
        ({}, "navigator.locks.request = () => new Promise(() => {})", "Waiting for the browser"),
    ],
)
@pytest.mark.first_visit
def test_a_start_that_cannot_go_on_names_its_cause(host, chromium, options, script, words):
    tablet = Tablet(chromium(**options))
    tablet.page.add_init_script(script)
    tablet.go_to(host.address)
    tablet.page.get_by_text(words).wait_for(timeout=60_000)


def test_a_dead_worker_and_a_lost_canvas_are_replaced_and_a_fatal_error_is_told(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.press("hint")
    tablet.until(lambda: tablet.page.workers and tablet.tiles("hinted"))
    tablet.page.workers[0].evaluate("void setTimeout(close)")
    tablet.python(
        "from game.system.jobs import Urgency; got = []; app.worker.submit(callable, got.append, Urgency.AWAITED); 0"
    )
    tablet.until(lambda: tablet.python("got == [True]"))

    tablet.press("menu")
    is_lit = "canvas.getContext('2d').getImageData(200, 450, 1, 1).data[1] > 0"
    tablet.page.wait_for_timeout(300)
    assert tablet.page.evaluate(f"canvas.width += 0, {is_lit}") is False
    tablet.page.evaluate("canvas.dispatchEvent(new Event('contextrestored'))")
    tablet.until(lambda: tablet.page.evaluate(is_lit))

    tablet.python("def fatal(): raise SystemExit\napp.tick = fatal")
    tablet.page.keyboard.press("p")
    tablet.page.get_by_role("button", name="Retry").tap()
    tablet.page.wait_for_timeout(500)
    tablet.await_game()
    assert "continue-solitaire" in tablet.items


def test_a_return_visit_shows_home_at_once_and_keeps_a_tap_that_is_made_before_python_runs(host, chromium):
    tablet = Tablet(chromium()).open(host.address)
    records = tablet.items["records"].centre
    tablet.page.goto(host.address, wait_until="domcontentloaded")
    tablet.tap(records)
    assert tablet.page.is_visible("#cover.portrait #tapped")
    tablet.await_game()
    tablet.until(lambda: tablet.screen == "records")


def test_a_page_that_has_grown_loads_itself_again_on_home_and_never_in_a_game(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.add_init_script("const every = setInterval; setInterval = (it, ms) => every(it, Math.min(ms, 500))")
    tablet.open(f"{host.address}?play=hill&number=2").take(*HILL.line[:2])
    tablet.python("len(bytearray(300_000_000))")
    tablet.page.wait_for_timeout(1500)
    assert tablet.screen == "puzzle"
    tablet.press("menu")
    tablet.pause()
    with tablet.page.expect_event("load"):
        tablet.tap(tablet.items["home"].centre)
    tablet.await_game()
    tablet.press("continue-solitaire")
    assert "Tiles: 32" in tablet.text
