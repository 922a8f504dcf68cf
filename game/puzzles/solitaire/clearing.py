"""Finds an order in which a Solitaire shape can be cleared, if any two free tiles may pair.

Play can only end badly with a single free tile: a tower that outlasted its possible partners. Random play, leaning
ever harder on the highest tiles, settles nearly every shape. The rest get an exhaustive search, cut short by an
exact schedule of the orderings that no play can avoid.
"""

from itertools import combinations

from game.puzzles.dealer import TooIntricateError
from game.puzzles.solitaire.board import Solitaire
from game.rules.bits import mask_of, members
from game.rules.puzzle import Move
from game.rules.seeded_random import SeededRandom

_LEANINGS = (1, 1, 1, 2, 3, 5, 9, 27)  # of so many random free tiles, the highest goes
_SEARCH_EFFORT = 400_000  # tile visits, under half a second: a count, so that every machine gives the same answer


def clearing_order(board: Solitaire, left: int, rng: SeededRandom) -> list[Move] | None:
    """Returns pairs of places in an order that empties them all, or None where there is no such order."""
    if left.bit_count() % 2:
        return None
    shape = _Shape(board, left)
    for leaning in _LEANINGS:
        if (line := shape.play_at_random(leaning, rng)) is not None:
            return line
    return shape.search(rng)


class _Shape:
    def __init__(self, board: Solitaire, left: int) -> None:
        self.board = board
        self.left = left
        self.holds_up: dict[int, list[int]] = {tile: [] for tile in members(left)}
        for tile in self.holds_up:
            above, before, after = board.blockers[tile]
            for blocker in members((above | before | after) & left):
                self.holds_up[blocker].append(tile)

    def free_in(self, left: int) -> list[int]:
        return [tile for tile in members(left) if self.board.is_free(left, tile)]

    def play_at_random(self, leaning: int, rng: SeededRandom) -> list[Move] | None:
        left = self.left
        free = self.free_in(self.left)
        line: list[Move] = []
        seen = set(free)
        while len(free) > 1:
            a, b = self._pick(free, leaning, rng), self._pick(free, leaning, rng)
            line.append((a, b))
            left ^= 1 << a | 1 << b
            for tile in self.holds_up[a] + self.holds_up[b]:
                if tile not in seen and self.board.is_free(left, tile):
                    seen.add(tile)
                    free.append(tile)
        return None if left else line

    def _pick(self, free: list[int], leaning: int, rng: SeededRandom) -> int:
        candidates = [rng.below(len(free)) for _ in range(leaning)]
        return free.pop(max(candidates, key=lambda index: self.board.places[free[index]][2]))

    def search(self, rng: SeededRandom) -> list[Move] | None:
        waiting = self._waiting_on_each()
        urgency = _coffman_graham(waiting, rng.shuffled(waiting))
        if not _can_schedule(self.left, waiting, urgency):
            return None
        lost: set[int] = set()
        effort = 0
        line: list[Move] = []
        stack = [(self.left, iter(self._choices(self.left, urgency)))]
        while stack:
            left, choices = stack[-1]
            move = next(choices, None)
            if move is None:
                lost.add(left)
                stack.pop()
                del line[-1:]
                continue
            after = left ^ (1 << move[0] | 1 << move[1])
            if not after:
                return [*line, move]
            effort += 1 if after in lost else after.bit_count()
            if effort > _SEARCH_EFFORT:
                raise TooIntricateError("no way to clear this shape was found")
            # The schedule is dear, so it is consulted only once the first guess has failed.
            if after in lost or (lost and not _can_schedule(after, waiting, urgency)):
                lost.add(after)
                continue
            line.append(move)
            stack.append((after, iter(self._choices(after, urgency))))
        return None

    def _choices(self, left: int, urgency: dict[int, int]) -> "combinations[Move]":
        """Returns the pairs to try.

        Free tiles that hold nothing up are all alike, so two of them stand for the rest.
        """
        free = sorted(self.free_in(left), key=lambda tile: -urgency[tile])
        idle = [tile for tile in free if not any(left >> other & 1 for other in self.holds_up[tile])]
        spare = set(idle[2:])
        return combinations([tile for tile in free if tile not in spare], 2)

    def _waiting_on_each(self) -> dict[int, int]:
        """Returns, for each tile, the tiles that cannot leave while it stays.

        Bit t of `needs[u]` says that u waits for t. It starts as "everything" and shrinks until it is true: a tile
        waits for all that its covers wait for, and for whatever both of its sides wait for.
        """
        blockers = {tile: [members(side & self.left) for side in self.board.blockers[tile]] for tile in self.holds_up}
        needs = dict.fromkeys(self.holds_up, self.left)

        def behind(tiles: list[int]) -> int:
            mask = 0
            for tile in tiles:
                mask |= needs[tile] | 1 << tile
            return mask

        order = sorted(needs, key=lambda tile: (-self.board.places[tile][2], self.board.places[tile][0]))
        previous = None
        while needs != previous:
            previous = dict(needs)
            for tile in order + order[::-1]:
                above, before, after = blockers[tile]
                needs[tile] = behind(above) | behind(before) & behind(after)
        waiting = dict.fromkeys(needs, 0)
        for tile, needed in needs.items():
            for other in members(needed):
                waiting[other] |= 1 << tile
        return waiting


def _coffman_graham(waiting: dict[int, int], tiles: list[int]) -> dict[int, int]:
    """Returns ranks under which taking the two most urgent tiles is a shortest schedule (Coffman and Graham, 1972)."""
    urgency: dict[int, int] = {}
    ranks_behind = dict.fromkeys(tiles, 0)
    unranked = mask_of(tiles)
    for rank in range(len(tiles)):
        ready = (tile for tile in ranks_behind if not waiting[tile] & unranked)
        chosen = min(ready, key=ranks_behind.__getitem__)
        urgency[chosen] = rank
        unranked ^= 1 << chosen
        del ranks_behind[chosen]
        for tile in ranks_behind:
            if waiting[tile] >> chosen & 1:
                ranks_behind[tile] |= 1 << rank
    return urgency


def _can_schedule(left: int, waiting: dict[int, int], urgency: dict[int, int]) -> bool:
    """Returns False only if `left` cannot be cleared. `left` must have been reached by play."""
    queue = sorted(members(left), key=lambda tile: -urgency[tile])
    while queue:
        held = waiting[queue.pop(0)]
        partner = next((tile for tile in queue if not held >> tile & 1), None)
        if partner is None:
            return False
        queue.remove(partner)
    return True
