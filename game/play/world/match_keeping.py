"""Listens to a match, and keeps its save and the records up to date. A guided hand is neither saved nor counted."""

from collections.abc import Callable
from datetime import date

from game.play.journey.stars import match_stars
from game.play.rewards import Rewards, record_for_rewards
from game.play.world import events
from game.play.world.match import CPU, PLAYER, MatchPlay
from game.rules.world.tiles import COUNTRIES, GLOBE, NAMES, country_of
from game.storage.history import as_past
from game.storage.profile import Profile
from game.storage.records import Records
from game.storage.slot import WORLD_GAME
from game.storage.standing import DailyResult

_COMEBACK = 2000


class MatchKeeper:
    def __init__(self, play: MatchPlay, profile: Profile, today: Callable[[], date] = date.today) -> None:
        self.play, self._profile, self._today = play, profile, today
        self.rewards = Rewards()
        self.new_yaku: tuple[str, ...] = ()  # of the hand that ended last
        self._is_kept, self._opened_on = not play.guided, today()
        play.listen(self._hear)

    def save(self) -> None:
        if not self._is_kept:
            return
        if self.play.match.is_over:
            self._profile.delete_save(self.play.game.slot)
        else:
            self._profile.save_world(self.play.game)

    def abandon(self) -> None:
        self._is_kept, game = False, self.play.game
        if game.has_moves:
            self._profile.record(lambda records: records.end_match(game.id, won=False))
        self._profile.delete_save(game.slot)

    def _hear(self, event: events.Event) -> None:
        game = self.play.game
        if isinstance(event, events.Coached):
            self.save()  # that the coach has spoken, which costs a star
        if not (isinstance(event, events.Acted) and self._is_kept):
            return
        if len(game.actions) == 1:
            self._profile.record(lambda records: records.start_match(game.id, game.level))
        if game.match.hand.ending:
            won = game.match.is_over and game.match.leader == PLAYER
            stars = match_stars(game) if won and game.stop else 0
            before = self.rewards.achievements
            rewards = record_for_rewards(self._profile, self._recording(won), game.stop, stars)
            self.rewards = rewards._replace(achievements=(*before, *rewards.achievements))
        self.save()

    def _recording(self, won: bool) -> Callable[[Records], None]:
        """Of the hand that has ended; and of the match, if that has too."""
        game, match, today = self.play.game, self.play.match, self._today()
        ending, hand_id = match.hand.ending, f"{game.id} {match.shuffles}"
        assert ending
        score = ending.score if ending.winner == PLAYER else None
        self.new_yaku = tuple(name for name in (score.yaku if score else ()) if name not in self._profile.records.yaku)
        past = as_past(game, today, won) if match.is_over else None
        came_back = won and any(state.scores[CPU] - state.scores[PLAYER] >= _COMEBACK for state in game.states())

        def record(records: Records) -> None:
            records.end_hand(hand_id, score is not None, ending.winner == CPU and not ending.tsumo)
            if score:
                tiles = ",".join(" ".join(NAMES[tile] for tile in tiles) for tiles in score.sets)
                countries = [COUNTRIES[country_of(tile)] for tiles in score.sets for tile in tiles if tile != GLOBE]
                records.win_hand(hand_id, score.yaku, score.points, tiles, countries)
            if past:
                records.end_match(game.id, won)
                records.remember(past)
            if won:
                records.win_match(game.id, game.level)
                records.feats |= {"comeback"} if came_back else set()
            if won and game.daily:
                result = DailyResult(game.was_coached, match.scores[PLAYER] - match.scores[CPU])
                records.clear_daily(WORLD_GAME, game.daily, result, game.daily in (today, self._opened_on))

        return record
