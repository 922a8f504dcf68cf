"""The table on which both puzzles are played."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.layouts.layout import Layout
from game.rules.puzzle import Move, Refusal
from game.scenes import routes
from game.scenes.frames import Question
from game.scenes.puzzle.buttons import tools, ways_on
from game.scenes.puzzle.chrome import caption_panel, status_line, surround, with_prompt
from game.scenes.puzzle.controls import Controls
from game.scenes.puzzle.dialogs import PauseDialog, WinDialog
from game.scenes.puzzle.display import Display
from game.scenes.puzzle.guide import Deed, Guide
from game.scenes.puzzle.hints import Hints
from game.scenes.puzzle.play import Play
from game.scenes.puzzle.review import ReviewScene
from game.scenes.puzzle.wording import REFUSALS, deal_text, unlike_faces_text
from game.scenes.scene import Host, Scene
from game.solver.advice import Advice
from game.solver.rating import Band, rate
from game.solver.worker import Urgency
from game.storage.puzzle_save import PuzzleGame
from game.ui.buttons import Button
from game.ui.gestures import Gesture, Hover, Key, Release, Tap
from game.ui.language import _, clock_text
from game.ui.tile_art import Tone
from game.ui.toast import Toast
from game.ui.widgets import Widget

_FLASH, _FLASH_WITH_LINE = 0.9, 1.8  # seconds for which the tiles at fault are lit
_NOTICEABLE = 0.12  # seconds of thinking before the game says so
_FINISH_PACE = 0.07  # seconds between the pairs that Finish takes


class PuzzleScene(Scene):
    def __init__(self, host: Host, game: PuzzleGame, line: Sequence[Move] = (), guide: Guide | None = None) -> None:
        """`line` clears the game's present position, where that is known."""
        super().__init__(host)
        self.play = Play(game, host.profile, host.now)
        self.display = Display(self.play.position, host.look)
        self.controls = Controls(self, self.display)
        self.hints = Hints(host.worker, self._advice_arrived)
        self.guide, self._is_lesson = guide, guide is not None
        self.band: Band | None = None
        self.toast: Toast | None = None
        self._refused_until = 0.0
        self._hovered: int | None = None
        self._shown_second = 0
        self._just_played = False
        self._prompt: Widget | None = None
        if line:
            self.hints.advisor.learn(self.play.position, line)
        self.hints.follow(self.play.session.past)
        self._rating = host.worker.submit(partial(rate, game.session.positions[0]), self._rated, Urgency.SPARE_TIME)
        self.display.animate_deal(host.time)
        host.speaker.play("deal")
        if self.display.is_stacked and not game.started:
            self._tell(_("Dots count the levels. Pair tiles of one level: only that level blocks the line."), "tiles")

    # Intents

    def pick(self, tile: int | None, twice: bool = False) -> bool:
        self.dismiss_hint()
        self.toast = self.display.refusal = None
        if tile is None:
            self.play.selected = None
            return False
        outcome = self.play.pick(tile, twice)
        if isinstance(outcome, Refusal):
            self.display.refusal = outcome
            self._refused_until = self.host.time + (_FLASH_WITH_LINE if outcome.line else _FLASH)
            self._tell(_(REFUSALS[outcome.reason]), "warning")
            self._did("refusal", "refuse")
        elif outcome:
            self._take(outcome)
        else:
            self.host.speaker.play("select")
        return isinstance(outcome, tuple)

    def take_hint(self) -> bool:
        advice = self.hints.shown
        if advice and advice.move:
            self._take(advice.move)
        return bool(advice and advice.move)

    def dismiss_hint(self) -> None:
        self.hints.dismiss()
        self.refresh()

    def undo(self, count: int = 1) -> None:
        if self.play.session.can_undo:
            self.go_to(self.play.session.index - count)
            self._did("undo", "undo")

    def redo(self) -> None:
        if self.play.session.can_redo:
            self.go_to(self.play.session.index + 1)
            self.host.speaker.play("select")

    def go_to(self, index: int) -> None:
        self.display.drop_effects()
        self.play.go_to(index)
        self._position_changed()

    def hint(self) -> None:
        self.play.selected = self.form.focused = None  # so that Enter takes the pair
        self.hints.ask(self.host.now())
        self._show_hint()

    def shuffle(self) -> None:
        if dealt := self.play.shuffle():
            self.hints.advisor.learn(dealt.position, dealt.line)
            self._position_changed()
            self.display.animate_deal(self.host.time)
            self.host.speaker.play("shuffle")
        else:
            self.hints.refuse_shuffle()
            self.host.speaker.play("refuse")
            self.refresh()

    def restart(self) -> None:
        self.host.return_to(self)
        self.play.restart()
        self._position_changed()
        self.display.animate_deal(self.host.time)
        self.host.speaker.play("deal")

    def finish(self) -> None:
        if self.play.can_finish:
            pairs = [pair for tiles in self.play.position.kinds() for pair in zip(tiles[::2], tiles[1::2], strict=True)]
            for index, pair in enumerate(pairs):
                self._take(pair, index * min(_FINISH_PACE, 1 / len(pairs)))

    def toggle_markers(self) -> None:
        self.host.change_settings(markers=not self.host.profile.settings.markers)

    def zoom(self, factor: float) -> None:
        if factor > 1 and not self.display.view.is_zoomed:
            self._tell(_("Drag to move about."), "hand")
        self.display.view.zoom_by(factor)
        self.display.drop_effects()
        self.refresh()

    def pause(self) -> None:
        self.host.push(
            PauseDialog(self.host, self.deal_text, self._ask_to_restart, self.new_game, self.play.board.game)
        )

    def new_game(self) -> None:
        board = self.play.board
        routes.new_game(self.host, Layout(board.game, board.places, self.play.game.title), board.gravity)

    def review(self) -> None:
        if not self.play.position.is_won:
            self.play.mark_assisted()  # it tells as much as a hint does
        self.host.push(ReviewScene(self.host, self.play.session.past, self.hints.advisor, self._play_on))

    # What follows from them

    def _take(self, move: Move, delay: float = 0) -> None:
        self.display.animate_move(move, self.host.time + delay)
        self.play.take(move)
        self._position_changed()
        self._just_played = True
        if not delay:
            self._did("take", "stuck" if self.play.position.is_stuck else "match")
            if self.play.board.gravity:
                self.host.speaker.play("fall")

    def _ask_to_restart(self) -> None:
        if not self.play.session.moves:
            self.restart()
            return
        answers = (_("Cancel"), "close", None), (_("Restart"), "restart", self.restart)
        self.host.push(
            Question(self.host, _("Restart"), _("Your moves are dropped, and the same deal starts again."), *answers)
        )

    def _play_on(self, index: int) -> None:
        self.play.mark_assisted()
        self.go_to(index)
        self.host.return_to(self)

    def _did(self, deed: Deed, sound: str) -> None:
        self.host.speaker.play(sound)
        if self.guide:
            self.guide.saw(deed)

    def _position_changed(self) -> None:
        self.toast, self.display.refusal, self._hovered, self._just_played = None, None, None, False
        self.play.run_clock(self.active and self.host.focused)
        self.hints.follow(self.play.session.past)
        self._show_tiles()
        self.controls.keep_cursor_on_a_tile()
        self.form.focused = None
        self.refresh()

    def _advice_arrived(self, advice: Advice) -> None:
        if self.host.profile.settings.safety_net and self._just_played and advice.lost and advice.undo == 1:
            self.hints.ask(self.host.now())
        self._show_hint()

    def _show_hint(self) -> None:
        if advice := self.hints.shown:
            self.play.mark_assisted()
            self.toast = None
            self._did("hint", "hint" if advice.move else "stuck")
            if advice.move:
                self.display.view.reveal([self.display.rect_of(tile) for tile in advice.move])
                if text := unlike_faces_text(self.play.position, advice.move):
                    self._tell(text, "hint")
            self.refresh()

    def _rated(self, band: Band) -> None:
        self.band = band
        self.refresh()

    def _tell(self, text: str, icon_name: str) -> None:
        self.toast = Toast.to_read(text, icon_name, self.host.time)
        self.refresh()

    # As a scene

    @property
    def deal_text(self) -> str:
        return deal_text(self.play.game, self.band)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        self.display.refusal = None
        self.play.run_clock(active and self.host.focused)
        self.save()

    def save(self) -> None:
        self.play.save()

    def close(self) -> None:
        self.hints.stop()
        self._rating.cancel()
        self.display.view.release()

    def frame_facts(self) -> dict[str, float]:
        return {"left": self.play.position.count}

    def handle(self, gesture: Gesture) -> None:
        if self.play.victory:
            return
        if isinstance(gesture, Key):
            self._key(gesture)
        elif self.form.handle(gesture):
            pass
        elif isinstance(gesture, Tap):
            if not (self._prompt and self._prompt.rect.collidepoint(gesture.at)):
                self.controls.tap(gesture.at, self.host.now())
        elif isinstance(gesture, Hover):
            self._hover(None if gesture.at is None else self.display.view.tile_at(gesture.at))
        elif self.display.view.handle(gesture):
            if not isinstance(gesture, Release):
                self.display.drop_effects()
            self.refresh()

    def _key(self, key: Key) -> None:
        stuck, on_buttons = self.play.position.is_stuck, self.form.focused is not None
        if key.direction and not stuck:
            self.form.focused = None
        elif (
            key.code in (pygame.K_ESCAPE, pygame.K_TAB)
            or key.direction
            or (key.confirms and (on_buttons or self._prompt))
        ):
            super().handle(key)
            return
        self.controls.key(key)
        self.form.changed = True

    def _hover(self, tile: int | None) -> None:
        if tile is not None and self.play.board.obstacle(self.play.position.left, tile):
            tile = None
        if tile != self._hovered:
            self._hovered = tile
            self._show_tiles()

    def update(self, seconds: float) -> None:
        time, now = self.host.time, self.host.now()
        self.display.view.update(seconds)
        self.hints.update(now)
        if self.hints.is_thinking and self.hints.waited(now) > _NOTICEABLE and not self.toast:
            self._tell(_("Thinking…"), "hint")
        if self.display.refusal and time > self._refused_until:
            self.display.refusal = None
            self.refresh()
        if self.toast and time > self.toast.until:
            self.toast = None
            self.refresh()
        if int(self.play.seconds) != self._shown_second and not self.host.profile.settings.hide_clock:
            self.refresh()
        if self.play.victory and not self.display.is_moving():
            self.host.push(WinDialog(self.host, self.play, self.deal_text, self.new_game, self.review, self._is_lesson))

    @property
    def is_moving(self) -> bool:
        return self.display.is_moving() or self.display.view.changed

    @property
    def changing_area(self) -> Rect | None:
        return None if self.form.changed else self.display.changing_area()

    def build(self) -> Widget:
        host, position = self.host, self.play.position
        self._shown_second = int(self.play.seconds)
        counts = [
            _("Tiles: {count}").format(count=position.count),
            _("Open pairs: {count}").format(count=len(position.legal_moves)),
        ]
        counts += [] if host.profile.settings.hide_clock else [clock_text(self._shown_second)]
        status = status_line(host, self.deal_text, "   ·   ".join(counts))
        caption = None
        if self.guide and (self.active or not position.is_won):
            word, icon_name = (_("Close"), "close") if self.guide.awaited == "win" else (_("Skip"), "skip")
            skip = Button("skip", word, icon_name, self._skip_guide, stacked=True)
            caption = caption_panel(host, self.guide.text, skip)
        self._prompt = ways_on(self)
        buttons = tools(self, self.display.view.is_zoomed, self.guide.awaited if self.guide else None)
        portrait = host.area.height > host.area.width
        root, room = surround(host, status, buttons, self.display.bounds(portrait), caption)
        self.display.frame(host.look, room)
        self._show_tiles()
        return with_prompt(host, root, self._prompt, room, self.display.rects()) if self._prompt else root

    def _skip_guide(self) -> None:
        self.guide = None
        self.refresh()

    def _marked(self) -> Sequence[int]:
        advice = self.hints.shown
        return advice.move if advice and advice.move else self.guide.marked(self.play.position) if self.guide else ()

    def _show_tiles(self) -> None:
        position, selected = self.play.position, self.play.selected
        tones = {} if self._hovered is None else {self._hovered: Tone.HOVER}
        if selected is not None:
            tones |= {**dict.fromkeys(position.partners(selected), Tone.PARTNER), selected: Tone.SELECTED}
        self.display.show(position, tones, self.host.profile.settings, hidden=not self.active)

    def draw(self, surface: Surface, time: float) -> None:
        look = self.host.look
        self.display.draw(surface, time, *((self._marked(), self.controls.cursor) if self.active else ()))
        self.form.draw(surface, look)
        if self.toast and self.active:
            self.toast.draw(surface, look, self.host.area.inflate(-look.gap, -look.gap))
