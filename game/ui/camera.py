"""Fits a board into the window, and zooms and pans over it."""

from pygame import FRect, Rect, Vector2

_MOST_ZOOM = 4.0
_WIDEST_TILE = 400  # pixels; the atlases have no more detail to give
_MOST_OVER_WIDEST = 1.5  # larger tiles show nothing new, and their pictures take much memory


class Camera:
    """The board's `bounds`, and `centre`, are measured in tile widths."""

    def __init__(self) -> None:
        self.viewport, self.bounds = Rect(0, 0, 1, 1), FRect(0, 0, 1, 1)
        self.zoom, self.centre = 1.0, Vector2()
        self._fit = self._limit = 1.0

    def frame(self, viewport: Rect, bounds: FRect, widest: int) -> None:
        """`widest` is the most that a tile measures without zoom."""
        if bounds != self.bounds:
            self.zoom = 1.0
        self.viewport, self.bounds = viewport, bounds
        self._fit = max(2.0, min(viewport.width / bounds.width, viewport.height / bounds.height, widest))
        self._limit = min(_WIDEST_TILE, _MOST_OVER_WIDEST * widest)
        self.zoom_by(1, Vector2(viewport.center))

    @property
    def tile_width(self) -> int:
        return 2 * int(self._fit * self.zoom / 2)

    @property
    def origin(self) -> Vector2:
        x, y = self.viewport.center - self.centre * self.tile_width
        return Vector2(round(x), round(y))

    def zoom_by(self, factor: float, about: Vector2) -> None:
        offset = about - self.viewport.center
        held = self.centre + offset / self.tile_width
        most = max(_MOST_ZOOM, 80 / self._fit)
        self.zoom = max(1.0, min(self.zoom * factor, most, self._limit / self._fit))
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
