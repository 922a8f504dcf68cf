"""The ways onto the World Mahjong table."""

from random import SystemRandom

from game.play.world.keeping import MatchKeeper
from game.play.world.match import MatchPlay
from game.rules.world.match import Match
from game.scenes.scene import Host
from game.scenes.world.table import TableScene
from game.storage.world_save import WorldGame
from game.system.jobs import Jobs

GUIDED_SEED = 1283  # a short hand with a call, Riichi and a win, when played as the guide says


def start_match(host: Host, seed: int | None) -> None:
    """Replaces the saved match without asking."""
    match = Match.begin(seed or SystemRandom().getrandbits(52))
    _show(host, WorldGame(match, host.settings.cpu_level))


def start_guided_hand(host: Host) -> None:
    _show(host, WorldGame(Match.begin(GUIDED_SEED), "easy"), guided=True)


def resume_match(host: Host, slot: str) -> bool:
    game = host.profile.load_world(slot)
    if game:
        _show(host, game)
    return game is not None


def _show(host: Host, game: WorldGame, guided: bool = False) -> None:
    jobs = Jobs(host.worker)
    keeper = MatchKeeper(MatchPlay(game, jobs, guided, host.settings.pace), host.profile)
    host.show_game(TableScene(host, jobs, host.speaker, keeper))
