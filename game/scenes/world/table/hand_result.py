"""After a hand: it is counted up yaku by yaku, and then the score moves."""

from math import inf

from game.play.match_keeper import MatchKeeper
from game.play.world.events import Choose
from game.play.world.match import GUARD
from game.play.world.seats import PLAYER
from game.rules.world.hand import Call
from game.rules.world.hands import helpful_tiles
from game.rules.world.scoring import POINT, POINTS, YAKUMAN
from game.scenes import places
from game.scenes.ending.celebration import CelebratingDialog
from game.scenes.parts.frames import is_narrow, is_short
from game.scenes.parts.sparrows import OPPONENTS, sparrow
from game.scenes.parts.tile_sketches import picture
from game.scenes.scene import Stage
from game.scenes.world.cards import ink_of, laid_out, name_of
from game.scenes.world.match_result import MatchResult
from game.scenes.world.table.words import ending_text
from game.scenes.world.words import round_name, scores_text, seat_names
from game.scenes.world.yaku import YAKU, rule_text
from game.storage.slot import WORLD_GAME
from game.ui.board.tile_art import Tone
from game.ui.input.bindings import Intent
from game.ui.input.gestures import Gesture, Tap
from game.ui.language import _, labelled, ngettext, number_text
from game.ui.sound import Speaker
from game.ui.style import GOLD, INK, IVORY, RED, WHITE, Type, eased
from game.ui.widgets.basic import Label, Widget, note
from game.ui.widgets.boxes import Column, Grid, Panel, Row
from game.ui.widgets.buttons import Button

GREAT_HAND = 14  # points


