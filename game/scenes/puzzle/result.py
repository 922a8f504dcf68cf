"""The end of a puzzle, won or lost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.common.phrases import N_, Words
from game.play import life
from game.play.goals.table import goal_named
from game.play.journey.stars import ALL_STARS
from game.play.purposes.table import purpose_of
from game.play.result import Help
from game.scenes import places
from game.scenes.ending.celebration import Fanfare, GameOverDialog
from game.scenes.ending.next_actions import ending_footer
from game.scenes.ending.reward_lines import reward_lines
from game.scenes.ending.runs import race_runs
from game.scenes.parts.frames import is_short
from game.scenes.scene import Stage
from game.storage.puzzle_save import PuzzleGame
from game.ui.board.tile_faces import TileFace
from game.ui.input.bindings import PUZZLE, Intent
from game.ui.language import _, say, say_all
from game.ui.style import GOLD, SLOW, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column
from game.ui.widgets.entrances import Entrance, Stamp

_WHY_TIME_IS_VOID: dict[Help, str] = {
    "hint": N_("You had a hint on this deal, so the time does not count."),
    "safety net": N_("The safety net was on, so the time does not count."),
    "review": N_("You reviewed this deal before the end, so the time does not count."),
    "shuffle": N_("You used a shuffle, so the time does not count."),
    "earlier": N_("You had help on this deal before, so the time does not count."),
}
_WHY_SCORE_IS_VOID: dict[Help, str] = {
    "hint": N_("You had a hint on this deal, so the score does not count."),
    "safety net": N_("The safety net was on, so the score does not count."),
    "shuffle": N_("You used a shuffle, so the score does not count."),
    "earlier": N_("You had help on this deal before, so the score does not count."),
}


_MEASURED = 0.15  # seconds
_STAMPED = 0.7


class PuzzleResult(GameOverDialog):
    keymaps = (PUZZLE,)

    def __init__(self, host: Stage, ending: life.Ending, review: Callable[[], None] | None = None) -> None:
        """`review` is the table's own, where that is still there."""
        result = ending.result
        before = ending.before
        assert isinstance(ending.game, PuzzleGame)
        self.name = "win" if result.won else "loss"
        self._ending = ending
        self._goal = goal_named(result.goal)
        self._review = review or partial(host.go, places.Past(ending.game))
        self._is_record = bool(before and result.won and result.is_unaided) and self._beats(before and before.best)
        inks = [TileFace(face) for face in dict.fromkeys(ending.game.session.position.faces)]
        super().__init__(host, ending.rewards, self._fanfare_for(ending), inks)
        self.sounds += [(_STAMPED + SLOW / 2, "stamp")] if self._is_record else []

    def _beats(self, best: float | None) -> bool:
        return best is None or self._goal.is_better(self._ending.result.measure, best)

    def _fanfare_for(self, ending: life.Ending) -> Fanfare:
        result = ending.result
        rewards = ending.rewards
        if not result.won:
            return Fanfare.LOSS
        if self._is_record or rewards.stars == ALL_STARS or rewards.postcard:
            return Fanfare.GREAT_WIN
        return Fanfare.WIN if result.is_unaided or rewards.stars or result.facts["guided"] else Fanfare.HELPED_WIN

    def content(self) -> Widget:
        ending = self._ending
        result = self._ending.result
        short = is_short(self.host)
        runs = race_runs(ending)
        told = replace(result, was_played_before=False) if runs else result  # the runs say it
        title = note(say_all(life.title_of(told)), 0.5)
        remark = Label(say(ending.remark), Type.STRONG, GOLD, 0.5, key="remark") if ending.remark else None
        verdict = Label(say(result.verdict), align=0.5, key="title")
        if runs and remark:  # who won the race is the news
            verdict, remark = remark, None
        verdict.style = Type.HEADING if short else Type.TITLE
        rewards = reward_lines(self.host, ending.rewards, result.slot.stop, self.cue)
        if not result.won:
            summary = Label(say(result.summary[0]), align=0.5)
            return Column(self.emblem(), verdict, summary, runs, remark, rewards, gap=2)
        is_bright = result.is_unaided or ending.rewards.stars
        measure = Label(say(self._measure()), Type.TITLE if short else Type.BANNER, GOLD if is_bright else None, 0.5)
        stamp = Stamp(_(self._goal.new_best_words), key="record") if self._is_record else None
        standing = self._standing() if purpose_of(ending.game).remembers_help else ""
        return Column(
            self.emblem(),
            verdict,
            Entrance(runs or measure, self.cue, _MEASURED, 1.5),
            stamp and Entrance(stamp, self.cue, _STAMPED, 2.4),
            Entrance(Label(standing, align=0.5, key="verdict"), self.cue, _STAMPED) if standing else None,
            title,
            remark,
            rewards,
            self.sound_offer(),
            gap=2,
        )

    def _measure(self) -> Words:
        result = self._ending.result
        before = self._ending.before
        is_compared = before and before.best is not None and result.is_unaided
        return self._goal.measure_words(result.measure, True) if is_compared else result.measure_words

    def _standing(self) -> str:
        result = self._ending.result
        before = self._ending.before
        goal = self._goal
        if result.helps and result.facts["guided"]:
            return _("Well played! Clear a board without a hint to set a best time.")
        if result.helps:
            reasons = _WHY_SCORE_IS_VOID if goal.is_scored else _WHY_TIME_IS_VOID
            return _(reasons.get(result.helps[0], reasons["earlier"]))
        if before is None:
            return ""
        if before.best is None:
            return _(goal.first_unaided_words if before.wins else goal.first_best_words)
        return say(goal.best_words(before.best, self._is_record))

    def footer(self) -> Widget:
        return ending_footer(self.host, self._ending, "review", self._review if self._goal.clears_the_board else None)

    def perform(self, intent: Intent) -> None:
        if intent is Intent.NEXT_DEAL and "next" in self.form.buttons:
            self.form.press("next")
        else:
            super().perform(intent)
