"""Draw the application icon, a tile with a sparrow: python -m tools.art.app_icon"""

from PIL import Image

from tools.art.atlas import ASSETS, bleed, render
from tools.art.tiles.bodies import BACKS, body
from tools.art.tiles.sparrow import UMBER, contour, sparrow
from tools.art.tiles.style import GREEN, LEAF
from tools.art.tiles.svg import brush, document, petal, place, shape

SIZE = 512
TAIL_LIFT = 56
WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIZES = (32, 64, 128, 256, 512, 1024)


def main() -> None:
    folder = ASSETS / "icon"
    folder.mkdir(parents=True, exist_ok=True)
    images = {size: _draw(size) for size in {*WINDOWS_SIZES, *MAC_SIZES}}
    images[512].save(folder / "icon.png", optimize=True)
    images[64].save(folder / "icon-64.png", optimize=True)
    images[256].save(
        folder / "icon.ico",
        sizes=[(size, size) for size in WINDOWS_SIZES],
        append_images=[images[size] for size in WINDOWS_SIZES],
    )
    images[1024].save(folder / "icon.icns", append_images=[images[size] for size in MAC_SIZES])


def _draw(size: int) -> Image.Image:
    small = size <= 32
    # A tile wider than a real one leaves more of the square to the bird.
    tile = f'<g transform="translate(32 10) scale(1.333 1.123)">{body(BACKS["jade"])}</g>'
    twig = brush("76,382,16 200,365,17 310,366,14 392,344,7", GREEN)
    twig += "".join(place(shape(petal(76, 28), LEAF), 306, 368, turn=turn) for turn in (112, 238))
    # The pale belly needs an outline against the ivory, and a heavier one in a small icon.
    bird = contour(UMBER, 14 if small else 5, TAIL_LIFT) + sparrow(TAIL_LIFT)
    drawing = tile + (place(bird, 238, 380, 1.8) if small else twig + place(bird, 244, 356, 1.52))
    return bleed(render(document(SIZE, SIZE, drawing), size / SIZE))


if __name__ == "__main__":
    main()
