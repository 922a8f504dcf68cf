"""A position on screen: how its board lies, how each tile looks, and what is drawn over them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pygame import Rect, Surface, Vector2

from game.rules.puzzle import Cell, Move, Place, Position, Refusal
from game.rules.tiles import REGULAR
from game.scenes.parts.face_names import face_name, marker_of
from game.scenes.presentations.arrangement import Arrangement, best_arrangement, usual_tile_width
from game.scenes.presentations.table import PRESENTATIONS
from game.scenes.scene import Stage
from game.ui.access.description import Item, by_rows, states
from game.ui.board.effects import draw_refused_line
from game.ui.board.marks import draw_cursor, draw_dotted_frame, draw_dotted_line, draw_edge_mark
from game.ui.board.pieces import Piece, in_sight
from game.ui.board.tile_art import Tone
from game.ui.board.tile_faces import TileFace
from game.ui.board.view import WIDEST_AT_REST, BoardView
from game.ui.images.atlas import icon
from game.ui.images.shapes import Point
from game.ui.input.stepping import step
from game.ui.language import _
from game.ui.style import BLUE, GOLD, HINT, Look, View


class Display:
    def __init__(self, host: Stage, position: Position) -> None:
        self.view = BoardView(host.look)
        self.position = position
        self.board = position.board
        self._host = host
        self._arrangements = PRESENTATIONS[self.board.game].arrangements(self.board)
        self.sideboard = PRESENTATIONS[self.board.game].sideboard(self, host.look)
        self._kinds = [face for face in REGULAR if face in position.faces]
        self.golden_tile: int | None = None
        self.country = ""  # whose landscape lies behind the board
        self.arrangement: Arrangement = self._arrangements[0]

    def tile_width_in(self, room: Rect) -> int:
        """Returns how wide the tiles would be in a room, without zoom. It is an even number of pixels."""
        fitting = best_arrangement(self._arrangements, room, self._host).tile_width(room)
        return 2 * int(min(fitting, self._host.look.px(WIDEST_AT_REST)) / 2)

    @property
    def is_scenic(self) -> bool:
        theme = self._look().theme
        return bool(theme.picture and not theme.photo)

    def frame(self, room: Rect) -> None:
        self.arrangement = best_arrangement(self._arrangements, room, self._host)
        board_room = self._host.look.mirrored(self.arrangement.board_room(room), room)
        self.view.frame(self._look(), board_room, self.arrangement.bounds, self.arrangement.aspect)
        self.sideboard.frame(self._host.look, room, board_room, self.tile_width_in(room))

    def _look(self) -> Look:
        look = self._host.look
        if self.country and look.tile_set != "contrast":
            look = replace(look, theme=replace(look.theme, picture=self.country, photo=None))
        return replace(look, theme=replace(look.theme, is_vivid=True)) if look.theme.picture else look

    def gain_by_turning(self, room: Rect) -> float:
        """Returns how many times larger the tiles would be, were the window turned a quarter."""
        area = self._host.area
        look = self._host.look
        turned = usual_tile_width(self._arrangements, View(Rect(0, 0, area.height, area.width), look))
        return min(turned, look.px(WIDEST_AT_REST)) / max(1, self.tile_width_in(room))

    def show(self, position: Position, tones: Mapping[int, Tone], face_down: int = 0) -> None:
        """`face_down` is a set of tiles."""
        self.position = position
        free = set(position.free_tiles)
        dims = self._host.settings.dim_blocked

        def tone_of(tile: int) -> Tone:
            if face_down >> tile & 1:
                return Tone.FACE_DOWN
            return tones.get(tile, Tone.DIM if dims and tile not in free else Tone.PLAIN)

        places = self.board.places_of(position.left)
        self.view.show(self.piece(position, tile, place, tone_of(tile)) for tile, place in places.items())
        self.sideboard.show(position, self._host.time)

    def piece(self, position: Position, tile: int, place: Place, tone: Tone) -> Piece:
        ink = self.ink_of(position, tile)
        return Piece(
            tile, *self.arrangement.where(*place), ink, Tone.PLAIN if ink.is_golden and tone is Tone.DIM else tone
        )

    def ink_of(self, position: Position, tile: int) -> TileFace:
        face = position.faces[tile]
        marker = marker_of(face) if self._host.settings.markers else ""
        level = self.board.places[tile][2] if self.arrangement.shows_levels else None
        return TileFace(face, marker, level, tile == self.golden_tile, self._photo_of(face))

    def _photo_of(self, face: str) -> int | None:
        """Returns which photo shows a face.

        Photos replace the deal's first kinds, so that small boards show them too.
        """
        own = self._host.look.own_tiles
        return self._kinds.index(face) if own and face in self._kinds[: len(own.names)] else None

    def rect_at_first(self, tile: int) -> Rect:
        """Returns where a tile was dealt, even if it has left."""
        return self.view.rect_at(*self.arrangement.where(*self.board.places[tile]))

    def rect_of(self, tile: int) -> Rect:
        return self.view.rect_at(*self.arrangement.where(*self.board.places_of(self.position.left)[tile]))

    def neighbour(self, tile: int | None, direction: tuple[int, int], near: Vector2) -> int | None:
        """Returns the free tile that an arrow leads to. From no tile, that is the one nearest to a point."""
        free = set(self.position.free_tiles)
        places = {piece.tile: (piece.x, piece.y) for piece in self.view.pieces if piece.tile in free}
        if tile is None or tile not in places:
            rects = self.view.rects()
            return min(places, key=lambda tile: near.distance_to(rects[tile].center), default=None)
        target = step(places, tile, direction)
        return tile if target is None else target

    def line_of(self, position: Position, move: Move) -> list[Point]:
        return self._points(self.board.line(position.left, move), move[0])

    def _points(self, cells: Sequence[Cell], from_tile: int) -> list[Point]:
        level = self.board.places[from_tile][2]
        return [self.view.rect_at(*self.arrangement.line_point(cell, level)).center for cell in cells]

    # Drawing

    def draw(self, surface: Surface, time: float, in_motion: Sequence[Piece] | None = None) -> None:
        self.view.draw(surface, in_motion)
        self.sideboard.draw(surface, time)
        for where, icon_name in self.arrangement.fall_arrows():
            arrow = icon(icon_name, max(12, round(self.view.art.width * 0.36)), GOLD)
            surface.blit(arrow, arrow.get_rect(center=self.view.rect_at(*where).center))

    def draw_marked(self, surface: Surface, marked: Sequence[int]) -> None:
        """Draws dotted frames round the tiles, and the dotted line of a legal move."""
        if len(marked) > 1:
            self.draw_line(surface, tuple(marked))
        for tile in marked:
            draw_dotted_frame(surface, self.rect_of(tile))

    def draw_badges(self, surface: Surface, tiles: Collection[int | None]) -> None:
        """Draws the tiles' badges again, where a frame has been drawn over them."""
        art = self.view.art
        for piece in self.view.pieces:
            if piece.tile in tiles and (badge := art.badge(piece.tone)):
                corner = Vector2(self.rect_of(piece.tile).bottomright) - Vector2(art.width * 0.05)
                surface.blit(badge, badge.get_rect(center=corner))

    def draw_line(self, surface: Surface, move: Move) -> None:
        """Draws a move's dotted line, if the move can be made now."""
        if self.position.is_legal(move):
            line = _between(self.line_of(self.position, move), [self.rect_of(tile) for tile in move])
            draw_dotted_line(surface, line, self.view.art.width)

    def draw_refusal(self, surface: Surface, refusal: Refusal) -> None:
        if refusal.line:
            ends = refusal.culprits
            line = _between(self._points(refusal.line, ends[0]), [self.rect_of(tile) for tile in ends])
            draw_refused_line(surface, line, self.view.art.width)

    def draw_cursor(self, surface: Surface, tile: int) -> None:
        draw_cursor(surface, self.rect_of(tile))

    def draw_edge_marks(self, surface: Surface, marked: Sequence[int]) -> None:
        """Draws arrows to the partners and hinted tiles that are out of view."""
        viewport = self.view.camera.viewport
        radius = self._host.look.px(14)
        for piece in self.view.pieces if self.view.is_zoomed else ():
            if piece.tile in marked or piece.tone is Tone.PARTNER:
                rect = self.view.rect_at(piece.x, piece.y, piece.z)
                if not viewport.collidepoint(rect.center):
                    draw_edge_mark(surface, viewport, rect, radius, HINT if piece.tile in marked else BLUE)

    # Words

    def faces_in_sight(self) -> set[int]:
        return {piece.tile for piece in in_sight(self.view.pieces) if piece.tone is not Tone.FACE_DOWN}

    def next_free(self, tile: int | None, by: int) -> int | None:
        """Returns the next free tile in reading order, wrapping round. That order can be followed without sight."""
        free = set(self.position.free_tiles)
        order = [it.tile for it in sorted(self.view.pieces, key=lambda it: (it.y, it.x, it.z)) if it.tile in free]
        return order[(order.index(tile) + by) % len(order)] if tile in order else next(iter(order), None)

    def name_of(self, tile: int) -> str:
        return self.face_name(self.position.faces[tile])

    def face_name(self, face: str) -> str:
        look = self._host.look
        if look.own_tiles and (photo := self._photo_of(face)) is not None:
            return look.own_tiles.names[photo] or _("Photo {number}").format(number=photo + 1)
        return face_name(face, look)

    def label_of(self, piece: Piece) -> str:
        """Returns a tile's name, a comma, and where it lies."""
        name = _("Face down") if piece.tone is Tone.FACE_DOWN else self.name_of(piece.tile)
        if piece.tile == self.golden_tile:
            name = _("{tile} (golden)").format(tile=name)
        spot = _("row {row}, column {column}").format(row=f"{piece.y + 1:g}", column=f"{piece.x + 1:g}")
        if self.board.places[0][2] == self.board.places[-1][2]:
            return f"{name}, {spot}"
        return f"{name}, {_('level {level}').format(level=piece.z + 1)}, {spot}"

    def describe(
        self,
        covered: Sequence[Rect],
        partners: Sequence[int] = (),
        marked: Sequence[int] = (),
        cursor: int | None = None,
    ) -> list[Item]:
        """Describes the tiles that are in the window, and not wholly under other tiles or the `covered` areas."""
        rects = self.view.rects()
        free = set(self.position.free_tiles)
        items = []
        for piece in in_sight(self.view.pieces):
            tile = piece.tile
            rect = rects[piece.tile].clip(self._host.area)
            if rect and not any(cover.collidepoint(rect.center) for cover in covered):
                state = states(
                    focused=tile == cursor,
                    free=tile in free,
                    selected=piece.tone is Tone.SELECTED,
                    partner=tile in partners,
                    hinted=tile in marked,
                )
                items.append(Item("tile", f"tile-{tile}", self.label_of(piece), rect, state))
        return [*by_rows(items), *self.sideboard.describe()]


def _between(line: list[Point], ends: list[Rect]) -> list[Point]:
    """Returns the line cut off at the edges of its two tiles, so that their faces stay clear."""
    if not line or (ends[0].inflate(4, 4).colliderect(ends[1]) and len(line) == 2):
        return []
    first, last = (
        (max(rect.left, min(x, rect.right)), max(rect.top, min(y, rect.bottom)))
        for rect, (x, y) in zip(ends, (line[1], line[-2]), strict=True)
    )
    return [first, *line[1:-1], last]
