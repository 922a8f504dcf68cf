"""Deals Solitaire so that sure pairs alone clear it. It is frozen.

It plays the bare shape forwards, and gives each kind its places at the moment when that kind becomes sure:

- to four tiles that can all go. They are a mild trap if the first pair is what frees the second;
- or to a pair, a spare that holds nothing, and a fourth that is freed later. That is a trap if the fourth lies under
  the pair, since pairing the spare instead leaves a tile on its own twin.

A spare blocks nothing, so it is treated as gone. A fourth goes as soon as it is free.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.puzzles.dealer import Dealer
from game.puzzles.solitaire.board import Solitaire
from game.rules.bits import mask_of, members
from game.rules.puzzle import Move, Position
from game.rules.seeded_random import SeededRandom
from game.rules.tiles import FLOWERS, SEASONS, kind_of

_MOST_TILES = 144  # beyond this a kind has more than four copies, and no pair of it is sure
_ATTEMPTS = 60
_ATTEMPTS_AT_A_LEANING = 3
_GROUP_TRIES = 8
_ENDING = 32  # tiles. From here on the high ones are preferred, or the last would lie on one another


class _Style(NamedTuple):
    least_traps: int
    most_traps: int
    spares: int  # in twenty, of the kinds that are not meant as traps
    breadth: int  # the more, the longer a tile has been free when it is used, so the more pairs are sure at once


def _lay_sure_kinds(style: _Style, position: Position, faces: list[str], rng: SeededRandom) -> list[Move] | None:
    if len(position.faces) > _MOST_TILES:
        return None
    traps = style.least_traps + rng.below(style.most_traps - style.least_traps + 1)
    for attempt in range(_ATTEMPTS):
        # A narrow shape runs out of free tiles, unless its high ones go first.
        play = _ForwardPlay(position, style, rng, leaning=1 + attempt // _ATTEMPTS_AT_A_LEANING)
        if play.run(traps):
            for tile, face in play.faces.items():
                faces[tile] = face
            return play.line
    return None


class _ForwardPlay:
    def __init__(self, position: Position, style: _Style, rng: SeededRandom, leaning: int) -> None:
        assert isinstance(position.board, Solitaire)
        self.faces: dict[int, str] = {}
        self.line: list[Move] = []
        self._board = position.board
        self._position = position
        self._style = style
        self._rng = rng
        self._leaning = leaning
        self._left = position.left
        self._blank = position.left  # the tiles that have no face yet
        self._free = [tile for tile in members(self._left) if self._board.is_free(self._left, tile)]  # and blank
        self._spares: dict[int, int] = {}  # for each fourth, the spare that waits for it

    def run(self, traps: int) -> bool:
        """Gives every tile a face, and returns False if the shape ran out of free tiles first."""
        position = self._position
        kinds = self._rng.shuffled(self._rng.shuffled(position.faces[it] for it in tiles) for tiles in position.kinds())
        # Nobody can tell which kind was dealt only twice, so that pair is kept for last.
        odd = next((kind for kind in kinds if len(kind) == 2 == _dealt_count(position, kind[0])), None)
        last: list[int] = []
        if odd:
            kinds.remove(odd)
            last = self._set_aside(odd)
        for done, kind in enumerate(kinds):
            wants_trap = self._rng.below(len(kinds) - done) < 3 * traps // 2
            if len(kind) == 2:
                is_laid = self._lay_last_pair(kind)
            elif wants_trap and self._lay_spare(kind, is_a_trap=True):
                is_laid = True
                traps -= 1
            else:
                is_laid = self._lay_harmless(kind, wants_trap)
            if not is_laid:
                return False
        self.line += [tuple(last)] if last else []
        return self._left == mask_of(last)

    def _set_aside(self, kind: list[str]) -> list[int]:
        ground = [tile for tile in members(self._left) if not self._left & self._board.beneath[tile]]
        tiles = self._rng.shuffled(ground)[:2]
        self._give(tiles, kind)
        return tiles

    def _lay_last_pair(self, kind: list[str]) -> bool:
        if pair := self._free_pair():
            self._give(pair, kind)
            self._take(pair)
        return bool(pair)

    def _lay_harmless(self, kind: list[str], is_sly: bool) -> bool:
        if self._rng.below(20) < self._style.spares and self._lay_spare(kind, is_a_trap=False):
            return True
        return self._lay_four(kind, is_sly) or self._lay_spare(kind, is_a_trap=False)

    def _lay_four(self, kind: list[str], is_sly: bool) -> bool:
        """Lays four that can all go. If it `is_sly`, it prefers tiles that only the first pair frees."""
        for _ in range(_GROUP_TRIES):
            if not (pair := self._free_pair()):
                break
            free = [tile for tile in self._free if tile not in pair]
            freed = self._freed_in_sight(pair)
            rest = [*freed, *self._drawn(free, 2)] if is_sly else [*self._drawn(free, 2), *freed]
            if len(rest) >= 2:
                self._give([*pair, *rest[:2]], kind)
                self._take(pair)
                self._take(rest[:2])
                return True
        return False

    def _lay_spare(self, kind: list[str], is_a_trap: bool) -> bool:
        board = self._board
        covering = [tile for tile in self._free if board.beneath[tile] & self._blank]
        for _ in range(_GROUP_TRIES):
            if not (pair := self._free_pair(covering if is_a_trap else ())):
                break
            after = self._left & ~mask_of(pair)
            # A trap needs a spare that is free already, so that it can be mistaken for a partner.
            near = self._free if is_a_trap else [*self._free, *self._freed_in_sight(pair)]
            spare = next(
                (it for it in self._rng.shuffled(near) if it not in pair and board.holds_nothing(after, it)), None
            )
            under = board.beneath[pair[0]] | board.beneath[pair[1]]
            blank = self._blank & after & (under if is_a_trap or not self._blank & after & ~under else ~under)
            if spare is not None and (fourths := members(blank & ~(1 << spare))):
                fourth = self._rng.choice(fourths)
                self._give([*pair, spare, fourth], kind)
                self._spares[fourth] = spare
                self._take(pair)
                self._remove([spare])
                self._take_if_waited_for(fourth)
                return True
        return False

    def _free_pair(self, first_from: Sequence[int] = ()) -> list[int]:
        if len(self._free) < 2:
            return []
        first = self._drawn(first_from or self._free, 1)
        return first + self._drawn([tile for tile in self._free if tile not in first], 1)

    def _drawn(self, tiles: Sequence[int], count: int) -> list[int]:
        """Returns some of the tiles. Each is the highest of a few that are drawn at random."""
        pile = list(tiles)
        found: list[int] = []
        leaning = self._leaning + 3 * (self._blank.bit_count() <= _ENDING)
        while pile and len(found) < count:
            draws = [self._early_in(pile) for _ in range(leaning)]
            found.append(pile.pop(max(draws, key=lambda at: self._board.places[pile[at]][2])))
        return found

    def _early_in(self, pile: list[int]) -> int:
        return min(self._rng.below(len(pile)) for _ in range(self._style.breadth))

    def _freed_in_sight(self, pair: list[int]) -> list[int]:
        """Returns the blank tiles that are in sight now, and that the pair frees."""
        board = self._board
        after = self._left & ~mask_of(pair)
        beside = dict.fromkeys(
            tile for gone in pair for tile in board.held_by[gone] if (self._blank & after) >> tile & 1
        )
        return [
            it
            for it in beside
            if it not in self._free and not board.covers(self._left, it) and board.is_free(after, it)
        ]

    def _give(self, tiles: Sequence[int], kind: Sequence[str]) -> None:
        self.faces |= dict(zip(tiles, kind, strict=False))
        self._blank &= ~mask_of(tiles)
        self._free = [tile for tile in self._free if tile not in tiles]

    def _take(self, pair: Sequence[int]) -> None:
        self.line.append(tuple(pair))
        self._remove(pair)

    def _take_if_waited_for(self, tile: int) -> None:
        if tile in self._spares and self._board.is_free(self._left, tile):
            self._take([self._spares.pop(tile), tile])

    def _remove(self, tiles: Sequence[int]) -> None:
        self._left &= ~mask_of(tiles)
        for tile in (held for gone in tiles for held in self._board.held_by[gone]):
            if not self._blank >> tile & 1:
                self._take_if_waited_for(tile)
            elif tile not in self._free and self._board.is_free(self._left, tile):
                self._free.append(tile)


def _dealt_count(position: Position, face: str) -> int:
    return sum(kind_of(other) == kind_of(face) for other in position.faces)


_GENTLE, *_HARDER = (
    partial(_lay_sure_kinds, it) for it in (_Style(0, 1, 5, 4), _Style(1, 3, 2, 2), _Style(36, 36, 5, 2))
)
NO_GUESS_DEALER = Dealer(_GENTLE, (FLOWERS, SEASONS), "no-guess", tuple(_HARDER))