class HandResult(CelebratingDialog):
    name = "hand-result"
    widest = 760

    def __init__(self, host: Stage, speaker: Speaker, keeper: MatchKeeper) -> None:
        super().__init__(host)
        self.play = keeper.play
        self._keeper = keeper
        self._speaker = speaker
        assert self.play.match.hand.ending
        self.match = self.play.match
        self.ending = self.play.match.hand.ending
        self.yaku, self._points = (score.yaku, score.points) if (score := self.ending.score) else ((), 0)
        self._is_yakuman = any(POINTS[name] == YAKUMAN for name in self.yaku)
        self.counted = 0
        self.paid = 0.0
        self._next_at = host.time + max(self.play.pauses.yaku, speaker.say("yakuman") if self._is_yakuman else 0)
        self._done_at = 0.0

    def back(self) -> None:
        if self.match.is_over:
            self._go_on()
        else:
            self.host.pop()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.paid == 1 or self.host.time < self._next_at:
            return
        if self.counted < len(self.yaku):
            self._speaker.play("count")
            self._next_at = self.host.time + max(self.play.pauses.yaku, self._speaker.say(self.yaku[self.counted]))
            self.counted += 1
            self.form.scroll_to(float("inf"))
        else:
            self._pay(min(1.0, self.paid + seconds / (1.5 * self.play.pauses.yaku)))
        self.refresh()

    @property
    def still_for(self) -> float:
        return 0 if self.paid < 1 or self.host.time - self._done_at < GUARD else inf

    def _pay(self, share: float) -> None:
        """Moves the score, with a celebration that grows with the hand."""
        host = self.host
        score = self.ending.score
        is_ours = self.ending.winner == PLAYER
        if not self.paid and score and (is_ours or self._points >= GREAT_HAND):
            host.play_sound("lose" if not is_ours else "win" if self._points >= GREAT_HAND else "match")
        if not self.paid and score and is_ours and self._points >= GREAT_HAND // 2:
            inks = [ink_of(tile, host.look) for tiles in score.sets for tile in tiles]
            self.celebrate(inks, min(54, 2 * (self._points - GREAT_HAND // 2)))
        self.paid = share
        self._done_at = host.time

    def handle(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Tap) or self._is_counted():
            super().handle(gesture)

    def perform(self, intent: Intent) -> None:
        if intent is not Intent.CONFIRM or self._is_counted():
            super().perform(intent)

    def _is_counted(self) -> bool:
        """If it is not, the tap that asked ends the counting and does nothing else."""
        if self.paid < 1:
            self.counted = len(self.yaku)
            self._pay(1.0)
            self.refresh()
        return self.host.time - self._done_at >= GUARD

    def introduction(self) -> str:
        """Says the whole result at once, since counting up is only for the eye."""
        lines = [f"{_(YAKU[name].name)} {POINTS[name]}" for name in self.yaku] or [self._draw_text()]
        title = ending_text(self.ending, seat_names(self.play.game)[1])
        return ". ".join((title, *lines, scores_text(self.play.game), self._onward_text()))

    def content(self) -> Widget:
        short = is_short(self.host)
        first = self.ending.winner or PLAYER
        lines = [self._yaku_line(name, index < self.counted) for index, name in enumerate(self.yaku)]
        hands = [self._hand(seat) for seat in (first, 1 - first)]
        return Column(
            *([Grid(hands, columns=2)] if short and not is_narrow(self.host) else hands),
            Grid(lines, 190 if short else 220, gap=12, even=False) if lines else note(self._draw_text(), 0.5),
            note(_("Renchan: the dealer stays for another hand."), 0.5) if self.match.dealer_stays else None,
            gap=2 if short else 10,
        )

    def header(self) -> Widget:
        """Returns the title, which is gold for a win and red for a loss."""
        winner = self.ending.winner
        opponent = OPPONENTS[self.play.game.level]
        short = is_short(self.host)
        colour, ink = {PLAYER: (GOLD, INK), None: (self.host.look.theme.raised, IVORY)}.get(winner, (RED, WHITE))
        title = f"{round_name(self.match)} · {ending_text(self.ending, _(opponent.name))}"
        size = _("Yakuman!") if self._is_yakuman else _("A great hand!") if self._points >= GREAT_HAND else ""
        remark = _(opponent.on_winning if winner else opponent.on_losing) if self._is_yakuman and not short else ""
        words = Column(
            Label(size, Type.BANNER if self._is_yakuman and not short else Type.HEADING, ink, 0.5, 1) if size else None,
            Label(title, Type.STRONG if size or short else Type.HEADING, ink, 0.5, lines=1, key="title"),
            Label(labelled(_(opponent.name), remark), Type.SMALL, ink, 0.5) if remark else None,
            gap=0,
            settle=0.5,
        )
        face = sparrow(
            opponent.bird, "calm" if winner is None else "cheering" if winner else "worried", 26 if short else 52
        )
        return Panel(Row(face, words), 4, colour)

    def _hand(self, number: int) -> Widget:
        seat = self.match.hand.seats[number]
        look = self.host.look
        won = self.ending.score if number == self.ending.winner else None
        name = seat_names(self.play.game)[number]
        if not won:
            waits = ", ".join(map(name_of, helpful_tiles(seat.tiles))) if seat.in_riichi else ""
            name += " · " + (_("Waited on: {tiles}").format(tiles=waits) if waits else _("Not in Riichi"))
        pieces = laid_out(won.sets if won else (seat.tiles, *seat.calls), look)
        if won:
            last = [piece.tile for piece in pieces].index(self.ending.tile or 0)
            pieces[last] = pieces[last]._replace(tone=Tone.SELECTED)
        height = 52 if is_short(self.host) or is_narrow(self.host) else 104 if won else 72
        words = ", ".join(name_of(piece.tile) for piece in pieces)
        return Column(note(name, 0.5), picture(pieces, height, words=words), gap=0)

    def _yaku_line(self, name: str, shown: bool) -> Widget:
        points, title, rule = (f"+{POINTS[name]}", _(YAKU[name].name), rule_text(name)) if shown else ("", "", "")
        if shown and name in self._keeper.new_yaku:
            title = _("{yaku}: your first!").format(yaku=title)
        line = Row(Label(points, Type.STRONG, GOLD, lines=1), Label(title, Type.STRONG, lines=1))
        return line if is_short(self.host) else Column(line, note(rule, lines=2), gap=0)

    def _draw_text(self) -> str:
        if self.match.payment:
            return _("The wall is empty. The player who is not in Riichi pays the other 300.")
        return _("The wall is empty. Nobody pays.")

    def _onward_text(self) -> str:
        return _("Continue") if self.match.is_over or self.play.guided else _("Next hand")

    def footer(self) -> Widget:
        match = self.match
        unpaid = round(self.match.payment * (1 - eased(self.paid)) / 10) * 10
        total = ngettext("{count} point", "{count} points", sum(POINTS[name] for name in self.yaku[: self.counted]))
        sums = [f"{total} × {POINT}" if self.paid else total] if self.yaku else []
        if self.paid and match.payment:
            sums.append(number_text(abs(match.payment)))
        scores = scores_text(self.play.game, (match.scores[0] - unpaid, match.scores[1] + unpaid))
        figures = Column(
            Label("  =  ".join(sums), Type.STRONG, GOLD, lines=1, key="sum" if self.paid == 1 else "counting"),
            Label(scores, Type.STRONG, IVORY, lines=1, key="scores"),
            gap=0,
        )
        table = Button("table", _("See the table"), "eye", self.host.pop)
        onward = Button("next", self._onward_text(), "forward", self._go_on, primary=True)
        if is_narrow(self.host):
            return Column(figures, Grid([table, onward], columns=2), gap=4)
        return Row(figures, table, onward, grow=0)

    def _go_on(self) -> None:
        if self.play.guided:
            self.host.change_settings(cpu_level=self.play.game.level)
            self._keeper.abandon()
            self.host.go(places.Choices(WORLD_GAME))
            self.host.notify(_("That is a whole hand. A match has four or more, and the higher score wins."), "coach")
            return
        self.host.pop()
        if ending := self._keeper.ending:
            MatchResult(self.host, ending).show()
        else:
            self.play.apply(Choose(Call.NEXT))
