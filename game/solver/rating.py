"""How hard a deal is: how often a fixed, seeded, plausible player clears it.

The player takes a pair that it happens to notice, never looks ahead and never undoes. As people do, it notices high
tiles more readily than low ones.
"""

from typing import Literal

from game.dealing import LAST_NUMBER
from game.dealing.deals import deal
from game.rules.chance import Chance
from game.rules.puzzle import Board, Position
from game.solver.lanes import lanes_for
from game.solver.well import Well
from game.solver.worker import Checkpoint

Band = Literal["gentle", "tricky", "fiendish"]

_LANES = 256
_GRAVITY_GAMES = 20
_PATIENCE = 8000  # tiles dealt, before the deal nearest to the band will do


def clearing_share(position: Position, checkpoint: Checkpoint) -> float:
    chance = Chance("rating")
    if position.board.gravity:
        well = Well(position)
        return sum(_clears_with_gravity(well, chance, checkpoint) for _ in range(_GRAVITY_GAMES)) / _GRAVITY_GAMES
    lanes, places = lanes_for(position, checkpoint), position.board.places
    coins = [sum(chance.below(1 << 32) << at for at in range(0, _LANES, 32)) for _ in range(16)]
    raised = [places[a][2] + places[b][2] > 1 for a, b in lanes.pairs]
    everyone = (1 << _LANES) - 1

    def noticed(pair: int) -> int:
        coins.append(coins.pop(0) ^ (coins[8] << 7 | coins[8] >> _LANES - 7) & everyone)
        return coins[-1] | coins[4] if raised[pair] else coins[-1]

    return lanes.play_at_random(everyone, noticed).bit_count() / _LANES


def _clears_with_gravity(well: Well, chance: Chance, checkpoint: Checkpoint) -> bool:
    picture = well.start
    while drops := sorted(well.drops(picture)):
        checkpoint()
        noticed = chance.choice(drops), chance.choice(drops)
        picture = well.after(picture, max(noticed, key=lambda drop: sum(cell % well.stride for cell in drop)))
    return not picture


def _shares(board: Board) -> dict[Band, tuple[float, float]]:
    """Shisen-Sho without gravity forgives far more, so its bands lie higher."""
    low, high = (0.6, 0.9) if board.game == "shisen" and not board.gravity else (0.25, 0.6)
    return {"gentle": (high, 1.0), "tricky": (low, high), "fiendish": (0.0, low)}


def rate(position: Position, checkpoint: Checkpoint) -> Band:
    share = clearing_share(position, checkpoint)
    return next(band for band, (least, _) in _shares(position.board).items() if share >= least)


def pick_number(board: Board, band: Band, seed: int, checkpoint: Checkpoint) -> tuple[int, bool]:
    """A deal, and whether it is in the band: some boards have few or none, and then it is the nearest one seen."""
    chance, (least, most), misses = Chance("pick", seed), _shares(board)[band], {}
    for _ in range(max(8, _PATIENCE // len(board.places) // (4 if board.gravity else 1))):
        number = chance.below(LAST_NUMBER) + 1
        share = clearing_share(deal(board, number).position, checkpoint)
        if least <= share < most or share == most == 1:
            return number, True
        misses[number] = max(least - share, share - most)
    return min(misses, key=misses.__getitem__), False
