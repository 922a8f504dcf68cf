"""Images that are dear to make, kept within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class ImageCache:
    """Keeps those used last, up to so many pixels; and beyond that only `at_least` images the size of the newest."""

    def __init__(self, pixels: int, at_least: int) -> None:
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self._budget = pixels
        self._at_least = at_least
        self._pixels = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._images

    def clear(self) -> None:
        self._images.clear()
        self._pixels = 0

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._images:
            self._images.move_to_end(key)
            return self._images[key]
        self._images[key] = image = make()
        self._pixels += _area(image)
        while self._pixels > self._budget and not self._spares_oldest_for(image):
            self._pixels -= _area(self._images.popitem(last=False)[1])
        return image

    def _spares_oldest_for(self, newest: Surface) -> bool:
        return len(self._images) <= self._at_least and _area(next(iter(self._images.values()))) == _area(newest)


def _area(image: Surface) -> int:
    return image.get_width() * image.get_height()
