"""The fixed-timestep loop: it takes events, advances the top scene and draws it."""

import json
import time
from collections.abc import Callable
from datetime import date
from math import inf
from pathlib import Path
from typing import TextIO

import pygame

from game.app.host import SceneHost
from game.common.clock import steady_clock
from game.rules.world.tiles import COUNTRIES, REGIONS, region_of
from game.scenes import places, routes
from game.scenes.scene import COUNTING_STEPS
from game.storage.household import Household
from game.system.devices import AnyWindow, devices
from game.system.jobs import Urgency
from game.system.signals import ASSETS_ARRIVED, PREFERENCES_CHANGED
from game.ui.access.watchers import Watchers
from game.ui.board.tile_art import forget_tiles
from game.ui.images.cloth import forget_cloth
from game.ui.input.dispatch import Typing
from game.ui.input.event_queue import UNREADABLE_DROP, take_events
from game.ui.input.gestures import Typed
from game.ui.language import _, say
from game.ui.text import forget_text

STEP = 1 / 60
_MOST_CATCH_UP = 5 * STEP
_DOZING_AFTER = 2.0  # untouched for so long, the loop looks for input half as often
_DOZE = 2 * STEP
_INPUT_GRACE = 3 * STEP  # what an event has begun may show only in the next step
_LONGEST_REST = 30.0  # seconds, so that midnight is noticed
_LOOKING_EVERY = 0.25  # seconds
_AWAKE = 600.0  # seconds for which an untouched game keeps the screen on
_EXPOSING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
_HIDING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_FOCUSING = (
    pygame.WINDOWFOCUSGAINED,
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.FINGERDOWN,
    pygame.CONTROLLERBUTTONDOWN,
)


