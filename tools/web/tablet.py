"""Chromium as a tablet: real touch events in, and the page's ARIA elements out. For tests and benchmarks."""

import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from playwright.sync_api import BrowserContext, Page, Playwright

from tools.follower import ENDINGS, next_key, next_taps

T = TypeVar("T")
Point = tuple[float, float]
_QUIET = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update")
_UNHURRIED = 0.38  # seconds: longer than a double tap
_TIME_SCREENS = """window.screenSince = 0;
new MutationObserver((changes) => {
    if (changes.some((it) => it.oldValue !== it.target.dataset.screen)) screenSince = performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-screen"], attributeOldValue: true });"""
_TAKEN_IN = 270  # milliseconds: longer than a screen that came by itself ignores a touch
_READ_ITEMS = """() => [...document.querySelectorAll("[data-id]")].map((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return [it.dataset.id, it.textContent, it.dataset.state.split(" "), [x, y, width, height]];
})"""
# On reaching Home the game goes back through the history (web/back.js). If a driver loads a page meanwhile, Chromium
# aborts that, and the drivers of WebKit and Firefox report it done while the old page is still there.
IS_HISTORY_SETTLED = """() => {
    if (!window.python || !document.querySelector("#cover[hidden]")) return true; // no game is running
    const { screen } = document.getElementById("items").dataset;
    return Boolean(screen) && (screen !== "home" || !history.state?.depth);
}"""
# It goes by the class's name, since the pages of earlier releases keep it in another module.
FIND_APP = """import gc
gc.unfreeze()
app = next(it for it in gc.get_objects() if type(it).__name__ == "App")
gc.freeze()"""


class Item(NamedTuple):
    label: str
    state: list[str]
    rect: list[float]

    @property
    def centre(self) -> Point:
        return self.rect[0] + self.rect[2] / 2, self.rect[1] + self.rect[3] / 2


def open_chromium(
    playwright: Playwright, profile: Path, size: tuple[int, int], scale: float = 1, program: str = "chromium"
) -> BrowserContext:
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which(program),
        args=_QUIET,
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        has_touch=True,
        is_mobile=True,
        locale="en-GB",
    )


