"""The fixed-timestep loop and the scene stack."""

import json
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from itertools import takewhile
from math import inf
from pathlib import Path
from typing import Any, TextIO

import pygame

from game.clock import steady_clock
from game.layouts import code_pages
from game.scenes import places, routes
from game.scenes.scene import COUNTING_STEPS, Scene
from game.scenes.shelf import Shelf
from game.storage.household import Household
from game.storage.profile import Profile
from game.storage.settings import FOLLOWING_THE_SYSTEM, Settings
from game.system.devices import AnyWindow, devices
from game.system.jobs import Urgency
from game.system.machine import machine
from game.system.signals import ASSETS_ARRIVED, PREFERENCES_CHANGED
from game.ui.access.description import Description, Item
from game.ui.access.narrator import Narrator, keys_text, whole_text
from game.ui.access.speech import Speech
from game.ui.access.watchers import Watchers
from game.ui.board.tile_art import forget_tiles
from game.ui.images.atlas import forget_large_pictures
from game.ui.images.cloth import cloth
from game.ui.input.bindings import Intent
from game.ui.input.dispatch import Input, Typing
from game.ui.input.event_queue import UNREADABLE_DROP, take_events
from game.ui.input.gestures import Typed
from game.ui.language import _, language_in_use, say, use_language, use_orientation
from game.ui.notices import Notices
from game.ui.sound import Speaker
from game.ui.style import TABLET, THEMES, Look, scale_for
from game.ui.text import forget_text
from game.ui.tile_sets import TILE_SETS, OwnTiles

STEP = 1 / 60
_MOST_CATCH_UP = 5 * STEP
_DOZING_AFTER = 2.0  # untouched for so long, the loop looks for input half as often
_DOZE = 2 * STEP
_AFTERGLOW = 3 * STEP  # what an event has begun may show only in the next step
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


