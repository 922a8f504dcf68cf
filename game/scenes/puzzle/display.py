"""A position on screen: which way up it lies, how each tile looks, and the motions from one position to the next."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Rect, Surface, Vector2

from game.rules.puzzle import Board, Cell, Move, Position, Refusal
from game.rules.shisen import Shisen
from game.storage.settings import Settings
from game.ui.board_view import BoardView
from game.ui.effects import Departure, draw_refused_line
from game.ui.paint import Point, dotted, draw_cursor, outline_of
from game.ui.pieces import Piece, bounds_of
from game.ui.stepping import step
from game.ui.style import QUICK, SLOW, Look, eased
from game.ui.tile_art import Carving, Tone

Where = tuple[float, float, int]  # in tile widths and heights, and the level

_LANE = 0.72  # tiles from the middle of the outermost tile to a line in the lane
_WINDS = {"1z": "east", "2z": "south", "3z": "west", "4z": "north"}
_MARKERS = {**_WINDS, "5z": "W", "6z": "", "7z": ""}


def marker_of(face: str) -> str:
    return _MARKERS.get(face, {"f": "F", "e": "S"}.get(face[1], face[0]))


class Display:
    def __init__(self, position: Position, look: Look) -> None:
        self.view = BoardView(look)
        self.board: Board = position.board
        self.position = position
        self.turned = False
        self._bounds: FRect | None = None
        self.pieces: list[Piece] = []
        self.refusal: Refusal | None = None
        self.is_stacked = self.board.game == "shisen" and len({z for _, _, z in self.board.places}) > 1
        self._departures: list[Departure] = []
        self._falls: dict[int, tuple[float, float]] = {}  # from what row, and when
        self._dealt_at = -1.0
        self._moves_until = 0.0  # until then, the pieces differ from frame to frame
        self._at_rest = True

    def bounds(self, portrait: bool) -> FRect:
        """Turns a long Shisen-Sho board to suit the window, and gives the room that it needs, lane included."""
        board = self.board
        turned = isinstance(board, Shisen) and portrait and not board.gravity and board.cols > 1.3 * board.rows
        if self._bounds is None or turned != self.turned:
            self.turned = turned
            self._bounds = bounds_of([self.where(*place) for place in board.places], 0.05)
            if isinstance(board, Shisen):
                corners = [
                    (*self._line_cell(*cell), z)
                    for cell in ((-1, -1), (board.cols, board.rows))
                    for _, _, z in board.places
                ]
                self._bounds.union_ip(bounds_of(corners, 0).move(-0.06, -0.06).inflate(-0.9, -1.24))
        return self._bounds

    def frame(self, look: Look, viewport: Rect) -> None:
        assert self._bounds
        before = (self.view.camera.tile_width, self.view.camera.origin)
        self.view.frame(look, viewport, self._bounds)
        if self._departures and before != (self.view.camera.tile_width, self.view.camera.origin):
            self.drop_effects()

    def where(self, x: float, y: float, z: int) -> Where:
        if self.turned:
            assert isinstance(self.board, Shisen)
            return self.board.rows - 1 - y, x, z
        return x / self.board.span, y / self.board.span, z

    def show(self, position: Position, tones: Mapping[int, Tone], settings: Settings, hidden: bool = False) -> None:
        self.position, free = position, set(position.free_tiles())
        tones = {**tones, **dict.fromkeys(self.refusal.culprits if self.refusal else (), Tone.FAULT)}
        self.pieces = []
        for tile, place in self.board.places_of(position.left).items():
            face = position.faces[tile]
            ink = Carving(face, marker_of(face) if settings.markers else "", place[2] if self.is_stacked else None)
            tone = tones.get(tile, Tone.DIM if settings.dim_blocked and tile not in free else Tone.PLAIN)
            self.pieces.append(Piece(tile, *self.where(*place), ink, Tone.FACE_DOWN if hidden else tone))
        self.view.show(self.pieces)

    def rect_of(self, tile: int) -> Rect:
        return self.view.rect_at(*self.where(*self.board.places_of(self.position.left)[tile]))

    def rects(self) -> list[Rect]:
        return [self.view.rect_at(*piece[1:4]) for piece in self.pieces]

    def neighbour(self, tile: int | None, direction: tuple[int, int], near: Vector2) -> int | None:
        """The free tile that an arrow leads to; from no tile, the one nearest a point."""
        free = set(self.position.free_tiles())
        places = {piece.tile: (piece.x, piece.y) for piece in self.pieces if piece.tile in free}
        if tile is None or tile not in places:
            rects = {piece.tile: self.view.rect_at(*piece[1:4]) for piece in self.pieces if piece.tile in free}
            return min(rects, key=lambda tile: near.distance_to(rects[tile].center), default=None)
        target = step(places, tile, direction)
        return tile if target is None else target

    def animate_deal(self, time: float) -> None:
        self.drop_effects()
        if not self.view.look.less_motion:
            self._dealt_at, self._moves_until, self._at_rest = time, time + SLOW + QUICK, False

    def animate_move(self, move: Move, time: float) -> None:
        """Call it while the position before the move is still shown."""
        art, still = self.view.art, self.view.look.less_motion
        leaving = [piece for piece in self.pieces if piece.tile in move]
        tiles = [(art.tile(piece.ink, Tone.HOVER), self.view.rect_at(*piece[1:4])) for piece in leaving]
        self._departures.append(departure := Departure(time, tiles, self._line(move), still))
        if self.board.gravity and not still:
            starts = departure.lifts + QUICK / 2
            self._falls = {piece.tile: (self._row(piece, time), starts) for piece in self.pieces}
            self._moves_until, self._at_rest = starts + SLOW, False

    def drop_effects(self) -> None:
        self._departures, self._falls, self._moves_until, self._dealt_at = [], {}, 0.0, -1.0

    def is_moving(self) -> bool:
        return bool(self._departures) or not self._at_rest

    def changing_area(self) -> Rect | None:
        """Where pairs are leaving, if nothing else moves."""
        if self.view.changed or not self._at_rest or not self._departures:
            return None
        first, *others = (departure.reach for departure in self._departures)
        return first.unionall(others)

    def draw(self, surface: Surface, time: float, marked: Sequence[int] = (), cursor: int | None = None) -> None:
        """`marked` tiles get dotted frames; a legal pair of them, its dotted line too."""
        if not self._at_rest:
            self._at_rest = time >= self._moves_until
            self.view.show(self.pieces if self._at_rest else self._in_motion(time))
        self.view.draw(surface)
        look, width, clip = self.view.look, self.view.art.width, surface.get_clip()
        surface.set_clip(self.view.camera.viewport.inflate(look.gap, look.gap).clip(clip))
        if len(marked) == 2 and self.position.is_legal(move := (marked[0], marked[1])):
            dotted(surface, _between(self._line(move), [self.rect_of(tile) for tile in move]), width)
        if self.refusal and self.refusal.line:
            ends = self.refusal.culprits
            line = _between(self._points(self.refusal.line, ends[0]), [self.rect_of(tile) for tile in ends])
            draw_refused_line(surface, line, width)
        for tile in marked:
            dotted(surface, outline_of(self.rect_of(tile)), width)
        if cursor is not None and self.position.has(cursor):
            draw_cursor(surface, self.rect_of(cursor))
        surface.set_clip(clip)
        self._departures = [departure for departure in self._departures if time < departure.ends]
        for departure in self._departures:
            departure.draw(surface, time)

    def _in_motion(self, time: float) -> list[Piece]:
        share = eased((time - self._dealt_at) / (SLOW + QUICK))
        laid = sorted(self.pieces, key=lambda piece: (piece.z, piece.x + piece.y))[: round(share * len(self.pieces))]
        return [piece._replace(y=self._row(piece, time)) for piece in laid] if self._falls else laid

    def _row(self, piece: Piece, time: float) -> float:
        row, starts = self._falls.get(piece.tile, (piece.y, 0.0))
        return row + (piece.y - row) * min(1.0, max(0.0, (time - starts) / SLOW)) ** 2

    def _line_cell(self, x: int, y: int) -> tuple[float, float]:
        """The lane is drawn narrower than a tile, which leaves the tiles more room."""
        assert isinstance(self.board, Shisen)
        across = max(-_LANE - 0.06, min(x, self.board.cols - 1 + _LANE + 0.12))
        return self.where(across, max(-_LANE, min(y, self.board.rows - 1 + _LANE + 0.06)), 0)[:2]

    def _line(self, move: Move) -> list[Point]:
        if not isinstance(self.board, Shisen):
            return []
        return self._points(self.board.line(self.position.left, *move), move[0])

    def _points(self, cells: Sequence[Cell], from_tile: int) -> list[Point]:
        level = self.board.places[from_tile][2]
        return [self.view.rect_at(*self._line_cell(*cell), level).center for cell in cells]


def _between(line: list[Point], ends: list[Rect]) -> list[Point]:
    """The line, stopping at the edges of its two tiles so that their faces stay clear."""
    if not line or (ends[0].inflate(4, 4).colliderect(ends[1]) and len(line) == 2):
        return []
    first, last = (
        (max(rect.left, min(x, rect.right)), max(rect.top, min(y, rect.bottom)))
        for rect, (x, y) in zip(ends, (line[1], line[-2]), strict=True)
    )
    return [first, *line[1:-1], last]
