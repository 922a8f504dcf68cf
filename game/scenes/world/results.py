"""After a hand, and after a match."""

from functools import partial

from game.play.world.events import Choose
from game.play.world.match import GUARD, PLAYER, MatchPlay
from game.rules.world.hand import Call, Seat
from game.rules.world.match import Match
from game.rules.world.scoring import POINT, POINTS
from game.rules.world.tiles import COPIES
from game.scenes import places
from game.scenes.frames import Dialog, is_short
from game.scenes.game_over import GameOverDialog, Occasion
from game.scenes.pictures import picture
from game.scenes.scene import Stage
from game.scenes.world.cards import ink_of, laid_out
from game.scenes.world.match_text import SEAT_NAMES, round_name, scores_text
from game.scenes.world.table_text import CALL_NAMES
from game.scenes.world.yaku import YAKU
from game.storage.slot import WORLD_GAME
from game.ui.bindings import Intent
from game.ui.boxes import Column, Grid, Row
from game.ui.buttons import Button
from game.ui.gestures import Gesture, Tap
from game.ui.language import _, ngettext, number_text
from game.ui.sound import Speaker
from game.ui.style import GOLD, IVORY, Type, eased
from game.ui.tile_art import Tone
from game.ui.widgets import Label, Widget, note

_LINE_PAUSE, _PAYING = 0.55, 0.8  # seconds


class HandResult(Dialog):
    """Counts the hand up yaku by yaku, and then moves the score."""

    name = "hand-result"
    widest = 760
    is_risky = True

    def __init__(self, host: Stage, speaker: Speaker, play: MatchPlay) -> None:
        super().__init__(host)
        assert play.match.hand.ending
        self.play, self.match, self.ending = play, play.match, play.match.hand.ending
        self.yaku = self.ending.score.yaku if self.ending.score else ()
        self.counted, self.paid, self._speaker = 0, 0.0, speaker
        self._next_at = host.time + _LINE_PAUSE
        self._done_at = 0.0

    def back(self) -> None:
        if self.match.is_over:
            self._go_on()
        else:
            self.host.show_game(None)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.paid == 1 or self.host.time < self._next_at:
            return
        if self.counted < len(self.yaku):
            self._speaker.play("count")
            self._next_at = self.host.time + max(_LINE_PAUSE, self._speaker.say(self.yaku[self.counted]))
            self.counted += 1
            self.form.scroll_to(float("inf"))
        else:
            self.paid, self._done_at = min(1.0, self.paid + seconds / _PAYING), self.host.time
        self.refresh()

    def handle(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Tap) or self._is_counted():
            super().handle(gesture)

    def perform(self, intent: Intent) -> None:
        if intent is not Intent.CONFIRM or self._is_counted():
            super().perform(intent)

    def _is_counted(self) -> bool:
        """If it is not, the tap that asked ends the counting and does nothing else."""
        if self.paid < 1:
            self.counted, self.paid, self._done_at = len(self.yaku), 1.0, self.host.time
            self.refresh()
        return self.host.time - self._done_at >= GUARD

    def content(self) -> Widget:
        ending, first = self.ending, self.ending.winner or PLAYER
        if ending.winner is None:
            title = _("Draw")
        else:
            title = _("You win by {call}") if ending.winner == PLAYER else _("The CPU wins by {call}")
            title = title.format(call=_(CALL_NAMES[Call.TSUMO if ending.tsumo else Call.RON]))
        short = is_short(self.host)
        lines = [self._yaku_line(name, index < self.counted) for index, name in enumerate(self.yaku)]
        return Column(
            Label(f"{round_name(self.match)} · {title}", Type.HEADING, GOLD, 0.5, lines=1),
            *(self._hand(seat, 48 if short else 72 if seat != ending.winner else 104) for seat in (first, 1 - first)),
            Grid(lines, 190 if short else 220, gap=6, even=False) if lines else note(self._draw_text(), 0.5),
            note(_("Renchan: the dealer stays for another hand."), 0.5) if self.match.dealer_stays else None,
            gap=2 if short else 10,
        )

    def _hand(self, number: int, height: int) -> Widget:
        seat: Seat = self.match.hand.seats[number]
        won = self.ending.score if number == self.ending.winner else None
        name = _(SEAT_NAMES[number]) + (f" · {_('Riichi')}" if seat.in_riichi else "")
        pieces = laid_out(won.sets if won else (seat.tiles, *seat.calls), self.host.look)
        if won:
            last = [piece.tile for piece in pieces].index(self.ending.tile or 0)
            pieces[last] = pieces[last]._replace(tone=Tone.SELECTED)
        return Column(note(name, 0.5), picture(pieces, height), gap=0)

    def _yaku_line(self, name: str, shown: bool) -> Widget:
        points, title, rule = (f"+{POINTS[name]}", _(YAKU[name].name), _(YAKU[name].rule)) if shown else ("", "", "")
        line = Row(Label(points, Type.STRONG, GOLD, lines=1), Label(title, Type.STRONG, lines=1))
        return line if is_short(self.host) else Column(line, note(rule, lines=2), gap=0)

    def _draw_text(self) -> str:
        if self.match.payment:
            return _("The wall is empty. The player who is not in Riichi pays the other 300.")
        return _("The wall is empty. Nobody pays.")

    def footer(self) -> Widget:
        match, unpaid = self.match, round(self.match.payment * (1 - eased(self.paid)) / 10) * 10
        total = ngettext("{count} point", "{count} points", sum(POINTS[name] for name in self.yaku[: self.counted]))
        sums = [f"{total} × {POINT}" if self.paid else total] * bool(self.yaku)
        sums += [number_text(abs(match.payment))] * bool(self.paid and match.payment)
        scores = scores_text((match.scores[0] - unpaid, match.scores[1] + unpaid))
        figures = Column(
            Label("  =  ".join(sums), Type.STRONG, GOLD, lines=1), Label(scores, Type.STRONG, IVORY, lines=1), gap=0
        )
        text = _("Continue") if match.is_over or self.play.guided else _("Next hand")
        return Row(figures, Button("next", text, "forward", self._go_on, primary=True), grow=0)

    def _go_on(self) -> None:
        if self.play.guided:
            self.host.change_settings(cpu_level=self.play.game.level)
            self.host.go(places.Choices(WORLD_GAME))
            self.host.notify(_("That is a whole hand. A match has four or more, and the higher score wins."), "coach")
            return
        self.host.pop()
        if self.match.is_over:
            self.host.push(MatchResult(self.host, self.match))
        else:
            self.play.apply(Choose(Call.NEXT))


class MatchResult(GameOverDialog):
    name = "match-result"

    def __init__(self, host: Stage, match: Match) -> None:
        occasion = Occasion.WIN if match.leader == PLAYER else Occasion.LOSS
        super().__init__(host, occasion, [ink_of(tile, host.look) for tile in range(0, len(COPIES), 3)])
        self.match = match

    def content(self) -> Widget:
        titles = {PLAYER: _("You win the match!"), 1: _("The CPU wins the match."), None: _("The match is a tie.")}
        title = Label(titles[self.match.leader], Type.TITLE, align=0.5)
        return Column(self.emblem(), title, Label(scores_text(self.match.scores), Type.STRONG, GOLD, 0.5))

    def footer(self) -> Widget:
        home = Button("home", _("Home"), "home", partial(self.host.return_to, None))
        again = Button("new", _("New match"), "plus", partial(self.host.go, places.Choices(WORLD_GAME)), primary=True)
        return Grid([home, again], columns=2)