class App:
    """The `Host` of every scene."""

    def __init__(
        self,
        window: AnyWindow,
        household: Household,
        now: Callable[[], float] = steady_clock,
        today: Callable[[], date] = date.today,
    ) -> None:
        self.window = window
        self.household = household
        self.on_taking_over: Callable[[], None] = lambda: None  # what a launch has put off until the folder is held
        self.now = now
        self.today = today
        self.worker = machine().start_worker()
        self.chores = machine().start_chores()
        self.speaker = Speaker()
        self.shelf = Shelf(self.household.folder / "layouts", self.chores)
        self.time = 0.0
        self.focused = self.running = True
        self.splits_slow_passes = False  # where another pass follows at once
        self.frame_log: TextIO | None = None
        self.watchers = Watchers(self.describe)
        self.started = self._stepped_until = self._last_busy = self._deadline = now()
        self.scenes: list[Scene] = []
        self.notices = Notices()
        self.input = Input(lambda: self.scene, self._perform, self._before_acting)
        self.speech = Speech()
        self._narrator = Narrator(self.speech.say)
        self._has_gamepads = self._is_narrated = False
        self._dropped: list[Path] = []
        self._messages: list[str] = []  # pasted or dropped
        self._exposed = self._visible = True
        self._fitted: object = None
        self._assets = 0
        self._drawn: Scene | None = None
        self._has_rested = self._is_kept_awake = self._is_frame_owed = False
        self._touched_at = self._next_look_at_the_folder = self.started
        self.start_afresh()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def profile(self) -> Profile:
        return self.household.profile

    @property
    def work_in_hand(self) -> Scene | None:
        return next((scene for scene in self.scenes if scene.holds_work), None)

    @property
    def _has_drawn(self) -> bool:
        return self._drawn is not None

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def fullscreen(self) -> bool:
        return self.window.fullscreen

    @property
    def notice_room(self) -> int:
        return self.notices.room

    @property
    def is_touched(self) -> bool:
        return self.input.gestures.is_touching

    @property
    def pad_make(self) -> str:
        return self.input.gamepads.make

    @property
    def is_by_touch(self) -> bool:
        return self.input.is_by_touch

    @property
    def is_by_gamepad(self) -> bool:
        return self.input.is_by_gamepad

    def held_at(self, seconds: float) -> pygame.Vector2 | None:
        return self.input.gestures.held_at(self.now(), seconds)

    def spend_hold(self) -> None:
        self.input.gestures.spend()

    # The stack

    def go(self, place: places.Destination) -> None:
        routes.follow(self, place)

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def return_to(self, scene: Scene | None) -> None:
        self._restack(self.scenes[: self.scenes.index(scene) + 1 if scene else 1])

    def show_game(self, scene: Scene | None) -> None:
        self._restack([*self._menus(), *filter(None, [scene])])
        if self._has_drawn:  # at launch no game has ended, and the first frame is waiting
            forget_large_pictures()
            devices().give_back_memory()

    def close_games(self) -> None:
        self._restack(self._menus())

    def _menus(self) -> list[Scene]:
        return list(takewhile(lambda scene: scene.outlasts_games, self.scenes))

    def beneath(self, scene: Scene) -> Scene:
        return self.scenes[self.scenes.index(scene) - 1]

    def _restack(self, scenes: list[Scene]) -> None:
        old = self.scenes
        self.scenes = scenes
        leaving = [scene for scene in old if scene not in scenes]
        for scene in leaving:  # first, so that no error below can leave a job running
            for jobs in scene.jobs:
                jobs.end()
        if old and old[-1] is not self.scene:
            old[-1].set_active(False)
        for scene in leaving:
            scene.close()
        self.input.gestures.cancel()
        self.scene.set_active(True)

    # What scenes ask for

    def notify(self, text: str, icon_name: str = "check") -> None:
        self.notices.add(text, icon_name)

    def speak(self, text: str) -> None:
        self.speech.say(text)

    def answer(self, text: str) -> None:
        self.speech.say(text, is_asked=True)

    @property
    def is_heard(self) -> bool:
        return self.speech.is_heard

    def play_sound(self, effect: str) -> None:
        self.speaker.play(effect)

    def change_settings(self, **changes: Any) -> None:
        chosen = [name for name in FOLLOWING_THE_SYSTEM if name in changes or name in self.settings.chosen]
        self.profile.change_settings(**changes | {"chosen": tuple(chosen)})
        self._fit()
        self.scene.refresh()

    def switch_player(self, player: str) -> None:
        self.return_to(None)
        self.household.switch(player)
        self.start_afresh()

    def start_afresh(self) -> None:
        """Opens a new Home for whoever is playing, or says that another copy of the game holds the folder."""
        self._follow_preferences()
        self._fit()
        if not self.household.store.is_held:
            self._restack([routes.elsewhere(self, self._took_over)])
            return
        self._restack([routes.home(self)])
        if self.settings.unseen_result:
            routes.show_unseen_ending(self)

    def _took_over(self) -> None:
        self.shelf.changed()
        self.start_afresh()
        put_off, self.on_taking_over = self.on_taking_over, lambda: None
        put_off()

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

    def paste(self) -> None:
        devices().read_clipboard(_("Paste a code"), lambda text: self._messages.append(text))

    def toggle_fullscreen(self) -> None:
        self.input.gestures.cancel()
        self.window.set_fullscreen(not self.fullscreen)
        self.change_settings(fullscreen=self.fullscreen)

    def quit(self) -> None:
        self.running = False

    def describe(self) -> Description:
        self.scene.prepare()
        self._place_notices()
        return self._with_notice(self.scene.describe())

    def describe_beyond(self, heights: float) -> Description:
        """With what must be scrolled to, as `Form.describe` has it."""
        self.scene.prepare()
        form = self.scene.form
        if form.scroll and form.scroll.overflow:
            return self._with_notice(form.describe(self.look, heights))
        return self.describe()

    def _with_notice(self, items: list[Item]) -> Description:
        return Description(self.scene.name, self.window.surface.get_size(), (*self.notices.describe(self.look), *items))

    # The loop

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
        """For a loop that input and answers can wake: how long no pass is needed."""
        now = self.now()
        scene = self.scene
        is_stirred = now - self._last_busy < _AFTERGLOW or self.is_touched or self.input.gamepads.is_repeating
        has_work = self._exposed or scene.wants_frame or scene.form.is_scrolling or self.watchers.are_behind
        if is_stirred or has_work or self.chores.wants_pass or pygame.event.peek(pump=False):
            return 0
        awake_for = self._touched_at + _AWAKE - now if self._is_kept_awake else inf
        is_checking = self.household.unchecked and not scene.is_game
        rest = min(scene.still_for, COUNTING_STEPS if self.notices.toast or is_checking else _LONGEST_REST, awake_for)
        self._has_rested = rest > _MOST_CATCH_UP
        return max(0.0, rest)

    def tick(self) -> None:
        """One pass: input, answers from the workers, fixed steps, and a frame if anything has changed."""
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

    def _show(self, began: float, events: list[pygame.Event]) -> None:
        """A slow device leaves a tap's frame on a board, and then its description, each to a pass of its own."""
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

    def _follow_preferences(self) -> None:
        wishes = devices().preferences()
        self.profile.change_settings(**{name: on for name, on in wishes.items() if name not in self.settings.chosen})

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
        cloth.cache_clear()
        self._assets += 1
        self._fitted = None
        self._fit()

    def _before_acting(self) -> None:
        self.household.store.catch_up()  # on a slow disk too, no more than one move is ever unsaved

    def _perform(self, intent: Intent) -> None:
        self.speech.interrupt()
        if intent is Intent.FULLSCREEN:
            self.toggle_fullscreen()
        elif intent is Intent.PASTE:
            self.paste()
        elif intent is Intent.SPEECH:
            self.speak(_("Speech is off.") if self.settings.speech else "")
            self.change_settings(speech=not self.settings.speech)
        elif intent is Intent.READ_SCREEN:
            self.answer(whole_text(self.describe_beyond(inf)))
        elif intent is Intent.READ_KEYS:
            self.answer(keys_text(self.scene.keymaps))
        else:
            self.scene.perform(intent)

    def _set_focused(self, focused: bool) -> None:
        self._visible |= focused
        if focused != self.focused:
            self.focused = focused
            self.scene.set_active(True)

    def _advance(self, now: float) -> None:
        """All that happens without the player."""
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
        """No search runs on for a screen that nobody is looking at."""
        for scene in self.scenes:
            least = Urgency.SPARE_TIME if scene is self.scene and self.focused else Urgency.AWAITED
            for jobs in scene.jobs:
                jobs.allow(least if self._visible else None)

    def _fit(self) -> None:
        """Brings the look into line with the settings, the window and the date."""
        settings = self.settings
        window = self.window
        pictures = self.household.pictures
        photo = pictures.path_of(settings.table_picture) if settings.table_picture in pictures.tables else None
        own_set = None if settings.high_contrast else pictures.sets.get(settings.tile_set)
        facts = (settings, photo, own_set, window.surface.get_size(), window.safe_area, window.scale, self.today())
        if self._fitted == facts:
            return
        self._fitted = facts
        self.speaker.configure(settings.sound, settings.voice, settings.volume / 10)
        if settings.speech and not self.speech.is_on:
            self._narrator.restart()
            self._is_narrated = False
        self.speech.is_on = settings.speech
        tile_set = "contrast" if settings.high_contrast else settings.tile_set
        scale = scale_for(window.safe_area.size, window.scale, settings.size_percent / 100)
        look = Look(
            replace(THEMES.get(settings.theme, THEMES["jade"]), picture=settings.table_picture, photo=photo),
            scale,
            settings.larger_text,
            tile_set if tile_set in TILE_SETS else "classic",
            settings.less_motion,
            language_in_use(settings.language),
            self._assets,
            min(window.safe_area.size) >= TABLET * scale,
            scale_for(window.safe_area.size, window.scale),
            OwnTiles(pictures.path_of(settings.tile_set), own_set.names) if own_set else None,
        )
        if not self.scenes or (look, window.safe_area) != (self.look, self.area):
            self.look: Look = look
            self.area: pygame.Rect = window.safe_area
            use_language(look.language)
            code_pages.use_language(look.language)
            use_orientation(self.area.height > self.area.width)
        self.input.fit(window.surface.get_size(), window.density, self.look.scale)
        for scene in self.scenes:
            scene.refresh()

    def _update_notices(self) -> None:
        self.household.store.raise_the_writers_error()
        while notice := self.household.next_notice():
            self.notify(say(notice), "warning")
        self._place_notices()

    def _place_notices(self) -> None:
        self._exposed |= self.notices.update(self.time, self.look, self.area, self.scene)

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
