"""Keys, gamepads, screen readers and the system's own buttons, on the page."""

from base64 import b64decode
from io import BytesIO

import pygame
import pytest

from game.dealing.deals import deal
from game.layouts.shipped import shipped
from game.ui.input.bindings import ASKING, EVERYWHERE, PUZZLE, WORLD
from tools.web.tablet import Tablet

HILL = deal(shipped("hill").board(), 2)
KEYS = {"esc": "Escape", "ctrl": "Control", "page up": "PageUp", "page down": "PageDown"}
KEYS |= {way: f"Arrow{way.title()}" for way in ("left", "right", "up", "down")}
SLOW_SCREENS = """import time
from game.scenes import routes
follow = routes.follow
routes.follow = lambda *given: (time.sleep(3), follow(*given))"""
NOT_THE_GAMES = (
    "ctrl+n",
    "ctrl+q",
    "ctrl+w",
    "system back",
    "ctrl++",
    "ctrl+=",
    "ctrl+-",
    "ctrl+v",
)  # the browser zooms, and pastes: see test_sharing
PAD_BUTTONS = ["a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs", "up", "down", "left", "right"]
PLUG_IN = """(names) => {
    const buttons = () => Array(17).fill({ pressed: false });
    const pad = (id, index) => ({ id, index, mapping: "standard", axes: [0, 0, 0, 0], buttons: buttons() });
    strict.pads = names.map(pad);
    dispatchEvent(new Event("gamepadconnected"));
}"""
HOLD = """async ([button, axis]) => {
    for (const isDown of [true, false]) {
        for (const pad of strict.pads) {
            if (axis) pad.axes[3] = isDown ? axis : 0;
            else pad.buttons[button] = { pressed: isDown };
        }
        await new Promise((resolve) => setTimeout(resolve, 60));
    }
}"""


def strike(tablet, name):
    if not name.startswith("pad-"):
        parts = name.split("+") if len(name) > 1 else [name]
        tablet.page.keyboard.press("+".join(KEYS.get(it, it.title() if len(it) > 1 else it) for it in parts))
    elif "scroll" in name:
        tablet.page.evaluate(HOLD, [0, -1 if name.endswith("up") else 1])
    else:
        tablet.page.evaluate(HOLD, [PAD_BUTTONS.index(name.removeprefix("pad-")), 0])


@pytest.mark.parametrize(("board", "keymaps"), [("hill", (EVERYWHERE, PUZZLE, ASKING)), ("world", (WORLD, ASKING))])
def test_every_key_and_gamepad_control_in_help_reaches_the_game_once(host, chromium, board, keymaps):
    tablet = Tablet(chromium()).open(f"{host.address}?play={board}&number=2")
    tablet.page.evaluate(PLUG_IN, ["Steam Virtual Gamepad", "Xbox Controller"])
    tablet.python("got = []; app.input._perform = got.append; app.input.gamepads.repeat = lambda now: None")
    for binding in (binding for keymap in keymaps for binding in keymap.bindings):
        for name in binding.keys:
            if name not in NOT_THE_GAMES and (name, binding.intent.name) != ("pad-x", "ERASE"):
                strike(tablet, name)
                tablet.until(lambda: tablet.python("len(got)"), 5)
                assert tablet.python("' '.join(it.name for it in got)") == binding.intent.name, name
                tablet.python("got.clear()")