class Tablet:
    """One tab."""

    def __init__(self, context: BrowserContext) -> None:
        self.page: Page = context.new_page()
        self.page.add_init_script(_TIME_SCREENS)
        self.cdp = context.new_cdp_session(self.page)
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console",
            lambda line: (
                self.errors.append(line.text)
                if "unexpected error" in line.text or (line.type == "warning" and "Error" in line.text)
                else None
            ),
        )
        self.tapped_at = 0.0

    def open(self, address: str) -> "Tablet":
        self.go_to(address)
        self.await_game()
        return self

    def go_to(self, address: str) -> None:
        """Loads a page without waiting for a game on it."""
        self.page.wait_for_function(IS_HISTORY_SETTLED, polling=20)
        self.page.goto(address)

    def await_game(self) -> None:
        self.page.wait_for_function("document.querySelector('#cover[hidden], #action:not([hidden])')", timeout=90_000)
        if self.page.is_visible("#action"):
            raise RuntimeError(self.page.inner_text("#message"))

    def await_passes(self) -> None:
        """Waits for three frames, since on a slow device a tap, its picture and its description each have one."""
        self.page.evaluate("async () => { for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame); }")

    def until(self, condition: Callable[[], T | None], seconds: float = 60) -> T:
        deadline = time.monotonic() + seconds
        while not (found := condition()):
            if time.monotonic() > deadline or self.errors:
                raise TimeoutError(f"on {self.screen}, which says {self.text[:400]!r}; errors: {self.errors}")
            self.page.wait_for_timeout(20)
        return found

    @property
    def items(self) -> dict[str, Item]:
        return {key: Item(*rest) for key, *rest in self.page.evaluate(_READ_ITEMS)}

    @property
    def screen(self) -> str | None:
        name: str | None = self.page.get_attribute("#items", "data-screen")
        return name

    @property
    def text(self) -> str:
        return "\n".join(item.label for key, item in self.items.items() if not key.startswith("tile-"))

    @property
    def heard(self) -> str:
        """What a screen reader was told last."""
        return "\n".join(self.page.locator("#speech > *").all_text_contents())

    def tiles(self, state: str) -> list[str]:
        return [key for key, item in self.items.items() if key.startswith(("tile-", "hand-")) and state in item.state]

    def python(self, code: str) -> Any:
        """Runs it in the page, where `app` is the game."""
        if not self.page.evaluate("() => python.globals.has('app')"):
            self.page.evaluate("(code) => python.runPython(code)", FIND_APP)
        return self.page.evaluate("(code) => python.runPython(code)", code)

    def fix_luck(self) -> None:
        """Until the next load, games that are started with no number get the same deals in every run."""
        self.python("import random; random.SystemRandom.getrandbits = random.Random(1).getrandbits")

    def touch(self, kind: str, *points: Point) -> None:
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def tap(self, at: Point) -> None:
        self.touch("Start", at)
        self.touch("End")
        self.tapped_at = time.monotonic()

    def slide(self, starts: Sequence[Point], ends: Sequence[Point], steps: int = 8) -> None:
        """The fingers stop before they lift, so that nothing is flung."""
        self.touch("Start", *starts)
        for share in (step / steps for step in range(1, steps + 1)):
            self.touch(
                "Move",
                *((x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in zip(starts, ends, strict=True)),
            )
        self.page.wait_for_timeout(150)
        self.touch("End")

    def pause(self) -> None:
        self.page.wait_for_timeout(1000 * max(0.0, self.tapped_at + _UNHURRIED - time.monotonic()))

    def press(self, *keys: str) -> None:
        """Unhurried, and scrolling down to each if need be."""
        for key in keys:
            self.pause()
            self._find(key)
            while (milliseconds := _TAKEN_IN - self.page.evaluate("performance.now() - screenSince")) > 0:
                self.page.wait_for_timeout(milliseconds)
            self.tap(self._find(key).centre)
            self.await_passes()

    def _find(self, key: str) -> Item:
        size = self.page.viewport_size
        assert size
        for _ in range(40):
            if (item := self.items.get(key)) and item.rect[3] > 20:
                return item
            self.slide([(size["width"] / 2, size["height"] * 0.6)], [(size["width"] / 2, size["height"] * 0.3)], 3)
        raise LookupError(f"{self.screen} has no {key}")

    def take(self, *moves: Sequence[int]) -> None:
        for move in moves:
            self.pause()
            items = self.items
            for tile in move:
                self.tap(items[f"tile-{tile}"].centre)
            self.await_passes()

    def win(self, line: Sequence[Sequence[int]]) -> None:
        self.take(*line)
        self.until(lambda: self.screen == "win")

    def win_at_once(self, line: Sequence[Sequence[int]]) -> None:
        """With no touch and no frames, where it is only the result that matters."""
        tiles = [tile for move in line for tile in move]
        self.python(f"from game.play.commands import Pick\nfor tile in {tiles}: app.scene.play.apply(Pick(tile))")
        self.page.keyboard.press("Shift")  # wakes the page
        self.until(lambda: self.screen == "win")

    def win_by_hints(self) -> None:
        while self.screen == "puzzle" and self.tiles("free"):
            self.press("hint")
            self.take([int(key.removeprefix("tile-")) for key in self.until(lambda: self.tiles("hinted"))])
        self.until(lambda: self.screen == "win")

    def follow_advice(self, by_keys: bool = False) -> None:
        """Plays to the end of a game, as its hints or the coach say."""

        def has_ended() -> bool:
            screen, items = self.screen or "", self.items
            if screen in ENDINGS:
                return True
            if by_keys and (key := next_key(screen, items)):
                self.page.keyboard.press({"Return": "Enter", "Right": "ArrowRight"}.get(key, key))
            elif taps := [items[key].centre for key in next_taps(screen, items) if key in items]:
                self.pause()
                for point in taps if self.screen == screen else ():
                    self.tap(point)
            self.await_passes()
            return False

        self.until(has_ended, 240)

    def await_offline_copy(self) -> None:
        self.until(lambda: self.page.evaluate("() => Boolean(navigator.serviceWorker.controller)"))
