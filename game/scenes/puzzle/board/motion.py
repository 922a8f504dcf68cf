"""The motions from one position to the next. They listen to the game, and only show what has already happened."""

from itertools import groupby

from pygame import Rect, Surface, Vector2

from game.play import events
from game.rules.puzzle import Move, Position
from game.scenes.puzzle.board.display import Display
from game.scenes.scene import Stage
from game.ui.board.effects import Departure
from game.ui.board.pieces import Piece, in_order, in_sight
from game.ui.board.tile_art import Tone
from game.ui.style import QUICK, SLOW, eased

_LEVEL = QUICK  # seconds in which a level is laid
_LONGEST_DEAL = 0.48
_FINISH_PACE = 0.07  # seconds from one of its pairs to the next
_LONGEST_FINISH = 1.0  # for all of them


class Motion:
    def __init__(self, host: Stage, display: Display) -> None:
        self._host = host
        self._display = display
        self._departures: list[Departure] = []
        self._to_wipe: list[Rect] = []  # where pairs have just gone
        self._departed_from: object = None  # the camera, as it was when they left
        self._slides: dict[int, Vector2] = {}  # where each sliding tile set off from
        self._slides_at = 0.0
        self._dealt_at: float | None = None

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.Taken):
            moves = event.order + event.before.count // event.before.board.tiles_per_move
            self.take(event.before, event.move, event.order * min(_FINISH_PACE, _LONGEST_FINISH / moves))
        elif isinstance(event, events.Shuffled | events.Restarted):
            self.lay_deal()
        elif isinstance(event, events.Went):
            self.stop()

    def lay_deal(self) -> None:
        self.stop()
        if not self._host.look.less_motion:
            self._dealt_at = self._host.time

    def take(self, before: Position, move: Move, delay: float = 0.0) -> None:
        display = self._display
        if display.sideboard.takes_tiles:
            return
        still = self._host.look.less_motion
        time = self._host.time
        places = before.board.places_of(before.left)
        leaving = dict.fromkeys((*move, *before.cleared_by(move)))  # in the order of the taps
        tiles = [self._picture_of(display.piece(before, tile, places[tile], Tone.HOVER)) for tile in leaving]
        freed = set(before.after(move).free_tiles) - set(before.free_tiles) if not delay else set()
        lit = [display.view.rect_at(*display.arrangement.where(*places[tile])) for tile in freed]
        self._departures.append(departure := Departure(time + delay, tiles, display.line_of(before, move), still, lit))
        self._departed_from = self._camera()
        if before.board.moves_can_block and not still:
            at_rest = {tile: Vector2(display.arrangement.where(*place)[:2]) for tile, place in places.items()}
            self._slides = {tile: self._slid(tile, place, time) for tile, place in at_rest.items()}
            self._slides_at = departure.lifts + QUICK / 2

    def _picture_of(self, piece: Piece) -> tuple[Surface, Rect]:
        """Returns a leaving tile's picture. It is blank out of sight: zoomed in, a whole Finish would take 30 MB."""
        view = self._display.view
        rect = view.rect_at(piece.x, piece.y, piece.z)
        is_seen = self._host.area.colliderect(rect.scale_by(3))
        return view.art.tile(piece.ink if is_seen else None, piece.tone), rect

    def stop(self) -> None:
        self._departures = []
        self._slides = {}
        self._dealt_at = None
        self._display.view.changed = True

    def update(self) -> None:
        time, moved_tiles = self._host.time, self._moves_tiles
        if self._departures and self._departed_from != self._camera():
            self._departures = []
            self._display.view.changed = True
        self._to_wipe += [departure.reach for departure in self._departures if time >= departure.ends]
        self._departures = [departure for departure in self._departures if time < departure.ends]
        if time > self._slides_at + SLOW:
            self._slides = {}
        if self._dealt_at is not None and time > self._dealt_at + self._laying:
            self._dealt_at = None
        sideboard = self._display.sideboard
        self._display.view.changed |= moved_tiles != self._moves_tiles or sideboard.is_moving
        sideboard.update(time)

    @property
    def _laying(self) -> float:
        return min(_LONGEST_DEAL, max(SLOW + QUICK, _LEVEL * (self._display.board.places[-1][2] + 1)))

    def drawn(self) -> None:
        self._to_wipe = []

    @property
    def is_moving(self) -> bool:
        return bool(self._departures or self._to_wipe) or self._moves_tiles or self._display.sideboard.is_moving

    @property
    def _moves_tiles(self) -> bool:
        return bool(self._slides) or self._dealt_at is not None

    def changing_area(self) -> Rect | None:
        """Returns the area in which tiles are leaving, if nothing else moves."""
        areas = [*self._to_wipe, *(departure.reach for departure in self._departures)]
        if self._display.view.is_moving or self._moves_tiles or not areas:
            return None
        return areas[0].unionall(areas[1:])

    def pieces(self, time: float) -> list[Piece] | None:
        """Returns the tiles where they are at this time, or None while all are at rest."""
        if not self._moves_tiles:
            return None
        pieces = self._display.view.pieces
        if self._dealt_at is not None:
            seen = {piece.tile for piece in in_sight(pieces)}
            levels = [list(level) for _z, level in groupby(pieces, key=lambda piece: piece.z)]
            done = len(levels) * (time - self._dealt_at) / self._laying
            laid = [it for z, level in enumerate(levels) for it in level[: round(eased(done - z) * len(level))]]
            pieces = [piece if piece.tile in seen else piece._replace(ink=None) for piece in laid]
        if self._slides:
            slid = ((piece, self._slid(piece.tile, Vector2(piece.x, piece.y), time)) for piece in pieces)
            pieces = in_order(piece._replace(x=at.x, y=at.y) for piece, at in slid)
        return pieces

    def draw(self, surface: Surface, time: float) -> None:
        for departure in self._departures if self._departed_from == self._camera() else ():
            if time < departure.ends:
                departure.draw(surface, time)

    def _slid(self, tile: int, end: Vector2, time: float) -> Vector2:
        start = self._slides.get(tile, end)
        return end if start == end else start.lerp(end, min(1.0, max(0.0, (time - self._slides_at) / SLOW)) ** 2)

    def _camera(self) -> object:
        return self._display.view.camera.tile_width, self._display.view.camera.origin
