"""The World Mahjong table. It only shows the match, and passes on what the player chooses."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect, Surface, Vector2

from game.rules.world.hand import Action, Call
from game.scenes import routes
from game.scenes.frames import is_short
from game.scenes.names import LEVEL_NAMES
from game.scenes.scene import Host, Scene
from game.scenes.world.arrangement import Arrangement, arrange, spots_of
from game.scenes.world.flow import PLAYER, Flow
from game.scenes.world.plates import seat_plate, wall_plate
from game.scenes.world.results import HandResult
from game.scenes.world.setup import GearDialog
from game.scenes.world.signs import CALL_KEYS, Placing, announcement, prompt, tags
from game.scenes.world.wording import SEAT_NAMES
from game.storage.world_save import WorldGame
from game.ui.boxes import Grid, Placed
from game.ui.buttons import Button
from game.ui.gestures import Gesture, Hover, Key, Tap
from game.ui.glides import Glides
from game.ui.language import _
from game.ui.paint import cloth, dotted, draw_cursor, outline_of, rounded
from game.ui.style import RADIUS, mix
from game.ui.tile_art import Tone
from game.ui.widgets import Widget, note


class TableScene(Scene):
    def __init__(self, host: Host, game: WorldGame, guided: bool = False) -> None:
        super().__init__(host)
        host.speaker.open()
        self.glides = Glides()
        self.held: list[tuple[int, Rect]] = []  # the player's concealed tiles, from left to right
        self.cursor: int | None = None
        self._hovered: int | None = None
        self._table: Arrangement | None = None
        self._gliding = False
        self.flow = Flow(host, game, guided, self.refresh)

    def save(self) -> None:
        self.flow.save()

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active:
            self.save()

    def close(self) -> None:
        self.flow.stop()

    def update(self, seconds: float) -> None:
        if self.host.focused:
            self.flow.update()
        if self.flow.match.hand.ending and not self.flow.is_pausing:
            self.host.push(HandResult(self.host, self.flow))

    def choose(self, action: Action) -> None:
        flow = self.flow
        if not flow.is_listening or action not in flow.choices:
            return
        if flow.guided and action != flow.advised:
            self.host.notify(_("In this lesson, choose what is marked."), "coach")
            return
        self._hovered = self.form.focused = None
        flow.act(action)

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key):
            self._key(gesture)
        elif self.form.handle(gesture):
            pass
        elif isinstance(gesture, Tap):
            self.cursor = None
            if self.flow.is_pausing:
                self.flow.skip_pause()
            elif (at := self._held_at(gesture.at)) is not None:
                self.choose(self.held[at][0])
        elif isinstance(gesture, Hover) and (at := self._held_at(gesture.at)) != self._hovered:
            self._hovered = at
            self.refresh()

    def _held_at(self, point: Vector2 | None) -> int | None:
        reach = self._table.tags if self._table else 0
        hits = (
            at for at, (_tile, rect) in enumerate(self.held) if point and rect.inflate(0, 2 * reach).collidepoint(point)
        )
        return next(hits, None)

    def _key(self, key: Key) -> None:
        discarding = any(isinstance(action, int) for action in self.flow.choices)
        if call := next((call for call, letter in CALL_KEYS.items() if key.code == ord(letter)), None):
            self.choose(call)
        elif key.direction and key.direction[0] and Call.PASS not in self.flow.choices:
            self.form.focused = None
            last = len(self.held) - 1
            self.cursor = last if self.cursor is None else (min(self.cursor, last) + key.direction[0]) % len(self.held)
            self.refresh()
        elif key.confirms and not self.form.focused and (self.flow.is_pausing or discarding):
            if key.repeated:
                return
            if self.flow.is_pausing:
                self.flow.skip_pause()
            elif self.cursor is None:
                self.cursor = len(self.held) - 1
                self.refresh()
            else:
                self.choose(self.held[min(self.cursor, len(self.held) - 1)][0])
        else:
            super().handle(key)

    def build(self) -> Widget:
        host, look = self.host, self.host.look
        table = arrange(host, self.flow.guided)
        plates, wall = self._plates(table)
        self._lay_tiles(table, wall if table == (self._table or table) and not look.less_motion else None)
        self._table = table
        rivers = zip(
            (_("Your discards"), _("The CPU's discards")), self.flow.match.hand.seats, table.rivers, strict=True
        )
        plates += [(note(text, 0.5), rect) for text, seat, rect in rivers if not seat.river]
        return Placed(
            *plates,
            *self._tools(table),
            *prompt(host, self.flow, table, self.choose, keys=self.cursor is not None),
            *tags(host, self.flow, table, self.held),
            *announcement(host, self.flow.announcement, table),
        )

    def _lay_tiles(self, table: Arrangement, wall: Rect | None) -> None:
        spots = spots_of(self.flow.match.hand, table, self.host.look)
        keys: list[Hashable] = []
        self.held = []
        for key, spot in spots.items():
            if isinstance(key, tuple) and key[0] == "held":
                keys.append(key)
                self.held.append((key[1], spot.rect))
        if self._hovered is not None and self._hovered < len(keys) and self.held[self._hovered][0] in self.flow.choices:
            spots[keys[self._hovered]] = spots[keys[self._hovered]]._replace(tone=Tone.HOVER)
        self.glides.move_to(spots, wall, self.host.time)
        self._gliding = True

    def _plates(self, table: Arrangement) -> tuple[list[Placing], Rect]:
        look, area, match = self.host.look, table.plates, self.flow.match
        gap = look.px(4 if is_short(self.host) else 8)
        if table.upright:
            width = (area.width - 2 * gap) // 3
            mine, middle, other = (Rect(area.x + at * (width + gap), area.y, width, area.height) for at in range(3))
        else:
            height = min(look.px(120), (area.height - 2 * gap) // 3)
            other, middle, mine = (
                Rect(area.x, area.y + at * (area.height - height) // 2, area.width, height) for at in range(3)
            )
        wall, source = wall_plate(match, middle, look)
        cpu = f"{_(SEAT_NAMES[1])} · {_(LEVEL_NAMES[self.flow.game.level])}"
        seats = seat_plate(match, PLAYER, _(SEAT_NAMES[0]), mine, look), seat_plate(match, 1, cpu, other, look)
        return [(seats[0], mine), (wall, middle), (seats[1], other)], source

    def _tools(self, table: Arrangement) -> list[Placing]:
        host, area, tool = self.host, table.tools, partial(Button, stacked=True)
        tools = [
            tool("back", _("Skip"), "skip", partial(routes.choose_game, host, "world"))
            if self.flow.guided
            else tool("back", _("Back"), "back", self.back),
            tool("rules", _("Rules"), "book", partial(routes.open_rules, host, "world")),
        ]
        if not self.flow.guided:
            tools.append(tool("coach", _("Coach"), "coach", self._toggle_coach, chosen=host.profile.settings.coach))
            tools.append(tool("gear", _("Settings"), "settings", lambda: host.push(GearDialog(host))))
        if table.upright:
            return [(Grid(tools, columns=len(tools), gap=4), area)]
        pitch = min(host.look.px(68), area.height // 4)
        return [
            (button, Rect(area.x, area.y + at * pitch, area.width, pitch - pitch // 14))
            for at, button in enumerate(tools)
        ]

    def _toggle_coach(self) -> None:
        self.host.change_settings(coach=not self.host.profile.settings.coach)
        self.flow.consult_coach()

    @property
    def is_moving(self) -> bool:
        return self._gliding

    def draw(self, surface: Surface, time: float) -> None:
        look = self.host.look
        assert self._table
        surface.blit(cloth(look.theme, surface.get_size()), (0, 0))
        for river in self._table.rivers:
            rounded(surface, river, mix(look.theme.table, look.theme.panel, 0.68), look.px(RADIUS))
        self._gliding = self.glides.is_moving(time)
        self.glides.draw(surface, look, time, flying=False)
        advised = self.flow.advised
        if not self._gliding and (rect := next((rect for tile, rect in reversed(self.held) if tile == advised), None)):
            dotted(surface, outline_of(rect.inflate(rect.width // 12, rect.width // 12)), rect.width)
        if self.cursor is not None:
            draw_cursor(surface, self.held[min(self.cursor, len(self.held) - 1)][1])
        self.form.draw(surface, look)
        self.glides.draw(surface, look, time, flying=True)
