"""What every screen is, and what it may ask of the application."""

from collections.abc import Callable, Hashable, Sequence
from datetime import date
from itertools import count
from math import inf
from typing import Any, Protocol

from pygame import Rect, Surface, Vector2

from game.scenes.places import Destination
from game.scenes.shelf import Shelf
from game.storage.household import Household
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.system.jobs import Jobs, Runner
from game.system.text_field import TextField
from game.ui.access.description import Item
from game.ui.images.cloth import cloth
from game.ui.input.bindings import Intent, Keymap
from game.ui.input.dispatch import Typing
from game.ui.input.gestures import Gesture
from game.ui.notices import Message
from game.ui.sound import Speaker
from game.ui.style import Look
from game.ui.widgets.basic import Widget
from game.ui.widgets.form import Form

_serials = count()
COUNTING_STEPS = 4 / 60  # seconds of rest for a screen that waits on `Stage.time`, which only passes add to


class Stage(Protocol):
    """Lists what every screen may use. Any other service is handed to just those screens that need it."""

    look: Look
    area: Rect  # the window, less any notch
    time: float  # advances in fixed steps; for motion
    now: Callable[[], float]  # never jumps; for time played
    today: Callable[[], date]
    focused: bool

    @property
    def settings(self) -> Settings: ...

    @property
    def fullscreen(self) -> bool: ...

    @property
    def notice_room(self) -> int:
        """Returns the height that a screen which `makes_room` leaves free for a notice."""

    @property
    def is_touched(self) -> bool: ...

    @property
    def pad_make(self) -> str:
        """Returns the maker whose button labels the gamepad has."""

    @property
    def is_by_gamepad(self) -> bool: ...

    @property
    def is_by_touch(self) -> bool:
        """Returns whether a finger has been used at all."""

    def held_at(self, seconds: float) -> Vector2 | None:
        """Returns where a finger or the mouse has been held still for so long."""

    def spend_hold(self) -> None:
        """Marks the present hold as used, so that it is not a tap when it ends."""

    def go(self, place: Destination) -> None: ...

    def push(self, scene: "Scene") -> None:
        """Opens one of a screen's own dialogs."""

    def pop(self) -> None: ...

    def return_to(self, scene: "Scene | None") -> None:
        """Closes all that lies over a scene. None stands for Home."""

    def show_game(self, scene: "Scene | None") -> None:
        """Closes any game and dialog, and shows this game over the menus that are left."""

    def beneath(self, scene: "Scene") -> "Scene": ...

    def notify(self, text: str, icon_name: str = "check") -> None: ...

    def speak(self, text: str) -> None:
        """Speaks, if anyone may be listening."""

    def answer(self, text: str) -> None:
        """Speaks what a key has asked for, even while speech is off."""

    @property
    def is_heard(self) -> bool: ...

    def play_sound(self, effect: str) -> None: ...

    def vibrate(self) -> None: ...
    def change_settings(self, **changes: Any) -> None: ...

    def toggle_fullscreen(self) -> None: ...

    def paste(self) -> None:
        """Pastes into the open field. If there is none, the text is read as a message that may hold a code."""

    def quit(self) -> None: ...


class Host(Stage, Protocol):
    """Adds all the other services, for the routes to hand out."""

    household: Household
    worker: Runner
    chores: Runner
    speaker: Speaker
    shelf: Shelf

    @property
    def profile(self) -> Profile: ...

    @property
    def scene(self) -> "Scene": ...

    @property
    def work_in_hand(self) -> "Scene | None":
        """Returns the open screen that `holds_work`, if there is one."""

    def close_games(self) -> None: ...

    def switch_player(self, player: str) -> None: ...

    def start_afresh(self) -> None: ...


