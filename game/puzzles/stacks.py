"""Tiles in stacks, as Solitaire and the tray have them. Coordinates are half tiles."""

from functools import cached_property

from game.rules.bits import members
from game.rules.puzzle import Board, Reason, Refusal


class StackedBoard(Board):
    """A tile is free when nothing lies on it, and its left or its right side is open."""

    span = 2

    @cached_property
    def blockers(self) -> list[tuple[int, int, int]]:
        """Returns, for each tile, the tiles above it, those on its left and those on its right."""
        in_column: dict[int, int] = {}
        in_row: dict[int, int] = {}
        on_level: dict[int, int] = {}
        for tile, (x, y, z) in enumerate(self.places):
            bit = 1 << tile
            in_column[x] = in_column.get(x, 0) | bit
            in_row[y] = in_row.get(y, 0) | bit
            on_level[z] = on_level.get(z, 0) | bit
        across, down = _overlapping(in_column), _overlapping(in_row)
        higher = {z: sum(tiles for level, tiles in on_level.items() if level > z) for z in on_level}
        found = []
        for x, y, z in self.places:
            beside = down[y] & on_level[z]
            above = across[x] & down[y] & higher[z]
            found.append((above, beside & in_column.get(x - 2, 0), beside & in_column.get(x + 2, 0)))
        return found

    @cached_property
    def beneath(self) -> list[int]:
        """Returns, for each tile, the tiles that it lies over."""
        found = [0] * len(self.places)
        for tile, (above, _before, _after) in enumerate(self.blockers):
            for cover in members(above):
                found[cover] |= 1 << tile
        return found

    @cached_property
    def held_by(self) -> list[list[int]]:
        """Returns, for each tile, the tiles that its leaving may free."""
        return [members(self.beneath[tile] | before | after) for tile, (_, before, after) in enumerate(self.blockers)]

    def is_free(self, left: int, tile: int) -> bool:
        above, before, after = self.blockers[tile]
        return not (left & above or (left & before and left & after))

    def covers(self, left: int, tile: int) -> int:
        return left & self.blockers[tile][0]

    def obstacle(self, left: int, tile: int) -> Refusal | None:
        if self.is_free(left, tile):
            return None
        above, before, after = self.blockers[tile]
        if left & above:
            return Refusal(Reason.COVERED, tuple(members(left & above)))
        return Refusal(Reason.BOTH_SIDES, tuple(members(left & (before | after))))


def _overlapping(tiles_at: dict[int, int]) -> dict[int, int]:
    return {at: tiles_at.get(at - 1, 0) | tiles | tiles_at.get(at + 1, 0) for at, tiles in tiles_at.items()}
