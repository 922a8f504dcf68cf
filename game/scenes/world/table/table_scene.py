"""The World Mahjong table. It only shows the match, and passes on what the player chooses."""

from collections.abc import Hashable
from functools import partial
from math import inf

from pygame import Rect, Surface, Vector2

from game.play.match_keeper import MatchKeeper
from game.play.world import events
from game.play.world.match import PAUSES
from game.play.world.seats import PLAYER
from game.rules.world.hand import Action, Call
from game.scenes import places
from game.scenes.scene import Scene, Stage
from game.scenes.world.cards import name_of
from game.scenes.world.setup import GearDialog, lifts_first
from game.scenes.world.table.areas import TableAreas, arrange
from game.scenes.world.table.commentary import answer, introduction, speech_for
from game.scenes.world.table.hand_result import HandResult
from game.scenes.world.table.pointing import Pointing
from game.scenes.world.table.prompts import (
    CALL_INTENTS,
    announcement,
    beside,
    outlook_of,
    prompt,
    tag_of,
    tags,
    tool_places,
)
from game.scenes.world.table.scoreboard import Placing, plates
from game.scenes.world.table.sounds import sound_for
from game.scenes.world.table.tabletop import Tabletop
from game.scenes.world.table.tile_positions import PlacedTile
from game.scenes.world.table.unseen_chart import UnseenChart
from game.scenes.world.words import seat_names
from game.storage.slot import WORLD_GAME
from game.system.jobs import Jobs
from game.ui.access.description import Item, states
from game.ui.board.marks import draw_cursor, draw_dotted_frame
from game.ui.input.bindings import ASKING, WORLD, Intent
from game.ui.input.gestures import HOLD, Gesture, Hover, Tap
from game.ui.language import _
from game.ui.sound import Speaker
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Placed
from game.ui.widgets.buttons import Button


