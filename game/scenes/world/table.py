"""The World Mahjong table. It only shows the match, and passes on what the player chooses."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect, Surface, Vector2

from game.play.world import events
from game.play.world.keeping import MatchKeeper
from game.play.world.match import PAUSES, PLAYER
from game.rules.world.hand import Action, Call
from game.scenes import places
from game.scenes.frames import is_short
from game.scenes.names import LEVEL_NAMES
from game.scenes.scene import Scene, Stage
from game.scenes.world.arrangement import Arrangement, arrange, spots_of
from game.scenes.world.cards import name_of
from game.scenes.world.match_text import SEAT_NAMES
from game.scenes.world.plates import seat_plate, wall_plate
from game.scenes.world.results import HandResult
from game.scenes.world.setup import GearDialog
from game.scenes.world.signs import CALL_INTENTS, Placing, announcement, prompt, tags
from game.scenes.world.sounds import sound_for
from game.storage.slot import WORLD_GAME
from game.system.jobs import Jobs
from game.ui.bindings import WORLD, Intent
from game.ui.boxes import Grid, Placed
from game.ui.buttons import Button
from game.ui.description import Item, states
from game.ui.gestures import Gesture, Hover, Tap
from game.ui.glides import Glides
from game.ui.language import _
from game.ui.marks import draw_cursor, draw_dotted_frame
from game.ui.paint import cloth, rounded
from game.ui.sound import Speaker
from game.ui.style import RADIUS, mix
from game.ui.tile_art import Tone
from game.ui.widgets import Widget, note


class TableScene(Scene):
    name = "world"
    keymaps = (WORLD,)

    def __init__(self, host: Stage, jobs: Jobs, speaker: Speaker, keeper: MatchKeeper) -> None:
        super().__init__(host, jobs)
        speaker.open()
        self.play, self._keeper, self._speaker = keeper.play, keeper, speaker
        self.glides = Glides()
        self.held: list[tuple[int, Rect]] = []  # the player's concealed tiles, from left to right
        self.cursor: int | None = None
        self._hovered: int | None = None
        self._table: Arrangement | None = None
        self._gliding = False
        self.play.listen(partial(sound_for, self.play, speaker), self._hear)

    def _hear(self, event: events.Event) -> None:
        if isinstance(event, events.OffTheLesson):
            self.host.notify(_("In this lesson, choose what is marked."), "coach")
        elif isinstance(event, events.Acted) and event.before.turn == PLAYER:
            self._hovered = None
            self.form.focus(None)
        self.refresh()

    def save(self) -> None:
        self._keeper.save()

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active:
            self.save()

    def update(self, seconds: float) -> None:
        play, settings = self.play, self.host.settings
        play.pauses = PAUSES[settings.pace]
        play.set_coached(settings.coach)
        if self.host.focused:
            play.update(seconds)
        if self._gliding and not self.glides.is_moving(self.host.time):
            self._gliding, self.form.changed = False, True
        if play.match.hand.ending and not play.is_pausing:
            self.host.push(HandResult(self.host, self._speaker, play))

    def choose(self, action: Action) -> None:
        self.play.apply(events.Choose(action))

    def target_at(self, at: Vector2) -> Hashable:
        return self.form.key_at(at) or self._held_at(at)

    def handle(self, gesture: Gesture) -> None:
        if self.form.handle(gesture):
            pass
        elif isinstance(gesture, Tap):
            self.cursor = None
            if self.play.is_pausing:
                self.play.apply(events.SkipPause())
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

    def perform(self, intent: Intent) -> None:
        play, last = self.play, len(self.held) - 1
        discarding = any(isinstance(action, int) for action in play.choices)
        if call := next((call for call, its_intent in CALL_INTENTS.items() if intent is its_intent), None):
            self.choose(call)
        elif intent.direction and intent.direction[0] and Call.PASS not in play.choices:
            self.form.focus(None)
            self.cursor = last if self.cursor is None else (min(self.cursor, last) + intent.direction[0]) % (last + 1)
            self.refresh()
        elif intent is not Intent.CONFIRM or self.form.focused or not (play.is_pausing or discarding):
            super().perform(intent)
        elif play.is_pausing:
            play.apply(events.SkipPause())
        elif self.cursor is None:
            self.cursor = last
            self.refresh()
        else:
            self.choose(self.held[min(self.cursor, last)][0])

    def arrange(self) -> None:
        table = arrange(self.host, self.play.guided)
        glides = table == (self._table or table) and not self.host.look.less_motion
        self._lay_tiles(table, self._plates(table)[1] if glides else None)
        self._table = table

    def describe(self) -> list[Item]:
        tiles = [
            Item(
                "tile",
                f"hand-{at}",
                name_of(tile),
                rect,
                states(free=tile in self.play.choices, focused=at == self.cursor),
            )
            for at, (tile, rect) in enumerate(self.held)
        ]
        return [*super().describe(), *tiles]

    def build(self) -> Widget:
        host, table = self.host, self._table
        assert table
        plates = self._plates(table)[0]
        rivers = zip(
            (_("Your discards"), _("The CPU's discards")), self.play.match.hand.seats, table.rivers, strict=True
        )
        plates += [(note(text, 0.5), rect) for text, seat, rect in rivers if not seat.river]
        return Placed(
            *plates,
            *self._tools(table),
            *prompt(host, self.play, table, self.choose, keys=self.cursor is not None),
            *tags(host, self.play, table, self.held),
            *announcement(host, self.play.announcement, table),
        )

    def _lay_tiles(self, table: Arrangement, wall: Rect | None) -> None:
        spots = spots_of(self.play.match.hand, table, self.host.look)
        keys: list[Hashable] = []
        self.held = []
        for key, spot in spots.items():
            if isinstance(key, tuple) and key[0] == "held":
                keys.append(key)
                self.held.append((key[1], spot.rect))
        if self._hovered is not None and self._hovered < len(keys) and self.held[self._hovered][0] in self.play.choices:
            spots[keys[self._hovered]] = spots[keys[self._hovered]]._replace(tone=Tone.HOVER)
        self.glides.move_to(spots, wall, self.host.time)
        self._gliding = True

    def _plates(self, table: Arrangement) -> tuple[list[Placing], Rect]:
        look, area, match = self.host.look, table.plates, self.play.match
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
        cpu = f"{_(SEAT_NAMES[1])} · {_(LEVEL_NAMES[self.play.game.level])}"
        seats = seat_plate(match, PLAYER, _(SEAT_NAMES[0]), mine, look), seat_plate(match, 1, cpu, other, look)
        return [(seats[0], mine), (wall, middle), (seats[1], other)], source

    def _tools(self, table: Arrangement) -> list[Placing]:
        host, area, tool = self.host, table.tools, partial(Button, stacked=True)
        tools = [
            tool("back", _("Skip"), "skip", partial(host.go, places.Choices(WORLD_GAME)))
            if self.play.guided
            else tool("back", _("Back"), "back", self.back),
            tool("rules", _("Rules"), "book", partial(host.go, places.Rules(WORLD_GAME))),
        ]
        if not self.play.guided:
            tools.append(tool("coach", _("Coach"), "coach", self._toggle_coach, chosen=host.settings.coach))
            tools.append(
                tool("gear", _("Settings"), "settings", lambda: host.push(GearDialog(host, self._keeper.abandon)))
            )
        if table.upright:
            return [(Grid(tools, columns=len(tools), gap=4), area)]
        pitch = min(host.look.px(68), area.height // 4)
        return [
            (button, Rect(area.x, area.y + at * pitch, area.width, pitch - pitch // 14))
            for at, button in enumerate(tools)
        ]

    def _toggle_coach(self) -> None:
        self.host.change_settings(coach=not self.host.settings.coach)

    @property
    def is_moving(self) -> bool:
        return self._gliding

    def draw(self, surface: Surface, time: float) -> None:
        look = self.host.look
        assert self._table
        surface.blit(cloth(look.theme, surface.get_size()), (0, 0))
        for river in self._table.rivers:
            rounded(surface, river, mix(look.theme.table, look.theme.panel, 0.68), look.px(RADIUS))
        self.glides.draw(surface, look, time, flying=False)
        advised = self.play.advised
        if not self._gliding and (rect := next((rect for tile, rect in reversed(self.held) if tile == advised), None)):
            draw_dotted_frame(surface, rect)
        if self.cursor is not None:
            draw_cursor(surface, self.held[min(self.cursor, len(self.held) - 1)][1])
        self.form.draw(surface, look)
        self.glides.draw(surface, look, time, flying=True)
