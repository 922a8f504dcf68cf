"""The first screen."""

from functools import lru_cache, partial

from pygame import Rect, Surface

from game.phrases import N_
from game.rules.world.tiles import tiles_named
from game.scenes import routes
from game.scenes.frames import centred_area, fullscreen_button, is_narrow, is_short
from game.scenes.names import GAME_NAMES, slot_name
from game.scenes.pictures import picture, sketch
from game.scenes.scene import Scene
from game.scenes.world.cards import laid_out
from game.ui.atlas import sprite
from game.ui.boxes import Column, Grid, Placed, Row, Scroll
from game.ui.buttons import Button, Card
from game.ui.language import _
from game.ui.style import GOLD, Look, Type
from game.ui.widgets import Label, Picture, Widget, note

_BLURBS = {
    "solitaire": N_("Match free tiles and clear the stack."),
    "shisen": N_("Join twins with a line of two turns at most."),
    "world": N_("Collect three sets of landmarks before the CPU."),
}
_MOST_SAVES = 3


class StartScene(Scene):
    outlasts_games = True

    def back(self) -> None:
        """There is nowhere further back, and Esc should not quit by accident."""

    def build(self) -> Widget:
        host, look, area = self.host, self.host.look, centred_area(self.host, 1000)
        short, tools = is_short(host), self._tools()
        foot = tools.measure(look, area.width)
        window = Rect(area.topleft, (area.width, area.height - foot - look.gap))
        upright = area.height > 1.15 * area.width
        games = Grid(
            [self._game(name, upright) for name in GAME_NAMES], gap=8 if short else 14, columns=1 if upright else 3
        )
        rest = [self._saves(), games, self._dailies()]
        title = Label("Three Sparrows", Type.TITLE if short or is_narrow(host) else Type.BANNER, align=0.5, lines=1)
        gap = 8 if short else 14
        spare = (window.height - Column(title, *rest, gap=gap).measure(look, area.width)) / look.scale - 2 * gap
        emblem = Picture(_emblem, min(spare, 200)) if spare > 60 else None
        body = Column(Column(emblem, title, gap=0), *rest, gap=gap, settle=0.5)
        return Placed((Scroll(body), window), (tools, Rect(area.x, area.bottom - foot, area.width, foot)))

    def _game(self, name: str, upright: bool) -> Card:
        short = is_short(self.host)
        height = 48 if short else 96 if upright else 132
        if name == "world":
            image = picture(laid_out([tiles_named("jp1 jp2 globe")], self.host.look), height, width=1.5 * height)
        elif name == "shisen":
            line = ((0, 1), (0, 0.15), (2, 0.15), (2, 1))
            image = picture(sketch("/ 6z 5p 6z"), height, line, width=1.5 * height)
        else:
            image = picture(sketch("1p 3s 9m", "1s 7z", shift=(0.5, -0.22)), height, width=1.5 * height)
        align = 0 if upright else 0.5
        title = Label(
            _(GAME_NAMES[name]), Type.STRONG if short else Type.HEADING, GOLD, align, 2 if short and not upright else 1
        )
        words = Column(title, None if short else note(_(_BLURBS[name]), align), gap=2)
        face = Row(image, words, gap=14) if upright else Column(image, words, gap=0 if short else 8)
        return Card(
            name, face, partial(routes.open_game, self.host, name), 8 if short else 16, self.host.look.theme.panel
        )

    def _saves(self) -> Widget | None:
        one_row = 1 if is_short(self.host) or self.host.area.width < self.host.look.px(1000) else _MOST_SAVES
        saved = self.host.profile.saved_slots()
        slots = [slot for slot in saved if slot == saved[0] or slot in GAME_NAMES][:one_row]

        def button(slot: str) -> Button:
            text = _("Continue: {game}").format(game=slot_name(slot))
            return Button(f"continue-{slot}", text, "play", partial(self._resume, slot), primary=slot == slots[0])

        return Grid(map(button, slots), cell=290) if slots else None

    def _resume(self, slot: str) -> None:
        routes.resume(self.host, slot)
        self.refresh()

    def _dailies(self) -> Widget:
        host, today = self.host, self.host.today()

        def daily(game: str, text: str) -> Button:
            done = today in host.profile.records.dailies.get(game, ())
            return Button(
                f"daily-{game}", text, "check" if done else "star", partial(routes.play_daily, host, game, today)
            )

        streak = host.profile.records.streak(today)
        calendar = _("Calendar") + f" · {streak}" * bool(streak)
        buttons = [
            daily("solitaire", _("Today's Solitaire")),
            daily("shisen", _("Today's Shisen-Sho")),
            Button("calendar", calendar, "flame" if streak else "calendar", partial(routes.open_calendar, host)),
        ]
        return Grid(buttons, cell=144, gap=8 if is_short(host) else 14)

    def _tools(self) -> Widget:
        host, stacked = self.host, self.host.area.width < self.host.look.px(860)
        tools = [
            Button("records", _("Records"), "trophy", partial(routes.open_records, host), stacked=stacked),
            Button("help", _("Help"), "help", partial(routes.open_help, host), stacked=stacked),
            Button("settings", _("Settings"), "settings", partial(routes.open_settings, host), stacked=stacked),
            fullscreen_button(host, stacked),
            Button("quit", _("Quit"), "quit", host.quit, stacked=stacked),
        ]
        return Grid(tools, columns=len(tools), gap=4 if is_narrow(host) else 8)


@lru_cache(maxsize=1)
def _emblem(_look: Look, width: int, height: int) -> Surface:
    height = min(height, width // 2)
    return sprite("emblem", "sparrows", 2 * height, height)
