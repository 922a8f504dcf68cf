"""A board on screen. While its size changes, the last picture is stretched; then a sharp one is painted bit by bit."""

from collections.abc import Iterable, Iterator, Sequence

from pygame import FRect, Rect, Surface, Vector2

from game.ui.board.camera import Camera
from game.ui.board.picture import BoardPicture
from game.ui.board.pieces import Piece, face_rect, in_order, piece_at
from game.ui.board.tile_art import ASPECT, TileArt, art_for
from game.ui.input.gestures import Drag, Gesture, Pinch, Release, Wheel
from game.ui.style import Look

ZOOM_STEP = 1.5
WIDEST_AT_REST = 132  # logical pixels
_SETTLING = 0.15  # seconds without a pinch or the wheel, after which tiles are drawn sharp again
_STEPS_IN_A_FRAME = 2


class BoardView:
    def __init__(self, look: Look) -> None:
        self.camera = Camera()
        self.look = look
        self.aspect = ASPECT
        self.pieces: list[Piece] = []  # at rest: a tap goes by where a tile is, not by where it is seen flying
        self.changed = True  # since it was last drawn
        self._whole: BoardPicture | None = None
        self._close: BoardPicture | None = None
        self._is_stretched = False
        self._sharpening: tuple[BoardPicture, Iterator[None]] | None = None
        self._unsettled = 0.0

    @property
    def art(self) -> TileArt:
        return art_for(self.look, self.camera.tile_width, self.aspect)

    @property
    def is_zoomed(self) -> bool:
        return self.camera.zoom > 1.01

    @property
    def is_moving(self) -> bool:
        return self.changed or self._is_stretched

    def frame(self, look: Look, viewport: Rect, bounds: FRect, aspect: float) -> None:
        before = (self.look, self.aspect, self.camera.viewport, self.camera.board)
        if before != (look, aspect, viewport, bounds):
            self.look = look
            self.aspect = aspect
            self.changed = True
            self.camera.frame(viewport, bounds, look.px(WIDEST_AT_REST))
            self.release()

    def show(self, pieces: Iterable[Piece]) -> None:
        ordered = in_order(pieces)
        self.changed |= ordered != self.pieces
        self.pieces = ordered

    def rect_at(self, x: float, y: float, z: int) -> Rect:
        return face_rect(x, y, z, self.art, self.camera.origin)

    def rects(self) -> dict[int, Rect]:
        art = self.art
        origin = self.camera.origin
        return {piece.tile: face_rect(piece.x, piece.y, piece.z, art, origin) for piece in self.pieces}

    def tile_at(self, point: Vector2) -> int | None:
        piece = piece_at(self.pieces, point, self.art, self.camera.origin)
        return None if piece is None else piece.tile

    def zoom_by(self, factor: float) -> None:
        self.camera.zoom_by(factor, Vector2(self.camera.viewport.center))
        self._stretch(0)

    def close_in(self, part: FRect) -> None:
        self.camera.close_in(part, at_once=self.look.less_motion)
        self._stretch(0)

    def step_back(self) -> None:
        self.camera.close_in(self.camera.board, at_once=True)
        self.release()

    def reveal(self, rects: list[Rect]) -> None:
        before = (self.camera.tile_width, self.camera.origin)
        self.camera.reveal(rects[0].unionall(rects[1:]).inflate(2 * self.art.depth, 2 * self.art.depth))
        if before[0] != self.camera.tile_width:
            self._stretch(0)
        self.changed |= before[1] != self.camera.origin

    def handle(self, gesture: Gesture) -> bool:
        """Returns whether the gesture moved the camera."""
        match gesture:
            case Drag(_, by):
                self.camera.pan(by)
                self.changed = True
            case Pinch(at, factor, by):
                self.camera.zoom_by(factor, at - by)
                self.camera.pan(by)
                self._stretch(4 * _SETTLING)
            case Wheel(at, steps):
                self.camera.zoom_by(1.15 ** max(-20, min(steps, 20)), at)
                self._stretch(_SETTLING)
            case Release():
                self._unsettled = 0
                return False
            case _:
                return False
        return True

    def _stretch(self, seconds: float) -> None:
        self._is_stretched = self._whole is not None
        self._sharpening = None
        self._unsettled = seconds
        self.changed = True

    def update(self, seconds: float) -> None:
        self._unsettled = max(0.0, self._unsettled - seconds)
        if self.camera.is_gliding:
            self.camera.update(seconds)
            self._stretch(0)

    def work_ahead(self) -> None:
        """Paints a little more of the sharp picture. It is called once in each pass."""
        if not self._is_stretched or self._unsettled or self.camera.is_gliding:
            return
        assert self._whole
        size = self._whole.surface.get_size()
        if self._fitting_picture(size):
            self._is_stretched = False
            self.changed = True
            return
        if not self._sharpening:
            picture = self._blank_picture(size)
            self._sharpening = picture, picture.painting(self.pieces)
            return  # so much fresh memory takes a frame by itself
        picture, steps = self._sharpening
        if any(next(steps, "done") for _ in range(_STEPS_IN_A_FRAME)):
            self._keep(picture)
            self._is_stretched = False
            self._sharpening = None
            self.changed = True

    def release(self) -> None:
        """Frees the pictures now, without waiting for the scene to be collected."""
        self._whole = self._close = self._sharpening = None
        self._is_stretched = False
        self.changed = True

    def draw(self, surface: Surface, in_motion: Sequence[Piece] | None = None) -> None:
        """Covers the whole surface, the table included. The pictures are only a cache of this."""
        pieces = self.pieces if in_motion is None else in_motion
        camera = self.camera
        size = surface.get_size()
        if self._is_stretched and self._whole and self._whole.surface.get_size() == size:
            close = self._close
            covers = close and FRect((-2, -2), (size[0] + 4, size[1] + 4)).contains(
                close.source_for(camera.tile_width, camera.origin)
            )
            picture = close if close and covers else self._whole
            picture.show(pieces)
            picture.draw_stretched(surface, camera.tile_width, camera.origin)
            return
        if sharp := self._fitting_picture(size):
            sharp.slide_to(camera.origin)
            sharp.show(pieces)
        else:
            sharp = self._blank_picture(size)
            sharp.paint_at_once(pieces)
            self._keep(sharp)
        surface.blit(sharp.surface, (0, 0))

    def _fitting_picture(self, size: tuple[int, int]) -> BoardPicture | None:
        picture = self._close if self.is_zoomed else self._whole
        if not picture or (picture.art, picture.surface.get_size(), picture.is_close) != (
            self.art,
            size,
            self.is_zoomed,
        ):
            return None
        return picture if picture.is_close or picture.origin == self.camera.origin else None

    def _blank_picture(self, size: tuple[int, int]) -> BoardPicture:
        return BoardPicture(self.look.theme, self.art, size, self.camera.origin, self.is_zoomed)

    def _keep(self, picture: BoardPicture) -> None:
        if picture.is_close:
            self._whole = self._whole or picture
            self._close = picture
        else:
            self._whole = picture
            self._close = None