class TableScene(Scene):
    name = "world"
    plays = WORLD_GAME
    is_game = True
    keymaps = (WORLD, ASKING)

    def __init__(self, host: Stage, jobs: Jobs, speaker: Speaker, keeper: MatchKeeper) -> None:
        super().__init__(host, jobs)
        speaker.open()
        self.play = keeper.play
        self._keeper = keeper
        self._speaker = speaker
        self.pointing = Pointing(self.play)
        self.top = Tabletop(host, self._arrangement())
        self._is_holding = self._has_shown_result = False
        self.play.listen(partial(sound_for, self.play, speaker), partial(speech_for, self.play, host.speak), self._hear)

    @property
    def held(self) -> list[tuple[int, Rect]]:
        return list(zip(self.pointing.hand, (placed.rect for placed in self.top.held), strict=False))

    def _hear(self, event: events.Event) -> None:
        if isinstance(event, events.OffTheLesson):
            self.host.notify(_("In this lesson, choose what is marked."), "coach")
        elif isinstance(event, events.Acted):
            self._has_shown_result = False
            if event.before.turn == PLAYER or event.action is Call.NEXT:
                self.pointing.hovered = self.pointing.lifted = None
                self.form.focus(None)
        self.refresh()

    def save(self) -> None:
        self._keeper.save()

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self._keeper.set_watched(active and self.host.focused)
        if active:
            self.save()

    def back(self) -> None:
        if self._keeper.ending:  # its verdict is still to be shown
            self._show_result()
        else:
            super().back()

    def update(self, seconds: float) -> None:
        host = self.host
        play = self.play
        play.pauses = PAUSES[host.settings.pace]
        play.set_coached(host.settings.coach)
        if host.focused:
            play.update(seconds)
        self.form.changed |= self.top.come_to_rest()
        self._follow_hold()
        if play.match.hand.ending and not play.is_pausing and not self._has_shown_result:
            self._show_result()

    @property
    def still_for(self) -> float:
        play = self.play
        is_choosing = play.is_listening or (self._has_shown_result and not play.is_pausing)
        return inf if is_choosing or not self.host.focused else 0

    def _follow_hold(self) -> None:
        at = self.host.held_at(HOLD)
        if self._is_holding != (at is not None):
            self._is_holding = at is not None
            self._point_at(self.top.at(at))
            if self.pointing.hovered:
                self.host.spend_hold()  # looking is not discarding

    def _show_result(self) -> None:
        self._has_shown_result = True
        self.host.push(HandResult(self.host, self._speaker, self._keeper))

    # Input

    def choose(self, action: Action) -> None:
        self.play.apply(events.Choose(action))

    def target_at(self, at: Vector2) -> Hashable:
        return self.form.key_at(at) or (placed.key if (placed := self.top.at(at)) else None)

    def handle(self, gesture: Gesture) -> None:
        if self.form.handle(gesture):
            return
        if isinstance(gesture, Hover):
            self._point_at(self.top.at(gesture.at))
        elif isinstance(gesture, Tap) and self.play.is_pausing:
            self.play.apply(events.SkipPause())
        elif isinstance(gesture, Tap):
            self._tap(self.top.at(gesture.at))

    def _point_at(self, placed: PlacedTile | None) -> None:
        if placed != self.pointing.hovered:
            self.pointing.hovered = placed
            self.refresh()

    def _tap(self, placed: PlacedTile | None) -> None:
        pointing = self.pointing
        held = self.top.held
        at = held.index(placed) if placed in held else None
        pointing.cursor = None
        if at is None or not self.play.is_listening:
            pointing.lifted = None
        elif at == pointing.lifted or not lifts_first(self.host):
            self.choose(pointing.hand[at])
        elif pointing.hand[at] in self.play.choices:
            pointing.lifted = at
            self.host.play_sound("select")
        self.refresh()

    def perform(self, intent: Intent) -> None:
        play = self.play
        pointing = self.pointing
        discarding = any(isinstance(action, int) for action in play.choices)
        if call := next((call for call, its_intent in CALL_INTENTS.items() if intent is its_intent), None):
            self.choose(call)
        elif (
            intent is Intent.CONFIRM and self.host.is_by_gamepad and not self.form.focused and Call.PASS in play.choices
        ):
            self.choose(play.choices[0])
        elif intent is Intent.HURRY:
            play.apply(events.Hurry())
        elif said := answer(play, intent, pointing.tile):
            self.host.answer(said)
        elif intent.direction and intent.direction[0] and not (Call.PASS in play.choices or play.match.hand.ending):
            self.form.focus(None)
            pointing.step(intent.direction[0])
        elif intent is not Intent.CONFIRM or self.form.focused or not (play.is_pausing or discarding):
            super().perform(intent)
        elif play.is_pausing:
            play.apply(events.SkipPause())
        elif pointing.place is None:
            pointing.step(0)
        else:
            self.choose(pointing.hand[pointing.place])
        self.refresh()

    # Showing

    def _arrangement(self) -> TableAreas:
        return arrange(self.host, self.host.settings.coach or self.play.guided)

    def arrange(self) -> None:
        hand = self.play.match.hand
        self.top.lay(hand, self._arrangement(), hand.ending is not None, self.pointing.tone_of, self.pointing.lifted)

    def build(self) -> Widget:
        host = self.host
        play = self.play
        table = self.top.table
        if not play.match.hand.ending:
            foot = prompt(host, play, table, self.pointing)
        elif self._has_shown_result:
            result = Button("result", _("Result"), "trophy", self._show_result, primary=True)
            foot = beside(host, table, _("The hand is over."), result, 200)
        else:
            foot = []
        held = list(zip(self.pointing.hand, (self.top.glides.spots[it.key].rect for it in self.top.held), strict=False))
        return Placed(
            *plates(play.game, play.match, table, host.look, is_paid=not play.is_pausing),
            *foot,
            *self._tools(table),
            *tags(host, play, table, held),
            *announcement(host, play, table),
        )

    def _tools(self, table: TableAreas) -> list[Placing]:
        host = self.host
        tool = partial(Button, stacked=True, quiet=True)
        rules = tool("rules", _("Rules"), "book", partial(host.go, places.Rules(WORLD_GAME)))
        if self.play.guided:
            skip = tool("back", _("Skip"), "skip", self._skip_lesson)
            return tool_places(host, table, [skip, rules])
        toggle_coach = partial(host.change_settings, coach=not host.settings.coach)
        tools = [
            tool("back", _("Back"), "back", self.back),
            rules,
            tool("coach", _("Coach"), "coach", toggle_coach, chosen=host.settings.coach, switches=True),
            tool("unseen", _("Unseen tiles"), "chart", lambda: host.push(UnseenChart(host, self.play.view))),
            tool("gear", _("Settings"), "settings", lambda: host.push(GearDialog(host, self._keeper.abandon))),
        ]
        return tool_places(host, table, tools)

    def reach(self, item: Item) -> None:
        if item.id.startswith("hand-"):
            self.form.focus(None)
            self.pointing.cursor = int(item.id.removeprefix("hand-"))
            self.refresh()
        else:
            super().reach(item)

    def _skip_lesson(self) -> None:
        self._keeper.abandon()
        self.host.go(places.Choices(WORLD_GAME))

    def introduction(self) -> str:
        return introduction(self.play)

    def describe(self) -> list[Item]:
        play = self.play
        pointing = self.pointing
        held = self.held
        hand = [
            Item(
                "tile",
                f"hand-{at}",
                ", ".join(
                    (
                        name_of(tile),
                        _("{count} of {total} in your hand").format(count=at + 1, total=len(held)),
                        *filter(None, [tag_of(play, tile)]),
                        *outlook_of(play, tile),
                    )
                ),
                rect,
                states(
                    free=tile in play.choices,
                    focused=pointing.cursor is not None and at == pointing.place and not self.form.focused,
                    selected=at == pointing.lifted,
                    hinted=tile == play.advised,
                ),
            )
            for at, (tile, rect) in enumerate(held)
        ]
        return [*super().describe(), *self.top.describe_table(seat_names(play.game)), *hand]

    @property
    def is_moving(self) -> bool:
        return self.top.is_gliding

    def draw(self, surface: Surface, time: float) -> None:
        pointing = self.pointing
        held = self.held
        advised = self.play.advised
        self.top.draw(surface, time)
        marked = next((rect for tile, rect in reversed(held) if tile == advised), None)
        if marked and not self.top.is_gliding and pointing.lifted is None:
            draw_dotted_frame(surface, marked)
        if pointing.cursor is not None:
            tile, rect = held[min(pointing.cursor, len(held) - 1)]
            draw_cursor(surface, rect, has_pointer=not tag_of(self.play, tile))  # a tag takes its place
        self.form.draw(surface, self.host.look)
        self.top.glides.draw(surface, self.host.look, time, flying=True)
