"""A puzzle in words: what has just happened, and the answers to the keys that ask."""

from collections.abc import Iterable

from game.play import events
from game.play.puzzle import PuzzlePlay
from game.rules.bits import members
from game.scenes.puzzle.board.display import Display
from game.scenes.puzzle.words import counts_text, deal_text, move_words
from game.scenes.scene import Stage
from game.ui.input.bindings import Intent
from game.ui.language import _, labelled


class Commentary:
    def __init__(self, host: Stage, play: PuzzlePlay, display: Display) -> None:
        self._host = host
        self._play = play
        self._display = display

    def introduction(self) -> str:
        if self._host.settings.speech:
            keys = _("Left and right go through the free tiles, and Enter picks one. F1 lists the keys.")
        else:
            keys = _("The arrows move among the free tiles, and Enter picks one. F1 lists the keys.")
        return f"{deal_text(self._play.game)}. {self._standing()}. {keys}"

    def hear(self, event: events.Event) -> None:
        if self._host.is_heard:
            self._host.speak(self._told(event))

    def _standing(self) -> str:
        return ". ".join(filter(None, (self._display.sideboard.words(), counts_text(self._host.settings, self._play))))

    def _told(self, event: events.Event) -> str:
        counts = self._standing()
        match event:
            case events.Selected(int(tile)):
                return self._partners(tile) if self._host.settings.partner_glow else ""
            case events.Taken(move, order=0):
                return _("Taken: {tile}").format(tile=self._display.name_of(move[0])) + f". {counts}"
            case events.Went(steps):
                return f"{_('Undo') if steps < 0 else _('Redo')}. {counts}"
            case events.Shuffled():
                return f"{_('Shuffle')}. {counts}"
            case events.Restarted():
                return f"{_('Restart')}. {counts}"
            case events.Advised(advice, is_kind_only=False) if advice.move:
                return _(move_words(advice.position).hint).format(tiles=self._listed(advice.move))
        return ""

    def answer(self, intent: Intent, tile: int | None) -> str:
        """Returns the answer to a key that asks, or "" for any other intent. `tile` is the one at the cursor."""
        position = self._play.position
        if intent is Intent.ASK_FREE:
            return _("Free: {tiles}").format(tiles=self._listed(position.free_tiles))
        if intent is Intent.ASK_SCORE:
            return self._standing()
        if intent not in (Intent.ASK_NEIGHBOURS, Intent.ASK_PARTNERS, Intent.ASK_COPIES):
            return ""
        if tile is None:
            return _("Move to a tile first.")
        if intent is Intent.ASK_COPIES:
            in_sight = self._display.faces_in_sight()
            copies = [other for other in members(position.left) if position.matches(tile, other) and other in in_sight]
            return _("Copies in sight: {tiles}").format(tiles=self._listed(copies))
        return self._partners(tile) if intent is Intent.ASK_PARTNERS else self._neighbours(tile)

    def _partners(self, tile: int) -> str:
        position = self._play.position
        twins = (other for other in position.free_tiles if position.matches(tile, other))
        partners = position.partners(tile) if position.board.tiles_per_move > 1 else twins
        return _("Partners: {tiles}").format(tiles=self._listed(partners))

    def _neighbours(self, tile: int) -> str:
        pieces = {piece.tile: piece for piece in self._display.view.pieces}
        in_sight = self._display.faces_in_sight()
        here = pieces[tile]
        sides = {(-1, 0): _("Left"), (1, 0): _("Right"), (0, -1): _("Up"), (0, 1): _("Down")}
        parts = []
        for (x, y), side in sides.items():
            there = [
                other
                for other, it in pieces.items()
                if it.z == here.z
                and abs(it.x - here.x - x) < 0.5 + 0.4 * abs(y)
                and abs(it.y - here.y - y) < 0.5 + 0.4 * abs(x)
            ]
            names = [self._display.name_of(it) if it in in_sight else _("Hidden") for it in there]
            parts.append(labelled(side, ", ".join(names) or _("None")))
        return ". ".join(parts)

    def _listed(self, tiles: Iterable[int]) -> str:
        pieces = {piece.tile: piece for piece in self._display.view.pieces}
        return "; ".join(self._display.label_of(pieces[tile]) for tile in tiles) or _("None")
