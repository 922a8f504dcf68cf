"""A World Mahjong match in progress, and its save: the seed and every action, from which it is replayed."""

from dataclasses import dataclass, field
from datetime import date
from os import urandom
from typing import Annotated

import msgspec

from game.rules.world.hand import Action, Call
from game.rules.world.match import EXTRA_ROUND, Match
from game.rules.world.tiles import NAMES, tile_named
from game.storage.formats import Format, only_additions
from game.storage.settings import CpuLevel
from game.storage.slot import STOP_COUNT, WORLD_GAME, Slot

_CALLS = {call.value: call for call in Call}


@dataclass
class WorldGame:
    """The player sits in seat 0."""

    match: Match
    level: CpuLevel
    actions: list[Action] = field(default_factory=list)
    id: str = field(default_factory=lambda: urandom(8).hex())
    daily: date | None = None
    stop: int = 0
    was_coached: bool = False

    @property
    def slot(self) -> str:
        return Slot(WORLD_GAME, self.daily, self.stop).name

    @property
    def has_moves(self) -> bool:
        return bool(self.actions)

    def act(self, action: Action) -> None:
        self.match = self.match.after(action)
        self.actions.append(action)

    @property
    def opening(self) -> Match:
        return Match.begin(self.match.seed, self.match.renchan_once, self.match.first_round)

    def states(self) -> list[Match]:
        """The match before each action, and as it stands."""
        states = [self.opening]
        for action in self.actions:
            states.append(states[-1].after(action))
        return states

    def stored(self) -> "WorldSave":
        match = self.match
        return WorldSave(
            self.id,
            self.level,
            match.seed,
            " ".join(map(word_for, self.actions)),
            match.renchan_once,
            match.first_round,
            self.daily,
            self.stop,
            self.was_coached,
        )


class WorldSave(msgspec.Struct):
    id: str
    level: CpuLevel
    seed: Annotated[int, msgspec.Meta(ge=0)]
    actions: str
    renchan_once: bool = False
    first_round: Annotated[int, msgspec.Meta(ge=0, lt=EXTRA_ROUND)] = 0
    daily: date | None = None
    stop: Annotated[int, msgspec.Meta(ge=0, le=STOP_COUNT)] = 0
    was_coached: bool = False


def word_for(action: Action) -> str:
    return NAMES[action] if isinstance(action, int) else action.value


def action_named(word: str) -> Action:
    return _CALLS.get(word) or tile_named(word)


def _revive(save: WorldSave) -> WorldGame:
    match = Match.begin(save.seed, save.renchan_once, save.first_round)
    game = WorldGame(match, save.level, [], save.id, save.daily, save.stop, save.was_coached)
    for word in save.actions.split():
        game.act(action_named(word))
    return game


WORLD = Format(2, WorldSave, _revive, (only_additions,))
