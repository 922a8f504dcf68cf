"""After a match: who won, and the scores hand by hand."""

from functools import partial

from game.play.rewards import Rewards
from game.play.world.match import CPU, PLAYER
from game.rules.world.match import Match
from game.rules.world.tiles import COPIES
from game.scenes import places
from game.scenes.ending.celebration import GameOverDialog, Occasion
from game.scenes.ending.reward_lines import journey_buttons, reward_lines
from game.scenes.parts.frames import is_short, tools_above
from game.scenes.parts.sparrows import OPPONENTS, Mood, sparrow
from game.scenes.scene import Stage
from game.scenes.world.cards import ink_of
from game.scenes.world.words import round_name, scores_text
from game.storage.world_save import WorldGame
from game.ui.language import _, number_text
from game.ui.style import GOLD, IVORY, Type
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Button


class MatchResult(GameOverDialog):
    name = "match-result"

    def __init__(self, host: Stage, game: WorldGame, rewards: Rewards) -> None:
        occasion = Occasion.WIN if game.match.leader == PLAYER else Occasion.LOSS
        super().__init__(host, occasion, [ink_of(tile, host.look) for tile in range(0, len(COPIES), 3)])
        self.match, self._game, self._rewards = game.match, game, rewards
        self._hands = [state for state in game.states() if state.hand.ending]

    def content(self) -> Widget:
        leader, opponent = self.match.leader, OPPONENTS[self._game.level]
        titles = {PLAYER: _("You win the match!"), CPU: _("{name} wins the match."), None: _("The match is a tie.")}
        mood: Mood = "cheering" if leader == CPU else "calm" if leader is None else "worried"
        remark = _(opponent.on_winning if leader == CPU else opponent.on_losing)
        words = Column(
            Label(titles[leader].format(name=_(opponent.name)), Type.HEADING, key="title"),
            Label(scores_text(self._game), Type.STRONG, GOLD, key="scores"),
            note(f"{_(opponent.name)}: {remark}"),
            gap=0,
            settle=0.5,
        )
        return Column(
            Row(sparrow(opponent.bird, mood, 56 if is_short(self.host) else 96), words),
            reward_lines(self.host, self._rewards, self._game.stop),
            Panel(Column(*map(_hand_line, self._hands), gap=2), 10),
        )

    def footer(self) -> Widget:
        host, tool = self.host, partial(Button, stacked=True)
        others = [tool("replay", _("Review"), "review", partial(host.go, places.Past(self._game)))]
        onward = Button("new", _("Rematch"), "plus", partial(host.go, places.Match()), primary=True)
        if self._game.stop:
            lesser, onward = journey_buttons(host, self._rewards, self._game.stop)
            others += lesser
        elif self._game.daily and self.match.leader != PLAYER:
            onward = Button(
                "again", _("Try again"), "restart", partial(host.go, places.Again(self._game)), primary=True
            )
        others.append(tool("home", _("Home"), "home", partial(host.return_to, None)))
        return tools_above(others, onward)


def _hand_line(match: Match) -> Widget:
    change = ("+" if match.payment > 0 else "") + number_text(match.payment)
    figures = [
        Label(change, Type.STRONG, GOLD if match.payment > 0 else IVORY, 1, lines=1),
        Label(number_text(match.scores[PLAYER]), colour=None, align=1, lines=1),
    ]
    return Grid([Label(round_name(match), lines=1), Grid(figures, columns=2)], columns=2)
