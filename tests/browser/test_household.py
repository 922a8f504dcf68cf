"""A household as large as any that the game allows, in each engine."""

import json
import time
from datetime import date
from random import Random

import pytest
from PIL import Image

from game.backups.making import Packing
from game.solver.search import never_stop
from game.storage.backup import read_backup
from game.storage.household import MOST_PLAYERS, Household
from game.storage.pictures import StoredSet
from tests import pictures
from tests.browser.engines import until
from tools.bench.ten_years import ten_years
from tools.web.tablet import FIND_APP, IS_HISTORY_SETTLED

SUMMARY = """
import json
household = app.household
people = [
    (it.settings.name, len(it.records.daily_results["shisen"]), len(it.records.stars), it.records.wins)
    for it in household.profiles()
    if it.settings.name
]
pictures = {name: sum(map(len, files.values())) for name, files in household.pictures.read_all().items()}
json.dumps([people, pictures, len(household.store.problems.lacking)])
"""
DROP = """
const drop = (blob) => {
  const event = Object.assign(new Event("drop"), { dataTransfer: { files: [new File([blob], "backup.json")] } });
  dispatchEvent(event);
};
if (window.backup) drop(window.backup);
else fetch(arguments[0]).then((response) => response.blob()).then(drop);
"""
CATCH_DOWNLOAD = """
const real = URL.createObjectURL;
URL.createObjectURL = (blob) => (blob.text().then((text) => Object.assign(window, { backup: blob, text })), real(blob));
HTMLAnchorElement.prototype.click = () => {};
"""


def photo(seed, size):
    grain = Image.frombytes("RGB", (size[0] // 4, size[1] // 4), Random(seed).randbytes(size[0] * size[1] * 3 // 16))
    return pictures.saved(grain.resize(size), "JPEG", quality=85)


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    """Returns its backup, and its summary."""
    household, years = Household(tmp_path_factory.mktemp("large")), ten_years()
    household.rename(household.playing, "Player A")
    table = household.pictures.add(photo(0, (1824, 1368)))
    for seed in range(4):
        household.pictures.add(photo(seed, (240 * 34, 320)), StoredSet(("",) * 34))
    for letter in "BCDEFGH":
        household.add(f"Player {letter}")
    for number, profile in enumerate(household.profiles()):
        profile.record(lambda records: records.merge(years))
        for game in range(number):
            profile.record(lambda records, game=game: records.win_puzzle(str(game), "solitaire-0", "A board", None))
        profile.change_settings(table_picture=table, language="en")
    data = Packing(household, date.today()).finish(never_stop, lambda _png: None).data
    *steps, result = SUMMARY.strip().splitlines()
    exec("\n".join(steps), names := {"app": type("App", (), {"household": household})})
    household.store.close()
    assert len(names["people"]) == MOST_PLAYERS and len(names["pictures"]) == 5
    return data, json.loads(eval(result, names))


@pytest.fixture
def blink(chromium):
    page = chromium((1024, 768)).new_page()

    def ask(name, url="", script="", args=()):
        return (
            page.goto(url) if name == "url" else page.evaluate(f"(args) => (function () {{{script}}})(...args)", args)
        )

    return ask


@pytest.mark.parametrize("engine", ["blink", "webkit", "firefox"])
@pytest.mark.first_visit
def test_it_is_restored_opens_whole_on_every_visit_and_is_backed_up(host, engine, large, request, thorough):
    ask, (data, summary) = request.getfixturevalue(engine), large
    (host.site / "large.json").write_bytes(data)

    def run(script, *arguments):
        return ask("execute/sync", script=script, args=list(arguments))

    def await_screen(name):
        until(lambda: run("return document.getElementById('items')?.dataset.screen") == name)

    def press(key):
        def is_pressed():
            screen = run("return document.getElementById('items').dataset.screen")
            run("document.querySelector(`[data-id^=${arguments[0]}]`)?.click()", key)
            time.sleep(0.5)  # a screen that has just come by itself ignores a touch
            return run("return document.getElementById('items').dataset.screen") != screen

        until(is_pressed)

    def visit():
        until(lambda: run(f"return ({IS_HISTORY_SETTLED})()"))
        ask("url", url=host.address)
        until(lambda: run("return Boolean(window.python)"))

    def seen():
        return json.loads(run("return window.python.runPython(arguments[0])", f"{FIND_APP}\n{SUMMARY}"))

    visit()
    run(DROP, "large.json")
    await_screen("restore")
    press("restore")
    await_screen("players")
    for number in range(20 if thorough else 5):
        visit()
        assert seen() == summary, number
    run(CATCH_DOWNLOAD)
    run("window.python.runPython(arguments[0])", "from game.scenes import places; app.go(places.Menu.BACKING_UP)")
    run("dispatchEvent(new Event('focus'))")
    backup = read_backup(until(lambda: run("return window.text")).encode())
    assert [[it.name, it.records.wins] for it in backup.people] == [[it[0], it[3]] for it in summary[0]]
    assert backup.pictures == read_backup(data).pictures
    run(DROP, "")
    await_screen("restore")
    press("restore")
    until(lambda: "The backup is restored" in run("return document.querySelector('main').textContent"))
    visit()
    assert seen() == summary
