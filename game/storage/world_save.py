"""A World Mahjong match in progress, and its save: the seed and every action, from which it is replayed."""

from dataclasses import dataclass, field
from os import urandom
from typing import Annotated

import msgspec

from game.rules.world.hand import Action, Call
from game.rules.world.match import Match
from game.rules.world.tiles import NAMES, tile_named
from game.storage.formats import Format
from game.storage.settings import CpuLevel
from game.storage.slot import WORLD_GAME, Slot

_CALLS = {call.value: call for call in Call}


@dataclass
class WorldGame:
    """The player sits in seat 0."""

    match: Match
    level: CpuLevel
    actions: list[Action] = field(default_factory=list)
    id: str = field(default_factory=lambda: urandom(8).hex())

    @property
    def slot(self) -> str:
        return Slot(WORLD_GAME).name

    @property
    def has_moves(self) -> bool:
        return bool(self.actions)

    def act(self, action: Action) -> None:
        self.match = self.match.after(action)
        self.actions.append(action)

    def stored(self) -> "WorldSave":
        words = (NAMES[action] if isinstance(action, int) else action.value for action in self.actions)
        return WorldSave(self.id, self.level, self.match.seed, " ".join(words))


class WorldSave(msgspec.Struct):
    id: str
    level: CpuLevel
    seed: Annotated[int, msgspec.Meta(ge=0)]
    actions: str


def _revive(save: WorldSave) -> WorldGame:
    game = WorldGame(Match.begin(save.seed), save.level, id=save.id)
    for word in save.actions.split():
        game.act(_CALLS.get(word) or tile_named(word))
    return game


WORLD = Format(1, WorldSave, _revive)