class Scene:
    name = "screen"  # in its description
    outlasts_games = False  # a menu that Back returns to after a game
    keymaps: Sequence[Keymap] = ()
    typing = Typing.NONE
    is_risky = False  # a hasty Enter here could cost the player something
    is_game = False  # the screen stays awake for it, and Back may need more than one press to leave it
    expects_backup = False  # so any file that is dropped is taken for one
    takes_drops = True  # otherwise a dropped file waits until it has left
    makes_room = False  # for a notice; on a table nothing may move
    plays = ""  # the id of the game, if this is its table
    country = ""  # whose birds are heard
    holds_work = False  # which is not stored yet, so only the player may close it
    may_be_interrupted = True  # by another copy of the game, which wants the data folder

    def __init__(self, host: Stage, *jobs: Jobs) -> None:
        """Its `jobs` rest while it is out of sight, and end when it leaves."""
        self.host = host
        self.jobs = jobs
        self.serial = next(_serials)
        self.form = Form(lambda: host.play_sound("button"), host.now)
        self.active = False
        self.builds = 0
        self._stale = True

    def arrange(self) -> None:
        """Lays out whatever is not a widget. It is called before each `build`."""

    def build(self) -> Widget:
        """Returns the widgets for the present state, to fill the window. It changes nothing."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._stale = True

    def prepare(self) -> None:
        if self._stale:
            self._stale = False
            self.builds += 1
            self.arrange()
            self.form.show(self.build(), self.host.look, self.host.area)

    def set_active(self, active: bool) -> None:
        """This is called when it comes to the top or leaves it, and when the window's focus changes."""
        self.active = active
        self.refresh()

    def save(self) -> None:
        """Stores the game that it shows, if any."""

    def close(self) -> None:
        """This is called once the scene has left the stack."""

    # Input

    def back(self) -> None:
        self.host.pop()

    def handle(self, gesture: Gesture) -> None:
        self.form.handle(gesture)

    def perform(self, intent: Intent) -> None:
        if intent is Intent.BACK:
            self.back()
        else:
            self.form.perform(intent)

    def controls(self) -> dict[str, Rect]:
        """Returns the areas that catch a tap, the topmost first."""
        return self.form.controls()

    def target_at(self, at: Vector2) -> Hashable:
        return self.form.key_at(at)

    def can_drag(self, at: Vector2) -> bool:
        return self.form.can_drag(at)

    def text_field(self) -> TextField | None:
        return None

    # Time and drawing

    def update(self, seconds: float) -> None:
        """Takes one fixed step. Nothing else advances a motion."""
        self.form.update(seconds)

    def work_ahead(self) -> None:
        """Does a small share of any slow painting. It is called once in each pass."""

    @property
    def is_moving(self) -> bool:
        return False

    @property
    def wants_frame(self) -> bool:
        return self._stale or self.form.changed or self.is_moving

    @property
    def still_for(self) -> float:
        """Returns the seconds for which `update` will change nothing, unless the player acts or a job answers."""
        return inf

    @property
    def changing_area(self) -> Rect | None:
        """Returns the area in which the next frame can differ from the last. None is the whole window."""
        return None

    def draw(self, surface: Surface, time: float) -> None:
        """Draws the scene, and changes nothing. `time` lies between two fixed steps."""
        surface.blit(cloth(self.host.look.theme, surface.get_size()), (0, 0))
        self.form.draw(surface, self.host.look)

    def drawn(self) -> None:
        """This is called once the scene's frame is on screen."""
        self.form.changed = self.form.owes_pictures

    def describe(self) -> list[Item]:
        """Returns what can be seen and used now, in reading order."""
        return self.form.describe(self.host.look)

    def pictures(self) -> list[Rect]:
        """Returns the places of what is shown but not described, so that no notice covers it."""
        return self.form.pictures()

    @property
    def message(self) -> Message | None:
        return None

    def new_labels(self) -> dict[str, str]:
        """Returns the changed labels by id, for a frame that is drawn only in its `changing_area`."""
        return {}

    def reach(self, item: Item) -> None:
        """Moves the focus to an item that a screen reader has come to."""
        self.form.reach(item)

    def introduction(self) -> str | None:
        """Returns what speech says as it opens, where its texts would not do."""
        return None

    def frame_facts(self) -> dict[str, float]:
        """Returns what it adds to a line of the frame log."""
        return {}
