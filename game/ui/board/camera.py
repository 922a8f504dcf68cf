"""Fits a board into the window, and zooms and pans over it."""

from pygame import FRect, Rect, Vector2

from game.ui.style import eased

_MOST_ZOOM = 4.0
_WIDEST_TILE = 400  # pixels; the atlases have no more detail to give
_MOST_OVER_WIDEST = 1.25  # larger tiles show nothing new, and their pictures take much memory
_GLIDE = 0.4  # seconds


class Camera:
    """`board`, `bounds` and `centre` are measured in tile widths. `bounds` is the part of the board that is in play."""

    def __init__(self) -> None:
        self.viewport = Rect(0, 0, 1, 1)
        self.board = FRect(0, 0, 1, 1)
        self.bounds = FRect(0, 0, 1, 1)
        self.zoom = 1.0
        self.centre = Vector2()
        self._fit = self._widest = 1.0
        self._glide: tuple[FRect, FRect] | None = None
        self._glided = 0.0

    def frame(self, viewport: Rect, board: FRect, widest: int) -> None:
        """`widest` is the most that a tile measures without zoom."""
        if board != self.board:
            self.zoom = 1.0
            self.board = board
            self.bounds = board
            self._glide = None
        self.viewport = viewport
        self._widest = widest
        self._set_bounds(self.bounds)

    def fit_of(self, bounds: FRect) -> float:
        return max(2.0, min(self.viewport.width / bounds.width, self.viewport.height / bounds.height, self._widest))

    @property
    def tile_width(self) -> int:
        return 2 * int(self._fit * self.zoom / 2)

    @property
    def origin(self) -> Vector2:
        x, y = self.viewport.center - self.centre * self.tile_width
        return Vector2(round(x), round(y))

    @property
    def is_gliding(self) -> bool:
        return self._glide is not None

    def close_in(self, part: FRect, at_once: bool) -> None:
        self._glide = (self.bounds, part)
        self._glided = 0.0
        if at_once:
            self.update(_GLIDE)

    def update(self, seconds: float) -> None:
        if self._glide:
            (start, end) = self._glide
            self._glided = self._glided + seconds
            share = eased(self._glided / _GLIDE)
            self._set_bounds(
                end if share == 1 else FRect([a + (b - a) * share for a, b in zip(start, end, strict=True)])
            )
            if share == 1:
                self._glide = None

    def _set_bounds(self, bounds: FRect) -> None:
        self._fit = self.fit_of(bounds)
        self.bounds = bounds
        self.zoom_by(1, Vector2(self.viewport.center))

    def zoom_by(self, factor: float, about: Vector2) -> None:
        offset = about - self.viewport.center
        held = self.centre + offset / self.tile_width
        widest = min(_WIDEST_TILE, _MOST_OVER_WIDEST * self._widest)
        self.zoom = max(1.0, min(self.zoom * factor, max(_MOST_ZOOM, 80 / self._fit), widest / self._fit))
        self.centre = held - offset / self.tile_width
        self.pan(Vector2())

    def pan(self, by: Vector2) -> None:
        wanted = self.centre - by / self.tile_width
        for axis in (0, 1):
            slack = max(0.0, self.bounds.size[axis] - self.viewport.size[axis] / self.tile_width) / 2
            middle = self.bounds.center[axis]
            self.centre[axis] = max(middle - slack, min(wanted[axis], middle + slack))

    def reveal(self, rect: Rect) -> None:
        """Brings a part of the screen into view, zooming out if it is too large."""
        if rect.width > self.viewport.width or rect.height > self.viewport.height:
            self.zoom_by(0, Vector2(self.viewport.center))
        else:
            self.pan(Vector2(rect.clamp(self.viewport).topleft) - rect.topleft)