def test_a_game_is_won_from_a_gamepad_whose_buttons_go_by_their_letters(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.page.evaluate(PLUG_IN, ["Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)"])
    for _ in HILL.line:
        strike(tablet, "pad-x")  # where a Nintendo has Y
        tablet.until(lambda: tablet.tiles("hinted"))
        strike(tablet, "pad-b")
    tablet.until(lambda: tablet.screen == "win")


def tree(tablet):
    nodes = tablet.cdp.send("Accessibility.getFullAXTree")["nodes"]
    return [
        (node["name"]["value"], {it["name"] for it in node["properties"] if it["value"].get("value") in (True, "true")})
        for node in nodes
        if not node["ignored"] and node["role"]["value"] in ("button", "switch")
    ]


def test_a_game_is_won_from_the_accessibility_tree_and_its_focus_alone(host, chromium):
    tablet = Tablet(chromium()).open(host.address)
    keys = tablet.page.keyboard

    def focused():
        return next((name for name, states in tree(tablet) if "focused" in states), "")

    def choose(words):
        for _ in range(20):
            keys.press("Tab")
            if words in focused():
                tablet.page.wait_for_timeout(400)
                return keys.press("Enter")
        pytest.fail(f"Tab never reached {words}")

    def spot(name):
        row, column = (float(name.split(f"{word} ")[1].split(",")[0]) for word in ("row", "column"))
        return column, row

    def walk_to(name):
        """Sideways where that is the longer way, as a listener would; and any other way out of a circle."""
        visits = {}
        while not (here := focused()).startswith(name):
            (x, y), (to_x, to_y) = spot(here) if "column" in here else (0, 0), spot(name)
            across, down = ["Left", "Right"][:: 1 if to_x < x else -1], ["Up", "Down"][:: 1 if to_y < y else -1]
            ways = [*across, *down] if y == to_y else [down[0], *across, down[1]]
            visits[here] = visits.get(here, -1) + 1
            assert visits[here] < 40
            keys.press(f"Arrow{ways[visits[here] % 4]}")

    tablet.until(lambda: "Tab moves" in tablet.heard)
    tablet.fix_luck()
    choose("Shisen-Sho")
    choose("Just play")
    tablet.until(lambda: tablet.screen == "puzzle")
    for _ in range(18):
        keys.press("h")
        pair = tablet.until(lambda: [name.removesuffix(", hinted") for name, _ in tree(tablet) if "hinted" in name])
        keys.press("Escape")
        for name in pair:
            walk_to(name)
            keys.press("Enter")
    tablet.until(lambda: "Cleared!" in tablet.heard)
    assert "Taken: " in tablet.heard and not tablet.python("app.settings.speech")


def test_a_screen_reader_finds_presses_and_scrolls_to_everything_by_touch(host, chromium):
    tablet = Tablet(chromium()).open(host.address)
    x, y = tablet.items["settings"].centre
    assert tablet.page.evaluate(f"document.elementFromPoint({x}, {y}).dataset.id") == "settings"
    tablet.page.evaluate("document.querySelector('[data-id=settings]').click()")
    tablet.until(lambda: tablet.screen == "settings")
    assert tablet.items["speech"].label in dict(tree(tablet))
    tablet.page.keyboard.press("F4")
    tablet.until(lambda: "Restore" in tablet.heard)
    for key, reaching in (
        ("speech", "focus()"),
        ("tiles-classic", "scrollIntoView()"),
        ("back-up", "scrollIntoView()"),
    ):
        assert tablet.items[key].rect[3] < 2
        tablet.page.evaluate(f"document.querySelector('[data-id={key}]').{reaching}")
        tablet.until(lambda key=key: tablet.items[key].rect[3] > 20, 5)

    tablet.page.evaluate("document.querySelector('[data-id=markers]').focus()")
    tablet.until(lambda: "focused" in tablet.items["markers"].state)
    tablet.press("markers")
    tablet.page.evaluate("document.querySelector('[data-id=markers]').click()")  # VoiceOver may send both
    tablet.page.wait_for_timeout(200)
    assert ("on" in tablet.items["markers"].state, tablet.page.evaluate("strict.faults")) == (True, [])


def test_back_pauses_then_goes_home_then_leaves(host, chromium):
    tablet = Tablet(chromium()).open(host.address)
    tablet.press("solitaire", "answer-0")
    tablet.until(lambda: tablet.screen == "puzzle")

    def back():
        tablet.page.evaluate("strict.pressedBack()")
        history = tablet.cdp.send("Page.getNavigationHistory")
        tablet.cdp.send(
            "Page.navigateToHistoryEntry", {"entryId": history["entries"][history["currentIndex"] - 1]["id"]}
        )

    for screen in ("pause", "home"):
        back()
        tablet.until(lambda screen=screen: tablet.screen == screen)
    tablet.until(lambda: tablet.page.evaluate("history.state.depth") == 0)
    assert not tablet.page.evaluate("strict.skipsHistory")
    back()
    tablet.page.wait_for_url("about:blank")


def test_sound_comes_back_with_a_touch_and_the_screen_stays_awake_for_a_game(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.press("sound", "tile-35")
    tablet.until(lambda: tablet.page.evaluate("strict.audio[0]?.state") == "running")
    tablet.page.wait_for_timeout(1100)
    tablet.page.evaluate("strict.audio[0].interrupt()")
    tablet.press("tile-35")
    tablet.until(lambda: tablet.page.evaluate("[strict.audio[0].state, strict.locks]") == ["running", 1])
    tablet.press("menu")
    tablet.until(lambda: tablet.page.evaluate("strict.locks") == 0)


def test_an_untouched_screen_asks_for_no_frame_and_its_clock_runs_on(host, chromium):
    tablet = Tablet(chromium()).open(f"{host.address}?play=hill&number=2")
    tablet.until(lambda: "Ready to play offline" in tablet.heard and "notice" not in tablet.items)
    tablet.page.wait_for_timeout(1500)
    tablet.page.evaluate(
        "asked = 0; real = requestAnimationFrame; void (requestAnimationFrame = (work) => (asked++, real(work)))"
    )
    before = tablet.items["counts"].label
    tablet.page.wait_for_timeout(3000)
    assert (tablet.page.evaluate("asked"), tablet.items["counts"].label != before) == (0, True)


def test_a_bar_shows_while_a_screen_is_slow_to_open_and_then_goes(host, chromium):
    def note(frame):
        picture = pygame.image.load(BytesIO(b64decode(frame["data"])))
        reds.append(picture.get_at((picture.width // 2, 2)).r)
        tablet.cdp.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    tablet, reds = Tablet(chromium()).open(host.address), []
    tablet.until(lambda: "Ready to play offline" in tablet.heard)
    tablet.python(SLOW_SCREENS)
    tablet.cdp.on("Page.screencastFrame", note)
    tablet.cdp.send("Page.startScreencast", {"format": "png"})
    tablet.touch("Start", tablet.items["settings"].centre)
    tablet.page.wait_for_function("document.getAnimations().length")
    tablet.await_passes()
    tablet.touch("End")
    tablet.until(lambda: tablet.screen == "settings")
    tablet.until(lambda: max(reds, default=0) > 150, 20)  # gold, where the cloth is green
    tablet.page.wait_for_function("!document.getAnimations().length")


def test_the_systems_preferences_hold_until_the_player_chooses(host, chromium):
    tablet = Tablet(chromium())
    tablet.page.emulate_media(reduced_motion="reduce", contrast="more")
    tablet.open(host.address).press("settings")
    assert {"on"} <= set(tablet.items["less_motion"].state) & set(tablet.items["high_contrast"].state)
    tablet.page.emulate_media(contrast="no-preference")
    tablet.until(lambda: "on" in tablet.items["tiles-classic"].state)
    tablet.press("less_motion")
    assert tablet.open(host.address).python("app.settings.less_motion") is False


@pytest.mark.first_visit
def test_music_is_fetched_only_once_sound_is_on_and_then_plays_offline(host, chromium):
    def has_music():
        return tablet.page.evaluate("caches.match(`${release.folder}/music.pack`).then(Boolean)")

    context = chromium()
    tablet = Tablet(context).open(f"{host.address}?play=hill&number=2")
    tablet.await_offline_copy()
    assert not has_music()
    tablet.press("sound")
    tablet.until(has_music)
    context.close()
    host.stop()
    tablet = Tablet(chromium()).open(f"{host.address}?continue")
    tablet.press("tile-35")
    tablet.until(
        lambda: tablet.python("import pygame; bool(pygame.mixer.get_init() and pygame.mixer.music.get_busy())")
    )
