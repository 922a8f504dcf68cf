"""Listens to a match, and makes its sounds and its calls."""

from game.play.world import events
from game.play.world.match import MatchPlay
from game.rules.world.hand import Call
from game.ui.sound import Speaker


def sound_for(play: MatchPlay, speaker: Speaker, event: events.Event) -> None:
    match event:
        case events.Announced(_, shout):
            speaker.play("call")
            speaker.say(shout)
        case events.Acted(int()):
            speaker.play("discard")
        case events.Acted(Call.NEXT):
            speaker.play("deal")
        case events.Acted(Call.PASS) if play.match.hand.drawn is not None:
            speaker.play("draw")
