"""The services that scenes ask of the application."""

from collections.abc import Callable
from datetime import date
from math import inf
from typing import Any

import pygame

from game.app.look import look_for
from game.app.scene_stack import SceneStack
from game.layouts import code_pages
from game.scenes import places, routes
from game.scenes.scene import Scene
from game.scenes.shelf import Shelf
from game.storage.household import Household
from game.storage.profile import Profile
from game.storage.settings import FOLLOWING_THE_SYSTEM, Settings
from game.system.devices import AnyWindow, devices
from game.system.machine import machine
from game.ui.access.description import Description, Item
from game.ui.access.narrator import Narrator, keys_text, whole_text
from game.ui.access.speech import Speech
from game.ui.images.atlas import forget_large_pictures
from game.ui.input.bindings import Intent
from game.ui.input.dispatch import Input
from game.ui.language import _, use_language, use_orientation
from game.ui.notices import Notices
from game.ui.sound import Speaker
from game.ui.style import Look

_PULSE = 0.018  # seconds of vibration


class SceneHost(SceneStack):
    """Implements `Host` for every scene. `App` adds the loop that drives it."""

    def __init__(
        self, window: AnyWindow, household: Household, now: Callable[[], float], today: Callable[[], date]
    ) -> None:
        self.input = Input(lambda: self.scene, self._perform, self._before_acting)
        super().__init__(self.input.gestures.cancel)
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
        self.notices = Notices()
        self.speech = Speech()
        self._narrator = Narrator(self.speech.say)
        self._is_narrated = False
        self._messages: list[str] = []  # pasted or dropped
        self._exposed = True  # the whole window must be drawn again
        self._fitted: object = None
        self._assets = 0
        self._drawn: Scene | None = None

    @property
    def profile(self) -> Profile:
        return self.household.profile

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

    def go(self, place: places.Destination) -> None:
        routes.follow(self, place)

    def show_game(self, scene: Scene | None) -> None:
        self._restack([*self._menus(), *filter(None, [scene])])
        if self._has_drawn:  # at launch no game has ended, and the first frame is waiting
            forget_large_pictures()
            devices().give_back_memory()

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

    def vibrate(self) -> None:
        if self.settings.vibration:
            (self.input.gamepads.rumble if self.is_by_gamepad else devices().vibrate)(_PULSE)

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
            from game.scenes.starting import show_unseen_ending

            show_unseen_ending(self)

    def _took_over(self) -> None:
        self.shelf.changed()
        self.start_afresh()
        put_off, self.on_taking_over = self.on_taking_over, lambda: None
        put_off()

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
        """Describes the screen together with what must be scrolled to, as `Form.describe` does."""
        self.scene.prepare()
        form = self.scene.form
        if form.scroll and form.scroll.overflow:
            return self._with_notice(form.describe(self.look, heights))
        return self.describe()

    def _with_notice(self, items: list[Item]) -> Description:
        return Description(self.scene.name, self.window.surface.get_size(), (*self.notices.describe(self.look), *items))

    def _place_notices(self) -> None:
        self._exposed |= self.notices.update(self.time, self.look, self.area, self.scene)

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
        elif intent is Intent.HELP:
            self._help()
        elif intent is Intent.QUIT:
            self.running &= not devices().can_quit
        elif intent is Intent.NEW_GAME:
            self._new_game()
        else:
            self.scene.perform(intent)

    def _help(self) -> None:
        """Speaks the keys to whoever is listening. Unless speech is on, it opens Help too."""
        self.speak(keys_text(self.scene.keymaps))
        if not self.settings.speech and self._may_be_left and all(it.name != "help" for it in self.scenes):
            self.go(places.Help(self._game_on_the_table))

    def _new_game(self) -> None:
        if self._may_be_left and not self.work_in_hand:
            game = self._game_on_the_table or self.profile.records.latest_game
            self.return_to(None)
            self.go(places.Game(game))

    @property
    def _may_be_left(self) -> bool:
        return self.scene.takes_drops and self.household.store.is_held

    @property
    def _game_on_the_table(self) -> str | None:
        return next((scene.plays for scene in self.scenes if scene.plays), None)

    def _follow_preferences(self) -> None:
        wishes = devices().preferences()
        self.profile.change_settings(**{name: on for name, on in wishes.items() if name not in self.settings.chosen})

    def _fit(self) -> None:
        """Brings the look into line with the settings, the window and the date."""
        settings = self.settings
        window = self.window
        pictures = self.household.pictures
        own_pictures = (settings.table_picture in pictures.tables, pictures.sets.get(settings.tile_set))
        facts = (settings, own_pictures, window.surface.get_size(), window.safe_area, window.scale, self.today())
        if self._fitted == facts:
            return
        self._fitted = facts
        volumes = (level / 10 for level in (settings.volume, settings.music, settings.ambience))
        self.speaker.configure(settings.sound, settings.voice, *volumes)
        if settings.speech and not self.speech.is_on:
            self._narrator.restart()
            self._is_narrated = False
        self.speech.is_on = settings.speech
        look = look_for(settings, window, pictures, self._assets)
        if not self.scenes or (look, window.safe_area) != (self.look, self.area):
            self.look: Look = look
            self.area: pygame.Rect = window.safe_area
            use_language(look.language)
            code_pages.use_language(look.language)
            use_orientation(self.area.height > self.area.width)
        self.input.fit(window.surface.get_size(), window.density, self.look.scale)
        for scene in self.scenes:
            scene.refresh()
