"""The page, by real touch events in Chromium."""

import json
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.rules.world.hand import Call
from game.rules.world.match import Match
from game.rules.world.view import View
from game.solver.world.cpu import decide
from tests.layouts.samples import mah
from tools.follower import SETTINGS, SHORT_WIN
from tools.web.inputs import npm_package
from tools.web.tablet import Tablet

FIXTURES = Path(__file__).parents[1] / "fixtures"
HILL = deal(shipped("hill").board(), 2)


def winning_actions(seed):
    """The player's choices in a match against Easy, made as Hard would."""
    match, chosen = Match.begin(seed, renchan_once=True), []
    while not match.is_over:
        seat, actions = match.hand.turn, match.legal_actions
        action = decide("easy" if seat else "hard", View.of(match, seat)) if actions[1:] else actions[0]
        if action is Call.NEXT or (seat == 0 and (actions[1:] or not match.hand.seats[0].in_riichi)):
            held = (*match.hand.seats[0].tiles, match.hand.drawn)
            chosen.append(action.value if isinstance(action, Call) else f"hand-{held.index(action)}")
        match = match.after(action)
    return chosen if match.leader == 0 else None


@pytest.mark.first_visit
def test_all_four_games_are_won_by_touch_and_play_carries_on_offline(host, chromium):
    context, hosts = chromium(), set()
    context.on("request", lambda request: hosts.add(urlsplit(request.url.removeprefix("blob:")).netloc))
    tablet = Tablet(context).open(host.address)
    assert "quit" not in tablet.items
    tablet.fix_luck()
    for game in ("solitaire", "shisen", "tray"):
        tablet.press(game, "answer-0")
        tablet.until(lambda: tablet.screen == "puzzle")
        tablet.win_by_hints()
        tablet.press("home")

    tablet.python("app.change_settings(cpu_level='easy', pace='fast', lift_first=False)")
    seed, actions = min(
        ((seed, found) for seed in range(1, 30) if (found := winning_actions(seed))), key=lambda it: len(it[1])
    )
    tablet.open(f"{host.address}?play=world&number={seed}")
    for key in (*actions, "next"):
        if key == "next":
            tablet.until(lambda: tablet.screen == "hand-result")
            tablet.press("title")  # ends the counting
        else:
            tablet.until(lambda key=key: key in (tablet.tiles("free") if key.startswith("hand-") else tablet.items))
        tablet.page.wait_for_timeout(450 if key == "next" else 330)
        tablet.press(key)
    tablet.until(lambda: "You win the match!" in tablet.text)

    tablet.open(f"{host.address}?play=hill&number=2")
    tablet.take(*HILL.line[:3])
    tablet.await_offline_copy()
    context.close()
    host.stop()
    context = chromium()
    tablet = Tablet(context).open(host.address + "?continue")
    assert "Tiles: 30" in tablet.text
    tablet.take(*HILL.line[3:])
    tablet.until(lambda: tablet.screen == "win")
    assert (hosts, tablet.errors) == ({urlsplit(host.address).netloc}, [])


def test_pinching_panning_turning_a_cancelled_touch_back_and_a_hidden_tab(host, chromium):
    tablet = Tablet(chromium(scale=2)).open(f"{host.address}?play=shell&number=1")
    top = tablet.items["tile-143"]
    tablet.touch("Start", top.centre)
    tablet.touch("Cancel")
    x, y = top.centre
    tablet.slide([(x - 30, y), (x + 30, y)], [(x - 90, y), (x + 90, y)])
    zoomed = tablet.until(lambda: (it := tablet.items["tile-143"]).rect[2] > 2.5 * top.rect[2] and it)
    tablet.slide([(200, 400)], [(120, 400)])
    tablet.until(lambda: abs(tablet.items["tile-143"].centre[0] - (zoomed.centre[0] - 80)) < 2)
    assert tablet.tiles("selected") == []
    tablet.press("zoom")
    tablet.page.set_viewport_size({"width": 915, "height": 412})
    tablet.until(lambda: tablet.items["menu"].rect[0] > 600)
    tablet.press("tile-143")
    tablet.until(lambda: tablet.tiles("selected") == ["tile-143"])

    tablet.page.evaluate("history.back()")
    tablet.until(lambda: not tablet.tiles("selected"))

    tablet.page.evaluate("void Object.defineProperty(document, 'hidden', {value: true})")
    tablet.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    seconds = tablet.python("app.scene.play.seconds")
    tablet.page.wait_for_timeout(300)
    assert tablet.python("app.scene.play.seconds") == seconds > 0
    assert abs(tablet.python("app.profile.load('solitaire').session.clock.banked") - seconds) < 0.01


def test_the_table_keeps_clear_of_a_notch_and_a_home_bar(host, chromium):
    tablet = Tablet(chromium())
    tablet.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 50, "bottom": 30}})
    tablet.open(f"{host.address}?play=large&number=1")
    assert all(top >= 49 and top + height <= 886 for _, top, _, height in (item.rect for item in tablet.items.values()))


