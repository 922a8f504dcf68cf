"""Every tile by country, with how many copies the player has not seen."""

from collections import Counter
from itertools import chain

from game.rules.world.tiles import COUNTRIES, GLOBE, Tiles, country_of, route_of
from game.rules.world.view import View
from game.scenes.parts.frames import Dialog, heading
from game.scenes.scene import Stage
from game.scenes.world.cards import ink_of, name_of
from game.ui.board.diagrams import diagram
from game.ui.board.pieces import Piece
from game.ui.board.tile_art import Tone
from game.ui.language import _
from game.ui.style import GOLD, Type
from game.ui.widgets.basic import Label, Picture, Widget
from game.ui.widgets.boxes import Column, Grid, Panel, Worded


class UnseenChart(Dialog):
    name = "unseen"
    widest = 1140
    closes_by_a_tap_outside = True

    def __init__(self, host: Stage, view: View) -> None:
        super().__init__(host)
        self._view = view

    def content(self) -> Widget:
        """The hand's own countries come first."""
        view = self._view
        held = Counter(map(country_of, (*view.held, *chain(*view.mine.calls))))
        countries = [country for country in range(len(COUNTRIES)) if view.copies[3 * country]]
        groups = [self._group(route_of(3 * it), bool(held[it])) for it in sorted(countries, key=lambda it: -held[it])]
        groups.insert(sum(bool(held[it]) for it in countries), self._group((GLOBE,), True))
        return Column(heading(_("Unseen tiles")), Grid(groups, 160, gap=4, even=False), gap=4)

    def _group(self, tiles: Tiles, is_highlighted: bool) -> Widget:
        look = self.host.look
        unseen = self._view.unseen

        def column(tile: int) -> Widget:
            piece = Piece(tile, 0, 0, 0, ink_of(tile, look), Tone.PLAIN if unseen[tile] else Tone.DIM)
            image = Picture(lambda look, *size: diagram(look, size, [piece]), 76)
            return Column(image, Label(f"×{unseen[tile]}", Type.STRONG, GOLD if unseen[tile] else None, 0.5), gap=0)

        said = ", ".join(_("{tile}: {count} unseen").format(tile=name_of(tile), count=unseen[tile]) for tile in tiles)
        row = Grid(map(column, tiles), columns=3, gap=0, even=False)
        return Worded(said, Panel(row, 2, look.theme.raised if is_highlighted else None))

    def footer(self) -> Widget:
        return self.close_button()
