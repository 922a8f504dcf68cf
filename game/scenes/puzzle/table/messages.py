"""Listens to a puzzle, and says in a line what the player may not have understood."""

from collections.abc import Callable
from math import inf

from game.play import events
from game.play.dealing import is_without_guessing
from game.play.puzzle import PuzzlePlay
from game.rules.puzzle import Refusal
from game.scenes.puzzle.words import REFUSALS, kind_text, move_words, no_best_text, reason_text
from game.scenes.scene import Stage
from game.ui.language import _, bracketed
from game.ui.widgets.toast import Toast

_FLASH = 0.9
_FLASH_WITH_LINE = 1.8  # seconds for which the tiles at fault are lit
_NOTICEABLE = 0.12  # seconds of thinking before the game says so


class Messages:
    def __init__(
        self, host: Stage, play: PuzzlePlay, name_of: Callable[[int], str], changed: Callable[[], None]
    ) -> None:
        self.toast: Toast | None = None
        self.refusal: Refusal | None = None
        self.about: tuple[int, ...] = ()  # the tiles that the toast speaks of
        self._host = host
        self._play = play
        self._name_of = name_of
        self._changed = changed
        self._refused_until = 0.0
        self._is_best_time_void = False  # and that has not been said yet

    def tell(self, text: str, icon_name: str, about: tuple[int, ...] = ()) -> None:
        self.toast = Toast.to_read(text, icon_name, self._host.time)
        self.about = about
        self._changed()

    def clear(self) -> None:
        self.toast = self.refusal = None
        self.about = ()
        self._changed()

    def hear(self, event: events.Event) -> None:
        if not isinstance(event, events.Rated | events.Assisted | events.Foreseen):
            self.clear()
        match event:
            case events.Refused(refusal):
                self.refusal = refusal
                self._refused_until = self._host.time + (_FLASH_WITH_LINE if refusal.line else _FLASH)
                self.tell(_(REFUSALS[refusal.reason]), "warning", refusal.culprits)
            case events.Advised(advice, is_kind_only=True) if advice.move:
                self.toast = Toast(kind_text(self._name_of(advice.move[0])), "hint", inf)
            case events.Advised(advice) if advice.move:
                self.toast = Toast(reason_text(advice, self._host.look), "hint", inf)  # for as long as the hint shows
                self.about = (*advice.move, *(advice.why.lit if advice.why else ()))
            case events.Shuffled() if self._play.game.no_guess and not is_without_guessing(self._play.game):
                self.tell(_("These tiles cannot be laid without a guess. They can still be cleared."), "dice")
            case events.NoOtherPair(is_of_sure_pairs=True):
                self.tell(_("No other pair is sure."), "hint", self._play.hinted)
            case events.NoOtherPair(proved):
                words = move_words(self._play.position)
                self.tell(_(words.only_winner if proved else words.no_other), "hint", self._play.hinted)
        self._tell_of_best_time(event)

    def _tell_of_best_time(self, event: events.Event) -> None:
        """Says once that there will be no best time, together with whatever the first help has to say."""
        if isinstance(event, events.Assisted):
            self._is_best_time_void = len(self._play.game.helps) == 1
        elif self._is_best_time_void and (text := no_best_text(self._play)):
            self._is_best_time_void = False
            if self.toast:
                self.toast = Toast(bracketed(self.toast.text, text), self.toast.icon_name, self.toast.until)
            else:
                self.tell(text, "clock")

    @property
    def is_waiting(self) -> bool:
        return bool((self.toast and self.toast.until < inf) or self.refusal or self._play.hints.is_thinking)

    def update(self) -> None:
        time = self._host.time
        hints = self._play.hints
        if hints.is_thinking and hints.waited(self._host.now()) > _NOTICEABLE and not self.toast:
            self.tell(_("Thinking…"), "hint")
        if self.refusal and time > self._refused_until:
            self.refusal = None
            self._changed()
        if self.toast and time > self.toast.until:
            self.clear()
