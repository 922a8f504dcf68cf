"""Listens to a match, and keeps its save and the records up to date."""

from collections.abc import Callable
from datetime import date

from game.play import life
from game.play.achievements import Achievement, earned
from game.play.purposes.table import purpose_of
from game.play.world import events
from game.play.world.match import MatchPlay
from game.play.world.seats import CPU, PLAYER
from game.rules.session import Stopwatch
from game.rules.world.tiles import COUNTRIES, GLOBE, NAMES, country_of
from game.storage.match_records import end_hand, end_short_hand, short_yaku, win_hand
from game.storage.profile import Profile
from game.storage.records import Records


class MatchKeeper:
    def __init__(
        self,
        play: MatchPlay,
        profile: Profile,
        today: Callable[[], date] = date.today,
        now: Callable[[], float] = lambda: 0.0,
    ) -> None:
        game = play.game
        self.play = play
        self.ending: life.Ending | None = None
        self.new_yaku: tuple[str, ...] = ()  # of the hand that ended last
        self._profile = profile
        self._today = today
        self._now = now
        self._clock = Stopwatch(game.times[-1] / 10 if game.times else 0.0)
        self._has_begun = game.has_moves
        self._earned_before: list[Achievement] | None = None
        self._is_counted = purpose_of(game).is_counted and not play.guided
        self._is_kept = self._is_counted or game.slot != game.name  # a guided hand must never take a match's slot
        play.listen(self._hear)

    def set_watched(self, watched: bool) -> None:
        self._clock.set_running(watched, self._now())

    def save(self) -> None:
        if self._is_kept and not self.play.match.is_over:
            self._profile.save_world(self.play.game)

    def abandon(self) -> None:
        if self._is_kept:
            self.save()
            self._is_kept = False
            life.give_up(self._profile, self.play.game.slot, self._today())

    def _hear(self, event: events.Event) -> None:
        game = self.play.game
        if isinstance(event, events.Acted):
            game.times += [int(10 * self._clock.read(self._now()))] * (len(game.actions) - len(game.times))
            if self._is_kept and self._is_counted:
                self._count()
        if isinstance(event, events.Acted | events.Coached):  # that the coach has spoken costs a star
            self.save()

    def _count(self) -> None:
        game = self.play.game
        profile = self._profile
        if not self._has_begun and game.has_moves:
            self._has_begun = True
            life.begin(profile, game, self._today())
        if game.match.hand.ending:
            self._earned_before = earned(profile.records) if self._earned_before is None else self._earned_before
            self._count_hand()
        if game.match.is_over:
            self.ending = life.finish(profile, game, self._today(), self._earned_before)

    def _count_hand(self) -> None:
        match = self.play.match
        ending = match.hand.ending
        hand_id = f"{self.play.game.id} {match.shuffles}"
        assert ending
        score = ending.score if ending.winner == PLAYER else None
        known = short_yaku(self._profile.records) if match.is_short else self._profile.records.yaku
        self.new_yaku = tuple(name for name in (score.yaku if score else ()) if name not in known)
        dealt_in = ending.winner == CPU and not ending.tsumo

        sets = score.sets if score else ()
        countries = [COUNTRIES[country_of(tile)] for tiles in sets for tile in tiles if tile != GLOBE]

        def count(records: Records) -> None:
            if match.is_short:
                yaku, points = (score.yaku, score.points) if score else ((), 0)
                end_short_hand(records, hand_id, yaku, points, dealt_in, countries)
                return
            end_hand(records, hand_id, score is not None, dealt_in)
            if score:
                tiles = ",".join(" ".join(NAMES[tile] for tile in tiles) for tiles in sets)
                win_hand(records, hand_id, score.yaku, score.points, tiles, countries)

        self._profile.record(count)
