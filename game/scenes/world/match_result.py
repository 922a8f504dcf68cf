"""After a match: who won, and the scores hand by hand."""

from functools import partial

from game.play import life
from game.play.world.seats import CPU, PLAYER
from game.rules.world.match import Match
from game.rules.world.tiles import COPIES
from game.scenes import places
from game.scenes.ending.celebration import Fanfare, GameOverDialog
from game.scenes.ending.next_actions import ending_footer
from game.scenes.ending.reward_lines import reward_lines
from game.scenes.ending.runs import race_runs
from game.scenes.parts.frames import is_short
from game.scenes.parts.sparrows import OPPONENTS, Mood, sparrow
from game.scenes.scene import Stage
from game.scenes.world.cards import ink_of
from game.scenes.world.words import round_name, scores_text
from game.storage.world_save import WorldGame
from game.ui.language import _, labelled, number_text, say
from game.ui.style import GOLD, IVORY, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row


class MatchResult(GameOverDialog):
    name = "match-result"

    def __init__(self, host: Stage, ending: life.Ending) -> None:
        game = ending.game
        assert isinstance(game, WorldGame)
        fanfare = Fanfare.WIN if ending.result.won else Fanfare.LOSS
        super().__init__(host, ending.rewards, fanfare, [ink_of(tile, host.look) for tile in range(0, len(COPIES), 3)])
        self.match = game.match
        self._game = game
        self._ending = ending
        self._hands = [state for state in game.states() if state.hand.ending]

    def content(self) -> Widget:
        leader = self.match.leader
        opponent = OPPONENTS[self._game.level]
        result = self._ending.result
        standing = self._ending.remark
        mood: Mood = "cheering" if leader == CPU else "calm" if leader is None else "worried"
        remark = _(opponent.on_winning if leader == CPU else opponent.on_losing)
        words = Column(
            Label(say(result.verdict), Type.HEADING, key="title"),
            Label(scores_text(self._game), Type.STRONG, GOLD, key="scores"),
            note(labelled(_(opponent.name), remark)),
            gap=0,
            settle=0.5,
        )
        return Column(
            Row(sparrow(opponent.bird, mood, 56 if is_short(self.host) else 96), words),
            note(_("Played before"), 0.5) if result.was_played_before else None,
            race_runs(self._ending),
            Label(say(standing), Type.STRONG, GOLD, 0.5, key="remark") if standing else None,
            reward_lines(self.host, self._ending.rewards, result.slot.stop, self.cue),
            self.sound_offer(),
            Panel(Column(_headings(), *map(_hand_line, self._hands), gap=2), 10),
        )

    def footer(self) -> Widget:
        return ending_footer(self.host, self._ending, "replay", partial(self.host.go, places.Past(self._game)))


def _headings() -> Widget:
    return Grid([Widget(), Grid([note("+ / −", 1), note(_("You"), 1)], gap=12, columns=2)], columns=2)


def _hand_line(match: Match) -> Widget:
    change = ("+" if match.payment > 0 else "") + number_text(match.payment)
    figures = [
        Label(change, Type.STRONG, GOLD if match.payment > 0 else IVORY, 1, lines=1),
        Label(number_text(match.scores[PLAYER]), colour=None, align=1, lines=1),
    ]
    return Grid([Label(round_name(match), lines=1), Grid(figures, columns=2)], columns=2)
