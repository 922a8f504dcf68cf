"""The table on which every puzzle is played. It passes commands to the game, and lays out what the listeners show."""

import re
from collections.abc import Sequence
from functools import partial
from math import inf

from pygame import Rect, Surface

from game.play import commands, events, life
from game.play.goals.goal import Goal
from game.play.journey.progress import country_of_stop
from game.play.purposes.trial import Trial
from game.play.puzzle_keeper import PuzzleKeeper
from game.rules.bits import members
from game.scenes import places
from game.scenes.ending.celebration import GameOverDialog
from game.scenes.parts.frames import Question, confirm
from game.scenes.parts.surround import StatusLine, caption_panel, place_prompt
from game.scenes.presentations.table import PRESENTATIONS
from game.scenes.puzzle.board.board_scene import BoardScene
from game.scenes.puzzle.board.marking import Marks
from game.scenes.puzzle.result import PuzzleResult
from game.scenes.puzzle.table.commentary import Commentary
from game.scenes.puzzle.table.flourish import Flourish
from game.scenes.puzzle.table.following import Follower
from game.scenes.puzzle.table.guide import guide_for
from game.scenes.puzzle.table.leaving import Leaving
from game.scenes.puzzle.table.messages import Messages
from game.scenes.puzzle.table.pause import PauseDialog
from game.scenes.puzzle.table.picking import Picking
from game.scenes.puzzle.table.prompts import stuck_prompt
from game.scenes.puzzle.table.race_track import race_track
from game.scenes.puzzle.table.sounds import Sounds
from game.scenes.puzzle.table.tools import tools
from game.scenes.puzzle.words import counts_text, deal_text, no_best_text
from game.scenes.scene import COUNTING_STEPS, Stage
from game.scenes.settings.looks import looks_strip
from game.storage.pictures import PictureFolder
from game.system.jobs import Jobs
from game.ui.access.description import Item
from game.ui.input.bindings import ASKING, PUZZLE, Intent
from game.ui.input.gestures import HOLD, Gesture, Hover, Tap
from game.ui.language import _, say, say_all
from game.ui.notices import Message
from game.ui.widgets.basic import Progress, Widget
from game.ui.widgets.boxes import Column, Placed, Swappable
from game.ui.widgets.buttons import Button

_TURNING = "turning"
_MISTS = (0.8, 0.66, 0.52, 0.38, 0.24, 0.12, 0.0)  # each step repaints the whole table
_GAUGE_RATE = 4  # redrawings a second
_COMMANDS: dict[Intent, commands.Command] = {
    Intent.UNDO: commands.Undo(),
    Intent.REDO: commands.Redo(),
    Intent.HINT: commands.Hint(),
    Intent.SHUFFLE: commands.Shuffle(),
    Intent.FINISH: commands.Finish(),
}


