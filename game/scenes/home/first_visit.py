"""Offers the guided game to a player who opens a game for the first time."""

from game.scenes import places
from game.scenes.games import screens_of
from game.scenes.names import game_name
from game.scenes.parts.frames import Question
from game.scenes.presentations.table import card_of
from game.scenes.scene import Host
from game.ui.images.atlas import prepare_faces
from game.ui.language import _


def open_game(host: Host, name: str) -> None:
    """Opens a game. The first time it offers the guided game, and either answer leads straight to a board."""
    prepare_faces(host.look.tile_set)
    name = card_of(name)
    offered = host.settings.guides_offered
    if name in offered or host.profile.has_save(name):
        host.go(screens_of(name).start(host.settings))
        return
    is_newcomer = not host.profile.records.world
    host.change_settings(guides_offered=(*offered, name), **screens_of(name).newcomers_settings if is_newcomer else {})
    answers = (
        (_("Just play"), "play", lambda: host.go(places.FirstGame(name, guided=False))),
        (_("Show me how"), "coach", lambda: host.go(places.FirstGame(name, guided=True))),
    )
    host.push(
        Question(host, game_name(name), _("New to this game? Learn it on the board, in about a minute."), *answers)
    )
