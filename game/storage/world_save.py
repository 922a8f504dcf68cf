"""A World Mahjong match in progress, and its save: the seed and every action, from which it is replayed."""

from dataclasses import dataclass, field
from typing import Annotated

import msgspec

from game.rules.world.hand import Action, Call
from game.rules.world.match import EXTRA_ROUND, Match
from game.rules.world.tiles import NAMES, tile_named
from game.storage.formats import Format, only_additions
from game.storage.saved_game import GameInProgress, GameNotes, GameSave
from game.storage.settings import CpuLevel
from game.storage.slot import WORLD_GAME

_CALLS = {call.value: call for call in Call}


@dataclass(kw_only=True)
class WorldNotes(GameNotes):
    level: CpuLevel
    was_coached: bool = False


@dataclass
class WorldGame(WorldNotes, GameInProgress):
    """The player sits in seat 0."""

    match: Match
    actions: list[Action] = field(default_factory=list)

    @property
    def name(self) -> str:
        return WORLD_GAME

    @property
    def has_moves(self) -> bool:
        """Returns whether the player has made a choice: the CPU may have dealt, and Riichi discards by itself."""
        match = self.opening
        for action in self.actions:
            if action is Call.NEXT or (match.hand.turn == 0 and len(match.legal_actions) > 1):
                return True
            match = match.after(action)
        return False

    @property
    def moves_made(self) -> int:
        return len(self.actions)

    def act(self, action: Action) -> None:
        self.match = self.match.after(action)
        self.actions.append(action)

    @property
    def opening(self) -> Match:
        return Match.begin(self.match.seed, self.match.renchan_once, self.match.first_round, self.match.is_short)

    def states(self) -> list[Match]:
        """Returns the match before each action, and as it stands."""
        states = [self.opening]
        for action in self.actions:
            states.append(states[-1].after(action))
        return states

    def stored(self) -> "WorldSave":
        match = self.match
        return WorldSave(
            seed=match.seed,
            renchan_once=match.renchan_once,
            first_round=match.first_round,
            is_short=match.is_short,
            actions=" ".join(map(word_for, self.actions)),
            **self.written(),
            **self.notes(WorldNotes),
        )


@dataclass(kw_only=True)
class WorldSave(WorldNotes, GameSave):
    seed: Annotated[int, msgspec.Meta(ge=0)]
    actions: str
    renchan_once: bool = False
    first_round: Annotated[int, msgspec.Meta(ge=0, lt=EXTRA_ROUND)] = 0
    is_short: bool = False


def word_for(action: Action) -> str:
    return NAMES[action] if isinstance(action, int) else action.value


def action_named(word: str) -> Action:
    return _CALLS.get(word) or tile_named(word)


def _revive(save: WorldSave) -> WorldGame:
    match = Match.begin(save.seed, save.renchan_once, save.first_round, save.is_short)
    game = WorldGame(match, **save.revived(), **save.notes(WorldNotes))
    for word in save.actions.split():
        game.act(action_named(word))
    return game


WORLD = Format(3, WorldSave, _revive, (only_additions, only_additions))