class PuzzleScene(BoardScene):
    name = "puzzle"
    is_game = True
    keymaps = (PUZZLE, ASKING)

    def __init__(self, host: Stage, jobs: Jobs, keeper: PuzzleKeeper, pictures: PictureFolder) -> None:
        self._pictures = pictures
        play = self.play = keeper.play
        super().__init__(host, jobs, play.position)
        self.display.golden_tile = play.goal.golden_tile
        self.display.scenery = self._scenery()
        self.picking = Picking(play, self.display)
        self.messages = Messages(host, play, self.refresh)
        self.guide = guide_for(play.game, PRESENTATIONS[play.board.game].lessons, keeper.save)
        self._keeper = keeper
        self._about = ""
        self._flourish = Flourish(host)
        self._is_trying_looks = False
        self._leaving = Leaving(self, play)
        self._follower = Follower(host, play, self.display)
        self._commentary = Commentary(host, play, self.display)
        self._prompt: tuple[Widget, Rect] | None = None
        self._hovered: int | None = None
        self._held: int | None = None
        self._shown_ticks = 0
        self._status = Swappable(Widget())
        self._has_ticked = False
        play.listen(self.motion.hear, self._follower.hear, self.messages.hear, Sounds(host, play).hear)
        play.listen(*([self.guide.hear] if self.guide else []), self._hear, self._commentary.hear)
        self.motion.lay_deal()
        host.play_sound("deal")
        if self.display.arrangement.shows_levels and not play.game.started:
            self.messages.tell(
                _("Both tiles of a pair must be on the same level. Higher tiles show theirs in dots."), "layers"
            )

    def greet(self, is_resumed: bool) -> None:
        """A goal is explained when it is first met, and a clock that counts waits for the player."""
        host = self.host
        goal = self.play.goal
        topic = f"goal-{goal.id}"
        if type(goal) is not Goal and topic not in host.settings.guides_offered:
            host.change_settings(guides_offered=(*host.settings.guides_offered, topic))
            host.push(Question(host, _(goal.name), _(goal.about), (_("Play"), "play", None)))
        elif is_resumed and goal.is_timed:
            self.perform(Intent.PAUSE)
        else:
            self._advise_turning()

    def _advise_turning(self) -> None:
        host = self.host
        if _TURNING not in host.settings.advice_given and (host.is_by_touch or host.area.height > host.area.width):
            self.prepare()
            if self.display.gain_by_turning(self.around.room) >= 4 / 3:
                host.change_settings(advice_given=(*host.settings.advice_given, _TURNING))
                self.messages.tell(_("Turn the device for larger tiles."), "rotate")

    def _hear(self, event: events.Event) -> None:
        if isinstance(event, events.PositionChanged):
            self._hovered = self._held = None
            self._show_tiles()
            self.picking.keep_cursor_on_a_tile()
        if isinstance(event, events.PositionChanged | events.Advised):
            self.form.focus(None)  # so that Enter goes to the board, or to the prompt
        if isinstance(event, events.Advised) and event.advice.move:
            self.display.view.reveal([self.display.rect_of(tile) for tile in event.advice.move])
        self.refresh()

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        goal = self.play.goal
        self.play.safety_net = self.host.settings.safety_net and goal.allows_hint and not goal.is_one_try
        self.play.set_watched(active and self.host.focused)
        if not active:
            self.messages.clear()
            self.motion.stop()
        self.save()

    def save(self) -> None:
        self._keeper.save()

    def frame_facts(self) -> dict[str, float]:
        return {"left": self.play.position.count}

    # Input

    def controls(self) -> dict[str, Rect]:
        panels = {"status": self.around.status} | ({"prompt": self._prompt[1]} if self._prompt else {})
        return super().controls() | panels

    def handle(self, gesture: Gesture) -> None:
        if self.play.is_over and isinstance(gesture, Tap):
            self._flourish.skip()
        if self.play.is_over or self.form.handle(gesture):
            return
        if isinstance(gesture, Tap):
            if not any(rect.collidepoint(gesture.at) for rect in self.controls().values()):
                self.messages.clear()
                self.picking.tap(gesture.at, self.host.now())
        elif isinstance(gesture, Hover):
            self._hover(None if gesture.at is None else self.display.view.tile_at(gesture.at))
        else:
            self.display.view.handle(gesture)

    def perform(self, intent: Intent) -> None:
        play = self.play
        if play.is_over:
            self._flourish.skip()
            return
        if self._is_trying_looks:
            self._is_trying_looks = intent is not Intent.BACK
            self.form.perform(intent)
        elif intent is Intent.SHOW_ME and play.why and play.why.loser and play.can_review:
            self.host.go(places.Review(play, supposed=play.why.loser))
        elif intent is Intent.LOOKS:
            self._is_trying_looks = True
        elif intent is Intent.HINT and (warning := play.purpose.warning_before_help(play.game)):
            confirm(self.host, _("Hint"), say(warning), (_("Hint"), "hint", partial(play.apply, commands.Hint())))
        elif intent in _COMMANDS:
            play.apply(_COMMANDS[intent])
        elif said := self._commentary.answer(intent, self.picking.cursor):
            self.host.answer(said)
        elif intent.direction and not play.position.is_stuck:
            self.form.focus(None)
            self.picking.move(intent.direction, in_order=self.host.settings.speech)
        elif intent is Intent.CONFIRM and not (self.form.focused or self._prompt):
            self.picking.confirm()
        elif intent is Intent.PAUSE or (intent is Intent.BACK and not play.apply(commands.Dismiss())):
            if intent is Intent.BACK and isinstance(play.purpose, Trial):
                self.host.show_game(None)
            else:
                self.host.push(PauseDialog(self.host, play, self._leaving, self.perform))
        elif intent is Intent.MARKERS:
            self.host.change_settings(markers=not self.host.settings.markers)
        elif intent is Intent.NEXT_DEAL:
            self._leaving.next_deal()
        elif not self.zoom_as_asked(intent):
            self.form.perform(intent)
        self.refresh()

    def zoom(self, factor: float) -> None:
        if factor > 1 and not self.display.view.is_zoomed:
            self.messages.tell(_("Drag to move about."), "hand")
        super().zoom(factor)

    def _hover(self, tile: int | None) -> None:
        if tile is not None and self.play.board.obstacle(self.play.position.left, tile):
            tile = None
        if tile != self._hovered:
            self._hovered = tile
            self._show_tiles()

    # Time

    def update(self, seconds: float) -> None:
        super().update(seconds)
        host = self.host
        play = self.play
        play.update()
        self._keeper.update()
        self.messages.update()
        self._follower.update()
        at = host.held_at(HOLD)
        if (held := self.display.view.tile_at(at) if at else None) != self._held:
            self._held = held
            if held is not None and not self._is_slow_tap(held):
                host.spend_hold()
            self._show_tiles()
        is_leaving = self.motion.changing_area() is not None  # with the clock as well it would take a whole frame
        if self._clock_ticks() != self._shown_ticks and not is_leaving:
            self._tick_clock()
        if not self.motion.is_moving and self.display.scenery != self._scenery():
            self.display.scenery = self._scenery()
            self.refresh()
        if play.is_won:
            self._flourish.begin()
        if (play.is_lost or self._flourish.is_over) and not self.motion.is_moving:
            self._flourish = Flourish(host)
            self.free_pictures()  # before the dialog makes its own: a page never gives back its peak of memory
            assert self._keeper.ending
            self._result(self._keeper.ending).show()

    def _scenery(self) -> tuple[str, float] | None:
        """Returns a stop's country, and the mist over it, which clears as the tiles go."""
        play = self.play
        if not play.game.stop:
            return None
        all_moves = play.game.ledger.get("par", len(play.position.faces) / play.board.tiles_per_move)
        gone = 1 if play.is_won else min(0.99, play.position.moves_made / all_moves)
        return country_of_stop(play.game.stop), _MISTS[int(gone * (len(_MISTS) - 1))]

    @property
    def is_moving(self) -> bool:
        return self._flourish.is_moving or super().is_moving

    @property
    def still_for(self) -> float:
        play = self.play
        if play.is_over or self.display.scenery != self._scenery():
            return 0
        if self.messages.is_waiting or self._follower.is_waiting:
            return COUNTING_STEPS
        rate = self._clock_rate()
        return (self._shown_ticks + 1) / rate - play.seconds if rate and play.is_clock_running else inf

    @property
    def wants_frame(self) -> bool:
        return self._has_ticked or super().wants_frame

    @property
    def changing_area(self) -> Rect | None:
        if not self._has_ticked:
            return None if self._flourish.is_moving else super().changing_area
        return None if self.form.changed or self.is_moving else self.around.status

    def drawn(self) -> None:
        super().drawn()
        self._has_ticked = False

    def new_labels(self) -> dict[str, str]:
        return {part.key: part.words() for part in self._status.walk() if part.key} if self._has_ticked else {}

    def _clock_ticks(self) -> int:
        """Returns a count that changes whenever the time on screen does."""
        return int(self._clock_rate() * self.play.seconds)

    def _clock_rate(self) -> int:
        if self.play.goal.is_timed:
            return _GAUGE_RATE
        return int(
            bool(self.play.purpose.rival()) or (self.play.purpose.shows_clock and not self.host.settings.hide_clock)
        )

    def _tick_clock(self) -> None:
        """The rest of the screen is left as it is, so that an untouched board costs next to nothing."""
        self._shown_ticks = self._clock_ticks()
        self._status.swap(self._status_line(), self.host.look)
        self._has_ticked = True

    def _is_slow_tap(self, tile: int) -> bool:
        """Returns whether a long press is only a slow tap, as it is on any tile that can be picked."""
        return not self.play.board.obstacle(self.play.position.left, tile)

    # Showing

    def arrange(self) -> None:
        host = self.host
        play = self.play
        self._shown_ticks = self._clock_ticks()
        self._about = say_all((deal_text(play.game), play.purpose.aim()))
        self._status = Swappable(self._status_line())
        self.surround(self._status, self._tools(), self._caption())
        self._show_tiles()
        prompt = self._prompt_now()
        tiles = list(self.display.view.rects().values()) if prompt else []
        self._prompt = (prompt, place_prompt(host, prompt, self.around.room, tiles)) if prompt else None

    def build(self) -> Widget:
        return Placed((self.around.root, self.host.area), *filter(None, [self._prompt]))

    def _tools(self) -> list[Button]:
        awaited = self.guide.lesson.deed if self.guide else None
        return tools(self.host, self.play, self.perform, self.display.view.is_zoomed, awaited)

    def _prompt_now(self) -> Widget | None:
        return stuck_prompt(self.host, self.play, self._leaving)

    def _result(self, ending: life.Ending) -> GameOverDialog:
        return PuzzleResult(self.host, ending, self._leaving.review)

    def _status_line(self) -> Widget:
        play = self.play
        counts = counts_text(self.host.settings, play)
        spoiled = say_all((self._about, no_best_text(play)))
        line = StatusLine(spoiled if play.spoiler else self._about, counts, (spoiled, re.sub(r"\d+", "000", counts)))
        gauge = play.goal.gauge(play.position, play.seconds)
        rival = play.purpose.rival()
        track = race_track(self.host, play, rival, self._keeper.rivals_sparrow) if rival else None
        return Column(line, None if gauge is None else Progress(gauge), track, gap=2)

    def _caption(self) -> Widget | None:
        if self._is_trying_looks:
            return looks_strip(self.host, self._pictures, partial(self.perform, Intent.BACK))
        if not self.guide or (self.play.is_won and not self.active):
            return None
        word, icon_name = (_("Close"), "close") if self.guide.lesson.deed == "win" else (_("Skip"), "skip")
        skip = Button("skip", word, icon_name, self._skip_guide, stacked=True)
        return caption_panel(self.host, _(self.guide.lesson.text), skip)

    def _skip_guide(self) -> None:
        assert self.guide
        self.guide.skip()
        self.guide = None
        self.refresh()

    def _marked(self) -> Sequence[int]:
        return self.play.hinted or (self.guide.lesson.marked(self.play.position) if self.guide else ())

    def _partners(self) -> list[int]:
        selected = self.play.selected
        return self.play.position.partners(selected) if selected is not None and self.host.settings.partner_glow else []

    def _marks(self) -> Marks:
        play = self.play
        position = play.position
        held = self._held
        kin: Sequence[int] = play.why.lit if play.why else ()
        if held is not None and not play.goal.face_down(position) >> held & 1:
            kin = [tile for tile in members(position.left) if position.matches(tile, held)]
        return Marks(
            self._hovered,
            kin,
            self._partners(),
            play.selected,
            self.messages.refusal,
            self._marked(),
            self.picking.cursor,
        )

    def _show_tiles(self) -> None:
        play = self.play
        is_away = not self.active or (play.goal.is_timed and not self.host.focused)
        face_down = play.position.left if is_away and not play.is_over else play.goal.face_down(play.position)
        self.display.show(play.position, self._marks().tones(), face_down)

    @property
    def message(self) -> Message | None:
        toast = self.messages.toast
        tiles = (tile for tile in self.messages.about if self.play.position.has(tile))
        return Message(toast, tuple(tuple(self.display.rect_of(tile)) for tile in tiles)) if toast else None

    def draw(self, surface: Surface, time: float) -> None:
        display = self.display
        display.draw(surface, self.motion.pieces(time))
        if self.active:
            self._marks().draw(surface, display)
        self.motion.draw(surface, time)
        self._flourish.draw(surface, self.around.room, time)
        self.form.draw(surface, self.host.look)

    def reach(self, item: Item) -> None:
        if item.role != "tile":
            super().reach(item)
        elif "free" in item.state:
            self.form.focus(None)
            self.picking.point_at(int(item.id.removeprefix("tile-")))
            self.refresh()

    def introduction(self) -> str:
        return self._commentary.introduction()

    def describe(self) -> list[Item]:
        cursor = None if self.form.focused else self.picking.cursor
        tiles = self.display.describe(list(self.controls().values()), self._partners(), self._marked(), cursor)
        return self.among_widgets(tiles)
