"""The ways onto the World Mahjong table."""

from random import SystemRandom

from game.rules.world.match import Match
from game.scenes.scene import Host
from game.scenes.world.table import TableScene
from game.storage.world_save import WorldGame

GUIDED_SEED = 1283  # a short hand with a call, Riichi and a win, when played as the guide says


def start_match(host: Host, seed: int | None) -> None:
    """Replaces the saved match without asking."""
    match = Match.begin(seed or SystemRandom().getrandbits(52))
    host.show_game(TableScene(host, WorldGame(match, host.profile.settings.cpu_level)))


def start_guided_hand(host: Host) -> None:
    host.show_game(TableScene(host, WorldGame(Match.begin(GUIDED_SEED), "easy"), guided=True))


def resume_match(host: Host) -> bool:
    game = host.profile.load_world()
    if game:
        host.show_game(TableScene(host, game))
    return game is not None