@pytest.mark.first_visit
def test_a_long_search_leaves_the_page_responsive_and_is_cancelled_on_the_first_visit(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=large&number=1&fall=down")
    tablet.python("""
from functools import partial
from game.layouts.shipped import shipped
from game.system.jobs import Urgency
from game.solver.rating import pick_number
job = app.worker.submit(partial(pick_number, shipped("giant").variant("down"), "fiendish", 1), print, Urgency.AWAITED)
""")
    tablet.until(lambda: tablet.python("app.worker._running is job"))
    tablet.press("tile-0")
    tablet.until(lambda: tablet.tiles("selected") == ["tile-0"] and tablet.python("not job.finished"))
    tablet.python("job.cancel()")
    tablet.until(lambda: tablet.python("app.worker._running is not job"))
    assert tablet.python("not job.finished"), "it ran to its end instead of being stopped"
    tablet.press("shuffle", "hint")
    tablet.until(lambda: len(tablet.tiles("hinted")) == 2)


def test_numbers_deal_the_same_tiles_as_on_the_desktop(host, chromium):
    tablet, golden = Tablet(chromium()).open(host.address), json.loads((FIXTURES / "deals.json").read_text())
    tablet.python("from game.dealing.deals import deal; from game.layouts.shipped import shipped")
    for name, variant, fall in (
        ("shell", "", None),
        ("owl", "", None),
        ("large", "-gravity", "down"),
        ("medium", "-inward", "inward"),
    ):
        deals = f"deal(shipped({name!r}).variant({fall!r}), number).position.faces"
        faces = tablet.python(f"' / '.join(' '.join({deals}) for number in (1, 2, 3, 999_999_999))")
        assert sha256(faces.encode()).hexdigest() == golden["boards"][name + variant][2]
    for pins, game, no_guess in (
        ("no guess", "solitaire", True),
        ("tray", "tray", False),
        ("triples", "triples", False),
    ):
        deals = f"deal(shipped('shell').played_as({game!r}).board(), number, {no_guess}).position.faces"
        faces = tablet.python(f"' / '.join(' '.join({deals}) for number in (1, 2, 3, 999_999_999))")
        assert sha256(faces.encode()).hexdigest()[:16] == golden[pins]["shell"]


def test_a_link_asks_before_it_replaces_a_game_and_a_bad_one_says_what_is_wrong(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.take(HILL.line[0])
    for query, fault in (
        ("play=nowhere", "play=nowhere"),
        ("play=hill&number=1e9", "number=1e9"),
        ("play=hill&fall=up", "fall=up"),
    ):
        assert fault in tablet.open(f"{host.address}?{query}").text
    assert "unfinished game" in tablet.open(f"{host.address}?play=shell").text
    tablet.press("answer-0", "continue-solitaire")
    tablet.win_at_once(HILL.line[1:])
    tablet.press("copy", "answer-1")
    tablet.until(lambda: "on the clipboard" in tablet.heard)
    (copied,) = tablet.page.evaluate("strict.copied")
    assert f"{host.address}#3Sp1" in copied
    tablet.page.evaluate("strict.refusesClipboard = true, speech.replaceChildren()")
    tablet.press("copy")
    tablet.page.get_by_text("The clipboard refused it").wait_for()
    assert (tablet.page.input_value("textarea"), "on the clipboard" in tablet.heard) == (copied, False)


def test_layouts_come_from_a_file_chooser_and_stay(host, chromium, tmp_path):
    tablet = Tablet(chromium()).open(host.address)
    tablet.await_offline_copy()
    (tmp_path / "mine.mah").write_text(mah(), encoding="utf-8")
    tablet.press("solitaire", "answer-0", "menu", "home", "solitaire", "boards", "more")
    with tablet.page.expect_file_chooser() as chooser:
        tablet.press("add")
    chooser.value.set_files([tmp_path / "mine.mah", FIXTURES / "tiled" / "zstd.tmx"])
    tablet.until(lambda: "Layouts added: 2. Refused: 0" in tablet.heard)
    tablet.page.wait_for_timeout(500)
    assert "Colline é" in tablet.open(f"{host.address}?play=mine").text


def test_an_automated_accessibility_check_finds_nothing_serious(host, chromium):
    tablet = Tablet(chromium()).open(host.address)
    tablet.page.add_script_tag(path=npm_package("axe-core", "4.14.1") / "axe.min.js")
    for keys in ((), ("settings",), ("back", "solitaire", "answer-0"), ("menu", "home", "calendar", "daily-world")):
        tablet.press(*keys)
        tablet.pause()
        violations = tablet.page.evaluate("axe.run().then((found) => found.violations)")
        assert [it["id"] for it in violations if it["impact"] in ("serious", "critical")] == [], tablet.screen


@pytest.mark.thorough
@pytest.mark.parametrize("device", ["finger", "keys"])
def test_all_four_games_are_won_in_arabic(host, chromium, device):
    tablet = Tablet(chromium()).open(host.address)
    tablet.python(f"app.change_settings(language='ar', **{SETTINGS})")
    tablet.until(lambda: tablet.page.evaluate("document.dir + document.documentElement.lang") == "rtlar")
    for link in ("hill", "small", "hill&tray=pairs", f"world&number={SHORT_WIN}"):
        tablet.open(f"{host.address}?play={link}")
        tablet.follow_advice(by_keys=device == "keys")
    assert "فزت" in tablet.text and tablet.python("sum(it.won for it in app.profile.records.history)") == 4
