"""The end of a won puzzle."""

from functools import partial

from game.phrases import N_
from game.play.journey.stars import ALL_STARS
from game.play.puzzle import PuzzlePlay
from game.play.rewards import Rewards
from game.scenes.ending.celebration import GameOverDialog, Occasion
from game.scenes.ending.reward_lines import journey_buttons, reward_lines
from game.scenes.ending.sharing import copy_result
from game.scenes.parts.frames import is_short, tools_above
from game.scenes.puzzle.table.leaving import Leaving
from game.scenes.puzzle.words import deal_text
from game.scenes.scene import Stage
from game.storage.puzzle_save import Spoiler
from game.ui.board.tile_faces import TileFace
from game.ui.input.bindings import PUZZLE, Intent
from game.ui.language import _, clock_text, ngettext, number_text
from game.ui.style import GOLD, IVORY, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import Button

_SPOILERS: dict[Spoiler, str] = {
    "hint": N_("You had a hint on this deal, so the time does not count."),
    "safety net": N_("The safety net was on, so the time does not count."),
    "review": N_("You reviewed this deal before the end, so the time does not count."),
    "shuffle": N_("You used a shuffle, so the time does not count."),
    "earlier": N_("You had help on this deal before, so the time does not count."),
}


class WinDialog(GameOverDialog):
    name = "win"
    keymaps = (PUZZLE,)

    def __init__(
        self, host: Stage, play: PuzzlePlay, leaving: Leaving, streak: int, is_lesson: bool, rewards: Rewards
    ) -> None:
        assert play.victory
        victory = self._victory = play.victory
        occasion = Occasion.GREAT_WIN if victory.is_record else Occasion.WIN if victory.counts else Occasion.HELPED_WIN
        if play.game.stop:
            occasion = Occasion.GREAT_WIN if rewards.stars == ALL_STARS or rewards.postcard else Occasion.WIN
        self._rewards = rewards
        inks = [TileFace(face) for face in dict.fromkeys(play.position.faces)]
        super().__init__(host, Occasion.WIN if is_lesson and not victory.counts else occasion, inks)
        self._play, self._leaving, self._streak, self._is_lesson = play, leaving, streak, is_lesson

    def content(self) -> Widget:
        victory, short = self._victory, is_short(self.host)
        game, rewards = self._play.game, reward_lines(self.host, self._rewards, self._play.game.stop)
        score = None if victory.score is None else number_text(int(victory.score))
        title = _("Cleared!") if self._play.goal.clears_the_board else _("The gold is yours!")
        if game.stop:
            about = " · ".join(filter(None, (deal_text(game, None), score or clock_text(victory.seconds))))
            emblem = None if self._rewards.postcard else self.emblem()
            return Column(emblem, Label(title, Type.TITLE, align=0.5, key="title"), note(about, 0.5), rewards, gap=2)
        if victory.is_record:
            title = _("A new best score!") if score else _("A new best time!")
        streak = ngettext("{count} day in a row", "{count} days in a row", self._streak)
        return Column(
            self.emblem(),
            Label(title, Type.HEADING if short else Type.TITLE, GOLD if victory.is_record else IVORY, 0.5, key="title"),
            Label(
                score or clock_text(victory.seconds),
                Type.TITLE if short else Type.BANNER,
                GOLD if victory.counts else None,
                0.5,
            ),
            Label(self._verdict(), align=0.5, key="verdict"),
            note(deal_text(self._play.game, self._play.band), 0.5),
            Label(streak, Type.STRONG, GOLD, 0.5) if self._streak else None,
            rewards,
            gap=2,
        )

    def _verdict(self) -> str:
        victory = self._victory
        if victory.spoiler and self._is_lesson:
            return _("Well played! Clear a board without a hint to set a best time.")
        if victory.spoiler:
            return _(_SPOILERS[victory.spoiler])
        if victory.best_before is None:
            return _("Your first time on this board.")
        if victory.score is not None:
            return _("Best score before: {count}").format(count=number_text(int(victory.best_before)))
        text = _("Your best before: {time}") if victory.is_record else _("Best time: {time}")
        return text.format(time=clock_text(victory.best_before))

    def footer(self) -> Widget:
        host, leaving, tool = self.host, self._leaving, partial(Button, stacked=True)
        review = [tool("review", _("Review"), "review", leaving.review)] if self._play.can_review else []
        home = tool("home", _("Home"), "home", partial(host.return_to, None))
        if stop := self._play.game.stop:
            lesser, onward = journey_buttons(host, self._rewards, stop)
        else:
            copy = tool("copy", _("Copy result"), "copy", self._copy)
            lesser = [copy, tool("new", _("New game"), "plus", leaving.new_game)]
            onward = Button("next", _("Next deal"), "forward", leaving.next_deal, primary=True)
        return tools_above([*review, *lesser, home], onward)

    def perform(self, intent: Intent) -> None:
        if intent is Intent.NEXT_DEAL and "next" in self.form.buttons:
            self.form.press("next")
        else:
            super().perform(intent)

    def _copy(self) -> None:
        copy_result(self.host, self._play.game, self._play.band, self._victory.seconds, self._victory.counts)