class App(SceneHost):
    def __init__(
        self,
        window: AnyWindow,
        household: Household,
        now: Callable[[], float] = steady_clock,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(window, household, now, today)
        self.splits_slow_passes = False  # where another pass follows at once
        self.frame_log: TextIO | None = None
        self.watchers = Watchers(self.describe)
        self.started = self._stepped_until = self._last_busy = self._deadline = now()
        self._touched_at = self._next_look_at_the_folder = self.started
        self._dropped: list[Path] = []
        self._visible = True
        self._has_gamepads = self._has_rested = self._is_kept_awake = self._is_frame_owed = False
        self.start_afresh()

    def run(self) -> None:
        while self.running:
            self.tick()
            self.rest()

    def rest(self) -> None:
        """Sleeps to an absolute deadline: `Clock.tick` loses frames beside a busy thread."""
        now = self.now()
        pause = _DOZE if now - self._last_busy > _DOZING_AFTER else STEP
        self._deadline = max(self._deadline + pause, now - STEP)
        time.sleep(max(0.0005, self._deadline - now))

    def seconds_of_rest(self) -> float:
        """Returns how long the loop may sleep, given that input and answers from jobs can wake it."""
        now = self.now()
        scene = self.scene
        had_recent_input = now - self._last_busy < _INPUT_GRACE or self.is_touched or self.input.gamepads.is_repeating
        has_work = self._exposed or scene.wants_frame or scene.form.is_scrolling or self.watchers.are_behind
        if had_recent_input or has_work or self.chores.wants_pass or pygame.event.peek(pump=False):
            return 0
        awake_for = self._touched_at + _AWAKE - now if self._is_kept_awake else inf
        is_checking = self.household.unchecked and not scene.is_game
        rest = min(scene.still_for, COUNTING_STEPS if self.notices.toast or is_checking else _LONGEST_REST, awake_for)
        self._has_rested = rest > _MOST_CATCH_UP
        return max(0.0, rest)

    def tick(self) -> None:
        """Makes one pass. It takes input and answers from the workers, runs the fixed steps, and draws any change."""
        began = self.now()
        if self._has_rested:  # nothing was moving, so there is nothing to catch up on
            self._has_rested = False
            self._stepped_until = max(self._stepped_until, began - 1.5 * STEP)
        with self.worker.giving_way(), self.chores.giving_way():
            self.window.begin_pass()
            events = take_events()
            self._fit()
            serial = self.scene.serial
            had_drawn = self._has_drawn
            for event in events:
                self._handle(event)
            self._advance(began)
            if events or self.scene.is_moving or serial != self.scene.serial:
                self._last_busy = began
            self._show(began, events)
            self._narrate()
            if had_drawn and not self._has_gamepads:  # looking for them would hold up the first frame
                self._has_gamepads = True
                self._start_gamepads()
            self._keep_awake(began)
            if had_drawn:
                self.speaker.keep_up_atmosphere(self.focused, self._region(), self.today().toordinal())

    def _region(self) -> str:
        """Returns the region whose birds are heard: that of a stop or of a scenic table, and otherwise the garden."""
        country = next((scene.country for scene in self.scenes if scene.country), self.settings.table_picture)
        return REGIONS[region_of(3 * COUNTRIES.index(country))] if country in COUNTRIES else "garden"

    def _show(self, began: float, events: list[pygame.Event]) -> None:
        """Draws a frame if one is due.

        A slow device leaves a tap's frame on a board, and then its description, each to a pass of its own.
        """
        is_tap = any(event.type == pygame.FINGERUP for event in events)
        may_split = (
            self.splits_slow_passes
            and self.scene is self._drawn
            and self.scene.is_game
            and (is_tap or self._is_frame_owed)
        )

        def is_late() -> bool:
            return may_split and self.now() - began > STEP / 2

        self._is_frame_owed = is_tap and is_late()
        if self._is_frame_owed:
            return
        if self._exposed or self.scene.wants_frame:
            self._draw(self.time + began - self._stepped_until)
            self._log_frame(began)
        self.watchers.update(at_rest=not (is_late() or self.is_touched or self.scene.form.is_scrolling))

    def _start_gamepads(self) -> None:
        try:
            devices().start_gamepads()
        except (ImportError, pygame.error) as error:
            self.notify(_("Gamepads cannot be used here ({detail}).").format(detail=error), "warning")

    def _keep_awake(self, now: float) -> None:
        wanted = self.scene.is_game and self._visible and now - self._touched_at < _AWAKE
        if wanted != self._is_kept_awake:
            self._is_kept_awake = wanted
            devices().keep_awake(wanted)

    def _narrate(self) -> None:
        if self.speech.is_heard and not self._is_narrated and (self.speech.is_on or not self.watchers.are_behind):
            described = self.describe() if self.speech.is_on else self.watchers.last or self.describe()
            self._narrator.follow(self.scene.serial, described, self.scene.introduction, self.speech.is_on)
            self._is_narrated = True
        self.speech.flush(self.look.language)
        if self.speech.is_missing:
            self.change_settings(speech=False)
            self.notify(_("There is no speech here: no screen reader or voice was found."), "warning")

    def _handle(self, event: pygame.Event) -> None:
        self.window.note(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type == pygame.DROPTEXT:
            self._messages.append(event.text)
        elif event.type == UNREADABLE_DROP:
            self.notify(_("A dropped file was refused: its name is not valid text. Rename it."), "warning")
        elif event.type == ASSETS_ARRIVED:
            self._use_new_assets()
        elif event.type == PREFERENCES_CHANGED:
            self._follow_preferences()
            self._fit()
        elif event.type in _EXPOSING:
            self._exposed = True
        elif event.type in _SHOWING:
            self._exposed = self._visible = True
        elif event.type in _HIDING:
            self._visible = False
            self._set_focused(False)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._set_focused(False)
        elif event.type in _FOCUSING:
            self._touched_at = self.now()
            self._set_focused(True)
        self.input.feed(event, self.now())

    def _use_new_assets(self) -> None:
        forget_text()
        forget_tiles()
        forget_cloth()
        self._assets += 1
        self._fitted = None
        self._fit()

    def _set_focused(self, focused: bool) -> None:
        self._visible |= focused
        if focused != self.focused:
            self.focused = focused
            self.scene.set_active(True)

    def _advance(self, now: float) -> None:
        """Does all that happens without the player."""
        self.input.repeat_held(now)
        before = self.scene
        self.worker.deliver_answers()
        self.chores.deliver_answers()
        self._import_dropped()
        self._look_at_the_folder(now)
        self._pace_jobs()
        self._stepped_until = max(self._stepped_until, now - _MOST_CATCH_UP)
        while self._stepped_until + STEP <= now:
            self._stepped_until += STEP
            self.time += STEP
            self.scene.update(STEP)
        self.scene.prepare()
        self.scene.work_ahead()
        if self.scene is not before:
            self.input.guard.surprised(now)
        self.input.follow_text_field()
        self._update_notices()

    def _look_at_the_folder(self, now: float) -> None:
        """Checks the other players' files, and steps aside if another copy of the game asks for the folder."""
        store = self.household.store
        if not (store.is_held and self._has_drawn and now >= self._next_look_at_the_folder):
            return
        self._next_look_at_the_folder = now + _LOOKING_EVERY
        if not self.scene.is_game:
            self.household.check_one()
        if self.scene.may_be_interrupted and not self.work_in_hand and store.lease.is_asked_for():
            for scene in self.scenes:
                scene.save()
            if store.flush():  # or else what is held only in memory would be lost
                self.return_to(None)
                store.close()
                self.start_afresh()

    def _import_dropped(self) -> None:
        if self._dropped and self.scene.takes_drops:
            dropped = self._dropped
            self._dropped = []
            routes.take_files(self, dropped)
        if self._messages and self.scene.takes_drops:
            message = "\n".join(self._messages)  # a dropped text may come a line at a time
            self._messages = []
            if self.scene.typing in (Typing.TEXT, Typing.DIGITS):
                self.scene.handle(Typed(message[:1000]))
            else:
                self.go(places.Message(message))

    def _pace_jobs(self) -> None:
        """Rests the jobs of screens that nobody is looking at."""
        for scene in self.scenes:
            least = Urgency.SPARE_TIME if scene is self.scene and self.focused else Urgency.AWAITED
            for jobs in scene.jobs:
                jobs.allow(least if self._visible else None)

    def _update_notices(self) -> None:
        self.household.store.raise_the_writers_error()
        while notice := self.household.next_notice():
            self.notify(say(notice), "warning")
        self._place_notices()

    def _draw(self, time: float) -> None:
        area = None if self._exposed else self.scene.changing_area
        surface = self.window.surface
        surface.set_clip(area)
        self.scene.draw(surface, time)
        self.notices.draw(surface, self.look)
        surface.set_clip(None)
        self.window.show(area)
        self._exposed = False
        labels = self.scene.new_labels()
        self.scene.drawn()
        self._drawn = self.scene
        if area is None:
            self.watchers.screen_changed()
            self._is_narrated = False
        else:
            self.watchers.relabel(labels)

    def _log_frame(self, began: float) -> None:
        if self.frame_log:
            now = self.now()
            line: dict[str, float] = {"t": round(now - self.started, 4), "ms": round(1000 * (now - began), 3)}
            for scene in self.scenes:
                line |= scene.frame_facts()
            print(json.dumps(line), file=self.frame_log, flush=True)

    def close(self) -> None:
        """Saves everything. The window stays open."""
        try:
            for scene in reversed(self.scenes):
                scene.set_active(False)
            if placement := self.window.changed_placement():
                size, position, maximised = placement
                self.profile.change_settings(window_size=size, window_position=position, maximised=maximised)
        finally:
            self.worker.close()
            self.chores.close()
            self.household.store.close()
            self.speaker.close()
