"""Listens to a match, and keeps its save and the records up to date. A guided hand is neither saved nor counted."""

from game.play.world import events
from game.play.world.match import PLAYER, MatchPlay
from game.storage.profile import Profile
from game.storage.records import Records


class MatchKeeper:
    def __init__(self, play: MatchPlay, profile: Profile) -> None:
        self.play, self._profile = play, profile
        self._is_kept = not play.guided
        play.listen(self._hear)

    def save(self) -> None:
        if not self._is_kept:
            return
        if self.play.match.is_over:
            self._profile.delete_save(self.play.game.slot)
        else:
            self._profile.save_world(self.play.game)

    def abandon(self) -> None:
        self._is_kept = False
        self._profile.delete_save(self.play.game.slot)

    def _hear(self, event: events.Event) -> None:
        if isinstance(event, events.Acted) and self._is_kept:
            self._record()
            self.save()

    def _record(self) -> None:
        game, match = self.play.game, self.play.match
        first, ending = len(game.actions) == 1, match.hand.ending

        def record(records: Records) -> None:
            if first:
                records.start_match(game.id, game.level)
            if ending and ending.score and ending.winner == PLAYER:
                records.win_hand(f"{game.id} {match.shuffles}", ending.score.yaku, ending.score.points)
            if match.is_over and match.leader == PLAYER:
                records.win_match(game.id, game.level)

        if first or ending:
            self._profile.record(record)
