"""The table on which every puzzle is played. It passes commands to the game, and lays out what the listeners show."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.play import commands, events, life
from game.play.journey.progress import country_of_stop
from game.play.purposes.trial import Trial
from game.play.puzzle_keeper import PuzzleKeeper
from game.rules.bits import members
from game.scenes import places
from game.scenes.ending.celebration import GameOverDialog
from game.scenes.parts.frames import confirm
from game.scenes.parts.surround import caption_panel, place_prompt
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
from game.scenes.puzzle.table.sounds import Sounds
from game.scenes.puzzle.table.status import Ticker, status_line
from game.scenes.puzzle.table.tools import tools
from game.scenes.puzzle.words import board_text
from game.scenes.scene import COUNTING_STEPS, Stage
from game.scenes.settings.looks import looks_strip
from game.storage.pictures import PictureFolder
from game.system.jobs import Jobs
from game.ui.access.description import Item
from game.ui.input.bindings import ASKING, PUZZLE, Intent
from game.ui.input.gestures import Gesture, Hover, RightClick, Tap
from game.ui.language import _, say, say_all
from game.ui.notices import Message
from game.ui.widgets.basic import Widget
from game.ui.widgets.boxes import Placed
from game.ui.widgets.buttons import Button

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
        self.plays = play.game.name
        stop = play.purpose.slot(play.game.name).stop
        self.country = self.display.country = country_of_stop(stop) if stop else ""
        self.picking = Picking(play, self.display)
        self.messages = Messages(host, play, self.display.name_of, self.refresh)
        self.guide = guide_for(play.game, PRESENTATIONS[play.board.game], keeper.save)
        self._keeper = keeper
        self._about = ""
        self._flourish = Flourish(host)
        self._is_trying_looks = False
        self._leaving = Leaving(self, play)
        self._follower = Follower(host, play, self.display)
        self._commentary = Commentary(host, play, self.display)
        self._prompt: tuple[Widget, Rect] | None = None
        self._ticker = Ticker(host, play, self._status_line)
        play.listen(self.motion.hear, self._follower.hear, self.messages.hear, Sounds(host, play).hear)
        play.listen(*([self.guide.hear] if self.guide else []), self._hear, self._commentary.hear)
        self.motion.lay_deal()
        host.play_sound("deal")
        if self.display.arrangement.shows_levels and not play.game.started:
            self.messages.tell(
                _("Both tiles of a pair must be on the same level. Higher tiles show theirs in dots."), "layers"
            )

    def _hear(self, event: events.Event) -> None:
        if isinstance(event, events.PositionChanged):
            self.picking.forget_tiles()
            self._show_tiles()
            self.picking.keep_cursor_on_a_tile()
        if isinstance(event, events.PositionChanged | events.Advised):
            self.form.focus(None)  # so that Enter goes to the board, or to the prompt
        if isinstance(event, events.Advised) and event.advice.move and not event.is_kind_only:
            self.display.view.reveal([self.display.rect_of(tile) for tile in event.advice.move])
        self.refresh()

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        goal = self.play.goal
        self.play.safety_net = self.host.settings.safety_net and goal.allows_hint and not goal.is_one_try
        self.play.hints_in_steps = self.host.settings.hint_in_steps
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
                self.refresh()
        elif isinstance(gesture, Hover):
            if self.picking.hover(gesture.at):
                self._show_tiles()
        elif isinstance(gesture, RightClick):
            self.picking.light_copies(gesture.at)
            self._show_tiles()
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
                self.host.push(PauseDialog(self.host, play, self._leaving, self.perform, self.display.view.is_zoomed))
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

    # Time

    def update(self, seconds: float) -> None:
        super().update(seconds)
        host = self.host
        play = self.play
        play.update()
        self._keeper.update()
        self.messages.update()
        self._follower.update()
        if self.picking.follow_hold(host):
            self._show_tiles()
        if self.motion.changing_area() is None:  # the clock and leaving tiles together would need a whole frame
            self._ticker.update()
        if play.is_won:
            self._flourish.begin()
        if (play.is_lost or self._flourish.is_over) and not self.motion.is_moving:
            self._flourish = Flourish(host)
            self.free_pictures()  # before the dialog makes its own: a page never gives back its peak of memory
            assert self._keeper.ending
            self._result(self._keeper.ending).show()

    @property
    def is_moving(self) -> bool:
        return self._flourish.is_moving or super().is_moving

    @property
    def still_for(self) -> float:
        play = self.play
        if play.is_over:
            return 0
        if self.messages.is_waiting or self._follower.is_waiting:
            return COUNTING_STEPS
        return self._ticker.seconds_to_next_tick

    @property
    def wants_frame(self) -> bool:
        return self._ticker.has_ticked or super().wants_frame

    @property
    def changing_area(self) -> Rect | None:
        if not self._ticker.has_ticked:
            return None if self._flourish.is_moving else super().changing_area
        return None if self.form.changed or self.is_moving else self.around.status

    def drawn(self) -> None:
        super().drawn()
        self._ticker.has_ticked = False

    def new_labels(self) -> dict[str, str]:
        return self._ticker.new_labels()

    # Showing

    def arrange(self) -> None:
        host = self.host
        play = self.play
        self._about = say_all((board_text(play.game), play.purpose.aim()))
        self.surround(self._ticker.new_line(), self._tools(), self._caption())
        self._show_tiles()
        prompt = self._prompt_now()
        tiles = list(self.display.view.rects().values()) if prompt else []
        self._prompt = (
            (prompt, place_prompt(host, prompt, self.display.view.camera.viewport, tiles)) if prompt else None
        )

    def build(self) -> Widget:
        return Placed((self.around.root, self.host.area), *filter(None, [self._prompt]))

    def _tools(self) -> Sequence[Widget]:
        awaited = self.guide.lesson.deed if self.guide else None
        return tools(self.host, self.play, self.perform, self.display.view.is_zoomed, awaited)

    def _prompt_now(self) -> Widget | None:
        return stuck_prompt(self.host, self.play, self._leaving)

    def _result(self, ending: life.Ending) -> GameOverDialog:
        return PuzzleResult(self.host, ending, self._leaving.review)

    def _status_line(self) -> Widget:
        return status_line(self.host, self.play, self._about, self._keeper.rivals_sparrow)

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
        held = self.picking.examined
        why = play.why or (self.guide.lesson.why(position) if self.guide and not play.hinted else None)
        kin: Sequence[int] = why.lit if why and not why.loser else ()
        if held is not None and not play.goal.face_down(position) >> held & 1:
            kin = [tile for tile in members(position.left) if position.matches(tile, held)]
        return Marks(
            self.picking.hovered,
            kin,
            self._partners(),
            play.selected,
            self.messages.refusal,
            self._marked(),
            self.picking.cursor,
            why.lit if why and why.loser else (),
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
        display.draw(surface, time, self.motion.pieces(time))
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
